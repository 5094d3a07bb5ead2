"""The forms of a generated paragraph: one sentence, set out in lines, and at its shortest.

They travel within markup, between Unicode's annotation marks, which no designer's text holds. So
nothing that a designer types is ever taken for a bullet or a table.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from delvekit.regexes import regex

BULLET: Final = "•"
MARK: Final = "\ufff9"
_FORMS: Final = regex("\ufff9([^\ufff9\ufffa]*)\ufffa([^\ufffa]*)\ufffa([^\ufffb]*)\ufffb")
_ROW, _CELL = "\x1e", "\x1f"


class Row(NamedTuple):
    """One line of a paragraph. Its label is a bullet, the first cell of a table's row, or none."""

    depth: int
    label: str
    text: str


def with_forms(sentence: str, rows: Sequence[Row], brief: str) -> str:
    """Markup that reads as the sentence, and that the press may set in another form."""
    lines = _ROW.join([f"{row.depth}{_CELL}{row.label}{_CELL}{row.text}" for row in rows])
    if not sentence.isprintable() and len(sentence.splitlines()) > 1:
        return brief  # A designer's own line breaks are kept, and part it into paragraphs.
    if not lines and brief == sentence:
        return sentence
    return f"{MARK}{sentence}\ufffa{lines}\ufffa{brief * (brief != sentence)}\ufffb"


def run_in(markup: str) -> str:
    return _FORMS.sub(r"\1", markup) if MARK in markup else markup


def shortest(markup: str) -> str:
    return _FORMS.sub(lambda found: found[3] or found[1], markup)


def rows_of(markup: str) -> list[Row]:
    """A paragraph's lines. What stands before or after its forms joins the first or the last."""
    rows, position = [Row(0, "", "")], 0

    def add(text: str) -> None:
        rows[-1] = Row(rows[-1].depth, rows[-1].label, rows[-1].text + text)

    for found in _FORMS.finditer(markup):
        add(markup[position : found.start()])
        position = found.end()
        lines = [line.split(_CELL) for line in found[2].split(_ROW)]
        if any(len(line) != 3 or line[0] not in tuple("0123456789") for line in lines):
            add(found[1])
            continue
        add(lines[0][2])
        rows += [Row(int(depth), label, text) for depth, label, text in lines[1:]]
    add(markup[position:])
    return rows


def label_widths(rows: Sequence[Row], widths: Sequence[float]) -> list[float]:
    """For each row, the widest label of its list or table."""
    lists: list[list[int]] = []
    open_at: dict[int, list[int]] = {}
    for at, row in enumerate(rows):
        deepest = row.depth if row.label else row.depth - 1
        open_at = {depth: each for depth, each in open_at.items() if depth <= deepest}
        if row.label:
            if row.depth not in open_at:
                open_at[row.depth] = []
                lists.append(open_at[row.depth])
            open_at[row.depth].append(at)
    widest = [0.0] * len(rows)
    for places in lists:
        for at in places:
            widest[at] = max([widths[each] for each in places])
    return widest


def indents(rows: Sequence[Row], columns: Sequence[float]) -> list[float]:
    """Where each row starts: under the text of the row that it belongs to."""
    starts, found = [0.0], []
    for row, column in zip(rows, columns, strict=True):
        del starts[row.depth + 1 :]
        found.append(starts[-1])
        starts.append(starts[-1] + column)
    return found


def in_lines(markup: str) -> str:
    """The lines as markup for a terminal or a transcript, indented with spaces."""
    if MARK not in markup:
        return markup
    rows = rows_of(markup)
    widths = label_widths(rows, [len(row.label) for row in rows])
    labels = [
        row.label and row.label.ljust(int(width)) + (" " if row.label == BULLET else " | ")
        for row, width in zip(rows, widths, strict=True)
    ]
    starts = indents(rows, [len(label) for label in labels])
    return "\n".join(
        " " * (int(start) + 2 * bool(at)) + label + row.text
        for at, (row, label, start) in enumerate(zip(rows, labels, starts, strict=True))
    )


def set_apart(value: object, forms: dict[str, str]) -> object:
    """The same data in plain sentences, for layouts and programs. `forms` gains the rest."""
    if isinstance(value, str):
        if MARK not in value:
            return value
        forms[run_in(value)] = value
        return run_in(value)
    if isinstance(value, dict):
        return {key: set_apart(each, forms) for key, each in value.items()}
    return [set_apart(each, forms) for each in value] if isinstance(value, list) else value
