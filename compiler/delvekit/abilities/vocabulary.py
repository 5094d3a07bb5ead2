"""A game's closed vocabulary, which compiles its abilities and resolves their older spellings."""

from collections.abc import Sequence

from mypy_extensions import mypyc_attr

from delvekit.abilities import core
from delvekit.abilities.core.amounts import Amount
from delvekit.abilities.core.choice import Guarded
from delvekit.abilities.core.goods import Payment
from delvekit.abilities.core.measures import Measure
from delvekit.abilities.core.tests import Comparison
from delvekit.abilities.effects.granting import Grant, Leaning
from delvekit.abilities.effects.hearing import (
    Cancel,
    ChangeAmount,
    Hearing,
    HostedReader,
    declare,
    foe_role,
)
from delvekit.abilities.effects.hosting import AFTER, STANDING, WOULD, Hosting
from delvekit.abilities.effects.lasting import Forbid, Modify, While
from delvekit.abilities.language.declarations import AnyRole, Declarations, Holder
from delvekit.abilities.language.limits import Limited, limit_of
from delvekit.abilities.language.words import (
    Ability,
    AnyCondition,
    AnyCost,
    AnyVerb,
    AnyWord,
    Condition,
    Cost,
    Data,
    Steps,
    Test,
    Verb,
    Words,
    Written,
)
from delvekit.diagnostics import FieldPath
from delvekit.pack import Source


@mypyc_attr(allow_interpreted_subclasses=True)
class Vocabulary:
    """The words of every game, and a game's own, which win where the names are the same."""

    def __init__(self, game: Declarations, words: Words, hosting: Hosting | None = None) -> None:
        """With `hosting`, the game has events and effects."""
        self.game = game
        self.hosting = hosting
        if hosting:
            declare(game, hosting)
            words = [Cancel, ChangeAmount, Modify, Forbid, Grant, *words]
        self.verbs: dict[str, type[AnyVerb]] = {}
        self.conditions: dict[str, type[AnyCondition]] = dict.fromkeys(game.quantities, Comparison)
        self.costs: dict[str, type[AnyCost]] = dict.fromkeys(game.resources, Payment)
        self.measures: dict[str, type[Measure]] = {}
        for word in [*core.WORDS, *words]:
            if issubclass(word, Verb):
                self.verbs[word.name] = word
            elif issubclass(word, Condition):
                self.conditions[word.name] = word
            elif issubclass(word, Cost):
                self.costs[word.name] = word
            elif issubclass(word, Measure):
                self.measures[word.name] = word

    def ability(
        self,
        data: Data,
        holder: Holder,
        source: Source,
        when: str | None = None,
        limit: str = "always",
        steps_at: FieldPath | None = None,
    ) -> Ability:
        """Compile one ability. `when` and `limit` apply where it states none.

        `steps_at` is for a piece that holds bare steps, which `data` gives as its `do`.
        """
        limit, times = limit_of(data.get("limit", limit))
        limit = self.game.spellings.limits.get(limit, limit)
        stands = self.hosting is not None and not data.keys().isdisjoint(self.hosting.stands)
        moment = STANDING if stands else data.get("when", when)
        is_heard = self.hosting is not None and isinstance(moment, dict)
        if is_heard:
            moment = WOULD if WOULD in moment else AFTER
        ability = Ability(holder, source, data, moment, limit)
        holder.abilities[source] = ability
        reader, field, price = _Reader(self, ability), source.field, data.get("pay", {})
        if "if" in data:
            ability.test = reader.test(data["if"], (*field, "if"))
        if price:
            ability.costs = reader.costs(price, (*field, "pay"))
            ability.price = {key: price[key] for key in price if key in self.game.resources}
        ability.steps = reader.steps(data.get("do", ()), steps_at or (*field, "do"))
        if limit != "always":
            ability.times, key = times, ability.key
            holder.limited[key] = Limited(key, ability.name, limit, times, ability.uses("refresh"))
        if self.hosting and (stands or is_heard):
            ability.like = self.hosting.like
            if stands:
                reader.stand()
            else:
                reader.hear()
        ability.complete()
        return ability

    def amount(self, value: int | str | Data, field: FieldPath, ability: Ability) -> Amount:
        """A number that is printed outside any step, to be read in this ability's scenes."""
        return Amount(value, field, _Reader(self, ability))


class _Reader(HostedReader):
    def __init__(self, vocabulary: Vocabulary, ability: Ability) -> None:
        super().__init__(vocabulary.game, ability)
        self.vocabulary = vocabulary

    def steps(self, data: Sequence[Data], field: FieldPath) -> Steps:
        return Steps([self.step(step, (*field, at)) for at, step in enumerate(data)])

    def step(self, data: Data, field: FieldPath) -> AnyVerb:
        if "if" in data:
            return Guarded(Written(data, "if", (*field, "if"), self))
        verbs, older = self.vocabulary.verbs, self.game.spellings.verbs
        for typed in data:
            if typed in verbs or typed in older:
                break
        key = typed
        if typed in older:
            respelt = older[typed](data[typed])
            data, key = {**data, **respelt}, next(iter(respelt))
        return verbs[key](Written(data, key, (*field, typed), self))

    def test(self, data: Data, field: FieldPath) -> Test:
        known, older = self.vocabulary.conditions, self.game.spellings.tests
        conditions = []
        # The pack keeps the schema's order, so the wording never depends on the order of typing.
        for typed in sorted(data, key=lambda each: each not in ("not", "any")):
            if typed in older:
                for respelt in older[typed](data[typed]):
                    key = next(iter(respelt))
                    respelt = {**data, **respelt} if key == typed else respelt
                    conditions.append(known[key](Written(respelt, key, (*field, typed), self)))
            elif typed in known:
                conditions.append(known[typed](Written(data, typed, (*field, typed), self)))
        return Test(conditions)

    def costs(self, data: Data, field: FieldPath) -> list[AnyCost]:
        known = self.vocabulary.costs
        return [known[key](Written(data, key, (*field, key), self)) for key in data]

    def measure(self, written: Written) -> AnyWord:
        return self.vocabulary.measures[written.key](written)

    def role(self, name: str) -> AnyRole | None:
        hosting = self.vocabulary.hosting
        if hosting and name in ("doer", "granter"):
            return foe_role(self.game, self.ability, name, hosting.players) or self.game.role(name)
        return self.game.role(name)

    def leaning(self, ability: Ability) -> float:
        hosting = self.vocabulary.hosting
        return Leaning(hosting).of(ability) if hosting else 0.0

    def hosted(self) -> Hosting:
        assert self.vocabulary.hosting is not None
        return self.vocabulary.hosting

    def verb_called(self, name: str) -> type[AnyVerb] | None:
        return self.vocabulary.verbs.get(name)

    def granted(self, data: Data, holder: Holder, source: Source) -> Ability:
        usual = self.hosted().usual_when.get(holder.bearer)
        return self.vocabulary.ability(data, holder, source, usual)

    def hear(self) -> None:
        ability = self.ability
        hearing = Hearing(Written(ability.data, "when", (*ability.source.field, "when"), self))
        ability.hearing = hearing
        ability.supplied = frozenset(["doer", "amount"] if hearing.has_amount else ["doer"])

    def stand(self) -> None:
        ability, data, field = self.ability, self.ability.data, self.ability.source.field
        keys = [key for key in self.hosted().stands if key in data]
        written = [Written(data, key, (*field, key), self) for key in keys]
        ability.hearing = While(written[0])
        ability.steps = Steps([self.vocabulary.verbs[each.key](each) for each in written])
