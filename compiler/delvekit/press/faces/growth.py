"""A layout's `grow`: lengths that are as small as they can be while their text fits unshrunk."""

from bisect import bisect_left
from collections.abc import Callable, Hashable
from math import ceil
from typing import Any

from delvekit.press.layout.bindings import MOST_KEPT, RESERVED, Lets, Values, reserved, without
from delvekit.press.layout.expressions import Read, Scope, Value, each, number
from delvekit.press.layout.fingerprints import Fingerprint
from delvekit.press.layout.library import LayoutError, Node
from delvekit.press.layout.likeness import Uses
from delvekit.press.units import PressError

Fits = Callable[[str, Scope], bool]
"""Whether every text that `grows` a name fits, with these values."""
Ranges = dict[str, list[Any]]
"""Of numbers as they were written: compiled, a `float` would be made of an `int`."""

_MOST_NAMES = 8


class Names:
    """A layout's `let` and `grow` together, since each may use the other."""

    def __init__(self, node: Node) -> None:
        self.lets = Lets(node)
        written = Node(node.get("grow") or {}, node.where("grow"))
        if len(written) > _MOST_NAMES:
            raise LayoutError(written.here, PressError(f"At most {_MOST_NAMES} lengths can grow."))
        for name in RESERVED.intersection(written):
            raise LayoutError(written.where(name), reserved(name))
        self._growing = [name for name in written if name not in self.lets.names]
        self._ranges = Values(written, dict.fromkeys(self._growing, _range))
        self._needed = self.lets.needed_for(self._ranges.reads)
        self.names = [*self._growing, *self.lets.names]
        self.reads = self.lets.reads | self._ranges.reads
        self.measured = self._ranges.measured - self.lets.reads
        self.inputs = self.lets.inputs | without(self._ranges.reads, self._needed)
        """Those from outside, if none of its names is given."""
        self._as_defaults = Fingerprint(self.reads, self.measured)
        self._fingerprint = Fingerprint(self.inputs, self.measured)
        self._kept: dict[Hashable, tuple[Ranges, Scope]] = {}

    def bind(self, scope: Scope, fits: Fits, as_defaults: bool = False) -> Scope:
        if not self._growing:
            return self.lets.bind(scope, as_defaults)
        ranges, ungrown = self._ungrown(scope, as_defaults)
        bound = scope | ungrown
        for name, (least, most, _) in ranges.items():
            if most > least and not fits(name, bound):
                break
        else:
            return bound  # most texts are short
        scope = scope | {name: least for name, (least, _, _) in ranges.items()}
        for name, limits in ranges.items():
            scope[name] = self._least(name, limits, scope, fits, as_defaults)
        return self.lets.bind(scope, as_defaults)

    def uses(self, reads: frozenset[Read], uses: Uses) -> Uses:
        """Of these names and of elements within them. Any text may decide how far one grows."""
        return Uses(reads | self.reads) if self._growing else self.lets.uses_behind(uses)

    def _ungrown(self, scope: Scope, as_defaults: bool) -> tuple[Ranges, Scope]:
        """How far each length may grow, and the names' values before any does."""
        names = [name for name in self.names if name not in scope] if as_defaults else self.names
        seen = (self._as_defaults.of(scope), *names) if as_defaults else self._fingerprint.of(scope)
        if (found := self._kept.get(seen)) is None:
            growing = [name for name in self._growing if name in names]
            known = self.lets.bind(scope, as_defaults, only=self._needed if growing else [])
            ranges = {name: self._ranges.one(name, known) for name in growing}
            scope = scope | {name: least for name, (least, _, _) in ranges.items()}
            bound = self.lets.bind(scope, as_defaults)
            if len(self._kept) > MOST_KEPT:
                self._kept.clear()
            found = self._kept[seen] = ranges, {name: bound[name] for name in names}
        return found

    def _least(
        self, name: str, limits: list[Any], scope: Scope, fits: Fits, as_defaults: bool
    ) -> Any:
        least, most, step = limits

        def holds(steps: int) -> bool:
            return fits(name, self.lets.bind(scope | {name: least + steps * step}, as_defaults))

        if most <= least or holds(0):
            return least
        steps = bisect_left(range(ceil((most - least) / step)), True, lo=1, key=holds)
        return min(most, least + steps * step)


def _range(written: object) -> Value:
    if not isinstance(written, list) or len(written) not in (2, 3):
        raise PressError("A length that grows is [least, most] or [least, most, step].")
    values = each([number(value, whole="h") for value in [*written, 1][:3]])

    def get(scope: Scope) -> list[Any]:
        least, most, step = values.get(scope)
        if most < least or step < 0.1:
            message = f"A length cannot grow from {least:g} to {most:g} in steps of {step:g}."
            raise PressError(message, "Give the least first, and a step of 0.1 or more.")
        return [least, most, step]

    return Value(get, values.reads, measured=values.measured)
