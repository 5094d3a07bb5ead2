"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
import stat
from pathlib import Path

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place
from delvekit.regexes import regex

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_PRINTABLE = b"\t\n" + bytes(range(0x20, 0x7F))
_CONTROL = regex("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# Letters and signs in UTF-8 whose bytes would be nonsense in Windows-1252.
_UTF8_LETTER = regex(rb"[\xc2-\xc5\xce-\xd1][\x80-\xbf]|\xe2[\x80-\x9e][\x80-\xbf]")
_SAVE = "Save the file as UTF-8."


def read_bytes(path: Path, name: str, limit: limits.Limit = limits.FILE_SIZE) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise ContentError.in_file(name, "unreadable-file", "This is not an ordinary file.")
        if status.st_size > limit.most:
            raise limit.refusal(Place(name))
        return path.read_bytes()
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
        raise ContentError.in_file(name, "unreadable-file", message) from error


def decode(data: bytes, name: str, found: list[Diagnostic]) -> str:
    """The text with plain newlines. A guess at the encoding adds a warning to `found`."""
    declared = _declared(data)
    try:
        text = data.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        text = _legacy(data, declared, error, name, found)
    # Joined files carry a mark at each seam, and DOS programs end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a\x00")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    is_printable = text.isascii() and not text.encode().translate(None, _PRINTABLE)  # told sooner
    if not is_printable and (control := _CONTROL.search(text)):
        message = f"There is a control character here, U+{ord(control[0]):04X}."
        place = _after(text[: control.start()], name)
        hint = "Delete it. If this is not a text file, save it as plain text in UTF-8."
        raise ContentError([Diagnostic(place, "error", "encoding", message, hint)])
    return text


def encoding_of(data: bytes) -> str:
    """That of bytes which `decode` has read. Decoding by it keeps a byte order mark."""
    declared = _declared(data) or "utf-8"
    try:
        data.decode(declared)
    except UnicodeDecodeError:
        return "cp1252"
    return declared


def _declared(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero beside each ASCII character.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > max(len(data[:400]) // 8, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _legacy(
    data: bytes, declared: str | None, error: UnicodeDecodeError, name: str, found: list[Diagnostic]
) -> str:
    place = _after(
        data[: error.start].decode(declared or "utf-8", "replace").lstrip("\ufeff"), name
    )
    # A file that is UTF-8 elsewhere would be garbled by reading all of it as Windows-1252.
    if not declared and not _UTF8_LETTER.search(data):
        try:
            text = data.decode("cp1252")
        except UnicodeDecodeError:
            pass
        else:
            letter = text[error.start]
            message = f"This file is not UTF-8. It was read as Windows-1252, with '{letter}' here."
            found.append(Diagnostic(place, "warning", "guessed-encoding", message, _SAVE))
            return text
    message = (
        f"This is not valid {(declared or 'utf-8').upper()}: the file is damaged, or in another "
        "encoding than that or Windows-1252, or in a mix of them."
    )
    raise ContentError([Diagnostic(place, "error", "encoding", message, _SAVE)]) from error


def _after(text: str, name: str) -> Place:
    lines = re.split("\r\n|\r|\n", text)
    line, column = len(lines), len(lines[-1]) + 1
    return Place(name, line, column, line, column + 1)
