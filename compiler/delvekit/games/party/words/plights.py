"""Verbs that take a character out of the fight, hinder them, or set them free."""

from collections.abc import Iterable
from typing import ClassVar, Final

from delvekit.abilities import Problem, Words, Written
from delvekit.games.party.state import Character, Fighter, Held
from delvekit.games.party.words.curses import is_powerless_for_good
from delvekit.games.party.words.delving.holdings import lose_curses
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.targets import Aimed, a_character
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.pack.markup import plain
from delvekit.phrases import YOU, Noun, Pattern, Said, phrase

HANDICAPS: Final = {
    "weak_hand": Pattern("with the weak hand"),
    "eyes_shut": Pattern("with eyes shut"),
    "distance": Pattern("from twice as far"),
    "small_target": Pattern("at the artwork only"),
}


class Plighting(Aimed):
    aimed_by_value: ClassVar[bool] = True


class Escape(Plighting):
    name: ClassVar[str] = "escape"
    kinds: ClassVar[tuple[str, ...]] = ("character", "monster")
    rescues: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.takes_treasure = "with" in written.data
        self._with = written.beside("with")

    def apply(self, scene: Scene, who: Fighter) -> None:
        if isinstance(who, Character):
            who.away = "escaped"
            scene.log("escaped", "{name} escapes.", name=who.name)
            return
        who.gone = True  # P93
        if self.takes_treasure and not scene.table.treasure_gone:
            scene.table.treasure_gone = True
            scene.log("fled", "{name} flees with the treasure.", name=who.name)
        else:
            scene.log("fled", "{name} flees.", name=who.name)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        message, hint = "Only a monster flees with the treasure.", "Leave out `with`."
        is_wrong = self.takes_treasure and self.aimed_kind() != "monster"
        wrong = Problem(self._with, "misplaced-role", message, hint)
        return [*super().problems(pack), *[wrong] * is_wrong]

    def tell(self, who: Noun, voice: Voice) -> Said:
        if self.takes_treasure:
            return who.does("{who} flees with the treasure", "{who} flee with the treasure")
        if self.aimed_kind() == "monster":
            return who.does("{who} flees", "{who} flee")
        if voice.is_for_next_battle():
            return who.does("{who} escapes next battle", "{who} escape next battle")
        return who.does("{who} escapes the battle", "{who} escape the battle")


