"""Abilities put together at random: whatever `check` lets through is worded and played."""

import json
from random import Random

import pytest

import delvekit
from delvekit.engine import play_out
from delvekit.games import get_game
from delvekit.games.lords.words import VOCABULARY
from delvekit.games.lords.words.triggers import MOMENTS as PASSING
from tests.games.lords.harness import check_invariants
from tests.games.test_random_play import requests
from tests.games.verbs import mixed_verbs
from tests.support import checked_of

GOODS = [{what: n} for what in ("gold", "food", "imps", "traps", "evil") for n in (1, 3)]
CONDITIONS = [{"year": 2}, {"has": {"gold": 2}}, {"not": {"year": 2}}, {"captured": False}]
CONDITIONS += [{"counter": "wax"}, {"food": {"at_most": 2}}, {"not": {"players": 3}}]
CONDITIONS += [{"fighting": True}, {"hp": {"at_most": "half"}}, {"round": "odd"}]
CONDITIONS += [{"has_most": "evil"}, {"has_least": "rooms"}]
AMOUNTS = [
    1,
    2,
    9,
    "d4",
    {"per": "wounds"},
    {"per": {"counter": "wax"}},
    {"per": "prisoners"},
    {"per": "year"},
]
TARGETS = [
    "front",
    "second",
    "rear",
    "same",
    "chosen",
    "all",
    {"least": "hp"},
    {"contest": "the tallest one"},
]
TARGETS += [{how: "adventurer"} for how in ("each", "choose", "random")]
FLAGS = ("tax", "pay_day", "hire", "build", "stall", "taunt")
VALUES = dict.fromkeys(FLAGS, (True,)) | {
    "gain": [*GOODS, {"debt": 1}, {"gold": {"per": "prisoners"}}],
    "lose": [*GOODS, {"monsters": 1}, {"tunnels": 2}, {"imps": "half"}, {"debt": 1}],
    "lose_first": [["monsters", "traps"], ["imps"]],
    "pay_monsters": ["wage", "part_wage", {"monsters": 1}, {"evil": 2}],
    "damage": [1, 9, "remaining", {"per": "evil"}],
    "cancel": ["spells", "healing"],
    "empower": [{"damage": amount} for amount in AMOUNTS],
    "dig": [{"up_to": amount} for amount in AMOUNTS],
    "mine": [{"up_to": amount} for amount in AMOUNTS],
    "add_counter": [{"wax": 1}, {"wax": -2}],
    "retreat": ["warrior", "wizard"],
    "withdraw": ["one", "all"],
    "discard": ["one", "all"],
    "move": [*TARGETS, "self"],
    "pick": ["front", {"choose": "adventurer"}],
    "reorder": ["reverse", "random", "choose"],
    "bid": ["gold", "food"],
    "release": ["home", "party", "left", "right"],
    "shut": ["one", "all"],
    "defect": ["evilest", "least_evil"],
}
VALUES |= dict.fromkeys(
    ("exhaust", "ready", "dismiss"), ("self", {"choose": "monster"}, {"each": "other_creature"})
)
VALUES["cancel"] += [True]
EFFECTS = [{"modify": {name: n}} for name in VOCABULARY.hosting.modifiable for n in (2, -3)]
EFFECTS += [{"forbid": [name]} for name in VOCABULARY.hosting.deeds]
GRANTS = [{"grant": {"when": "round_ends", "do": {"damage": 1}}}]
HEARD = [{how: name} for name in VOCABULARY.hosting.deeds for how in ("would", "after")]
PIECES = {
    "creatures": lambda does, _: {"wage": {"food": 1}, "modes": [does], "count": 2},
    "traps": lambda does, _: does | {"count": 4},
    "combat_cards": lambda does, _: {"fatigue": 1, "do": does["do"]},
    "events": lambda does, _: {"do": does["do"], "count": 2},
    "rooms": lambda does, when: {"abilities": [does | {"when": when}]},
}
PIECES["adventurers"] = lambda *_: {"class": "thief", "grade": 2}
MOMENTS = {"creatures": "attack", "traps": "trap", "combat_cards": "spell", "events": "event"}
VERBS = mixed_verbs(VOCABULARY)


def a_step(random, when, depth=0):
    verbs = [name for name, verb in VERBS.items() if when in (verb.triggers or [when])]
    verb = random.choice(verbs)
    if verb == "one_of":
        return a_step(random, when, 1) if depth else {verb: [a_step(random, when, 1) for _ in "ab"]}
    if verb == "toss":
        sides = {} if depth else {side: a_step(random, when, 1) for side in ("heads", "tails")}
        return {verb: sides} if sides else a_step(random, when, 1)
    step = {verb: random.choice(VALUES.get(verb, AMOUNTS))}
    if verb in ("damage", "poison", "toughen"):
        step["to"] = random.choice(TARGETS)
    if verb == "pay_monsters":
        step["or"] = random.choice(["withdraw", "exhaust", "discard"])
    if not depth and random.random() < 0.2:
        step |= {"if": random.choice(CONDITIONS), "else": a_step(random, when, 1)}
    return step


def a_passive(random):
    when = random.choice([None, *PASSING, *random.sample(HEARD, 12)])
    if when is None:
        return random.choice(EFFECTS)
    step = a_step(random, when if isinstance(when, str) else "would")
    if random.random() < 0.2:
        step = random.choice(EFFECTS + GRANTS) | {"until": random.choice(["round_ends", "pay_day"])}
    return {"when": when, "do": step}


def a_piece(random, kind, name):
    when = MOMENTS.get(kind) or random.choice(["production", "battle", "scoring"])
    does = {"do": [a_step(random, when) for _ in range(random.choice([1, 2, 3]))]}
    if random.random() < 0.3:
        does["pay"] = random.choice([*GOODS, {"monsters": 1}, {"counters": {"wax": 1}}])
    if kind in ("creatures", "rooms") and random.random() < 0.3:
        does["limit"] = random.choice(["once_per_encounter", "once_per_dungeon"])
    year = {} if kind in ("traps", "events") else {"year": random.choice([1, 2])}
    piece = {"name": name, "counters": {"wax": 2}, **year, **PIECES[kind](does, when)}
    if kind == "adventurers" or random.random() < 0.4:
        piece["abilities"] = [*piece.get("abilities", ()), a_passive(random)]
    return f"  - {json.dumps(piece)}"


def a_sound_pack(random):
    """One piece a line, so that those which `check` refuses can be dropped."""
    lines = ["game: lords", "name: Test", "uses: [base]"]
    for kind in PIECES:
        lines += [f"{kind}:", *(a_piece(random, kind, f"{kind} {n}") for n in range(10))]
    while True:
        checked = checked_of("\n".join(lines))
        faulty = {each.place.line for each in checked.diagnostics if each.severity == "error"}
        if not faulty:
            return checked.pack
        lines = [line for number, line in enumerate(lines, 1) if number not in faulty]


def plays_soundly(seed):
    random = Random(seed)
    pack = a_sound_pack(random)
    assert all(pack.own(kind) for kind in PIECES)
    run = delvekit.start(pack, players=2 + seed % 3, seed=seed)
    for _ in requests(run, random):
        check_invariants(run.rules, run.state)
        assert run.status()
    assert all(event.text for event in run.events if event.template)
    assert play_out(run.rules, [get_game("lords").play.smart_bot] * (2 + seed % 3), seed).outcome


@pytest.mark.parametrize("seed", range(3))
def test_any_accepted_ability_is_played_without_a_fault(seed):
    plays_soundly(seed)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3, 100))
def test_many_more_accepted_abilities_are_played_without_a_fault(seed):
    plays_soundly(seed)
