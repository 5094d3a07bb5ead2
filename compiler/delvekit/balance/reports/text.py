"""A report for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from delvekit.balance.measures.results import Results
from delvekit.balance.reports.findings import findings
from delvekit.balance.reports.sections import CAVEAT, preamble, sections
from delvekit.balance.reports.tables import Entry, Measured, Section
from delvekit.balance.reports.units import RATE, title_of

WIDTH = 100
_MOST_ROWS = 8
_MOST_LINES = 12
_WHERE_ALL = "--report and --format json list all"


def as_text(result: Results) -> str:
    lines = [_one_line(title_of(result.match)), *map(wrapped, preamble(result)), ""]
    lines += [wrapped(finding, "- ") for finding in findings(result)]
    for section in sections(result):
        lines += ["", section.title, *_section(section)]
    return "\n".join([*lines, "", wrapped(CAVEAT)])


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=indent,
        subsequent_indent=" " * len(indent),
        break_on_hyphens=False,
    )


def _section(section: Section) -> Iterator[str]:
    if section.note:
        yield wrapped(section.note, "  ")
    if section.rows:
        yield from _table(section)
    yield from (wrapped(line, "  - ") for line in section.lines[:_MOST_LINES])
    if len(section.lines) > _MOST_LINES:
        yield f"  … {len(section.lines) - _MOST_LINES} more: {_WHERE_ALL}"
    yield from (f"  {command}" for command in section.commands)


def _table(section: Section) -> Iterator[str]:
    rows, gap = list(section.rows), None
    left_out = len(rows) - _MOST_ROWS
    if left_out > _MOST_ROWS // 2 and not section.is_grid:
        gap = _MOST_ROWS // 2 if section.both_ends else _MOST_ROWS
        del rows[gap : gap + left_out]
    table = [[*section.columns, ""]]
    for row in rows:
        table.append([*(_entry(each, section) for each in row), _sizes(row, section)])
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    lines = [
        "".join(
            "  " + cell + " " * (width - cell_len(cell))
            for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in table
    ]
    if gap is not None:
        lines.insert(gap + 1, f"  … {left_out} more: {_WHERE_ALL}")
    yield from lines


def _sizes(row: Sequence[Entry], section: Section) -> str:
    counted = row if section.counted_by is None else [row[section.counted_by]]
    low, *others = sorted({each.estimate.n for each in counted if isinstance(each, Measured)})
    return f"n={low:,}" + (f" to {others[-1]:,}" if others else "")


def _entry(entry: Entry, section: Section) -> str:
    if isinstance(entry, str):
        return _one_line(entry)
    unit, estimate = entry.unit, entry.estimate
    digits = 0 if section.is_grid and unit is RATE else unit.digits
    value = unit.number(estimate.value, digits).rjust(5 if digits else 4)
    interval = unit.interval(estimate, digits)
    if section.counted_by is not None and estimate.ci and estimate.ci[0] >= 0:
        interval = "\N{EN DASH}".join(unit.number(end, digits).rstrip("%") for end in estimate.ci)
    return f"{value} ({interval}){'*' * entry.marked}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
