"""Which row of a sheet holds its headers."""

import re
from statistics import median

from delvekit.diagnostics import ContentError, Diagnostic, series
from delvekit.source.names import nearest
from delvekit.source.nodes import Scalar, quoted
from delvekit.source.sheets.cells import HEADER_WITHIN, Row, first_of, row_number, texts_of
from delvekit.source.sheets.columns import Columns, key_of
from delvekit.source.sheets.extras import TEXT_HEADERS, is_figure
from delvekit.source.sheets.grid import WORKBOOKS

_USUAL = (*TEXT_HEADERS, "kind", "cost", "power", "rarity", "value", "notes", "category")
_SENTENCE = re.compile(r"\w{4}[.!]$|\s.*\w[.!]$|.{60}")


def header_row(rows: list[Row], fields: Columns) -> int:
    """The first row that can be the headers. Raises ContentError if none can."""
    scores = [fields.score(texts_of(row)) for row in rows[:HEADER_WITHIN]]
    if not any(scores):
        return _without_name(rows, fields)
    top = next(index for index, score in enumerate(scores) if score)
    for index in range(top + 1, len(scores)):
        if scores[index] >= scores[top] and _is_title(rows[top], rows[index], fields):
            top = index
    # A piece of the kind Title does not head the table that it stands in.
    has_name = fields.spells_name(texts_of(rows[top]))
    for index in range(top):
        is_rival = not scores[index] and rows[index].keys() >= rows[top].keys()
        if is_rival and _are_labels(rows, index) and len(rows[top]) > 1:
            lead = _likeness(rows, index, fields) - _likeness(rows, top, fields)
            is_amid_a_table = top > index + 1 and len(rows[index]) > 2
            if lead >= (int(has_name) if is_amid_a_table else 2):
                return index
    return top


def passed_over(rows: list[Row], headers: Row) -> Diagnostic:
    numbers = [str(row_number(first_of(row))) for row in rows]
    named = [f"{n} ({quoted(texts_of(row)[0], 30)})" for n, row in zip(numbers, rows, strict=True)]
    message = (
        f"The headers are in row {row_number(first_of(headers))}, so "
        f"{'row' if len(rows) == 1 else 'rows'} {series(named)} "
        f"{'is' if len(rows) == 1 else 'are'} passed over."
    )
    if all(len(row) == 1 for row in rows) and len(headers) > 1:
        return first_of(rows[0]).report("title-row", message, severity="note")
    hint = "If pieces stand there, put the headers above them, with one column headed 'name'."
    return first_of(rows[0]).report("rows-above-headers", message, hint, "warning")


def no_name(headers: Row, fields: Columns) -> ContentError:
    texts = [text for text in texts_of(headers) if text] or ["COLUMN"]
    named = [text for text in texts if "name" in text.lower()]
    likely = named[0] if named else nearest("name", texts) or texts[0]
    columns = series([quoted(text) for text in texts[:40]])
    hint = f"Head one column 'name', or map it with {fields.how(likely[:60], 'name')}."
    return _refusal(headers, f"The sheet has no name column. Its columns are {columns}.", hint)


def _refusal(row: Row, message: str, hint: str) -> ContentError:
    if first_of(row).file.path.suffix.lower() in WORKBOOKS:
        hint += " If the pieces are on another sheet, name it with `sheet:` or --sheet."
    return ContentError([first_of(row).report("no-name-column", message, hint)])


def _is_title(row: Row, later: Row, fields: Columns) -> bool:
    """Whether a row such as `Title | My cards` only stands above the headers."""
    texts, below = texts_of(row), texts_of(later)
    is_better = fields.score(below) > fields.score(texts)
    if len(later) > len(row):
        return is_better or texts[0].lower() != "name"
    is_pair = len(row) == 2 and fields.score(texts) == 1 and not _is_usual(texts[1], fields)
    is_plainer = fields.spells_name(below) and not fields.spells_name(texts)
    return (is_better and (is_pair or is_plainer)) or (is_pair and is_plainer)


def _without_name(rows: list[Row], fields: Columns) -> int:
    """The table starts at the first row that is about as wide as the rest."""
    width = median(map(len, rows))
    wide = [n for n, row in enumerate(rows[:HEADER_WITHIN]) if len(row) > width / 2] or [0]
    top = wide[0]
    if any(fields.stands_for_name(key_of(text)) for text in texts_of(rows[top])):
        return top
    labelled = [index for index in wide if _are_labels(rows, index)]
    best = max(labelled, key=lambda index: _likeness(rows, index, fields), default=top)
    if top in labelled and len(rows[top]) > 1 and _likeness(rows, best, fields) < 2:
        return top
    if best in labelled and _likeness(rows, best, fields) > 1:
        return best
    cells = series([quoted(text, 30) for text in texts_of(rows[top])[:8]])
    message = f"The sheet seems to have no header row: it starts with {cells}."
    raise _refusal(
        rows[top], message, "Add a first row that names the columns, one of them 'name'."
    )


def _below(rows: list[Row], index: int, column: int) -> list[str]:
    cells = (row.get(column) for row in rows[index + 1 : index + 6])
    return [each.text for each in cells if isinstance(each, Scalar)]


def _are_labels(rows: list[Row], index: int) -> bool:
    """Headers are not numbers or sentences, and do not come again in their own columns."""
    return not any(
        is_figure(text) or _SENTENCE.search(text[:100]) or text in _below(rows, index, column)
        for column, text in zip(rows[index], texts_of(rows[index]), strict=True)
    )


def _is_usual(text: str, fields: Columns) -> bool:
    key = key_of(text[:200])
    return key in _USUAL or fields.knows(key) or fields.stands_for_name(key)


def _likeness(rows: list[Row], index: int, fields: Columns) -> int:
    """How many cells are usual headers, or are words over a column of numbers."""
    count = 0
    for place, (column, text) in enumerate(zip(rows[index], texts_of(rows[index]), strict=True)):
        below = _below(rows, index, column)
        count += bool(below) and all(map(is_figure, below)) and not is_figure(text)
        count += _is_usual(text, fields) and not (place and key_of(text) == "title")
    return count
