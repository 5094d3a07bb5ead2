"""The best placement of rolled dice, trades included and skills left out.

A branch and bound over the boxes, with sets of dice as bit masks. It is exact for any cost that
never rises when one more box is covered. Two facts keep it small: of dice that differ only in
value, the lowest that will do is as good as any; and once only plain small boxes remain, taken
from the highest number down, a die of the box's colour beats a heroic die, which beats a trade.
Neither holds for a box that needs certain values, so such boxes come first and are tried every way.
So is every box, where no two placed dice may show one value.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from typing import Final, NamedTuple, TypeAlias

from delvekit.games.onedeck.rules.hands import Hands, Way
from delvekit.games.onedeck.state import ANY, COLORS, HEROIC, SIDES, Box, Die, Uncovered

_NEVER: Final = 1e300
"""A cost, or an effort, that is never reached."""


class Placement(NamedTuple):
    cost: float
    left: Uncovered
    covers: dict[int, list[tuple[int, ...]]]
    """By box, the dice that go on it: the index of one die, or of several to trade for one."""

    def dice(self) -> set[int]:
        return {at for units in self.covers.values() for unit in units for at in unit}


Unit: TypeAlias = tuple[int, int]
"""What goes on a box as one die: a mask of dice, and 1 if it needs a heroic die, or else 0."""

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
        self.boxes, self.trade_dice = boxes, trade_dice
        self.weights = [_pack(_sums(box)) for box in boxes]
        self.waiting = [at for at in range(len(boxes)) if at not in covered]
        self.prices = _Prices(cost)
        self.shown = shown if any(box.apart for box in boxes) else None
        """The values that are placed already, if the others must differ from them."""
        self._orders: dict[tuple[bool, bool], _Order] = {}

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
        special = any(search.armor_only.values())
        search.run(self._order(special, False), 0)
        armor = self._order(special, True)
        if len(armor.boxes) > 1:
            # With any armor left uncovered, only armor can be covered (O31).
            rest = sum(self.weights[at] for at in self.waiting if not self.boxes[at].armor)
            search.run(armor, rest)
        return search

    def _order(self, armor_dice: bool, armor_alone: bool) -> "_Order":
        if (armor_dice, armor_alone) not in self._orders:
            waiting = [at for at in self.waiting if self.boxes[at].armor or not armor_alone]
            order = _order(tuple(self.boxes), tuple(waiting), armor_dice, armor_alone)
            self._orders[armor_dice, armor_alone] = order
        return self._orders[armor_dice, armor_alone]


class _Prices(dict[int, float]):
    def __init__(self, cost: Callable[[Uncovered], float]) -> None:
        self.cost = cost

    def __missing__(self, left: int) -> float:
        self[left] = self.cost(_unpack(left))
        return self[left]


class _Shown(dict[int, list[int]]):
    """The values of each set of dice, from high to low."""

    def __init__(self, values: Sequence[int]) -> None:
        self.of = values
        self[0] = []

    def __missing__(self, mask: int) -> list[int]:
        bit = mask.bit_length() - 1
        self[mask] = [self.of[bit], *self[mask ^ 1 << bit]]
        return self[mask]


class _Order(NamedTuple):
    boxes: list[int]
    plain_from: int
    """Where the plain small boxes begin."""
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
    return _Order(order, sum(not is_plain(boxes[at]) for at in order), armor_optional, least)


class _Search:
    def __init__(
        self, solver: Solver, dice: Sequence[Die], heroic_supply: int, effort: int | None
    ) -> None:
        self.solver, self.prices = solver, solver.prices
        self.effort = _NEVER if effort is None else float(effort)
        values = [die.value for die in dice]
        self.index, self.values = sorted(range(len(dice)), key=values.__getitem__), sorted(values)
        self.ordinary = dict.fromkeys((*COLORS, HEROIC), 0)
        self.armor_only = dict(self.ordinary)
        for bit, at in enumerate(self.index):
            die = dice[at]
            (self.armor_only if die.armor_only else self.ordinary)[die.color] |= 1 << bit
        self.all = (1 << len(dice)) - 1
        self.at_least = [self.all & -1 << bisect_left(self.values, n) for n in range(SIDES + 2)]
        self.shown = _Shown(self.values)
        # A heroic die that is not needed can be discarded, to be traded for again (O22).
        self.heroic = heroic_supply + (self.ordinary[HEROIC] | self.armor_only[HEROIC]).bit_count()
        self.kinds = {at: self._kinds(solver.boxes[at]) for at in solver.waiting}
        self.matching = {
            at: tuple(map(sum, self.kinds[at])) for at in solver.waiting if solver.boxes[at].wide
        }
        self.left = sum(map(solver.weights.__getitem__, solver.waiting))
        self.cost = self.prices[self.left]
        self.best: dict[int, tuple[int, ...]] = {}
        self.chosen: dict[int, tuple[int, ...]] = {}
        self._found: dict[tuple[int, int, bool, bool], list[Unit]] = {}

    def _kinds(self, box: Box) -> tuple[list[int], list[int], list[int]]:
        """Masks of like dice: those of the box's colour, heroic ones, and those to trade."""
        own: list[int] = []
        heroic, others = [], []
        for masks in (self.armor_only, self.ordinary) if box.armor else (self.ordinary,):
            for color in COLORS:
                if not masks[color]:
                    continue
                if box.color in (color, ANY):
                    own.append(masks[color])
                elif masks is self.ordinary and not box.no_heroic:
                    others.append(masks[color])
            if masks[HEROIC] and not box.no_heroic:
                heroic.append(masks[HEROIC])
        return own, heroic, others

    def placement(self) -> Placement:
        covers = {
            at: [tuple(self.index[bit] for bit in _bits(unit)) for unit in units]
            for at, units in sorted(self.best.items())
        }
        return Placement(self.cost, _unpack(self.left), covers)

    def run(self, order: _Order, left: int) -> None:
        self.order = order
        plain = [self.solver.boxes[at].number for at in order.boxes[order.plain_from :]]
        self.useful = self.at_least[min([SIDES, *plain])]
        self.tails: dict[tuple[int, int, int], float] = {}
        self._visit(0, self.all, self.heroic, left)

    def _hopeless(self, position: int, free: int, left: int) -> bool:
        """Each box takes at least one die."""
        least = self.order.least[position]
        short = len(least) - 1 - free.bit_count()
        return self.prices[left + least[short] if short > 0 else left] >= self.cost

    def _may_improve(self, position: int, free: int, heroic: int, left: int) -> bool:
        """Whether these dice could beat the best so far, if no wide box needed any of them."""
        order, boxes = self.order, self.solver.boxes
        for at in order.boxes[position : order.plain_from]:
            if boxes[at].wide and self._reach(at, free, heroic) < boxes[at].number:
                if boxes[at].armor and not order.armor_optional:
                    return False
                left += self.solver.weights[at]
        key = free & self.useful, heroic, left
        found = self.tails.get(key)
        if found is None or self.cost <= found < _NEVER:
            found = self.tails[key] = self._tail(order.plain_from, *key)
        return found < self.cost

    def _tail(self, position: int, free: int, heroic: int, left: int) -> float:
        """The first cost below the best so far that the plain small boxes allow, if any."""
        order = self.order
        if position == len(order.boxes):
            return price if (price := self.prices[left]) < self.cost else _NEVER
        if self._hopeless(position, free, left):
            return _NEVER
        at = order.boxes[position]
        box = self.solver.boxes[at]
        for used, needed in self._units(at, box.number, free, heroic, plain=True):
            if (found := self._tail(position + 1, free ^ used, heroic - needed, left)) < _NEVER:
                return found
        if box.armor and not order.armor_optional:
            return _NEVER
        return self._tail(position + 1, free, heroic, left + self.solver.weights[at])

    def _visit(self, position: int, free: int, heroic: int, left: int) -> None:
        if self._hopeless(position, free, left):
            return
        order, solver, chosen = self.order, self.solver, self.chosen
        if position == len(order.boxes):
            self.cost, self.left, self.best = self.prices[left], left, dict(chosen)
            return
        self.effort -= 1
        at = order.boxes[position]
        box = solver.boxes[at]
        tried = False
        if not (box.again and at - 1 in solver.waiting and at - 1 not in chosen):
            for used, needed, chosen[at] in self._ways(position, free, heroic, left):
                tried = True
                self._visit(position + 1, free ^ used, heroic - needed, left)
                if self.effort < 0 or self.prices[left] >= self.cost:
                    break
            chosen.pop(at, None)
        # Out of effort, the search still tries doing without each wide box.
        may_skip = self.effort >= 0 or not tried or box.wide or box.needs or not self.best
        if may_skip and (order.armor_optional or not box.armor):
            self._visit(position + 1, free, heroic, left + solver.weights[at])

    def _ways(self, position: int, free: int, heroic: int, left: int) -> Iterator[Way]:
        at = self.order.boxes[position]
        box = self.solver.boxes[at]
        if box.needs or self.solver.shown is not None:
            yield from self._hands(position, free, heroic, left)
            return
        if not box.wide:
            plain = position >= self.order.plain_from
            for mask, needed in self._units(at, box.number, free, heroic, plain):
                yield mask, needed, (mask,)
            return
        if self._reach(at, free, heroic) < box.number:
            return
        tried = set()
        for way in self._totals(position, box.number, SIDES, free, heroic, left):
            if way[:2] not in tried:
                tried.add(way[:2])
                yield way

    def _hands(self, position: int, free: int, heroic: int, left: int) -> Iterator[Way]:
        at, *later = self.order.boxes[position:]
        boxes, at_least = self.solver.boxes, self.at_least
        tradable = list(self.ordinary.values())
        wanted: Sequence[tuple[int, ...]]
        if (shown := self.solver.shown) is None:
            wanted = boxes[at].hands()
        else:
            units = [unit for each in self.chosen.values() for unit in each]
            wanted = boxes[at].hands_apart({*shown, *[self.shown[unit][-1] for unit in units]})
        # A higher die may then be the one to spare.
        if later and (shown is not None or boxes[later[0]].needs):
            values = [at_least[n] & ~at_least[n + 1] for n in range(1, SIDES + 1)]
            tradable = [mask & value for value in values for mask in tradable if mask & value]

        def is_promising(free: int, heroic: int) -> bool:
            return self._may_improve(position + 1, free, heroic, left)

        hands = Hands(self.kinds[at], tradable, at_least, self.solver.trade_dice, is_promising)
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
        own, wild, others = self.matching[at]
        low = free & ~self.at_least[top + 1]
        total = sum(self.shown[low & own])
        if heroic:
            size = self.solver.trade_dice
            units = self.shown[low & wild] + self.shown[free & others][size - 1 :: size]
            if len(units) > heroic:
                units.sort(reverse=True)
            total += sum(units[:heroic])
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
        steps: tuple[list[tuple[int, int, int]], ...] = [], []
        for value in range(min(top, total), 0, -1):
            if value < total:
                if not free & self.at_least[value] & ~self.at_least[value + 1]:
                    continue
                if self._reach(at, free, heroic, value) < total:
                    break
            for mask, needed in self._units(at, value, free, heroic):
                steps[needed].append((value, mask, needed))
        for number, mask, needed in steps[0] + steps[1]:
            value = values[(mask & -mask).bit_length() - 1]
            if number == total and value <= top:
                yield mask, needed, (mask,)
            elif number == value < total:
                rest = total - value, value, free ^ mask, heroic - needed
                for used, more, units in self._totals(position, *rest, left):
                    yield used | mask, needed + more, (mask, *units)
            if self.effort < 0 and self.best:
                return

    def _units(
        self, at: int, number: int, free: int, heroic: int, plain: bool = False
    ) -> list[Unit]:
        """Of what reaches a number: the lowest die of each kind, and trade of each make-up."""
        if number > SIDES:
            return []
        key = at, free & self.at_least[number], heroic > 0, plain
        if (units := self._found.get(key)) is None:
            units = self._found[key] = self._find_units(*key)
        return units

    def _find_units(self, at: int, free: int, heroic: bool, plain: bool) -> list[Unit]:
        # Plain loops: over two or three masks, a comprehension costs more than its work.
        own, wild, others = self.kinds[at]
        units = []
        for mask in own:
            if fit := mask & free:
                units.append((fit & -fit, 0))
        if not heroic or (plain and units):
            return units
        for mask in wild:
            if fit := mask & free:
                units.append((fit & -fit, 1))
        size = self.solver.trade_dice
        if (plain and units) or (sum(others) & free).bit_count() < size:
            return units
        for masks in combinations_with_replacement(others, size):
            traded = 0
            for mask in masks:
                fit = mask & free & ~traded
                traded |= fit & -fit
            if traded.bit_count() == size:
                units.append((traded, 1))
        return units


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]
