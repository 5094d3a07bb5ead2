"""Playing candidates against a target, with no game played twice and none past need."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from math import ceil
from statistics import fmean
from typing import TypeAlias

from delvekit.balance.runner.batches import Runner
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.replays import Mark, Trail, played_on
from delvekit.balance.search.target import Measured, Result, Target, measured_in
from delvekit.engine import PieceRef
from delvekit.pack import Source

_Batch: TypeAlias = tuple[list[Result], dict[int, Mark | None]]
"""With where each game stood before the late piece appeared, if that was not yet known."""
_LOOKS = 10
_FEWEST = 20
_A_BATCH = 13
"""A look is so few games that larger batches would leave cores idle."""


class Stopped(Exception):
    """The caller asked for the search to end."""


class Aim:
    """Searches share their games. A confirmation has games that have steered nothing."""

    def __init__(self, runner: Runner, target: Target, seed: int, most: int) -> None:
        self.runner, self.target, self.seed = runner, target, seed
        self.most = 1 if target.is_puzzle else most
        """The games of a confirmation that is never settled sooner."""
        self._unplayed = self.most
        self._searched: defaultdict[Match, list[Result]] = defaultdict(list)
        self._surveyed: Match | None = None
        self.late: dict[Match, PieceRef] = {}
        """Matches with the same piece here are the same until it appears, which is played once."""
        self._starts: defaultdict[PieceRef | None, dict[int, Mark | None]] = defaultdict(dict)

    def search_games(self, of_score: bool) -> int:
        """Enough to rank candidates. A mean score is far steadier than a win rate."""
        return min(self.most, 30 if of_score else 150 if self.most > 400 else 100)

    def rough(self, match: Match, games: int) -> Measured:
        return measured_in(self._first(match, games))

    def play_alike(self, one: Match, other: Match, games: int) -> bool:
        """As 7 HP and 8 do against a Damage of 2. It looks no further than a difference."""
        looks = (min(games, each) for each in (5, 15, games))
        return all(
            [each[:3] for each in self._first(one, n)]
            == [each[:3] for each in self._first(other, n)]
            for n in looks
        )

    def fired(self, match: Match) -> Counter[Source]:
        """It is counted only for the match that was surveyed."""
        return Counter(source for each in self._searched[match] for source in each.fired)

    def survey(self, match: Match) -> Measured:
        """Of a dungeon as it stands. No search chose it, so the search's games will do."""
        self._surveyed = match
        return self._settled("Measuring", match, range(self.most), self._searched[match])

    def confirm(self, match: Match) -> Measured:
        if self.target.is_puzzle:
            return self.rough(match, 1)
        numbers = range(self._unplayed, self._unplayed + self.most)
        found = self._settled("Confirming", match, numbers, [])
        # Neither a success nor a game that a failure never came to steers anything, so the next
        # suggestion may share their beginnings.
        if match not in self.late:
            self._unplayed = numbers.stop
        elif not self.target.is_met(found):
            self._unplayed += found.games
        return found

    def _settled(self, stage: str, match: Match, numbers: range, results: list[Result]) -> Measured:
        weight, look = 1.0, 0
        for look in self.looks():
            if (games := ceil(look / weight)) > len(results) or weight == 1:
                self._play(stage, match, numbers, games, results)
                measured = measured_in(results)
                if self.target.is_settled(measured, self.most):
                    break
                weight = measured.weight
        return measured_in(results, look < self.most and len(results) < self.most)

    def looks(self) -> list[int]:
        """After how many games of a plain count it asks whether the verdict is settled."""
        step = max(1, self.most // _LOOKS)
        return [*range(max(_FEWEST, 3 * step // 2), self.most, step), self.most]

    def _first(self, match: Match, games: int) -> list[Result]:
        self._play("Searching", match, range(games), games, self._searched[match])
        return self._searched[match][:games]

    def _play(
        self, stage: str, match: Match, numbers: range, games: int, results: list[Result]
    ) -> None:
        """Add to `results` until they are those of the first so many `numbers`."""
        late = self.late.get(match)
        starts = self._starts[late]

        def task(part: range) -> Callable[[], _Batch]:
            if self.target.is_puzzle:
                return partial(_prove, match)
            known = {n: starts[n] for n in part if n in starts}
            return partial(_play, match, self.seed, part, late, known, match is self._surveyed)

        cuts = self.runner.cut(numbers[len(results) : games])
        parts = (cut[at : at + _A_BATCH] for cut in cuts for at in range(0, len(cut), _A_BATCH))
        for played, found in self.runner.results((len(part), task(part)) for part in parts):
            results += played
            starts |= found
            self.runner.tell(stage, len(results), len(numbers))
        if len(results) < games:
            raise Stopped


def _play(
    match: Match,
    seed: int,
    numbers: range,
    late: PieceRef | None,
    starts: dict[int, Mark | None],
    is_counted: bool,
) -> _Batch:
    results, found = [], {}
    for number in numbers:
        if late and number not in starts:
            trail = Trail(match, seed, number, is_charted=False, keeps_surplus=True)
            played, luck, found[number] = trail.played, trail.luck, trail.before(late)
        else:
            played, luck = played_on(match, seed, number, starts.get(number), is_counted)
        outcome, winners = played.outcome, played.outcome.winners
        wins: tuple[float, ...] = (float(outcome.result == "won"),)
        if not match.play.cooperative:
            wins = tuple((n in winners) / max(1, len(winners)) for n in range(len(match.bots)))
        events = played.events if is_counted else ()
        fired = frozenset([each.data["source"] for each in events if each.kind == "fired"])
        score, chances = fmean(outcome.scores or (0,)), sum(luck.used.values())
        surplus = luck.surplus if match.play.cooperative else None
        results.append(Result(wins, score, chances, fired, surplus or {}))
    return results, found


def _prove(match: Match) -> _Batch:
    designer = match.play.designer
    assert designer and designer.puzzles
    is_solved = designer.puzzles.solution(match.pack, match.setup) is not None
    return [Result((float(is_solved),), 0)], {}
