"""The fourteen action spaces (Z28), and the blockers that walk them (Z67–Z71)."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from delvekit.diagnostics import several
from delvekit.phrases import Pattern, phrase

ACTIONS = {
    "vegetables": ("vegetables",),
    "mixed": ("mixed",),
    "meat": ("meat",),
    "artifacts": ("artifacts",),
    "cage": ("cage_a", "cage_b"),
    "add_on": ("add_on",),
    "young": ("young_a", "young_b"),
    "older": ("older",),
    "immigration": ("immigration",),
    "hospital": ("hospital",),
    "judging": ("judging",),
    "platform": ("platform",),
}
"""Each action, with its spaces. Two spaces of one action differ only to the blockers."""
ACTION_OF = {space: action for action, spaces in ACTIONS.items() for space in spaces}
NAMES = {
    "vegetables": Pattern("Vegetable stand"),
    "mixed": Pattern("Mixed stand"),
    "meat": Pattern("Meat stand"),
    "artifacts": Pattern("Artifacts"),
    "cage": Pattern("Cage"),
    "add_on": Pattern("Add-on"),
    "young": Pattern("Young pet"),
    "older": Pattern("Older pet"),
    "immigration": Pattern("Immigration"),
    "hospital": Pattern("Hospital"),
    "judging": Pattern("Judging"),
    "platform": Pattern("Platform"),
}
HOME = "home"
ROW_OF = {"cage": "cages", "add_on": "add_ons", "young": "young", "older": "older"}
"""The row of the market from which each of these actions takes one piece."""
_DUMMY_NAMES = {
    "vegetable_dummy": Pattern("Blockers only (vegetables)"),
    "meat_dummy": Pattern("Blockers only (meat)"),
}
FOOD_DUMMIES = {"vegetable_dummy": "vegetables", "meat_dummy": "meat"}
COUNTS = {2: "two", 3: "three", 4: "four"}
"""How the figures name each number of players."""


def space_name(space: str) -> str:
    if space not in ACTION_OF:
        return _DUMMY_NAMES[space]() if space in _DUMMY_NAMES else phrase("Blockers only")
    name = NAMES[ACTION_OF[space]]
    if len(ACTIONS[ACTION_OF[space]]) == 1:
        return name()
    return phrase("{space} {letter}", space=name, letter=space[-1].upper())


def group_name(imps: int, gold: int) -> str:
    return several(imps, "imp") + (f" with {gold} gold" if gold else "")


def blocked_spaces(figures: Mapping[str, Any], players: int, round: int) -> Counter[str]:
    """Where the blockers stand. They take one step a round (Z69)."""
    starts = figures["blockers"][COUNTS[players]]
    return Counter(
        loop[at]
        for loop in figures["loops"]
        for at in sorted({(start - 1 + round - 1) % len(loop) for start in starts})
    )


def least_group(figures: Mapping[str, Any], action: str) -> tuple[int, int]:
    """The imps and the gold that an action asks for."""
    shopping = figures["shopping"]
    return (
        shopping["cage_imps"] if action == "cage" else 1,
        shopping["pet_gold"] if action in ("young", "older") else 0,
    )
