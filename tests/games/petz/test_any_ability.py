"""Abilities put together at random: whatever `check` lets through is worded and played."""

import json
from random import Random

import pytest

import delvekit
from delvekit.engine import play_out
from delvekit.games.petz.bot import SmartBot
from delvekit.games.petz.words import VOCABULARY
from delvekit.games.petz.words.triggers import ARTIFACT_TRIGGERS, CAGE_TRIGGERS
from tests.games.petz.harness import check_invariants, furnished
from tests.games.test_random_play import requests
from tests.games.verbs import mixed_verbs
from tests.support import pack_of

TARGETS = ["self", "same", {"contest": "the ugliest pet"}]
TARGETS += [{how: "pet"} for how in ("each", "choose", "random")] * 2
AMOUNTS = [1, 2, {"per": {"counter": "wax"}}, *({"per": q} for q in VOCABULARY.game.quantities)]
CONDITIONS = [
    *({"diet": "omnivore"}, {"mutated": False}, {"size_at_least": 4}, {"size": {"at_most": 5}}),
    *({"suffering": 0}, {"round": {"at_least": 2}}, {"not": {"gold": 0}}, {"counter": "wax"}),
    {"any": [{"pets": 1}, {"counter": "wax", "at_most": 1}]},
]
VALUES = {
    **dict.fromkeys(("feed", "hold"), ("meat", "vegetables")),
    **dict.fromkeys(("gain", "lose"), tuple({"gold": each} for each in AMOUNTS)),
    "extra_card": ["red"],
    "preserve": [True],
    "add_counter": [{"wax": 1}, {"wax": -1}],
}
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
    if verb in ("suffer", "soothe"):
        step["to"] = pick(TARGETS)
    if not depth and random.random() < 0.2:
        step |= {"if": pick(CONDITIONS), "else": a_step(random, when, 1)}
    return step


def an_ability(random, triggers):
    when = random.choice(triggers).name
    ability = {"when": when, "do": [a_step(random, when) for _ in range(random.choice([1, 2]))]}
    extras = {
        "if": CONDITIONS,
        "limit": ["single_use"],
        "pay": [{"gold": 1}, {"counters": {"wax": 1}}],
    }
    return ability | {k: random.choice(of) for k, of in extras.items() if random.random() < 0.25}


def a_sound_pack(random):
    """One ability a line, so that a diagnostic's line says which to drop."""
    lines = ["game: petz", "name: Any", "uses: [base]"]
    for kind, triggers in (("add_ons", CAGE_TRIGGERS), ("artifacts", ARTIFACT_TRIGGERS)):
        lines += [f"{kind}:", "- name: Gizmo", "  count: 6", "  counters: {wax: 2}", "  abilities:"]
        lines += [f"  - {json.dumps(an_ability(random, triggers))}" for _ in range(10)]
    try:
        return pack_of("\n".join(lines))
    except delvekit.ContentError as error:
        faults = [each for each in error.diagnostics if each.severity == "error"]
        assert {each.code for each in faults} == {"misplaced-role"}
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


@pytest.mark.parametrize("seed", range(12))
def test_any_accepted_ability_is_played_without_a_fault(seed):
    plays_soundly(seed)


@pytest.mark.long
def test_many_more_accepted_abilities():
    for seed in range(12, 150):
        plays_soundly(seed)
