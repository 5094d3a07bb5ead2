"""An OpenDocument sheet. It stores the text that each cell shows beside its value."""

import io
import re
import zipfile
from collections.abc import Iterable

from odfdo import Document, Element

from delvekit import limits
from delvekit.diagnostics import Diagnostic, Place
from delvekit.source.nodes import File, Node
from delvekit.source.sheets import cells
from delvekit.source.sheets.cells import HEADER_WITHIN, Row, Tab
from delvekit.source.sheets.formats import held

_FILLED = "table:table-cell[text:p or @office:value-type or @table:formula]"
_HIDDEN = "//style:style[style:table-properties/@table:display='false']"
_SPACES = re.compile(rb"""text:c\s*=\s*["']\s*\+?(\d{1,12})""")


def ods_rows(
    data: bytes, archive: zipfile.ZipFile, file: File, name: str | None, found: list[Diagnostic]
) -> Iterable[Row]:
    _refuse_bulk(archive.read("content.xml"), file)
    content = Document(io.BytesIO(data)).content
    hidden = {each.get_attribute_string("style:name") for each in content.get_elements(_HIDDEN)}
    tables = content.get_elements("//office:spreadsheet/table:table")
    tabs = [
        Tab(
            table.get_attribute_string("table:name") or "",
            table.get_attribute_string("table:style-name") in hidden,
            table.get_element(f"(.//{_FILLED})[1]") is not None,
        )
        for table in tables
    ]
    return _rows(tables[cells.choose_tab(tabs, name, file, found)], file, found).values()


def _refuse_bulk(xml: bytes, file: File) -> None:
    if xml.count(b"<") > 4 * limits.VALUES.most:
        raise limits.VALUES.refusal(Place(file.name))
    if sum(map(int, _SPACES.findall(xml))) > limits.WORKBOOK.most:  # runs of spaces, as counts
        raise limits.WORKBOOK.refusal(Place(file.name))


def _rows(table: Element, file: File, found: list[Diagnostic]) -> dict[int, Row]:
    """Equal rows and cells are stored once with a count, and blank ones by the million."""
    rows: dict[int, Row] = {}
    merges, top, values = [], 0, 0
    for row in table.get_elements(".//table:table-row"):
        height, left = _count(row, "rows-repeated"), 0
        for source in row.get_elements("table:table-cell | table:covered-table-cell"):
            width, text = _count(source, "columns-repeated"), _text(source)
            has_value = text or _attribute(source, "office:value", "table:formula")
            if has_value and source.tag == "table:table-cell":
                values += width * height
                if height > limits.PIECES.most + HEADER_WITHIN:
                    raise limits.PIECES.refusal(Place(file.name))
                if values > limits.VALUES.most:
                    raise limits.VALUES.refusal(Place(file.name))
                for line in range(top, top + height):
                    for column in range(left, left + width):
                        where = Node((file, line, column, line, column + 1))
                        if node := _read(source, text, where, found):
                            rows.setdefault(line, {})[column] = node
                        merges.append((column, line, _count(source, "rows-spanned")))
            left += width
        top += height
    cells.fill_merged(rows, merges)
    return rows


def _attribute(element: Element, *names: str) -> str:
    return next(filter(None, map(element.get_attribute_string, names)), "")


def _count(element: Element, what: str) -> int:
    return max(1, int(_attribute(element, f"table:number-{what}") or 1))


def _text(source: Element) -> str:
    """A cell's own paragraphs, without those of a comment on it."""
    paragraphs = source.get_elements("text:p | text:h")
    return "\n".join(map(_words, paragraphs)) or _attribute(source, "office:string-value")


def _words(element: Element) -> str:
    if element.tag in ("text:s", "text:tab", "text:line-break"):
        return str(element)
    return element.text + "".join(_words(each) + (each.tail or "") for each in element.children)


def _read(source: Element, text: str, where: Node, found: list[Diagnostic]) -> Node | None:
    kind = _attribute(source, "office:value-type")
    if source.attributes.get("calcext:value-type") == "error":
        found.append(cells.miscomputed(where, text))
        return where
    if not (kind or source.children) and _attribute(source, "table:formula"):
        found.append(cells.uncomputed(where))
        return where
    value = ""
    if kind in ("float", "currency", "percentage"):
        number = float(_attribute(source, "office:value"))
        # A row of zeros keeps the padding of an id such as 007.
        style = "0" * len(text) if text.isdigit() and int(text) == number else ""
        value = held(number, "%" if kind == "percentage" else style)
    elif kind == "boolean":
        value = _attribute(source, "office:boolean-value").upper()
    elif kind == "date":
        value = _attribute(source, "office:date-value")
        found.append(cells.dated(where, text or value))
    return cells.cell(*where.span[:3], " ".join(text.split()) if value else text, value)
