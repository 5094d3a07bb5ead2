"""A set's keywords: what `Regenerate 2` means, and the abilities that it gives to its bearer.

A pack in memory holds those abilities after the bearer's own, each marked `keyword`, so a game
plays them without knowing of keywords. A stored pack holds just the names.
"""

import unicodedata
from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import lru_cache, reduce
from operator import getitem
from typing import Any, NamedTuple

from delvekit import limits
from delvekit.diagnostics import FieldPath
from delvekit.keyword_names import KEYWORDS, parted, takes_number, word_of
from delvekit.pack.markup import escape
from delvekit.pack.model import Pack, Piece
from delvekit.regexes import regex

__all__ = [
    "KEYWORDS", "MARK", "Glossary", "Use", "as_written", "given_at", "keyword_of", "parted",
    "with_abilities",
]  # fmt: skip

MARK = "keyword"
_N = regex(r"(?<![\w\[:])N(?![\w\]])")
_NO_ABILITIES = (KEYWORDS, "cards", "coasters")
Pieces = Mapping[str, list[Piece]]


class Use(NamedTuple):
    """A keyword with its number."""

    id: str
    label: str
    n: int | None
    icon: str
    text: str
    """The designer's own reminder, if there is one."""
    abilities: list[Piece]
    """With N filled in: its own, then those of the keywords that it includes."""

    @property
    def markup(self) -> str:
        return f"[{self.icon}]\N{NO-BREAK SPACE}" * bool(self.icon) + f"**{escape(self.label)}**"


