"""Changing single values in a set's files, and leaving every other character as it was."""

import codecs
import difflib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from delvekit.diagnostics import FieldPath, UsageError
from delvekit.files import write_whole
from delvekit.source.catalog import Entry
from delvekit.source.finding import Files, shown
from delvekit.source.names import slug
from delvekit.source.nodes import Fields, Items, Node, Scalar, descend
from delvekit.source.sets import ResolvedSet
from delvekit.source.text import read_bytes
from delvekit.source.writing import inline


class Edit(NamedTuple):
    kind: str
    id: str
    field: FieldPath
    value: Any


class _Splice(NamedTuple):
    path: Path
    start: int
    end: int
    text: str


class Editor:
    """What it writes is a guess at the designer's style: load the result before trusting it."""

    def __init__(self, resolved: ResolvedSet, files: Files) -> None:
        self.root, self.header, self.files = resolved.root, resolved.header, files
        self.entries = {(entry.kind, entry.id): entry for entry in resolved.entries}

    def edited(self, edits: Iterable[Edit]) -> dict[Path, str] | None:
        """The new text of each file. None if a value is not in YAML, as in a spreadsheet."""
        splices: list[_Splice] = []
        overrides: dict[str, dict[str, dict[str, Any]]] = {}
        for kind, id, field, value in edits:
            entry = self.entries[kind, id]
            if entry.root is not self.root and len(field) == 1:
                piece = {"name": entry.name, "id": id, "extends": id}
                if slug(entry.name) == id:
                    del piece["id"]
                overrides.setdefault(kind, {}).setdefault(id, piece)[str(field[0])] = value
            elif entry.root is self.root and (splice := self._set(entry, field, value)):
                splices.append(splice)
            else:
                return None
        splices += [self._add(kind, pieces.values()) for kind, pieces in overrides.items()]
        texts: dict[Path, str] = {}
        for path, start, end, text in sorted(splices, reverse=True):
            old = texts.get(path, self._text(path))
            texts[path] = old[:start] + text + old[end:]
        return texts

    def _text(self, path: Path) -> str:
        return self.files.yaml(path).text

    def _offsets(self, node: Node) -> tuple[Path, int, int]:
        file, line, column, end_line, end_column = node.span
        lines = self._text(file.path).split("\n")
        start, end = (sum(map(len, lines[:n])) + n for n in (line, end_line))
        return file.path, start + column, end + end_column

    def _set(self, entry: Entry, field: FieldPath, value: Any) -> _Splice | None:
        if entry.written.file.is_sheet:
            return None
        if field[0] in entry.written.values:
            node = descend(entry.written, field)
            return _Splice(*self._offsets(node), inline(value)) if type(node) is Scalar else None
        if len(field) > 1 or "extends" not in entry.written.keys:
            return None
        # It is inherited, so it goes in just before `extends`.
        key = entry.written.keys["extends"]
        path, at, _ = self._offsets(key)
        is_flow = self._text(path)[self._offsets(entry.written)[1]] == "{"
        gap = ", " if is_flow else "\n" + " " * key.span[2]
        return _Splice(path, at, at, f"{field[0]}: {inline(value)}{gap}")

    def _add(self, kind: str, pieces: Iterable[Mapping[str, Any]]) -> _Splice:
        """At the head of the main file's list of that kind, or else in a new list at its end."""
        main, text = self.root.main, self._text(self.root.main)
        lines = [f"- {inline(piece)}\n" for piece in pieces]
        documents = [each for each in self.files.yaml(main).documents if isinstance(each, Fields)]
        listed = documents[-1].values.get(kind)
        if isinstance(listed, Items) and text[(at := self._offsets(listed)[1])] == "-":
            return _Splice(main, at, at, "".join(line + " " * listed.span[2] for line in lines))
        gap = "\n" * (not text.endswith("\n")) + ("---\n" if listed else "\n")
        return _Splice(main, len(text), len(text), f"{gap}{kind}:\n  {'  '.join(lines)}")

    def diff(self, texts: Mapping[Path, str]) -> str:
        lines: list[str] = []
        for path, text in texts.items():
            old, new = self._text(path).splitlines(), text.splitlines()
            lines += difflib.unified_diff(old, new, shown(path), shown(path), n=2, lineterm="")
        return "\n".join(lines)

    def write(self, texts: Mapping[Path, str]) -> None:
        """Each file keeps its encoding and its line ends."""
        encoded = {path: self._encoded(path, text) for path, text in texts.items()}
        for path, data in encoded.items():
            write_whole(path.resolve(), data)

    def _encoded(self, path: Path, new: str) -> bytes:
        stored = read_bytes(path, shown(path))
        for mark, encoding in _ENCODINGS:
            for ending in ("\n", "\r\n"):
                old = self._text(path).replace("\n", ending)
                if mark + old.encode(encoding, "replace") == stored:
                    return mark + new.replace("\n", ending).encode(encoding)
        raise UsageError(
            f"{shown(path)} has changed since it was read, or is not UTF-8, or mixes its line "
            "ends. Nothing was edited: make the change by hand."
        )


_ENCODINGS = (
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
