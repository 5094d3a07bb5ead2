"""Hit points, for the games whose pieces have them."""

from collections.abc import Sequence
from typing import Final, Protocol, cast

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.declarations import Bound, Quantity, S, Subject, V
from delvekit.phrases import Noun, Pattern, Plural, Said, phrase

HP: Final = Plural("{n} HP", "{n} HP")


class Living(Protocol):
    hp: int
    full_hp: int


@mypyc_attr(allow_interpreted_subclasses=True)
class HitPoints(Quantity[S, V]):
    """Its `kinds` are those whose subjects are `Living`."""

    def __init__(
        self,
        name: str,
        triggers: Sequence[str] | None = None,
        roles: Sequence[str] = (),
        kinds: Sequence[str] = (),
    ) -> None:
        super().__init__(name, triggers, roles, kinds)
        self.called(Pattern("HP"))

    def read(self, scene: S, who: Subject | None) -> int:
        return cast(Living, who).hp

    def most(self, scene: S, who: Subject | None) -> int:
        return cast(Living, who).full_hp

    def each(self, voice: V, who: Noun | None) -> str:
        assert who is not None
        return str(who.states("HP {who} has", "HP {who} have"))

    def compared(self, voice: V, who: Noun | None, bound: Bound) -> Said:
        assert who is not None
        hp = phrase("half {their} HP", their=who.own) if bound.number is None else HP(bound.number)
        return self.has(who, bound, hp)

    def has(self, who: Noun, bound: Bound, hp: str) -> Said:
        return who.has(bound.of(hp))
