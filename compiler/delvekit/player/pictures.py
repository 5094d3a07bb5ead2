"""The pictures that a site was published with."""

import msgspec

from delvekit.pack import Pack
from delvekit.table.pictures import Pictures, Sides


class Drawn(msgspec.Struct):
    sides: dict[str, dict[str, Sides]]
    """By kind and id."""
    icons: dict[str, str]


class Album(Pictures):
    """A game that was saved under an earlier version of the set shows no face that has changed."""

    def __init__(self, drawn: Drawn, published: Pack, played: Pack) -> None:
        self._drawn, self._packs = drawn, (published, played)

    def sides(self, kind: str, id: str) -> Sides:
        published, played = self._packs
        if played is not published and _printed(played, kind, id) != _printed(published, kind, id):
            return Sides()
        return self._drawn.sides.get(kind, {}).get(id, Sides())

    def icon(self, name: str) -> str:
        return self._drawn.icons.get(name, "")


def _printed(pack: Pack, kind: str, id: str) -> object:
    pieces = [*pack.of(kind), *pack.print.get("extras", {}).get(kind, [])]
    return [each for each in pieces if each["id"] == id], pack.print["faces"].get(kind, {}).get(id)
