"""Plays the dungeons that someone is looking at, and says what is known of each so far."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from threading import Condition, Thread
from time import monotonic
from weakref import WeakKeyDictionary

import msgspec

from delvekit.balance.measures.results import Results
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally
from delvekit.diagnostics import Fault, UsageError
from delvekit.engine import Setup
from delvekit.pack import Pack
from delvekit.workshop.arranging.board import designer_of
from delvekit.workshop.measuring import tasks
from delvekit.workshop.worker import Ended, Worker

_KEPT = 40
_WATCHED = 5.0
"""For so many seconds after it was last asked about, a dungeon goes on being played."""
_FEWEST, _ENOUGH = 20, 400
_ONLY_PRINTED = frozenset(("art", "focus", "art_zoom", "icon", "flavor", "story", "layout"))
_fingerprints: WeakKeyDictionary[Pack, bytes] = WeakKeyDictionary()


def fingerprint(pack: Pack) -> bytes:
    """Differs whenever the set might play differently."""
    if pack not in _fingerprints:
        pieces = [
            [
                {key: each for key, each in piece.items() if key not in _ONLY_PRINTED}
                for piece in all
            ]
            for all in pack.pieces.values()
        ]
        played = [pack.game, pack.id, pieces, pack.words, pack.figures, pack.options]
        _fingerprints[pack] = sha256(msgspec.json.encode(played)).digest()
    return _fingerprints[pack]


@dataclass(eq=False)
class Job:
    """One version of a dungeon, at one table."""

    match: Match
    most: int
    is_puzzle: bool
    tally: Tally = field(default_factory=Tally)
    """Replaced as games come in, and never changed, since pages read it meanwhile."""
    verdicts: list[Fault] | None = None
    fault: str = ""
    asked: float = 0.0

    @property
    def is_over(self) -> bool:
        return bool(self.fault) or self.verdicts is not None or self.tally.games >= self.most

    @property
    def has_figures(self) -> bool:
        return self.verdicts is not None or self.tally.games >= min(_FEWEST, self.most)


@dataclass(frozen=True)
class Reading:
    """What to show. While it `is_stale`, its figures are those of an earlier version."""

    results: Results | None = None
    verdicts: list[Fault] | None = None
    is_stale: bool = False
    is_busy: bool = False
    most: int = 0
    fault: str = ""
    before: Results | None = None
    """Those of the version before, for comparison."""


@dataclass
class _Subject:
    wanted: Job | None = None
    shown: Job | None = None
    before: Job | None = None


class Gauge:
    def __init__(self, most: int | None = None) -> None:
        """`most` is how many games settle a figure, if not twice as many as `sim` plays."""
        self._most = most
        self._jobs: OrderedDict[tuple[bytes, str], Job] = OrderedDict()
        self._subjects: OrderedDict[Hashable, _Subject] = OrderedDict()
        self._worker, self._turn = Worker(), Condition()
        self._thread: Thread | None = None
        self._playing: Job | None = None
        self._is_dropped = False
        self._is_closed = False

    def read(self, subject: Hashable, pack: Pack, setup: Setup) -> Reading:
        """It never waits. `subject` names what is looked at: its older version is dropped."""
        key = fingerprint(pack), repr(setup)
        with self._turn:
            job = self._jobs[key] = self._jobs.get(key) or self._job(pack, setup)
            self._jobs.move_to_end(key)
            if len(self._jobs) > _KEPT:
                self._jobs.popitem(last=False)
            job.asked = monotonic()
            known = self._want(subject, job)
            if job.has_figures and known.shown is not job:
                known.before, known.shown = known.shown, job
            if self._thread is None and not self._is_closed:
                self._thread = Thread(target=self._work, daemon=True)
                self._thread.start()
            self._turn.notify()
            return _reading(known, job.fault)

    def pause(self, subject: Hashable, why: str) -> Reading:
        """For a dungeon that cannot be played as it stands."""
        with self._turn:
            return _reading(self._want(subject, None), why)

    def close(self) -> None:
        with self._turn:
            self._is_closed = True
            self._turn.notify()
        self._worker.end()
        if self._thread:
            self._thread.join(1)
        self._worker.close()

    def _job(self, pack: Pack, setup: Setup) -> Job:
        # Older versions are kept for Undo, and need nothing that is only printed.
        match = Match(replace(pack, print={}), setup, ("smart",) * setup.players)
        designer = designer_of(pack)
        puzzles = designer.puzzles if designer else None
        is_puzzle = puzzles and puzzles.holds(pack.piece("dungeons", setup.dungeon or ""))
        return Job(match, self._most or max(_ENOUGH, 2 * match.play.usual_games), bool(is_puzzle))

    def _want(self, subject: Hashable, job: Job | None) -> _Subject:
        known = self._subjects.setdefault(subject, _Subject())
        known.wanted = job
        self._subjects.move_to_end(subject)
        if len(self._subjects) > _KEPT:
            self._subjects.popitem(last=False)
        # Games come back within a moment, but a search may take minutes.
        if self._playing and self._playing.is_puzzle and self._playing not in self._waiting():
            self._is_dropped = True
            self._worker.end()
        return known

    def _waiting(self) -> list[Job]:
        jobs = (each.wanted for each in self._subjects.values())
        return [j for j in jobs if j and not j.is_over and monotonic() < j.asked + _WATCHED]

    def _next(self) -> Job | None:
        """The one of which least is known, but a search only once the others have a figure."""
        with self._turn:
            self._playing, self._is_dropped = None, False
            self._turn.wait_for(lambda: self._is_closed or self._waiting())
            if self._is_closed:
                return None
            self._playing = min(
                self._waiting(),
                key=lambda job: _FEWEST - 0.5 if job.is_puzzle else job.tally.games,
                default=None,
            )
            return self._playing

    def _work(self) -> None:
        while not self._is_closed:
            if (job := self._next()) is None:
                continue
            try:
                self._advance(job)
            except UsageError as error:
                job.fault = str(error)
            except (Ended, OSError):
                if not self._is_dropped:
                    job.fault = (
                        "The games stopped unexpectedly. They start again at the next change."
                    )

    def _advance(self, job: Job) -> None:
        if job.is_puzzle:
            job.verdicts = self._worker.do(partial(tasks.solve, job.match))
            return
        more = self._worker.do(partial(tasks.play, job.match, range(job.tally.games, job.most)))
        tally = Tally()
        tally.merge(job.tally)
        tally.merge(more)
        job.tally = tally


def _reading(known: _Subject, fault: str) -> Reading:
    wanted, shown = known.wanted, known.shown
    return Reading(
        _results(shown),
        shown.verdicts if shown else None,
        is_stale=shown is not None and shown is not wanted,
        is_busy=wanted is not None and not wanted.is_over,
        most=wanted.most if wanted else 0,
        fault=fault,
        before=_results(known.before),
    )


def _results(job: Job | None) -> Results | None:
    return Results(job.match, tasks.SEED, job.tally) if job and job.tally.games else None
