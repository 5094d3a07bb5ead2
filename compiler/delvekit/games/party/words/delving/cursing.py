"""Laying a curse, and passing one on (P115, P116)."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from delvekit.abilities import Acting, Problem, Words
from delvekit.diagnostics import FieldPath
from delvekit.games.party.state import Character, Fighter, Held
from delvekit.games.party.words.delving.gems import Bestowing
from delvekit.games.party.words.delving.holdings import as_events, gain_curse, lose_curses
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.targets import Aimed, a_character
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import Noun, Said, phrase


def _bears(who: Character, id: str) -> bool:
    return id in [each.id for each in who.curses]


def _pass(scene: Scene, curse: Held, taker: Character) -> None:
    giver, name = scene.user, scene.moves.coaster(curse).name
    if curse in giver.curses:
        lose_curses(scene.moves, giver, [curse])
        gain_curse(scene.moves, taker, curse)
        template = "The {curse} passes from {giver} to {who}."
        scene.log("cursed", template, curse=name, giver=giver.name, who=taker.name)


class LayCurse(Bestowing):
    name: ClassVar[str] = "lay_curse"

    def fits(self, who: Character) -> bool:
        return who.owner is None and who.away is None and not _bears(who, self.value)

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        curse, victim = scene.moves.coasters.get("curses", self.value), a_character(who)
        held = curse.held()

        def lay() -> None:
            gain_curse(scene.moves, victim, held)
            scene.log("cursed", "{name} has the {curse}.", name=who.name, curse=curse.name)
            scene.moves.show(curse)

        yield from as_events(scene.moves, held, scene, [("lay_curse", victim)], lay)

    def tell(self, who: Noun, voice: Voice) -> Said:
        room = escape(voice.pack.piece("rooms", self.value)["name"])
        return who.does(
            "{who} takes the curse of **{room}**", "{who} take the curse of **{room}**", room=room
        )

    def problems(self, pack: Pack) -> Iterable[Problem]:
        room, found = pack.piece("rooms", self.value), list(super().problems(pack))
        if "curse" not in room:
            hint = "Give that room a `curse`; with `set_aside: true` it is never drawn."
            found.append(Problem(self.field, "no-curse", f"{room['name']} has no curse.", hint))
        return found


class PassCurse(Aimed):
    """On a curse it passes that one. Anywhere else, it passes all that the character has."""

    name: ClassVar[str] = "pass_curse"
    aimed_by_value: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def _is_on_a_curse(self) -> bool:
        return self.ability.source.field[0] == "curse" and not self.ability.holder.is_granted

    def _passed(self, scene: Scene, taker: Character) -> list[Held]:
        own = scene.listener.held
        return [
            each
            for each in scene.user.curses
            if (each is own or not self._is_on_a_curse()) and not _bears(taker, each.id)
        ]

    def suits(self, scene: Scene, who: Fighter) -> bool:
        if not isinstance(who, Character) or who.owner is not None:
            return False
        return who.stands and bool(self._passed(scene, who))

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        taker = a_character(who)
        for curse in self._passed(scene, taker):
            passing = partial(_pass, scene, curse, taker)
            yield from as_events(scene.moves, curse, scene, [("lay_curse", taker)], passing)

    def tell(self, who: Noun, voice: Voice) -> Said:
        if self._is_on_a_curse():
            return phrase("this curse passes to {whom}", whom=who.object)
        giver = voice.bearer or voice.character
        return giver.does(
            "{who} passes {their} curses to {whom}",
            "{who} pass {their} curses to {whom}",
            their=giver.own,
            whom=who.object,
        )

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [*super().needs(), (self.field, "character")]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return [*super().problems(pack), *to_another(self)]


def to_another(verb: Aimed) -> list[Problem]:
    """For a verb that hands something on, which takes one character who is not the giver."""
    if verb.target.name not in ("each", "self"):
        return []
    hint = f"Name one, as in `{verb.name}: left` or `{verb.name}: {{choose: ally}}`."
    return [Problem(verb.field, "misplaced-role", "It goes to one other character.", hint)]


WORDS: Words = (LayCurse, PassCurse)
