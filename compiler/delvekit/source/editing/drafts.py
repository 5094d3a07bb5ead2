"""A set's files with some pieces added, retyped or taken out, and nothing written."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from delvekit.diagnostics import Diagnostic, FieldPath
from delvekit.source.editing.cells import Cell, SheetEdits
from delvekit.source.editing.documents import YamlText
from delvekit.source.editing.rewriting import rewritten
from delvekit.source.editing.splices import Unwritable, spliced
from delvekit.source.editing.values import same, value_at, with_value
from delvekit.source.nodes import Fields, File, Supposed
from delvekit.source.roots import Files, shown
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.syntax.reader import Parsed
from delvekit.source.text import encoding_of, read_bytes

Place = tuple[Path, FieldPath]


class SetTexts:
    """The files of a set as they were read, each parsed for editing when it is first needed."""

    def __init__(self, resolved: ResolvedSet, files: Files) -> None:
        self.resolved, self.root, self.files = resolved, resolved.root, files
        read = (entry.written.file for entry in resolved.entries)
        self.sheets = {file.path: file.sheet for file in read if file.is_sheet}
        self._yaml: dict[Path, YamlText] = {}

    @cached_property
    def parts(self) -> list[Parsed]:
        return [self.files.yaml(self.root.main), *self.files.parts(self.root, [])]

    def text(self, path: Path) -> str:
        return self.sheets[path].text if path in self.sheets else self.files.yaml(path).text

    def yaml(self, path: Path) -> YamlText:
        if path not in self._yaml:
            parsed = self.files.yaml(path)
            for error in (each for each in parsed.found if each.severity == "error"):
                raise Unwritable(mend_first(error))
            encoding = encoding_of(read_bytes(path, shown(path)))
            try:
                self._yaml[path] = YamlText(parsed.text, encoding)
            except yaml.YAMLError as error:
                raise Unwritable from error
        return self._yaml[path]

    def place_of(self, entry: Entry) -> Place:
        file, line, column, _, _ = entry.written.span
        if (path := self.yaml(file.path).path_of(entry.kind, line, column)) is None:
            raise Unwritable
        return file.path, path

    def holders(self, key: str) -> Iterator[Place]:
        """Each place where a key of the whole set is written."""
        for part in self.parts:
            if any(isinstance(each, Fields) and key in each.values for each in part.documents):
                for number, document in enumerate(self.yaml(part.file.path).documents):
                    if isinstance(document, dict) and key in document:
                        yield part.file.path, (number, key)

    def new_holder(self, key: str, is_last: bool) -> Place:
        documents = self.yaml(self.root.main).documents
        numbers = [number for number, each in enumerate(documents) if isinstance(each, dict)]
        return self.root.main, (numbers[-1 if is_last else 0], key)


class Draft:
    """Values are a piece's own, without what it extends. Its methods raise Unwritable."""

    def __init__(self, texts: SetTexts) -> None:
        self.texts = texts
        self.documents: dict[Path, list[Any]] = {}
        """What each YAML file that is touched is to hold."""
        self.sheets: dict[File, SheetEdits] = {}
        self._changed: list[tuple[Place, Any]] = []
        self._removed: list[Place] = []
        self._added: list[tuple[Place, Any, Any]] = []
        """Each with its list, and the piece that it is to follow."""

    def change(self, entry: Entry, value: dict[str, Any]) -> None:
        if entry.written.file.is_sheet:
            self._sheet(entry).change(self._row(entry), value)
        else:
            self._changed.append((self.texts.place_of(entry), value))

    def remove(self, entry: Entry) -> None:
        if entry.written.file.is_sheet:
            self._sheet(entry).removed.append(self._row(entry).span[1])
        else:
            self._removed.append(self.texts.place_of(entry))

    def add(self, kind: str, value: dict[str, Any], beside: Entry | None = None) -> None:
        """Just after `beside`, or else at the end of the list that is most like it."""
        file = beside.written.file if beside and beside.root is self.texts.root else None
        if beside and file and file.sheet.separator:
            self._sheet(beside).copy(self._row(beside), value)
            return
        places = list(self.texts.holders(kind)) or [self.texts.new_holder(kind, is_last=True)]
        if beside and file and not file.is_sheet:
            path, field = self.texts.place_of(beside)
            if (path, field[:-1]) in places:
                self._added.append(((path, field[:-1]), value, self._at((path, field))))
                return
        places = [each for each in places if file and each[0] == file.path] or places
        place = max(places, key=lambda each: _likeness(self._at(each), value))
        self._added.append((place, value, None))

    def set_key(self, key: str, value: Any) -> None:
        """One of the set's own keys, which None takes away. A list of words may be in parts."""
        first, *others = list(self.texts.holders(key)) or [self.texts.new_holder(key, False)]
        for place in others:
            kept = [each for each in listed(self._at(place)) if each in listed(value)]
            value = [each for each in listed(value) if each not in kept]
            if kept != listed(self._at(place)):
                self._changed.append((place, kept))
        if value is None:
            self._removed.append(first)
        else:
            self._changed.append((first, value))

    def _sheet(self, entry: Entry) -> SheetEdits:
        file = entry.written.file
        return self.sheets.get(file) or self.sheets.setdefault(file, SheetEdits(file))

    def _row(self, entry: Entry) -> Fields:
        file, line, column, _, _ = entry.written.span
        spans = {node.span[2] for node in entry.written.values.values()}
        if spans == {column} != {file.sheet.columns.get(("name",))} and entry.written.get("owned"):
            where = Cell(file, line, column)
            raise Unwritable(f"{entry.name} is written within a cell of {where}: change it there.")
        return entry.written

    def _at(self, place: Place) -> Any:
        path, (*within, last) = place
        documents = self.documents.get(path) or self.texts.yaml(path).documents
        holder = value_at(documents, tuple(within))
        return holder.get(last) if isinstance(holder, dict) else holder[last]

    def _put(self, place: Place, value: Any) -> None:
        path, field = place
        documents = self.documents.get(path) or self.texts.yaml(path).documents
        self.documents[path] = with_value(documents, field, value)

    def sharers(self) -> dict[Path, tuple[list[Any], list[Any]]]:
        """By file, its documents with only these changes, and with them made at their anchors."""
        self._make_changes()
        both = {p: (each, self.texts.yaml(p).spread(each)) for p, each in self.documents.items()}
        return {path: pair for path, pair in both.items() if not same(*map(_meant, pair))}

    def _make_changes(self) -> None:
        self.documents = {}
        # A piece that is written within another comes after it.
        for place, value in sorted(self._changed, key=lambda each: len(each[0][1])):
            if not self._is_still_there(place, value):
                raise Unwritable
            self._put(place, value)

    def _is_still_there(self, place: Place, renamed: Any = None) -> bool:
        """Such a piece may have been moved, or taken out, by a change to the one that holds it."""
        path, field = place
        outer = (at for (file, at), _ in self._changed if file == path and at != field)
        if not any(field[: len(at)] == at for at in outer):
            return True
        try:
            name = self._at(place)["name"]
        except (LookupError, TypeError):
            return False
        known = value_at(self.texts.yaml(path).documents, field), renamed
        return any(each and same(name, each["name"]) for each in known)

    def supposed(self, shared: bool = False) -> Supposed:
        """If `shared`, a value is changed at its anchor, and so for all that use it."""
        self._make_changes()
        for path, documents in self.documents.items():
            spread = self.texts.yaml(path).spread(documents)
            if shared or same(_meant(spread), _meant(documents)):
                self.documents[path] = spread
        for path, field in sorted(filter(self._is_still_there, self._removed), key=_later_first):
            holder = self._at((path, field[:-1])).copy()
            del holder[field[-1]]
            self._put((path, field[:-1]), holder)
        for place, value, original in self._added:
            pieces = listed(self._at(place))
            at = pieces.index(original) + 1 if original and original in pieces else len(pieces)
            self._put(place, [*pieces[:at], value, *pieces[at:]])
        texts = {p: rewritten(self.texts.yaml(p), each) for p, each in self.documents.items()}
        supposed = Supposed()
        for file, edits in self.sheets.items():
            if not file.sheet.separator:
                supposed.by_hand += edits.by_hand()
                for cell, text in edits.cells.items():
                    supposed.cells[file.path, file.sheet.tab, cell.line, cell.column] = text
            elif file.path in texts:
                raise Unwritable(f"{file.name} is read twice, so it must be changed by hand.")
            else:
                texts[file.path] = spliced(file.sheet.text, edits.splices())
        supposed.texts = {p: text for p, text in texts.items() if text != self.texts.text(p)}
        return supposed


def mend_first(error: Diagnostic) -> str:
    where = f"Line {error.place.line} of {Path(error.place.file).name}"
    return f"{where} must be mended first. {error.message}"


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _meant(documents: list[Any]) -> list[Any]:
    """Without the keys that are only a place for anchors."""
    mappings = (each for each in documents if isinstance(each, dict))
    return [{k: each for k, each in top.items() if not k.startswith("x-")} for top in mappings]


def _later_first(place: Place) -> tuple[int, int]:
    last = place[1][-1]
    return -len(place[1]), -last if isinstance(last, int) else 0


def _likeness(pieces: Any, value: dict[str, Any]) -> float:
    """So that a new boss joins the bosses."""
    kin = [each for each in listed(pieces)[:50] if isinstance(each, dict) and "name" in each]
    alike = sum(same(each.get(key), own) for each in kin for key, own in value.items())
    return alike / len(kin) if kin else -1
