"""What can be changed to make a game's scores lower or higher, or a combat scenario solvable."""

from collections.abc import Iterator
from dataclasses import replace

from delvekit.engine import Setup
from delvekit.games.design import Dial, in_turn, number_dial, stat_dial
from delvekit.games.lords.setup import pins_of
from delvekit.pack import Pack, Piece

_GOODS = ("gold", "food", "imps")
_MOST_GOODS = 3
_GOAL = 12.0
"""The size of a change to the goal, which is what a scenario is about."""
_INVADER = {"hp": "HP", "power": "power"}


def dials(pack: Pack, setup: Setup, harder: bool) -> list[Dial]:
    assert setup.dungeon is not None
    dungeon, way = pack.piece("dungeons", setup.dungeon), 1 if harder else -1
    pinned = {(pin.kind, pin.id) for pin in pins_of(dungeon)}
    is_whole = "combat" not in dungeon

    def met(kind: str) -> list[Piece]:
        """The set's own first, since a change to another's piece is the bolder."""
        found = [
            p for p in pack.of(kind) if (kind, p["id"]) in pinned or (is_whole and pack.is_own(p))
        ]
        return sorted(found, key=lambda piece: not pack.is_own(piece))

    invaders = [
        stat_dial(kind, each, *stat, way)
        for stat in _INVADER.items()
        for kind in ("adventurers", "paladins")
        for each in met(kind)
    ]
    cards = [stat_dial("combat_cards", c, "fatigue", "fatigue", -way) for c in met("combat_cards")]
    goods = list(_goods(pack, dungeon, -way))
    if is_whole:
        return [*goods, *in_turn(invaders, _wages(met("creatures"), way), cards)]
    return in_turn(invaders[::2], invaders[1::2], goods, _goal(dungeon, way), cards)


def _goods(pack: Pack, dungeon: Piece, way: int) -> Iterator[Dial]:
    """What each lord starts with."""
    part = "combat" if "combat" in dungeon else "start"
    for key in _GOODS:
        old = dungeon.get(part, {}).get(key, pack.figures["start"][key])
        values = [new for n in range(1, _MOST_GOODS + 1) if 0 <= (new := old + way * n) <= 99]
        if dial := number_dial("dungeons", dungeon, (part, key), f"starting {key}", old, values):
            yield dial


def _wages(creatures: list[Piece], way: int) -> Iterator[Dial]:
    for creature in creatures:
        for key, old in creature.get("wage", {}).items():
            if isinstance(old, int) and old + way > 0:
                label = f"{key} in its wage"
                yield number_dial("creatures", creature, ("wage", key), label, old, [old + way])


def _goal(dungeon: Piece, way: int) -> Iterator[Dial]:
    goal = dungeon["combat"]["goal"]
    for key, label, step in (
        ("tiles_lost", "tiles that may be lost", -way),
        ("capture", "captures", way),
    ):
        if isinstance(old := goal.get(key), int):
            values = [new for new in (old + step, old + 2 * step) if new >= 0]
            dial = number_dial("dungeons", dungeon, ("combat", "goal", key), label, old, values)
            yield [replace(each, size=_GOAL * abs(each.value - old)) for each in dial]
