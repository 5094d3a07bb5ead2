"""What the check says of one dungeon, and which of its parts it says it of."""

from collections.abc import Iterable
from typing import NamedTuple

from delvekit.diagnostics import Diagnostic, Severity
from delvekit.games.arranging import Hand, Slot
from delvekit.source.nodes import descend
from delvekit.source.sets.catalog import Entry
from delvekit.workshop.arranging.board import Board, key_of

_GRAVITY = ("error", "warning", "note")


class Remark(NamedTuple):
    severity: Severity
    message: str
    hint: str
    key: str
    """That of the named piece which it is about, if it is about one."""


def guidance(board: Board, entry: Entry, found: Iterable[Diagnostic]) -> list[Remark]:
    fields = []
    for part in board.controls.values():
        if isinstance(part, Hand):
            fields += [(*part.field, at) for at in range(len(board.listed(part)))]
        elif isinstance(part, Slot):
            fields.append(part.field)
    # A board may lay a dungeon out in other places than those in which it is written.
    written = (field for field in fields if board.at(field) and board.is_as_written(field))
    keys = {node.place: key_of(at) for at in written if (node := descend(entry.node, at))}
    remarks = [
        Remark(
            each.severity,
            each.message.removeprefix(f"{entry.subject('dungeon')}: "),
            each.hint,
            keys.get(each.place, ""),
        )
        for each in found
    ]
    return sorted(remarks, key=lambda each: _GRAVITY.index(each.severity))
