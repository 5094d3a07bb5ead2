"""New dungeons: a tower, a boss, and the monsters and boards that are named."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from delvekit.diagnostics import UsageError
from delvekit.games.design import Brief, added, copies, leaning, too_small, wobbled
from delvekit.games.fighter.pieces import LEVELS, first_forms, level_of
from delvekit.pack import Pack, Piece
from delvekit.phrases import a

_MOST_MOVED = 3
"""How many monsters a tower may have in other tiers than its difficulty's."""


def menace(pack: Pack, kind: str, piece: Piece) -> float:
    """A guess at how much a monster or a boss hurts the party. Only simulation settles it."""
    typical = pack.figures["typical"]["boss" if kind == "bosses" else f"level_{level_of(piece)}"]
    numbers = typical | piece
    extras = bool(piece.get("abilities")) + bool(piece.get("throw"))
    return float(numbers["hp"] * numbers["damage"] * 1.2**extras)


def shifted(tower: Sequence[int], way: int) -> list[int]:
    """With one monster moved from the lowest tier to the highest (1), or the other way (-1)."""
    sizes = list(tower)[::way]
    if any(sizes[:-1]):
        sizes[next(at for at, size in enumerate(sizes) if size)] -= 1
        sizes[-1] += 1
    return sizes[::way]


def difficulties(pack: Pack) -> list[str]:
    return list(pack.figures["difficulties"])


def draft(pack: Pack, brief: Brief, lean: float, random: Random) -> dict[str, Any]:
    foes = pack.of("monsters") + pack.of("bosses")
    brief.check_theme({each["type"] for each in foes if "type" in each}, "a type of monster")
    wanted = f"{a(brief.difficulty)} dungeon"
    if not pack.of("bosses"):
        raise too_small(pack, wanted, "it has no boss")

    def favoured(kind: str, pieces: list[Piece]) -> list[Piece]:
        themed = [each for each in pieces if brief.theme and each.get("type") == brief.theme]
        return themed or added(pack, kind, pieces)

    def pick(kind: str, pieces: list[Piece]) -> Piece:
        return leaning(favoured(kind, pieces) or pieces, partial(menace, pack, kind), lean, random)

    tiers = [
        copies(m for m in pack.of("monsters") if level_of(m) == n)
        for n in range(1, len(LEVELS) + 1)
    ]
    usual = tower = pack.figures["difficulties"][brief.difficulty]["tower"]
    for level, size, tier in zip(LEVELS, tower, tiers, strict=True):
        if len(tier) < size:
            raise too_small(pack, wanted, f"its tower takes {size} of level {level}")
    moves = round(2 * _MOST_MOVED * (wobbled(lean, random, 0.1) - 0.5))
    for _ in range(abs(moves)):
        moved = shifted(tower, 1 if moves > 0 else -1)
        if all(size <= len(tier) for size, tier in zip(moved, tiers, strict=True)):
            tower = moved
    named: list[Piece] = []
    for size, left in zip(tower, tiers, strict=True):
        for _ in range(size):
            if brief.picked or favoured("monsters", left):
                named.append(pick("monsters", left))
                left.remove(named[-1])
    boss = pick("bosses", first_forms(pack))
    if brief.theme and brief.theme not in [each.get("type") for each in [*named, boss]]:
        raise UsageError(f"No {brief.theme} monster is of a level that {wanted} has.")
    fields = {
        "difficulty": brief.difficulty,
        "tower": tower if tower != usual else None,
        "monsters": [each["id"] for each in named],
        **_boards(pack, brief, random),
        "boss": boss["id"],
    }
    return {key: value for key, value in fields.items() if value}


def _boards(pack: Pack, brief: Brief, random: Random) -> dict[str, Any]:
    """A set's own come first. Unless one is named, they are all left to the draw."""
    named: dict[str, list[str]] = {}
    for kind, count in (("maps", pack.figures["maps"]), ("boss_boards", 1)):
        pieces = copies(pack.of(kind))
        own = added(pack, kind, pieces)
        if (own or brief.picked) and len(pieces) >= count:
            pieces.sort(key=lambda each: (each not in own, random.random()))
            named[kind] = [each["id"] for each in pieces[:count]]
    return {"maps": named.get("maps"), "boss_board": next(iter(named.get("boss_boards", ())), None)}
