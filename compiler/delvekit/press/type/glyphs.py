"""What a glyph looks like: its outline, or the picture that a colour font has for it."""

from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from delvekit.limits import GLYPH_PIXELS, GLYPH_POINTS

Outline = tuple[tuple[str, tuple[tuple[float, float], ...]], ...]
"""The calls to a fontTools pen, in the font's units."""

_PIXELS_AN_EM = 256
_FARTHEST = 16_000
"""Two points of a TrueType outline can be no more than twice this apart."""


class Painted(NamedTuple):
    """An RGBA image, and its left, bottom, width and height in ems, upward from the baseline."""

    image: Any
    box: tuple[float, float, float, float]


@lru_cache(maxsize=4096)
def outline(shapes: Any, glyph: int) -> Outline:
    """Nothing for one that is blank, or past the limits."""
    from fontTools.pens.recordingPen import RecordingPen

    pen = RecordingPen()
    shapes.draw_glyph_with_pen(glyph, pen)
    values = [value for _, points in pen.value for point in points for value in point]
    if not values or len(values) > 2 * GLYPH_POINTS.most:
        return ()
    return tuple(pen.value) if max(map(abs, values)) <= _FARTHEST * _shrink(shapes) else ()


def _shrink(shapes: Any) -> float:
    return float(max(1, shapes.face.upem / 2048))


def units(shapes: Any) -> tuple[int, float]:
    """The em in which outlines are stored, and the factor that takes them there."""
    return round(shapes.face.upem / _shrink(shapes)), 1 / _shrink(shapes)


@lru_cache(maxsize=256)
def picture(shapes: Any, glyph: int) -> Painted | None:
    """None for a glyph that has no colours of its own, or whose picture is damaged or empty."""
    face, extents = shapes.face, shapes.get_glyph_extents(glyph)
    if not extents or not 0 < extents.width <= 8 * face.upem >= -extents.height > 0:
        return None
    if face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph):
        found = _painted(shapes, glyph, extents)
    else:
        found = _stored(shapes, glyph, extents)
    return found if found and found.image.getbbox() else None


def _stored(shapes: Any, glyph: int, extents: Any) -> Painted | None:
    from PIL import Image

    png = shapes.get_glyph_color_png(glyph) if shapes.face.has_color_png else None
    if not png:
        return None
    try:
        image = Image.open(BytesIO(png.data), formats=["PNG"])
        if image.width * image.height > GLYPH_PIXELS.most:
            return None
        rgba = image.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    left, top, width, height = (value / shapes.face.upem for value in extents)
    return Painted(rgba, (left, top + height, width, -height))


def _painted(shapes: Any, glyph: int, extents: Any) -> Painted | None:
    import uharfbuzz as hb
    from PIL import Image

    scale, painter = _PIXELS_AN_EM / shapes.face.upem, hb.RasterPaint()
    painter.transform = (scale, 0, 0, scale, 0, 0)
    painter.set_glyph_extents(extents)
    painter.paint_glyph(shapes, glyph)
    if (raster := painter.render()) is None:
        return None
    at = raster.extents
    size = (at.width, at.height)
    image = Image.frombytes("RGBA", size, raster.buffer, "raw", "BGRa", at.stride, -1)
    left, bottom, width, height = (v / _PIXELS_AN_EM for v in (at.x_origin, at.y_origin, *size))
    return Painted(image, (left, bottom, width, height))
