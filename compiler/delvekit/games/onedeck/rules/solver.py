"""The best placement of rolled dice, trades included and skills left out.

A branch and bound over the boxes, with sets of dice as bit masks. It is exact for any cost that
never rises when one more box is covered. Two facts keep it small: of dice that differ only in
value, the lowest that will do is as good as any; and once only plain small boxes remain, taken
from the highest number down, a die of the box's colour beats a heroic die, which beats a trade.
Neither holds for a box that needs certain values, so such boxes come first and are tried every way.
So is every box, where no two placed dice may show one value.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Final, NamedTuple

from delvekit.games.onedeck.rules.hands import Hands, Way
from delvekit.games.onedeck.rules.units import PLACES, WILD, Kinds, Unit
from delvekit.games.onedeck.state import SIDES, Box, Die, Uncovered

_NEVER: Final = 1e300
"""A cost, or an effort, that is never reached."""


class Placement(NamedTuple):
    cost: float
    left: Uncovered
    covers: dict[int, list[tuple[int, ...]]]
    """By box, the dice that go on it: the index of one die, or of several to trade for one."""

    def dice(self) -> set[int]:
        return {at for units in self.covers.values() for unit in units for at in unit}


# The five sums of `Uncovered` travel as one number, so that adding a box is one addition.
_BITS: Final = 10
_FIELDS = range(0, _BITS * len(Uncovered._fields), _BITS)


def _sums(box: Box) -> tuple[int, ...]:
    return box.hearts, box.time, box.skulls, 1, box.armor


def _pack(sums: Sequence[int]) -> int:
    hearts, time, skulls, boxes, armor = sums
    return hearts | (time | (skulls | (boxes | armor << _BITS) << _BITS) << _BITS) << _BITS


@lru_cache(maxsize=4096)
def _unpack(packed: int) -> Uncovered:
    return Uncovered(*[packed >> shift & (1 << _BITS) - 1 for shift in _FIELDS])


def uncovered(boxes: Sequence[Box], covered: Collection[int]) -> Uncovered:
    return _unpack(sum(_pack(_sums(box)) for at, box in enumerate(boxes) if at not in covered))


class Solver:
    """The boxes of one encounter, ready to be solved for any number of rolls."""

    def __init__(
        self,
        boxes: Sequence[Box],
        cost: Callable[[Uncovered], float],
        trade_dice: int = 2,
        covered: Collection[int] = (),
        shown: Collection[int] = (),
    ) -> None:
        self.boxes, self.trade_dice = list(boxes), trade_dice
        self.weights = [_pack(_sums(box)) for box in boxes]
        self.waiting = [at for at in range(len(boxes)) if at not in covered]
        self.prices: dict[int, float] = {}
        self._cost = cost
        self.shown = shown if any(box.apart for box in boxes) else None
        """The values that are placed already, if the others must differ from them."""
        self.all_left = sum([self.weights[at] for at in self.waiting])
        self._has_armor = len([at for at in self.waiting if boxes[at].armor]) > 1
        self._orders: dict[tuple[bool, bool], _Order] = {}

    def price(self, left: int) -> float:
        price = self.prices.get(left)
        if price is None:
            price = self.prices[left] = self._cost(_unpack(left))
        return price

    def solve(
        self, dice: Sequence[Die], heroic_supply: int, effort: int | None = None
    ) -> Placement:
        """`effort` limits the steps of the search, for a quick answer that may not be the best."""
        return self._searched(dice, heroic_supply, effort).placement()

    def cost(self, dice: Sequence[Die], heroic_supply: int, effort: int | None = None) -> float:
        """That of the placement which `solve` finds."""
        return self._searched(dice, heroic_supply, effort).cost

    def _searched(self, dice: Sequence[Die], heroic_supply: int, effort: int | None) -> "_Search":
        search = _Search(self, dice, heroic_supply, effort)
        special = any(search.armor_only)
        search.run(self._order(special, False), 0)
        if self._has_armor:
            # With any armor left uncovered, only armor can be covered (O31).
            rest = sum(self.weights[at] for at in self.waiting if not self.boxes[at].armor)
            search.run(self._order(special, True), rest)
        return search

    def _order(self, armor_dice: bool, armor_alone: bool) -> "_Order":
        if (armor_dice, armor_alone) not in self._orders:
            waiting = [at for at in self.waiting if self.boxes[at].armor or not armor_alone]
            order = _order(tuple(self.boxes), tuple(waiting), armor_dice, armor_alone)
            self._orders[armor_dice, armor_alone] = order
        return self._orders[armor_dice, armor_alone]


@dataclass(eq=False)
class _Order:
    boxes: list[int]
    plain_from: int
    """Where the plain small boxes begin."""
    lowest: int
    """The least that any of those asks."""
    armor_optional: bool
    least: list[list[int]]
    """By position and by how many of the boxes from there on are left: the least that they add."""


@lru_cache(maxsize=4096)
def _order(
    boxes: tuple[Box, ...], waiting: tuple[int, ...], armor_dice: bool, armor_optional: bool
) -> _Order:
    apart = any(box.apart for box in boxes)

    def is_plain(box: Box) -> bool:
        return not (apart or box.wide or box.needs or box.no_heroic or (armor_dice and box.armor))

    order = sorted(
        waiting, key=lambda at: (is_plain(boxes[at]), not boxes[at].needs, -boxes[at].number)
    )
    least = []
    for start in range(len(order) + 1):
        columns = zip(*[_sums(boxes[at]) for at in order[start:]], strict=True)
        rows = zip(*map(sorted, columns), strict=True)
        least.append(list(accumulate(map(_pack, rows), initial=0)))
    plain = [boxes[at].number for at in order if is_plain(boxes[at])]
    return _Order(order, len(order) - len(plain), min([SIDES, *plain]), armor_optional, least)


class _Search:
    def __init__(
        self, solver: Solver, dice: Sequence[Die], heroic_supply: int, effort: int | None
    ) -> None:
        self.solver, self.prices = solver, solver.prices
        self.effort = _NEVER if effort is None else float(effort)
        values = [die.value for die in dice]
        self.index = sorted(range(len(values)), key=values.__getitem__)
        self.values = [values[at] for at in self.index]
        self.ordinary, self.armor_only = [0, 0, 0, 0], [0, 0, 0, 0]
        self.all = (1 << len(values)) - 1
        self.at_least = [self.all]
        bit = 1
        for at in self.index:
            die = dice[at]
            (self.armor_only if die.armor_only else self.ordinary)[PLACES[die.color]] |= bit
            while len(self.at_least) <= die.value:
                self.at_least.append(self.all & -bit)
            bit <<= 1
        while len(self.at_least) < SIDES + 2:
            self.at_least.append(0)
        self._shown: dict[int, list[int]] = {0: []}
        # A heroic die that is not needed can be discarded, to be traded for again (O22).
        self.heroic = heroic_supply + (self.ordinary[WILD] | self.armor_only[WILD]).bit_count()
        self.kinds = [Kinds(box, self.ordinary, self.armor_only) for box in solver.boxes]
        self.left = solver.all_left
        self.cost = solver.price(self.left)
        self.best: dict[int, tuple[int, ...]] = {}
        self.chosen: dict[int, tuple[int, ...]] = {}

    def shown(self, mask: int) -> list[int]:
        """The values of a set of dice, from high to low."""
        values = self._shown.get(mask)
        if values is None:
            bit = mask.bit_length() - 1
            values = self._shown[mask] = [self.values[bit], *self.shown(mask ^ 1 << bit)]
        return values

    def placement(self) -> Placement:
        covers = {
            at: [tuple(self.index[bit] for bit in _bits(unit)) for unit in units]
            for at, units in sorted(self.best.items())
        }
        return Placement(self.cost, _unpack(self.left), covers)

    def run(self, order: _Order, left: int) -> None:
        self.order = order
        self.useful = self.at_least[order.lowest]
        self.tails: dict[tuple[int, int, int], float] = {}
        self._visit(0, self.all, self.heroic, left)

    def _hopeless(self, position: int, free: int, left: int) -> bool:
        """Each box takes at least one die."""
        least = self.order.least[position]
        short = len(least) - 1 - free.bit_count()
        if short > 0:
            left += least[short]
        price = self.prices.get(left)
        return (self.solver.price(left) if price is None else price) >= self.cost

    def _may_improve(self, position: int, free: int, heroic: int, left: int) -> bool:
        """Whether these dice could beat the best so far, if no wide box needed any of them."""
        order, boxes = self.order, self.solver.boxes
        for later in range(position, order.plain_from):
            at = order.boxes[later]
            if boxes[at].wide and self._reach(at, free, heroic) < boxes[at].number:
                if boxes[at].armor and not order.armor_optional:
                    return False
                left += self.solver.weights[at]
        free &= self.useful
        key = free, heroic, left
        found = self.tails.get(key)
        if found is None or self.cost <= found < _NEVER:
            found = self.tails[key] = self._tail(order.plain_from, free, heroic, left)
        return found < self.cost

    def _tail(self, position: int, free: int, heroic: int, left: int) -> float:
        """The first cost below the best so far that the plain small boxes allow, if any."""
        order = self.order
        if position == len(order.boxes):
            return price if (price := self.solver.price(left)) < self.cost else _NEVER
        if self._hopeless(position, free, left):
            return _NEVER
        at = order.boxes[position]
        box = self.solver.boxes[at]
        high = free & self.at_least[box.number] if box.number <= SIDES else 0
        for unit in self.kinds[at].units(high, heroic, True, self.solver.trade_dice):
            found = self._tail(position + 1, free ^ unit >> 1, heroic - (unit & 1), left)
            if found < _NEVER:
                return found
        if box.armor and not order.armor_optional:
            return _NEVER
        return self._tail(position + 1, free, heroic, left + self.solver.weights[at])

    def _visit(self, position: int, free: int, heroic: int, left: int) -> None:
        if self._hopeless(position, free, left):
            return
        order, solver, chosen = self.order, self.solver, self.chosen
        if position == len(order.boxes):
            self.cost, self.left, self.best = solver.price(left), left, chosen.copy()
            return
        self.effort -= 1
        at = order.boxes[position]
        box = solver.boxes[at]
        tried = False
        if not (box.again and at - 1 in solver.waiting and at - 1 not in chosen):
            if box.wide or box.needs or solver.shown is not None:
                for used, needed, chosen[at] in self._ways(position, free, heroic, left):
                    tried = True
                    if self._is_settled_by(position, free ^ used, heroic - needed, left):
                        break
            else:
                high = free & self.at_least[box.number] if box.number <= SIDES else 0
                is_plain = position >= order.plain_from
                for unit in self.kinds[at].units(high, heroic, is_plain, solver.trade_dice):
                    tried, chosen[at] = True, (unit >> 1,)
                    if self._is_settled_by(position, free ^ unit >> 1, heroic - (unit & 1), left):
                        break
            if tried:
                del chosen[at]
        # Out of effort, the search still tries doing without each wide box.
        may_skip = self.effort >= 0 or not tried or box.wide or box.needs or not self.best
        if may_skip and (order.armor_optional or not box.armor):
            self._visit(position + 1, free, heroic, left + solver.weights[at])

    def _is_settled_by(self, position: int, free: int, heroic: int, left: int) -> bool:
        """Go on from a covered box, and say whether no other way to cover it need be tried."""
        self._visit(position + 1, free, heroic, left)
        return self.effort < 0 or self.solver.price(left) >= self.cost

    def _ways(self, position: int, free: int, heroic: int, left: int) -> Iterator[Way]:
        at = self.order.boxes[position]
        box = self.solver.boxes[at]
        if box.needs or self.solver.shown is not None:
            yield from self._hands(position, free, heroic, left)
            return
        if self._reach(at, free, heroic) < box.number:
            return
        tried: set[tuple[int, int]] = set()
        for used, needed, units in self._totals(position, box.number, SIDES, free, heroic, left):
            if (used, needed) not in tried:
                tried.add((used, needed))
                yield used, needed, units

    def _hands(self, position: int, free: int, heroic: int, left: int) -> Iterator[Way]:
        at, *later = self.order.boxes[position:]
        boxes, at_least = self.solver.boxes, self.at_least
        tradable = self.ordinary
        wanted: Sequence[tuple[int, ...]]
        if (shown := self.solver.shown) is None:
            wanted = boxes[at].hands()
        else:
            units = [unit for each in self.chosen.values() for unit in each]
            wanted = boxes[at].hands_apart({*shown, *[self.shown(unit)[-1] for unit in units]})
        # A higher die may then be the one to spare.
        if later and (shown is not None or boxes[later[0]].needs):
            values = [at_least[n] & ~at_least[n + 1] for n in range(1, SIDES + 1)]
            tradable = [mask & value for value in values for mask in tradable if mask & value]

        def is_promising(free: int, heroic: int) -> bool:
            return self._may_improve(position + 1, free, heroic, left)

        kinds = self.kinds[at].own, self.kinds[at].wild, self.kinds[at].others
        hands = Hands(kinds, tradable, at_least, self.solver.trade_dice, is_promising)
        tried: set[tuple[int, int]] = set()
        for hand in wanted:
            if shown is not None:  # The same dice may be traded for other values.
                tried.clear()
            for way in hands.ways(hand, free, heroic):
                if way[:2] not in tried:
                    tried.add(way[:2])
                    yield way

    def _reach(self, at: int, free: int, heroic: int, top: int = SIDES) -> int:
        """The highest total that the free dice can put on a wide box, in units up to `top`."""
        kinds, low, total = self.kinds[at], free & ~self.at_least[top + 1], 0
        for value in self.shown(low & kinds.all_own):
            total += value
        if heroic:
            size = self.solver.trade_dice
            units = self.shown(free & kinds.all_others)[size - 1 :: size]
            if low & kinds.all_wild:
                units += self.shown(low & kinds.all_wild)
            if len(units) > heroic:
                units.sort(reverse=True)
                units = units[:heroic]
            for value in units:
                total += value
        return total

    def _totals(
        self, position: int, total: int, top: int, free: int, heroic: int, left: int
    ) -> Iterator[Way]:
        """Ways to reach a total with units no higher than `top`, each listed from high to low."""
        at, values = self.order.boxes[position], self.values
        self.effort -= 1
        if not self._may_improve(position + 1, free, heroic, left):
            return
        # Dice of the box's own colour come first: they are the likelier to be best.
        steps: list[tuple[int, Unit]] = []
        traded: list[tuple[int, Unit]] = []
        for value in range(top if top < total else total, 0, -1):
            if value < total:
                if not free & self.at_least[value] & ~self.at_least[value + 1]:
                    continue
                if self._reach(at, free, heroic, value) < total:
                    break
            high = free & self.at_least[value]
            for unit in self.kinds[at].units(high, heroic, False, self.solver.trade_dice):
                (traded if unit & 1 else steps).append((value, unit))
        for number, unit in steps + traded:
            mask, needed = unit >> 1, unit & 1
            value = values[(mask & -mask).bit_length() - 1]
            if number == total and value <= top:
                yield mask, needed, (mask,)
            elif number == value < total:
                for used, more, units in self._totals(
                    position, total - value, value, free ^ mask, heroic - needed, left
                ):
                    yield used | mask, needed + more, (mask, *units)
            if self.effort < 0 and self.best:
                return


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]
