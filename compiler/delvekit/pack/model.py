"""A pack in memory."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from delvekit.diagnostics import FieldPath

Piece = dict[str, Any]
"""Normalised data. Every piece has `id`, `name`, `count` and `origin`, the id of its set."""


class Source(NamedTuple):
    """Where an ability is written: its piece, and the field within it."""

    kind: str
    id: str
    field: FieldPath


@dataclass(frozen=True, eq=False)
class Pack:
    """A compiled set. Nothing may change it once it is built."""

    game: str
    id: str
    name: str
    version: str
    pieces: Mapping[str, list[Piece]]
    """By plural kind: the set's own pieces in file order, then those that it uses."""
    words: Mapping[str, list[str]]
    figures: Mapping[str, Any]
    options: Mapping[str, Any]
    print: Mapping[str, Any]
    """What only the press reads: `settings`, `faces`, `extras` and `layouts`."""
    assets: Mapping[str, Path] = field(default_factory=dict)
    """Where each art or font file, named by its hash, lies on this machine. Never stored."""
    sources: frozenset[Path] = frozenset()
    """The files that it was read from, which nothing made from it may replace. Never stored."""
    whole: "Pack | None" = None
    """For a pack cut down to one kit, in which a `count` may be 0: the pack that it is cut from."""
    language: str = "en"
    """That of its text, as a tag such as `de` or `pt-BR`."""
    about: Mapping[str, Any] = field(default_factory=dict)
    """Those of `author`, `license`, `description`, `url` and `credits` that the set gives, as plain
    text; and `sets`, with the name and makers of each set that it uses."""

    def of(self, kind: str) -> list[Piece]:
        return self.pieces.get(kind, [])

    def is_own(self, piece: Piece) -> bool:
        return bool(piece["origin"] == self.id)

    def own(self, kind: str) -> list[Piece]:
        return [piece for piece in self.of(kind) if piece["origin"] == self.id]

    def piece(self, kind: str, id: str) -> Piece:
        return self._by_id[kind][id]

    def find(self, kind: str, reference: str) -> Piece | None:
        """The piece that a person means: by id, then by name, in any letter case."""
        wanted = _fold(reference)
        for key in ("id", "name"):
            for piece in self.of(kind):
                if _fold(piece[key]) == wanted:
                    return piece
        return None

    @cached_property
    def names(self) -> Mapping[str, Mapping[str, str]]:
        """By kind and id."""
        return {kind: {p["id"]: p["name"] for p in pieces} for kind, pieces in self.pieces.items()}

    @cached_property
    def own_ids(self) -> Mapping[str, frozenset[str]]:
        """By kind."""
        return {kind: frozenset(piece["id"] for piece in self.own(kind)) for kind in self.pieces}

    @cached_property
    def _by_id(self) -> dict[str, dict[str, Piece]]:
        return {kind: {p["id"]: p for p in pieces} for kind, pieces in self.pieces.items()}


def _fold(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip()).casefold()
