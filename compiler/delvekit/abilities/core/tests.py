"""The tests of every game: `not`, `any`, comparing numbers, and looking for pieces."""

from collections.abc import Iterable
from typing import ClassVar, Final

from delvekit.abilities.core.amounts import Amount
from delvekit.abilities.core.choice import Guarded, either
from delvekit.abilities.core.measures import (
    Across,
    Count,
    Measure,
    OfCounter,
    OfPieces,
    OfQuantity,
    related,
)
from delvekit.abilities.core.subjects import Whose
from delvekit.abilities.language.declarations import Bound, Relation
from delvekit.abilities.language.filters import Filter
from delvekit.abilities.language.words import (
    Condition,
    Data,
    Problem,
    Reader,
    Rolled,
    Words,
    Written,
    walk,
)
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.diagnostics import FieldPath
from delvekit.pack import Pack
from delvekit.phrases import Said, joined, phrase

_OPPOSITES: Final[dict[Relation, Relation]] = {
    "at_least": "under",
    "at_most": "over",
    "is": "is_not",
    "over": "at_most",
    "under": "at_least",
}
_KEYS: Final[dict[str, Relation]] = {
    "at_least": "at_least",
    "more_than": "over",
    "at_most": "at_most",
    "less_than": "under",
    "exactly": "is",
}


class Not(Condition[Scene, Voice]):
    """The condition within does not hold."""

    name: ClassVar[str] = "not"
    negates: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.test = written.reader.test(self.value, self.field)
        self.parts = self.test.conditions

    def holds(self, scene: Scene) -> bool:
        return not self.test.holds(scene)

    def say(self, voice: Voice, negated: bool) -> Said:
        return self.test.say(voice, not negated)


class AnyOf(Condition[Scene, Voice]):
    """At least one of the listed conditions holds."""

    name: ClassVar[str] = "any"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        test = written.reader.test
        self.tests = [test(one, (*self.field, at)) for at, one in enumerate(self.value)]
        self.parts = [condition for test in self.tests for condition in test.conditions]

    def holds(self, scene: Scene) -> bool:
        return any(test.holds(scene) for test in self.tests)

    def say(self, voice: Voice, negated: bool) -> Said:
        clauses = [test.say(voice, negated) for test in self.tests]
        if negated:
            return joined(clauses)
        # Without "either", "a and b or c" could be read two ways.
        is_compound = any(len(test.conditions) > 1 for test in self.tests)
        return either(clauses) if is_compound else joined(clauses, alternatives=True)


class Comparing(Condition[Scene, Voice]):
    """A number is within some bounds, which may be amounts, or it is odd, even or a multiple."""

    def __init__(self, written: Written, measure: Measure, terms: int | str | Data) -> None:
        super().__init__(written)
        self.measure = measure
        self.bounds: list[Bound] = []
        self.amounts: list[tuple[Relation, Amount]] = []
        self.cycles: list[tuple[int, int]] = []
        """Each a divisor, and what must be left over."""
        data: Data = {"exactly": terms} if isinstance(terms, (int, str)) else terms
        for key, relation in _KEYS.items():
            if key in data:
                self._read(relation, data[key], (*self.field, key), written.reader)
        if "every" in data:
            self.cycles.append((data["every"], 0))
        if not (self.bounds or self.amounts or self.cycles):
            self.bounds = [Bound("at_least", 1)]
        self.parts = [measure, *[word for _, each in self.amounts for word in each.parts]]
        self._halves = any(bound.number is None for bound in self.bounds)
        self._is_plain = not (self.amounts or self.cycles)

    def _read(
        self, relation: Relation, term: int | str | Data, field: FieldPath, reader: Reader
    ) -> None:
        if term in ("odd", "even"):
            self.cycles.append((2, int(term == "odd")))
        elif term == "half":
            self.bounds.append(Bound(relation, None))
        elif not isinstance(term, int):
            self.amounts.append((relation, Amount(term, field, reader)))
        elif relation == "over":
            self.bounds.append(Bound("at_least", term + 1))
        elif relation == "under":
            self.bounds.append(Bound("at_most", term - 1))
        else:
            self.bounds.append(Bound(relation, term))

    def holds(self, scene: Scene) -> bool:
        measure = self.measure
        value = measure.read(scene)
        if value is None:
            return False
        most = 0
        if self._halves and isinstance(measure, OfQuantity):
            most = measure.quantity.most(scene, measure.subject(scene))
        if not self.is_within(value, most):
            return False
        return self._is_plain or (
            all(value % every == left for every, left in self.cycles)
            and all(_meets(value - each.of(scene), how) for how, each in self.amounts)
        )

    def is_within(self, value: int, most: int = 0) -> bool:
        """Half is half of `most`, unrounded."""
        for bound in self.bounds:
            over = 2 * value - (most if bound.number is None else 2 * bound.number)
            if not _meets(over, bound.relation):
                return False
        return True

    def say(self, voice: Voice, negated: bool) -> Said:
        measure = self.measure
        said: list[Said] = []
        for bound in self.bounds:
            relation = _OPPOSITES[bound.relation] if negated else bound.relation
            said.append(measure.compared(voice, Bound(relation, bound.number)))
        for how, amount in self.amounts:
            relation = _OPPOSITES[how] if negated else how
            said.append(related(measure.named(voice), relation, amount.named(voice)))
        said += [self._cycle(voice, every, left == 1, negated) for every, left in self.cycles]
        return said[0] if len(said) == 1 else joined(said, alternatives=negated)

    def _cycle(self, voice: Voice, every: int, is_odd: bool, negated: bool) -> str:
        measure = self.measure
        own = isinstance(measure, OfQuantity) and measure.quantity.cycles(every, is_odd, negated)
        if own:
            return own
        value = measure.named(voice)
        if every == 2 and is_odd != negated:
            return phrase("{value} is odd", value=value)
        if every == 2:
            return phrase("{value} is even", value=value)
        if negated:
            return phrase("{value} is not a multiple of {n}", value=value, n=every)
        return phrase("{value} is a multiple of {n}", value=value, n=every)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        for verb in self.ability.verbs():
            if isinstance(verb, Guarded) and self in verb.test.conditions:
                return []
        hint = "Only a step's own `if` can, with nothing between. Or roll on a `table`."
        return [
            Problem(word.field, "misplaced-verb", "This test cannot roll dice.", hint)
            for word in walk(self.parts)
            if isinstance(word, Rolled)
        ]

    def never(self, pack: Pack) -> str | None:
        numbers = [each.number for each in self.bounds if each.number is not None]
        relations = [each.relation for each in self.bounds]
        if relations == ["at_least", "at_most"] and len(numbers) == 2 and numbers[0] > numbers[1]:
            return f"no number is at least {numbers[0]} and at most {numbers[1]}"
        return None


