"""The pieces of a set and of all that it uses, by kind and id."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from delvekit.source.names import fold, nearest, slug
from delvekit.source.nodes import Fields, Node, quoted
from delvekit.source.roots import Root

# Comparing a wrong name with every right one is slow, so a run does only so much of it.
_MOST_COMPARISONS = 100_000


@dataclass(eq=False, slots=True)
class Entry:
    """A piece, from its written form to its normalised one."""

    kind: str
    id: str
    name: str
    written: Fields
    root: Root
    origin: str
    node: Fields
    """`written`, merged over the piece that it extends."""
    parent: "Entry | None" = None
    whole: bool = True
    """False if what it extends is unknown."""
    data: dict[str, Any] | None = None
    """None if the piece is past saving. Otherwise valid, with stand-ins for its `broken` fields."""
    broken: frozenset[str] = frozenset()
    names: list[tuple[str, str]] = field(default_factory=list)
    """The kind and id of each piece that it refers to."""
    keywords: list[Any] = field(default_factory=list)
    """Each `Listing` of a keyword within it."""
    assets: dict[str, Path] = field(default_factory=dict)
    silenced: frozenset[str] = frozenset()
    replaces: tuple["Entry", ...] = ()

    @property
    def label(self) -> Node:
        """Where to point at the piece as a whole."""
        return self.written.values.get("name", self.written)

    def subject(self, singular: str) -> str:
        return f"{singular} {quoted(self.name)}" if self.name else singular


class Catalog:
    """References try ids, then names, in any letter case."""

    def __init__(self) -> None:
        self._by_id: dict[str, dict[str, Entry]] = {}
        self._by_name: dict[str, dict[str, list[Entry]]] = {}
        self._comparisons = 0

    def add(self, entry: Entry) -> None:
        self._by_id.setdefault(entry.kind, {})[fold(entry.id)] = entry
        self._by_name.setdefault(entry.kind, {}).setdefault(fold(entry.name), []).append(entry)

    def remove(self, entry: Entry) -> None:
        del self._by_id[entry.kind][fold(entry.id)]
        self._by_name[entry.kind][fold(entry.name)].remove(entry)

    def of(self, kind: str) -> list[Entry]:
        return list(self._by_id.get(kind, {}).values())

    def all(self) -> list[Entry]:
        return [entry for entries in self._by_id.values() for entry in entries.values()]

    def get(self, kind: str, id: str) -> Entry | None:
        return self._by_id.get(kind, {}).get(fold(id))

    def find(self, kind: str, text: str) -> list[Entry]:
        """What a reference may mean: more than one if pieces share the name."""
        if entry := self.get(kind, text):
            return [entry]
        if named := self._by_name.get(kind, {}).get(fold(text)):
            return list(named)
        # A name typed with another kind of apostrophe or dash still gives the same id.
        entry = self.get(kind, slug(text))
        return [entry] if entry else []

    def near(self, kind: str, text: str) -> str | None:
        entries = self._by_id.get(kind, {}).values()
        self._comparisons += len(entries)
        if self._comparisons > _MOST_COMPARISONS:
            return None
        as_id = text == slug(text)
        return nearest(text, [entry.id if as_id else entry.name for entry in entries])
