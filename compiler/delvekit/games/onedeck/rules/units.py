"""What can go on a box as one die, with sets of dice as bit masks from the lowest value up."""

from itertools import combinations_with_replacement
from typing import Final, TypeAlias

from delvekit.games.onedeck.state import ANY, DIE_COLORS, Box

PLACES: Final = {color: at for at, color in enumerate(DIE_COLORS)}
WILD: Final = 3
"""The place of heroic dice among the colours."""
Unit: TypeAlias = int
"""What goes on a box as one die: twice a mask of dice, and 1 more if it needs a heroic die."""


class Kinds:
    """For one box, masks of like dice: those of its colour, heroic ones, and those to trade."""

    def __init__(self, box: Box, ordinary: list[int], armor_only: list[int]) -> None:
        self.own: list[int] = []
        self.wild: list[int] = []
        self.others: list[int] = []
        self.all_own = self.all_wild = self.all_others = 0
        if box.armor:
            self._add(box, armor_only, may_trade=False)
        self._add(box, ordinary, may_trade=not box.no_heroic)

    def _add(self, box: Box, masks: list[int], may_trade: bool) -> None:
        color = PLACES.get(box.color, -1)
        for at in range(WILD):
            if mask := masks[at]:
                if color == at or box.color == ANY:
                    self.own.append(mask)
                    self.all_own |= mask
                elif may_trade:
                    self.others.append(mask)
                    self.all_others |= mask
        if masks[WILD] and not box.no_heroic:
            self.wild.append(masks[WILD])
            self.all_wild |= masks[WILD]

    def units(self, free: int, heroic: int, plain: bool, size: int) -> list[Unit]:
        """Of these dice, the lowest of each kind, and a trade of `size` of each make-up."""
        # Plain loops: over two or three masks, a comprehension costs more than its work.
        units: list[Unit] = []
        for mask in self.own:
            if fit := mask & free:
                units.append((fit & -fit) << 1)
        if heroic <= 0 or (plain and units):
            return units
        for mask in self.wild:
            if fit := mask & free:
                units.append((fit & -fit) << 1 | 1)
        spare = self.all_others & free
        if (plain and units) or not spare or (size > 1 and not spare & spare - 1):
            return units
        if size == 2:
            _add_pairs(units, self.others, free)
        elif spare.bit_count() >= size:
            for masks in combinations_with_replacement(self.others, size):
                traded = 0
                for mask in masks:
                    fit = mask & free & ~traded
                    traded |= fit & -fit
                if traded.bit_count() == size:
                    units.append(traded << 1 | 1)
        return units


def _add_pairs(units: list[Unit], masks: list[int], free: int) -> None:
    """The usual trade, of two dice for one."""
    for first in range(len(masks)):
        if fit := masks[first] & free:
            one = fit & -fit
            for second in range(first, len(masks)):
                if fit := masks[second] & free & ~one:
                    units.append((one | fit & -fit) << 1 | 1)
