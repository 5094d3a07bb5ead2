"""A status, which reads down a terminal, laid out across a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from delvekit.engine import Gloss, Meter, Panel, Row, Thing
from delvekit.engine.status import Cell

_PLACES = ("near", "middle", "side", "far")


@dataclass
class Heap:
    """Things that lie together, with what is said of them."""

    caption: str
    key: str | None
    active: bool
    things: list[Thing] = field(default_factory=list)
    facts: list[tuple[str, str | Meter]] = field(default_factory=list)


def nearest_first(panels: Sequence[Panel]) -> list[Panel]:
    return sorted(panels, key=lambda panel: _PLACES.index(panel.place))


def heaps(panel: Panel) -> list[Heap]:
    """For rows of things, and empty for any other panel.

    A row whose first cell is blank, or repeats the one above, adds to that row's heap.
    """
    cells = (cell for row in panel.rows for cell in row.cells)
    if panel.grid or any(row.piece for row in panel.rows) or not any(map(_things_of, cells)):
        return []
    made: list[Heap] = []
    for row in panel.rows:
        first = row.cells[0]
        if not (made and isinstance(first, str) and first in ("", made[-1].caption)):
            caption = first if isinstance(first, str) and not isinstance(first, Gloss) else ""
            made.append(Heap(caption, row.key, row.active))
        for at, (cell, heading) in enumerate(zip_longest(row.cells, panel.columns, fillvalue="")):
            if isinstance(cell, Thing | tuple):
                made[-1].things += _things_of(cell)
            elif isinstance(cell, Meter) or (at and cell and not isinstance(cell, Gloss)):
                made[-1].facts.append((heading, cell))
    return made


def is_laden(panel: Panel) -> bool:
    """Its one or two rows hold more than would fit under their pictures."""
    held = [sum(len(_things_of(cell)) for cell in row.cells) for row in panel.rows]
    return len(held) <= 2 and max(held, default=0) >= 2


def everything_in(panels: Sequence[Panel]) -> Iterator[Row | Thing]:
    for panel in panels:
        yield from panel.rows
        things = [*panel.things, *(spot.thing for spot in panel.spots)]
        things += [thing for row in panel.rows for cell in row.cells for thing in _things_of(cell)]
        while things:
            thing = things.pop()
            things += thing.holds
            yield thing


def _things_of(cell: Cell) -> tuple[Thing, ...]:
    return cell if isinstance(cell, tuple) else (cell,) if isinstance(cell, Thing) else ()
