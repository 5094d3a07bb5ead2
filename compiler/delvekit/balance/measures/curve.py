"""How a game goes from stage to stage: each encounter, floor or round in turn."""

from dataclasses import dataclass, replace
from math import fsum

from delvekit.balance.measures.statistics import Estimate, Sample, mean, rate
from delvekit.balance.runner.tally import Tally

_NEARLY_ALL = 0.8
"""A stage holds all the danger if it surely has more than this share of the defeats."""


@dataclass(frozen=True)
class Stage:
    """Of a cooperative game."""

    name: str
    reached: Estimate
    defeated: Estimate
    """Of the games that reached it, as is `lost`."""
    lost: Estimate
    lowest: Estimate | None
    """The party's share of health at its worst there, in the games that came through it."""
    holds_the_danger: bool


@dataclass(frozen=True)
class Round:
    """Of a competitive game, in which nobody is put out and only the lead can be close."""

    name: str
    lost: Estimate
    """For one player, as is `points`."""
    points: Estimate | None
    leader_wins: Estimate | None
    """How often whoever leads after it wins the game. Both are None if all is scored at the end."""


def stages(tally: Tally) -> list[Stage]:
    found, defeats = [], tally.falls.total()
    for key, losses in sorted(tally.losses.items()):
        n, falls = losses.total(), tally.falls[key]
        lowest = _within(mean(tally.lows[key]), 1) if key in tally.lows else None
        is_all = len(tally.losses) > 1 and falls and rate(falls, defeats).beyond(_NEARLY_ALL) > 0
        lost = _within(mean(losses))
        found.append(
            Stage(key[1], rate(n, tally.games), rate(falls, n), lost, lowest, bool(is_all))
        )
    return found


def rounds(tally: Tally) -> list[Round]:
    found = []
    is_running = sum(any(sample) for sample in tally.gains.values()) > 1
    for key, losses in sorted(tally.losses.items()):
        points = mean(tally.gains[key]) if is_running else None
        leads = _share(tally.leads[key]) if is_running else None
        found.append(Round(key[1], _within(mean(losses)), points, leads))
    return found


def _share(sample: Sample) -> Estimate:
    return rate(fsum(each * times for each, times in sample.items()), sum(sample.values()))


def _within(estimate: Estimate, most: float = float("inf")) -> Estimate:
    """A few games can give an interval that runs past what is possible."""
    if estimate.ci is None:
        return estimate
    return replace(estimate, ci=(max(0.0, estimate.ci[0]), min(most, estimate.ci[1])))
