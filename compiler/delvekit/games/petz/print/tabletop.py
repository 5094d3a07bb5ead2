"""The table, with the market and the rounds' tiles dealt, and each player's goods (Z10 to Z15)."""

from delvekit.engine import Setup
from delvekit.games.petz.setup import ROWS, plan_of
from delvekit.pack import Pack, Piece
from delvekit.pack.tables import Ref, Spot, Supply, Table, Thing
from delvekit.phrases import phrase, title

_OWN_BOARDS = ("display", "burrow")


def split(kind: str, piece: Piece) -> str:
    return title(piece["color"]) if kind == "needs" else ""


def table(pack: Pack, setup: Setup, supply: Supply) -> Table:
    plan = plan_of(pack, setup)
    finals = supply.laid("exhibitions", *plan.finals)
    named = {kind: supply.take(kind, *ids.elements()) for kind, ids in plan.reserved.items()}
    piles = {k: supply.draw(k, p.size, p.first, p.rest) for k, p in plan.piles.items()}

    def dealt(row: str, round: int) -> list[Ref]:
        kind, taken = ROWS.get(row, row), []
        for id in plan.slots[row, round]:
            if id and (kind, id) in named[kind]:
                taken.append((kind, id))
            elif not id and piles[kind]:
                taken.append(piles[kind].pop())
        return taken

    market = [Spot("", [ref]) for row in ROWS for ref in dealt(row, 1)]
    rounds = range(1, plan.rounds + 1)
    schedule = [
        Spot(name, [ref for round in rounds for ref in dealt(row, round)], "face_down")
        for row, name in [
            ("exhibitions", phrase("Exhibitions, in the order of the rounds")),
            ("customers", phrase("Customers, in the order of the rounds")),
        ]
    ]
    colors = dict.fromkeys(piece["color"] for piece in pack.print["extras"]["needs"])
    needs = [supply.shuffled(supply.every("needs", color=color)) for color in colors]
    seats = [_seat(pack, supply, player, needs) for player in range(1, plan.players + 1)]
    seats[0] += supply.laid("tokens", "starter")
    boards = [id for id in supply.ids("boards") if id not in _OWN_BOARDS]
    decks = [supply.pile(pile) for pile in [*piles.values(), *needs]]
    scenario = supply.laid("dungeons", plan.dungeon["id"])
    rows = [[*scenario, *decks, *schedule, *finals], supply.boards("boards", *boards), market]
    return Table(rows, seats)


def _seat(pack: Pack, supply: Supply, player: int, needs: list[list[Ref]]) -> list[Thing]:
    start = pack.figures["start"]
    hand = [deck.pop() for deck in needs for _ in range(min(len(deck), start["cards"]))]
    return [
        *supply.boards("boards", *_OWN_BOARDS),
        Spot(phrase("Your need cards"), hand, "face_down"),
        supply.stack("tokens", f"imp-{player}", start["imps"]),
        supply.stack("tokens", "gold", start["gold"]),
        supply.stack("tokens", "manure", start["manure"]),
        supply.stack("markers", f"score-{player}", 1),
    ]
