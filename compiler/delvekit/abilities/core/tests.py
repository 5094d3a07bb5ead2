"""The tests of every game: `not`, `any`, and comparing a quantity or a counter with a number."""

from collections.abc import Iterable
from typing import ClassVar, Final

from delvekit.abilities.core import counters
from delvekit.abilities.core.amounts import OfQuantity
from delvekit.abilities.core.choice import either
from delvekit.abilities.language.declarations import Bound, Relation
from delvekit.abilities.language.words import Condition, Data, Words, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Said, joined

_OPPOSITES: Final[dict[Relation, Relation]] = {
    "at_least": "under",
    "at_most": "over",
    "is": "is_not",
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
    """A number is `at_least` or `at_most` so much, or both, or just that."""

    def __init__(self, written: Written, terms: int | Data) -> None:
        super().__init__(written)
        if isinstance(terms, int):
            self.bounds = [Bound("is", terms)]
        else:
            self.bounds = [
                Bound(relation, None if terms[relation] == "half" else terms[relation])
                for relation in _OPPOSITES
                if relation in terms
            ]

    def is_within(self, value: int, most: int = 0) -> bool:
        """Half is half of `most`, unrounded."""
        for bound in self.bounds:
            over = 2 * value - (most if bound.number is None else 2 * bound.number)
            if (over < 0 and bound.relation != "at_most") or (
                over > 0 and bound.relation != "at_least"
            ):
                return False
        return True

    def compared(self, voice: Voice, bound: Bound) -> Said:
        raise NotImplementedError

    def say(self, voice: Voice, negated: bool) -> Said:
        said = [
            self.compared(voice, Bound(_OPPOSITES[each.relation], each.number) if negated else each)
            for each in self.bounds
        ]
        return said[0] if len(said) == 1 else joined(said, alternatives=negated)

    def never(self, pack: Pack) -> str | None:
        numbers = [each.number for each in self.bounds if each.number is not None]
        if len(numbers) == 2 and numbers[0] > numbers[1]:
            return f"no number is at least {numbers[0]} and at most {numbers[1]}"
        return None


class Comparison(Comparing):
    """`{hp: {at_most: half, of: monster}}`, for any of the game's quantities."""

    def __init__(self, written: Written) -> None:
        terms = written.data[written.key]
        super().__init__(written, terms)
        of = "" if isinstance(terms, int) else terms.get("of", "")
        self.measure = OfQuantity(written, written.key, of)
        self._halves = any(bound.number is None for bound in self.bounds)
        self.parts = [self.measure]

    def holds(self, scene: Scene) -> bool:
        measure = self.measure
        value = measure.read(scene)
        if value is None:
            return False
        most = measure.quantity.most(scene, measure.subject(scene)) if self._halves else 0
        return self.is_within(value, most)

    def compared(self, voice: Voice, bound: Bound) -> Said:
        return self.measure.compared(voice, bound)

    def never(self, pack: Pack) -> str | None:
        quantity, source = self.measure.quantity, self.ability.source
        reasons = [quantity.never(bound, pack, source) for bound in self.bounds]
        return next(filter(None, reasons), None) or super().never(pack)


class HasCounters(Comparing):
    """`{counter: wax, at_least: 3}`. With no bound, it asks for one or more."""

    name: ClassVar[str] = "counter"

    def __init__(self, written: Written) -> None:
        bounds = {key: written.data[key] for key in _OPPOSITES if key in written.data}
        terms: dict[str, int] = {str(key): n for key, n in bounds.items()}
        super().__init__(written, terms or {"at_least": 1})

    def holds(self, scene: Scene) -> bool:
        return self.is_within(counters.held(scene, self.value))

    def compared(self, voice: Voice, bound: Bound) -> Said:
        return counters.compared(voice, self.value, bound)

    def counters(self) -> Iterable[str]:
        return [self.value]


WORDS: Words = (Not, AnyOf, HasCounters)
