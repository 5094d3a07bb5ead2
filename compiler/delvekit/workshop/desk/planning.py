"""From wishes to the values that each piece must write, with what refers to them mended."""

from collections.abc import Sequence
from typing import Any

from delvekit.keyword_names import KEYWORDS, word_of
from delvekit.source.editing.drafts import Draft, listed
from delvekit.source.editing.splices import Unwritable
from delvekit.source.editing.values import (
    same,
    spelling,
    tidied,
    value_at,
    with_value,
    without_nulls,
    written,
)
from delvekit.source.names import fold, slug
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.pieces import NOT_INHERITED
from delvekit.source.shapes import Shape, shape_of
from delvekit.workshop.desk import references
from delvekit.workshop.desk.inheriting import merged, own_after
from delvekit.workshop.desk.plans import Conflict, Manner, Wish
from delvekit.workshop.desk.references import Mention, Reference
from delvekit.workshop.desk.snapshot import SET, Snapshot, Value, inherited_from, stamp_of
from delvekit.workshop.desk.verifying import Expected


class Conflicting(Exception):
    def __init__(self, conflict: Conflict) -> None:
        self.conflict = conflict


class Planner:
    """Its methods raise Unwritable, or Conflicting."""

    def __init__(self, snapshot: Snapshot, manner: Manner) -> None:
        self.snapshot, self.catalog, self.manner = snapshot, snapshot.catalog, manner
        self.references: list[Reference] = []
        self.expected: list[Expected] = []
        self.label = ""
        self._header = snapshot.header()
        self._own: dict[Entry, Value] = {}
        self._whole: dict[Entry, Value] = {}
        self._added: list[tuple[str, Value, Entry | None]] = []
        self._deleted: list[Entry] = []
        self._renamed: list[tuple[Entry, str, str]] = []
        self._taken: set[tuple[str, str]] = set()

    def draft(self, wishes: Sequence[Wish]) -> Draft:
        for wish in wishes:
            self._take(wish)
        self._hold_heirs()
        for entry, name, id in self._renamed:
            self._mend_renamed(entry, name, id)
        for entry in self._deleted:
            self._mend_deleted(entry)
        snapshot, draft = self.snapshot, Draft(self.snapshot.texts)
        for entry, own in self._own.items():
            if entry in self._deleted or same(own, snapshot.editor.own_value(entry)):
                continue
            if snapshot.is_own(entry):
                draft.change(entry, own)
            else:
                draft.add(entry.kind, own)
        for entry in filter(snapshot.is_own, self._deleted):
            draft.remove(entry)
        for added in self._added:
            draft.add(*added)
        old, new = snapshot.header(), self._header
        blanks = written(snapshot.resolved.header)
        for key in (key for key in new | old if not same(old.get(key), new.get(key))):
            draft.set_key(key, _keeping_nulls(blanks.get(key), new.get(key)))
        return draft

    def _take(self, wish: Wish) -> None:
        snapshot = self.snapshot
        value = None if wish.value is None else tidied(without_nulls(wish.value))
        if wish.kind == SET:
            _agree(wish, self._header)
            self._change_set(value)
            return
        snapshot.singular(wish.kind)
        entry = None if wish.id is None else self.catalog.get(wish.kind, wish.id)
        if entry is None or value is None:
            self._need_whole_set()
        if wish.id is not None and (entry or wish.stamp):
            _agree(wish, snapshot.whole(entry) if entry else None)
        elif wish.id is not None:
            snapshot.entry(wish.kind, wish.id)
        if entry and value is not None:
            self._change(entry, value)
        elif entry:
            self._delete(entry)
        elif value is not None:
            self._add(wish.kind, value, self.catalog.get(wish.kind, wish.beside or ""))

    def _need_whole_set(self) -> None:
        """What could not be read may hold the piece, or name it."""
        if self.snapshot.gap:
            raise Unwritable(self.snapshot.gap)

    def _say(self, label: str) -> None:
        self.label = self.label or label

    def _change_set(self, value: Value | None) -> None:
        self._say("Change the set")
        if value is None or not spelling(value.get("name", "")).strip():
            raise Unwritable("A set needs a name.")
        if not same(value.get("game"), self._header.get("game")):
            raise Unwritable("A set's game cannot be changed. Begin another set instead.")
        if not self.snapshot.schema.kinds.keys().isdisjoint(value):
            raise Unwritable("Pieces are changed one by one, and not with the set.")
        self._header = value

    def _add(self, kind: str, value: Value, beside: Entry | None) -> None:
        name, id = self._identity(kind, value, None)
        self._say(f"Add {name}")
        parent = self._parent(kind, value, None)
        inherited = inherited_from(parent)
        own = own_after(self._shape(kind), {}, {}, value, inherited)
        if beside and beside.parent is parent and self.snapshot.is_own(beside):
            old = self.snapshot.whole(beside)
            own = own_after(self._shape(kind), self._own_of(beside), old, value, inherited)
        elif beside and parent:  # A field that was taken out of a copy stays out.
            own = own_after(self._shape(kind), {}, inherited, value, inherited)
        own = {"name": own["name"]} | own
        self._added.append((kind, own, beside))
        self.expected.append(Expected(kind, id, None, beside, own))

    def _change(self, entry: Entry, value: Value) -> None:
        snapshot, kind, shape = self.snapshot, entry.kind, self._shape(entry.kind)
        old, is_own = snapshot.whole(entry), snapshot.is_own(entry)
        is_renamed = not all(same(old.get(key), value.get(key)) for key in ("name", "id"))
        name, id = entry.name, entry.id
        if is_renamed:
            self._need_whole_set()
            # Under another id it would no longer stand in for the piece of the used set.
            if (entry.replaces or not is_own) and "id" not in value and kind != KEYWORDS:
                is_same_id = slug(spelling(value.get("name", ""))) == id
                value = value if is_same_id else {"name": value.get("name"), "id": id} | value
            name, id = self._identity(kind, value, entry)
            self._renamed.append((entry, name, id))
        self._say(f"Rename {entry.name} to {name}" if name != entry.name else f"Change {name}")
        own, parent = self._own_of(entry), snapshot.parent_of(entry)
        if not same(old.get("extends"), value.get("extends")):
            parent = self._parent(kind, value, entry)
            if parent is None:  # It keeps what it had inherited.
                own = dict(without_nulls(own | old))
        self._own[entry] = own_after(shape, own, old, value, inherited_from(parent))
        whole = merged(shape, inherited_from(parent), self._own[entry])
        for key in value | old:
            if not same(old.get(key), value.get(key)) and not same(whole.get(key), value.get(key)):
                raise Unwritable(f"Its {key} cannot be written so while it extends another piece.")
        self._whole[entry] = whole
        self.expected.append(Expected(kind, id, entry, None, self._own[entry]))

    def _hold_heirs(self) -> None:
        """A piece follows what it extends, unless it is wished for too or is to be spared."""
        snapshot = self.snapshot
        for entry in filter(snapshot.is_own, snapshot.resolved.entries):
            is_held = self.manner.spares_heirs or entry in self._whole
            if is_held and entry.parent and (above := self._whole.get(entry.parent)):
                inherited = {key: each for key, each in above.items() if key not in NOT_INHERITED}
                shape, own = self._shape(entry.kind), self._own_of(entry)
                whole = self._whole.get(entry) or snapshot.whole(entry)
                if same(own.get("extends"), snapshot.editor.own_value(entry).get("extends")):
                    now = merged(shape, inherited, own)
                    self._store(entry, own_after(shape, own, now, whole, inherited), [])

    def _delete(self, entry: Entry) -> None:
        self._say(f"Delete {entry.name}")
        self._deleted.append(entry)
        if self.snapshot.is_own(entry):
            return
        without = self._header.get("without")
        is_clear = (
            sum(len(self.catalog.find(k, entry.name)) for k in self.snapshot.schema.kinds) == 1
        )
        if is_clear and not isinstance(without, dict):
            without = [*listed(without), entry.name]
        else:
            without = without if isinstance(without, dict) else self._by_kind(listed(without))
            text = entry.name if self.catalog.find(entry.kind, entry.name) == [entry] else entry.id
            without = without | {entry.kind: [*listed(without.get(entry.kind)), text]}
        self._header = self._header | {"without": without}

    def _by_kind(self, names: list[Any]) -> Value:
        gone, kinds = self.snapshot.resolved.displaced, Value()
        for text in names:
            ids = (
                each
                for each in gone
                if slug(spelling(text)) in (slug(each["id"]), slug(each["name"]))
            )
            if (piece := next(ids, None)) is None:
                raise Unwritable(
                    f"The set leaves out '{text}', which is no piece. Mend that first."
                )
            kinds.setdefault(piece["kind"], []).append(text)
        return kinds

    def _identity(self, kind: str, value: Value, entry: Entry | None) -> tuple[str, str]:
        singular, name = self.snapshot.singular(kind), value.get("name") or ""
        if isinstance(name, dict | list) or not (name := spelling(name)).strip():
            raise Unwritable(f"Give the {singular} a name first.")
        id = (
            slug(word_of(name))
            if kind == KEYWORDS
            else spelling(value.get("id", slug(name))).strip()
        )
        if not id:
            raise Unwritable("A name needs a letter or a digit.")
        other = self.catalog.get(kind, id)
        # A new piece may stand in for a used one, but only by saying that it extends it.
        stands_in = (
            other and not self.snapshot.is_own(other) and self._parent(kind, value, None) is other
        )
        if (other not in (None, entry) and not stands_in) or (kind, fold(id)) in self._taken:
            where = (
                f" in the set '{other.origin}'" if other and not self.snapshot.is_own(other) else ""
            )
            called = other.name if other else name
            raise Unwritable(
                f"There is another {singular} called {called}{where}. Choose another name."
            )
        self._taken.add((kind, fold(id)))
        return name, other.id if other and stands_in else id

    def _parent(self, kind: str, value: Value, entry: Entry | None) -> Entry | None:
        if "extends" not in value:
            return None
        meant = self.catalog.find(kind, spelling(value["extends"]))
        meant = [each for each in meant if self.snapshot.is_own(each)] or meant
        if entry and entry in meant and self.snapshot.is_own(entry):
            return entry.replaces[0] if entry.replaces else None
        return meant[0] if len(meant) == 1 else None

    def _shape(self, kind: str) -> Shape:
        return shape_of(self.snapshot.schema, self.snapshot.schema.piece(kind))

    def _own_of(self, entry: Entry) -> Value:
        return self._own[entry] if entry in self._own else self.snapshot.editor.own_value(entry)

    def _mentions(self, target: Entry) -> list[tuple[Entry | None, list[Mention]]]:
        """A piece that these wishes change is read as it will be."""
        snapshot = self.snapshot
        found = dict(references.mentions_of(snapshot, target))
        for entry, own in self._own.items():
            extends = [each for each in found.get(entry, ()) if each.path == ("extends",)]
            is_same = same(own.get("extends"), snapshot.editor.own_value(entry).get("extends"))
            found[entry] = references.mentions_in(snapshot, target, entry.kind, own)
            found[entry] += extends * is_same
        found[None] = references.mentions_in(snapshot, target, SET, self._header)
        return [pair for pair in found.items() if pair[1] and pair[0] not in self._deleted]

    def _mend_renamed(self, target: Entry, name: str, id: str) -> None:
        rivals = [each for each in self.catalog.find(target.kind, name) if each is not target]

        def mend(value: Value, mentions: list[Mention]) -> Value:
            for each in reversed(mentions):
                text = references.respelt(each, target, name, id, not rivals)
                *within, last = each.path
                if not each.is_shared:
                    value = with_value(value, each.path, text)
                elif isinstance(last, int) and text != each.text:  # The other piece stays named.
                    items = list(value_at(value, tuple(within)))
                    items.insert(last + 1, text)
                    value = with_value(value, tuple(within), items)
            return value

        for entry, mentions in self._mentions(target):
            old = self._own_of(entry) if entry else self._header
            if not same(old, new := mend(old, mentions)):
                self._store(entry, new, mentions)
        for at, (kind, own, beside) in enumerate(self._added):
            mentions = references.mentions_in(self.snapshot, target, kind, own)
            self._added[at] = kind, mend(own, mentions), beside

    def _store(self, entry: Entry | None, value: Value, mentions: list[Mention]) -> None:
        self.references += [references.reference(self.snapshot, entry, e.path) for e in mentions]
        if entry is None:
            self._header = value
            return
        self._own[entry] = value
        at = next((at for at, e in enumerate(self.expected) if e.entry is entry), None)
        if at is None:
            self.expected.append(Expected(entry.kind, entry.id, entry, None, value))
        else:
            self.expected[at] = self.expected[at]._replace(own=value)

    def _mend_deleted(self, target: Entry) -> None:
        snapshot = self.snapshot
        if target.replaces and snapshot.is_own(target):
            # The piece that it stood in for comes back, and perhaps under another name.
            if (former := target.replaces[0]).name != target.name:
                self._mend_renamed(target, former.name, former.id)
            return
        found = references.references_to(snapshot, target)
        for entry, mentions in self._mentions(target) if self.manner.mends_deleted else ():
            value = self._own_of(entry) if entry else self._header
            for each in sorted(mentions, key=_later_first):
                if entry and each.path == ("extends",):
                    value = self._standing_alone(entry, value, target)
                elif not each.is_shared:
                    value = references.without_mention(snapshot, entry, value, each.path)
            self._store(entry, value, [])
        self.references += found

    def _standing_alone(self, entry: Entry, own: Value, parent: Entry) -> Value:
        """It takes over what its parent wrote, and extends what that one did."""
        above = self.snapshot.editor.own_value(parent) if self.snapshot.is_own(parent) else {}
        whole = merged(self._shape(entry.kind), inherited_from(parent), own)
        own = {key: each for key, each in own.items() if key != "extends" and each is not None}
        whole = {key: each for key, each in whole.items() if key != "extends"}
        if "extends" not in above:
            return own | whole
        inherited = inherited_from(parent.parent)
        kept = {key: own[key] for key in NOT_INHERITED if key in own} | {
            "extends": above["extends"]
        }
        return kept | own_after(self._shape(entry.kind), {}, inherited, whole, inherited)


def _agree(wish: Wish, now: Value | None) -> None:
    is_done = wish.value is not None and same(now, without_nulls(wish.value))
    if wish.stamp and wish.stamp != stamp_of(now) and not is_done:
        raise Conflicting(Conflict(now, wish.value, stamp_of(now)))


def _later_first(mention: Mention) -> tuple[bool, list[tuple[str, int]]]:
    steps = [(step, 0) if isinstance(step, str) else ("", -step) for step in mention.path]
    return mention.path == ("extends",), steps


def _keeping_nulls(own: Any, new: Any) -> Any:
    """A key that is written with no value, perhaps above a comment, is left there."""
    if not (isinstance(own, dict) and isinstance(new, dict)):
        return new
    blank = {key: None for key, each in own.items() if each is None}
    return blank | {key: _keeping_nulls(own.get(key), each) for key, each in new.items()}
