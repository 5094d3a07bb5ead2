"""Fitted text, measured in the file."""

from math import hypot

import pytest
from PIL import ImageChops
from pytest import approx

from delvekit import ContentError
from tests.press.pdfs import (
    MM,
    block_font,
    line_of,
    make_set,
    middle,
    only_fault,
    pages,
    pdf_of,
    picture,
    text_of,
    tool,
)
from tests.support import diagnostics_of

BARE = """
stock: card
front: [{text: "{{ piece.text | markup }}", size: 20, color: "#000", align: left, valign: top}]
"""


def words(count):
    return " ".join(["quill", "marsh", "lantern", "of", "thunder"][n % 5] for n in range(count))


def singles(folder):
    return pages(pdf_of(folder, single=True, backs="none"))


def bare(folder, text, files=None, **keys):
    files = {"layouts/cards.yaml": BARE, **(files or {})}
    return make_set(folder, files, cards=[{"name": "A", "text": text}], **keys)


def lines_of(page):
    lines = {}
    for char in page.chars:
        lines.setdefault(round(char["matrix"][5], 1), []).append(char["text"])
    return ["".join(line) for line in lines.values()]


def test_long_text_shrinks_on_its_own_card_alone(tmp_path):
    cards = [{"name": "A", "text": words(5)}, {"name": "B", "text": words(80)}]
    short, long = singles(make_set(tmp_path, cards=cards))
    sizes = [{c["size"] for c in page.chars if c["text"] == "q"}.pop() for page in (short, long)]
    assert sizes[0] == approx(9.5, abs=0.01)
    assert 6 <= sizes[1] < 9
    assert words(80).replace(" ", "") in text_of(long)


def test_text_that_cannot_fit_is_an_error_at_its_field(tmp_path):
    folder = make_set(tmp_path, cards=[{"name": "Epic", "flavor": "Brief.", "text": words(900)}])
    found = only_fault(folder)
    assert (found.code, found.severity) == ("text-overflow", "error")
    assert "'Epic'" in found.message
    assert "6 pt" in found.message
    assert line_of(found).startswith("  text: quill")
    with pytest.raises(ContentError) as refusal:
        pdf_of(folder)
    assert refusal.value.diagnostics == (found,)


def test_rules_that_do_not_fit_are_located_at_the_abilities():
    abilities = "".join(f"      - {{when: strikes, do: {{heal: {n}}}}}\n" for n in range(1, 20))
    text = (
        "game: party\nname: T\nmonsters:\n  - name: Hydra\n    level: 1\n    hp: 5\n    damage: 1\n"
    )
    (found,) = [
        d for d in diagnostics_of(f"{text}    abilities:\n{abilities}") if d.severity == "error"
    ]
    assert found.code == "text-overflow"
    assert found.place.line in (8, 9)


@pytest.mark.parametrize(
    ("card", "field"),
    [({"name": "A", "text": "\n".join(["word"] * 25)}, "text"), ({"name": "W" * 60}, "name")],
)
def test_many_lines_or_one_long_word_are_refused_not_spilled(tmp_path, card, field):
    found = only_fault(make_set(tmp_path, cards=[card]))
    assert found.code == "text-overflow"
    assert f"{field}: " in line_of(found)


def test_a_sixty_letter_name_of_several_words_fits_its_card(tmp_path):
    name = "The Most Reverend and Thoroughly Damp Archbishop of Lower Fen"
    (page,) = singles(make_set(tmp_path, cards=[{"name": name}]))
    assert text_of(page) == name.replace(" ", "")
    assert all(char["x0"] * MM > 3.175 and char["x1"] * MM < 63.5 - 3.175 for char in page.chars)


@pytest.mark.parametrize(
    "text", ["[heart]", "Heal [heart]", "Wanderingly long [heart] more", f"{words(70)} [heart] end"]
)
def test_an_icon_sits_on_its_line_at_the_size_of_its_text(tmp_path, text):
    (page,) = singles(bare(tmp_path, f"Top\n{text}"))
    (icon,), size = page.curves, page.chars[0]["size"]
    assert icon["width"] == approx(0.92 * size, rel=0.02)
    first = page.chars[0]["matrix"][5]
    # Its middle is at half the capitals' height above a baseline, counted in lines from the first.
    baseline = (icon["y0"] + icon["y1"]) / 2 - 0.321 * size
    lines = (first - baseline - 0.3 * size) / (1.15 * size)
    assert lines == approx(round(lines), abs=0.02)
    on_line = [
        c for c in page.chars if c["matrix"][5] == approx(baseline, abs=0.5) and c["text"] != " "
    ]
    assert all(c["x1"] <= icon["x0"] or c["x0"] >= icon["x1"] for c in on_line)


def test_a_number_stays_on_the_line_of_its_icon(tmp_path):
    for count in range(1, 7):
        (page,) = singles(bare(tmp_path, f"{'mm ' * count}2 [heart]."))
        (icon,), two = page.curves, next(c for c in page.chars if c["text"] == "2")
        assert 0 < icon["x0"] - two["x1"] < two["size"] / 2


def test_a_character_that_no_font_has_is_named_with_the_cure(tmp_path):
    found = only_fault(make_set(tmp_path, cards=[{"name": "A", "text": "Łódź ☃ 龍"}]))
    assert found.code == "missing-glyph"
    assert "'☃' (U+2603), '龍' (U+9F8D)" in found.message
    assert "fallback" in found.hint
    assert "text: " in line_of(found)


