"""What a player has, for abilities to pay, gain and lose (Z104, Z110, Z111)."""

from delvekit.abilities import Resource, Tally
from delvekit.engine import Decision, Flow, decide
from delvekit.games.petz.state import EITHER, FOODS, Player
from delvekit.games.petz.words.nouns import one_food
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import MOST_GOLD, Voice
from delvekit.phrases import Clause, Pattern, Plural, Said, capital, phrase

_MOST_FOOD = 99


class Store(Resource[Scene, Voice]):
    def held(self, scene: Scene) -> int:
        raise NotImplementedError

    def room(self, scene: Scene) -> int:
        raise NotImplementedError

    def change(self, scene: Scene, n: int) -> None:
        raise NotImplementedError

    def can_pay(self, scene: Scene, n: int) -> bool:
        return self.held(scene) >= n

    def can_gain(self, scene: Scene, n: int) -> bool:
        return min(n, self.room(scene)) > 0

    def can_lose(self, scene: Scene, n: int) -> bool:
        return min(n, self.held(scene)) > 0

    def gain(self, scene: Scene, n: int) -> Flow[None] | None:
        self._move(scene, max(0, min(n, self.room(scene))), "{who} gains {goods}: {name}.")
        return None

    def lose(self, scene: Scene, n: int) -> Flow[None] | None:
        self._move(scene, -min(n, self.held(scene)), "{who} loses {goods}: {name}.")
        return None

    def pay(self, scene: Scene, n: int) -> Flow[None] | None:
        self._move(scene, -min(n, self.held(scene)), "{who} spends {goods}: {name}.")
        return None

    def _move(self, scene: Scene, n: int, template: str) -> None:
        if n:
            self.change(scene, n)
        if n and scene.log.is_read:
            goods, name = scene.voice().spoken(self.amount(abs(n))), scene.ability.holder.name
            scene.moves.tell(scene.player, self.name, template, goods=goods, n=abs(n), name=name)


class Gold(Store):
    def held(self, scene: Scene) -> int:
        return scene.player.spare_gold

    def room(self, scene: Scene) -> int:
        return MOST_GOLD - scene.player.gold

    def change(self, scene: Scene, n: int) -> None:
        scene.player.gold += n

    def pay(self, scene: Scene, n: int) -> None:
        scene.player.gold = max(0, scene.player.gold - n)


class Reputation(Store):
    def held(self, scene: Scene) -> int:
        return max(0, int(scene.player.reputation))

    def room(self, scene: Scene) -> int:
        return 999

    def change(self, scene: Scene, n: int) -> None:
        scene.moves.score(scene.player, "abilities", n)


class Potions(Store):
    def held(self, scene: Scene) -> int:
        return scene.player.potions

    def room(self, scene: Scene) -> int:
        return scene.moves.table.potions

    def change(self, scene: Scene, n: int) -> None:
        scene.player.potions += n
        scene.moves.table.potions -= n


class Imps(Store):
    """One that is spent is busy for the rest of the round."""

    def held(self, scene: Scene) -> int:
        return scene.player.idle - sum(group.imps for group in scene.player.groups)

    def change(self, scene: Scene, n: int) -> None:
        scene.player.idle += n
        scene.player.busy -= n

    def paid(self, voice: Voice, goods: str) -> Said:
        return Clause(phrase("use {goods}", goods=goods), goods, "use")


def _take(player: Player, food: str) -> None:
    """The nearest to spoiling first, and what an artifact holds last."""
    ages = player.food[food]
    if any(ages):
        ages[max(age for age, n in enumerate(ages) if n)] -= 1
        return
    holders = [tile for tile in player.artifacts if tile.food in (food, EITHER)]
    min(holders, key=lambda tile: tile.food == EITHER).food = ""


class Food(Store):
    def held(self, scene: Scene) -> int:
        return scene.player.larder(self.name) + scene.player.larder(EITHER)

    def room(self, scene: Scene) -> int:
        return _MOST_FOOD - scene.player.larder(self.name)

    def change(self, scene: Scene, n: int) -> None:
        scene.player.food[self.name][0] += max(0, n)
        for _ in range(-n):
            _take(scene.player, self.name)


