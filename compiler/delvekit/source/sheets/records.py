"""JSON as a sheet: each object of a list is a row, and its keys are the headers."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place, series
from delvekit.source.nodes import File, Scalar, quoted
from delvekit.source.sheets.cells import Grid, Row, Tab, cell, choose_tab, limited

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}\n]')
_SHAPE = 'Write a list with one object for each piece: [{"name": "Rat", "text": "It bites."}]'


class _Number(str):
    """As it was typed: 1.50 keeps its zero."""

    __slots__ = ()


class _Object(list[tuple[str, Any]]):
    """Pairs, since a key that is given twice must lose neither value."""

    line = 0


def json_grid(text: str, file: File, sheet: str | None, found: list[Diagnostic]) -> Grid:
    records = _records(_parse(text, file), file, sheet, found)
    if all(type(each) is list for each in records):
        return Grid(limited(_row(file, n, dict(enumerate(r))) for n, r in enumerate(records)))
    for number, record in enumerate(records, 1):
        if not isinstance(record, _Object):
            message = f"Entry {number} of the list is not an object."
            raise ContentError.in_file(file.name, "unreadable-sheet", message, _SHAPE)
    lines = [record.line for record in records]
    if len(set(lines)) == len(lines):
        file = replace(file, is_sheet=False)
        file.rows.update((line, number) for number, line in enumerate(lines))
    else:  # lines would not tell the pieces apart, so they are counted as rows
        lines = list(range(len(records)))
    columns: dict[tuple[str, int], int] = {}
    rows = limited(
        _row(file, line, _by_column(record, columns))
        for line, record in zip(lines, records, strict=True)
    )
    headers: Row = {}
    for (key, _), index in columns.items():
        span = file, lines[0], index, lines[0], index + 1
        headers[index] = cell(*span[:3], key) or Scalar(span, "")
    return Grid([headers, *rows] if rows else [], is_headed=True)


def _parse(text: str, file: File) -> Any:
    lines = iter(list(_object_lines(text, file)))

    def make(pairs: list[tuple[str, Any]]) -> _Object:
        made = _Object(pairs)
        made.line = next(lines, 0)
        return made

    try:
        return json.loads(
            text,
            object_pairs_hook=make,
            parse_int=_Number,
            parse_float=_Number,
            parse_constant=_Number,
            strict=False,
        )
    except json.JSONDecodeError as error:
        place = Place(file.name, error.lineno, error.colno, error.lineno, error.colno + 1)
        message = f"This is not valid JSON: {error.msg.lower().removesuffix(' at')} here."
        hint = f"JSON has no comments, and no comma after a last entry. {_SHAPE}"
        raise ContentError(
            [Diagnostic(place, "error", "unreadable-sheet", message, hint)]
        ) from None


def _object_lines(text: str, file: File) -> Iterator[int]:
    """The line on which each object opens, in the order in which they close."""
    line, opened = 0, []
    for token in _TOKEN.findall(text + '\n"'):  # an open quote ends, so the search stays linear
        line += token.count("\n")
        if token in ("[", "{"):
            opened.append(line)
            if len(opened) > limits.NESTING.most:
                raise limits.NESTING.refusal(Place(file.name, line + 1))
        elif token in ("]", "}") and opened:
            start = opened.pop()
            if token == "}":
                yield start


def _records(data: Any, file: File, sheet: str | None, found: list[Diagnostic]) -> list[Any]:
    """The file is the list, or holds lists under keys, or holds each piece under its name."""
    if isinstance(data, _Object):
        if lists := [(key, value) for key, value in data if _is_table(value)]:
            chosen = choose_tab([Tab(key, False, True) for key, _ in lists], sheet, file, found)
            rest = [quoted(key) for key, value in data if not _is_table(value)]
            if rest and sheet is None:
                message = f"Only the list {quoted(lists[chosen][0])} is read"
                message += f", and not {series(rest[:40], 'or')}."
                hint = "To confirm that, name the list with `sheet:` or --sheet."
                found.append(Diagnostic(Place(file.name), "warning", "unread-sheet", message, hint))
            return list(lists[chosen][1])
        is_keyed = all(isinstance(value, _Object) for _, value in data)
        data = [_named(key, value) for key, value in data] if is_keyed else [data]
    if not isinstance(data, list):
        raise ContentError.in_file(file.name, "unreadable-sheet", "This holds no list.", _SHAPE)
    if sheet is not None:
        message = f"This file is one list, and has no sheet {quoted(sheet)}."
        raise ContentError.in_file(file.name, "unknown-sheet", message, "Leave the sheet out.")
    return data


def _is_table(value: Any) -> bool:
    return type(value) is list and any(isinstance(each, list) for each in value)


def _named(key: str, record: _Object) -> _Object:
    has_name = any(each.lower() in ("name", "title") for each, _ in record)
    record.insert(0, ("id" if has_name else "name", key))
    return record


def _by_column(record: _Object, columns: dict[tuple[str, int], int]) -> dict[int, Any]:
    seen: Counter[str] = Counter()
    values = {}
    for key, value in record:
        seen[key] += 1
        values[columns.setdefault((key, seen[key]), len(columns))] = value
    return values


def _row(file: File, line: int, values: dict[int, Any]) -> Row:
    nodes = (
        cell(file, line, column, text, _flow(value) if isinstance(value, list) else "")
        for column, value in sorted(values.items())
        if (text := _words(value))
    )
    return {node.span[2]: node for node in nodes if node}


def _words(value: Any) -> str:
    """A value as a card prints it."""
    if isinstance(value, _Object):
        return ", ".join(f"{key}: {_words(each)}" for key, each in value)
    if isinstance(value, list):
        parts = [_words(each) for each in value]
        return ("\n" if any(part.endswith(".") for part in parts) else ", ").join(parts)
    return "" if value is None else str(value).upper() if isinstance(value, bool) else str(value)


def _flow(value: Any) -> str:
    """A value as YAML, for a field that is a list or a mapping."""
    if isinstance(value, _Object):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(each)}" for key, each in value) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return value if isinstance(value, _Number) else json.dumps(value, ensure_ascii=False)
