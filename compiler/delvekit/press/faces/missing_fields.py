"""Fields that a set's layouts read and no piece has. Each would print as nothing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from delvekit.diagnostics import Fault, FieldPath
from delvekit.press import selection
from delvekit.press.faces.compositor import Compositor
from delvekit.press.layout import sandbox
from delvekit.press.layout.expressions import Read, alias_of
from delvekit.press.layout.library import LayoutError
from delvekit.press.units import PressError
from delvekit.schemas import game_schema
from delvekit.source.names import nearest

_STEP = re.compile(r"""\.([^\W\d]\w*+)(?!\s*\()|\[\s*(?:'([^']*)'|"([^"]*)")\s*\]""")
_REFERENCE = re.compile(
    rf"(?<![\w.])(?P<root>[^\W\d]\w*+)(?P<steps>(?:{_STEP.pattern})*+)"
    r"(?P<fallback>\s*(?:or\b|\|\s*default\b))?"
)
_LONGEST_CHAIN = 8
_ROOTS = ("piece", "face", "set", "figures", "options", "theme")


class References:
    def __init__(self, compositor: Compositor) -> None:
        self._compositor, self._schema = compositor, game_schema(compositor.pack.game)
        self._fields: dict[Read, dict[str, None]] = {}
        self._kinds: dict[str, set[str]] = {}
        """The kinds of piece that each layout draws."""
        self._note((), compositor.scope)
        for kind, pieces in selection.everything_by_kind(compositor.pack).items():
            for piece in pieces:
                self._note((), {"piece": piece, "face": compositor.face_data(kind, piece)})
                back = piece["back"].get("layout") if isinstance(piece.get("back"), dict) else None
                for name in filter(None, (piece.get("layout") or kind, back)):
                    self._kinds.setdefault(name.casefold(), set()).add(kind)
        for name in self._kinds:
            sandbox.start_face()
            with suppress(PressError, LayoutError):  # reported when the piece is drawn
                compositor.layouts.get(name)
        self._in_use = set(compositor.layouts.library.opened)

    def _note(self, path: Read, values: dict[str, Any]) -> None:
        self._fields.setdefault(path, {}).update(dict.fromkeys(values))
        for key, value in values.items():
            if isinstance(value, dict):
                self._note((*path, key), value)

    def faults(self, name: str) -> Iterator[Fault]:
        """Raises LayoutError if the layout is broken."""
        reads = self._compositor.layouts.get(name).reads
        strings = list(_strings(self._compositor.layouts.library.own[name]))
        # What a name stands for is reported where it is given, and not again at each use.
        starts = {key: path for key, path in _starts(strings).items() if self._is_had(path)}
        for place, text in strings:
            for match in _REFERENCE.finditer(text):
                if match["root"] not in starts:
                    continue
                path = starts[match["root"]] + _steps(match)
                is_read = (match["root"], *_steps(match)) in reads
                if is_read and (hint := self._hint(name, path, match)):
                    spelt = match["root"] + match["steps"]
                    lack = "No piece has" if path[0] in ("piece", "face") else "There is no"
                    message = f"{lack} '{spelt}', so it prints as nothing."
                    yield Fault("layouts", name, place, "warning", "bad-layout", message, hint)

    def _is_had(self, path: Read) -> bool:
        return len(path) == 1 or path in self._fields

    def _hint(self, layout: str, path: Read, match: re.Match[str]) -> str:
        """Nothing, if all is well with the path."""
        for depth in range(1, len(path)):
            known = self._fields.get(path[:depth], {})
            if path[depth] in known:
                continue
            if self._is_declared(layout, path):
                return ""
            if near := nearest(path[depth], known, cutoff=0.75):
                return f"Did you mean '{near}'?"
            if layout in self._in_use and not match["fallback"]:
                return "If it may be missing, say what stands in for it, as in `or ''`."
            return ""
        return ""

    def _is_declared(self, layout: str, path: Read) -> bool:
        """Whether it is one of the game's own fields, which pieces are free to leave out."""
        schema = self._schema
        kinds = self._kinds.get(layout.casefold(), schema.kinds.keys()) & schema.kinds.keys()
        tops = {
            "piece": [schema.piece(kind) for kind in kinds],
            "figures": [schema.figures],
            "options": [schema.options],
        }
        parts = tops.get(path[0], [])
        for step in path[1:]:
            fields = (schema.flat(part).get("properties", {}) for part in parts)
            parts = [each[step] for each in fields if step in each]
        return bool(parts)


def _steps(match: re.Match[str]) -> Read:
    return tuple(map("".join, _STEP.findall(match["steps"])))


def _starts(strings: list[tuple[FieldPath, str]]) -> dict[str, Read]:
    """The names that a path may start from: ours, and those that `let` gives to one field alone."""
    given: dict[str, set[str]] = {}
    for place, text in strings:
        if place[-2:-1] == ("let",):
            given.setdefault(str(place[-1]), set()).add(text)
        elif place[-1:] == ("as",):
            given.setdefault(text, set()).add("")
    starts: dict[str, Read] = {root: (root,) for root in _ROOTS}
    aliases = {name: alias_of(min(texts)) for name, texts in given.items() if len(texts) == 1}
    for _ in range(_LONGEST_CHAIN):
        for name, path in aliases.items():
            if path and path[0] in starts:
                starts.setdefault(name, starts[path[0]] + path[1:])
    return starts


def _strings(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(item, (*path, key))
