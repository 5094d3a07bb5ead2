"""What an encounter is likely to cost, judged before its dice are rolled."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final

from delvekit.games.onedeck.pieces import Encounter, Option
from delvekit.games.onedeck.rules.advice import DAMAGE
from delvekit.games.onedeck.rules.encounter import boxes_in_play, printed_boxes
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.rules.solver import Solver
from delvekit.games.onedeck.state import COLORS, DIE_COLORS, HEROIC, SIDES, Box, Die, Uncovered

_SAMPLES = SIDES
_MOST_DICE: Final = 12


def _sample_rolls() -> list[dict[str, list[int]]]:
    """Fixed rolls in which each die shows every face once, so that few samples are fair."""
    random = Random(0)
    faces = {
        color: [random.sample(range(1, SIDES + 1), _SAMPLES) for _ in range(_MOST_DICE)]
        for color in DIE_COLORS
    }
    return [{c: [die[at] for die in dice] for c, dice in faces.items()} for at in range(_SAMPLES)]


_ROLLS = _sample_rolls()


def _cost(left: Uncovered) -> float:
    return DAMAGE * left.hearts + left.time


@lru_cache(maxsize=1 << 10)
def _pools(counts: tuple[int, ...]) -> list[list[Die]]:
    colors = list(zip(DIE_COLORS, counts, strict=True))
    return [[Die(c, value) for c, n in colors for value in roll[c][:n]] for roll in _ROLLS]


@lru_cache(maxsize=1 << 15)
def _mean_cost(boxes: tuple[Box, ...], counts: tuple[int, ...]) -> float:
    solver, total = Solver(boxes, _cost), 0.0
    for dice in _pools(counts):
        total += solver.cost(dice, heroic_supply=3, effort=0)
    return total / _SAMPLES


def _risk(referee: Referee, card: Encounter, option: Option | None) -> float:
    heroes, terms = referee.table.heroes, referee.terms()
    colors: Sequence[str] = [option.printed.box.color] if option else COLORS
    pools = [referee.dice(hero) for hero in heroes]
    counts = {color: sum(pool[color] for pool in pools) * (color in colors) for color in COLORS}
    skills = sum(card.kind in skill.kinds for hero in heroes for skill in referee.skills(hero))
    # Two skills do about what one more heroic die would.
    counts[HEROIC] = max(0, terms.heroic) + sum(hero.stored for hero in heroes) + (skills + 1) // 2
    boxes = boxes_in_play(referee, printed_boxes(referee, card, option), terms)
    return _mean_cost(tuple(boxes), tuple(counts.values())) + (option.cost if option else 0)


def option_risks(referee: Referee, card: Encounter) -> dict[str, float]:
    return {option.key: _risk(referee, card, option) for option in card.options}


def risk(referee: Referee, card: Encounter) -> float:
    """In damage."""
    if card.options:
        return min(option_risks(referee, card).values()) / DAMAGE
    return _risk(referee, card, None) / DAMAGE + 0.4 * len(card.powers)
