"""The numbers that an ability can test and count, and gold to pay, gain and lose."""

from delvekit.abilities import Bound, Quantity, Resource, Tally
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import Pattern, Plural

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


class Size(Tally[Scene, Voice]):
    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        young, full = pack.figures["sizes"]["young"], pack.figures["sizes"]["full"]
        if bound.needs_over(full):
            return f"pets stop growing at size {full}"
        return f"pets start at size {young}" if bound.needs_under(young) else None


class Round(Tally[Scene, Voice]):
    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        last = max(pack.figures["rounds"].values())
        is_outside = bound.needs_under(1) or bound.needs_over(last)
        return f"the rounds are 1 to {last}" if is_outside else None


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
    Size(
        "size",
        lambda scene: scene.pet.size,
        Pattern("point of the pet's size"),
        _SIZES,
        kinds=("pet",),
    ),
    Tally(
        "suffering",
        lambda scene: scene.pet.suffering,
        Pattern("[suffering] suffering on the pet"),
        Pattern("the pet's [suffering] suffering is {bound}"),
        kinds=("pet",),
    ),
    Round("round", lambda scene: scene.moves.table.round, Pattern("round that has begun"), _ROUNDS),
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
