"""A sheet rewritten as a one-file set."""

import re
from pathlib import Path
from typing import Any

from delvekit.diagnostics import ContentError, Diagnostic
from delvekit.schemas import GameSchema
from delvekit.source.dumper import dump, inline, stamped
from delvekit.source.names import fold
from delvekit.source.nodes import Fields, File, Items, Node, Scalar, is_null, quoted
from delvekit.source.shapes import ListOf, Record, Shape, shape_of
from delvekit.source.shapes.scalars import TRUTHS, Anything, Reference, Text, Truth
from delvekit.source.sheets.columns import Columns, key_of
from delvekit.source.sheets.pieces import Trusting, has_no_copies, read_pieces


def import_sheet(
    path: Path, schema: GameSchema, kind: str, sheet: str | None, mapping: dict[str, str], name: str
) -> tuple[str, int, list[Diagnostic]]:
    """The set's text, how many pieces it has, and any warnings. Raises ContentError on errors."""
    piece = shape_of(schema, schema.piece(kind))
    assert isinstance(piece, Record)
    flag = (File(path.as_posix(), path), 0, 0, 0, 1)
    mapped = {key_of(column): (Scalar(flag, column), key_of(to)) for column, to in mapping.items()}
    found: list[Diagnostic] = []
    try:
        pieces = read_pieces(path, sheet, Columns(piece, schema.kinds[kind], mapped, True), found)
    except ContentError as error:
        raise ContentError([*found, *error.diagnostics]) from None
    reading = Trusting()
    kept = [each for each in pieces if not has_no_copies(each)]
    for each in kept:
        given = each.values.get("name")
        reading.subject = f"{schema.kinds[kind]} {quoted(getattr(given, 'text', ''))}"
        fields = each.without("extends", "silence")
        piece.read_fields(fields, "", reading, whole="extends" not in each.values)
    found = sorted([*found, *reading.found], key=lambda each: each.place)
    if any(each.severity == "error" for each in found):
        raise ContentError(found)
    text = dump({"game": schema.name, "name": name}) + f"\n{kind}:\n"
    for each in pieces:
        data = _data(each, piece)
        # These are the same on most rows, so each takes one line at the end.
        headers = {key: data.pop(key) for key in ("labels", "headings") if key in data}
        lines = dump([data]).splitlines(keepends=True)
        lines += [f"  {key}: {inline(value)}\n" for key, value in headers.items()]
        text += "".join(("  # " if has_no_copies(each) else "  ") + line for line in lines)
    return stamped(text, "Imported"), len(kept), found


def _data(node: Node, shape: Shape | None) -> Any:
    if isinstance(shape, Anything):
        return shape.read(node, "", Trusting())
    if isinstance(node, Items):
        return [
            _data(each, shape.item if isinstance(shape, ListOf) else None) for each in node.items
        ]
    if isinstance(node, Fields):
        record = shape.item if isinstance(shape, ListOf) else shape
        keys = sorted(node.values, key=lambda key: key != "name") if shape else node.values
        return {
            key: _data(node.values[key], record.field(key) if isinstance(record, Record) else None)
            for key in (keys if isinstance(record, Record) and record.closed else node.values)
        }
    if not isinstance(node, Scalar):  # a column that the sheet lacks, in a row that is set aside
        return None
    if isinstance(shape, Text | Reference):
        return node.text
    if isinstance(shape, Truth) or (node.plain and node.text in ("true", "false")):
        return TRUTHS.get(fold(node.text), node.text)
    if re.fullmatch("0|-?[1-9][0-9]{0,8}", node.text):
        return int(node.text)
    return None if is_null(node) else node.text
