"""A whole game: two years, each of seasons and then combat (L14, L15)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from delvekit.diagnostics import series
from delvekit.engine import (
    Briefing,
    Chance,
    Flow,
    Gauge,
    Log,
    Outcome,
    Panel,
    Request,
    Rules,
    Setup,
    copy_of,
    public_part,
)
from delvekit.engine.codec import alias_of
from delvekit.games.lords.pieces import SEATS, YEARS, Box, places
from delvekit.games.lords.rules import orders, season
from delvekit.games.lords.rules.briefing import briefing, reckoning
from delvekit.games.lords.rules.combat import combat_round
from delvekit.games.lords.rules.host import referee_for
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.rules.scoring import score_game
from delvekit.games.lords.setup import SHARED, YEARLY, deck_of, year_of
from delvekit.games.lords.state import HIDDEN, TUNNEL, Dummy, Lord, State, Table, seat_name
from delvekit.games.lords.status import panels, pointed_at
from delvekit.games.lords.words import VOCABULARY, box_of
from delvekit.pack import Pack

_GAUGES = ("gold", "food", "imps", "evil", "debt")


@dataclass(frozen=True, eq=False)
class Facts:
    """What every seat knows. A dungeon does not show which pieces it pins for the years."""

    box: Box
    setup: Setup

    def referee(self, table: Table) -> Referee:
        """For imagining what would happen on a table."""
        return referee_for(self.box, self.setup.options, table, Log(is_read=False))


@lru_cache(maxsize=16)
def _public_box(pack: Pack) -> Box:
    return Box(public_part(pack, secrets=["years"]), VOCABULARY)


class LordsRules(Rules[State, Table]):
    state_type = State
    length_unit = "seasons"
    loss_unit = "Tiles lost"
    has_secrets = True
    follow_ups: ClassVar[tuple[str, ...]] = ("site",)

    def __init__(self, pack: Pack, setup: Setup) -> None:
        super().__init__(pack, setup)
        assert setup.dungeon is not None
        self.box = box_of(pack)
        self.dungeon = pack.piece("dungeons", setup.dungeon)
        self._known_facts: Facts | None = None

    @property
    def _facts(self) -> Facts:
        if self._known_facts is None:
            self._known_facts = Facts(_public_box(self.pack), self.setup)
        return self._known_facts

    def facts(self) -> Facts:
        return self._facts

    def referee(self, table: Table) -> Referee:
        """For looking at a table, or correcting it."""
        return referee_for(self.box, self.setup.options, table, Log())

    def begin(self) -> State:
        """L10."""
        start = self.pack.figures["start"] | self.dungeon.get("start", {})
        tiles, players = places(start["tunnels"]), self.setup.players
        gold, food, imps, evil = (start[what] for what in ("gold", "food", "imps", "evil"))
        lords = [Lord(gold, food, imps, evil, dict.fromkeys(tiles, TUNNEL)) for _ in range(players)]
        table = Table(lords, dummies=[Dummy() for _ in range(SEATS - players)])
        if players == 2 and self.setup.options["adventurer_draw"] == "three":
            table.neutral_evil = self.pack.figures["neutral"]["start"]  # L76
        return State(table, {kind: deck_of(self.pack, self.dungeon, kind) for kind in SHARED})

    def phase(self, state: State, log: Log) -> Flow[None]:
        table = state.table
        referee = referee_for(self.box, self.setup.options, table, log, state.piles)
        match table.stage:
            case "setup":
                yield from self._pick_starter(referee)
                yield from orders.lock_first_orders(referee)
                table.stage = "year"
            case "year":
                yield from self._open_year(referee, state)
                table.stage = "offer"
            case "offer":
                yield from season.make_offer(referee, self.dungeon, state.under)
                yield from referee.moment("season_starts", referee.turn_order())
                table.stage = "orders"
            case "orders":
                yield from orders.choose_orders(referee)
                table.stage = "minions"
            case "minions":
                yield from orders.place_minions(referee)
                yield from orders.resolve_orders(referee)
                table.stage = "production"
            case "production":
                yield from season.produce(referee)
                table.stage = "retrieval"
            case "retrieval":
                yield from orders.retrieve_orders(referee)
                table.stage = "event" if table.now else "season's end"
            case "event":
                yield from season.hold_event(referee)
                table.stage = "adventurers"
            case "adventurers":
                season.assign_adventurers(referee)
                table.stage = "season's end"
            case "season's end":
                yield from referee.moment("season_ends", referee.turn_order())
                self._close_season(table)
            case "combat":
                yield from combat_round(referee)
                table.close_round()
                if table.round < len(table.cards):
                    table.round += 1
                else:
                    table.stage = "year's end"
            case "year's end":
                yield from referee.moment("year_ends", referee.turn_order())
                self._close_year(referee)
            case "scoring":
                yield from score_game(referee)
                table.stage = "over"
                return
        if referee.stages:
            yield from referee.settle()

    def _pick_starter(self, referee: Referee) -> Flow[None]:
        if self.setup.options["starting_player"] == "random":
            seats = {str(seat + 1): seat_name(seat) for seat in range(self.setup.players)}
            answer = yield Chance("starter", "Who starts?", seats, draw=True)
            referee.table.starter = int(answer) - 1
        referee.tell(referee.table.starter, "starter", "starts.")

    def _open_year(self, referee: Referee, state: State) -> Flow[None]:
        """L12, L13, L69."""
        table, figures = state.table, self.pack.figures
        pinned = year_of(self.dungeon, table.year)
        for kind in YEARLY:
            state.piles[kind] = deck_of(self.pack, self.dungeon, kind, table.year)
        state.under.clear()
        table.events_left = list(pinned.get("events", figures["events"]))
        rounds = figures["rounds"]
        table.cards = [*pinned.get("combat_cards", ()), *[HIDDEN] * rounds][:rounds]
        id = pinned.get("paladin") or (yield from referee.draw("paladins", "Which paladin?"))
        if id:
            referee.meet("paladins", id)
            table.paladin = self.box.paladin(id)
            referee.call_paladin()

    def _close_season(self, table: Table) -> None:
        table.close_round()
        for lord in table.lords:
            lord.busy = lord.laboured = lord.mined = 0  # L42
        if table.season < self.box.seasons:
            table.starter = (table.starter + 1) % len(table.lords)  # L43
            table.season, table.stage = table.season + 1, "offer"
        else:
            table.creatures, table.rooms = [], []
            table.round, table.stage = 1, "combat"

    def _close_year(self, referee: Referee) -> None:
        """L66 to L69. All else is kept."""
        table, figures = referee.table, self.pack.figures
        for seat, lord in enumerate(table.lords):
            if lord.party and referee.log.is_read:
                names = series([each.name for each in lord.party])
                referee.tell(seat, "depart", "watches {names} go home.", names=names)
            lord.party, lord.spied = [], []
            for creature in lord.creatures:
                creature.ready = True
            lord.refresh("once_per_encounter")
        table.paladin, table.cards, table.shown, table.round = None, [], 0, 0
        if table.year == YEARS[-1]:
            table.stage = "scoring"
            return
        players = len(table.lords)
        table.starter = (table.starter + figures["year_pass"][players - 2]) % players
        season.move_neutral_marker(referee, -figures["neutral"]["fall"])
        table.year, table.season, table.stage = table.year + 1, 1, "year"

    def outcome(self, state: State) -> Outcome | None:
        """L83, L84."""
        if state.table.stage != "over":
            return None
        scores = tuple(lord.total for lord in state.table.lords)
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        licensed = [seat_name(s) for s, n in enumerate(scores) if n > self.pack.figures["licence"]]
        wins = "wins" if len(winners) == 1 else "share the win"
        summary = f"{series([seat_name(seat) for seat in winners])} {wins} with {max(scores)}. "
        summary += f"Licensed: {series(licensed)}." if licensed else "Nobody earns a licence."
        length = len(YEARS) * self.box.seasons
        return Outcome("finished", summary, f"Year {YEARS[-1]}", length, scores, winners)

    def view(self, state: State, seat: int | None) -> Table:
        return copy_of(self._screened(state, seat), Table)

    def glance(self, state: State, seat: int) -> Table:
        """Reading effects lays blank marks on the table, so a set that has them gets a copy."""
        return self.view(state, seat) if self.box.effects else self._screened(state, seat)

    def _screened(self, state: State, seat: int | None) -> Table:
        """The table itself, but for what must be changed to hide others' secrets."""
        table = alias_of(state.table)
        table.cards, table.lords = [*table.cards], [*table.lords]
        spied = table.lords[seat].spied if seat is not None else ()
        for at in range(table.shown, len(table.cards)):
            if at + 1 not in spied:
                table.cards[at] = HIDDEN
        table.events_left = sorted(table.events_left)
        is_ordering = table.stage in ("setup", "orders")
        for other, lord in enumerate(state.table.lords):
            has_secrets = lord.traps or lord.battle or lord.dummy_order is not None
            if other != seat and (has_secrets or (is_ordering and lord.orders)):
                lord = table.lords[other] = alias_of(lord)
                lord.traps = [HIDDEN] * len(lord.traps)
                lord.dummy_order = None
                if is_ordering:
                    lord.orders = []
                if lord.battle:
                    lord.battle = alias_of(lord.battle)
                    lord.battle.traps = [HIDDEN] * len(lord.battle.traps)
        table.viewer, table.traps_left = seat, state.piles["traps"].size
        return table

    def status(self, view: Table) -> Sequence[Panel]:
        return panels(self.referee(view))

    def briefing(self, view: Table, request: Request) -> Briefing:
        return briefing(self.referee(view), request)

    def reckoning(self, view: Table) -> Panel:
        return reckoning(self.referee(view))

    def pointing(self, view: Table, request: Request, key: str) -> Sequence[str]:
        return pointed_at(request, key)

    def gauges(self, state: State) -> Sequence[Gauge]:
        gauges, track = [], self.pack.figures["evil"]
        for seat, lord in enumerate(state.table.lords):
            for what in _GAUGES:
                limits = (track["least"], track["most"]) if what == "evil" else (0, 999)
                named = f"{seat} {what}", f"{seat_name(seat)} {what}"
                gauges.append(Gauge(*named, getattr(lord, what), *limits))
            for each in lord.party:
                named = f"{seat} hp {each.key}", f"{each.name} at {seat_name(seat)}"
                gauges.append(Gauge(*named, each.left, 0, each.hp))
        return gauges

    def correct(self, state: State, gauge: str, value: int) -> bool:
        number, _, what = gauge.partition(" ")
        referee, lord = self.referee(state.table), state.table.lords[int(number)]
        if what in _GAUGES:
            setattr(lord, what, value)
            referee.call_paladin()
            return False
        invader = next(each for each in lord.party if f"hp {each.key}" == what)
        invader.wounds = 0
        referee.wound(lord, invader, invader.hp - value, preventable=False)
        return False
