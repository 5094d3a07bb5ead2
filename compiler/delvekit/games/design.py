"""What a game offers if its dungeons can be generated and tuned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.engine import Setup
from delvekit.pack import Pack


@dataclass(frozen=True)
class Brief:
    """What is asked of a new dungeon."""

    difficulty: str
    theme: str | None = None
    picked: bool = False
    """Every piece is named, where otherwise most are drawn."""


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


@dataclass(frozen=True)
class Designer:
    draft: Callable[[Pack, Brief, float, Random], dict[str, Any]]
    """A legal dungeon's fields, as they are written. The number leans it from 0, the easiest
    that the brief allows, to 1, the hardest. Raises UsageError if there is none."""
    dials: Callable[[Pack, Setup, bool], Sequence[Sequence[Change]]]
    """Ways to make a dungeon harder (True) or easier, the likeliest first. Each is one field's
    values, from the smallest change to the largest."""
