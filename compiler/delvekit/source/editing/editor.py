"""Setting, inserting and removing the values of a set's pieces, wherever they are written."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from delvekit.diagnostics import UsageError
from delvekit.files import write_all
from delvekit.keyword_names import KEYWORDS
from delvekit.source.editing.cells import row_value
from delvekit.source.editing.drafts import Draft, SetTexts
from delvekit.source.editing.edits import Edit, applied
from delvekit.source.editing.splices import Unwritable
from delvekit.source.editing.stored import restored, unified
from delvekit.source.editing.values import written
from delvekit.source.names import slug
from delvekit.source.nodes import Supposed
from delvekit.source.roots import Files, shown
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.text import read_bytes


class Editor:
    """What it writes is a guess at the designer's style: load the result before trusting it."""

    def __init__(self, resolved: ResolvedSet, files: Files) -> None:
        self.root, self.schema = resolved.root, resolved.schema
        self.texts = SetTexts(resolved, files)
        self.entries = {(entry.kind, entry.id): entry for entry in resolved.entries}

    def edited(self, edits: Iterable[Edit]) -> Supposed | None:
        """The files as they would be, or None if there is no way to write that.

        Every path is into the piece as it is now. A piece of a used set is extended.
        """
        by_piece: dict[tuple[str, str], list[Edit]] = defaultdict(list)
        for edit in edits:
            by_piece[edit[:2]].append(edit)
        draft = Draft(self.texts)
        try:
            for its in by_piece.values():
                self._draft(draft, its)
            return draft.supposed()
        except Unwritable:
            return None

    def _draft(self, draft: Draft, edits: Sequence[Edit]) -> None:
        first = edits[0]
        if not first.field and first.how == "insert":
            draft.add(first.kind, first.value)
            return
        entry = self.entries[first[:2]]
        is_own = entry.root is self.root
        if not all(edit.field for edit in edits):
            if not is_own or first.how != "remove":
                raise Unwritable
            draft.remove(entry)
            return
        own = self.own_value(entry)
        inherited = written(entry.node)
        changed = applied(self.schema, entry, inherited | own, edits)
        for key in (str(edit.field[0]) for edit in edits):
            if key in changed or (entry.parent and key in entry.parent.node.values) or not is_own:
                own[key] = changed.get(key)
            else:
                own.pop(key, None)
        if is_own:
            draft.change(entry, own)
        else:
            draft.add(entry.kind, own)

    def own_value(self, entry: Entry) -> dict[str, Any]:
        """What the set itself writes of a piece. For a used one, what would extend it unchanged."""
        if entry.root is self.root:
            row = entry.written
            return row_value(row) if row.file.is_sheet else dict(written(row))
        needs_id = slug(entry.name) != entry.id and entry.kind != KEYWORDS
        value: dict[str, Any] = {"name": entry.name} | ({"id": entry.id} if needs_id else {})
        value["extends"] = entry.id
        return value | ({"owned": True} if entry.data and entry.data.get("owned") else {})

    def diff(self, supposed: Supposed) -> str:
        lines: list[str] = []
        for path, text in supposed.texts.items():
            lines += unified(self.texts.text(path), text, shown(path))
        return "\n".join([*lines, *(f"Change by hand in {each}" for each in supposed.by_hand)])

    def write(self, supposed: Supposed) -> None:
        """All or nothing. Each file keeps its encoding and its line ends."""
        if supposed.by_hand:
            raise UsageError(
                "Of sheets, delvekit edits only CSV and TSV, so nothing was edited. Make these "
                f"changes yourself:\n{self.diff(supposed)}"
            )
        write_all([(path, self._encoded(path, text)) for path, text in supposed.texts.items()])

    def _encoded(self, path: Path, new: str) -> bytes:
        data = restored(read_bytes(path, shown(path)), shown(path), self.texts.text(path), new)
        if data is None:
            raise UsageError(
                f"{shown(path)} has changed since it was read, or its encoding lacks a letter. "
                "Nothing was edited: make the change by hand."
            )
        return data
