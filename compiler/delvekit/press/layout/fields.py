"""The fields of each kind of element, and how each is read."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from delvekit.press.layout import expressions
from delvekit.press.layout.expressions import Scope, Value, data, each, expression, number, wording
from delvekit.press.units import PressError

Reader = Callable[[Any], Value]

_points_size = partial(number, unit="pt")
_across, _down = partial(number, whole="w"), partial(number, whole="h")


def box(written: object) -> Value:
    if not isinstance(written, list) or len(written) != 4:
        raise PressError("A box is [left, top, width, height].")
    return _numbers(written)


def centred(written: object) -> Value:
    """`[x, y, size]` or `[x, y, width, height]` about a centre, as a box."""
    if not isinstance(written, list) or len(written) not in (3, 4):
        raise PressError("`at` is [x, y, size] or [x, y, width, height].")
    values = _numbers(written)

    def get(scope: Scope) -> list[float]:
        x, y, *sides = values.get(scope)
        return [x - sides[0] / 2, y - sides[-1] / 2, sides[0], sides[-1]]

    return Value(get, values.reads)


def points(written: object) -> Value:
    """A list of `[x, y]`, or an expression that gives one."""
    if isinstance(written, list):
        return each([_numbers(_pair(point)) for point in written])
    source = expression(written)

    def get(scope: Scope) -> list[list[float]]:
        found = source.get(scope)
        pairs = [_pair(point) for point in (found if isinstance(found, list | tuple) else [found])]
        return [[expressions.as_number(value, written) for value in pair] for pair in pairs]

    return Value(get, source.reads)


def share(written: object) -> Value:
    """From 0 to 1, or a percentage."""
    is_percentage = isinstance(written, str) and written.rstrip().endswith("%")
    source = number(str(written).rstrip()[:-1] if is_percentage else written)

    def get(scope: Scope) -> float:
        found: float = source.get(scope) / (100 if is_percentage else 1)
        if not 0 <= found <= 1:
            raise PressError(f"An opacity is from 0 to 1, or from 0% to 100%, and not {found:g}.")
        return found

    return Value(get, source.reads)


def name(written: object) -> Value:
    if not (isinstance(written, str) and written.isidentifier()):
        raise PressError(f"'{written}' is not a name.", "Give one plain word, with no braces.")
    return expressions.constant(written)


def _pair(point: object) -> list[Any]:
    if not isinstance(point, list | tuple) or len(point) != 2:
        raise PressError("A point is [x, y].")
    return list(point)


def _numbers(written: list[Any]) -> Value:
    return each([(_down if index % 2 and index else _across)(v) for index, v in enumerate(written)])


REPEAT: Mapping[str, Reader] = {"for": expression, "if": expression}
PLACING: Mapping[str, Reader] = {
    "box": box,
    "at": centred,
    "rotate": number,
    "columns": number,
    "rows": number,
    "gutter": number,
    "ink": data,
    "opacity": share,
}
UNREAD = ("id", "as", "let")

_TYPE: Mapping[str, Reader] = {
    "font": data,
    "size": _points_size,
    "min_size": _points_size,
    "color": data,
}
_PAINT: Mapping[str, Reader] = {"fill": data, "stroke": data, "thickness": number}
PARAGRAPH: Mapping[str, Reader] = {
    "text": wording,
    **_TYPE,
    "bold": expression,
    "italic": expression,
    "caps": expression,
    "align": data,
    "leading": number,
    "space": number,
    "weight": number,
    "spacing": number,
    "underline": expression,
    "outline": data,
    "outline_width": number,
    "shadow": data,
    "shadow_offset": number,
    "hyphens": expression,
    "quotes": data,
}
_ROOM: Mapping[str, Reader] = {"grows": name, "run_on": name, "warn_under": _points_size}
KINDS: Mapping[str, Mapping[str, Reader]] = {
    "text": {**PARAGRAPH, **_ROOM, "valign": data, "lines": number, "curve": data, "arc": number},
    "badge": {"badge": wording, "form": data, "shadow": data, "radius": number, **_TYPE, **_PAINT},
    "icon": {"icon": data, "color": data, "shadow": data, "flip": data},
    "icons": {
        "icons": data,
        "count": number,
        "color": data,
        "gap": number,
        "align": data,
        "direction": data,
    },
    "image": {
        "image": data,
        "fit": data,
        "focus": data,
        "zoom": number,
        "flip": data,
        "tint": data,
    },
    "qr": {"qr": data, "color": data, "fill": data},
    "shape": {
        "shape": data,
        **_PAINT,
        "dash": number,
        "radius": number,
        "inset": number,
        "points": points,
        "start": number,
        "end": number,
        "inner": number,
    },
    "line": {"line": points, "stroke": data, "thickness": number, "dash": number, "arrow": data},
    "boxes": {
        "boxes": data,
        "slots": number,
        "gap": number,
        "align": data,
        "radius": number,
        **_TYPE,
        **_PAINT,
    },
    "group": {"clip": data, "inset": number, "radius": number},
    "use": {},
}
