"""A piece in play: what lies on it, and what of it has been used."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import mypyc_attr

OR: Final = "|"
"""Parts the endings of an effect that lasts until the first of several."""


@dataclass(eq=False)
class Lasting:
    """An effect that has been laid on someone."""

    effect: str
    """The key of the step that laid it."""
    until: str
    times: int
    """How many more times it counts. With 0 they are not counted."""
    amounts: dict[str, int] = field(default_factory=dict)
    granter: str = ""

    def ends_at(self, triggers: Sequence[str]) -> bool:
        if OR in self.until:
            return any(each in triggers for each in self.until.split(OR))
        return self.until in triggers


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(eq=False)
class InPlay:
    """One copy of a piece. A game adds what else can happen to it."""

    id: str
    counters: dict[str, int] = field(default_factory=dict)
    """One that is missing is still at its starting number."""
    spent: dict[str, str] = field(default_factory=dict)
    """The limited abilities that have been used, each by its key and with its limit."""
    effects: list[Lasting] = field(default_factory=list, kw_only=True)

    def refresh(self, *limits: str) -> None:
        """Make the abilities with these limits ready again."""
        if self.spent:
            self.spent = {key: each for key, each in self.spent.items() if each not in limits}