def test_each_character_comes_from_the_first_font_that_has_it(tmp_path):
    files = {"one.ttf": block_font("⚔"), "two.ttf": block_font("龍𠮷")}
    folder = bare(tmp_path, "Łódź ⚔ 龍𠮷 Жук", files, print={"fonts": {"fallback": list(files)}})
    (page,) = singles(folder)
    assert text_of(page) == "Łódź⚔龍𠮷Жук"
    fonts = {char["text"]: char["fontname"] for char in page.chars}
    assert "Alegreya" in fonts["Ł"]
    assert len({fonts["Ł"], fonts["⚔"], fonts["龍"]}) == 3


def test_a_font_for_a_role_comes_before_the_themes(tmp_path):
    folder = make_set(
        tmp_path, {"t.ttf": block_font("AB")}, cards=[{"name": "ABC", "text": "AB"}],
        print={"fonts": {"title": "t.ttf"}},
    )  # fmt: skip
    assert ["Blocks" in char["fontname"] for char in singles(folder)[0].chars] == [True] * 2 + [
        False
    ] * 3


def test_japanese_breaks_between_characters_and_not_before_a_stop(tmp_path):
    text = "山の上で竜が眠る。" * 6 + "「火」を吐く。"
    folder = bare(
        tmp_path, text, {"j.ttf": block_font(set(text))}, print={"fonts": {"body": "j.ttf"}}
    )
    (page,) = singles(folder)
    lines = lines_of(page)
    assert "".join(lines) == text
    assert len(lines) > 5
    assert not any(line[0] in "。」" or line[-1] == "「" for line in lines)
    assert max(char["x1"] for char in page.chars) * MM < 63.5 - 3.17


@pytest.mark.parametrize("text", ["שלום", "مرحبا", "नमस्ते"])
def test_a_script_that_no_font_has_is_refused_with_a_font_to_install(tmp_path, text):
    found = only_fault(bare(tmp_path, text))
    assert "pip install fontpkg-" in found.hint
    assert found.code == "unsupported-script"
    assert "text: " in line_of(found)


@pytest.mark.parametrize(
    "data",
    [b"not a font", block_font("A")[:300], block_font("A", licence=2)],
    ids=["text", "cut", "restricted"],
)
def test_a_font_that_cannot_be_embedded_is_an_error_at_its_setting(tmp_path, data):
    found = only_fault(bare(tmp_path, "A", {"f.ttf": data}, print={"fonts": {"body": "f.ttf"}}))
    assert (found.code, line_of(found).strip()) == ("bad-font", "body: f.ttf")


def test_a_designers_text_is_never_a_template_or_a_tag(tmp_path):
    text, name = r"armour <attack & D&D {{ 7*7 }} (a\b)", "*[gem]* {% x %}"
    data = pdf_of(make_set(tmp_path, cards=[{"name": name, "text": text}]), single=True)
    read = " ".join(tool("pdftotext", "-raw", "-", "-", data=data).stdout.decode().split())
    assert read == f"{name} {text}"


def test_bold_and_italic_take_their_own_fonts(tmp_path):
    (page,) = singles(bare(tmp_path, "a **b** *c*"))
    fonts = [char["fontname"].rpartition("-")[2] for char in page.chars if char["text"] != " "]
    assert fonts == ["Medium", "ExtraBold", "MediumItalic"]


def test_digits_are_lining_and_searchable(tmp_path):
    heights = []
    for text in ("0", "9", "H"):
        data = pdf_of(bare(tmp_path, text), single=True)
        assert text_of(pages(data)[0]) == text
        _, top, _, bottom = ImageChops.invert(picture(data, dpi=150)).getbbox()
        heights.append((top, bottom))
    assert heights[0] == approx(heights[2], abs=2)
    assert heights[1] == approx(heights[2], abs=2)


def test_every_glyph_of_a_round_coaster_is_inside_the_safe_circle(tmp_path):
    coaster = {"name": "The Long and Winding Tale", "text": words(95), "flavor": words(8)}
    folder = make_set(tmp_path, coasters=[coaster], print={"coaster": {"shape": "round"}})
    (page,) = singles(folder)
    assert words(95).replace(" ", "") in text_of(page)
    reach = [
        hypot(char[x] * MM - 44.45, char[y] * MM - 44.45)
        for char in page.chars
        for x in ("x0", "x1")
        for y in ("top", "bottom")
    ]
    assert 36 < max(reach) < 44.45 - 3.175


def test_text_over_a_whole_circle_fills_it_from_the_middle(tmp_path):
    layout = '{size: 60mm, shape: round, front: [{text: "{{ piece.text }}", size: 12}]}'
    folder = make_set(
        tmp_path, {"layouts/cards.yaml": layout}, cards=[{"name": "A", "text": words(30)}]
    )
    ys = [middle(char)[1] for char in singles(folder)[0].chars]
    assert (min(ys) + max(ys)) / 2 == approx(30, abs=2.5)


@pytest.mark.parametrize("size", ["mini", "poker", "tarot"])
def test_no_type_is_under_six_points_however_a_layout_is_scaled(tmp_path, size):
    layout = "{stock: card, size: tarot, front: [{text: small print, size: 3, min_size: 1}]}"
    folder = make_set(
        tmp_path, {"layouts/cards.yaml": layout}, cards=[{"name": "A"}], print={"card": size}
    )
    assert all(6 <= char["size"] < 6.01 for char in singles(folder)[0].chars)


def test_an_unknown_icon_in_text_is_located_with_the_near_name(tmp_path):
    found = only_fault(make_set(tmp_path, cards=[{"name": "haert", "text": "Heal 1 [haert]."}]))
    assert (found.code, line_of(found).strip()) == ("unknown-icon", "text: Heal 1 [haert].")
    assert "Did you mean 'heart'?" in found.hint
