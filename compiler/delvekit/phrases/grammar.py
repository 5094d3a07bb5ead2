"""What a translation may hold between braces. docs/translating.md explains it to translators.

It is read here and never by `str.format`, whose places can reach attributes.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple, TypeAlias

from delvekit.regexes import regex

_WORD: Final = r"[^\W\d]\w*"
_TOKEN: Final = regex(
    rf"\{{(?P<place>{_WORD})(?::(?P<form>{_WORD}))?\}}"
    rf"|\{{#(?P<mark>{_WORD})\}}"
    rf"|\{{=(?P<like>{_WORD})\}}"
    rf"|\{{(?P<by>{_WORD})?(?P<choice>\?)"
    r"|(?P<sign>[{}|])"
)
_LABEL: Final = regex(rf"({_WORD})=")
_DEEPEST: Final = 8


class Slot(NamedTuple):
    """`{who}`, or `{who:form}`."""

    place: str
    form: str


class Mark(NamedTuple):
    """`{#f}`, or with `is_borrowed` `{=noun}`: all the marks of what fills that place."""

    name: str
    is_borrowed: bool


class Choice(NamedTuple):
    """`{noun?f=une|un}` by a place's marks, or `{?inf=payer|payez}` by the form asked for."""

    place: str
    ways: "list[tuple[str, Parts]]"


Parts: TypeAlias = list[str | Slot | Mark | Choice]


class GrammarError(ValueError):
    """Says what is wrong, to a translator."""


def parse(text: str) -> Parts:
    return _parts(text, 0, 0)[0]


def _parts(text: str, at: int, depth: int) -> tuple[Parts, int]:
    """Up to the end or, within a choice, to the end of one of its ways."""
    parts: Parts = []
    while found := _TOKEN.search(text, at):
        parts.append(text[at : found.start()])
        at = found.end()
        if found["place"]:
            parts.append(Slot(found["place"], found["form"] or ""))
        elif name := found["mark"] or found["like"]:
            parts.append(Mark(name, bool(found["like"])))
        elif found["choice"]:
            ways, at = _ways(text, at, depth + 1)
            parts.append(Choice(found["by"] or "", ways))
        elif depth and found[0] != "{":
            return parts, found.start()
        elif found[0] == "|":
            parts.append("|")
        else:
            raise GrammarError(f"'{text[found.start() :][:24]}' is no place, mark or choice.")
    if depth:
        raise GrammarError("A choice is never closed with }.")
    return [*parts, text[at:]], len(text)


def _ways(text: str, at: int, depth: int) -> tuple[list[tuple[str, Parts]], int]:
    if depth > _DEEPEST:
        raise GrammarError(f"Choices lie more than {_DEEPEST} deep.")
    ways: list[tuple[str, Parts]] = []
    while True:
        if ways and not ways[-1][0]:
            raise GrammarError("Only the last way of a choice may lack a label, such as f=.")
        label = _LABEL.match(text, at)
        parts, at = _parts(text, label.end() if label else at, depth)
        ways.append((label[1] if label else "", parts))
        at += 1
        if text[at - 1] == "}":
            return ways, at


def walk(parts: Parts) -> Iterator[str | Slot | Mark | Choice]:
    for part in parts:
        yield part
        for _, way in part.ways if isinstance(part, Choice) else ():
            yield from walk(way)


def places(parts: Parts) -> set[str]:
    """Those that it prints, chooses by or borrows from."""
    found = {each.place for each in walk(parts) if isinstance(each, Slot | Choice)}
    borrowed = {each.name for each in walk(parts) if isinstance(each, Mark) and each.is_borrowed}
    return (found | borrowed) - {""}


def most_uses(parts: Parts, place: str) -> int:
    """How often it can print a place."""
    return sum(
        max(most_uses(way, place) for _, way in part.ways)
        if isinstance(part, Choice)
        else isinstance(part, Slot) and part.place == place
        for part in parts
    )
