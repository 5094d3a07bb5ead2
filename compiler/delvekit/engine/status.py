"""A game at a glance, as data that a terminal or a browser can draw."""

from collections.abc import Sequence
from dataclasses import dataclass

from delvekit.engine.events import PieceRef


@dataclass(frozen=True)
class Meter:
    """Health or progress, drawn as a bar with its numbers."""

    value: int
    most: int


@dataclass(frozen=True)
class Row:
    cells: Sequence[str | Meter]
    piece: PieceRef | None = None
    """The piece whose face stands for this row."""
    key: str | None = None
    """The answer that pointing at this row gives, when it is among the options."""
    active: bool = False
    """It is this row's turn."""


@dataclass(frozen=True)
class Panel:
    title: str
    rows: Sequence[Row] = ()
    columns: Sequence[str] = ()
    notes: Sequence[str] = ()
    grid: bool = False
    """The cells are places on a board: draw lines between them."""


@dataclass(frozen=True)
class Gauge:
    """A number that people may correct, so that manual rules take effect."""

    key: str
    label: str
    value: int
    least: int = 0
    most: int = 999
