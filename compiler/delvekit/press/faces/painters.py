"""Painting each kind of element into its box, from its worked-out fields."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import atan2, degrees
from typing import Any

from delvekit.press import colors, geometry
from delvekit.press.colors import BLACK, WHITE, Color
from delvekit.press.faces import gradients, qr, room, shapes
from delvekit.press.faces.gradients import Gradient, read_fill
from delvekit.press.faces.lettering import SHARES, Fields, draw_icon, write
from delvekit.press.faces.surface import Drawing, Frame, Surface
from delvekit.press.geometry import Box, Matrix, Path, Point
from delvekit.press.layout.expressions import Wording
from delvekit.press.layout.sandbox import MOST_REPEATS, literal, too_much
from delvekit.press.marks import Group, Problem, Shape
from delvekit.press.type.fitting import Region
from delvekit.press.units import INCH, POINT, PressError, Stock, one_of
from delvekit.source.names import suggest_among

SHAPES = (*shapes.FIGURES, "piece", "polygon", "sector", *shapes.PATTERNS)
LEAST_DPI = 150
_UNTRACED: Path = (geometry.CLOSE,)
"""For the check, in place of any outline."""
_FLIPS = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1), "both": (-1, -1)}
_LEAST_CONTRAST = 3
"""WCAG's least for large type."""
_LARGEST_PIP = 30.0
"""In square millimetres. Low ink still fills smaller shapes: full and empty pips must differ."""


