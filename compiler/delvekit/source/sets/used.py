"""What a set takes from the sets that it uses, less what `without` drops."""

from collections.abc import Iterator
from typing import Any

from delvekit.diagnostics import FieldPath, series, suggest
from delvekit.source.names import fold
from delvekit.source.nodes import Fields, Items, Node, Scalar, quoted
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.resolved import Figure, ResolvedSet
from delvekit.source.sets.scope import Scope
from delvekit.source.shapes import Reading
from delvekit.source.shapes.scalars import Anything


class Borrowing:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.figures: dict[FieldPath, Figure] = {}
        self._taken: dict[tuple[str, str], Entry] = {}
        self._clashes: list[tuple[Node, Entry, Entry]] = []
        self._figure_clashes: list[tuple[Node, FieldPath, Figure, Figure]] = []
        self._dropped_at: dict[tuple[str, str], Node] = {}

    def take(self, used: ResolvedSet, node: Node) -> None:
        scope = self.scope
        scope.written.gaps.add(used.gaps)
        for name, words in used.words.items():
            scope.lists.setdefault(name, {}).update(dict.fromkeys(words))
        for entry in used.entries:
            other = scope.catalog.get(entry.kind, entry.id)
            if other and other in entry.replaces:
                scope.catalog.remove(other)
            elif other:
                if other is not entry and entry not in other.replaces:
                    self._clashes.append((node, other, entry))
                continue
            scope.catalog.add(entry)
            self._taken[entry.kind, entry.id] = entry
        for path, figure in used.written_figures.items():
            had = self.figures.get(path)
            if had is None or had.node in figure.overrides:
                self.figures[path] = figure
            elif figure.node not in had.overrides and _value(had.node) != _value(figure.node):
                self._figure_clashes.append((node, path, had, figure))

    def drop(self, without: Node) -> None:
        kinds = self.scope.schema.kinds
        if not isinstance(without, Fields):
            self._drop(list(kinds), without)
            return
        for kind, node in without.values.items():
            if kind in kinds:
                self._drop([kind], node)
            else:
                message = f"without lists {quoted(kind)}, which is no kind of piece."
                self.scope.fault(without.keys[kind], "unknown-field", message, suggest(kind, kinds))

    def _drop(self, kinds: list[str], names: Node) -> None:
        scope = self.scope
        for node in scalars(names):
            meant = [entry for kind in kinds for entry in scope.catalog.find(kind, node.text)]
            if len(meant) == 1:
                scope.catalog.remove(meant[0])
                scope.dropped.add(meant[0])
                self._dropped_at[meant[0].kind, meant[0].id] = node
            elif meant:
                ways = series([f"{{{each.kind}: [{each.id}]}}" for each in meant[:4]], "or")
                message = f"without names {quoted(node.text)}, which means several pieces."
                scope.fault(node, "ambiguous-reference", message, f"Say which: {ways}.")
            elif not scope.may_be_lost(node.text) and not any(
                scope.dropped.find(kind, node.text) for kind in kinds
            ):
                near = next(filter(None, (scope.catalog.near(k, node.text) for k in kinds)), None)
                message = f"without names {quoted(node.text)}, and no used set has such a piece."
                hint = f"Did you mean '{near}'?" if near else ""
                scope.fault(node, "unknown-reference", message, hint)

    def override_figures(self, node: Node | None, path: FieldPath = ()) -> None:
        if isinstance(node, Fields):
            for key in node.values:
                self.override_figures(node.get(key), (*path, key))
        elif node:
            old = self.figures.get(path)
            overrides = old.overrides | {old.node} if old else frozenset()
            self.figures[path] = Figure(node, self.scope.origin, overrides)
            self._figure_clashes = [each for each in self._figure_clashes if each[1] != path]

    def figures_node(self, own: Node | None) -> Node | None:
        """Every written figure as one mapping."""
        if not self.figures or () in self.figures:
            return own
        top = Fields((own or next(iter(self.figures.values())).node).span, {}, {})
        for path, figure in self.figures.items():
            holder, source = top, own
            for step in map(str, path):
                key = source.keys.get(step) if isinstance(source, Fields) else None
                source = source.values.get(step) if isinstance(source, Fields) else None
                below = holder.values.get(step)
                if not isinstance(below, Fields):
                    below = Fields(figure.node.span, {}, {})
                    holder.put(key or Scalar(figure.node.span, step), below)
                last, holder = holder, below
            last.values[str(path[-1])] = figure.node
        return top

    def settle(self) -> None:
        """Once the set's own pieces are in: report what still clashes, and drop what dangles."""
        scope = self.scope
        scope.subject = ""
        for node, first, second in self._clashes:
            standing = scope.catalog.get(first.kind, first.id)
            if standing is first or (standing and standing.parent is first):
                scope.fault(
                    node,
                    "clash",
                    f"The sets '{first.origin}' and '{second.origin}' both have the "
                    f"{scope.schema.kinds[first.kind]} '{first.id}'.",
                    "Rename one, drop both with without, or write your own to replace both.",
                    related=[(first.label, "one is here"), (second.label, "the other is here")],
                )
        for node, path, one, other in self._figure_clashes:
            scope.fault(
                node,
                "clash",
                f"The sets '{one.origin}' and '{other.origin}' give different values to the "
                f"figure {'.'.join(map(str, path))}.",
                "Give it a value under this set's figures.",
                related=[(one.node, "one is here"), (other.node, "the other is here")],
            )
        while self._dropped_at and self._drop_dangling():
            pass

    def displaced(self) -> list[dict[str, str]]:
        gone = [e for key, e in self._taken.items() if self.scope.catalog.get(*key) is not e]
        return [{"kind": each.kind, "id": each.id, "name": each.name} for each in gone]

    def _drop_dangling(self) -> bool:
        scope, dropped = self.scope, False
        for entry in scope.catalog.all():
            gone = [key for key in entry.names if key in self._dropped_at]
            gone = [key for key in gone if not scope.catalog.get(*key)]
            if not gone:
                continue
            node = self._dropped_at[entry.kind, entry.id] = self._dropped_at[gone[0]]
            scope.catalog.remove(entry)
            dropped = True
            subject = entry.subject(scope.schema.kinds[entry.kind])
            if entry.root is scope.written.root:
                message = f"{subject}: it names '{gone[0][1]}', which goes with what without drops."
                scope.fault(entry.label, "unknown-reference", message)
            else:
                message = f"The {subject} is left out too, because it names '{gone[0][1]}'."
                hint = f"List '{entry.id}' under without as well."
                scope.found.append(node.report("also-dropped", message, hint, "note"))
        return dropped


def scalars(node: Node | None) -> Iterator[Scalar]:
    """The texts of a list, or a lone one."""
    for each in node.items if isinstance(node, Items) else [node]:
        if isinstance(each, Scalar) and fold(each.text):
            yield each


def _value(node: Node) -> Any:
    return Anything({}).read(node, "", Reading())
