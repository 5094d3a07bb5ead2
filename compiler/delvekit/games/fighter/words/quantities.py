"""The numbers that an ability can test and count, and what it can pay, gain and lose."""

from typing import cast

from delvekit.abilities import HP, Bound, HitPoints, Quantity, Resource, Subject, Tally
from delvekit.games.fighter.pieces import MONSTERS
from delvekit.games.fighter.state import Hero, Monster
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.voice import GOODS, Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import Noun, Pattern, Said, phrase


def _unseen(scene: Scene, who: Subject | None) -> int:
    """A standing effect ignores what the others add to the maximum."""
    stage = scene.moves.stage
    is_blind = stage is not None and stage.is_blind and isinstance(who, (Hero, Monster))
    return cast("Hero", who).raised.get("max_hp", 0) if is_blind else 0


class Hp(HitPoints[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        hp = super().read(scene, who)
        return hp and max(1, hp - _unseen(scene, who))

    def most(self, scene: Scene, who: Subject | None) -> int:
        return super().most(scene, who) - _unseen(scene, who)

    def has(self, who: Noun, bound: Bound, hp: str) -> Said:
        amount = phrase("over {amount}", amount=hp) if bound.relation == "over" else bound.of(hp)
        return str(who.has(amount))

    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        if source.kind not in MONSTERS or len(source.field) != 2:
            return None
        piece = pack.piece(source.kind, source.id)
        written = piece["abilities"][source.field[-1]]
        when = written.get("when", "fight_starts") if "do" in written else None
        when = "fight_starts" if "manual" in written and "when" not in written else when
        if when != "fight_starts" or "hp" not in piece:
            return None
        hp = piece["hp"]
        wanted = hp / 2 if bound.number is None else bound.number
        is_met = {"at_most": hp <= wanted, "at_least": hp >= wanted, "is": hp == wanted}
        return None if is_met[bound.relation] else f"it appears with {hp} HP"


class Health(Resource[Scene, Voice]):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.table.heroes[scene.owner].hp > n

    def pay(self, scene: Scene, n: int) -> None:
        scene.moves.hurt(scene.owner, n, scene.card)


class Treasury(Resource[Scene, Voice]):
    def gained(self, voice: Voice, goods: str) -> Said:
        if voice.card.is_monster:
            return phrase("the treasury gains {goods}", goods=goods)
        return phrase("gain {goods}", goods=goods)

    def lost(self, voice: Voice, goods: str) -> Said:
        return phrase("the treasury loses {goods}", goods=goods)


class Gold(Treasury):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.table.gold >= n

    def can_gain(self, scene: Scene, n: int) -> bool:
        return min(n, scene.moves.gold_in_supply) > 0

    def gain(self, scene: Scene, n: int) -> None:
        scene.moves.gain_gold(n)

    def can_lose(self, scene: Scene, n: int) -> bool:
        return min(n, scene.table.gold) > 0

    def lose(self, scene: Scene, n: int) -> None:
        scene.moves.lose_gold(n)


class WhiteDice(Treasury):
    def can_gain(self, scene: Scene, n: int) -> bool:
        return min(n, scene.moves.white_in_supply) > 0

    def gain(self, scene: Scene, n: int) -> None:
        scene.moves.gain_white(n)


class Equipment(Resource[Scene, Voice]):
    def can_gain(self, scene: Scene, n: int) -> bool:
        return n > 0

    def gain(self, scene: Scene, n: int) -> None:
        scene.table.loot += [scene.owner] * n

    def gained(self, voice: Voice, goods: str) -> Said:
        if voice.when == "clean_up":
            return phrase("draw {cards}", cards=goods)
        return phrase("draw {cards} at clean-up", cards=goods)


QUANTITIES: list[Quantity[Scene, Voice]] = [
    Hp("hp", kinds=("hero", "monster")),
    Tally(
        "section",
        lambda scene: scene.throw.section if scene.throw else 0,
        Pattern("point of the section"),
        Pattern("the section is {bound}"),
        triggers=("throws", "hits"),
    ),
    Tally(
        "gold",
        lambda scene: scene.table.gold,
        Pattern("gold in the treasury"),
        Pattern("the treasury's gold is {bound}"),
    ).called(Pattern("the treasury's gold")),
    Tally(
        "white_dice",
        lambda scene: scene.table.white,
        Pattern("white die in the treasury"),
        Pattern("the treasury's white dice number {bound}"),
    ).called(Pattern("white dice in the treasury"), "count"),
]
RESOURCES = [
    Health("hp", HP),
    Gold("gold", GOODS["gold"]),
    WhiteDice("white_dice", GOODS["white_dice"]),
    Equipment("equipment", GOODS["equipment"], roles=("hero",)),
]
