"""How the table's words are printed: needs, colours, diets and goods."""

from collections.abc import Mapping

from delvekit.phrases import Pattern, Plural, all_of, phrase

NEED_NAMES = {
    "hunger": Pattern("hunger"),
    "poop": Pattern("poop"),
    "play": Pattern("play"),
    "anger": Pattern("anger"),
    "magic": Pattern("magic"),
    "disease": Pattern("disease"),
}
COLOR_NAMES = {
    "green": Pattern("green"),
    "red": Pattern("red"),
    "yellow": Pattern("yellow"),
    "purple": Pattern("purple"),
}
DIET_NAMES = {
    "herbivore": Pattern("herbivore"),
    "carnivore": Pattern("carnivore"),
    "omnivore": Pattern("omnivore"),
}
GOODS = {
    "vegetables": Plural("{n} vegetable", "{n} vegetables"),
    "meat": Plural("{n} meat", "{n} meat"),
    "gold": Plural("{n} gold", "{n} gold"),
}
IMPS = Plural("{n} imp", "{n} imps")


def goods(stock: Mapping[str, int]) -> str:
    return all_of([GOODS[good](n) for good, n in stock.items() if n]) or phrase("nothing")


def one_food(food: str) -> str:
    """For prompts and transcripts."""
    return "vegetable" if food == "vegetables" else food


def semicolons(parts: list[str]) -> str:
    """`a; b; c`, leaving out what is empty."""
    said = ""
    for part in filter(None, parts):
        said = phrase("{first}; {next}", first=said, next=part) if said else part
    return said
