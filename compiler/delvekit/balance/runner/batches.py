"""Deals games out in batches, and takes the results back in order.

A game is fixed by its number, and no figure depends on where a batch ends. So batches can be cut
to the machine's pace, and the figures are the same for one process, many, or a cluster.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from time import perf_counter
from typing import Any, TypeVar

from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally, Watch
from delvekit.balance.runner.workers import Processes, Ticket, Workers, cores
from delvekit.diagnostics import UsageError

T = TypeVar("T")
Batch = tuple[int, Callable[[], T]]
"""How many games a task plays, and the task."""
MOST_JOBS = 256
_BATCH_SECONDS = 0.25
"""Short enough to answer Ctrl-C, and long enough that handing it out costs next to nothing."""
_MOST_A_BATCH = 500
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Progress:
    """How many of a stage's games have been played. `total` may be a forecast."""

    stage: str
    done: int
    total: int
    seconds_left: float | None = None
    """A guess for this stage and those after it, once the pace is known."""


class Runner:
    def __init__(
        self,
        workers: Workers | None = None,
        progress: Callable[[Progress], object] | None = None,
        stop: Callable[[], bool] | None = None,
    ) -> None:
        self._workers = workers or Workers()
        self._progress = progress
        self._stop = stop
        self._began = perf_counter()
        self._played = 0
        self._size = 1
        self.stopped = False
        """Whether work has been left undone because the caller asked."""

    def tell(self, stage: str, done: int, total: int, later: int = 0) -> None:
        """`later` is how many games the stages after this one may play."""
        if self._progress:
            spent, left = perf_counter() - self._began, None
            if self._played and spent >= 1:
                left = (total - done + later) * spent / self._played
            self._progress(Progress(stage, done, total, left))

    def should_stop(self) -> bool:
        self.stopped = self.stopped or bool(self._stop and self._stop())
        return self.stopped

    def cut(self, numbers: range) -> Iterator[range]:
        """Into batches, each sized when it is wanted."""
        while numbers:
            yield numbers[: (size := self._size)]
            numbers = numbers[size:]

    def results(self, batches: Iterable[Batch[T]]) -> Generator[T, None, None]:
        """In order, until they run out or the caller asks to stop."""
        waiting = iter(batches)
        tickets: deque[tuple[int, Ticket]] = deque()
        try:
            while not self.stopped:
                for games, task in islice(waiting, max(0, self._workers.room() - len(tickets))):
                    tickets.append((games, self._workers.submit(partial(_timed, task))))
                if not tickets:
                    return
                yield from self._wait_for(*tickets[0])
                tickets.popleft()
        finally:
            for _, ticket in tickets:
                ticket.cancel()

    def _wait_for(self, games: int, ticket: Ticket) -> list[Any]:
        # The very first batch is always finished, so that there is something to show.
        while not (self._played and self.should_stop()):
            with suppress(TimeoutError):
                seconds, result = ticket.result(_POLL_SECONDS)
                self._played += games
                fits = int(games * _BATCH_SECONDS / max(seconds, 1e-6))
                # It grows by steps, since a few quick games say little of the rest.
                self._size = max(1, min(fits, 2 * self._size, _MOST_A_BATCH))
                return [result]
        return []

    def batches(self, match: Match, seed: int, numbers: range) -> Iterator[Batch[Tally]]:
        return ((len(part), partial(play_batch, match, seed, part)) for part in self.cut(numbers))

    def tally(self, stage: str, match: Match, seed: int, numbers: range, later: int = 0) -> Tally:
        """Play the games with these numbers."""
        total = Tally()
        for result in self.results(self.batches(match, seed, numbers)):
            total.merge(result)
            self.tell(stage, total.games, len(numbers), later)
        return total

    def wins(
        self, stage: str, matches: list[Match], seed: int, numbers: range, later: int = 0
    ) -> list[tuple[int, int]]:
        """The games won and played in each match, all on the same seeds."""
        found, done = [(0, 0)] * len(matches), 0
        for at, won, played in self.results(
            (len(part), partial(count_wins, at, match, seed, part))
            for at, match in enumerate(matches)
            for part in self.cut(numbers)
        ):
            found[at] = found[at][0] + won, found[at][1] + played
            done += played
            self.tell(stage, done, len(matches) * len(numbers), later)
        return found


def _timed(task: Callable[[], T]) -> tuple[float, T]:
    began = perf_counter()
    result = task()
    return perf_counter() - began, result


def play_batch(match: Match, seed: int, numbers: range, watch: Watch | None = None) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.play(match, seed, number, watch)
    return tally


def count_wins(at: int, match: Match, seed: int, numbers: range) -> tuple[int, int, int]:
    results = [match.game(seed, n, is_counted=False).outcome.result for n in numbers]
    return at, results.count("won"), len(numbers)


@contextmanager
def open_runner(
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Iterator[Runner]:
    """With `jobs` None, on every core."""
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise UsageError(f"The number of jobs is from 1 to {MOST_JOBS}.")
    jobs = jobs or cores()
    workers: Workers
    if scheduler is not None:
        from delvekit.balance.runner.cluster import Cluster

        workers = Cluster(scheduler)
    else:
        workers = Processes(jobs) if jobs > 1 else Workers()
    with closing(workers):
        yield Runner(workers, progress, stop)
