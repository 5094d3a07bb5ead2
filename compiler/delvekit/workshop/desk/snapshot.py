"""A set as its files were at one moment, and each piece of it as it is written."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from delvekit.checks import Checked
from delvekit.checks.run import check_set
from delvekit.diagnostics import ContentError, UsageError
from delvekit.source.editing.cells import sheet_name
from delvekit.source.editing.drafts import listed, mend_first
from delvekit.source.editing.editor import Editor
from delvekit.source.editing.values import fingerprint, without_nulls, written
from delvekit.source.nodes import Fields, Node, Supposed, quoted
from delvekit.source.roots import Files, Root
from delvekit.source.sets.catalog import Catalog, Entry
from delvekit.source.sets.loader import Loader
from delvekit.source.sets.pieces import NOT_INHERITED
from delvekit.source.sheets.cells import row_number
from delvekit.source.syntax.reader import Parsed
from delvekit.source.text import decode
from delvekit.workshop.desk.disk import stored

SET = "set"
Value = dict[str, Any]


class Unknown(UsageError):
    """There is no such piece."""


@dataclass
class Opened:
    kind: str
    id: str
    name: str
    value: Value
    """All of it, with what it extends, and with no default filled in."""
    inherited: Value
    stamp: str
    where: str
    home: Literal["yaml", "sheet", "workbook", "used"]
    origin: str
    replaces: bool = False
    """True if it stands in for a piece of a used set."""


def stamp_of(value: Value | None) -> str:
    return hashlib.sha256(fingerprint(value).encode("utf-8", "replace")).hexdigest()[:16]


def inherited_from(parent: Entry | None) -> Value:
    return dict(without_nulls(written(parent.node.without(*NOT_INHERITED)))) if parent else {}


class Snapshot:
    def __init__(self, loader: Loader, root: Root) -> None:
        """Raises ContentError if the set cannot be read at all."""
        self.loader, self.resolved = loader, loader.resolve(root)
        self.root, self.schema = self.resolved.root, self.resolved.schema
        self.editor = Editor(self.resolved, loader.files)
        self.texts = self.editor.texts
        self._bytes: dict[Path, bytes | None] = {}

    def pin(self) -> bool:
        """Note the bytes that it stands for. False if they are no longer those that were read."""
        texts = {part.file.path: part.text for part in self._parts(self.loader.files)}
        texts |= {path: sheet.text for path, sheet in self.texts.sheets.items()}
        self._bytes = {path: stored(path) for path in (*texts, *self.loader.files.sheets)}
        return all(_decoded(self._bytes[path]) == text for path, text in texts.items() if text)

    def _parts(self, files: Files) -> list[Parsed]:
        roots = [self.root, *(each.root for each in self.resolved.used.values())]
        parts = [part for r in roots for part in (files.yaml(r.main), *files.parts(r, []))]
        return [*parts, *files.layouts(self.root, []).values()]

    def bytes_of(self, path: Path) -> bytes | None:
        return self._bytes.get(path)

    def changed(self) -> set[Path]:
        """The files that have since been changed, removed or added."""
        paths = {path for path, data in self._bytes.items() if stored(path) != data}
        try:
            parts = self._parts(self.loader.files.supposing(Supposed()))
        except ContentError:
            return {*paths, self.root.folder}
        return paths | {part.file.path for part in parts}.difference(self._bytes)

    def loader_after(self, changed: set[Path]) -> Loader:
        """If only the set's own files have changed, the rest is not read again."""
        own = {part.file.path for part in self.texts.parts}
        if self.gap or not changed <= own:
            return Loader()
        loader = self.loader.supposing(self.root, Supposed())
        loader.files.forget(changed)
        return loader

    @cached_property
    def gap(self) -> str:
        """What must be mended, if some of the set could not be read at all."""
        lost = [each for part in self.texts.parts if part.lost for each in part.found]
        found = lost or (self.resolved.found if self.resolved.gaps.total else [])
        for error in (each for each in found if each.severity == "error"):
            return mend_first(error)
        return ""

    @cached_property
    def checked(self) -> Checked:
        return check_set(self.resolved, fit=False)

    @cached_property
    def catalog(self) -> Catalog:
        catalog = Catalog()
        for entry in self.resolved.entries:
            catalog.add(entry)
        return catalog

    def singular(self, kind: str) -> str:
        if kind not in self.schema.kinds:
            raise Unknown(f"This game has no pieces called {quoted(kind)}.")
        return self.schema.kinds[kind]

    def entry(self, kind: str, id: str) -> Entry:
        singular = self.singular(kind)
        if (entry := self.catalog.get(kind, id)) is None:
            raise Unknown(f"The set has no {singular} {quoted(id)}.")
        return entry

    def is_own(self, entry: Entry) -> bool:
        return entry.root is self.root

    def parent_of(self, entry: Entry) -> Entry | None:
        """What the set's own writing of it extends, or would."""
        return entry.parent if self.is_own(entry) else entry

    def whole(self, entry: Entry) -> Value:
        own, merged = self.editor.own_value(entry), written(entry.node.without(*NOT_INHERITED))
        return dict(without_nulls(own | merged))

    def header(self) -> Value:
        value: Value = written(self.resolved.header)
        documents = [each for part in self.texts.parts for each in part.documents]
        for name in self.schema.words:
            nodes = [each.get(name) for each in documents if isinstance(each, Fields)]
            lists = [written(node) for node in nodes if node]
            if lists:
                value[name] = lists[0] if len(lists) == 1 else [w for e in lists for w in listed(e)]
        return dict(without_nulls(value))

    def open(self, kind: str, id: str) -> Opened:
        resolved = self.resolved
        if kind == SET:
            value, where = self.header(), self.root.main.name
            return Opened(
                SET, "", resolved.name, value, {}, stamp_of(value), where, "yaml", resolved.id
            )
        entry = self.entry(kind, id)
        value, file = self.whole(entry), entry.written.file
        home: Literal["yaml", "sheet", "workbook", "used"] = "yaml"
        if not self.is_own(entry):
            home = "used"
        elif file.is_sheet:
            home = "sheet" if file.sheet.separator else "workbook"
        return Opened(
            kind,
            entry.id,
            entry.name,
            value,
            inherited_from(self.parent_of(entry)),
            stamp_of(value),
            self.where(entry.written, entry.root),
            home,
            entry.origin,
            replaces=home != "used" and bool(entry.replaces),
        )

    def where(self, node: Node, root: Root) -> str:
        file = node.file
        name = file.path.name
        if file.path.is_relative_to(root.folder):
            name = file.path.relative_to(root.folder).as_posix()
        if not file.is_sheet:
            return f"{name}, line {node.place.line}"
        return f"{name}{sheet_name(file).removeprefix(file.name)}, row {row_number(node)}"


def _decoded(data: bytes | None) -> str | None:
    try:
        return None if data is None else decode(data, "", [])
    except ContentError:
        return None
