"""Blocks as strips of a column: a line of text, a table's row or a picture, which no page parts."""

import re
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from delvekit.diagnostics import FieldPath
from delvekit.pack import forms, markup
from delvekit.pack.blocks import Block
from delvekit.press import geometry
from delvekit.press.art import pictures
from delvekit.press.booklet.look import Look, moved
from delvekit.press.faces import lettering
from delvekit.press.faces.surface import Drawing
from delvekit.press.marks import Group, Mark, Problem, Shape
from delvekit.press.type import quotes
from delvekit.press.units import INCH, PressError

_BODY, _SMALL = 10, 8.5
_HEADINGS = {1: 16, 2: 13, 3: 10.5}
_BANNER, _INDENT, _THUMBNAIL, _PADDING = 9.0, 5.5, 17.0, 1.2
_LEAST_DPI = 150
"""A small picture is not enlarged beyond this."""
_LONG_WORD = re.compile(r"\S{20,}")
_LETTER = re.compile(r"\[[\w:-]+\]|\\.|\*+|(\S)")


class Strip(NamedTuple):
    height: float
    marks: Sequence[Mark]
    space: float = 0
    """Above it, unless it is first in its column."""
    keeps: bool = False
    """It stays with the next."""


class Column:
    def __init__(self, look: Look, width: float, height: float) -> None:
        self.look, self.width, self.height = look, width, height
        self._field: FieldPath = ()
        self._rule = look.theme.color(f"{look.tone}-soft")
        self._widths: list[float] = []

    def strips(self, blocks: Sequence[Block]) -> Iterator[Strip]:
        """A block of the designer's may say at which `field` its faults lie."""
        for at, block in enumerate(blocks):
            self._field = block.get("field", ())
            match block["kind"]:
                case "heading":
                    made = self._heading(block)
                case "row":
                    if block.get("is_head") or len(block["cells"]) != len(self._widths):
                        self._widths = self._shares(blocks[at:])
                    made = self._row(block)
                case "picture":
                    made = self._picture(block)
                case "component":
                    made = self._component(block)
                case "rule":
                    made = [Strip(1.5, [self._line(0.75)], 2.5)]
                case _:
                    made = self._text(block)
            if any(strip.height > self.height for strip in made):
                message, hint = "This is taller than a page of the booklet.", "Shorten it."
                self.look.report([Problem("text-overflow", message, hint)], self._field)
            yield from (each._replace(keeps=True) if block.get("keeps") else each for each in made)

    def _set(self, text: str, width: float, size: float = _BODY, **style: object) -> list[Strip]:
        style = {"size": size, "min_size": size, "align": "left", "leading": 1.25, **style}
        style.setdefault("quotes", "curly")
        strips: list[Strip] = []
        for line in forms.run_in(text).split("\n"):
            # A word that is wider than the column may break anywhere: a long one, or else any.
            for tried in (line, _LONG_WORD.sub(lambda word: _loose(word[0]), line), _loose(line)):
                out = Drawing()
                lines = lettering.flowing(self.look.surface, out, width, style, tried)
                if lines is not None:
                    break
            if lines is None:
                message, hint = "There is no room across the page for this.", "Use fewer columns."
                out.problems.append(Problem("text-overflow", message, hint))
            self.look.report(out.problems, self._field)
            strips += [Strip(*each) for each in lines or [(2.0, [])]]
        # No line of a paragraph stands alone at a column's foot or head.
        ends = (0, len(strips) - 2) if len(strips) > 1 else ()
        return [strip._replace(keeps=at in ends) for at, strip in enumerate(strips)]

    def _heading(self, block: Block) -> list[Strip]:
        level, text = min(3, block.get("level", 2)), block.get("text", "")
        if level == 1 and not markup.icons(text):
            name = quotes.curled(markup.plain(text), self.look.pack.language)
            marks = self.look.banner(name, (self.width, _BANNER), self._field)
            if marks is not None:
                return [Strip(_BANNER + 1, marks, 7, True)]
        style = {"font": "display", "color": f"{self.look.tone}-dark"} if level < 3 else {}
        lines = self._set(
            text, self.width, _HEADINGS[level], bold=level == 3, caps=level == 3, **style
        )
        return _spaced([line._replace(keeps=True) for line in lines], 3.5 if level < 3 else 2.5)

    def _text(self, block: Block) -> list[Strip]:
        is_code, is_quoted = block["kind"] == "code", bool(block.get("is_quoted"))
        left = _INDENT * (min(block.get("depth", 0), 5) + (is_code or is_quoted))
        text, width = block.get("text", ""), self.width - left
        if is_code:
            text = re.sub(r"(?m)^ +| (?= )", lambda found: "\u00a0" * len(found[0]), text)
            lines = self._set(text, width, _SMALL, quotes="straight")
        else:
            lines = self._set(text, width, italic=is_quoted)
        strips = []
        for at, line in enumerate(lines):
            marks: list[Mark] = [moved(line.marks, left, 0)]
            if is_code or is_quoted:
                bar = geometry.line((1, 0), (1, line.height))
                marks.append(Shape(bar, None, self._rule, 0.6))
            if block.get("label") and not at:
                label = self._set(markup.escape(block["label"]), self.width, align="right")
                marks.append(moved(label[0].marks, left - 1.5 - self.width, 0))
            strips.append(line._replace(marks=marks))
        return _spaced(strips, 0.8 if block.get("label") else 1.5)

    def _shares(self, blocks: Sequence[Block]) -> list[float]:
        """A table's columns share the width by the length of their longest cells."""
        longest = [4] * len(blocks[0]["cells"])
        for at, row in enumerate(blocks):
            if row["kind"] != "row" or (at and row.get("is_head")):
                break
            for column, cell in enumerate(row["cells"][: len(longest)]):
                longest[column] = max(longest[column], min(60, len(cell)))
        return [self.width * sqrt(each) / sum(map(sqrt, longest)) for each in longest]

    def _row(self, block: Block) -> list[Strip]:
        is_head, left, height = bool(block.get("is_head")), 0.0, 0.0
        marks: list[Mark] = []
        for cell, width in zip(block["cells"], self._widths, strict=True):
            whole = _stacked(self._set(cell, width - 2, _BODY - 1, bold=is_head))
            marks.append(moved(whole.marks, left, _PADDING / 2))
            left, height = left + width, max(height, whole.height + _PADDING)
        return [Strip(height, [*marks, self._line(height)], 2.0 * is_head, is_head)]

    def _picture(self, block: Block) -> list[Strip]:
        surface, asset = self.look.surface, block["asset"]
        try:
            art = pictures.inspect(surface.assets[asset], asset)
        except PressError as error:
            problem = Problem(error.code or "bad-art", error.message, error.hint)
            self.look.report([problem], self._field)
            return []
        self.look.report(art.warnings, self._field)
        scale = min(self.width / art.width, self.height * 0.6 / art.height)
        scale = scale if art.is_vector else min(scale, INCH / _LEAST_DPI)
        width, height = art.width * scale, art.height * scale
        box = ((self.width - width) / 2, 0, width, height)
        caption = block.get("text", "")
        below = self._set(caption, self.width, _SMALL, italic=True, align="center")
        picture = surface.picture(asset, box, surface.ink(None))
        return [Strip(height + 1, [picture], 2.5, True), *below]

    def _component(self, block: Block) -> list[Strip]:
        """A small face, beside the count and the names of its kind."""
        left = _THUMBNAIL + 3
        lines = self._set(block["text"], self.width - left, bold=True)
        lines += self._set(block["names"], self.width - left, _SMALL)
        lines = [line._replace(marks=[moved(line.marks, left, 0)]) for line in lines]
        beside = _stacked(lines[:5])
        marks, height = list(beside.marks), 0.0
        if face := self.look.compositor.compose(*block["sample"]).front:
            scale = min(1, _THUMBNAIL / max(face.stock[:2]))
            outline, height = geometry.outline(face.stock), face.stock.height * scale
            matrix = (scale, 0, 0, scale, (_THUMBNAIL - face.stock.width * scale) / 2, 0)
            drawn = Group(None, (Shape(outline, face.background), *face.marks), outline)
            edge = Shape(outline, None, self.look.theme.color("muted"), 0.15 / scale)
            marks.append(Group(matrix, (drawn, edge)))
        return [Strip(max(beside.height, height), marks, 2.5), *lines[5:]]

    def _line(self, y: float) -> Shape:
        return Shape(geometry.line((0, y), (self.width, y)), None, self._rule, 0.25)


def _loose(text: str) -> str:
    return _LETTER.sub(lambda found: found[0] + "\u200b" * bool(found[1]), text)


def _spaced(strips: list[Strip], space: float) -> list[Strip]:
    return [strips[0]._replace(space=space), *strips[1:]]


def _stacked(strips: Sequence[Strip]) -> Strip:
    marks, y = [], 0.0
    for strip in strips:
        marks.append(moved(strip.marks, 0, y))
        y += strip.height
    return Strip(y, marks)
