"""Which cells of a sheet a change touches, what to type there, and the splices for a CSV."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from delvekit.diagnostics import FieldPath
from delvekit.source.editing.documents import YamlText
from delvekit.source.editing.rewriting import rewritten
from delvekit.source.editing.splices import Splice, Unwritable
from delvekit.source.editing.style import Style
from delvekit.source.editing.values import differences, field_at, spelling, written
from delvekit.source.nodes import Fields, File, Node, Scalar, descend
from delvekit.source.shapes.scalars import number_in
from delvekit.source.sheets.cells import held_in
from delvekit.source.sheets.table import STRUCTURE

FROM_HEADERS = ("labels", "headings", "numbers")
"""Fields that reading a sheet fills in, and that no cell holds."""
_BETWEEN = re.compile(r"\s*[,;\n]\s*")


class Cell(NamedTuple):
    file: File
    line: int
    column: int

    @property
    def node(self) -> Node:
        return Node((self.file, self.line, self.column, self.line, self.column + 1))

    @property
    def text(self) -> str:
        node = self.file.sheet.rows.get(self.line, {}).get(self.column)
        return held_in(node) if isinstance(node, Scalar) else ""

    def __str__(self) -> str:
        return sheet_name(self.file) + self.node.cell


def sheet_name(file: File) -> str:
    return file.name + (f", sheet '{file.sheet.tab}'" if file.sheet.tab else "")


def row_value(row: Fields) -> dict[str, Any]:
    """A row as it is written, without an id that was made for it."""
    file, line, *_ = row.span
    is_given = Cell(file, line, file.sheet.columns.get(("id",), -1)).text
    value: dict[str, Any] = written(row if is_given else row.without("id"))
    return value


class SheetEdits:
    """The cells of one sheet that are to be retyped. A field with no column gets a new one."""

    def __init__(self, file: File) -> None:
        self.file, self.sheet = file, file.sheet
        self.cells: dict[Cell, str] = {}
        self.new_rows: list[dict[int, str]] = []
        self.removed: list[int] = []
        self._columns = dict(file.sheet.columns)
        self._width = 1 + max(max(row, default=0) for row in self.sheet.rows.values())

    def change(self, row: Fields, new: dict[str, Any]) -> None:
        for column, value in self._values(row, row_value(row), new):
            cell = Cell(self.file, row.span[1], column)
            self.cells[cell] = _typed(cell.text, value)

    def copy(self, row: Fields, new: dict[str, Any]) -> None:
        """Columns that no field reads, such as a designer's notes, are copied too."""
        line = row.span[1]
        texts = {at: Cell(self.file, line, at).text for at in self.sheet.rows[line]}
        for column, value in self._values(row, row_value(row), new):
            texts[column] = _typed(texts.get(column, ""), value)
        self.new_rows.append(texts)

    def _values(self, row: Fields, old: Any, new: Any) -> Iterator[tuple[int, Any]]:
        values: dict[int, Any] = {}
        for path, value in differences(old, new):
            within = next((p for p in self._columns if p == path[: len(p)]), None)
            source = descend(row, path) if field_at(old, path) is not None else None
            if within:
                values[self._columns[within]] = field_at(new, within)
            elif path[0] in FROM_HEADERS:
                if value is not None:
                    raise Unwritable(
                        f"That is a heading of {sheet_name(self.file)}: change it there."
                    )
            elif source:  # It is a copy of another column, made to be printed.
                values.setdefault(source.span[2], value)
            else:
                within = self._add_column(path)
                values[self._columns[within]] = field_at(new, within)
        yield from values.items()

    def _add_column(self, path: FieldPath) -> FieldPath:
        has_parts = any(each[0] == path[0] for each in self._columns)
        path = path if has_parts or path[0] in ("stats", "fields") else path[:1]
        self._columns[path], self._width = self._width, self._width + 1
        header = Cell(self.file, self.sheet.header_line, self._columns[path])
        self.cells[header] = ".".join(map(str, path))
        return path

    def splices(self) -> Iterator[Splice]:
        separated = _SeparatedText(self.sheet.text, self.sheet.separator)
        for line in dict.fromkeys(cell.line for cell in self.cells):
            texts = {cell.column: text for cell, text in self.cells.items() if cell.line == line}
            yield from separated.write(line, texts)
        yield from map(separated.remove_row, self.removed)
        for row in self.new_rows:
            yield separated.add_row(max(self.sheet.rows), row, self._width)

    def by_hand(self) -> Iterator[str]:
        for cell, text in self.cells.items():
            yield f"{cell}: {text or 'leave it blank'}"
        for line in self.removed:
            yield f"{Cell(self.file, line, 0)}: delete the row"


def _typed(old: str, value: Any) -> str:
    """A cell's new text, in the manner of its old one."""
    if not isinstance(value, dict | list):
        return "" if value is None else spelling(value)
    if STRUCTURE.match(old):
        with suppress(yaml.YAMLError, Unwritable, KeyError, ValueError):
            if STRUCTURE.match(text := rewritten(YamlText(old), [value])):
                return text
    if value and isinstance(value, list) and not any(isinstance(e, dict | list) for e in value):
        words = list(map(spelling, value))
        if not any(_BETWEEN.search(each) or STRUCTURE.match(each) for each in words):
            gaps = _BETWEEN.findall(old) or [", "]
            gaps = [*gaps, *gaps[-1:] * len(words)][: len(words) - 1]
            return "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))
    return Style().flow(value)


class _SeparatedText:
    """A CSV or TSV file's text."""

    def __init__(self, text: str, separator: str) -> None:
        self.text, self.separator = text, separator
        gap = re.escape(separator)
        self._cell = re.compile(rf' *"(?:[^"]|"")*" *(?={gap}|\n|\Z)|[^{gap}\n]*')
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def write(self, line: int, texts: dict[int, str]) -> Iterator[Splice]:
        """A cell keeps its quotes, and the spaces round it."""
        spans = self._spans(line)
        for column, (start, end) in enumerate(spans):
            if column in texts:
                old = self.text[start:end].lstrip(" ")
                start = end - len(old)
                new = self._quoted(texts[column], old.startswith('"'))
                yield Splice(start, start + len(old.rstrip(" ")), new)
        more = (texts.get(column, "") for column in range(len(spans), max(texts) + 1))
        if added := "".join(self.separator + self._quoted(each) for each in more):
            yield Splice(spans[-1][1], spans[-1][1], added)

    def add_row(self, after: int, texts: dict[int, str], width: int) -> Splice:
        spans = self._spans(after)
        is_quoted = all(self.text[start:end].startswith('"') for start, end in spans)
        row = self.separator.join(self._quoted(texts.get(n, ""), is_quoted) for n in range(width))
        return Splice(spans[-1][1], spans[-1][1], f"\n{row}")

    def remove_row(self, line: int) -> Splice:
        return Splice(self._lines[line] - 1, self._spans(line)[-1][1], "")

    def _quoted(self, text: str, always: bool = False) -> str:
        # A space keeps a spreadsheet from taking it for a formula, and is not read.
        if text.startswith(("=", "+", "-", "@")) and number_in(text) is None:
            text, always = f" {text}", True
        if always or any(each in text for each in (self.separator, '"', "\n")):
            return '"{}"'.format(text.replace('"', '""'))
        return text

    def _spans(self, line: int) -> list[tuple[int, int]]:
        spans, at = [], self._lines[line]
        while found := self._cell.match(self.text, at):
            spans.append(found.span())
            at = found.end() + 1
            if self.text[found.end() : at] != self.separator:
                break
        return spans
