"""A game's closed vocabulary, and abilities compiled with it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from delvekit.diagnostics import FieldPath
from delvekit.dialect.grammar import AnyOf, Guarded, Not, OneOf, Steps, Test
from delvekit.dialect.words import (
    Acting,
    Condition,
    Cost,
    Count,
    S,
    Source,
    Trigger,
    V,
    Verb,
    Word,
    walk,
)

W = TypeVar("W", bound=type[Word[Any, Any]])


@dataclass(frozen=True, eq=False)
class Ability(Generic[S, V]):
    """An ability, ready to be run, worded and checked."""

    source: Source
    data: Mapping[str, Any]
    when: str | None
    """None for a manual rule that is prompted when its piece is revealed."""
    limit: str
    test: Test[S, V]
    costs: Sequence[Cost[S, V]]
    steps: Steps[S, V]
    roles: frozenset[str]
    """The roles that its piece supplies, beyond the trigger's."""

    @property
    def manual(self) -> str | None:
        return self.data.get("manual")

    def words(self) -> Sequence[Word[S, V]]:
        return [*self.test.conditions, *self.costs, *self.steps.verbs]

    def uses(self, *names: str) -> bool:
        return any(word.name in names for word in walk(self.words()))

    def affordable(self, scene: S) -> bool:
        return all(cost.affordable(scene) for cost in self.costs)

    def pay(self, scene: S) -> Acting:
        for cost in self.costs:
            acting = cost.act(scene)
            if acting is not None:
                yield from acting


class Vocabulary(Generic[S, V]):
    """A game's triggers and words. `@vocabulary.word` adds a verb, condition, cost or count."""

    def __init__(self, triggers: Iterable[Trigger], roles: Mapping[str, str]) -> None:
        """`roles` says what each role is, in words that fit "there is no ..."."""
        self.triggers = {trigger.name: trigger for trigger in triggers}
        self.roles = roles
        self.verbs: dict[str, type[Verb[S, V]]] = {"one_of": OneOf}
        self.conditions: dict[str, type[Condition[S, V]]] = {"not": Not, "any": AnyOf}
        self.costs: dict[str, type[Cost[S, V]]] = {}
        self.counts: dict[str, type[Count[S, V]]] = {}

    def word(self, word: W) -> W:
        tables: dict[type, dict[str, Any]] = {
            Verb: self.verbs,
            Condition: self.conditions,
            Cost: self.costs,
            Count: self.counts,
        }
        next(table for kind, table in tables.items() if issubclass(word, kind))[word.name] = word
        return word

    def ability(
        self,
        data: Mapping[str, Any],
        source: Source,
        when: str | None = None,
        limit: str = "always",
        roles: Iterable[str] = (),
    ) -> Ability[S, V]:
        """Compile one ability. `when` and `limit` apply where it states none."""
        field, pay = source.field, data.get("pay", {})
        return Ability(
            source,
            data,
            data.get("when", when),
            data.get("limit", limit),
            self.test(data.get("if", {}), (*field, "if")),
            [cost(pay, (*field, "pay"), self) for name, cost in self.costs.items() if name in pay],
            self.steps(data.get("do", ()), (*field, "do")),
            frozenset(roles),
        )

    def steps(self, data: Sequence[Mapping[str, Any]], field: FieldPath) -> Steps[S, V]:
        return Steps([self.step(step, (*field, at)) for at, step in enumerate(data)])

    def step(self, data: Mapping[str, Any], field: FieldPath) -> Verb[S, V]:
        if "if" in data:
            return Guarded(data, field, self)
        return next(self.verbs[key] for key in data if key in self.verbs)(data, field, self)

    def test(self, data: Mapping[str, Any], field: FieldPath) -> Test[S, V]:
        # In the vocabulary's order, so that the wording does not depend on the order of keys.
        words = [word for name, word in self.conditions.items() if name in data]
        return Test([word(data, field, self) for word in words])