def _key(word: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", word).casefold()))


class Glossary:
    """Raises LookupError for a use that the keywords do not explain."""

    def __init__(self, keywords: list[Piece]) -> None:
        self._by_word = {_key(word_of(each["name"])): each for each in keywords}
        self._by_word |= {word_of(each["name"]): each for each in keywords}
        self._uses: dict[str, Use] = {}

    def use(self, text: str, depth: int = 1) -> Use:
        if text not in self._uses:
            if depth > limits.KEYWORD_NESTING.most:
                raise LookupError(text)
            self._uses[text] = self._filled(*self._meant(text), depth)
        return self._uses[text]

    def _meant(self, text: str) -> tuple[Piece, int | None]:
        word, number = parted(text)
        for name, n in ((text, None), (word, int(number) if number.isdigit() else None)):
            keyword = self._by_word.get(name) or self._by_word.get(_key(name))
            if keyword and takes_number(keyword["name"]) == (n is not None):
                return keyword, n
        raise LookupError(text)

    def _filled(self, keyword: Piece, n: int | None, depth: int) -> Use:
        label, text = word_of(keyword["name"]), keyword.get("text", "")
        body = {key: deepcopy(keyword.get(key, [])) for key in ("abilities", KEYWORDS)}
        if n is not None:
            label, text = f"{label} {n}", _N.sub(str(n), text)
            for blank in keyword.get("blanks", ()):
                *way, last = blank["field"]
                holder: Any = reduce(getitem, way, body)
                is_use = isinstance(holder[last], str)
                holder[last] = f"{parted(holder[last])[0]} {n}" if is_use else n * blank["sign"]
        if not (body["abilities"] or body[KEYWORDS]):
            body["abilities"] = [{"manual": text}]  # Words alone are a rule that people apply.
        abilities = []
        for at, data in enumerate(body["abilities"]):
            if n is not None and "text" in data:
                data["text"] = _N.sub(str(n), data["text"])
            mark = {"id": keyword["id"], "at": at, "own": label, "text": "", "worded_by": ""}
            unlimited = {"limit": "always"} if "do" in data or "when" in data else {}
            abilities.append({**unlimited, **data, MARK: mark})
        for inner in body[KEYWORDS]:
            abilities += self.use(inner, depth + 1).abilities
        if len(abilities) > limits.KEYWORD_ABILITIES.most:
            raise LookupError(label)
        outer = {"use": label} | ({"text": text, "worded_by": keyword["id"]} if text else {})
        named = [each | {"name": label, MARK: each[MARK] | outer} for each in abilities]
        return Use(keyword["id"], label, n, keyword.get("icon", ""), text, named)


@lru_cache(maxsize=16)
def _glossary(pack: Pack) -> Glossary:
    return Glossary(pack.of(KEYWORDS))


def keyword_of(pack: Pack, text: str) -> Use:
    """What a piece of this pack means by `Regenerate 2`."""
    return _glossary(pack).use(text)


def bearers(data: object, field: FieldPath = ()) -> Iterator[tuple[FieldPath, Piece]]:
    """Each part of a piece that lists keywords: itself, or such as its curse or its boss."""
    if isinstance(data, dict):
        if isinstance(dict.get(data, KEYWORDS), list):
            yield field, data
        for key, each in dict.items(data):
            if key != "abilities":
                yield from bearers(each, (*field, key))
    elif isinstance(data, list):
        for at, each in enumerate(data):
            yield from bearers(each, (*field, at))


def with_abilities(pieces: Pieces) -> dict[str, list[Piece]]:
    """The pieces, each with its keywords' abilities after its own."""
    if not pieces.get(KEYWORDS):
        return {kind: each for kind, each in pieces.items() if kind != KEYWORDS}
    glossary = Glossary(pieces[KEYWORDS])
    return {
        kind: each if kind in _NO_ABILITIES else [_given(piece, glossary) for piece in each]
        for kind, each in pieces.items()
    }


def _given(piece: Piece, glossary: Glossary) -> Piece:
    if not any(bearers(piece)):
        return piece
    piece = deepcopy(piece)
    for _, bearer in list(bearers(piece)):
        given = [each for use in uses_of(bearer, glossary) for each in use.abilities]
        given = _unstacked(given)
        own = bearer.get("abilities", [])
        if isinstance(own, dict):
            bearer["abilities"] = own | {f"{MARK}-{at + 1}": each for at, each in enumerate(given)}
        elif given:
            bearer["abilities"] = own + given
    return piece


def uses_of(bearer: Piece, glossary: Glossary) -> list[Use]:
    return [glossary.use(text) for text in bearer[KEYWORDS]]


def _unstacked(abilities: list[Piece]) -> list[Piece]:
    """A keyword that comes twice, as through another, does not stack: the higher N holds."""

    def number(ability: Piece) -> int:
        n = parted(ability[MARK]["own"])[1]
        return int(n) if n.isdigit() else 0

    kept: dict[tuple[str, int], Piece] = {}
    for each in abilities:
        key = each[MARK]["id"], each[MARK]["at"]
        if key not in kept or number(each) > number(kept[key]):
            kept[key] = each
    return list(kept.values())


def as_written(pieces: Pieces) -> dict[str, list[Piece]]:
    """The pieces without what `with_abilities` gave them."""
    if not pieces.get(KEYWORDS):
        return dict(pieces)
    written = deepcopy(dict(pieces))
    for kind in written.keys() - _NO_ABILITIES:
        for _, bearer in list(bearers(written[kind])):
            own = bearer.get("abilities")
            if isinstance(own, dict):
                bearer["abilities"] = {key: each for key, each in own.items() if MARK not in each}
            elif own:
                bearer["abilities"] = [each for each in own if MARK not in each]
                if not bearer["abilities"]:
                    del bearer["abilities"]
    return written


def given_at(piece: Piece, field: FieldPath) -> tuple[int, Piece] | None:
    """If a field lies in a keyword's ability: how many steps lead to that, and its mark."""
    data: Any = piece
    for steps, step in enumerate(field, 1):
        try:
            data = data[step]
        except (LookupError, TypeError):
            return None
        if field[steps - 2] == "abilities" and isinstance(data, dict) and MARK in data:
            return steps, data[MARK]
    return None
