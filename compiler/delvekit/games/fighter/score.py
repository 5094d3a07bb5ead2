"""The score of a win, and its rating (F71–F73)."""

from collections.abc import Mapping
from typing import Any

from delvekit.games.fighter.state import Table


def itemised(figures: Mapping[str, Any], table: Table, bonus: int, players: int) -> dict[str, int]:
    points = figures["score"]
    return {
        "difficulty": bonus,
        "players": points["player"] * players,
        "white dice": points["white_die"] * table.white,
        "gold": table.gold // points["gold_per_point"],
        "nobody fainted": points["nobody_fainted"] * (not table.anyone_fainted),
        "scars": points["scar"] * sum(hero.scars for hero in table.heroes),
        "eliminated heroes": points["eliminated"] * sum(hero.eliminated for hero in table.heroes),
    }


def ratings(figures: Mapping[str, Any]) -> list[tuple[int, str]]:
    """Each rating above the lowest, with the score where it starts."""
    return sorted((each["from"], each["name"]) for each in figures["ratings"])


def rating(figures: Mapping[str, Any], score: int) -> tuple[int, str]:
    """The rating's place, counted from 1, and its name."""
    earned = [figures["lowest_rating"], *(name for low, name in ratings(figures) if score >= low)]
    return len(earned), earned[-1]
