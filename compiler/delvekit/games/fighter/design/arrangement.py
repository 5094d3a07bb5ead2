"""What is arranged: the tower, the maps, the boss and the party."""

from delvekit.games.arranging import (
    Arranger,
    Choice,
    Group,
    Hand,
    Number,
    Slot,
    Stack,
    named_options,
    party_of,
    reference_to,
)
from delvekit.games.fighter.design.new_dungeons import difficulties
from delvekit.games.fighter.pieces import first_forms
from delvekit.games.fighter.state import MOST_HEROES
from delvekit.pack import Pack, Piece

_MOST_MAPS = 9
_SIDES = [("front", "Its front"), ("reverse", "Its back")]


def _groups(pack: Pack, dungeon: Piece) -> list[Group]:
    difficulty = Choice("Difficulty", ("difficulty",), named_options(difficulties(pack)))
    tiers = [Number(f"Level {at + 1}", ("tower", at)) for at in range(len(dungeon["tower"]))]
    sure = Hand("Monsters that are sure to be in it", "monsters", ("monsters",))
    sure = sure._replace(note="Each is shuffled into its own level, and the rest are drawn.")
    maps = [_map(at, each) for at, each in enumerate(dungeon["maps"])]
    named = [each.get("map") for each in dungeon["maps"]]
    fresh = sorted(pack.of("maps"), key=lambda each: named.count(each["id"]))
    blank = {"map": reference_to(pack, "maps", fresh[0])} if fresh else None
    drawn = Number("Maps to draw", ("drawn_maps",), 0, _MOST_MAPS, str(pack.figures["maps"]))
    bosses = {each["id"] for each in first_forms(pack)}
    boss = Slot("Boss", "bosses", ("boss",), lambda piece: piece["id"] in bosses)
    return [
        Group("The tower", [difficulty, *tiers, sure], "How many monsters of each level it holds."),
        Group(
            "The maps",
            [*[drawn] * (not maps), Stack("map", ("maps",), maps, blank, most=_MOST_MAPS)],
            "They are drawn, unless you lay them out in order.",
        ),
        Group("The boss", [boss, Slot("Board", "boss_boards", ("boss_board",))], stage="Boss"),
        party_of(pack, dungeon, "heroes", pack.figures["party_size"], MOST_HEROES),
    ]


def _map(at: int, written: Piece) -> Group:
    if "back_of" in written:
        back = Slot("The back of", "boss_boards", ("maps", at, "back_of"), _has_back, "")
        return Group(f"Map {at + 1}", [back])
    slot = Slot("Map", "maps", ("maps", at, "map"), unset="")
    return Group(f"Map {at + 1}", [slot, Choice("Face up", ("maps", at, "side"), _SIDES)])


def _has_back(board: Piece) -> bool:
    return "reverse" in board


def _tower(pack: Pack, dungeon: Piece) -> list[int]:
    usual = pack.figures["difficulties"][dungeon["difficulty"]]["tower"]
    return list(dungeon.get("tower", usual))


def _unfold(pack: Pack, dungeon: Piece) -> Piece:
    maps = dungeon.get("maps", [])
    split = {"maps": [], "drawn_maps": maps} if isinstance(maps, int) else {"maps": maps}
    return dungeon | split | {"tower": _tower(pack, dungeon)}


def _fold(pack: Pack, old: Piece, new: Piece) -> Piece:
    """A tower that was never written goes on following the difficulty."""
    new = dict(new)
    if "tower" not in old and new["tower"] == _tower(pack, old):
        del new["tower"]
    drawn = new.pop("drawn_maps", None)
    new["maps"] = new.get("maps") or drawn
    return {key: value for key, value in new.items() if value is not None}


ARRANGER = Arranger(_groups, lambda pack: {"A dungeon": {}}, _unfold, _fold)
