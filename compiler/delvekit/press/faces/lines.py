"""Fitted lines as marks: runs of glyphs, with their icons, rules, outlines and shadows."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from math import ceil, degrees
from operator import attrgetter

from delvekit.press import geometry
from delvekit.press.colors import Color
from delvekit.press.marks import Group, Mark, Run, Shape
from delvekit.press.type import directions, measuring
from delvekit.press.type.fitting import Finish, Line, Region
from delvekit.press.type.fonts import Font
from delvekit.press.type.measuring import Part, Typeface, Word
from delvekit.press.type.shaping import Letters

SHARES = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}
_LEVEL = attrgetter("level")
_WIDEST_SPACE = 2.0
"""In ems. A line that would need wider spaces is left ragged."""

Icon = Callable[[str, float, float, float, Color], list[Mark]]
"""Draws one, by its name, left, top, side and the colour of its text."""


def runs(
    words: Sequence[Word],
    typeface: Typeface,
    x: float,
    y: float,
    size: float,
    color: Color,
    icon: Icon | None = None,
    stretch: float = 0,
    is_rtl: bool = False,
) -> list[Mark]:
    """Words from a point on their baseline. `stretch` widens each space, in ems."""
    parts: list[Part] = []
    for word in words:
        if word.gap and (parts or word is not words[0]):
            parts.append(Part(None, "", word.gap, word.level))
        parts += word.parts
    if is_rtl or any(map(_LEVEL, parts)):
        if is_rtl:  # a bullet or a number has no direction of its own
            parts = [part._replace(level=part.level or 1) for part in parts]
        parts = directions.from_the_left(parts)
    marks: list[Mark] = []
    is_spaced = typeface.spacing > 0
    last, start, text = None, x, ""
    letters: list[Letters] = []
    for shaper, written, width, level in parts:
        if written in " ":
            width += stretch
            if last:
                letters.append(last.gap(width))
                text += " "
        elif shaper and shaper is last:
            letters.append(shaper.letters(written, level % 2 == 1))
            text += written
        else:
            if last:
                marks.append(Run(last.font, text, start, y, size, color, tuple(letters), is_spaced))
            last, start, text = shaper, x, written
            if shaper:
                letters = [shaper.letters(written, level % 2 == 1)]
            elif icon:
                side = measuring.ICON_SIZE * size
                top = y - (typeface.cap_height * size + side) / 2
                marks += icon(written, x + (width * size - side) / 2, top, side, color)
        x += width * size
    if last:
        marks.append(Run(last.font, text, start, y, size, color, tuple(letters), is_spaced))
    return marks


def set_lines(lines: Sequence[Line], region: Region, icon: Icon) -> list[Mark]:
    """Outlines and shadows lie under all the lines, so that none covers a letter."""
    lines = _with_tables_centred(lines)
    under: list[Mark] = []
    marks: list[Mark] = []
    for at, line in enumerate(lines):
        paragraph, size = line.paragraph, line.size
        face, finish, is_rtl = paragraph.typeface, paragraph.finish, paragraph.is_rtl
        spare, stretch = line.right - line.left - line.width, 0.0
        if finish.is_justified and at + 1 < len(lines) and lines[at + 1].paragraph is paragraph:
            spaces = _spaces(line.words)
            if spaces and spare / spaces / size < _WIDEST_SPACE:
                stretch, spare = spare / spaces / size, 0
        width = line.right - line.left - spare
        x = line.left + spare * SHARES[paragraph.align]
        y = line.top + size * (paragraph.leading + face.cap_height) / 2
        if paragraph.label and (not at or lines[at - 1].paragraph is not paragraph):
            marks += _label(line, lines, region, y, icon)
        x = _mirrored(line, region, x, width) + face.spacing * size / 2
        own = runs(line.words, face, x, y, size, finish.color, icon, stretch, is_rtl)
        if finish.is_underlined:
            own.append(_underline(face.chain[0], x, width - face.spacing * size, y, size, finish))
        under += echoes(own, finish, size)
        marks += own
    return under + marks


def _with_tables_centred(lines: Sequence[Line]) -> Sequence[Line]:
    """A table that stands alone in centred text moves to the middle as one."""
    spares = [
        each.right - each.left - each.width for each in lines if each.paragraph.is_centred_table
    ]
    if not spares:
        return lines
    move = min(spares) / 2
    return [
        each._replace(left=each.left + move) if each.paragraph.is_centred_table else each
        for each in lines
    ]


def _spaces(words: Sequence[Word]) -> int:
    within = sum(part.text == " " for word in words for part in word.parts)
    return within + sum(bool(word.gap) for word in words[1:])


def _mirrored(line: Line, region: Region, x: float, width: float) -> float:
    """A line is fitted from the left, and moved across if it is read from the right."""
    if not line.paragraph.is_rtl:
        return x
    left, right = region.span(line.top, line.top + line.size * line.paragraph.leading)
    return left + right - x - width


def _label(line: Line, lines: Sequence[Line], region: Region, y: float, icon: Icon) -> list[Mark]:
    """A bullet, or a table's first cells with the rule above their row."""
    paragraph, size = line.paragraph, line.size
    color, left = paragraph.finish.color, line.left - paragraph.hang * size
    width = sum(word.gap + word.width for word in paragraph.label) * size
    x = _mirrored(line, region, left, width)
    marks = runs(paragraph.label, paragraph.typeface, x, y, size, color, icon, 0, paragraph.is_rtl)
    marks[:0] = echoes(marks, paragraph.finish, size)
    if paragraph.is_ruled and paragraph.continues:
        rows = _table_of(line, lines)
        length = min(line.right, max(each.left + each.width for each in rows)) - left
        x, top = _mirrored(line, region, left, length), line.top - paragraph.space * size / 2
        marks.append(Shape(geometry.line((x, top), (x + length, top)), None, color, 0.08))
    return marks


