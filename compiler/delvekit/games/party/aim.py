"""The coaster as a target for a flick on the screen (P12, P21)."""

from collections.abc import Mapping
from math import sqrt

from delvekit.engine import Chance
from delvekit.games.aim import Aim, Hindrance, Way, Zone
from delvekit.games.party.words.plights import HANDICAPS
from delvekit.pack import Pack

_WIDTH, _CORNER = 88.9, 6.0
_WAYS: dict[str, Way] = {"weak_hand": "shaky", "eyes_shut": "blind", "distance": "far"}
_TWICE_AS_FAR = 0.5


def aim(pack: Pack, dungeon: str | None, chance: Chance) -> Aim | None:
    if not chance.topic.endswith("bounce"):
        return None
    target, handicaps = chance.about
    eases = pack.figures["handicaps"] | {"distance": _TWICE_AS_FAR}
    shape = pack.print.get("settings", {}).get("coaster", {}).get("shape")
    corner = None if shape in ("round", "hex") else _CORNER
    hindrances = [
        Hindrance(str(HANDICAPS[each]).capitalize(), _WAYS[each], eases[each])
        for each in handicaps
        if each in _WAYS
    ]
    zones, legend = [Zone("hit", "paper", _WIDTH, corner=corner)], ""
    named = [(kind, p["id"]) for kind in pack.pieces for p in pack.of(kind) if p["name"] == target]
    if "small_target" in handicaps:
        artwork = Zone("hit", "yellow", _WIDTH * sqrt(eases["small_target"]), corner=0.0)
        zones = [Zone("miss", "grey", _WIDTH, corner=corner), artwork]
        named, legend = [], "Only the yellow artwork counts."
    coin, piece = pack.figures["coin_mm"], next(iter(named), None)
    return Aim("coin", coin, zones, _judge, "miss", "miss", "miss", hindrances, piece, legend)


def _judge(shares: Mapping[str, float]) -> str:
    return "hit" if shares.get("hit", 0) >= 0.5 else "miss"
