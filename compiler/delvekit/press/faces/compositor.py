"""From a piece to its faces: the one result that PDF, PNG, preview and the check all read."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from delvekit.homes import is_plugin
from delvekit.pack import Pack, Piece
from delvekit.press import geometry
from delvekit.press.colors import Color
from delvekit.press.faces import columns, room
from delvekit.press.faces.elements import Element, fits
from delvekit.press.faces.layouts import Layout, Layouts
from delvekit.press.faces.numbering import Numbering
from delvekit.press.faces.reverses import reverse_of
from delvekit.press.faces.stocks import Cut, Stocks
from delvekit.press.faces.surface import Drawing, Frame, Rest, Surface
from delvekit.press.icons import Icons, credits
from delvekit.press.layout import sandbox
from delvekit.press.layout.expressions import Read, Scope
from delvekit.press.layout.figures import with_figures
from delvekit.press.layout.library import LayoutError
from delvekit.press.marks import Group, Mark, Problem
from delvekit.press.settings import PrintOptions, resolve
from delvekit.press.theme import Theme
from delvekit.press.type.quotes import Generated
from delvekit.press.units import PressError, Stock, one_of

_ANY_ICON = "mdi:star"
_TURNS = {"none": 0, "right": 90, "left": -90}


class Face(NamedTuple):
    """One side of a piece, from the top left of its cut, in millimetres of paper."""

    stock: Stock
    safe: float
    background: Color | None
    marks: tuple[Mark, ...]
    upright: "Face | None" = None
    """For a landscape card that is turned to match its deck, this side as it is printed."""
    is_continued: bool = False
    """It is a back that the front's text runs on to."""

    def turned(self, degrees: int) -> "Face":
        """By a quarter, either way."""
        width, height = self.stock[:2]
        matrix = (0, 1, -1, 0, height, 0) if degrees > 0 else (0, -1, 1, 0, 0, width)
        stock = self.stock._replace(width=height, height=width)
        return self._replace(stock=stock, marks=self.marks and (Group(matrix, self.marks),))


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
        self.icons = Icons(pack.game, written.get("icons", {}), pack.print.get("icons"))
        self.theme = Theme(
            self.settings.theme, written, pack.assets, pack.language, Generated(pack), pack.game
        )
        self.layouts = Layouts(pack.game, pack.print.get("layouts", {}))
        self._stocks = Stocks(written, self.settings.shape)
        self.faults = faults + self.theme.faults + self._stocks.faults
        """Those of the set's print settings."""
        self.face_data: Callable[[str, Piece], Scope] = partial(_face_data, pack)
        """What the game has generated for a piece of some kind."""
        self._sets_type = sets_type
        is_ours = not (self.layouts.library.own or is_plugin(pack.game) or written.get("icons"))
        self._any_icon_will_do = is_ours and not sets_type
        """Our layouts only draw a piece's icon, so for the check one glyph is like another."""
        self.numbering = Numbering(pack, self._is_drawn)
        self._surfaces: dict[Cut, Surface] = {}
        self._sides: dict[tuple[Cut, str], tuple[Surface, Frame, Scope]] = {}
        self._cuts: dict[tuple[Layout, str], Cut | None] = {}
        self.scope: Scope = {
            "set": {
                "id": pack.id,
                "name": pack.name,
                "version": pack.version,
                "credits": credits(pack),
            },
            "figures": dict(pack.figures),
            "options": dict(pack.options),
            "theme": self.theme.values,
            "low_ink": self.settings.ink == "low",
        }

    def compose(self, kind: str, piece: Piece) -> Composed:
        """A kind that has no layout is not printed, unless its piece names one."""
        composed = self._compose(kind, piece)
        if (
            composed.problems
            and columns.has_columns(piece)
            and columns.do_not_fit(composed.problems)
        ):
            without = self._compose(kind, columns.without_columns(piece)).problems
            return composed._replace(problems=columns.softened(composed.problems, without))
        return composed

    def is_numbered(self, kind: str, piece: Piece) -> bool:
        """Whether its faces may change when other pieces come and go."""
        try:
            layout = self.layouts.get(piece.get("layout") or kind)
            return layout.is_numbered or self._back(piece, layout)[0].is_numbered
        except (PressError, LayoutError):
            return False

    def _is_drawn(self, kind: str, piece: Piece) -> bool:
        """As far as can be told without numbers: a layout's `if` may itself ask for them."""
        scope = self._scope(kind, with_figures(piece))
        sandbox.start_face()
        try:
            return bool(self.layouts.get(piece.get("layout") or kind).stock.one("if", scope, True))
        except PressError:
            return False
        except LayoutError:
            return True

    def _scope(self, kind: str, piece: Piece, *layouts: Layout) -> Scope:
        scope = self.scope | {"piece": piece, "face": self.face_data(kind, piece), "kind": kind}
        for layout in layouts:
            if layout.is_numbered:
                scope["numbering"] = self.numbering.of(kind, piece)
            for name in layout.runs_on:
                scope[name] = ()
        return scope

    def _compose(self, kind: str, piece: Piece) -> Composed:
        name, piece = piece.get("layout") or kind, with_figures(piece)
        if name == kind and name not in self.layouts.library:
            return Composed(None, None, [])
        if self._any_icon_will_do and "icon" in piece and self.icons.is_glyph(piece["icon"]):
            piece = piece | {"icon": _ANY_ICON}
        problems: list[Problem] = []
        sandbox.start_face()
        try:
            layout = self.layouts.get(name)
            scope = self._scope(kind, piece, layout)
            cut = self._cut(layout, kind, scope)
            if cut is None:
                return Composed(None, None, [])
            behind, elements = self._back(piece, layout)
            reads = layout.placed
            if behind is not layout:
                scope, reads = self._scope(kind, piece, layout, behind), reads | behind.placed
            scope |= columns.scope_of(piece, reads)
            if layout.name in self.layouts.library.own and columns.has_columns(piece):
                problems += columns.left_off(piece, reads, layout.name)
            front, rest = self._face(
                layout, layout.sides.get("front", []), cut, scope, "front", problems
            )
            turn = _turn(layout, scope, cut) if "turn" in layout.node else 0
            if reverse := reverse_of(self.pack, kind, piece):
                back, unplaced = self._reverse(*reverse, cut)
                unplaced += rest
            else:
                # The back of a turned card is its deck's, unless it is read like the front.
                stands = turn and not (rest or behind.node.get("second_face"))
                if rest:
                    scope |= room.gathered(rest)
                on = cut._replace(stock=front.turned(turn).stock) if stands else cut
                back, unplaced = self._back_face(behind, elements, on, scope, problems)
                back = back.turned(turn)._replace(upright=back) if stands else back
                if rest:
                    back = back._replace(is_continued=True)
                    unplaced += tuple(
                        each for each in rest if not _prints(behind, elements, each[0])
                    )
            for unprinted, _ in unplaced:
                problems.append(room.nowhere_to_run(unprinted))
        except PressError as error:
            return Composed(None, None, [Problem(error.code, error.message, error.hint, name)])
        except LayoutError as error:
            if error.problem.code == "limit":
                self.layouts.stop_sharing()
            return Composed(None, None, [error.problem])
        if turn:
            front = front._replace(upright=front.turned(turn))
            back = back._replace(upright=back.upright or back.turned(-turn))
        return Composed(front, back if back.marks or back.is_continued else None, problems)

    def _reverse(self, kind: str, piece: Piece, cut: Cut) -> tuple[Face, Rest]:
        """Another piece's front, on this one's stock. Its problems are reported as its own."""
        layout, piece = self.layouts.get(piece.get("layout") or kind), with_figures(piece)
        scope = self._scope(kind, piece, layout) | columns.scope_of(piece, layout.placed)
        return self._face(layout, layout.sides.get("front", []), cut, scope, "front", [])

    def _back(self, piece: Piece, front: Layout) -> tuple[Layout, list[Any]]:
        """The layout of a piece's back, and its elements: none for `back: none`."""
        if not isinstance(back := piece.get("back"), dict):
            return front, front.sides.get("back", [])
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
        if layout.stock.reads:
            return self._cut_anew(layout, kind, scope)
        if (layout, kind) not in self._cuts:
            self._cuts[layout, kind] = self._cut_anew(layout, kind, scope)
        return self._cuts[layout, kind]

    def _cut_anew(self, layout: Layout, kind: str, scope: Scope) -> Cut | None:
        if not layout.stock.one("if", scope, True):
            return None
        values = layout.stock.get(scope)
        values.pop("if", None)
        try:
            return self._stocks.cut(kind, values)
        except PressError as error:
            key = next((k for k, v in values.items() if f"'{v}'" in error.message), "size")
            raise LayoutError(layout.node.where(key), error) from None

    def _back_face(
        self, layout: Layout, elements: list[Any], cut: Cut, scope: Scope, problems: list[Problem]
    ) -> tuple[Face, Rest]:
        """Most backs are those of a whole deck, so each is drawn once for what it reads."""
        if elements is not layout.sides.get("back"):
            return self._face(layout, elements, cut, scope, "back", problems)
        kept, key = self.surface(cut).kept, (layout, layout.back_fingerprint.of(scope))
        known: tuple[tuple[Face, Rest], list[Problem]] | None = kept.get(key)
        if known is None:
            met: list[Problem] = []
            known = kept.keep(key, (self._face(layout, elements, cut, scope, "back", met), met))
        problems += known[1]
        return known[0]

    def _side(self, cut: Cut, side: str) -> tuple[Surface, Frame, Scope]:
        surface = self.surface(cut)
        width, height, shape, _ = surface.stock
        sizes: Scope = {"w": width, "h": height, "W": width, "H": height}
        sizes |= {"shape": shape, "side": side}
        found = self._sides[cut, side] = surface, Frame(geometry.IDENTITY, width, height), sizes
        return found

    def _face(
        self,
        layout: Layout,
        elements: list[Any],
        cut: Cut,
        scope: Scope,
        side: str,
        problems: list[Problem],
    ) -> tuple[Face, Rest]:
        surface, frame, sizes = self._sides.get((cut, side)) or self._side(cut, side)
        drawing = Drawing()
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
        background = None if surface.low_ink else background
        return Face(cut.stock, cut.safe, background, marks), drawing.rest


def _face_data(pack: Pack, kind: str, piece: Piece) -> Scope:
    found: Scope = pack.print.get("faces", {}).get(kind, {}).get(piece["id"], {})
    return found


def _turn(layout: Layout, scope: Scope, cut: Cut) -> int:
    """In degrees. A piece that already stands upright is left so."""
    try:
        way = one_of(layout.turn.one("turn", scope) or "none", tuple(_TURNS), "a way to turn")
    except PressError as error:
        raise LayoutError(layout.node.where("turn"), error) from None
    return _TURNS[way] if cut.stock.width > cut.stock.height else 0


def _prints(layout: Layout, elements: list[Element], name: str) -> bool:
    """Whether some text among these elements is made from a name."""
    reads = layout.names.lets.behind(frozenset[Read]().union(*(each.worded for each in elements)))
    return name not in layout.names.names and any(read[0] == name for read in reads)
