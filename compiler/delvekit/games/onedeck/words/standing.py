"""Standing rules, which change the terms of a turn or an encounter."""

from delvekit.abilities import Verb, Words
from delvekit.games.onedeck.state import ANY, HEROIC
from delvekit.games.onedeck.words.nouns import DICE, NAMES, icon, icons
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.voice import Voice
from delvekit.phrases import phrase, plural


class Standing(Verb[Scene, Voice]):
    triggers = ("always",)


class Doors(Standing):
    name = "doors"

    def act(self, scene: Scene) -> None:
        scene.event.terms.doors = self.value

    def say(self, voice: Voice) -> str:
        return plural("there is room for {n} door", "there is room for {n} doors", self.value)


class HeroicDice(Standing):
    name = "heroic_dice"

    def act(self, scene: Scene) -> None:
        scene.event.terms.heroic += self.value

    def say(self, voice: Voice) -> str:
        dice = icons(abs(self.value), HEROIC)
        if self.value > 0:
            return phrase("your level gives {dice} more", dice=dice)
        return phrase("your level gives {dice} less", dice=dice)


class Armor(Standing):
    name = "armor"

    def act(self, scene: Scene) -> None:
        scene.event.terms.armored.add(self.value)

    def say(self, voice: Voice) -> str:
        color = NAMES[ANY] if self.value == ANY else icon(self.value)
        return phrase("all {color} boxes have [armor]", color=color)


class TradeDice(Standing):
    name = "trade_dice"

    def act(self, scene: Scene) -> None:
        scene.event.terms.trade_dice = self.value

    def say(self, voice: Voice) -> str:
        return phrase("a trade takes {dice}", dice=DICE(self.value))


class Skulls(Standing):
    name = "skulls"

    def act(self, scene: Scene) -> None:
        scene.event.terms.skulls.add(self.value)

    def say(self, voice: Voice) -> str:
        if self.value == "twice":
            return phrase("a [skull] counts only if its box is covered twice")
        return phrase("no [heroic] may go on a box with a [skull]")


WORDS: Words = (Doors, HeroicDice, Armor, TradeDice, Skulls)
