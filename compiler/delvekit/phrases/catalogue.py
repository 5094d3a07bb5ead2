"""One language's translations, and how a pattern is filled in it.

Filled text is a plain string, which code may escape, join or capitalise. So its gender and its
other forms do not travel with it: the catalogue remembers what it made each text from.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Final, NamedTuple, TypeAlias

from delvekit.phrases.grammar import Choice, Mark, Parts, Slot, parse
from delvekit.regexes import regex

Key: TypeAlias = tuple[str, str]
"""A context, which may be empty, and the text that is translated."""

NAME: Final = "name"
TEXT: Final = "text"
WORD: Final = "word"
DESIGNERS: Final = (NAME, TEXT, WORD)
"""The contexts of a designer's words, which have no places."""
JOINS: Final = ("grammar", "joins")

_MARKS: Final = regex(r"(?:\{#[^\W\d]\w*\})*")
_JOIN: Final = regex(r"\s*(\w+)\s*\+\s*(\w+|\*)\s*=\s*([\w'’ -]+?)\s*")
_LAST_WORD: Final = regex(r"(?<![\w'’-])(\w+) $")
_FIRST_WORD: Final = regex(r"\w+(?![\w'’-])")
_DRESS: Final = str.maketrans("", "", "*\\")
_DEEPEST: Final = 40


class Unsaid(NamedTuple):
    """A subject that a clause leaves out, and still agrees with."""

    text: str

    def __str__(self) -> str:
        return ""


class _Made(NamedTuple):
    text: str
    marks: frozenset[str] = frozenset()
    parts: Parts | None = None
    places: "Mapping[str, _Made]" = MappingProxyType({})


def unmarked(text: str) -> tuple[str, frozenset[str]]:
    """`{#f}Araignée` as its words and its marks."""
    found = _MARKS.match(text)
    marks = found[0] if found else ""
    return text[len(marks) :].lstrip() if marks else text, frozenset(re.findall(r"\w+", marks))


def joins_of(text: str) -> dict[tuple[str, str], str]:
    """Lines such as `de + le = du`. Raises ValueError with one that is not."""
    joins = {}
    for line in filter(str.strip, text.splitlines()):
        if not (found := _JOIN.fullmatch(line)):
            raise ValueError(line)
        joins[found[1], found[2]] = found[3]
    return joins


def plural_rule(rule: str) -> Callable[[int], int]:
    """Raises ValueError for one that is not gettext's, or that could divide by zero."""
    if re.search(r"[/%](?!\s*[1-9])", rule):
        raise ValueError(rule)
    from gettext import c2py  # slow to import, and English needs none of it

    return c2py(rule)


class Catalogue:
    """Its entries have been checked. What it lacks is left as it was written."""

    def __init__(self, entries: Mapping[Key, Sequence[str]], rules: Mapping[int, str]) -> None:
        """`rules` has gettext's rule for plurals of each length, since catalogues may differ."""
        self._entries = entries
        self._rules = {count: plural_rule(rule) for count, rule in rules.items()}
        self._joins = joins_of("".join(entries.get(JOINS, ())))
        self._parsed: dict[str, Parts] = {}
        self._made: dict[str, _Made] = {}
        for (context, written), forms in entries.items():
            if context in DESIGNERS:
                text, marks = unmarked(forms[0])
                has_article = written.lower().startswith(("the ", "a ", "an "))
                self._made[_key(text)] = _Made(text, marks | {"the"} if has_article else marks)

    def own(self, context: str, written: str) -> str:
        """A designer's words."""
        forms = self._entries.get((context, written))
        return unmarked(forms[0])[0] if forms else written

    def word(self, written: str) -> str | None:
        """A race, a counter's name or the like, if it has a translation."""
        forms = self._entries.get((WORD, written.casefold()))
        if not forms:
            return None
        text, marks = unmarked(forms[0])
        self._made[_key(text)] = _Made(text, marks)
        return text

    def marks(self, text: str) -> frozenset[str]:
        return self._known(text).marks

    def fill(self, key: Key, english: str, places: Mapping[str, object], n: int = 1) -> str:
        if not (forms := self._entries.get(key)):
            return english.format_map(places)
        rule = self._rules.get(len(forms))
        text = forms[rule(n) % len(forms) if rule else 0]
        if text not in self._parsed:
            self._parsed[text] = parse(text)
        parts, marks = self._parsed[text], set[str]()
        known = {name: self._known(value) for name, value in places.items()}
        said = self._joined(self._pieces(parts, known, "", marks, 0))
        self._made[_key(said)] = _Made(said, frozenset(marks), parts, known)
        return said

    def _known(self, value: object) -> _Made:
        text = str(value)
        if isinstance(value, Unsaid):
            return _Made("", self.marks(value.text))
        made = self._made.get(_key(text)) if text else None
        if made is None:
            return _Made(text)
        # One that has been dressed since, as in bold, keeps its marks but has no other form.
        return made._replace(text=text) if made.text.strip() == text else _Made(text, made.marks)

    def _pieces(
        self, parts: Parts, places: Mapping[str, _Made], form: str, marks: set[str], depth: int
    ) -> list[str]:
        pieces, nothing = [], _Made("")
        for part in parts:
            if isinstance(part, Slot):
                pieces.append(self._as(places.get(part.place, nothing), part.form or form, depth))
            elif isinstance(part, Mark):
                marks |= places.get(part.name, nothing).marks if part.is_borrowed else {part.name}
            elif isinstance(part, Choice):
                held = places.get(part.place, nothing).marks if part.place else {form}
                way = next((way for label, way in part.ways if not label or label in held), [])
                pieces += self._pieces(way, places, form, marks, depth)
            else:
                pieces.append(part)
        return pieces

    def _as(self, made: _Made, form: str, depth: int) -> str:
        if not form or made.parts is None or depth > _DEEPEST:
            return made.text
        return self._joined(self._pieces(made.parts, made.places, form, set(), depth + 1)).strip()

    def _joined(self, pieces: Iterable[str]) -> str:
        """An empty place leaves one space, and words that meet at a place may run together."""
        said = ""
        for piece in filter(None, pieces):
            if piece.startswith(" ") and not said.endswith(" "):
                said += " "
            if said.endswith(" "):
                said, piece = self._meeting(said, piece.removeprefix(" "))
            said += piece
        return said

    def _meeting(self, before: str, after: str) -> tuple[str, str]:
        last = _LAST_WORD.search(before, max(0, len(before) - 40)) if self._joins else None
        if last is None:
            return before, after
        left, first = last[1].lower(), _FIRST_WORD.match(after)
        if first and (both := self._joins.get((left, first[0]))):
            after = after[first.end() :]
        elif not (_opens_on_a_vowel(after) and (both := self._joins.get((left, "*")))):
            return before, after
        both = both[0].upper() + both[1:] if last[1][0].isupper() else both
        return before[: last.start()] + both, after


def _opens_on_a_vowel(text: str) -> bool:
    return unicodedata.normalize("NFD", text.lstrip("*")[:1] or " ")[0].lower() in "aeiouœæ"


def _key(text: str) -> str:
    return text.translate(_DRESS).strip().casefold()