def _table_of(line: Line, lines: Sequence[Line]) -> list[Line]:
    """The lines of its own table, and not those of another table or list in the box."""
    at = next(at for at, each in enumerate(lines) if each is line)
    after = takewhile(lambda each: each.paragraph.continues, lines[at:])
    before = list(takewhile(lambda each: each.paragraph.continues, reversed(lines[:at])))
    head = lines[max(0, at - len(before) - 1)].paragraph
    return [*(each for each in lines if each.paragraph is head and head.is_ruled), *before, *after]


def _underline(font: Font, x: float, width: float, y: float, size: float, finish: Finish) -> Shape:
    below, thickness = font.underline
    ends = (x, y + below * size), (x + width, y + below * size)
    return Shape(geometry.line(*ends), None, finish.color, thickness * size)


def echoes(marks: Sequence[Mark], finish: Finish, size: float) -> list[Mark]:
    """The shadow and the outline of the letters among the marks."""
    if not (finish.outline or finish.shadow):
        return []
    letters = [mark for mark in marks if isinstance(mark, Run) and not mark.font.file.is_color]
    width = size * 0.06 if finish.outline_width is None else finish.outline_width
    stroke = 2 * width if finish.outline else 0  # half of it lies under the letter

    def repeated(color: Color) -> tuple[Run, ...]:
        return tuple(run._replace(color=color, stroke=stroke, is_echo=True) for run in letters)

    found: list[Mark] = []
    if finish.shadow:
        offset = size * 0.06 if finish.shadow_offset is None else finish.shadow_offset
        found.append(Group(geometry.shift(offset, offset), repeated(finish.shadow)))
    return found + list(repeated(finish.outline) if finish.outline else ())


def set_on_curve(line: Line, radius: float, icon: Icon) -> list[Mark]:
    """About (0, 0), with the middle of its capitals at the radius: below, if that is negative."""
    paragraph, size = line.paragraph, line.size
    face, finish = paragraph.typeface, paragraph.finish
    x, y = (face.spacing * size - line.width) / 2, face.cap_height * size / 2 - radius

    def turned(name: str, left: float, top: float, side: float, color: Color) -> list[Mark]:
        drawn = icon(name, -side / 2, top, side, color)
        return [Group(geometry.turn(degrees((left + side / 2) / radius)), tuple(drawn))]

    straight = runs(line.words, face, x, y, size, finish.color, turned, 0, paragraph.is_rtl)
    marks = [mark._replace(radius=radius) if isinstance(mark, Run) else mark for mark in straight]
    if finish.is_underlined:
        below, thickness = face.chain[0].underline
        steps = ceil(abs(degrees(x / radius))) + 1
        turns = (geometry.turn(degrees(x / radius * (2 * n / steps - 1))) for n in range(steps + 1))
        points = [geometry.apply(turn, 0, y + below * size) for turn in turns]
        marks.append(Shape(geometry.line(*points), None, finish.color, thickness * size))
    return echoes(marks, finish, size) + marks