def shape(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    name = one_of(fields["shape"], SHAPES, "a shape")
    fill, stroke = read_fill(surface, fields.get("fill")), surface.color(fields.get("stroke"))
    if name in shapes.PATTERNS:
        if not surface.low_ink and name != "plain":
            pattern = shapes.PATTERNS[name](frame.width, frame.height) if surface.sets_type else ()
            edge = geometry.rectangle(*surface.bled(frame))
            if isinstance(fill, Gradient):
                out.marks.append(Group(None, (fill.within(pattern, frame),), edge))
            else:
                out.marks.append(Group(None, (Shape(pattern, surface.ink(fill)),), edge))
        return
    path = figure(surface, frame, name, fields)
    _paint(surface, out, frame, path, fill, stroke if fill or stroke else surface.ink(None), fields)


def figure(surface: Surface, frame: Frame, name: str, fields: Fields) -> Path:
    _, width, height = frame
    if name == "polygon":
        return geometry.polygon(_points(fields.get("points"), 3))
    if not surface.sets_type and (name in ("piece", "sector") or name in shapes.FIGURES):
        return _UNTRACED
    if name == "piece":
        return _piece(surface.stock, fields.get("inset", 0), frame.matrix)
    if name == "sector":
        start, end = fields.get("start", 0), fields.get("end", 360)
        return shapes.sector(width, height, start, end, fields.get("inner", 0))
    if name in ("rectangle", "rounded") and fields.get("radius"):
        return geometry.rectangle(0, 0, width, height, fields["radius"])
    if name == "rectangle":
        return geometry.rectangle(*surface.bled(frame))
    return shapes.FIGURES[one_of(name, tuple(shapes.FIGURES), "an outline")](width, height)


@lru_cache(maxsize=256)
def _piece(stock: Stock, inset: float, matrix: Matrix) -> Path:
    return geometry.moved(geometry.outline(stock, inset), geometry.undo(matrix))


def line(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    points = _points(fields["line"], 2)
    color = surface.color(fields.get("stroke")) or surface.ink(None)
    color = _outline_color(surface, color) if surface.low_ink else color
    thickness = max(0.05, fields.get("thickness", 0.3))
    arrow = one_of(fields.get("arrow") or "none", ("none", "start", "end", "both"), "an arrow")
    length = max(1.8, thickness * 4)
    for end, before in [(0, 1)] * (arrow in ("start", "both")) + [(-1, -2)] * (
        arrow in ("end", "both")
    ):
        (x, y), (from_x, from_y) = points[end], points[before]
        back = degrees(atan2(from_x - x, y - from_y))
        barbs = [geometry.polar(x, y, length, back + side) for side in (-24, 24)]
        out.marks.append(Shape(geometry.polygon([(x, y), *barbs]), color))
        points[end] = geometry.polar(x, y, length * 0.7, back)
    out.marks.append(Shape(geometry.line(*points), None, color, thickness, fields.get("dash", 0)))


def badge(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    _, width, height = frame
    form = str(fields.get("form") or "circle")
    fill = read_fill(surface, fields.get("fill", "ink"))
    path = figure(surface, frame, form, fields)
    if (shadow := surface.color(fields.get("shadow"))) and not surface.low_ink:
        out.marks.append(
            Shape(geometry.moved(path, geometry.shift(0.3, 0.55)), shadow, shadow, 0.5)
        )
    _paint(
        surface, out, frame, path, fill, surface.color(fields.get("stroke")), fields, hollow=True
    )
    across, lift = _BADGE_ROOM.get(form, (0.8, 0))
    color = fields.get("color") or _readable(surface, out, fill)
    style = {"font": "title", "size": height * 0.6 / POINT, "leading": 0.8, **fields}
    label = Drawing()
    region = Region(width * across, height)
    write(
        surface,
        label,
        region,
        [style | {"text": fields["badge"], "color": color, "shadow": None}],
        {"lines": 1},
    )
    out.marks.append(
        Group(geometry.shift(width * (1 - across) / 2, -lift * height), tuple(label.marks))
    )
    out.problems += label.problems


# The share of a badge's width that its text may take, and how far above the middle it sits.
_BADGE_ROOM = {
    "heart": (0.66, 0.05),
    "shield": (0.66, 0.03),
    "burst": (0.68, 0),
    "star": (0.5, -0.02),
    "diamond": (0.62, 0),
    "triangle": (0.5, -0.18),
    "rectangle": (0.9, 0),
    "rounded": (0.88, 0),
}


def icon(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    if not fields["icon"]:
        return
    name, size = str(fields["icon"]), min(frame.width, frame.height)
    x, y = (frame.width - size) / 2, (frame.height - size) / 2
    figure, shade, flip = Drawing(), Drawing(), _flip(fields, (0, 0, frame.width, frame.height))
    draw_icon(surface, figure, name, x, y, size, surface.color(fields.get("color")))
    shadow = surface.color(fields.get("shadow"))
    if shadow and figure.marks and not surface.low_ink and surface.icons.find(name).glyph:
        across, down = (flip[0], flip[3]) if flip else (1, 1)  # the light stays where it was
        left, top = x + size * 0.016 * across, y + size * 0.024 * down
        draw_icon(surface, shade, name, left, top, size, shadow)
    marks = (*shade.marks, *figure.marks)
    out.marks += [Group(flip, marks)] if flip and marks else marks
    out.problems += figure.problems


def icons(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    names = _list(fields["icons"])
    if len(names) * fields.get("count", 1) > MOST_REPEATS:
        raise too_much(f"A row of more than {MOST_REPEATS} icons")
    names *= int(fields.get("count", 1))
    if not names:
        return
    down = one_of(fields.get("direction") or "row", ("row", "column"), "a direction") == "column"
    along, across = (frame.height, frame.width) if down else (frame.width, frame.height)
    gap = min(fields.get("gap", across * 0.1), along / len(names) / 4)
    size = min(across, (along + gap) / len(names) - gap)
    share = SHARES[one_of(fields.get("align") or "center", tuple(SHARES), "an align")]
    start = (along + gap - len(names) * (size + gap)) * share
    for index, name in enumerate(names):
        at = (start + index * (size + gap), (across - size) / 2)
        x, y = at[::-1] if down else at
        draw_icon(surface, out, str(name), x, y, size, surface.color(fields.get("color")))


def image(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    if not fields["image"]:
        return
    from delvekit.press.art import pictures

    name = str(fields["image"])
    asset = surface.images.get(name, name)
    if asset not in surface.assets:
        hint = f"Name its file under `print: images:`. {suggest_among(name, surface.images)}"
        raise PressError(f"There is no image '{name}'.", hint.strip())
    try:
        picture = pictures.inspect(surface.assets[asset], asset)
    except PressError as error:
        if name == asset:  # a named image is reported once, at its setting
            out.problems.append(Problem(error.code, error.message, error.hint, asset))
        return
    covers = one_of(fields.get("fit") or "cover", ("cover", "contain"), "a fit") == "cover"
    x, y, width, height = surface.bled(frame) if covers else (0, 0, frame.width, frame.height)
    scale = (max if covers else min)(width / picture.width, height / picture.height)
    if not 0.1 <= (zoom := fields.get("zoom", 1)) <= 10:
        raise PressError("A zoom is from 0.1 to 10.")
    scale *= zoom
    drawn = (picture.width * scale, picture.height * scale)
    # The focus goes as near the middle of the box as it can without baring an edge.
    left, top = (
        min(0, max(room - side, room / 2 - side * share)) if side > room else (room - side) * share
        for room, side, share in zip((width, height), drawn, _focus(out, fields), strict=True)
    )
    dpi = INCH / (scale * surface.scale)
    if not picture.is_vector and dpi < LEAST_DPI - 0.5:
        needed = f"{picture.width * 300 / dpi:.0f} × {picture.height * 300 / dpi:.0f}"
        message = f"The picture prints at {dpi:.0f} dpi, and under {LEAST_DPI} it looks blurred."
        hint = f"Use one of about {needed} pixels."
        out.problems.append(Problem("low-resolution", message, hint, asset, "warning"))
    if name == asset:
        out.problems += [warning._replace(subject=asset) for warning in picture.warnings]
    box, window = (x + left, y + top, *drawn), (x, y, width, height)
    flip, tones = _flip(fields, window), _tones(surface, fields.get("tint"))
    if not surface.low_ink:
        placed = surface.picture(asset, box, surface.ink(None), window)._replace(tones=tones)
        out.marks.append(Group(flip, (placed,), geometry.rectangle(*window)))


def _flip(fields: Fields, box: Box) -> Matrix | None:
    """The matrix that mirrors a box in its place."""
    way = one_of(fields.get("flip") or "none", tuple(_FLIPS), "a way to flip")
    (x, y, width, height), (across, down) = box, _FLIPS[way]
    shift = (2 * x + width) * (across < 0), (2 * y + height) * (down < 0)
    return None if way == "none" else (across, 0, 0, down, *shift)


def _tones(surface: Surface, written: object) -> tuple[Color, Color] | None:
    found = [surface.color(name) for name in _list(written)]
    if len(found) > 2:
        raise PressError("A tint is one colour, or [dark, light].")
    dark, light = [*found, None, None][:2]
    return (dark or BLACK, light or WHITE) if dark or light else None


def boxes(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    items = [
        item if isinstance(item, Mapping) else {"text": item} for item in _list(fields["boxes"])
    ]
    spans = [item.get("span") or 1 for item in items]
    if not all(isinstance(span, int | float) and 0 < span <= 100 for span in spans):
        raise PressError("A box's span is a number above 0, and at most 100.")
    gap, height = fields.get("gap", 1), frame.height
    slots = max(sum(spans), fields.get("slots", 0), 1)
    pitch = (frame.width + gap) / slots
    share = SHARES[one_of(fields.get("align") or "center", ("left", "center", "right"), "an align")]
    x = (slots - sum(spans)) * pitch * share
    for item, span in zip(items, spans, strict=True):
        width = max(0.1, span * pitch - gap)
        cell = Frame(geometry.then(geometry.shift(x, 0), frame.matrix), width, height)
        drawn = Drawing()
        _box(surface, drawn, cell, item, fields)
        out.marks.append(Group(geometry.shift(x, 0), tuple(drawn.marks)))
        out.problems += drawn.problems
        x += span * pitch


def _box(
    surface: Surface, out: Drawing, frame: Frame, item: Mapping[str, Any], row: Fields
) -> None:
    _, width, height = frame
    fill = read_fill(surface, item.get("fill") or row.get("fill"))
    stroke = surface.color(row.get("stroke")) or (None if fill else surface.ink(None))
    path = geometry.rectangle(0, 0, width, height, row.get("radius", 1.2))
    _paint(surface, out, frame, path, fill, stroke, row, hollow=True)
    color = item.get("color") or row.get("color") or _readable(surface, out, fill)
    label = literal(item.get("text"))
    label = f"[{item['icon']}]{label}" if item.get("icon") else label
    under = _list(item.get("icons"))
    split = height * (0.62 if under else 1) if label else 0
    style = {"font": "title", "size": height * 0.5 / POINT, "leading": 0.95, **row, "color": color}
    style |= {"text": Wording(label, str(item.get("text", ""))), "align": "center"}
    write(surface, out, Region(width, split), [style], {})
    strip = Drawing()
    pad = min(width, height) * 0.07
    top = split or pad
    inside = Frame(frame.matrix, width - 2 * pad, height - top - pad)
    icons(surface, strip, inside, {"icons": under, "color": color})
    out.marks.append(Group(geometry.shift(pad, top), tuple(strip.marks)))
    out.problems += strip.problems


def _paint(
    surface: Surface,
    out: Drawing,
    frame: Frame,
    path: Path,
    fill: Color | Gradient | None,
    stroke: Color | None,
    fields: Fields,
    hollow: bool = False,
) -> None:
    thickness = max(0.05, fields.get("thickness", 0.3))
    if isinstance(fill, Gradient):
        if not surface.low_ink:
            out.marks.append(fill.within(path, frame))
        # A fade only softens a picture's edge, and low ink has no pictures.
        fill = fill.darkest if surface.low_ink and not fill.fades else None
        if not (fill or stroke):
            return
    is_pip = frame.width * frame.height * surface.scale**2 <= _LARGEST_PIP and not hollow
    if surface.low_ink and not (is_pip and fill and colors.is_dark(fill)):
        # The outline keeps the fill's colour, and white still hides what lies beneath.
        shown = next((c for c in (fill, stroke) if c and colors.contrast(c, WHITE) > 1.5), None)
        stroke = _outline_color(surface, shown or WHITE)
        fill, thickness = fill and WHITE, min(thickness, 0.4)
    out.marks.append(Shape(path, fill, stroke, thickness, fields.get("dash", 0)))


def _readable(surface: Surface, out: Drawing, fill: Color | Gradient | None) -> str:
    """White or ink. It is judged by lightness alone, so it holds on a grey printer too."""
    if not isinstance(fill, Gradient):
        return _hex(surface.theme.readable_on(fill or WHITE))
    worst, color = max(
        (min(colors.contrast(choice, ground) for ground in fill.colors), choice)
        for choice in map(surface.theme.color, ("white", "ink"))
    )
    if worst < _LEAST_CONTRAST:
        message = "Neither white nor ink can be read on all of this gradient."
        hint = "Keep its colours all dark or all light, or give the text a `color`."
        out.problems.append(Problem("bad-layout", message, hint, severity="warning"))
    return _hex(color)


def _outline_color(surface: Surface, color: Color) -> Color:
    return color if colors.contrast(color, WHITE) > 1.5 else surface.theme.color("muted")


def _hex(color: Color) -> str:
    return "#" + bytes(color).hex()


def _list(value: object) -> list[Any]:
    if value is None or value == "":
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def _points(value: object, least: int) -> list[Point]:
    points = _list(value)
    if len(points) < least:
        raise PressError(f"This needs at least {least} points, each written [x, y].")
    return [(x, y) for x, y in points]


def _focus(out: Drawing, fields: Fields) -> Point:
    written = str(fields.get("focus") or "50% 50%")
    if point := gradients.shares(written):
        return point
    hint = "Give the way across and the way down, like 50% 30%."
    out.problems.append(Problem("bad-art", f"'{written}' is not a focus point.", hint, written))
    return 0.5, 0.5


PAINTERS: dict[str, Callable[[Surface, Drawing, Frame, Fields], None]] = {
    "text": room.text,
    "badge": badge,
    "icon": icon,
    "icons": icons,
    "image": image,
    "qr": qr.qr,
    "shape": shape,
    "line": line,
    "boxes": boxes,
}
