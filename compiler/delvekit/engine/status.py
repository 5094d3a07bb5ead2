"""A game at a glance, as data that a terminal or a browser can draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from mypy_extensions import mypyc_attr

from delvekit.engine.events import PieceRef

Color: TypeAlias = Literal[
    "", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "grey", "black"
]


@mypyc_attr(native_class=False)
class Gloss(str):
    """A label, note or cell that says what a picture shows: it is left out beside the picture."""


@dataclass(frozen=True)
class Meter:
    """Health or progress, drawn as a bar with its numbers."""

    value: int
    most: int


@dataclass(frozen=True)
class Thing:
    """Something on the table that can be pointed at: a card, a die, a box, a tile, a plot."""

    label: str
    """All that it is, in words, since shape, colour and face may go unseen."""
    key: str | None = None
    """What pointing at it says: an answer, or one of those named by `Rules.pointing`."""
    piece: PieceRef | None = None
    """The piece, or extra, whose face is shown."""
    shape: Literal["tile", "die", "slot"] = "tile"
    """A slot is an outline that waits to be filled."""
    color: Color = ""
    value: str = ""
    """A number or sign to draw large."""
    note: str = ""
    holds: Sequence["Thing"] = ()
    """What lies on it."""
    active: bool = False
    """Play is here now."""
    spent: bool = False
    """It is used up, passed or lost."""
    face_down: bool = False
    """The piece's back is shown. Name any piece with that back, never the hidden one."""

    @property
    def text(self) -> str:
        words = f"{self.label} ({self.note})" if self.note else self.label
        return f"{words} [{', '.join(held.text for held in self.holds)}]" if self.holds else words


Cell: TypeAlias = str | Meter | Thing | tuple[Thing, ...]


@dataclass(frozen=True)
class Spot:
    """A thing's place on a map. Neighbours lie 1 apart; y grows downwards."""

    thing: Thing
    x: float
    y: float
    exits: Sequence[int] = ()
    """The spots that it leads to, by their position in the panel's list."""


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell]
    piece: PieceRef | None = None
    """The piece whose face stands for this row."""
    key: str | None = None
    """The answer that pointing at this row gives, when it is among the options."""
    active: bool = False
    """It is this row's turn."""
    flipped: bool = False
    """The piece is played from its back."""


@dataclass(frozen=True)
class Panel:
    title: str
    rows: Sequence[Row] = ()
    columns: Sequence[str] = ()
    notes: Sequence[str] = ()
    grid: bool = False
    """The cells are places on a board: draw lines between them."""
    things: Sequence[Thing] = ()
    """Laid side by side, such as a hand, a market or a pool of dice."""
    spots: Sequence[Spot] = ()
    """A map."""
    place: Literal["near", "middle", "side", "far"] = "middle"
    """A browser lays panels out in this order, and draws those at the side or far away small."""
    quiet: bool = False
    """A terminal draws it again only when it has changed, or is asked for."""


@dataclass(frozen=True)
class Gauge:
    """A number that people may correct, so that manual rules take effect."""

    key: str
    label: str
    value: int
    least: int = 0
    most: int = 999
    most_saved: int = 0
    """A higher value that an earlier release took, and that a save may therefore hold."""


@dataclass(frozen=True)
class Fact:
    """A number that a question depends on."""

    label: str
    value: str | Meter

    @property
    def text(self) -> str:
        value = self.value
        shown = value if isinstance(value, str) else f"{value.value}/{value.most}"
        return f"{self.label} {shown}"


@dataclass(frozen=True)
class Briefing:
    """What stands beside a question, so that it can be answered with nothing else in sight."""

    facts: Sequence[Fact] = ()
    reasons: Sequence[str] = ()
    """A sentence for each answer that one would look for, and that is missing."""
    piece: PieceRef | None = None
    """The piece that the question is about."""
    phase: str = ""
    """The term of the game's help that explains this moment."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """By an answer's key, what its label leaves out."""
    throw: str = ""
    """Stands for a chance's prompt when the program throws, and so nobody is asked how it fell."""
