"""A set resolved: its own pieces, all that it uses, and its settings."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from delvekit.diagnostics import Diagnostic, FieldPath
from delvekit.schemas import GameSchema
from delvekit.source.nodes import Fields, Node, Scalar
from delvekit.source.roots import Root
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.written import Gaps


class Figure(NamedTuple):
    """One value under `figures`, and the ones from used sets that it overrides."""

    node: Node
    origin: str
    overrides: frozenset[Node] = frozenset()


@dataclass
class ResolvedSet:
    root: Root
    schema: GameSchema
    header: Fields
    gaps: Gaps
    id: str = ""
    name: str = ""
    version: str = ""
    language: str = "en"
    about: dict[str, Any] = field(default_factory=dict)
    """What it says of itself and its makers."""
    used: dict[str, "ResolvedSet"] = field(default_factory=dict)
    """By id, every set that it uses, at any remove."""
    displaced: list[dict[str, str]] = field(default_factory=list)
    """The `kind`, `id` and `name` of each piece of a used set that it drops or replaces."""
    booklet: dict[str, Any] = field(default_factory=dict)
    blocks: dict[FieldPath, Node] = field(default_factory=dict)
    """Where each block of its booklet is written."""
    pages: list[Path] = field(default_factory=list)
    """Its Markdown files."""
    entries: list[Entry] = field(default_factory=list)
    """Its own pieces in file order, then those that it uses."""
    words: dict[str, list[str]] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    """`figures`, `options` and `print`. One that has a fault holds the defaults."""
    broken_settings: set[str] = field(default_factory=set)
    written_figures: dict[FieldPath, Figure] = field(default_factory=dict)
    layouts: dict[str, tuple[Node, Any]] = field(default_factory=dict)
    """Each layout as written and as data, which is None if it has a fault."""
    assets: dict[str, Path] = field(default_factory=dict)
    """The files that its settings and layouts name."""
    origins: dict[str, Path] = field(default_factory=dict)
    silenced: frozenset[str] = frozenset()
    silences: list[Scalar] = field(default_factory=list)
    """Every code written under a `silence`."""
    found: list[Diagnostic] = field(default_factory=list)
