"""Maps and boss boards as graphs of rooms."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from graphlib import TopologicalSorter
from typing import Any

from delvekit.diagnostics import FieldPath, series
from delvekit.dialect.english import several
from delvekit.pack import Pack, Piece

EXIT = "exit"
BOARD_KINDS = ("maps", "boss_boards")


def room_key(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).casefold()


@dataclass(frozen=True)
class Room:
    key: str
    name: str
    kind: str
    throws: tuple[str, ...]
    reward: Mapping[str, int]
    to: Sequence[str]
    field: FieldPath

    def reward_text(self) -> str:
        nouns = {
            "gold": ("gold", "gold"),
            "white_dice": ("white die", "white dice"),
            "equipment": ("equipment card", ""),
        }
        return series([several(self.reward[k], *nouns[k]) for k in nouns if k in self.reward])


class Board:
    """One side of a board. Even a faulty map makes one, so that lint can say what is wrong."""

    def __init__(self, pack: Pack, kind: str, piece: Piece, reverse: bool = False) -> None:
        self.kind, self.piece, self.reverse = kind, piece, reverse
        self.data: Mapping[str, Any] = piece["reverse"] if reverse else piece
        self.field: FieldPath = ("reverse",) if reverse else ()
        self.name: str = self.data["name"]
        self.stands_in = "rooms" not in self.data
        self.written = self.data.get("rooms") or _corridor(pack.figures["typical"]["rooms"])
        self.rooms: dict[str, Room] = {}
        for at, data in enumerate(self.written):
            room = _room(data, (*self.field, "rooms", at))
            if room.key != EXIT:
                self.rooms.setdefault(room.key, room)
        named = dict.fromkeys(room_key(name) for name in self.data.get("entrance", ()))
        self.entrances = [key for key in named if key in self.rooms] or list(self.rooms)[:1]

    def onward(self, key: str) -> list[str]:
        """The rooms of this board that a room's arrows lead to."""
        return [other for other in self.rooms[key].to if other in self.rooms]

    @cached_property
    def order(self) -> list[str]:
        """The rooms, each before all that it leads to. A cycle raises `CycleError`."""
        graph = {key: self.onward(key) for key in self.rooms}
        return list(TopologicalSorter(graph).static_order())[::-1]

    def route_lengths(self) -> tuple[int, int]:
        """The fewest and the most rooms on a way across a sound board."""
        spans = {EXIT: (0, 0)}
        for key in reversed(self.order):
            after = [spans[other] for other in self.rooms[key].to]
            spans[key] = (1 + min(s[0] for s in after), 1 + max(s[1] for s in after))
        starts = [spans[key] for key in self.entrances]
        return min(span[0] for span in starts), max(span[1] for span in starts)


def _room(data: Mapping[str, Any], field: FieldPath) -> Room:
    usual = "treasure" if "reward" in data else "dangerous" if "throw" in data else "plain"
    return Room(
        room_key(data["name"]),
        data["name"],
        data.get("kind", usual),
        tuple(data.get("throw", ())),
        data.get("reward", {}),
        list(dict.fromkeys(room_key(name) for name in data.get("to", ()))),
        field,
    )


def _corridor(kinds: Sequence[str]) -> list[dict[str, Any]]:
    names = [f"Room {number}" for number in range(1, len(kinds) + 1)]
    return [
        {"name": name, "kind": kind, "to": [after]}
        for name, kind, after in zip(names, kinds, [*names[1:], EXIT], strict=True)
    ]


def sides(pack: Pack, kind: str, piece: Piece) -> Iterator[Board]:
    yield Board(pack, kind, piece)
    if "reverse" in piece:
        yield Board(pack, kind, piece, reverse=True)
