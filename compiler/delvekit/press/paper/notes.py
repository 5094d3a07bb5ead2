"""Pages of running text, such as a kit's setup sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from delvekit.pack import markup
from delvekit.press import geometry
from delvekit.press.faces import lettering
from delvekit.press.faces.compositor import Compositor
from delvekit.press.faces.stocks import Cut
from delvekit.press.faces.surface import Drawing
from delvekit.press.layout.expressions import Wording
from delvekit.press.marks import Group, Mark, Problem
from delvekit.press.paper import imposition
from delvekit.press.type.fitting import Region
from delvekit.press.units import Stock

_PADDING = 10


class Notes(NamedTuple):
    """A plain title, and sections of a plain heading and lines of markup."""

    title: str
    sections: Sequence[tuple[str, Sequence[str]]]


def pages(compositor: Compositor, notes: Notes, problems: list[Problem]) -> Iterator[list[Mark]]:
    """As many upright pages as the notes need."""
    left, top, width, height = imposition.printable(compositor.settings.paper, compositor.settings)
    room = Region(width - 2 * _PADDING, height - 2 * _PADDING)
    surface = compositor.surface(Cut(Stock(width, height, "rectangle", 0), 1, 0))
    surface = replace(surface, forms={})  # What does not fit goes on the next page, whole.
    waiting = [_style(markup.escape(notes.title), 24, font="title")]
    for heading, lines in notes.sections:
        waiting.append(_style(markup.escape(heading), 14, font="title", space=1))
        waiting += [_style(line, 11) for line in lines]

    def attempt(count: int) -> Drawing:
        drawing = Drawing()
        lettering.write(
            surface, drawing, room, waiting[:count], {"valign": "top", "may_be_bare": count == 1}
        )
        return drawing

    while waiting:
        count = min(len(waiting), 80)
        while count > 1 and any(p.code == "text-overflow" for p in attempt(count).problems):
            count -= 1
        if 1 < count < len(waiting) and "space" in waiting[count - 1]:
            count -= 1  # a heading stays with its first line
        drawing = attempt(count)
        problems += drawing.problems
        yield [Group(geometry.shift(left + _PADDING, top + _PADDING), tuple(drawing.marks))]
        del waiting[:count]


def _style(text: str, size: float, **more: object) -> dict[str, object]:
    fixed = {"size": size, "min_size": size, "align": "left", "quotes": "curly", "hyphens": False}
    return {"text": Wording(text, text), **fixed, **more}
