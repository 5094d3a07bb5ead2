"""Changing single values in a set's files, and leaving every other character as it was."""

import codecs
import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from delvekit.diagnostics import FieldPath, UsageError
from delvekit.files import write_all
from delvekit.source.dumper import inline
from delvekit.source.names import slug
from delvekit.source.nodes import Fields, Items
from delvekit.source.roots import Files, shown
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.syntax.spots import Spot, Spots
from delvekit.source.text import read_bytes

_ANCHOR = re.compile(r"&\S+\s+")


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
        self._spots: dict[Path, Spots] = {}

    def edited(self, edits: Iterable[Edit]) -> dict[Path, str] | None:
        """The new text of each file. None if a value is not in YAML, as in a spreadsheet.

        A value is written in its own piece, never where an alias or `<<` took it from.
        """
        edits = list(edits)
        wanted = {(kind, id): deepcopy(self.entries[kind, id].data) for kind, id, _, _ in edits}
        for kind, id, field, value in edits:
            _at(wanted[kind, id], field[:-1])[field[-1]] = value
        splices: set[_Splice] = set()
        overrides: dict[str, dict[str, dict[str, Any]]] = {}
        for kind, id, field, value in edits:
            entry = self.entries[kind, id]
            if entry.root is not self.root and len(field) == 1:
                piece = {"name": entry.name, "id": id, "extends": id}
                if slug(entry.name) == id:
                    del piece["id"]
                overrides.setdefault(kind, {}).setdefault(id, piece)[str(field[0])] = value
            elif entry.root is self.root and (splice := self._set(entry, field, wanted[kind, id])):
                splices.add(splice)
            else:
                return None
        splices.update(list(self._idle_anchors(splices)))
        splices.update(self._add(kind, pieces.values()) for kind, pieces in overrides.items())
        texts: dict[Path, str] = {}
        for path, start, end, text in sorted(splices, reverse=True):
            old = texts.get(path, self._text(path))
            texts[path] = old[:start] + text + old[end:]
        return texts

    def _text(self, path: Path) -> str:
        return self.files.yaml(path).text

    def _spots_in(self, path: Path) -> Spots:
        if path not in self._spots:
            self._spots[path] = Spots(self._text(path))
        return self._spots[path]

    def _set(self, entry: Entry, field: FieldPath, wanted: Any) -> _Splice | None:
        file, line, column, _, _ = entry.written.span
        spot = None if file.is_sheet else self._spots_in(file.path).mapping_at(line, column)
        if spot is None:
            return None
        for depth, step in enumerate(field):
            if spot.is_alias:
                return _Splice(file.path, spot.start, spot.end, inline(_at(wanted, field[:depth])))
            if spot.pairs is not None and isinstance(step, str):
                if step not in spot.pairs:
                    pair = f"{step}: {inline(_at(wanted, field[: depth + 1]))}"
                    return self._insert(file.path, spot, pair)
                spot = spot.pairs[step][1]
            elif spot.items is not None and isinstance(step, int):
                spot = spot.items[step]
            # Otherwise it is a lone value, written for a list or a mapping of one.
        if spot.items is not None or spot.pairs is not None:
            return None
        anchor = self._anchor(file.path, spot)
        return _Splice(
            file.path, anchor[1] if anchor else spot.start, spot.end, inline(_at(wanted, field))
        )

    def _insert(self, path: Path, mapping: Spot, pair: str) -> _Splice | None:
        """A field that the mapping inherits goes before `extends`, or else before its last."""
        if not mapping.pairs:
            return None
        key, value = mapping.pairs.get("extends") or list(mapping.pairs.values())[-1]
        if mapping.is_flow and key.text != "extends":
            return _Splice(path, value.end, value.end, f", {pair}")
        column = key.start - self._text(path).rfind("\n", 0, key.start) - 1
        gap = ", " if mapping.is_flow else "\n" + " " * column
        return _Splice(path, key.start, key.start, pair + gap)

    def _anchor(self, path: Path, spot: Spot) -> tuple[int, int] | None:
        """Where a value's `&name` stands, with the space after it."""
        found = spot.anchor and _ANCHOR.match(self._text(path), spot.start)
        return found.span() if found else None

    def _idle_anchors(self, splices: Iterable[_Splice]) -> Iterator[_Splice]:
        """A single value's anchor goes with its last alias: left alone, it would be warned of."""
        replaced = {splice[:3] for splice in splices}
        for path, spots in self._spots.items():
            for spot in spots.anchored:
                is_idle = spot.aliases and all(
                    (path, a.start, a.end) in replaced for a in spot.aliases
                )
                if is_idle and spot.text and (anchor := self._anchor(path, spot)):
                    yield _Splice(path, *anchor, "")

    def _add(self, kind: str, pieces: Iterable[Mapping[str, Any]]) -> _Splice:
        """At the head of the main file's list of that kind, or else in a new list at its end."""
        main, text = self.root.main, self._text(self.root.main)
        lines = [f"- {inline(piece)}\n" for piece in pieces]
        documents = [each for each in self.files.yaml(main).documents if isinstance(each, Fields)]
        listed = documents[-1].values.get(kind)
        at = self._spots_in(main).offset(*listed.span[1:3]) if listed else 0
        if isinstance(listed, Items) and text[at] == "-":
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
        write_all((path, self._encoded(path, text)) for path, text in texts.items())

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


def _at(data: Any, path: FieldPath) -> Any:
    return _at(data[path[0]], path[1:]) if path else data


_ENCODINGS = (
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
