"""What the values of a set can name: its words, its pieces and its files."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from delvekit import limits
from delvekit.diagnostics import ContentError, series, suggest
from delvekit.keyword_names import KEYWORDS, word_of
from delvekit.source.names import fold, slug
from delvekit.source.nodes import Fields, File, Items, Node, Scalar, is_reported, quoted
from delvekit.source.roots import Root, shown
from delvekit.source.sets.catalog import Catalog, Entry
from delvekit.source.sets.keywords import Listing, keyword_meant, spelt
from delvekit.source.sets.written import Written
from delvekit.source.shapes import BAD, Reading
from delvekit.source.shapes.scalars import TRUTHS
from delvekit.source.text import read_bytes


class Scope(Reading):
    def __init__(self, written: Written, homes: dict[File, Root]) -> None:
        super().__init__()
        self.written = written
        self.schema = written.schema
        self.origin = ""
        self.catalog = Catalog()
        self.own: list[Entry] = []
        self.dropped = Catalog()
        """Used pieces that `without` leaves out, or that the set replaces."""
        self.lists = {name: dict.fromkeys(words) for name, words in self.schema.words.items()}
        self.names: list[tuple[str, str]] = []
        self.keywords: list[Listing] = []
        self.assets: dict[str, Path] = {}
        self._homes = homes
        self._hoisted: dict[Node, Entry] = {}
        self._hashes: dict[Path, str] = {}

    def words(self, lists: Sequence[str]) -> Collection[str]:
        if len(lists) == 1:
            return self.lists.get(lists[0], {})
        return {word: None for name in lists for word in self.lists.get(name, {})}

    def declare(self, words: str, word: str) -> None:
        self.lists.setdefault(words, {})[word] = None

    def may_be_lost(self, text: str) -> bool:
        return self.written.gaps.may_hold(text)

    def knows(self, kind: str, text: str) -> bool:
        return bool(self.catalog.find(kind, text))

    def enter(self, kind: str, node: Fields) -> Entry:
        """Add one of the set's own pieces. It replaces a used one with its id."""
        name, given = node.values.get("name"), node.get("id")
        text = name.text if isinstance(name, Scalar) else ""
        id = given.text.strip() if isinstance(given, Scalar) else slug(text)
        if kind == KEYWORDS:
            id = slug(word_of(text))
        entry = Entry(kind, id, text, node, self.written.root, self.origin, node)
        self.own.append(entry)
        self._homes[node.file] = entry.root
        other = self.catalog.get(kind, id)
        if not id or (other and other.root is entry.root):
            subject = entry.subject(self.schema.kinds[kind])
            self.written.lose(node, kind)
            if other:
                self._repeated(entry, other, subject)
            elif text.strip() and given is None:
                message = f"{subject}: the name has no letter or digit to make an id from."
                self.written.found.append(entry.label.report("empty-id", message, "Add an id."))
            return entry
        if other:
            self.catalog.remove(other)
            self.dropped.add(other)
            entry.id, entry.replaces = other.id, (other, *other.replaces)
        self.catalog.add(entry)
        return entry

    def _repeated(self, entry: Entry, first: Entry, subject: str) -> None:
        where = f"{'row' if first.label.cell else 'line'} {first.label.place.line}"
        if first.label.file is not entry.label.file:
            where += f" of {first.label.file.name}"
        found = (entry.written.get("id") or entry.label).report(
            "duplicate-id",
            f"{subject}: the id '{entry.id}' is already that of {quoted(first.name)}, on {where}.",
            "Give one of them another name or an id. For copies of one piece, use count.",
            related=[(first.written.get("id") or first.label, "first used here")],
        )
        self.written.found.append(found)

    def refer(self, kind: str, node: Scalar | Fields, field: str) -> Any:
        if isinstance(node, Fields):
            entry = self._hoist(kind, node, field)
        else:
            entry = self.choose(kind, node, field, self.catalog.find(kind, node.text))
        if entry is None:
            return BAD
        self.names.append((kind, entry.id))
        return entry.id

    def keyword(self, node: Scalar, field: str, ability: str | bool) -> Any:
        if (use := keyword_meant(self.catalog, node, self)) is None:
            return BAD
        definition = ability if isinstance(ability, str) else "keyword_ability"
        self.keywords.append(Listing(*use, node, definition))
        self.names.append((KEYWORDS, use[0].id))
        return spelt(*use)

    def choose(self, kind: str, node: Scalar, field: str, meant: list[Entry]) -> Entry | None:
        """The one piece among those that a reference may mean, or else a fault."""
        if len(meant) > 1:
            meant = [each for each in meant if each.root is self.written.root] or meant
        if len(meant) == 1:
            return meant[0]
        if meant:
            ids = series([each.id for each in meant[:8]], "or")
            message = f"{field} names {quoted(node.text)}, which is the name of several {kind}."
            self.fault(node, "ambiguous-reference", message, f"Use an id: {ids}.")
        elif not self.may_be_lost(node.text):
            singular = self.schema.kinds[kind]
            message = f"{field} names {quoted(node.text)}, and there is no such {singular}."
            self.fault(node, "unknown-reference", message, self._instead(kind, node.text))
        return None

    def _instead(self, kind: str, text: str) -> str:
        if self.dropped.find(kind, text):
            return "The set's without leaves it out."
        if near := self.catalog.near(kind, text):
            return f"Did you mean '{near}'?"
        for other, singular in self.schema.kinds.items():
            if self.catalog.find(other, text):
                return f"There is a {singular} of that name."
        entries = self.catalog.of(kind)
        if 0 < len(entries) <= 12:
            return suggest(text[:100], [each.name for each in entries])
        return f"Write it under {kind}, or name the set that has it under uses."

    def _hoist(self, kind: str, node: Fields, field: str) -> Entry | None:
        """An owned piece written where it is used joins the set's own."""
        owned, name = node.values.get("owned"), node.values.get("name")
        if owned and is_reported(owned):
            return None
        if not (isinstance(owned, Scalar) and TRUTHS.get(fold(owned.text)) and name):
            message = f"{field} takes a name, or a piece that you own."
            hint = f"Write {{name: ..., owned: true}}, or put the piece under {kind} and name it."
            self.fault(node, "wrong-type", message, hint)
            return None
        id = node.get("id") or name
        for entry in self.catalog.find(kind, id.text) if isinstance(id, Scalar) else ():
            again = entry.written.get("owned") and node.values.keys() <= {"id", "name", "owned"}
            if again or _same(entry.written, node):
                return entry
        if node not in self._hoisted:
            self._hoisted[node] = self.enter(kind, node)
        entry = self._hoisted[node]
        return entry if self.catalog.get(kind, entry.id) is entry else None

    def has_file(self, node: Scalar) -> bool:
        try:
            return self.written.files.locate(self.written.root, node).is_file()
        except ContentError:
            return False

    def file(self, node: Scalar, field: str) -> Any:
        # A field inherited from a used set names a file of that set.
        root = self._homes.get(node.file, self.written.root)
        try:
            path = self.written.files.locate(root, node)
            if path not in self._hashes:
                digest = hashlib.sha256(read_bytes(path, shown(path), limits.ASSET_SIZE))
                ending = slug(path.suffix) if path.suffix.isascii() else ""
                self._hashes[path] = f"{digest.hexdigest()[:20]}.{ending[:8] or 'bin'}"
        except ContentError as error:
            for found in error.diagnostics:
                message = f"{self.subject}: {found.message}" if self.subject else found.message
                self.found.append(replace(found, place=node.place, message=message))
            return BAD
        self.assets[self._hashes[path]] = path
        return self._hashes[path]


def _same(one: Node, other: Node) -> bool:
    if isinstance(one, Fields) and isinstance(other, Fields):
        return one.values.keys() == other.values.keys() and all(
            _same(node, other.values[key]) for key, node in one.values.items()
        )
    if isinstance(one, Items) and isinstance(other, Items):
        return len(one.items) == len(other.items) and all(map(_same, one.items, other.items))
    return isinstance(one, Scalar) and isinstance(other, Scalar) and one.text == other.text
