"""Standing rules, which change the terms of a turn or an encounter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from delvekit.dialect.english import several
from delvekit.games.onedeck.dice import ANY
from delvekit.games.onedeck.words.triggers import VOCABULARY, DeckVerb, Voice

if TYPE_CHECKING:
    from delvekit.games.onedeck.scene import Scene


class Standing(DeckVerb):
    triggers = ("always",)


@VOCABULARY.word
class Doors(Standing):
    name = "doors"

    def act(self, scene: Scene) -> None:
        scene.event.terms.doors = self.value

    def say(self, voice: Voice) -> str:
        return f"there is room for {several(self.value, 'door')}"


@VOCABULARY.word
class HeroicDice(Standing):
    name = "heroic_dice"

    def act(self, scene: Scene) -> None:
        scene.event.terms.heroic += self.value

    def say(self, voice: Voice) -> str:
        return f"your level gives {abs(self.value)} [heroic] {'more' if self.value > 0 else 'less'}"


@VOCABULARY.word
class Armor(Standing):
    name = "armor"

    def act(self, scene: Scene) -> None:
        scene.event.terms.armored.add(self.value)

    def say(self, voice: Voice) -> str:
        return f"all {'grey' if self.value == ANY else f'[{self.value}]'} boxes have [armor]"


@VOCABULARY.word
class TradeDice(Standing):
    name = "trade_dice"

    def act(self, scene: Scene) -> None:
        scene.event.terms.trade_dice = self.value

    def say(self, voice: Voice) -> str:
        return f"a trade takes {self.value} dice"


@VOCABULARY.word
class Skulls(Standing):
    name = "skulls"

    def act(self, scene: Scene) -> None:
        scene.event.terms.skulls.add(self.value)

    def say(self, voice: Voice) -> str:
        if self.value == "twice":
            return "a [skull] counts only if its box is covered twice"
        return "no [heroic] may go on a box with a [skull]"
