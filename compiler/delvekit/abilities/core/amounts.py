"""Amounts: a number, a roll of dice, or a sum of what is counted on the table."""

from collections.abc import Iterable, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from delvekit.abilities.core.measures import ACROSS, Across, Count, Measure, OfQuantity, measure_of
from delvekit.abilities.language.declarations import S, V
from delvekit.abilities.language.words import (
    Acting,
    AnyWord,
    Data,
    Problem,
    Reader,
    Rolled,
    Verb,
    Written,
)
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.diagnostics import FieldPath
from delvekit.engine import Chance
from delvekit.pack import Pack
from delvekit.phrases import Plural, phrase, plural, signed

MOST: Final = 999
"""What any amount but a plain `per` stops at, so that no doubling runs away."""
_READS: Final = ("per", "equal_to", "half", "count", *ACROSS)
_USUAL: Final = 2
"""For a bot that cannot count it yet: there are usually about two of anything."""


def ways_to_roll(dice: int, sides: int) -> dict[int, int]:
    """In how many ways each total can fall."""
    ways = {0: 1}
    for _ in range(dice):
        more: dict[int, int] = {}
        for total, n in ways.items():
            for face in range(1, sides + 1):
                more[total + face] = more.get(total + face, 0) + n
        ways = more
    return ways


class Roll(Rolled[Scene, Voice]):
    """`2d6`. It is one chance, whose answer is the total."""

    def __init__(self, written: Written, text: str) -> None:
        super().__init__(written)
        dice, _, sides = text.partition("d")
        self.text, self.dice, self.sides = text, int(dice or 1), int(sides)
        self._triggers = written.reader.game.triggers
        ways = ways_to_roll(self.dice, self.sides)
        self._totals = {str(total): str(total) for total in ways}
        self._weights = [float(n) for n in ways.values()] if self.dice > 1 else None

    def roll(self, scene: Scene) -> Acting:
        who, piece, dice = scene.chooser(), self.ability.holder.name, self.text
        prompt = scene.log.words("{piece}: roll {dice}. What is the total?", piece=piece, dice=dice)
        stream = scene.stream("amount")
        total = int((yield Chance("dice", prompt, self._totals, self._weights, stream, who.seat)))
        scene.rolls = {**(scene.rolls or {}), self: total}
        scene.log("dice", "{piece}: {dice} rolls {total}.", piece=piece, dice=dice, total=total)

    def read(self, scene: Scene, hope: int) -> int:
        """Until it is rolled: its best, its mean or its worst, as `hope` is 1, 0 or -1."""
        if scene.rolls and self in scene.rolls:
            return scene.rolls[self]
        return self.dice * self.sides if hope > 0 else self.dice if hope else self.mean()

    def mean(self) -> int:
        return (self.dice * (self.sides + 1) + 1) // 2

    def problems(self, pack: Pack) -> Iterable[Problem]:
        trigger = self._triggers.get(self.ability.when or "")
        if trigger is None or not trigger.only_reckons:
            return []
        message = f"Dice cannot be rolled at `{trigger.name}`, which is worked out beforehand."
        hint = "Roll them earlier into a counter, and count `per` that counter."
        return [Problem(self.field, "misplaced-verb", message, hint)]


