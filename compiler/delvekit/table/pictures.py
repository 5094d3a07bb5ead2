"""What the table is handed to show pieces with. It draws none itself."""

from typing import NamedTuple


class Picture(NamedTuple):
    url: str
    width: float
    height: float
    """In millimetres."""


class Sides(NamedTuple):
    front: Picture | None = None
    back: Picture | None = None


class Pictures:
    """None at all, which leaves a table of words. A host overrides what it has."""

    def sides(self, kind: str, id: str) -> Sides:
        return Sides()

    def icon(self, name: str) -> str:
        """The `d` of an SVG path in a square of side 1, or nothing."""
        return ""
