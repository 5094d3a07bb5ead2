"""What balance reports need to know about Dungeon Fighter."""

from delvekit.engine import Step
from delvekit.games.fighter.pieces import level_of
from delvekit.games.fighter.rules.attack import LINE, PLAIN_THROW
from delvekit.pack import Piece


def peers(kind: str, piece: Piece) -> object:
    """Monsters of one level, and pieces that are drawn from one pile."""
    if kind == "monsters":
        return level_of(piece)
    return kind if kind in ("heroes", "bosses", "equipment", "maps", "boss_boards") else None


def landed(step: Step) -> bool | None:
    is_told = step.topic == PLAIN_THROW and step.answer != LINE
    return step.answer.isdecimal() if is_told else None
