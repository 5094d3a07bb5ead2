"""What a player has and owes, as the bot counts it."""

from typing import TypeAlias

Change: TypeAlias = dict[str, float]
"""By resource. `wage food` and the like change the wage bill, and `points` is plain worth."""


class Stock:
    """Points, debt, monsters, prisoners and work count only what has changed."""

    def __init__(
        self, gold: float, food: float, imps: float, evil: float, traps: float, tiles: float,
        tunnels: float,
    ) -> None:  # fmt: skip
        self.gold, self.food, self.imps = gold, food, imps
        self.evil, self.traps = evil, traps
        self.tiles, self.tunnels = tiles, tunnels
        self.points = self.debt = self.monsters = self.prisoners = self.work = 0.0
        self.wage_gold = self.wage_food = self.wage_evil = 0.0
        self.wage_in_kind = 0.0
        """In points, the monsters and traps that a pay day takes."""

    def take_after(self, other: "Stock") -> None:
        self.gold, self.food, self.imps = other.gold, other.food, other.imps
        self.evil, self.traps, self.work = other.evil, other.traps, other.work
        self.tiles, self.tunnels, self.points = other.tiles, other.tunnels, other.points
        self.debt, self.monsters, self.prisoners = other.debt, other.monsters, other.prisoners
        self.wage_gold, self.wage_food = other.wage_gold, other.wage_food
        self.wage_evil, self.wage_in_kind = other.wage_evil, other.wage_in_kind

    def add(self, change: Change) -> None:
        """The commonest come first."""
        for what, number in change.items():
            if what == "gold":
                self.gold += number
            elif what == "points":
                self.points += number
            elif what == "food":
                self.food += number
            elif what == "work":
                self.work += number
            elif what == "tunnels":
                self.tunnels += number
            elif what == "tiles":
                self.tiles += number
            elif what == "evil":
                self.evil += number
            elif what == "imps":
                self.imps += number
            elif what == "traps":
                self.traps += number
            elif what == "monsters":
                self.monsters += number
            elif what == "prisoners":
                self.prisoners += number
            elif what == "debt":
                self.debt += number
            elif what.startswith("wage "):
                self.owe(what[5:], number)

    def owe(self, what: str, number: float) -> None:
        """So much more on each pay day."""
        if what == "food":
            self.wage_food += number
        elif what == "gold":
            self.wage_gold += number
        elif what == "evil":
            self.wage_evil += number
        elif what == "monsters":
            self.wage_in_kind += 4.0 * number
        elif what == "traps":
            self.wage_in_kind += 2.0 * number
