"""The same batches on a dask.distributed cluster."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from threading import Event
from typing import Any

from delvekit.balance.runner.workers import Task, Ticket, Workers
from delvekit.diagnostics import UsageError

_SAME = "Install the same version of delvekit on every worker."


class Cluster(Workers):
    """A batch depends only on its seeds, so one whose worker is lost is simply played again."""

    def __init__(self, address: str) -> None:
        try:
            distributed = import_module("distributed")
        except ImportError:
            raise UsageError("--scheduler needs dask. Run: pip install distributed") from None
        self._address = address
        self._submitted = self._threads = 0
        try:
            self._client = distributed.Client(address, set_as_default=False)
        except (OSError, ValueError, RuntimeError, AssertionError) as error:
            raise UsageError(
                f"Cannot reach a dask scheduler at '{address}': {error}. "
                "Give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
            ) from error
        patience = import_module("dask.config").get("distributed.comm.timeouts.connect")
        try:
            self._client.wait_for_workers(1, timeout=patience)
        except TimeoutError as error:
            self.close()
            hint = f"Start some with `dask worker {address}`."
            raise UsageError(f"The scheduler at '{address}' has no workers. {hint}") from error

    def room(self) -> int:
        # Workers come and go, but asking costs a round trip.
        if self._submitted >= 4 * self._threads:
            with suppress(OSError):
                self._threads = max(1, sum(self._client.nthreads().values()))
            self._submitted = 0
        return 4 * self._threads

    def submit(self, task: Task) -> Ticket:
        self._submitted += 1
        try:
            future = self._client.submit(_on_worker, _Sealed(task), fingerprint(), pure=False)
        except Exception as error:
            raise _failed(self._address, error) from error
        return _Remote(future, self._address)

    def close(self) -> None:
        self._client.close()


class _Sealed:
    """Keeps dask from searching a pack's text for the names of other tasks."""

    def __init__(self, task: Task) -> None:
        self.task = task


class _Remote:
    def __init__(self, future: Any, address: str) -> None:
        self.future, self.address = future, address
        self.done = done = Event()
        future.add_done_callback(lambda _: done.set())

    def result(self, timeout: float) -> Any:
        # dask's own timeout can expire just as the result arrives, and then raises nonsense.
        if not self.done.wait(timeout):
            raise TimeoutError
        try:
            return self.future.result()
        except UsageError:
            raise
        except Exception as error:
            raise _failed(self.address, error) from error

    def cancel(self) -> None:
        self.future.release()


def _failed(address: str, error: Exception) -> UsageError:
    why = f"{type(error).__name__}: {str(error).strip().rstrip('.')}"
    return UsageError(
        f"The cluster at '{address}' could not play a batch ({why}). See that it is still "
        "running, and that the scheduler and every worker have this version of delvekit."
    )


def _on_worker(sealed: _Sealed, wanted: str) -> Any:
    if fingerprint() != wanted:
        raise UsageError(f"A worker's delvekit differs, and would give other figures. {_SAME}")
    return sealed.task()


@cache
def fingerprint() -> str:
    """Of the program's code, whatever its line endings."""
    digest, package = sha256(), Path(__file__).resolve().parents[2]
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py")):
        digest.update((package / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
