"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help, sheets_of
from delvekit.games.petz.print.extras import extras
from delvekit.pack import Pack
from delvekit.phrases import phrase

_HOW_TO_PLAY = (
    "Each player runs a shop that raises monsters as pets. The highest reputation wins.",
    "In each round you secretly split your imps and gold into groups, and the largest groups shop"
    " first, for pets, cages, food and more. Imps that stay home are free to look after the pets.",
    "Then each pet draws needs, such as hunger, play or anger, and you choose which cards it "
    "gets. A need that you cannot meet does harm. Exhibitions and customers each want certain "
    "needs, so choose with them in mind: they are where reputation comes from.",
)


def _terms() -> dict[str, str]:
    return {
        phrase("Idle imps"): phrase("An idle imp is at home and has not worked this round."),
        phrase("Imps"): phrase("Imps that you fetch cannot work before the next round."),
        phrase("Groups"): phrase(
            "A group's size is its imps plus its gold, and larger ones go first."
        ),
        phrase("Food"): phrase(
            "For each hunger, give up a food of your choice that the pet eats, or it gains 1 "
            "suffering."
        ),
        phrase("Potions"): phrase("A potion goes on a bar of any colour and asks for nothing."),
        phrase("Suffering"): phrase(
            "Suffering comes from needs that are not met, and a pet with as much as its "
            "size is lost."
        ),
        phrase("Exhibition"): phrase(
            "Your exhibition score is the formula and your bonuses. If one pet is judged you "
            "must have one, and you pick it; a whole display needs no pet."
        ),
        phrase("Customer"): phrase(
            "A pet's match is the customer's formula, counted on that pet's needs and tokens."
        ),
        phrase("Platform"): phrase(
            "An imp on the platform waits there until it makes a sale worth more."
        ),
    }


def _icons() -> dict[str, str]:
    return {
        "gold": phrase("Gold."),
        "imp": phrase("An imp."),
        "meat": phrase("Meat, for carnivores and omnivores."),
        "vegetables": phrase("Vegetables, for herbivores and omnivores."),
        "potion": phrase("A potion, which fills a bar and needs nothing."),
        "strength": phrase("Strength: how much anger a cage holds."),
        "antimagic": phrase("Antimagic: how much magic a cage holds."),
        "manure": phrase("Manure, which makes disease worse."),
        "suffering": phrase("Suffering. A pet is lost when it has as much as its size."),
        "mutation": phrase("A mutation, which lowers a pet's price."),
        "blocker": phrase("A blocker, which closes a space for the round."),
        "hunger": phrase("Hunger, which takes a food."),
        "poop": phrase("Poop, which adds manure."),
        "play": phrase("Play, which takes an idle imp."),
        "anger": phrase("Anger, which the cage's strength must hold."),
        "magic": phrase("Magic, which the cage's antimagic must hold."),
        "disease": phrase("Disease, which does harm in a dirty cage."),
        "green": phrase("A green bar or need card."),
        "red": phrase("A red bar or need card."),
        "yellow": phrase("A yellow bar or need card."),
        "purple": phrase("A purple bar or need card."),
    }


def help_for(pack: Pack, setup: Setup) -> Help:
    screens = sheets_of(pack, setup, extras, "screens")
    printed = [line for screen in screens for panel in screen["panels"] for line in panel]
    return Help(_HOW_TO_PLAY, printed, _terms(), _icons())
