"""When a coin counts as on the coaster (P11, P21), for the setup sheet's judging aid."""

from math import pi, sqrt

_SLICES = 2000


def share_on(diameter: float, inside: float, inside_other: float | None = None) -> float:
    """The share of a coin that lies on a coaster, its centre this far inside one or two edges."""
    radius = diameter / 2
    low = max(-radius, -inside)
    width = (radius - low) / _SLICES
    area = 0.0
    for at in range(_SLICES):
        half = sqrt(max(0.0, radius**2 - (low + (at + 0.5) * width) ** 2))
        reach = half if inside_other is None else min(half, inside_other)
        area += max(0.0, half + reach) * width
    return max(0.0, area) / (pi * radius**2)


def is_on(diameter: float, inside: float, inside_other: float | None = None) -> bool:
    return round(share_on(diameter, inside, inside_other), 4) >= 0.5


def corner_margin(diameter: float) -> int:
    """The whole millimetres by which a coin's centre must be inside both edges of a corner."""
    return next(mm for mm in range(int(diameter) + 2) if is_on(diameter, mm, mm))
