"""Shuffled piles of pieces, and what a dungeon's `draw` puts in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from delvekit.diagnostics import Fault, suggest
from delvekit.engine.requests import Blank, Chance, Flow
from delvekit.pack import Pack, Piece


@dataclass(init=False)
class Pile:
    """A face-down pile of `size` pieces: as many of `first` as fit, made up from `rest`.

    Which those are is settled only as each is drawn, with the odds of having shuffled them.
    """

    first: dict[str, int]
    rest: dict[str, int]
    size: int

    def __init__(self, first: dict[str, int], rest: dict[str, int], size: int) -> None:
        self.first, self.rest, self.size = first, rest, size

    @property
    def supply(self) -> int:
        return sum(self.first.values()) + sum(self.rest.values())

    def copy(self) -> "Pile":
        return Pile(self.first.copy(), self.rest.copy(), self.size)

    def odds(self) -> dict[str, float]:
        """The chance of each piece that may still come next."""
        ids, odds = self.next_up()
        return dict(zip(ids, odds, strict=True))

    def next_up(self) -> tuple[dict[str, Any], list[float]]:
        """For a draw: a mapping whose keys are those pieces, and their chances in that order."""
        first: int = sum(self.first.values())
        rest: int = sum(self.rest.values()) if first < self.size else 0
        if not rest:
            return self.first, [copies / first for copies in self.first.values()]
        size = min(self.size, first + rest)
        share = (size - first) / size / rest
        if not self.first:
            return self.rest, [copies * share for copies in self.rest.values()]
        odds = {id: copies / size for id, copies in self.first.items()}
        odds.update({id: copies * share for id, copies in self.rest.items()})
        return odds, list(odds.values())

    def take(self, id: str) -> None:
        """Remove a drawn piece. One that is not listed only makes the pile smaller."""
        self.size -= 1
        self.remove(id)

    def left_over(self) -> dict[str, float]:
        """How many copies of each piece are not in the pile, on average."""
        first, rest = sum(self.first.values()), sum(self.rest.values())
        unused = max(0, first - self.size)
        left: dict[str, float] = {}
        for part, whole, spare in (
            (self.first, first, unused),
            (self.rest, rest, first + rest - self.size - unused),
        ):
            if spare > 0:
                left |= {id: copies * spare / whole for id, copies in part.items()}
        return left

    def remove(self, id: str) -> None:
        """Take a copy away from those that the pile is made from."""
        part = self.first if id in self.first else self.rest
        if id in part:
            part[id] -= 1
            if not part[id]:
                del part[id]

    def to_print(self, pool: bool) -> Counter[str]:
        return self.pool() if pool else self.least()

    def pool(self) -> Counter[str]:
        """Every copy that the pile could hold."""
        if not self.size:
            return Counter()
        copies = self.first | self.rest
        return Counter({id: copies[id] for id in self.odds()})

    def least(self) -> Counter[str]:
        """Just enough pieces to make the pile, as varied as can be."""
        picked: list[str] = []
        for part in (self.first, self.rest):
            for copy in range(max(part.values(), default=0)):
                ids = [id for id, copies in part.items() if copies > copy]
                wanted = min(len(ids), self.size - len(picked))
                # Evenly spaced, because designers group like pieces together.
                picked += [ids[(2 * at + 1) * len(ids) // (2 * wanted)] for at in range(wanted)]
        return Counter(picked)


def build_pile(
    pack: Pack,
    kind: str,
    candidates: Iterable[Piece],
    size: int,
    draw: str | Sequence[str] = "own_first",
    reserved: Mapping[str, int] | None = None,
) -> Pile:
    """The pile that a dungeon's `draw` makes, less the copies that the dungeon names.

    A list limits the kinds that it mentions to the listed pieces, and leaves other kinds alone.
    """
    listed = set()
    if not isinstance(draw, str):
        listed = {piece["id"] for entry in draw if (piece := pack.find(kind, entry))}
    pile = Pile({}, {}, size)
    for piece in candidates:
        copies = piece["count"] - (reserved or {}).get(piece["id"], 0)
        if copies > 0 and (not listed or piece["id"] in listed):
            is_first = draw == "all" or listed or pack.is_own(piece)
            (pile.first if is_first else pile.rest)[piece["id"]] = copies
    return pile


def draw_from(
    pile: Pile,
    pack: Pack,
    kind: str,
    prompt: str,
    stream: str,
    unlisted: tuple[Blank, ...] = (),
    only: int | None = None,
) -> Flow[str]:
    """Turn over the top piece, for all or for one seat: its id, or an unlisted answer."""
    ids, weights = pile.next_up()
    if prompt and ids:
        known = pack.names[kind]
        names = {id: known[id] for id in ids}
    else:  # Nobody reads it.
        names = dict.fromkeys(ids, "")
    id = yield Chance(
        f"draw {kind}", prompt, names, weights, stream, only, only is not None, True, unlisted
    )
    pile.take(id)
    return id


def draw_faults(pack: Pack, dungeon: Piece, kinds: Sequence[str]) -> Iterator[Fault]:
    """Entries of a dungeon's `draw` list that name no piece of the kinds that are drawn."""
    if isinstance(dungeon["draw"], str):
        return
    for at, entry in enumerate(dungeon["draw"]):
        if isinstance(entry, str) and not any(pack.find(kind, entry) for kind in kinds):
            known = [piece["id"] for kind in kinds for piece in pack.of(kind)]
            yield Fault(
                "dungeons",
                dungeon["id"],
                ("draw", at),
                "error",
                "unknown-reference",
                f"'{entry}' is not a piece that can be drawn.",
                suggest(entry, [*known, "own_first", "all"]),
            )
