"""The columns of free-form pieces that fill none of their own fields."""

import re

from delvekit.source.nodes import Node, Scalar
from delvekit.source.shapes.scalars import number_in
from delvekit.source.sheets.cells import held_in

TEXT_HEADERS = ("description", "effect", "rules", "ability")

_NUMBER = re.compile(r"[+−-]?\d{1,6}([.,/]\d{1,3})?[%+]?")
_FIGURE = re.compile(r"[^\w\s]{0,2} ?[dx]?\d.*")
_SHORT = 7


def is_figure(text: str) -> bool:
    """A number, perhaps with a sign or a short unit: `$1`, `1 200`, `2d6+1`, `5 gp`."""
    return bool(_NUMBER.fullmatch(text) or (len(text) <= _SHORT and _FIGURE.fullmatch(text)))


def holds_numbers(cells: list[Node]) -> bool:
    texts = [held_in(each) for each in cells if isinstance(each, Scalar)]
    others = [text for text in texts if not _NUMBER.fullmatch(text)]
    return len(others) < len(texts) and all(len(text) <= 2 for text in others)


def holds_figures(cells: list[Node]) -> bool:
    """Numbers among other short cells, or among a few long ones."""
    written = [each for each in cells if isinstance(each, Scalar)]
    figures = sum(map(_is_number, written))
    return figures > 0 and (2 * figures >= len(written) or all(map(suits_a_badge, written)))


def suits_a_badge(cell: Scalar) -> bool:
    is_short = len(cell.text) <= _SHORT and "\n" not in cell.text
    return is_short or _is_number(cell)


def _is_number(cell: Scalar) -> bool:
    return is_figure(cell.text) or number_in(held_in(cell).removesuffix("%")) is not None
