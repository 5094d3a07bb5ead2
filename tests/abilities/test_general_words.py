"""Choice, chance, counters, amounts, tests, costs and targets, in every game."""

from pathlib import Path
from random import Random

import msgspec
import pytest

import delvekit
from delvekit.engine import Chance, Decision, play_out
from delvekit.games import get_game
from tests.games.hosts import HARNESS, HOSTS
from tests.support import bundled

pytestmark = pytest.mark.parametrize("game", HOSTS)
EXAMPLES = Path(__file__).parents[2] / "content" / "examples"
UP, DOWN = {"add_counter": {"wax": 1}}, {"add_counter": {"wax": -1}}


def start(game, wax=2, **ability):
    return HARNESS[game].hosting(ability, {"wax": wax})


def play(run, until=lambda run: False):
    random = Random(1)
    while run.request and not until(run):
        if isinstance(run.request, Chance):
            run.roll()
        else:
            run.answer(random.choice(list(run.request.options)))
    return run


def wax(run):
    """How much there was after each change."""
    return [int(e.data["held"].split()[0]) for e in run.events if e.kind == "counter"]


def first_change(run):
    return wax(play(run, wax))[:1]


def printed(run):
    return repr(run.rules.pack.print["faces"]).casefold()


def aimed(game, amount=1, how="each"):
    host = HARNESS[game].HOST
    return {host["verb"]: amount, "to": {how: host["pool"]}}


def table_after(game, *steps):
    """The state, once the steps and then a change of counters have been carried out."""
    return msgspec.to_builtins(play(start(game, do=[*steps, UP]), wax).state)


def test_counters_start_as_printed_change_and_are_shown(game):
    run = start(game, do=UP)
    assert "starts with 2 wax counters" in printed(run)
    assert first_change(run) == [3]
    assert f"{wax(run)[-1]} wax" in repr(run.status(0))


@pytest.mark.parametrize(("n", "said"), [(0, "all wax counters"), (5, "left with 5 wax counters")])
def test_a_counter_is_set_to_a_number(game, n, said):
    run = start(game, do={"set_counter": {"wax": n}})
    assert said in printed(run)
    assert first_change(run) == [n]


@pytest.mark.parametrize(("face", "left"), [("heads", 3), ("tails", 1)])
def test_a_toss_is_a_chance_that_picks_its_steps(game, face, left):
    run = start(game, do={"toss": {"heads": UP, "tails": DOWN}})
    assert "toss a coin: on heads" in printed(run)
    play(run, lambda run: run.request.topic == "coin").answer(face)
    assert wax(run)[:1] == [left]


@pytest.mark.parametrize(
    "branch",
    [
        lambda steps: {"toss": {"tails": steps}},
        lambda steps: {"one_of": [UP, steps]},
        lambda steps: UP | {"if": {"counter": "wax"}, "else": steps},
    ],
)
def test_a_step_within_a_branch_does_not_read_as_one_after_it(game, branch):
    guarded = UP | {"if": {"counter": "wax"}}
    within = printed(start(game, do=branch([guarded, DOWN])))
    assert "(if " in within and "counter. then " not in within
    assert "counter. then " in printed(start(game, do=[branch([guarded]), DOWN]))


@pytest.mark.parametrize(("way", "left"), [(0, 3), (1, 1)])
def test_a_choice_is_a_decision_between_labelled_ways(game, way, left):
    run = start(game, do={"one_of": [UP, DOWN]})
    asked = play(run, lambda run: run.request.prompt.endswith(" chooses.")).request
    assert ["gains 1 wax" in label for label in asked.options.values()] == [True, False]
    run.answer(list(asked.options)[way])
    assert wax(run)[:1] == [left]


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ({"counter": "wax"}, True),
        ({"counter": "wax", "at_least": 3}, False),
        ({"counter": "wax", "at_least": 2, "at_most": 2}, True),
        ({"not": {"counter": "wax", "at_most": 1}}, True),
        ({"QUANTITY": {"at_least": 1}}, True),
        ({"QUANTITY": 0}, False),
        ({"any": [{"QUANTITY": {"at_most": 0}}, {"counter": "wax", "at_least": 9}]}, False),
    ],
)
def test_a_counter_or_a_quantity_is_compared_with_a_number(game, test, holds):
    named = msgspec.json.encode(test).replace(b"QUANTITY", HARNESS[game].HOST["quantity"].encode())
    step = UP | {"if": msgspec.json.decode(named), "else": DOWN}
    assert first_change(start(game, do=step)) == [3 if holds else 1]


