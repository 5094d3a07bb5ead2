"""Kinds of font file, styles, signs and emoji; and files that are refused."""

import io
import struct
import zlib

import brotli
import fontpkg
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from PIL import ImageChops, ImageStat
from pytest import approx

import delvekit
from delvekit.pack import storage
from delvekit.press.type import signs
from tests.press.pdfs import block_font, line_of, only_fault, pages, pdf_of, picture, text_of, tool
from tests.press.type.typefaces import SIZE, debian, drawn, printed, saved, shaped, specimen

MONTSERRAT = fontpkg.path("Montserrat")


def blocks(characters="AB"):
    return TTFont(io.BytesIO(block_font(characters)))


def in_font(folder, data, *texts, role="body", **keys):
    return specimen(folder, *texts, files={"f.ttf": data}, print={"fonts": {role: "f.ttf"}}, **keys)


def ink(data, page=1):
    image = ImageChops.invert(picture(data, page).convert("L"))
    return ImageStat.Stat(image).sum[0], image.getbbox()


def test_postscript_outlines_print_as_they_are_drawn(tmp_path):
    folder = in_font(tmp_path, debian("opentype/cantarell/Cantarell-Regular.otf"), "THE")
    data, (expected, _) = pdf_of(folder, single=True), shaped(folder / "f.ttf", "THE")
    assert [bounds for _, bounds in drawn(data)] == [bounds for _, bounds in expected]
    (tmp_path / "a.pdf").write_bytes(data)
    assert (
        b"No syntax or stream encoding errors" in tool("qpdf", "--check", tmp_path / "a.pdf").stdout
    )


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_prints_like_the_font_inside_it(tmp_path, flavor):
    data = pdf_of(in_font(tmp_path, saved(blocks(), flavor), "AB"), single=True)
    square = (80, -60, 920, 780)
    assert drawn(data) == [(approx(0, abs=0.001), square), (approx(1, abs=0.001), square)]


def dingbats():
    font = blocks("\uf041")
    table = font["cmap"].tables[-1]
    table.platformID, table.platEncID, table.cmap = 3, 0, {0xF041: table.cmap[0xF041]}
    font["cmap"].tables = [table]
    return saved(font)


def test_a_key_that_a_dingbat_font_lacks_is_a_warning(tmp_path):
    (found,) = delvekit.print_pdf(in_font(tmp_path, dingbats(), "A ♥", "A Z")).warnings
    assert (found.code, found.severity) == ("blank-glyph", "warning")
    assert "no picture for 'Z' (U+005A), so" in found.message


def test_a_dingbat_font_is_typed_with_ordinary_letters(tmp_path):
    chars = pages(pdf_of(in_font(tmp_path, dingbats(), "A A"), single=True))[0].chars
    assert ["Blocks" in char["fontname"] for char in chars if char["text"] == "A"] == [True] * 2


@pytest.mark.parametrize(
    ("text", "family", "fields", "weight"),
    [
        ("HI", {}, "", 400),
        ("**HI**", {}, "", 700),
        ("HI", {"weight": 550}, "", 550),
        ("**HI**", {"weight": 550}, "", 850),
        ("HI", {"weight": 550}, "weight: 200", 200),
    ],
)
def test_a_variable_font_prints_at_the_weight_asked_for(tmp_path, text, family, fields, weight):
    files, fonts = {"m.ttf": MONTSERRAT.read_bytes()}, {"body": {"regular": "m.ttf", **family}}
    found = drawn(printed(tmp_path, text, files=files, fields=fields, print={"fonts": fonts}))
    for (x, bounds), wanted in zip(found, shaped(MONTSERRAT, "HI", wght=weight)[0], strict=True):
        assert (x, bounds) == (approx(wanted[0], abs=0.001), approx(wanted[1], abs=1))


def test_text_that_fitted_at_a_files_default_weight_still_prints(tmp_path):
    width = shaped(MONTSERRAT, "tilt", {"kern": False})[1] * SIZE * 25.4 / 72 + 0.01
    keys = {"width": width, "fields": f"min_size: {SIZE}"}
    found = only_fault(in_font(tmp_path, MONTSERRAT.read_bytes(), "**tilt**", **keys))
    assert (found.severity, found.code) == ("warning", "default-weight")


def test_bold_and_italic_are_made_from_one_file_with_a_note_each(tmp_path):
    folder = in_font(tmp_path, block_font("A"), "A", "**A**", "*A*", "**AA**")
    notes = delvekit.check(folder)
    assert [(each.severity, each.code, line_of(each).strip()) for each in notes] == [
        ("note", "made-up-style", "body: f.ttf")
    ] * 2
    data = pdf_of(folder, single=True)
    plain, bold, italic = (ink(data, page) for page in (1, 2, 3))
    assert bold[0] > plain[0] * 1.04
    assert italic[0] == approx(plain[0], rel=0.03)
    assert italic[1][2] > plain[1][2] + 2


def test_a_family_is_found_by_name_with_its_own_styles_and_stays_in_the_pack(tmp_path):
    folder = specimen(tmp_path, "a **b** *c*", print={"fonts": {"body": "crimson text"}})
    assert not delvekit.check(folder)
    pack = storage.from_data(storage.to_data(delvekit.load(folder)), tmp_path / "x.json")
    chars = pages(pdf_of(pack, single=True))[0].chars
    names = [char["fontname"][7:] for char in chars if char["text"] != " "]
    assert names == [f"CrimsonText-{style}" for style in ("Regular", "Bold", "Italic")]


