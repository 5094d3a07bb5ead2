"""XLSX, ODS and JSON: what their cells show, the same by import and live."""

import datetime
import json

import pytest

from tests.source.helpers import workbook
from tests.source.sheets import (
    names,
    ods,
    ods_cell,
    ods_row,
    ods_table,
    read,
    strict,
    warned,
    zipped,
)
from tests.support import bundled

ROWS = [["Name", "Qty", "Cost", "Text"], ["Café", 2, 3, "Sit.\nSip."], ["Inn", 1, "X", "Sleep."]]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
SAVED = {
    "xlsx": ("c.xlsx", workbook(*ROWS)),
    "strict": ("c.xlsx", strict(workbook(*ROWS))),
    "ods": ("c.ods", ods(ods_table(*ROWS))),
    "objects": ("c.json", json.dumps(RECORDS, indent="\t")),
    "one line": ("c.json", json.dumps(RECORDS)),
    "under a key": ("c.json", json.dumps({"cards": RECORDS})),
    "rows": ("c.json", json.dumps(ROWS)),
    "by name": (
        "c.json",
        json.dumps({row[0]: dict(zip(ROWS[0][1:], row[1:], strict=True)) for row in ROWS[1:]}),
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_format_gives_the_cards_of_the_csv(form, tmp_path):
    name, data = SAVED[form]
    expected, _ = read(
        tmp_path / "csv", 'Name,Qty,Cost,Text\nCafé,2,3,"Sit.\nSip."\nInn,1,X,Sleep.'
    )
    assert read(tmp_path, data, name) == (expected, [])


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        ("party", "monsters"),
        ("fighter", "heroes"),
        ("onedeck", "encounters"),
        ("lords", "creatures"),
        ("petz", "pets"),
    ],
)
def test_a_games_own_pieces_come_through_json_with_their_lists_and_mappings(game, kind, tmp_path):
    pieces = [piece | {"origin": "c"} for piece in bundled(game).of(kind)[:6]]
    records = [{key: value for key, value in each.items() if key != "origin"} for each in pieces]
    assert read(tmp_path, json.dumps(records, indent=1), "c.json", game, kind)[0] == pieces


def formatted(style, *rows):
    def dress(book):
        for cell in book.active[2][1:]:
            cell.number_format = style

    return workbook(*rows, dress=dress)


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (10 / 3, "0.00", "3.33"),
        (10 / 3, "General", "3.333333333"),
        (123456789012345, "General", "123456789012345"),
        (2.5, "0", "3"),
        (2, "+0;-0;0", "+2"),
        (5, '0" gp"', "5 gp"),
        (1.5, "# ?/?", "1 1/2"),
        (12, "0_%", "12"),
        (1 / 3, "0%", "33%"),
        (1200, "#,##0", "1,200"),
        (3, '_("$"* #,##0.00_)', "$3.00"),
        (1.5, "[h]:mm", "36:00"),
        (0, "0;-0;;", "0"),
        (True, "General", "TRUE"),
        ("Elf", '@" only"', "Elf only"),
        (datetime.date(2026, 3, 4), "m/d", "3/4"),
        (datetime.date(2026, 3, 4), "mm-dd-yy", "2026-03-04"),
    ],
)
def test_a_number_prints_as_its_format_shows_it(value, style, shown, tmp_path):
    (card,), found = read(tmp_path, formatted(style, ["name", "text"], ["A", value]), "c.xlsx")
    assert card["text"] == shown
    assert warned(found) == [("date-cell", 2)] * isinstance(value, datetime.date)


@pytest.mark.parametrize("style", ['0" pts"', "0.00", "0_%", '"×"0', "0\\%"])
def test_a_field_that_is_played_takes_the_value_and_not_its_dress(style, tmp_path):
    data = formatted(style, ["name", "hp", "damage", "level", "qty", "id"], ["Rat", 12, 2, 1, 3, 7])
    (rat,), _ = read(tmp_path, data, "c.xlsx", "party", "monsters")
    assert [rat[key] for key in ("hp", "damage", "level", "count", "id")] == [12, 2, 1, 3, "7"]


def number(shown, value, kind="float"):
    return ods_cell(shown, f'office:value-type="{kind}" office:value="{value}"')


def test_an_ods_cell_prints_what_it_shows_and_counts_what_it_holds(tmp_path):
    row = ["A", number("×3", 3), number("5 gp", 5), number("50%", 0.5, "percentage")]
    row += [
        number("007", 7),
        ods_cell("FALSCH", 'office:value-type="boolean" office:boolean-value="false"'),
    ]
    data = ods(ods_table(["name", "qty", "price", "odds", "id", "owned"], row))
    (card,), _ = read(tmp_path, data, "c.ods")
    assert (card["count"], card["id"], card.get("owned")) == (3, "007", False)
    assert card["stats"] == {"price": "5 gp", "odds": "50%"}


