"""What `if` tests in this game alone."""

from collections.abc import Iterable

from delvekit.abilities import Condition, Problem, Words, any_kind
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.diagnostics import series
from delvekit.games.fighter.pieces import MONSTERS
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.triggers import IN_A_FIGHT, LANDED
from delvekit.games.fighter.words.voice import DICE, ROOMS, Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import any_of, phrase


class Type(Condition[Scene, Voice]):
    name = "type"
    triggers = IN_A_FIGHT

    def holds(self, scene: Scene) -> bool:
        return scene.table.monster is not None and scene.moves.monster_card().type in self.value

    def say(self, voice: Voice, negated: bool) -> str:
        types = any_kind(self.value)
        if negated:
            return phrase("the monster's type is not {types}", types=types)
        return phrase("the monster's type is {types}", types=types)

    def never(self, pack: Pack) -> str | None:
        kind, id, _ = self.ability.source
        if kind in MONSTERS and pack.piece(kind, id).get("type") not in self.value:
            return f"it is not {series(self.value, 'or')} itself"
        foes = [piece for kind in MONSTERS for piece in pack.of(kind)]
        if any(foe.get("type") in self.value or "hp" not in foe for foe in foes):
            return None
        return f"no monster or boss is {series(self.value, 'or')}"


class Boss(Condition[Scene, Voice]):
    name = "boss"
    triggers = IN_A_FIGHT

    def holds(self, scene: Scene) -> bool:
        return bool(scene.table.at_boss == self.value)

    def say(self, voice: Voice, negated: bool) -> str:
        if negated == self.value:
            return phrase("this is not the boss")
        return phrase("this is the boss")

    def never(self, pack: Pack) -> str | None:
        if self.ability.source.kind == ("monsters" if self.value else "bosses"):
            return "it is not a boss" if self.value else "it is a boss"
        return None


class Die(Condition[Scene, Voice]):
    name = "die"
    roles = ("die",)

    def holds(self, scene: Scene) -> bool:
        return scene.thrown.die in self.value

    def say(self, voice: Voice, negated: bool) -> str:
        colors = any_of([DICE[color] for color in self.value])
        if negated:
            return phrase("the die is not {colors}", colors=colors)
        return phrase("the die is {colors}", colors=colors)


class Called(Condition[Scene, Voice]):
    """Wherever this is asked, the thrower names a section before the throw (F86)."""

    name = "called"
    roles = ("die",)
    triggers = LANDED

    def holds(self, scene: Scene) -> bool:
        return bool(scene.thrown.as_called == self.value)

    def say(self, voice: Voice, negated: bool) -> str:
        is_own = not (voice.card.acts_alone or voice.card.single_use)
        who = phrase("you") if is_own else phrase("the thrower")
        if negated == self.value:
            return phrase("{who} did not call that section before the throw", who=who)
        return phrase("{who} called that section before the throw", who=who)


class Icon(Condition[Scene, Voice]):
    name = "icon_up"
    roles = ("die",)
    triggers = LANDED

    def holds(self, scene: Scene) -> bool:
        return bool(scene.thrown.icon == self.value)

    def say(self, voice: Voice, negated: bool) -> str:
        if negated == self.value:
            return phrase("the hero icon is not up")
        return phrase("the hero icon is up")


class Special(Condition[Scene, Voice]):
    name = "throw"
    roles = ("die",)
    triggers = LANDED

    def holds(self, scene: Scene) -> bool:
        return any(id in self.value for id in scene.thrown.special)

    def say(self, voice: Voice, negated: bool) -> str:
        names = any_of([escape(voice.pack.piece("throws", id)["name"]) for id in self.value])
        if negated:
            return phrase("the {names} throw was not used", names=names)
        return phrase("the {names} throw was used", names=names)


class InRoom(Condition[Scene, Voice]):
    name = "room"

    def holds(self, scene: Scene) -> bool:
        room = scene.moves.facts.room(scene.table)
        return room is not None and room.kind in self.value

    def say(self, voice: Voice, negated: bool) -> str:
        kinds = any_of([ROOMS[kind] for kind in self.value])
        if negated:
            return phrase("this is not a {kinds} room", kinds=kinds)
        return phrase("this is a {kinds} room", kinds=kinds)


class FromThrow(Condition[Scene, Voice]):
    name = "from_throw"

    def holds(self, scene: Scene) -> bool:
        return bool((scene.heard is not None and scene.heard.what == "throw") == self.value)

    def say(self, voice: Voice, negated: bool) -> str:
        if negated == self.value:
            return phrase("the damage is not from a throw")
        return phrase("the damage is from a throw")

    def problems(self, pack: Pack) -> Iterable[Problem]:
        hearing = hearing_of(self.ability)
        if hearing and hearing.deed.name == "damage" and hearing.kind == "monster":
            return []
        message = "`from_throw` asks about damage that the monster takes."
        hint = "Write `when: {after: damage, to: monster}`, or `would`."
        return [Problem(self.field, "misplaced-verb", message, hint)]


WORDS: Words = (Type, Boss, Die, Called, Icon, Special, InRoom, FromThrow)
