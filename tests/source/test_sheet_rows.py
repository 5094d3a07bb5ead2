"""Which row is the headers, and what is said of odd rows: the same by import and live."""

import pytest

import delvekit
from tests.source.sheets import names, read, warned
from tests.support import run_cli, write_files

BODY = "Axe,Tool,Chop\nRope,Tool,Climb\n"


@pytest.mark.parametrize("first", ["Name", "Title", "Card", "Card Name", "Nom", "Thing"])
@pytest.mark.parametrize("row", ["Icon,Title,Be seen", "Earl,Title,Rule", "Word,Name,Say it"])
def test_a_row_of_data_is_never_taken_for_the_headers(first, row, tmp_path):
    cards, found = read(tmp_path, f"{first},Kind,Effect\n{BODY}{row}\nCap,Hat,Hide\n")
    assert names(cards) == ["Axe", "Rope", row.split(",")[0], "Cap"]
    assert warned(found) == [("guessed-name", 1)] * (first == "Thing")


@pytest.mark.parametrize(
    "above",
    [
        "Title,My deck",
        "Name,My deck",
        "Who,,What",
        "Deck,Author,Date\nBase,Me,May",
        "Card,Use,Text",
    ],
)
def test_rows_above_the_headers_are_named(above, tmp_path):
    cards, found = read(tmp_path, f"{above}\nName,Type,Text\n{BODY}")
    assert names(cards) == ["Axe", "Rope"]
    assert warned(found) == [("rows-above-headers", 1)]
    for number, row in enumerate(above.splitlines(), 1):
        assert f"{number} ('{row.split(',')[0]}')" in found[0].message


@pytest.mark.parametrize(
    "sheet",
    [
        "Title,My deck\nName,Text\nAxe,Chop",
        "Title,My deck\nTitle,Mana,Bulk\nAxe,1,2",
        "Deck,Author,Date\nTitle,Mana,Bulk\nAxe,1,2",
        "Author,Me\nVersion,2\nTitle\nAxe",
        "Author,Me\nStage,Draft\nBlurb,Title\nSharp,Axe",
        "Front,Top,Back\nBlurb,Title,Lore\nSharp,Axe,Old",
        "Title,My deck\nMana,Name\n1,Axe",
        "Deck,Base\nCard,Mana,Bulk\nAxe,1,2",
        "Version,2\nThing,Mana,Bulk\nAxe,1,2",
    ],
)
def test_headers_are_found_below_a_few_facts_about_the_deck(sheet, tmp_path):
    assert names(read(tmp_path, sheet)[0]) == ["Axe"]


@pytest.mark.parametrize("first", ["Name", "Card"])
def test_a_title_is_only_noted(first, tmp_path):
    cards, (note,) = read(tmp_path, f"My deck\n\n{first};Type;Text\n{BODY.replace(',', ';')}")
    assert (names(cards), note.code, note.severity) == (["Axe", "Rope"], "title-row", "note")
    assert note.message.startswith("The headers are in row 3, so row 1 ('My deck') is passed over")


def test_a_title_amid_a_table_of_unknown_headers_is_data(tmp_path):
    cards, _ = read(tmp_path, f"Thing,Sort,Does\n{BODY}Earl,Title,Rule")
    assert names(cards) == ["Axe", "Rope", "Earl"]


def test_the_first_column_of_words_names_cards_that_have_no_name_column(tmp_path):
    cards, found = read(tmp_path, "No;Beast;Does\n1;Rat;Bite, run, hide, eat\n2;Bat;Fly")
    assert (names(cards), warned(found)) == (["Rat", "Bat"], [("guessed-name", 1)])


def test_a_games_pieces_may_be_named_under_their_kind(tmp_path):
    sheet = "Monster,level,hp,damage\nRat,1,3,1"
    monsters, found = read(tmp_path, sheet, game="party", kind="monsters")
    assert (names(monsters), warned(found)) == (["Rat"], [])


