"""The print check: every fault that printing would meet, each at the field that causes it."""

from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from delvekit.diagnostics import Fault, FieldPath, suggest
from delvekit.pack import Pack, Piece
from delvekit.press import imposition, sandbox, selection
from delvekit.press.compositor import Composed, Compositor
from delvekit.press.library import LayoutError
from delvekit.press.marks import Problem
from delvekit.press.settings import setting_fault
from delvekit.press.units import PressError, Stock

_NOT_PRINTED = ("id", "origin", "owned")
_OPTIONAL = ("icon", "art", "flavor", "focus", "color", "back")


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
            stocks[composed.front.stock, composed.back is not None] = None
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
        first.setdefault((fault.id, fault.field, fault.code) if is_layout else fault, fault)
    return list(first.values())


def set_faults(compositor: Compositor) -> list[Fault]:
    pack, found = compositor.pack, list(compositor.faults)
    for key in ("icons", "images"):
        for name, asset in compositor.written.get(key, {}).items():
            from delvekit.press import art

            try:
                art.inspect(pack.assets[asset], asset)
            except PressError as error:
                found.append(setting_fault(error, key, name))
    kinds = list(dict.fromkeys([*selection.everything_by_kind(pack), "cards", "coasters"]))
    for kind in compositor.written.get("sizes", {}):
        if kind not in kinds and kind not in compositor.layouts.library:
            unknown = PressError(f"There is no kind '{kind}'.", suggest(kind, kinds))
            found.append(setting_fault(unknown, "sizes", kind))
    for name in compositor.layouts.library.own:
        sandbox.start_face()
        try:
            found += _misspelt(pack, name, compositor)
        except LayoutError as error:
            found.append(_in_layout(error.problem))
    return found


def piece_faults(
    compositor: Compositor, kind: str, piece: Piece, problems: list[Problem]
) -> list[Fault]:
    if piece.get("icon"):  # art may hide it, and it is still a mistake
        try:
            compositor.icons.find(piece["icon"])
        except PressError as error:
            problems = [*problems, Problem(error.code, error.message, error.hint, piece["icon"])]
    found = []
    for problem in problems:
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
        return None
    written = [
        (path, text)
        for path, text in _texts(piece)
        if path[0] not in _NOT_PRINTED and (problem.code != "unknown-icon" or path != ("name",))
    ]
    keyed = {"unknown-icon": "icon", "unknown-color": "color", "unknown-layout": "layout"}
    written.sort(key=lambda found: found[0][-1] != keyed.get(problem.code))
    is_part = problem.code in ("missing-glyph", "unsupported-script") or subject.startswith("[")
    for path, text in written:
        if subject in text if is_part else subject == text:
            return path
    for path, text in _texts(face):
        if subject in text:
            return ("abilities",) if path[0] == "rules" and piece.get("abilities") else ()
    return () if problem.code == "text-overflow" else None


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


def _misspelt(pack: Pack, name: str, compositor: Compositor) -> Iterator[Fault]:
    """A field that no piece has prints as nothing; when a near one exists, that is a slip."""
    reads = compositor.layouts.get(name).reads
    written = str(pack.print["layouts"][name])
    level: dict[tuple[str, ...], set[str]] = {}
    for kind, pieces in selection.everything_by_kind(pack).items():
        for piece in pieces:
            for root, data in (("piece", piece), ("face", compositor.face_data(kind, piece))):
                level.setdefault((root,), set()).update(data)
                for key, value in data.items():
                    if isinstance(value, dict):
                        level.setdefault((root, key), set()).update(value)
    for read in sorted(read for read in reads if read[-1] not in _OPTIONAL):
        known = level.get(read[:-1], set())
        near = get_close_matches(read[-1], sorted(known), n=1, cutoff=0.75)
        if near and read[-1] not in known and (spelt := ".".join(read)) in written:
            path = next(
                p for p, text in _texts(pack.print["layouts"][name]) if spelt.casefold() in text
            )
            message = f"No piece has '{spelt}', so it prints as nothing."
            yield Fault(
                "layouts",
                name,
                path,
                "warning",
                "bad-layout",
                message,
                f"Did you mean '{near[0]}'?",
            )
