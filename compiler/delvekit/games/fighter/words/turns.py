"""Verbs that change who throws, and with what (F89)."""

from delvekit.abilities import Aimed, Words
from delvekit.diagnostics import FieldPath
from delvekit.games.fighter.state import WHITE, Hero
from delvekit.games.fighter.words.scene import Asking, Scene
from delvekit.games.fighter.words.targets import FighterVerb
from delvekit.games.fighter.words.triggers import IN_A_FIGHT
from delvekit.games.fighter.words.voice import DICE, Voice
from delvekit.phrases import Noun, Said, phrase


class SkipTurn(FighterVerb, Aimed[Scene, Voice, Hero], Asking):
    name = "skip_turn"
    triggers = IN_A_FIGHT
    bearers = ("hero", "monster")
    aimed_by_value = True
    changes_table = True
    kinds = ("hero",)

    def suits(self, scene: Scene, who: Hero) -> bool:
        return who.conscious and not who.skips and scene.table.foe is not None

    def apply(self, scene: Scene, who: Hero) -> None:
        who.skips = 1

    def question(self, scene: Scene) -> str:
        return "Who misses a turn?"

    def tell(self, who: Noun, voice: Voice) -> Said:
        return who.does("{who} misses a turn", "{who} miss a turn")


class RegainDie(FighterVerb):
    name = "regain_die"
    triggers = IN_A_FIGHT[1:]

    def needs(self) -> list[tuple[FieldPath, str]]:
        return [(self.field, "die")] if self.value == "thrown" else []

    def dice(self, scene: Scene) -> list[str]:
        """Those that it would bring back."""
        fight, wanted = scene.table.fight, self.value
        if wanted == "thrown":
            if scene.throw is None or scene.throw.is_regained:
                return []
            wanted = scene.throw.die
        if wanted == WHITE:
            return [WHITE] * bool(fight.white_thrown)
        return [die for die in fight.used if wanted in (die, "all")]

    def matters(self, scene: Scene) -> bool:
        return scene.table.foe is not None and bool(self.dice(scene))

    def act(self, scene: Scene) -> None:
        table = scene.table
        for die in self.dice(scene):
            if die == WHITE:
                table.fight.white_thrown, table.white = (
                    table.fight.white_thrown - 1,
                    table.white + 1,
                )
            else:
                table.fight.used.remove(die)
            if scene.throw and scene.throw.die == die:
                scene.throw.is_regained = True
            scene.log("die", "The party takes back the {die} die.", die=die)

    def say(self, voice: Voice) -> str:
        if self.value == "all":
            return phrase("take back the hero dice at no cost")
        if self.value == "thrown":
            return phrase("take back the thrown die")
        if self.value == WHITE:
            return phrase("take back a thrown white die")
        return phrase("take back the {color} die", color=DICE[self.value])


WORDS: Words = (SkipTurn, RegainDie)
