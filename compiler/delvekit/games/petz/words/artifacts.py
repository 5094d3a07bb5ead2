"""What an artifact does for its owner (Z92–Z98)."""

from collections.abc import Iterable

from delvekit.abilities import Acting, Amount, Measured, Problem, Verb, Words, Written
from delvekit.games.petz.words.formulas import number
from delvekit.games.petz.words.nouns import COLOR_NAMES
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Pattern, Plural, phrase

_HELD = {
    "vegetables": Pattern("put 1 unspoiling [vegetables] vegetable on it"),
    "meat": Pattern("put 1 unspoiling [meat] meat on it"),
    "either": Pattern("put 1 unspoiling [food] food of either type on it"),
}


class ExtraCard(Verb[Scene, Voice]):
    """A hand keeps its size from round to round, so one more card is one more for good."""

    name = "extra_card"
    triggers = ("acquired",)

    def act(self, scene: Scene) -> Acting:
        return scene.moves.draw_needs(scene.player, [self.value])

    def say(self, voice: Voice) -> str:
        icon, color = self.value, COLOR_NAMES[self.value]
        return phrase("draw an extra [{icon}] {color} card for good", icon=icon, color=color)


class Hold(Verb[Scene, Voice]):
    name = "hold"
    triggers = ("acquired",)

    def act(self, scene: Scene) -> None:
        scene.artifact.food = self.value

    def problems(self, pack: Pack) -> Iterable[Problem]:
        holds = [verb for verb in self.ability.steps.verbs if isinstance(verb, Hold)]
        if self in holds[:-1]:
            message = "`hold` does nothing here: an artifact holds one food, and a later one wins."
            hint = "Offer the foods with `one_of`."
            yield Problem(self.field, "does-nothing", message, hint, "warning")

    def say(self, voice: Voice) -> str:
        return _HELD[self.value]()


class Preserve(Verb[Scene, Voice]):
    name = "preserve"
    triggers = ("ageing",)

    def act(self, scene: Scene) -> Acting | None:
        return scene.moves.preserve(scene.player, scene.artifact) if self.matters(scene) else None

    def matters(self, scene: Scene) -> bool:
        return not scene.artifact.food and any(map(any, scene.player.food.values()))

    def say(self, voice: Voice) -> str:
        return phrase("you may move 1 food on to this if it is empty; there it never spoils")


class Allowance(Measured[Scene, Voice]):
    """Lets the owner do so much of something."""

    def matters(self, scene: Scene) -> bool:
        return self.amount.of(scene) > 0

    def for_each(self, clause: str, voice: Voice) -> str:
        if self.amount.per is None or not self.amount.is_plain:
            return self.amount.each(clause, voice)
        thing = self.amount.per.each(voice)
        return phrase("for each {thing}, {clause}", thing=thing, clause=clause)


class Redraw(Allowance):
    name = "redraw"
    triggers = ("before_draw",)

    def act(self, scene: Scene) -> Acting:
        return scene.moves.redraw(scene.player, self.amount.of(scene))

    def matters(self, scene: Scene) -> bool:
        return bool(scene.player.hand) and super().matters(scene)

    def say(self, voice: Voice) -> str:
        cards = self.amount.each(
            self.amount.plural(
                "{n} need card",
                "{n} need cards",
            ),
            voice,
        )
        return phrase("you may exchange up to {cards}, each within its colour", cards=cards)


class Clean(Allowance):
    name = "clean"
    triggers = ("care",)

    def act(self, scene: Scene) -> None:
        if manure := self.amount.of(scene):
            scene.player.shovels.append(manure)

    def say(self, voice: Voice) -> str:
        manure = self.amount.plural(
            "{n} [manure] manure",
            "{n} [manure] manure",
        )
        return phrase(
            "one idle [imp] imp may clear up to {manure} at any moments of care and exhibition, "
            "from occupied cages too",
            manure=self.amount.each(manure, voice),
        )


class Guard(Allowance):
    name = "guard"
    triggers = ("care",)

    def act(self, scene: Scene) -> None:
        scene.player.guards += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        said = self.amount.plural(
            "an idle imp may add 1 [strength] strength or 1 [antimagic] antimagic to a cage, "
            "unhurt",
            "up to {n} idle [imp] imps may each add 1 [strength] strength or 1 [antimagic] "
            "antimagic to a cage, unhurt",
        )
        return self.for_each(said, voice)


class DoubleImp(Allowance):
    name = "double_imp"
    triggers = ("care",)

    def act(self, scene: Scene) -> None:
        scene.player.doubles += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        said = self.amount.plural(
            "one [imp] imp counts twice at cleaning, playing, catching or guarding, "
            "but never at earning",
            "{n} [imp] imps count twice at cleaning, playing, catching or guarding, "
            "but never at earning",
        )
        return self.for_each(said, voice)


_POINTS = Plural("{n} point", "{n} points")


class Influence(Verb[Scene, Voice]):
    """Its points may be halves. Then its amount counts only how often they are scored."""

    name = "influence"
    triggers = ("exhibition",)

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        often = value = self.value
        self.points: int | float = 1
        self._is_rate = not isinstance(value, str)
        if isinstance(value, dict):
            self._is_rate = value.keys() <= {"per", "count", "of", "times", "for_every"}
            times = value.get("times", 1)
            self.points = times if self._is_rate else 1
            often = value | {"times": 1 if self._is_rate else int(times) or 1}
        elif self._is_rate:
            self.points, often = value, 1
        self.amount = Amount(often, self.field, written.reader)
        self.parts = self.amount.parts

    def scored(self, scene: Scene) -> float:
        return self.points * self.amount.of(scene)

    def act(self, scene: Scene) -> None:
        if points := self.scored(scene):
            scene.occasion.bonuses.append((self.ability.holder.name, points))

    def matters(self, scene: Scene) -> bool:
        return self.scored(scene) != 0

    def worded(self, voice: Voice) -> str:
        """`+½ for each pet you have`, `points equal to the pet's size`."""
        if self._is_rate:
            return self.amount.each(number(self.points, True), voice)
        if self.amount.shown == phrase("X") and self.amount.lead > 0:
            return self.amount.say(_POINTS, voice)
        return self.amount.each(self.amount.signed, voice)

    def say(self, voice: Voice) -> str:
        return phrase("score {points}", points=self.worded(voice))

    def problems(self, pack: Pack) -> Iterable[Problem]:
        times = self.value.get("times", 1) if isinstance(self.value, dict) else self.points
        if not times:
            yield Problem(self.field, "does-nothing", "It scores 0.", "Change it.", "warning")
        elif times % 1 and not self._is_rate:
            message = "Half a point goes only with a plain `per` or `count`."
            hint = "Make `times` a whole number, or write `for_every: 2`."
            yield Problem(self.field, "out-of-range", message, hint)


WORDS: Words = (ExtraCard, Hold, Preserve, Redraw, Clean, Guard, DoubleImp, Influence)
