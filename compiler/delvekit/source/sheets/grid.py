"""A file of any format that is read, as rows of cells."""

import io
import warnings
import zipfile

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place
from delvekit.source.nodes import File
from delvekit.source.sheets.cells import RESAVE, Grid, limited
from delvekit.source.sheets.records import json_grid
from delvekit.source.sheets.separated import HeaderScore, separated_grid
from delvekit.source.text import decode, read_bytes

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".json", *WORKBOOKS)
_NOT_READ = {
    ".xls": "an old Excel file",
    ".xlsb": "a binary Excel file",
    ".numbers": "a Numbers file",
    ".fods": "a flat OpenDocument file",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_grid(
    file: File,
    sheet: str | None,
    header_score: HeaderScore,
    found: list[Diagnostic],
    supposed: str | None = None,
) -> Grid:
    """A `supposed` text is read in place of a text file's own."""
    suffix = file.path.suffix.lower()
    is_workbook = suffix in (*WORKBOOKS, *_NOT_READ)
    data = read_bytes(file.path, file.name, limits.WORKBOOK if is_workbook else limits.FILE_SIZE)
    if data.startswith(_OLD_OFFICE):
        message = "This is an old Excel file, or one with a password."
        raise ContentError.in_file(file.name, "unreadable-sheet", message, RESAVE)
    if is_workbook or data.startswith(b"PK\x03\x04"):
        return _workbook_grid(data, file, sheet, found)
    text = decode(data, file.name, found) if supposed is None else supposed
    if suffix == ".json" or text.lstrip().startswith(('[{"', '{"', "[\n", "{\n")):
        return json_grid(text, file, sheet, found)
    if sheet is not None:
        message = f"This file is plain text, and has no sheet '{sheet}'."
        raise ContentError.in_file(file.name, "unknown-sheet", message, "Leave the sheet out.")
    return separated_grid(text, file, header_score)


def _workbook_grid(data: bytes, file: File, sheet: str | None, found: list[Diagnostic]) -> Grid:
    try:
        with warnings.catch_warnings(), zipfile.ZipFile(io.BytesIO(data)) as archive:
            warnings.simplefilter("ignore")  # about styles and extensions that we do not read
            if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK.most:
                raise limits.WORKBOOK.refusal(Place(file.name))
            if "content.xml" in archive.namelist():
                from delvekit.source.sheets.ods import ods_rows

                return Grid(limited(ods_rows(data, archive, file, sheet, found)))
            from delvekit.source.sheets.xlsx import xlsx_rows

            return Grid(limited(xlsx_rows(data, archive, file, sheet, found)))
    except ContentError:
        raise
    except Exception as error:  # a damaged workbook can fail in the zip, the XML or its library
        message = "This is not an XLSX or ODS workbook, or it is damaged or has a password."
        if kind := _NOT_READ.get(file.path.suffix.lower()):
            message = f"This is {kind}, which delvekit does not read."
        raise ContentError.in_file(file.name, "unreadable-sheet", message, RESAVE) from error
