"""Deals games out in batches, and takes the results back in order.

A batch's games are fixed by their numbers, and whether to go on is decided only between batches,
in order. So the figures are the same for one process, many, or a cluster.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from delvekit.balance.match import Match
from delvekit.balance.tally import Tally
from delvekit.balance.workers import Processes, Ticket, Workers, cores
from delvekit.diagnostics import UsageError

T = TypeVar("T")
BATCH = 20
MOST_JOBS = 256
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Progress:
    """How many of a stage's games have been played. `total` may be a forecast."""

    stage: str
    done: int
    total: int


class Bench:
    def __init__(
        self,
        workers: Workers | None = None,
        progress: Callable[[Progress], object] | None = None,
        stop: Callable[[], bool] | None = None,
    ) -> None:
        self._workers = workers or Workers()
        self._progress = progress
        self._stop = stop
        self._has_results = False
        self.stopped = False
        """Whether work has been left undone because the caller asked."""

    def tell(self, stage: str, done: int, total: int) -> None:
        if self._progress:
            self._progress(Progress(stage, done, total))

    def results(self, tasks: Iterable[Callable[[], T]]) -> Generator[T, None, None]:
        """In order, until they run out or the caller asks to stop."""
        waiting = iter(tasks)
        tickets: deque[Ticket] = deque()
        try:
            while not self.stopped:
                room = max(0, self._workers.room() - len(tickets))
                tickets.extend(map(self._workers.submit, islice(waiting, room)))
                if not tickets:
                    return
                yield from self._wait_for(tickets[0])
                tickets.popleft()
        finally:
            for ticket in tickets:
                ticket.cancel()

    def _wait_for(self, ticket: Ticket) -> list[Any]:
        # The very first batch is always finished, so that there is something to show.
        while not (self._has_results and self._stop and self._stop()):
            with suppress(TimeoutError):
                result = ticket.result(_POLL_SECONDS)
                self._has_results = True
                return [result]
        self.stopped = True
        return []

    def tally(
        self,
        stage: str,
        match: Match,
        seed: int,
        numbers: range,
        enough: Callable[[Tally], bool] = lambda tally: False,
    ) -> Tally:
        """Play the games with these numbers, or as many of them as are enough."""
        total = Tally()
        with closing(self.results(batches(match, seed, numbers))) as results:
            for result in results:
                total.merge(result)
                self.tell(stage, total.games, len(numbers))
                if enough(total):
                    break
        return total


def in_batches(numbers: range) -> Iterator[range]:
    return (numbers[at : at + BATCH] for at in range(0, len(numbers), BATCH))


def batches(match: Match, seed: int, numbers: range) -> Iterator[Callable[[], Tally]]:
    return (partial(play_batch, match, seed, batch) for batch in in_batches(numbers))


def play_batch(match: Match, seed: int, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        played = match.game(seed, number)
        tally.add(number, played, match.merit(played.outcome))
    return tally


@contextmanager
def open_bench(
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Iterator[Bench]:
    """With `jobs` None, on every core."""
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise UsageError(f"The number of jobs is from 1 to {MOST_JOBS}.")
    jobs = jobs or cores()
    workers: Workers
    if scheduler is not None:
        from delvekit.balance.cluster import Cluster

        workers = Cluster(scheduler)
    else:
        workers = Processes(jobs) if jobs > 1 else Workers()
    with closing(workers):
        yield Bench(workers, progress, stop)
