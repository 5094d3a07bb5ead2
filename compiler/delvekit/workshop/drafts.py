"""Pieces that are half made. They outlast a reload and a restart, and never lie among the set's."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import RLock, Timer
from typing import Any

import msgspec

from delvekit.diagnostics import UsageError
from delvekit.files import write_whole

_PAUSE = 1.0
"""Seconds between a change and its being stored, so that no keystroke waits for the disk."""


@dataclass(frozen=True)
class Draft:
    kind: str
    key: str
    """The id of the piece. That of a new one starts with a dot, as no id may."""
    value: dict[str, Any]
    began: dict[str, Any]
    """The value that it started from."""
    stamp: str = ""
    """The desk's, of what was read."""
    beside: str | None = None
    """The id of the piece that it is a copy of."""

    @property
    def is_new(self) -> bool:
        return self.key.startswith(".")

    @property
    def id(self) -> str | None:
        return None if self.is_new else self.key

    @property
    def is_changed(self) -> bool:
        return not is_same(self.value, self.began)


def is_same(one: object, other: object) -> bool:
    """Unlike `==`, it tells 1 from true."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


class Drafts:
    """They are stored in one file, which is there only while some draft has been changed."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._drafts: dict[tuple[str, str], Draft] = {}
        self._lock = RLock()
        self._timer: Timer | None = None
        self._made_folder = False
        with suppress(OSError, msgspec.DecodeError):
            stored = msgspec.json.decode(file.read_bytes(), type=list[Draft])
            self._drafts = {(each.kind, each.key): each for each in stored}

    def get(self, kind: str, key: str) -> Draft | None:
        return self._drafts.get((kind, key))

    def changed(self) -> list[Draft]:
        with self._lock:
            return [each for each in self._drafts.values() if each.is_changed]

    def keep(self, draft: Draft) -> None:
        if not (draft.is_new or draft.is_changed):
            self.drop(draft)
            return
        with self._lock:
            self._drafts[draft.kind, draft.key] = draft
            if self._timer is None:
                self._timer = Timer(_PAUSE, self.store)
                self._timer.daemon = True
                self._timer.start()

    def drop(self, draft: Draft) -> None:
        with self._lock:
            if self._drafts.pop((draft.kind, draft.key), None):
                self.store()

    def close(self) -> None:
        with self._lock:
            if self._timer:
                self.store()

    def store(self) -> None:
        """A folder that cannot be written to costs the drafts only their life past a restart."""
        with self._lock, suppress(OSError, UsageError, UnicodeError):
            if self._timer:
                self._timer.cancel()
            self._timer = None
            if changed := self.changed():
                self._made_folder |= not self.file.parent.exists()
                write_whole(self.file, msgspec.json.encode(changed))
            else:
                self.file.unlink(missing_ok=True)
                if self._made_folder:
                    self.file.parent.rmdir()
