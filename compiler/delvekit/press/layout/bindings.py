"""The values that a layout's keys take for one piece: fields, `let`, `for` and `if`."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from delvekit.diagnostics import series
from delvekit.press.layout import fields
from delvekit.press.layout.expressions import (
    NOTHING,
    Read,
    Scope,
    Value,
    alias_of,
    data,
    measured_by,
    read_by,
    wording,
)
from delvekit.press.layout.fields import Reader
from delvekit.press.layout.fingerprints import Fingerprint, fingerprint_of
from delvekit.press.layout.library import LayoutError, Node, Where
from delvekit.press.layout.likeness import UNUSED, Uses
from delvekit.press.layout.sandbox import MOST_REPEATS, too_much
from delvekit.press.units import PressError

SAME_IN_A_FRAME = frozenset(["w", "h", "W", "H", "shape", "low_ink", "theme", "set"])
"""Names whose values follow from the surface and the box that is drawn in."""
RESERVED = SAME_IN_A_FRAME | {"piece", "face", "kind", "side", "figures", "options", "loop"}
MOST_KEPT = 512
_UNSEEN = object()


class Values:
    """Some keys of a node, compiled. A fault in one is located at that key."""

    def __init__(self, node: Node, readers: Mapping[str, Reader]) -> None:
        self._node = node
        self._fixed: dict[str, Any] = {}
        self._values: dict[str, tuple[Value, Fingerprint, dict[Any, Any]]] = {}
        for key in node:
            if key in readers:
                try:
                    value = readers[key](node[key])
                    if value.reads:
                        self._values[key] = value, fingerprint_of(value.reads, value.measured), {}
                    else:
                        self._fixed[key] = value.get({})
                except PressError as error:
                    raise LayoutError(node.where(key), error) from None
        self.reads, self.measured, self.uses = NOTHING, NOTHING, UNUSED
        if not self._values:
            return
        values = [value for value, _, _ in self._values.values()]
        self.reads, self.measured = read_by(values), measured_by(values)
        exact = measured = NOTHING
        for key, (value, _, _) in self._values.items():
            if not (value.passes_on and readers[key] is wording and key == "text"):
                exact, measured = exact | (value.reads - value.measured), measured | value.measured
        self.uses = Uses(exact, measured)

    def reads_of(self, key: str) -> frozenset[Read]:
        return self._values[key][0].reads if key in self._values else frozenset()

    def get(self, scope: Scope) -> dict[str, Any]:
        found = self._fixed.copy()
        for key in self._values:
            found[key] = self.one(key, scope)
        return found

    def one(self, key: str, scope: Scope, otherwise: object = None) -> Any:
        if key not in self._values:
            return self._fixed.get(key, otherwise)
        value, fingerprint, kept = self._values[key]
        seen = fingerprint.of(scope)
        found = kept.get(seen, _UNSEEN)  # looked up once: another thread may clear it
        if found is _UNSEEN:
            if len(kept) > MOST_KEPT:
                kept.clear()
            try:
                found = kept[seen] = value.get(scope)
            except PressError as error:
                raise LayoutError(self._node.where(key), error) from None
        return found


class Lets:
    """Named values, each worked out after those that it uses."""

    def __init__(self, node: Node) -> None:
        written = node.get("let") or Node({}, node.here)
        for name in written:
            if name in RESERVED:
                raise LayoutError(written.where(name), reserved(name))
        self._values = Values(written, dict.fromkeys(written, data))
        reads = {name: self._values.reads_of(name) for name in written}
        self._uses = uses = {
            name: sorted({read[0] for read in reads[name] if read[0] in written} - {name})
            for name in written
        }
        try:
            self.names: list[str] = [*TopologicalSorter(uses).static_order()] if uses else []
        except CycleError as cycle:
            message = f"{series(sorted(set(cycle.args[1])))} are worked out from one another."
            raise LayoutError(node.where("let"), PressError(message)) from None
        self.reads = self._values.reads
        self.inputs = frozenset[Read]().union(
            *(without(reads[name], set(written) - {name}) for name in written)
        )
        """Those from outside, if none of its names is given. One may rest on its namesake."""
        self._aliases = {name: path for name in written if (path := alias_of(written[name]))}
        self._worked_from = frozenset[Read]().union(
            *(reads[name] for name in written if name not in self._aliases)
        )
        self._fingerprint = Fingerprint(self.reads)
        self._kept: dict[Any, Scope] = {}

    def behind(self, reads: frozenset[Read]) -> frozenset[Read]:
        """What these and `reads` come down to. To name a field anew is not yet to read it."""
        reads |= self._worked_from
        for name in filter(self._aliases.__contains__, reversed(self.names)):
            path = self._aliases[name]
            reads = frozenset(path + read[1:] if read[0] == name else read for read in reads)
        return reads

    def uses_behind(self, uses: Uses) -> Uses:
        """The same for the way that things are used: a field is used as its new name is."""
        exact, measured = uses.exact | self._worked_from, uses.measured
        for name in filter(self._aliases.__contains__, reversed(self.names)):
            path = self._aliases[name]
            exact |= {path for read in exact if read[0] == name}
            measured |= {path for read in measured if read[0] == name}
        return Uses(exact, measured)

    def needed_for(self, reads: Iterable[Read]) -> list[str]:
        """The names that `reads` rest on, in the order in which they are worked out."""
        needed = {read[0] for read in reads}
        for name in reversed(self.names):
            needed.update(self._uses[name] if name in needed else ())
        return [name for name in self.names if name in needed]

    def bind(self, scope: Scope, as_defaults: bool = False, only: list[str] | None = None) -> Scope:
        names = self.names if only is None else only
        if not names:
            return scope
        names = [name for name in names if name not in scope] if as_defaults else names
        seen = (self._fingerprint.of(scope), *names)
        if (known := self._kept.get(seen)) is not None:
            return scope | known
        scope = scope.copy()
        for name in names:
            scope[name] = self._values.one(name, scope)
        if len(self._kept) > MOST_KEPT:
            self._kept.clear()
        self._kept[seen] = {name: scope[name] for name in names}
        return scope


_NO_LETS = Lets(Node({}, Where("", ())))


class Repeat:
    """`for`, `if` and `let`, in that order: the scopes in which something is drawn."""

    def __init__(self, node: Node) -> None:
        self._node, self._name = node, node.get("as", "item")
        self._values = Values(node, fields.REPEAT)
        self._lets = Lets(node) if "let" in node else _NO_LETS
        self.reads = self._values.reads | self._lets.reads
        self._is_plain = node.keys().isdisjoint(("for", "if", "let"))

    def inputs(self, within: frozenset[Read]) -> frozenset[Read]:
        """What it and those within it read from outside, and not from the names that it gives."""
        if self._is_plain:
            return within
        reads = without(within, self._lets.names) | self._lets.inputs | self._values.reads_of("if")
        if "for" in self._node:
            return without(reads, (self._name, "loop")) | self._values.reads_of("for")
        return reads

    def scopes(self, scope: Scope) -> Iterable[Scope]:
        if self._is_plain:
            return (scope,)
        if "for" in self._node:
            return self._turns(scope)
        return (self._lets.bind(scope),) if self._values.one("if", scope, True) else ()

    def _turns(self, scope: Scope) -> Iterator[Scope]:
        items = self._items(self._values.one("for", scope))
        for index, item in enumerate(items):
            loop: Scope = {"index": index + 1, "index0": index, "length": len(items)}
            loop |= {"first": index == 0, "last": index == len(items) - 1}
            inner = scope | {self._name: item, "loop": loop}
            if self._values.one("if", inner, True):
                yield self._lets.bind(inner)

    def _items(self, value: object) -> Sequence[Any]:
        items: Sequence[Any]
        if isinstance(value, dict):
            items = [{"key": key, "value": item} for key, item in value.items()]
        elif isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
            items = range(int(value))
        else:
            items = value if isinstance(value, list | tuple) else [value] if value else []
        if items[MOST_REPEATS:]:
            error = too_much(f"Repeating more than {MOST_REPEATS} times")
            raise LayoutError(self._node.where("for"), error)
        return items


def without(reads: frozenset[Read], names: Container[str]) -> frozenset[Read]:
    return frozenset([read for read in reads if read[0] not in names])


def reserved(name: str) -> PressError:
    return PressError(f"'{name}' already means something in every layout.", "Choose another name.")
