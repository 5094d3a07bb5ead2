"""Finding a layout by name, and laying it over the one that it extends."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from delvekit.bundled import TEMPLATES
from delvekit.diagnostics import FieldPath
from delvekit.homes import home_of
from delvekit.press.marks import Problem
from delvekit.press.theme import read_bundled
from delvekit.press.units import PressError
from delvekit.source.names import suggest_among

_DEEPEST = 32


class Where(NamedTuple):
    """A place in a layout's file. A bundled layout's name starts with its folder."""

    layout: str
    path: FieldPath

    def problem(self, error: PressError) -> Problem:
        code = error.code or "bad-layout"
        return Problem(code, error.message, error.hint, layout=self.layout, path=self.path)


class LayoutError(Exception):
    def __init__(self, where: Where, error: PressError) -> None:
        super().__init__(error.message)
        self.problem = where.problem(error)


class Node(dict[str, Any]):
    """A layout, an element or a `let`, which knows where each of its keys was written."""

    def __init__(self, written: Mapping[str, Any], here: Where) -> None:
        super().__init__(written)
        self.here = here
        self.places = {key: Where(here.layout, (*here.path, key)) for key in written}
        for key in ("front", "back", "group", "text"):
            if isinstance(self.get(key), list) and here.path[-1:] != ("let",):
                self[key] = [
                    Node(
                        item if isinstance(item, dict) else {"text": item},
                        Where(here.layout, (*here.path, key, index)),
                    )
                    for index, item in enumerate(self[key])
                ]
        if isinstance(self.get("let"), dict):
            self["let"] = Node(self["let"], self.places["let"])

    def where(self, key: str) -> Where:
        return self.places.get(key, self.here)

    def all_places(self) -> list[Where]:
        """Where it and all within it were written, which settles what it holds."""
        found = [self.here]
        for key, value in self.items():
            found.append(self.places[key])
            for each in value if type(value) is list else (value,):
                if type(each) is Node:
                    found += each.all_places()
        return found

    def overlay(self, child: "Node") -> None:
        """Take a child's keys. Its elements change those with their id, and follow the others."""
        for key, value in child.items():
            old = self.get(key)
            if key == "let" and isinstance(old, Node):
                old.update(value)
                old.places |= value.places
            elif key in ("front", "back") and isinstance(old, list) and isinstance(value, list):
                named = {node["id"]: node for node in _walk(old) if "id" in node}
                for element in value:
                    if element.get("id") in named:
                        named[element["id"]].overlay(element)
                    else:
                        old.append(element)
            else:
                self.pop({"box": "at", "at": "box"}.get(key, key), None)
                self[key] = value
            self.places[key] = child.places[key]


def _walk(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        for key in ("group", "text"):
            if isinstance(node.get(key), list):
                yield from _walk(node[key])


class Library:
    """The set's layouts, then its game's, then those of every game."""

    def __init__(self, game: str, own: Mapping[str, Any]) -> None:
        self.own = own
        self.opened: set[str] = set()
        """The layouts that have been read, for themselves or for another's sake."""
        self._files = {
            f"{prefix}/{file.stem}": file
            for prefix, folder in ((game, home_of(game).layouts), ("shared", TEMPLATES / "layouts"))
            for file in sorted(folder.glob("*.yaml"))
            if file.stem != "symbols"
        }
        self._shelves: dict[str, list[str]] = {}
        for name in own:
            self._shelves.setdefault(name.casefold(), []).append(name)
        for name in self._files:
            self._shelves.setdefault(name.partition("/")[2], []).append(name)

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self._shelves

    def find(self, name: str, within: str = "") -> str:
        """The full name. Within a layout, its own name means the one that it stands in for."""
        found = self._shelves.get(name.casefold(), [])
        found = found[found.index(within) + 1 :] if within in found else found
        if not found:
            hint = suggest_among(name, sorted(self._shelves.keys() - {name.casefold()}))
            raise PressError(f"There is no layout '{name}'.", hint, "unknown-layout")
        return found[0]

    def read(self, name: str, chain: tuple[str, ...] = ()) -> Node:
        self.opened.add(name)
        written = self.own[name] if name in self.own else read_bundled(self._files[name])
        node = Node(written, Where(name, ()))
        if "extends" not in node:
            return node
        try:
            parent = self.find(node["extends"], name)
            if parent in (*chain, name) or len(chain) > _DEEPEST:
                raise PressError(f"Layouts extend one another in a circle, through '{parent}'.")
        except PressError as error:
            raise LayoutError(node.where("extends"), error) from None
        merged = self.read(parent, (*chain, name))
        merged.overlay(node)
        return merged
