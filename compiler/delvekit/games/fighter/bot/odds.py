"""What it costs to finish a monster, and which weapons do it cheapest."""

from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

FARTHEST: Final = 60
"""Beyond this many HP, a monster's cost is taken to grow in a straight line."""

Sections: TypeAlias = tuple[tuple[int, float], ...]
"""Each section that counts as a hit, with its share of the throws that land."""


class Loadout(NamedTuple):
    """A way to throw: its chance to land, and what it adds to a hit."""

    chance: float
    bonus: int


class Race:
    """Throwing at one monster until it dies. `race_of` makes them, so that each is run once."""

    def __init__(
        self, loadouts: tuple[Loadout, ...], sections: Sections, miss: float, die: float
    ) -> None:
        self.loadouts, self.sections = loadouts, sections
        self.miss = miss
        """What a miss costs."""
        self.die = die
        """What any throw costs, as dice run out."""
        self._costs: list[float] = []
        self._pace = -1.0

    def priced(self, miss: float, die: float) -> "Race":
        return race_of(self.loadouts, self.sections, miss, die)

    def to_finish(self, hp: float) -> float:
        if hp <= 0:
            return 0
        if not self._costs:
            self._costs = _costs(self)
        costs = self._costs
        if hp >= FARTHEST:
            return costs[FARTHEST] * hp / FARTHEST
        whole = int(hp)
        return costs[whole] + (hp - whole) * (costs[whole + 1] - costs[whole])

    def after(self, loadout: Loadout, hp: int) -> float:
        """The cost of this throw and of all that must follow it."""
        hit = onward = 0.0
        for value, share in self.sections:
            chance = loadout.chance * share
            hit += chance
            onward += chance * self.to_finish(hp - value - loadout.bonus)
        return self.die + onward + (1 - hit) * (self.miss + self.to_finish(hp))

    def pace(self) -> float:
        """The most damage that a throw averages."""
        if self._pace < 0:
            self._pace = max(
                each.chance * sum([share * (value + each.bonus) for value, share in self.sections])
                for each in self.loadouts
            )
        return self._pace


@lru_cache(maxsize=20_000)
def race_of(loadouts: tuple[Loadout, ...], sections: Sections, miss: float, die: float) -> Race:
    return Race(loadouts, sections, miss, die)


def _costs(race: Race) -> list[float]:
    costs = [0.0]
    counted = sum(share for _, share in race.sections) or 1
    for hp in range(1, FARTHEST + 1):
        if hp > 24:  # By now each further HP costs the same.
            costs.append(costs[-1] + (costs[24] - costs[16]) / 8)
            continue
        ways = []
        for chance, bonus in race.loadouts:
            hit = max(0.01, chance * counted)
            left = 0.0
            for value, share in race.sections:
                if value + bonus < hp:
                    left += share * costs[hp - value - bonus]
            ways.append((race.die + (1 - hit) * race.miss) / hit + left / counted)
        costs.append(min(ways))
    return costs
