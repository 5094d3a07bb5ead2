"""Fitting paragraphs into a region: wrap to its shape, and shrink until all of it is in."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from delvekit.press.colors import Color
from delvekit.press.geometry import Point
from delvekit.press.type.measuring import Typeface, Word, cut

_SLACK = 1e-6
STEP = 0.04
"""Each try is smaller by this share of the first size."""


class Finish(NamedTuple):
    """How a paragraph is drawn, which its fitting ignores. A length of None goes by its size."""

    color: Color
    is_justified: bool = False
    is_underlined: bool = False
    outline: Color | None = None
    outline_width: float | None = None
    shadow: Color | None = None
    shadow_offset: float | None = None


class Paragraph(NamedTuple):
    """Sizes are in millimetres. `space` lies above it, in its own ems, unless it is first."""

    words: Sequence[Word]
    typeface: Typeface
    size: float
    least: float
    finish: Finish
    align: str = "center"
    leading: float = 1.15
    space: float = 0.3
    indent: float = 0
    """In ems, from the left of its block to its words."""
    label: Sequence[Word] = ()
    """A bullet, or the first cells of a table's row, which hangs `hang` ems before its words."""
    hang: float = 0
    is_ruled: bool = False
    """It is a row of a table."""
    continues: bool = False
    """It is a later line of the block above, and shares its left edge."""
    is_centred_table: bool = False
    may_cut: bool = False
    """Its words have soft hyphens."""
    is_rtl: bool = False
    """It is read from the right: it is fitted like any other, and set as in a mirror."""


class Line(NamedTuple):
    paragraph: Paragraph
    words: Sequence[Word]
    size: float
    top: float
    left: float
    right: float
    width: float


class Region:
    """A box from (0, 0), less whatever lies outside a convex outline."""

    def __init__(self, width: float, height: float, outline: Sequence[Point] = ()) -> None:
        self.width, self.top, self.bottom = width, 0.0, height
        self.middle = (width / 2, height / 2)
        self._edges = list(zip(outline, [*outline[1:], *outline[:1]], strict=True))
        self._chords: dict[float, Point] = {}
        if outline:
            self.top = max(0, min(y for _, y in outline) + _SLACK)
            self.bottom = min(height, max(y for _, y in outline) - _SLACK)
        self._ends = self._chord(self.top)
        self.is_box = self._ends == self._chord(self.bottom) == self._chord(height / 2)

    def span(self, top: float, bottom: float) -> Point:
        """The left and right ends of the room for a line."""
        if self.is_box:
            return self._ends
        (a, b), (c, d) = self._chord(top), self._chord(min(bottom, self.bottom))
        return max(a, c), min(b, d)

    def holds(self, x: float, y: float) -> bool:
        left, right = self._chord(y)
        return self.top <= y <= self.bottom and left <= x <= right

    def _chord(self, y: float) -> Point:
        if not self._edges:
            return 0, self.width
        if y not in self._chords:
            crossings = [
                x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                for (x0, y0), (x1, y1) in self._edges
                if y0 <= y < y1 or y1 <= y < y0
            ] or [0]
            self._chords[y] = max(0, min(crossings)), min(self.width, max(crossings))
        return self._chords[y]


class Fit(NamedTuple):
    """The lines that went in, at the largest scale that holds them all, or else the least."""

    lines: list[Line]
    whole: bool
    scale: float


def fit(paragraphs: Sequence[Paragraph], region: Region, most_lines: float = inf) -> Fit:
    scale = 1.0
    while True:
        lines, whole = _wrap(paragraphs, region, scale, region.top, most_lines)
        if whole or all(p.size * scale <= p.least for p in paragraphs):
            return Fit(lines, whole, scale)
        scale -= STEP


def fits_at_least(paragraphs: Sequence[Paragraph], region: Region, most_lines: float) -> bool:
    """Whether they fit at their least sizes from the very top, as narrower words then must."""
    lines, whole = _wrap(paragraphs, region, 0, region.top, most_lines)
    return whole and (not lines or lines[0].top == region.top)


def any_fit(paragraphs: Sequence[Paragraph], region: Region, most_lines: float = inf) -> Fit:
    """Whole exactly when `fit` is, and sooner: it starts at the size where that one would end."""
    lines, whole = _wrap(paragraphs, region, 0, region.top, most_lines)
    return Fit(lines, True, 0) if whole else fit(paragraphs, region, most_lines)


