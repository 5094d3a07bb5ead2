"""Setting, inserting and removing the values of a set's pieces, wherever they are written."""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from delvekit.diagnostics import FieldPath, UsageError
from delvekit.files import write_all
from delvekit.source.dumper import inline
from delvekit.source.editing.cells import Cell, SeparatedText, cell_of, typed
from delvekit.source.editing.splices import How, Splice, YamlText, spliced, value_at
from delvekit.source.editing.stored import restored
from delvekit.source.names import slug
from delvekit.source.nodes import File, Scalar, Supposed
from delvekit.source.roots import Files, shown
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.sheets.cells import held_in
from delvekit.source.text import read_bytes


class Edit(NamedTuple):
    """With no `field`, it inserts or removes the whole piece."""

    kind: str
    id: str
    field: FieldPath
    value: Any = None
    how: How = "set"


class _Unwritable(Exception):
    pass


class _Draft:
    """What some edits come to, before it is put together."""

    def __init__(self) -> None:
        self.splices: dict[Path, set[Splice]] = defaultdict(set)
        self.cells: dict[Cell, str] = {}
        self.pieces: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)


class Editor:
    """What it writes is a guess at the designer's style: load the result before trusting it."""

    def __init__(self, resolved: ResolvedSet, files: Files) -> None:
        self.root, self.files = resolved.root, files
        self.entries = {(entry.kind, entry.id): entry for entry in resolved.entries}
        read = (entry.written.file for entry in resolved.entries)
        self._sheets = {file.path: file.sheet for file in read if file.is_sheet}
        self._yaml: dict[Path, YamlText] = {}

    def edited(self, edits: Iterable[Edit]) -> Supposed | None:
        """The files as they would be, or None if there is no way to write that.

        Every path is into the piece as it is now. A piece of a used set is extended.
        """
        edits, draft = list(edits), _Draft()
        try:
            wanted = self._wanted([edit for edit in edits if edit.field])
            for edit in edits:
                self._draft(draft, edit, wanted.get(edit[:2], edit.value))
            return self._supposed(draft)
        except _Unwritable:
            return None

    def _wanted(self, edits: Sequence[Edit]) -> dict[tuple[str, str], Any]:
        wanted = {edit[:2]: deepcopy(self.entries[edit[:2]].data) for edit in edits}
        for edit in edits:
            within, last = edit.field[:-1], edit.field[-1]
            holder = holder_of(wanted[edit[:2]], edit.field)
            moves_others = edit.how != "set" and isinstance(last, int)
            others = (each for each in edits if each[:2] == edit[:2] and each is not edit)
            if moves_others and any(each.field[: len(within)] == within for each in others):
                raise _Unwritable
            if edit.how == "remove":
                del holder[last]
            elif moves_others:
                holder.insert(last, edit.value)
            else:
                holder[last] = edit.value
        return wanted

    def _draft(self, draft: _Draft, edit: Edit, wanted: Any) -> None:
        if not edit.field and edit.how == "insert":
            draft.pieces[edit.kind][edit.id] = edit.value
            return
        entry = self.entries[edit[:2]]
        if entry.root is not self.root:
            if not edit.field or edit.field[0] not in wanted:
                raise _Unwritable
            piece = draft.pieces[edit.kind].setdefault(edit.id, _extension(entry))
            piece[str(edit.field[0])] = wanted[edit.field[0]]
        elif entry.written.file.is_sheet:
            self._draft_cell(draft, entry, edit, wanted)
        else:
            file, line, column, _, _ = entry.written.span
            text = self._yaml_of(file.path)
            spot = text.spots.mapping_at(line, column)
            splice = spot and text.splice(spot, edit.field, edit.how, wanted)
            if not splice:
                raise _Unwritable
            draft.splices[file.path].add(splice)

    def _draft_cell(self, draft: _Draft, entry: Entry, edit: Edit, wanted: Any) -> None:
        file, line, *_ = entry.written.span
        if not edit.field and edit.how == "remove" and (separated := _separated(file)):
            draft.splices[file.path].add(separated.remove_row(line))
            return
        if (found := cell_of(entry.written, edit.field)) is None:
            raise _Unwritable
        cell, depth = found
        within = edit.field[depth:]
        value = value_at(wanted, edit.field[:depth]) if within or edit.how != "remove" else None
        node = file.sheet.rows[line].get(cell.column)
        old = draft.cells.get(cell, held_in(node) if isinstance(node, Scalar) else "")
        if (new := typed(old, within, edit.how, value)) is None:
            raise _Unwritable
        draft.cells[cell] = new

    def _supposed(self, draft: _Draft) -> Supposed:
        supposed = Supposed()
        for path in draft.splices.keys() & self._yaml.keys():
            draft.splices[path].update(list(self._yaml[path].idle_anchors(draft.splices[path])))
        for kind, pieces in draft.pieces.items():
            draft.splices[self.root.main].add(self._add(kind, pieces.values()))
        for cell, new in draft.cells.items():
            if separated := _separated(cell.file):
                draft.splices[cell.file.path].add(separated.write(cell, new))
            else:
                supposed.cells[cell.file.path, cell.file.sheet.tab, cell.line, cell.column] = new
                supposed.by_hand.append(f"{cell}: {new or 'leave it blank'}")
        for path, splices in draft.splices.items():
            if (text := spliced(self._text(path), splices)) is None:
                raise _Unwritable
            supposed.texts[path] = text
        return supposed

    def _text(self, path: Path) -> str:
        return self._sheets[path].text if path in self._sheets else self.files.yaml(path).text

    def _yaml_of(self, path: Path) -> YamlText:
        if path not in self._yaml:
            self._yaml[path] = YamlText(self._text(path))
        return self._yaml[path]

    def _add(self, kind: str, pieces: Iterable[Mapping[str, Any]]) -> Splice:
        """At the head of the main file's list of that kind, or else in a new list at its end."""
        main = self._yaml_of(self.root.main)
        tops = [each.pairs for each in main.spots.documents if each.pairs is not None][-1]
        listed = tops[kind][1] if kind in tops else None
        if listed and listed.items is not None:
            return main.insert(listed, 0, pieces)
        gap = "\n" * (not main.text.endswith("\n")) + ("---\n" if listed else "\n")
        lines = "".join(f"  - {inline(piece)}\n" for piece in pieces)
        return Splice(len(main.text), len(main.text), f"{gap}{kind}:\n{lines}")

    def diff(self, supposed: Supposed) -> str:
        lines: list[str] = []
        for path, text in supposed.texts.items():
            old, new = self._text(path).splitlines(), text.splitlines()
            lines += difflib.unified_diff(old, new, shown(path), shown(path), n=2, lineterm="")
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
        data = restored(read_bytes(path, shown(path)), shown(path), self._text(path), new)
        if data is None:
            raise UsageError(
                f"{shown(path)} has changed since it was read, or its encoding lacks a letter. "
                "Nothing was edited: make the change by hand."
            )
        return data


def holder_of(data: Any, field: FieldPath) -> Any:
    """The list or mapping in which a field lies. A mapping that is not yet written is made."""
    for step in field[:-1]:
        data = data.setdefault(step, {}) if isinstance(data, dict) else data[step]
    return data


def _extension(entry: Entry) -> dict[str, Any]:
    id = {} if slug(entry.name) == entry.id else {"id": entry.id}
    return {"name": entry.name, **id, "extends": entry.id}


def _separated(file: File) -> SeparatedText | None:
    sheet = file.sheet
    return SeparatedText(sheet.text, sheet.separator) if sheet.separator else None
