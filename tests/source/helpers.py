import contextlib
import io

import openpyxl

import delvekit
from tests.support import diagnostics_of, pack_of, write_files

CUSTOM = "game: custom\nname: Test\n"
PARTY = "game: party\nname: Test\n"


def card(lines):
    """A set with one card, whose first line is line 4."""
    return f"{CUSTOM}cards:\n  - " + lines.replace("\n", "\n    ") + "\n"


def monster(**fields):
    """A set with one monster: name on line 4, then level, hp and damage, then the rest."""
    fields = {"name": "Rat", "level": 1, "hp": 3, "damage": 1} | fields
    lines = [f"{key}: {value}" for key, value in fields.items() if value is not None]
    return f"{PARTY}monsters:\n  - " + "\n    ".join(lines) + "\n"


def first(text, kind):
    return pack_of(text).of(kind)[0]


def only(text):
    """The one diagnostic of a set."""
    (found,) = diagnostics_of(text, fit=False)
    return found


def at(found):
    return found.code, found.place.line, found.place.column


def check_files(folder, files, path="."):
    with contextlib.chdir(write_files(folder, files)):
        return delvekit.check(path)


def load_files(folder, files, path="."):
    return delvekit.load(write_files(folder, files) / path)


def workbook(*rows, dress=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if dress:
        dress(book)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()
