"""Dungeon Party for the engine: setting up, one encounter a phase, and the end."""

from collections.abc import Sequence
from typing import Any, ClassVar

from delvekit.diagnostics import series, several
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
from delvekit.engine.choices import Member, seated
from delvekit.games.party.briefing import briefing, reckoning
from delvekit.games.party.pieces import Coasters, Level
from delvekit.games.party.print.faces import DRINKING_WARNING, rules_of
from delvekit.games.party.rules import campaign
from delvekit.games.party.rules.corrections import correct, gauges
from delvekit.games.party.rules.encounter import encounter
from delvekit.games.party.rules.guide import Guide
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.setup import (
    Encounter,
    campaign_of,
    encounter_at,
    encounters_of,
    pile_name,
    piles_of,
    playable_dungeons,
)
from delvekit.games.party.state import Character, Delved, State, Table
from delvekit.games.party.status import panels, pointing
from delvekit.games.party.words import VOCABULARY
from delvekit.pack import Pack
from delvekit.pack.markup import plain


class Facts:
    """What every seat knows. A dungeon shows how long it is, and not what is in its stack."""

    def __init__(self, pack: Pack, setup: Setup, levels: dict[str, list[Level]]) -> None:
        self.coasters = Coasters(public_part(pack, secrets=["levels", "boss", "draw"]), VOCABULARY)
        self.skill = setup.skill
        self.handicaps: dict[str, float] = pack.figures["handicaps"]
        self.levels = levels
        self.lengths = {id: len(each) for id, each in levels.items()}


def _is_won(state: State) -> bool:
    return state.table.result == "won"


