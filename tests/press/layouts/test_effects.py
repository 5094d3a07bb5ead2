"""Opacity, gradients, flips, tints, QR codes, numbers, growing panels, run-on text and turning."""

import io

import pytest
import segno
from PIL import Image
from pytest import approx

import delvekit
from delvekit.api.printing import export_cut, export_png
from delvekit.phrases import translated
from delvekit.phrases.catalogue import Catalogue
from delvekit.press.export.images import Preview
from delvekit.press.faces.layouts import Layouts
from delvekit.web.live.faces import Cards, Faces
from tests.press.pdfs import (
    POKER,
    RED,
    boxes,
    color_at,
    line_of,
    make_set,
    near,
    only_fault,
    pages,
    pdf_of,
    picture,
    saved,
    text_of,
)

WHITE = (255, 255, 255)


def laid_out(folder, layout, cards=None, more=None, **keys):
    files = {"layouts/cards.yaml": layout, **(more or {})}
    return make_set(folder, files, cards=cards or [{"name": "Ace"}], **keys)


def both_ways(folder, dpi=100):
    """The first card as poppler draws the PDF, and as the exports and the gallery draw it."""
    pack = delvekit.load(folder)
    shown = Image.open(io.BytesIO(Preview(pack).png("cards", "ace", dpi=dpi))).convert("RGB")
    shown.info["dpi"] = dpi
    return picture(pdf_of(pack, single=True), dpi=dpi), shown


def test_gradients_and_opacity_mix_as_they_say(tmp_path):
    layout = """
    size: 100 x 100
    front:
      - {shape: rectangle, box: [0, 0, 100, 20], fill: {linear: ["#f00", "#00f 50%"], angle: 90}}
      - {shape: rectangle, box: [0, 20, 100, 20], fill: "#0f0"}
      - {shape: rectangle, box: [0, 20, 100, 20], fill: {linear: ["#00f", none], angle: 90}}
      - {shape: circle, box: [0, 40, 40, 40], fill: {radial: ["#000", "#fff"]}}
      - opacity: 50%
        group:
          - {shape: rectangle, box: [50, 50, 30, 30], fill: "#f00"}
          - {shape: rectangle, box: [60, 60, 30, 30], fill: "#00f"}
    """
    wanted = {
        (25, 10): (128, 0, 128),
        (75, 10): (0, 0, 255),
        (25, 30): (0, 64, 191),
        (20, 60): (0, 0, 0),
        (30, 60): (128, 128, 128),
        (55, 55): (255, 128, 128),
        (70, 70): (128, 128, 255),
    }
    for image in both_ways(laid_out(tmp_path, layout)):
        assert {
            at for at, color in wanted.items() if not near(color_at(image, *at), color)
        } == set()


def test_low_ink_outlines_a_gradient_and_leaves_out_a_fade(tmp_path):
    layout = """
    front:
      - {shape: rectangle, box: [5, 5, 50, 20], fill: {linear: ["#ff0", "#f00"]}}
      - {shape: rectangle, box: [5, 40, 50, 20], fill: {linear: ["#00f", none]}}
    """
    data = pdf_of(laid_out(tmp_path, layout), single=True, ink="low")
    assert [tuple(r["stroking_color"]) for r in pages(data)[0].rects if r["stroke"]] == [RED]
    assert b"/Shading" not in data


def test_a_picture_is_flipped_and_tinted_and_stays_clear_where_it_was(tmp_path):
    art = Image.new("RGBA", (200, 200), (0, 0, 0, 0))
    art.paste("black", (0, 0, 100, 100))
    art.paste("white", (100, 0, 200, 100))
    layout = """
    size: 60 x 20
    background: "#0f0"
    front:
      - {image: art, box: [0, 0, 20, 20], flip: horizontal}
      - {image: art, box: [20, 0, 20, 20], flip: vertical, tint: "#f00"}
      - {image: art, box: [40, 0, 20, 20], tint: ["#00f", "#ff0"]}
    """
    more, green = {"a.png": saved(art)}, (0, 255, 0)
    for image in both_ways(
        laid_out(tmp_path, layout, None, more, print={"images": {"art": "a.png"}})
    ):
        top, bottom = ([color_at(image, x, y) for x in range(5, 60, 10)] for y in (5, 15))
        assert all(map(near, top, [WHITE, (0, 0, 0), green, green, (0, 0, 255), (255, 255, 0)]))
        assert all(map(near, bottom, [green, green, (255, 0, 0), WHITE, green, green]))


