"""Verbs that add to a hero's dice or alter them."""

from collections.abc import Sequence
from typing import ClassVar, Final

from delvekit.abilities import Acting, Amount, Words, Written
from delvekit.diagnostics import FieldPath
from delvekit.engine import Flow
from delvekit.games.onedeck.state import ANY, DIE_COLORS, HEROIC, SIDES, Die, Hero
from delvekit.games.onedeck.words.nouns import DICE, icon, icons
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.targets import Aimed, AimedAmount
from delvekit.games.onedeck.words.triggers import WITH_DICE
from delvekit.games.onedeck.words.voice import DISCARD_IT, Voice
from delvekit.phrases import YOU, Noun, Said, all_of, any_of, phrase

_MOST_ROLLED: Final = 36
"""No supply has more coloured dice than this, so nobody is asked for more colours."""


class Adding(Aimed):
    triggers = ("before_roll", *WITH_DICE)

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.colors = [color for color in (*DIE_COLORS, ANY) if color in self.value]

    def suits(self, scene: Scene, who: Hero) -> bool:
        return scene.moves.has_dice_out

    def affects(self, scene: Scene, hero: Hero) -> bool:
        # The dice that pay for it return to the supply first (O22).
        return scene.power.costs_dice or any(map(scene.colors_for, self.colors))


class GainDice(Adding):
    name = "gain"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.dice: list[tuple[str, int]] = [(c, n) for c in self.colors for n in self.value[c]]
        self.armor_only = bool(written.data.get("armor_only"))

    def apply(self, scene: Scene, who: Hero) -> Acting:
        for wanted, value in self.dice:
            if color := (yield from scene.pick_color(who, wanted)):
                die = Die(color, value, self.armor_only)
                who.dice.append(die)
                if scene.log.is_read:
                    scene.log("gained", "{name} gains {die}.", name=who.name, die=die.label)

    def tell(self, who: Noun, voice: Voice) -> Said:
        said = [phrase("{icon}{value}", icon=icon(c), value=n) for c, n in self.dice if c != ANY]
        if free := [phrase("a {value}", value=n) for color, n in self.dice if color == ANY]:
            said.append(phrase("{dice} of any colour", dice=all_of(free)))
        dice = all_of(said)
        if self.armor_only:
            dice = phrase("{dice}, for [armor] only", dice=dice)
        return who.does("{who} gains {dice}", "{who} gain {dice}", dice=dice)


class Roll(Adding):
    name = "roll"
    causes = ("rolled",)

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        reader = written.reader
        self.dice = {c: Amount(self.value[c], (*self.field, c), reader) for c in self.colors}
        self.on_one = reader.steps(written.data.get("on_one", ()), written.beside("on_one"))
        self.parts = [
            *(part for each in self.dice.values() for part in each.parts),
            *self.on_one.verbs,
        ]

    def apply(self, scene: Scene, who: Hero) -> Acting:
        colors = []
        for wanted, amount in self.dice.items():
            for _ in range(min(amount.of(scene), _MOST_ROLLED)):
                colors.append((yield from scene.pick_color(who, wanted)) or wanted)
        rolled = yield from scene.moves.roll(who, [c for c in colors if c != ANY])
        if any(die.value == 1 for die in rolled):
            yield from self.on_one.run(scene)

    def tell(self, who: Noun, voice: Voice) -> Said:
        dice = all_of([n.each(_so_many(n, color), voice) for color, n in self.dice.items()])
        if self.on_one.verbs:
            dice = phrase("{dice} (on any 1, {steps})", dice=dice, steps=self.on_one.say(voice))
        return who.does("{who} rolls {dice}", "{who} roll {dice}", dice=dice)


def _so_many(amount: Amount, color: str) -> str:
    if color == ANY:
        return amount.plural("{n} die of any colour", "{n} dice of any colour")
    return icons(amount.shown, color)


