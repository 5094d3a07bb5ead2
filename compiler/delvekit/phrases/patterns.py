"""Patterns, looked up in a gettext catalogue and filled in. `extraction` finds them for Babel.

A pattern is always a literal, and is never cut, searched or added to. What fills a place is a
number, a name, a designer's words or another filled pattern.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, Protocol

from delvekit.phrases.catalogue import NAME, Catalogue


class Translations(Protocol):
    """As gettext's own classes are."""

    def gettext(self, message: str, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, n: int, /) -> str: ...


_catalogue: ContextVar[Catalogue | Translations | None] = ContextVar("catalogue", default=None)
"""None for English."""
_STOPS = (".", "!", "?", "…")


@contextmanager
def translated(catalogue: Catalogue | Translations) -> Iterator[None]:
    """Look patterns up in this catalogue meanwhile."""
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def in_force() -> Any:
    """The one in force, as a key for whoever keeps filled patterns."""
    return _catalogue.get()


def phrase(pattern: str, /, **places: object) -> str:
    if isinstance(found := _catalogue.get(), Catalogue):
        return found.fill(("", pattern), pattern, places)
    return (found.gettext(pattern) if found else pattern).format_map(places)


def phrase_in(context: str, pattern: str, /, **places: object) -> str:
    """A pattern whose English has several uses, which another language may tell apart."""
    if isinstance(found := _catalogue.get(), Catalogue):
        return found.fill((context, pattern), pattern, places)
    return (found.pgettext(context, pattern) if found else pattern).format_map(places)


def plural(one: str, many: str, n: int, /, **places: object) -> str:
    """The form for this number, which fills `{n}` unless the places say how it is written."""
    english, places = one if abs(n) == 1 else many, {"n": n, **places}
    if isinstance(found := _catalogue.get(), Catalogue):
        return found.fill(("", one), english, places, abs(n))
    return (found.ngettext(one, many, abs(n)) if found else english).format_map(places)


def own_word(word: str) -> str:
    """A race, a counter's name or the like, which is an id as well as a printed word."""
    found = _catalogue.get()
    return (found.word(word) if isinstance(found, Catalogue) else None) or word


def own_names(data: Any) -> Any:
    """Plain data, with each name in it as the catalogue has it."""
    found = _catalogue.get()
    if isinstance(data, dict):
        return {key: own_names(each) for key, each in data.items()}
    if isinstance(data, list):
        return [own_names(each) for each in data]
    return found.own(NAME, data) if isinstance(found, Catalogue) and isinstance(data, str) else data


def is_marked(text: str, mark: str) -> bool:
    found = _catalogue.get()
    return isinstance(found, Catalogue) and mark in found.marks(text)


class Pattern:
    """A `phrase` that is declared before the language is known, as in a table."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def __call__(self, **places: object) -> str:
        return phrase(self._pattern, **places)

    def __str__(self) -> str:
        return phrase(self._pattern)


class Plural:
    """A `plural` that is declared before the language is known."""

    def __init__(self, one: str, many: str) -> None:
        self._one, self._many = one, many

    def __call__(self, n: int, /, **places: object) -> str:
        return plural(self._one, self._many, n, **places)


def commas(parts: Iterable[object]) -> str:
    """`a, b, c`, leaving out what is empty."""
    said = ""
    for part in map(str, parts):
        said = phrase("{first}, {next}", first=said, next=part) if said and part else said or part
    return said


def sentences(parts: Iterable[object]) -> str:
    """Whole sentences in a row, leaving out what is empty."""
    said = ""
    for part in map(str, parts):
        said = (
            phrase("{sentence} {next}", sentence=said, next=part) if said and part else said or part
        )
    return said


def all_of(parts: Iterable[object]) -> str:
    """`a, b and c`."""
    said = list(parts)
    if len(said) < 2:
        return commas(said)
    return phrase("{others} and {last}", others=commas(said[:-1]), last=said[-1])


def any_of(parts: Iterable[object]) -> str:
    """`a, b or c`."""
    said = list(parts)
    if len(said) < 2:
        return commas(said)
    return phrase("{others} or {last}", others=commas(said[:-1]), last=said[-1])


def a(noun: object) -> str:
    """`a Dwarf`, `an Elf`, `a Unicorn`: for a noun that a designer chose."""
    word = str(noun).casefold().lstrip("*")  # It may be in bold.
    if word.startswith(("the ", "a ", "an ")):  # A name may bring its own article.
        return str(noun)
    if word.startswith(tuple("aeiou")) and not word.startswith(("uni", "eu", "use", "one")):
        return phrase("an {noun}", noun=noun)
    return phrase("a {noun}", noun=noun)


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def decimal(number: float) -> str:
    whole, _, fraction = f"{number:g}".partition(".")
    return phrase("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def capital(text: object) -> str:
    said = str(text)
    return said[:1].upper() + said[1:]


def title(word: str) -> str:
    """A word from a set's list as it is printed: `half-orc` is `Half-Orc`. Not yet markup."""
    if (said := own_word(word)) is not word:
        return capital(said)
    return _titled(word)


@lru_cache(maxsize=1024)
def _titled(word: str) -> str:
    parts = word.replace("_", " ").split(" ")
    return " ".join(["-".join([capital(bit) for bit in part.split("-")]) for part in parts])


def has_stop(text: str) -> bool:
    return text.rstrip("”\"'*").endswith(_STOPS)


def sentence(clause: object) -> str:
    """A designer's words may bring their own stop."""
    said = capital(clause)
    return said if has_stop(said) else phrase("{sentence}.", sentence=said)
