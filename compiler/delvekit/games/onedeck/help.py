"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help, sheets_of, spelt
from delvekit.games.onedeck.print.extras import extras
from delvekit.pack import Pack
from delvekit.phrases import phrase

_HOW_TO_PLAY = (
    "One or two heroes go down {floors} to a boss, and win or lose together. {costs} time, which "
    "uses up the deck. In a turn you either explore, to lay out doors, or enter a door.",
    "Behind a door is a foe or a peril, with coloured boxes. Roll your dice, and cover each box "
    "with a die of its colour that is at least its number. A wide box takes several dice that add"
    " up. Each box left open costs the health and time that it shows.",
    "If you survive, you keep the card: as an item for more dice, as a skill, as a potion or as "
    "XP. When the deck runs out you go down a floor. You win by beating the boss, and lose if a "
    "hero runs out of health.",
)


def _terms(is_timed: bool) -> dict[str, str]:
    return {
        phrase("A turn"): phrase(
            "A turn opens by spending time. Then the party explores, or enters a door."
        )
        if is_timed
        else phrase("In a turn the party explores, or enters a door."),
        phrase("Deck"): phrase(
            "The deck is the floor's clock. Time and new doors use it up, and then the stairs show."
        ),
        phrase("Doors"): phrase(
            "A closed door may be opened and then fled, which ends the turn. An open door must be "
            "faced."
        ),
        phrase("Stairs"): phrase(
            "Time that is spent on the stairs turns into damage. The next floor has a new deck, and"
            " adds its boxes and rules to those of the floors above."
        ),
        phrase("Peril"): phrase(
            "A peril has two ways through. The party picks one, and rolls only dice of its colour "
            "and heroic dice."
        ),
        phrase("Boxes"): phrase(
            "A small box takes one die of its colour that shows its number or more. A wide box "
            "takes dice that add up to its number. Armor is covered first, and each box left open "
            "costs what it shows."
        ),
        phrase("Dice"): phrase(
            "A hero rolls the dice of their card and items. A heroic die matches every colour, and "
            "other dice can be traded for one that shows the lowest of their values."
        ),
        phrase("Feat"): phrase("A feat is a hero's own way to gain heroic dice."),
        phrase("Skills"): phrase(
            "A skill works once in each encounter or boss round of its kind. Most are paid for with"
            " dice, which then cover no box."
        ),
        phrase("Items"): phrase(
            "An item adds its dice to every roll. A hero at their limit gives one up for the new "
            "one, and the old card becomes XP."
        ),
        phrase("Loot"): phrase(
            "A party that survives takes the card, however many boxes were left open. It becomes "
            "one thing: an item, a skill, a potion or XP."
        ),
        phrase("XP"): phrase("With enough XP the party goes up a level, and gains a potion token."),
        phrase("Level"): phrase(
            "The party's level sets how many items and skills a hero may hold, and how many heroic "
            "dice the party rolls."
        ),
    }


def _icons() -> dict[str, str]:
    return {
        "strength": phrase("Strength: a yellow die."),
        "agility": phrase("Agility: a pink die."),
        "magic": phrase("Magic: a blue die."),
        "heroic": phrase("A heroic die, which matches every colour."),
        "any": phrase("A box that every die matches."),
        "heart": phrase("Damage to a hero."),
        "time": phrase("Time: each discards the top card of the deck."),
        "armor": phrase("Armor: these boxes are covered first."),
        "skull": phrase("A wound to the boss, if its box is covered."),
    }


def help_for(pack: Pack, setup: Setup) -> Help:
    cards = sheets_of(pack, setup, extras, "references")
    printed = [line for card in cards for line in (*card["turn"], *card["encounter"])]
    floors, is_timed = pack.figures["floors"], pack.figures["turn_time"] > 0
    down = f"{spelt(floors)} floor{'s' * (floors != 1)}"
    costs = "Each turn costs" if is_timed else "Cards may cost"
    how = [each.format(floors=down, costs=costs) for each in _HOW_TO_PLAY]
    return Help(how, printed, terms=_terms(is_timed), icons=_icons())
