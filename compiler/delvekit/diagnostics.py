"""The one record of a fault, and the two errors that the program raises on purpose."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from delvekit.spelling import closest

Severity = Literal["error", "warning", "note"]
FieldPath = tuple[str | int, ...]
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
"""What steers a terminal, or turns the text after it around. Tabs and newlines do neither."""


@dataclass(frozen=True, order=True, slots=True)
class Place:
    """A span of a file, counted from 1. The end column is one past the last character."""

    file: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    @property
    def counts_characters(self) -> bool:
        """The columns of a spreadsheet count cells instead."""
        return self.file.lower().endswith((".yaml", ".yml"))


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """What is wrong, where, and what would be right."""

    place: Place
    severity: Severity
    code: str
    message: str
    hint: str = ""
    related: tuple[tuple[Place, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Fault:
    """A diagnostic found in a pack, which holds no positions.

    `check` maps it back to the source by kind, id and field, and puts the piece's name before
    the message. With no kind, the field is one of the set's own, such as `("print", "paper")`.
    """

    kind: str
    id: str
    field: FieldPath
    severity: Severity
    code: str
    message: str
    hint: str = ""


class ContentError(Exception):
    """A set, a pack or a save has errors. Commands exit 1."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(
            f"{found.place.file}:{found.place.line}:{found.place.column}: {found.message}"
            for found in self.diagnostics
        )

    @classmethod
    def in_file(cls, file: object, code: str, message: str, hint: str = "") -> "ContentError":
        """An error about a whole file."""
        return cls([Diagnostic(Place(str(file)), "error", code, message, hint)])


class UsageError(Exception):
    """A command or function was asked for something that it cannot do. Commands exit 2."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known word, or else lists what is known."""
    folded = {name.casefold(): name for name in known}
    if near := closest(word.casefold(), folded):
        return f"Did you mean '{folded[near]}'?"
    names = list(folded.values())
    if not names:
        return ""
    if len(names) > 12:
        return f"Choose from {', '.join(names[:12])} and {len(names) - 12} more."
    return f"Choose from {series(names, 'or')}."


def one_line(text: str) -> str:
    """A stranger's text for a line of ours, character for character."""
    return CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text).replace("\n", " ")


def several(number: int, noun: str, plural: str = "") -> str:
    """For messages. Printed text uses `phrases`, which can be translated."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def series(words: Sequence[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"
