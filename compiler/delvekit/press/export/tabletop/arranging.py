"""Where things go: rows in the middle, seats along two sides, and a table that holds them all.

Lengths are the program's units. `x` runs to the right, and `z` away from the first seat.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Any, NamedTuple

_GAP, _RIM = 0.5, 2.0
_ROW, _SEAT = 48.0, 22.0
"""The widths at which things go on to another line."""
_LEAST_SEAT = 10.0
_LEAST_TABLE = (36.0, 24.0)


class Item(NamedTuple):
    """Objects that share one place, each with its transform from the middle of that place."""

    width: float
    depth: float
    states: Sequence[dict[str, Any]]


class Placed(NamedTuple):
    item: Item
    x: float
    z: float
    is_far: bool = False
    """It faces a player on the far side."""


class Arranged(NamedTuple):
    width: float
    depth: float
    placed: list[Placed]
    hands: list[Placed]


class _Block(NamedTuple):
    width: float
    depth: float
    placed: list[Placed]

    def at(self, x: float, z: float, is_far: bool = False) -> list[Placed]:
        way = -1 if is_far else 1
        return [Placed(p.item, x + way * p.x, z + way * p.z, is_far) for p in self.placed]


def arrange(rows: Sequence[Sequence[Item]], seats: Sequence[Sequence[Item]]) -> Arranged:
    area = sum((item.width + _GAP) * (item.depth + _GAP) for row in rows for item in row)
    middle = _block(rows, max(_ROW, sqrt(2 * area)))
    blocks = [_block([seat], _SEAT) for seat in seats]
    pitch = max([_LEAST_SEAT, *(block.width for block in blocks)]) + _RIM
    near = len(blocks) if len(blocks) < 3 else -(-len(blocks) // 2)
    sides = blocks[:near], blocks[near:]
    depths = [max((block.depth + _RIM for block in side), default=0) for side in sides]
    width = max(_LEAST_TABLE[0], max(middle.width, near * pitch) + 2 * _RIM)
    depth = max(_LEAST_TABLE[1], middle.depth + sum(depths) + 2 * _RIM)
    placed, hands = middle.at(0, (depths[0] - depths[1]) / 2), []
    for side, way in zip(sides, (-1, 1), strict=True):
        for at, block in enumerate(side):
            x = way * (at - (len(side) - 1) / 2) * pitch  # Clockwise, as turns go.
            placed += block.at(x, way * (depth / 2 - _RIM - block.depth / 2), way > 0)
            hands.append(Placed(Item(pitch - _RIM, 4, ()), x, way * (depth / 2 + 2), way > 0))
    return Arranged(width, depth, placed, hands)


def _block(rows: Sequence[Sequence[Item]], widest: float) -> _Block:
    """Centred lines, about its own middle."""
    lines: list[list[Item]] = []
    for row in rows:
        used = widest
        for item in row:
            if used + item.width > widest:
                lines.append([])
                used = 0
            lines[-1].append(item)
            used += item.width + _GAP
    widths = [sum(item.width + _GAP for item in line) for line in lines]
    depths = [max(item.depth for item in line) + _GAP for line in lines]
    placed, z = [], sum(depths) / 2
    for line, width, depth in zip(lines, widths, depths, strict=True):
        x = -width / 2
        for item in line:
            placed.append(Placed(item, x + (item.width + _GAP) / 2, z - depth / 2))
            x += item.width + _GAP
        z -= depth
    return _Block(max(widths, default=0), sum(depths), placed)
