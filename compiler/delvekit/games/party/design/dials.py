"""What can be changed to make a dungeon harder or easier."""

from collections.abc import Iterator

from delvekit.diagnostics import several
from delvekit.engine import Setup
from delvekit.games.design import SWAP, Change, Dial, added, in_turn, stat_dial, swap_dial
from delvekit.games.party.design.new_dungeons import copies_of, menace
from delvekit.games.party.setup import encounters_of, level_name, piles_of, reserved_by
from delvekit.pack import Pack, Piece

_NAMES = {"hp": "HP", "damage": "Damage"}


def dials(pack: Pack, setup: Setup, harder: bool) -> list[Dial]:
    assert setup.dungeon is not None
    dungeon, way = pack.piece("dungeons", setup.dungeon), 1 if harder else -1
    party = [pack.piece("characters", id) for id in dict.fromkeys(setup.party)]
    monsters = [
        dial
        for monster in _monsters(pack, dungeon)
        for key, label in _NAMES.items()
        if (dial := stat_dial("monsters", monster, key, label, way))
    ]
    # Only characters that the set adds: a whole cast serves other dungeons too.
    characters = [
        stat_dial("characters", who, key, label, -way)
        for who in added(pack, "characters", party)
        for key, label in _NAMES.items()
    ]
    others = _counts(dungeon, way), _swaps(pack, dungeon, way), characters
    return in_turn(monsters[::2], monsters[1::2], *others)


def _monsters(pack: Pack, dungeon: Piece) -> list[Piece]:
    """Those that it names, and the set's own that it may draw: the most telling first."""
    odds = {id: float(copies) for id, copies in reserved_by(dungeon)["monsters"].items()}
    for (kind, _), pile in piles_of(pack, dungeon).items():
        for id, chance in pile.odds().items() if kind == "monsters" else ():
            if pack.is_own(pack.piece(kind, id)):
                odds[id] = odds.get(id, 0) + chance * pile.size
    found = [pack.piece("monsters", id) for id in odds]
    printed = [monster for monster in found if not monster["owned"]]
    return sorted(printed, key=lambda m: -odds[m["id"]] * menace(pack, "monsters", m))


def _counts(dungeon: Piece, way: int) -> Iterator[Dial]:
    for at, old in reversed(list(enumerate(dungeon["levels"]))):
        if isinstance(old, int):
            yield [
                Change(
                    "dungeons",
                    dungeon["id"],
                    ("levels", at),
                    new,
                    SWAP * abs(new - old),
                    f"{level_name(at + 1)}: {several(new, 'encounter')}, not {old}",
                )
                for new in (old + way, old + 2 * way)
                if new > 0
            ]


def _swaps(pack: Pack, dungeon: Piece, way: int) -> Iterator[Dial]:
    """A hand-picked monster gives way to ever worse, or ever milder, ones of its level."""
    picked = reserved_by(dungeon)["monsters"]
    for encounter in reversed(encounters_of(dungeon)):
        if "monsters" not in encounter.picked:
            continue
        old = pack.piece("monsters", encounter.picked["monsters"])
        if "level" not in old:
            continue
        peers = {m["id"]: m for m in copies_of(pack, "monsters", encounter.level)}
        yield swap_dial(
            dungeon,
            (*encounter.field, "monster"),
            level_name(encounter.level),
            old,
            [peer for id, peer in peers.items() if picked[id] < peer["count"]],
            lambda monster: way * menace(pack, "monsters", monster),
            # The Boss is what a dungeon is about, so that is the largest change of all.
            SWAP * (2 if encounter.level == "boss" else 1),
        )