def test_a_qr_code_has_each_square_and_its_margin(tmp_path):
    layout = 'size: 58\nbackground: black\nfront: [{qr: "*{{ piece.name }}* é"}]'
    rows = list(segno.make_qr("*Ace* é", error="m", encoding="utf-8").matrix_iter(border=4))
    for image in both_ways(laid_out(tmp_path, layout)):
        seen = [
            [color_at(image, 2 * x + 1, 2 * y + 1) != WHITE for x in range(1, 28)]
            for y in range(1, 28)
        ]
        assert seen == [list(map(bool, row[1:28])) for row in rows[1:28]]


NUMBERED = 'front: [{text: "{{ numbering.number }}/{{ numbering.total }}"}]'


def test_a_piece_keeps_its_number_whatever_is_printed(tmp_path):
    cards = [{"name": "A", "count": 2}, {"name": "B", "owned": True}, {"name": "C"}]
    folder = laid_out(tmp_path, NUMBERED, cards)
    assert [text_of(page) for page in pages(pdf_of(folder, single=True))] == ["1/2", "1/2", "2/2"]
    assert [text_of(page) for page in pages(pdf_of(folder, single=True, ids=["c"]))] == ["2/2"]


def test_the_gallery_draws_a_numbered_piece_again_when_another_is_added(tmp_path):
    faces, cards = Faces(), [{"name": "A"}, {"name": "B"}]
    packs = [delvekit.load(laid_out(tmp_path, NUMBERED, cards[:n])) for n in (1, 2)]
    assert len({Cards(pack, faces).get("cards", "a").front.url for pack in packs}) == 2


GROWING = """
grow: {panel: [low, 30]}
let: {low: 10, top: "{{ 80 - panel }}"}
front:
  - {shape: rectangle, box: [5, 5, 50, top - 5], fill: "#f00"}
  - {text: "{{ piece.text }}", box: [5, top, 50, panel], size: 10, leading: 1.4, space: 0,
     grows: panel, warn_under: 8}
"""


@pytest.mark.parametrize("layout", [GROWING, "front: [{use: part}]"], ids=["layout", "part"])
def test_a_panel_grows_before_its_text_shrinks_and_the_picture_gives_way(tmp_path, layout):
    cards = [{"name": f"N{n}", "text": "\n".join(["Line"] * n)} for n in (1, 4, 7, 9)]
    folder = laid_out(tmp_path, layout, cards, {"layouts/part.yaml": GROWING})
    printed = pages(pdf_of(folder, single=True))
    # A line of 10 pt is 4.94 mm high.
    assert [75 - boxes(page, RED)[0].height for page in printed] == approx(
        [10, 20, 30, 30], abs=0.01
    )
    sizes = [page.chars[0]["size"] for page in printed]
    assert sizes[:2] == approx([10, 10], abs=0.01)
    assert 6 <= sizes[3] < 8 <= sizes[2] < 9
    found = only_fault(folder)
    assert (found.severity, found.code) == ("warning", "small-type")
    assert "'N9'" in found.message
    assert "text:" in line_of(found)


RUNNING = """
front: [{text: "{{ piece.text | markup }}", box: [5, 5, 40, 5], size: 10, run_on: rest}]
back: [{text: "{{ rest }}", if: rest}]
"""


