"""The numbers that an ability can test and count."""

from collections.abc import Callable
from typing import Final

from delvekit.abilities import Bound, Quantity, Subject, Tally
from delvekit.games.onedeck.pieces import foe_of
from delvekit.games.onedeck.state import Hero, Uncovered
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.voice import Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import Noun, Pattern, Plural, phrase

_AT_THE_END: Final = ("consequences",)


def _xp(scene: Scene) -> int | None:
    card = scene.moves.foe()
    return card.xp if card else None


class Xp(Tally[Scene, Voice]):
    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        if foe_of(source) == "boss":
            return "the boss has no XP"
        least = _least(bound)
        worth = [card.get("xp", least) for card in pack.of("encounters")]
        return f"no card has {least} XP" if worth and max(worth) < least else None


def _least(bound: Bound) -> int:
    return 0 if bound.relation == "at_most" else bound.number or 0


class OpenDoors(Tally[Scene, Voice]):
    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        return "the boss fight has no doors" if foe_of(source) == "boss" and _least(bound) else None


class DamageHeld(Quantity[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Hero)
        return who.damage

    def each(self, voice: Voice, who: Noun | None) -> str:
        assert who is not None
        return str(who.states("damage {who} has", "damage {who} have"))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        assert who is not None
        return str(who.states("{who} has {bound} damage", "{who} have {bound} damage", bound=bound))


class Left(Quantity[Scene, Voice]):
    """One of the sums over the uncovered boxes."""

    def __init__(self, name: str, count: Callable[[Uncovered], int], noun: Plural) -> None:
        super().__init__(name, _AT_THE_END)
        self._count, self._noun = count, noun
        self.style = "count"

    def things(self, voice: Voice, who: Noun | None) -> str:
        return phrase("uncovered {box}", box=self._noun(2))

    def read(self, scene: Scene, who: Subject | None) -> int:
        return self._count(scene.event.toll.left)

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("uncovered {box}", box=self._noun(1))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        asked = bound.relation, bound.number
        if asked in (("at_least", 1), ("over", 0), ("is_not", 0)):
            return phrase("any {box} is uncovered", box=self._noun(1))
        if asked in (("under", 1), ("at_most", 0), ("is", 0)):
            return phrase("no {box} is uncovered", box=self._noun(1))
        return phrase("the uncovered {boxes} number {bound}", boxes=self._noun(2), bound=bound)


QUANTITIES: Final[list[Quantity[Scene, Voice]]] = [
    Xp(
        "xp", _xp, Pattern("XP on the card"), Pattern("the card has {bound} XP"), roles=("card",)
    ).called(Pattern("the card's XP")),
    OpenDoors(
        "open_door",
        lambda scene: len(scene.table.open),
        Pattern("open door"),
        Pattern("{bound} doors are open"),
    ).called(Pattern("open doors"), "count"),
    DamageHeld("damage", kinds=("hero",)),
    Left("uncovered_box", lambda left: left.boxes, Plural("box", "boxes")),
    Left("uncovered_armor", lambda left: left.armor, Plural("[armor] box", "[armor] boxes")),
    Left("uncovered_skull", lambda left: left.skulls, Plural("[skull]", "[skull]")),
    Tally(
        "hearts",
        lambda scene: scene.event.toll.hearts,
        Pattern("[heart] that boxes cost"),
        Pattern("boxes cost {bound} [heart]"),
        _AT_THE_END,
    ).called(Pattern("the [heart] that boxes cost")),
    Tally(
        "time",
        lambda scene: scene.event.toll.time,
        Pattern("[time] that boxes cost"),
        Pattern("boxes cost {bound} [time]"),
        _AT_THE_END,
    ).called(Pattern("the [time] that boxes cost")),
    Tally(
        "floor",
        lambda scene: min(scene.table.floor, len(scene.moves.cards.dungeon.floors)),
        Pattern("floor reached"),
        Pattern("the floor reached is {bound}"),
    ).called(Pattern("the floor reached")),
    Tally(
        "level",
        lambda scene: scene.table.level,
        Pattern("party level"),
        Pattern("the party's level is {bound}"),
    ).called(Pattern("the party's level")),
    Tally(
        "wound",
        lambda scene: scene.table.wounds,
        Pattern("wound on the boss"),
        Pattern("the boss's wounds number {bound}"),
    ).called(Pattern("wounds on the boss"), "count"),
    Tally(
        "amount",
        lambda scene: scene.event.damage,
        Pattern("[heart]"),
        Pattern("it is {bound} [heart]"),
        ("damaged",),
    ),
]
