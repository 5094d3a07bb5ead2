"""For the solver: the ways to cover a box that needs certain values (O77).

Dice are bits of a mask, in order of value. A trade shows its lowest die, which is its *anchor*.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

Way: TypeAlias = tuple[int, int, tuple[int, ...]]
"""A way to cover a box: all its dice, the heroic dice that it needs, and each unit's mask."""
_Anchors: TypeAlias = tuple[tuple[int, int, int], ...]
"""Each is its dice so far, its value, and how many more must join it."""


class Hands(NamedTuple):
    kinds: tuple[list[int], list[int], list[int]]
    """Masks of like dice: those of the box's colour, heroic ones, and those to trade."""
    tradable: Sequence[int]
    """Masks of the dice that can join an anchor."""
    at_least: Sequence[int]
    trade_dice: int
    is_promising: Callable[[int, int], bool]
    """Given the dice and the heroic dice that would be left."""

    def ways(self, values: Sequence[int], free: int, heroic: int) -> Iterator[Way]:
        """Those that use these values, which run from high to low."""
        for anchors, left, spare in self._anchors(values, free, heroic, 0):
            for units, rest in self._joined(anchors, left, spare):
                yield free ^ rest, heroic - spare, units

    def _anchors(
        self, values: Sequence[int], free: int, heroic: int, first: int
    ) -> Iterator[tuple[_Anchors, int, int]]:
        if not values:
            yield (), free, heroic
            return
        value = values[0]
        showing = free & self.at_least[value] & ~self.at_least[value + 1]
        masks = [(sort, mask) for sort, masks in enumerate(self.kinds) for mask in masks]
        for at, (sort, mask) in enumerate(masks[first:], first):
            fit, spare = mask & showing, heroic - bool(sort)
            if fit and spare >= 0:
                anchor = fit & -fit, value, (self.trade_dice - 1) * (sort == 2)
                again = at if value in values[1:2] else 0  # Like values go in one order only.
                for more, left, last in self._anchors(values[1:], free ^ anchor[0], spare, again):
                    yield (anchor, *more), left, last

    def _joined(
        self, anchors: _Anchors, free: int, heroic: int, first: int = 0
    ) -> Iterator[tuple[tuple[int, ...], int]]:
        if sum(each[2] for each in anchors) > free.bit_count() or not self.is_promising(
            free, heroic
        ):
            return
        if not anchors:
            yield (), free
            return
        unit, value, short = anchors[0]
        if not short:
            for units, left in self._joined(anchors[1:], free, heroic):
                yield (unit, *units), left
            return
        for at, mask in enumerate(self.tradable[first:], first):
            if fit := mask & free & self.at_least[value]:
                grown = (unit | fit & -fit, value, short - 1), *anchors[1:]
                yield from self._joined(grown, free ^ fit & -fit, heroic, at)
