"""A layout's `grow`: lengths that are as small as they can be while their text fits unshrunk."""

from bisect import bisect_left
from collections.abc import Callable
from math import ceil

from delvekit.press.layout.bindings import RESERVED, Lets, Values, reserved
from delvekit.press.layout.expressions import Scope, Value, each, number
from delvekit.press.layout.library import LayoutError, Node
from delvekit.press.units import PressError

Fits = Callable[[str, Scope], bool]
"""Whether every text that `grows` a name fits, with these values."""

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

    def bind(self, scope: Scope, fits: Fits, as_defaults: bool = False) -> Scope:
        growing = [name for name in self._growing if not (as_defaults and name in scope)]
        if growing:
            known = self.lets.bind(scope, as_defaults, only=self._needed)
            ranges = {name: self._ranges.one(name, known) for name in growing}
            scope = scope | {name: least for name, (least, _, _) in ranges.items()}
            for name in growing:
                scope[name] = self._least(name, ranges[name], scope, fits, as_defaults)
        return self.lets.bind(scope, as_defaults)

    def _least(
        self, name: str, limits: list[float], scope: Scope, fits: Fits, as_defaults: bool
    ) -> float:
        least, most, step = limits

        def holds(steps: int) -> bool:
            return fits(name, self.lets.bind(scope | {name: least + steps * step}, as_defaults))

        if most <= least or holds(0):  # most texts are short
            return least
        steps = bisect_left(range(ceil((most - least) / step)), True, lo=1, key=holds)
        return min(most, least + steps * step)


def _range(written: object) -> Value:
    if not isinstance(written, list) or len(written) not in (2, 3):
        raise PressError("A length that grows is [least, most] or [least, most, step].")
    values = each([number(value, whole="h") for value in [*written, 1][:3]])

    def get(scope: Scope) -> list[float]:
        least, most, step = values.get(scope)
        if most < least or step < 0.1:
            message = f"A length cannot grow from {least:g} to {most:g} in steps of {step:g}."
            raise PressError(message, "Give the least first, and a step of 0.1 or more.")
        return [least, most, step]

    return Value(get, values.reads)
