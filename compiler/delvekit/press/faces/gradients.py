"""A `fill` that runs from one colour to another."""

from collections.abc import Mapping
from math import cos, hypot, radians, sin
from typing import Any, NamedTuple

from delvekit.diagnostics import suggest
from delvekit.press import colors, geometry, units
from delvekit.press.colors import WHITE, Color
from delvekit.press.faces.surface import Frame, Surface
from delvekit.press.geometry import Path, Point
from delvekit.press.layout.expressions import as_number
from delvekit.press.marks import Group, Shading, Stop
from delvekit.press.units import PressError

_MOST_STOPS = 32
_OPTION = {"linear": "angle", "radial": "center"}
_EXAMPLE = "Write one like {linear: [red, red-dark]} or {radial: [white, red 80%]}."


class Gradient(NamedTuple):
    shading: Shading
    angle: float
    center: Point

    @property
    def colors(self) -> list[Color]:
        """With paper where it is clear."""
        return [stop.color if stop.is_solid else WHITE for stop in self.shading.stops]

    @property
    def darkest(self) -> Color:
        return max(self.colors, key=lambda color: colors.contrast(color, WHITE))

    @property
    def fades(self) -> bool:
        return not all(stop.is_solid for stop in self.shading.stops)

    def within(self, path: Path, frame: Frame) -> Group:
        """Laid over the box, whatever the bleed: its end colours run on beyond it."""
        width, height = max(frame.width, 0.01), max(frame.height, 0.01)
        if self.shading.is_radial:
            x, y = self.center
            across, down = max(x, 1 - x) * width, max(y, 1 - y) * height
            return Group(
                None, (Group((across, 0, 0, down, x * width, y * height), (self.shading,)),), path
            )
        dx, dy = sin(radians(self.angle)), -cos(radians(self.angle))
        length = abs(width * dx) + abs(height * dy)
        side = hypot(width, height)
        start = geometry.polar(width / 2, height / 2, -length / 2, self.angle)
        matrix = (dx * length, dy * length, -dy * side, dx * side, *start)
        return Group(None, (Group(matrix, (self.shading,)),), path)


def read_fill(surface: Surface, written: object) -> Color | Gradient | None:
    if isinstance(written, list | tuple):
        raise PressError("A fill is one colour, or a gradient.", _EXAMPLE)
    return _gradient(surface, written) if isinstance(written, Mapping) else surface.color(written)


def shares(written: object) -> Point | None:
    """A point such as `50% 30%`, as shares of a box."""
    parts = str(written).replace(",", " ").replace("%", " ").split()
    if len(parts) == 2 and all(units.is_length(p) and p[-1].isdigit() for p in parts):
        x, y = (units.length(part, "mm") / 100 for part in parts)
        if 0 <= x <= 1 and 0 <= y <= 1:
            return x, y
    return None


def _gradient(surface: Surface, written: Mapping[str, Any]) -> Gradient:
    kinds = [kind for kind in _OPTION if kind in written]
    if len(kinds) != 1:
        raise PressError("A gradient is either `linear` or `radial`.", _EXAMPLE)
    known = [kinds[0], _OPTION[kinds[0]]]
    for key in written:
        if key not in known:
            message = f"'{key}' is not a field of a {kinds[0]} gradient."
            raise PressError(message, suggest(str(key), known))
    center = shares(written.get("center", "50% 50%"))
    if center is None:
        hint = "Give the way across and the way down, like 50% 30%."
        raise PressError(f"'{written['center']}' is not a gradient's centre.", hint)
    angle = as_number(written.get("angle", 180), "angle")
    return Gradient(Shading(_stops(surface, written[kinds[0]]), "radial" in written), angle, center)


def _stops(surface: Surface, written: object) -> tuple[Stop, ...]:
    if not isinstance(written, list | tuple) or not 2 <= len(written) <= _MOST_STOPS:
        raise PressError(f"A gradient has from 2 to {_MOST_STOPS} colours.", _EXAMPLE)
    names, given = zip(*map(_stop, written), strict=True)
    placed = {0: 0.0, len(names) - 1: 1.0} | {n: at for n, at in enumerate(given) if at is not None}
    places = []
    for index in range(len(names)):
        before, after = max(n for n in placed if n <= index), min(n for n in placed if n >= index)
        share = (index - before) / (after - before or 1)
        places.append(placed[before] + (placed[after] - placed[before]) * share)
    if places != sorted(places):
        raise PressError("A gradient's percentages must not fall.", "List its colours in order.")
    found = [surface.color(name) for name in names]
    stops = []
    for index, (at, color) in enumerate(zip(places, found, strict=True)):
        # Clear takes on each neighbour's colour, or a fade would pass through grey.
        beside = [each for each in found[max(0, index - 1) : index + 2] if each] or [WHITE]
        stops += [Stop(at, color)] if color else [Stop(at, each, False) for each in beside]
    return tuple(stops)


def _stop(written: object) -> tuple[str, float | None]:
    text = str(written or "none").strip()
    if not text.endswith("%"):
        return text, None
    name, _, place = text.rpartition(" ")
    point = shares(f"{place} 0")
    if not name or point is None:
        hint = "Give a colour and then from 0% to 100%, like red 60%."
        raise PressError(f"'{text}' is not a colour of a gradient.", hint)
    return name.strip(), point[0]
