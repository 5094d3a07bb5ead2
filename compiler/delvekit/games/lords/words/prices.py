"""Prices and goods in words."""

from delvekit.games.lords.pieces import Price
from delvekit.phrases import Plural, all_of, phrase, plural

GOODS = {
    "gold": Plural("{n} gold", "{n} gold"),
    "food": Plural("{n} food", "{n} food"),
    "imps": Plural("{n} imp", "{n} imps"),
    "traps": Plural("{n} trap", "{n} traps"),
    "monsters": Plural("{n} monster", "{n} monsters"),
    "prisoners": Plural("{n} prisoner", "{n} prisoners"),
    "tunnels": Plural("{n} tunnel", "{n} tunnels"),
    "debt": Plural("{n} debt mark", "{n} debt marks"),
    "evil": Plural("{n} evil", "{n} evil"),
    "work": Plural("{n} imp's work", "{n} imps' work"),
}
"""Every resource, in the order in which they are gained, lost and worded."""


def price_text(price: Price) -> str:
    said = all_of([amount(price[what]) for what, amount in GOODS.items() if price.get(what)])
    return said or phrase("nothing")


def handed_over(price: Price) -> Price:
    """To "pay" evil, or work, would read the wrong way."""
    return {what: n for what, n in price.items() if what not in ("evil", "work")}


def demands(price: Price) -> list[str]:
    """`pay 1 food`, `take 1 evil`."""
    said = []
    if "work" in price:
        said.append(plural("use {n} idle imp", "use {n} idle imps", price["work"]))
    if goods := handed_over(price):
        said.append(phrase("pay {goods}", goods=price_text(goods)))
    if "evil" in price:
        said.append(plural("take {n} evil", "take {n} evil", price["evil"]))
    return said
