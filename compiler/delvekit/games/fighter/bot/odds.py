"""What it costs to finish a monster, and which weapons do it cheapest."""

from functools import lru_cache
from typing import NamedTuple

FARTHEST = 60
"""Beyond this many HP, a monster's cost is taken to grow in a straight line."""


class Loadout(NamedTuple):
    """A way to throw: its chance to land, and what it adds to a hit."""

    chance: float
    bonus: int


class Race(NamedTuple):
    """Throwing at one monster until it dies."""

    loadouts: tuple[Loadout, ...]
    sections: tuple[tuple[int, float], ...]
    """Each section that counts as a hit, with its share of the throws that land."""
    miss: float
    """What a miss costs."""
    die: float
    """What any throw costs, as dice run out."""

    def to_finish(self, hp: float) -> float:
        if hp <= 0:
            return 0
        costs = _costs(self)
        if hp >= FARTHEST:
            return costs[FARTHEST] * hp / FARTHEST
        whole = int(hp)
        return costs[whole] + (hp - whole) * (costs[whole + 1] - costs[whole])

    def after(self, loadout: Loadout, hp: int) -> float:
        """The cost of this throw and of all that must follow it."""
        hits = [(loadout.chance * share, value + loadout.bonus) for value, share in self.sections]
        missed = 1 - sum([chance for chance, _ in hits])
        onward = sum(chance * self.to_finish(hp - damage) for chance, damage in hits)
        return self.die + onward + missed * (self.miss + self.to_finish(hp))

    def pace(self) -> float:
        """The most damage that a throw averages."""
        return max(
            each.chance * sum(share * (value + each.bonus) for value, share in self.sections)
            for each in self.loadouts
        )


@lru_cache(maxsize=20_000)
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
            left = sum(s * costs[hp - v - bonus] for v, s in race.sections if v + bonus < hp)
            ways.append((race.die + (1 - hit) * race.miss) / hit + left / counted)
        costs.append(min(ways))
    return costs