def test_a_family_that_is_not_installed_is_an_error_with_the_line_that_installs_it(tmp_path):
    found = only_fault(specimen(tmp_path, "a", print={"fonts": {"title": "Great Vibes 9"}}))
    assert (found.code, line_of(found).strip()) == ("unknown-font", "title: Great Vibes 9")
    assert "`pip install fontpkg-great-vibes-9`" in found.hint
    assert "_" not in found.hint


def test_a_font_file_with_no_ending_is_not_taken_for_a_family(tmp_path):
    keys = {"files": {"Montserrat": block_font("A")}, "print": {"fonts": {"body": "Montserrat"}}}
    assert "Blocks" in pages(printed(tmp_path, "A", **keys))[0].chars[0]["fontname"]


def test_every_common_sign_prints_with_no_font_named(tmp_path):
    assert set("♥♠♦♣★←→↑↓") <= signs.SIGNS.keys()
    assert all(map(signs.font().draws, signs.SIGNS))
    data = printed(tmp_path, "♥♠♦♣★⇒")
    assert text_of(pages(data)[0]) == "♥♠♦♣★⇒"
    assert ink(data)[1][2] > 150


def reddest(data, page=1):
    red, green, _ = picture(data, page).split()
    return ImageChops.subtract(red, green).getextrema()[1]


def test_emoji_print_in_colour_and_signs_keep_the_colour_of_their_text(tmp_path):
    font = debian("truetype/noto/NotoColorEmoji.ttf")
    data = pdf_of(in_font(tmp_path, font, "🔥", "♥", "♥\ufe0f", role="fallback"), single=True)
    assert [reddest(data, page) > 100 for page in (1, 2, 3)] == [True, False, True]
    assert text_of(pages(data)[0]) == "🔥"


def emptied(character):
    font = blocks("A" + character)
    font["glyf"][f"u{ord(character):X}"] = TTGlyphPen(None).glyph()
    return font


@pytest.mark.parametrize("version", [0, 1])
def test_an_emoji_of_coloured_layers_is_painted(tmp_path, version):
    font = emptied("🔥")
    solid = {"Format": 10, "Glyph": "u41", "Paint": {"Format": 2, "PaletteIndex": 0, "Alpha": 1}}
    layers = {"u1F525": solid if version else [("u41", 0)]}
    font["COLR"] = buildCOLR(layers, version=version, glyphMap=font.getReverseGlyphMap())
    font["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])
    data = pdf_of(in_font(tmp_path, saved(font), "🔥", "A"), single=True)
    assert reddest(data) > 240
    assert ink(data)[1] == approx(ink(data, 2)[1], abs=1)


def test_a_glyph_that_would_be_blank_is_a_warning_at_its_text(tmp_path):
    found = only_fault(in_font(tmp_path, saved(emptied("🔥")), "Hot 🔥", role="fallback"))
    assert (found.severity, found.code) == ("warning", "blank-glyph")
    assert "U+1F525" in found.message
    assert "text: " in line_of(found)


def woff_bomb():
    packed = zlib.compress(bytes(65 * 2**20), 1)
    head = struct.pack(">4s4sIH", b"wOFF", b"\0\1\0\0", 64 + len(packed), 1).ljust(44, b"\0")
    return head + struct.pack(">4sIIII", b"glyf", 64, len(packed), len(packed) + 1, 0) + packed


def woff2_bomb():
    packed = brotli.compress(bytes(65 * 2**20), quality=0)
    head = struct.pack(">4s4sIH6xI", b"wOF2", b"\0\1\0\0", 50 + len(packed), 1, len(packed))
    return head.ljust(48, b"\0") + b"\0\1" + packed


def multiplying():
    font = blocks()
    lookups = "".join(f"lookup l{n} {{ sub u41 by {'u41 ' * 10}; }} l{n};" for n in range(9))
    addOpenTypeFeaturesFromString(font, f"feature ccmp {{ {lookups} }} ccmp;")
    return saved(font)


def without(table):
    font = blocks()
    del font[table]
    return saved(font)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (woff_bomb, "font size unpacked, which is 64 MiB"),
        (woff2_bomb, "font size unpacked, which is 64 MiB"),
        (multiplying, "glyphs for one character"),
        (lambda: b"OTTO\xff\xff" + bytes(100), "tables in a font"),
        (lambda: saved(blocks(), "woff2")[:90], "cannot be unpacked"),
        (lambda: block_font("A")[:-40], "cut short"),
        (lambda: b"ttcf" + b"\xff" * 20, "some other kind of file"),
        (lambda: without("cmap"), "no cmap table"),
        (lambda: b"", "some other kind of file"),
    ],
)
def test_a_broken_or_hostile_font_is_refused_at_its_setting(tmp_path, make, said):
    found = only_fault(in_font(tmp_path, make(), "A"))
    assert (found.severity, line_of(found).strip()) == ("error", "body: f.ttf")
    assert said in found.message
