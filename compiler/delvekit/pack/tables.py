"""A table that is ready to play, as data: a game describes it, and the press builds it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple

from delvekit.pack.model import Piece

Ref = tuple[str, str]
"""One copy of a piece, by kind and id."""


class Spot(NamedTuple):
    """Pieces that lie in one place, from the top. A spot without any takes no room."""

    name: str
    pieces: Sequence[Ref]
    lying: Literal["face_up", "face_down", "fixed", "bagged"] = "face_up"
    is_turned: bool = False
    """Its second face is the one in play."""


class Dice(NamedTuple):
    name: str
    number: int
    color: Literal["white", "red", "blue", "green", "yellow", "pink", "black"]
    mm: float = 16


class Coin(NamedTuple):
    name: str


class Dial(NamedTuple):
    """Keeps a number, such as hit points."""

    name: str
    value: int


class Room(NamedTuple):
    """Kept clear for play, in millimetres."""

    width: float
    depth: float


Thing = Spot | Dice | Coin | Dial | Room


class Table(NamedTuple):
    """Rows from the far side to the near one, and what lies before each player."""

    rows: Sequence[Sequence[Thing]] = ()
    seats: Sequence[Sequence[Thing]] = ()


class Supply:
    """The pieces that are not on the table yet. Nothing can be taken twice."""

    def __init__(
        self,
        held: Iterable[tuple[str, Piece, int]],
        pile_name: Callable[[str, Piece], str],
        seed: int = 0,
    ) -> None:
        self._pile_name, self._random = pile_name, Random(seed)
        self._pieces: dict[Ref, Piece] = {}
        self.left: Counter[Ref] = Counter()
        for kind, piece, copies in held:
            self._pieces[kind, piece["id"]] = piece
            self.left[kind, piece["id"]] += copies

    def take(self, kind: str, *ids: str) -> list[Ref]:
        """A copy for each time that an id is named, while they last."""
        taken = []
        for id in ids:
            if self.left[kind, id] > 0:
                self.left[kind, id] -= 1
                taken.append((kind, id))
        return taken

    def ids(self, kind: str, **fields: object) -> list[str]:
        """One for each copy that is left of a kind, if it has these values."""
        return [
            ref[1]
            for ref in self.left.elements()
            if ref[0] == kind and all(self._pieces[ref].get(k) == v for k, v in fields.items())
        ]

    def every(self, kind: str, **fields: object) -> list[Ref]:
        return self.take(kind, *self.ids(kind, **fields))

    def draw(self, kind: str, n: int, *parts: Mapping[str, int]) -> list[Ref]:
        """`n` at random, shuffled: as many of the first part as there are, then of the next."""
        drawn: list[Ref] = []
        for part in parts:
            ids = [id for id, most in part.items() for _ in range(min(most, self.left[kind, id]))]
            drawn += self.take(kind, *self._random.sample(ids, min(len(ids), n - len(drawn))))
        return self.shuffled(drawn)

    def shuffled(self, pieces: Sequence[Ref]) -> list[Ref]:
        return self._random.sample(pieces, len(pieces))

    def toss(self) -> bool:
        return self._random.random() < 0.5

    def laid(self, kind: str, *ids: str, is_turned: bool = False) -> list[Spot]:
        """These pieces side by side, face up."""
        return [Spot("", [ref], is_turned=is_turned) for ref in self.take(kind, *ids)]

    def boards(self, kind: str, *ids: str) -> list[Spot]:
        """These pieces, or else all of the kind, fixed to the table."""
        return [Spot("", [ref], "fixed") for ref in self.take(kind, *(ids or self.ids(kind)))]

    def stack(self, kind: str, id: str, n: int) -> Spot:
        return Spot("", self.take(kind, *[id] * n))

    def pile(self, pieces: Sequence[Ref]) -> Spot:
        """Face down as they are, under the name of the first one's pile."""
        name = self._pile_name(pieces[0][0], self._pieces[pieces[0]]) if pieces else ""
        return Spot(name, pieces, "face_down")


def shared_out(party: Sequence[str], players: int) -> list[Sequence[str]]:
    """Each player's part of a party, side by side."""
    seats = max(1, min(players, len(party)))
    ends = [-(-len(party) * seat // seats) for seat in range(seats + 1)]
    return [party[ends[seat] : ends[seat + 1]] for seat in range(seats)]
