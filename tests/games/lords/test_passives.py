"""Abilities that work by themselves: their limits, their lint, the solver and the bot."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import delvekit
from delvekit.engine import Decision
from delvekit.games import lords
from delvekit.games.lords.bot.budget import Budget
from delvekit.games.lords.bot.solver import solve
from delvekit.games.lords.bot.steward import THE_MOST, THOUGHTS, Steward
from delvekit.games.lords.words import VOCABULARY
from delvekit.games.lords.words.voice import modes_label
from tests.games.lords.tables import Game, ids, rule, wounds
from tests.games.verbs import own_verbs
from tests.support import checked_of, pack_of


def a_set(**pieces):
    return json.dumps({"game": "lords", "name": "Test", "uses": ["base"], **pieces})


def beast(do, *abilities, name="Beast"):
    return {"name": name, "wage": {"food": 1}, "modes": [{"do": do}], "abilities": abilities}


def answer(game):
    return Steward(game.rules.facts(), Random(0)).answer(
        game.asked, lambda: game.rules.view(game.state, 0)
    )


@rule("L109")
def test_a_step_out_of_its_time_does_nothing():
    hall = "abilities: {when: {after: gain}, do: [{add_tunnels: 1}, {decoy: 2}]}"
    game = Game(hall=hall, upset="{gain: {food: 1}}", beast="{do: {gain: {food: 1}}}")
    game.give(rooms={"c3": "hall"}, party="giant", creatures="beast").event("special").finish()
    assert (len(game.me.tiles), ids(game.me.party)) == (4, "giant")
    assert len(game.fight("creature beast").me.tiles) == 4 and not game.asked


@rule("L111")
def test_a_chain_is_cut_short():
    hall = "abilities: {when: {after: gain}, if: {year: 1}, do: {gain: {food: 1}}}"
    game = Game(hall=hall, upset="{gain: {food: 1}}").give(rooms={"c3": "hall"}, food=0)
    assert game.event("special").me.food == 21 and game.told("chain")


def test_two_steps_of_damage_read_as_the_two_blows_that_they_are():
    game = Game(beast="{do: [{damage: 4}, {damage: {per: prisoners}}]}")
    said = "Deal 4 damage to the front adventurer, then 1 damage to the front adventurer for each"
    assert modes_label(game.box, "beast").startswith(said)
    game.give(creatures="beast", party="warrior giant").fight("creature beast")
    assert wounds(game.me) == [1]


@pytest.mark.parametrize(
    ("ability", "code"),
    [
        ({"do": {"gain": {"gold": 1}}}, "misplaced-verb"),
        ({"when": "pay_day", "pay": {"food": 1}, "do": {"gain": {"gold": 1}}}, "idle-field"),
        ({"when": {"after": "damage", "to": "player"}, "do": {"stall": True}}, "misplaced-role"),
        ({"when": {"after": "hire"}, "do": {"stall": True}}, "misplaced-verb"),
        ({"when": "pay_day", "do": {"damage": 1, "to": "self"}}, "misplaced-role"),
        ({"forbid": ["heal", "attack"]}, "misplaced-role"),
        ({"when": {"after": "gain"}, "do": {"gain": {"gold": 1}}}, "endless-loop"),
    ],
)
def test_what_could_never_work_is_refused(ability, code):
    found = checked_of(a_set(creatures=[beast({"damage": 1}, ability)])).diagnostics
    assert [each.code for each in found if each.severity == "error"] == [code]


def verdict(creatures, goal, copies=1):
    combat = {"creatures": ["Beast"] * copies, "party": ["Keen Nephew", "Big Osric"], "goal": goal}
    pieces = {"combat_cards": [{"name": "Calm", "fatigue": 0}], "creatures": creatures}
    text = a_set(**pieces, dungeons=[{"name": "T", "combat": combat | {"combat_cards": ["Calm"]}}])
    return solve(delvekit.start(pack_of(text), dungeon="t").rules.facts()).result


@pytest.mark.parametrize(
    ("order", "damage", "result"),
    [("random", 6, "solved"), ("random", 2, "lucky"), ("reverse", 2, "impossible")],
)
def test_the_solver_allows_for_every_order_of_the_party(order, damage, result):
    mixing = {"when": "battle_starts", "do": {"reorder": order}}
    assert verdict([beast({"damage": damage}, mixing)], {"capture": 1}) == result


def test_the_solver_tells_copies_apart_by_their_effects():
    pick = {"modify": {"damage": 1}, "to": {"random": "creature"}}
    blessing = {"when": "round_starts", "do": pick}
    assert verdict([beast({"damage": 1}, blessing) | {"count": 2}], {"capture": 1}, 2) == "solved"


def test_the_bot_has_a_thought_for_every_topic_and_guesses_at_none():
    source = "".join(path.read_text() for path in Path(lords.__file__).parent.rglob("*.py"))
    asked = set(re.findall(r'Decision\(\s*[\w.]+,\s*"([\w ]+)"', source))
    assert asked | {"way"} == {*THOUGHTS, *THE_MOST}
    game = Game()
    game.asked = Decision(0, "riddle", "Which?", {"a": "", "b": ""})
    with pytest.raises(KeyError):
        answer(game)


def test_the_bot_moves_the_weakest_into_harms_way():
    game = Game(beast="{do: [{move: {choose: adventurer}}, {damage: 4}]}")
    assert (
        answer(game.give(creatures="beast", party="giant warrior").fight("creature beast"))
        == "warrior"
    )


GOOD = {
    "gain": {"gold": 2}, "spy": 1, "dig": 1, "mine": 1, "add_tunnels": 1, "buy_traps": 1,
    "hire": True, "damage": 2, "poison": 2, "stall": True, "cancel": "healing",
    "empower": 1, "score": 2, "move": "rear", "reorder": "choose", "ready": "self",
    "build": True,
}  # fmt: skip
BAD = {
    "lose": {"gold": 2}, "lose_first": ["food"], "tax": True, "pay_day": True, "shield": 2,
    "pay_monsters": "wage", "retreat": "wizard", "heal": 2, "toughen": 2, "decoy": 2, "taunt": True,
    "withdraw": "all", "discard": "all", "weaken": 1, "exhaust": "self", "dismiss": "self",
    "defect": "evilest", "release": "home", "shut": "all",
}  # fmt: skip


def test_the_bot_takes_each_good_verb_and_declines_each_bad_one():
    # Nobody can decline to bid, and a pick does nothing by itself.
    assert {*GOOD, *BAD} == set(own_verbs(VOCABULARY)) - {"bid", "pick"}
    game = Game().give(creatures="brute")
    game.table.creatures, game.table.rooms, game.table.traps_left = ["brute"], ["farm"], 9
    mode = game.box.creatures["brute"].modes["mode-1"]
    written = {"dig": {"up_to": 1, "supervised": False}, "empower": {"damage": 1}}
    written["mine"] = written["dig"]
    for verb, value in (GOOD | BAD).items():
        step = {verb: written.get(verb, value), "or": "exhaust", "to": "front"}
        steps = VOCABULARY.ability({"do": [step]}, mode.holder, mode.source, "attack").steps
        game.give(tunnels="b2 a2 c4 d4 e4" * (verb == "build"))
        game.give(rooms={"c3": "farm"} if verb == "shut" else None)
        budget = Budget(game.referee, 0)
        worth = budget.gain(budget.steps(steps, {}))
        assert worth > 0 if verb in GOOD else worth < 0, verb


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ({"modify": {"damage": 1}}, {"modify": {"max_hp": 1}}),
        ({"forbid": ["heal"]}, {"forbid": ["gain"]}),
        (
            {"when": "battle_starts", "do": {"grant": {"forbid": ["heal"]}, "to": "front"}},
            {"when": {"would": "damage"}, "do": {"cancel": True}},
        ),
    ],
)
def test_the_bot_counts_what_a_creature_does_by_itself(good, bad):
    hit = {"damage": 2}
    creatures = [beast(hit, good, name="Good"), beast(hit), beast(hit, bad, name="Bad")]
    budget = Budget(Game(pack=pack_of(a_set(creatures=creatures))).referee, 0)
    good, plain, bad = (budget.gain(budget.hiring(id)) for id in ("good", "beast", "bad"))
    assert good > plain > bad
