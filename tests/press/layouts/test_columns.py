"""A sheet's extra columns on the printed card."""

import pytest

import delvekit
from tests.press.pdfs import pages
from tests.released.bundle import GAMES
from tests.source.helpers import workbook
from tests.source.sheets import read, warned
from tests.support import write_files

LONG = "word " * 400


def printed(folder):
    """The words on the fronts, which must be the same by both routes."""
    live, once = (
        " ".join(
            pages(delvekit.print_pdf(path).data)[0]
            .extract_text(use_text_flow=True, x_tolerance=0.8)
            .split()
        )
        for path in (folder / "live", folder / "once/c.yaml")
    )
    assert live == once
    return live


@pytest.mark.parametrize("header", ["Description", "Effect", "RULES", "Ability"])
def test_a_column_that_says_what_a_card_does_is_its_text(header, tmp_path):
    (card,), found = read(tmp_path, f"Name,{header}\nOwl,Look around.")
    assert (card["text"], card["fields"]) == ("Look around.", {header.lower(): "Look around."})
    assert (printed(tmp_path).count("Look around."), found) == (1, [])


@pytest.mark.parametrize(
    ("game", "kind"), [("custom", "coasters"), *((game, "cards") for game in ("custom", *GAMES))]
)
def test_other_texts_print_under_their_headers(game, kind, tmp_path):
    sheet = "Name,Effect,Rules,Move *1*:,,Notes,Aside\nOwl,Look.,Hoot.,Fly **up**.,Stray,Cut?,Mine"
    columns = {"Notes": "ignore", "Aside": "fields.aside"}
    (card,), found = read(tmp_path, sheet, game=game, kind=kind, columns=columns)
    text = printed(tmp_path)
    assert "Look. Rules: Hoot. Move *1*: Fly up. Stray" in text
    assert "Cut?" not in text and "Mine" not in text
    assert (card["fields"]["move_1"], card["fields"]["aside"]) == ("Fly **up**.", "Mine")
    assert [each.code for each in found if each.place.file == "c.csv"] == ["extra-column"] * 3


def test_a_text_column_keeps_its_place(tmp_path):
    read(tmp_path, "Name,Description,Text,Labels,Heading\nOwl,A bird.,Look.,Night,North")
    assert "Look. Description: A bird. Labels: Night Heading: North" in printed(tmp_path)


@pytest.mark.parametrize("kind", ["cards", "coasters"])
@pytest.mark.parametrize(
    "label", ["Opening Morale", "Intelligence", "Concentration", "Cost to hire in the city", "HP"]
)
def test_a_stat_is_labelled_as_typed_and_fitted(label, kind, tmp_path):
    (card,), found = read(tmp_path, f"Name,{label},A,B,C,D\nOwl,3,2,1,1,2", kind=kind)
    assert (card["stats"][label.lower().replace(" ", "_")], found) == (3, [])
    assert label in printed(tmp_path)


@pytest.mark.parametrize("odd", ["n/a", "X", "$1", "1 200", "2d6+1", "varies", "3.333333333"])
def test_a_short_cell_is_still_a_stat(odd, tmp_path):
    cards, found = read(tmp_path, f"Name,Cost,A,B,C,D\nOwl,1,1,1,1,1\nBat,{odd},1,1,1,1")
    assert ([card["stats"]["cost"] for card in cards], found) == ([1, odd], [])
    assert len(odd) <= 2 or [card["fields"]["cost"] for card in cards] == ["1", odd]
    assert printed(tmp_path).count(odd) == 1


def test_a_long_cell_among_numbers_takes_only_its_own_badge_off(tmp_path):
    owl, bat = read(tmp_path, "Name,Cost\nOwl,1\nBat,half your gold")[0]
    assert (owl["stats"], bat.get("stats")) == ({"cost": 1}, None)
    assert "Cost: half your gold" in printed(tmp_path)


def test_short_words_are_not_stats(tmp_path):
    cards, _ = read(
        tmp_path, "Name,Clan,Deed,Use\nOwl,Elf,Draw 1,1\nBat,Orc,Move 2,Fly away\nA,,,Run off"
    )
    assert not any("stats" in card for card in cards)


def test_a_formatted_number_is_a_stat(tmp_path):
    def dress(book):
        book.active["B2"].number_format, book.active["C2"].number_format = "0.0", "0%"

    data = workbook(["name", "speed", "odds"], ["Owl", 10 / 3, 1 / 3], dress=dress)
    assert read(tmp_path, data, "c.xlsx")[0][0]["stats"] == {"speed": "3.3", "odds": "33%"}


def test_a_column_that_the_sets_layout_places_prints_once(tmp_path):
    placed = "<{{ piece.fields.effect }} {{ piece.fields.clan }} {{ piece.fields.cost }}>"
    layout = f'extends: cards\nfront: [{{text: "{placed}", box: [5, 5, 50, 10]}}]'
    sheet = "Name,Effect,Clan,Cost,Home\nOwl,Look.,Elf,$17,Barn"
    _, found = read(tmp_path, sheet, files={"layouts/cards.yaml": layout})
    text = printed(tmp_path)
    assert "<Look. Elf $17>" in text and "Home: Barn" in text
    assert ([text.count(each) for each in ("Look.", "Elf", "$17")], warned(found)) == ([1] * 3, [])


