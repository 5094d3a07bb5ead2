"""Babel's extractor for our Python: `[delvekit: **.py]` in a mapping file."""

import ast
from collections.abc import Collection, Iterator, Mapping
from itertools import takewhile
from typing import IO, TypeAlias

Message: TypeAlias = tuple[int, str, tuple[str, ...], list[str]]
"""A line, one of gettext's own functions, its strings, and comments for the translator."""

_PLAIN = {
    "phrase": ("gettext", 1),
    "Pattern": ("gettext", 1),
    "phrase_in": ("pgettext", 2),
    "plural": ("ngettext", 2),
    "Plural": ("ngettext", 2),
}
_CONTEXTS = {"states": ("you",), "does": ("you", "order")}


def extract(
    file: IO[bytes], keywords: object, tags: Collection[str], options: Mapping[str, str]
) -> Iterator[Message]:
    """A noun's clause is one message for each person that a language may tell apart."""
    for line, name, strings in _calls(file.read()):
        if name in _PLAIN and len(strings) >= _PLAIN[name][1]:
            yield line, _PLAIN[name][0], strings[: _PLAIN[name][1]], []
        elif name in _CONTEXTS and len(strings) >= 2:
            yield line, "gettext", strings[:1], []
            yield line, "gettext", strings[1:2], []
            for context in _CONTEXTS[name]:
                yield line, "pgettext", (context, strings[1]), []


def _calls(source: bytes) -> Iterator[tuple[int, str, tuple[str, ...]]]:
    """Each call's name and leading literals. Babel's own reader misses calls within calls."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", "") or getattr(node.func, "attr", "")
            values = [getattr(each, "value", None) for each in node.args]
            yield node.lineno, name, tuple(map(str, takewhile(_is_text, values)))


def _is_text(value: object) -> bool:
    return isinstance(value, str)
