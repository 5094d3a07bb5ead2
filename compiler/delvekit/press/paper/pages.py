"""Leaves as pages: pieces in their places, backs behind them, and marks around them."""

import textwrap
from collections.abc import Sequence

from delvekit.phrases import Pattern, phrase
from delvekit.press import geometry
from delvekit.press.colors import BLACK
from delvekit.press.geometry import Box, Matrix
from delvekit.press.marks import Group, Mark, Shape
from delvekit.press.paper import furniture, imposition
from delvekit.press.paper.dealing import Copy, Leaf, Tile
from delvekit.press.paper.imposition import OVERLAP
from delvekit.press.pdf.document import Document, Form, Placed
from delvekit.press.settings import Settings
from delvekit.press.theme import Theme
from delvekit.press.units import Size, Stock

Spot = tuple[Copy[Form], Form | None, float, float, bool]
"""A side of a piece, its corner, and whether it is turned over. An empty side keeps its place."""

_BOTH_SIDES = {
    "long": Pattern("{sheet} · both sides, flip on the long edge"),
    "short": Pattern("{sheet} · both sides, flip on the short edge"),
}
_TRIM = {
    (True, False): Pattern("{tile} · trim the left, and match the crosses"),
    (False, True): Pattern("{tile} · trim the top, and match the crosses"),
    (True, True): Pattern("{tile} · trim the left and top, and match the crosses"),
}
"""By whether a tile has another to its left, and another above it."""


class Pages:
    def __init__(
        self,
        document: Document,
        settings: Settings,
        theme: Theme,
        is_duplex: bool,
        credits: Sequence[str] = (),
    ) -> None:
        self._document, self._settings, self._theme = document, settings, theme
        self._is_duplex = is_duplex
        self._credits, self._is_credited = credits, False
        self._last: Size = settings.paper

    def front(self, page: Size, marks: Sequence[Mark | Placed]) -> None:
        """In duplex, fronts stay on odd pages, and no front is printed behind another."""
        if self._is_duplex and self._document.pages % 2:
            note = phrase("The back of this sheet is meant to be empty.")
            self._document.page(self._last, furniture.label(self._theme, note, 12, 12))
        self._document.page(page, marks)
        self._last = page

    def leaf(self, leaf: Leaf[Form], number: str) -> None:
        settings = self._settings
        fronts = [
            [(copy, copy.front, *block.grid.cell(n), False) for n, copy in enumerate(block.copies)]
            for block in leaf.blocks
        ]
        grid = leaf.blocks[0].grid
        if settings.single:
            self._single(leaf.page, leaf.blocks[0].copies[0])
        elif grid.fold:
            backs = [(c, c.back, *imposition.folded(grid, x, y)) for c, _, x, y, _ in fronts[0]]
            note = phrase("{sheet} · fold on the dashed line", sheet=number)
            marks = self._side(leaf.page, [fronts[0] + backs], note)
            self.front(leaf.page, [*marks, _fold_line(grid, settings)])
        elif self._is_duplex:
            note = _BOTH_SIDES[settings.flip](sheet=number)
            self.front(leaf.page, self._side(leaf.page, fronts, note))
            if any(copy.back for block in leaf.blocks for copy in block.copies):
                self._backs(leaf.page, fronts, phrase("{sheet} · back", sheet=number))
        else:
            self.front(leaf.page, self._side(leaf.page, fronts, number))

    def tile(self, tile: Tile[Form], number: str) -> None:
        (page, stock, columns, rows, step, corner), copy, column, row = tile
        bleed = self._settings.bleed
        more = (column < columns - 1, row < rows - 1)
        window = (*corner, step[0] + OVERLAP * more[0], step[1] + OVERLAP * more[1])
        x, y = corner[0] - column * step[0] + bleed, corner[1] - row * step[1] + bleed
        place, edge = geometry.shift(x, y), geometry.rectangle(*window)
        shown = geometry.rectangle(window[0] - x, window[1] - y, *window[2:])
        over = [furniture.guide(stock)]
        over += furniture.proof_lines(stock, copy.safe) if self._settings.proof else ()
        marks: list[Mark | Placed] = [
            Placed(copy.front, place, (_edge(stock, bleed), shown)),
            Group(None, (Group(place, tuple(over)),), geometry.rectangle(*_grown(window, 0.4))),
        ]
        # Each join has the same two marks on both of its pages.
        joins = [
            (0, column > 0, 0.0),
            (0, more[0], step[0]),
            (1, row > 0, 0.0),
            (1, more[1], step[1]),
        ]
        for axis, is_join, at in joins:
            along = step[1 - axis]
            for share in (0.25, 0.75) if is_join else ():
                across, down = (at, along * share)[:: -1 if axis else 1]
                marks += furniture.crosshair(corner[0] + across, corner[1] + down)
        if column or row:
            marks.append(Shape(edge, None, furniture.GUIDE, 0.1, dash=1))
        marks.append(Shape(_outside(corner, step, window), None, BLACK, furniture.HAIRLINE))
        note = phrase(
            "{sheet} · {name}: row {row} of {rows}, column {column} of {columns}",
            sheet=number,
            name=copy.name[:40],
            row=row + 1,
            rows=rows,
            column=column + 1,
            columns=columns,
        )
        if column or row:
            note = _TRIM[column > 0, row > 0](tile=note)
        bottom = page[1] - self._settings.margin[2] - 0.8
        self.front(
            page,
            [*marks, *furniture.label(self._theme, note, self._settings.margin[3] + 4, bottom)],
        )

    def owed_credits(self) -> list[list[Mark]]:
        """A page for the credits if no margin had room. A print service takes pieces only."""
        if self._is_credited or self._settings.single or not self._document.pages:
            return []
        width = max(10, int((self._settings.paper[0] - 30) / 1.6))
        rows = [row for credit in self._credits for row in textwrap.wrap(credit, width)]
        marks: list[Mark] = []
        for index, row in enumerate(rows):
            marks += furniture.label(self._theme, row, 15, 20 + 4 * index)
        return [marks] if marks else []

    def _backs(self, page: Size, fronts: Sequence[Sequence[Spot]], note: str) -> None:
        right, down = self._settings.offset
        blocks = []
        for spots in fronts:
            block: list[Spot] = []
            for copy, _, x, y, _ in spots:
                x, y, is_turned = imposition.behind(page, self._settings.flip, x, y, copy.stock)
                block.append((copy, copy.back, x + right, y + down, is_turned))
            blocks.append(block)
        self._document.page(page, self._side(page, blocks, note, has_guides=False))

    def _side(
        self, page: Size, blocks: Sequence[Sequence[Spot]], note: str, has_guides: bool = True
    ) -> list[Mark | Placed]:
        bleed = self._settings.bleed
        pieces: list[Mark | Placed] = []
        guides: list[Mark] = []
        over: list[Mark] = []
        cuts: list[Box] = []
        for spots in blocks:
            own = [(x, y, copy.stock.width, copy.stock.height) for copy, _, x, y, _ in spots]
            over.append(furniture.cut_marks(own, bleed))
            cuts += own
            for copy, form, x, y, is_turned in spots:
                if form is None:
                    continue
                place = _placing(copy.stock, x, y, is_turned)
                pieces.append(Placed(form, place, (_edge(copy.stock, bleed),)))
                # With bleed, straight cuts follow the marks; a guide would only risk showing.
                if has_guides and (not bleed or copy.stock.shape in ("round", "hex")):
                    guides.append(Group(place, (furniture.guide(copy.stock),)))
                if self._settings.proof:
                    over.append(Group(place, furniture.proof_lines(copy.stock, copy.safe)))
        left, top = min(cut[0] for cut in cuts), min(cut[1] for cut in cuts)
        right, bottom = max(c[0] + c[2] for c in cuts), max(c[1] + c[3] for c in cuts)
        used = _grown((left, top, right - left, bottom - top), bleed)
        credits = furniture.header(self._theme, page, used, self._credits)
        self._is_credited |= bool(credits)
        over += [*furniture.footer(self._theme, page, used, note), *credits]
        # Without bleed a guide lies on the next piece, which covers it.
        return [*pieces, *guides, *over] if bleed else [*guides, *pieces, *over]

    def _single(self, page: Size, copy: Copy[Form]) -> None:
        bleed = self._settings.bleed
        place, whole = geometry.shift(bleed, bleed), geometry.rectangle(-bleed, -bleed, *page)
        trim = (bleed, bleed, copy.stock.width, copy.stock.height)
        proof = [Group(place, furniture.proof_lines(copy.stock, copy.safe))] * self._settings.proof
        for form in (copy.front, copy.back) if self._is_duplex else (copy.front,):
            marks: list[Mark | Placed] = [Placed(form, place, (whole,)), *proof] if form else []
            self._document.page(page, marks, trim)


