"""Publishing in a process of its own, so that the press is free for the pages meanwhile."""

import time
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Lock, Thread

from delvekit.diagnostics import ContentError, UsageError
from delvekit.workshop.worker import Ended, Tell, Worker

_PACE = 0.25  # seconds


@dataclass(frozen=True)
class Release:
    files: frozenset[str]
    """By their names within its folder."""
    zip: str
    size: int
    """Of the zip, in bytes."""
    notes: list[str]
    warnings: list[str]


@dataclass
class Publishing:
    """One run, as far as it has come."""

    folder: Path
    version: str
    """The stamp of the set as it was then."""
    started: datetime = field(default_factory=datetime.now)
    stages: list[str] = field(default_factory=lambda: ["Starting"])
    done: int = 0
    total: int = 0
    is_stopped: bool = False
    release: Release | None = None
    fault: str = ""

    @property
    def is_over(self) -> bool:
        return bool(self.release or self.fault)


class Publisher:
    """One run at a time. The latest is remembered."""

    def __init__(self) -> None:
        self.latest: Publishing | None = None
        self._worker = Worker()
        self._listener: Thread | None = None
        self._lock = Lock()

    def start(self, path: str, run: Publishing, games: int | None = None) -> None:
        with self._lock:
            if self.latest and not self.latest.is_over:
                raise UsageError("The set is being published. Wait for that, or stop it.")
            self.latest, self._worker = run, Worker()
            self._listener = Thread(target=_follow, args=(self._worker, run, path, games))
            self._listener.start()

    def stamp(self) -> str:
        run = self.latest
        return f"{run.started:%M%S%f}-{len(run.stages)}-{run.done}-{run.is_over}" if run else ""

    def stop(self) -> None:
        """A release reaches its folder whole or not at all, however it is stopped."""
        with self._lock:
            if self.latest and not self.latest.is_over:
                self.latest.is_stopped = True
                self._worker.close()
        self.wait()

    def wait(self) -> None:
        if self._listener:
            self._listener.join()


def _follow(worker: Worker, run: Publishing, path: str, games: int | None) -> None:
    def hear(news: tuple[str, int, int]) -> None:
        doing, run.done, run.total = news
        run.stages += [doing] * (doing != run.stages[-1])

    try:
        run.release = worker.do(partial(_publish, path, run.folder, games), hear)
    except UsageError as error:
        run.fault = str(error)
    except (Ended, OSError):
        run.fault = "You stopped it." if run.is_stopped else "It stopped unexpectedly."
    worker.close()


def _publish(path: str, folder: Path, games: int | None, tell: Tell) -> Release:
    from delvekit.release.publishing import publish

    told = 0.0

    def progress(doing: str, done: int, total: int) -> None:
        nonlocal told
        if not total or time.monotonic() > told + _PACE:
            told = time.monotonic()
            tell((doing, done, total))

    try:
        made = publish(path, folder, games=games, progress=progress)
    except ContentError as error:
        errors = (each for each in error.diagnostics if each.severity == "error")
        raise UsageError("\n".join(f"{e.message} {e.hint}".strip() for e in errors)) from error
    files = frozenset(each.relative_to(folder).as_posix() for each in made.files)
    warnings = [each.message for each in made.warnings]
    return Release(files, made.zip.name, made.zip.stat().st_size, made.notes, warnings)
