"""The talents of a campaign sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect.english import several
from delvekit.pack import Pack

BASIC = "basic"
DIFFICULTIES = 3
Talent = Mapping[str, Any]


def talents_of(pack: Pack) -> Sequence[Talent]:
    return next((sheet["talents"] for sheet in pack.of("campaigns") if "talents" in sheet), ())


def talent_key(talent: Talent) -> str:
    return str(talent["name"]).casefold()


def group_of(talent: Talent) -> str:
    return str(talent["group"]).casefold()


def empty_slots(talent: Talent, marks: Mapping[str, Sequence[int]]) -> list[int]:
    """By difficulty."""
    filled = marks.get(talent_key(talent), [0] * DIFFICULTIES)
    return [max(0, slots - filled[at]) for at, slots in enumerate(talent["slots"])]


def grants(pack: Pack, talent: Talent) -> str:
    """What a talent gives, as plain text."""
    said = []
    if "health" in talent:
        said.append(f"+{talent['health']} health")
    if "potions" in talent:
        said.append(f"start with {several(talent['potions'], 'more potion')}")
    if "basic_skill" in talent:
        said.append(f"start with {pack.piece('basic_skills', talent['basic_skill'])['name']}")
    if "healing" in talent:
        said.append(f"healing potions heal you {talent['healing']} more")
    if "rest" in talent:
        said.append(f"heal {talent['rest']} when you descend")
    return series(said)
