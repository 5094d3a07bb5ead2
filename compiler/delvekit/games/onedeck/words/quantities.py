"""The numbers that an ability can test and count."""

from collections.abc import Callable
from typing import Final

from delvekit.abilities import Bound, Quantity, Round, Subject, Tally
from delvekit.games.onedeck.pieces import foe_of
from delvekit.games.onedeck.state import Hero, Uncovered
from delvekit.games.onedeck.words.party import Party
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.triggers import WITH_DICE
from delvekit.games.onedeck.words.voice import Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import Noun, Pattern, Plural, Said, phrase

_AT_THE_END: Final = ("consequences", "encounter_ends")
_FACES: Final = ("ones", "twos", "threes", "fours", "fives", "sixes")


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


class Excess(Tally[Scene, Voice]):
    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        asked = bound.relation, bound.number
        if asked in (("is", 0), ("at_most", 0), ("under", 1)):
            return phrase("the dice match its number exactly")
        if asked in (("is_not", 0), ("at_least", 1), ("over", 0)):
            return phrase("the dice exceed its number")
        return super().compared(voice, who, bound)


class Covered(Tally[Scene, Voice]):
    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        if (bound.relation, bound.number) == ("is", 1):
            return phrase("exactly 1 box is covered")
        return super().compared(voice, who, bound)


def _covered(scene: Scene) -> int:
    return len(scene.table.bout.covered()) if scene.table.bout else 0


def _skulls(scene: Scene) -> int:
    bout = scene.table.bout
    return sum([bout.boxes[at].skulls for at in bout.covered()]) if bout else 0


class Wounds(Tally[Scene, Voice]):
    def most(self, scene: Scene, who: Subject | None) -> int:
        return scene.moves.boss.health

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        if bound.number is not None:
            return super().compared(voice, who, bound)
        half = bound.of(phrase("half its health"))
        if voice.foe == "boss":
            return phrase("it has lost {bound}", bound=half)
        return phrase("the boss has lost {bound}", bound=half)


class Held(Quantity[Scene, Voice]):
    """Something that each hero has so many of."""

    def __init__(self, name: str, count: Callable[[Party, Hero], int], noun: Plural) -> None:
        super().__init__(name, kinds=("hero",))
        self._count, self._noun = count, noun
        self.style = "mass" if noun(1) == noun(2) else "count"

    def bare(self) -> str:
        return self._noun(2)

    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Hero)
        return self._count(scene.moves, who)

    def most(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Hero)
        return scene.moves.health(who)

    def each(self, voice: Voice, who: Noun | None) -> str:
        assert who is not None
        return str(who.states("{thing} {who} has", "{thing} {who} have", thing=self._noun(1)))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        assert who is not None
        if bound.number is None:
            return who.has(bound.of(phrase("half {their} health", their=who.own)))
        noun = self._noun(bound.number if bound.relation in ("is", "is_not") else 2)
        return who.has(phrase("{n} {pieces}", n=bound, pieces=noun))


def _rolls(color: str, noun: Plural) -> Held:
    return Held(color, lambda party, hero: party.dice(hero)[color], noun)


class Showing(Quantity[Scene, Voice]):
    """The unplaced dice that show one value: those of the hero in question, or else all."""

    def __init__(self, value: int, name: str) -> None:
        super().__init__(name, WITH_DICE)
        self._value = value

    def things(self, voice: Voice, who: Noun | None) -> str:
        return phrase("unplaced {value}s", value=self._value)

    def read(self, scene: Scene, who: Subject | None) -> int:
        dice = scene.hero.dice if scene.hero else [die for _, die in scene.table.pool()]
        return [die.value for die in dice].count(self._value)

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("unplaced {value} you have", value=self._value)

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        return phrase("you have {bound} unplaced {value}s", bound=bound, value=self._value)


class EventAmount(Quantity[Scene, Voice]):
    """The shared `amount` of an event that is heard, which two of the triggers have too."""

    def __init__(self, shared: Quantity[Scene, Voice]) -> None:
        super().__init__(shared.name, roles=shared.roles)
        self.noun, self._shared = shared.noun, shared

    def read(self, scene: Scene, who: Subject | None) -> int | None:
        return self._shared.read(scene, who) if scene.heard else scene.event.damage

    def each(self, voice: Voice, who: Noun | None) -> str:
        if voice.when == "wounded":
            return phrase("wound that it took")
        return phrase("[heart]") if voice.when == "damaged" else self._shared.each(voice, who)

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        if voice.when == "damaged":
            return phrase("it is {bound} [heart]", bound=bound)
        return self._shared.compared(voice, who, bound)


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
    Tally(
        "covered_skull",
        _skulls,
        Pattern("covered [skull]"),
        Pattern("you have covered {bound} [skull]"),
        ("covered", "wounded", "encounter_ends"),
    ).called(Pattern("covered [skull]"), "count"),
    Left("uncovered_box", lambda left: left.boxes, Plural("box", "boxes")),
    Left("uncovered_armor", lambda left: left.armor, Plural("[armor] box", "[armor] boxes")),
    Left("uncovered_skull", lambda left: left.skulls, Plural("[skull]", "[skull]")),
    Covered(
        "covered_box",
        _covered,
        Pattern("covered box"),
        Pattern("{bound} boxes are covered"),
        (*WITH_DICE, "skill_used", "encounter_ends"),
    ).called(Pattern("covered boxes"), "count"),
    Excess(
        "excess",
        lambda scene: scene.event.excess,
        Pattern("point by which the dice exceed its number"),
        Pattern("the dice exceed its number by {bound}"),
        ("covered",),
    ).called(Pattern("the amount by which the dice exceed its number")),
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
    Wounds(
        "wound",
        lambda scene: scene.table.wounds,
        Pattern("wound on the boss"),
        Pattern("the boss's wounds number {bound}"),
    ).called(Pattern("wounds on the boss"), "count"),
    Round("round", lambda scene: scene.table.round if scene.moves.at_boss else None),
    Tally(
        "closed_door",
        lambda scene: scene.table.closed,
        Pattern("closed door"),
        Pattern("{bound} doors are closed"),
    ).called(Pattern("closed doors"), "count"),
    Tally(
        "deck",
        lambda scene: scene.table.deck,
        Pattern("card in the deck"),
        Pattern("the deck has {bound} cards"),
    ).called(Pattern("cards in the deck"), "count"),
    Tally(
        "potions",
        lambda scene: scene.table.potions,
        Pattern("potion token"),
        Pattern("the party has {bound} potion tokens"),
    ).called(Pattern("potion tokens"), "count"),
    Held(
        "hp",
        lambda party, hero: max(0, party.health(hero) - hero.damage),
        Plural("health left", "health left"),
    ),
    Held("max_hp", Party.health, Plural("full health", "full health")),
    Held("items", lambda party, hero: len(hero.items), Plural("item", "items")),
    Held("skills", lambda party, hero: len(party.skills(hero)), Plural("skill", "skills")),
    Held("stored", lambda party, hero: hero.stored, Plural("stored die", "stored dice")),
    Held("unplaced", lambda party, hero: len(hero.dice), Plural("unplaced die", "unplaced dice")),
    _rolls("strength", Plural("[strength] to roll", "[strength] to roll")),
    _rolls("agility", Plural("[agility] to roll", "[agility] to roll")),
    _rolls("magic", Plural("[magic] to roll", "[magic] to roll")),
    *[Showing(n, name) for n, name in enumerate(_FACES, 1)],
]
