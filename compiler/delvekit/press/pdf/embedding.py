"""Fonts inside a PDF, and the codes that spell a run in them.

Each is built afresh from the outlines that were used. So every kind of font file is embedded in
one way, and no reader of the PDF meets a stranger's bytes.
"""

import logging
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from hashlib import blake2b
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from delvekit.press.type import glyphs
from delvekit.press.type.directions import has_right_to_left
from delvekit.press.type.fonts import Font, package_file
from delvekit.press.type.shaping import UNSEEN, Letter, Letters

# It logs harmless oddities of fonts to the terminal.
logging.getLogger("fontTools").setLevel(logging.ERROR)
_MOST_KEPT = 50_000
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Speller:
    """One font in one document, at a size of 1. A glyph has a code for each text it stands for."""

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self._widths = [0.0]
        self._spelt: dict[bool, dict[int, tuple[Letters, str]]] = {False: {}, True: {}}

    def show(self, words: Sequence[Letters], is_echo: bool = False) -> str:
        """An echo stands for no text. The same word is the same object, so each is spelt once."""
        spelt, shown = self._spelt[is_echo], []
        for word in words:
            known = spelt.get(id(word))
            if known is None:
                if len(spelt) > _MOST_KEPT:
                    spelt.clear()
                known = spelt[id(word)] = (word, self._spell(word, is_echo))
            shown.append(known[1])
        return f"[{''.join(shown).replace('><', '')}] TJ"

    def _spell(self, word: Letters, is_echo: bool) -> str:
        code = "".join([self._letter(letter, is_echo) for letter in word])
        if is_echo or all(letter.text and letter.advance for letter in word):
            return code
        # Readers would part a word at its marks, and at glyphs that have changed places.
        return f"] TJ {read_as(meaning([word]), f'[{code}] TJ')} ["

    def _letter(self, letter: Letter, is_echo: bool) -> str:
        key = (letter.glyph, "" if is_echo else letter.text)
        if key not in self._codes:
            self._codes[key] = len(self._widths)
            width = self.font.advance(letter.glyph) if letter.glyph else letter.advance
            self._widths.append(round(width * 1000, 2))
        code = self._codes[key]
        before = round(-letter.x * 1000, 2)
        after = round(self._widths[code] - (letter.advance - letter.x) * 1000, 2)
        shown = f"{_move(before)}<{code:04x}>{_move(after)}"
        return f"] TJ {letter.y:.4f} Ts [{shown}] TJ 0 Ts [" if letter.y else shown

    def add_to(self, doc: Any) -> None:
        font, used = self.font, tuple(glyph for glyph, _ in self._codes)
        digest = blake2b(repr((font.key, used)).encode()).digest()
        name = f"/{''.join(chr(65 + byte % 26) for byte in digest[:6])}+{font.name}"
        program = _program(font, used)
        extents = font.shapes.get_font_extents("ltr")
        ascent, descent = (round(1000 * v / font.em) for v in extents[:2])

        def stream(content: bytes | str, **entries: object) -> Any:
            filters = [pdfdoc.PDFZCompress]
            return doc.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, filters))

        def dictionary(**entries: object) -> Any:
            return doc.Reference(pdfdoc.PDFDictionary(entries))

        descriptor = dictionary(
            Type="/FontDescriptor", FontName=name, Flags=4, ItalicAngle=0, StemV=80,
            FontBBox=f"[-1000 {descent} 3000 {ascent}]", Ascent=ascent, Descent=descent,
            CapHeight=round(1000 * font.cap_height),
            FontFile2=stream(program, Length1=len(program)),
        )  # fmt: skip
        descendant = dictionary(
            Type="/Font", Subtype="/CIDFontType2", BaseFont=name, FontDescriptor=descriptor,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            CIDToGIDMap="/Identity", W=f"[0 [{' '.join(f'{w:g}' for w in self._widths)}]]",
        )  # fmt: skip
        doc.idToObject[pdfdoc.BasicFonts].dict[self.name] = dictionary(
            Type="/Font", Subtype="/Type0", BaseFont=name, Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([descendant]), ToUnicode=stream(self._meanings()),
        )  # fmt: skip

    def _meanings(self) -> str:
        pairs = [f"<{code:04x}> <{_hex(_stored(t))}>" for (_, t), code in self._codes.items()][1:]
        blocks = [pairs[at : at + 100] for at in range(0, len(pairs), 100)]
        listed = ("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
        return _TO_UNICODE.format("\n".join(listed))


def read_as(text: str, code: str) -> str:
    """Code whose glyphs a search or a copy takes for this text."""
    return f"/Span <</ActualText <feff{_hex(text)}>>> BDC {code} EMC"


def meaning(words: Sequence[Letters]) -> str:
    return "".join([_stored(letter.text) for word in words for letter in word])


def _stored(text: str) -> str:
    """Readers turn right-to-left text round letter by letter, even within a ligature."""
    text = UNSEEN.sub(lambda found: found[0] * (found[0] in "\u200c\u200d"), text)
    return text[::-1] if has_right_to_left(text) else text


def _hex(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def _move(thousandths: float) -> str:
    return f" {thousandths:.2f}".rstrip("0").rstrip(".") + " " if thousandths else ""


@lru_cache(maxsize=64)
def _program(font: Font, used: tuple[int, ...]) -> bytes:
    names = [f"g{at}" for at in range(len(used))]
    drawn = [_true_type(font, glyph) for glyph in used]
    em, scale = glyphs.units(font.shapes)
    builder = FontBuilder(em, isTTF=True)
    builder.font.recalcBBoxes = builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0, xMin=-em, yMin=-em, xMax=3 * em, yMax=2 * em)
    builder.setupGlyphOrder(names)
    builder.font["loca"] = newTable("loca")
    outlines = builder.font["glyf"] = newTable("glyf")  # setupGlyf would unpack each glyph again
    outlines.glyphs = {name: Glyph(each[0]) for name, each in zip(names, drawn, strict=True)}
    outlines.glyphOrder = names
    advances = (min(0xFFFF, max(0, round(font.advance(g) * font.em * scale))) for g in used)
    lefts = (each[1] for each in drawn)
    builder.setupHorizontalMetrics(dict(zip(names, zip(advances, lefts, strict=True), strict=True)))
    builder.setupHorizontalHeader(ascent=em, descent=-em // 4)
    builder.setupMaxp()
    most = builder.font["maxp"]
    most.maxPoints, most.maxContours = (max(each[at] for each in drawn) for at in (2, 3))
    builder.setupPost(keepGlyphNames=False)
    program = BytesIO()
    builder.font.save(program, reorderTables=None)
    return program.getvalue()


@lru_cache(maxsize=8192)
def _true_type(font: Font, glyph: int) -> tuple[bytes, int, int, int]:
    """Its data, its left edge, and how many points and contours it has."""
    _, scale = glyphs.units(font.shapes)
    pen = TTGlyphPen(None)
    quadratic = Cu2QuPen(pen, 0.5)
    for call, points in glyphs.outline(font.shapes, glyph) if glyph else ():
        step: Callable[..., None] = getattr(quadratic, call)
        step(*[(x * scale, y * scale) for x, y in points])
    made = pen.glyph(dropImpliedOnCurves=True)
    if not made.numberOfContours or len(made.coordinates) > 0x7FFF:
        return b"", 0, 0, 0
    return made.compile(None), made.xMin, len(made.coordinates), made.numberOfContours


@cache
def first_font() -> str:
    """reportlab names its first font on every page, unless that is one that it would embed."""
    file = package_file("fontpkg_crimson_text", "files/CrimsonText-Regular.ttf")
    pdfmetrics.registerFont(TTFont("delvekit", str(file)))
    return "delvekit"
