"""The size and shape of a piece: its layout's, under the set's settings, under the flags."""

from collections.abc import Mapping
from math import sqrt
from typing import Any, NamedTuple

from delvekit.diagnostics import Fault
from delvekit.press import units
from delvekit.press.settings import setting_fault
from delvekit.press.units import INCH, PressError, Stock

_SMALL = 40
"""Tokens under this many millimetres have no room for a print service's safe zone."""


class Cut(NamedTuple):
    """A stock, how far its layout is scaled to fill it, and the width of its safe zone."""

    stock: Stock
    scale: float
    safe: float


class Stocks:
    def __init__(self, settings: Mapping[str, Any], shape: str | None) -> None:
        self.faults: list[Fault] = []
        self._families = {
            key: self._read(settings.get(key, {}), key) for key in ("card", "coaster")
        }
        self._kinds = {
            kind: self._read(written, "sizes", kind)
            for kind, written in settings.get("sizes", {}).items()
        }
        self._flag = {"shape": shape} if shape else {}
        self._cuts: dict[str, Cut] = {}

    def cut(self, kind: str, layout: Mapping[str, Any]) -> Cut:
        """`layout` holds the layout's own `stock`, `size`, `shape`, `corner` and `safe`."""
        key = f"{kind} {layout}"
        if key not in self._cuts:
            self._cuts[key] = self._cut(kind, layout)
        return self._cuts[key]

    def _cut(self, kind: str, layout: Mapping[str, Any]) -> Cut:
        family = layout.get("stock") or "own"
        family = units.one_of(family, ("card", "coaster", "own"), "a stock")
        written = layout.get("size") or ("square" if family == "coaster" else "poker")
        written = "x".join(map(str, written)) if isinstance(written, list) else str(written)
        drawn = _size(written, "mm")
        if layout.get("shape"):
            drawn["shape"] = units.one_of(layout["shape"], units.SHAPES, "a shape")
        chosen = drawn | self._families.get(family, {})
        if drawn["size"][0] > drawn["size"][1]:  # a layout that lies on its side stays so
            chosen["size"] = max(chosen["size"]), min(chosen["size"])
        chosen |= self._kinds.get(kind, {}) | (self._flag if family == "coaster" else {})
        width, height = chosen["size"]
        shape = chosen.get("shape", "rounded").replace("square", "rounded")
        if shape == "hex":
            width, height = _around_hexagon(width, height)
        full = _around_hexagon(*drawn["size"]) if drawn.get("shape") == "hex" else drawn["size"]
        scale = min(width / full[0], height / full[1])
        is_small = min(width, height) < _SMALL
        corner = layout.get("corner", 6 if family == "coaster" else 1.5 if is_small else 3)
        corner = max(0, chosen.get("corner", corner)) if shape == "rounded" else 0
        safe = layout.get("safe", 1 if is_small else INCH / 8)
        stock = Stock(width, height, shape, min(corner, width / 2, height / 2))
        return Cut(stock, scale, max(0, min(safe, width / 3, height / 3)))

    def _read(self, written: Mapping[str, Any], *field: str) -> dict[str, Any]:
        read: dict[str, Any] = {}
        for key in ("size", "shape", "corner"):
            try:
                if key == "size" and key in written:
                    read |= _size(written[key])
                elif key in written:
                    read[key] = units.length(written[key]) if key == "corner" else written[key]
            except PressError as error:
                self.faults.append(setting_fault(error, *field, key))
        return read


def _around_hexagon(width: float, height: float) -> tuple[float, float]:
    """The box of the largest regular hexagon that a size holds."""
    long = min(max(width, height), min(width, height) * 2 / sqrt(3))
    short = long * sqrt(3) / 2
    return (short, long) if height > width else (long, short)


def _size(written: str, unit: str = "") -> dict[str, Any]:
    shape = {"shape": "round"} if written.strip().lower() == "circle" else {}
    return {"size": units.size(written, unit=unit), **shape}
