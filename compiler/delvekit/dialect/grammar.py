"""The words that every game has: lists of steps, `if` and `else`, `one_of`, `not`, `any`."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, cast

from delvekit.diagnostics import FieldPath
from delvekit.dialect.english import joined
from delvekit.dialect.words import Acting, Condition, Count, S, V, Verb, Word
from delvekit.pack import Pack

if TYPE_CHECKING:
    from delvekit.dialect.vocabulary import Ability, Vocabulary


class Steps(Generic[S, V]):
    """A `do`: steps in order."""

    def __init__(self, verbs: Sequence[Verb[S, V]]) -> None:
        self.verbs = verbs

    def run(self, scene: S) -> Acting:
        for verb in self.verbs:
            acting = verb.act(scene)
            if acting is not None:
                yield from acting

    def matters(self, scene: S) -> bool:
        if len(self.verbs) == 1:
            return self.verbs[0].matters(scene)
        return any(verb.matters(scene) for verb in self.verbs)

    def say(self, voice: V) -> str:
        clauses = [verb.say(voice) for verb in self.verbs]
        if any(isinstance(verb, Branching) for verb in self.verbs):
            # "And" would leave it unclear where a branch ends.
            return ". Then ".join(clauses)
        return joined(clauses)


class Branching(Verb[S, V]):
    """A step that holds other steps, of which only some happen."""


class Guarded(Branching[S, V]):
    """A step with `if`, and perhaps `else`."""

    name = "if"

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: Vocabulary[S, V]
    ) -> None:
        super().__init__(data, field, vocabulary)
        self.test = vocabulary.test(self.value, self.field)
        bare = {key: value for key, value in data.items() if key not in ("if", "else")}
        self.then = Steps([vocabulary.step(bare, field)])
        self.otherwise = vocabulary.steps(data.get("else", ()), (*field, "else"))

    def parts(self) -> Iterable[Word[S, V]]:
        return [*self.test.conditions, *self.then.verbs, *self.otherwise.verbs]

    def act(self, scene: S) -> Acting:
        return (self.then if self.test.holds(scene) else self.otherwise).run(scene)

    def matters(self, scene: S) -> bool:
        return (self.then if self.test.holds(scene) else self.otherwise).matters(scene)

    def say(self, voice: V) -> str:
        said = f"if {self.test.say(voice)}, {self.then.say(voice)}"
        return f"{said}; otherwise {self.otherwise.say(voice)}" if self.otherwise.verbs else said


class Picking(Protocol):
    """The scene of a game that has `one_of`."""

    def pick(self, choice: OneOf[Any, Any]) -> Generator[Any, str, int]:
        """Ask which of `choice.ways` to take."""


class OneOf(Branching[S, V]):
    """A choice between steps, or between lists of steps."""

    name = "one_of"

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: Vocabulary[S, V]
    ) -> None:
        super().__init__(data, field, vocabulary)
        self.ways = [vocabulary.steps(way, (*self.field, at)) for at, way in enumerate(self.value)]

    def parts(self) -> Iterable[Word[S, V]]:
        return [verb for way in self.ways for verb in way.verbs]

    def act(self, scene: S) -> Acting:
        picked = yield from cast(Picking, scene).pick(self)
        yield from self.ways[picked].run(scene)

    def matters(self, scene: S) -> bool:
        return any(way.matters(scene) for way in self.ways)

    def say(self, voice: V) -> str:
        return "either " + ", or ".join(way.say(voice) for way in self.ways)


class Test(Generic[S, V]):
    """An `if`: every condition in it must hold."""

    def __init__(self, conditions: Sequence[Condition[S, V]]) -> None:
        self.conditions = conditions

    def holds(self, scene: S) -> bool:
        if len(self.conditions) == 1:
            return self.conditions[0].holds(scene)
        return not self.conditions or all(each.holds(scene) for each in self.conditions)

    def say(self, voice: V, negated: bool = False) -> str:
        clauses = [condition.say(voice, negated) for condition in self.conditions]
        return clauses[0] if len(clauses) == 1 else joined(clauses, "or" if negated else "and")


class Not(Condition[S, V]):
    """The condition within does not hold."""

    name = "not"

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: Vocabulary[S, V]
    ) -> None:
        super().__init__(data, field, vocabulary)
        self.test = vocabulary.test(self.value, self.field)

    def parts(self) -> Iterable[Word[S, V]]:
        return self.test.conditions

    def holds(self, scene: S) -> bool:
        return not self.test.holds(scene)

    def say(self, voice: V, negated: bool = False) -> str:
        return self.test.say(voice, not negated)


class AnyOf(Condition[S, V]):
    """At least one of the listed conditions holds."""

    name = "any"

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: Vocabulary[S, V]
    ) -> None:
        super().__init__(data, field, vocabulary)
        self.tests = [vocabulary.test(one, (*self.field, at)) for at, one in enumerate(self.value)]

    def parts(self) -> Iterable[Word[S, V]]:
        return [condition for test in self.tests for condition in test.conditions]

    def holds(self, scene: S) -> bool:
        return any(test.holds(scene) for test in self.tests)

    def say(self, voice: V, negated: bool = False) -> str:
        clauses = [test.say(voice, negated) for test in self.tests]
        if negated:
            return joined(clauses)
        # Without "either", "a and b or c" could be read two ways.
        compound = any(len(test.conditions) > 1 for test in self.tests)
        return "either " + ", or ".join(clauses) if compound else joined(clauses, "or")


class Amount(Generic[S, V]):
    """A number, or `{per: COUNT, times: N}`."""

    def __init__(self, value: Any, field: FieldPath, vocabulary: Vocabulary[S, V]) -> None:
        self.per: Count[S, V] | None = None
        self.times: int = value.get("times", 1) if isinstance(value, Mapping) else value
        if isinstance(value, Mapping):
            per = value["per"] if isinstance(value["per"], Mapping) else {value["per"]: True}
            self.per = vocabulary.counts[next(iter(per))](per, (*field, "per"), vocabulary)

    def parts(self) -> Iterable[Word[S, V]]:
        return [self.per] if self.per else []

    def of(self, scene: S) -> int:
        return self.times * self.per.count(scene) if self.per else self.times

    def each(self, voice: V) -> str:
        """What follows the number and its noun: nothing, or " for each ..."."""
        return f" for each {self.per.say(voice)}" if self.per else ""


def unmeetable(
    words: Iterable[Word[S, V]], ability: Ability[S, V], pack: Pack
) -> Iterable[tuple[FieldPath, str]]:
    """The conditions that nothing can meet. Under `not` such a one is merely always true."""
    for word in words:
        if isinstance(word, Condition) and (reason := word.never(ability, pack)):
            yield word.field, reason
        if not isinstance(word, Not):
            yield from unmeetable(word.parts(), ability, pack)
