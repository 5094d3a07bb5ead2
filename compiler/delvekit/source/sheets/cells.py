"""What every format is read into: rows of cells that know their place."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place, series
from delvekit.source.names import fold
from delvekit.source.nodes import File, Node, Scalar, Span, quoted

Row = dict[int, Node]
"""The cells that are not blank, by column."""

HEADER_WITHIN = 30
"""How many rows may stand above the headers."""
RESAVE = "Save it as .xlsx, .ods or CSV."

_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]")


class Formatted(Scalar):
    """A cell that shows one text, such as `5 gp`, and holds another: `5`."""

    __slots__ = ("held",)

    def __init__(self, span: Span, text: str, held: str) -> None:
        super().__init__(span, text)
        self.held = held


@dataclass
class Grid:
    rows: list[Row]
    """Those that are not blank."""
    is_headed: bool = False
    """True if the format itself says that the first row is the headers."""
    widths: dict[int, int] = field(default_factory=dict)
    """In separated text: how many cells, blank ones too, the row on each line has."""


class Tab(NamedTuple):
    """One sheet of a workbook."""

    name: str
    is_hidden: bool
    has_cells: bool


def cell(file: File, line: int, column: int, text: str, held: str = "") -> Node | None:
    text, held = _tidy(text), held and _tidy(held)
    if not (text or held):
        return None
    span = file, line, column, line, column + 1
    node = (
        Formatted(span, text, held)
        if text and held != text and held
        else Scalar(span, text or held)
    )
    if max(len(text), len(held)) > limits.TEXT.most:
        raise limits.TEXT.refusal(node.place)
    if column >= limits.COLUMNS.most:
        raise limits.COLUMNS.refusal(node.place)
    return node


def _tidy(text: str) -> str:
    if not text.isprintable():
        text = _UNSEEN.sub("", _BREAK.sub("\n", text))
    return unicodedata.normalize("NFC", text.strip().strip("\u200b"))


def held_in(node: Scalar) -> str:
    return node.held if isinstance(node, Formatted) else node.text


def texts_of(row: Row) -> list[str]:
    return [each.text if isinstance(each, Scalar) else "" for each in row.values()]


def first_of(row: Row) -> Node:
    return row[min(row)]


def row_number(node: Node) -> int:
    """As a spreadsheet counts."""
    return node.file.rows.get(node.span[1], node.span[1]) + 1


def limited(rows: Iterable[Row]) -> list[Row]:
    kept, values = [], 0
    for row in filter(None, rows):
        kept.append(row)
        values += len(row)
        if len(kept) > limits.PIECES.most + HEADER_WITHIN:
            raise limits.PIECES.refusal(first_of(row).place)
        if values > limits.VALUES.most:
            raise limits.VALUES.refusal(first_of(row).place)
    return kept


def choose_tab(tabs: Sequence[Tab], name: str | None, file: File, found: list[Diagnostic]) -> int:
    """The sheet that is named, or else the first that shows any cell."""
    file.sheet.tabs = [tab.name for tab in tabs if tab.has_cells and not tab.is_hidden]
    if name is not None:
        for index, tab in enumerate(tabs):
            if fold(tab.name) == fold(name):
                return index
        hint = f"Its sheets are {series([quoted(tab.name) for tab in tabs[:40]])}."
        message = f"This file has no sheet {quoted(name)}."
        raise ContentError.in_file(file.name, "unknown-sheet", message, hint)
    first, *others = sorted(tabs, key=lambda tab: (tab.is_hidden, not tab.has_cells))
    if unread := [quoted(tab.name) for tab in others if tab.has_cells and not tab.is_hidden]:
        message = (
            f"Only the sheet {quoted(first.name)} is read, and not {series(unread[:40], 'or')}."
        )
        hint = "Name the one that you mean with `sheet:` or --sheet. A set may read several."
        found.append(Diagnostic(Place(file.name), "warning", "unread-sheet", message, hint))
    return tabs.index(first)


def fill_merged(rows: dict[int, Row], merges: Iterable[tuple[int, int, int]]) -> None:
    """A cell merged down holds for each of its rows. A merge is a column, a top and a height."""
    filled = 0
    for column, top, height in merges:
        source = rows.get(top, {}).get(column)
        if not isinstance(source, Scalar):
            continue
        filled += max(0, height)
        if filled > 2 * limits.VALUES.most:
            raise limits.VALUES.refusal(source.place)
        for number in (number for number in range(top + 1, top + height) if number in rows):
            if copy := cell(source.file, number, column, source.text, held_in(source)):
                rows[number] = dict(sorted(({column: copy} | rows[number]).items()))


def uncomputed(where: Node) -> Diagnostic:
    hint = "Open the workbook in a spreadsheet program and save it, which stores the results."
    return where.report("bad-cell", "This formula has no stored result.", hint)


def miscomputed(where: Node, shown: str) -> Diagnostic:
    return where.report("bad-cell", f"This cell shows {shown}.", "Mend its formula.")


def dated(where: Node, shown: str) -> Diagnostic:
    message = f"This cell holds a date, which is read as {quoted(shown)}."
    hint = "If you typed something like 1/2 or 3-4, format the column as text and type it again."
    return where.report("date-cell", message, hint, "warning")
