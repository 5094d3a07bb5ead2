"""What balance reports need to know about Dungeon Party."""

from delvekit.engine import Step
from delvekit.pack import Piece


def peers(kind: str, piece: Piece) -> object:
    """Coasters of one level. A monster that is set aside is part of another's rules."""
    if piece.get("set_aside") or (kind in ("monsters", "rooms") and "level" not in piece):
        return None
    return piece.get("level", kind)


def landed(step: Step) -> bool | None:
    return step.answer == "hit" if step.topic == "bounce" else None
