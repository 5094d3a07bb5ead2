"""Dealing pieces onto paper. The PDF and the cutting files both follow this one result."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from delvekit.phrases import phrase
from delvekit.press.paper import imposition
from delvekit.press.paper.imposition import Grid, Tiling
from delvekit.press.settings import Settings
from delvekit.press.units import Size, Stock

Side = TypeVar("Side")

_SMALL = 60
"""Part-filled leaves of pieces under this size, such as tokens, share paper."""
_HAND = 100
"""A last row of pieces under this size, such as cards, may join another leaf."""
_BETWEEN_BLOCKS = 10


class Copy(NamedTuple, Generic[Side]):
    """One piece of card."""

    name: str
    stock: Stock
    safe: float
    front: Side
    back: Side | None


@dataclass
class Block(Generic[Side]):
    grid: Grid
    copies: list[Copy[Side]]

    @property
    def rows(self) -> int:
        return -(-len(self.copies) // self.grid.columns)


@dataclass
class Leaf(Generic[Side]):
    """One piece of paper, with a page on each side."""

    page: Size
    blocks: list[Block[Side]] = field(default_factory=list)


class Tile(NamedTuple, Generic[Side]):
    tiling: Tiling
    copy: Copy[Side]
    column: int
    row: int


def deal(copies: Sequence[Copy[Side]], settings: Settings) -> list[Leaf[Side] | Tile[Side]]:
    """Pieces of one size and shape share leaves, in their order, and those with backs go first."""
    if settings.single:
        grids = ((imposition.plan(copy.stock, settings, True), copy) for copy in copies)
        return [Leaf(g.page, [Block(g, [copy])]) for g, copy in grids if isinstance(g, Grid)]
    groups: dict[tuple[Stock, bool], list[Copy[Side]]] = {}
    for copy in copies:
        is_folded = settings.backs == "fold" and copy.back is not None
        groups.setdefault((copy.stock, is_folded), []).append(copy)
    leaves: list[Leaf[Side] | Tile[Side]] = []
    shared: list[Leaf[Side]] = []
    spilt: list[Leaf[Side]] = []
    for (stock, is_folded), group in groups.items():
        plan = imposition.plan(stock, settings, is_folded)
        if isinstance(plan, Tiling) or (is_folded and not plan.fold):
            group = [side for copy in group for side in _apart(copy)]
        if isinstance(plan, Tiling):
            places = [(column, row) for row in range(plan.rows) for column in range(plan.columns)]
            leaves += [Tile(plan, copy, *place) for copy in group for place in places]
            continue
        group.sort(key=lambda copy: copy.back is None)
        for start in range(0, len(group), plan.holds):
            block = Block(plan, group[start : start + plan.holds])
            shares = max(stock.width, stock.height) < _SMALL and not (plan.fold or settings.grid)
            if not (shares and any(_add(leaf, block, settings) for leaf in shared)):
                leaf = Leaf(plan.page, [block])
                leaves.append(leaf)
                shared += [leaf] * (shares and block.rows < plan.rows)
                spilt += [leaf] * (start > 0 and block.rows == 1 and max(stock[:2]) < _HAND)
    for leaf in () if settings.grid else spilt:
        if _moved_in(leaf, leaves, settings):
            leaves = [other for other in leaves if other is not leaf]
    return leaves


def _moved_in(
    leaf: Leaf[Side], leaves: Sequence[Leaf[Side] | Tile[Side]], settings: Settings
) -> bool:
    """A last row that has a leaf to itself goes under the pieces of one that has room."""
    if len(leaf.blocks) > 1 or leaf.blocks[0].grid.fold:
        return False
    others = (each for each in leaves if isinstance(each, Leaf) and each is not leaf)
    roomy = (each for each in others if not each.blocks[0].grid.fold)
    return any(_add(each, leaf.blocks[0], settings) for each in roomy)


def _apart(copy: Copy[Side]) -> list[Copy[Side]]:
    """A back that cannot share paper with its front is printed after it, to be glued on."""
    if copy.back is None:
        return [copy]
    back = Copy(phrase("{name}, back", name=copy.name), copy.stock, copy.safe, copy.back, None)
    return [copy._replace(back=None), back]


def _add(leaf: Leaf[Side], block: Block[Side], settings: Settings) -> bool:
    """Put a block under those that a leaf has, if there is room."""
    lying = "landscape" if leaf.page[0] > leaf.page[1] else "portrait"
    grid = imposition.plan(block.grid.stock, replace(settings, orientation=lying), False)
    if not isinstance(grid, Grid):
        return False
    last = leaf.blocks[-1]
    y = last.grid.y + last.rows * last.grid.pitch[1] + _BETWEEN_BLOCKS
    moved = Block(grid._replace(y=y), block.copies)
    if y + moved.rows * grid.pitch[1] > leaf.page[1] - settings.margin[2] - _BETWEEN_BLOCKS:
        return False
    leaf.blocks.append(moved)
    return True