class Amount:
    """`times` for each of `per` or of a `roll`, `plus` and `minus` other amounts, `up_to` a cap.

    Play reads it with `of`. A clause prints it with `say`, or puts `shown` in a pattern of its
    own and passes that to `each`.
    """

    def __init__(self, value: int | str | Data, field: FieldPath, reader: Reader) -> None:
        data = _spelt_out(value)
        self.times: int = data.get("times", 1)
        self.for_every: int = data.get("for_every", 1)
        self.up_to: int | None = data.get("up_to")
        self.per: Measure | None = None
        self.roll: Roll | None = None
        self.plus: Amount | None = None
        self.minus: Amount | None = None
        self.parts: Sequence[AnyWord] = ()
        self.is_fixed = isinstance(value, int)
        self._reads = ""
        self.is_plain = True
        """It is a number, or just so much `per` something."""
        if not self.is_fixed:
            self._compile(data, field, reader, isinstance(value, str))

    def _compile(self, data: Data, field: FieldPath, reader: Reader, is_short: bool) -> None:
        self._reads = key = next(each for each in ("roll", *_READS) if each in data)
        written = Written(data, key, field if is_short else (*field, key), reader)
        if key == "roll":
            self.roll = Roll(written, data[key])
        elif key == "count":
            self.per = Count(written)
        elif key in ACROSS:
            self.per = Across(written)
        else:
            self.per = measure_of(data, key, written.field, reader)
        if data.get("plus"):
            self.plus = Amount(data["plus"], (*field, "plus"), reader)
        if data.get("minus"):
            self.minus = Amount(data["minus"], (*field, "minus"), reader)
        parts: list[AnyWord] = [each for each in (self.per, self.roll) if each]
        self.parts = parts + [word for it in (self.plus, self.minus) if it for word in it.parts]
        self.is_plain = key == "per" and data.keys() <= {"per", "times", "of"}

    def of(self, scene: Scene) -> int:
        """Dice that are still to be rolled count at their best, since they may matter."""
        if scene.changed is not None and scene.changed[0] is self:
            return scene.changed[1]
        if self.is_plain:
            return self.times * (self.per.read(scene) or 0) if self.per else self.times
        return self._sum(scene, 1)

    def expected(self, scene: Scene) -> int:
        """For a bot: dice that are still to be rolled count at their mean."""
        return self.of(scene) if self.is_plain else self._sum(scene, 0)

    def guess(self) -> int:
        """For a bot that has no scene to count in."""
        if self.is_plain:
            return self.times * (_USUAL if self.per else 1)
        return self._sum(None, 0)

    def _sum(self, scene: Scene | None, hope: int) -> int:
        n = 1
        if self.roll:
            n = self.roll.read(scene, hope) if scene else self.roll.mean()
        elif self.per:
            n = (self.per.read(scene) or 0) if scene else _USUAL * self.for_every
        n = self.times * (((n + 1) // 2 if self._reads == "half" else n) // self.for_every)
        if self.plus:
            n += self.plus._sum(scene, hope)
        if self.minus:
            n -= self.minus._sum(scene, -hope)
        most = self.up_to or MOST
        return max(-most if self.times < 0 else 0, min(most, n))

    def counts(self, name: str) -> bool:
        """Whether it is just so much `per` this quantity."""
        return self.is_plain and isinstance(self.per, OfQuantity) and self.per.quantity.name == name

    def share_of(self, name: str) -> str:
        """`all`, `half_up` or `half_down` of this quantity, if it is just that."""
        if not (isinstance(self.per, OfQuantity) and self.per.quantity.name == name):
            return ""
        if self.times != 1 or self.plus or self.minus or self.up_to is not None:
            return ""
        if self._reads == "half":
            return "half_up" if self.for_every == 1 else ""
        return {1: "all", 2: "half_down"}.get(self.for_every, "")

    # Its wording: `2 HP`, `d6+1 HP`, `2 HP for each ...`, `2 HP, +1 for each ...`, or `X HP`.

    def _is_figure(self) -> bool:
        """It prints as a number or as dice."""
        others = [each for each in (self.plus, self.minus) if each]
        if self.roll is None or self.up_to or self.for_every > 1:
            return self.is_fixed
        if not others:
            return abs(self.times) == 1
        return self.times == 1 and all(each._is_figure() for each in others)

    def _is_rate(self) -> bool:
        """It prints as so much for each."""
        has_lead = self.plus is None or self.plus._is_figure()
        return self._reads in ("per", "count") and has_lead and self.minus is None

    @property
    def lead(self) -> int:
        """The number in front, for its sign and its plural. Dice and X count as several."""
        if self.is_fixed or (self._is_rate() and not self.plus):
            return self.times
        if self._is_rate() and self.plus:
            return self.plus.lead
        return -2 if self.times < 0 and not (self.plus or self.minus) else 2

    @property
    def shown(self) -> str:
        """What stands in front, without its sign: `2`, `d6+1` or `X`."""
        if self._is_rate() and self.plus:
            return self.plus.shown
        if self.is_fixed or self._is_rate():
            return str(abs(self.times))
        if not (self.roll and self._is_figure()):
            return phrase("X")
        plus = f"+{self.plus.shown}" if self.plus else ""
        less = self.minus.shown if self.minus else ""
        less = f"({less})" if self.minus and (self.minus.plus or self.minus.minus) else less
        return f"{self.roll.text}{plus}{'−' * bool(less)}{less}"

    @property
    def signed(self) -> str:
        """`+2`, `−d6`."""
        return f"{'−' if self.lead < 0 else '+'}{self.shown}"

    def plural(self, _one: str, _many: str, /, **places: object) -> str:
        """The pattern that agrees with it, still to be passed to `each`."""
        return plural(_one, _many, self.lead, n=self.shown, **places)

    def say(self, noun: Plural, voice: Voice) -> str:
        """`2 HP`, `2 HP for each treasure`, `HP equal to your level`."""
        if self._is_figure() or self._is_rate() or self.lead < 0:
            return self.each(noun(self.lead, n=self.shown), voice)
        things = noun(self.lead, n="").strip()
        return phrase("{things} equal to {value}", things=things, value=self.named(voice))

    def each(self, amount: object, voice: Voice) -> str:
        """The words for `shown` of something, and how that is counted."""
        if self._is_figure():
            return str(amount)
        if not (self.per and self._is_rate()):
            value = self.named(voice, abs(self.times) if self.lead < 0 else self.times)
            return phrase("{amount} (X is {value})", amount=amount, value=value)
        if self.plus:
            amount = phrase("{first}, {next}", first=amount, next=signed(self.times))
        if self.for_every > 1:
            things = self.per.every(self.for_every, voice)
            said = phrase("{amount} for every {things}", amount=amount, things=things)
        else:
            said = phrase("{amount} for each {thing}", amount=amount, thing=self.per.each(voice))
        return self._capped(said)

    def named(self, voice: Voice, times: int = 0) -> str:
        """As a number by itself: `half your HP (rounded up) plus 1`."""
        if self._is_figure():
            return self.shown if self.times >= 0 else self.signed
        times = times or self.times
        said = self.per.named(voice) if self.per else self.roll.text if self.roll else ""
        if self._reads == "half":
            said = phrase("half {value} (rounded up)", value=said)
        if self.for_every > 1:
            said = phrase("{value} divided by {n} (rounded down)", value=said, n=self.for_every)
        if abs(times) > 1:
            said = phrase("{n} times {value}", n=abs(times), value=said)
        if times < 0:
            first = self.plus.named(voice) if self.plus else 0
            said = phrase("{value} minus {other}", value=first, other=said)
        elif self.plus:
            said = phrase("{value} plus {other}", value=said, other=self.plus._term(voice))
        if self.minus:
            said = phrase("{value} minus {other}", value=said, other=self.minus._term(voice))
        return self._capped(said)

    def _term(self, voice: Voice) -> str:
        is_sum = (self.plus or self.minus or self.up_to) and not self._is_figure()
        return phrase("({step})", step=self.named(voice)) if is_sum else self.named(voice)

    def _capped(self, said: str) -> str:
        if self.up_to is None:
            return said
        return phrase("{amount} (up to {n} in all)", amount=said, n=self.up_to)


def _spelt_out(value: int | str | Data) -> Data:
    """A number as a mapping, and `d6+1` as `{roll: d6, plus: 1}`."""
    if isinstance(value, int):
        return {"times": value}
    if not isinstance(value, str):
        return value
    text = value.replace(" ", "").lstrip("+")
    dice, _, plus = text.lstrip("-").partition("+")
    dice, _, minus = dice.partition("-")
    times = -1 if text.startswith("-") else 1
    return {"roll": dice, "times": times, "plus": int(plus or 0), "minus": int(minus or 0)}


@mypyc_attr(allow_interpreted_subclasses=True)
class Measured(Verb[S, V]):
    """A verb whose value is an amount."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value, self.field, written.reader)
        self.parts = self.amount.parts