class PartyRules(Rules[State, Table]):
    state_type: ClassVar[type[State]] = State
    length_unit: ClassVar[str] = "encounters"
    asked_afresh: ClassVar[tuple[str, ...]] = ("disarm",)

    def __init__(self, pack: Pack, setup: Setup) -> None:
        super().__init__(pack, setup)
        self.coasters = Coasters(pack, VOCABULARY)
        self.coasters.host_effects()
        dungeons = playable_dungeons(pack, setup.dungeon)
        self._firsts = [dungeon["id"] for dungeon in dungeons]
        # A campaign that is kept in a file is played a dungeon at a time.
        self._goes_on = bool(self.setup.options.get("campaign")) and not setup.carried
        if self._goes_on:
            dungeons = [each for first in dungeons for each in campaign_of(pack, first)]
        self._encounters = {dungeon["id"]: encounters_of(dungeon) for dungeon in dungeons}
        self._piles = {dungeon["id"]: piles_of(pack, dungeon) for dungeon in dungeons}
        self._members: list[Member] = []
        self._facts = Facts(
            pack, setup, {id: [e.level for e in each] for id, each in self._encounters.items()}
        )

    def facts(self) -> Facts:
        return self._facts

    def borrow_from(self, other: Rules[Any, Any]) -> None:
        if isinstance(other, PartyRules):
            self.coasters.lender = other.coasters
            self._facts.coasters.lender = other.facts().coasters

    def upgraded(self, state: dict[str, Any]) -> dict[str, Any]:
        """Format 1 listed a coaster's spent abilities by their places."""
        table = state["table"]
        held = [table["dungeon"], table["room"], table["monster"] and table["monster"]["coaster"]]
        for who in table["characters"]:
            held += [who["coaster"], *who["treasures"], *who["curses"]]
        for each in filter(None, held):
            powers = self.coasters.get(each["kind"], each["id"], table["unlisted"]).powers
            each["spent"] = {str(at): powers[at].ability.limit for at in each["spent"]}
        return state

    def encounters(self, table: Table) -> list[Encounter]:
        """As they stand now, with those that have been added and without those skipped."""
        written = self._written(table)
        return [encounter_at(written, stop) for stop in table.course] if table.course else written

    def _written(self, table: Table) -> list[Encounter]:
        return self._encounters[table.dungeon.id] if table.dungeon else []

    def begin(self) -> State:
        table = Table(self._party())
        if self.setup.carried:
            record = campaign.record_of(self.setup.carried)
            table.unlisted = record.unlisted
            for who in table.characters:
                if who.key in record.kept:
                    campaign.bring(who, record.kept[who.key])
        return State(table)

    def _party(self) -> list[Character]:
        characters = []
        if not self._members:
            self._members = seated(self.pack, "characters", self.setup.party, self.setup.players)
        for id, key, name, seat in self._members:
            coaster = self.coasters.get("characters", id)
            hp = coaster.hp or 0
            characters.append(Character(key, name, seat, coaster.held(), hp, hp))
        return characters

    def phase(self, state: State, log: Log) -> Flow[None]:
        referee = Guide(self.coasters, self.setup, self._written(state.table), state, log)
        if state.table.dungeon is None:
            return self._set_up(referee, state)
        if referee.level() != "boss":
            return encounter(referee)
        return self._last_encounter(referee, state)

    def _last_encounter(self, referee: Guide, state: State) -> Flow[None]:
        yield from encounter(referee)
        if _is_won(state) and (self._goes_on or self.setup.carried):
            yield from self._leave(referee, state)
        if _is_won(state):  # A campaign that goes on has a new table.
            for seat, gems in enumerate(self.gems(state.table)):
                referee.log.scored(seat, "gems", gems)

    def _leave(self, referee: Referee, state: State) -> Flow[None]:
        """On to the campaign's next dungeon, if there is one (P126)."""
        table = state.table
        assert table.dungeon is not None
        dungeon = self.pack.piece("dungeons", table.dungeon.id)
        past = [*table.past, self._delved(table)]
        if "next" not in dungeon or any(each.dungeon == dungeon["next"] for each in past):
            return
        yield from campaign.pack_up(referee, dungeon)
        table.next = dungeon["next"]
        if self._goes_on:
            state.table = Table(self._party(), unlisted=table.unlisted, past=past, next=table.next)
            for fresh, who in zip(state.table.characters, table.characters, strict=True):
                campaign.bring(fresh, campaign.kept_by(who))

    def _delved(self, table: Table) -> Delved:
        assert table.dungeon is not None
        return Delved(table.dungeon.id, table.result or "", table.encounter + 1)

    def carry_on(self, state: State) -> dict[str, Any]:
        return campaign.next_record(self.setup, state.table, self._delved(state.table))

    def _set_up(self, referee: Referee, state: State) -> Flow[None]:
        table, log = referee.table, referee.log
        id, table.next = table.next or self.setup.dungeon, ""
        if id is None:  # P14
            names = {id: self.pack.piece("dungeons", id)["name"] for id in self._firsts}
            id = yield Chance("dungeon", "Draw a dungeon. Which is it?", names, draw=True)
        dungeon = self.coasters.get("dungeons", id)
        table.dungeon, referee.encounters = dungeon.held(), self._encounters[id]
        state.piles = {pile_name(*key): pile.copy() for key, pile in self._piles[id].items()}
        state.fetched = {}
        campaign.take_out_kept(referee, state)
        log.heading("{name}", name=dungeon.name)
        told = [dungeon.story, *rules_of(self.pack, dungeon, manual=False)] if log.is_read else []
        for paragraph in filter(None, told):
            log("text", "{text}", text=plain(paragraph))
        if self.setup.options["drinking"]:  # P71
            log.prompt("{warning}", warning=str(DRINKING_WARNING) if log.is_read else "")
            if self.setup.players == 1:
                log.prompt("The drinking rules are not meant for playing alone.")
        referee.reveal(dungeon)
        for who in table.characters:
            referee.reveal(referee.coaster(who.coaster))
        heroes = {who.key: who.name for who in table.characters}
        key = yield Chance("hero", "Pick the first hero at random. Who is it?", heroes, draw=True)
        table.hero = list(heroes).index(key)  # P19
        log("hero", "{name} is the first hero.", name=heroes[key])

    def gems(self, table: Table) -> tuple[int, ...]:
        """Each player's characters pool their gems (P67)."""
        gems = [0] * self.setup.players
        for who in table.characters:
            gems[who.seat] += self.coasters.gems_of(who, table) + who.banked
        return tuple(gems)

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        if table.result is None:
            return None
        level = self.encounters(table)[table.encounter].level
        where = "Boss" if level == "boss" else f"Level {level}"
        number, gems = table.encounter + 1, self.gems(table)
        length = number + sum([each.encounters for each in table.past])
        if self._goes_on and table.dungeon:
            where = f"{self.pack.names['dungeons'][table.dungeon.id]}, {where}"
        if table.result != "won":
            what = "The party is defeated" if table.result == "lost" else "Stalemate"
            summary = f"{what} in encounter {number} ({where})."
            return Outcome(table.result, summary, where, length, gems)
        winners = tuple(seat for seat, held in enumerate(gems) if held == max(gems))  # P66
        best = several(max(gems), "gem")
        summary = f"The party wins, with {best}."
        if self.setup.players > 1:
            names = series([self._player(table, seat) for seat in winners])
            verb = "has the most" if len(winners) == 1 else "share the most"
            summary = f"The party wins. {names} {verb}: {best}."
        if table.next:
            summary += f" The campaign goes on in {self.pack.names['dungeons'][table.next]}."
        return Outcome("won", summary, where, length, gems, winners)

    def _player(self, table: Table, seat: int) -> str:
        names = ", ".join(who.name for who in table.characters if who.seat == seat)
        return f"{self.seat_name(seat)} ({names})"

    def view(self, state: State, seat: int | None) -> Table:
        return copy_of(state.table, Table)

    def glance(self, state: State, seat: int) -> Table:
        return state.table

    def status(self, view: Table) -> Sequence[Panel]:
        return panels(self.coasters, self.encounters(view), view, self._seat_names())

    def briefing(self, view: Table, request: Request) -> Briefing:
        return briefing(self.coasters, view, request)

    def reckoning(self, view: Table) -> Panel:
        return reckoning(self.coasters, view, self._seat_names())

    def _seat_names(self) -> list[str]:
        return [self.seat_name(seat) for seat in range(self.setup.players)]

    def pointing(self, view: Table, request: Request, key: str) -> Sequence[str]:
        return pointing(view, request, key)

    def gauges(self, state: State) -> Sequence[Gauge]:
        return gauges(self.coasters, state.table)

    def correct(self, state: State, gauge: str, value: int) -> bool:
        return correct(self.coasters, state.table, gauge, value)