class Petrify(Plighting):
    name: ClassVar[str] = "petrify"

    def apply(self, scene: Scene, who: Fighter) -> None:
        a_character(who).away = "petrified"
        scene.afflict(who, "petrified")
        if scene.log.is_charted:
            scene.log.lost(0, scene.table.health())
        scene.log("petrified", "{name} is petrified.", name=who.name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        battle = voice.battle()
        return who.states(
            "{who} is petrified {battle}", "{who} are petrified {battle}", battle=battle
        )


class LoseTurn(Plighting):
    name: ClassVar[str] = "lose_turn"
    kinds: ClassVar[tuple[str, ...]] = ("character", "monster")

    def apply(self, scene: Scene, who: Fighter) -> None:
        who.lost_turns += 1
        scene.afflict(who, "lost_turn")

    def tell(self, who: Noun, voice: Voice) -> Said:
        if self.aimed_kind() == "monster":
            return who.does(
                "{who} loses {their} next strike", "{who} lose {their} next strike", their=who.own
            )
        if voice.when in ("turn_starts", "before_bounce") and who is voice.character:
            return who.does("{who} loses this turn", "{who} lose this turn")
        return who.does(
            "{who} loses {their} next turn", "{who} lose {their} next turn", their=who.own
        )


class DisablePowers(Plighting):
    name: ClassVar[str] = "disable_powers"
    kinds: ClassVar[tuple[str, ...]] = ("character", "monster")

    def fits(self, who: Character) -> bool:
        return who.stands and not is_powerless_for_good(who)

    def apply(self, scene: Scene, who: Fighter) -> None:
        who.powerless = True
        scene.afflict(who, "powerless")
        scene.log("powerless", "{name} has no powers for now.", name=who.name)

    def matters(self, scene: Scene) -> bool:
        return self.awaits_pick(scene) or any(
            not is_powerless_for_good(who) and scene.moves.coaster(who.coaster).powers
            for who in self.candidates(scene)
        )

    def tell(self, who: Noun, voice: Voice) -> Said:
        return who.does(
            "{who} loses {their} powers {battle}",
            "{who} lose {their} powers {battle}",
            their=who.own,
            battle=voice.battle(),
        )


class Handicap(Aimed):
    name: ClassVar[str] = "handicap"

    def _is_for_one_bounce(self) -> bool:
        at_attacker = self.target.name in ("self", "character", "attacker")
        return at_attacker and self.ability.when == "before_bounce"

    def apply(self, scene: Scene, who: Fighter) -> None:
        if self._is_for_one_bounce() and who is scene.current.attacker:
            scene.current.handicaps.append(self.value)
            return
        if self.value not in a_character(who).handicaps:
            a_character(who).handicaps.append(self.value)
        scene.afflict(who, self.value)

    def tell(self, who: Noun, voice: Voice) -> Said:
        how = HANDICAPS[self.value]
        if self._is_for_one_bounce() and who is voice.character:
            return who.does("{who} bounces {how}", "{who} bounce {how}", how=how)
        return who.does(
            "{who} bounces {how} {battle}",
            "{who} bounce {how} {battle}",
            how=how,
            battle=voice.battle(),
        )


class Forfeit(Aimed):
    name: ClassVar[str] = "forfeit"

    def fits(self, who: Character) -> bool:
        return True

    def apply(self, scene: Scene, who: Fighter) -> None:
        scene.log.prompt("{who}'s player must {task}.", who=who.name, task=plain(self._task()))

    def _task(self) -> str:
        return str(self.value).rstrip(".")

    def tell(self, who: Noun, voice: Voice) -> Said:
        return (
            self._task() if who is YOU else phrase("{who} must {task}", who=who, task=self._task())
        )


class LiftCurse(Plighting):
    name: ClassVar[str] = "lift_curse"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_this = "which" in written.data
        self._which = written.beside("which")

    def fits(self, who: Character) -> bool:
        return bool(who.curses)

    def _lifted(self, scene: Scene, who: Character) -> list[Held]:
        return [each for each in who.curses if not self.is_this or each is scene.listener.held]

    def suits(self, scene: Scene, who: Fighter) -> bool:
        return isinstance(who, Character) and bool(self._lifted(scene, who))

    def apply(self, scene: Scene, who: Fighter) -> None:
        victim = a_character(who)
        lose_curses(scene.moves, victim, self._lifted(scene, victim))  # P35
        if victim.curses:
            curse = scene.listener.coaster.name
            scene.log("lifted", "{name} is free of the {curse}.", name=who.name, curse=curse)
        else:
            scene.log("lifted", "{name} is free of curses.", name=who.name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        if self.is_this:
            return phrase("this curse ends")
        return who.states("{who} is freed of curses", "{who} are freed of curses")

    def problems(self, pack: Pack) -> Iterable[Problem]:
        is_on_a_curse = self.ability.source.field[0] == "curse"
        is_own = is_on_a_curse and not self.ability.holder.is_granted and self.target.name == "self"
        message = "`this` is for a curse that lifts itself from its victim."
        hint = "On a curse, write `{lift_curse: self, which: this}`. Elsewhere, leave out `which`."
        wrong = Problem(self._which, "misplaced-role", message, hint)
        return [*super().problems(pack), *[wrong] * (self.is_this and not is_own)]


WORDS: Words = (
    Escape,
    Petrify,
    LoseTurn,
    DisablePowers,
    Handicap,
    Forfeit,
    LiftCurse,
)
