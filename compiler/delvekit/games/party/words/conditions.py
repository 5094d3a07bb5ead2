"""What `if` can test, beyond numbers."""

from functools import lru_cache
from typing import ClassVar

from delvekit.abilities import Condition, OfSomeone, Words, any_kind
from delvekit.diagnostics import series
from delvekit.games.party.pieces import hears_all
from delvekit.games.party.state import Character, Monster
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.voice import THE_HERO, Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Said, a, phrase, title


def _is(who: Noun, what: object, negated: bool) -> Said:
    if negated:
        return who.states("{who} is not {what}", "{who} are not {what}", what=what)
    return who.states("{who} is {what}", "{who} are {what}", what=what)


@lru_cache(maxsize=8)
def _found(pack: Pack, kind: str, key: str) -> frozenset[str] | None:
    """Every race, class or type in the set; None if owned pieces may have any."""
    words: set[str] = set()
    for piece in pack.of(kind):
        if piece.get("owned") and (key not in piece or piece["origin"] == "box"):
            return None
        value = piece.get(key, ())
        words.update([value] if isinstance(value, str) else value)
    return frozenset(words)


def _character(test: OfSomeone[Scene, Voice], scene: Scene) -> Character | None:
    who = scene.candidate if test.is_candidate else scene.character
    return who if isinstance(who, Character) else None


class Race(OfSomeone[Scene, Voice]):
    name: ClassVar[str] = "race"
    roles: ClassVar[tuple[str, ...]] = ("character",)

    def holds(self, scene: Scene) -> bool:
        who = _character(self, scene)
        assert who is not None
        coaster = scene.moves.coaster(who.coaster)
        return (coaster.race if self.name == "race" else coaster.calling) in self.value

    def say(self, voice: Voice, negated: bool) -> Said:
        return _is(self.noun(voice.character), a(any_kind(self.value)), negated)

    def never(self, pack: Pack) -> str | None:
        wanted, source = a(series([title(word) for word in self.value], "or")), self.ability.source
        if source.kind == "characters" and not (self.is_candidate or hears_all(self.ability)):
            own = pack.piece(source.kind, source.id).get(self.name)
            return None if own in self.value else f"this character is not {wanted}"
        found = _found(pack, "characters", self.name)
        return f"no character is {wanted}" if found and found.isdisjoint(self.value) else None


class Class(Race):
    name: ClassVar[str] = "class"


class Type(OfSomeone[Scene, Voice]):
    name: ClassVar[str] = "type"
    roles: ClassVar[tuple[str, ...]] = ("monster",)

    def holds(self, scene: Scene) -> bool:
        monster = scene.candidate if self.is_candidate else scene.monster
        types = scene.moves.coaster(monster.coaster).types if isinstance(monster, Monster) else []
        return any(word in types for word in self.value)

    def say(self, voice: Voice, negated: bool) -> Said:
        return _is(self.noun(voice.monster), any_kind(self.value), negated)

    def as_noun(self, pool: str) -> str:
        return phrase("{type} monster", type=any_kind(self.value)) if pool == "monster" else ""

    def never(self, pack: Pack) -> str | None:
        wanted, source = series([title(word) for word in self.value], "or"), self.ability.source
        if self.ability.holder.bearer == "monster" and not (
            self.is_candidate or hears_all(self.ability)
        ):
            own = pack.piece(source.kind, source.id).get("types", ())
            return f"this monster is not {wanted}" if set(own).isdisjoint(self.value) else None
        found = _found(pack, "monsters", "types")
        if found is None or not pack.of("monsters") or not found.isdisjoint(self.value):
            return None
        return f"no monster is {wanted}"


class Coin(Condition[Scene, Voice]):
    name: ClassVar[str] = "coin"
    roles: ClassVar[tuple[str, ...]] = ("coin",)

    def holds(self, scene: Scene) -> bool:
        return bool(scene.current.coin == self.value)

    def say(self, voice: Voice, negated: bool) -> Said:
        is_heads = (self.value == "heads") != negated
        return phrase("the coin shows heads") if is_heads else phrase("the coin shows tails")


class Cursed(OfSomeone[Scene, Voice]):
    name: ClassVar[str] = "cursed"
    roles: ClassVar[tuple[str, ...]] = ("character",)

    def holds(self, scene: Scene) -> bool:
        who = _character(self, scene)
        return bool(who and who.curses) == bool(self.value)

    def say(self, voice: Voice, negated: bool) -> Said:
        if negated == self.value:
            return self.noun(voice.character).states("{who} is not cursed", "{who} are not cursed")
        return self.noun(voice.character).states("{who} is cursed", "{who} are cursed")

    def never(self, pack: Pack) -> str | None:
        rooms = pack.of("rooms")
        possible = not rooms or any("curse" in room or room.get("owned") for room in rooms)
        return "no room has a curse" if self.value and not possible else None


class Hero(OfSomeone[Scene, Voice]):
    name: ClassVar[str] = "hero"
    roles: ClassVar[tuple[str, ...]] = ("character",)

    def holds(self, scene: Scene) -> bool:
        return (_character(self, scene) is scene.table.the_hero()) == bool(self.value)

    def say(self, voice: Voice, negated: bool) -> Said:
        return _is(self.noun(voice.character), THE_HERO, negated == self.value)


class Boss(Condition[Scene, Voice]):
    name: ClassVar[str] = "boss"

    def holds(self, scene: Scene) -> bool:
        return (scene.moves.level() == "boss") == bool(self.value)

    def say(self, voice: Voice, negated: bool) -> Said:
        if negated == self.value:
            return phrase("this is not the Boss encounter")
        return phrase("this is the Boss encounter")


class Won(Condition[Scene, Voice]):
    name: ClassVar[str] = "won"
    triggers: ClassVar[tuple[str, ...] | None] = ("battle_ends",)

    def holds(self, scene: Scene) -> bool:
        return scene.table.is_cleared() == bool(self.value)  # P159

    def say(self, voice: Voice, negated: bool) -> Said:
        return phrase("the party escaped") if negated == self.value else phrase("the party won")


WORDS: Words = (Race, Class, Type, Coin, Cursed, Hero, Boss, Won)
