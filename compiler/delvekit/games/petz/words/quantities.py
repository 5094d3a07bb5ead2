"""The numbers that an ability can test and count, and gold to pay, gain and lose."""

from delvekit.abilities import Bound, Quantity, Resource, Subject, Tally
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import Noun, Pattern, Plural, phrase

_MOST_GOLD = 999
"""Gold that is gained `per` gold doubles, and each coin is one more way to form a group."""
_GOLD = Plural("{n} [gold] gold", "{n} [gold] gold")
_SIZES = {
    "at_least": Pattern("the pet is size {n} or more"),
    "under": Pattern("the pet is below size {n}"),
    "at_most": Pattern("the pet is size {n} or less"),
    "over": Pattern("the pet is above size {n}"),
    "is": Pattern("the pet is size {n}"),
    "is_not": Pattern("the pet is not size {n}"),
}
_ROUNDS = {
    "at_least": Pattern("it is round {n} or later"),
    "under": Pattern("it is before round {n}"),
    "at_most": Pattern("it is round {n} or earlier"),
    "over": Pattern("it is after round {n}"),
    "is": Pattern("it is round {n}"),
    "is_not": Pattern("it is not round {n}"),
}


def _is_outside(bound: Bound, least: int, most: int) -> bool:
    n = bound.number or 0
    return (n > most and bound.relation != "at_most") or (
        n < least and bound.relation != "at_least"
    )


class Size(Quantity[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        return scene.pet.size

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("point of the pet's size")

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        return _SIZES[bound.relation](n=bound.number)

    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        young, full = pack.figures["sizes"]["young"], pack.figures["sizes"]["full"]
        if _is_outside(bound, 0, full):
            return f"pets stop growing at size {full}"
        return f"pets start at size {young}" if _is_outside(bound, young, full) else None


class Suffering(Quantity[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        return scene.pet.suffering

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("[suffering] suffering on the pet")

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        return phrase("the pet's [suffering] suffering is {bound}", bound=bound)


class Round(Quantity[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        return scene.moves.table.round

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("round that has begun")

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        return _ROUNDS[bound.relation](n=bound.number)

    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        last = max(pack.figures["rounds"].values())
        return f"the rounds are 1 to {last}" if _is_outside(bound, 1, last) else None


class Gold(Resource[Scene, Voice]):
    """Z104."""

    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.player.spare_gold >= n

    def pay(self, scene: Scene, n: int) -> None:
        scene.player.gold = max(0, scene.player.gold - n)

    def can_gain(self, scene: Scene, n: int) -> bool:
        return n > 0 and scene.player.gold < _MOST_GOLD

    def gain(self, scene: Scene, n: int) -> None:
        room = max(0, _MOST_GOLD - scene.player.gold)
        self._change(scene, min(n, room), "{who} gains {n} gold: {name}.")

    def can_lose(self, scene: Scene, n: int) -> bool:
        return min(n, scene.player.spare_gold) > 0

    def lose(self, scene: Scene, n: int) -> None:
        self._change(scene, -min(n, scene.player.spare_gold), "{who} loses {n} gold: {name}.")

    def _change(self, scene: Scene, n: int, template: str) -> None:
        if n:
            scene.player.gold += n
            name = scene.ability.holder.name
            scene.moves.tell(scene.player, "gold", template, n=abs(n), name=name)


QUANTITIES: list[Quantity[Scene, Voice]] = [
    Size("size", kinds=("pet",)),
    Suffering("suffering", kinds=("pet",)),
    Round("round"),
    Tally(
        "gold",
        lambda scene: scene.player.spare_gold,
        Pattern("[gold] gold you have"),
        Pattern("your [gold] gold is {bound}"),
    ),
    Tally(
        "pets",
        lambda scene: len(scene.player.pets),
        Pattern("pet you have"),
        Pattern("your pets number {bound}"),
    ),
]
RESOURCES = [Gold("gold", _GOLD)]