@pytest.mark.parametrize(
    "sheet", ["3,Inn,Sleep\n1,Mill,Grind", "Inn,Sleep here.\nMill,Grind.", BODY, "Inn\nMill"]
)
def test_a_sheet_with_no_headers_is_told_so(sheet, tmp_path):
    _, (found,) = read(tmp_path, sheet)
    assert found.code == "no-name-column"
    assert "seems to have no header row" in found.message
    assert "map" not in found.hint


def test_rows_of_one_name_are_pieces_with_ids_of_their_own(tmp_path):
    sheet = "Name,Qty,Text\nToll,0,Old\nToll,1,Pay 1\nToll,1,Pay 2\nToll 2,1,Pay 3\n?!,1,Wait"
    cards, found = read(tmp_path, sheet)
    assert [card["id"] for card in cards] == ["toll", "toll-3", "toll-2", "card"]
    assert [each.code for each in found] == ["no-copies"]


def test_two_monsters_of_one_name_are_warned_of(tmp_path):
    sheet = "name,level,hp,damage\nRat,1,3,1\nRat,1,4,1"
    monsters, found = read(tmp_path, sheet, game="party", kind="monsters")
    assert [(each["id"], each["hp"]) for each in monsters] == [("rat", 3), ("rat-2", 4)]
    assert warned(found) == [("same-name", 3)]


@pytest.mark.parametrize("game", ["custom", "party", "fighter", "onedeck", "lords", "petz"])
@pytest.mark.parametrize("kind", ["cards", "coasters"])
def test_an_untidy_sheet_reads_alike_by_both_routes_in_every_game(game, kind, tmp_path):
    sheet = "Name,Qty,Flavr,Art,data.n\nToll,2,Hm,A gate at dusk,3\nToll,some,,,\n,1,Lost,,"
    cards, found = read(tmp_path, sheet, game=game, kind=kind)
    assert names(cards) == ["Toll", "Toll", "Row 4"]
    assert cards[0]["fields"] == {"qty": "2", "flavr": "Hm", "art": "A gate at dusk"}
    assert {"misspelt-column", "column-kept", "unnamed-row"} <= {each.code for each in found}


def test_a_row_that_is_set_aside_may_hold_anything(tmp_path):
    cards, found = read(tmp_path, "Name,Qty,Owned\nToll,2,no\nDraft,0,perhaps")
    assert ([(each["name"], each["count"]) for each in cards], warned(found)) == ([("Toll", 2)], [])
    sheet = "name,qty,level,hp,damage\nRat,1,1,3,1\nBat,0,,lots,"
    assert names(read(tmp_path / "p", sheet, game="party", kind="monsters")[0]) == ["Rat"]


def test_numbered_headers_are_columns_of_their_own(tmp_path):
    (card,), found = read(tmp_path, "Name,Type 1,Type 2,Text2\nOwl,Bird,Spy,Hoot")
    assert card["fields"] == {"type_1": "Bird", "type_2": "Spy", "text2": "Hoot"}
    assert warned(found) == []


@pytest.mark.parametrize(
    ("sheet", "lines"),
    [
        ("Name,Text\nFog,Hide\nZap,Hit, then run", [3]),
        ("Name;Text\nZap;Hit; then run", [2]),
        ("Name,Text,Flavor\nZap,Hit, then run,\nFog,Hide,", [2]),
        ("Name,Text\nZap,Hit,\nFog,Hide,", []),
        ("Name,Text,Flavor\nZap,Hit,,\nFog,Hide,", []),
        ("Name,Text,\nZap,Hit,aside", []),
        ('Name,Text\nZap,"Hit, then run"', []),
    ],
)
def test_a_separator_outside_quotes_is_warned_of_at_its_row(sheet, lines, tmp_path):
    assert warned(read(tmp_path, sheet)[1]) == [("split-cell", line) for line in lines]


@pytest.mark.parametrize(
    ("row", "is_total"),
    [
        ("TOTAL,5", True),
        ("Subtotal,", True),
        ("Total cards:,9", True),
        ("Total cards,5", True),
        ("Total War,2", False),
        ("Summon,5", False),
        ("Total,0", False),
    ],
)
def test_a_total_is_warned_of(row, is_total, tmp_path):
    _, found = read(tmp_path, f"Name,Qty\nZap,4\nFog,\n{row}")
    assert warned(found) == [("total-row", 4)] * is_total