def _placing(stock: Stock, x: float, y: float, is_turned: bool) -> Matrix:
    return (-1, 0, 0, -1, x + stock.width, y + stock.height) if is_turned else geometry.shift(x, y)


def _edge(stock: Stock, bleed: float) -> geometry.Path:
    """How far a piece's colour reaches."""
    if bleed and stock.shape == "rounded":
        stock = stock._replace(corner=0)
    return geometry.outline(stock, -bleed)


def _grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + 2 * by, box[3] + 2 * by


def _outside(corner: geometry.Point, step: Size, window: Box) -> geometry.Path:
    """Ticks in line with a tile's edges, beyond its overlap."""
    left, top, width, height = window
    path: geometry.Path = ()
    for x in (corner[0], corner[0] + step[0]):
        path += geometry.line((x, top - 1), (x, top - 4))
        path += geometry.line((x, top + height + 1), (x, top + height + 4))
    for y in (corner[1], corner[1] + step[1]):
        path += geometry.line((left - 1, y), (left - 4, y))
        path += geometry.line((left + width + 1, y), (left + width + 4, y))
    return path


def _fold_line(grid: imposition.Grid, settings: Settings) -> Shape:
    left, top, width, height = imposition.printable(grid.page, settings)
    ends = ((grid.fold_at, top), (grid.fold_at, top + height))
    if grid.fold == "y":
        ends = ((left, grid.fold_at), (left + width, grid.fold_at))
    return Shape(geometry.line(*ends), None, BLACK, furniture.HAIRLINE, dash=2)
