"""Warnings of rows and cells that are read as they stand, and probably not as they were meant."""

import html
import re
from collections.abc import Iterator

from delvekit.diagnostics import Diagnostic
from delvekit.source.nodes import Scalar, quoted
from delvekit.source.shapes.scalars import number_in
from delvekit.source.sheets.cells import Row, first_of, held_in, texts_of
from delvekit.source.sheets.columns import Column, Columns

_TOTAL = re.compile(
    r"(?:grand |sub-? ?)?(?:totals?|totale|totaal|sum|summe|somme|suma|gesamt)\b", re.IGNORECASE
)
_ESCAPE = re.compile(
    r"\\\\|(?P<line>\\n|%n|<br ?/?>|</?p>)|(?P<bold></?(?:b|strong)>)|(?P<italic></?(?:i|em)>)"
    r"|(?P<other></?(?:u|s|sup|sub|span|font|div|img)\b[^<>]{0,200}>)"
    r"|(?P<entity>&(?:amp|lt|gt|quot|apos|nbsp|[mn]dash|#\d{2,5});)",
    re.IGNORECASE,
)
_FAILED = re.compile(r"#(?:N/A|(?:REF|DIV/0|VALUE|NUM|NULL|ERROR)!|NAME\?)|Err:5\d\d")
_OURS = {"line": "↵", "bold": "**", "italic": "*", "other": ""}


def split_cells(headers: Row, rows: list[Row], widths: dict[int, int]) -> Iterator[Diagnostic]:
    """A separator that is not in quotes gives its row more cells than there are headers."""
    if not widths:
        return
    most = widths[first_of(headers).span[1]]
    long = [row for row in rows if widths[first_of(row).span[1]] > most]
    for row in long:
        # Some programs end every row with a separator; a few rows that do have been pushed along.
        if max(row) >= most or (max(row) == most - 1 and 2 * len(long) <= len(rows)):
            width = widths[first_of(row).span[1]]
            message = f"This row has {width} cells under {most} headers, so a text may be cut."
            hint = 'Put a cell that holds a comma or another separator in quotes: "Hit, then run".'
            yield row[max(row)].report("split-cell", message, hint, "warning")


def totals(columns: list[Column], rows: list[Row]) -> Iterator[Diagnostic]:
    """A row that is called Total, or that starts with that word and adds up the copies above."""
    index = {column.path: column.index for column in columns}
    copies: float = 0
    for row in rows:
        label, count = row.get(index.get(("name",), -1)), row.get(index.get(("count",), -1))
        label = label or first_of(row)
        given = number_in(held_in(count)) if isinstance(count, Scalar) else None
        if isinstance(label, Scalar) and given != 0 and (word := _TOTAL.match(label.text)):
            is_alone = not label.text[word.end() :].strip(" :")
            if is_alone or label.text.endswith(":") or given == copies:
                message = (
                    f"The row {quoted(label.text)} looks like a total, and is read as a piece."
                )
                hint = "Delete the row, or move the total above the headers or to another sheet."
                yield label.report("total-row", message, hint, "warning")
                continue
        copies += 1 if given is None else given


def second_headers(rows: list[Row], fields: Columns) -> Iterator[Diagnostic]:
    for row in rows:
        texts = texts_of(row)
        if fields.spells_name(texts) and fields.score(texts) > 1:
            message = "This row looks like the headers of another table, and is read as a piece."
            hint = "Give each table a sheet of its own."
            yield first_of(row).report("second-headers", message, hint, "warning")


def debris(columns: list[Column], rows: list[Row]) -> Iterator[Diagnostic]:
    """What copying leaves behind: a failed formula's text, or a line that only divides rows."""
    for column in (each for each in columns if each.path):
        for cell in column.cells:
            if isinstance(cell, Scalar) and _FAILED.fullmatch(cell.text):
                message = f"This cell says {cell.text}, as a formula that failed does."
                yield cell.report("stray-cell", message, "Mend its formula.", "warning")
    for row in rows:
        if all(len(text) > 2 and not text.strip("-=_`~: ") for text in texts_of(row)):
            message = "This row is only a line, and is read as a piece."
            yield first_of(row).report("stray-cell", message, "Delete the row.", "warning")


def foreign_markup(column: Column) -> Iterator[Diagnostic]:
    """Other card tools' line breaks and tags, once for a column."""
    cells = [each for each in column.cells if isinstance(each, Scalar) and _escapes(each.text)]
    if not cells:
        return
    first = cells[0]
    marks = ", ".join(list(dict.fromkeys(_escapes(first.text)))[:5])
    more = f" Other cells of the column have the like: {len(cells) - 1}." * (len(cells) > 1)
    ours = _ESCAPE.sub(_respelt, first.text)
    hint = f"Write {quoted(ours, 200)}"
    hint += ", with a line break in the cell for each ↵." if "↵" in ours else "."
    message = f"This cell has {marks}, which will print as typed."
    yield first.report("foreign-markup", message, hint + more, "warning")


def _escapes(text: str) -> list[str]:
    return [each[0] for each in _ESCAPE.finditer(text) if each.lastgroup]


def _respelt(found: re.Match[str]) -> str:
    return _OURS.get(found.lastgroup or "", html.unescape(found[0]))
