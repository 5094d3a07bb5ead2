"""Two pieces that print as one, back to back, as the two forms of a boss do.

A game asks for it by giving the front's face `other_side: {kind: ..., id: ...}`.
"""

from collections import Counter
from collections.abc import Sequence

from delvekit.pack import Pack, Piece
from delvekit.press.selection import Order


def reverse_of(pack: Pack, kind: str, piece: Piece) -> tuple[str, Piece] | None:
    """The kind of the piece on its back, and that piece."""
    faces = pack.print.get("faces", {})
    face = faces[kind].get(piece["id"], {}) if kind in faces else piece.get("face")  # an extra's
    named = face.get("other_side") if isinstance(face, dict) else None
    if not isinstance(named, dict):
        return None
    other = pack.find(named["kind"], named["id"])
    return (named["kind"], other) if other and not other.get("owned") else None


def back_to_back(pack: Pack, orders: Sequence[Order]) -> list[Order]:
    """The orders, less the copies that are printed on the backs of others among them."""
    behind: Counter[tuple[str, str]] = Counter()
    for kind, piece, copies in orders:
        if reverse := reverse_of(pack, kind, piece):
            behind[reverse[0], reverse[1]["id"]] += copies
    return [
        order._replace(copies=max(0, order.copies - behind[order.kind, order.piece["id"]]))
        if behind
        else order
        for order in orders
    ]
