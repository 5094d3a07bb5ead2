"""What a game offers if its dungeons can be generated and tuned, and the parts to build it from."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import Any, TypeAlias, TypeVar

from delvekit.diagnostics import FieldPath, UsageError, suggest
from delvekit.engine import Setup
from delvekit.games.arranging import Arranger
from delvekit.pack import Pack, Piece

T = TypeVar("T")
SWAP = 4.0
"""The size of adding, dropping or swapping a piece."""


@dataclass(frozen=True)
class Brief:
    """What is asked of a new dungeon."""

    difficulty: str
    theme: str | None = None
    picked: bool = False
    """Every piece is named, where otherwise most are drawn."""
    players: int | None = None

    def check_theme(self, themes: Collection[str], noun: str) -> None:
        if self.theme is not None and self.theme not in themes:
            hint = suggest(self.theme, sorted(themes))
            raise UsageError(f"The theme is {noun}, and '{self.theme}' is not one. {hint}".strip())


@dataclass(frozen=True)
class Change:
    """A new value for one field of one piece."""

    kind: str
    id: str
    field: FieldPath
    value: Any
    size: float
    """How much it alters the design: 1 is about a tenth of a number."""
    words: str
    texts: tuple[tuple[FieldPath, str], ...] = ()
    """The piece's own `text`s that say the value, as they must then read."""


Dial: TypeAlias = list[Change]
"""One field's values, from the smallest change to the largest."""


@dataclass(frozen=True)
class Puzzles:
    """In a game where some dungeons are solved, and not won by luck."""

    holds: Callable[[Piece], bool]
    """Whether a dungeon is one."""
    solution: Callable[[Pack, Setup], str | None]
    """A way that wins however luck falls, in words; None if none is found."""


@dataclass(frozen=True)
class Designer:
    draft: Callable[[Pack, Brief, float, Random], dict[str, Any]]
    """A legal dungeon's fields, as they are written. The number leans it from 0, the easiest
    that the brief allows, to 1, the hardest. Raises UsageError if there is none."""
    dials: Callable[[Pack, Setup, bool], Sequence[Dial]]
    """Ways to make a dungeon harder (True) or easier, the likeliest first. Where players compete,
    harder is lower scores. The search finds the numbers in abilities by itself."""
    difficulties: Callable[[Pack], Sequence[str]]
    """The easiest first."""
    games: int = 400
    """The most that are played to confirm a result."""
    puzzles: Puzzles | None = None
    late_kinds: tuple[str, ...] = ()
    """Those whose pieces' numbers affect neither the rules nor the bot until they appear."""
    arranger: Arranger | None = None
    """What the workbench's dungeon builder shows. With none, it shows only the figures."""


def values_from(old: int, way: int, least: int = 0, most: int = 999) -> range:
    """Up (1) or down (-1), as far as the double or a half."""
    last = min(most, max(1, 2 * old)) if way > 0 else max(least, -(-old // 2))
    return range(old + way, last + way, way)


def number_dial(
    kind: str, piece: Piece, field: FieldPath, label: str, old: int, values: Iterable[int]
) -> Dial:
    said, unit = f"{piece['name']}: {label} from {old} to", 10 / max(1, abs(old))
    return [
        Change(kind, piece["id"], field, new, unit * abs(new - old), f"{said} {new}")
        for new in values
    ]


def stat_dial(kind: str, piece: Piece, key: str, label: str, way: int) -> Dial:
    """For a number that is printed on a piece, if it has that one."""
    old = piece.get(key)
    if not isinstance(old, int) or piece["owned"]:
        return []
    return number_dial(kind, piece, (key,), label, old, values_from(old, way))


def swap_dial(
    dungeon: Piece,
    field: FieldPath,
    place: str,
    old: Piece,
    peers: Iterable[Piece],
    gap: Callable[[Piece], float],
    size: float = SWAP,
) -> Dial:
    """A named piece gives way to those that have ever more of `gap`."""
    said = f"in place of {old['name']}"
    return [
        Change("dungeons", dungeon["id"], field, new["id"], size, f"{place}: {new['name']} {said}")
        for new in sorted(peers, key=gap)
        if gap(new) > gap(old)
    ]


def in_turn(*families: Iterable[Dial]) -> list[Dial]:
    """One of each family, and round again."""
    rounds = zip_longest(*(filter(None, family) for family in families))
    return [dial for round in rounds for dial in round if dial]


def wobbled(lean: float, random: Random, spread: float = 0.2) -> float:
    return min(1.0, max(0.0, random.gauss(lean, spread)))


def leaning(choices: Iterable[T], menace: Callable[[T], float], lean: float, random: Random) -> T:
    """A mild one for a lean near 0, and a fierce one for a lean near 1."""
    ranked = sorted(choices, key=lambda each: (menace(each), random.random()))
    return ranked[min(len(ranked) - 1, int(wobbled(lean, random) * len(ranked)))]


def added(pack: Pack, kind: str, pieces: Iterable[Piece]) -> list[Piece]:
    """Those that a set adds to another's. A new dungeon is there to show them off."""
    borrows = not all(map(pack.is_own, pack.of(kind)))
    return [piece for piece in pieces if borrows and pack.is_own(piece)]


def copies(pieces: Iterable[Piece]) -> list[Piece]:
    return [piece for piece in pieces for _ in range(min(piece["count"], 20))]


def too_small(pack: Pack, wanted: str, why: str) -> UsageError:
    return UsageError(f"{pack.name} is too small for {wanted}: {why}. Add `uses: [base]`.")
