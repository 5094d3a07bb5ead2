"""A sheet's rows as pieces, each value located at its cell."""

import re
from dataclasses import dataclass
from pathlib import Path

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place, series
from delvekit.source.finding import shown
from delvekit.source.names import nearest
from delvekit.source.nodes import Fields, File, Items, Node, Scalar, Span, quoted, weight
from delvekit.source.reader import parse_yaml
from delvekit.source.shapes import ListOf, Record, Shape
from delvekit.source.shapes.choice import Choice
from delvekit.source.shapes.scalars import Anything, number_in
from delvekit.source.sheets.columns import Column, Columns, key_of
from delvekit.source.sheets.grid import HEADER_WITHIN, Row, read_rows

_STRUCTURE = re.compile(r"[\[{]|- |[\w-]+:\s")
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
        cls, path: Path, sheet: str | None, fields: Columns, found: list[Diagnostic]
    ) -> "Table":
        """Raises ContentError if the file gives no table at all."""
        file = File(shown(path), path, is_sheet=True)
        rows = read_rows(file, sheet, fields.score, found)
        if not rows:
            return cls(fields, [], [], found)
        scores = [fields.score(_texts(row)) for row in rows[:HEADER_WITHIN]]
        if not any(scores):
            raise ContentError([_nameless(rows[:HEADER_WITHIN], fields)])
        top = _header_row(rows, scores)
        headers, keys = rows[top], [key_of(text) for text in _texts(rows[top])]
        # Sheets that were joined, or laid out in pages, repeat their headers.
        body = [row for row in rows[top + 1 :] if not _repeats(row, keys)]
        if len(body) > limits.PIECES.most:
            raise limits.PIECES.refusal(Place(file.name))
        line = next(iter(headers.values())).span[1]
        columns = []
        for index in sorted({index for row in [headers, *body] for index in row}):
            header = headers.get(index)
            if not isinstance(header, Scalar):
                header = Scalar((file, line, index, line, index + 1), "")
            columns.append(Column(header, [row[index] for row in body if index in row]))
        fields.assign(columns, found)
        return cls(fields, columns, body, found)

    def pieces(self) -> list[Fields]:
        columns = [(c, self.fields.shape_at(c.path)) for c in self.columns if c.path]
        pieces = []
        for row in self.rows:
            cells = [(column, shape) for column, shape in columns if column.index in row]
            if not cells:
                continue
            _, line, *_ = span = row[cells[0][0].index].span
            piece = Fields((*span[:3], line, max(row) + 1), {}, {})
            for column, shape in cells:
                cell = row[column.index]
                value = Node(cell.span) if column.is_faulty else self.value(cell, shape)
                _put(piece, column.path, value)
            pieces.append(piece)
        return pieces

    def value(self, cell: Node, shape: Shape | None) -> Node:
        """A cell is text, unless its field is a list or a mapping."""
        shapes = shape.branches if isinstance(shape, Choice) else [shape]
        if not isinstance(cell, Scalar):
            return cell
        nests = any(isinstance(each, ListOf | Record | Anything) for each in shapes)
        if nests and _STRUCTURE.match(cell.text):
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


def has_no_copies(piece: Fields) -> bool:
    """A quantity of 0 is how a sheet sets a row aside."""
    count = piece.values.get("count")
    return isinstance(count, Scalar) and number_in(count.text) == 0


def _texts(row: Row) -> list[str]:
    return [cell.text if isinstance(cell, Scalar) else "" for cell in row.values()]


def _header_row(rows: list[Row], scores: list[int]) -> int:
    """The first row with a name column, unless it is a title such as `Title | My cards`."""
    top = next(index for index, score in enumerate(scores) if score)
    for index in range(top + 1, len(scores)):
        wider = scores[index] == scores[top] and len(rows[index]) > len(rows[top])
        if scores[index] > scores[top] or (wider and _texts(rows[top])[0].lower() != "name"):
            top = index
    return top


def _repeats(row: Row, keys: list[str]) -> bool:
    if len(row) != len(keys) or len(keys) < 2:
        return False
    return all(key_of(text) == key for text, key in zip(_texts(row), keys, strict=True))


def _nameless(rows: list[Row], fields: Columns) -> Diagnostic:
    headers = max(rows, key=len)
    texts = [text for text in _texts(headers) if text] or ["COLUMN"]
    named = [text for text in texts if "name" in text.lower()]
    likely = named[0] if named else nearest("name", texts) or texts[0]
    first = next(iter(headers.values()))
    is_workbook = first.file.path.suffix.lower() in (".xlsx", ".xlsm")
    other = " If the pieces are on another sheet, name it with `sheet:` or --sheet." * is_workbook
    return first.report(
        "no-name-column",
        f"The sheet has no name column. Its columns are {series([quoted(t) for t in texts[:40]])}.",
        f"Head one column 'name', or map it with {fields.how(likely[:60], 'name')}.{other}",
    )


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
