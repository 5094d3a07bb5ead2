"""The print check: every fault that printing would meet, each at the field that causes it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from delvekit.diagnostics import Fault, FieldPath, suggest
from delvekit.pack import Pack, Piece, markup
from delvekit.press import selection
from delvekit.press.faces import lettering
from delvekit.press.faces.compositor import Composed, Compositor
from delvekit.press.faces.stocks import Cut
from delvekit.press.faces.surface import Drawing
from delvekit.press.layout import sandbox
from delvekit.press.layout.expressions import Wording
from delvekit.press.layout.library import LayoutError
from delvekit.press.marks import Problem
from delvekit.press.paper import imposition
from delvekit.press.settings import setting_fault
from delvekit.press.type.fitting import Region
from delvekit.press.units import PressError, Stock

_NOT_PRINTED = ("id", "origin", "owned")


class PrintError(Exception):
    """Printing met errors. Whoever holds the source locates them."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(f"{f.id or 'print'}: {f.message}" for f in self.faults))


def faults(pack: Pack, compose: Callable[[str, Piece], Composed] | None = None) -> list[Fault]:
    """Faults of the set's print settings, its layouts and its own printed pieces.

    A caller that remembers pieces already laid out passes its own `compose`.
    """
    compositor = Compositor(pack, sets_type=False)
    found = set_faults(compositor)
    stocks: dict[tuple[Stock, bool], None] = {}
    for kind, piece, _ in selection.own(pack):
        composed = (compose or compositor.compose)(kind, piece)
        found += piece_faults(compositor, kind, piece, composed.problems)
        if composed.front:
            stocks[(composed.front.upright or composed.front).stock, composed.back is not None] = (
                None
            )
    for keyword in pack.own("keywords"):
        found += piece_faults(compositor, "keywords", keyword, [])
    for stock, has_backs in stocks:
        try:
            imposition.plan(stock, compositor.settings, has_backs)
        except PressError as error:
            found.append(setting_fault(error, error.subject))
    return distinct(found)


def distinct(found: Iterable[Fault]) -> list[Fault]:
    """A mistake in a layout is reported once, however many pieces meet it."""
    first: dict[object, Fault] = {}
    for fault in found:
        is_layout = fault.kind == "layouts"
        first.setdefault(
            (fault.id, fault.field, fault.code, fault.severity) if is_layout else fault, fault
        )
    errors = {
        (f.id, f.field, f.code)
        for f in first.values()
        if f.kind == "layouts" and f.severity == "error"
    }

    def repeats_an_error(fault: Fault) -> bool:
        around = (fault.field[:depth] for depth in range(len(fault.field) + 1))
        return any((fault.id, field, fault.code) in errors for field in around)

    return [f for f in first.values() if f.severity == "error" or not repeats_an_error(f)]


def set_faults(compositor: Compositor) -> list[Fault]:
    pack, found = compositor.pack, list(compositor.faults)
    for key in ("icons", "images"):
        for name, asset in compositor.written.get(key, {}).items():
            from delvekit.press.art import pictures

            try:
                warnings = pictures.inspect(pack.assets[asset], asset).warnings
            except PressError as error:
                found.append(setting_fault(error, key, name))
                continue
            field = ("print", key, name)
            found += [Fault("", "", field, w.severity, w.code, w.message, w.hint) for w in warnings]
    kinds = list(dict.fromkeys([*selection.everything_by_kind(pack), "cards", "coasters"]))
    for kind in compositor.written.get("sizes", {}):
        if kind not in kinds and kind not in compositor.layouts.library:
            unknown = PressError(f"There is no kind '{kind}'.", suggest(kind, kinds))
            found.append(setting_fault(unknown, "sizes", kind))
    return [*found, *_credit_faults(compositor), *_layout_faults(compositor)]


