"""An XLSX sheet as the text that its cells show."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place, series
from delvekit.source.names import fold
from delvekit.source.nodes import File, Node, Scalar, quoted
from delvekit.source.sheets.grid import HEADER_WITHIN, RESAVE, Row, cell

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_VALUE = re.compile(rb"<v>[^<]|<is>")
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")
# Blank cells that only carry a style still cost time to pass over.
_MOST_VISITED = 20 * limits.VALUES.most


def workbook_rows(
    data: bytes, file: File, name: str | None, found: list[Diagnostic]
) -> Iterator[Row]:
    try:
        with warnings.catch_warnings(), zipfile.ZipFile(io.BytesIO(data)) as archive:
            warnings.simplefilter("ignore")  # about styles and extensions that we do not read
            if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK.most:
                raise limits.WORKBOOK.refusal(Place(file.name))
            sheet = _sheet(data, file, name, values=True)
            xml = archive.read(sheet._worksheet_path)
            _refuse_bulk(xml, file)
            formulas = _sheet(data, file, name, values=False) if _FORMULA.search(xml) else None
            rows = _rows(sheet, formulas, file, found)
    except ContentError:
        raise
    except Exception as error:  # a damaged workbook can fail in the zip, the XML or openpyxl
        message = "This is not an XLSX workbook, or it is damaged."
        raise ContentError.in_file(file.name, "unreadable-sheet", message, RESAVE) from error
    _fill_merged(rows, xml, file)
    return iter(rows.values())


def _sheet(data: bytes, file: File, name: str | None, values: bool) -> Any:
    import openpyxl

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=values, keep_links=False
    )
    sheets: list[Any] = list(book.worksheets)
    if name is None:
        wanted = [each for each in sheets if each.sheet_state == "visible"] or sheets
    else:
        wanted = [each for each in sheets if fold(each.title) == fold(name)]
    if not wanted:
        hint = f"Its sheets are {series([quoted(each.title) for each in sheets])}."
        message = f"This workbook has no sheet {quoted(name or '')}."
        raise ContentError.in_file(file.name, "unknown-sheet", message, hint)
    wanted[0].reset_dimensions()  # programs often record the used range wrongly
    return wanted[0]


def _refuse_bulk(xml: bytes, file: File) -> None:
    most = limits.PIECES.most + HEADER_WITHIN
    if xml.count(b"</row>") > most and sum(map(_has_value, xml.split(b"</row>"))) > most:
        raise limits.PIECES.refusal(Place(file.name))
    if xml.count(b"</c>") > limits.VALUES.most:
        raise limits.VALUES.refusal(Place(file.name))


def _has_value(row: bytes) -> bool:
    return bool(_VALUE.search(row))


def _rows(sheet: Any, formulas: Any, file: File, found: list[Diagnostic]) -> dict[int, Row]:
    rows: dict[int, Row] = {}
    written = formulas.iter_rows(values_only=True) if formulas else None
    visited = 0
    for number, cells in enumerate(sheet.iter_rows()):
        sources = next(written) if written else ()
        visited += 10 + len(cells)
        if visited > _MOST_VISITED:
            raise limits.VALUES.refusal(Place(file.name))
        for column, each in enumerate(cells):
            if each.value is None and not (sources and sources[column] and each.data_type == "n"):
                continue
            if node := _read(each, Node((file, number, column, number, column + 1)), found):
                rows.setdefault(number, {})[column] = node
    return rows


def _read(source: Any, where: Node, found: list[Diagnostic]) -> Node | None:
    value = source.value
    if value is None:
        hint = "Open the workbook in a spreadsheet program and save it, which stores the results."
        found.append(where.report("bad-cell", "This formula has no stored result.", hint))
        return where
    if source.data_type == "e":
        found.append(where.report("bad-cell", f"This cell shows {value}.", "Mend its formula."))
        return where
    text = _shown(value, source.number_format or "")
    if isinstance(value, datetime.date):
        message = f"This cell holds a date, which is read as '{text}'."
        hint = (
            "If you typed something like 1/2 or 3-4, format the column as text and type it again."
        )
        found.append(where.report("date-cell", message, hint, "warning"))
    return cell(where.file, where.span[1], where.span[2], text)


def _shown(value: Any, style: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        bare = re.sub(r'"[^"]*"|\\.', "", style)
        if "%" in bare:
            return f"{value * 100:.15g}%"
        # A spreadsheet keeps 15 digits, so this hides only the noise of binary fractions.
        text = str(value) if isinstance(value, int) else f"{value:.15g}"
        return text.zfill(len(style)) if re.fullmatch("0+", style) else text
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), str(value))


def _fill_merged(rows: dict[int, Row], xml: bytes, file: File) -> None:
    """A cell merged down over several rows holds for each of them."""
    from openpyxl.utils import column_index_from_string

    filled = 0
    for letters, first, last in _MERGE.findall(xml):
        column, top = column_index_from_string(letters.decode()) - 1, int(first) - 1
        source = rows.get(top, {}).get(column)
        if not isinstance(source, Scalar):
            continue
        filled += max(0, int(last) - top)
        if filled > 2 * limits.VALUES.most:
            raise limits.VALUES.refusal(source.place)
        for number in (number for number in range(top + 1, int(last)) if number in rows):
            span = file, number, column, number, column + 1
            rows[number].setdefault(column, Scalar(span, source.text))
