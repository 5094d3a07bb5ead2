"""Dice that leave play for a while: saved for a later roll, or set aside (O96, O97)."""

from delvekit.abilities import Acting, Words, Written
from delvekit.engine import Decision, decide
from delvekit.games.onedeck.state import HEROIC, Die, Hero
from delvekit.games.onedeck.words.dice import Altering
from delvekit.games.onedeck.words.nouns import DICE
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.targets import Aimed, AimedAmount
from delvekit.games.onedeck.words.triggers import WITH_DICE
from delvekit.games.onedeck.words.voice import Voice
from delvekit.phrases import Noun, Said, capital, phrase


class Save(Altering):
    name = "save"
    triggers = (*WITH_DICE, "encounter_ends")
    question = "Save which die?"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.up_to: int = written.data["up_to"]

    def fits(self, scene: Scene, die: Die) -> bool:
        has_swap = die.color == HEROIC or scene.moves.supply(HEROIC) > 0
        return has_swap and not die.armor_only and super().fits(scene, die)

    def affects(self, scene: Scene, hero: Hero) -> bool:
        return len(hero.saved) < self.up_to and super().affects(scene, hero)

    def suits(self, scene: Scene, who: Hero) -> bool:
        return super().suits(scene, who) and self.affects(scene, who)

    def apply(self, scene: Scene, who: Hero) -> Acting:
        for die in (yield from self.picked(scene, who)):
            if len(who.saved) < self.up_to and self.fits(scene, die):
                scene.moves.discard(who, die, "saves")
                who.saved = [*who.saved, die.value]

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase(
            "save {dice} as [heroic] of the same value, to add after any later roll (at most {n})",
            dice=self.dice(who, voice),
            n=self.up_to,
        )


class SetAside(AimedAmount):
    name = "set_aside"

    def affects(self, scene: Scene, hero: Hero) -> bool:
        return any(scene.moves.dice(hero).values())

    def apply(self, scene: Scene, who: Hero) -> Acting:
        for _ in range(self.amount.of(scene)):
            colors = {color: capital(color) for color, n in scene.moves.dice(who).items() if n}
            if not colors:
                return
            prompt = scene.log.words("Which die does {name} set aside?", name=who.name)
            color = yield from decide(Decision(who.seat, "set aside", prompt, colors, who.id))
            who.aside = [*who.aside, color]
            scene.log("aside", "{name} sets 1 {color} die aside.", name=who.name, color=color)

    def tell(self, who: Noun, voice: Voice) -> Said:
        is_last = voice.foe == "boss"
        return who.does(
            "{who} sets aside {dice} of {own} choice {duration}",
            "{who} set aside {dice} of {own} choice {duration}",
            dice=self.amount.say(DICE, voice),
            own=who.own,
            duration=phrase("for the rest of the fight") if is_last else phrase("for this floor"),
        )


class TakeBack(Aimed):
    name = "take_back"

    def affects(self, scene: Scene, hero: Hero) -> bool:
        return bool(hero.aside)

    def apply(self, scene: Scene, who: Hero) -> None:
        if who.aside:
            scene.log(
                "aside", "{name} takes back {dice}.", name=who.name, dice=DICE(len(who.aside))
            )
            who.aside = []

    def tell(self, who: Noun, voice: Voice) -> Said:
        return who.does(
            "{who} takes back {own} set-aside dice",
            "{who} take back {own} set-aside dice",
            own=who.own,
        )


WORDS: Words = (Save, SetAside, TakeBack)
