"""Shaped text, measured in the PDF and compared with HarfBuzz's own answer."""

import subprocess
import sys

import fontpkg
import pypdfium2
import pytest
from pytest import approx

import delvekit
from delvekit.pack import storage
from delvekit.pack.markup import Span
from delvekit.press.theme import Theme
from delvekit.press.type import measuring, quotes
from tests.press.pdfs import MM, pages, pdf_of
from tests.press.type.typefaces import (
    ALEGREYA,
    SIZE,
    drawn,
    extracted,
    lines_of,
    printed,
    shaped,
    specimen,
    texts_of,
)


def fonts(**roles):
    return {"print": {"fonts": roles}}


def test_a_kerned_pair_is_as_wide_as_harfbuzz_says(tmp_path):
    a, v = pages(printed(tmp_path, "AV"))[0].chars
    kerned, apart = (shaped(ALEGREYA, "AV", {"kern": on})[1] for on in (True, False))
    assert apart - kerned > 0.02
    assert (v["x1"] - a["x0"]) / SIZE == approx(kerned, abs=0.001)


@pytest.mark.parametrize(
    ("family", "word", "axes"),
    [
        ("Crimson Text", "officefloor", {}),
        ("Montserrat", "AVATAR", {"wght": 400}),
        ("Heebo", "שלום", {"wght": 400}),
        ("Amiri", "السلام", {}),
        ("Noto Sans Devanagari", "किताबक्षत्रिय", {"wght": 400}),
        ("Noto Sans Thai", "น้ำแข็ง", {"wght": 400}),
    ],
)
def test_glyphs_and_places_are_those_of_harfbuzz_and_the_word_is_found(
    tmp_path, family, word, axes
):
    data = printed(tmp_path, word, fields="align: center", width=100, **fonts(body=family))
    expected, width = shaped(fontpkg.path(family), word, **axes)
    found, margin = drawn(data), (100 / MM / SIZE - width) / 2
    assert [x - margin for x, _ in found] == approx([x for x, _ in expected], abs=0.002)
    for (_, bounds), (_, wanted) in zip(found, expected, strict=True):
        assert bounds == approx(wanted, abs=2)
    assert extracted(data) == word


def test_a_ligature_is_one_glyph_that_reads_as_its_letters(tmp_path):
    data = printed(tmp_path, "office", **fonts(body="Crimson Text"))
    assert [char["text"] for char in pages(data)[0].chars] == ["o", "ffi", "c", "e"]
    assert pypdfium2.PdfDocument(data)[0].get_textpage().search("office").get_next()


def test_an_arabic_letter_has_a_form_for_each_place_in_its_word(tmp_path):
    joined = {bounds for _, bounds in drawn(printed(tmp_path, "ههه", **fonts(body="Amiri")))}
    ((_, alone),), _ = shaped(fontpkg.path("Amiri"), "ه")
    assert len(joined | {alone}) == 4


def test_hebrew_runs_from_the_right_around_numbers_and_latin_words(tmp_path):
    texts = ["אב 12 גד (Big Rat) הו.", "Say אב גד now", "אאאאא בבבבב גגגגג דדדדד ההההה ווווו זזזזז"]
    mixed, latin, long = pages(printed(tmp_path, *texts, width=90, **fonts(fallback="Heebo")))
    # A bracket is drawn mirrored, and reads as it was typed.
    assert texts_of(mixed) == [".וה )Big Rat( דג 12 בא"]
    assert texts_of(latin) == ["Say דג בא now"]
    assert lines_of(latin)[0][0]["x0"] * MM == approx(5, abs=0.01)
    first, last = lines_of(long)
    assert (first[-1]["text"], last[0]["text"]) == ("א", "ז")
    assert [line[-1]["x1"] * MM for line in (first, last)] == approx([95, 95], abs=0.2)


def test_a_right_to_left_language_sets_the_direction_of_a_paragraph(tmp_path):
    (page,) = pages(printed(tmp_path, "Rat אב", language="he", **fonts(fallback="Heebo")))
    assert texts_of(page) == ["בא Rat"]


def test_thai_breaks_between_its_words(tmp_path):
    words = ["ภาษา", "ไทย", "มาก", "นอน", "บน", "โลก", "ภาษา", "ไทย"]
    data = printed(tmp_path, "".join(words), width=25, **fonts(body="Noto Sans Thai"))
    lines = texts_of(pages(data)[0])
    assert len(lines) > 2
    ends = {"".join(words[:count]) for count in range(len(words) + 1)}
    assert {"".join(lines[:count]) for count in range(len(lines) + 1)} <= ends


def test_a_soft_hyphen_shows_only_where_the_line_breaks(tmp_path):
    (page,) = pages(printed(tmp_path, "Do\xadnau\xaddampf\xadschiff\xadfahrt", width=42))
    assert texts_of(page) == ["Donaudampf-", "schifffahrt"]
    assert page.chars[0]["size"] == approx(SIZE, abs=0.01)


