"""Where one piece is named in others, found by reading them as the schema says."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from delvekit.diagnostics import FieldPath
from delvekit.keyword_names import KEYWORDS, parted, takes_number, word_of
from delvekit.schemas import Schema
from delvekit.source.editing.tracing import Tracer
from delvekit.source.editing.values import leaves, spelling, value_at, with_value
from delvekit.source.names import fold, slug
from delvekit.source.nodes import Fields, Items, Node, Scalar
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.written import SETTINGS
from delvekit.source.shapes import Reading, Record, shape_of
from delvekit.workshop.desk.snapshot import SET, Snapshot, Value

_WITHOUT_RULES = (KEYWORDS, "cards", "coasters")


class Reference(NamedTuple):
    """A piece that names another, or shares a value with it."""

    kind: str
    id: str
    name: str
    field: FieldPath
    where: str
    is_own: bool = True


class Mention(NamedTuple):
    path: FieldPath
    text: str
    is_shared: bool = False
    """True if the text names a piece of another kind as well."""


def references_to(snapshot: Snapshot, target: Entry) -> list[Reference]:
    found = [
        reference(snapshot, entry, each.path)
        for entry, mentions in mentions_of(snapshot, target)
        for each in mentions
    ]
    key = target.kind, target.id
    used = (e for e in snapshot.resolved.entries if key in e.names and not snapshot.is_own(e))
    return found + [reference(snapshot, entry, ()) for entry in used]


def reference(snapshot: Snapshot, entry: Entry | None, path: FieldPath) -> Reference:
    if entry is None:
        return Reference(SET, "", snapshot.resolved.name, path, snapshot.root.main.name)
    where = snapshot.where(entry.written, entry.root)
    return Reference(entry.kind, entry.id, entry.name, path, where, snapshot.is_own(entry))


def mentions_of(snapshot: Snapshot, target: Entry) -> Iterator[tuple[Entry | None, list[Mention]]]:
    """In what the set's own pieces write for themselves. None stands for the set's settings."""
    sieve = _Sieve(target)
    for entry in snapshot.resolved.entries:
        if snapshot.is_own(entry) and entry is not target and sieve.catches(entry.written):
            own = snapshot.editor.own_value(entry)
            written = {path for path, _ in leaves(own)}
            found = mentions_in(snapshot, target, entry.kind, snapshot.whole(entry))
            found = [each for each in found if each.path in written]
            if entry.parent is target:
                found.append(Mention(("extends",), spelling(own["extends"])))
            if found:
                yield entry, found
    if found := mentions_in(snapshot, target, SET, snapshot.header()):
        yield None, found


def mentions_in(snapshot: Snapshot, target: Entry, kind: str, value: Value) -> list[Mention]:
    return list(dict.fromkeys(_read(snapshot, target, kind, value).mentions))


def _read(snapshot: Snapshot, target: Entry | None, kind: str, value: Value) -> "_Finder":
    schema, finder = snapshot.schema, _Finder(snapshot, target, kind)
    node = finder.tracer.node(value)
    assert isinstance(node, Fields)
    if kind == SET:
        for name in SETTINGS:
            if setting := node.get(name):
                shape_of(schema, getattr(schema, name)).read(setting, name, finder)
    else:
        shape = shape_of(schema, schema.piece(kind))
        assert isinstance(shape, Record)
        finder.n = 1 if kind == KEYWORDS else None
        shape.read_fields(node.without("extends", "silence"), "", finder, "extends" not in value)
    return finder


def respelt(mention: Mention, target: Entry, name: str, id: str, is_name_clear: bool) -> str:
    """A mention of a renamed piece: by its id if it was so, and otherwise by its name."""
    if target.kind == KEYWORDS and mention.path != ("extends",):
        number = parted(mention.text)[1] if takes_number(target.name) else ""
        return f"{word_of(name)} {number or 1}" if takes_number(name) else name
    is_by_name = fold(mention.text) == fold(target.name) or fold(mention.text) != fold(target.id)
    if mention.text == target.id != target.name or not (is_by_name and is_name_clear):
        return mention.text if fold(mention.text) == fold(id) else id
    is_kept = name == target.name and (id == target.id or fold(mention.text) == fold(name))
    return mention.text if is_kept else name


def without_mention(
    snapshot: Snapshot, entry: Entry | None, value: Value, path: FieldPath
) -> Value:
    """It goes from its list, or its field goes, or else what cannot do without it.

    An ability only loses one name of several: any more would give it another meaning.
    """
    kind = entry.kind if entry else SET
    faults = len(_read(snapshot, None, kind, value).found)
    with suppress(LookupError, TypeError):
        if path[-1] in ("name", "id") and "owned" in value_at(value, path[:-1]):
            path = path[:-1]  # The piece itself is written here.
    is_in_rule = "abilities" in path
    if is_in_rule and not isinstance(path[-1], int):
        return value
    for depth in [len(path)] if is_in_rule else range(len(path), 0, -1):
        try:
            holder = value_at(value, path[: depth - 1]).copy()
            del holder[path[depth - 1]]
        except (LookupError, TypeError, AttributeError):
            return value  # It went with another.
        less: Value = with_value(value, path[: depth - 1], holder)
        if holder and len(_read(snapshot, None, kind, less).found) <= faults:
            return less
    return value


class _Sieve:
    """Passes over the pieces that have nothing like the name in them, which is quick."""

    def __init__(self, target: Entry) -> None:
        self._wanted = {slug(target.id), slug(target.name), slug(word_of(target.name))}
        self._seen: dict[str, bool] = {}

    def catches(self, node: Node) -> bool:
        if isinstance(node, Scalar):
            if (text := node.text) not in self._seen:
                self._seen[text] = not self._wanted.isdisjoint((slug(text), slug(parted(text)[0])))
            return self._seen[text]
        if isinstance(node, Fields):
            return any(map(self.catches, node.values.values()))
        return isinstance(node, Items) and any(map(self.catches, node.items))


class _Finder(Reading):
    def __init__(self, snapshot: Snapshot, target: Entry | None, kind: str) -> None:
        super().__init__()
        self.snapshot, self.catalog = snapshot, snapshot.catalog
        self.target, self.kind = target, kind
        self.mentions: list[Mention] = []
        self.tracer = Tracer()

    def _note(self, node: Scalar, is_shared: bool = False) -> None:
        self.mentions.append(Mention(self.tracer.paths[node.span[1]], node.text, is_shared))

    def words(self, lists: Sequence[str]) -> list[str]:
        return [word for name in lists for word in self.snapshot.resolved.words.get(name, ())]

    def knows(self, kind: str, text: str) -> bool:
        return bool(self.catalog.find(kind, text))

    def file(self, node: Scalar, field: str) -> Any:
        return node.text

    def refer(self, kind: str, node: Scalar | Fields, field: str) -> Any:
        # A piece that is written where it is used may be written so again.
        named = (node.get("id") or node.get("name")) if isinstance(node, Fields) else node
        if isinstance(named, Scalar) and self.target and kind == self.target.kind:
            meant = self.catalog.find(kind, named.text)
            if ([each for each in meant if self.snapshot.is_own(each)] or meant) == [self.target]:
                self._note(named)
        return named.text if isinstance(named, Scalar) else ""

    def keyword(self, node: Scalar, field: str, ability: str | bool) -> Any:
        ids = slug(node.text), slug(parted(node.text)[0])
        if next(filter(None, (self.catalog.get(KEYWORDS, id) for id in ids)), None) is self.target:
            self._note(node)
        return node.text

    def mention(self, node: Scalar, schema: Schema) -> None:
        kinds = self._kinds(schema)
        meant = [each for kind in kinds for each in self.catalog.find(kind, node.text)]
        if self.target in meant:
            self._note(node, is_shared=len(meant) > 1)

    def _kinds(self, part: Schema) -> list[str]:
        schema = self.snapshot.schema
        if like := part.get("x-names-as"):
            field = schema.flat(schema.flat(schema.piece(self.kind))["properties"].get(like, {}))
            return list(filter(None, [schema.flat(field.get("items", field)).get("x-ref")]))
        if part["x-names"] is True:
            return [kind for kind in schema.kinds if kind not in _WITHOUT_RULES]
        return [part["x-names"]]
