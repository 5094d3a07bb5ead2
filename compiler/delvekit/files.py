"""Writing files so that a failed or interrupted run leaves earlier ones whole."""

import os
from collections.abc import Iterable
from pathlib import Path

from delvekit.diagnostics import UsageError


def write_whole(path: Path, data: bytes) -> None:
    """Write to a temporary file beside `path`, then rename it into place."""
    temporary = path.parent / f".delvekit-{os.urandom(4).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(data)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error


def write_together(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    """Write files below `folder`. None is put in place until the last has been made."""
    import tempfile

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".delvekit-", dir=folder) as staging:
            moves = []
            for index, (name, data) in enumerate(files):
                moves.append((Path(staging, str(index)), folder / name))
                moves[-1][0].write_bytes(data)
            for staged, target in moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                staged.replace(target)
    except OSError as error:
        raise UsageError(f"Cannot write in {folder}: {error.strerror}.") from error
    return [target for _, target in moves]


def free_path(path: Path) -> Path:
    """`path`, or the like with a number, where no file is yet."""
    stem, dot, ending = path.name.partition(".")
    number = 1
    while path.exists():
        number += 1
        path = path.with_name(f"{stem}-{number}{dot}{ending}")
    return path
