"""Numbers that are read from the table: a quantity or a counter, and amounts made from them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from delvekit.abilities.core import counters
from delvekit.abilities.language.declarations import BEARER, AnyRole, Bound, S, Subject, V
from delvekit.abilities.language.words import AnyWord, Data, Problem, Reader, Verb, Word, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.diagnostics import FieldPath, series
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import Noun, Plural, Said, phrase


@mypyc_attr(allow_interpreted_subclasses=True)
class Measure(Word[Scene, Voice]):
    """Something to count. A game may add one that takes a value, as `{counter: wax}` does."""

    def read(self, scene: Scene) -> int | None:
        """None where its subject is not on the table."""
        raise NotImplementedError

    def each(self, voice: Voice) -> str:
        """What follows "for each"."""
        raise NotImplementedError


class OfCounter(Measure):
    def read(self, scene: Scene) -> int:
        return counters.held(scene, self.value)

    def each(self, voice: Voice) -> str:
        name, piece = escape(self.value), voice.piece.object
        return phrase("{name} counter on {piece}", name=name, piece=piece)

    def counters(self) -> Iterable[str]:
        return [self.value]


class OfQuantity(Measure):
    """One of the game's quantities, and whose it is."""

    def __init__(self, written: Written, name: str, of: str) -> None:
        super().__init__(written)
        game = written.reader.game
        self.quantity = game.quantities[name]
        self.of = of
        self.role: AnyRole | None = None
        if self.quantity.kinds:
            self.role = game.roles[of or self.quantity.usual_role(self.ability.holder)]

    def subject(self, scene: Scene) -> Subject | None:
        members = self.role.members(scene) if self.role else ()
        return members[0] if members else None

    def read(self, scene: Scene) -> int | None:
        who = self.subject(scene)
        return None if self.role and who is None else self.quantity.read(scene, who)

    def _noun(self, voice: Voice) -> Noun | None:
        return self.role.noun(voice) if self.role else None

    def each(self, voice: Voice) -> str:
        return self.quantity.each(voice, self._noun(voice))

    def compared(self, voice: Voice, bound: Bound) -> Said:
        return self.quantity.compared(voice, self._noun(voice), bound)

    def moments(self) -> Sequence[str] | None:
        return self.quantity.triggers

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        roles = [*self.quantity.roles, self.role.needs if self.role else ""]
        return [(self.field, role) for role in roles if role]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        name, kinds = self.quantity.name, self.quantity.kinds
        if self.role is None:
            message = f"`{name}` belongs to nobody in particular."
            return [Problem(self.field, "misplaced-role", message, "Leave out `of`.")] * bool(
                self.of
            )
        kind = self.ability.holder.bearer if self.role.kind == BEARER else self.role.kind
        if kind in kinds:
            return []
        message = f"Only {series([f'a {each}' for each in kinds], 'or')} has `{name}`."
        return [Problem(self.field, "misplaced-role", message, "Say whose it is, with `of`.")]


class Amount:
    """A number, or `{per: QUANTITY, times: N}`."""

    def __init__(self, value: int | Data, field: FieldPath, reader: Reader) -> None:
        self.per: Measure | None = None
        self.times: int = value if isinstance(value, int) else value.get("times", 1)
        if not isinstance(value, int):
            self.per = _measure(value, (*field, "per"), reader)
        self.parts: Sequence[AnyWord] = [self.per] if self.per else []

    def of(self, scene: Scene) -> int:
        return self.times * (self.per.read(scene) or 0) if self.per else self.times

    def guess(self) -> int:
        """For a bot that cannot count it yet: there are usually about two of anything."""
        return self.times * (2 if self.per else 1)

    def counts(self, name: str) -> bool:
        """Whether it is counted `per` this quantity."""
        return isinstance(self.per, OfQuantity) and self.per.quantity.name == name

    def say(self, noun: Plural, voice: Voice) -> str:
        """`2 HP`, or `2 HP for each treasure`."""
        return self.each(noun(self.times), voice)

    def each(self, amount: object, voice: Voice) -> str:
        """The words for `times` of something, and what that is counted for."""
        if self.per is None:
            return str(amount)
        return phrase("{amount} for each {thing}", amount=amount, thing=self.per.each(voice))


@mypyc_attr(allow_interpreted_subclasses=True)
class Measured(Verb[S, V]):
    """A verb whose value is an amount."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value, self.field, written.reader)
        self.parts = self.amount.parts


def _measure(amount: Data, field: FieldPath, reader: Reader) -> Measure:
    per: str | Mapping[str, Any] = amount["per"]
    if isinstance(per, str):
        name = reader.game.spellings.quantities.get(per, per)
        return OfQuantity(Written(amount, "per", field, reader), name, amount.get("of", ""))
    key = next(iter(per))
    written = Written(per, key, (*field, key), reader)
    measure = OfCounter(written) if key == "counter" else reader.measure(written)
    assert isinstance(measure, Measure)
    return measure
