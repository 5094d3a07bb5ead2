"""The numbers that an ability can test and count, and paying with health."""

from collections.abc import Callable
from typing import Final, cast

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
    level_number,
)
from delvekit.engine import Flow
from delvekit.games.party.state import Character, Fighter, Monster
from delvekit.games.party.words.scene import Moves, Scene
from delvekit.games.party.words.voice import THE_HERO, Voice
from delvekit.phrases import Noun, Pattern, Plural, Said, phrase, plural

_FIGHTERS: Final = ("character", "monster")
_NOUNS: Final = {
    "max_hp": Pattern("maximum HP"),
    "damage": Pattern("Damage"),
    "defense": Pattern("Defense"),
    "wounds": Pattern("lost HP"),
}


def _usual_fighter(holder: Holder) -> str:
    return "self" if "self" in holder.roles else "character"


class Hp(HitPoints[Scene, Voice]):
    def usual_role(self, holder: Holder) -> str:
        return _usual_fighter(holder)

    def most(self, scene: Scene, who: Subject | None) -> int:
        return scene.moves.max_hp_of(cast(Fighter, who))


class Figure(Quantity[Scene, Voice]):
    """One of a fighter's numbers."""

    def __init__(
        self, name: str, figure: Callable[[Moves, Fighter], int], unit: Pattern, amount: Plural
    ) -> None:
        super().__init__(name, kinds=_FIGHTERS)
        self._figure, self._unit, self._amount = figure, unit, amount
        self.called(_NOUNS[name], "mass" if name == "wounds" else "scale")

    def usual_role(self, holder: Holder) -> str:
        return _usual_fighter(holder)

    def read(self, scene: Scene, who: Subject | None) -> int:
        fighter, stage = cast(Fighter, who), scene.moves.stage
        if stage is None or not stage.is_blind or self.name == "wounds":
            return self._figure(scene.moves, fighter)
        altered, fighter.altered = fighter.altered, None  # P136
        printed = self._figure(scene.moves, fighter)
        fighter.altered = altered
        return printed

    def each(self, voice: Voice, who: Noun | None) -> str:
        assert who is not None
        if self.name == "wounds":
            return str(who.states("HP {who} has lost", "HP {who} have lost"))
        return str(who.states("{unit} {who} has", "{unit} {who} have", unit=self._unit))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        assert who is not None
        return who.has(bound.of(self._amount(bound.number or 0)))


class Depth(Quantity[Scene, Voice]):
    """A monster's level. A character has none, so the hero's stands for the encounter's (P103)."""

    def usual_role(self, holder: Holder) -> str:
        return "self" if holder.bearer == "monster" else "hero"

    def read(self, scene: Scene, who: Subject | None) -> int:
        own = scene.moves.coaster(who.coaster).level if isinstance(who, Monster) else None
        level = own or scene.moves.level()
        return level_number(level)

    def _of(self, voice: Voice, who: Noun | None) -> Noun:
        is_a_monsters = who is not None and who is not THE_HERO and who is not voice.character
        return who if who and is_a_monsters else Noun(phrase("this encounter"))

    def things(self, voice: Voice, who: Noun | None) -> str:
        return super().things(voice, self._of(voice, who))

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("level of {one}", one=self._of(voice, who).object)

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        return phrase("{level} is {bound}", level=self.things(voice, who), bound=bound)


class Treasures(Quantity[Scene, Voice]):
    def usual_role(self, holder: Holder) -> str:
        return "character"

    def read(self, scene: Scene, who: Subject | None) -> int:
        return len(who.treasures) if isinstance(who, Character) else 0

    def each(self, voice: Voice, who: Noun | None) -> str:
        assert who is not None
        return str(who.states("treasure {who} holds", "treasure {who} hold"))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        assert who is not None
        return who.has(bound.of(plural("{n} treasure", "{n} treasures", bound.number or 0)))


class KnockedOut(Tally[Scene, Voice]):
    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("knocked-out ally") if voice.bearer else super().each(voice, who)


class Headcount(Tally[Scene, Voice]):
    """Its test has the number with its noun: `2 monsters or more`."""

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        n = bound.number or 0
        if self.name == "monsters":
            heads = plural("{n} monster", "{n} monsters", n)
        else:
            heads = plural("{n} companion", "{n} companions", n)
        assert isinstance(self._test, Pattern)
        return self._test(bound=bound.of(heads))


class Health(Resource[Scene, Voice]):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.user.hp > n

    def pay(self, scene: Scene, n: int) -> Flow[None]:
        return scene.moves.hurt(scene.user, n, scene.listener.coaster, scene.attack)


QUANTITIES: Final[list[Quantity[Scene, Voice]]] = [
    Hp("hp", kinds=("character", "monster")),
    Figure(
        "max_hp",
        lambda moves, who: moves.max_hp_of(who),
        Pattern("maximum HP"),
        Plural("{n} maximum HP", "{n} maximum HP"),
    ),
    Figure(
        "damage",
        lambda moves, who: moves.damage_of(who),
        Pattern("point of Damage"),
        Plural("{n} Damage", "{n} Damage"),
    ),
    Figure(
        "defense",
        lambda moves, who: moves.defense_of(who),
        Pattern("point of Defense"),
        Plural("{n} Defense", "{n} Defense"),
    ),
    Figure(
        "wounds",
        lambda moves, who: max(0, moves.max_hp_of(who) - who.hp),
        Pattern("lost HP"),
        Plural("lost {n} HP", "lost {n} HP"),
    ),
    Depth("level", kinds=_FIGHTERS).called(Pattern("level"), "scale"),
    Round("round", lambda scene: scene.table.round, roles=("battle",)),
    Headcount(
        "monsters",
        lambda scene: len([each for each in scene.table.monsters() if each.hp]),
        Pattern("monster in the battle"),
        Pattern("the battle has {bound}"),
        roles=("battle",),
    ).called(Pattern("monsters in the battle"), "count"),
    Headcount(
        "companions",
        lambda scene: len([each for each in scene.table.companions if each.stands]),
        Pattern("companion"),
        Pattern("the party has {bound}"),
    ).called(Pattern("companions"), "count"),
    Treasures("treasure", kinds=("character",)).called(Pattern("treasures"), "count"),
    KnockedOut(
        "knocked_out",
        lambda scene: len([who for who in scene.table.characters if not who.hp]),
        Pattern("knocked-out character"),
        Pattern("the knocked out number {bound}"),
    ).called(Pattern("knocked-out characters"), "count"),
    Tally(
        "standing",
        lambda scene: len(scene.table.standing()),
        Pattern("character still fighting"),
        Pattern("those still fighting number {bound}"),
    ).called(Pattern("characters still fighting"), "count"),
]
RESOURCES: Final = [Health("hp", HP, roles=("bearer",))]
