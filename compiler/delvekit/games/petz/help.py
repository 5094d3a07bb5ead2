"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help
from delvekit.games.petz.words.cards import COLORS
from delvekit.pack import Pack

_HOW_TO_PLAY = (
    "Each player runs a shop that raises monsters as pets. The highest reputation wins.",
    "In each round you secretly split your imps and gold into groups, and the largest groups shop"
    " first, for pets, cages, food and more. Imps that stay home are free to look after the pets.",
    "Then each pet draws needs, such as hunger, play or anger, and you choose which cards it "
    "gets. A need that you cannot meet does harm. Exhibitions and customers each want certain "
    "needs, so choose with them in mind: they are where reputation comes from.",
)
_TERMS = {
    "Idle imps": "An idle imp is at home and has not worked this round.",
    "Imps": "Imps that you fetch cannot work before the next round.",
    "Groups": "A group's size is its imps plus its gold, and larger ones go first.",
    "Food": "For each hunger, give up a food of your choice that the pet eats, or it gains 1 "
    "suffering.",
    "Potions": "A potion goes on a bar of any colour and asks for nothing.",
    "Suffering": "Suffering comes from needs that are not met, and a pet with as much as its "
    "size is lost.",
    "Exhibition": "Your exhibition score is the formula and your bonuses. If one pet is judged you "
    "must have one, and you pick it; a whole display needs no pet.",
    "Customer": "A pet's match is the customer's formula, counted on that pet's needs and tokens.",
    "Platform": "An imp on the platform waits there until it makes a sale worth more.",
}
_ICONS = {
    "gold": "Gold.",
    "imp": "An imp.",
    "meat": "Meat, for carnivores and omnivores.",
    "vegetables": "Vegetables, for herbivores and omnivores.",
    "potion": "A potion, which fills a bar and needs nothing.",
    "strength": "Strength: how much anger a cage holds.",
    "antimagic": "Antimagic: how much magic a cage holds.",
    "manure": "Manure, which makes disease worse.",
    "suffering": "Suffering. A pet is lost when it has as much as its size.",
    "mutation": "A mutation, which lowers a pet's price.",
    "blocker": "A blocker, which closes a space for the round.",
    "hunger": "Hunger, which takes a food.",
    "poop": "Poop, which adds manure.",
    "play": "Play, which takes an idle imp.",
    "anger": "Anger, which the cage's strength must hold.",
    "magic": "Magic, which the cage's antimagic must hold.",
    "disease": "Disease, which does harm in a dirty cage.",
    **{color: f"A {color} bar or need card." for color in COLORS},
}


def help_for(pack: Pack, setup: Setup) -> Help:
    screens = pack.print.get("extras", {}).get("screens", ())
    printed = [line for screen in screens for panel in screen["panels"] for line in panel]
    return Help(_HOW_TO_PLAY, printed, _TERMS, _ICONS)
