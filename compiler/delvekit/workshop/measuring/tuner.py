"""One run of `tune` at a time, whose suggestions hold for as long as the set plays as it did."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from threading import Lock, Thread
from typing import NamedTuple

from delvekit.balance.runner.batches import Progress
from delvekit.balance.runner.workers import cores
from delvekit.balance.search.target import Measured
from delvekit.diagnostics import UsageError
from delvekit.pack import Pack
from delvekit.source.editing.edits import Edit
from delvekit.workshop.measuring.gauge import fingerprint
from delvekit.workshop.measuring.tasks import SEED
from delvekit.workshop.worker import Ended, Tell, Worker

OUTDATED = "The set has changed since, so ask again."


class Asked(NamedTuple):
    """With no target, it aims at what the dungeon expects, or at a puzzle's solution."""

    dungeon: str
    win_rate: float | None = None
    score: Sequence[float] = ()


class Offer(NamedTuple):
    changes: list[str]
    edits: tuple[Edit, ...]
    measured: Measured | None
    solution: str | None
    by_hand: str
    """Where a workbook must be changed, if one must."""


class Advice(NamedTuple):
    reached: bool
    offers: list[Offer]
    measured: Measured | None


@dataclass
class Search:
    number: int
    asked: Asked
    of: bytes
    worker: Worker = field(default_factory=Worker)
    progress: Progress = field(default_factory=lambda: Progress("Starting", 0, 1))
    advice: Advice | None = None
    ending: str = ""
    """Why there is no advice."""
    applied: tuple[int, bytes] | None = None
    """The offer that was taken, and the set that came of it."""

    @property
    def is_over(self) -> bool:
        return bool(self.advice or self.ending)

    def is_of(self, pack: Pack | None) -> bool:
        return pack is not None and fingerprint(pack) == self.of

    def taken_in(self, pack: Pack | None) -> int | None:
        is_still = self.applied and pack and fingerprint(pack) == self.applied[1]
        return self.applied[0] if self.applied and is_still else None

    def stop(self, why: str) -> None:
        if not self.is_over:
            self.ending = why
        self.worker.close()


class Tuner:
    def __init__(self) -> None:
        self._search: Search | None = None
        self._numbers, self._lock = count(1), Lock()

    def start(self, path: str, pack: Pack, asked: Asked) -> None:
        with self._lock:
            self.close()
            self._search = Search(next(self._numbers), asked, fingerprint(pack))
            Thread(target=_work, args=[self._search, path], daemon=True).start()

    def search_for(self, dungeon: str, pack: Pack | None) -> Search | None:
        """`pack` is the set as it is now, unless it has errors."""
        search = self._search
        if search and not search.is_of(pack):
            search.stop("The set changed, so the search was stopped. Ask again.")
        return search if search and search.asked.dungeon == dungeon else None

    def close(self) -> None:
        if self._search:
            self._search.stop("The search was stopped.")


def _work(search: Search, path: str) -> None:
    try:
        hear = partial(setattr, search, "progress")
        search.advice = search.worker.do(partial(advise, path, search.asked), hear)
    except UsageError as error:
        search.stop(str(error))
    except (Ended, OSError):
        search.stop("The search stopped unexpectedly. Ask again.")
    search.worker.close()


def advise(path: str, asked: Asked, tell: Tell) -> Advice:
    from delvekit.api.tune import tune

    jobs = max(1, cores() - 1)  # one is left to the pages
    tuning = tune(path, **asked._asdict(), seed=SEED, jobs=jobs, progress=tell)
    offers = [
        Offer(each.changes, each._edits, each.measured, each.solution, each.diff * each.by_hand)
        for each in tuning.suggestions
    ]
    return Advice(tuning.reached, offers, tuning.measured)
