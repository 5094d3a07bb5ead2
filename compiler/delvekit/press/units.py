"""Papers, stocks and their sizes. Inside the press every length is in millimetres."""

from typing import NamedTuple

from delvekit.diagnostics import suggest
from delvekit.pack.lengths import INCH as INCH
from delvekit.pack.lengths import LARGEST_SIDE as LARGEST_SIDE
from delvekit.pack.lengths import POINT as POINT
from delvekit.pack.lengths import PRESETS as PRESETS
from delvekit.pack.lengths import SMALLEST_SIDE as SMALLEST_SIDE
from delvekit.pack.lengths import PressError as PressError
from delvekit.pack.lengths import Size as Size
from delvekit.pack.lengths import is_length as is_length
from delvekit.pack.lengths import length as length
from delvekit.pack.lengths import lengths as lengths
from delvekit.pack.lengths import size as size

SMALLEST_TYPE = 6.0
"""In points, on paper, whatever a layout asks for."""
ART_DPI = 600.0
"""The finest that pictures are printed, unless the set says otherwise."""
PAPERS: dict[str, Size] = {
    "a4": (210, 297),
    "letter": (8.5 * INCH, 11 * INCH),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
}
SHAPES = ("square", "rounded", "rectangle", "round", "hex")


class Stock(NamedTuple):
    """What is cut out: `rounded`, `rectangle`, `round` or `hex`, and its size."""

    width: float
    height: float
    shape: str
    corner: float


def show(width: float, height: float) -> str:
    return f"{round(width, 1):g} × {round(height, 1):g} mm"


def one_of(value: object, known: tuple[str, ...], what: str) -> str:
    word = str(value).strip().lower()
    if word not in known:
        raise PressError(f"'{value}' is not {what}.", suggest(word, known))
    return word