def test_ods_repeats_merges_styles_and_comments(tmp_path):
    words = 'A<text:s text:c="2"/><text:span>bold</text:span> move<text:line-break/>Go'
    comment = "<office:annotation><text:p>Cut?</text:p></office:annotation>"
    table = ods_table(
        ods_row(attributes='table:number-rows-repeated="3"'),
        ["name", "type", "a", "b", "text", ods_cell("", 'table:number-columns-repeated="16000"')],
        [
            "Axe",
            ods_cell("Tool", 'table:number-rows-spanned="2"'),
            ods_cell(1, 'table:number-columns-repeated="2"'),
            f"<table:table-cell>{comment}<text:p>{words}</text:p></table:table-cell>",
        ],
        ["Saw", "<table:covered-table-cell/>", "", 2],
        ods_row("Nail", attributes='table:number-rows-repeated="2"'),
        ["Total"],
        ods_row("", attributes='table:number-rows-repeated="1048000"'),
    )
    cards, found = read(tmp_path, ods(table), "c.ods")
    assert names(cards) == ["Axe", "Saw", "Nail", "Nail", "Total"]
    assert [card.get("type") for card in cards[:3]] == ["Tool", "Tool", None]
    assert [card["stats"] for card in cards[:2]] == [{"a": 1, "b": 1}, {"b": 2}]
    assert cards[0]["text"] == "A  bold move\nGo"
    assert warned(found) == [("total-row", 9)]


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        (ods_cell("#REF!", 'calcext:value-type="error"'), "bad-cell"),
        (ods_cell("", 'table:formula="of:=1+1"'), "bad-cell"),
        (ods_cell("3/4", 'office:value-type="date" office:date-value="2026-03-04"'), "date-cell"),
    ],
)
def test_an_ods_cell_that_is_not_what_was_typed_is_reported(cell, code, tmp_path):
    _, (found,) = read(tmp_path, ods(ods_table(["name", "text"], ["A", cell])), "c.ods")
    assert (found.code, found.place.line, found.place.column) == (code, 2, 2)


def several_sheets(book):
    book.active.title = "Blank"
    for title in ("Lists", "Foes", "Loot"):
        book.create_sheet(title).append(["name"])
        book[title].append([title])
    book["Lists"].sheet_state = "hidden"


SEVERAL = {
    "c.xlsx": workbook(dress=several_sheets),
    "c.ods": ods(
        ods_table([""], name="Blank"),
        ods_table(["name"], ["Lists"], name="Lists", style="hid"),
        *(ods_table(["name"], [title], name=title) for title in ("Foes", "Loot")),
    ),
    "c.json": '{"Foes": [{"name": "Foes"}], "Loot": [{"name": "Loot"}]}',
}


@pytest.mark.parametrize("name", SEVERAL)
def test_sheets_that_are_not_read_are_named_until_one_is_chosen(name, tmp_path):
    cards, (found,) = read(tmp_path / "first", SEVERAL[name], name)
    assert (names(cards), found.code) == (["Foes"], "unread-sheet")
    assert found.message.endswith("'Foes' is read, and not 'Loot'.")
    cards, found = read(tmp_path / "chosen", SEVERAL[name], name, sheet="loot")
    assert (names(cards), found) == (["Loot"], [])
    assert warned(read(tmp_path, SEVERAL[name], name, sheet="Maps")[1])[0][0] == "unknown-sheet"


def test_json_loses_no_value(tmp_path):
    text = """{"version": 2, "cards": [
        {"name": "A", "price": 1.50, "tags": ["elf", "spy"], "use": ["Go.", "Stop."], "n": null},
        {"name": "B", "tags": "x", "tags": "y", "cost": {"gold": 1}, "back": {"icon": "key"}}]}"""
    (a, b), found = read(tmp_path, text, "c.json")
    assert (a["stats"], a["fields"]) == (
        {"price": "1.50"},
        {"tags": "elf, spy", "use": "Go.\nStop."},
    )
    assert b["fields"] == {"tags": "x", "tags_2": "y", "cost": "gold: 1"}
    assert b["back"] == {"icon": "key"}
    assert "not 'version'" in found[0].message


def test_a_fault_in_json_is_located_at_its_object(tmp_path):
    rat = {"name": "Rat {", "level": 1, "hp": 3, "damage": 1}
    text = json.dumps([rat, rat | {"name": "Bat", "hp": "lots"}], indent=1)
    assert warned(read(tmp_path, text, "c.json", "party", "monsters")[1]) == [("wrong-type", 8)]


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("c.json", '[{"name": "A"},\n {name}]', "not valid JSON"),
        ("c.json", '[{"name": "A"}, "B"]', "Entry 2"),
        ("c.json", "3", "no list"),
        ("c.json", "[" * 5000, "nesting"),
        ("c.numbers", zipped({"Index/Document.iwa": ""}), "a Numbers file"),
        ("c.ods", zipped({"content.xml": "<a"}), "damaged"),
        ("c.ods", ods(ods_table(["name"], ['<text:s text:c="999999999"/>'])), "workbook size"),
        (
            "c.ods",
            ods(ods_table(["name"], ods_row("A", attributes='table:number-rows-repeated="99999"'))),
            "pieces in a set",
        ),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_read_is_given_the_reason(name, data, words, tmp_path):
    _, (found,) = read(tmp_path, data, name)
    assert words in found.message


def test_the_keys_of_json_are_its_headers_whatever_its_values_say(tmp_path):
    text = '[{"name": "Name", "text": "Text"}, {"name": "Title", "text": "Icon"}]'
    assert names(read(tmp_path, text, "c.json")[0]) == ["Name", "Title"]


def test_a_slip_in_json_is_located(tmp_path):
    _, (found,) = read(tmp_path, '[{"name": "A"},\n {name}]', "c.json")
    assert (found.place.line, found.place.column, found.place.end_column) == (2, 3, 4)


def test_a_lone_cell_past_the_last_column_is_refused(tmp_path):
    _, (found,) = read(tmp_path, "name\nRat" + "," * 300 + "far")
    assert (found.code, found.place.column) == ("limit", 301)
