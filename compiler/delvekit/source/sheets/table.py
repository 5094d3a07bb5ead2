"""A sheet's rows as pieces, each value located at its cell."""

import re
from dataclasses import dataclass
from pathlib import Path

from delvekit import limits
from delvekit.diagnostics import Diagnostic, Place
from delvekit.source.nodes import Fields, File, Items, Node, Scalar, Sheet, Span, Supposed, weight
from delvekit.source.roots import shown
from delvekit.source.shapes import ListOf, Record
from delvekit.source.shapes.choice import Choice
from delvekit.source.shapes.scalars import LARGEST, Anything, number_in
from delvekit.source.sheets.cells import Formatted, Row, first_of, texts_of
from delvekit.source.sheets.columns import Column, Columns, key_of
from delvekit.source.sheets.extras import suits_a_badge
from delvekit.source.sheets.grid import read_grid
from delvekit.source.sheets.headers import header_row, no_name, passed_over
from delvekit.source.sheets.oddities import split_cells
from delvekit.source.syntax.reader import parse_yaml

STRUCTURE = re.compile(r"[\[{]|- |[\w-]+:\s")
_WHOLE = re.compile("0|-?[1-9][0-9]*")
_SEPARATORS = re.compile(r"[,;\n]")


@dataclass
class Table:
    fields: Columns
    columns: list[Column]
    rows: list[Row]
    found: list[Diagnostic]
    _weight: int = 0

    @classmethod
    def read(
        cls,
        path: Path,
        sheet: str | None,
        fields: Columns,
        found: list[Diagnostic],
        supposed: Supposed,
    ) -> "Table":
        """Raises ContentError if the file gives no table at all."""
        file = File(shown(path), path, is_sheet=True, sheet=Sheet(sheet))
        grid = read_grid(file, sheet, fields.score, found, supposed.texts.get(path))
        if not (rows := grid.rows):
            return cls(fields, [], [], found)
        file.sheet.rows.update((first_of(row).span[1], row) for row in rows)
        _suppose(file, supposed)
        top = 0 if grid.is_headed else header_row(rows, fields)
        headers, keys = rows[top], [key_of(text) for text in texts_of(rows[top])]
        line = file.sheet.header_line = first_of(headers).span[1]
        # Sheets that were joined, or laid out in pages, repeat their headers.
        body = [row for row in rows[top + 1 :] if grid.is_headed or not _repeats(row, keys)]
        if len(body) > limits.PIECES.most:
            raise limits.PIECES.refusal(Place(file.name))
        columns = []
        for index in sorted({index for row in [headers, *body] for index in row}):
            header = headers.get(index)
            if not isinstance(header, Scalar):
                header = Scalar((file, line, index, line, index + 1), "")
            columns.append(Column(header, [row[index] for row in body if index in row]))
        if not fields.find_name(columns, found):
            raise no_name(headers, fields)
        if top:
            found.append(passed_over(rows[:top], headers))
        found += split_cells(headers, body, grid.widths)
        fields.assign(columns, found)
        return cls(fields, columns, body, found)

    @property
    def has_errors(self) -> bool:
        return any(each.severity == "error" for each in self.found)

    def pieces(self) -> list[Fields]:
        pieces = []
        for column in self.columns:
            if column.path:
                column.header.file.sheet.columns[column.path] = column.index
        for row in self.rows:
            columns = [each for each in self.columns if each.path and each.index in row]
            if not columns:
                continue
            _, line, *_ = span = row[columns[0].index].span
            piece = Fields((*span[:3], line, max(row) + 1), {}, {})
            for column in columns:
                cell = row[column.index]
                value = Node(cell.span) if column.is_faulty else self.value(cell, column.path)
                _put(piece, column.path, value)
                if column.is_extra and isinstance(cell, Scalar):
                    _put_for_print(piece, column, cell)
                if isinstance(cell, Formatted) and self.fields.is_own_value(column.path):
                    _put_number(piece, cell)
            pieces.append(piece)
        return pieces

    def value(self, cell: Node, path: tuple[str, ...]) -> Node:
        """A cell is text, unless its field is a list or a mapping."""
        if isinstance(cell, Formatted):
            cell = Scalar(cell.span, cell.text if self.fields.is_printed(path) else cell.held)
        if not isinstance(cell, Scalar):
            return cell
        shape = self.fields.shape_at(path)
        shapes = shape.branches if isinstance(shape, Choice) else [shape]
        nests = any(isinstance(each, ListOf | Record | Anything) for each in shapes)
        if nests and STRUCTURE.match(cell.text):
            return self._parsed(cell)
        if any(isinstance(each, ListOf) for each in shapes) and _SEPARATORS.search(cell.text):
            parts = filter(None, map(str.strip, _SEPARATORS.split(cell.text)))
            return Items(cell.span, [Scalar(cell.span, part) for part in parts])
        return cell

    def _parsed(self, cell: Scalar) -> Node:
        parsed = parse_yaml(cell.text, File("", cell.file.path))
        self.found += [cell.report(f.code, f.message, f.hint, f.severity) for f in parsed.found]
        if len(parsed.documents) > 1:
            self.found.append(cell.report("yaml-syntax", "A cell holds one value, with no '---'."))
        if len(parsed.documents) != 1:
            return Node(cell.span)
        self._weight += weight(parsed.documents[0])
        if self._weight > limits.VALUES.most:
            raise limits.VALUES.refusal(cell.place)
        return _moved(parsed.documents[0], cell.span)


