"""Pages of icons with their names, to choose from by eye."""

from collections.abc import Sequence

from delvekit.phrases import phrase
from delvekit.press.colors import BLACK
from delvekit.press.icons import Icons
from delvekit.press.marks import Glyph, Mark
from delvekit.press.paper import furniture
from delvekit.press.pdf.document import Document
from delvekit.press.theme import Theme
from delvekit.press.units import PAPERS

_COLUMNS, _ROWS = 5, 12
_ACROSS, _DOWN, _SIDE = 39, 22, 13


def pdf(names: Sequence[str], game: str) -> bytes:
    document = Document(phrase("Icons"), {})
    theme, icons = Theme("tavern", {}, {}), Icons(game, {})
    for start in range(0, len(names), _COLUMNS * _ROWS):
        marks: list[Mark] = []
        for index, name in enumerate(names[start : start + _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            x, y = 27 + column * _ACROSS, 14 + row * _DOWN
            marks.append(Glyph(icons.find(name).glyph, x - _SIDE / 2, y, _SIDE, BLACK))
            marks += furniture.label(theme, name, x, y + _SIDE + 4, 8 if len(name) < 28 else 6, 0.5)
        document.page(PAPERS["a4"], marks)
    return document.finish()
