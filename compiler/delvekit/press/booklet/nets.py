"""The flat shape of a tuck box or a sleeve, in millimetres from the top left of its walls."""

from typing import NamedTuple

from delvekit.press import geometry
from delvekit.press.geometry import Box, Path, Point

GLUE = 9.0
_TUCK, _NOTCH = 13.0, 7.0


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


class Net(NamedTuple):
    """One piece of card. Its `panels` are named front, back, side, end and glue."""

    cut: Path
    folds: list[tuple[Point, Point]]
    panels: list[tuple[str, Box]]
    bounds: Box


def net(inside: Inside, faces: tuple[str, ...], is_closed: bool) -> Net:
    """Each face has a side to its right, and a tab ends the row.

    The lid hangs from the back and the bottom from the front, so either half can stand alone.
    """
    width, height, depth = inside
    upper: list[Point] = []
    lower: list[Point] = []
    folds: list[tuple[Point, Point]] = []
    panels: list[tuple[str, Box]] = []
    x = 0.0
    for face in faces:
        for name, across in ((face, width), ("side", depth)):
            panels.append((name, (x, 0, across, height)))
            for edge, y, way in ((upper, 0.0, -1), (lower, height, 1)):
                points, creases = _edge(inside, name, way < 0, is_closed)
                edge += [(x + along, y + way * out) for along, out in points]
                folds += [((x, y + way * out), (x + across, y + way * out)) for out in creases]
                if len(creases) == 2:
                    panels.append(("end", (x, -depth if way < 0 else height, across, depth)))
            x += across
            folds.append(((x, 0), (x, height)))
    panels.append(("glue", (x, 0, GLUE, height)))
    outline = [*upper, (x + GLUE, 3), (x + GLUE, height - 3), *reversed(lower)]
    top, bottom = min(y for _, y in outline), max(y for _, y in outline)
    return Net(geometry.polygon(outline), folds, panels, (0, top, x + GLUE, bottom - top))


def _edge(
    inside: Inside, panel: str, is_top: bool, is_closed: bool
) -> tuple[list[Point], list[float]]:
    """A wall's edge, as points along it and out from it, and how far out its folds lie."""
    width, _, depth = inside
    if panel == "side":
        if not is_closed:
            return [(0, 0), (depth, 0)], []
        flap, slant = min(_TUCK, width / 2 - 1), min(3, depth / 4)
        return [(0, 0), (slant, flap), (depth - slant, flap), (depth, 0)], [0]
    if is_closed and is_top == (panel == "back"):
        far = depth + _TUCK
        tuck = [(0.5, far - 4), (4, far), (width - 4, far), (width - 0.5, far - 4)]
        return [(0, 0), (0, depth), *tuck, (width, depth), (width, 0)], [0, depth]
    notch = [geometry.polar(width / 2, 0, min(_NOTCH, width / 4), a) for a in range(0, 360, 10)]
    notch = sorted((along, out) for along, out in notch if out < 1e-6)
    return [(0, 0), *(notch if is_top else ()), (width, 0)], []
