"""Standing rules, which change the terms of a turn or an encounter."""

from delvekit.abilities import Measured, Verb, Words
from delvekit.games.onedeck.state import ANY, HEROIC
from delvekit.games.onedeck.words.nouns import DICE, NAMES, icon, icons
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.voice import Voice
from delvekit.phrases import phrase


class Standing(Verb[Scene, Voice]):
    triggers = ("always",)


class Counted(Measured[Scene, Voice]):
    triggers = ("always",)


class Doors(Counted):
    name = "doors"

    def act(self, scene: Scene) -> None:
        scene.event.terms.doors = max(1, min(9, self.amount.of(scene)))

    def say(self, voice: Voice) -> str:
        said = self.amount.plural("there is room for {n} door", "there is room for {n} doors")
        return self.amount.each(said, voice)


class HeroicDice(Counted):
    name = "heroic_dice"

    def act(self, scene: Scene) -> None:
        scene.event.terms.heroic += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        dice = icons(self.amount.shown, HEROIC)
        if self.amount.lead > 0:
            return self.amount.each(phrase("your level gives {dice} more", dice=dice), voice)
        return self.amount.each(phrase("your level gives {dice} less", dice=dice), voice)


class Armor(Standing):
    name = "armor"

    def act(self, scene: Scene) -> None:
        scene.event.terms.armored.add(self.value)

    def say(self, voice: Voice) -> str:
        color = NAMES[ANY] if self.value == ANY else icon(self.value)
        return phrase("all {color} boxes have [armor]", color=color)


class TradeDice(Counted):
    name = "trade_dice"

    def act(self, scene: Scene) -> None:
        scene.event.terms.trade_dice = max(2, self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        return phrase("a trade takes {dice}", dice=self.amount.say(DICE, voice))


class Skulls(Standing):
    name = "skulls"

    def act(self, scene: Scene) -> None:
        scene.event.terms.skulls.add(self.value)

    def say(self, voice: Voice) -> str:
        if self.value == "twice":
            return phrase("a [skull] counts only if its box is covered twice")
        return phrase("no [heroic] may go on a box with a [skull]")


class Values(Standing):
    name = "values"

    def act(self, scene: Scene) -> None:
        scene.event.terms.apart = True

    def say(self, voice: Voice) -> str:
        return phrase("no two dice on the boxes may show the same value")


WORDS: Words = (Doors, HeroicDice, Armor, TradeDice, Skulls, Values)