@pytest.mark.parametrize("backs", ["duplex", "none"])
def test_long_text_runs_on_to_the_back_in_its_style(tmp_path, backs):
    cards = [{"name": "Ace", "text": "Go. **Then stop. Wait here for a long time.** Sleep."}]
    front, back = pages(pdf_of(laid_out(tmp_path, RUNNING, cards), single=True, backs=backs))
    assert (text_of(front), text_of(back)) == ("Go.Thenstop.", "Waithereforalongtime.Sleep.")
    plain, bold = front.chars[0]["fontname"], front.chars[-1]["fontname"]
    assert (back.chars[0]["fontname"], back.chars[-1]["fontname"]) == (bold, plain) != (plain, bold)


@pytest.mark.parametrize("back", ["back: none", "back: [{icon: key, if: not rest}]"])
def test_text_with_no_back_to_run_on_to_is_an_error_at_the_piece(tmp_path, back):
    layout = RUNNING.rpartition("back:")[0] + back
    found = only_fault(laid_out(tmp_path, layout, [{"name": "Ace", "text": "word " * 30}]))
    assert (found.severity, found.code) == ("error", "text-overflow")
    assert "Ace" in line_of(found)


def test_a_turned_card_shares_its_decks_sheet_template_and_back(tmp_path):
    layout = """
    size: "{{ 'poker landscape' if piece.name == 'Wide' else 'poker' }}"
    turn: right
    front: [{shape: rectangle, box: [5, 5, 20, 10], fill: "#f00"}]
    back: [{text: Deck}]
    """
    pack = delvekit.load(laid_out(tmp_path / "set", layout, [{"name": "Ace"}, {"name": "Wide"}]))
    front, _ = pages(pdf_of(pack))
    ace, wide = boxes(front, RED)
    assert (wide.x - ace.x, *wide[1:]) == approx((2 * POKER[0] - 20, ace.y, 10, 20), abs=0.01)
    assert len(export_cut(pack, tmp_path / "cut").files) == 1
    *pictures, _ = export_png(pack, tmp_path / "mpc", vendor="mpc", dpi=50).files
    assert [Image.open(io.BytesIO(file.read_bytes())).size for file in pictures] == [(137, 187)] * 3
    assert Preview(pack).face("cards", "wide").stock[:2] == approx(POKER[::-1])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("front: [{icon: key, opacity: 40}]", "An opacity is from 0 to 1"),
        ("front: [{shape: hex, fill: {linear: [red, bleu]}}]", "no colour 'bleu'"),
        ("front: [{shape: hex, fill: {linear: [red 60%, blue 20%]}}]", "must not fall"),
        ("front: [{shape: hex, fill: {radial: [red, blue], angle: 9}}]", "not a field of a radial"),
        ("front: [{badge: 1, fill: {linear: [black, white]}}]", "Neither white nor ink"),
        ("front: [{icon: key, flip: over}]", "a way to flip"),
        ("front: [{qr: hello, color: white, fill: black}]", "may not scan"),
        ("front: [{qr: \"{{ 'x' * 3000 }}\"}]", "at most 2,331 bytes"),
        ("front: [{text: Hi, grows: panel}]", "No length called 'panel'"),
        ("front: [{text: Hi, run_on: piece}]", "already means something"),
        ("grow: {panel: [30, 10]}", "cannot grow from 30 to 10"),
        ("turn: sideways", "a way to turn"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, line, said):
    found = only_fault(laid_out(tmp_path, f"size: poker\n{line}\n"))
    assert said in found.message
    assert line_of(found) == line


def test_compiled_layouts_are_kept_only_for_the_same_layouts_in_the_same_language():
    def compiled(word):
        layouts = Layouts("custom", {"cards": {"front": [{"use": "a"}]}, "a": {"front": [word]}})
        return layouts.get("cards"), layouts.library.opened

    first, opened = compiled("One")
    assert compiled("One") == (first, opened)
    assert opened == {"cards", "a"}
    assert compiled("Two")[0] is not first
    with translated(Catalogue({}, {})):
        assert compiled("One")[0] is not first
