"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help
from delvekit.pack import Pack

_HOW_TO_PLAY = (
    "One or two heroes go down three floors to a boss, and win or lose together. Each turn costs "
    "time, which uses up the deck. In a turn you either explore, to lay out doors, or enter a "
    "door.",
    "Behind a door is a foe or a peril, with coloured boxes. Roll your dice, and cover each box "
    "with a die of its colour that is at least its number. A wide box takes several dice that add"
    " up. Each box left open costs the health and time that it shows.",
    "If you survive, you keep the card: as an item for more dice, as a skill, as a potion or as "
    "XP. When the deck runs out you go down a floor. You win by beating the boss, and lose if a "
    "hero runs out of health.",
)
_ICONS = {
    "strength": "Strength: a yellow die.",
    "agility": "Agility: a pink die.",
    "magic": "Magic: a blue die.",
    "heroic": "A heroic die, which matches every colour.",
    "any": "A box that every die matches.",
    "heart": "Damage to a hero.",
    "time": "Time: each discards the top card of the deck.",
    "armor": "Armor: these boxes are covered first.",
    "skull": "A wound to the boss, if its box is covered.",
}


def help_for(pack: Pack, setup: Setup) -> Help:
    cards = pack.print.get("extras", {}).get("references", ())
    printed = [line for card in cards for line in (*card["turn"], *card["encounter"])]
    return Help(_HOW_TO_PLAY, printed, icons=_ICONS)
