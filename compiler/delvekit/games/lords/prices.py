"""Prices and goods: so much of each resource."""

from collections.abc import Mapping
from typing import TypeAlias

from delvekit.abilities.english import several
from delvekit.diagnostics import series

Price: TypeAlias = Mapping[str, int]

NOUNS = {
    "gold": ("gold", "gold"),
    "food": ("food", "food"),
    "imps": ("imp", "imps"),
    "traps": ("trap", "traps"),
    "monsters": ("monster", "monsters"),
    "tunnels": ("tunnel", "tunnels"),
    "debt": ("debt mark", "debt marks"),
    "evil": ("evil", "evil"),
    "work": ("imp's work", "imps' work"),
}
"""Every resource, in the order in which they are paid and worded."""


def amount_of(resource: str, number: int) -> str:
    return several(number, *NOUNS[resource])


def price_text(price: Price) -> str:
    return series([amount_of(name, price[name]) for name in NOUNS if price.get(name)]) or "nothing"


def added(*prices: Price) -> Price:
    total: dict[str, int] = {}
    for price in prices:
        for name, number in price.items():
            if number:
                total[name] = total.get(name, 0) + number
    return total
