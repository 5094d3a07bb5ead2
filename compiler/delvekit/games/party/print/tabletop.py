"""The table, with a dungeon's stack built (P13 to P17)."""

from delvekit.engine import Setup
from delvekit.games.kits import dungeon_of
from delvekit.games.party.print.kit import kit
from delvekit.games.party.setup import STACKED, encounters_of, level_name, piles_of
from delvekit.pack import Pack, Piece
from delvekit.pack.tables import Coin, Dial, Ref, Room, Spot, Supply, Table, Thing, shared_out
from delvekit.phrases import phrase


def split(kind: str, piece: Piece) -> str:
    if piece.get("set_aside") or piece.get("companion"):
        return phrase("Set aside")
    return level_name(piece["level"]) if "level" in piece else ""


def table(pack: Pack, setup: Setup, supply: Supply) -> Table:
    dungeon = dungeon_of(pack, setup)
    waiting = [(kind, id) for kind, id, n in kit(pack, setup).aside for _ in range(n)]
    aside = [each for ref in waiting for each in supply.take(*ref)]
    middle: list[Thing] = [
        *supply.laid("dungeons", dungeon["id"]),
        Spot(phrase("The stack"), _stack(pack, dungeon, supply), "face_down"),
        Room(320, 200),
        Dial(phrase("The monster's HP"), 0),
        Spot(phrase("Set aside"), aside, "face_down"),
    ]
    seats = []
    for characters in shared_out(setup.party, setup.players):
        seat: list[Thing] = [Coin(phrase("Coin"))]
        for id in characters:
            piece = pack.piece("characters", id)
            hp = Dial(phrase("HP of {name}", name=piece["name"]), piece.get("hp", 0))
            seat += [*supply.laid("characters", id), hp]
        seats.append(seat)
    return Table([middle], seats)


def _stack(pack: Pack, dungeon: Piece, supply: Supply) -> list[Ref]:
    encounters = encounters_of(dungeon)
    picked = [{kind: supply.take(kind, id) for kind, id in e.picked.items()} for e in encounters]
    drawn = {
        key: supply.draw(key[0], pile.size, pile.first, pile.rest)
        for key, pile in piles_of(pack, dungeon).items()
    }
    stack = []
    for encounter, own in zip(encounters, picked, strict=True):
        for kind in STACKED:
            if encounter.draws(kind):
                stack.append(drawn[kind, 0 if kind == "treasures" else encounter.level].pop())
            else:
                stack += own.get(kind, ())
    return stack
