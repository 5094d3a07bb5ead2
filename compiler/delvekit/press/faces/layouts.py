"""Whole layouts, compiled on first use."""

from collections.abc import Mapping
from typing import Any

from delvekit.press.faces.elements import Element, Part
from delvekit.press.faces.growth import Names
from delvekit.press.layout.bindings import Values
from delvekit.press.layout.expressions import Read, data, expression, number
from delvekit.press.layout.library import LayoutError, Library, Node
from delvekit.press.units import PressError

_DEEPEST = 16
_STOCK = {"size": data, "shape": data, "corner": number, "safe": number, "stock": data}


class Layout:
    def __init__(self, name: str, node: Node, layouts: "Layouts") -> None:
        self.name, self.node = name, node
        self.stock = Values(node, {**_STOCK, "if": expression})
        self.background = Values(node, {"background": data})
        self.names = Names(node)
        self.sides = {
            side: [Element(element, layouts.part) for element in node[side]]
            for side in ("front", "back")
            if isinstance(node.get(side), list)
        }
        drawn_from = self.stock.reads.union(
            self.background.reads,
            *(element.reads for elements in self.sides.values() for element in elements),
        )
        self.reads: frozenset[Read] = drawn_from | self.names.reads
        self.placed = self.names.lets.behind(drawn_from)
        """What it reads, with the fields in place of the names that `let` gives them."""


class Layouts:
    def __init__(self, game: str, own: Mapping[str, Any]) -> None:
        self.library = Library(game, own)
        self._compiled: dict[str, Layout | LayoutError] = {}
        self._open: list[str] = []

    def get(self, name: str, within: str = "") -> Layout:
        """Raises PressError if there is none, and LayoutError if it is broken."""
        name = self.library.find(name, within)
        if name in self._open or len(self._open) > _DEEPEST:
            raise PressError(f"Layouts use one another in a circle, through '{name}'.")
        if name not in self._compiled:
            self._open.append(name)
            try:
                self._compiled[name] = Layout(name, self.library.read(name), self)
            except LayoutError as error:
                self._compiled[name] = error
            finally:
                self._open.pop()
        found = self._compiled[name]
        if isinstance(found, LayoutError):
            raise found.with_traceback(None)
        return found

    def part(self, node: Node) -> Part:
        """What a `use` element draws: another layout's front, with its `let` as defaults."""
        try:
            layout = self.get(str(node["use"]), node.where("use").layout)
        except PressError as error:
            raise LayoutError(node.where("use"), error) from None
        return layout.names, layout.sides.get("front", [])
