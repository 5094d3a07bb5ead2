"""Diagnostics for a person: each with its source line, and what would be right."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from delvekit.diagnostics import ContentError, Diagnostic, Place, one_line, series
from delvekit.source.text import decode, read_bytes

Paint = Callable[[str, str], str]
"""Colours a text for a role: a severity, `place` or `margin`."""

_WIDTH = 100
# A file that was refused is not read again to be shown.
_NO_EXCERPT = ("outside-set", "unreadable-file", "no-set", "damaged-pack")


def render(diagnostics: Sequence[Diagnostic], paint: Paint = lambda text, role: text) -> str:
    sources: dict[str, list[str]] = {}
    blocks = []
    for found in diagnostics:
        label = paint(f"{found.severity}[{found.code}]", found.severity)
        lines = [f"{paint(_at(found.place), 'place')}: {label}: {one_line(found.message)}"]
        if found.code not in _NO_EXCERPT or found.place != Place(found.place.file):
            lines += _excerpt(found.place, sources, paint, found.severity)
        for place, words in found.related:
            lines.append(f"  {_at(place)}: {one_line(words)}")
            lines += _excerpt(place, sources, paint, "note")
        if found.hint:
            lines.append(f"  {paint('hint:', 'note')} {one_line(found.hint)}")
        blocks.append("\n".join(lines) + "\n\n")
    return "".join(blocks)


def summary(diagnostics: Sequence[Diagnostic], sets: int) -> str:
    counts = Counter(found.severity for found in diagnostics)
    parts = [_counted(counts[s], s) for s in ("error", "warning", "note") if counts[s]]
    text = f"Checked {_counted(sets, 'set')}: {series(parts) or 'no problems'}."
    if diagnostics:
        text += f" To learn more: delvekit explain {diagnostics[0].code}"
    return text


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _at(place: Place) -> str:
    return f"{one_line(place.file)}:{place.line}:{place.column}"


def _excerpt(place: Place, sources: dict[str, list[str]], paint: Paint, role: str) -> list[str]:
    if place.file not in sources:
        sources[place.file] = _lines(place.file)
    if place.line > len(sources[place.file]):
        return []
    line = sources[place.file][place.line - 1].rstrip()
    start = place.column - 1
    end = place.end_column - 1 if place.end_line == place.line else len(line)
    # A long line is shown around the fault.
    left = max(0, start - _WIDTH // 2) if start > _WIDTH - 20 else 0
    before = ("…" if left else "") + line[left:start]
    rest = line[start : left + _WIDTH] + ("…" if len(line) > left + _WIDTH else "")
    shown = one_line(before + rest).replace("\t", "→")
    number = f"{place.line:>5} |"
    excerpt = [f"{paint(number, 'margin')} {shown}"]
    if line and place.counts_characters:
        marks = "^" * max(1, _width(rest[: end - start]))
        margin = paint("|".rjust(len(number)), "margin")
        excerpt.append(f"{margin} {' ' * _width(before)}{paint(marks, role)}")
    return excerpt if line else []


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def _lines(file: str) -> list[str]:
    if not file.lower().endswith((".yaml", ".yml", ".csv", ".tsv", ".tab")):
        return []
    try:
        return decode(read_bytes(Path(file), file), file, []).split("\n")
    except ContentError:
        return []
