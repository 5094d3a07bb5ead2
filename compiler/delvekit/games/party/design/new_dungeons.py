"""New dungeons, made from a set's coasters."""

from collections import Counter
from functools import partial
from random import Random
from typing import Any

from delvekit.diagnostics import UsageError, several
from delvekit.games.design import Brief, added, leaning, too_small, wobbled
from delvekit.games.party.pieces import Level, drawn_from, typical_monster
from delvekit.games.party.setup import STACKED
from delvekit.pack import Pack, Piece
from delvekit.phrases import a


def menace(pack: Pack, kind: str, piece: Piece) -> float:
    """A guess at how much a coaster hurts the party. Only simulation settles it."""
    if kind == "monsters":
        numbers = typical_monster(pack, piece["level"]) | piece
        return float(numbers["hp"] * numbers["damage"] * (1.2 if piece.get("abilities") else 1))
    dangers = sum(bool(piece.get(field)) for field in ("trap", "curse"))
    return float(dangers - (len(piece.get("abilities", ())) if kind == "treasures" else 0))


def copies_of(pack: Pack, kind: str, level: Level) -> list[Piece]:
    """Every copy that could be drawn there."""
    return [
        piece
        for piece in drawn_from(pack, kind)
        if kind == "treasures" or piece.get("level") == level
        for _ in range(min(piece["count"], 20))
    ]


def difficulties(pack: Pack) -> list[str]:
    table = pack.figures["difficulties"]
    return sorted(table, key=lambda name: (table[name]["levels"], table[name]["encounters"]))


def draft(pack: Pack, brief: Brief, lean: float, random: Random) -> dict[str, Any]:
    types = {word for monster in pack.of("monsters") for word in monster.get("types", ())}
    brief.check_theme(types, "a type of monster")
    return _Draft(pack, brief, lean, random).dungeon()


class _Draft:
    def __init__(self, pack: Pack, brief: Brief, lean: float, random: Random) -> None:
        self.pack, self.brief, self.lean, self.random = pack, brief, lean, random
        self.row = pack.figures["difficulties"][brief.difficulty]
        self.levels = range(1, self.row["levels"] + 1)
        self.taken: Counter[tuple[str, str]] = Counter()

    def dungeon(self) -> dict[str, Any]:
        counts = self._counts()
        boss = self._encounter("boss")
        # Levels take turns, so that the set's own treasures are spread through the dungeon.
        levels: list[list[dict[str, str]]] = [[] for _ in counts]
        for turn in range(max(counts)):
            for level, count in enumerate(counts, 1):
                if turn < count:
                    levels[level - 1].append(self._encounter(level))
        theme = self.brief.theme
        if theme and not any(self._is_themed(*ref) for ref in self.taken):
            raise UsageError(f"No {theme} monster is of a level that {self._wanted()} has.")
        return {
            "difficulty": self.brief.difficulty,
            "levels": [level if any(level) else len(level) for level in levels],
            "boss": boss,
        }

    def _wanted(self) -> str:
        return f"{a(self.brief.difficulty)} dungeon"

    def _counts(self) -> list[int]:
        """How many encounters each level has, within the table's leeway (P20) and the supply."""
        places: list[Level] = [*self.levels, "boss"]
        for level in places:
            for kind in ("monsters", "rooms"):
                if not copies_of(self.pack, kind, level):
                    lacks = f"{'Boss' if level == 'boss' else f'level {level}'} {STACKED[kind]}"
                    raise too_small(self.pack, self._wanted(), f"it has no {lacks}")
        room = {
            level: min(20, *(len(copies_of(self.pack, k, level)) for k in ("monsters", "rooms")))
            for level in self.levels
        }
        average, leeway = self.row["encounters"], self.pack.figures["encounter_leeway"]
        supply = min(sum(room.values()) + 1, len(copies_of(self.pack, "treasures", 1)))
        least, most = max(len(room) + 1, average - leeway), min(supply, average + leeway)
        if most < least:
            why = f"it can fill only {several(supply, 'encounter')}"
            raise too_small(self.pack, self._wanted(), why)
        total = round(least + (most - least) * wobbled(self.lean, self.random))
        counts = dict.fromkeys(room, 1)
        for _ in range(total - 1 - len(room)):
            free = [level for level in room if counts[level] < room[level]]
            aim = wobbled(self.lean, self.random)
            counts[min(free, key=lambda level: self._misfit(level, counts[level], aim))] += 1
        return list(counts.values())

    def _misfit(self, level: int, count: int, aim: float) -> float:
        """Of one more encounter: levels stay fairly even, and a theme goes where it has most."""
        themed = sum(self._is_themed("monsters", m["id"]) for m in self._left("monsters", level))
        return 0.4 * count + abs(level / len(self.levels) - aim) + (themed <= count) * 0.6

    def _is_themed(self, kind: str, id: str) -> bool:
        return kind == "monsters" and self.brief.theme in self.pack.piece(kind, id).get("types", ())

    def _left(self, kind: str, level: Level) -> list[Piece]:
        taken, left = self.taken.copy(), []
        for piece in copies_of(self.pack, kind, level):
            taken[kind, piece["id"]] -= 1
            left += [piece] * (taken[kind, piece["id"]] < 0)
        return left

    def _encounter(self, level: Level) -> dict[str, str]:
        """Even a drawn dungeon names its Boss, its theme's monsters, and what the set adds."""
        picked = {}
        for kind, key in STACKED.items():
            left = self._left(kind, level)
            favoured = [piece for piece in left if self._is_themed(kind, piece["id"])]
            favoured = favoured or added(self.pack, kind, left)
            if favoured or self.brief.picked or (level, kind) == ("boss", "monsters"):
                picked[key] = self._pick(kind, favoured or left)
        return picked

    def _pick(self, kind: str, pieces: list[Piece]) -> str:
        id: str = leaning(pieces, partial(menace, self.pack, kind), self.lean, self.random)["id"]
        self.taken[kind, id] += 1
        return id
