"""What a game tells a table, so that a person can aim a bounce or a throw on a screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import hypot
from typing import Literal, NamedTuple, TypeAlias

from delvekit.engine import PieceRef

Way: TypeAlias = Literal["shaky", "uneven", "cramped", "blind", "mirrored", "far", "lean", "gap"]


class Zone(NamedTuple):
    """A part of the target, in millimetres from its middle. A later one lies over an earlier."""

    answer: str
    tone: Literal["paper", "red", "yellow", "orange", "blue", "grey", "black"]
    width: float
    x: float = 0.0
    y: float = 0.0
    corner: float | None = None
    """The radius of a square's corners. Without one, the zone is round."""

    @property
    def rounding(self) -> float:
        return self.width / 2 if self.corner is None else self.corner

    def holds(self, x: float, y: float) -> bool:
        straight = self.width / 2 - self.rounding
        beyond = (max(0.0, abs(each) - straight) for each in (x - self.x, y - self.y))
        return hypot(*beyond) <= self.rounding


class Hindrance(NamedTuple):
    name: str
    way: Way
    ease: float
    """The share of a new player's hits that it should leave."""


@dataclass(frozen=True)
class Aim:
    thrown: Literal["coin", "die"]
    thrown_width: float
    zones: Sequence[Zone]
    """The first is the whole target."""
    judge: Callable[[Mapping[str, float]], str]
    """The chance's answer, from the share of the coin or die that lies on each zone's answer."""
    off: str
    """The answer of the bare table."""
    unbounced: str
    """The answer when it strikes the target before the table."""
    foul: str
    """The answer when a hindrance is not kept to."""
    hindrances: Sequence[Hindrance] = ()
    piece: PieceRef | None = None
    """The piece whose face is the target."""
    legend: str = ""
    scale: float = 1.0
    """The target's width over its usual width. A larger one is easier to hit."""


def shared_out(ease: float, ways: Sequence[Way], name: str) -> list[Hindrance]:
    """One handicap that hinders in several ways, which share its difficulty."""
    return [Hindrance(name, way, ease ** (1 / len(ways))) for way in ways]
