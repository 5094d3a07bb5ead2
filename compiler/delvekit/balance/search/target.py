"""Measuring candidates against a target win rate, for `generate` and `tune`."""

from collections.abc import Sequence

from delvekit.balance.measures.statistics import Estimate, rate
from delvekit.balance.runner.batches import Runner
from delvekit.balance.runner.match import Match
from delvekit.diagnostics import UsageError

TOLERANCE = 0.05
SEARCH_GAMES = 150
CONFIRMING_GAMES = 1000


class Stopped(Exception):
    """The caller asked for the search to end."""


class Aim:
    """Searches share their games. Each confirmation has games that nothing else has seen."""

    def __init__(self, runner: Runner, target: float, seed: int) -> None:
        if not 0 <= target <= 1:
            raise UsageError("A win rate is a share from 0 to 1, such as 0.55.")
        self.runner, self.target, self.seed = runner, target, seed
        self._unplayed = SEARCH_GAMES
        self._rough: dict[Match, Estimate] = {}

    def rough(self, matches: Sequence[Match]) -> list[float]:
        new = [match for match in matches if match not in self._rough]
        self._rough.update(zip(new, self._play("Searching", new, range(SEARCH_GAMES)), strict=True))
        return [self._rough[match].value for match in matches]

    def confirm(self, match: Match) -> Estimate:
        numbers = range(self._unplayed, self._unplayed + CONFIRMING_GAMES)
        self._unplayed = numbers.stop
        return self._play("Confirming", [match], numbers)[0]

    def miss(self, win_rate: float) -> float:
        return round(abs(win_rate - self.target), 9)

    def is_met(self, measured: Estimate) -> bool:
        return self.miss(measured.value) <= TOLERANCE

    def _play(self, stage: str, matches: Sequence[Match], numbers: range) -> list[Estimate]:
        results = self.runner.wins(stage, list(matches), self.seed, numbers)
        if any(played < len(numbers) for _, played in results):
            raise Stopped
        return [rate(*result) for result in results]
