"""The numbers that an ability can test and count, and what it can pay, gain and lose."""

from collections.abc import Callable, Sequence
from typing import cast

from delvekit.abilities import (
    HP,
    Bound,
    HitPoints,
    Holder,
    Quantity,
    Resource,
    Round,
    Subject,
    Tally,
)
from delvekit.abilities.language.declarations import Style
from delvekit.abilities.language.filters import BOSS_LEVEL
from delvekit.games.fighter.pieces import MONSTERS
from delvekit.games.fighter.state import Hero, Monster
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.triggers import LANDED
from delvekit.games.fighter.words.voice import GOODS, Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import Noun, Pattern, Said, phrase, plural


def _unseen(scene: Scene, who: Subject | None) -> int:
    """A standing effect ignores what the others add to the maximum."""
    stage = scene.moves.stage
    if stage is not None and stage.is_blind and isinstance(who, (Hero, Monster)):
        return who.raised.get("max_hp", 0)
    return 0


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
        is_met |= {"under": hp < wanted, "over": hp > wanted}
        return None if is_met[bound.relation] else f"it appears with {hp} HP"


class Own(Quantity[Scene, Voice]):
    """A number that each hero has, or the monster, or both."""

    def __init__(
        self,
        name: str,
        noun: Pattern,
        count: Callable[[Scene, Hero | Monster], int],
        kinds: Sequence[str] = ("hero", "monster"),
        style: Style = "scale",
    ) -> None:
        super().__init__(name, roles=("monster",) * ("hero" not in kinds), kinds=kinds)
        self.called(noun, style)
        self._count = count

    def usual_role(self, holder: Holder) -> str:
        return "self" if "hero" in self.kinds else "monster"

    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, (Hero, Monster))
        return self._count(scene, who)

    def each(self, voice: Voice, who: Noun | None) -> str:
        if self.name == "scars" and who:
            return str(who.states("scar {who} has", "scar {who} have"))
        return phrase("point of {value}", value=self.things(voice, who))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        if self.name == "scars":
            assert who is not None
            return who.has(bound.of(plural("{n} scar", "{n} scars", bound.number or 0)))
        return phrase("{value} is {bound}", value=self.things(voice, who), bound=bound)


def _raised(scene: Scene, who: Hero | Monster, name: str) -> int:
    stage = scene.moves.stage
    return 0 if stage and stage.is_blind else who.raised.get(name, 0)


def _damage(scene: Scene, who: Hero | Monster) -> int:
    if isinstance(who, Hero):
        return _raised(scene, who, "damage")
    return max(0, who.damage + _raised(scene, who, "damage"))


def _level(scene: Scene, who: Hero | Monster) -> int:
    return BOSS_LEVEL if scene.table.at_boss else scene.moves.monster_card().level


class Health(Resource[Scene, Voice]):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.table.heroes[scene.owner].hp > n

    def pay(self, scene: Scene, n: int) -> None:
        scene.moves.hurt(scene.owner, n, scene.card)


class Treasury(Resource[Scene, Voice]):
    def gained(self, voice: Voice, goods: str) -> Said:
        if voice.card.acts_alone:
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
    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.table.white >= n

    def can_lose(self, scene: Scene, n: int) -> bool:
        return min(n, scene.table.white) > 0

    def lose(self, scene: Scene, n: int) -> None:
        if n := min(n, scene.table.white):
            scene.table.white -= n
            dice, now = GOODS["white_dice"](n), scene.table.white
            scene.log("white", "The treasury loses {dice}: {now}.", dice=dice, now=now)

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


_THROWS = {
    "at_least": Pattern("it is throw {n} of the fight or later"),
    "under": Pattern("it is before throw {n} of the fight"),
    "at_most": Pattern("it is throw {n} of the fight or earlier"),
    "over": Pattern("it is after throw {n} of the fight"),
    "is": Pattern("it is throw {n} of the fight"),
    "is_not": Pattern("it is not throw {n} of the fight"),
}
QUANTITIES: list[Quantity[Scene, Voice]] = [
    Hp("hp", kinds=("hero", "monster")),
    Own("max_hp", Pattern("maximum HP"), lambda scene, who: who.full_hp - _unseen(scene, who)),
    Own("damage", Pattern("Damage"), _damage),
    Own("defense", Pattern("Defense"), lambda scene, who: _raised(scene, who, "defense")),
    Own("level", Pattern("level"), _level, ("monster",)),
    Own("scars", Pattern("scars"), lambda scene, who: cast("Hero", who).scars, ("hero",), "count"),
    Round("round", lambda scene: scene.table.rounds),
    Tally(
        "throws",
        lambda scene: scene.table.fight.throws,
        Pattern("throw of this fight"),
        _THROWS,
    ).called(Pattern("throws in this fight"), "count"),
    Tally(
        "hero_dice",
        lambda scene: len(scene.table.unused_dice()),
        Pattern("unused hero die"),
        Pattern("the number of unused hero dice is {bound}"),
    ).called(Pattern("unused hero dice"), "count"),
    Tally(
        "weapons",
        lambda scene: len(scene.throw.weapons) if scene.throw else 0,
        Pattern("weapon used"),
        Pattern("the number of weapons used is {bound}"),
        triggers=LANDED,
        roles=("die",),
    ).called(Pattern("weapons used"), "count"),
    Tally(
        "stolen",
        lambda scene: scene.table.stolen("gold"),
        Pattern("stolen gold"),
        Pattern("the stolen gold is {bound}"),
        roles=("monster",),
    ).called(Pattern("the stolen gold")),
    Tally(
        "section",
        lambda scene: scene.throw.section if scene.throw else 0,
        Pattern("point of the section"),
        Pattern("the section is {bound}"),
        triggers=("throws", "hits"),
    ),
    Tally(
        "excess",
        lambda scene: scene.throw.excess if scene.throw else 0,
        Pattern("point of excess damage"),
        Pattern("the excess damage is {bound}"),
        triggers=("kills",),
    ).called(Pattern("the excess damage")),
    Tally(
        "previous_section",
        lambda scene: scene.table.fight.previous_section,
        Pattern("point of the previous throw's section"),
        Pattern("the previous throw's section was {bound}"),
        roles=("monster",),
    ).called(Pattern("the previous throw's section")),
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
