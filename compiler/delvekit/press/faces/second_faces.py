"""Which backs are played with, as a dungeon's boss is, and which only hide a front."""

from delvekit.pack import Piece
from delvekit.phrases import phrase
from delvekit.press.faces.layouts import Layout, Layouts
from delvekit.press.layout.expressions import Read, data

_LOOKS = {"art", "focus", "art_zoom", "color", "icon"}
_ORDINARY = {*_LOOKS, "back", "name", "kind", "type", "level", "year"}
"""What any back may show of its piece: its looks, and the deck that it is sorted into."""


def has_second_face(layouts: Layouts, kind: str, piece: Piece) -> bool:
    """As its layout says; or else whether its back shows something of it that its front lacks."""
    front = back = layouts.get(piece.get("layout") or kind)
    if isinstance(piece.get("back"), dict) and piece["back"].get("layout"):
        back = layouts.get(piece["back"]["layout"])
    if "second_face" in back.node:
        return bool(back.node["second_face"])
    reads = _reads(back, "back" if back.sides.get("back") else "front") - _reads(front, "front")
    lets = dict(back.node.get("let", {}))
    while used := lets.keys() & {read[0] for read in reads}:
        reads.update(read for name in used for read in data(lets.pop(name)).reads)
    return any(read[0] in ("piece", "face") and _ORDINARY.isdisjoint(read[1:2]) for read in reads)


def _reads(layout: Layout, side: str) -> set[Read]:
    """A seal is a deck's mark, whatever it is made from."""
    elements = (each for each in layout.sides.get(side, ()) if each.node.get("use") != "seal")
    return {read for element in elements for read in element.reads}


def as_piece(piece: Piece) -> Piece:
    """What a second face goes by when it is printed by itself."""
    name = phrase("{name}, back", name=piece["name"])
    return piece | {"id": f"{piece['id']}-back", "name": name}
