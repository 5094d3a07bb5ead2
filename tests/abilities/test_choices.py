"""Tables, choices, repeats and limits, in every game."""

from random import Random

import pytest

import delvekit
from delvekit.abilities.effects.lasting import Effect
from delvekit.engine import Chance, play_out
from delvekit.games import get_game
from delvekit.pack.markup import plain_lines
from tests.abilities.test_general_words import DOWN, UP, aimed, play, printed, start, wax
from tests.games.hosts import HOSTS
from tests.games.verbs import own_verbs

pytestmark = pytest.mark.parametrize("game", HOSTS)
PAY = {"counters": {"wax": 2}}


def errors(game, **ability):
    with pytest.raises(delvekit.ContentError) as refused:
        start(game, **ability)
    return [each for each in refused.value.diagnostics if each.severity == "error"]


def asked(run):
    return play(run, lambda run: run.request.prompt.endswith(" chooses."))


def set_out(run):
    forms = run.rules.pack.print["forms"].values()
    return next(plain_lines(each) for each in forms if "wax" in each).split("\n")


@pytest.mark.parametrize(("roll", "left"), [("2", 1), ("7", 2), ("12", 4)])
def test_a_table_asks_for_its_roll_and_does_that_row(game, roll, left):
    rows = {"10+": [UP, UP], "2": DOWN, "3-9": []}
    run = start(game, do=[{"table": "2d6", "rows": rows}, {"set_counter": {"wax": 9}}])
    chance = play(run, lambda run: run.request.topic == "table").request
    assert isinstance(chance, Chance) and list(chance.options) == [str(n) for n in range(2, 13)]
    assert [round(36 * each) for each in chance.weights] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert {key: round(36 * p) for key, p in chance.falls().items()} == {"2": 1, "3": 29, "10": 6}
    run.answer(roll)
    assert [2, *wax(run)][wax(run).index(9)] == left
    assert [line.split("|")[0].strip() for line in set_out(run)[1:4]] == ["2", "3–9", "10–12"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ({"1-2": UP, "5+": DOWN}, "no row for 3-4."),
        ({"1-3": UP, "3-6": DOWN}, "rows 1-3 and 3-6 both have 3."),
        ({"1-7": UP}, "row 1-7 has a number that d6 cannot show."),
    ],
)
def test_gaps_and_overlaps_in_a_table_are_refused(game, rows, message):
    (error,) = errors(game, do={"table": "d6", "rows": rows})
    assert error.code == "table-rows" and error.message.endswith(message)


@pytest.mark.parametrize(("answer", "changes"), [("yes", [0, 1]), ("no", [1])])
def test_an_offer_is_paid_for_or_has_its_other_steps(game, answer, changes):
    run = asked(start(game, do={"may": UP, "pay": PAY, "otherwise": DOWN}))
    assert "may spend 2 wax counters; if so, " in printed(run)
    run.answer(answer)
    assert wax(run)[: len(changes)] == changes


def test_an_offer_that_cannot_be_paid_for_is_not_made(game):
    run = play(start(game, 1, do={"may": UP, "pay": PAY, "otherwise": DOWN}), wax)
    assert wax(run)[0] == 0 and not [each for each in run.events if each.kind == "way"]


def test_else_on_an_offer_names_the_right_word(game):
    (error,) = errors(game, do={"may": UP, "else": DOWN})
    assert "`otherwise`" in error.hint


def test_by_hands_a_choice_to_other_players(game):
    by = "left" if game in ("lords", "petz") else aimed(game)["to"]
    run = asked(start(game, do={"one_of": [UP, DOWN], "by": by}))
    assert set_out(run)[0].endswith(" chooses one:") and len(set_out(run)) == 3
    first = run.request
    if by == "left":
        assert first.about.is_rival
    else:
        run.answer(next(iter(first.options)))
        assert run.request.prompt.endswith(" chooses.") and run.request.prompt != first.prompt


def test_steps_are_repeated_and_grouped(game):
    group = {"if": {"counter": "wax", "at_least": 4}, "do": [DOWN, DOWN], "else": UP}
    run = start(game, do={"repeat": 3, "do": group})
    assert wax(play(run, lambda run: len(wax(run)) > 3))[:4] == [3, 4, 3, 2]


