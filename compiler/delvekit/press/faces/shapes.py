"""The named shapes and patterns that a layout can ask for, each filling a box."""

from collections.abc import Callable
from math import ceil, hypot

from delvekit.press import geometry as g
from delvekit.press.geometry import CLOSE, Path

_HEART: Path = (
    ("m", (0.5, 0.98)),
    ("c", (0.3, 0.8, 0, 0.62, 0, 0.33)),
    ("c", (0, 0.03, 0.37, -0.05, 0.5, 0.19)),
    ("c", (0.63, -0.05, 1, 0.03, 1, 0.33)),
    ("c", (1, 0.62, 0.7, 0.8, 0.5, 0.98)),
    CLOSE,
)
_SHIELD: Path = (
    ("m", (0.5, 0)),
    ("c", (0.63, 0.09, 0.78, 0.13, 0.93, 0.13)),
    ("c", (0.96, 0.58, 0.83, 0.85, 0.5, 1)),
    ("c", (0.17, 0.85, 0.04, 0.58, 0.07, 0.13)),
    ("c", (0.22, 0.13, 0.37, 0.09, 0.5, 0)),
    CLOSE,
)


def _stretched(unit: Path) -> Callable[[float, float], Path]:
    return lambda width, height: g.moved(unit, (width, 0, 0, height, 0, 0))


def _star(points: int, inner: float) -> Path:
    return g.polygon(
        g.polar(0.5, 0.5, 0.5 * (inner if n % 2 else 1), n * 180 / points)
        for n in range(2 * points)
    )


def _ribbon(width: float, height: float) -> Path:
    notch = min(height * 0.3, width / 4)
    right = [(width, 0.0), (width - notch, height / 2), (width, height)]
    return g.polygon([(0, 0), *right, (0, height), (notch, height / 2)])


FIGURES: dict[str, Callable[[float, float], Path]] = {
    "rectangle": lambda w, h: g.rectangle(0, 0, w, h),
    "rounded": lambda w, h: g.rectangle(0, 0, w, h, min(w, h) * 0.18),
    "circle": lambda w, h: g.circle(w / 2, h / 2, min(w, h) / 2),
    "ellipse": lambda w, h: g.ellipse(0, 0, w, h),
    "hex": lambda w, h: g.polygon(g.hexagon(w, h)),
    "diamond": _stretched(_star(2, 1)),
    "triangle": _stretched(g.polygon([(0.5, 0), (1, 1), (0, 1)])),
    "star": _stretched(_star(5, 0.5)),
    "burst": _stretched(_star(10, 0.78)),
    "heart": _stretched(_HEART),
    "shield": _stretched(_SHIELD),
    "ribbon": _ribbon,
}


def sector(width: float, height: float, start: float, end: float, inner: float) -> Path:
    """A slice of the box's circle, or of a ring when `inner`, a radius, is not 0."""
    x, y, radius = width / 2, height / 2, min(width, height) / 2
    end = max(start - 360, min(end, start + 360))
    rim: Path = (("m", g.polar(x, y, radius, start)), *g.arc(x, y, radius, start, end))
    hole = g.arc(x, y, inner, end, start) if inner else ()
    if abs(end - start) == 360:
        return (*rim, CLOSE, ("m", g.polar(x, y, inner, end)), *hole, CLOSE)
    return (*rim, ("l", g.polar(x, y, inner, end)), *hole, CLOSE)


def _rays(width: float, height: float) -> Path:
    x, y, reach = width / 2, height / 2, hypot(width, height)
    return tuple(
        step
        for angle in range(0, 360, 20)
        for step in g.polygon(
            [(x, y), g.polar(x, y, reach, angle - 5), g.polar(x, y, reach, angle + 5)]
        )
    )


def _stripes(width: float, height: float, lean: int = 1) -> Path:
    pitch = max(2.4, (width + height) / 200)
    tops = (
        n * pitch - (height if lean > 0 else 0) for n in range(int((width + height) / pitch) + 1)
    )
    run, thick = lean * height, pitch * 0.16
    return tuple(
        step
        for x in tops
        for step in g.polygon(
            [(x, 0), (x + thick, 0), (x + thick + run, height), (x + run, height)]
        )
    )


def _bricks(width: float, height: float) -> Path:
    """Laid from the bottom, every other course set back by half a brick."""
    size = max(1, (width + height) / 400)  # As with stripes, a huge box has larger ones, not more.
    corners = [
        ((n - course % 2 / 2) * 13 - 0.6, height / size - course * 6 - 5.7)
        for course in range(ceil(height / size / 6))
        for n in range(ceil(width / size / 13 + 1))
    ]
    brick = 12.3 * size, 5.3 * size, 0.8 * size
    return tuple(step for x, y in corners for step in g.rectangle(x * size, y * size, *brick))


PATTERNS: dict[str, Callable[[float, float], Path]] = {
    "rays": _rays,
    "stripes": _stripes,
    "lattice": lambda w, h: _stripes(w, h) + _stripes(w, h, -1),
    "bricks": _bricks,
    "plain": lambda w, h: (),
}
