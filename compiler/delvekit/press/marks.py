"""What a layout produces: marks in millimetres, y downward. PDF, PNG and the check read these."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import degrees
from typing import NamedTuple

from delvekit.diagnostics import FieldPath, Severity
from delvekit.press.colors import Color
from delvekit.press.geometry import Box, Matrix, Path, then, turn
from delvekit.press.type.fonts import Font
from delvekit.press.type.shaping import Letter, Letters
from delvekit.press.units import ART_DPI


class Shape(NamedTuple):
    path: Path
    fill: Color | None = None
    stroke: Color | None = None
    thickness: float = 0.25
    dash: float = 0


class Run(NamedTuple):
    """Text in one font, from a point on its baseline. `letters` are its shaped words and spaces."""

    font: Font
    text: str
    x: float
    y: float
    size: float
    color: Color
    letters: tuple[Letters, ...]
    is_spaced: bool = False
    stroke: float = 0
    """The thickness of a line round each letter."""
    is_echo: bool = False
    """It is the outline or the shadow of another run, and no search finds it."""
    radius: float = 0
    """It is bent round (0, 0), clockwise if this is positive. `x` is then measured at it."""

    def places(self) -> Iterator[tuple[Letter, Matrix]]:
        """Each letter, and the matrix from its ems, which run upward."""
        x, size, pivot = self.x, self.size, self.x
        for letter in chain.from_iterable(self.letters):
            if not self.radius:
                yield letter, (size, 0, 0, -size, x, self.y)
            else:
                if letter.advance:  # an accent turns with its letter
                    pivot = x + self.font.advance(letter.glyph) * size / 2
                upright = (size, 0, 0, -size, x - pivot, self.y)
                yield letter, then(upright, turn(degrees(pivot / self.radius)))
            x += letter.advance * size


class Glyph(NamedTuple):
    """An icon of an icon font, in a square."""

    name: str
    x: float
    y: float
    size: float
    color: Color
    hollow: bool = False


class Picture(NamedTuple):
    """A file of the set, stretched over a box. `tint` is an SVG's `currentColor`."""

    asset: str
    x: float
    y: float
    width: float
    height: float
    tint: Color = (0, 0, 0)
    window: Box | None = None
    """All that can be seen of it lies in this box."""
    scale: float = 1
    """From its lengths to millimetres of paper."""
    dpi: float = ART_DPI
    tones: tuple[Color, Color] | None = None
    """The colours that its black and its white turn into."""


class Stop(NamedTuple):
    at: float
    color: Color
    is_solid: bool = True


class Shading(NamedTuple):
    """A gradient over all that is not clipped: from 0 to 1 along x, or out to the unit circle."""

    stops: tuple[Stop, ...]
    is_radial: bool = False


class Group(NamedTuple):
    matrix: Matrix | None
    marks: "tuple[Mark, ...]"
    clip: Path | None = None
    opacity: float = 1


Mark = Shape | Run | Glyph | Picture | Shading | Group


def pictures_in(marks: Iterable[Mark]) -> Iterator[Picture]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from pictures_in(mark.marks)
        elif isinstance(mark, Picture):
            yield mark


class Problem(NamedTuple):
    """What went wrong while drawing. `subject` is the value at fault, by which it is located."""

    code: str
    message: str
    hint: str = ""
    subject: str = ""
    severity: Severity = "error"
    layout: str = ""
    path: FieldPath = ()
