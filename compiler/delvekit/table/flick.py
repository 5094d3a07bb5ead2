"""Where a flick comes to rest. The game's `Aim` says what that is worth.

A person pulls the coin or die back and lets go, as with a catapult. The table is seen from above,
in halves of the target's width: x runs ahead from where it is let go, and y down the screen.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import cos, hypot, pi, prod, sin, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from delvekit.games.aim import Aim, Way

LONGEST_PULL = 88.0
"""Pulls are in the units of the drawing, which is 360 wide."""
UNIT = 38.0
"""Half the target's width in the drawing, at the usual distance."""
_STIFFNESS = 19.4
"""The distance in the drawing is the square of the pull, over this."""
_NEAREST, _FARTHEST, _ASIDE = 3.4, 5.7, 0.9
_SCATTER = 0.47
"""Of the bounce itself, which no practice removes."""
_BOUNCE_AT = 0.6
_NEW_ALONG, _NEW_ACROSS = 1.5, 0.65
"""How widely a new player's flicks are taken to spread, which gives each hindrance its size."""
_LARGEST = 1.1
"""The pad holds a target of this scale. A larger one is drawn so, and has less scatter still."""
_GRAINS = 400
_GOLDEN_ANGLE = pi * (3 - sqrt(5))
_HINTS: dict[Way, str] = {
    "shaky": "it strays to the side",
    "uneven": "its strength is uneven",
    "cramped": "a short pull goes a long way",
    "blind": "all goes dark as you pull",
    "mirrored": "up and down are swapped",
    "far": "the target is further off",
    "lean": "it drifts with the arrow",
    "gap": "it must pass between the posts",
}


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Lane:
    """One attempt as it is laid out. It shows nothing of the luck of the bounce."""

    aim: Aim
    target: Point
    unit: float
    """Half the target's width in the drawing."""
    gain: float
    """What a cramped pull is multiplied by."""
    drift: float
    gap: float | None
    """Half the way between two posts, which stand just before the target."""
    along: float
    across: float
    """The scatter."""

    def has(self, way: Way) -> bool:
        return any(each.way == way and each.ease < 1 for each in self.aim.hindrances)

    @property
    def is_hopeless(self) -> bool:
        return any(each.ease <= 0 for each in self.aim.hindrances)

    @property
    def posts(self) -> Point:
        share = 1 - 1.15 / self.target.x
        return Point(self.target.x * share, self.target.y * share)

    @property
    def hints(self) -> list[str]:
        said: dict[str, list[str]] = {}
        for name, way, ease in self.aim.hindrances:
            if ease < 1:
                said.setdefault(name, []).append(_HINTS[way] if ease > 0 else "it cannot be done")
        return [f"{name}: {', and '.join(dict.fromkeys(how))}." for name, how in said.items()]

    def pull_for(self, spot: Point) -> Point:
        """The pull that would end there, if the bounce were true."""
        x, y = spot.x, (spot.y - self.drift) * (-1 if self.has("mirrored") else 1)
        scale = -sqrt(_STIFFNESS * self.unit / hypot(x, y)) / self.gain
        return Point(x * scale, y * scale)


class Shot(NamedTuple):
    lane: Lane
    bounce: Point
    rest: Point
    answer: str
    remark: str


def lay_out(aim: Aim, luck: str) -> Lane:
    """The target lies somewhere else each time, so that one pull will not do for all."""
    random = Random(f"lane {luck}")

    def ease(way: Way) -> float:
        return max(0.05, prod(each.ease or 1 for each in aim.hindrances if each.way == way))

    far, aside = 1 / (ease("far") * min(aim.scale, _LARGEST)), random.uniform(-_ASIDE, _ASIDE)
    if ease("mirrored") < 1:  # Straight ahead, a mirror would change nothing.
        aside = _ASIDE * random.choice((-1, 1)) * random.uniform(0.6, 1)
    target = Point(random.uniform(_NEAREST, _FARTHEST) * far, aside * far)
    along = _sized(lambda more: _within(1, hypot(_NEW_ALONG, more)), ease("uneven"))
    across = _sized(lambda more: _within(1, hypot(_NEW_ACROSS, more)), ease("shaky"))
    drift = _sized(lambda off: _within(1, _NEW_ACROSS, off), ease("lean"))
    gap = 1 - _sized(lambda less: _within(max(0, 1 - less), _NEW_ACROSS), ease("gap"))
    return Lane(
        aim,
        target,
        unit=UNIT / far,
        gain=1 / ease("cramped") ** 3 if ease("cramped") > 0.6 else 4.6,
        drift=drift * random.choice((-1, 1)),
        gap=gap * (1 - 1.15 / target.x) if ease("gap") < 1 else None,
        along=hypot(_SCATTER / aim.scale, along),
        across=hypot(_SCATTER / aim.scale, across),
    )


