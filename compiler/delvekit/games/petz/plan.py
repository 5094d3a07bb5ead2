"""A scenario for a number of players: what each round deals, and from where."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from delvekit.engine import Pile, build_pile
from delvekit.games.petz.pieces import NOUNS
from delvekit.games.petz.spaces import ACTIONS, COUNTS, blocked_spaces, least_group
from delvekit.pack import Pack, Piece

ROWS = {
    "cages": "cages",
    "add_ons": "add_ons",
    "artifacts": "artifacts",
    "young": "pets",
    "older": "pets",
}
"""The rows of the market, with the kind of piece in each."""
FREE_PLAY: Piece = {"id": "", "name": "An ordinary game", "draw": "own_first"}
"""What a set with no scenario plays."""
_ESSENTIAL = ("exhibitions", "customers")


class Shortage(NamedTuple):
    noun: str
    needed: int
    found: int
    is_fatal: bool
    """A market can run dry (Z30), but a round cannot do without its tiles."""


class Plan:
    def __init__(self, pack: Pack, dungeon: Piece, players: int) -> None:
        self.pack, self.dungeon, self.players = pack, dungeon, players
        figures = pack.figures
        self.rounds: int = figures["rounds"][COUNTS[players]]  # Z9
        self.prizes: list[int] = figures["prizes"][COUNTS[players]]
        rounds = range(1, self.rounds + 1)
        self.blocked = {round: blocked_spaces(figures, players, round) for round in rounds}
        self.open = {
            round: {a: [s for s in spaces if s not in blocked] for a, spaces in ACTIONS.items()}
            for round, blocked in self.blocked.items()
        }
        """For each round and action, the spaces that no blocker stands on (Z68)."""
        least = {action: least_group(figures, action) for action in ACTIONS}
        self.demands = [(action, *asks) for action, asks in least.items() if asks != (1, 0)]
        """The actions that ask for more than one imp, with the imps and gold that they ask for."""
        self.slots: dict[tuple[str, int], list[str | None]] = {
            (row, round): self._slots(row, round)
            for row in (*ROWS, *_ESSENTIAL)
            for round in rounds
        }
        """What a row gets in a round: each a pinned id, or None for a draw."""
        self.finals = self._finals()
        self.reserved: dict[str, Counter[str]] = {kind: Counter() for kind in NOUNS}
        draws: Counter[str] = Counter()
        for (row, _), slots in self.slots.items():
            self.reserved[ROWS.get(row, row)].update(id for id in slots if id)
            draws[ROWS.get(row, row)] += slots.count(None)
        self.piles: dict[str, Pile] = {
            kind: build_pile(
                pack,
                kind,
                [piece for piece in pack.of(kind) if not piece.get("final")],
                draws[kind],
                dungeon["draw"],
                self.reserved[kind],
            )
            for kind in NOUNS
        }

    def dealt(self, row: str, round: int) -> int:
        market, schedule = self.pack.figures["market"], self.pack.figures["schedule"]
        blocked = self.blocked[round]
        count: int
        match row:
            case "exhibitions":  # Z13
                count = int(round >= schedule["first_exhibition"])
            case "customers":  # Z14
                count = schedule["last_customers"] if round == self.rounds else 1
                count *= round >= schedule["first_customer"]
            case "artifacts":  # Z20, Z72
                count = 0 if blocked["artifacts"] else market["artifacts"]
            case "cages":  # Z21, Z74
                count = market["cages" if round == 1 else "new_cages"]
                count -= sum(space in blocked for space in ACTIONS["cage"])
            case "add_ons" if round == 1:
                count = market["add_ons"]
            case "add_ons":  # Z22, Z75
                count = 0 if blocked["add_on"] else market["new_add_ons"]
            case "young":  # Z23, Z74
                count = market["young"] - sum(space in blocked for space in ACTIONS["young"])
            case _:
                count = market["older"] - blocked["older"] if round == 1 else 0
        return max(0, count)

    def _slots(self, row: str, round: int) -> list[str | None]:
        pinned: list[str | None] = []
        if row in ROWS and round == 1:
            pinned += self.dungeon.get("market", {}).get(row, ())
        for entry in self.dungeon.get("rounds", ()):
            if entry["round"] == round and row == "customers":
                pinned += entry.get("customers", ())
            if entry["round"] == round and row == "exhibitions" and "exhibition" in entry:
                pinned.append(entry["exhibition"])
        count = self.dealt(row, round)
        return (pinned + [None] * count)[:count]

    def _finals(self) -> list[str]:
        """Those that are named, then the set's own, then used ones of a scope not yet judged."""
        pack = self.pack
        held = [pack.piece("exhibitions", id) for id in self.dungeon.get("finals", ())]
        finals = [piece for piece in pack.of("exhibitions") if piece.get("final")]
        held += [piece for piece in finals if pack.is_own(piece) and piece not in held]
        scopes = [piece.get("scope") for piece in held]
        rest = [piece for piece in finals if piece not in held]
        held += sorted(rest, key=lambda piece: piece.get("scope") in scopes)
        return [piece["id"] for piece in held[: pack.figures["schedule"]["finals"]]]

    def shortages(self) -> Iterator[Shortage]:
        for kind, pile in self.piles.items():
            if pile.supply < pile.size:
                pinned = self.reserved[kind].total()
                needed, found = pile.size + pinned, pile.supply + pinned
                yield Shortage(NOUNS[kind], needed, found, kind in _ESSENTIAL)
        wanted = self.pack.figures["schedule"]["finals"]
        if len(self.finals) < wanted:
            yield Shortage("final exhibition", wanted, len(self.finals), True)
