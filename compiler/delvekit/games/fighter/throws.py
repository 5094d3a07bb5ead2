"""Special throws, the target, and the odds of a simulated throw."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

from delvekit.diagnostics import series
from delvekit.pack import Pack, Piece


class Clash(NamedTuple):
    """Two special throws that need the same thing."""

    first: Piece
    second: Piece
    needs: list[str]

    def __str__(self) -> str:
        names = f"{self.first['name']} and {self.second['name']}"
        return f"{names} both need the {series(self.needs)}"


def combined(*requirements: Iterable[str]) -> tuple[str, ...]:
    """All apply together, and identical ones count once (F38, F39)."""
    return tuple(dict.fromkeys(id for throws in requirements for id in throws))


def clashes(pack: Pack, throws: Iterable[str]) -> Iterator[Clash]:
    pieces = [pack.piece("throws", id) for id in combined(throws)]
    for first, second in combinations(pieces, 2):
        if shared := [need for need in first.get("needs", ()) if need in second.get("needs", ())]:
            yield Clash(first, second, shared)


def ease(pack: Pack, throws: Sequence[str]) -> float:
    """The share of a player's hits that is left under these requirements (F46)."""
    typical = pack.figures["typical"]["penalty"]
    penalties = [pack.piece("throws", id).get("penalty", typical) for id in throws]
    if any(clashes(pack, throws)):
        penalties.append(pack.figures["clash_penalty"])
    return float(prod(1 - penalty / 100 for penalty in penalties))


def throw_names(pack: Pack, throws: Iterable[str]) -> str:
    return series([pack.piece("throws", id)["name"] for id in throws])


def described(pack: Pack, target: Piece) -> Piece:
    """The target, with typical sections for those that an owned one leaves out."""
    typical = pack.figures["typical"]
    rings = [
        {"value": value, "odds": odds, "width": 1}
        for value, odds in enumerate(typical["ring_odds"], 1)
    ]
    return {"rings": rings, "bullseye": {"value": 10, "odds": typical["bullseye_odds"]}} | target


class Target:
    """What each section deals, and its share of the hits."""

    def __init__(self, pack: Pack, piece: Piece) -> None:
        self.piece = data = described(pack, piece)
        self.stands_in = len(data) > len(piece)
        self.bullseye: int = data["bullseye"]["value"]
        sections = [*data["rings"], *data.get("spots", ()), data["bullseye"]]
        total = sum(section["odds"] for section in sections) or 1
        self.shares = dict.fromkeys(sorted({section["value"] for section in sections}), 0.0)
        for section in sections:
            self.shares[section["value"]] += section["odds"] / total
