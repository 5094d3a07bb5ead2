"""A QR code, as one path, with the clear margin that a scanner needs."""

from functools import lru_cache
from itertools import groupby

from delvekit.press import colors, geometry
from delvekit.press.colors import BLACK, WHITE
from delvekit.press.faces.lettering import Fields
from delvekit.press.faces.surface import Drawing, Frame, Surface
from delvekit.press.layout.sandbox import as_text, spend
from delvekit.press.marks import Group, Problem, Shape

_MARGIN = 4
"""In squares, as the standard asks."""
_SMALLEST_SQUARE = 0.35
"""In millimetres."""
_MOST_BYTES = 2_331
"""What the largest code holds at error correction M."""


def qr(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    text, side = as_text(fields["qr"]), min(frame.width, frame.height)
    if not text:
        return
    if len(text.encode()) > _MOST_BYTES:
        message = f"A QR code holds at most {_MOST_BYTES:,} bytes, and this is longer."
        out.problems.append(Problem("bad-qr", message, "Give a short address instead.", text))
        return
    path, squares = _code(text)
    spend(20 * squares**2)
    dark = surface.color(fields.get("color")) or BLACK
    light = surface.color(fields.get("fill")) or WHITE
    if surface.low_ink:
        dark, light = surface.ink(dark), WHITE
    if side * surface.scale / squares < _SMALLEST_SQUARE:
        least = squares * _SMALLEST_SQUARE / surface.scale
        hint = f"Make its box {least + 0.5:.0f} mm across, or shorten what it says."
        message = "The QR code is too small to scan well."
        out.problems.append(Problem("bad-qr", message, hint, "", "warning"))
    is_darker = colors.contrast(dark, WHITE) > colors.contrast(light, WHITE)
    if not is_darker or colors.contrast(dark, light) < colors.READABLE:
        message = "The QR code may not scan in these colours."
        hint = "Give it a dark `color` on a light `fill`."
        out.problems.append(Problem("bad-qr", message, hint, "", "warning"))
    if side:
        scale = side / squares
        place = (scale, 0, 0, scale, (frame.width - side) / 2, (frame.height - side) / 2)
        ground = Shape(geometry.rectangle(0, 0, squares, squares), light)
        out.marks.append(Group(place, (ground, Shape(path, dark))))


@lru_cache(maxsize=64)
def _code(text: str) -> tuple[geometry.Path, int]:
    """Its dark squares, each of side 1, and how many squares wide it is."""
    import segno

    code = segno.make_qr(text, error="m", encoding="utf-8")
    rows = list(code.matrix_iter(border=_MARGIN))
    steps: list[geometry.Step] = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            steps += geometry.rectangle(x, y, length, 1) if is_dark else ()
            x += length
    return tuple(steps), len(rows)
