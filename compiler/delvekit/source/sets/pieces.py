"""A set's own pieces: `extends` resolved, then each one normalised."""

from typing import Any, cast

from delvekit import limits
from delvekit.diagnostics import Diagnostic
from delvekit.keyword_names import KEYWORDS, takes_number
from delvekit.source.names import fold
from delvekit.source.nodes import Fields, Node, Scalar, is_reported, quoted, weight
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.keywords import Trial, note_blanks
from delvekit.source.sets.scope import Scope
from delvekit.source.shapes import BAD, Record, shape_of
from delvekit.source.shapes.base import ANY_NUMBER, described
from delvekit.source.shapes.rules import obeys

NOT_INHERITED = ("id", "name", "owned", "extends")


class Pieces:
    def __init__(self, scope: Scope, owned: bool) -> None:
        self.scope = scope
        self.schema = scope.schema
        self.owned = owned
        self.silences: list[Node] = []
        self._merged: set[Entry] = set()
        self._weights: dict[Entry, int] = {}
        self._inherited = 0
        self._extends = shape_of(self.schema, self.schema.borrow("common", "extends"))
        self._silence = shape_of(self.schema, self.schema.borrow("common", "silence"))
        self._parts = {kind: self.schema.piece(kind) for kind in self.schema.kinds}
        self._records: dict[str, Record] = {}

    def take_as_read(self, entries: list[Entry]) -> None:
        """Pieces that are in the catalog already, and must be left as they are."""
        self._merged.update(entries)

    def read(self) -> None:
        scope = self.scope
        for kind, nodes in scope.written.pieces.items():
            for node in nodes:
                self._enter(kind, node)
        known = self._known()
        faults: dict[Entry, list[Diagnostic]] = {}
        for entry in scope.own:  # it grows as inline owned pieces are met
            self._merge(entry)
            faults[entry] = self._normalise(entry)
        if self._known() != known:
            # A piece may name a word or an inline piece that only a later one brings.
            for entry in [entry for entry in faults if entry.broken]:
                faults[entry] = self._normalise(entry)
        for entry, found in faults.items():
            inherits_fault = entry.parent and entry.parent.broken
            scope.found += [
                each for each in found if not (inherits_fault and each.code == "missing-field")
            ]
            self._note_replacement(entry)
        if scope.catalog.of(KEYWORDS):
            scope.names, scope.keywords = [], []
            Trial(self.schema, scope.catalog, scope).run(list(faults))

    def _known(self) -> tuple[int, int]:
        return len(self.scope.own), sum(map(len, self.scope.lists.values()))

    def _enter(self, kind: str, node: Node) -> None:
        if isinstance(node, Fields):
            self.scope.enter(kind, node)
            return
        self.scope.written.lose(node, kind)
        if not is_reported(node):
            singular = self.schema.kinds[kind]
            name = node.text[:60] if isinstance(node, Scalar) and node.text else "..."
            message = f"Each {singular} is a mapping with a name, and this is {described(node)}."
            self.scope.found.append(node.report("wrong-type", message, f"Write: - name: {name}"))

    def _merge(self, entry: Entry) -> None:
        if "extends" not in entry.written.values:
            return
        chain: dict[Entry, None] = {}
        link: Entry | None = entry
        while link and link.root is entry.root and link not in self._merged:
            chain[link] = None
            parent = self._parent(link)
            if parent in chain:
                self._report_cycle(link, list(chain)[list(chain).index(parent) :])
                parent = None
            link.parent = parent
            link = parent
        for child in reversed(chain):
            self._merged.add(child)
            if parent := child.parent:
                self._spend(parent, child)
                shape = shape_of(self.schema, self._parts[child.kind])
                node = shape.merge(parent.node.without(*NOT_INHERITED), child.written)
                assert isinstance(node, Fields)
                child.node, child.whole = node, parent.whole

    def _spend(self, parent: Entry, child: Entry) -> None:
        if parent not in self._weights:
            self._weights[parent] = weight(parent.node)
        self._inherited += self._weights[parent]
        if self._inherited > limits.INHERITED.most:
            raise limits.INHERITED.refusal(child.written.values["extends"].place)

    def _parent(self, entry: Entry) -> Entry | None:
        scope, node = self.scope, entry.written.values.get("extends")
        if node is None or (isinstance(node, Scalar) and node.text in ("", "~", "null")):
            return None
        scope.subject = entry.subject(self.schema.kinds[entry.kind])
        parent = None
        if self._extends.read(node, "extends", scope) is not BAD and isinstance(node, Scalar):
            meant = scope.catalog.find(entry.kind, node.text)
            # Its own id means the used piece that it replaces; a dropped piece can be a parent.
            others = [each for each in meant if each is not entry]
            meant = others or scope.dropped.find(entry.kind, node.text) or meant
            parent = scope.choose(entry.kind, node, "extends", meant)
        entry.whole = parent is not None
        return parent

    def _report_cycle(self, entry: Entry, cycle: list[Entry]) -> None:
        entry.whole = False
        names = " → ".join(each.id for each in [entry, *cycle[:10]])
        hint = "One of them must stand on its own."
        if len(cycle) == 1:
            hint = "A piece extends its own id only to change a piece of a used set."
        node = entry.written.values["extends"]
        self.scope.fault(node, "cycle", f"extends goes round in a circle: {names}.", hint)

    def _normalise(self, entry: Entry) -> list[Diagnostic]:
        scope, part = self.scope, self._parts[entry.kind]
        if entry.kind not in self._records:
            self._records[entry.kind] = cast(Record, shape_of(self.schema, part))
        shape = self._records[entry.kind]
        kept, scope.found = scope.found, []
        scope.subject = entry.subject(self.schema.kinds[entry.kind])
        scope.names, scope.assets = entry.names, entry.assets = [], {}
        if "silence" in entry.node.values:
            self._read_silence(entry)
        scope.keywords = entry.keywords = []
        is_keyword = entry.kind == KEYWORDS
        scope.n = ANY_NUMBER if is_keyword and takes_number(entry.name) else None
        values, broken = shape.read_fields(self._completed(entry), "", scope, entry.whole)
        scope.n = None
        if is_keyword:
            note_blanks(values)
        if not entry.whole:
            broken.add("")
        if broken:
            entry.data = self._salvage(entry, shape, values, broken)
        elif obeys(self.schema, part, values, entry.node, scope):
            entry.data = values
        else:
            entry.data, broken = None, {""}
        entry.broken = frozenset(broken)
        found, scope.found = scope.found, kept
        return found

    def _read_silence(self, entry: Entry) -> None:
        if node := entry.node.get("silence"):
            codes = self._silence.read(node, "silence", self.scope)
            if codes is not BAD:
                entry.silenced = frozenset(map(fold, codes))
                self.silences.append(node)

    def _completed(self, entry: Entry) -> Fields:
        """The piece as its schema describes it: with an id and an origin, and without `extends`."""
        node = entry.node.without("extends", "silence").copy()
        if "origin" in node.values:
            message = "origin is filled in by the compiler."
            self.scope.fault(node.keys["origin"], "unknown-field", message, "Remove it.")
        node.values["origin"] = Scalar(node.span, entry.origin)
        id = node.get("id")
        if id is None or (isinstance(id, Scalar) and entry.id):
            node.values["id"] = Scalar((id or entry.label).span, entry.id or "unnamed")
        name = node.values.get("name")
        if isinstance(name, Scalar) and name.text:
            node.values["name"] = Scalar(name.span, name.text)  # even null is a name
        if self.owned and node.get("owned") is None:
            node.values["owned"] = Scalar(node.span, "true", plain=True)
        return node

    def _salvage(
        self, entry: Entry, shape: Record, values: dict[str, Any], broken: set[str]
    ) -> dict[str, Any] | None:
        """The piece with stand-ins for its bad fields, so that its other faults can be found."""
        if not broken.isdisjoint(("", "<<", "id", "name")):
            return None
        values = shape.with_stand_ins(values, broken)
        valid = BAD not in values.values() and self.schema.accepts(self._parts[entry.kind], values)
        return values if valid else None

    def _note_replacement(self, entry: Entry) -> None:
        if entry.replaces and "replaces" not in entry.silenced:
            old = entry.replaces[0]
            found = entry.label.report(
                "replaces",
                f"{entry.subject(self.schema.kinds[entry.kind])}: it replaces "
                f"{quoted(old.name)} of the set '{old.origin}', which has the same id.",
                "To keep both, give yours another name or an id.",
                "note",
            )
            self.scope.found.append(found)
