"""Spreadsheets, live and imported."""

import csv
import datetime
import io
import zipfile

import jsonschema_rs
import pytest
import yaml

import delvekit
from delvekit.schemas import game_schema
from delvekit.source.editor_schema import authoring_schema
from tests.source.helpers import CUSTOM, PARTY, at, check_files, load_files, workbook
from tests.support import pack_of, run_cli, write_files

SAID = 'Say "boo", flee'
EXPECTED = f"""{PARTY}monsters:
  - {{name: Café Rat, level: 1, hp: 3, damage: 1, types: [nature, slow], count: 2,
     flavor: '{SAID}'}}
  - {{name: 1984, level: boss, hp: 10, damage: 2, flavor: "Two\\nlines"}}
"""
ROWS = [
    ["name", "level", "hp", "damage", "types", "flavor", "qty"],
    ["Café Rat", 1, 3, 1, "Nature, slow", SAID, 2],
    [1984, "Boss", 10.0, 2, None, "Two\nlines", None],
]


def text_of(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


def edited(data, old, new):
    """A workbook with its first sheet's XML changed, for what openpyxl cannot write."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(buffer, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                assert old in part
                part = part.replace(old, new)
            target.writestr(name, part)
    return buffer.getvalue()


def far_empty_cells(book):
    for row in range(1, 3000):
        book.active.cell(row, 12).number_format = "0.00"
    book.active["XFD2"].number_format = book.active["A1048576"].number_format = "0.00"


def hidden_first(book):
    book.create_sheet("Lists", 0).sheet_state = "hidden"
    book.active = 1


PADDED = [[f" {each.upper()} " for each in ROWS[0]], *ROWS[1:]]
TITLED = [["My monsters, v2"], [], ROWS[0], [None] * 7, ROWS[1], [], ROWS[0], ROWS[2], [None] * 9]
SAVED = {
    "clean.csv": text_of(ROWS).encode(),
    "semicolons.csv": text_of(ROWS, delimiter=";").encode(),
    "told.csv": ("sep=;\r\n" + text_of(ROWS, delimiter=";")).encode("utf-8-sig"),
    "tabs.tsv": text_of(ROWS, delimiter="\t").encode(),
    "unicode.txt": text_of(ROWS, delimiter="\t").encode("utf-16"),
    "all-quoted.csv": text_of(ROWS, quoting=csv.QUOTE_ALL).replace('","', '" , "').encode(),
    "padded.csv": text_of(PADDED).encode(),
    "titled.csv": text_of(TITLED, delimiter=";").encode(),
    "title-copies.csv": text_of(ROWS).replace("name", "Title").replace("qty", "Copies").encode(),
    "shifted.csv": text_of([[None, *row] for row in ROWS]).encode(),
    "clean.xlsx": workbook(*ROWS),
    "titled.xlsx": workbook(*TITLED),
    "used-range.xlsx": workbook(*ROWS, dress=far_empty_cells),
    "hidden-first.xlsx": workbook(*ROWS, dress=hidden_first),
    "formula.xlsx": edited(workbook(*ROWS), b"<v>3</v>", b"<f>1+2</f><v>3.0</v>"),
    "wrong-range.xlsx": edited(workbook(*ROWS), b'ref="A1:G3"', b'ref="A1:A1"'),
}


def live(name, data, kind="monsters", more=""):
    head = PARTY if kind == "monsters" else CUSTOM
    return {"set.yaml": f"{head}{kind}: {{from: {name}{more}}}\n", name: data}


def imported(folder, name, data, *flags, game="custom", kind="cards"):
    write_files(folder, {name: data})
    words = ["import", name, "--game", game, "--kind", kind, "-o", "out/test.yaml", *flags]
    return run_cli(*words, cwd=folder)


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_a_sheet_gives_the_same_pieces(name, tmp_path):
    expected = pack_of(EXPECTED).of("monsters")
    assert load_files(tmp_path, live(name, SAVED[name])).of("monsters") == expected
    assert imported(tmp_path, name, SAVED[name], game="party", kind="monsters").exit_code == 0
    pieces = delvekit.load(tmp_path / "out/test.yaml").of("monsters")
    assert [piece | {"origin": "test"} for piece in pieces] == expected


@pytest.mark.parametrize(("name", "line"), [("m.csv", 4), ("m.xlsx", 3)])
def test_a_bad_cell_is_located_by_row_and_column(name, line, tmp_path):
    rows = [ROWS[0], ROWS[2], ["Rat", 1, "lots", 1]]
    data = workbook(*rows) if name.endswith("xlsx") else text_of(rows).encode()
    (found,) = check_files(tmp_path, live(name, data))
    assert (found.place.file, *at(found)) == (name, "wrong-type", line, 3)
    assert found.message.startswith("monster 'Rat'")
    assert found.message.endswith("(row 3, column C).")


@pytest.mark.parametrize(
    ("headers", "code", "words"),
    [
        ("name,level,helth,damage", "unknown-column", "columns: {helth: hp}"),
        ("name,level,zzz,damage", "unknown-column", "columns: {zzz: ignore}"),
        ("name,level,,damage", "unknown-column", "column C"),
        ("name,level,count,damage", "missing-field", "no column for hp"),
        ("Beast,level,hp,damage", "no-name-column", "'Beast', 'level', 'hp' and 'damage'"),
    ],
)
def test_a_bad_header_is_one_error_however_many_rows(headers, code, words, tmp_path):
    (found,) = check_files(tmp_path, live("m.csv", f"{headers}\nRat,1,3,1\nBat,1,2,1\n"))
    assert (found.code, found.place.line) == (code, 1)
    assert words in found.message + found.hint


def test_columns_maps_and_ignores_and_sheet_chooses(tmp_path):
    def second(book):
        sheet = book.create_sheet("Beasts")
        sheet.append(["Beast", "Level", "Hit Points", "Damage", "Notes"])
        sheet.append(["Rat", 1, 3, 1, "cut?"])

    more = ", sheet: beasts, columns: {beast: name, HIT POINTS: hp, Notes: ignore}"
    pack = load_files(tmp_path, live("m.xlsx", workbook(*ROWS, dress=second), more=more))
    assert [(each["name"], each["hp"]) for each in pack.of("monsters")] == [("Rat", 3)]


def test_a_cell_may_hold_abilities_and_a_row_may_extend_another(tmp_path):
    sheet = "name,level,hp,damage,extends,abilities\n"
    sheet += 'Rat,1,3,1,,"{when: strikes, do: {heal: 1}}"\nBig,,9,,rat,'
    rat, big = load_files(tmp_path, live("m.csv", sheet)).of("monsters")
    assert (big["hp"], big["level"], big["abilities"]) == (9, 1, rat["abilities"])
    assert rat["abilities"][0]["when"] == "strikes"


def test_an_id_column_is_never_a_count(tmp_path):
    pack = load_files(tmp_path, live("c.csv", "id,name,back.icon\n7,Rat,key", "cards"))
    (rat,) = pack.of("cards")
    assert (rat["id"], rat["count"], rat["back"]) == ("7", 1, {"icon": "key"})


def test_a_stray_quote_does_not_swallow_the_rows_below(tmp_path):
    (found,) = check_files(tmp_path, live("c.csv", 'name,text\nA,"Boo\nB,x\n', "cards"))
    assert at(found) == ("unreadable-sheet", 2, 1)


def test_tab_separated_text_may_have_bare_quotes(tmp_path):
    pack = load_files(tmp_path, live("c.tsv", 'name\ttext\nA\t"Boo" it said\n', "cards"))
    assert pack.of("cards")[0]["text"] == '"Boo" it said'


def test_a_formula_without_a_result_is_not_taken_for_a_blank(tmp_path):
    (found,) = check_files(
        tmp_path, live("c.xlsx", workbook(["name", "qty"], ["A", "=1+1"]), "cards")
    )
    assert at(found) == ("bad-cell", 2, 2)


def test_cells_are_read_as_the_workbook_shows_them(tmp_path):
    def dress(book):
        book.active["B2"].number_format, book.active["C2"].number_format = "0%", "000"
        book.active.merge_cells("E2:E3")

    rows = [
        ["name", "odds", "no", "sum", "type"],
        ["A", 0.5, 7, 0.1 + 0.2, "Relic"],
        [datetime.time(1, 30)],
    ]
    one, two = load_files(tmp_path, live("c.xlsx", workbook(*rows, dress=dress), "cards")).of(
        "cards"
    )
    assert one["stats"] == {"odds": "50%", "no": "007", "sum": "0.3"}
    assert (two["name"], two["type"]) == ("1:30:00", "Relic")


@pytest.mark.parametrize("data", [b"name\nRat", workbook(*ROWS)[:900], b"\xd0\xcf\x11\xe0", b""])
def test_a_damaged_workbook_is_one_error(data, tmp_path):
    assert [f.code for f in check_files(tmp_path, live("m.xlsx", data))] == ["unreadable-sheet"]


ANY_SHEET = [
    ["Name", "Title", "Mana Cost", "Notes", "Notes", "", "id", "owned", "stats", "Qty", "★"],
    ["No", "Sir", "+1", "a: b # c", "{{ 7*7 }}", "stray", "1/60", "partly", "high", "2", "1e3"],
    ["No", "", "X", "- x\n  y", "null", "", "2/60", "", "", "", "'q'"],
    ["?!", "", "3", "", "", "", "", "", "", "", ""],
    ["", "", "", "orphan", "", "", "", "", "", "", ""],
]


def test_any_sheet_imports_as_cards_without_losing_a_cell(tmp_path):
    assert imported(tmp_path, "c.csv", text_of(ANY_SHEET).encode()).exit_code == 0
    written = yaml.safe_load((tmp_path / "out/test.yaml").read_bytes())
    assert jsonschema_rs.is_valid(authoring_schema(game_schema("custom")), written)
    pieces = delvekit.load(tmp_path / "out/test.yaml").of("cards")
    assert pieces[0]["stats"] == {"mana_cost": "+1", "id": "1/60", "★": "1e3"}
    for row, piece in zip(ANY_SHEET[1:], pieces, strict=True):
        kept = [*piece.get("stats", {}).values(), *piece.get("fields", {}).values()]
        assert set(filter(None, row)) <= set(map(str, [piece["name"], piece["count"], *kept]))


def test_import_maps_columns_and_says_how(tmp_path):
    sheet, kind = "Beast,level,Health,damage\nRat,1,3,1", {"game": "party", "kind": "monster"}
    refused = imported(tmp_path, "m.csv", sheet, "--map", "Beast=name", **kind)
    assert refused.exit_code == 1
    assert '--map "Health=hp"' in refused.stderr
    assert not (tmp_path / "out").exists()
    imported(tmp_path, "m.csv", sheet, "--map", "Beast=name", "--map", "health=hp", **kind)
    assert delvekit.load(tmp_path / "out/test.yaml").of("monsters")[0]["hp"] == 3


def test_import_replaces_its_own_output_only_while_that_is_unedited(tmp_path):
    out = tmp_path / "out/test.yaml"
    imported(tmp_path, "c.csv", "name\nRat")
    assert imported(tmp_path, "c.csv", "name\nBat").exit_code == 0
    out.write_text(mine := out.read_text() + "  - name: Mine\n")
    assert imported(tmp_path, "c.csv", "name\nCat").exit_code == 2
    assert out.read_text() == mine
    assert imported(tmp_path, "c.csv", "name\nCat", "--force").exit_code == 0
    assert "Cat" in out.read_text()


def test_a_workbook_that_opens_on_a_cover_sheet_is_told_how_to_name_another(tmp_path):
    files = {"set.yaml": f"{PARTY}monsters: {{from: m.xlsx}}", "m.xlsx": workbook(["My export"])}
    (found,) = check_files(tmp_path, files)
    assert found.code == "no-name-column" and "`sheet:`" in found.hint
