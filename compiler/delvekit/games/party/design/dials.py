"""What can be changed to make a dungeon harder or easier."""

from collections.abc import Iterator
from itertools import zip_longest

from delvekit.diagnostics import several
from delvekit.engine import Setup
from delvekit.games.design import Change
from delvekit.games.party.design.new_dungeons import copies_of, menace
from delvekit.games.party.setup import encounters_of, level_name, piles_of, reserved_by
from delvekit.pack import Pack, Piece

Dial = list[Change]
_NAMES = {"hp": "HP", "damage": "Damage"}
_PIECE = 4.0
"""The size of adding, dropping or swapping a coaster."""


def dials(pack: Pack, setup: Setup, harder: bool) -> list[Dial]:
    assert setup.dungeon is not None
    dungeon, way = pack.piece("dungeons", setup.dungeon), 1 if harder else -1
    party = [pack.piece("characters", id) for id in dict.fromkeys(setup.party)]
    families = [
        [_number("monsters", m, field, way) for m in _monsters(pack, dungeon) for field in _NAMES],
        list(_counts(dungeon, way)),
        list(_swaps(pack, dungeon, way)),
        # Only characters that the set adds: a whole cast serves other dungeons too.
        [
            _number("characters", who, field, -way)
            for who in party
            for field in _NAMES
            if pack.is_own(who) and not all(map(pack.is_own, pack.of("characters")))
        ],
    ]
    monsters, *others = (list(filter(None, family)) for family in families)
    rounds = zip_longest(monsters[::2], monsters[1::2], *others)
    return [dial for round in rounds for dial in round if dial]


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


def _number(kind: str, piece: Piece, field: str, way: int) -> Dial:
    """As far as a half or the double."""
    old = piece.get(field)
    if old is None or piece["owned"]:
        return []
    last = min(999, max(1, 2 * old)) if way > 0 else -(-old // 2)
    said = f"{piece['name']}: {_NAMES[field]} from {old} to"
    return [
        Change(kind, piece["id"], (field,), new, 10 * abs(new - old) / max(1, old), f"{said} {new}")
        for new in range(old + way, last + way, way)
    ]


def _counts(dungeon: Piece, way: int) -> Iterator[Dial]:
    for at, old in reversed(list(enumerate(dungeon["levels"]))):
        if isinstance(old, int):
            yield [
                Change(
                    "dungeons",
                    dungeon["id"],
                    ("levels", at),
                    new,
                    _PIECE * abs(new - old),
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
        gaps = {
            id: way * (menace(pack, "monsters", peer) - menace(pack, "monsters", old))
            for id, peer in peers.items()
            if picked[id] < peer["count"]
        }
        # The Boss is what a dungeon is about, so that is the largest change of all.
        size = _PIECE * (2 if encounter.level == "boss" else 1)
        yield [
            Change(
                "dungeons",
                dungeon["id"],
                (*encounter.field, "monster"),
                id,
                size,
                f"{level_name(encounter.level)}: {peers[id]['name']} in place of {old['name']}",
            )
            for id in sorted(gaps, key=gaps.__getitem__)
            if gaps[id] > 0
        ]
