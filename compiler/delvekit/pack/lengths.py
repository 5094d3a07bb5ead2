"""Lengths and sizes as designers write them, read into millimetres."""

import re
from functools import lru_cache

from delvekit.diagnostics import suggest
from delvekit.limits import Limit

INCH = 25.4
POINT = INCH / 72
SMALLEST_SIDE, LARGEST_SIDE = 5.0, 2000.0

Size = tuple[float, float]

PRESETS: dict[str, Size] = {
    "poker": (2.5 * INCH, 3.5 * INCH),
    "euro": (63, 88),
    "bridge": (2.25 * INCH, 3.5 * INCH),
    "tarot": (2.75 * INCH, 4.75 * INCH),
    "mini": (1.75 * INCH, 2.5 * INCH),
    "square": (3.5 * INCH, 3.5 * INCH),
    "circle": (3.5 * INCH, 3.5 * INCH),
    "sheet": (190, 260),  # fits A4 and Letter, with bleed
}
_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_LENGTH = re.compile(
    r'([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))(?:/([1-9]\d{0,3}))?\s*(mm|cm|in|pt|")?', re.ASCII
)


class PressError(Exception):
    """A value that the press cannot use. Whoever catches it knows where it was written."""

    def __init__(self, message: str, hint: str = "", code: str = "", subject: str = "") -> None:
        super().__init__(message)
        self.message, self.hint, self.code, self.subject = message, hint, code, subject

    @classmethod
    def past(cls, limit: Limit) -> "PressError":
        return cls(limit.message, limit.hint, "limit")


def is_length(text: str) -> bool:
    return bool(_LENGTH.fullmatch(text.strip().lower()))


@lru_cache(maxsize=1024)
def length(text: str, unit: str = "") -> float:
    """`3mm`, `1/8in` or `9pt`. A bare number is in `unit`; with none, only 0 may be bare."""
    match = _LENGTH.fullmatch(text.strip().lower().replace("−", "-"))
    if not match:
        raise PressError(f"'{text}' is not a length.", "Write one like 3mm, 0.5cm, 1/8in or 9pt.")
    value = float(match[1]) / int(match[2] or 1)
    if value and not (match[3] or unit):
        raise PressError(f"'{text}' has no unit.", f"Write {match[0]}mm or {match[0]}in.")
    return value * _UNITS[match[3] or unit or "mm"]


def lengths(text: str, separator: str = ",", unit: str = "") -> list[float]:
    """Several lengths. A unit on the last serves those that have none."""
    parts = [part.strip() for part in re.split(separator, text.lower())]
    last = _LENGTH.fullmatch(parts[-1].replace("−", "-"))
    return [length(part, (last and last[3]) or unit) for part in parts]


def size(text: str, presets: dict[str, Size] = PRESETS, unit: str = "") -> Size:
    """A preset, perhaps followed by `landscape`; one length; or `width x height`."""
    name = text.strip().lower()
    if name.removesuffix(" landscape") in presets:
        width, height = presets[name.removesuffix(" landscape")]
        return (height, width) if name.endswith(" landscape") else (width, height)
    sides = lengths(name, "[x×]", unit) if re.match(r"[-+.\d]", name) else []
    if len(sides) not in (1, 2):
        hint = f"{suggest(name, presets)} Any other is written like 63mm x 88mm."
        raise PressError(f"'{text}' is not a size.", hint)
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in sides):
        raise PressError(
            f"'{text}' is past the limits of a size.",
            f"A side is from {SMALLEST_SIDE:g} mm to {LARGEST_SIDE:g} mm long.",
        )
    return sides[0], sides[-1]
