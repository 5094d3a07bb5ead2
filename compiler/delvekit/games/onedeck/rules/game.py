"""One Deck Dungeon for the engine: setting up, a turn or a boss round a phase, and the end."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, ClassVar

from delvekit.diagnostics import series, several
from delvekit.engine import (
    Briefing,
    Event,
    Flow,
    Gauge,
    Log,
    Outcome,
    Panel,
    PieceRef,
    Request,
    Rules,
    Setup,
    copy_of,
)
from delvekit.games.onedeck.pieces import Cards, place_of
from delvekit.games.onedeck.rules import accounts, campaign
from delvekit.games.onedeck.rules.advice import Advice
from delvekit.games.onedeck.rules.briefing import briefing
from delvekit.games.onedeck.rules.deck import face_down
from delvekit.games.onedeck.rules.encounter import boss_round, clear_dice
from delvekit.games.onedeck.rules.referee import Defeat, Referee, reader
from delvekit.games.onedeck.rules.turn import begin_floor, take_turn
from delvekit.games.onedeck.setup import deck_of
from delvekit.games.onedeck.state import Hero, State, Table
from delvekit.games.onedeck.status import panels, piece_for, pointing
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.party import Party
from delvekit.pack import Pack, Source
from delvekit.pack.markup import plain


class DeckRules(Rules[State, Table]):
    state_type = State
    follow_ups: ClassVar[tuple[str, ...]] = (
        "pool die",
        "die",
        "color",
        "give up item",
        "give up skill",
    )

    def __init__(self, pack: Pack, setup: Setup) -> None:
        super().__init__(pack, setup)
        assert setup.dungeon is not None
        self._named, self._pile = deck_of(pack, pack.piece("dungeons", setup.dungeon))
        self.cards = Cards(pack, VOCABULARY, self.setup, len(self._named) + self._pile.size)

    def facts(self) -> Cards:
        return self.cards

    def upgraded(self, state: dict[str, Any]) -> dict[str, Any]:
        """Format 1 listed used abilities by owner and source, in one list for each limit."""
        table = state["table"]
        table["pieces"] = {}
        for key, limit in (("used", "once_per_encounter"), ("spent", "once_per_dungeon")):
            for use in table.pop(key):
                owner, kind, id, *field = use.split("/")
                place = f"{owner}/{place_of(Source(kind, id, tuple(field)))}"
                fresh = {"id": place, "counters": {}, "spent": {}}
                piece = table["pieces"].setdefault(place, fresh)
                piece["spent"][field[-1] if field else ""] = limit
        return state

    def begin(self) -> State:
        heroes = [
            Hero(id, self.pack.piece("heroes", id)["name"], at % self.setup.players)
            for at, id in enumerate(self.setup.party)
        ]
        table = Table(heroes, self.pack.figures["potions"])  # O11
        if self.setup.carried:
            marks = self.setup.carried["marks"]
            table.marks = {hero.id: deepcopy(marks.get(hero.id, {})) for hero in heroes}
        return State(table, self._pile.copy(), list(self._named))

    def phase(self, state: State, log: Log) -> Flow[None]:
        referee, table = Referee(self.cards, state, log), state.table
        if table.stage == "marks":
            yield from campaign.award_marks(referee)
            table.stage = "over"
            return
        parts = {"setup": self._set_up, "floor": begin_floor, "turn": take_turn, "boss": boss_round}
        try:
            yield from parts[table.stage](referee)
            yield from referee.survive()  # People may have corrected someone's damage.
        except Defeat:
            table.result, table.turn_start = "lost", False
            if table.bout and table.bout.has_begun:
                accounts.sum_up(referee, "The party falls")
            clear_dice(referee)
        if table.result:
            table.stage = "marks" if self.setup.carried else "over"

    def _set_up(self, referee: Referee) -> Flow[None]:
        table, log, dungeon = referee.table, referee.log, self.cards.dungeon
        log.heading("{name}", name=dungeon.name)
        log.met(dungeon.ref)
        if dungeon.story and log.is_read:
            log("text", "{text}", text=plain(dungeon.story))
        for hero in table.heroes:
            card = self.cards.heroes[hero.id]
            log.met(("heroes", hero.id), stands_in=card.stands_in)
            for power in filter(None, (*card.feat[:1], card.skill, *card.traits)):
                template, role = "{name}'s {role}: {text}", power.role.replace("trait", "ability")
                log("text", template, name=hero.name, role=role, text=referee.label(power))
            referee.reveal(card.traits, hero)
        if self.setup.carried:
            yield from campaign.prepare(referee)
        table.stage = "floor"

    def outcome(self, state: State) -> Outcome | None:
        table, dungeon = state.table, self.cards.dungeon
        if table.stage != "over" or table.result is None:
            return None
        at_boss = table.floor > len(dungeon.floors)
        names, boss = series([hero.name for hero in table.heroes]), Party(self.cards, table).boss
        rounds = several(table.round, "round")
        if table.result == "won":
            summary = f"Victory: {names} beat {boss.name} in {rounds}."
        elif table.result == "stalemate":
            summary = f"Stalemate: {boss.name} still stands after {rounds}."
        elif at_boss:
            summary = f"Defeat: {boss.name} wins, with {table.wounds} of {boss.health} wounds."
        else:
            summary = f"Defeat on floor {table.floor}, in turn {table.turn}."
        where = "Boss" if at_boss else f"Floor {table.floor}"
        return Outcome(table.result, summary, where, table.turn + table.round)

    def carry_on(self, state: State) -> dict[str, Any]:
        return campaign.next_record(Referee(self.cards, state, Log()))

    def view(self, state: State, seat: int | None) -> Table:
        return copy_of(state.table, Table)

    def glance(self, state: State, seat: int) -> Table:
        """Reading effects lays blank marks on the table, so a set that has them gets a copy."""
        return self.view(state, seat) if self.cards.effects else state.table

    def reader(self, view: Table) -> Referee:
        return reader(self.cards, view)

    def status(self, view: Table) -> Sequence[Panel]:
        referee, is_placing = self.reader(view), view.bout and view.bout.stage == "placing"
        return panels(referee, Advice(referee).placement.covers if is_placing else {})

    def briefing(self, view: Table, request: Request) -> Briefing:
        return briefing(self.reader(view), request)

    def looking_back(self, view: Table, events: Sequence[Event]) -> Panel | None:
        return accounts.looking_back(self.reader(view), events)

    def pointing(self, view: Table, request: Request, key: str) -> Sequence[str]:
        return pointing(view, request, key)

    def piece_for(self, view: Table, request: Request, key: str) -> PieceRef | None:
        return piece_for(view, request, key) or super().piece_for(view, request, key)

    def gauges(self, state: State) -> Sequence[Gauge]:
        table = state.table
        if table.stage not in ("turn", "boss"):
            return ()
        gauges = [Gauge(f"damage {h.id}", f"{h.name}'s damage", h.damage) for h in table.heroes]
        gauges.append(Gauge("potions", "Potions", table.potions))
        if table.stage == "boss":
            gauges.append(Gauge("wounds", "The boss's wounds", table.wounds))
        else:
            most = face_down(Referee(self.cards, state, Log())) - table.closed
            gauges.append(Gauge("deck", "Cards in the deck", table.deck, 0, most))
            most = self.pack.figures["stairs_time"] - 1
            gauges.append(Gauge("stairs", "Time on the stairs", table.stairs, 0, most))
        if (bout := table.bout) and bout.stage != "over":
            gauges.append(Gauge("prevented_hearts", "Hearts prevented", bout.prevented_hearts))
            gauges.append(Gauge("prevented_time", "Time prevented", bout.prevented_time))
        return gauges

    def correct(self, state: State, gauge: str, value: int) -> bool:
        table = state.table
        field, _, id = gauge.partition(" ")
        if id:
            next(hero for hero in table.heroes if hero.id == id).damage = value
        else:
            if field == "deck":
                table.discards = max(0, table.discards + table.deck - value)
            setattr(table.bout if field.startswith("prevented") else table, field, value)
        return state.at_menu