def _within(reach: float, spread: float, off: float = 0.0) -> float:
    errors = NormalDist(off, spread)
    return errors.cdf(reach) - errors.cdf(-reach)


def _sized(hits: Callable[[float], float], ease: float) -> float:
    """How much of a hindrance leaves this share of the hits."""
    low, high = 0.0, 40.0 * (ease < 1)
    while high - low > 0.001:
        middle = (low + high) / 2
        low, high = (middle, high) if hits(middle) > ease * hits(0) else (low, middle)
    return low


def fly(lane: Lane, pull: Point, luck: str) -> Shot:
    """The same pull with the same luck ends the same way, so Undo rolls nothing again."""
    random, aim, target = Random(f"bounce {luck}"), lane.aim, lane.target
    length = hypot(*pull)
    reach = (min(length * lane.gain, LONGEST_PULL) ** 2 / _STIFFNESS / lane.unit) / (length or 1)
    x, y = -pull.x * reach, -pull.y * reach * (-1 if lane.has("mirrored") else 1)
    bounce = Point(x * _BOUNCE_AT, y * _BOUNCE_AT)
    rest = Point(x + random.gauss(0, lane.along), y + lane.drift + random.gauss(0, lane.across))
    scale, posts = aim.zones[0].width / 2, lane.posts

    def on_target(spot: Point) -> Point:
        return Point((spot.x - target.x) * scale, (spot.y - target.y) * scale)

    answer, remark = judged(aim, on_target(rest)), _remark(rest.x - target.x, rest.y - target.y)
    is_past = lane.gap is not None and rest.x > posts.x
    if lane.is_hopeless:
        answer, remark = aim.foul, "That could not be done."
    elif aim.zones[0].holds(*on_target(bounce)):
        answer, remark = aim.unbounced, "Far too hard: it struck the target before the table."
    elif is_past and abs(rest.y * posts.x / rest.x - posts.y) > (lane.gap or 0):
        answer, remark = aim.foul, f"It went outside the posts. {remark}"
    return Shot(lane, bounce, rest, answer, remark)


def judged(aim: Aim, at: Point) -> str:
    """`at` is in millimetres from the target's middle. A die is taken to be round."""
    radius = aim.thrown_width / 2
    near = [
        zone
        for zone in reversed(aim.zones)
        if max(abs(at.x - zone.x), abs(at.y - zone.y)) <= zone.width / 2 + radius
    ]
    grains: Counter[str] = Counter()
    for n in range(_GRAINS if near else 0):
        # In opposite pairs, so that an edge through the middle parts them evenly.
        out, angle = radius * sqrt((n // 2 + 0.5) * 2 / _GRAINS), n // 2 * _GOLDEN_ANGLE + n * pi
        x, y = at.x + out * cos(angle), at.y + out * sin(angle)
        grains[next((zone.answer for zone in near if zone.holds(x, y)), aim.off)] += 1
    return aim.judge({key: n / _GRAINS for key, n in grains.items()} or {aim.off: 1.0})


def _remark(ahead: float, down: float) -> str:
    """What to do differently, which is how practice pays."""
    said = [
        f"{'a little' if abs(off) < 1.3 else 'well' if abs(off) < 3 else 'far'} {words[off > 0]}"
        for off, words in ((ahead, ("short of", "past")), (down, ("above", "below")))
        if abs(off) > 0.5
    ]
    return f"It stopped {' and '.join(said) or 'near'} the middle."
