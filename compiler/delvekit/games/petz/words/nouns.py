"""How the table's words are printed: needs, colours, diets and goods."""

from collections.abc import Mapping

from delvekit.pack import Pack
from delvekit.pack.markup import escape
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


def need_id(pack: Pack, name: str) -> str:
    """One of the game's needs, or of the set's own. It is empty if there is none so called."""
    if name.casefold() in NEED_NAMES:
        return name.casefold()
    own = pack.find("need_types", name) if pack.of("need_types") else None
    return own["id"] if own else ""


def need_markup(pack: Pack, name: str) -> str:
    id = need_id(pack, name)
    if id in NEED_NAMES:
        return phrase("[{icon}] {need}", icon=id, need=NEED_NAMES[id])
    return escape(pack.piece("need_types", id)["name"] if id else name)


def goods(stock: Mapping[str, int]) -> str:
    return all_of([GOODS[good](n) for good, n in stock.items() if n]) or phrase("nothing")


def one_food(food: str) -> str:
    """For prompts and transcripts."""
    return {"vegetables": "vegetable", "either": "food of either type"}.get(food, food)


def semicolons(parts: list[str]) -> str:
    """`a; b; c`, leaving out what is empty."""
    said = ""
    for part in filter(None, parts):
        said = phrase("{first}; {next}", first=said, next=part) if said else part
    return said
