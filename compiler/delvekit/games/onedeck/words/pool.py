"""Verbs that add to a hero's dice or alter them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from delvekit.diagnostics import FieldPath, series
from delvekit.dialect import Acting, Word
from delvekit.engine import Flow
from delvekit.games.onedeck import rolling
from delvekit.games.onedeck.dice import ANY, DIE_COLORS, HEROIC, SIDES, Die
from delvekit.games.onedeck.state import Hero
from delvekit.games.onedeck.words.triggers import (
    VOCABULARY,
    WITH_DICE,
    Aimed,
    Counted,
    DeckVocabulary,
    Voice,
)

if TYPE_CHECKING:
    from delvekit.games.onedeck.scene import Scene


class Adding(Aimed):
    triggers = ("before_roll", *WITH_DICE)

    def by_color(self) -> list[tuple[str, Any]]:
        return [(color, self.value[color]) for color in (*DIE_COLORS, ANY) if color in self.value]

    def matters(self, scene: Scene) -> bool:
        # The dice that pay for it return to the supply first (O22).
        available = scene.power.costs_dice or any(map(scene.colors_for, self.value))
        return available and bool(scene.candidates(self.to))


@VOCABULARY.word
class Gain(Adding):
    name = "gain"

    def act(self, scene: Scene) -> Acting:
        for hero in (yield from scene.heroes(self)):
            for wanted, values in self.by_color():
                for value in values:
                    color = yield from scene.pick_color(hero, wanted)
                    if color:
                        rolling.gain(
                            scene.referee,
                            hero,
                            Die(color, value, bool(self.data.get("armor_only"))),
                        )

    def say(self, voice: Voice) -> str:
        dice = [f"[{c}]{value}" for c, values in self.by_color() if c != ANY for value in values]
        if free := [f"a {value}" for value in self.value.get(ANY, ())]:
            dice.append(f"{series(free)} of any colour")
        only = ", for [armor] only" * bool(self.data.get("armor_only"))
        return self.does(voice, "gain", series(dice)) + only


@VOCABULARY.word
class Roll(Adding):
    name = "roll"
    causes = ("rolled",)

    def __init__(self, data: Mapping[str, Any], field: FieldPath, vocabulary: DeckVocabulary):
        super().__init__(data, field, vocabulary)
        self.on_one = vocabulary.steps(data.get("on_one", ()), (*field, "on_one"))

    def parts(self) -> Iterable[Word[Scene, Voice]]:
        return self.on_one.verbs

    def act(self, scene: Scene) -> Acting:
        for hero in (yield from scene.heroes(self)):
            colors = []
            for wanted, count in self.by_color():
                for _ in range(count):
                    colors.append((yield from scene.pick_color(hero, wanted)) or wanted)
            rolled = yield from rolling.roll(scene.referee, hero, [c for c in colors if c != ANY])
            if any(die.value == 1 for die in rolled):
                yield from self.on_one.run(scene)

    def say(self, voice: Voice) -> str:
        dice = [
            f"{n} {'die' if n == 1 else 'dice'} of any colour" if c == ANY else f"{n} [{c}]"
            for c, n in self.by_color()
        ]
        risk = f" (on any 1, {self.on_one.say(voice)})" if self.on_one.verbs else ""
        return self.does(voice, "roll", series(dice)) + risk


@VOCABULARY.word
class Store(Counted, Aimed):
    name = "store"

    def _room(self, scene: Scene, hero: Hero) -> int:
        return int(min(self.data["up_to"] - hero.stored, scene.referee.supply(HEROIC)))

    def matters(self, scene: Scene) -> bool:
        return any(self._room(scene, hero) > 0 for hero in scene.candidates(self.to))

    def act(self, scene: Scene) -> Acting:
        for hero in (yield from scene.heroes(self)):
            if (dice := min(self.amount.of(scene), self._room(scene, hero))) > 0:
                hero.stored += dice
                template = "{name} stores heroic dice, and now holds {n}."
                scene.log("stored", template, name=hero.name, n=hero.stored)

    def say(self, voice: Voice) -> str:
        return self.does(
            voice, "store", f"{self.much(voice, '[heroic]')} (at most {self.data['up_to']})"
        )


class Altering(Aimed):
    """Does something to some dice of a pool. Placed dice are out of its reach (O73)."""

    triggers = WITH_DICE

    @property
    def count(self) -> int | str:
        count: int | str = self.data.get("dice", self.value)
        return count

    def after(self, die: Die) -> Die | None:
        """The die that is left, where that is certain."""
        return None

    def is_forced(self, scene: Scene) -> bool:
        return not scene.power.is_heros

    def fits(self, scene: Scene, die: Die) -> bool:
        """A heroic die is of every colour for its owner's good, and never against them (O28)."""
        color = self.data.get("color", ANY)
        return (
            (color in (ANY, die.color) if self.is_forced(scene) else die.counts_as(color))
            and die.value in self.data.get("showing", (die.value,))
            and self.after(die) != die
        )

    def matters(self, scene: Scene) -> bool:
        return any(self.fits(scene, d) for hero in scene.candidates(self.to) for d in hero.dice)

    def picked(self, scene: Scene, hero: Hero) -> Flow[list[Die]]:
        left = [die for die in hero.dice if self.fits(scene, die)]
        if isinstance(self.count, str):
            return left
        picked: list[Die] = []
        while left and len(picked) < self.count:
            may_stop = bool(picked) and scene.power.is_heros
            die = yield from scene.pick_die(hero, self.name, left, self, may_stop)
            if die is None:
                break
            left.remove(die)
            picked.append(die)
        return picked

    def act(self, scene: Scene) -> Acting:
        for hero in (yield from scene.heroes(self)):
            yield from self.alter(scene, hero, (yield from self.picked(scene, hero)))

    def alter(self, scene: Scene, hero: Hero, dice: list[Die]) -> Acting | tuple[()]:
        for die in dice:
            new = self.after(die)
            if new is None:
                rolling.discard(scene.referee, hero, die)
            elif new.color == die.color or scene.referee.supply(new.color):
                hero.dice[hero.dice.index(die)] = new
                template = "{name}'s {old} becomes {new}."
                scene.log("altered", template, name=hero.name, old=die.label, new=new.label)
        return ()

    def dice(self, voice: Voice) -> str:
        """`up to 2 of your partner's [magic] showing 1 or 2`."""
        noun = f"[{self.data['color']}]" if "color" in self.data else "dice"
        owners = {"partner": "your partner's", "any": "one hero's", "each": "each hero's"}
        owner = owners.get(self.whom(voice))
        many = (
            f"up to {self.count}" if voice.optional and self.count not in (1, "all") else self.count
        )
        if owner:
            said = f"{many} of {owner} {noun}"
        else:
            said = "1 die" if (many, noun) == (1, "dice") else f"{many} {noun}"
        showing = series([str(value) for value in self.data.get("showing", ())], "or")
        return f"{said} showing {showing}" if showing else said


