"""An XLSX sheet as the text that its cells show."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string

from delvekit import limits
from delvekit.diagnostics import Diagnostic, Place
from delvekit.source.nodes import File, Node
from delvekit.source.sheets import cells
from delvekit.source.sheets.cells import HEADER_WITHIN, Row, Tab
from delvekit.source.sheets.formats import held, shown

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_VALUE = re.compile(rb"<(?:\w+:)?(?:v(?: [^<>]*)?>[^<]|is>)")
# Strict Open XML is the same format under other namespaces, which openpyxl does not know.
_STRICT = re.compile(rb'(?<=["\'])http://purl\.oclc\.org/ooxml/(\w+)/')
_TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/"
# Blank cells that only carry a style still cost time to pass over.
_MOST_VISITED = 20 * limits.VALUES.most


def xlsx_rows(
    data: bytes, archive: zipfile.ZipFile, file: File, name: str | None, found: list[Diagnostic]
) -> Iterable[Row]:
    if any(_STRICT.search(archive.read(n)) for n in archive.namelist() if n.endswith(".rels")):
        data = _transitional(archive)
    book = _open(data, values=True)
    parts = {sheet.name: link.target for sheet, link in book.parser.find_sheets()}
    sheets: list[Any] = list(book.wb.worksheets)
    texts = [archive.read(parts[sheet.title]) for sheet in sheets]
    tabs = [
        Tab(sheet.title, sheet.sheet_state != "visible", _has_value(xml) or _has_formula(xml))
        for sheet, xml in zip(sheets, texts, strict=True)
    ]
    index = cells.choose_tab(tabs, name, file, found)
    xml = texts[index]
    _refuse_bulk(xml, file)
    formulas = _open(data, values=False).wb.worksheets[index] if _has_formula(xml) else None
    rows = _rows(sheets[index], formulas, file, found)
    cells.fill_merged(rows, _merges(xml))
    return rows.values()


def _transitional(archive: zipfile.ZipFile) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as copy:
        for name in archive.namelist():
            copy.writestr(name, _STRICT.sub(_TRANSITIONAL, archive.read(name)))
    return buffer.getvalue()


def _open(data: bytes, values: bool) -> ExcelReader:
    book = ExcelReader(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
    book.read()
    sheets: list[Any] = list(book.wb.worksheets)
    for sheet in sheets:
        sheet.reset_dimensions()  # programs often record the used range wrongly
    return book


def _refuse_bulk(xml: bytes, file: File) -> None:
    most = limits.PIECES.most + HEADER_WITHIN
    if xml.count(b"</row>") > most and sum(map(_has_value, xml.split(b"</row>"))) > most:
        raise limits.PIECES.refusal(Place(file.name))
    if xml.count(b"</c>") > limits.VALUES.most:
        raise limits.VALUES.refusal(Place(file.name))


def _has_value(xml: bytes) -> bool:
    return bool(_VALUE.search(xml))


def _has_formula(xml: bytes) -> bool:
    return bool(_FORMULA.search(xml))


def _rows(sheet: Any, formulas: Any, file: File, found: list[Diagnostic]) -> dict[int, Row]:
    rows: dict[int, Row] = {}
    written = formulas.iter_rows(values_only=True) if formulas else None
    visited = 0
    for number, row in enumerate(sheet.iter_rows()):
        sources = next(written) if written else ()
        visited += 10 + len(row)
        if visited > _MOST_VISITED:
            raise limits.VALUES.refusal(Place(file.name))
        for column, each in enumerate(row):
            if each.value is None and not (sources and sources[column] and each.data_type == "n"):
                continue
            if node := _read(each, Node((file, number, column, number, column + 1)), found):
                rows.setdefault(number, {})[column] = node
    return rows


def _read(source: Any, where: Node, found: list[Diagnostic]) -> Node | None:
    value, style = source.value, source.number_format or "General"
    if value is None or source.data_type == "e":
        found.append(cells.uncomputed(where) if value is None else cells.miscomputed(where, value))
        return where
    text = shown(value, style)
    if isinstance(value, datetime.date):
        found.append(cells.dated(where, text))
    return cells.cell(*where.span[:3], text, held(value, style))


def _merges(xml: bytes) -> Iterator[tuple[int, int, int]]:
    for letters, first, last in _MERGE.findall(xml):
        top = int(first) - 1
        yield column_index_from_string(letters.decode()) - 1, top, int(last) - top
