"""Where pieces go on paper: grids, their backs, folds, and tiles of what is too large."""

from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple

from delvekit.press import units
from delvekit.press.geometry import Box, Point
from delvekit.press.settings import Settings
from delvekit.press.units import PressError, Size, Stock

FOLD_GAP = 5.0
"""From the fold to the bleed on each side of it."""
OVERLAP = 8.0
"""The strip of a tile that the next one is glued over."""
_TOLERANCE = 1e-6
"""Nine poker cards fill Letter to the last digit."""


class Grid(NamedTuple):
    """Equal cells on a page. `x` and `y` are the first piece's cut corner."""

    page: Size
    stock: Stock
    columns: int
    rows: int
    x: float
    y: float
    pitch: Size
    fold: str = ""
    """`x` or `y`, the coordinate that a fold mirrors."""
    fold_at: float = 0

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    def cell(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return self.x + column * self.pitch[0], self.y + row * self.pitch[1]


class Tiling(NamedTuple):
    """A piece over several pages. Each shows `step` of it, and an overlap where more follows."""

    page: Size
    stock: Stock
    columns: int
    rows: int
    step: Size
    corner: Point


def plan(stock: Stock, settings: Settings, has_backs: bool) -> Grid | Tiling:
    """The arrangement that holds most. Nothing is ever scaled to fit."""
    if settings.single:
        edge = settings.bleed
        page = (stock.width + 2 * edge, stock.height + 2 * edge)
        return Grid(page, stock, 1, 1, edge, edge, page)
    folds = ("x", "y") if has_backs and settings.backs == "fold" else ("",)
    for choices in (folds, ("",)):
        grids = [
            _grid(stock, settings, page, fold) for page in _pages(settings) for fold in choices
        ]
        if fitting := [grid for grid in grids if grid]:
            return max(fitting, key=lambda grid: grid.holds)
        if settings.grid:
            raise _too_large(stock, settings, folds[0])
    return min(
        (_tiling(stock, settings, page) for page in _pages(settings)),
        key=lambda t: t.columns * t.rows,
    )


def behind(page: Size, flip: str, x: float, y: float, stock: Stock) -> tuple[float, float, bool]:
    """Where a front's back goes on the next page, and whether its art is turned over."""
    if (page[0] <= page[1]) == (flip == "long"):
        return page[0] - x - stock.width, y, False
    return x, page[1] - y - stock.height, True


def folded(grid: Grid, x: float, y: float) -> tuple[float, float, bool]:
    """Where a front's back goes on the other side of the fold."""
    if grid.fold == "x":
        return 2 * grid.fold_at - x - grid.stock.width, y, False
    return x, 2 * grid.fold_at - y - grid.stock.height, True


def printable(page: Size, settings: Settings) -> Box:
    top, right, bottom, left = settings.margin
    return left, top, page[0] - left - right, page[1] - top - bottom


def _pages(settings: Settings) -> Iterator[Size]:
    if settings.orientation != "landscape":
        yield settings.paper
    if settings.orientation != "portrait":
        yield settings.paper[1], settings.paper[0]


def _grid(stock: Stock, settings: Settings, page: Size, fold: str) -> Grid | None:
    left, top, *room = printable(page, settings)
    counts, starts, pitches, fold_at = [], [], [], 0.0
    for axis, start, length, side in zip("xy", (left, top), room, stock[:2], strict=True):
        pitch = float(side) + 2 * settings.bleed + settings.gap
        middle = start + length / 2
        length = length / 2 - FOLD_GAP if axis == fold else length
        count = floor((length + settings.gap) / pitch + _TOLERANCE)
        wanted = settings.grid[axis == "y"] if settings.grid else max(count, 1)
        if count < wanted:
            return None
        used = wanted * pitch - settings.gap
        start = middle - used / 2
        if axis == fold:
            fold_at, start = middle, middle - FOLD_GAP - used
        counts.append(wanted)
        starts.append(start + settings.bleed)
        pitches.append(pitch)
    pitch_x, pitch_y = pitches
    return Grid(
        page, stock, counts[0], counts[1], starts[0], starts[1], (pitch_x, pitch_y), fold, fold_at
    )


def _tiling(stock: Stock, settings: Settings, page: Size) -> Tiling:
    left, top, width, height = printable(page, settings)
    height -= OVERLAP  # room for the tile's label
    if min(width, height) < 5 * OVERLAP:
        raise PressError(
            f"A piece of {units.show(stock.width, stock.height)} does not fit the "
            f"{units.show(max(0, width), max(0, height + OVERLAP))} inside the paper's margins.",
            "Use larger paper or smaller margins.",
            "does-not-fit-paper",
            "paper",
        )
    whole = (stock.width + 2 * settings.bleed, stock.height + 2 * settings.bleed)
    columns, rows = (
        1 if side <= room + _TOLERANCE else ceil(side / (room - OVERLAP) - _TOLERANCE)
        for side, room in zip(whole, (width, height), strict=True)
    )
    step = (whole[0] / columns, whole[1] / rows)
    x = left + (width - step[0] - OVERLAP * (columns > 1)) / 2
    y = top + (height - step[1] - OVERLAP * (rows > 1)) / 2
    return Tiling(page, stock, columns, rows, step, (x, y))


def _too_large(stock: Stock, settings: Settings, fold: str) -> PressError:
    assert settings.grid
    columns, rows = settings.grid
    around = 2 * settings.bleed + settings.gap
    width = columns * (stock.width + around) - settings.gap
    height = rows * (stock.height + around) - settings.gap
    width = 2 * (width + FOLD_GAP) if fold else width
    page = min(_pages(settings), key=lambda page: (page[0] > page[1]) != (width > height))
    room = units.show(*printable(page, settings)[2:])
    return PressError(
        f"A grid of {columns} × {rows} pieces of {units.show(stock.width, stock.height)} needs "
        f"{units.show(width, height)}, and the paper has {room} inside its margins.",
        "Ask for fewer, or leave the grid out to get as many as fit. Pieces are never scaled.",
        "does-not-fit-paper",
        "grid",
    )