def _credit_faults(compositor: Compositor) -> Iterator[Fault]:
    """A maker's name must not lose its letters in the margin."""
    for prefix, each in compositor.pack.print.get("icons", {}).items():
        page = compositor.surface(Cut(Stock(*compositor.settings.paper, "rectangle", 0), 1, 0))
        credit, drawn = Wording(markup.escape(each["credit"]), ""), Drawing()
        lettering.write(page.trial(), drawn, Region(*page.stock[:2]), [{"text": credit}], {})
        field = ("print", "icon_collections", prefix)
        for problem in drawn.problems:
            message = f"In its credit: {problem.message}"
            yield Fault("", "", field, "warning", problem.code, message, problem.hint)


def _layout_faults(compositor: Compositor) -> Iterator[Fault]:
    if not compositor.layouts.library.own:
        return
    from delvekit.press.faces.missing_fields import References

    references = References(compositor)
    for name in compositor.layouts.library.own:
        sandbox.start_face()
        try:
            yield from references.faults(name)
        except LayoutError as error:
            yield _in_layout(error.problem)


def piece_faults(
    compositor: Compositor, kind: str, piece: Piece, problems: list[Problem]
) -> list[Fault]:
    if piece.get("icon"):  # art may hide it, and it is still a mistake
        try:
            compositor.icons.find(piece["icon"])
        except PressError as error:
            problems = [*problems, Problem(error.code, error.message, error.hint, piece["icon"])]
    found: list[Fault] = []
    if not problems:
        return found
    told = [f"[{each['icon']}]" for each in compositor.pack.of("keywords") if "icon" in each]
    for problem in problems:
        if problem.code == "unknown-icon" and problem.subject in told:
            continue  # at the keyword
        if problem.code == "made-up-style":  # once, at the font
            code, message, hint, role, severity = problem[:5]
            found.append(Fault("", "", ("print", "fonts", role), severity, code, message, hint))
            continue
        field = _locate(problem, piece, compositor.face_data(kind, piece))
        message = problem.message
        if field is None and problem.layout in compositor.layouts.library.own:
            hint = f"{problem.hint} Met while drawing '{piece['name']}'.".strip()
            found.append(_in_layout(problem._replace(hint=hint)))
            continue
        if field is None and problem.code in ("bad-layout", "limit"):
            message += f" (In the layout {problem.layout}, at {'.'.join(map(str, problem.path))}.)"
        found.append(
            Fault(
                kind,
                piece["id"],
                field or (),
                problem.severity,
                problem.code,
                message,
                problem.hint,
            )
        )
    return found


def _in_layout(problem: Problem) -> Fault:
    code, message, hint, _, severity, layout, path = problem
    return Fault("layouts", layout, path, severity, code, message, hint)


def _locate(problem: Problem, piece: Piece, face: dict[str, Any]) -> FieldPath | None:
    """The field that holds a problem's subject, or None if it is not the piece's doing."""
    subject = problem.subject.casefold()
    if not subject:
        return () if problem.code == "text-overflow" and not problem.layout else None
    written = [
        (path, text)
        for path, text in _texts(piece)
        if path[0] not in _NOT_PRINTED and (problem.code != "unknown-icon" or path != ("name",))
    ]
    keyed = {"unknown-icon": "icon", "unknown-color": "color", "unknown-layout": "layout"}
    written.sort(key=lambda found: found[0][-1] != keyed.get(problem.code))
    is_part = problem.code in (
        "missing-glyph",
        "unsupported-script",
        "blank-glyph",
    ) or subject.startswith("[")
    for path, text in written:
        if subject in text if is_part else subject == text:
            return path
    for path, text in _texts(face):
        if subject in text:
            return ("abilities",) if path[0] == "rules" and piece.get("abilities") else ()
    return () if problem.code in ("text-overflow", "default-weight", "small-type") else None


def _texts(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, (*path, key))
            if path:  # keys below the top, such as a stat's name, are the designer's words
                yield (*path, key), str(key).casefold()
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _texts(item, (*path, index))
    else:
        yield path, str(value).casefold()
