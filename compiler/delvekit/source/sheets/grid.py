"""CSV, TSV and XLSX files as rows of text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic
from delvekit.source.nodes import File, Node, Scalar
from delvekit.source.text import decode, read_bytes

Row = dict[int, Node]
"""The cells that are not blank, by column."""

HEADER_WITHIN = 30
"""How many rows may stand above the headers."""

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef\ufeff\ufffe\uffff]")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
RESAVE = "Save it as .xlsx or as CSV."


def read_rows(
    file: File, sheet: str | None, header_score: Callable[[list[str]], int], found: list[Diagnostic]
) -> list[Row]:
    """The rows that are not blank. `header_score` tells which separator gives the best headers."""
    is_workbook = file.path.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
    data = read_bytes(file.path, file.name, limits.WORKBOOK if is_workbook else limits.FILE_SIZE)
    if data.startswith(_OLD_OFFICE):
        message = "This is an old Excel file, or one with a password."
        raise ContentError.in_file(file.name, "unreadable-sheet", message, RESAVE)
    if is_workbook or data.startswith(b"PK\x03\x04"):
        from delvekit.source.sheets.workbook import workbook_rows

        return _limited(workbook_rows(data, file, sheet, found))
    if sheet is not None:
        message = f"This file is plain text, and has no sheet '{sheet}'."
        raise ContentError.in_file(file.name, "unknown-sheet", message, "Leave the sheet out.")
    return _limited(_text_rows(decode(data, file.name, found), file, header_score))


def cell(file: File, line: int, column: int, text: str) -> Node | None:
    if not text.isprintable():
        text = _UNSEEN.sub("", _BREAK.sub("\n", text))
    text = unicodedata.normalize("NFC", text.strip().strip("\u200b"))
    if not text:
        return None
    node = Scalar((file, line, column, line, column + 1), text)
    if len(text) > limits.TEXT.most:
        raise limits.TEXT.refusal(node.place)
    if column >= limits.COLUMNS.most:
        raise limits.COLUMNS.refusal(node.place)
    return node


def _limited(rows: Iterator[Row]) -> list[Row]:
    kept, values = [], 0
    for row in filter(None, rows):
        kept.append(row)
        values += len(row)
        if len(kept) > limits.PIECES.most + HEADER_WITHIN:
            raise limits.PIECES.refusal(next(iter(row.values())).place)
        if values > limits.VALUES.most:
            raise limits.VALUES.refusal(next(iter(row.values())).place)
    return kept


def _text_rows(text: str, file: File, header_score: Callable[[list[str]], int]) -> Iterator[Row]:
    skipped = 0
    if told := _SEPARATOR_LINE.match(text):
        separator, text, skipped = told[1], text[told.end() :], 1
    else:
        usual = "\t,;|" if file.path.suffix.lower() in (".tsv", ".tab") else ",;\t|"
        separator = max(usual, key=lambda each: _score(text, each, header_score))
    for number, (line, cells) in enumerate(_records(text, separator, file, skipped)):
        file.rows[line] = number
        nodes = (cell(file, line, column, each) for column, each in enumerate(cells) if each)
        yield {node.span[2]: node for node in nodes if node}


def _score(text: str, separator: str, header_score: Callable[[list[str]], int]) -> tuple[int, int]:
    reader = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    rows = list(islice((row for row in reader if any(row)), HEADER_WITHIN))
    rows = [row[: limits.COLUMNS.most + 1] for row in rows]
    return max(((header_score(row), len(row)) for row in rows), default=(0, 0))


def _records(text: str, separator: str, file: File, skipped: int) -> list[tuple[int, list[str]]]:
    """Each record with the line on which it starts.

    Strictly, because a stray quote would otherwise swallow the rows below it unnoticed.
    """
    end = f"(?={re.escape(separator)}|$)"
    attempts: list[tuple[str, Literal[0, 3]]] = [(text, csv.QUOTE_MINIMAL)]
    if '" ' in text:
        attempts.append((re.sub(f'" +{end}', '"', text, flags=re.MULTILINE), csv.QUOTE_MINIMAL))
    if separator == "\t":  # many programs write tab-separated text with no quoting at all
        attempts.append((text, csv.QUOTE_NONE))
    for each, quoting in attempts:
        reader = csv.reader(
            io.StringIO(each),
            delimiter=separator,
            quoting=quoting,
            skipinitialspace=separator != " ",
            strict=True,
        )
        records, line, filled = [], skipped, 0
        try:
            for cells in reader:
                records.append((line, cells if any(cells) else []))
                line, filled = reader.line_num + skipped, filled + any(cells)
                if filled > limits.PIECES.most + HEADER_WITHIN:
                    raise limits.PIECES.refusal(Node((file, line - 1, 0, line - 1, 1)).place)
                if len(records) > 2 * limits.VALUES.most:
                    raise limits.VALUES.refusal(Node((file, line - 1, 0, line - 1, 1)).place)
        except csv.Error as error:
            too_long = "field limit" in str(error)
        else:
            return records
    file.rows[line] = len(records)
    where = Node((file, line, 0, line, 1))
    if too_long and '"' not in text:
        raise limits.TEXT.refusal(where.place)
    message = f"A cell of row {len(records) + 1} opens a quote that does not close at its end."
    hint = 'Put the whole cell in quotes, and double those inside it: "Say ""boo"", flee".'
    raise ContentError([Diagnostic(where.place, "error", "unreadable-sheet", message, hint)])
