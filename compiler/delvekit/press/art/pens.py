"""A fontTools pen that draws our paths. fontTools is slow to import, and the check needs none."""

import logging
from typing import Any

from fontTools.pens.basePen import BasePen

from delvekit.press.geometry import CLOSE, Point, Step

# It logs harmless oddities of the files that it reads to the terminal.
logging.getLogger("fontTools").setLevel(logging.ERROR)


class Pen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.steps: list[Step] = []

    def _moveTo(self, point: Point) -> None:
        self.steps.append(("m", point))

    def _lineTo(self, point: Point) -> None:
        self.steps.append(("l", point))

    def _curveToOne(self, *points: Point) -> None:
        self.steps.append(("c", tuple(value for point in points for value in point)))

    def _closePath(self) -> None:
        self.steps.append(CLOSE)
