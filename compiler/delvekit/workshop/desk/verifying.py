"""A plan's files are loaded back, and must hold just what was meant."""

from typing import Any, NamedTuple

from delvekit.source.editing.cells import FROM_HEADERS, row_value, sheet_name
from delvekit.source.editing.drafts import Draft
from delvekit.source.editing.splices import Unwritable
from delvekit.source.editing.values import differences, field_at, holds, same
from delvekit.source.nodes import File
from delvekit.source.sets.catalog import Entry
from delvekit.workshop.desk.snapshot import Snapshot, Value


class Expected(NamedTuple):
    """A piece that a plan adds or changes."""

    kind: str
    id: str
    entry: Entry | None
    beside: Entry | None
    own: Value


def verify(before: Snapshot, after: Snapshot, draft: Draft, expected: list[Expected]) -> None:
    """Raises Unwritable."""
    for path, wanted in draft.documents.items():
        parsed = after.loader.files.yaml(path)
        for error in (each for each in parsed.found if each.severity == "error"):
            raise Unwritable(error.message if error.code == "limit" else "")
        wanted = [each for each in wanted if each is not None]
        if len(parsed.documents) != len(wanted) or not all(map(holds, parsed.documents, wanted)):
            raise Unwritable
    set_aside = 0
    for each in expected:
        row = each.entry or each.beside
        sheet = row.written.file if row and row.written.file in draft.sheets else None
        found = after.catalog.get(each.kind, each.id)
        if sheet and same(each.own.get("count"), 0):
            set_aside += 1
        elif found is None or (row and sheet and not _row_holds(found, row, each.own)):
            raise Unwritable(f"{sheet_name(sheet)} cannot hold that in a cell." if sheet else "")
    for file, edits in draft.sheets.items():
        more = len(edits.new_rows) - len(edits.removed)
        if not -set_aside <= _rows(after, file) - _rows(before, file) - more <= 0:
            raise Unwritable(f"That would change how {sheet_name(file)} is read.")


def _rows(snapshot: Snapshot, file: File) -> int:
    spans = (entry.written.span for entry in snapshot.resolved.entries)
    key = file.path, file.sheet.tab
    return len({line for each, line, *_ in spans if (each.path, each.sheet.tab) == key})


def _row_holds(found: Entry, row: Entry, own: Value) -> bool:
    now = row_value(found.written)
    for path, value in differences(row_value(row.written), own):
        # A free-form column is read as stats or as texts, by what all its cells hold.
        holders = ("stats", "fields") if path[0] in ("stats", "fields") else path[:1]
        there = [_bare(field_at(now, (holder, *path[1:]))) for holder in holders]
        if path[0] not in FROM_HEADERS and not any(same(each, _bare(value)) for each in there):
            return False
    return True


def _bare(value: Any) -> Any:
    """A cell cannot tell a list of one from its entry, and has no space round its text."""
    if isinstance(value, list) and len(value) == 1:
        return _bare(value[0])
    return value.strip() or None if isinstance(value, str) else value
