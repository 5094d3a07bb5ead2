"""A dungeon's encounters in order, and the piles that fill them (P15 to P18)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from delvekit.diagnostics import FieldPath
from delvekit.engine import Pile, build_pile
from delvekit.pack import Pack, Piece

Level = int | str
STACKED = {"rooms": "room", "monsters": "monster", "treasures": "treasure"}
"""The kinds in an encounter, in the order in which they are revealed."""


@dataclass(frozen=True)
class Encounter:
    level: Level
    picked: Mapping[str, str]
    """The hand-picked coasters' ids, by kind. The others are drawn."""
    field: FieldPath


def level_name(level: Level) -> str:
    return "Boss" if level == "boss" else f"Level {level}"


def pile_name(kind: str, level: Level) -> str:
    """Treasures have no level (P6)."""
    return kind if kind == "treasures" else f"{kind} {level}"


def encounters_of(dungeon: Piece) -> list[Encounter]:
    """From level 1 upward, the Boss last."""
    found = []
    for at, level in enumerate(dungeon["levels"]):
        if isinstance(level, int):
            found += [Encounter(at + 1, {}, ("levels", at))] * level
        else:
            found += [
                Encounter(at + 1, _picked(written), ("levels", at, place))
                for place, written in enumerate(level)
            ]
    return [*found, Encounter("boss", _picked(dungeon["boss"]), ("boss",))]


def _picked(written: Mapping[str, str]) -> dict[str, str]:
    return {kind: written[key] for kind, key in STACKED.items() if key in written}


def reserved_by(dungeon: Piece) -> dict[str, Counter[str]]:
    """The copies of each kind that the dungeon names."""
    encounters = encounters_of(dungeon)
    return {
        kind: Counter(each.picked[kind] for each in encounters if kind in each.picked)
        for kind in STACKED
    }


def piles_of(pack: Pack, dungeon: Piece) -> dict[tuple[str, Level], Pile]:
    """A pile for each kind and level that is drawn from. The treasures' level is 0."""
    reserved = reserved_by(dungeon)
    wanted: Counter[tuple[str, Level]] = Counter(
        (kind, 0 if kind == "treasures" else encounter.level)
        for encounter in encounters_of(dungeon)
        for kind in STACKED
        if kind not in encounter.picked
    )
    return {
        (kind, level): build_pile(
            pack,
            kind,
            (p for p in pack.of(kind) if p.get("level", 0) == level and not p.get("set_aside")),
            size,
            dungeon["draw"],
            reserved[kind],
        )
        for (kind, level), size in wanted.items()
    }


def is_playable(dungeon: Piece) -> bool:
    """An owned dungeon may be only a name."""
    return "levels" in dungeon and "boss" in dungeon
