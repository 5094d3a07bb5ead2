"""The pieces that are offered for a place, and the dungeons that one can begin."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from delvekit.diagnostics import UsageError
from delvekit.games import get_game
from delvekit.games.arranging import Hand, Slot
from delvekit.games.design import Brief
from delvekit.pack import Pack, Piece
from delvekit.workshop.arranging.board import Board, arranger_of, designer_of

PAGE = 24


class Offered(NamedTuple):
    piece: Piece
    note: str
    is_there: bool


class Offers(NamedTuple):
    shown: list[Offered]
    found: int
    page: int
    pages: int
    has_misfits: bool
    """Whether some pieces of the kind do not belong there."""


def offers(
    board: Board, part: Slot | Hand, is_sought: Callable[[Piece], bool], misfits: bool, page: int
) -> Offers:
    everything, placed = board.pack.of(part.kind), board.placed(part.kind)
    fitting = list(filter(part.fits, everything))
    found = list(filter(is_sought, everything if misfits else fitting))
    pages = max(1, -(-len(found) // PAGE))
    page = min(page, pages)

    def offered(piece: Piece) -> Offered:
        if isinstance(part, Slot) and board.at(part.field) == piece["id"]:
            return Offered(piece, "It is here now.", True)
        notes = ["It does not belong here."] * (not part.fits(piece))
        if isinstance(part, Slot) and (other := board.last_copy(part, piece)):
            notes.append(f"Swaps with {board.title(other)}.")
        elif placed[piece["id"]]:
            notes.append("Already in the dungeon.")
        return Offered(piece, " ".join(notes), False)

    shown = list(map(offered, found[(page - 1) * PAGE : page * PAGE]))
    return Offers(shown, len(found), page, pages, len(fitting) < len(everything))


def sorts_of(pack: Pack) -> list[str]:
    """Of empty dungeon. A set that lacks what one needs hears so when it asks for one."""
    try:
        return list(arranger_of(pack).blanks(pack))
    except UsageError:
        return ["A dungeon"]


def difficulties_of(pack: Pack) -> list[str]:
    designer = designer_of(pack)
    return list(designer.difficulties(pack)) if designer else []


def empty(pack: Pack, sort: str) -> dict[str, Any]:
    blanks = arranger_of(pack).blanks(pack)
    return blanks.get(sort, next(iter(blanks.values()), {}))


def generated(pack: Pack, difficulty: str, picked: bool, random: Random) -> dict[str, Any]:
    """What `generate` writes when it is given no target."""
    designer = get_game(pack.game).designed()
    if difficulty not in designer.difficulties(pack):
        raise UsageError("Choose one of the difficulties that are offered.")
    return designer.draft(pack, Brief(difficulty, picked=picked), 0.5, random)
