"""Pieces that are rows of a sheet."""

import openpyxl
import pytest

from delvekit import UsageError
from tests.support import write_files
from tests.workshop.desk.support import change, desk_of, planned, text_of

HEAD = "game: custom\nname: Mine\ncards: {from: c.csv, columns: {Notes: ignore}}  # live\n"
SHEET = (
    "Name;Type;Cost;Description;Notes\r\n"
    'Axe; Item ;3;"Two\r\nlines";redo art\r\n'
    "Rat;Foe;1;Bites.\r\n"
    "Rat;Foe;2;Squeaks.\r\n"
)


@pytest.fixture
def desk(tmp_path):
    return desk_of(write_files(tmp_path, {"c.csv": SHEET.encode()}), HEAD)


@pytest.mark.parametrize(
    ("id", "fields", "old", "new"),
    [
        ("axe", {"type": "Tool; old"}, " Item ", ' "Tool; old" '),
        ("axe", {"stats": {"cost": 4}}, ";3;", ";4;"),
        ("axe", {"type": None}, " Item ", "  "),
        ("rat", {"text": "=1+1"}, "Bites.", '" =1+1"'),
        ("rat", {"text": "Nips."}, "Bites.", "Nips."),
        ("rat-2", {"fields": {"description": "Hides."}}, "Squeaks.", "Hides."),
        ("rat", {"name": "Vole"}, "Rat;Foe;1", "Vole;Foe;1"),
    ],
)
def test_a_field_is_changed_in_its_cell(desk, id, fields, old, new):
    change(desk, "cards", id, **fields)
    assert text_of(desk, "c.csv") == SHEET.replace(old, new)


def test_a_field_with_no_column_gets_one(desk):
    change(desk, "cards", "rat", icon="paw", back={"name": "Foe", "icon": "key"})
    wider = SHEET.replace("Notes", "Notes;icon;back")
    assert text_of(desk, "c.csv") == wider.replace("Bites.", "Bites.;;paw;{name: Foe, icon: key}")


def test_a_copy_is_a_new_row_and_a_deleted_piece_takes_its_row(desk):
    desk.write(desk.plan("cards", None, desk.copy_of("cards", "axe"), beside="axe"))
    assert text_of(desk, "c.csv") == SHEET + 'Axe copy;Item;3;"Two\r\nlines";redo art\r\n'
    desk.write(desk.plan_delete("cards", "axe-copy"))
    desk.write(desk.plan_delete("cards", "rat"))
    assert text_of(desk, "c.csv") == SHEET.replace("Rat;Foe;1;Bites.\r\n", "")


def test_a_new_piece_is_listed_beside_the_sheet(desk):
    desk.write(desk.plan("cards", None, {"name": "Bow"}))
    assert text_of(desk) == HEAD.replace("cards: {", "cards:\n  - {") + "  - name: Bow\n"
    assert len(desk.resolved.entries) == 4


def test_a_letter_that_a_sheets_encoding_lacks_is_refused(desk):
    (desk.path / "c.csv").write_bytes(SHEET.replace("art", "née").encode("cp1252"))
    assert "c.csv is saved in Windows-1252" in planned(desk, "cards", "axe", type="猫").refusal


def test_a_workbook_is_never_written_and_its_cell_is_named(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Gear"
    for row in (["name", "type"], ["Axe", "Item"]):
        book.active.append(row)
    book.save(tmp_path / "c.xlsx")
    stored = (tmp_path / "c.xlsx").read_bytes()
    desk = desk_of(tmp_path, "game: custom\nname: M\ncards: {from: c.xlsx, sheet: Gear}\n")
    opened = desk.open("cards", "axe")
    assert (opened.home, opened.where) == ("workbook", "c.xlsx, sheet 'Gear', row 2")
    plan = planned(desk, "cards", "axe", type="Tool", icon="key")
    assert [each.partition("c.xlsx, sheet 'Gear' ")[2] for each in plan.by_hand] == [
        "(row 1, column C): icon",
        "(row 2, column B): Tool",
        "(row 2, column C): key",
    ]
    assert plan.checked.pack.piece("cards", "axe")["icon"] == "key"
    for each in (plan, desk.plan_delete("cards", "axe")):
        with pytest.raises(UsageError, match="row 2"):
            desk.write(each)
    desk.write(desk.plan("cards", None, desk.copy_of("cards", "axe"), beside="axe"))
    assert text_of(desk).endswith("  - name: Axe copy\n    type: Item\n")
    assert (tmp_path / "c.xlsx").read_bytes() == stored