@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        ({}, ["un", "com", "fort", "able"]),
        ({"language": "es"}, ["un", "com", "for", "ta", "ble"]),
    ],
)
def test_words_are_hyphenated_by_the_language_before_type_gets_small(tmp_path, keys, lines):
    (page,) = pages(printed(tmp_path, "uncomfortable", width=6, fields="size: 9", **keys))
    *heads, tail = texts_of(page)
    assert heads == [f"{syllable}-" for syllable in lines[: len(heads)]]
    assert tail == "".join(lines[len(heads) :])
    assert len(heads) >= 3
    assert page.chars[0]["size"] > 8


@pytest.mark.parametrize("fields", ["size: 9, hyphens: false", "size: 9, font: title"])
def test_a_title_is_not_hyphenated_and_nor_is_text_that_forbids_it(tmp_path, fields):
    (page,) = pages(printed(tmp_path, "uncomfortable", width=16, fields=fields))
    assert texts_of(page) == ["uncomfortable"]
    assert page.chars[0]["size"] < 8


def test_a_number_stays_on_the_line_of_what_it_counts(tmp_path):
    texts = ["Deal them all 2 damage", "Deal them all **2** damage", "Deal them all **2 damage**"]
    *bound, free = pages(printed(tmp_path, *texts, "Deal them all a damage", width=50))
    assert [texts_of(page) for page in bound] == [["Deal them all", "2 damage"]] * 3
    assert texts_of(free) == ["Deal them all a", "damage"]


def test_text_that_fits_only_without_the_refinements_is_not_refused(tmp_path):
    text = "fU" * 8
    assert shaped(ALEGREYA, text)[1] > shaped(ALEGREYA, text, {"kern": False})[1] + 0.05
    width = shaped(ALEGREYA, text, {"kern": False, "liga": False})[1] * SIZE * MM + 0.01
    fields = f"min_size: {SIZE}, hyphens: false"
    assert texts_of(pages(printed(tmp_path, text, width=width, fields=fields))[0]) == [text]
    page = pages(printed(tmp_path, "a 1000 damage", width=25, fields=fields))
    assert texts_of(page[0]) == ["a 1000", "damage"]
    (found,) = delvekit.check(specimen(tmp_path, text, width=width - 0.1, fields=fields))
    assert found.code == "text-overflow"


@pytest.mark.parametrize("theme", ["tavern", "gazette"])
def test_the_checks_quick_bound_is_never_under_the_shaped_width(theme):
    typeface = Theme(theme, {}, {}).typeface("body")
    for text in ("fUfUfUfU", "WAVE office 1234567890", "(j)(f) f? f! 7/4 r.", "Mm"):
        words = measuring.measure([Span(text)], lambda bold, italic: typeface)
        assert typeface.at_most(text) >= sum(w.gap + w.width for w in words) - words[0].gap
    assert [typeface.at_most(text) for text in ("[gem]", "*a*", "it's", "é")] == [None] * 4


def test_generated_text_has_typographic_quotes_and_a_designers_only_on_request(tmp_path):
    path = tmp_path / "set.yaml"
    written = (
        "game: party\nname: Q\nmonsters:\n  - {name: Ogre, level: 1, hp: 5, damage: 1,"
        ' flavor: It\'s "tame".,'
        " abilities: [{when: strikes, do: {damage: 1, to: {choose: character}}}]}\n"
    )
    path.write_text(written)
    text = extracted(pdf_of(path, single=True))
    assert "’s" in text
    assert 'It\'s "tame".' in text
    path.write_text(written + "print: {quotes: curly}\nlanguage: de\n")
    assert "It’s „tame“." in extracted(pdf_of(path, single=True))


@pytest.mark.parametrize(
    ("typed", "curled"),
    [
        ("\"It's 'odd',\" she said", "“It’s ‘odd’,” she said"),
        ("'tis the heroes 'luck'", "’tis the heroes ‘luck’"),
        ('*"Run"* (6\'2")', "*“Run”* (6'2\")"),
        ('"Roll a 6"', "“Roll a 6”"),
    ],
)
def test_quotes_open_and_close_by_their_place(typed, curled):
    assert quotes.curled(typed, "en") == curled


def test_the_language_is_kept_in_the_pack_and_a_wrong_one_is_located(tmp_path):
    data = storage.to_data(delvekit.load(specimen(tmp_path, "a", language="pt_BR")))
    assert storage.from_data(data, tmp_path / "x.json").language == "pt-BR"
    assert delvekit.load(specimen(tmp_path, "a")).language == "en"
    (found,) = delvekit.check(specimen(tmp_path, "a", language="German"))
    assert "such as en, de or pt-BR" in found.message


def test_the_press_loads_no_library_for_type_until_text_needs_it():
    script = """
import sys, delvekit.press, delvekit.games.party, delvekit.pack.storage
names = {"uharfbuzz", "icu4py", "bidi", "pyphen", "brotli"}
print(*names & sys.modules.keys(), end="|")
from delvekit.press.theme import Theme
Theme("tavern", {}, {}).typeface("body").words("Łódź—well-known")
print(*names & sys.modules.keys())
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "|uharfbuzz"
