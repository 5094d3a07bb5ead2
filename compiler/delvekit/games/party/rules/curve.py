"""What a simulation is told of each encounter, for the dungeon's curve."""

from typing import Final

from delvekit.games.party.rules.guide import Guide

_ADDED: Final = 1000
_BOSS: Final = 1001


def chart_encounter(referee: Guide) -> None:
    """An encounter keeps its number as written, whatever was skipped or added before it."""
    table, encounter = referee.table, referee.encounter
    at = table.course[table.encounter].at if table.course else table.encounter
    if encounter.level == "boss":
        place, name = _BOSS, "Boss"
    elif at is None:
        place, name = _ADDED, "Added encounters"
    else:
        place, name = at, f"Encounter {at + 1} (level {encounter.level})"
    if referee.setup.options.get("campaign") and table.dungeon:
        name = f"{referee.pack.names['dungeons'][table.dungeon.id]}, {name}"
    referee.log.stage((len(table.past), place), name, table.health())
