"""A process that does one task at a time. Unlike a pool's, it can be ended in the middle of one."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from typing import IO, Any, TypeVar

from delvekit.diagnostics import ContentError, UsageError

T = TypeVar("T")
Tell = Callable[[Any], None]
_START = f"from {__name__} import serve; serve()"


class Ended(Exception):
    """The process went before its task was done."""


class Worker:
    """It starts with its first task, and again after it has been ended."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock, self._is_closed = Lock(), False

    def do(self, task: Callable[[Tell], T], hear: Tell = lambda news: None) -> T:
        """`hear` gets what the task tells. Whatever the task raises comes as a UsageError."""
        process = self._started()
        assert process.stdin and process.stdout
        parcel = pickle.dumps(task)
        try:
            _send(process.stdin, parcel)
            while (answer := pickle.load(process.stdout))[0] == "news":
                hear(answer[1])
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.end()
            self._forget(process)
            raise Ended from None
        if answer[0] == "fault":
            raise UsageError(answer[1])
        result: T = answer[1]
        return result

    def end(self) -> None:
        """From any thread. Files that it is putting in place are all put there first."""
        with self._lock:
            if self._process:
                self._process.terminate()
                self._process.wait()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        self.end()
        if self._process:
            self._forget(self._process)

    def _forget(self, process: "subprocess.Popen[bytes]") -> None:
        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _started(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._is_closed:
                raise Ended
            if self._process and self._process.poll() is not None:
                self._forget(self._process)
                self._process = None
            if self._process is None:
                # It finds modules where we do, and none that happen to lie beside a set.
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-W", "ignore", "-c", _START],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                    start_new_session=True,
                )
            return self._process


def serve() -> None:
    """Leaves Ctrl-C to the workbench, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a game which prints cannot garble an answer
    parcels: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                parcels.put(pickle.load(asked))
        os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=listen, daemon=True).start()
    with suppress(OSError):
        while True:
            _send(answers, _outcome(parcels.get(), lambda news: _send(answers, ("news", news))))
    os._exit(0)


def _outcome(parcel: bytes, tell: Tell) -> tuple[str, Any]:
    try:
        return "done", pickle.loads(parcel)(tell)
    except UsageError as error:
        return "fault", str(error)
    except ContentError:
        return "fault", "The set has errors. Mend them first."
    except Exception as error:
        return "fault", f"delvekit stopped on a fault of its own ({type(error).__name__}: {error})."


def _send(pipe: IO[bytes], value: Any) -> None:
    pickle.dump(value, pipe)
    pipe.flush()
