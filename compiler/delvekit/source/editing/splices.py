"""Stretches of a text that are retyped."""

from collections.abc import Iterable
from typing import NamedTuple


class Unwritable(Exception):
    """There is no way to write a change where its value lies. It may say why, to the designer."""


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice], start: int = 0, end: int | None = None) -> str:
    """The text, or a stretch of it, with the splices made."""
    parts: list[str] = []
    for each in sorted(splices, key=lambda each: each[:2]):
        if each.start < start:
            raise Unwritable
        parts += text[start : each.start], each.text
        start = each.end
    return "".join(parts) + text[start:end]


def line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def column_of(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1
