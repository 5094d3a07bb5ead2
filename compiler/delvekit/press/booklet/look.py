"""The cover and the headings, which layouts draw in the game's look."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from delvekit.diagnostics import Fault, FieldPath
from delvekit.pack import Pack
from delvekit.phrases import phrase
from delvekit.press import geometry
from delvekit.press.faces import reverses
from delvekit.press.faces.compositor import Compositor
from delvekit.press.faces.stocks import Cut
from delvekit.press.marks import Group, Mark, Problem
from delvekit.press.proofing import PrintError, distinct
from delvekit.press.selection import Order
from delvekit.press.settings import PrintOptions
from delvekit.press.units import PressError, Size, Stock

_DRAWN_AT = 95.0
"""In millimetres. A wider cover is this one enlarged, so that its lines keep their weight."""
_COLOR, _ICON = "red", "mdi:compass-rose"


class Component(NamedTuple):
    order: Order
    stock: Stock


def components(pack: Pack, orders: Sequence[Order], options: PrintOptions) -> list[Component]:
    """Those that are cut out. One that is printed on another's back is not."""
    measure = Compositor(pack, options, sets_type=False)
    orders = [order for order in reverses.back_to_back(pack, orders) if order.copies]
    fronts = [(order, measure.compose(*order[:2]).front) for order in orders]
    return [Component(order, (face.upright or face).stock) for order, face in fronts if face]


class Look:
    """Gathers the faults of all that is drawn with it."""

    def __init__(self, pack: Pack, options: PrintOptions, subtitle: str = "") -> None:
        self.pack, self.subtitle = pack, subtitle
        self.compositor = Compositor(pack, {**options, "bleed": "0"})
        self.settings, self.theme = self.compositor.settings, self.compositor.theme
        self.surface = self.compositor.surface(Cut(Stock(*self.settings.paper, "", 0), 1, 0))
        self.faults = list(self.compositor.faults)
        written = pack.print.get("booklet", {})
        icons = (each["icon"] for each in pack.own("dungeons") if each.get("icon"))
        self.tone: str = written.get("color", _COLOR)
        self._icon: str = written.get("icon") or next(icons, _ICON)
        self._art: str = written.get("art", "")
        try:
            self.theme.color(f"{self.tone}-dark")
        except PressError as error:
            self.report([Problem(error.code, error.message, error.hint)], ("booklet", "color"))
            self.tone = _COLOR

    def report(self, problems: Iterable[Problem], field: FieldPath = ()) -> None:
        for p in problems:
            at = field or self._field_of(p.subject)
            self.faults.append(Fault("", "", at, p.severity, p.code, p.message, p.hint))

    def stop_on_errors(self) -> None:
        self.faults = distinct(self.faults)
        if any(fault.severity == "error" for fault in self.faults):
            raise PrintError(self.faults)

    def cover(self, size: Size, text: str = "", contents: str = "") -> list[Mark] | None:
        """None if `text` and `contents` do not fit, for the caller to put them elsewhere."""
        scale = max(1, min(size) / _DRAWN_AT)
        author = self.pack.about.get("author")
        piece = {
            "name": self.pack.name,
            "icon": self._icon,
            "art": self._art,
            "subtitle": self.subtitle,
            "text": text,
            "contents": contents,
            "is_wordy": bool(contents),
            "byline": phrase("By {author}", author=author) if author else "",
        }
        marks, problems = self._draw("booklet-cover", size[0] / scale, size[1] / scale, piece)
        if (text or contents) and _overflows(problems):
            return None
        self.report(problems)
        return [Group((scale, 0, 0, scale, 0, 0), marks)]

    def banner(self, text: str, size: Size, field: FieldPath = ()) -> list[Mark] | None:
        """None if the plain `text` does not fit."""
        marks, problems = self._draw("booklet-heading", *size, {"name": text})
        if _overflows(problems):
            return None
        self.report(problems, field)
        return list(marks)

    def _draw(
        self, layout: str, width: float, height: float, fields: dict[str, object]
    ) -> tuple[tuple[Mark, ...], list[Problem]]:
        size = f"{width:.3f}mm x {height:.3f}mm"
        piece = {"id": layout, "origin": self.pack.id, "color": self.tone, "size": size, **fields}
        front, _, problems = self.compositor.compose(layout, piece)
        return front.marks if front else (), problems

    def _field_of(self, subject: str) -> FieldPath:
        """Where the set writes the value at fault."""
        for key in ("icon", "art"):
            if subject and subject == self.pack.print.get("booklet", {}).get(key):
                return "booklet", key
        found = (key for key, said in self.pack.about.items() if subject and subject in str(said))
        return (next(found, "name"),)


def moved(marks: Iterable[Mark], x: float, y: float) -> Group:
    return Group(geometry.shift(x, y), tuple(marks))


def _overflows(problems: Iterable[Problem]) -> bool:
    return any(problem.code == "text-overflow" for problem in problems)
