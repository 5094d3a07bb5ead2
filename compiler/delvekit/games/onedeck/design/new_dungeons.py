"""New dungeon cards: the floors' boxes and effects, a boss, and the encounters that are named."""

from random import Random
from typing import Any

from delvekit.games.design import Brief, added, copies, leaning, wobbled
from delvekit.games.onedeck.pieces import DIFFICULTIES
from delvekit.games.onedeck.state import ANY, COLORS, SIDES
from delvekit.pack import Pack, Piece

_SMALL_BOXES = 6
_EFFECTS: tuple[dict[str, Any], ...] = (
    {"name": "A Long Way Down", "when": "floor_starts", "do": {"spend_time": 2}},
    {"name": "Few Ways On", "do": {"doors": 3}},
    {"name": "Swollen Doors", "when": "explores", "do": {"spend_time": 1}},
    {"name": "Bad Footing", "when": "rolled", "if": {"value": 1}, "do": {"discard": "it"}},
    {"name": "Low Spirits", "do": {"heroic_dice": -1}},
)
"""The mildest first."""
_RANKS = ("Warden", "Dowager", "Landlord", "Bailiff", "Eldest", "Keeper", "Steward")
_HAUNTS = ("the Back Stairs", "Lost Keys", "the Deep Pantry", "Cold Soup", "the Last Door")


def difficulties(pack: Pack) -> list[str]:
    return [str(n) for n in range(1, DIFFICULTIES + 1)]


def draft(pack: Pack, brief: Brief, lean: float, random: Random) -> dict[str, Any]:
    brief.check_theme(COLORS, "a colour of dice")
    difficulty = int(brief.difficulty)
    card = _Card(brief.theme, 0.16 * (difficulty - 1) + 0.68 * lean, random)
    fields = {"difficulty": difficulty, "floors": card.floors(pack), "boss": card.boss()}
    named = _encounters(pack, brief, lean, random)
    return fields | ({"encounters": named} if named else {})


class _Card:
    """`pressure` runs from 0, for the gentlest card of all, to 1."""

    def __init__(self, theme: str | None, pressure: float, random: Random) -> None:
        self.pressure, self.random = pressure, random
        self.colors = random.sample(COLORS, len(COLORS))
        if theme:
            self.colors = [theme, *(each for each in self.colors if each != theme), theme]

    def _between(self, least: float, most: float, spread: float = 0.15) -> int:
        return round(least + (most - least) * wobbled(self.pressure, self.random, spread))

    def floors(self, pack: Pack) -> list[dict[str, Any]]:
        floors: list[dict[str, Any]] = []
        for at in range(pack.figures["floors"]):
            color, deep = self.colors[at % len(self.colors)], min(at, 1)
            cost = {"hearts": self._between(1, 2.4)} if deep else {"hearts": 1, "time": 1}
            combat = {color: self._between(3 + deep, SIDES)} | cost
            peril = {ANY: self._between(2 + min(at, 2), 4 + min(at, 2))} | cost
            floors.append({"combat": [combat], "peril": [peril]})
        effect = _EFFECTS[self._between(0, len(_EFFECTS) - 1, 0.25)]
        self.random.choice(floors[1:] or floors)["abilities"] = [effect]
        return floors

    def boss(self) -> dict[str, Any]:
        colors = self.colors
        small = [
            {colors[at % len(colors)]: self._between(4.4, 6.9), "hearts": self._between(1.4, 2.7)}
            for at in range(1, _SMALL_BOXES + 1)
        ]
        for box in small:
            box |= {color: min(SIDES, box[color]) for color in COLORS if color in box}
        for box in small[:2]:
            box["skulls"] = 1
        wide = {colors[0]: self._between(12, 20), "wide": True, "hearts": 3, "skulls": 1}
        return {
            "name": f"The {self.random.choice(_RANKS)} of {self.random.choice(_HAUNTS)}",
            "health": self._between(6, 13, 0.05),
            "boxes": [{colors[0]: self._between(4, SIDES), "armor": True}, wide, *small],
        }


def _menace(card: Piece) -> float:
    """What it costs to fail, for the XP that it is worth."""
    parts = card.get("boxes") or card.get("options", ())
    cost = sum(2 * part.get("hearts", 0) + part.get("time", 0) for part in parts)
    return float(cost / max(1, card.get("xp", 1)))


def _encounters(pack: Pack, brief: Brief, lean: float, random: Random) -> list[str]:
    """The cards that the set adds; and for a picked dungeon, the rest of its deck."""
    left, size = copies(pack.of("encounters")), pack.figures["deck"]
    named = added(pack, "encounters", left)[:size]
    left = [card for card in left if card not in named]
    while brief.picked and left and len(named) < size:
        named.append(leaning(left, _menace, lean, random))
        left.remove(named[-1])
    return sorted(card["id"] for card in named)
