"""The table, with the encounters shuffled on to the stairs (O10, O11)."""

from delvekit.engine import Setup
from delvekit.games.kits import dungeon_of
from delvekit.games.onedeck.setup import deck_of
from delvekit.pack import Pack
from delvekit.pack.tables import Dice, Room, Spot, Supply, Table, Thing, shared_out
from delvekit.phrases import phrase

_DIE_MM = 12


def table(pack: Pack, setup: Setup, supply: Supply) -> Table:
    dungeon, dice = dungeon_of(pack, setup), pack.figures["dice"]
    is_pair = len(setup.party) > 1
    named, pile = deck_of(pack, dungeon)
    deck = supply.take("encounters", *named)
    deck += supply.draw("encounters", pile.size, pile.first, pile.rest)
    card = supply.laid("paired_dungeons", dungeon["id"]) if is_pair else []
    party: list[Thing] = [
        *(card or supply.laid("dungeons", dungeon["id"])),
        *supply.laid("references", "reference"),
        Spot(phrase("Levels"), supply.every("levels"), is_turned=is_pair),
        supply.stack("tokens", "potion-token", pack.figures["potions"]),
    ]
    # The stairs lie face up, and would turn over with a deck that held them.
    doors: list[Thing] = [
        *supply.laid("stairs", "stairs"),
        supply.pile(supply.shuffled(deck)),
        Room(400, 90),
    ]
    pool = [
        Dice(phrase("Strength die"), dice["strength"], "yellow", _DIE_MM),
        Dice(phrase("Agility die"), dice["agility"], "pink", _DIE_MM),
        Dice(phrase("Magic die"), dice["magic"], "blue", _DIE_MM),
        Dice(phrase("Heroic die"), dice["heroic"], "black", _DIE_MM),
    ]
    seats = [
        supply.laid("heroes", *heroes, is_turned=is_pair)
        for heroes in shared_out(setup.party, setup.players)
    ]
    return Table([party, doors, pool], seats)
