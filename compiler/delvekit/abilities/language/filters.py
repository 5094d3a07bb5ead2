"""A filter says which pieces are meant: by name, or by what is printed on them."""

from collections.abc import Mapping
from typing import Final

from delvekit.abilities.language.words import Data, Problem
from delvekit.diagnostics import FieldPath, suggest
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.phrases import Plural, a, any_of, own_word, phrase, plural, title

BOSS_LEVEL: Final = 6
_COMMON: Final = frozenset(
    ["monsters", "treasures", "equipment", "creatures", "traps", "pets", "cages", "artifacts"]
)
"""The kinds whose pieces are named as things are."""
_TRAITS: Final = {
    "tag": ("tags",),
    "type": ("types", "type"),
    "race": ("race",),
    "class": ("class",),
    "kind": ("kind",),
}
"""Each key of a filter, with the fields of a piece that it reads."""
_NOUNS: Final = {
    "character": Plural("character", "characters"),
    "monster": Plural("monster", "monsters"),
    "room": Plural("room", "rooms"),
    "treasure": Plural("treasure", "treasures"),
    "curse": Plural("curse", "curses"),
    "hero": Plural("hero", "heroes"),
    "boss": Plural("boss", "bosses"),
    "equipment": Plural("equipment card", "equipment cards"),
    "encounter": Plural("encounter card", "encounter cards"),
    "basic_skill": Plural("basic skill", "basic skills"),
    "creature": Plural("creature", "creatures"),
    "trap": Plural("trap", "traps"),
    "adventurer": Plural("adventurer", "adventurers"),
    "paladin": Plural("paladin", "paladins"),
    "pet": Plural("pet", "pets"),
    "cage": Plural("cage", "cages"),
    "add_on": Plural("add-on", "add-ons"),
    "artifact": Plural("artifact", "artifacts"),
    "dungeon": Plural("dungeon", "dungeons"),
    "armor": Plural("piece of armour", "pieces of armour"),
}
_OWN_WORD: Final = Plural("{word}", "{word}s")


def level_number(level: object) -> int:
    """A printed level as a number to compare."""
    return level if isinstance(level, int) else BOSS_LEVEL


def _listed(value: object) -> list[object]:
    if value is None:
        return []
    return list(value) if isinstance(value, list) else [value]


def _words(value: object) -> list[str]:
    return [str(each) for each in _listed(value)]


def _is_unique(piece: Data) -> bool:
    has_article = str(piece["name"]).casefold().startswith(("the ", "a ", "an "))
    return has_article or piece.get("level") == "boss"


