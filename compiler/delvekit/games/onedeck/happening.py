"""The facts that come with a trigger."""

from dataclasses import dataclass, field

from delvekit.games.onedeck.dice import Die
from delvekit.games.onedeck.solver import Uncovered


@dataclass
class Terms:
    """What the standing rules make of a turn or an encounter."""

    doors: int
    heroic: int
    trade_dice: int
    armored: set[str] = field(default_factory=set)
    skulls: set[str] = field(default_factory=set)


@dataclass
class Toll:
    """What an encounter's uncovered boxes come to."""

    left: Uncovered
    hearts: int
    time: int
    loot: bool = True
    boss_heals: int = 0


class Happening:
    """The facts of one trigger, shared by all the abilities that hear it."""

    die: Die | None = None
    discarded = False
    damage = 0
    skips = False
    terms: Terms
    toll: Toll
