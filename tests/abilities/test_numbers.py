"""Dice, sums, comparisons, filters, ranked targets and counters on others, in every game."""

import msgspec
import pytest

import delvekit
from delvekit.engine import Chance, Decision, play_out
from delvekit.games import get_game
from delvekit.games.tokens import tokens_for
from tests.abilities.test_general_words import (
    DOWN,
    UP,
    aimed,
    first_change,
    play,
    printed,
    start,
    wax,
)
from tests.games.hosts import HARNESS, HOSTS

pytestmark = pytest.mark.parametrize("game", HOSTS)
WAX, MUD = {"counter": "wax"}, {"counter": "mud"}
PAUSE = {"toss": {"heads": UP}}
MEMBER = {
    "party": "character",
    "fighter": "hero",
    "onedeck": "hero",
    "lords": "adventurer",
    "petz": "pet",
}


def pool(game):
    return HARNESS[game].HOST["pool"]


def muddy(game, how, n=1, **more):
    return {"add_counter": {"mud": n}, "to": {how: pool(game), **more}}


def refusal(game, **ability):
    with pytest.raises(delvekit.ContentError) as refused:
        start(game, **ability)
    (error,) = [each for each in refused.value.diagnostics if each.severity == "error"]
    return error


def result(run):
    """The wax that is left by the first change of it."""

    def changes(run):
        return [
            e.data["held"] for e in run.events if e.kind == "counter" and "wax" in e.data["held"]
        ]

    return int(changes(play(run, changes))[0].split()[0])


@pytest.mark.parametrize(
    ("amount", "n", "said"),
    [
        ({"half": WAX}, 3, "half the number of wax counters on"),
        ({"equal_to": WAX, "times": 2, "minus": 3}, 7, "2 times the number of wax counters"),
        ({"per": WAX, "plus": 2}, 7, "2 wax counters, +1 for each wax counter"),
        ({"per": WAX, "for_every": 2, "times": 3}, 6, "3 wax counters for every 2 wax counters"),
        ({"per": WAX, "up_to": 4}, 4, "(up to 4 in all)"),
        ({"equal_to": WAX, "minus": {"per": WAX, "times": 2}}, 0, " minus 2 times "),
    ],
)
def test_an_amount_is_a_sum(game, amount, n, said):
    run = start(game, 5, do={"set_counter": {"wax": amount}})
    assert said in printed(run)
    assert result(run) == n


def test_dice_are_one_chance_a_step_with_exact_odds(game):
    run = start(game, do=[aimed(game, "2d4-1"), UP, PAUSE])
    assert "2d4−1" in printed(run)
    asked = play(run, lambda run: run.request.topic == "dice").request
    assert isinstance(asked, Chance) and not asked.draw
    assert dict(zip(asked.options, asked.weights, strict=True)) == {
        "2": 1, "3": 2, "4": 3, "5": 4, "6": 3, "7": 2, "8": 1
    }  # fmt: skip
    run.answer("3")
    fixed = play(start(game, do=[aimed(game, 2), UP, PAUSE]), wax)
    assert first_change(run) == [3]
    rolled, plain = (msgspec.to_builtins(each.state)["table"] for each in (run, fixed))
    # Dungeon Lords keeps a trail of its answers.
    assert rolled | {"trail": []} == plain | {"trail": []}


def test_too_many_dice_and_dice_deep_in_a_test_are_refused(game):
    assert "up to 10 dice" in refusal(game, do=aimed(game, "11d6")).message
    rolled = UP | {"if": {"not": {"counter": "wax", "at_least": {"roll": "d6"}}}}
    assert refusal(game, do=rolled).message.endswith("This test cannot roll dice.")


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        (WAX | {"exactly": "odd"}, False),
        (WAX | {"every": 3}, True),
        (WAX | {"more_than": 6}, False),
        (WAX | {"more_than": {"half": WAX}}, True),
        ({"number": {"half": WAX}, "at_least": {"equal_to": WAX}}, False),
    ],
)
def test_either_side_of_a_test_may_be_an_amount(game, test, holds):
    assert result(start(game, 6, do=UP | {"if": test, "else": DOWN})) == (7 if holds else 5)


def test_pieces_in_play_are_found_by_a_filter(game):
    member = {"piece": MEMBER[game]}
    for test, left in [({"at_least": 2}, 3), ({"at_least": 99}, 1)]:
        for written in [{"in_play": member | test}, {"in_play": member} | test]:
            assert result(start(game, do=UP | {"if": written, "else": DOWN})) == left
    assert refusal(game, do=UP | {"if": {"in_play": "Nobody"}}).code == "unknown-reference"


def test_counters_lie_on_others_who_are_then_counted_and_shown(game):
    count = {"count": {"each": pool(game), "where": MUD}}
    run = start(game, 0, do=[muddy(game, "random", 3, number=2), {"set_counter": {"wax": count}}])
    assert result(run) == 2
    assert "3 mud" in repr(run.status(0))


def test_the_most_is_found_without_asking_and_a_tie_is_a_choice(game):
    more = {"add_counter": {"mud": 2}, "to": {"most": MUD}}
    spread = {"highest": MUD, "minus": {"lowest": MUD}}
    run = start(game, 0, do=[muddy(game, "random"), more, {"set_counter": {"wax": spread}}])
    assert "with the most mud counters" in printed(run)
    asked = play(run, lambda run: run.request.topic == "random").request
    run.answer(list(asked.options)[-1])
    assert wax(run)[:3] == [1, 3, 3]
    tied = start(game, do=more)
    tied.replay(run.steps[:-1])
    assert isinstance(tied.request, Decision) and list(tied.request.options) == list(asked.options)


def test_a_counter_that_nothing_gives_is_refused(game):
    step = aimed(game) | {"to": {"each": pool(game), "where": {"counter": "wux"}}}
    assert refusal(game, do=step).hint == "Did you mean 'wax'?"


def test_tokens_are_made_for_the_counters_that_a_kit_uses(game):
    pack = start(game, do=muddy(game, "each")).rules.pack
    pieces = [(kind, piece["id"], 1) for kind in pack.pieces for piece in pack.own(kind)]
    tokens = {id: n for _, id, n in tokens_for(pack, pieces)}
    assert tokens.items() >= {"counter-mud": 9, "counter-wax": 10}.items()


def test_the_smart_bot_plays_them_all(game):
    ranked = aimed(game, "d2") | {"to": {"least": MUD}}
    narrowed = aimed(game, {"half": WAX}) | {"to": {"choose": pool(game), "where": MUD}}
    rules = start(game, do=[muddy(game, "choose"), {"one_of": [ranked, narrowed]}]).rules
    bots = [get_game(game).play.smart_bot] * rules.setup.players
    assert play_out(rules, bots, 1).outcome.summary
