"""Dungeon Petz for the engine: the order of a round, what each seat sees, and the end."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import floor
from typing import Any, ClassVar

from delvekit.diagnostics import series
from delvekit.engine import (
    Briefing,
    Flow,
    Gauge,
    Log,
    Outcome,
    Panel,
    Request,
    Rules,
    Setup,
    copy_of,
)
from delvekit.engine.codec import alias_of
from delvekit.games.petz.pieces import pieces_of
from delvekit.games.petz.rules import business, care, exhibitions, needs, shopping
from delvekit.games.petz.rules.ageing import age
from delvekit.games.petz.rules.briefing import briefing
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.rules.refresh import refresh, set_up
from delvekit.games.petz.setup import Facts, plan_of
from delvekit.games.petz.state import (
    FOODS,
    PLOTS,
    STARTING_CAGE,
    Deck,
    Player,
    Plot,
    State,
    Table,
    Tile,
)
from delvekit.games.petz.status import panels, pointing
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.formulas import number
from delvekit.pack import Pack

ROUND = (
    "refresh",
    "groups",
    "shopping",
    "needs",
    "care",
    "exhibition",
    "losses",
    "sales",
    "discards",
    "chores",
    "ageing",
)

_AFTER = dict(pairwise(("setup", *ROUND, "finals", "over")))


def _needs(referee: Referee, player: Player) -> Flow[None]:
    yield from needs.arrange(referee, player)
    yield from needs.assign_needs(referee, player)


_TOGETHER: dict[str, Callable[[Referee], Flow[None] | None]] = {
    "setup": set_up,
    "refresh": refresh,
    "shopping": shopping.shop,
    "exhibition": exhibitions.exhibition,
    "discards": business.discard_needs,
    "ageing": age,
    "finals": exhibitions.final_exhibitions,
}
_IN_TURN: dict[str, Callable[[Referee, Player], Flow[None]]] = {
    "groups": shopping.form_groups,
    "needs": _needs,
    "care": care.care,
    "losses": care.end_care,
    "sales": business.sell,
    "chores": business.chores,
}


class PetzRules(Rules[State, Table]):
    state_type = State
    length_unit = "rounds"
    loss_unit = "Suffering"
    has_secrets = True
    follow_ups: ClassVar[tuple[str, ...]] = ("group gold",)

    def __init__(self, pack: Pack, setup: Setup) -> None:
        super().__init__(pack, setup)
        self.pieces, self.plan = pieces_of(pack), plan_of(pack, setup)
        self._facts = Facts(self.plan, self.setup, [*map(self.seat_name, range(setup.players))])

    def facts(self) -> Facts:
        return self._facts

    def upgraded(self, state: dict[str, Any]) -> dict[str, Any]:
        """Format 1 listed a tile's spent abilities by their places."""
        for player in state["table"]["players"]:
            fitted = [plot[kind] for plot in player["plots"] for kind in ("cage", "add_on")]
            for tile in filter(None, [*fitted, *player["artifacts"]]):
                tile["spent"] = {str(at): "single_use" for at in tile["spent"]}
        return state

    def begin(self) -> State:
        figures = self.pack.figures
        seats = range(self.setup.players)
        table = Table([self._player(seat) for seat in seats], figures["potions"], list(seats))
        decks = {
            color: Deck({need: deck[need] for need in sorted(deck) if deck[need]})
            for color, deck in self.pieces.decks.items()
        }
        piles = {kind: pile.copy() for kind, pile in self.plan.piles.items()}
        return State(table, piles, decks)

    def _player(self, seat: int) -> Player:
        """Z7, Z10–Z12."""
        figures = self.pack.figures
        start = figures["start"]
        plots = [Plot() for _ in range(figures["plots"]["rows"] * figures["plots"]["columns"])]
        plots[0] = Plot(Tile(STARTING_CAGE), None, start["manure"])
        food = {food: [0] * figures["spoils"][food] for food in FOODS}
        return Player(seat, 0.0, start["gold"], start["imps"], list(start["waiting"]), plots, food)

    def phase(self, state: State, log: Log) -> Flow[None]:
        referee, table = Referee(self._facts, self.plan, state, log), state.table
        if table.step in _IN_TURN:
            player = table.players[table.order[table.turn]]
            if log.is_read:
                log.about(player.seat)
            yield from _IN_TURN[table.step](referee, player)
            if log.is_read:
                log.about(None)
            table.turn = (table.turn + 1) % len(table.players)
            if table.turn:
                return
        else:
            yield from _TOGETHER[table.step](referee) or ()
        if table.step == "ageing" and table.round < self.plan.rounds:
            table.round, table.step = table.round + 1, ROUND[0]
            for player in table.players:
                tiles = [tile for _, tile in player.tiles()]
                for piece in [*tiles, *player.pets, *player.shares.values()]:
                    piece.refresh("once_per_round")
        else:
            table.step = _AFTER[table.step]

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        if table.step != "over":
            return None
        scores = tuple(_whole(player.reputation) for player in table.players)
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))  # Z82
        names = series([self.seat_name(seat) for seat in winners])
        verb = "wins" if len(winners) == 1 else "share the win"
        summary = f"{names} {verb}, with {number(max(scores))} reputation."
        return Outcome("finished", summary, f"Round {table.round}", table.round, scores, winners)

    def view(self, state: State, seat: int | None) -> Table:
        return copy_of(self._screened(state, seat), Table)

    def glance(self, state: State, seat: int) -> Table:
        """Reading effects lays blank marks on the table, so a set that has them gets a copy."""
        return self.view(state, seat) if self._facts.pieces.effects else self._screened(state, seat)

    def _screened(self, state: State, seat: int | None) -> Table:
        """Of other hands only the backs show; groups and needs show once they are revealed."""
        table = alias_of(state.table)
        if table.face_down:
            table.face_down = [alias_of(tile) for tile in table.face_down]
        table.players = [each if each.seat == seat else alias_of(each) for each in table.players]
        for tile in table.face_down:
            tile.id = tile.id if seat in tile.seen_by else ""
        for player in table.players:
            if player.seat == seat:
                continue
            if table.step == "groups":
                player.groups = []
            if not player.revealed:
                for at, pet in enumerate(player.pets):
                    if pet.cards:
                        laid = [card for card in pet.cards if not cards.read(card).is_potion]
                        player.hand, player.pets = player.hand + laid, player.pets.copy()
                        player.pets[at] = pet = alias_of(pet)
                        pet.cards = []
                if player.owed:
                    player.potions, player.owed = player.potions + len(player.owed), []
            player.hand = cards.backs(tuple(player.hand))
        return table

    def status(self, view: Table) -> Sequence[Panel]:
        return panels(self._facts, view)

    def briefing(self, view: Table, request: Request) -> Briefing:
        return briefing(self._facts, view, request)

    def pointing(self, view: Table, request: Request, key: str) -> Sequence[str]:
        return pointing(view, request, key)

    def gauges(self, state: State) -> Sequence[Gauge]:
        return [gauge for gauge, _, _ in self._gauges(state.table)]

    def correct(self, state: State, gauge: str, value: int) -> bool:
        holder, name = next((h, n) for g, h, n in self._gauges(state.table) if g.key == gauge)
        setattr(holder, name, value + getattr(holder, name) % 1)  # A half point stays.
        return False

    def _gauges(self, table: Table) -> Iterator[tuple[Gauge, object, str]]:
        """Each gauge, with what holds it and under which name. None can lose a pet."""
        most_mutations = self.pack.figures["care"]["mutations"] - 1
        for player in table.players:
            found: list[tuple[str, object, str, int, int]] = [
                ("", player, "reputation", -999, 999),
                ("", player, "gold", 0, 99),
            ]
            for at, plot in enumerate(player.plots):
                found += [(f"plot {PLOTS[at].upper()} ", plot, "manure", 0, 99)] * bool(plot.cage)
            for pet in player.pets:
                found.append((f"{pet.name} ", pet, "suffering", 0, pet.size - 1))
                found.append((f"{pet.name} ", pet, "mutations", 0, most_mutations))
            for where, holder, name, least, most in found:
                label = f"{self.seat_name(player.seat)} {where}{name}"
                value = floor(getattr(holder, name))
                yield Gauge(label.casefold(), label, value, least, most), holder, name


def _whole(score: float) -> Any:
    """Not typed as a float, which the compiled build would make of 19 too."""
    if score == int(score):
        return int(score)
    return score
