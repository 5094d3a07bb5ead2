"""Which cell of a sheet holds a value, what to type there, and the splice for that in a CSV."""

import re
from typing import Any, NamedTuple

from delvekit.diagnostics import FieldPath
from delvekit.source.dumper import inline
from delvekit.source.editing.splices import How, Splice, YamlText, spliced, value_at
from delvekit.source.nodes import File, Node
from delvekit.source.sheets.table import STRUCTURE


class Cell(NamedTuple):
    file: File
    line: int
    column: int

    @property
    def node(self) -> Node:
        return Node((self.file, self.line, self.column, self.line, self.column + 1))

    def __str__(self) -> str:
        tab = self.file.sheet.tab
        return self.file.name + (f", sheet '{tab}'" if tab else "") + self.node.cell


def cell_of(row: Node, field: FieldPath) -> tuple[Cell, int] | None:
    """The cell that holds a field, and how many steps of the path name its column.

    None if the sheet has no such column.
    """
    file, line, *_ = row.span
    for depth in range(len(field), 0, -1):
        if field[:depth] in file.sheet.columns:
            return Cell(file, line, file.sheet.columns[field[:depth]]), depth
    return None


def typed(old: str, within: FieldPath, how: How, wanted: Any) -> str | None:
    """A cell's new text. `wanted` is the cell's whole value, which is None for a blank."""
    if within and STRUCTURE.match(old):
        text = YamlText(old)
        splice = text.splice(text.spots.documents[0], within, how, wanted)
        return spliced(old, [splice]) if splice else None
    if isinstance(wanted, list) and all(isinstance(each, str) for each in wanted):
        parts = re.split(r"(\s*[,;\n]\s*)", old)
        if not any(re.search("[,;\n]", each) or STRUCTURE.match(each) for each in wanted):
            if how == "set" and len(within) == 1 and len(parts) == 2 * len(wanted) - 1:
                parts[2 * int(within[0])] = value_at(wanted, within)
                return "".join(parts)
            return ", ".join(wanted)
    return "" if wanted is None else wanted if isinstance(wanted, str) else inline(wanted)


class SeparatedText:
    """A CSV or TSV file's text."""

    def __init__(self, text: str, separator: str) -> None:
        self.text, self.separator = text, separator
        gap = re.escape(separator)
        self._cell = re.compile(rf' *"(?:[^"]|"")*" *(?={gap}|\n|\Z)|[^{gap}\n]*')
        self._lines = [0, *(found.end() for found in re.finditer("\n", text))]

    def write(self, cell: Cell, new: str) -> Splice:
        """The cell keeps its quotes, and the spaces round it."""
        spans = self._spans(cell.line)
        lacking = max(0, cell.column + 1 - len(spans))
        start, end = (spans[-1][1],) * 2 if lacking else spans[cell.column]
        written = self.text[start:end].lstrip(" ")
        if written.startswith('"') or any(each in new for each in (self.separator, '"', "\n")):
            new = '"{}"'.format(new.replace('"', '""'))
        start = end - len(written)
        return Splice(start, start + len(written.rstrip(" ")), self.separator * lacking + new)

    def remove_row(self, line: int) -> Splice:
        return Splice(self._lines[line], min(len(self.text), self._spans(line)[-1][1] + 1), "")

    def _spans(self, line: int) -> list[tuple[int, int]]:
        spans, at = [], self._lines[line]
        while found := self._cell.match(self.text, at):
            spans.append(found.span())
            at = found.end() + 1
            if self.text[found.end() : at] != self.separator:
                break
        return spans
