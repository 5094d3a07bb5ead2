"""Fitting one line along a circle: the largest that the region holds, over the line's own arc."""

from math import cos, sin

from delvekit.press.type.fitting import STEP, Line, Paragraph, Region

_SAMPLES = 12


def fit(paragraph: Paragraph, region: Region, side: int, arc: float) -> tuple[Line | None, float]:
    """The line, and the radius of its middle. `side` is 1 for the top, and -1 for the bottom."""
    words = paragraph.words
    ems = sum(word.gap + word.width for word in words) - words[0].gap
    outer, scale = _reach(region, side, arc), 1.0
    while True:
        size = max(paragraph.least, paragraph.size * scale)
        radius = outer - size * paragraph.leading / 2
        if radius > size and ems * size <= radius * arc:
            return Line(paragraph, words, size, 0, 0, 0, ems * size), radius
        if size == paragraph.least:
            return None, 0
        scale -= STEP


def _reach(region: Region, side: int, arc: float) -> float:
    x, y = region.middle
    angles = [arc * (step / _SAMPLES - 0.5) for step in range(_SAMPLES + 1)]

    def is_inside(radius: float) -> bool:
        points = ((x + radius * sin(angle), y - side * radius * cos(angle)) for angle in angles)
        return all(region.holds(*point) for point in points)

    least, most = 0.0, min(x, y)
    for _ in range(12):
        middle = (least + most) / 2
        least, most = (middle, most) if is_inside(middle) else (least, middle)
    return least
