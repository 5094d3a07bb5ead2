"""The lists and small tables that a designer types: two or more such lines in a row."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from delvekit.pack import forms
from delvekit.regexes import regex

_ITEM = regex(r"( *)(?:[-*•]|(\d{1,2}[.)])) +(\S.*)")
_ROW = regex(r" *\|(.+\|.*)\| *")
_LEAD = regex(f"[^{forms.MARK}]+[:：]\\** *")
_RULE = regex(r"[-:| ]*-[-:| ]*")
_DEEPEST = 3
_WORD_JOINER = "\u2060"


class Row(NamedTuple):
    """The cells before its text are a bullet, a number, or the first columns of a table."""

    depth: int
    cells: tuple[str, ...]
    text: str
    is_ruled: bool = False


def generated(line: str) -> list[Row]:
    return [
        Row(depth, (f"**{label}**",) if label else (), text, label not in ("", forms.BULLET))
        for depth, label, text in forms.rows_of(line)
    ]


def gathered(lines: Sequence[str]) -> list[str | list[Row]]:
    """Each line by itself, but for tables, and for lists with the lines that introduce them."""
    found: list[str | list[Row]] = []
    for pattern, run in groupby(lines, _pattern):
        together = list(run)
        if pattern is None or len(together) < 2:
            found += together
        elif pattern is _ROW:
            found.append(_table(together))
        elif found and isinstance(lead := found[-1], str) and _LEAD.fullmatch(lead):
            found[-1] = [Row(0, (), lead), *_items(together)]
        else:
            found.append(_items(together))
    return found


def defused(text: str) -> str:
    """The same to the eye, with no line that could be taken for an item or a row."""
    return "\n".join(
        _WORD_JOINER * bool(_pattern(line)) + line.lstrip(" ") for line in text.split("\n")
    )


def _pattern(line: str) -> re.Pattern[str] | None:
    return next((each for each in (_ITEM, _ROW) if each.fullmatch(line)), None)


def _items(lines: Sequence[str]) -> list[Row]:
    rows: list[Row] = []
    indents: list[int] = []
    for found in filter(None, map(_ITEM.fullmatch, lines)):
        indent = len(found[1])
        indents = [*(each for each in indents if each < indent), indent]
        depth = min(len(indents) - 1, _DEEPEST)
        rows.append(Row(depth, (f"**{found[2] or '•–'[depth % 2]}**",), found[3]))
    return rows


def _table(lines: Sequence[str]) -> list[Row]:
    """A row of dashes makes the one above it a heading."""
    table = [[cell.strip() for cell in line.strip()[1:-1].split("|")] for line in lines]
    if _RULE.fullmatch(lines[1]):
        table[:2] = [[f"**{cell}**" if cell and "*" not in cell else cell for cell in table[0]]]
    columns = max(map(len, table))
    table = [row + [""] * (columns - len(row)) for row in table]
    return [Row(0, tuple(row[:-1]), row[-1], is_ruled=True) for row in table]
