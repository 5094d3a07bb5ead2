"""Every write to a user's disk: whole or not at all, keeping modes and links."""

import os
import re
import signal
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import IO

from delvekit.diagnostics import UsageError

Content = bytes | IO[bytes]
"""A file's bytes, or an open file of them where they may be too many to hold."""

_CHUNK = 2**20
_DEVICE = re.compile(r"(?i)\A(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])(?= *(\.|\Z))")


class Sources:
    """The files that a command has read, known again under any link or spelling."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._known = {_identity(path) for path in paths} - {None}

    def __contains__(self, path: Path) -> bool:
        return _identity(path) in self._known

    def spare(self, path: Path) -> None:
        if path in self:
            raise UsageError(
                f"{path} is one of the files that this command reads, so nothing was written. "
                "Name another place for the output."
            )


def write_whole(path: Path, data: Content, sources: Iterable[Path] = ()) -> None:
    """Write or replace one file, unless it is among the `sources` that it was made from."""
    Sources(sources).spare(path)
    write_all([(path, data)])


def write_all(files: Iterable[tuple[Path, Content]]) -> list[Path]:
    """Put every file in place or, after any failure or a signal to stop, none."""
    batch = _Batch()
    with _Stops() as stops:
        try:
            for path, data in files:
                with _explained(path):
                    batch.stage(path, data)
            stops.hold()
            batch.commit()
        finally:
            stops.is_held = True
            batch.clear()
    return batch.paths


def write_together(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    """`write_all`, for names below one folder."""
    return write_all((folder / name, data) for name, data in files)


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """Keep other delvekits waiting between a look at a file and its replacement.

    The lock is on the folder, which outlasts the file. Where there is none, nobody waits.
    """
    folder = None
    try:
        with suppress(ImportError, OSError):
            import fcntl

            folder = os.open(_real(path).parent, os.O_RDONLY | os.O_DIRECTORY)
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        if folder is not None:
            os.close(folder)


def portable(name: str) -> str:
    """Windows takes `con` and `con.pdf` for a device, and drops a dot or a space at the end."""
    return _DEVICE.sub(r"\1-", name) + "-" * name.endswith((".", " "))


def free_path(path: Path) -> Path:
    """`path`, or the like with a number, where no file is yet."""
    stem, dot, ending = path.name.partition(".")
    path, number = path.with_name(portable(path.name)), 1
    while os.path.lexists(path):
        number += 1
        path = path.with_name(f"{stem}-{number}{dot}{ending}")
    return path


class _Batch:
    """Files made under hidden names beside their targets, and then renamed into place."""

    def __init__(self) -> None:
        self.paths: list[Path] = []
        self._moves: list[tuple[Path, Path, Path]] = []
        self._hidden: list[Path] = []
        self._folders: list[Path] = []

    def stage(self, path: Path, data: Content) -> None:
        self.paths.append(path)
        try:
            old = path.stat()
        except FileNotFoundError:
            old = None
        if old and not stat.S_ISREG(old.st_mode):
            _fill(path, data)  # A pipe or a device must stay one. A folder refuses.
            return
        target = _real(path)
        self._folders += [each for each in reversed(target.parents) if not each.exists()]
        target.parent.mkdir(parents=True, exist_ok=True)
        staged = self._beside(target)
        staged.touch(0o600 if old else 0o666, exist_ok=False)
        _fill(staged, data)
        if old:
            if hasattr(os, "chown"):
                with suppress(OSError):
                    os.chown(staged, old.st_uid, old.st_gid)
            with suppress(OSError):  # Some disks have no modes.
                staged.chmod(stat.S_IMODE(old.st_mode))
        self._moves.append((path, staged, target))

    def commit(self) -> None:
        done: list[tuple[Path, Path | None]] = []
        try:
            for path, staged, target in self._moves:
                with _explained(path):
                    is_last = staged is self._moves[-1][1]
                    kept = self._keep(target) if target.exists() and not is_last else None
                    staged.replace(target)
                done.append((target, kept))
        except UsageError:  # On Windows, a PDF that is open in a viewer cannot be replaced.
            for target, kept in reversed(done):
                with suppress(OSError):
                    if kept:
                        kept.replace(target)
                    else:
                        target.unlink()
            raise
        self._folders.clear()

    def clear(self) -> None:
        for path in self._hidden:
            with suppress(OSError):
                path.unlink()
        for folder in reversed(self._folders):
            with suppress(OSError):
                folder.rmdir()

    def _beside(self, target: Path) -> Path:
        self._hidden.append(target.with_name(f".delvekit-{os.urandom(6).hex()}.tmp"))
        return self._hidden[-1]

    def _keep(self, target: Path) -> Path:
        kept = self._beside(target)
        try:
            kept.hardlink_to(target)
        except OSError:
            import shutil

            shutil.copy2(target, kept)
        return kept


class _Stopped(BaseException):
    """Unwinds a write, before the signal that stopped it ends the process."""


class _Stops:
    """Signals to stop. They break off the making of files, and wait while those are put in place.

    Only the main thread can catch them.
    """

    def __enter__(self) -> "_Stops":
        self.is_held = False
        self._came: list[int] = []
        self._usual = {}
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if (number := getattr(signal, name, None)) is None:
                continue
            if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                with suppress(ValueError):
                    self._usual[number] = signal.signal(number, self._catch)
        return self

    def hold(self) -> None:
        self.is_held = True
        if self._came:  # A library swallowed it.
            raise _Stopped

    def _catch(self, number: int, frame: FrameType | None) -> None:
        self._came.append(number)
        if not self.is_held:
            self.hold()

    def __exit__(self, *error: object) -> None:
        for number, handler in self._usual.items():
            signal.signal(number, handler)
        if self._came:
            signal.raise_signal(self._came[0])
            raise SystemExit(128 + self._came[0])  # A container's first process survives that.


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error


def _fill(path: Path, data: Content) -> None:
    if isinstance(data, bytes):
        path.write_bytes(data)
        return
    data.seek(0)
    with path.open("wb") as file:
        file.writelines(iter(lambda: data.read(_CHUNK), b""))


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else _real(path)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links
