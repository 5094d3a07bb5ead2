"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help, printed_lines, sheets_of, spelt
from delvekit.games.lords.print.extras import extras
from delvekit.pack import Pack
from delvekit.phrases import phrase

_HOW_TO_PLAY = (
    "Each player builds a dungeon for two years, and adventurers attack it at the end of each. "
    "The highest score wins.",
    "In each season you secretly choose {orders}, to get food, gold, imps, tunnels, traps, "
    "creatures or rooms. Each order has three spaces with different terms, and minions fill them "
    "in the order in which they arrive. Keep enough for wages and tax. The more evil you are, the"
    " stronger are the adventurers that come to you.",
    "In each round of combat you choose a tile, and commit traps and creatures to it. Adventurers"
    " who survive conquer the tile. Prisoners, monsters, rooms and titles score; conquered tiles "
    "and debts count against you.",
)


def _terms() -> dict[str, str]:
    return {
        phrase("Gold"): phrase(
            "Gold pays for tax, for many order spaces and for some traps. It comes from mining."
        ),
        phrase("Food"): phrase("Food pays for imps, and for the wages of most monsters."),
        phrase("Imps"): phrase(
            "An imp is busy for the season for each tunnel dug, each gold mined and each "
            "supervision."
        ),
        phrase("Idle imps"): phrase("When the season ends, all imps are idle again."),
        phrase("Traps"): phrase("A trap that springs is paid for, and is gone."),
        phrase("Tax"): phrase(
            "You pay as much of it as you like, and take a debt mark for each gold short."
        ),
        phrase("Debt"): phrase("A debt mark costs points at the end."),
        phrase("Prison"): phrase(
            "An adventurer whose wounds reach their hit points goes straight to your prison."
        ),
        phrase("Locked"): phrase("Everyone sees a locked order, and it cannot be given."),
        phrase("Disarm"): phrase(
            "The party's disarm cancels that much trap damage in a round, from the front backwards."
        ),
        phrase("Heal"): phrase(
            "If a creature attacked, the party's heal mends that many wounds, from the front "
            "backwards."
        ),
        phrase("Magic"): phrase(
            "The spell is cast if, when its step comes, the party's magic is at least the "
            "round's number."
        ),
        phrase("Fatigue"): phrase(
            "Before a tile falls, the card's fatigue wounds the party one point at a time, "
            "always the one then in front."
        ),
        phrase("Stall"): phrase(
            "A party that is stalled takes no fatigue, and conquers nothing in that round."
        ),
    }


def help_for(pack: Pack, setup: Setup) -> Help:
    printed = printed_lines(sheets_of(pack, setup, extras, "rules_sheets"))
    minions = pack.figures["start"]["minions"]
    orders = f"{spelt(minions)} order{'s' * (minions != 1)}"
    return Help([each.format(orders=orders) for each in _HOW_TO_PLAY], printed, _terms())
