"""Hit points, for the games whose pieces have them."""

from typing import Final, Protocol, cast

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.declarations import Bound, Quantity, S, Subject, V
from delvekit.phrases import Noun, Plural, Said, phrase

HP: Final = Plural("{n} HP", "{n} HP")


class Living(Protocol):
    hp: int
    full_hp: int


@mypyc_attr(allow_interpreted_subclasses=True)
class HitPoints(Quantity[S, V]):
    """Its `kinds` are those whose subjects are `Living`."""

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
