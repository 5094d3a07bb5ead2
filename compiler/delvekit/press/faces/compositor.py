"""From a piece to its faces: the one result that PDF, PNG, preview and the check all read."""

from typing import Any, NamedTuple

from delvekit.pack import Pack, Piece
from delvekit.press import geometry
from delvekit.press.colors import Color
from delvekit.press.faces import columns
from delvekit.press.faces.elements import fits
from delvekit.press.faces.layouts import Layout, Layouts
from delvekit.press.faces.reverses import reverse_of
from delvekit.press.faces.stocks import Cut, Stocks
from delvekit.press.faces.surface import Drawing, Frame, Surface
from delvekit.press.icons import Icons
from delvekit.press.layout import sandbox
from delvekit.press.layout.expressions import Scope
from delvekit.press.layout.figures import with_figures
from delvekit.press.layout.library import LayoutError
from delvekit.press.marks import Group, Mark, Problem
from delvekit.press.settings import PrintOptions, resolve
from delvekit.press.theme import Theme
from delvekit.press.units import PressError, Stock


class Face(NamedTuple):
    """One side of a piece, from the top left of its cut, in millimetres of paper."""

    stock: Stock
    safe: float
    background: Color | None
    marks: tuple[Mark, ...]


class Composed(NamedTuple):
    """A piece that is not printed has no front."""

    front: Face | None
    back: Face | None
    problems: list[Problem]


class Compositor:
    def __init__(
        self, pack: Pack, options: PrintOptions | None = None, sets_type: bool = True
    ) -> None:
        self.pack = pack
        self.written = written = pack.print.get("settings", {})
        self.settings, faults = resolve(written, options or {})
        self.theme = Theme(self.settings.theme, written, pack.assets)
        self.icons = Icons(pack.game, written.get("icons", {}))
        self.layouts = Layouts(pack.game, pack.print.get("layouts", {}))
        self._stocks = Stocks(written, self.settings.shape)
        self.faults = faults + self.theme.faults + self._stocks.faults
        """Those of the set's print settings."""
        self._sets_type = sets_type
        self._surfaces: dict[Cut, Surface] = {}
        self.scope: Scope = {
            "set": {"id": pack.id, "name": pack.name, "version": pack.version},
            "figures": dict(pack.figures),
            "options": dict(pack.options),
            "theme": self.theme.values,
            "low_ink": self.settings.ink == "low",
        }

    def face_data(self, kind: str, piece: Piece) -> dict[str, Any]:
        found: dict[str, Any] = self.pack.print.get("faces", {}).get(kind, {}).get(piece["id"], {})
        return found

    def compose(self, kind: str, piece: Piece) -> Composed:
        """A kind that has no layout is not printed, unless its piece names one."""
        composed = self._compose(kind, piece)
        if columns.has_columns(piece) and columns.do_not_fit(composed.problems):
            without = self._compose(kind, columns.without_columns(piece)).problems
            return composed._replace(problems=columns.softened(composed.problems, without))
        return composed

    def _compose(self, kind: str, piece: Piece) -> Composed:
        name, piece = piece.get("layout") or kind, with_figures(piece)
        if name == kind and name not in self.layouts.library:
            return Composed(None, None, [])
        scope = self.scope | {"piece": piece, "face": self.face_data(kind, piece), "kind": kind}
        problems: list[Problem] = []
        sandbox.start_face()
        try:
            layout = self.layouts.get(name)
            cut = self._cut(layout, kind, scope)
            if cut is None:
                return Composed(None, None, [])
            behind, elements = self._back(piece, layout)
            reads = layout.placed | behind.placed
            scope |= columns.scope_of(piece, reads)
            if columns.has_columns(piece) and layout.name in self.layouts.library.own:
                problems += columns.left_off(piece, reads, layout.name)
            front = self._face(layout, layout.sides.get("front", []), cut, scope, "front", problems)
            if reverse := reverse_of(self.pack, kind, piece):
                back = self._reverse(*reverse, cut)
            else:
                back = self._face(behind, elements, cut, scope, "back", problems)
        except PressError as error:
            return Composed(None, None, [Problem(error.code, error.message, error.hint, name)])
        except LayoutError as error:
            return Composed(None, None, [error.problem])
        return Composed(front, back if back.marks else None, problems)

    def _reverse(self, kind: str, piece: Piece, cut: Cut) -> Face:
        """Another piece's front, on this one's stock. Its problems are reported as its own."""
        layout, piece = self.layouts.get(piece.get("layout") or kind), with_figures(piece)
        scope = self.scope | {"piece": piece, "face": self.face_data(kind, piece), "kind": kind}
        scope |= columns.scope_of(piece, layout.placed)
        return self._face(layout, layout.sides.get("front", []), cut, scope, "front", [])

    def _back(self, piece: Piece, front: Layout) -> tuple[Layout, list[Any]]:
        """The layout of a piece's back, and its elements: none for `back: none`."""
        back = piece["back"] if isinstance(piece.get("back"), dict) else {}
        if name := back.get("layout"):
            layout = self.layouts.get(name)
            return layout, layout.sides.get("back") or layout.sides.get("front", [])
        is_none = list(back) == ["name"] and back["name"].casefold() == "none"
        return front, [] if is_none else front.sides.get("back", [])

    def surface(self, cut: Cut) -> Surface:
        if cut not in self._surfaces:
            stock, scale = cut.stock, cut.scale
            self._surfaces[cut] = Surface(
                Stock(stock.width / scale, stock.height / scale, stock.shape, stock.corner / scale),
                scale,
                cut.safe / scale,
                self.settings.bleed / scale,
                self.theme,
                self.icons,
                self.pack.assets,
                self.written.get("images", {}),
                low_ink=self.settings.ink == "low",
                sets_type=self._sets_type,
                art_dpi=self.settings.art_dpi,
                forms=self.pack.print.get("forms", {}),
            )
        return self._surfaces[cut]

    def _cut(self, layout: Layout, kind: str, scope: Scope) -> Cut | None:
        if not layout.stock.one("if", scope, True):
            return None
        values = layout.stock.get(scope)
        values.pop("if", None)
        try:
            return self._stocks.cut(kind, values)
        except PressError as error:
            key = next((k for k, v in values.items() if f"'{v}'" in error.message), "size")
            raise LayoutError(layout.node.where(key), error) from None

    def _face(
        self,
        layout: Layout,
        elements: list[Any],
        cut: Cut,
        scope: Scope,
        side: str,
        problems: list[Problem],
    ) -> Face:
        surface = self.surface(cut)
        width, height, shape, _ = surface.stock
        sizes = {"w": width, "h": height, "W": width, "H": height, "shape": shape, "side": side}
        drawing, frame = Drawing(), Frame(geometry.IDENTITY, width, height)
        scope = layout.names.bind(scope | sizes, fits(elements, surface, frame))
        for element in elements:
            element.draw(surface, drawing, frame, scope)
        problems += drawing.problems
        try:
            background = surface.color(layout.background.one("background", scope))
        except PressError as error:
            problem = layout.node.where("background").problem(error)
            problems.append(problem._replace(subject=error.subject))
            background = None
        marks = tuple(drawing.marks)
        if marks and cut.scale != 1:
            marks = (Group((cut.scale, 0, 0, cut.scale, 0, 0), marks),)
        return Face(cut.stock, cut.safe, None if surface.low_ink else background, marks)
