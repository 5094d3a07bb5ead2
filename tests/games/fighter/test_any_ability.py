"""Abilities put together at random: whatever `check` lets through is worded and played."""

import json
from contextlib import suppress
from random import Random

import pytest

import delvekit
from delvekit.engine import play_out
from delvekit.games import get_game
from delvekit.games.fighter.words import VOCABULARY
from tests.games.fighter.harness import check_invariants
from tests.games.fighter.tables import set_text
from tests.games.test_random_play import requests
from tests.games.verbs import mixed_verbs
from tests.support import diagnostics_of, pack_of

COLORS = ["red", "blue", "green"]
CONDITIONS = [
    *({"type": "ooze"}, {"boss": False}, {"die": ["red", "white"]}, {"section_at_least": 2}),
    *({"hp_at_most": 5}, {"not": {"boss": True}}, {"any": [{"type": "ooze"}, {"hp_at_most": 2}]}),
    *({"counter": "wax"}, {"gold": {"at_least": 3}}, {"white_dice": 1}, {"section": 3}),
    *({"hp": {"at_most": "half", "of": of}} for of in ("self", "thrower", "monster")),
    *({"called": True}, {"icon_up": False}, {"throw": "Hop"}, {"room": "shop"}, {"weapons": 1}),
    *({"round": 1}, {"throws": "odd"}, {"level": 1}, {"scars": 0}, {"defense": 0}, {"stolen": 0}),
]
AMOUNTS = [
    *(1, 2, 9, {"per": {"counter": "wax"}, "times": 2}, {"per": "section"}, {"per": "gold"}),
    *("d4", {"equal_to": "damage", "of": "monster"}, {"half": "max_hp"}, {"count": "fainted"}),
    *({"per": "hp", "of": of} for of in ("self", "thrower", "monster")),
]
TARGETS = [
    *("self", "thrower", "same", "chosen", "everyone", {"contest": "the last to clap"}),
    *({how: "hero"} for how in ("each", "choose", "random")),
    *("left", "right", "leader", "monster", "doer", {"choose": "ally"}, {"each": "neighbour"}),
]
FLAGS = ("throw_again", "rethrow", "capture", "cancel_abilities", "strike_everyone")
VALUES = dict.fromkeys(FLAGS, (True,)) | {
    "add_damage": (-2, *AMOUNTS),
    "multiply_damage": (0, 2),
    "prevent": ("all", *AMOUNTS),
    "reflect": ("all", *AMOUNTS),
    "heal": ("dealt", "dealt", *AMOUNTS),
    "immune": TARGETS,
    "gain": [{what: n} for what in ("gold", "white_dice", "equipment") for n in AMOUNTS[:5]],
    "lose": [{"gold": n} for n in AMOUNTS],
    "add_counter": ({"wax": 1}, {"wax": -2}),
    "set_section": (1, 2, 9),
    "counts_as_miss": (1, 2, 9),
    "ban": [*COLORS, "thrown"],
    "dare": ({"do": {"add_damage": 2}},),
    "set_damage": (0, *AMOUNTS),
    "steal": [{what: n} for what in ("gold", "white_dice") for n in AMOUNTS[:4]],
    "become": ("King",),
    "escape": ("monster",),
    "skip_turn": TARGETS,
    "regain_die": ("red", "white", "thrown", "all"),
    "impose_throw": ("Blind",),
    "cancel_throw": ("all", "weapon", {"throw": "Hop"}),
    "modify": [{name: n} for name in ("max_hp", "damage", "defense") for n in (-2, 1)],
    "forbid": ("heal", "damage", "pay", "use", "targeted"),
    "grant": ({"when": "misses", "do": {"damage": 1}},),
}
EFFECTS = ("impose_throw", "cancel_throw", "modify", "forbid", "grant")
EVENTS = [{how: verb} for how in ("would", "after") for verb in ("damage", "heal", "lose")]
WHENS = dict.fromkeys(("monsters", "bosses"), ("fight_starts", "hits", "misses", "dies")) | {
    "dungeons": ("fight_starts", "hits", "misses", "dies", "clean_up"),
    "heroes": ("hits", "misses", "throws"),
    "equipment": tuple(name for name in VOCABULARY.game.triggers if name != "dies"),
}
SETTING = {
    "porch": "kind: shop, throw: hop",
    "yard": "reward: {equipment: 3}",
    "ogre": "type: ooze, gold: 9, damage: 2",
    "more": "figures: {stalemate_turns: 40}",
}
VERBS = mixed_verbs(VOCABULARY) | {name: VOCABULARY.verbs[name] for name in EFFECTS}


