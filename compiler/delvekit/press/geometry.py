"""Paths and matrices. Angles are in degrees, clockwise from straight up."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, cos, radians, sin, sqrt, tan

from delvekit.press.units import Stock

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Matrix = tuple[float, float, float, float, float, float]
Step = tuple[str, tuple[float, ...]]
"""`m`ove, `l`ine, `c`urve or `h` to close, as in PDF, with its coordinates."""
Path = tuple[Step, ...]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
CLOSE: Step = ("h", ())


def shift(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def turn(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """A turn about a point."""
    c, s = round(cos(radians(degrees)), 12), round(sin(radians(degrees)), 12)
    return (c, s, -s, c, x - c * x + s * y, y - s * x - c * y)


def then(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (
        a * g + b * i, a * h + b * j,
        c * g + d * i, c * h + d * j,
        e * g + f * i + k, e * h + f * j + m,
    )  # fmt: skip


def apply(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def undo(matrix: Matrix) -> Matrix:
    """The inverse of a matrix that only turns and shifts."""
    a, b, c, d, e, f = matrix
    return (a, c, b, d, -a * e - b * f, -c * e - d * f)


def moved(path: Path, matrix: Matrix) -> Path:
    return tuple(
        (op, tuple(v for i in range(0, len(at), 2) for v in apply(matrix, at[i], at[i + 1])))
        for op, at in path
    )


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def line(*points: Point) -> Path:
    return tuple(("l" if index else "m", point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Path:
    return (*line(*points), CLOSE)


def arc(x: float, y: float, radius: float, start: float, end: float) -> Path:
    """Curves along a circle, from a pen that is already at `start`."""
    count = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / count
    pull = 4 / 3 * tan(radians(sweep) / 4) * radius
    steps = []
    for index in range(count):
        a, b = start + index * sweep, start + (index + 1) * sweep
        first, last = polar(x, y, radius, a), polar(x, y, radius, b)
        steps.append(("c", (*polar(*first, pull, a + 90), *polar(*last, pull, b - 90), *last)))
    return tuple(steps)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    right, bottom = x + width, y + height
    r = min(radius, width / 2, height / 2)
    if r <= 0:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
    return (
        *line((x + r, y), (right - r, y)),
        *arc(right - r, y + r, r, 0, 90),
        ("l", (right, bottom - r)),
        *arc(right - r, bottom - r, r, 90, 180),
        ("l", (x + r, bottom)),
        *arc(x + r, bottom - r, r, 180, 270),
        ("l", (x, y + r)),
        *arc(x + r, y + r, r, 270, 360),
        CLOSE,
    )


def ellipse(x: float, y: float, width: float, height: float) -> Path:
    unit: Path = (("m", (0.5, 0.0)), *arc(0.5, 0.5, 0.5, 0, 360), CLOSE)
    return moved(unit, (width, 0, 0, height, x, y))


def circle(x: float, y: float, radius: float) -> Path:
    return ellipse(x - radius, y - radius, 2 * radius, 2 * radius)


def hexagon(width: float, height: float, inset: float = 0) -> list[Point]:
    """The largest regular one in a box: on its point if the box is tall, else on a side."""
    long, short = max(width, height), min(width, height)
    radius = min(long / 2, short / sqrt(3)) - inset * 2 / sqrt(3)
    first = 0 if height > width else 30
    return [polar(width / 2, height / 2, radius, first + 60 * n) for n in range(6)]


@lru_cache(maxsize=256)
def outline(stock: Stock, inset: float = 0) -> Path:
    """A piece's cut line, moved inward by `inset`."""
    box = (inset, inset, stock.width - 2 * inset, stock.height - 2 * inset)
    if stock.shape == "round":
        return ellipse(*box)
    if stock.shape == "hex":
        return polygon(hexagon(stock.width, stock.height, inset))
    return rectangle(*box, max(0, stock.corner - inset) if stock.corner else 0)


_ALONG_A_CURVE = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    for t in (n / 12 for n in range(1, 13))
]


def flatten(path: Path) -> Sequence[Point]:
    """Points along a path, near enough to stand for it."""
    points: list[Point] = []
    for op, at in path:
        if op == "c":
            x, y = points[-1]
            x1, y1, x2, y2, x3, y3 = at
            points += [
                (a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3)
                for a, b, c, d in _ALONG_A_CURVE
            ]
        elif at:
            points.append((at[0], at[1]))
    return points
