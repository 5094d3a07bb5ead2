"""The fourteen action spaces (Z28), and the blockers that walk them (Z67–Z71)."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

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
    "vegetables": "Vegetable stand",
    "mixed": "Mixed stand",
    "meat": "Meat stand",
    "artifacts": "Artifacts",
    "cage": "Cage",
    "add_on": "Add-on",
    "young": "Young pet",
    "older": "Older pet",
    "immigration": "Immigration",
    "hospital": "Hospital",
    "judging": "Judging",
    "platform": "Platform",
}
FOOD_DUMMIES = {"vegetable_dummy": "vegetables", "meat_dummy": "meat"}
COUNTS = {2: "two", 3: "three", 4: "four"}
"""How the figures name each number of players."""


def space_name(space: str) -> str:
    if space not in ACTION_OF:
        return "Blockers only" + (f" ({FOOD_DUMMIES[space]})" if space in FOOD_DUMMIES else "")
    action = ACTION_OF[space]
    return NAMES[action] + (f" {space[-1].upper()}" if len(ACTIONS[action]) > 1 else "")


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
