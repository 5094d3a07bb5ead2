"""What painters draw on: a stock in a theme, and the marks and problems gathered so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from delvekit.press import colors, geometry
from delvekit.press.colors import Color
from delvekit.press.geometry import Box, Matrix
from delvekit.press.icons import Icons
from delvekit.press.layout.likeness import Ruled, Ruler
from delvekit.press.marks import Mark, Picture, Problem
from delvekit.press.theme import Theme
from delvekit.press.type.fitting import Region
from delvekit.press.units import ART_DPI, POINT, SMALLEST_TYPE, Stock

T = TypeVar("T")
_MOST_KEPT, _MOST_WIDTHS = 3_000, 200

Rest = tuple[tuple[str, Sequence[str]], ...]
"""The paragraphs that run on to the back, by the name that they go by there."""


class Frame(NamedTuple):
    """An element's box: its size, and the matrix from its corner to the piece's."""

    matrix: Matrix
    width: int | float  # Compiled, a `float` would be made of an `int`, and layouts see these.
    height: int | float


class Drawing:
    __slots__ = ("marks", "problems", "rest", "ruled", "work")

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.problems: list[Problem] = []
        self.rest: Rest = ()
        self.ruled: tuple[Ruled, ...] = ()
        self.work = 0


Recalled = tuple[Drawing, tuple[Ruled, ...]]


class Kept:
    """What was drawn. When it is full, it forgets what has not been asked for since last time."""

    def __init__(self) -> None:
        self.recent: dict[object, Any] = {}
        """Whoever asks for every piece may look here before calling `get`."""
        self._older: dict[object, Any] = {}
        self.latest: tuple[object, object, object, Any] = (None, None, None, None)
        """The last element to be recalled or noted, its frame and scope, and what that gave."""

    def get(self, key: object) -> Any:
        found: Any = self.recent.get(key)
        if found is None and (found := self._older.get(key)) is not None:
            self.keep(key, found)
        return found

    def keep(self, key: object, found: T) -> T:
        if len(self.recent) > _MOST_KEPT:
            self._older, self.recent = self.recent, {}
        self.recent[key] = found
        return found

    def recall(self, key: object, texts: list[str]) -> Recalled | None:
        """What was drawn for these texts, or for others as wide that clearly fitted."""
        if not texts:
            return (drawn, ()) if (drawn := self.get(key)) else None
        measured: _ByWidths | None = self.recent.get(key) or self.get(key)
        if measured is not None:
            widths, ruled = [], []
            for at, ruler in measured.rulers:
                widths.append(ruler(texts[at]))
                ruled.append((texts[at], ruler))
            if drawn := measured.drawn.get(tuple(widths)):
                return drawn, tuple(ruled)
        drawn = self.get((key, *texts))
        return (drawn, tuple([(text, None) for text in texts])) if drawn else None

    def note(self, key: object, texts: list[str], drawn: Drawing) -> Recalled:
        """Keep a drawing for `recall`, and give what that would."""
        if not texts:
            return self.keep(key, drawn), ()
        rulers = [
            (at, ruler) for at, text in enumerate(texts) for of, ruler in drawn.ruled if of == text
        ]
        sure = [(at, ruler) for at, ruler in rulers if ruler]
        if drawn.problems or len(sure) < len(rulers):
            return self.keep((key, *texts), drawn), tuple((text, None) for text in texts)
        measured: _ByWidths | None = self.get(key)
        if measured is None or measured.rulers != sure or len(measured.drawn) > _MOST_WIDTHS:
            measured = self.keep(key, _ByWidths(sure))
        measured.drawn[tuple([ruler(texts[at]) for at, ruler in sure])] = drawn
        return drawn, tuple((texts[at], ruler) for at, ruler in sure)


class _ByWidths:
    """An element's drawings, by what these rulers say of the texts at these places."""

    def __init__(self, rulers: list[tuple[int, Ruler]]) -> None:
        self.rulers = rulers
        self.drawn: dict[tuple[int | None, ...], Drawing] = {}


@dataclass(eq=False)
class Surface:
    """Lengths here are a layout's own: `scale` takes them to paper."""

    stock: Stock
    scale: float
    safe: float
    bleed: float
    theme: Theme
    icons: Icons
    assets: Mapping[str, Path]
    images: Mapping[str, str]
    low_ink: bool = False
    sets_type: bool = True
    """Off for the check, which needs only to know that text fits. Nor are shapes traced."""
    art_dpi: float = ART_DPI
    forms: Mapping[str, str] = field(default_factory=dict)
    """Generated sentences that have other forms, each with the markup that holds them."""
    growing: str = ""
    """In a trial of one of a layout's `grow`, its name. Only the texts that grow it are drawn."""
    kept: Kept = field(default_factory=Kept)
    styles: dict[Any, Any] = field(default_factory=dict)
    _regions: dict[Frame, Region] = field(default_factory=dict)
    _trials: "dict[str, Surface]" = field(default_factory=dict)

    def trial(self, growing: str = "") -> "Surface":
        """The same surface, on which text is fitted and not set."""
        if growing not in self._trials:
            self._trials[growing] = replace(
                self, sets_type=False, growing=growing, kept=Kept(), styles={}, _trials={}
            )
        return self._trials[growing]

    @property
    def smallest_type(self) -> float:
        return SMALLEST_TYPE * POINT / self.scale

    def color(self, name: object) -> Color | None:
        return None if name in (None, "", "none") else self.theme.color(str(name))

    def ink(self, color: Color | None) -> Color:
        """The colour of text or an icon, which in low ink lies on bare paper."""
        if color is None or (self.low_ink and not colors.is_dark(color)):
            return self.theme.color("ink")
        return color

    def picture(self, asset: str, box: Box, tint: Color, window: Box | None = None) -> Picture:
        return Picture(asset, *box, tint, window, self.scale, self.art_dpi)

    def region(self, frame: Frame) -> Region:
        """The part of a box that is inside the piece's safe line."""
        if frame not in self._regions:
            back = geometry.undo(frame.matrix)
            safe = geometry.flatten(geometry.moved(geometry.outline(self.stock, self.safe), back))
            self._regions[frame] = Region(frame.width, frame.height, safe)
        return self._regions[frame]

    def bled(self, frame: Frame) -> Box:
        """The box, run on into the bleed at each side that reaches the cut."""
        if not self.bleed or frame.matrix[0] != 1:
            return 0, 0, frame.width, frame.height
        x, y = frame.matrix[4:]
        left, top, right, bottom = (
            self.bleed if gap < 0.01 else 0
            for gap in (
                x,
                y,
                self.stock.width - x - frame.width,
                self.stock.height - y - frame.height,
            )
        )
        return -left, -top, frame.width + left + right, frame.height + top + bottom
