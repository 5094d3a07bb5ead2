"""How many play and which scenario, what each round deals, and what every seat knows of that."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from delvekit.diagnostics import UsageError, several
from delvekit.engine import Pile, Setup, build_pile
from delvekit.engine.choices import pick_dungeon
from delvekit.games.petz.pieces import NOUNS, pieces_of
from delvekit.games.petz.words.spaces import ACTIONS, COUNTS, blocked_spaces, least_group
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
        named = self.dungeon.get("finals", ())
        others = [p for p in pack.of("exhibitions") if p.get("final") and p["id"] not in named]
        held = [pack.piece("exhibitions", id) for id in named]
        held += [piece for piece in others if pack.is_own(piece)]
        scopes = {piece.get("scope") for piece in held}
        rest = [piece for piece in others if not pack.is_own(piece)]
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


class Facts:
    """What every seat knows from the start, which is nothing of the tiles that lie face down."""

    def __init__(self, plan: Plan, setup: Setup, names: list[str]) -> None:
        self.pieces, self.figures = pieces_of(plan.pack), plan.pack.figures
        self.options, self.names = setup.options, names
        self.rounds, self.prizes, self.finals = plan.rounds, plan.prizes, plan.finals
        self.blocked = plan.blocked
        self.buyers = {round: plan.dealt("customers", round) for round in plan.blocked}
        decks = self.figures["need_decks"]
        self.dominant: dict[str, str] = {color: decks[color]["dominant"] for color in decks}


def plan_of(pack: Pack, setup: Setup) -> Plan:
    dungeon = pack.piece("dungeons", setup.dungeon) if setup.dungeon else FREE_PLAY
    return Plan(pack, dungeon, setup.players)


def settle_setup(pack: Pack, setup: Setup) -> Setup:
    if setup.party or setup.skill:
        raise UsageError(
            "Dungeon Petz has no party and no skill. Say how many play with --players."
        )
    has_one = setup.dungeon is not None or pack.of("dungeons")
    dungeon = pick_dungeon(pack, setup.dungeon) if has_one else FREE_PLAY
    players = setup.players or dungeon.get("players", max(COUNTS))
    if players not in COUNTS:
        raise UsageError(f"Dungeon Petz is for 2 to 4 players, not {players}.")
    setup = replace(setup, dungeon=dungeon["id"] or None, players=players)
    for noun, needed, found, is_fatal in plan_of(pack, setup).shortages():
        if is_fatal:
            raise UsageError(
                f"{dungeon['name']} needs {several(needed, noun)} for {players} players, and has "
                f"{found}. Add some, or `uses: [base]`."
            )
    return setup
