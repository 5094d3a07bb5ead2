"""Correct a number."""

import pytest

from delvekit.diagnostics import UsageError
from delvekit.engine import Run
from delvekit.engine.run import Step
from delvekit.engine.sitting import Seating
from delvekit.table.pace import PacedSitting
from tests.games.fighter import tables as fighter
from tests.games.party import tables as party
from tests.table.sittings import send


def at_a_table(run):
    return PacedSitting(run, Seating(("human",) * run.rules.setup.players, "table"))


def correct(sitting, numbers):
    return send(sitting, do="correct", **{f"gauge.{key}": str(n) for key, n in numbers.items()})


@pytest.mark.parametrize("gold", [0, 7])
def test_a_reward_is_added_to_the_gold_that_was_typed_with_the_kill(gold):
    apart, sitting = fighter.game(), at_a_table(fighter.game())
    apart.correct("the gold", gold)
    apart.correct("the monster", 0)
    correct(sitting, {"the monster": 0, "the gold": gold})
    assert sitting.run.state.table.gold == apart.state.table.gold > gold


@pytest.mark.parametrize("is_reopened", [False, True])
def test_one_undo_takes_back_one_form(is_reopened):
    sitting = at_a_table(fighter.game())
    before = sitting.run.status()
    page = correct(sitting, {"ash": 1, "the monster": 1, "the gold": 7})
    assert "Undo “Correct a number”" in page.text
    if is_reopened:
        sitting = PacedSitting.retold(sitting.run, sitting.seating)
    send(sitting, do="undo")
    assert sitting.run.status() == before


def test_an_earlier_form_outlasts_the_undo_of_a_later_one():
    sitting = at_a_table(fighter.game())
    correct(sitting, {"the gold": 7})
    correct(sitting, {"ash": 1})
    send(sitting, do="undo")
    assert sitting.run.steps[-1].topic == "the gold"


def test_more_than_full_health_is_refused_but_stands_in_a_save_that_holds_it():
    run = party.game()
    with pytest.raises(UsageError, match="from 0 to 8"):
        run.correct("ash", 50)
    steps, saved = [*run.steps, Step("correction", "ash", "50")], Run(run.rules, run.seed)
    assert saved.replay(steps) == len(steps) and party.hp(saved) == [50, 8]


def test_a_trap_is_offered_to_those_who_stand_after_a_correction():
    run = party.game(porch="trap: {damage: 2}")
    run.correct("ash", 0)
    assert (run.request.topic, list(run.request.options)) == ("disarm", ["birch"])
    run.correct("ash", 3)
    assert list(run.request.options) == ["ash", "birch"]
