"""Abilities put together at random: whatever `check` lets through is worded and played."""

import json
from random import Random

import pytest

import delvekit
from delvekit.engine import play_out
from delvekit.games import get_game
from delvekit.games.party.words import VOCABULARY
from tests.games.party.harness import check_invariants
from tests.games.party.tables import set_text
from tests.games.test_random_play import requests
from tests.games.verbs import mixed_verbs
from tests.support import pack_of

TARGETS = [
    *("self", "character", "attacker", "monster", "hero", "left", "weakest", "chosen", "same"),
    *({key: among} for key in ("each", "choose", "random") for among in ("character", "ally")),
    {"each": "character", "only": "elf"},
    {"contest": "the slowest"},
]
AMOUNTS = [1, 3, 9, {"per": "knocked_out"}, {"per": "treasure"}, {"per": {"counter": "wax"}}]
AMOUNTS += [{"per": "hp", "of": "monster"}, {"per": "treasure", "of": "hero"}]
CONDITIONS = [
    *({"race": "elf"}, {"class": "thief"}, {"type": "fire"}, {"coin": "heads"}, {"boss": True}),
    *({"hp_at_most": "half"}, {"monster_hp_at_most": 5}, {"cursed": True}, {"hero": True}),
    *({"counter_at_least": {"wax": 1}}, {"not": {"coin": "tails"}}),
    *({"hp": {"at_least": 2, "of": "hero"}}, {"standing": 2}, {"counter": "wax", "at_most": 1}),
    {"any": [{"hero": False}, {"race": "human", "cursed": False}]},
]
BY_VALUE = ("redirect", "escape", "petrify", "lose_turn", "lose_treasure", "disable_powers")


EVENTS = ["damage", "damage", "heal", "use", "pay", "gain_treasure", "lay_curse", "grant", "revive"]
FIGHTERS = ["self", "monster", "hero", {"each": "character"}, {"each": "monster"}, {"each": "ally"}]
OTHERS = [
    *({"cancel": True}, {"amount": {"more": 1}}, {"amount": {"set": 0}}, {"gain": {"gems": 1}}),
    *({"summon": "ogre", "up_to": 2}, {"summon": "king", "as": "companion"}),
    *({"steal_treasure": "hero"}, {"lay_curse": "porch"}, {"damage": 1, "to": "doer"}),
    *({"multiply_damage": "d4"}, {"heal": {"equal_to": "amount"}}, {"pass_curse": "left"}),
]


def an_effect(random):
    pick = random.choice
    effect = {"modify": {pick(["max_hp", "damage", "defense"]): pick([-9, -1, *AMOUNTS])}}
    if random.random() < 0.4:
        effect = {"forbid": [pick([*EVENTS, "targeted"])]}
    return effect | ({"to": pick(FIGHTERS)} if random.random() < 0.7 else {})


def a_lasting_step(random, depth):
    step, pick = an_effect(random), random.choice
    if not depth and random.random() < 0.5:
        step = {"grant": an_ability(random, False, 1), "to": pick(FIGHTERS + TARGETS)}
    return step | pick(
        [{}, {"times": 1}, *[{"until": pick(list(VOCABULARY.hosting.durations))}] * 3]
    )


def a_step(random, depth=0):
    pick = random.choice
    if random.random() < 0.3:
        return a_lasting_step(random, depth) if random.random() < 0.6 else dict(pick(OTHERS))
    verb = pick([name for name in mixed_verbs(VOCABULARY) if name not in ("gain", "lose")])
    if verb in ("toss", "one_of"):
        if depth:
            return a_step(random, depth)
        ways = [a_step(random, 1), a_step(random, 1)]
        return {verb: ways if verb == "one_of" else {"heads": ways[0], "tails": ways[1]}}
    aimed = dict.fromkeys(("damage", "heal", "revive", "add_defense"), AMOUNTS)
    aimed |= {"add_trap_attempts": [1], "handicap": ["eyes_shut"], "forfeit": ["sing"]}
    values = aimed | dict.fromkeys((*BY_VALUE, "lift_curse"), (True, *TARGETS))
    values |= {"add_damage": [-2, *AMOUNTS], "multiply_damage": [0, 2], "prevent": [1, "all"]}
    values |= {"become": ["ogre", "king"], "add_counter": [{"wax": 1}, {"wax": -1}]}
    step = {verb: pick(values.get(verb, [True]))}
    if verb in aimed and random.random() < 0.8:
        step["to"] = pick(TARGETS)
    if not depth and random.random() < 0.2:
        step |= {"if": pick(CONDITIONS), "else": a_step(random, 1)}
    return step


