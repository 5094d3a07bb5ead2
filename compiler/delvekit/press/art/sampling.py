"""How many of a picture's pixels a page needs, and which."""

from math import ceil

from delvekit.press.art.pictures import Art, Sample
from delvekit.press.geometry import Box
from delvekit.press.marks import Picture
from delvekit.press.units import INCH

_LARGEST_SVG = 4096
# Sides go up in steps, so that an icon in many sizes of text is stored only a few times.
_SVG_STEP, _STEP = 256, 32
_SPARE = 1.2
"""A picture that is only so much too fine is not worth the loss of packing it again."""


def plan(art: Art, picture: Picture, dpi: float = 0) -> tuple[Sample, Box]:
    """What to store, and the box that it covers."""
    sample, box = _plan(art, picture, dpi)
    return sample._replace(tones=picture.tones), box


def _plan(art: Art, picture: Picture, dpi: float) -> tuple[Sample, Box]:
    x, y, width, height = whole = picture.x, picture.y, picture.width, picture.height
    needed = max(width, height) * picture.scale / INCH * (dpi or picture.dpi)
    if art.is_vector:
        side = min(_LARGEST_SVG, _stepped(needed, _SVG_STEP))
        return Sample((side, side), tint=picture.tint), whole
    share = _stepped(needed, _STEP) / max(art.width, art.height)
    if share * _SPARE >= 1 or not width or not height:
        return Sample(), whole
    seen = picture.window or whole
    left, right = _seen(seen[0] - x, seen[2], width)
    top, bottom = _seen(seen[1] - y, seen[3], height)
    across, down = right - left, bottom - top
    size = max(1, round(art.width * across * share)), max(1, round(art.height * down * share))
    box = x + left * width, y + top * height, across * width, down * height
    return Sample(size, (left, top, right, bottom)), box


def _stepped(pixels: float, step: int) -> int:
    return step * max(1, ceil(pixels / step))


def _seen(start: float, length: float, whole: float) -> tuple[float, float]:
    """The shares of a side between which a window lies, with a hair to spare."""
    first, last = start / whole - 0.001, (start + length) / whole + 0.001
    return max(0, round(first, 4)), min(1, round(last, 4))
