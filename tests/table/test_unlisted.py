"""Describing a piece that the set does not list."""

from delvekit.engine import unlisted_values
from delvekit.table.actions import Action, act
from tests.table.sittings import click_until, seated, send


def asks_for(key):
    return lambda scene: scene.ask and any(blank.key == key for blank in scene.ask.blanks)


def test_a_throw_is_shown_and_typed_by_its_name():
    sitting = seated("fighter", chance="table")
    *_, throws = click_until(sitting, asks_for("throw")).ask.blanks
    name, page = sitting.run.rules.pack.names["throws"]["neighbours-hand"], send(sitting)
    assert name in page.text and "neighbours-hand" not in page.text
    assert throws.read(name) == throws.read("neighbours-hand") == ["neighbours-hand"]


def test_a_list_whose_order_and_repeats_matter_can_be_given_on_the_page():
    sitting = seated("petz", ("human", "random"), chance="table")
    click_until(sitting, asks_for("bars"))
    assert len(send(sitting).all(tag="select", name="blank.bars")) == 7
    bars, at = ["red", "green", "red"], len(sitting.run.steps)
    fields = [("do", "describe"), *(("blank.bars", color) for color in [*bars, "", ""])]
    act(sitting, Action(fields), 0)
    assert unlisted_values(sitting.run.steps[at].answer)["bars"] == bars
