"""Prices and goods: so much of each resource."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from delvekit.diagnostics import series
from delvekit.dialect.english import several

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


@lru_cache(maxsize=1024)
def amount_of(resource: str, number: int) -> str:
    return several(number, *NOUNS[resource])


def price_text(price: Price) -> str:
    return _listed(tuple(price.items()))


@lru_cache(maxsize=1024)
def _listed(amounts: tuple[tuple[str, int], ...]) -> str:
    price = dict(amounts)
    return series([amount_of(name, price[name]) for name in NOUNS if price.get(name)]) or "nothing"


def demand_text(price: Price) -> str:
    """`pay 1 food and take 1 evil`: to pay evil, or work, would read the wrong way."""
    goods = {what: n for what, n in price.items() if what not in ("evil", "work")}
    said = [f"use {several(price['work'], 'idle imp')}"] if "work" in price else []
    said += [f"pay {price_text(goods)}"] if goods else []
    said += [f"take {price['evil']} evil"] if "evil" in price else []
    return series(said) or "pay nothing"


def added(*prices: Price) -> Price:
    total: dict[str, int] = {}
    for price in prices:
        for name, number in price.items():
            if number:
                total[name] = total.get(name, 0) + number
    return total
