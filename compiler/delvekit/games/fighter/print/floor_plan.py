"""Where a map's rooms and arrows go when it is drawn: in columns, from left to right."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations, pairwise
from statistics import fmean
from typing import NamedTuple

from delvekit.games.fighter.pieces import EXIT, Board

Place = tuple[int, float]
"""A column, and a height from 0 to 1."""
Node = str | tuple[str, str, int]
"""A room's key, or the gap that an arrow between two rooms keeps in a column that it crosses."""
_SWEEPS = 8


class FloorPlan(NamedTuple):
    columns: int
    rows: int
    rooms: dict[str, Place]
    arrows: list[list[Place]]
    """Each from its room, through the columns that it crosses. One that leaves the board ends
    in the column after the last; one that enters it starts in column -1."""


@lru_cache(maxsize=256)
def floor_plan(board: Board) -> FloorPlan:
    """The plan of a sound board."""
    column = dict.fromkeys(board.rooms, 0)
    for key in board.order:
        for other in board.onward(key):
            column[other] = max(column[other], column[key] + 1)
    last = max(column.values())
    columns: dict[int, list[Node]] = defaultdict(list)
    for key in board.rooms:
        columns[column[key]].append(key)
    paths: list[list[Node]] = []
    ends = [(EXIT, key) for key in board.entrances]
    for start, end in ends + [(key, to) for key, room in board.rooms.items() for to in room.to]:
        crossed = range(column.get(start, -1) + 1, column.get(end, last + 1))
        gaps: list[Node] = [(start, end, at) for at in crossed]
        for at, gap in zip(crossed, gaps, strict=True):
            columns[at].append(gap)
        paths.append([node for node in (start, *gaps, end) if node != EXIT])
    layers = _untangled([columns[at] for at in range(last + 1)], paths)
    places = _places(layers)
    arrows = [[places[node] for node in path] for path in paths]
    leads_out = [to == EXIT for room in board.rooms.values() for to in room.to]
    for arrow in arrows[: len(ends)]:
        arrow.insert(0, (-1, 0.5))
    for arrow, is_exit in zip(arrows[len(ends) :], leads_out, strict=True):
        arrow += [(last + 1, 0.5)] * is_exit
    rooms = {key: places[key] for key in board.rooms}
    return FloorPlan(last + 1, max(map(len, layers)), rooms, arrows)


def _places(layers: list[list[Node]]) -> dict[Node, Place]:
    rows = max(map(len, layers))
    return {
        node: (at, 0.5 + (row - (len(layer) - 1) / 2) / rows)
        for at, layer in enumerate(layers)
        for row, node in enumerate(layer)
    }


def _untangled(layers: list[list[Node]], paths: list[list[Node]]) -> list[list[Node]]:
    """Sort each column by where its neighbours lie, and keep the order with fewest crossings."""
    links = [link for path in paths for link in pairwise(path)]
    before, after = defaultdict(list), defaultdict(list)
    for start, end in links:
        before[end].append(start)
        after[start].append(end)

    def crossings(order: list[list[Node]]) -> int:
        places = _places(order)
        spans = defaultdict(list)
        for start, end in links:
            spans[places[start][0]].append((places[start][1], places[end][1]))
        pairs = (pair for span in spans.values() for pair in combinations(span, 2))
        return sum((a[0] - b[0]) * (a[1] - b[1]) < 0 for a, b in pairs)

    tried = [layers]
    for sweep in range(_SWEEPS):
        order, neighbours = list(tried[-1]), after if sweep % 2 else before
        for at in range(len(order))[:: -1 if sweep % 2 else 1]:
            places = _places(order)
            pull = {n: fmean(places[m][1] for m in neighbours[n] or [n]) for n in order[at]}
            order[at] = sorted(order[at], key=pull.__getitem__)
        tried.append(order)
    return min(tried, key=crossings)
