"""What can be changed to make a dungeon harder or easier."""

from collections.abc import Iterator

from delvekit.engine import Setup
from delvekit.games.design import SWAP, Change, Dial, added, in_turn, stat_dial, swap_dial
from delvekit.games.fighter.design.new_dungeons import menace, shifted
from delvekit.games.fighter.pieces import level_of
from delvekit.games.fighter.setup import Plan
from delvekit.pack import Pack, Piece

_FOE = {"hp": "HP", "damage": "damage"}
_MOST_MOVED = 5


def dials(pack: Pack, setup: Setup, harder: bool) -> list[Dial]:
    assert setup.dungeon is not None
    plan, way = Plan(pack, pack.piece("dungeons", setup.dungeon)), 1 if harder else -1
    bosses = [pack.piece("bosses", id) for id in plan.bosses().odds()]
    bosses = [each for each in bosses if pack.is_own(each) or "boss" in plan.dungeon]
    monsters = [m for m in pack.of("monsters") if pack.is_own(m) or m["id"] in plan.named]
    monsters.sort(key=lambda each: -each["count"] * menace(pack, "monsters", each))
    party = [pack.piece("heroes", id) for id in dict.fromkeys(setup.party)]
    return in_turn(
        *([stat_dial("bosses", each, *stat, way) for each in bosses] for stat in _FOE.items()),
        [list(_towers(plan, way))],
        [stat_dial("monsters", each, *stat, way) for each in monsters for stat in _FOE.items()],
        _swaps(plan, way),
        [stat_dial("heroes", each, "hp", "HP", -way) for each in added(pack, "heroes", party)],
        [stat_dial("equipment", each, "damage", "damage", -way) for each in pack.own("equipment")],
    )


def _towers(plan: Plan, way: int) -> Iterator[Change]:
    id, tower = plan.dungeon["id"], plan.sizes
    for moved in range(1, _MOST_MOVED + 1):
        if tower != (tower := shifted(tower, way)):
            words = f"The tower: {tower} monsters by level, not {plan.sizes}"
            yield Change("dungeons", id, ("tower",), tower, SWAP * moved, words)


def _swaps(plan: Plan, way: int) -> Iterator[Dial]:
    pack, dungeon = plan.pack, plan.dungeon

    def gap(piece: Piece, kind: str = "monsters") -> float:
        return way * menace(pack, kind, piece)

    if "boss" in dungeon:
        old, peers = pack.piece("bosses", dungeon["boss"]), pack.of("bosses")
        yield swap_dial(
            dungeon, ("boss",), "The boss", old, peers, lambda each: gap(each, "bosses"), 2 * SWAP
        )
    spare = [each for each in pack.of("monsters") if plan.named[each["id"]] < each["count"]]
    for at, id in reversed(list(enumerate(dungeon.get("monsters", ())))):
        old = pack.piece("monsters", id)
        peers = [each for each in spare if level_of(each) == level_of(old)]
        yield swap_dial(dungeon, ("monsters", at), "The tower", old, peers, gap)
