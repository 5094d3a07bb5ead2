"""What a search aims at, and how far some games' results are from it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import fsum, isfinite, sqrt
from typing import NamedTuple, TypeAlias

from delvekit.balance.measures.statistics import Estimate, mean, rate
from delvekit.balance.search.steadying import steadied
from delvekit.diagnostics import UsageError
from delvekit.games.definition import Play
from delvekit.pack import Piece, Source

Span: TypeAlias = tuple[float, float]
TOLERANCE = 0.05
CUT_SHORT = 2
"""Games that stop on a good run flatter it. Widened as for two figures, it still holds 95%."""
_SURE = 1.15
"""Widens a 95% interval to about 97.5%, since it is looked at several times."""


class Result(NamedTuple):
    """Of one game."""

    wins: tuple[float, ...]
    """The party's win, or each seat's share of it."""
    score: float
    chances: int = 0
    """How many fell, which tells apart most games that end alike."""
    fired: frozenset[Source] = frozenset()
    luck: Mapping[str, float] = {}
    """Its surplus in each stream."""


@dataclass(frozen=True)
class Measured:
    win_rates: tuple[Estimate, ...]
    """The party's, or each seat's."""
    score: Estimate
    """A player's, on average."""
    weight: float = 1.0
    """How many games of a plain count each is worth, once some of its luck is allowed for."""

    @property
    def games(self) -> int:
        return self.score.n

    @property
    def win_rate(self) -> Estimate:
        """The party's, or that of the seat which is furthest from an even share."""
        return max(self.win_rates, key=lambda each: abs(each.value - 1 / len(self.win_rates)))


def measured_in(results: Sequence[Result], is_cut_short: bool = False) -> Measured:
    among = CUT_SHORT if is_cut_short else 1
    seats, games = list(zip(*(each.wins for each in results), strict=True)), len(results)
    score = mean(Counter(each.score for each in results), among=among)
    if len(seats) == 1 and any(each.luck for each in results):
        share, weight = steadied(seats[0], [each.luck for each in results])
        if weight > 1:
            worth = round(games * weight)
            return Measured((replace(rate(share * worth, worth, among), n=games),), score, weight)
    return Measured(tuple(rate(fsum(wins), games, among) for wins in seats), score)


@dataclass(frozen=True)
class Target:
    win_rate: Span | None = None
    """For the party, or for every seat."""
    score: Span | None = None
    is_puzzle: bool = False
    """A proof stands for the games: it is one game, which is won if there is a solution."""

    def __post_init__(self) -> None:
        for low, high in filter(None, (self.win_rate, self.score)):
            if not (low <= high and isfinite(high - low)):
                raise UsageError(f"{low:g} to {high:g} is no range. Give the lowest first.")

    @classmethod
    def near(cls, win_rate: float) -> "Target":
        if not 0 <= win_rate <= 1:
            raise UsageError("A win rate is a share from 0 to 1, such as 0.55.")
        return cls((win_rate - TOLERANCE, win_rate + TOLERANCE))

    def _held(self, measured: Measured) -> list[tuple[Estimate, Span]]:
        held = [(each, self.win_rate) for each in measured.win_rates] if self.win_rate else []
        return held + ([(measured.score, self.score)] if self.score else [])

    def offs(self, measured: Measured) -> list[float]:
        """For each figure that it holds: 0 at the middle of its range, and -1 and 1 at the ends."""
        return [
            round((2 * found.value - low - high) / max(high - low, 1e-3), 9)
            for found, (low, high) in self._held(measured)
        ]

    def miss(self, measured: Measured) -> float:
        return max(map(abs, self.offs(measured)))

    def is_met(self, measured: Measured) -> bool:
        return self.miss(measured) <= 1

    def is_settled(self, measured: Measured, most: int) -> bool:
        """Whether playing on to the `most` games could hardly change the verdict."""
        inside = []
        for found, (low, high) in self._held(measured):
            drift = _SURE * found.width / 2 * sqrt(max(0.0, 1 - found.n * measured.weight / most))
            if found.value + drift < low or found.value - drift > high:
                return True
            inside.append(low <= found.value - drift and found.value + drift <= high)
        return all(inside)


def asked_of(
    play: Play, dungeon: Piece, win_rate: float | None, score: Sequence[float]
) -> Target | None:
    """What the flags ask of a dungeon, if anything. A puzzle must have a solution."""
    puzzles = play.designer and play.designer.puzzles
    if puzzles and puzzles.holds(dungeon):
        if win_rate is not None or score:
            raise UsageError("A combat scenario has no win rate or score: it aims at a solution.")
        return Target(Target.near(1).win_rate, is_puzzle=True)
    if win_rate is not None and not play.cooperative:
        raise UsageError(
            "--win-rate is for games that a party wins together. Here the players are rivals, so "
            "aim at a range of scores, such as --score 20,30."
        )
    if score and play.cooperative:
        raise UsageError("--score is for games between rivals. Here, aim at a --win-rate.")
    if score and len(score) != 2:
        raise UsageError("A range of scores is the lowest and the highest, such as 20,30.")
    if score:
        return Target(score=(score[0], score[1]))
    return None if win_rate is None else Target.near(win_rate)