def settle(paragraphs: Sequence[Paragraph], region: Region, found: Fit, share: float) -> list[Line]:
    """Move fitted lines down by `share` of the spare height, and even out centred ones."""
    lines, start = found.lines, region.top
    for _ in range(4 if share else 0):
        last = lines[-1]
        spare = region.bottom - last.top - last.size * last.paragraph.leading
        move = (spare + lines[0].top - region.top) * share - (lines[0].top - region.top)
        if abs(move) < 0.05:
            break
        if region.is_box:
            lines = [Line(*line[:3], line.top + move, *line[4:]) for line in lines]
            break
        # The room changes as the text moves: go as far as it still fits.
        for part in (1, 0.5, 0.25):
            start = lines[0].top + move * part
            tried, whole = _wrap(paragraphs, region, found.scale, start, len(found.lines))
            if whole:
                lines = tried
                break
        else:
            break
    evened: list[Line] = []
    for paragraph in paragraphs:
        own = [line for line in lines if line.paragraph is paragraph]
        is_even = len(own) < 2 or paragraph.align != "center" or paragraph.may_cut
        evened += own if is_even else _even(own)
    return evened


def _wrap(
    paragraphs: Sequence[Paragraph], region: Region, scale: float, y: float, most_lines: float
) -> tuple[list[Line], bool]:
    if not any(paragraph.continues for paragraph in paragraphs):
        return _flow(paragraphs, region, scale, y, most_lines)
    # Lines that are set flush left share one edge, so on a round piece they keep to a rectangle.
    lines, whole = _flow(paragraphs, region, scale, y, most_lines)
    for _ in range(0 if region.is_box else 6):
        flush = [line for line in lines if line.paragraph.align == "left"]
        edges = [line.left - line.paragraph.indent * line.size for line in flush]
        if not whole or not edges or max(edges) - min(edges) < _SLACK:
            return lines, whole
        lines, whole = _flow(paragraphs, region, scale, y, most_lines, max(edges))
    return lines, whole and region.is_box


def _flow(
    paragraphs: Sequence[Paragraph],
    region: Region,
    scale: float,
    y: float,
    most_lines: float,
    edge: float = 0,
) -> tuple[list[Line], bool]:
    lines: list[Line] = []
    for paragraph in paragraphs:
        size = max(paragraph.least, paragraph.size * scale)
        height, words, start = size * paragraph.leading, paragraph.words, 0
        if lines:
            y += paragraph.space * size
        while start < len(words):
            if y + height > region.bottom + _SLACK or len(lines) >= most_lines:
                return lines, False
            left, right = region.span(y, y + height)
            if paragraph.align == "left":
                left = max(left, edge) + paragraph.indent * size
            end, width = _take(words, start, (right - left) / size)
            if paragraph.may_cut and end < len(words):
                used = width + words[end].gap
                if halves := cut(words[end], (right - left) / size - used, paragraph.typeface):
                    words = [*words[:end], *halves, *words[end + 1 :]]
                    end, width = end + 1, used + halves[0].width
            if end > start:
                lines.append(Line(paragraph, words[start:end], size, y, left, right, width * size))
                start, y = end, y + height
            elif region.is_box or lines:
                return lines, False
            else:
                y += 0.5  # the top of a round piece is too narrow for the first word
    return lines, True


def _take(words: Sequence[Word], start: int, room: float) -> tuple[int, float]:
    """Where a line that begins at `start` ends, and its width."""
    width = -words[start].gap
    room += _SLACK
    for index in range(start, len(words)):
        word = words[index]
        wider = width + word.gap + word.width
        if wider > room:
            return index, width
        width = wider
    return len(words), width


def _even(lines: list[Line]) -> list[Line]:
    """The same lines with a shorter longest one, so that no word is left alone on the last."""
    words = [word for line in lines for word in line.words]
    whole: float = sum([line.width for line in lines])
    mean = whole / len(lines)
    if lines[-1].width > mean * 0.6:
        return lines
    for limit in (mean * 1.06, mean * 1.15, mean * 1.3):
        start, evened = 0, []
        for line in lines:
            if start == len(words):
                break
            end, width = _take(words, start, min(limit, line.right - line.left) / line.size)
            evened.append(line._replace(words=words[start:end], width=width * line.size))
            start = end
        if start == len(words) and len(evened) == len(lines) and all(e.words for e in evened):
            return evened
    return lines
