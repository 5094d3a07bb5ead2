"""Who plays the batches: this process, or several on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

Task = Callable[[], Any]
_MOST_ON_WINDOWS = 61  # it can wait on no more processes than this


class Ticket(Protocol):
    """A task that has been handed out."""

    def result(self, timeout: float) -> Any:
        """Raises TimeoutError while it is not done."""

    def cancel(self) -> object: ...


class Workers:
    """This process alone. A task runs when its result is wanted."""

    def room(self) -> int:
        """How many tasks to hand out ahead."""
        return 1

    def submit(self, task: Task) -> Ticket:
        return _Local(task, None)

    def close(self) -> None:
        pass


class _Local:
    def __init__(self, task: Task, future: Future[Any] | None) -> None:
        self.task, self.future = task, future

    def result(self, timeout: float) -> Any:
        if self.future:
            # A worker may be killed, as when memory runs short. The task comes out the same here.
            with suppress(BrokenExecutor):
                return self.future.result(timeout)
        return self.task()

    def cancel(self) -> None:
        if self.future:
            self.future.cancel()


class Processes(Workers):
    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._pool: ProcessPoolExecutor | None = None

    def room(self) -> int:
        return 3 * self._jobs

    def submit(self, task: Task) -> Ticket:
        with suppress(BrokenExecutor), _sheltered():
            if self._pool is None:
                context = multiprocessing.get_context("fork" if _may_fork() else "spawn")
                self._pool = ProcessPoolExecutor(self._jobs, context, _serve)
            return _Local(task, self._pool.submit(task))
        return _Local(task, None)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _may_fork() -> bool:
    """A fork saves loading the program again, but is safe only on Linux and without threads."""
    with suppress(OSError):
        return sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1
    return False


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _sheltered() -> Iterator[None]:
    """A process that is started in here does not hear Ctrl-C, even while it starts up."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
