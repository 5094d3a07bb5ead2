"""A sheet's pieces: the one reading that `import` and a live `from:` share."""

import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from delvekit.diagnostics import Diagnostic, series
from delvekit.source.names import fold, slug
from delvekit.source.nodes import Fields, Node, Scalar, Supposed, quoted
from delvekit.source.shapes import BAD, Reading
from delvekit.source.shapes.scalars import number_in
from delvekit.source.sheets import oddities
from delvekit.source.sheets.cells import held_in, row_number
from delvekit.source.sheets.columns import IGNORE, Column, Columns
from delvekit.source.sheets.table import Table

_FILE_NAME = re.compile(r"(?!https?:).*\.\w{3,4}")


class _Everything(list[str]):
    def __contains__(self, word: object) -> bool:
        return True


class Trusting(Reading):
    """Words, pieces and files may come from the rest of the set, so `check` judges those."""

    def words(self, lists: Sequence[str]) -> Collection[str]:
        return _Everything()

    def knows(self, kind: str, text: str) -> bool:
        return True

    def refer(self, kind: str, node: Scalar | Fields, field: str) -> Any:
        return ""

    def file(self, node: Scalar, field: str) -> Any:
        return node.text


def read_pieces(
    path: Path,
    sheet: str | None,
    fields: Columns,
    found: list[Diagnostic],
    owned: bool = False,
    supposed: Supposed | None = None,
) -> list[Fields]:
    """Those with no copies too. Raises ContentError if the file gives no table at all."""
    return pieces_of(Table.read(path, sheet, fields, found, supposed or Supposed()), owned)


def pieces_of(table: Table, owned: bool = False) -> list[Fields]:
    """This also settles the last of the columns' uses."""
    fields, found = table.fields, table.found
    found += oddities.totals(table.columns, table.rows)
    found += oddities.debris(table.columns, table.rows)
    found += oddities.second_headers(table.rows, fields)
    if fields.is_free_form:
        _keep_misfits(table)
        fields.place_extras(table.columns, found)
    for column in table.columns:
        if fields.is_printed(column.path):
            found += oddities.foreign_markup(column)
    pieces = table.pieces()
    if not owned:
        _excuse_absent_columns(table, pieces)
    _identify(pieces, table)
    for each in filter(has_no_copies, pieces):
        message = "This row has no copies, and is left out."
        found.append(each.values["count"].report("no-copies", message, severity="note"))
    return pieces


def has_no_copies(piece: Fields) -> bool:
    return _is_zero(piece.values.get("count"))


def _is_zero(count: Node | None) -> bool:
    """A quantity of 0 is how a sheet sets a row aside."""
    return isinstance(count, Scalar) and number_in(held_in(count)) == 0


def _keep_misfits(table: Table) -> None:
    """A column that only shares a field's name is still read, as a stat or a named text."""
    count = next((each.index for each in table.columns if each.path == ("count",)), -1)
    rows = [row for row in table.rows if not _is_zero(row.get(count))]
    for column in table.columns:
        if not column.path or column.is_mapped or column.is_extra or column.path == ("name",):
            continue
        cells = [each for row in rows if isinstance(each := row.get(column.index), Scalar)]
        if cell := _misfit(table, column, cells):
            field = ".".join(column.path)
            table.fields.keep(column, table.columns)
            message = (
                f"The column {column.title} is kept as {'.'.join(column.path)}, because "
                f"{quoted(cell.text)} cannot be a {table.fields.singular}'s {field}."
            )
            message += " So every row is one copy." if field == "count" else ""
            leave = table.fields.how(column.header.text, IGNORE)
            hint = f"If it is meant as that field, mend this cell. To leave it off, add {leave}."
            column.is_warned_of = True
            table.found.append(cell.report("column-kept", message, hint, "warning"))


def _misfit(table: Table, column: Column, cells: list[Scalar]) -> Scalar | None:
    shape, seen = table.fields.shape_at(column.path), set()
    trial = Table(table.fields, [], [], [])
    if shape and shape.schema.get("x-file") and not any(map(_may_name_a_file, cells)):
        return next(iter(cells), None)  # notes for the artist, or links
    for cell in cells:
        if column.path == ("id",) and fold(held_in(cell)) in seen:
            return cell
        seen.add(fold(held_in(cell)))
        value = trial.value(cell, column.path)
        if (shape and shape.read(value, "", Trusting()) is BAD) or trial.has_errors:
            return cell
    return None


def _may_name_a_file(cell: Scalar) -> bool:
    return bool(_FILE_NAME.fullmatch(cell.text)) or os.path.isfile(
        cell.file.path.parent / cell.text
    )


def _excuse_absent_columns(table: Table, pieces: list[Fields]) -> None:
    """Report a required column that is not there once, and not again in every row."""
    filled = {column.path[0] for column in table.columns if column.path}
    if not pieces or not filled.isdisjoint(("extends", "owned")):
        return
    absent = [key for key in table.fields.piece.needs() if key not in filled]
    if absent and "<<" not in filled:
        message = f"The sheet has no column for {series(absent)}."
        hint = f"Add it, or map one with {table.fields.how('COLUMN', absent[0])}."
        table.found.append(table.columns[0].header.report("missing-field", message, hint))
    for piece in pieces:
        for key in absent:
            piece.put(Scalar(piece.span, key), Node(piece.span))


def _identify(pieces: list[Fields], table: Table) -> None:
    """Give an id to each row whose name makes none, or makes that of another."""
    given = [each.values.get("id") for each in pieces if not has_no_copies(each)]
    taken = {fold(each.text) for each in given if isinstance(each, Scalar)}
    # A name keeps the id that it makes, even below a repeat that would be numbered alike.
    names = [each.values.get("name") for each in pieces]
    made = {slug(each.text) for each in names if isinstance(each, Scalar)}
    repeats: dict[str, int] = {}
    for piece in sorted(pieces, key=has_no_copies):
        if "name" not in piece.values and table.fields.is_free_form and not has_no_copies(piece):
            name = f"Row {row_number(piece)}"
            piece.put(Scalar(piece.span, "name"), Scalar(piece.span, name))
            message = f"This row has no name, and is read as '{name}'."
            table.found.append(piece.report("unnamed-row", message, "Name it.", "warning"))
        written = piece.values.get("name")
        if "id" in piece.values or not isinstance(written, Scalar):
            continue
        own = slug(written.text)
        id = base = own or slug(table.fields.singular)
        while id in taken or (id != own and id in made):
            repeats[base] = repeats.get(base, 1) + 1
            id = f"{base}-{repeats[base]}"
        taken.add(id)
        if id != own:
            piece.put(Scalar(written.span, "id"), Scalar(written.span, id))
            if own and not (table.fields.is_free_form or has_no_copies(piece)):
                message = f"Another row is called {quoted(written.text)}, so this one's id is {id}."
                hint = f"Where the set names {quoted(written.text)}, it means the other."
                table.found.append(written.report("same-name", message, hint, "warning"))
