"""What skills and feats cost."""

from typing import Final

from delvekit.abilities import Acting, Resource
from delvekit.games.onedeck.state import Die
from delvekit.games.onedeck.words.nouns import HEARTS, TIME
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.triggers import EVENTS
from delvekit.games.onedeck.words.voice import Voice
from delvekit.phrases import Plural, phrase


class DiceCost(Resource[Scene, Voice]):
    """Paid from the owner's own pool (O45), where heroic dice count too (O72)."""

    def __init__(self, color: str, amount: Plural) -> None:
        super().__init__(color, amount, ("after_roll", "placing"))

    def worth(self, die: Die) -> int:
        return die.value if self.name == "magic" else 1

    def _dice(self, scene: Scene) -> list[Die]:
        return [die for die in scene.owner.dice if die.counts_as(self.name) and not die.armor_only]

    def can_pay(self, scene: Scene, n: int) -> bool:
        return sum(map(self.worth, self._dice(scene))) >= n

    def pay(self, scene: Scene, n: int) -> Acting:
        while n > 0:
            question = "Pay with which die?"
            die = yield from scene.pick_die(scene.owner, question, self._dice(scene), self, n)
            assert die is not None
            scene.moves.discard(scene.owner, die, "pays")
            n -= self.worth(die)


class TimeCost(Resource[Scene, Voice]):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return True

    def pay(self, scene: Scene, n: int) -> Acting:
        return scene.moves.spend_time(n, scene)

    def paid(self, voice: Voice, goods: str) -> str:
        return phrase("spend {time}", time=goods)


class DamageCost(Resource[Scene, Voice]):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.moves.spare(scene.owner) >= n

    def pay(self, scene: Scene, n: int) -> Acting:
        return scene.moves.hurt([(scene.owner, n)], scene, is_paid=True)

    def paid(self, voice: Voice, goods: str) -> str:
        return phrase("take {hearts}", hearts=goods)


RESOURCES: Final[list[Resource[Scene, Voice]]] = [
    DiceCost("strength", Plural("{n} [strength]", "{n} [strength]")),
    DiceCost("agility", Plural("{n} [agility]", "{n} [agility]")),
    DiceCost("magic", Plural("[magic] totalling {n}+", "[magic] totalling {n}+")),
    TimeCost("time", TIME, EVENTS),
    DamageCost("damage", HEARTS, EVENTS),
]