class Store(AimedAmount):
    name = "store"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.up_to: int = written.data["up_to"]

    def _room(self, scene: Scene, hero: Hero) -> int:
        return min(self.up_to - hero.stored, scene.moves.supply(HEROIC))

    def affects(self, scene: Scene, hero: Hero) -> bool:
        return self._room(scene, hero) > 0

    def apply(self, scene: Scene, who: Hero) -> None:
        if (dice := min(self.amount.of(scene), self._room(scene, who))) > 0:
            who.stored += dice
            template = "{name} stores heroic dice, and now holds {n}."
            scene.log("stored", template, name=who.name, n=who.stored)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return who.does(
            "{who} stores {dice} (at most {n})",
            "{who} store {dice} (at most {n})",
            dice=self.amount.each(icons(self.amount.shown, HEROIC), voice),
            n=self.up_to,
        )


class Altering(Aimed):
    """Does something to some dice of a pool. Placed dice are out of its reach (O73)."""

    triggers: ClassVar[tuple[str, ...] | None] = WITH_DICE
    question: ClassVar[str]

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        count = written.data.get("dice", self.value)
        self.count: Amount | None = None
        """None for all of them."""
        self.by: Amount | None = None
        """The verb's own number, where that is not the count."""
        if count not in ("all", "it"):
            field = written.beside("dice") if "dice" in written.data else self.field
            self.count = Amount(count, field, written.reader)
        if self.name in ("increase", "change"):
            self.by = Amount(self.value, self.field, written.reader)
        self.parts = [part for each in (self.count, self.by) if each for part in each.parts]
        self.color: str = written.data.get("color", ANY)
        self.showing: Sequence[int] = written.data.get("showing", ())

    def number(self, scene: Scene) -> int:
        return self.by.of(scene) if self.by else 0

    def after(self, die: Die, n: int) -> Die | None:
        """The die that is left, where that is certain. `n` is the verb's `number`."""
        return None

    def is_forced(self, scene: Scene) -> bool:
        return not scene.power.is_heros

    def fits(self, scene: Scene, die: Die) -> bool:
        """A heroic die is of every colour for its owner's good, and never against them (O28)."""
        color = self.color
        return (
            (color in (ANY, die.color) if self.is_forced(scene) else die.counts_as(color))
            and (not self.showing or die.value in self.showing)
            and self.after(die, self.number(scene)) != die
        )

    def affects(self, scene: Scene, hero: Hero) -> bool:
        return any(self.fits(scene, die) for die in hero.dice)

    def picked(self, scene: Scene, hero: Hero) -> Flow[list[Die]]:
        left = [die for die in hero.dice if self.fits(scene, die)]
        if self.count is None:
            return left
        picked: list[Die] = []
        count, n = self.count.of(scene), self.number(scene)
        while left and len(picked) < count:
            may_stop = bool(picked) and scene.power.is_heros
            die = yield from scene.pick_die(hero, self.question, left, self, n, may_stop)
            if die is None:
                break
            left.remove(die)
            picked.append(die)
        return picked

    def apply(self, scene: Scene, who: Hero) -> Acting:
        n = self.number(scene)
        for die in (yield from self.picked(scene, who)):
            new = self.after(die, n)
            if new is None:
                scene.moves.discard(who, die)
            elif new.color == die.color or scene.moves.supply(new.color):
                who.dice[who.dice.index(die)] = new
                if scene.log.is_read:
                    template = "{name}'s {old} becomes {new}."
                    scene.log("altered", template, name=who.name, old=die.label, new=new.label)

    def dice(self, who: Noun, voice: Voice) -> str:
        """`up to 2 of your partner's [magic] showing 1 or 2`."""
        count, kind = self.count, phrase("dice") if self.color == ANY else icon(self.color)
        n = count.shown if count else ""
        if who is not YOU and not count:
            said = phrase("all of {whose} {dice}", whose=who.possessive, dice=kind)
        elif who is not YOU:
            said = phrase("{n} of {whose} {dice}", n=n, whose=who.possessive, dice=kind)
        elif not count:
            said = phrase("all {dice}", dice=kind)
        else:
            said = DICE(count.lead, n=n) if self.color == ANY else icons(n, self.color)
        if voice.power.is_heros and n not in ("1", ""):
            said = phrase("up to {dice}", dice=said)
        if self.showing:
            return phrase("{dice} showing {values}", dice=said, values=any_of(self.showing))
        return said

    def say(self, voice: Voice) -> str:
        said = super().say(voice)
        for amount in filter(None, (self.by, self.count)):
            said = amount.each(said, voice)
        return said