def a_step(random, when, depth=0):
    verbs = [name for name, verb in VERBS.items() if when in (verb.triggers or [when])]
    verb = random.choice(verbs)
    if verb in ("one_of", "toss"):
        if depth:
            return a_step(random, when, 1)
        ways = {face: a_step(random, when, 1) for face in ("heads", "tails")}
        return {verb: ways if verb == "toss" else list(ways.values())}
    step = {verb: random.choice(VALUES.get(verb, AMOUNTS))}
    if verb in EFFECTS and random.random() < 0.7:
        step["until"] = random.choice(["throws", "clean_up"])
    if verb in ("heal", "damage", "dare", *EFFECTS) and random.random() < 0.6:
        step["to"] = random.choice(TARGETS)
    if not depth and random.random() < 0.2:
        step |= {"if": random.choice(CONDITIONS), "else": a_step(random, when, 1)}
    return step


def an_ability(random, whens):
    ability = {"when": random.choice(whens)}
    ability["do"] = [a_step(random, ability["when"]) for _ in range(random.choice([1, 1, 2]))]
    if ability["when"] in ("fight_starts", "any_time") and random.random() < 0.4:
        ability |= {"when": random.choice(EVENTS), "do": [a_step(random, "any_time")]}
    extras = {
        "if": CONDITIONS,
        "limit": ["once_per_fight", "once_per_encounter", "once_per_dungeon"],
        "pay": [{"hp": 1}, {"gold": 1}, {"counters": {"wax": 1}}],
        "manual": ["Smile."],
    }
    return ability | {k: random.choice(of) for k, of in extras.items() if random.random() < 0.2}


def a_sound_pack(random):
    """Write abilities on every piece, and write anew those that `check` refuses."""
    data = json.loads(set_text(**SETTING))
    places = [(hero["abilities"], color, "heroes") for hero in data["heroes"] for color in COLORS]
    for piece in (piece for kind in WHENS for piece in data[kind]):
        piece["counters"] = {"wax": 2}
    for kind in ("monsters", "bosses", "equipment", "dungeons"):
        for piece in data[kind]:
            piece["abilities"] = [None, None]
            places += [(piece["abilities"], at, kind) for at in (0, 1)]
    faulty = places
    while faulty:
        for holder, key, kind in faulty:
            holder[key] = an_ability(random, WHENS[kind])
        # One ability a line, so that a diagnostic's line says which it is.
        text = json.dumps(data)
        for written in {json.dumps(holder[key]) for holder, key, _ in places}:
            text = text.replace(written, f"\n{written}\n")
        errors = [each for each in diagnostics_of(text, fit=False) if each.severity == "error"]
        lines = {text.splitlines()[each.place.line - 1] for each in errors}
        faulty = [place for place in places if json.dumps(place[0][place[1]]) in lines]
    return pack_of(text)


def plays_soundly(seed):
    random = Random(seed)
    pack = a_sound_pack(random)
    for game in range(4):
        run = delvekit.start(pack, skill=0.6, seed=game)
        for _ in requests(run, random):
            check_invariants(run.rules, run.state)
            assert run.status()
        assert all(event.text for event in run.events if event.template)
        assert play_out(run.rules, [get_game("fighter").play.smart_bot] * 3, game).outcome.summary
        run = delvekit.start(pack, skill=0.6, seed=game)
        while run.request and len(run.steps) < 300:
            with suppress(delvekit.UsageError):
                run.correct(random.choice(run.gauges()).key, random.choice([0, 1, 3, 3, 6]))
            for _ in zip(range(random.randrange(1, 6)), requests(run, random), strict=False):
                check_invariants(run.rules, run.state)


@pytest.mark.parametrize("seed", range(3))
def test_any_accepted_ability_is_played_without_a_fault(seed):
    plays_soundly(seed)


@pytest.mark.long
@pytest.mark.parametrize("first", range(3, 7))
def test_many_more_accepted_abilities_are_played_without_a_fault(first):
    for seed in range(first, 100, 4):
        plays_soundly(seed)
