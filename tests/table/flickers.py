"""Simulated people who flick. `python -m tests.table.flickers` prints the manual's figures."""

from math import atan2, cos, exp, hypot, radians, sin
from random import Random
from typing import NamedTuple

from delvekit.engine import Chance
from delvekit.games import get_game
from delvekit.table.flick import Point, fly, lay_out
from tests.support import bundled


class Flicker(NamedTuple):
    """Standard deviations, and two habits. They are guesses: no person was measured."""

    length: float
    """As a share of the pull."""
    degrees: float
    slip: float
    """In the pad's units, however short the pull."""
    allows: float
    """How much of a drift they allow for."""
    forgets: float
    """How often they forget a mirror."""

    def pull(self, lane, random):
        target = lane.target
        x, y = lane.pull_for(Point(target.x, target.y + lane.drift * (1 - self.allows)))
        if lane.has("mirrored") and random.random() < self.forgets:
            y = -y
        worse = 1.5 if lane.has("blind") else 1
        length = hypot(x, y) * exp(random.gauss(0, self.length * worse))
        angle = atan2(y, x) + radians(random.gauss(0, self.degrees * worse))
        slips = [random.gauss(0, self.slip * worse) for _ in "xy"]
        return Point(length * cos(angle) + slips[0], length * sin(angle) + slips[1])


NEW = Flicker(0.15, 5, 2.5, 0, 0.4)
PRACTISED = Flicker(0.05, 2, 1.5, 0.8, 0.05)


def aim_of(game, *hindrances):
    pack = bundled(game)
    topic, about = ("bounce", ("", hindrances)) if game == "party" else ("throw", hindrances)
    chance = Chance(topic, "", {}, about=about)
    return get_game(game).played().aim(pack, pack.of("dungeons")[0]["id"], chance)


def answers(aim, flicker, flicks):
    random = Random(1)
    lanes = [lay_out(aim, str(n)) for n in range(flicks)]
    return [fly(lane, flicker.pull(lane, random), str(n)).answer for n, lane in enumerate(lanes)]


def hit_rate(aim, flicker, flicks):
    return sum(each == "hit" or each.isdecimal() for each in answers(aim, flicker, flicks)) / flicks


if __name__ == "__main__":
    party, fighter = bundled("party"), bundled("fighter")
    eases = {
        "party": party.figures["handicaps"],
        "fighter": {each["id"]: 1 - each["penalty"] / 100 for each in fighter.of("throws")},
    }
    for game, each in eases.items():
        rates = [hit_rate(aim_of(game), who, 4000) for who in (NEW, PRACTISED)]
        print(f"{game}: new {rates[0]:.0%}, practised {rates[1]:.0%}")
        plain = hit_rate(aim_of(game), NEW, 1000)
        for name, ease in each.items():
            left = hit_rate(aim_of(game, name), NEW, 1000) / plain
            print(f"  {name} leaves a new player {left:.0%} of their hits, and a bot {ease:.0%}")
