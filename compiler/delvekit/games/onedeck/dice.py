"""Dice and boxes, and what may go on what."""

from collections.abc import Iterable
from typing import NamedTuple

COLORS = ("strength", "agility", "magic")
HEROIC = "heroic"
ANY = "any"
"""The colour of a grey box."""
DIE_COLORS = (*COLORS, HEROIC)
SIDES = 6


class Die(NamedTuple):
    color: str
    value: int
    armor_only: bool = False

    @property
    def label(self) -> str:
        return f"{self.color} {self.value}{' (armor only)' * self.armor_only}"

    @property
    def key(self) -> str:
        """As an answer, and short enough to type: `s5`."""
        return f"{self.color[0]}{self.value}{'!' * self.armor_only}"

    def counts_as(self, color: str) -> bool:
        return color == ANY or self.color in (color, HEROIC)  # O28, O29


class Box(NamedTuple):
    """A box in play, with its number settled."""

    color: str
    number: int
    wide: bool = False
    armor: bool = False
    hearts: int = 0
    time: int = 0
    skulls: int = 0
    no_heroic: bool = False
    again: bool = False
    """It is the second covering of the box before it."""

    def takes(self, die: Die) -> bool:
        """Whether the die may lie here. On a wide box it need not be enough alone."""
        return (
            die.counts_as(self.color)
            and (self.wide or die.value >= self.number)
            and (self.armor or not die.armor_only)
            and not (self.no_heroic and die.color == HEROIC)
        )

    @property
    def label(self) -> str:
        marks = " wide" * self.wide + " armor" * self.armor + " again" * self.again
        return f"{'grey' if self.color == ANY else self.color} {self.number}{marks}"


def listed(dice: Iterable[Die]) -> str:
    """`strength 6 3, magic 2`."""
    values: dict[str, list[str]] = {color: [] for color in DIE_COLORS}
    for die in sorted(dice, reverse=True):
        values[die.color].append(f"{die.value}{' (armor only)' * die.armor_only}")
    return ", ".join(f"{color} {' '.join(shown)}" for color, shown in values.items() if shown)


def stakes(hearts: int, time: int, skulls: int = 0) -> str:
    """`2 damage, 1 time`."""
    parts = [f"{hearts} damage"] * bool(hearts) + [f"{time} time"] * bool(time)
    return ", ".join(parts + [f"{skulls} skull{'s' * (skulls > 1)}"] * bool(skulls))