@pytest.mark.parametrize("row", ["```", "---,:---:", "Fog,#DIV/0!", "Fog,#N/A"])
def test_what_copying_leaves_behind_is_warned_of(row, tmp_path):
    _, found = read(tmp_path, f"Name,Text\nZap,---\n-,#1\n{row}")
    assert warned(found) == [("stray-cell", 4)]


def test_the_headers_of_a_second_table_are_warned_of(tmp_path):
    _, found = read(tmp_path, "Name,Text\nZap,Hit\nName,Flavor\nFog,Grey")
    assert warned(found) == [("second-headers", 3)]


@pytest.mark.parametrize(
    ("text", "ours"),
    [
        (r"Go.\nStop.", "Go.↵Stop."),
        ("Go.%nStop.<br/>Go.", "Go.↵Stop.↵Go."),
        ("<b>Go</b> <I>now</I>", "**Go** *now*"),
        ("Cut &amp; <u>run</u>", "Cut & run"),
    ],
)
def test_another_tools_markup_is_shown_in_our_spelling_once_a_column(text, ours, tmp_path):
    cards, (found,) = read(tmp_path, f"Name,Text\nA,Fine\nB,{text}\nC,{text}")
    assert (found.code, found.place.line, cards[1]["text"]) == ("foreign-markup", 3, text)
    assert f"'{ours}'" in found.hint
    assert found.hint.endswith("the like: 1.")


def test_signs_that_only_resemble_markup_pass(tmp_path):
    assert read(tmp_path, "Name,Text\nA,If a<b or b>3: R&D at 50% \\\\now")[1] == []


def test_a_quote_is_never_taken_for_the_separator(tmp_path):
    (card,), _ = read(tmp_path, 'sep="\nName;Text\nZap;"Hit; run"')
    assert card["text"] == "Hit; run"


def test_a_row_that_groups_the_columns_does_not_displace_their_headers(tmp_path):
    cards, found = read(tmp_path, "Card,Value,Rules\nName,Cost,Effect\nAxe,X,Chop")
    assert (names(cards), warned(found)) == (["Axe"], [("rows-above-headers", 1)])


def test_one_usual_word_does_not_make_a_row_the_headers(tmp_path):
    assert names(read(tmp_path, "Thing,Sort\nAxe,Tool\nScroll,Text")[0]) == ["Axe", "Scroll"]


def imported_with_art(folder, output, files):
    dot = '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
    sheet = {"data/c.csv": "Name,Art\nRat,art/Rat.svg\nBat,art\\bat.svg"}
    write_files(folder, sheet | {f"{at}/{n}.svg": dot for at in files for n in ("rat", "bat")})
    words = ["import", "data/c.csv", "--game", "custom", "--kind", "cards", "-o", output]
    result = run_cli(*words, cwd=folder)
    assert result.exit_code == 0
    return result.stderr


@pytest.mark.parametrize(
    ("files", "written"),
    [(["data/art"], "data/art/rat.svg"), (["art"], "art/Rat.svg")],
    ids=["beside the sheet", "beside the set"],
)
def test_art_is_still_found_from_the_folder_that_is_imported_to(files, written, tmp_path):
    assert imported_with_art(tmp_path, "c.yaml", files) == ""
    assert f"art: {written}\n" in (tmp_path / "c.yaml").read_text()
    assert delvekit.check(tmp_path / "c.yaml") == []


def test_art_that_the_imported_set_cannot_reach_is_warned_of_once(tmp_path):
    said = imported_with_art(tmp_path, "out/c.yaml", ["data/art"])
    assert said.count("warning[file-left-behind]") == 1
    assert "1 more" in said


def test_a_count_that_is_no_number_says_what_becomes_of_the_copies(tmp_path):
    cards, (found,) = read(tmp_path, "Name,Count\nRat,3\nBat,lots")
    assert [card.get("count", 1) for card in cards] == [1, 1]
    assert "So every row is one copy" in found.message
