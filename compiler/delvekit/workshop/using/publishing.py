"""Publishing in a process of its own, so that the press is free for the pages meanwhile."""

import multiprocessing
import os
import signal
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from multiprocessing.connection import Connection
from pathlib import Path

from delvekit.diagnostics import ContentError, UsageError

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
        self._process: multiprocessing.process.BaseProcess | None = None
        self._listener: threading.Thread | None = None
        self._lock = threading.Lock()

    def start(self, path: str, run: Publishing, games: int | None = None) -> None:
        with self._lock:
            if self.latest and not self.latest.is_over:
                raise UsageError("The set is being published. Wait for that, or stop it.")
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe(duplex=False)
            self._process = context.Process(target=_work, args=(theirs, path, run.folder, games))
            self._process.start()
            theirs.close()
            self.latest = run
            self._listener = threading.Thread(target=_listen, args=(ours, run, self._process))
            self._listener.start()

    def stamp(self) -> str:
        run = self.latest
        return f"{run.started:%M%S%f}-{len(run.stages)}-{run.done}-{run.is_over}" if run else ""

    def stop(self) -> None:
        """A release reaches its folder whole or not at all, however it is stopped."""
        with self._lock:
            if self._process and self.latest and not self.latest.is_over:
                self.latest.is_stopped = True
                self._process.terminate()
        self.wait()

    def wait(self) -> None:
        if self._listener:
            self._listener.join()


def _listen(
    pipe: Connection, run: Publishing, process: multiprocessing.process.BaseProcess
) -> None:
    last: Release | str = ""
    with pipe, suppress(EOFError, OSError):
        while isinstance(told := pipe.recv(), tuple):
            doing, run.done, run.total = told
            run.stages += [doing] * (doing != run.stages[-1])
        last = told
    process.join()
    if isinstance(last, Release):
        run.release = last
    else:
        why = "You stopped it." if run.is_stopped else "It stopped unexpectedly."
        run.fault = last or why


def _work(pipe: Connection, path: str, folder: Path, games: int | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the workbench hears it, and stops this
    threading.Thread(target=_follow_parent, daemon=True).start()
    told = 0.0

    def tell(doing: str, done: int, total: int) -> None:
        nonlocal told
        if not total or time.monotonic() > told + _PACE:
            told = time.monotonic()
            pipe.send((doing, done, total))

    try:
        from delvekit.release.publishing import publish

        made = publish(path, folder, games=games, progress=tell)
        files = frozenset(each.relative_to(folder).as_posix() for each in made.files)
        warnings = [each.message for each in made.warnings]
        pipe.send(Release(files, made.zip.name, made.zip.stat().st_size, made.notes, warnings))
    except ContentError as error:
        errors = (each for each in error.diagnostics if each.severity == "error")
        pipe.send("\n".join(f"{each.message} {each.hint}".strip() for each in errors))
    except UsageError as error:
        pipe.send(str(error))
    except Exception as error:  # nobody else would hear of it from this process
        pipe.send(f"delvekit stopped on a fault of its own ({type(error).__name__}: {error}).")


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
