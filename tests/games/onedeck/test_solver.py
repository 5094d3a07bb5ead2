"""The solver against brute force, and against odds that are known exactly."""

from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from delvekit.games.onedeck.rules.solver import Solver, uncovered
from delvekit.games.onedeck.state import Box, Die

COLORS = ["strength", "agility", "magic"]


def meets(box, values):
    if box.needs in ("", "exact", "at_most"):
        over = sum(values) - box.number
        return {"": over >= 0, "exact": over == 0, "at_most": over <= 0}[box.needs]
    steps = {high - low for low, high in pairwise(values)}
    shapes = {"odd": values[0] % 2, "pair": steps == {0}, "run": steps == {1}}
    return values[0] >= box.number and shapes[box.needs]


def accepts(box, dice):
    """The rules of covering, written out apart from the program's."""
    return (
        (box.wide or len(dice) == box.dice)
        and meets(box, sorted(die.value for die in dice))
        and all(box.color in ("any", die.color) or die.color == "heroic" for die in dice)
        and all(box.armor or not die.armor_only for die in dice)
        and not (box.no_heroic and any(die.color == "heroic" for die in dice))
    )


def is_next(boxes, covered, at):
    armor_is_covered = all(each in covered for each, box in enumerate(boxes) if box.armor)
    in_order = not boxes[at].again or at - 1 in covered
    return at not in covered and in_order and (boxes[at].armor or armor_is_covered)


def brute_force(boxes, dice, supply, trade, cost):
    """The least cost over every sequence of placing, trading and discarding."""

    floor = cost(uncovered(boxes, frozenset(range(len(boxes)))))

    @cache
    def best(pool, supply, covered):
        costs = [cost(uncovered(boxes, covered))]
        following = [(at, box) for at, box in enumerate(boxes) if is_next(boxes, covered, at)]
        most = len(pool) if any(box.wide for _, box in following) else 3
        for size in range(1, most + 1):
            for picked in combinations(range(len(pool)), size):
                if min(costs) == floor:  # as cheap as covering every box
                    return floor
                taken = [pool[at] for at in picked]
                rest = tuple(die for at, die in enumerate(pool) if at not in picked)
                freed = supply + sum(die.color == "heroic" for die in taken)
                if size == 1:
                    costs.append(best(rest, freed, covered))
                if size == trade and freed and not any(die.armor_only for die in taken):
                    heroic = Die("heroic", min(die.value for die in taken))
                    costs.append(best(tuple(sorted((*rest, heroic))), freed - 1, covered))
                for at, box in following:
                    if accepts(box, taken):
                        costs.append(best(rest, supply, covered | {at}))
        return min(costs)

    return best(tuple(sorted(dice)), supply, frozenset())


def assert_legal(placement, boxes, dice, supply, trade):
    used = [at for units in placement.covers.values() for unit in units for at in unit]
    assert len(used) == len(set(used))
    covered, heroic = set(), 0
    for at in sorted(placement.covers, key=lambda at: not boxes[at].armor):
        laid = []
        for unit in placement.covers[at]:
            taken = [dice[each] for each in unit]
            assert len(unit) == 1 or (len(unit) == trade and not any(d.armor_only for d in taken))
            laid.append(taken[0] if len(unit) == 1 else Die("heroic", min(d.value for d in taken)))
        assert is_next(boxes, covered, at) and accepts(boxes[at], laid)
        covered.add(at)
        heroic += sum(die.color == "heroic" for die in laid)
    assert heroic <= supply + sum(die.color == "heroic" for die in dice)
    assert placement.left == uncovered(boxes, covered)


NEEDS = {"exact": 1, "at_most": 1, "odd": 1, "pair": 2, "run": 3}
rarely = st.sampled_from([False, False, False, False, True])


@st.composite
def some_boxes(draw):
    boxes = []
    for _ in range(draw(st.integers(1, 4))):
        wide = draw(st.sampled_from([False, False, True]))
        color = draw(st.sampled_from([*COLORS, "any"]))
        number = draw(st.integers(2, 12) if wide else st.integers(1, 6))
        stakes = [draw(st.integers(0, 3)) for _ in range(3)]
        boxes.append(Box(color, number, wide, draw(rarely), *stakes, no_heroic=draw(rarely)))
        if draw(st.sampled_from([False, False, True])):
            needs = "exact" if wide else draw(st.sampled_from(list(NEEDS)))
            number = number if needs in ("exact", "at_most") else 1 + number // 3
            boxes[-1] = boxes[-1]._replace(needs=needs, dice=NEEDS[needs], number=number)
        if draw(rarely):
            boxes.append(boxes[-1]._replace(armor=False, again=True))
    return boxes


def puzzles(most_dice):
    die = st.builds(Die, st.sampled_from([*COLORS, "heroic"]), st.integers(1, 6), rarely)
    dice = st.lists(die, min_size=3, max_size=most_dice)
    trade = st.sampled_from([2, 2, 3])
    return st.tuples(some_boxes(), dice, st.integers(0, 3), trade, st.integers(0, 3))


def is_solved_exactly(boxes, dice, supply, trade, prevented):
    def cost(left):
        hearts = max(0, left.hearts - prevented)
        return 4 * (hearts + (hearts >= 3)) + left.time + 5 * left.skulls + 7 * bool(left.armor)

    solver = Solver(boxes, cost, trade)
    placement = solver.solve(dice, supply)
    assert_legal(placement, boxes, dice, supply, trade)
    assert placement.cost == cost(placement.left) == brute_force(boxes, dice, supply, trade, cost)
    assert_legal(solver.solve(dice, supply, effort=0), boxes, dice, supply, trade)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(puzzles(6))
def test_the_solver_does_as_well_as_brute_force(puzzle):
    is_solved_exactly(*puzzle)


@pytest.mark.long
@settings(max_examples=1000, deadline=None, derandomize=True)
@given(puzzles(8))
def test_the_solver_does_as_well_as_brute_force_with_more_dice(puzzle):
    is_solved_exactly(*puzzle)


def odds(boxes, colors, heroic_supply=6):
    solver = Solver(boxes, lambda left: left.boxes)
    rolls = list(product(range(1, 7), repeat=len(colors)))
    covering = sum(
        not solver.solve(list(map(Die, colors, roll)), heroic_supply).cost for roll in rolls
    )
    return Fraction(covering, len(rolls))


@pytest.mark.rule("O27", "O29", "O31")
def test_four_dice_cover_a_wide_11_less_often_once_armor_takes_one():
    wide = Box("strength", 11, wide=True)
    assert odds([wide], ["strength"] * 4) == Fraction(545, 648)
    assert odds([wide, Box("any", 2, armor=True)], ["strength"] * 4) == Fraction(787, 1296)


@pytest.mark.rule("O26", "O30")
def test_trading_raises_the_odds_of_covering_two_colours():
    boxes, colors = [Box("strength", 4), Box("agility", 4)], ["strength"] * 3 + ["agility"]
    assert odds(boxes, colors) == Fraction(1, 2)
    assert odds(boxes, colors, heroic_supply=0) == Fraction(7, 16)
