"""The score of a win, and its rating (F71–F73)."""

from delvekit.abilities import Data
from delvekit.games.fighter.pieces import ratings
from delvekit.games.fighter.state import Table


def itemised(figures: Data, table: Table, bonus: int, players: int) -> dict[str, int]:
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


def rating(figures: Data, score: int) -> tuple[int, str]:
    """The rating's place, counted from 1, and its name."""
    earned = [figures["lowest_rating"], *(name for low, name in ratings(figures) if score >= low)]
    return len(earned), earned[-1]
