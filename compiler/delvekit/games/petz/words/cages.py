"""What a cage or an add-on does for the need that is being resolved (Z83)."""

from typing import ClassVar

from delvekit.abilities import Measured, Verb, Words
from delvekit.games.petz.state import EATS
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import Voice
from delvekit.phrases import Pattern, Plural

_MEALS = {
    "vegetables": Pattern("meets 1 [hunger] hunger with [vegetables] vegetables"),
    "meat": Pattern("meets 1 [hunger] hunger with [meat] meat"),
}


class Meeting(Measured[Scene, Voice]):
    """Takes care of so much of the need."""

    wording: ClassVar[Plural]

    def act(self, scene: Scene) -> None:
        scene.occasion.unmet = max(0, scene.occasion.unmet - self.amount.of(scene))

    def matters(self, scene: Scene) -> bool:
        return scene.occasion.unmet > 0 and self.amount.of(scene) > 0

    def say(self, voice: Voice) -> str:
        return self.amount.say(self.wording, voice)


class AddStrength(Meeting):
    name, triggers = "add_strength", ("anger",)
    wording = Plural("+{n} [strength] strength", "+{n} [strength] strength")


class AddAntimagic(Meeting):
    name, triggers = "add_antimagic", ("magic",)
    wording = Plural("+{n} [antimagic] antimagic", "+{n} [antimagic] antimagic")


class Amuse(Meeting):
    name, triggers = "amuse", ("play",)
    wording = Plural("meets {n} [play] play", "meets {n} [play] play")


class Absorb(Meeting):
    name, triggers = "absorb", ("poop",)
    wording = Plural("absorbs {n} new [manure] manure", "absorbs {n} new [manure] manure")


class Feed(Verb[Scene, Voice]):
    name, triggers = "feed", ("hunger",)

    def act(self, scene: Scene) -> None:
        scene.occasion.unmet -= self.matters(scene)

    def matters(self, scene: Scene) -> bool:
        return scene.occasion.unmet > 0 and self.value in EATS[scene.moves.diet(scene.pet)]

    def say(self, voice: Voice) -> str:
        return _MEALS[self.value]()


WORDS: Words = (AddStrength, AddAntimagic, Amuse, Absorb, Feed)