def test_counters_are_paid_and_only_while_there_are_enough(game):
    costly = {"pay": {"counters": {"wax": 2}}, "do": {"add_counter": {"wax": 1}}}
    assert wax(play(start(game, 3, **costly), lambda run: len(wax(run)) > 1))[:2] == [1, 2]
    assert wax(play(start(game, 1, **costly))) == []


def test_an_amount_for_each_counter_is_that_number(game):
    each = table_after(game, aimed(game, {"per": {"counter": "wax"}}))
    assert each == table_after(game, aimed(game, 2))
    assert each != table_after(game, aimed(game, 1))


def test_an_amount_can_be_counted_per_a_quantity(game):
    step = aimed(game, {"per": HARNESS[game].HOST["quantity"]})
    assert " for each " in printed(start(game, do=step))
    assert table_after(game, step) != table_after(game)


def test_a_target_is_picked_by_choice_or_by_chance_and_is_then_the_same(game):
    again = {HARNESS[game].HOST["verb"]: 1, "to": "same"}
    by_chance = start(game, do=[aimed(game, how="random"), again, UP])
    play(by_chance, lambda run: run.request.topic == "random")
    by_choice = start(game, do=[aimed(game, 2, "choose"), UP])
    by_choice.replay(by_chance.steps)
    assert isinstance(by_choice.request, Decision)
    keys = list(by_choice.request.options)
    assert len(keys) > 1 and keys == list(by_chance.request.options)
    by_chance.answer(keys[-1])
    by_choice.answer(keys[-1])
    assert msgspec.to_builtins(by_chance.state) == msgspec.to_builtins(by_choice.state)


def test_the_smart_bot_plays_them_all(game):
    toss = {"toss": {"heads": aimed(game, how="choose"), "tails": aimed(game, how="random")}}
    each = aimed(game, {"per": {"counter": "wax"}}) | {"if": {"counter": "wax"}}
    rules = start(game, do=[{"one_of": [toss, each]}, DOWN]).rules
    bots = [get_game(game).play.smart_bot] * rules.setup.players
    assert play_out(rules, bots, 1).outcome.summary


def test_a_counter_that_the_piece_lacks_is_refused(game):
    with pytest.raises(delvekit.ContentError) as refused:
        start(game, do={"add_counter": {"wux": 1}})
    errors = [each for each in refused.value.diagnostics if each.severity == "error"]
    assert [(each.code, each.hint) for each in errors] == [
        ("unknown-counter", "Did you mean 'wax'?")
    ]


def entries(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield key, value
        if isinstance(value, dict | list):
            yield from entries(value)


def test_the_bundled_sets_are_in_todays_spelling(game):
    examples = [bundled(str(path)) for path in EXAMPLES.iterdir()]
    packs = [bundled(game), *(each for each in examples if each.game == game)]
    older = get_game(game).vocabulary.game.spellings
    keys = {*older.verbs, *older.tests}
    values = {"per": older.quantities, "limit": older.limits, "to": older.targets}
    assert not [
        (key, value)
        for pack in packs
        for ability in get_game(game).abilities(pack)
        for key, value in entries(dict(ability.data))
        if key in keys or (isinstance(value, str) and value in values.get(key, ()))
    ]
