"""Verbs that take a character out of the fight, hinder them, or set them free."""

from __future__ import annotations

from typing import TYPE_CHECKING

from delvekit.engine import Decision, Flow, decide
from delvekit.games.party.curses import is_powerless_for_good, lift_curses
from delvekit.games.party.state import Character
from delvekit.games.party.words.targets import Aimed, Fighter
from delvekit.games.party.words.triggers import HANDICAPS, VOCABULARY
from delvekit.games.party.words.voice import YOU, Noun, Voice
from delvekit.pack.markup import plain

if TYPE_CHECKING:
    from delvekit.games.party.scene import Scene


@VOCABULARY.word
class Escape(Aimed):
    name = "escape"
    rescues = True
    aimed_by_value = True

    def apply(self, scene: Scene, who: Character) -> None:
        who.away = "escaped"
        scene.referee.log("escaped", "{name} escapes.", name=who.name)

    def tell(self, who: Noun, voice: Voice) -> str:
        return who.does("escape", voice.for_battle.replace("this", "the"))


@VOCABULARY.word
class Petrify(Aimed):
    name = "petrify"
    aimed_by_value = True

    def apply(self, scene: Scene, who: Character) -> None:
        who.away = "petrified"
        scene.afflict(who, "petrified")
        scene.referee.log("petrified", "{name} is petrified.", name=who.name)

    def tell(self, who: Noun, voice: Voice) -> str:
        return who.does("are", f"petrified {voice.for_battle}")


@VOCABULARY.word
class LoseTurn(Aimed):
    name = "lose_turn"
    aimed_by_value = True

    def apply(self, scene: Scene, who: Character) -> None:
        who.lost_turns += 1
        scene.afflict(who, "lost_turn")

    def tell(self, who: Noun, voice: Voice) -> str:
        now = voice.when == "before_bounce" and who is voice.character
        return who.does("lose", "this turn" if now else f"{who.own} next turn")


@VOCABULARY.word
class LoseTreasure(Aimed):
    name = "lose_treasure"
    aimed_by_value = True

    def suits(self, who: Character) -> bool:
        return bool(who.treasures) and who.away is None

    def apply(self, scene: Scene, who: Character) -> Flow[None]:
        referee = scene.referee
        held = {each.id: each for each in who.treasures}
        coasters = {id: referee.coaster(each) for id, each in held.items()}
        options = {id: coaster.name for id, coaster in coasters.items()}
        prompt = f"Which treasure does {who.name} lose?"
        about = {"coasters": coasters, "owner": who.key}
        id = yield from decide(Decision(who.seat, "lose_treasure", prompt, options, about))
        who.treasures.remove(held[id])
        referee.changed()
        referee.log("lost_treasure", "{who} loses {name}.", who=who.name, name=options[id])

    def tell(self, who: Noun, voice: Voice) -> str:
        return who.does("lose", "a treasure")


@VOCABULARY.word
class DisablePowers(Aimed):
    name = "disable_powers"
    aimed_by_value = True
    on_monsters = True

    def suits(self, who: Character) -> bool:
        return who.stands and not is_powerless_for_good(who)

    def apply(self, scene: Scene, who: Fighter) -> None:
        who.powerless = True
        scene.afflict(who, "powerless")
        scene.referee.log("powerless", "{name} has no powers for now.", name=who.name)

    def matters(self, scene: Scene) -> bool:
        able = self.target.candidates(scene, self.suits)
        return self.target.role == "chosen" or any(
            not is_powerless_for_good(who) and scene.referee.coaster(who.coaster).powers
            for who in able
        )

    def tell(self, who: Noun, voice: Voice) -> str:
        return who.does("lose", f"{who.own} powers {voice.for_battle}")


@VOCABULARY.word
class Handicap(Aimed):
    name = "handicap"

    def _is_for_one_bounce(self, when: str | None) -> bool:
        return when == "before_bounce" and self.target.role in ("self", "character", "attacker")

    def apply(self, scene: Scene, who: Character) -> None:
        if self._is_for_one_bounce(scene.when) and who is scene.current.attacker:
            scene.current.handicaps += (self.value,)
            return
        if self.value not in who.handicaps:
            who.handicaps.append(self.value)
        scene.afflict(who, self.value)

    def tell(self, who: Noun, voice: Voice) -> str:
        once = self._is_for_one_bounce(voice.when) and who is voice.character
        manner = HANDICAPS[self.value] + ("" if once else f" {voice.for_battle}")
        return who.does("bounce", manner)


@VOCABULARY.word
class Forfeit(Aimed):
    name = "forfeit"

    def suits(self, who: Character) -> bool:
        return True

    def apply(self, scene: Scene, who: Character) -> None:
        scene.referee.log.prompt("{who}'s player must {task}.", who=who.name, task=self._task(True))

    def _task(self, is_plain: bool = False) -> str:
        task: str = self.value.rstrip(".")
        return plain(task) if is_plain else task

    def tell(self, who: Noun, voice: Voice) -> str:
        return self._task() if who is YOU else f"{who.subject} must {self._task()}"


@VOCABULARY.word
class LiftCurse(Aimed):
    name = "lift_curse"
    aimed_by_value = True

    def suits(self, who: Character) -> bool:
        return bool(who.curses)

    def apply(self, scene: Scene, who: Character) -> None:
        lift_curses(scene.referee.table, who)  # P35
        scene.referee.changed()
        scene.referee.log("lifted", "{name} is free of curses.", name=who.name)

    def tell(self, who: Noun, voice: Voice) -> str:
        return who.does("are", "freed of curses")
