"""Spreadsheets that were dropped on the start page, kept out of the designer's folders."""

import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

from starlette.exceptions import HTTPException

from delvekit.checks import Checked, has_errors, open_set
from delvekit.files import write_all, write_whole
from delvekit.source.sheets.grid import SUFFIXES
from delvekit.web.live.faces import PRESS, Cards, Faces

_MOST_KEPT = 8


class Sheet(NamedTuple):
    path: Path
    name: str
    """What it was called where it came from. It is shown, and never part of a path."""


class Dropped:
    def __init__(self) -> None:
        self.faces = Faces()
        self._folder: TemporaryDirectory[str] | None = None
        self._sheets: dict[str, Sheet] = {}
        self._trials: list[Path] = []
        self._lock = Lock()

    def keep(self, name: str, data: bytes) -> str:
        """Returns the key by which it is found again."""
        given, place = PureWindowsPath(name), self._place()
        suffix = given.suffix.lower() if given.suffix.lower() in SUFFIXES else ".txt"
        write_whole(path := place.with_suffix(suffix), data)
        with self._lock:
            self._sheets[place.name] = Sheet(path, given.name[:200] or "The file")
            for key in list(self._sheets)[:-_MOST_KEPT]:
                self._sheets.pop(key).path.unlink()
        return place.name

    def sheet(self, key: str) -> Sheet:
        if (sheet := self._sheets.get(key)) is None:
            raise HTTPException(404, "That spreadsheet is no longer here. Drop it in again.")
        return sheet

    def tried(self, files: Mapping[Path, bytes]) -> tuple[Checked, Cards | None]:
        """What `check` would say of a set of these files, and its pieces if it has no errors."""
        folder = self._place()
        write_all((folder / path, data) for path, data in files.items())
        with self._lock:
            self._trials.append(folder)
            if len(self._trials) > _MOST_KEPT:
                shutil.rmtree(self._trials.pop(0), ignore_errors=True)
        with PRESS:
            checked = open_set(folder, fit=False)
        return checked, None if has_errors(checked.diagnostics) else Cards(checked.pack, self.faces)

    def _place(self) -> Path:
        with self._lock:
            self._folder = self._folder or TemporaryDirectory(prefix="delvekit-")
            return Path(self._folder.name, secrets.token_hex(8))

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()
