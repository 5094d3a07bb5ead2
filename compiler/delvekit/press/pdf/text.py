"""Runs of text as a page's code: straight or curved, in outlines or a colour font's pictures."""

from collections.abc import Callable
from math import ceil
from typing import Any

from delvekit.press import geometry
from delvekit.press.marks import Run
from delvekit.press.pdf.embedding import Speller, meaning, read_as
from delvekit.press.type import glyphs
from delvekit.press.type.fonts import Font

Stamp = Callable[[object, Any], str]
"""The code that draws an RGBA image over the unit square. It is stored once for its key."""


class Texts:
    """The text of one document."""

    def __init__(self) -> None:
        self._spellers: dict[Font, Speller] = {}

    def add_fonts_to(self, doc: Any) -> None:
        for speller in self._spellers.values():
            speller.add_to(doc)

    def code(self, run: Run, color: str, stamp: Stamp) -> str:
        speller = self._spellers.get(run.font)
        if speller is None:
            speller = self._spellers[run.font] = Speller(run.font, f"T{len(self._spellers)}")
        size = ceil(run.size * 10_000) / 10_000  # never rounded to under the smallest type
        head = f"BT {color} rg /{speller.name} 1 Tf"
        if run.radius or run.font.file.is_color:
            code = _one_by_one(run, speller, head, stamp)
        else:
            shown = speller.show(run.letters, run.is_echo)
            code = f"{head} {size:g} 0 0 {-size:g} {run.x:.3f} {run.y:.3f} Tm {shown} ET"
        if run.stroke:
            code = f"q {color} RG {run.stroke:.3f} w 1 j 2 Tr {code} Q"
        if run.is_echo:
            return read_as(" ", code)  # PDFium passes over one that is empty
        return read_as(meaning(run.letters), code) if run.radius or run.is_spaced else code


def _one_by_one(run: Run, speller: Speller, head: str, stamp: Stamp) -> str:
    codes = []
    for letter, matrix in run.places():
        shown = speller.show([(letter,)], run.is_echo)
        code = f"{head} {_matrix(matrix)} Tm {shown} ET"
        if run.font.file.is_color and (found := glyphs.picture(run.font.shapes, letter.glyph)):
            left, bottom, width, height = found.box
            at = geometry.then((width, 0, 0, height, left + letter.x, bottom + letter.y), matrix)
            drawn = stamp((run.font, letter.glyph), found.image)
            code = f"q {_matrix(at)} cm {drawn} Q q 3 Tr {code} Q"  # unseen, for searches to find
        codes.append(code)
    return "\n".join(codes)


def _matrix(matrix: geometry.Matrix) -> str:
    return " ".join(f"{value:.5f}" for value in matrix)
