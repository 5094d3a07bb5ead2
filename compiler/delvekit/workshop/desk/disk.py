"""The desk's only writes: within the set, whole or not at all, and never over another's change."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from delvekit import limits
from delvekit.diagnostics import ContentError, UsageError
from delvekit.files import taking_turns, write_all
from delvekit.homes import home_of
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.text import read_bytes


class Swap(NamedTuple):
    """A file's bytes before and after. None stands for no file."""

    before: bytes | None
    after: bytes | None


class Changed(UsageError):
    """A file no longer holds what it was to be changed from."""


def stored(path: Path) -> bytes | None:
    try:
        return read_bytes(path, "", max(limits.WORKBOOK, limits.ASSET_SIZE, key=lambda e: e.most))
    except ContentError:
        return None


class Bounds:
    """Where one set's desk may write."""

    def __init__(self, resolved: ResolvedSet) -> None:
        self.root, self._bundled = resolved.root, _real(home_of(resolved.schema.name).content)
        self._used = [each.root for each in resolved.used.values()]

    def refusal(self, path: Path) -> str:
        real, name = _real(path), path.name
        if real.is_relative_to(self._bundled) or real.is_relative_to(
            self._bundled.parent / "examples"
        ):
            return "This set comes with delvekit, and is not changed. Begin a set that uses it."
        if not self.root.holds(path):
            return f"{name} leads out of the set's folder, so it is not written."
        for used in self._used:
            is_within = used.is_folder and not used.holds(self.root.main) and used.holds(path)
            if is_within or real == _real(used.main):
                return f"{name} belongs to a set that this one only uses, so it is not written."
        if real.exists() and not os.access(real, os.W_OK):
            return f"{name} is read-only."
        return ""

    def swap(self, files: Mapping[Path, Swap]) -> None:
        with taking_turns(self.root.main):
            for path, (before, _) in files.items():
                if refusal := self.refusal(path):
                    raise UsageError(refusal)
                if stored(path) != before or (before is None and os.path.lexists(path)):
                    raise Changed(f"{path.name} has been changed elsewhere since then")
            write_all((path, after) for path, (_, after) in files.items() if after is not None)
            for path in (path for path, (_, after) in files.items() if after is None):
                try:
                    path.unlink()
                except OSError as error:
                    raise UsageError(f"Cannot remove {path.name}: {error.strerror}.") from error
                with suppress(OSError):
                    path.parent.rmdir()  # only if that has left it empty


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
