"""The table, with each year's piles shuffled and each player's goods counted out (L10 to L13)."""

from delvekit.engine import Setup
from delvekit.engine.choices import pick_dungeon
from delvekit.games.lords.pieces import YEARS
from delvekit.games.lords.setup import SHARED, YEARLY, deck_of, pins_of
from delvekit.games.lords.words import box_of
from delvekit.pack import Pack, Piece
from delvekit.pack.tables import Spot, Supply, Table, Thing
from delvekit.phrases import phrase


def table(pack: Pack, setup: Setup, supply: Supply) -> Table:
    dungeon = pick_dungeon(pack, setup.dungeon)
    card = supply.laid("dungeons", dungeon["id"])
    pins = list(pins_of(dungeon))
    if "combat" in dungeon:  # A puzzle hides nothing.
        rows = [
            [spot for pin in pins if pin.kind == kind for spot in supply.laid(kind, pin.id)]
            for kind in YEARLY + SHARED
        ]
        return Table(rows, [card])
    pinned = [
        Spot(
            phrase("Named by the dungeon for year {n}", n=year),
            [ref for pin in pins if pin.year == year for ref in supply.take(pin.kind, pin.id)],
        )
        for year in YEARS
    ]
    years = [[_deck(pack, dungeon, supply, kind, year) for kind in YEARLY] for year in YEARS]
    shared = [_deck(pack, dungeon, supply, kind, None) for kind in SHARED]
    shared.append(supply.pile(supply.shuffled(supply.every("event_tiles"))))
    boards = [*supply.boards("order_boards"), *supply.boards("progress_boards")]
    seats = [_seat(pack, supply, player) for player in range(1, setup.players + 1)]
    middle = [*card, *years[0], *boards, *shared]
    return Table([[*pinned, *(spot for year in years[1:] for spot in year)], middle], seats)


def _deck(pack: Pack, dungeon: Piece, supply: Supply, kind: str, year: int | None) -> Spot:
    pile = deck_of(pack, dungeon, kind, year)
    deck = supply.pile(supply.draw(kind, pile.size, pile.first, pile.rest))
    return deck._replace(lying="face_up") if kind == "paladins" else deck


def _seat(pack: Pack, supply: Supply, player: int) -> list[Thing]:
    start = pack.figures["start"]
    orders = supply.shuffled(supply.take("locations", *box_of(pack).locations))
    return [
        *supply.boards("dungeon_boards", "dungeon"),
        Spot(phrase("Orders"), orders, "face_down"),
        supply.stack("tunnels", "tunnel", len(start["tunnels"])),
        *(supply.stack("tokens", good, start[good]) for good in ("gold", "food", "imps")),
        supply.stack("tokens", f"minion-{player}", start["minions"]),
        supply.stack("tokens", f"evil-{player}", 1),
    ]
