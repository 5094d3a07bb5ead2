"""A box for a stack of pieces: how large it is, how it goes on paper, and what is drawn on it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from delvekit.diagnostics import UsageError
from delvekit.phrases import phrase, plural
from delvekit.phrases.patterns import decimal
from delvekit.press import credits, geometry
from delvekit.press.booklet import nets
from delvekit.press.booklet.look import Component, Look, moved
from delvekit.press.booklet.nets import Inside, Net
from delvekit.press.colors import BLACK
from delvekit.press.geometry import Box
from delvekit.press.job import Printed
from delvekit.press.marks import Group, Mark, Shape
from delvekit.press.paper import furniture, imposition
from delvekit.press.units import Size, show

SLACK = 1.5
"""In millimetres, each way: the folds and the tucked flaps take some of it."""
_SHALLOWEST, _SMALLEST, _LARGEST = 8.0, 40.0, 140.0
_HEAD, _FOOT = 8.0, 6.0
_MOST_BOXES = 24
_WAYS = ([("back", "front")], [("back",), ("front",)])
"""In one piece, or else in two."""


class Plan(NamedTuple):
    inside: Inside
    boxes: int
    holds: int
    """The most pieces in each box."""
    thickness: float
    page: Size
    nets: list[Net]
    """Of one box, a sheet each."""


def deck(components: Sequence[Component]) -> list[Component]:
    """Those of the commonest size, tokens and boards aside."""
    sizes: Counter[Size] = Counter()
    for each in components:
        if (size := _upright(each))[0] >= _SMALLEST and size[1] <= _LARGEST:
            sizes[size] += each.order.copies
    return [each for each in components if sizes and _upright(each) == sizes.most_common(1)[0][0]]


def _upright(component: Component) -> Size:
    return round(min(component.stock[:2]), 2), round(max(component.stock[:2]), 2)


def plan(look: Look, held: Sequence[Component], thickness: float, is_closed: bool) -> Plan:
    """A box that is too large for a sheet is made of two, and then the stack is shared out."""
    width, height = (
        max(_SMALLEST, *side) + SLACK for side in zip(*map(_upright, held), strict=True)
    )
    count, paper = sum(each.order.copies for each in held), look.settings.paper
    for boxes in range(1, min(count, _MOST_BOXES) + 1):
        holds = ceil(count / boxes)
        inside = Inside(width, height, max(_SHALLOWEST, holds * thickness + SLACK))
        for way in _WAYS:
            made = [nets.net(inside, faces, is_closed) for faces in way]
            for page in (paper, (paper[1], paper[0])):
                room = _room(look, page)
                if all(n.bounds[2] <= room[2] and n.bounds[3] <= room[3] for n in made):
                    return Plan(inside, boxes, holds, thickness, page, made)
    raise UsageError(
        f"No box for {count:,} pieces of {show(width - SLACK, height - SLACK)} fits paper of "
        f"{show(*paper)}, even in two parts or as several boxes. Use larger --paper, or choose "
        "smaller or fewer pieces with --kind."
    )


def _room(look: Look, page: Size) -> Box:
    left, top, width, height = imposition.printable(page, look.settings)
    return left, top + _HEAD, width, height - _HEAD - _FOOT


def pdf(look: Look, made: Plan, contents: str) -> Printed:
    from delvekit.press.pdf.document import Document

    pack, size = look.pack, (made.inside.width, made.inside.height)
    about = pack.about.get("description", "")
    front = look.cover(size) or []
    back = look.cover(size, about, contents) or look.cover(size, "", contents) or front
    drawn = [list(_drawn(look, net, {"front": front, "back": back})) for net in made.nets]
    look.stop_on_errors()
    document = Document(pack.name, pack.assets)
    left, top, width, height = _room(look, made.page)
    sheets = list(zip(made.nets, drawn, strict=True)) * made.boxes
    for number, (net, marks) in enumerate(sheets, 1):
        x, y = left + (width - net.bounds[2]) / 2, top + (height - net.bounds[3]) / 2
        page: list[Mark] = [moved(marks, x, y - net.bounds[1])]
        for row, line in enumerate(_instructions(made)):
            page += furniture.label(look.theme, line, left + 2, top - _HEAD + 2.5 + 3.2 * row)
        note = phrase("sheet {n} of {total}", n=number, total=len(sheets))
        page += furniture.footer(look.theme, made.page, (x, y, *net.bounds[2:]), note)
        document.page(made.page, page)
    document.describe(*credits.metadata(pack, look.settings.theme, document.glyphs))
    return Printed(document.finish(), made.boxes, len(sheets), len(sheets), False, look.faults)


def _instructions(made: Plan) -> list[str]:
    holds = plural(
        "It holds {n} piece of {mm} mm card.",
        "It holds {n} pieces of {mm} mm card.",
        made.holds,
        mm=decimal(round(made.thickness, 3)),
    )
    if len(made.nets) > 1:
        return [
            holds,
            phrase(
                "Cut the solid lines, fold the dashed, and glue each tab inside the other half."
            ),
        ]
    return [
        holds,
        phrase("Cut the solid lines, fold the dashed, and glue the tab inside the back."),
    ]


def _drawn(look: Look, net: Net, faces: dict[str, list[Mark]]) -> Iterator[Mark]:
    art: list[Mark] = []
    for name, (x, y, width, height) in net.panels:
        if name in faces:
            art.append(moved(faces[name], x, y))
            continue
        long, short = (width, height) if name == "end" else (height, width)
        if name == "glue":
            marks = furniture.label(look.theme, phrase("Glue"), 0, 1, align=0.5)
        else:
            if not look.surface.low_ink:
                fill = look.theme.color(f"{look.tone}-panel")
                art.append(Shape(geometry.rectangle(x, y, width, height), fill))
            size = (long - 6, min(12, short - 2))
            marks = [moved(look.banner(look.pack.name, size) or (), -size[0] / 2, -size[1] / 2)]
        # The lid is read from the front, so it lies upside down above the back.
        turn = geometry.turn(90 if name != "end" else 180 if y < 0 else 0)
        middle = geometry.shift(x + width / 2, y + height / 2)
        art.append(Group(geometry.then(turn, middle), tuple(marks)))
    yield Group(None, tuple(art), net.cut)
    for fold in net.folds:
        yield Shape(geometry.line(*fold), None, furniture.GUIDE, 0.25, dash=1.5)
    yield Shape(net.cut, None, BLACK, 0.3)
