"""What skills and feats cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from delvekit.dialect import Acting, Cost
from delvekit.games.onedeck import rolling
from delvekit.games.onedeck.dice import Die
from delvekit.games.onedeck.words.triggers import EVENTS, VOCABULARY, Voice

if TYPE_CHECKING:
    from delvekit.games.onedeck.scene import Scene


class DiceCost(Cost["Scene", Voice]):
    """Paid from the owner's own pool (O45), where heroic dice count too (O72)."""

    triggers = ("after_roll", "placing")

    def worth(self, die: Die) -> int:
        return 1

    def _dice(self, scene: Scene) -> list[Die]:
        return [die for die in scene.owner.dice if die.counts_as(self.name) and not die.armor_only]

    def affordable(self, scene: Scene) -> bool:
        return bool(sum(map(self.worth, self._dice(scene))) >= self.value)

    def act(self, scene: Scene) -> Acting:
        owed = self.value
        while owed > 0:
            die = yield from scene.pick_die(scene.owner, "pay", self._dice(scene), (self, owed))
            assert die is not None
            rolling.discard(scene.referee, scene.owner, die, "pays")
            owed -= self.worth(die)

    def say(self, voice: Voice) -> str:
        return f"pay {self.value} [{self.name}]"


@VOCABULARY.word
class Strength(DiceCost):
    name = "strength"


@VOCABULARY.word
class Agility(DiceCost):
    name = "agility"


@VOCABULARY.word
class Magic(DiceCost):
    name = "magic"

    def worth(self, die: Die) -> int:
        return die.value

    def say(self, voice: Voice) -> str:
        return f"pay [magic] totalling {self.value}+"


@VOCABULARY.word
class Time(Cost["Scene", Voice]):
    name = "time"
    triggers = EVENTS

    def affordable(self, scene: Scene) -> bool:
        return True

    def act(self, scene: Scene) -> Acting:
        yield from scene.referee.spend_time(self.value)

    def say(self, voice: Voice) -> str:
        return f"spend {self.value} [time]"


@VOCABULARY.word
class Damage(Cost["Scene", Voice]):
    name = "damage"
    triggers = EVENTS

    def affordable(self, scene: Scene) -> bool:
        return bool(scene.referee.spare(scene.owner) >= self.value)

    def act(self, scene: Scene) -> Acting:
        yield from scene.referee.hurt([(scene.owner, self.value)], scene.power.piece)

    def say(self, voice: Voice) -> str:
        return f"take {self.value} [heart]"