def test_repeats_within_repeats_share_one_limit(game):
    (error,) = errors(game, do={"repeat": 20, "do": {"repeat": 20, "do": UP}})
    assert error.code == "too-many-repeats"
    each = {"per": {"counter": "wax"}}
    run = play(start(game, 90, do={"repeat": each, "do": {"repeat": each, "do": UP}}), wax)
    told = [each.kind for each in run.events if each.kind in ("counter", "chain")]
    assert told.index("chain") == 98  # The outer one has made two of the passes.


@pytest.mark.parametrize(("answer", "left"), [("yes", 0), ("no", 1)])
def test_an_offer_with_no_steps_is_paid_for_to_avoid_the_others(game, answer, left):
    run = asked(start(game, do={"may": [], "pay": PAY, "otherwise": DOWN}))
    assert "may spend 2 wax counters; if not, " in printed(run)
    assert run.request.options["yes"] == "Spend 2 wax counters"
    run.answer(answer)
    assert wax(run)[0] == left


def test_an_offer_of_nothing_is_refused(game):
    (error,) = errors(game, do={"may": [], "otherwise": DOWN})
    assert "`pay`" in error.hint


def test_uses_are_counted_and_shown(game):
    run = start(game, limit={"times": 2, "per": "game"}, do=UP)
    assert "twice per " in printed(run)
    play(run, wax)
    assert " of 2 uses left" in repr(run.status(0))


def test_a_period_that_the_game_lacks_is_refused(game):
    lacking = {"onedeck": "round", "lords": "turn", "petz": "encounter"}.get(game, "year")
    (error,) = errors(game, limit={"times": 2, "per": lacking}, do=UP)
    assert error.code == "unknown-value" and "game" in error.message


WRAPPERS = {
    "repeat": lambda step: {"repeat": 2, "do": step},
    "toss": lambda step: {"toss": {"heads": step, "tails": step}},
    "table": lambda step: {"table": "d4", "rows": {"1-3": step, "4": []}},
    "one_of": lambda step: {"one_of": [step, [step, step]]},
    "do": lambda step: {"if": {"counter": "wax"}, "do": step},
}
"""If one of these hid the worth of its steps, the bad offer would be taken."""


def test_every_general_verb_is_put_to_the_bot(game):
    """Those that hold no steps have their cases in each game's tests of effects and counters."""
    vocabulary = get_game(game).vocabulary
    general = vocabulary.verbs.keys() - own_verbs(vocabulary).keys()
    apart = {"add_counter", "set_counter", "refresh", "cancel", "amount"}
    effects = {name for name in general if issubclass(vocabulary.verbs[name], Effect)}
    assert general - effects - apart == {"may", *WRAPPERS}


@pytest.mark.parametrize("is_good", [True, False])
def test_the_smart_bot_takes_a_good_offer_and_declines_a_bad_one(game, is_good):
    good, bad = {
        "party": ({"damage": 3, "to": "monster"}, aimed(game, 3)),
        "fighter": ({"gain": {"gold": 3}}, {"lose": {"gold": 3}}),
        "onedeck": (UP, aimed(game, 2)),
        "lords": (aimed(game, 3), {"lose": {"gold": 2}}),
        "petz": ({"gain": {"gold": 3}}, aimed(game, 1)),
    }[game]
    step = good if is_good else bad
    for wrap in WRAPPERS.values():
        step = wrap(step)
    run = asked(start(game, do={"may": [step, {"set_counter": {"wax": 1}}]}))
    smart = get_game(game).play.smart_bot(run.rules.facts(), Random(1))
    smart = getattr(smart, "steward", smart)  # A puzzle's solver would look past the offer.
    answer = smart.answer(run.request, lambda: run.rules.view(run.state, run.request.seat))
    assert answer == ("yes" if is_good else "no")


def test_the_smart_bot_plays_them_all(game):
    table = {"table": "d4", "rows": {"1-2": {"may": aimed(game), "pay": PAY}, "3+": UP}}
    rules = start(game, do=[{"repeat": 2, "do": table}, {"refresh": "all"}]).rules
    bots = [get_game(game).play.smart_bot] * rules.setup.players
    assert play_out(rules, bots, 1).outcome.summary
