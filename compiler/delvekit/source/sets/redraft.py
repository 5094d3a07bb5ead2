"""A resolved set with one piece, or its own fields, written otherwise. No file is read for it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from delvekit.keyword_names import KEYWORDS
from delvekit.source.names import fold
from delvekit.source.nodes import Fields, Items, Scalar
from delvekit.source.roots import Files, Root
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.loader import Loader
from delvekit.source.sets.pieces import Pieces
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.sets.scope import Scope
from delvekit.source.sets.written import Gaps, Written
from delvekit.source.shapes.scalars import TRUTHS
from delvekit.source.syntax.reader import Parsed

_MOST_BEARERS = 12
"""Of a keyword, whose abilities are read anew for each."""


def with_piece(
    resolved: ResolvedSet, kind: str, old: Entry | None, node: Fields
) -> tuple[ResolvedSet, Entry]:
    """Only that piece is read, so `found` holds its faults alone. A renamed piece keeps its id."""
    is_own = old is not None and old.root is resolved.root
    naming = [e for e in resolved.entries if old and (kind, old.id) in e.names and e is not old]
    gone: list[Entry] = [old] if old and is_own else []
    again: list[Entry] = []
    name = node.values.get("name")
    if old and kind == KEYWORDS:
        if isinstance(name, Scalar) and name.text == old.name:
            again = [each for each in naming if each.root is resolved.root][:_MOST_BEARERS]
        gone += naming

    written = _Unread(resolved)
    written.pieces[kind].append(node)
    for entry in again:
        written.pieces[entry.kind].append(entry.written)
    scope = _Redrafting(resolved, written, set(gone))
    if old and is_own:
        scope.stand_for(old, node)
    owned = resolved.header.get("owned")
    pieces = Pieces(scope, isinstance(owned, Scalar) and bool(TRUTHS.get(fold(owned.text))))
    pieces.take_as_read(scope.catalog.all())
    pieces.read()

    drafted = next(entry for entry in scope.own if entry.written is node)
    entries = [e for e in scope.catalog.all() if e is not scope.former and e is not drafted]
    if scope.catalog.get(kind, drafted.id) is not drafted:
        drafted.data = None  # It has no id, or that of another.
    elif scope.former:
        drafted.id = scope.former.id
        drafted.data = drafted.data and drafted.data | {"id": drafted.id}
    places = {(entry.kind, entry.id): at for at, entry in enumerate(resolved.entries)}
    entries += [drafted] if drafted.data else []
    entries.sort(key=lambda e: (e.root is not resolved.root, places.get((e.kind, e.id), 1e9)))
    words = {name: list(words) for name, words in scope.lists.items()}
    found = [*written.found, *scope.found]
    return replace(resolved, entries=entries, words=words, found=found), drafted


def with_header(resolved: ResolvedSet, node: Fields) -> ResolvedSet:
    """Raises ContentError if the fields name no game. The pieces are the same, read again."""
    document = Fields(node.span, dict(node.values), dict(node.keys))
    for entry in (each for each in resolved.entries if each.root is resolved.root):
        if entry.kind not in document.values:
            document.put(Scalar(node.span, entry.kind), Items(node.span, []))
        listed = document.values[entry.kind]
        if isinstance(listed, Items):
            listed.items.append(entry.written)
    files = _OneFile(resolved.root, Parsed(node.file, "", [document]))
    return Loader(files).resolve(resolved.root)


class _OneFile(Files):
    def __init__(self, root: Root, parsed: Parsed) -> None:
        super().__init__()
        self._root, self._main = root, parsed

    def yaml(self, path: Path) -> Parsed:
        return self._main if path == self._root.main else super().yaml(path)

    def parts(self, root: Root, found: Any) -> list[Parsed]:
        return [] if root is self._root else super().parts(root, found)


class _Unread(Written):
    def __init__(self, resolved: ResolvedSet) -> None:
        self.root, self.files, self.schema = resolved.root, Files(), resolved.schema
        self.found, self.gaps, self._texts = [], Gaps(), {}
        self.pieces = {kind: [] for kind in self.schema.kinds}


class _Redrafting(Scope):
    """Knows all the set's other pieces as they were read."""

    def __init__(self, resolved: ResolvedSet, written: Written, gone: set[Entry]) -> None:
        sets = [resolved, *resolved.used.values()]
        super().__init__(written, {e.written.file: e.root for s in sets for e in s.entries})
        self.origin = resolved.id
        self.lists = {name: dict.fromkeys(words) for name, words in resolved.words.items()}
        self.former: Entry | None = None
        """The piece before it was renamed."""
        self._renaming: tuple[Entry, Fields] | None = None
        for entry in resolved.entries:
            if entry not in gone:  # Reading may mark a keyword as faulty.
                self.catalog.add(replace(entry) if entry.kind == KEYWORDS else entry)
            elif entry.replaces:
                self.catalog.add(entry.replaces[0])
        for used in resolved.used.values() if resolved.displaced else ():
            for entry in used.entries:
                key = entry.kind, entry.id
                if not (self.catalog.get(*key) or self.dropped.get(*key)):
                    self.dropped.add(entry)

    def stand_for(self, old: Entry, node: Fields) -> None:
        self._renaming = None if old.kind == KEYWORDS or old.replaces else (old, node)

    def enter(self, kind: str, node: Fields) -> Entry:
        entry = super().enter(kind, node)
        if self._renaming and self._renaming[1] is node:
            old = self._renaming[0]
            if not self.catalog.get(kind, old.id):
                self.former = old  # So it can still name itself as it did.
                self.catalog.add(old)
        return entry

    def choose(self, kind: str, node: Scalar, field: str, meant: list[Entry]) -> Entry | None:
        if self.former and self._renaming and field != "extends":
            drafted = self._renaming[1]
            meant = list(dict.fromkeys(self.former if e.written is drafted else e for e in meant))
        return super().choose(kind, node, field, meant)
