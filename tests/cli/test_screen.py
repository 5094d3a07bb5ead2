from delvekit.cli.terminal.screen import Screen
from delvekit.engine import Panel, Row, Spot, Thing


def drawn(capsys, panel):
    Screen().status([panel])
    return [line.strip() for line in capsys.readouterr().out.strip().splitlines()]


def test_dice_share_a_line_and_a_thing_tells_what_lies_on_it(capsys):
    dice = [Thing(f"red {n}", shape="die") for n in (5, 2)]
    box = Thing("red 4", shape="slot", note="1 damage", holds=dice[:1])
    lines = drawn(capsys, Panel("Fight", things=[box, *dice]))
    assert lines == ["Fight", "red 4 (1 damage) [red 5]", "red 5, red 2"]


def test_a_map_is_told_from_where_play_is(capsys):
    spots = [
        Spot(Thing("Gate", spent=True), 0, 0, [1]),
        Spot(Thing("Hall", active=True), 1, 0, [2, 3]),
        Spot(Thing("Well"), 2, 0),
        Spot(Thing("[red]Den"), 2, 1),
    ]
    lines = drawn(capsys, Panel("Map", spots=spots))
    assert lines == ["Map", "> Hall → Well or [red]Den", "Well", "[red]Den"]


def test_a_cell_may_hold_several_things(capsys):
    row = Row(("Ada", (Thing("Rope"), Thing("Lamp", note="used"))))
    assert drawn(capsys, Panel("Party", [row]))[1].endswith("Rope, Lamp (used)")
