"""Pages of icons with their names, to choose from by eye."""

from collections.abc import Sequence

from delvekit.phrases import phrase
from delvekit.press.art import pictures
from delvekit.press.colors import BLACK
from delvekit.press.icons import Collections, Icon, Icons
from delvekit.press.marks import Glyph, Mark, Picture
from delvekit.press.paper import furniture
from delvekit.press.pdf.document import Document
from delvekit.press.theme import Theme
from delvekit.press.units import PAPERS

_COLUMNS, _ROWS = 5, 12
_ACROSS, _DOWN, _SIDE = 39, 22, 13


def pdf(names: Sequence[str], game: str, collections: Collections | None = None) -> bytes:
    document = Document(phrase("Icons"), {})
    theme, icons = Theme("tavern", {}, {}), Icons(game, {}, collections)
    for start in range(0, len(names), _COLUMNS * _ROWS):
        marks: list[Mark] = []
        for index, name in enumerate(names[start : start + _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            x, y = 27 + column * _ACROSS, 14 + row * _DOWN
            marks.append(_drawn(icons.find(name), x, y))
            marks += furniture.label(theme, name, x, y + _SIDE + 4, 8 if len(name) < 28 else 6, 0.5)
        document.page(PAPERS["a4"], marks)
    return document.finish()


def _drawn(icon: Icon, middle: float, top: float) -> Mark:
    if icon.glyph:
        return Glyph(icon.glyph, middle - _SIDE / 2, top, _SIDE, BLACK)
    sides = pictures.inspect(icon.asset, icon.asset)[:2]
    width, height = (_SIDE * side / max(sides) for side in sides)
    return Picture(icon.asset, middle - width / 2, top + (_SIDE - height) / 2, width, height)
