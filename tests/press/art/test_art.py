"""Pictures as people save them."""

import json
import struct
import zlib

import pytest
from PIL import Image

import delvekit
from delvekit.press.faces.compositor import Compositor
from delvekit.press.marks import pictures_in
from tests.press.pdfs import (
    color_at,
    line_of,
    make_set,
    near,
    only_fault,
    pages,
    pdf_of,
    picture,
    saved,
)

WHOLE = """
size: 50mm
shape: rectangle
background: "#00ff00"
front:
  - image: "{{ piece.art }}"
    fit: "{{ piece.data.fit or '' }}"
    focus: "{{ piece.focus }}"
    zoom: "{{ piece.art_zoom or 1 }}"
"""
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)
SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 viewBox="0 0 2 2">%s</svg>"""


def halves(size=(400, 400)):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    return image


def with_art(folder, name, content, **fields):
    files = {"layouts/cards.yaml": WHOLE, name: content}
    return make_set(folder, files, cards=[{"name": "A", "art": name, **fields}])


def drawn(folder):
    return picture(pdf_of(folder, single=True), dpi=50)


def colors_at(image, *points):
    """To the nearest pure colour, since the reader resamples."""
    return [tuple(255 * (part > 127) for part in color_at(image, *at)) for at in points]


def turned_by_exif(format="JPEG"):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves().transpose(Image.Transpose.ROTATE_90), format, exif=exif)


def png_of(depth, rows, after=b""):
    """A 400-pixel RGB PNG with these packed rows, which Pillow would not write."""
    head = struct.pack(">IIBBBBB", 400, 400, depth, 2, 0, 0, 0)
    chunks = [(b"IHDR", head), (b"IDAT", zlib.compress(rows) + after), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )


DEEP_ROW = b"\0" + b"\xff\xff\0\0\0\0" * 200 + b"\0\0\0\0\xff\xff" * 200
ROW = b"\0" + bytes(RED) * 200 + bytes(BLUE) * 200


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.png", saved(halves())),
        ("a.png", saved(halves().convert("P"))),
        ("a.png", turned_by_exif("PNG")),
        ("a.png", png_of(16, DEEP_ROW * 400)),
        ("a.png", png_of(8, ROW * 400, after=b"junk")),
        ("a.jpg", saved(halves(), "JPEG")),
        ("a.jpg", saved(halves(), "JPEG", progressive=True)),
        ("a.jpg", saved(halves().convert("CMYK"), "JPEG")),
        ("a.jpg", turned_by_exif()),
        ("a.webp", saved(halves(), "WEBP")),
        ("a.png", saved(halves(), "JPEG")),
        ("a.svg", SVG % '<path d="M0 0h1v2H0z" fill="red"/><path d="M1 0h1v2H1z" fill="blue"/>'),
    ],
    ids=[
        "png",
        "palette",
        "png-exif",
        "48-bit",
        "junk",
        "jpeg",
        "progressive",
        "cmyk",
        "exif",
        "webp",
        "misnamed",
        "svg",
    ],
)
def test_art_is_drawn_as_a_viewer_shows_it(tmp_path, name, data):
    folder = with_art(tmp_path, name, data)
    image = drawn(folder)
    assert near(color_at(image, 10, 10), RED)
    assert near(color_at(image, 10, 40), RED)
    assert near(color_at(image, 40, 10), BLUE)
    assert delvekit.check(folder) == []


def test_sixteen_bit_grey_keeps_its_tone(tmp_path):
    image = drawn(with_art(tmp_path, "a.png", saved(Image.new("I;16", (400, 400), 0x4000))))
    assert near(color_at(image, 25, 25), (64, 64, 64), 2)


def test_transparent_art_shows_what_is_beneath(tmp_path):
    art = Image.new("RGBA", (400, 400), (0, 0, 0, 0))
    art.paste((*RED, 255), (0, 0, 200, 400))
    image = drawn(with_art(tmp_path, "a.png", saved(art)))
    assert colors_at(image, (10, 25), (40, 25)) == [RED, GREEN]


@pytest.mark.parametrize(
    ("fields", "colors"),
    [
        ({}, [RED, BLUE, RED]),
        ({"focus": "10% 50%"}, [RED, RED, RED]),
        ({"focus": "80% 50%"}, [BLUE, BLUE, BLUE]),
        ({"data": {"fit": "contain"}}, [RED, BLUE, GREEN]),
        ({"focus": "42% 50%"}, [RED, BLUE, RED]),
        ({"focus": "42% 50%", "art_zoom": 3}, [RED, RED, RED]),
        ({"art_zoom": 0.33}, [RED, BLUE, GREEN]),
    ],
)
def test_cover_crops_around_the_focus_and_contain_shows_all(tmp_path, fields, colors):
    image = drawn(with_art(tmp_path, "a.png", saved(halves((900, 300))), **fields))
    assert colors_at(image, (5, 25), (45, 25), (5, 3)) == colors


@pytest.mark.parametrize(
    ("game", "kind"),
    [("party", "monsters"), ("onedeck", "heroes"), ("petz", "pets")],
)
def test_the_art_of_a_piece_with_rules_is_placed_too(tmp_path, game, kind):
    id = delvekit.load(game).of(kind)[0]["id"]
    (tmp_path / "a.png").write_bytes(saved(halves((2400, 2400))))
    piece = {"name": "Placed", "extends": id, "art": "a.png", "focus": "100% 50%", "art_zoom": 2}
    written = {"game": game, "name": "Placing", "uses": ["base"], kind: [piece]}
    (tmp_path / "set.yaml").write_text(json.dumps(written))
    pack = delvekit.load(tmp_path)
    composed = Compositor(pack).compose(kind, pack.piece(kind, "placed"))
    (art,) = pictures_in(composed.front.marks)
    left, _, width, height = art.window
    assert art.width == pytest.approx(2 * max(width, height))
    assert art.x + art.width == pytest.approx(left + width)


def test_a_boss_on_its_dungeons_back_has_its_art_placed(tmp_path):
    (tmp_path / "a.png").write_bytes(saved(halves((2400, 2400))))
    boss = {"art": "a.png", "art_zoom": 2}
    dungeon = {"name": "Placed", "extends": "the-old-brewery", "boss": boss}
    written = {"game": "onedeck", "name": "Placing", "uses": ["base"], "dungeons": [dungeon]}
    (tmp_path / "set.yaml").write_text(json.dumps(written))
    pack = delvekit.load(tmp_path)
    (art,) = pictures_in(Compositor(pack).compose("dungeons", pack.of("dungeons")[0]).back.marks)
    assert art.width == pytest.approx(2 * max(art.window[2:]))


def test_art_under_150_dpi_is_a_warning_and_still_prints(tmp_path):
    folder = with_art(tmp_path, "a.png", saved(halves((200, 200))))
    found = only_fault(folder)
    assert (found.code, found.severity, line_of(found).strip()) == (
        "low-resolution",
        "warning",
        "art: a.png",
    )
    assert "102 dpi" in found.message
    assert delvekit.print_pdf(folder).warnings == [found]


def huge_png():
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", b"")


@pytest.mark.parametrize(
    ("name", "data", "code", "says"),
    [
        ("a.png", saved(halves())[:-400], "bad-art", "cut short"),
        ("a.jpg", saved(halves(), "JPEG")[:-400], "bad-art", "cut short"),
        ("a.png", b"plain words", "bad-art", "not a picture"),
        ("a.svg", "<svg><g></svg>", "bad-art", "damaged"),
        ("a.svg", SVG % '<image xlink:href="../other.png"/>', "bad-art", "another file"),
        ("a.png", huge_png(), "limit", "image pixels"),
    ],
    ids=["png", "jpeg", "text", "xml", "link", "huge"],
)
def test_art_that_cannot_be_drawn_is_an_error_at_its_line(tmp_path, name, data, code, says):
    found = only_fault(with_art(tmp_path, name, data))
    assert (found.code, line_of(found).strip()) == (code, f"art: {name}")
    assert says in found.message


def test_live_text_in_an_svg_is_drawn_with_a_warning(tmp_path):
    text = '<text y="2" font-size="3" font-family="Nowhere" fill="red">H</text>'
    folder = with_art(tmp_path, "a.svg", SVG % text)
    assert only_fault(folder).code == "svg-text"
    assert any(near(color, RED) for _, color in drawn(folder).getcolors(100_000))


def test_a_focus_that_is_no_point_is_an_error(tmp_path):
    found = only_fault(with_art(tmp_path, "a.png", saved(halves()), focus="the face"))
    assert line_of(found).strip() == "focus: the face"


def test_a_picture_is_stored_once_however_many_cards_show_it(tmp_path):
    cards = [{"name": name, "art": "a.png"} for name in "ABC"]
    data = pdf_of(make_set(tmp_path, {"a.png": saved(halves())}, cards=cards))
    assert len(pages(data)[0].images) == 3
    assert data.count(b"/Subtype /Image") == 1


def test_the_sets_icons_beat_ours_and_take_the_colour_of_their_text(tmp_path):
    files = {
        "i.svg": SVG % '<rect width="2" height="2" fill="currentColor"/>',
        "f.png": saved(halves()),
        "layouts/cards.yaml": "{size: 50mm, front: [{image: frame}, "
        "{icon: heart, at: [25, 25, 10], color: '#00ff00'}]}",
    }
    settings = {"icons": {"heart": "i.svg"}, "images": {"frame": "f.png"}}
    image = drawn(make_set(tmp_path, files, cards=[{"name": "A"}], print=settings))
    assert colors_at(image, (21, 29), (10, 25), (40, 25)) == [GREEN, RED, BLUE]


def test_low_ink_leaves_out_art(tmp_path):
    folder = make_set(tmp_path, {"a.png": saved(halves())}, cards=[{"name": "A", "art": "a.png"}])
    assert pages(pdf_of(folder, ink="low"))[0].images == []


def test_a_back_with_art_keeps_its_name(tmp_path):
    cards = [{"name": "A", "back": {"name": "Omen", "art": "a.png"}}]
    back = pages(pdf_of(make_set(tmp_path, {"a.png": saved(halves())}, cards=cards)))[1]
    assert len(back.images) == 1
    assert "Omen" in back.extract_text()
