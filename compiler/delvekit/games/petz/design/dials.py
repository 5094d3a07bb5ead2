"""What can be changed to make a season's scores lower or higher."""

from collections.abc import Iterator

from delvekit.engine import Setup
from delvekit.games.design import Dial, in_turn, number_dial, swap_dial
from delvekit.games.petz.design.new_seasons import sternness, weights_of
from delvekit.games.petz.setup import Plan, plan_of
from delvekit.pack import Pack

_FURTHEST = 2
"""How far a weight may move, if its double is not further."""


def dials(pack: Pack, setup: Setup, harder: bool) -> list[Dial]:
    plan, way = plan_of(pack, setup), -1 if harder else 1
    buyers = list(_weights(plan, "customers", way))
    # An exhibition's prizes are the same whatever it scores, but who takes them is not.
    shows = _weights(plan, "exhibitions", way)
    return in_turn(buyers[::2], buyers[1::2], _swaps(plan, way), shows)


def _weights(plan: Plan, kind: str, way: int) -> Iterator[Dial]:
    """Of the tiles that are pinned or the set's own; or failing those, of any. None turns sign."""
    pack = plan.pack
    tiles = [
        each for each in pack.of(kind) if pack.is_own(each) or each["id"] in plan.reserved[kind]
    ]
    found = [
        (tile, term, old)
        for tile in tiles or pack.of(kind)
        for term, old in weights_of(tile).items()
        if not tile["owned"]
    ]
    for tile, term, old in sorted(found, key=lambda each: -each[2]):
        last = old + way * max(_FURTHEST, abs(old))
        values = [new for new in range(old + way, last + way, way) if new * old > 0]
        label = f"the points for {term.replace('_', ' ')}"
        if dial := number_dial(kind, tile, ("score", term), label, old, values):
            yield dial


def _swaps(plan: Plan, way: int) -> Iterator[Dial]:
    pack, pinned = plan.pack, plan.reserved["customers"]
    spare = [each for each in pack.of("customers") if pinned[each["id"]] < each["count"]]
    for at, entry in reversed(list(enumerate(plan.dungeon.get("rounds", ())))):
        for n, id in enumerate(entry.get("customers", ())):
            field, old = ("rounds", at, "customers", n), pack.piece("customers", id)
            place = f"Round {entry['round']}"
            yield swap_dial(
                plan.dungeon, field, place, old, spare, lambda each: -way * sternness(each)
            )
