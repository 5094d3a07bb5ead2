"""A sheet rewritten as a one-file set."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from delvekit.diagnostics import ContentError, Diagnostic
from delvekit.schemas import GameSchema
from delvekit.source.dumper import dump, inline, stamped
from delvekit.source.names import fold
from delvekit.source.nodes import Fields, File, Items, Node, Scalar, is_null, quoted
from delvekit.source.roots import Files, Root, shown
from delvekit.source.shapes import ListOf, Record, Shape, shape_of
from delvekit.source.shapes.scalars import (
    TRUTHS,
    Anything,
    Number,
    Reference,
    Text,
    Truth,
    number_in,
)
from delvekit.source.sheets.columns import Columns, key_of
from delvekit.source.sheets.pieces import Trusting, has_no_copies, read_pieces


class _Moving(Trusting):
    """A sheet may name files from its own folder, and the set that is written from another."""

    def __init__(self, sheet: Path, output: Path) -> None:
        super().__init__()
        self._files, self._sheet, self._set = Files(), Root(sheet), Root(output)
        self._outside: list[Scalar] = []

    def file(self, node: Scalar, field: str) -> Any:
        if not self._find(self._set, node.text) and (path := self._find(self._sheet, node.text)):
            if self._set.holds(path):
                node.text = Path(os.path.relpath(path, self._set.folder)).as_posix()
            else:
                self._outside.append(node)
        return node.text

    def left_behind(self) -> Iterator[Diagnostic]:
        for node in self._outside[:1]:
            more = len({each.text for each in self._outside}) - 1
            message = f"{quoted(node.text)} lies outside the folder of {shown(self._set.main)}"
            message += f", like {more:,} more of the sheet's files." if more else "."
            hint = "A set reads only its own folder. Copy them there, or import beside the sheet."
            yield node.report("file-left-behind", message, hint, "warning")

    def _find(self, root: Root, text: str) -> Path | None:
        try:
            return self._files.locate(root, Scalar((File("", root.main), 0, 0, 0, 1), text))
        except ContentError:
            return None


def import_sheet(
    path: Path,
    schema: GameSchema,
    kind: str,
    sheet: str | None,
    mapping: dict[str, str],
    name: str,
    output: Path | None = None,
    uses: Sequence[str] = (),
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
    reading = _Moving(path, output or path)
    kept = [each for each in pieces if not has_no_copies(each)]
    for each in kept:
        given = each.values.get("name")
        reading.subject = f"{schema.kinds[kind]} {quoted(getattr(given, 'text', ''))}"
        fields = each.without("extends", "silence")
        piece.read_fields(fields, "", reading, whole="extends" not in each.values)
    found += reading.left_behind()
    found = sorted([*found, *reading.found], key=lambda each: each.place)
    if any(each.severity == "error" for each in found):
        raise ContentError(found)
    text = dump({"game": schema.name, "name": name})
    text += f"uses: {inline(list(uses))}\n" * bool(uses) + f"\n{kind}:\n"
    for each in pieces:
        data = _data(each, piece)
        # These are seldom edited, so each takes one line at the end.
        headers = {key: data.pop(key) for key in ("labels", "headings", "numbers") if key in data}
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
    if isinstance(shape, Number) and (number := number_in(node.text)) is not None:
        return number
    if re.fullmatch("0|-?[1-9][0-9]{0,8}", node.text):
        return int(node.text)
    return None if is_null(node) else node.text
