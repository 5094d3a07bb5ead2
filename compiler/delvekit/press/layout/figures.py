"""A value that prints as a workbook showed it, `5 gp`, and is reckoned with as it held it: 5."""

from typing import Any

from delvekit.pack import Piece


class Figure:
    shown: str

    def __str__(self) -> str:
        return self.shown


class _Whole(Figure, int):
    pass


class _Fraction(Figure, float):
    pass


class _Words(Figure, str):
    """A field is always text. It gives its number to the filters `int` and `float`."""

    number: float

    def __float__(self) -> float:
        return float(self.number)


def with_figures(piece: Piece) -> Piece:
    """The piece as a layout sees it: its `numbers` stand behind its stats and fields."""
    if not (numbers := piece.get("numbers")):
        return piece
    seen = dict(piece)
    for holder in ("stats", "fields"):
        if holder in piece:
            seen[holder] = {
                key: _figure(text, numbers[text], holder) if text in numbers else text
                for key, text in piece[holder].items()
            }
    return seen


def _figure(text: str, number: float, holder: str) -> Any:
    figure: Figure
    if holder == "fields":
        figure = _Words(text)
        figure.number = number
    else:
        figure = _Whole(number) if isinstance(number, int) else _Fraction(number)
    figure.shown = text
    return figure