_FOODS = {
    "vegetables": Food(
        "vegetables", Plural("{n} [vegetables] vegetable", "{n} [vegetables] vegetables")
    ),
    "meat": Food("meat", Plural("{n} [meat] meat", "{n} [meat] meat")),
}


class AnyFood(Store):
    """Its player says which, one food at a time."""

    def held(self, scene: Scene) -> int:
        return scene.player.all_food

    def room(self, scene: Scene) -> int:
        return sum(food.room(scene) for food in _FOODS.values())

    def gain(self, scene: Scene, n: int) -> Flow[None]:
        for _ in range(min(n, self.room(scene))):
            if able := [food for food in FOODS if _FOODS[food].room(scene) > 0]:
                picked = yield from self._which(scene, "gain food", "take", able)
                yield from picked.gain(scene, 1) or ()

    def lose(self, scene: Scene, n: int) -> Flow[None]:
        for _ in range(min(n, self.held(scene))):
            able = [food for food in FOODS if _FOODS[food].held(scene)]
            picked = yield from self._which(scene, "lose food", "give up", able)
            yield from picked.pay(scene, 1) or ()

    def pay(self, scene: Scene, n: int) -> Flow[None]:
        return self.lose(scene, n)

    def _which(self, scene: Scene, topic: str, act: str, able: list[str]) -> Flow[Food]:
        name = scene.ability.holder.name
        prompt = scene.log.words("{name}: which food do you {act}?", name=name, act=act)
        options = {food: capital(one_food(food)) for food in able}
        return _FOODS[(yield from decide(Decision(scene.player.seat, topic, prompt, options)))]


_ANY_FOOD = AnyFood(
    "food", Plural("{n} [food] food of either type", "{n} [food] food of either type")
)
_REPUTATION = Reputation("reputation", Plural("{n} reputation", "{n} reputation"))
_POTIONS = Potions("potions", Plural("{n} [potion] potion", "{n} [potion] potions"))
_IMPS = Imps("imps", Plural("{n} idle [imp] imp", "{n} idle [imp] imps"))
RESOURCES: list[Store] = [
    Gold("gold", Plural("{n} [gold] gold", "{n} [gold] gold")),
    *_FOODS.values(),
    _ANY_FOOD,
    _REPUTATION,
    _POTIONS,
    _IMPS,
]


def _tally(store: Store, each: Pattern, whole: Pattern, test: Pattern) -> Tally[Scene, Voice]:
    tally: Tally[Scene, Voice] = Tally(store.name, store.held, each, test)
    tally.called(whole, "count" if store.name.endswith("s") else "mass")
    return tally


HOLDINGS = [
    _tally(
        _FOODS["vegetables"],
        Pattern("[vegetables] vegetable you have"),
        Pattern("your [vegetables] vegetables"),
        Pattern("your [vegetables] vegetables number {bound}"),
    ),
    _tally(
        _FOODS["meat"],
        Pattern("[meat] meat you have"),
        Pattern("your [meat] meat"),
        Pattern("your [meat] meat is {bound}"),
    ),
    _tally(
        _ANY_FOOD,
        Pattern("[food] food you have"),
        Pattern("your [food] food"),
        Pattern("your [food] food is {bound}"),
    ),
    _tally(
        _REPUTATION,
        Pattern("reputation you have"),
        Pattern("your reputation"),
        Pattern("your reputation is {bound}"),
    ),
    _tally(
        _POTIONS,
        Pattern("[potion] potion you hold"),
        Pattern("your [potion] potions"),
        Pattern("your [potion] potions number {bound}"),
    ),
    _tally(
        _IMPS,
        Pattern("idle [imp] imp you have"),
        Pattern("your idle [imp] imps"),
        Pattern("your idle [imp] imps number {bound}"),
    ),
]
