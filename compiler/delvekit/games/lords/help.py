"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help, printed_lines
from delvekit.pack import Pack

_HOW_TO_PLAY = (
    "Each player builds a dungeon for two years, and adventurers attack it at the end of each. "
    "The highest score wins.",
    "In each season you secretly choose three orders, to get food, gold, imps, tunnels, traps, "
    "creatures or rooms. Each order has three spaces with different terms, and minions fill them "
    "in the order in which they arrive. Keep enough for wages and tax. The more evil you are, the"
    " stronger are the adventurers that come to you.",
    "In each round of combat you choose a tile, and commit traps and creatures to it. Adventurers"
    " who survive conquer the tile. Prisoners, monsters, rooms and titles score; conquered tiles "
    "and debts count against you.",
)


def help_for(pack: Pack, setup: Setup) -> Help:
    printed = printed_lines(pack, "rules_sheets")
    return Help(_HOW_TO_PLAY, printed)