class Increase(Altering):
    name = "increase"
    question = "Which die changes?"

    def after(self, die: Die, n: int) -> Die:
        return Die(die.color, max(1, min(SIDES, die.value + n)), die.armor_only)  # O46

    def tell(self, who: Noun, voice: Voice) -> str:
        assert self.by is not None
        if self.by.lead > 0:
            return phrase("raise {dice} by {n}", dice=self.dice(who, voice), n=self.by.shown)
        return phrase("lower {dice} by {n}", dice=self.dice(who, voice), n=self.by.shown)


class Change(Altering):
    name = "change"
    question = "Change which die?"

    def after(self, die: Die, n: int) -> Die:
        return Die(die.color, max(1, min(SIDES, n)), die.armor_only)

    def tell(self, who: Noun, voice: Voice) -> str:
        assert self.by is not None
        dice, value = self.dice(who, voice), self.by.shown
        if not self.by.is_fixed:
            return phrase("set {dice} to {value}", dice=dice, value=value)
        if self.count and self.count.shown == "1":
            return phrase("change {die} into a {value}", die=dice, value=value)
        return phrase("change {dice} into {value}s", dice=dice, value=value)


class Flip(Altering):
    name = "flip"
    question = "Flip which die?"

    def after(self, die: Die, n: int) -> Die:
        return Die(die.color, SIDES + 1 - die.value, die.armor_only)

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase("flip {dice} to the opposite face", dice=self.dice(who, voice))


class Recolor(Altering):
    name = "recolor"
    question = "Recolour which die?"

    def after(self, die: Die, n: int) -> Die:
        return Die(self.value, die.value, die.armor_only)

    def fits(self, scene: Scene, die: Die) -> bool:
        return super().fits(scene, die) and scene.moves.supply(self.value) > 0

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase("turn {dice} into {icon}", dice=self.dice(who, voice), icon=icon(self.value))


class Reroll(Altering):
    name = "reroll"
    question = "Reroll which die?"

    def apply(self, scene: Scene, who: Hero) -> Acting:
        yield from scene.moves.reroll(who, (yield from self.picked(scene, who)))

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase("reroll {dice}", dice=self.dice(who, voice))


class Keep(Altering):
    name = "keep"
    triggers = (*WITH_DICE, "encounter_ends")
    question = "Keep which die?"

    def apply(self, scene: Scene, who: Hero) -> Acting:
        for die in (yield from self.picked(scene, who)):
            scene.moves.discard(who, die, "keeps")
            who.kept = [*who.kept, die]

    def tell(self, who: Noun, voice: Voice) -> str:
        return phrase("keep {dice}, unchanged, for the next encounter", dice=self.dice(who, voice))


class Discard(Altering):
    name = "discard"
    question = "Discard which die?"

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [*super().needs(), *[(self.field, "die")] * (self.value == "it")]

    def is_forced(self, scene: Scene) -> bool:
        return super().is_forced(scene) or self.value in ("all", "it")

    def picked(self, scene: Scene, hero: Hero) -> Flow[list[Die]]:
        if self.value != "it":
            return (yield from super().picked(scene, hero))
        # Taken off the event, so that a second rule cannot discard its twin.
        die = scene.event.die
        if scene.event.discarded or hero is not scene.hero or die not in hero.dice:
            return []
        assert die is not None
        scene.event.discarded = self.fits(scene, die)
        return [die] * scene.event.discarded

    def tell(self, who: Noun, voice: Voice) -> str:
        if self.value != "it":
            return phrase("discard {dice}", dice=self.dice(who, voice))
        color, values = icon(self.color), any_of(self.showing)
        if self.color != ANY and values:
            return phrase(
                "discard it if it is {icon} and shows {values}", icon=color, values=values
            )
        if self.color != ANY:
            return phrase("discard it if it is {icon}", icon=color)
        return phrase("discard it if it shows {values}", values=values) if values else DISCARD_IT()


WORDS: Words = (GainDice, Roll, Store, Increase, Change, Flip, Recolor, Reroll, Keep, Discard)
