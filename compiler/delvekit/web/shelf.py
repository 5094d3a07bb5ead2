"""Saved games. The file is the game: it is written after each click, and the terminal shares it."""

import os
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from threading import Lock

from starlette.exceptions import HTTPException

from delvekit.api.play import resume
from delvekit.engine.saves import SaveFile
from delvekit.files import free_path, write_whole
from delvekit.pack.storage import ASSETS
from delvekit.table.pace import PacedSitting
from delvekit.web.listing import Listed
from delvekit.web.live.faces import Cards
from delvekit.web.live.versions import LiveSet

_OPENING = b'{"save_format"'
_MOST_OPEN = 16


@dataclass
class Saved:
    file: SaveFile
    sitting: PacedSitting
    cards: Cards
    stamp: str
    """Differs after every change, by anyone, and is the same after a restart."""
    dropped: int = 0

    @property
    def path(self) -> Path:
        return self.file.path


class Shelf:
    def __init__(self, folder: Path, live: LiveSet) -> None:
        self.folder, self._live = folder, live
        self._open: OrderedDict[str, Saved] = OrderedDict()
        self._lock = Lock()

    def listed(self) -> list[Listed]:
        """The latest first."""
        found = []
        for path in self.folder.glob("*.json"):
            with suppress(OSError):
                if self._path(path.name) and path.name.isprintable() and _is_save(path):
                    written = datetime.fromtimestamp(path.stat().st_mtime)
                    found.append(Listed(path, self.stamp(path.name), written))
        return sorted(found, key=lambda each: each.written, reverse=True)

    def stamp(self, name: str) -> str:
        with suppress(OSError):
            if path := self._path(name):
                seen = path.stat()
                facts = f"{seen.st_mtime_ns} {seen.st_ino} {seen.st_size}"
                return sha256(facts.encode()).hexdigest()[:16]
        return ""

    def add(self, sitting: PacedSitting) -> str:
        """Save a game under a new name, with its art, which the set may lose meanwhile."""
        pack = sitting.run.rules.pack
        cards = self._live.cards_of(pack)
        for name, source in cards.pack.assets.items():
            if source.exists() and not (self.folder / ASSETS / name).exists():
                write_whole(self.folder / ASSETS / name, source.read_bytes())
        with self._lock:
            file = SaveFile(free_path(self.folder / f"{pack.id}.save.json"))
            saved = Saved(file, sitting, cards, "")
            self.write(saved)
        return saved.path.name

    @contextmanager
    def held(self, name: str) -> Iterator[Saved]:
        """The game as its file has it now, for one request at a time."""
        with self._lock:
            path, stamp = self._path(name), self.stamp(name)
            if path is None:
                raise HTTPException(404, "There is no such saved game.")
            # Off the shelf while in use, so that a change which fails halfway is forgotten.
            saved = self._open.pop(name, None)
            if saved is None or saved.stamp != stamp:
                file = SaveFile(path)
                run, seating, dropped = resume(path)
                cards = self._live.cards_of(run.rules.pack)
                saved = Saved(file, PacedSitting.retold(run, seating), cards, stamp, dropped)
            yield saved
            self._keep(saved)

    def write(self, saved: Saved) -> None:
        saved.file.write(saved.sitting.run, saved.sitting.seating)
        saved.stamp = self.stamp(saved.path.name)
        self._keep(saved)

    def _keep(self, saved: Saved) -> None:
        self._open[saved.path.name] = saved
        if len(self._open) > _MOST_OPEN:
            self._open.popitem(last=False)

    def _path(self, name: str) -> Path | None:
        """Only a plain file of the folder itself."""
        path = self.folder / name
        is_plain = path.name == name and name.endswith(".json") and "\\" not in name
        return path if is_plain and os.path.isfile(path) and not path.is_symlink() else None


def _is_save(path: Path) -> bool:
    with path.open("rb") as file:
        return b"".join(file.read(64).split()).startswith(_OPENING)
