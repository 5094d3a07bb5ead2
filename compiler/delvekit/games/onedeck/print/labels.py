"""The figures and options that players need to know of, as a booklet names them."""

from delvekit.phrases import Pattern

LABELS = {
    "dice": Pattern("The supply of dice"),
    "deck": Pattern("Cards in the deck"),
    "floors": Pattern("Floors"),
    "doors": Pattern("The most doors"),
    "turn_time": Pattern("Time that a turn costs"),
    "stairs_time": Pattern("Time on the stairs for each damage"),
    "trade_dice": Pattern("Dice in a trade"),
    "potions": Pattern("Potion tokens at the start"),
    "healing": Pattern("Healing"),
    "levels": Pattern("Levels"),
    "marks": Pattern("Campaign marks"),
    "death": Pattern("Losing to damage"),
    "invisibility": Pattern("Skipping to the loot"),
    "descend": Pattern("Descending"),
}
