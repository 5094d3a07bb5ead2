"""Lists, tables and a layout's tools for text, measured in the PDF."""

from math import atan2, degrees, hypot

import pypdfium2
import pytest
from pytest import approx

from tests.press.pdfs import MM, make_set, only_fault, pages, pdf_of, picture
from tests.press.type.typefaces import SIZE, extracted, lines_of, printed, specimen, texts_of

RED = "'#f00'"


def starts(page, letters):
    return [next(c["x0"] for c in page.chars if c["text"] == letter) for letter in letters]


def test_a_list_hangs_flush_left_from_its_bullets(tmp_path):
    text = "- Aaaa aaaa aaaa Zzzzzzzzz\n  - Bb\n- Cc"
    listed, signed = pages(printed(tmp_path, text, "Run.\n- Anon", fields="align: center"))
    assert texts_of(listed) == ["•Aaaa aaaa aaaa", "Zzzzzzzzz", "–Bb", "•Cc"]
    bullet, first, wrapped, dash, inner, last = starts(listed, "•AZ–BC")
    assert bullet * MM == approx(5, abs=0.01)
    assert [wrapped, dash, last] == approx([first] * 3, abs=0.01)
    assert bullet < first < inner
    assert texts_of(signed) == ["Run.", "- Anon"]


def test_a_tables_columns_line_up_under_its_heading(tmp_path):
    (page,) = pages(printed(tmp_path, "| A | B | C |\n|--|--|--|\n| Dddd | E | F |\n| | Hhh | I |"))
    for column in ("AD", "BEH", "CFI"):
        assert starts(page, column) == approx(starts(page, column[0]) * len(column), abs=0.01)
    assert ["Bold" in c["fontname"] for c in page.chars if c["text"] in "AD"] == [True, False]
    assert len(page.lines) == 2


def test_in_centred_text_a_table_is_centred_and_a_lists_first_line_is_not(tmp_path):
    texts = ["| A | B |\n| C | Dddd |", "Pick:\n- a\n- b"]
    table, listed = pages(printed(tmp_path, *texts, fields="align: center"))
    assert (table.chars[0]["x0"] + table.chars[-1]["x1"]) / 2 * MM == approx(35, abs=0.02)
    assert [x * MM for x in starts(listed, "P•")] == approx([5, 5], abs=0.01)


def test_a_tables_rule_is_no_longer_for_a_list_beside_it(tmp_path):
    (page,) = pages(printed(tmp_path, "- A much longer item\n- b\n\n| A | B |\n| C | D |"))
    assert [line["x1"] for line in page.lines] == approx([page.chars[-1]["x1"]], abs=0.5)


def test_a_value_that_is_not_markup_is_never_a_list(tmp_path):
    layout = '{stock: card, front: [{text: "{{ piece.text }}"}]}'
    folder = make_set(
        tmp_path, {"layouts/cards.yaml": layout}, cards=[{"name": "A", "text": "- a\n- b"}]
    )
    assert texts_of(pages(pdf_of(folder, single=True))[0]) == ["- a", "- b"]


def test_justified_lines_fill_the_box_but_for_the_last(tmp_path):
    text = "Deal 2 damage to each of the rats in the old mill, and then go on home to bed."
    *full, last = lines_of(pages(printed(tmp_path, text, fields="align: justify"))[0])
    assert len(full) > 1
    for line in full:
        assert (line[0]["x0"] * MM, line[-1]["x1"] * MM) == approx((5, 65), abs=0.02)
    assert last[-1]["x1"] * MM < 60


def test_spacing_parts_the_letters_and_the_word_is_still_found(tmp_path):
    data = printed(tmp_path, "HHHfi", fields="spacing: 0.3")
    chars = pages(data)[0].chars
    assert [char["text"] for char in chars] == list("HHHfi")
    assert chars[1]["x0"] - chars[0]["x1"] == approx(0.3 * SIZE, abs=0.01)
    assert extracted(data) == "HHHfi"


def test_an_underline_runs_under_its_text(tmp_path):
    (page,) = pages(printed(tmp_path, "Hill top", fields="underline: true, align: center"))
    (rule,), first, last = page.lines, page.chars[0], page.chars[-1]
    assert (rule["x0"], rule["x1"]) == approx((first["x0"], last["x1"]), abs=0.01)
    assert 0.05 * SIZE < first["matrix"][5] - rule["y0"] < 0.25 * SIZE


def extent(data, is_red):
    """Of the red or the black, in millimetres."""
    red, green, _ = picture(data, dpi=254).crop((0, 0, 400, 200)).split()
    mask = green if is_red else red
    return [side / 10 for side in mask.point(lambda value: 255 * (value < 128)).getbbox()]


@pytest.mark.parametrize(
    ("fields", "beyond"),
    [
        (f"outline: {RED}, outline_width: 0.6", [-0.6, -0.6, 0.6, 0.6]),
        (f"shadow: {RED}, shadow_offset: 0.8", [0, 0, 0.8, 0.8]),
    ],
)
def test_an_outline_or_shadow_shows_and_the_text_is_read_once(tmp_path, fields, beyond):
    folder = specimen(tmp_path, "HILL", fields=fields)
    data = pdf_of(folder, single=True)
    grown = [a - b for a, b in zip(extent(data, True), extent(data, False), strict=True)]
    assert grown == approx(beyond, abs=0.21)
    assert extracted(data) == "HILL"
    assert pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range().strip() == "HILL"
    assert len(pages(pdf_of(folder, single=True, ink="low"))[0].chars) == 4


def rim(folder, name, fields):
    layout = f'{{size: 60mm, shape: round, front: [{{text: "{{{{ piece.name }}}}", {fields}}}]}}'
    return make_set(folder, {"layouts/cards.yaml": layout}, cards=[{"name": name}])


@pytest.mark.parametrize(("curve", "side"), [("top", 1), ("bottom", -1)])
def test_text_on_a_curve_stands_upright_round_the_rim(tmp_path, curve, side):
    name = "THE DROWNED BELL AND THE DRY ONE"
    data = pdf_of(rim(tmp_path, name, f"curve: {curve}, arc: 170, size: 30"), single=True)
    radii, angles = [], []
    for char in pages(data)[0].chars:
        a, b, _, _, x, y = char["matrix"]
        x, y = (x + a * char["adv"] / 2) * MM - 30, (y + b * char["adv"] / 2) * MM - 30
        radii.append(hypot(x, y))
        angles.append(degrees(atan2(x, side * y)))
        assert degrees(atan2(b, a)) == approx(-side * angles[-1], abs=0.1)
    size = hypot(a, b) * MM
    assert max(radii) - min(radii) < 0.01
    assert 30 - 3.175 - size * 1.2 < radii[0] < 30 - 3.175 - size * (0.7 if side > 0 else 0.2)
    assert angles == sorted(angles)
    assert -85 < angles[0] < -70
    assert 70 < angles[-1] < 85
    assert extracted(data) == name


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ("curve: top, arc: 10", "text-overflow"),
        ("curve: left", "bad-layout"),
        ("curve: top, arc: 0", "bad-layout"),
        ("weight: 0", "bad-layout"),
        ("spacing: 9", "bad-layout"),
        ("quotes: smart", "bad-layout"),
        ("outline: blak", "unknown-color"),
    ],
)
def test_a_wrong_value_for_a_text_is_reported(tmp_path, fields, code):
    assert only_fault(rim(tmp_path, "The Drowned Bell", fields)).code == code