def _meets(over: int, relation: Relation) -> bool:
    if over == 0:
        return relation in ("at_least", "at_most", "is")
    return relation in (("at_least", "over") if over > 0 else ("at_most", "under"))


class Comparison(Comparing):
    """`{hp: {at_most: half, of: monster}}`, for any of the game's quantities."""

    def __init__(self, written: Written) -> None:
        terms = written.data[written.key]
        of = terms.get("of", "") if isinstance(terms, dict) else ""
        measure = OfQuantity(written, written.key, of)
        super().__init__(written, measure, terms)
        self.quantity = measure.quantity

    def never(self, pack: Pack) -> str | None:
        whose, source = self.measure.whose, self.ability.source
        bounds = [] if whose and whose.is_candidate else self.bounds
        reasons = [self.quantity.never(bound, pack, source) for bound in bounds]
        return next(filter(None, reasons), None) or super().never(pack)


class HasCounters(Comparing):
    """`{counter: wax, at_least: 3}`. With no bound, it asks for one or more."""

    name: ClassVar[str] = "counter"

    def __init__(self, written: Written) -> None:
        super().__init__(written, OfCounter(written, written.data.get("of", "")), written.data)


class Has(Comparing):
    """`{has: FILTER, at_least: 2}`. The bounds may stand within the filter instead."""

    name: ClassVar[str] = "has"

    def __init__(self, written: Written) -> None:
        within = written.data[written.key]
        terms = {**written.data, **within} if isinstance(within, dict) else written.data
        super().__init__(written, OfPieces(written, terms.get("of", "")), terms)


class IsInPlay(Has):
    name: ClassVar[str] = "in_play"


class _OfAmount(Measure):
    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value, self.field, written.reader)
        self.parts = self.amount.parts

    def read(self, scene: Scene) -> int:
        return self.amount.of(scene)

    def named(self, voice: Voice) -> str:
        said = self.amount.named(voice)
        return phrase("a roll of {dice}", dice=said) if self.amount.roll else said

    def compared(self, voice: Voice, bound: Bound) -> Said:
        amount = self.amount
        if (
            isinstance(amount.per, (Count, Across))
            and self.value.keys() <= {"count", "total", "highest", "among", "times"}
            and amount.times == 1
        ):
            return amount.per.compared(voice, bound)
        return super().compared(voice, bound)


class Number(Comparing):
    """`{number: AMOUNT, at_least: AMOUNT}`."""

    name: ClassVar[str] = "number"

    def __init__(self, written: Written) -> None:
        super().__init__(written, _OfAmount(written), written.data)


class Is(Condition[Scene, Voice]):
    """`{is: FILTER, of: monster}`: someone's own piece fits a filter."""

    name: ClassVar[str] = "is"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.contents = written.reader.game.contents
        self.filter = Filter(self.value, self.field)
        self.whose = Whose(written, written.data.get("of", ""), "self")
        self.parts = [self.whose]

    def holds(self, scene: Scene) -> bool:
        who = self.whose.subject(scene)
        lying = None if who is None else self.contents.piece_of(scene, who)
        return lying is not None and self.filter.matches(lying.kind, lying.piece)

    def say(self, voice: Voice, negated: bool) -> Said:
        usual = phrase("monster") if self.whose.kind == "monster" else ""
        who, what = self.whose.noun(voice), self.filter.some(voice.pack, usual)
        if negated:
            return who.states("{who} is not {what}", "{who} are not {what}", what=what)
        return who.states("{who} is {what}", "{who} are {what}", what=what)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return self.filter.problems(pack)


WORDS: Words = (Not, AnyOf, HasCounters, Has, IsInPlay, Number, Is)