def _suppose(file: File, supposed: Supposed) -> None:
    for (path, tab, line, column), text in supposed.cells.items():
        if (path, tab) == (file.path, file.sheet.tab):
            row = file.sheet.rows[line]
            if text:
                row[column] = Scalar((file, line, column, line, column + 1), text)
            else:
                row.pop(column, None)


def _repeats(row: Row, keys: list[str]) -> bool:
    if len(row) != len(keys) or len(keys) < 2:
        return False
    return all(key_of(text) == key for text, key in zip(texts_of(row), keys, strict=True))


def _put_for_print(piece: Fields, column: Column, cell: Scalar) -> None:
    """An extra column's cell prints as the text, on a badge, or under its header."""
    (holder, key), header = column.path, Scalar(column.header.span, column.label)
    if column.copy == ("text",):
        _put(piece, column.copy, Scalar(cell.span, cell.text))
        if "headings" not in piece.values:  # which tells the press that the text is a copy
            _put(piece, ("headings",), Fields(header.span, {}, {}))
    elif holder == "stats" or (column.copy and suits_a_badge(cell)):
        _put(piece, ("stats", key), Scalar(cell.span, cell.text))
        _put(piece, ("labels", key), header)
    else:
        _put(piece, ("headings", key), header)


def _put_number(piece: Fields, cell: Formatted) -> None:
    """A layout that reckons with `5 gp` means the 5 that the cell holds."""
    number = number_in(cell.held)
    if number is not None and abs(number) <= LARGEST and not _WHOLE.fullmatch(cell.text):
        _put(piece, ("numbers", cell.text), Scalar(cell.span, cell.held))


def _put(piece: Fields, path: tuple[str, ...], value: Node) -> None:
    holder = piece
    for step in path[:-1]:
        below = holder.values.get(step)
        if not isinstance(below, Fields):
            below = Fields(value.span, {}, {})
            holder.put(Scalar(value.span, step), below)
        holder = below
    holder.put(Scalar(value.span, path[-1]), value)


def _moved(node: Node, span: Span) -> Node:
    if isinstance(node, Fields):
        values = {key: _moved(each, span) for key, each in node.values.items()}
        return Fields(span, values, {key: Scalar(span, key) for key in values})
    if isinstance(node, Items):
        return Items(span, [_moved(each, span) for each in node.items])
    return Scalar(span, node.text, node.plain) if isinstance(node, Scalar) else Node(span)
