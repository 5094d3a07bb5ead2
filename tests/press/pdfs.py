"""Making PDFs, and measuring them with readers that are not ours: pdfplumber, poppler, qpdf."""

import io
import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import pdfplumber
import pytest
import yaml
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

import delvekit
from tests.support import write_files

MM = 25.4 / 72
POKER = (63.5, 88.9)

# Red fronts and blue backs, each with one centred word: easy to find on a page.
PLAIN = """
stock: card
background: "{{ '#0000ff' if side == 'back' else '#ff0000' }}"
front: [{text: "{{ piece.name }}", color: white}]
back: [{text: "{{ piece.back.name }}", color: white}]
"""
RED, BLUE = (1, 0, 0), (0, 0, 1)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def holds(self, x, y):
        return self.x < x < self.x + self.width and self.y < y < self.y + self.height


def make_set(folder, files=None, **keys):
    """A folder set of a game of one's own."""
    text = yaml.safe_dump(
        {"game": "custom", "name": "Trial", **keys}, allow_unicode=True, sort_keys=False
    )
    return write_files(folder, {"set.yaml": text, **(files or {})})


def plain_deck(folder, names, **keys):
    """Each card's back shows its name in lower case."""
    cards = [{"name": name, "back": name.lower()} for name in names]
    return make_set(folder, {"layouts/cards.yaml": PLAIN}, cards=cards, **keys)


def pdf_of(source, **options):
    return delvekit.print_pdf(source, **options).data


def pages(data):
    return pdfplumber.open(io.BytesIO(data)).pages


def boxes(page, color):
    """Filled rectangles of a colour, in millimetres from the top left, in reading order."""
    found = [
        Box(r["x0"] * MM, r["top"] * MM, r["width"] * MM, r["height"] * MM)
        for r in page.rects
        if r["fill"] and tuple(r["non_stroking_color"]) == color
    ]
    return sorted(found, key=lambda box: (round(box.y, 2), box.x))


def middle(char):
    return (char["x0"] + char["x1"]) / 2 * MM, (char["top"] + char["bottom"]) / 2 * MM


def chars_in(page, box):
    return [char for char in page.chars if box.holds(*middle(char))]


def labelled(page, color):
    """Each plain card's box, by the word on it."""
    return {"".join(c["text"] for c in chars_in(page, box)): box for box in boxes(page, color)}


def text_of(page):
    """All of a page's characters in the order drawn, without spaces."""
    return "".join(char["text"] for char in page.chars).replace(" ", "")


def tool(name, *arguments, data=None):
    if not shutil.which(name):
        if os.environ.get("CI"):
            pytest.fail(f"{name} is not installed")
        pytest.skip(f"{name} is not installed")
    return subprocess.run([name, *map(str, arguments)], input=data, capture_output=True, check=True)


def picture(data, page=1, dpi=100):
    """A page as poppler draws it."""
    done = tool("pdftoppm", "-r", dpi, "-f", page, "-l", page, "-", data=data)
    assert done.stderr == b""
    image = Image.open(io.BytesIO(done.stdout)).convert("RGB")
    image.info["dpi"] = dpi
    return image


def color_at(image, x, y):
    scale = image.info["dpi"] / 25.4
    return image.getpixel((int(x * scale), int(y * scale)))


def near(color, other, within=12):
    return all(abs(a - b) <= within for a, b in zip(color, other, strict=True))


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def block_font(characters, licence=0):
    """A TrueType font in which each of these characters is a square, one em wide."""
    names = {ord(char): f"u{ord(char):X}" for char in characters}
    pen = TTGlyphPen(None)
    pen.moveTo((80, -60))
    for point in [(80, 780), (920, 780), (920, -60)]:
        pen.lineTo(point)
    pen.closePath()
    square, empty = pen.glyph(), TTGlyphPen(None).glyph()
    glyphs = {".notdef": empty, "space": empty} | dict.fromkeys(names.values(), square)
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({32: "space"} | names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(
        {name: (300, 0) if name == "space" else (1000, 80) for name in glyphs}
    )
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    font.setupOS2(fsType=licence, sTypoAscender=880, sTypoDescender=-120)
    font.setupPost()
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def only_fault(folder):
    (found,) = delvekit.check(folder)
    return found


def line_of(found):
    return Path(found.place.file).read_text("utf-8").splitlines()[found.place.line - 1]
