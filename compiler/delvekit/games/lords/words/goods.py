"""What is paid, gained and lost."""

from delvekit import abilities
from delvekit.abilities import Acting, Resource, Verb, Words, Written
from delvekit.games.lords.words.prices import GOODS
from delvekit.games.lords.words.quantities import HOLDINGS
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.triggers import IN_PLAY
from delvekit.games.lords.words.voice import Voice
from delvekit.phrases import phrase


class Stock(Resource[Scene, Voice]):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.moves.can_pay(scene.seat, {self.name: n}, scene.creature)

    def pay(self, scene: Scene, n: int) -> Acting:
        return scene.moves.spend(scene.seat, self.name, n, scene.creature)

    def gain(self, scene: Scene, n: int) -> Acting:
        return scene.moves.gain(scene.seat, self.name, n, scene)

    def can_lose(self, scene: Scene, n: int) -> bool:
        if self.name == "tunnels" and not scene.moves.box.grid.collapsible(scene.lord):
            return False
        return self.name == "evil" or self.held(scene) >= n

    def lose(self, scene: Scene, n: int) -> Acting:
        return scene.moves.lose(scene.seat, self.name, n, scene)

    def held(self, scene: Scene) -> int:
        return scene.moves.stock(scene.lord, self.name)

    def half(self) -> str:
        goods = phrase("tunnels") if self.name == "tunnels" else HOLDINGS[self.name].many
        return phrase("half your {goods} (rounded down)", goods=goods)


RESOURCES = [
    Stock(name, amount, ("production",) if name == "work" else None)
    for name, amount in GOODS.items()
]


def _in_order(written: Written) -> Written:
    """Packs of format 1 list debt and evil the other way round."""
    goods = written.data[written.key]
    data = {written.key: {what: goods[what] for what in GOODS if what in goods}}
    return Written(data, written.key, written.field, written.reader)


class Gain(abilities.Gain):
    triggers = IN_PLAY

    def __init__(self, written: Written) -> None:
        super().__init__(_in_order(written))


class Lose(abilities.Lose):
    triggers = IN_PLAY

    def __init__(self, written: Written) -> None:
        super().__init__(_in_order(written))

    def matters(self, scene: abilities.Scene) -> bool:
        """A loss that a player chooses is part of a bargain, so all of it must be there."""
        return self.is_whole(scene)


class LoseFirst(Verb[Scene, Voice]):
    name = "lose_first"
    triggers = IN_PLAY
    branches = True

    def act(self, scene: Scene) -> Acting:
        for what in self.value:
            if scene.moves.stock(scene.lord, what):
                yield from scene.moves.lose(scene.seat, what, 1, scene)
                return

    def matters(self, scene: Scene) -> bool:
        return any(scene.moves.stock(scene.lord, what) for what in self.value)

    def say(self, voice: Voice) -> str:
        goods, *others = [GOODS[what](1) for what in self.value]
        for other in others:
            goods = phrase("{first}, or failing that {next}", first=goods, next=other)
        return phrase("lose {goods}", goods=goods)


WORDS: Words = (Gain, Lose, LoseFirst)