class Filter:
    """Every key must fit, and any one of a key's values will do."""

    def __init__(self, value: str | Data, field: FieldPath) -> None:
        data: Mapping[str, object] = {"name": value} if isinstance(value, str) else value
        self.field = field
        self.names = _words(data.get("name"))
        self.pieces = _words(data.get("piece"))
        self.levels = [level_number(each) for each in _listed(data.get("level"))]
        self.traits = {key: _words(data[key]) for key in _TRAITS if key in data}
        self._names = {name.strip().casefold() for name in self.names}
        self._kinds = {word + ending for word in self.pieces for ending in ("", "s", "es")}

    def matches(self, kind: str, piece: Data) -> bool:
        """`kind` is the plural under which the pack lists the piece."""
        if self._kinds and kind not in self._kinds:
            return False
        if self._names and self._names.isdisjoint(_called(piece)):
            return False
        if self.levels:
            level = piece.get("level", "boss" if kind == "bosses" else None)
            if level is None or level_number(level) not in self.levels:
                return False
        for key, wanted in self.traits.items():
            printed = [word for field in _TRAITS[key] for word in _words(piece.get(field))]
            if not any(word in wanted for word in printed):
                return False
        return True

    def among(self, pack: Pack, kind: str) -> list[Piece]:
        """A curse is printed on its room."""
        if kind == "curses":
            cursed = [room for room in pack.of("rooms") if "curse" in room]
            return [room for room in cursed if self.matches(kind, room)]
        return [piece for piece in pack.of(kind) if self.matches(kind, piece)]

    def kinds(self, pack: Pack) -> list[str]:
        """Those of which it fits some piece."""
        kinds = [*pack.pieces, *(["curses"] if "curse" in self.pieces else [])]
        return [kind for kind in kinds if self.among(pack, kind)]

    def noun(self, pack: Pack, usual: str = "", n: int = 1) -> str:
        """`Undead monster`, as markup. `usual` is the noun where the filter gives none."""
        if self.names:
            noun = any_of([escape(_printed_name(pack, name)) for name in self.names])
            noun = plural("{name}", "copies of {name}", n, name=noun)
        elif n == 1 and self._is_of_a_class_alone(pack):
            return any_of([escape(own_word(word)) for word in self.traits["class"]])
        elif "kind" in self.traits:
            noun = _piece_noun(self.traits["kind"], n)
        else:
            noun = _piece_noun(self.pieces, n) or usual or self._only_noun(pack, n)
        for key in ("class", "race", "type", "tag"):
            if key in self.traits:
                trait = any_of([escape(title(word)) for word in self.traits[key]])
                noun = phrase("{trait} {piece}", trait=trait, piece=noun)
        if not self.levels:
            return noun
        levels = any_of([phrase("Boss") if n == BOSS_LEVEL else n for n in self.levels])
        if self.levels == [BOSS_LEVEL]:
            return phrase("{trait} {piece}", trait=levels, piece=noun)
        return phrase("level {levels} {piece}", levels=levels, piece=noun)

    def some(self, pack: Pack, usual: str = "") -> str:
        """`an Undead monster`, or a bare name."""
        noun = self.noun(pack, usual)
        return noun if self.names else a(noun)

    def any_one(self, pack: Pack) -> str:
        """As `some`, but `an Elver`: a name takes an article unless it is somebody's own."""
        kinds = [kind for kind in self.kinds(pack) if self.names]
        pieces = [piece for kind in kinds for piece in self.among(pack, kind)]
        is_common = bool(kinds) and set(kinds) <= _COMMON and not any(map(_is_unique, pieces))
        return a(self.noun(pack)) if is_common else self.some(pack)

    def _is_of_a_class_alone(self, pack: Pack) -> bool:
        """An adventurer's class is a noun already: "a wizard"."""
        return list(self.traits) == ["class"] and list(self.kinds(pack)) == ["adventurers"]

    def _only_noun(self, pack: Pack, n: int) -> str:
        kinds = self.kinds(pack)
        for word in _NOUNS if len(kinds) == 1 else ():
            if kinds[0] in (word, f"{word}s", f"{word}es"):
                return _NOUNS[word](n)
        return plural("piece", "pieces", n)

    def problems(self, pack: Pack) -> list[Problem]:
        known = [name for names in pack.names.values() for name in names.values()]
        for name in self.names:
            if not Filter(name, self.field).kinds(pack):
                hint = suggest(name, known) or "For a sort of piece, write a mapping: {tag: ...}."
                message = f"No piece is called '{name}'."
                return [Problem(self.field, "unknown-reference", message, hint)]
        if self.kinds(pack):
            return []
        hint = "Change the filter, or add a piece that it fits."
        message = "No piece of the set fits this filter."
        return [Problem(self.field, "impossible-condition", message, hint, "warning")]


def _called(piece: Data) -> list[str]:
    return [str(piece.get(key, "")).casefold() for key in ("id", "name")]


def _printed_name(pack: Pack, name: str) -> str:
    for kind in pack.pieces:
        if piece := pack.find(kind, name):
            return str(piece["name"])
    return name


def _piece_noun(words: list[str], n: int) -> str:
    return any_of([_NOUNS.get(word, _OWN_WORD)(n, word=escape(own_word(word))) for word in words])
