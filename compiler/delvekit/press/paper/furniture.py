"""What a page carries beside its pieces: cut marks, guides, labels and a ruler."""

from collections.abc import Sequence

from delvekit.pack.markup import Span
from delvekit.phrases import phrase
from delvekit.press import geometry
from delvekit.press.colors import BLACK, Color
from delvekit.press.faces import lines
from delvekit.press.geometry import Box, Point
from delvekit.press.marks import Group, Mark, Run, Shape
from delvekit.press.theme import Theme
from delvekit.press.type import directions, measuring
from delvekit.press.units import POINT, Size, Stock

GUIDE: Color = (120, 120, 120)
TRIM: Color = (230, 0, 126)
SAFE: Color = (0, 158, 224)
HAIRLINE = 0.15
_MARK, _MARK_GAP = 3.5, 0.8
_RULER = 50
_UNPRINTABLE = 6.35
"""Many printers leave this much of each edge bare."""


def cut_marks(cuts: Sequence[Box], bleed: float) -> Shape:
    """Ticks around a block of pieces, in line with each cut, and clear of every bleed."""
    xs = sorted({round(x, 6) for left, _, width, _ in cuts for x in (left, left + width)})
    ys = sorted({round(y, 6) for _, top, _, height in cuts for y in (top, top + height)})
    near, far = bleed + _MARK_GAP, bleed + _MARK_GAP + _MARK
    ticks: list[tuple[Point, Point]] = []
    for x in xs:
        ticks += [((x, ys[0] - near), (x, ys[0] - far)), ((x, ys[-1] + near), (x, ys[-1] + far))]
    for y in ys:
        ticks += [((xs[0] - near, y), (xs[0] - far, y)), ((xs[-1] + near, y), (xs[-1] + far, y))]
    return Shape(tuple(s for tick in ticks for s in geometry.line(*tick)), None, BLACK, HAIRLINE)


def guide(stock: Stock) -> Shape:
    """A line to cut along, just outside the piece so that none of it is left on."""
    return Shape(geometry.outline(stock, -HAIRLINE), None, GUIDE, 2 * HAIRLINE)


def proof_lines(stock: Stock, safe: float) -> tuple[Shape, Shape]:
    """Trim is solid and safe is dashed, so that colour is not the only sign."""
    return (
        Shape(geometry.outline(stock), None, TRIM, 0.25),
        Shape(geometry.outline(stock, safe), None, SAFE, 0.25, dash=1),
    )


def crosshair(x: float, y: float, radius: float = 1.6) -> list[Shape]:
    """A mark that shows on light and dark alike."""
    reach = radius * 1.6
    path = geometry.circle(x, y, radius) + geometry.line((x - reach, y), (x + reach, y))
    path += geometry.line((x, y - reach), (x, y + reach))
    return [Shape(path, None, (255, 255, 255), 0.5), Shape(path, None, BLACK, HAIRLINE)]


def label(
    theme: Theme,
    text: str,
    x: float,
    y: float,
    size: float = 7,
    align: float = 0,
    bold: bool = False,
) -> list[Mark]:
    """One line from a point on its baseline; `align` is the share of it left of that point."""
    size *= POINT
    measured = measuring.measure([Span(text, bold)], lambda b, i: theme.typeface("body", b, i))
    x -= align * size * (sum(word.gap + word.width for word in measured) - measured[0].gap)
    if directions.has_right_to_left(text):
        measured, _ = directions.directed(measured, "")
    return lines.runs(measured, theme.typeface("body", bold), x, y, size, BLACK)


def header(theme: Theme, page: Size, used: Box, lines: Sequence[str]) -> list[Mark]:
    """Credits above the pieces or to their left, if there is room for them on one line."""
    text, base = " · ".join(lines), _UNPRINTABLE + 1.2
    places = [
        (used[1], page[0], (1, 0, 0, 1, 0, base)),
        (used[0], page[1], (0, -1, 1, 0, base, page[1])),
    ]
    for room, length, matrix in places if lines else ():
        if room >= base + _MARK_GAP + _MARK + 0.4:
            runs = label(theme, text, length / 2, 0, size=6, align=0.5)
            if all(run.x >= _UNPRINTABLE for run in runs if isinstance(run, Run)):
                return [Group(matrix, tuple(runs))]
    return []


def footer(theme: Theme, page: Size, used: Box, text: str) -> list[Mark]:
    """A ruler and a note below or beside the pieces and their marks, where there is room."""
    clear = _MARK_GAP + _MARK + 3 + _UNPRINTABLE - 1.5
    left, top, width, height = used
    places = [
        (page[1] - top - height, page[0], (1, 0, 0, 1, 0, page[1] - _UNPRINTABLE)),
        (page[0] - left - width, page[1], (0, -1, 1, 0, page[0] - _UNPRINTABLE, page[1])),
    ]
    for room, length, matrix in places:
        if room >= clear and length >= 190:
            start = 12.0
            ticks = geometry.line((start, 0), (start + _RULER, 0))
            for mm in range(0, _RULER + 1, 5):
                ticks += geometry.line((start + mm, 0), (start + mm, -1 if mm % 10 else -1.8))
            said = phrase("{length} mm at actual size · {note}", length=_RULER, note=text)
            note = label(theme, said, start + _RULER + 2, 0)
            return [Group(matrix, (Shape(ticks, None, BLACK, HAIRLINE), *note))]
    return []
