"""The printed target, for a flick on the screen (F29, F30, F33, F40)."""

from collections.abc import Iterator, Mapping
from math import cos, radians, sin
from typing import Any

from delvekit.engine import Chance
from delvekit.games.aim import Aim, Hindrance, Way, Zone, shared_out
from delvekit.games.fighter.pieces import clashes, ease
from delvekit.games.fighter.print.diagrams import target_diagram
from delvekit.games.fighter.rules.attack import PLAIN_THROW, SPECIAL_THROW
from delvekit.games.fighter.setup import Plan
from delvekit.pack import Pack

_DIE_MM = 16.0
_RINGS: Any = ("paper", "red", "paper", "red", "yellow", "orange")
_MARKS: Any = {"spot": "blue", "hole": "black", "bone": "grey"}
_WAYS: dict[str, Way] = {
    "throwing hand": "shaky",
    "other hand": "cramped",
    "release": "uneven",
    "eyes": "blind",
    "stance": "lean",
    "facing": "mirrored",
    "distance": "far",
    "path": "gap",
}
"""By what a special throw needs. Any other makes the hand shake."""


def aim(pack: Pack, dungeon: str | None, chance: Chance) -> Aim | None:
    if chance.topic not in (PLAIN_THROW, SPECIAL_THROW):
        return None
    target = Plan(pack, pack.piece("dungeons", dungeon or "")).target
    drawn: dict[str, Any] = target_diagram(pack, target)
    zones = [
        Zone(str(ring["value"]), _RINGS[at % len(_RINGS)], ring["diameter"])
        for at, ring in enumerate(drawn["rings"])
    ]
    spots: dict[str, None] = {}
    for mark in (each for each in drawn["marks"] if each["kind"] in _MARKS):
        answer = str(mark["value"]) if mark["kind"] == "spot" else mark["kind"]
        angle, distance = radians(mark["angle"]), mark["distance"]
        place = (distance * sin(angle), -distance * cos(angle))
        zones.append(Zone(answer, _MARKS[mark["kind"]], mark["size"], *place))
        spots |= {answer: None} if mark["kind"] == "spot" else {}
    bullseye = drawn["bullseye"]
    zones.append(Zone(str(bullseye["value"]), "red", bullseye["diameter"]))
    rings = ", ".join(str(ring["value"]) for ring in drawn["rings"])
    legend = f"Rings {rings}; " + f"blue {', '.join(spots)}; " * bool(spots)
    legend += f"middle {bullseye['value']}."
    hindrances = list(_hindrances(pack, chance.about))
    return Aim("die", _DIE_MM, zones, _judge, "miss", "fly", "foul", hindrances, legend=legend)


def _hindrances(pack: Pack, throws: tuple[str, ...]) -> Iterator[Hindrance]:
    for id in throws:
        throw = pack.piece("throws", id)
        ways = dict.fromkeys(_WAYS.get(need, "shaky") for need in throw.get("needs") or [""])
        yield from shared_out(ease(pack, [id]), list(ways), throw["name"])
    if clash := next(clashes(pack, throws), None):
        yield Hindrance(str(clash), "shaky", 1 - pack.figures["clash_penalty"] / 100)


def _judge(shares: Mapping[str, float]) -> str:
    """Where most of the die lies, and the lower of two that hold as much."""
    return max(shares, key=lambda key: (shares[key], -int(key) if key.isdecimal() else 0))
