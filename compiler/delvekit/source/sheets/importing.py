"""A sheet rewritten as a one-file set."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from delvekit.diagnostics import ContentError, Diagnostic
from delvekit.schemas import GameSchema
from delvekit.source.names import fold, slug
from delvekit.source.nodes import Fields, File, Items, Node, Scalar, is_null, quoted
from delvekit.source.shapes import BAD, ListOf, Reading, Record, Shape, shape_of
from delvekit.source.shapes.scalars import TRUTHS, Reference, Text, Truth, number_in
from delvekit.source.sheets.columns import Column, Columns, key_of
from delvekit.source.sheets.live import excuse_absent_columns
from delvekit.source.sheets.table import Table, has_no_copies
from delvekit.source.writing import dump, stamped


class _Everything(list[str]):
    def __contains__(self, word: object) -> bool:
        return True


class _Trusting(Reading):
    """Words, pieces and files may come from the rest of the set, so `check` judges those."""

    def words(self, lists: Sequence[str]) -> Collection[str]:
        return _Everything()

    def knows(self, kind: str, text: str) -> bool:
        return True

    def refer(self, kind: str, node: Scalar | Fields, field: str) -> Any:
        return ""

    def file(self, node: Scalar, field: str) -> Any:
        return node.text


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
        table = Table.read(path, sheet, Columns(piece, schema.kinds[kind], mapped, True), found)
    except ContentError as error:
        raise ContentError([*found, *error.diagnostics]) from None
    if table.fields.is_free_form:
        _keep_misfits(table)
    pieces = table.pieces()
    excuse_absent_columns(table, pieces)
    _identify(pieces, table)
    reading = _Trusting()
    for each in pieces:
        given = each.values.get("name")
        reading.subject = f"{schema.kinds[kind]} {quoted(getattr(given, 'text', ''))}"
        fields = each.without("extends", "silence", *["count"] * has_no_copies(each))
        piece.read_fields(fields, "", reading, whole="extends" not in each.values)
    found = sorted([*found, *reading.found], key=lambda each: each.place)
    if any(each.severity == "error" for each in found):
        raise ContentError(found)
    text = dump({"game": schema.name, "name": name}) + f"\n{kind}:\n"
    for each in pieces:
        lines = dump([_data(each, piece)]).splitlines(keepends=True)
        text += "".join(("  # " if has_no_copies(each) else "  ") + line for line in lines)
    return stamped(text, "Imported"), sum(not has_no_copies(p) for p in pieces), found


def _keep_misfits(table: Table) -> None:
    """A column that only shares a field's name still imports, as a stat or a named text."""
    for column in table.columns:
        if column.path and not column.is_mapped and (cell := _misfit(table, column)):
            field = ".".join(column.path)
            table.fields.keep(column, table.columns)
            message = (
                f"The column {column.title} is kept as {'.'.join(column.path)}, because "
                f"{quoted(cell.text)} cannot be a {table.fields.singular}'s {field}."
            )
            hint = "If it is meant as that field, mend this cell and import again."
            table.found.append(cell.report("column-kept", message, hint, "warning"))


def _misfit(table: Table, column: Column) -> Scalar | None:
    shape, seen = table.fields.shape_at(column.path), set()
    trial = Table(table.fields, [], [], [])
    for cell in (each for each in column.cells if isinstance(each, Scalar)):
        if column.path == ("count",) and number_in(cell.text) == 0:
            continue
        if column.path == ("id",) and fold(cell.text) in seen:
            return cell
        seen.add(fold(cell.text))
        if (shape and shape.read(trial.value(cell, shape), "", _Trusting()) is BAD) or trial.found:
            return cell
    return None


def _identify(pieces: list[Fields], table: Table) -> None:
    """Give an id to each row whose name makes none, or makes that of another."""
    given = [each.values.get("id") for each in pieces]
    taken = {fold(each.text) for each in given if isinstance(each, Scalar)}
    repeats: dict[str, int] = {}
    for piece in pieces:
        if "name" not in piece.values and table.fields.is_free_form:
            name = f"Row {piece.file.rows.get(piece.span[1], piece.span[1]) + 1}"
            piece.values = {"name": Scalar(piece.span, name), **piece.values}
            piece.keys["name"] = Scalar(piece.span, "name")
            message = f"This row has no name, and is imported as '{name}'."
            table.found.append(piece.report("unnamed-row", message, "Name it.", "warning"))
        written = piece.values.get("name")
        if "id" in piece.values or not isinstance(written, Scalar):
            continue
        id = base = slug(written.text) or slug(table.fields.singular)
        while id in taken:
            repeats[base] = repeats.get(base, 1) + 1
            id = f"{base}-{repeats[base]}"
        taken.add(id)
        if id != slug(written.text):
            piece.put(Scalar(written.span, "id"), Scalar(written.span, id))


def _data(node: Node, shape: Shape | None) -> Any:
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
    assert isinstance(node, Scalar)
    if isinstance(shape, Text | Reference):
        return node.text
    if isinstance(shape, Truth) or (node.plain and node.text in ("true", "false")):
        return TRUTHS.get(fold(node.text), node.text)
    if re.fullmatch("0|-?[1-9][0-9]{0,8}", node.text):
        return int(node.text)
    return None if is_null(node) else node.text
