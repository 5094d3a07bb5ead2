"""Need cards. In a state each is a short text, such as `green hunger`."""

from functools import cache, lru_cache
from typing import Final, NamedTuple

COLORS = ("green", "red", "yellow", "purple")
NEEDS = ("hunger", "poop", "play", "anger", "magic", "disease")
"""In the order in which they are resolved (Z39)."""
POTION: Final = "potion"
HIDDEN: Final = "?"
EXTRA: Final = "extra"
"""In place of a colour, for a need that an ability has added (Z120)."""


class Card(NamedTuple):
    color: str
    """For a potion, the colour of the bar that it fills."""
    needs: tuple[str, ...]
    """Its own need first; a second is its deck's dominant one (Z99)."""

    @property
    def is_potion(self) -> bool:
        return self.needs[0] == POTION


@cache
def read(card: str) -> Card:
    color, _, needs = card.partition(" ")
    return Card(color, tuple(needs.split("+")))


@cache
def face_down(card: str) -> str:
    return f"{read(card).color} {HIDDEN}"


@lru_cache(maxsize=64)
def backs(hand: tuple[str, ...]) -> list[str]:
    """What others see of a hand. A simulation asks many times before the hand changes."""
    return sorted(map(face_down, hand))


@cache
def label(card: str) -> str:
    color, needs = read(card)
    return f"a potion for {color}" if needs[0] == POTION else f"{color} {' and '.join(needs)}"


def count(cards: list[str], need: str) -> int:
    # The text is searched first, which is quicker and rules most cards out.
    return len([card for card in cards if need in card and need in read(card).needs])
