"""Abilities put together at random: whatever `check` lets through is worded and played."""

import json
from random import Random

import pytest

import delvekit
from delvekit.engine import play_out
from delvekit.games.petz.bot import SmartBot
from delvekit.games.petz.words import VOCABULARY
from delvekit.games.petz.words.need_changes import OnNeeds
from delvekit.games.petz.words.pets import OnAPet
from delvekit.games.petz.words.triggers import moments_of
from tests.games.petz.harness import check_invariants, furnished
from tests.games.test_random_play import requests
from tests.games.verbs import mixed_verbs
from tests.support import pack_of

TARGETS = ["self", "same", {"contest": "the ugliest pet"}]
TARGETS += [{how: "pet"} for how in ("each", "choose", "random")] * 2
TARGETS += [{"each": "neighbour"}, {"choose": "other_pet"}, {"most": "size"}]
GOODS = ["gold", "meat", "food", "reputation", "potions"]
EVENTS = ["suffer", "mutate", "soil", "grow", "escape", "sell", "gain", "lose", "pay", "use"]
AMOUNTS = [{"per": q, "up_to": 3} for q in VOCABULARY.game.quantities]
AMOUNTS += [1, 2, "d2", {"per": {"counter": "wax"}}, {"per": {"need": "Wash"}}] * 6
EFFECTS = [{"modify": {n: by}} for n in VOCABULARY.hosting.modifiable for by in (2, -2)]
EFFECTS += [{"forbid": [event]} for event in EVENTS]
CONDITIONS = [
    *({"diet": "omnivore"}, {"mutated": False}, {"size_at_least": 4}, {"size": {"at_most": 5}}),
    *({"suffering": 0}, {"round": {"at_least": 2}}, {"not": {"gold": 0}}, {"counter": "wax"}),
    *({"shows": "Wash"}, {"needs_met": True}, {"manure": 0}, {"food": {"at_least": 1}}),
    {"any": [{"pets": 1}, {"counter": "wax", "at_most": 1}]},
]
VALUES = {
    **dict.fromkeys(("feed", "hold"), ("meat", "vegetables", "either")),
    **dict.fromkeys(("gain", "lose"), tuple({g: n} for g in GOODS for n in AMOUNTS)),
    "meet": ["Wash"],
    **dict.fromkeys(("add_need", "remove_need"), ("Wash", "anger", "hunger")),
    "change_need": [{"from": "hunger", "into": "Wash"}, {"from": "play", "into": "magic"}],
    "look_at": ["exhibition", "customer"],
    "swap": ["exhibition", "customer", "cage", "artifact", "young_pet"],
    "others": [{"lose": {"food": 1}}, {"suffer": 2, "to": {"choose": "pet"}}],
    "extra_card": ["red"],
    "preserve": [True],
    "add_counter": [{"wax": 1}, {"wax": -1}],
}
KINDS = {
    "add_ons": [],
    "artifacts": [],
    "pets": ["  diet: omnivore", "  bars: [green, red, green, yellow, purple, red, green]"],
    "exhibitions": ["  scope: pet", "  bonuses: [{points: {per: colors}}]"],
    "customers": ["  score: {size: 1, suffering: -1}"],
}
REFUSALS = {"misplaced-role", "misplaced-verb", "modifies-what-it-reads"}
VERBS = mixed_verbs(VOCABULARY)


def a_step(random, when, depth=0):
    pick = random.choice
    verb = pick([n for n, each in VERBS.items() if when in (each.triggers or [when])])
    if verb in ("toss", "one_of"):
        if depth:
            return a_step(random, when, depth)
        ways = [a_step(random, when, 1), a_step(random, when, 1)]
        return {verb: ways if verb == "one_of" else {"heads": ways[0], "tails": ways[1]}}
    step = {verb: pick(VALUES.get(verb, AMOUNTS))}
    if issubclass(VERBS[verb], OnAPet | OnNeeds):
        step["to"] = pick(TARGETS)
    if verb == "swap":
        step["face"] = pick(["up", "down"])
    if random.random() < 0.1:
        given = {"grant": {"when": "care", "do": {"gain": {"meat": 1}}}}
        step = pick([*EFFECTS, given, given]) | {"until": pick([*VOCABULARY.hosting.durations])}
    if not depth and random.random() < 0.2:
        step |= {"if": pick(CONDITIONS), "else": a_step(random, when, 1)}
    return step


def an_ability(random, kind):
    when, luck = random.choice(moments_of(kind)), random.random()
    if luck < 0.1:
        return random.choice(EFFECTS) | {"if": random.choice(CONDITIONS)}
    if luck < 0.3:
        heard = {random.choice(["would", "after"]): random.choice(EVENTS)}
        steps = [{"cancel": True}, {"amount": {"more": 1}}, *[a_step(random, "after_care")] * 2]
        return {"when": heard, "limit": "once_per_round", "do": random.choice(steps)}
    ability = {"when": when, "do": [a_step(random, when) for _ in range(random.choice([1, 2]))]}
    extras = {
        "if": CONDITIONS,
        "limit": ["single_use"],
        "pay": [{"gold": 1}, {"food": 1}, {"imps": 1}, {"counters": {"wax": 1}}],
    }
    return ability | {k: random.choice(of) for k, of in extras.items() if random.random() < 0.25}


def a_sound_pack(random):
    """One ability a line, so that a diagnostic's line says which to drop."""
    lines = ["game: petz", "name: Any", "uses: [base]"]
    lines += ["need_types: [{name: Wash, cards: {green: 6}, pay: {imps: 1}, met: {scrub: 1}}]"]
    for kind, more in KINDS.items():
        lines += [f"{kind}:", "- name: Gizmo", "  count: 6", "  counters: {wax: 2}", *more]
        lines += ["  abilities:", "  - {when: care, do: {add_counter: {wax: 1}}}"]
        lines += [f"  - {json.dumps(an_ability(random, kind))}" for _ in range(5)]
    try:
        return pack_of("\n".join(lines))
    except delvekit.ContentError as error:
        faults = [each for each in error.diagnostics if each.severity == "error"]
        assert {each.code for each in faults} <= REFUSALS
        faulty = {each.place.line for each in faults}
        return pack_of("\n".join(line for at, line in enumerate(lines, 1) if at not in faulty))


def plays_soundly(seed):
    random = Random(seed)
    run = furnished(a_sound_pack(random), "gizmo", "gizmo", seed)
    for _ in requests(run, random):
        check_invariants(run.rules, run.state)
        assert random.random() < 0.9 or run.status(0)
    assert all(event.text for event in run.events if event.template)
    assert not any(player.lost for player in run.state.table.players)
    assert play_out(run.rules, [SmartBot] * 2, seed).outcome.summary


@pytest.mark.parametrize("seed", range(8))
def test_any_accepted_ability_is_played_without_a_fault(seed):
    plays_soundly(seed)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8, 90))
def test_many_more_accepted_abilities(seed):
    plays_soundly(seed)
