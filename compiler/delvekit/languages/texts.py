"""A designer's words in a set: one walk lists them, and puts others in their place."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from delvekit.diagnostics import FieldPath
from delvekit.keyword_names import KEYWORDS, parted, takes_number, word_of
from delvekit.phrases.catalogue import NAME, TEXT
from delvekit.source.names import fold
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.resolved import ResolvedSet

_PROSE = {"flavor", "story", "text", "manual", "how", "forfeit", "contest"}
_FREE_FORM = ("cards", "coasters")
_FREE_TEXTS = ("fields", "labels", "headings", "stats")
_FILTERS = {"has", "is", "in_play", "defeated", "which", "source", "draw", "treasure", "ability"}
_NEEDS = {"shows", "need", "add_need", "from", "into", "meet", "remove_need"}
_BOARDS = ("maps", "boss_boards")
_NO_WORDS = ("data", "blanks", "counters", "expect")


class Text(NamedTuple):
    context: str
    written: str
    entry: Entry | None
    field: FieldPath

    def is_of(self, resolved: ResolvedSet) -> bool:
        """Whether the set wrote it, and not one that it uses."""
        return self.entry.root is resolved.root if self.entry else self.field[0] != "uses"


Say = Callable[[Text], str]


def texts_of(resolved: ResolvedSet) -> list[Text]:
    found: list[Text] = []

    def note(text: Text) -> str:
        found.append(text)
        return text.written

    reworded(resolved, note)
    return found


def reworded(resolved: ResolvedSet, say: Say) -> ResolvedSet:
    """The same set in other words. Whatever names a piece, a room or a keyword follows suit."""
    walk = _Walk(resolved, say)
    introduced = _introduced(resolved, say, ())
    entries = [replace(e, data=walk.words(e, e.data, ())) for e in resolved.entries]
    entries = [replace(e, data=walk.references(e.kind, e.data, ())) for e in entries]
    figures = walk.words(None, resolved.settings["figures"], ("figures",))
    settings = resolved.settings | {"figures": figures}
    booklet = _in_blocks(resolved.booklet, say, ("booklet",))
    used = {id: _introduced(each, say, ("uses", id)) for id, each in resolved.used.items()}
    displaced = [
        each | {"name": say(Text(NAME, each["name"], None, ("uses", each["kind"], each["id"])))}
        for each in resolved.displaced
    ]
    introduced = replace(introduced, displaced=displaced)
    return replace(introduced, entries=entries, settings=settings, booklet=booklet, used=used)


def _introduced(resolved: ResolvedSet, say: Say, field: FieldPath) -> ResolvedSet:
    """Its name, and what it says of itself. Of a used set, that is only printed in credits."""
    name, about = say(Text(NAME, resolved.name, None, (*field, "name"))), dict(resolved.about)
    if "description" in about and not field:
        about["description"] = say(Text(TEXT, about["description"], None, ("description",)))
    if "credits" in about:
        lines = enumerate(about["credits"])
        about["credits"] = [say(Text(TEXT, s, None, (*field, "credits", at))) for at, s in lines]
    return replace(resolved, name=name, about=about)


def _in_blocks(data: Any, say: Say, field: FieldPath) -> Any:
    if isinstance(data, dict):
        return {key: _in_blocks(each, say, (*field, key)) for key, each in data.items()}
    if isinstance(data, list):
        return [_in_blocks(each, say, (*field, at)) for at, each in enumerate(data)]
    is_words = (field[-1] == "text" or field[-2:-1] == ("cells",)) and any(map(str.isalpha, data))
    return say(Text(TEXT, data, None, field)) if is_words else data


class _Walk:
    def __init__(self, resolved: ResolvedSet, say: Say) -> None:
        self._say = say
        self._ids = {entry.id for entry in resolved.entries}
        self._names: dict[str, str] = {}
        self._needs: dict[str, str] = {}
        self._keywords: dict[str, str] = {}

    def words(self, entry: Entry | None, data: Any, field: FieldPath) -> Any:
        if isinstance(data, list):
            return [self.words(entry, each, (*field, at)) for at, each in enumerate(data)]
        if isinstance(data, dict):
            if entry and entry.kind in _FREE_FORM and not field and data.get("stats"):
                labels = {stat: stat for stat in data["stats"]} | data.get("labels", {})
                data = data | {"labels": labels}
            return {
                key: each if key in _NO_WORDS else self.words(entry, each, (*field, key))
                for key, each in data.items()
            }
        context = _context(entry, field) if isinstance(data, str) else ""
        if not (context and any(map(str.isalpha, data))):
            return data
        said = self._say(Text(context, data, entry, field))
        if context == NAME and entry:
            self._names.setdefault(fold(data), said)
            if field == ("name",) and entry.kind == "need_types":
                self._needs[fold(data)] = said
            elif field == ("name",) and entry.kind == KEYWORDS:
                self._keywords[_bare(word_of(data))] = word_of(said)
        return said

    def references(self, kind: str, data: Any, field: tuple[str, ...]) -> Any:
        if isinstance(data, list):
            return [self.references(kind, each, field) for each in data]
        if isinstance(data, dict):
            return {
                key: each if key in _NO_WORDS else self.references(kind, each, (*field, key))
                for key, each in data.items()
            }
        if not isinstance(data, str):
            return data
        if field[-1] in (KEYWORDS, "grant"):
            return self._keyword(data)
        if kind in _BOARDS and field[-1] in ("to", "entrance") and "abilities" not in field:
            return self._names.get(fold(data), data)
        if field[-1] in _NEEDS:
            return self._needs.get(fold(data), data)
        if _is_filter(field) and data not in self._ids:
            return self._names.get(fold(data), data)
        return data

    def _keyword(self, use: str) -> str:
        word, number = parted(use)
        if _bare(use) in self._keywords and not takes_number(use):
            return self._keywords[_bare(use)]
        return f"{self._keywords.get(_bare(word), word)} {number}".strip()


def _bare(word: str) -> str:
    return "".join(filter(str.isalnum, fold(word)))


def _is_filter(field: tuple[str, ...]) -> bool:
    """Whether a value is a piece's name in a test or a target, bare or under `name`."""
    keys = field[:-1] if field[-1] == "name" else field
    return bool(keys) and (keys[-1] in _FILTERS or keys[:-1] == ("draw",))


def _context(entry: Entry | None, field: FieldPath) -> str:
    keys = tuple(key for key in field if isinstance(key, str))
    if entry and entry.kind in _FREE_FORM and keys[0] in (*_FREE_TEXTS, "type", "back"):
        return TEXT if keys[0] != "back" or keys[-1] == "name" else ""
    if keys[-1] == "name":
        return "" if _is_filter(keys) else NAME
    return TEXT if keys[-1] in _PROSE else NAME if keys[-1] == "lowest_rating" else ""
