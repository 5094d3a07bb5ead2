"""What `if` can test, what an amount can count, and paying with health."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from delvekit.abilities import Condition, Cost, Count, Problem
from delvekit.abilities.english import a, title
from delvekit.diagnostics import FieldPath, series
from delvekit.engine import Flow
from delvekit.games.party.state import Character, Monster
from delvekit.games.party.words.triggers import VOCABULARY, PartyAbility, either
from delvekit.games.party.words.voice import Noun, Voice
from delvekit.pack import Pack

if TYPE_CHECKING:
    from delvekit.games.party.scene import Scene


def _is(who: Noun, what: str, negated: bool) -> str:
    return who.states("are", f"not {what}" if negated else what)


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


class Trait(Condition["Scene", Voice]):
    roles = ("character",)

    def holds(self, scene: Scene) -> bool:
        assert scene.character is not None
        return scene.referee.coaster(scene.character.coaster).data.get(self.name) in self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return _is(voice.character, a(either(self.value)), negated)

    def never(self, ability: PartyAbility, pack: Pack) -> str | None:
        wanted = a(series([title(word) for word in self.value], "or"))
        kind, id, _ = ability.source
        if kind == "characters" and ability.data.get("whose") != "any":
            own = pack.piece(kind, id).get(self.name)
            return None if own in self.value else f"this character is not {wanted}"
        found = _found(pack, "characters", self.name)
        return f"no character is {wanted}" if found and found.isdisjoint(self.value) else None


@VOCABULARY.word
class Race(Trait):
    name = "race"


@VOCABULARY.word
class Class(Trait):
    name = "class"


@VOCABULARY.word
class Type(Condition["Scene", Voice]):
    name = "type"
    roles = ("monster",)

    def holds(self, scene: Scene) -> bool:
        monster = scene.referee.table.monster
        types = scene.referee.coaster(monster.coaster).data.get("types", ()) if monster else ()
        return any(word in types for word in self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return _is(voice.monster, either(self.value), negated)

    def never(self, ability: PartyAbility, pack: Pack) -> str | None:
        wanted = series([title(word) for word in self.value], "or")
        kind, id, _ = ability.source
        if kind == "monsters":
            own = pack.piece(kind, id).get("types", ())
            return f"this monster is not {wanted}" if set(own).isdisjoint(self.value) else None
        found = _found(pack, "monsters", "types")
        if found is None or not pack.of("monsters") or not found.isdisjoint(self.value):
            return None
        return f"no monster is {wanted}"


@VOCABULARY.word
class Coin(Condition["Scene", Voice]):
    name = "coin"
    roles = ("coin",)

    def holds(self, scene: Scene) -> bool:
        return bool(scene.current.coin == self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"the coin shows {'heads' if (self.value == 'heads') != negated else 'tails'}"


class Health(Condition["Scene", Voice]):
    def is_low(self, who: Character | Monster) -> bool:
        return bool(who.hp * 2 <= who.full_hp if self.value == "half" else who.hp <= self.value)

    def tell(self, who: Noun, negated: bool) -> str:
        amount = f"half {who.own} HP" if self.value == "half" else f"{self.value} HP"
        return who.states("have", f"more than {amount}" if negated else f"{amount} or less")


@VOCABULARY.word
class HpAtMost(Health):
    """Of the monster on a monster, of the bearer where there is one, else of the character."""

    name = "hp_at_most"

    def holds(self, scene: Scene) -> bool:
        if scene.listener.held.kind == "monsters":
            return self.is_low(scene.referee.monster)
        return self.is_low(scene.chooser)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return self.tell(voice.itself, negated)

    def problems(self, ability: PartyAbility, pack: Pack) -> Iterable[Problem]:
        trigger = VOCABULARY.triggers.get(ability.when or "")
        if "self" not in ability.roles and trigger and "character" not in trigger.roles:
            message = f"There is no one character at `{ability.when}`, whose HP it could test."
            hint = "For the monster's HP, use `monster_hp_at_most`."
            yield Problem(self.field, "misplaced-role", message, hint)


@VOCABULARY.word
class MonsterHpAtMost(Health):
    name = "monster_hp_at_most"
    roles = ("monster",)

    def holds(self, scene: Scene) -> bool:
        monster = scene.referee.table.monster
        return monster is not None and self.is_low(monster)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return self.tell(voice.monster, negated)


@VOCABULARY.word
class Cursed(Condition["Scene", Voice]):
    name = "cursed"
    roles = ("character",)

    def holds(self, scene: Scene) -> bool:
        return bool(scene.character and scene.character.curses) is self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return _is(voice.character, "cursed", negated == self.value)

    def never(self, ability: PartyAbility, pack: Pack) -> str | None:
        rooms = pack.of("rooms")
        possible = not rooms or any("curse" in room or room.get("owned") for room in rooms)
        return "no room has a curse" if self.value and not possible else None


@VOCABULARY.word
class Hero(Condition["Scene", Voice]):
    name = "hero"
    roles = ("character",)

    def holds(self, scene: Scene) -> bool:
        return (scene.character is scene.referee.hero) is self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return _is(voice.character, "the hero", negated == self.value)


@VOCABULARY.word
class Boss(Condition["Scene", Voice]):
    name = "boss"

    def holds(self, scene: Scene) -> bool:
        return (scene.referee.encounter.level == "boss") is self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"this is {'not ' * (negated == self.value)}the Boss encounter"


@VOCABULARY.word
class KnockedOut(Count["Scene", Voice]):
    name = "knocked_out"

    def count(self, scene: Scene) -> int:
        return sum(not who.hp for who in scene.referee.characters)

    def say(self, voice: Voice) -> str:
        return "knocked-out ally" if voice.bearer else "knocked-out character"


@VOCABULARY.word
class Standing(Count["Scene", Voice]):
    name = "standing"

    def count(self, scene: Scene) -> int:
        return len(scene.referee.standing())

    def say(self, voice: Voice) -> str:
        return "character still fighting"


@VOCABULARY.word
class Treasure(Count["Scene", Voice]):
    name = "treasure"

    def needs(self) -> Iterable[tuple[FieldPath, str]]:
        return [(self.field[:-1], "character")]

    def count(self, scene: Scene) -> int:
        assert scene.character is not None
        return len(scene.character.treasures)

    def say(self, voice: Voice) -> str:
        return f"treasure {voice.character.subject} {voice.character.verb('hold')}"


@VOCABULARY.word
class PayHp(Cost["Scene", Voice]):
    name = "hp"
    roles = ("bearer",)

    def affordable(self, scene: Scene) -> bool:
        return bool(scene.chooser.hp > self.value)

    def act(self, scene: Scene) -> Flow[None]:
        return scene.referee.hurt(scene.chooser, self.value, scene.listener.coaster, scene.attack)

    def say(self, voice: Voice) -> str:
        return f"pay {self.value} HP"