def test_a_column_that_the_sets_layout_leaves_off_is_warned_of_once(tmp_path):
    layout = 'size: poker\nfront: [{text: "{{ piece.fields.clan }} {{ piece.stats.wit }}"}]'
    sheet = "Name,Effect,Clan,Home Town,Cost,Wit\nOwl,Look.,Elf,Barn,1,2\nBat,Fly.,Orc,Cave,2,1"
    _, found = read(tmp_path, sheet, files={"layouts/cards.yaml": layout})
    said = [each for each in found if each.severity != "note"]
    assert {(each.code, each.severity) for each in said} == {("unprinted-column", "warning")}
    assert sorted(each.message.split("'")[3] for each in said) == ["Cost", "Home Town", "effect"]


@pytest.mark.parametrize(
    ("columns", "code"),
    [
        (f"Effect\nOwl,{LONG}", "text-overflow"),
        (f"Lore\nOwl,{LONG}", "text-overflow"),
        ("Lore\nOwl,Gain [zzzz].", "unknown-icon"),
        ("Lore\nOwl,梟", "missing-glyph"),
        ("Cost 💰\nOwl,1", "missing-glyph"),
    ],
    ids=range(5),
)
def test_what_an_extra_column_cannot_print_is_only_a_warning(columns, code, tmp_path):
    _, found = read(tmp_path, f"Name,{columns}")
    assert [(f.code, f.severity) for f in found if f.severity != "note"] == [(code, "warning")]
    assert "Owl" in printed(tmp_path)


def test_a_text_that_overflows_by_itself_is_still_an_error(tmp_path):
    files = {"set.yaml": "game: custom\nname: C\ncards: {from: c.csv}"}
    found = delvekit.check(write_files(tmp_path, files | {"c.csv": f"Name,Text,Cost\nA,{LONG},1"}))
    assert [(each.code, each.severity) for each in found] == [("text-overflow", "error")]


@pytest.mark.parametrize("layout", [None, "size: poker\nfront: [{text: A}]\nback: [{text: B}]"])
@pytest.mark.parametrize(
    ("back", "sides"), [("none", 1), ("None", 1), ("Nun", 2), ("{name: None, color: red}", 2)]
)
def test_back_none_is_no_back(back, sides, layout, tmp_path):
    files = {"set.yaml": f"game: custom\nname: C\ncards: [{{name: Owl, back: {back}}}]"}
    files |= {"layouts/cards.yaml": layout} if layout else {}
    assert delvekit.print_pdf(write_files(tmp_path, files)).pages == sides


@pytest.mark.parametrize(
    ("expression", "says"),
    [
        ("piece.stats.cost", "5 gp; 5 kg; 1,200; 1.50"),
        ("'(' ~ piece.stats.cost ~ ')'", "(5 gp); (5 kg); (1,200); (1.50)"),
        ("piece.stats.cost * 2", "10; 10; 2400; 3"),
        ("piece.stats.cost > 5", "no; no; yes; no"),
        ("piece.stats.cost == 5", "yes; yes; no; no"),
        ("piece.stats.cost | signed", "+5; +5; +1200; +1.5"),
        ("piece.fields.fee", "5 gp; 5 kg; 1,200; 1.50"),
        ("(piece.fields.fee | int) + 1", "6; 6; 1201; 2"),
    ],
)
def test_a_formatted_cell_prints_as_shown_and_is_reckoned_with_as_held(expression, says, tmp_path):
    def dress(book):
        for row, style in enumerate(['0" gp"', '0" kg"', "#,##0", "0.00"], 2):
            for column in "BC":
                book.active[f"{column}{row}"].number_format = style

    rows = [[name, n, n] for name, n in zip("ABCD", (5, 5, 1200, 1.5), strict=True)]
    data = workbook(["name", "cost", "fee"], *rows, dress=dress)
    read(tmp_path, data, "c.xlsx", columns={"fee": "fields.fee"})
    layout = {"layouts/cards.yaml": f'size: poker\nfront: [{{text: "{{{{ {expression} }}}};"}}]'}
    write_files(tmp_path / "live", layout)
    page = pages(delvekit.print_pdf(tmp_path / "live").data)[0]
    assert says in " ".join(page.extract_text(use_text_flow=True, x_tolerance=0.8).split())


@pytest.mark.parametrize(
    ("lets", "expression"),
    [
        ("{}", "piece.fields['rarity']"),
        ('{f: "{{ piece.fields }}"}', "f.rarity"),
        ('{f: "{{ p.fields or {} }}", p: "{{ piece }}"}', "f.rarity"),
    ],
)
def test_a_layout_that_places_one_column_does_not_hide_the_others(lets, expression, tmp_path):
    sheet = "Name,Rarity,Lore,Effect\nOwl,Rare,Wise,Hoots"
    element = f'{{text: "{{{{ {expression} }}}}", box: [9, 9, 30, 9]}}'
    files = {"layouts/cards.yaml": f"extends: cards\nlet: {lets}\nfront: [{element}]"}
    read(tmp_path, sheet)
    write_files(tmp_path / "live", files)
    words = pages(delvekit.print_pdf(tmp_path / "live").data)[0].extract_text()
    assert [words.count(word) for word in ("Rare", "Wise", "Hoots")] == [1, 1, 1]
