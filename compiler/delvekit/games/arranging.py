"""What a designer arranges in a game's dungeons. One page of the workbench draws these parts.

Every `field` is a path into the dungeon as `Arranger.unfold` gives it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from delvekit.diagnostics import FieldPath, UsageError
from delvekit.pack import Pack, Piece

Fits: TypeAlias = Callable[[Piece], bool]
DRAWN = "Drawn at random"


def anything(piece: Piece) -> bool:
    return True


class Slot(NamedTuple):
    """A place for one piece."""

    label: str
    kind: str
    field: FieldPath
    fits: Fits = anything
    """Those that belong there. The others are offered only when they are asked for."""
    unset: str = DRAWN
    """What it means to name none. With no such words, one must be named."""

    @property
    def is_drawn(self) -> bool:
        return self.unset == DRAWN


class Hand(NamedTuple):
    """A list of pieces."""

    label: str
    kind: str
    field: FieldPath
    fits: Fits = anything
    least: int = 0
    most: int = 99
    note: str = ""
    is_ordered: bool = False
    usual: Sequence[str] = ()
    """The ids that it stands for while it names none. A first change starts from these."""


class Number(NamedTuple):
    label: str
    field: FieldPath
    least: int = 0
    most: int = 99
    unset: str = ""
    """What it means to leave it blank. With no such words, it cannot be."""


class Choice(NamedTuple):
    label: str
    field: FieldPath
    options: Sequence[tuple[Any, str]]
    """Each value and its words. None leaves the field out."""


class Tick(NamedTuple):
    label: str
    field: FieldPath
    value: Any = True


class Tiles(NamedTuple):
    """A list of places, ticked on a plan."""

    label: str
    field: FieldPath
    rows: Sequence[Sequence[str]]
    names: Mapping[str, str]
    """The places that can be ticked, and what stands on each."""
    least: int = 0


class Group(NamedTuple):
    title: str
    parts: Sequence["Part"]
    note: str = ""
    stage: str = ""
    """Its name in the dungeon's curve."""


class Stack(NamedTuple):
    """A list with a group for each of its items, which can be added and removed."""

    noun: str
    field: FieldPath
    groups: Sequence[Group]
    blank: Any = None
    """A new item, if there can be one."""
    least: int = 0
    most: int = 99
    is_ordered: bool = True
    """Its items can be moved, also into another stack with the same noun."""


Part: TypeAlias = Slot | Hand | Number | Choice | Tick | Tiles | Group | Stack


class Arranger(NamedTuple):
    groups: Callable[[Pack, Piece], Sequence[Group]]
    """Of an unfolded dungeon."""
    blanks: Callable[[Pack], Mapping[str, dict[str, Any]]]
    """The fields that a new dungeon begins with, for each sort of dungeon by its name."""
    unfold: Callable[[Pack, Piece], Piece] = lambda pack, dungeon: dungeon
    """Gives every part a place of its own, where a dungeon is written more briefly."""
    fold: Callable[[Pack, Piece, Piece], Piece] = lambda pack, old, unfolded: unfolded
    """The way back, keeping to the old dungeon's way of saying what has not changed."""


def party_of(pack: Pack, dungeon: Piece, kind: str, size: int, most: int) -> Group:
    """Unless a dungeon names its party, the first `size` go in."""
    usual, is_named = [each["id"] for each in pack.of(kind)[:size]], "party" in dungeon
    note = "" if is_named else "These go in until you choose others."
    hand = Hand(
        kind.capitalize(), kind, ("party",), anything, 1 - is_named, most, note, True, usual
    )
    return Group("The party", [hand])


def named_options(words: Sequence[str]) -> list[tuple[Any, str]]:
    return [(word, word.replace("_", " ").capitalize()) for word in words]


def reference_to(pack: Pack, kind: str, piece: Piece) -> str:
    """Its name, unless that would mean another piece."""
    found = pack.find(kind, piece["name"])
    return str(piece["name"] if found and found["id"] == piece["id"] else piece["id"])


def first_of(pack: Pack, kind: str, noun: str, fits: Fits = anything) -> str:
    """For a place that a new dungeon cannot leave open. The set's own come first."""
    for piece in filter(fits, pack.of(kind)):
        return reference_to(pack, kind, piece)
    raise UsageError(f"A dungeon needs {noun}, and {pack.name} has none. Make one first.")


def without_empty(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value not in ([], {}, None)}
