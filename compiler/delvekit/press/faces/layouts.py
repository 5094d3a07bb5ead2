"""Whole layouts, compiled on first use, and kept for whoever next has the same ones."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from delvekit.homes import home_of
from delvekit.phrases.patterns import in_force
from delvekit.press.faces import numbering
from delvekit.press.faces.elements import Element, Part
from delvekit.press.faces.growth import Names
from delvekit.press.layout.bindings import SAME_IN_A_FRAME, Values, without
from delvekit.press.layout.expressions import Read, data, expression, number
from delvekit.press.layout.fingerprints import Fingerprint
from delvekit.press.layout.library import LayoutError, Library, Node
from delvekit.press.units import PressError

_DEEPEST = 16
_STOCK = {"size": data, "shape": data, "corner": number, "safe": number, "stock": data}


class Layout:
    """It is shared between packs and threads, so it remembers only what follows from a scope."""

    def __init__(self, name: str, node: Node, layouts: "Layouts") -> None:
        self.name, self.node = name, node
        self.stock = Values(node, {**_STOCK, "if": expression})
        self.background = Values(node, {"background": data})
        self.turn = Values(node, {"turn": data})
        self.names = Names(node)
        self.sides = {
            side: [layouts.element(element) for element in node[side]]
            for side in ("front", "back")
            if isinstance(node.get(side), list)
        }
        drawn_from = self.stock.reads.union(
            self.background.reads,
            self.turn.reads,
            *(element.reads for elements in self.sides.values() for element in elements),
        )
        self.reads: frozenset[Read] = drawn_from | self.names.reads
        self.placed = self.names.lets.behind(drawn_from)
        """What it reads, with the fields in place of the names that `let` gives them."""
        on_back = self.background.reads.union(*(each.inputs for each in self.sides.get("back", ())))
        on_back = without(on_back, self.names.names)
        self.back_fingerprint = Fingerprint(
            without(on_back | self.names.inputs, SAME_IN_A_FRAME), self.names.measured - on_back
        )
        self.is_numbered = numbering.is_read(self.reads)
        self.runs_on = frozenset[str]().union(
            *(element.runs_on for element in self.sides.get("front", ()))
        )


@lru_cache(maxsize=12)
def _shelf(*written: object) -> dict[str, tuple[Layout, frozenset[str]]]:
    """Compiled layouts, each with the names of those that it was made from."""
    return {}


class Layouts:
    def __init__(self, game: str, own: Mapping[str, Any]) -> None:
        written = json.dumps(own)
        self.library = Library(game, json.loads(written))  # a copy that no pack's owner can change
        self._written = game, home_of(game).layouts, written
        self._shelves: dict[object, dict[str, tuple[Layout, frozenset[str]]]] = {}
        self._broken: dict[str, LayoutError] = {}
        """Not shared: where a circle is reported depends on where it was entered."""
        self._open: list[str] = []
        self._elements: dict[object, tuple[Element, frozenset[str]]] = {}

    @property
    def _shelf(self) -> dict[str, tuple[Layout, frozenset[str]]]:
        """Labels are worked out once, so each language has its own."""
        if (language := in_force()) not in self._shelves:
            self._shelves[language] = _shelf(*self._written, language)
        return self._shelves[language]

    def get(self, name: str, within: str = "") -> Layout:
        """Raises PressError if there is none, and LayoutError if it is broken."""
        name = self.library.find(name, within)
        if name in self._open or len(self._open) > _DEEPEST:
            raise PressError(f"Layouts use one another in a circle, through '{name}'.")
        if name in self._broken:
            raise self._broken[name].with_traceback(None)
        layout, made_from = self._shelf.get(name) or self._compile(name)
        self.library.opened |= made_from
        return layout

    def _compile(self, name: str) -> tuple[Layout, frozenset[str]]:
        library = self.library
        before, library.opened = library.opened, set()
        self._open.append(name)
        try:
            layout = Layout(name, library.read(name), self)
            found = self._shelf[name] = layout, frozenset(library.opened)
        except LayoutError as error:
            self._broken[name] = error
            raise
        finally:
            self._open.pop()
            library.opened |= before
        return found

    def element(self, node: Node) -> Element:
        """One of ours that several layouts inherit unchanged is compiled, and drawn, once."""
        library, places = self.library, node.all_places()
        if library.own and any(place.layout in library.own for place in places):
            return Element(node, self)
        key = (in_force(), *places)
        if key not in self._elements:
            before, library.opened = library.opened, set()
            try:
                self._elements[key] = Element(node, self), frozenset(library.opened)
            finally:
                library.opened |= before
        element, made_from = self._elements[key]
        library.opened |= made_from
        return element

    def stop_sharing(self) -> None:
        """What is remembered costs no work, so a face past the limit might pass the next time."""
        _shelf.cache_clear()

    def part(self, node: Node) -> Part:
        """What a `use` element draws: another layout's front, with its `let` as defaults."""
        try:
            layout = self.get(str(node["use"]), node.where("use").layout)
        except PressError as error:
            raise LayoutError(node.where("use"), error) from None
        return layout.names, layout.sides.get("front", [])
