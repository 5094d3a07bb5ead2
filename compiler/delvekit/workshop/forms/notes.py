"""What is wrong with a draft, shared out among the parts of its form."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from delvekit.diagnostics import FieldPath
from delvekit.source.shapes import ListOf, Record
from delvekit.workshop.forms.labels import advice, capital, plain
from delvekit.workshop.forms.slots import BadAction, Slot

_SUBJECT = re.compile(r"^[\w -]+ '.*?': ")
_BLANK = ("blank", "Fill in the blank.")


class Note(NamedTuple):
    path: FieldPath
    severity: str
    message: str
    hint: str = ""


class Notes:
    """Each is taken by the innermost part that holds its field, as those are built first."""

    def __init__(self, root: Slot, notes: Iterable[Note]) -> None:
        self._left = list(dict.fromkeys(_worded(root, note) for note in notes))

    def take(self, path: FieldPath) -> list[Note]:
        taken = [note for note in self._left if note.path[: len(path)] == path]
        self._left = [note for note in self._left if note not in taken]
        return taken

    def add_blank(self, path: FieldPath) -> None:
        self._left = [note for note in self._left if note.path != path] + [Note(path, *_BLANK)]

    def is_wrong(self, path: FieldPath) -> bool:
        return any(note.path == path and note.severity == "error" for note in self._left)


def _worded(root: Slot, note: Note) -> Note:
    slot = _reached(root, note.path)
    if slot.value in ("", [], {}) and slot.path and note.severity == "error":
        return Note(slot.path, *_BLANK)
    message = advice(_SUBJECT.sub("", note.message, count=1), root.known.game)
    hint = plain(advice(note.hint, root.known.game))
    return Note(slot.path, note.severity, capital(plain(message) or message), hint)


def _reached(slot: Slot, path: FieldPath) -> Slot:
    """As far as a path leads, though it leave out the place of a lone entry."""
    for key in path:
        if isinstance(slot.shape, ListOf) and isinstance(key, str) and len(slot.body) == 1:
            slot = slot.child(0)
        if isinstance(slot.shape, Record) and isinstance(key, int):
            continue
        try:
            slot = slot.child(key)
        except BadAction:
            break
    return slot
