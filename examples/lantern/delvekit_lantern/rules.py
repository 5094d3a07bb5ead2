"""The rules, as a generator that yields each decision and chance. One room is one phase."""

from collections.abc import Sequence
from dataclasses import replace

from delvekit.abilities import InPlay, counter_notes
from delvekit.abilities.runtime.resolving import resolve
from delvekit.diagnostics import UsageError
from delvekit.engine import (
    Decision,
    Flow,
    Log,
    Meter,
    Outcome,
    Panel,
    Row,
    Rules,
    Setup,
    copy_of,
    decide,
    public_part,
    roll_die,
)
from delvekit.engine.choices import pick_dungeon
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import plain
from delvekit_lantern.printing import rules_of
from delvekit_lantern.state import FULL_HP, STUMBLE, Delver, State, Table
from delvekit_lantern.words import Scene, abilities_of, holder_of, hurt


def settle_setup(pack: Pack, asked: Setup) -> Setup:
    if asked.players > 4 or asked.party or asked.skill:
        raise UsageError("Last Lantern is for 1 to 4 players, and takes no party and no skill.")
    dungeon = pick_dungeon(pack, asked.dungeon)
    return replace(asked, dungeon=dungeon["id"], players=asked.players or 2)


class LanternRules(Rules[State, Table]):
    state_type = State
    length_unit = "rooms"

    def __init__(self, pack: Pack, setup: Setup) -> None:
        super().__init__(pack, setup)
        self.dungeon = pick_dungeon(pack, setup.dungeon)
        self.abilities = {room["id"]: abilities_of(room) for room in pack.of("rooms")}

    def facts(self) -> Pack:
        """A bot may know the rooms, and not how a dungeon stacks them."""
        return public_part(self.pack)

    def begin(self) -> State:
        seats = range(self.setup.players)
        delvers = [Delver(f"delver-{seat + 1}", self.seat_name(seat), seat) for seat in seats]
        return State(Table(delvers, self.dungeon["oil"]), list(self.dungeon["rooms"]))

    def phase(self, state: State, log: Log) -> Flow[None]:
        table, room = state.table, self.pack.piece("rooms", state.stack.pop(0))
        table.room = InPlay(room["id"])
        table.entered += 1
        log.met(("rooms", room["id"]))
        log.heading("{name}, danger {n}", name=room["name"], n=room["danger"])
        for paragraph in rules_of(self.pack, room) if log.is_read else ():
            log("text", "{text}", text=plain(paragraph))
        for who in table.delvers:
            table.turn = who.seat
            yield from self._fire("turn_starts", room, table, log)
            if not table.is_lost:
                yield from self._cross(who, room, table, log)
            if table.is_lost:
                return

    def _cross(self, who: Delver, room: Piece, table: Table, log: Log) -> Flow[None]:
        ways = {"sneak": "Sneak", "burn": "Burn 1 oil"} if table.oil else {"sneak": "Sneak"}
        prompt = log.words("How does {name} cross?", name=who.name)
        if (yield from decide(Decision(who.seat, "cross", prompt, ways))) == "burn":
            table.oil -= 1
            log("burn", "{name} burns oil. {n} is left.", name=who.name, n=table.oil)
            return
        prompt = log.words("{name} sneaks. Roll a die.", name=who.name)
        die = yield from roll_die(prompt, f"sneak/{table.entered}", who.seat)
        if die >= room["danger"]:
            log("sneak", "{name} rolls {die}, and slips through.", name=who.name, die=die)
            return
        log("stumble", "{name} rolls {die}, and stumbles.", name=who.name, die=die)
        log.harmed(("rooms", room["id"]), STUMBLE)
        hurt(who, STUMBLE, log)
        yield from self._fire("stumbles", room, table, log)

    def _fire(self, when: str, room: Piece, table: Table, log: Log) -> Flow[None]:
        """The game says when. The runtime tests, pays and runs."""
        for ability in self.abilities[room["id"]]:
            if ability.when == when and not table.is_lost:
                yield from resolve(Scene(ability, log, self.pack, table))

    def outcome(self, state: State) -> Outcome | None:
        rooms = state.table.entered
        if state.table.is_lost:
            return Outcome("lost", f"A delver falls in room {rooms}.", f"Room {rooms}", rooms)
        return None if state.stack else Outcome("won", "All reach daylight.", "Daylight", rooms)

    def view(self, state: State, seat: int | None) -> Table:
        return copy_of(state.table, Table)

    def status(self, view: Table) -> Sequence[Panel]:
        notes = [f"Oil: {view.oil}. Room {view.entered} of {len(self.dungeon['rooms'])}."]
        if view.room:
            held = counter_notes(view.room, holder_of(self.pack.piece("rooms", view.room.id)))
            notes += [f"On this room: {note}." for note in held]
        rows = [
            Row([who.name, Meter(who.hp, FULL_HP)], key=who.key, active=who.seat == view.turn)
            for who in view.delvers
        ]
        return [Panel("Delvers", rows, notes=notes)]
