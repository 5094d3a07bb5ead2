"""The coaster as a target for a flick on the screen (P12, P21)."""

from collections.abc import Mapping
from contextlib import suppress
from math import sqrt

from delvekit.engine import Chance
from delvekit.games.aim import Aim, Hindrance, Way, Zone
from delvekit.games.party.words.plights import HANDICAPS
from delvekit.pack import Pack
from delvekit.pack.lengths import PressError, length, size

_WIDTH, _CORNER = 88.9, 6.0
_WAYS: dict[str, Way] = {"weak_hand": "shaky", "eyes_shut": "blind", "distance": "far"}
_TWICE_AS_FAR = 0.5


def aim(pack: Pack, dungeon: str | None, chance: Chance) -> Aim | None:
    if not chance.topic.endswith("bounce"):
        return None
    target, handicaps = chance.about
    eases = pack.figures["handicaps"] | {"distance": _TWICE_AS_FAR}
    named = [(kind, p["id"]) for kind in pack.pieces for p in pack.of(kind) if p["name"] == target]
    width, corner = _printed(pack, named[0][0] if named else "monsters")
    hindrances = [
        Hindrance(str(HANDICAPS[each]).capitalize(), _WAYS[each], eases[each])
        for each in handicaps
        if each in _WAYS
    ]
    zones, legend = [Zone("hit", "paper", width, corner=corner)], ""
    if "small_target" in handicaps:
        artwork = Zone("hit", "yellow", width * sqrt(eases["small_target"]), corner=0.0)
        zones = [Zone("miss", "grey", width, corner=corner), artwork]
        named, legend = [], "Only the yellow artwork counts."
    coin, piece = pack.figures["coin_mm"], next(iter(named), None)
    misses, scale = ("miss", "miss", "miss"), width / _WIDTH
    return Aim("coin", coin, zones, _judge, *misses, hindrances, piece, legend, scale)


def _printed(pack: Pack, kind: str) -> tuple[float, float | None]:
    """The coaster's shorter side, and the radius of its corners unless it is round."""
    settings = pack.print.get("settings", {})
    width, corner, shape = _WIDTH, _CORNER, "rounded"
    for written in (settings.get("coaster", {}), settings.get("sizes", {}).get(kind, {})):
        is_circle = written.get("size", "").strip().lower() == "circle"
        shape = written.get("shape", "round" if is_circle else shape)
        with suppress(PressError):  # `check` reports it.
            width = min(size(written["size"])) if "size" in written else width
            corner = length(written["corner"]) if "corner" in written else corner
    if shape in ("round", "hex"):
        return width, None
    return width, 0.0 if shape == "rectangle" else max(0.0, min(corner, width / 2))


def _judge(shares: Mapping[str, float]) -> str:
    return "hit" if shares.get("hit", 0) >= 0.5 else "miss"
