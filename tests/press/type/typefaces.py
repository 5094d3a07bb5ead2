"""Fonts for the tests, from packages, and HarfBuzz's own answers about them."""

import io
import os
import re
from pathlib import Path

import fontpkg
import pytest
import uharfbuzz as hb
from fontTools.ttLib import TTFont
from pdfminer.pdftypes import resolve1

from tests.press.pdfs import make_set, pages, pdf_of, tool

SIZE = 20
ALEGREYA = fontpkg.path("Alegreya Sans", weight=500)


def debian(name):
    path = Path("/usr/share/fonts", name)
    if not path.is_file():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path.read_bytes()


def saved(font, flavor=None):
    font.flavor, file = flavor, io.BytesIO()
    font.save(file)
    return file.getvalue()


def specimen(folder, *texts, files=None, fields="", width=60, **keys):
    """A card for each text, in black at the top left, with that many millimetres of room."""
    style = {"size": SIZE, "color": "'#000'", "align": "left", "valign": "top"}
    style |= dict(pair.split(": ") for pair in fields.split(", ") if pair)
    listed = ", ".join(f"{key}: {value}" for key, value in style.items())
    element = f'{{text: "{{{{ piece.text | markup }}}}", box: [5, 5, {width}, 60], {listed}}}'
    files = {"layouts/cards.yaml": f"{{size: 120mm x 70mm, front: [{element}]}}", **(files or {})}
    cards = [{"name": f"C{at}", "text": text} for at, text in enumerate(texts)]
    return make_set(folder, files, cards=cards, **keys)


def printed(*arguments, **keys):
    return pdf_of(specimen(*arguments, **keys), single=True)


def lines_of(page):
    """Each line's characters, from the left."""
    lines = {}
    for char in page.chars:
        lines.setdefault(round(char["matrix"][5]), []).append(char)
    return [sorted(line, key=lambda char: char["x0"]) for line in lines.values()]


def texts_of(page):
    return ["".join(char["text"] for char in line).strip() for line in lines_of(page)]


def extracted(data):
    """Poppler's reading, without its marks of direction."""
    text = tool("pdftotext", "-", "-", data=data).stdout.decode()
    return " ".join(text.translate(dict.fromkeys(range(0x202A, 0x202F))).split())


def shaped(path, text, features=None, **axes):
    """Each glyph's place in ems and its bounds in font units, from the left; and the width."""
    font, buffer = hb.Font(hb.Face(hb.Blob.from_file_path(path))), hb.Buffer()
    font.set_variations(axes)
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(font, buffer, features)
    x, glyphs = 0, []
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        left, top, width, height = font.get_glyph_extents(info.codepoint)
        glyphs.append(
            ((x + place.x_offset) / font.face.upem, (left, top + height, left + width, top))
        )
        x += place.x_advance
    return glyphs, x / font.face.upem


def drawn(data):
    """The same of the first page's one line in one font, read from the font that is embedded."""
    page = pages(data)[0]
    (font,) = map(resolve1, resolve1(page.page_obj.resources["Font"]).values())
    descriptor = resolve1(resolve1(font["DescendantFonts"][0])["FontDescriptor"])
    program = TTFont(io.BytesIO(resolve1(descriptor["FontFile2"]).get_data()))
    (form,) = map(resolve1, resolve1(page.page_obj.resources["XObject"]).values())
    shown = b"".join(re.findall(rb"\[(.*?)\] TJ", form.get_data()))
    codes = re.findall(rb"[0-9a-f]{4}", b"".join(re.findall(rb"<(\w+)>", shown)))
    outlines = [program["glyf"][program.getGlyphName(int(code, 16))] for code in codes]
    start = 5 * 72 / 25.4
    return [
        ((char["x0"] - start) / SIZE, (glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax))
        for char, glyph in zip(page.chars, outlines, strict=True)
    ]
