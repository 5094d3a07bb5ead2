"""The numbers that an ability can test and count, and gold to pay, gain and lose."""

from delvekit import abilities
from delvekit.abilities import Bound, Quantity, Resource, Subject, Tally
from delvekit.games.petz.state import Pet
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import Noun, Pattern, Plural, phrase

_MOST_GOLD = 999
"""Gold that is gained `per` gold doubles, and each coin is one more way to form a group."""
_GOLD = Plural("{n} [gold] gold", "{n} [gold] gold")
_SIZES = {
    "at_least": Pattern("{pet} is size {n} or more"),
    "under": Pattern("{pet} is below size {n}"),
    "at_most": Pattern("{pet} is size {n} or less"),
    "over": Pattern("{pet} is above size {n}"),
    "is": Pattern("{pet} is size {n}"),
    "is_not": Pattern("{pet} is not size {n}"),
}


class Suffering(Quantity[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Pet)
        return who.suffering

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("[suffering] suffering on {pet}", pet=who)

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        return phrase("{value} is {bound}", value=self.things(voice, who), bound=bound)


class Size(Quantity[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Pet)
        return who.size

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("point of {value}", value=self.things(voice, who))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        return _SIZES[bound.relation](pet=who, n=bound.number)

    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        young, full = pack.figures["sizes"]["young"], pack.figures["sizes"]["full"]
        if bound.needs_over(full):
            return f"pets stop growing at size {full}"
        return f"pets start at size {young}" if bound.needs_under(young) else None


class Round(abilities.Round[Scene, Voice]):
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
    Size("size", kinds=("pet",)).called(Pattern("size"), "scale"),
    Suffering("suffering", kinds=("pet",)).called(Pattern("[suffering] suffering")),
    Round("round", lambda scene: scene.moves.table.round),
    Tally(
        "gold",
        lambda scene: scene.player.spare_gold,
        Pattern("[gold] gold you have"),
        Pattern("your [gold] gold is {bound}"),
    ).called(Pattern("your [gold] gold")),
    Tally(
        "pets",
        lambda scene: len(scene.player.pets),
        Pattern("pet you have"),
        Pattern("your pets number {bound}"),
    ).called(Pattern("your pets"), "count"),
]
RESOURCES = [Gold("gold", _GOLD)]
