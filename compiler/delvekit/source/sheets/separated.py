"""CSV and TSV: cells between separators."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import Literal

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic
from delvekit.source.nodes import File, Node
from delvekit.source.sheets.cells import HEADER_WITHIN, Grid, Row, cell, limited

HeaderScore = Callable[[list[str]], int]

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def separated_grid(text: str, file: File, header_score: HeaderScore) -> Grid:
    """`header_score` tells which separator gives the best headers."""
    file.sheet.text, told = text, _SEPARATOR_LINE.match(text)
    text = text[told.end() :] if told else text
    if told and told[1] != '"':
        separator = told[1]
    else:
        usual = "\t,;|" if file.path.suffix.lower() in (".tsv", ".tab") else ",;\t|"
        separator = max(usual, key=lambda each: _score(text, each, header_score))
    file.sheet.separator = separator
    records = _records(text, separator, file, skipped=1 if told else 0)
    file.rows.update((line, number) for number, (line, _) in enumerate(records))
    rows = limited(_row(file, line, cells) for line, cells in records)
    return Grid(rows, widths={line: len(cells) for line, cells in records if cells})


def _row(file: File, line: int, cells: list[str]) -> Row:
    nodes = (cell(file, line, column, each) for column, each in enumerate(cells) if each)
    return {node.span[2]: node for node in nodes if node}


def _score(text: str, separator: str, header_score: HeaderScore) -> tuple[int, int]:
    reader = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    rows = list(islice((row for row in reader if any(row)), HEADER_WITHIN))
    rows = [row[: limits.COLUMNS.most + 1] for row in rows]
    best = max(((header_score(row), len(row)) for row in rows), default=(0, 0))
    if best[0]:
        return best
    # With no header that we know, the right separator cuts the most rows alike.
    return 0, max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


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