def an_ability(random, borne, depth=0):
    if random.random() < 0.15:
        return an_effect(random) | random.choice([{}, {"if": random.choice(CONDITIONS)}])
    ability = {"when": random.choice(list(VOCABULARY.game.triggers))}
    if random.random() < 0.25:
        whose = random.choice([{}, *[{key: random.choice(FIGHTERS)} for key in ("to", "by")]])
        ability["when"] = {random.choice(["would", "after"]): random.choice(EVENTS), **whose}
    ability["do"] = [a_step(random, depth) for _ in range(random.choice([1, 1, 2]))]
    extras = {
        "if": CONDITIONS,
        "limit": ["always", "once_per_encounter", "single_use"],
        "pay": [{"hp": 1}, {"counters": {"wax": 1}}],
    } | ({"whose": ["any"]} if borne else {})
    return ability | {k: random.choice(of) for k, of in extras.items() if random.random() < 0.25}


def a_sound_pack(random):
    """Write a handful of abilities on every piece, and drop those that `check` refuses."""
    data = json.loads(set_text("race: elf", "class: thief", "", ogre="types: fire, hp: 6"))
    data["figures"] = {"stalemate_bounces": 20}
    curse = data["rooms"][0]["curse"] = {"lasts": "until_removed"}
    borne = [curse, *data["characters"], *data["treasures"]]
    holders = [*borne, *data["monsters"], *data["rooms"], *data["dungeons"]]
    for at, holder in enumerate(holders):
        holder["counters"] = {"wax": 2}
        holder["abilities"] = [an_ability(random, at < len(borne)) for _ in range(3)]
        holder["abilities"].append({"manual": "Smile."})
    for trapped in (data["rooms"][1], *data["treasures"]):
        trapped["trap"] = [a_step(random), {"damage": 1}]
    lists = [each[key] for each in holders for key in ("abilities", "trap") if key in each]
    while True:
        # One entry a line, so that a diagnostic's line says which to drop.
        text = json.dumps(data)
        for written in {json.dumps(entry) for entries in lists for entry in entries[:-1]}:
            text = text.replace(f"{written}, ", f"\n{written},\n")
        try:
            return pack_of(text)
        except delvekit.ContentError as error:
            lines = text.splitlines()
            faulty = [lines[d.place.line - 1] for d in error.diagnostics if d.severity == "error"]
            size = sum(map(len, lists))
            for entries in lists:
                entries[:-1] = [e for e in entries[:-1] if f"{json.dumps(e)}," not in faulty]
            if size == sum(map(len, lists)):
                next(entries for entries in reversed(lists) if len(entries) > 1).pop(0)


def plays_soundly(seed):
    random = Random(seed)
    pack = a_sound_pack(random)
    for game in range(4):
        run = delvekit.start(pack, skill=0.6, seed=game)
        for _ in requests(run, random):
            check_invariants(run.rules, run.state)
            assert run.status()
        assert all(event.text for event in run.events if event.template)
        assert play_out(run.rules, [get_game("party").play.smart_bot] * 3, game).outcome.summary
    run = delvekit.start(pack, seed=0)
    while run.request and len(run.steps) < 200:
        gauge = random.choice(run.gauges())
        run.correct(gauge.key, min(gauge.most, random.choice([0, 1, 3])))
        for _ in zip(range(4), requests(run, random), strict=False):
            pass


@pytest.mark.parametrize("seed", range(12))
def test_any_accepted_ability_is_played_without_a_fault(seed):
    plays_soundly(seed)


@pytest.mark.long
@pytest.mark.parametrize("first", range(12, 20))
def test_many_more_accepted_abilities_are_played_without_a_fault(first):
    for seed in range(first, 300, 8):
        plays_soundly(seed)