@VOCABULARY.word
class Increase(Altering):
    name = "increase"

    def after(self, die: Die) -> Die:
        return die._replace(value=max(1, min(SIDES, die.value + self.value)))  # O46

    def say(self, voice: Voice) -> str:
        return f"{'raise' if self.value > 0 else 'lower'} {self.dice(voice)} by {abs(self.value)}"


@VOCABULARY.word
class Change(Altering):
    name = "change"

    def after(self, die: Die) -> Die:
        return die._replace(value=self.value)

    def say(self, voice: Voice) -> str:
        value = f"a {self.value}" if self.count == 1 else f"{self.value}s"
        return f"change {self.dice(voice)} into {value}"


@VOCABULARY.word
class Recolor(Altering):
    name = "recolor"

    def after(self, die: Die) -> Die:
        return die._replace(color=self.value)

    def fits(self, scene: Scene, die: Die) -> bool:
        return super().fits(scene, die) and scene.referee.supply(self.value) > 0

    def say(self, voice: Voice) -> str:
        return f"turn {self.dice(voice)} into [{self.value}]"


@VOCABULARY.word
class Reroll(Altering):
    name = "reroll"

    def alter(self, scene: Scene, hero: Hero, dice: list[Die]) -> Acting:
        yield from rolling.reroll(scene.referee, hero, dice)

    def say(self, voice: Voice) -> str:
        return f"reroll {self.dice(voice)}"


@VOCABULARY.word
class Discard(Altering):
    name = "discard"

    def needs(self) -> Iterable[tuple[FieldPath, str]]:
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

    def say(self, voice: Voice) -> str:
        if self.value != "it":
            return f"discard {self.dice(voice)}"
        showing = series([str(value) for value in self.data.get("showing", ())], "or")
        tests = [f"is [{self.data['color']}]"] if "color" in self.data else []
        tests += [f"shows {showing}"] * bool(showing)
        return f"discard it if it {series(tests)}" if tests else "discard it"
