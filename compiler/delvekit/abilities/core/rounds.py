"""The number of the round, for the games that count them."""

from collections.abc import Callable, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.declarations import S, Tally, V
from delvekit.phrases import Pattern, phrase

_TESTS: Final = {
    "at_least": Pattern("it is round {n} or later"),
    "under": Pattern("it is before round {n}"),
    "at_most": Pattern("it is round {n} or earlier"),
    "over": Pattern("it is after round {n}"),
    "is": Pattern("it is round {n}"),
    "is_not": Pattern("it is not round {n}"),
}


@mypyc_attr(allow_interpreted_subclasses=True)
class Round(Tally[S, V]):
    def __init__(
        self,
        name: str,
        count: Callable[[S], int | None],
        triggers: Sequence[str] | None = None,
        roles: Sequence[str] = (),
    ) -> None:
        super().__init__(name, count, Pattern("round that has begun"), _TESTS, triggers, roles)
        self.called(Pattern("the round's number"), "scale")

    def cycles(self, every: int, is_odd: bool, negated: bool) -> str:
        if every == 2:
            is_odd = is_odd != negated
            return phrase("it is an odd round") if is_odd else phrase("it is an even round")
        rounds = phrase("round {a}, {b}, {c} and so on", a=every, b=2 * every, c=3 * every)
        if negated:
            return phrase("it is not {rounds}", rounds=rounds)
        return phrase("it is {rounds}", rounds=rounds)
