"""What can be changed to make a dungeon harder or easier."""

from collections.abc import Iterator

from delvekit.diagnostics import FieldPath
from delvekit.engine import Setup
from delvekit.games.design import Dial, added, in_turn, number_dial, values_from
from delvekit.games.onedeck.state import ANY, COLORS, SIDES
from delvekit.pack import Pack, Piece

_MOST_ICONS = 9


def dials(pack: Pack, setup: Setup, harder: bool) -> list[Dial]:
    assert setup.dungeon is not None
    dungeon, way = pack.piece("dungeons", setup.dungeon), 1 if harder else -1
    side = "paired" if len(setup.party) > 1 else "solo"

    def played(key: str) -> tuple[FieldPath, Piece]:
        """Two heroes may have floors and a boss of their own."""
        own = dungeon.get(side, {})
        return ((side, key), own) if key in own else ((key,), dungeon)

    (at, card), (floors_at, floors) = played("boss"), played("floors")
    boss = card["boss"]
    name, old = boss["name"], boss["health"]
    values = values_from(old, way, 1, 99)
    health = number_dial("dungeons", dungeon, (*at, "health"), f"{name}'s health", old, values)
    on_floors = [
        dial
        for n, floor in enumerate(floors["floors"])
        for key in ("combat", "peril")
        for dial in _boxes(
            "dungeons", dungeon, (*floors_at, n, key), floor, f"floor {n + 1}'s {key} box", way
        )
    ]
    on_cards = [
        dial
        for each in sorted(pack.own("encounters"), key=lambda each: -each["count"])
        for key, noun in (("boxes", "box"), ("options", "option"))
        for dial in _boxes("encounters", each, (key,), each, noun, way)
    ]
    party = added(pack, "heroes", [pack.piece("heroes", id) for id in setup.party])
    heroes = [
        number_dial("heroes", hero, (side, key), f"{side} {key}", n, values_from(n, -way))
        for hero in party
        for key, n in hero.get(side, {}).items()
        if isinstance(n, int)
    ]
    on_boss = list(_boxes("dungeons", dungeon, (*at, "boxes"), boss, f"{name}'s box", way))
    return in_turn([health], on_boss[::2], on_boss[1::2], on_floors, heroes, on_cards)


def _boxes(
    kind: str, piece: Piece, at: FieldPath, holder: Piece, noun: str, way: int
) -> Iterator[Dial]:
    """Each box's number and hearts. Those that cost most when they are missed come first."""
    boxes = list(enumerate(holder.get(str(at[-1]), ())))
    for n, box in sorted(boxes, key=lambda each: -each[1].get("hearts", 0)):
        is_wide = box.get("wide") or at[-1] == "options"
        # A higher number need not make a pair or an exact value harder.
        for key in ["hearts"] if "needs" in box else [*COLORS, ANY, "hearts"]:
            if isinstance(old := box.get(key), int):
                most = _MOST_ICONS if key == "hearts" else 999 if is_wide else SIDES
                label = f"{key} in {noun} {n + 1}" if len(boxes) > 1 else f"{key} in {noun}"
                values = values_from(old, way, most=most)
                if dial := number_dial(kind, piece, (*at, n, key), label, old, values):
                    yield dial
