"""Combat scenarios: one dungeon, one party, open combat cards and a goal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect.english import several
from delvekit.engine import Flow, Gauge, Log, Outcome, Panel
from delvekit.games.lords.box import Box
from delvekit.games.lords.combat import combat_round
from delvekit.games.lords.grid import places
from delvekit.games.lords.prices import price_text
from delvekit.games.lords.referee import Referee
from delvekit.games.lords.rules import LordsRules
from delvekit.games.lords.state import TUNNEL, Creature, Lord, State, Table, fresh_key


def opening_table(box: Box, combat: Mapping[str, Any]) -> Table:
    tiles = dict.fromkeys(places(combat["tunnels"]), TUNNEL)
    tiles |= {room["at"].lower(): room["room"] for room in combat.get("rooms", ())}
    evil = combat.get("evil", box.figures["start"]["evil"])
    lord = Lord(combat["gold"], combat["food"], combat["imps"], evil, tiles)
    lord.conquered = list(dict.fromkeys(places(combat.get("conquered", ()))))
    lord.traps = list(combat.get("traps", ()))
    for id in combat.get("creatures", ()):
        lord.creatures.append(Creature(id, fresh_key(id, [each.key for each in lord.creatures])))
    if "paladin" in combat:
        lord.party.append(box.paladin(combat["paladin"]))
    for id in combat["party"]:
        adventurer = box.adventurer(id)
        adventurer.key = fresh_key(id, [each.key for each in lord.party])
        lord.party.append(adventurer)
    cards = list(combat["combat_cards"])
    return Table([lord], "combat", combat["year"], round=1, cards=cards, shown=len(cards))


def goal_text(goal: Mapping[str, Any]) -> str:
    said = []
    if "tiles_lost" in goal:
        lost = goal["tiles_lost"]
        said.append(f"lose at most {several(lost, 'tile')}" if lost else "lose no tile")
    if "hold" in goal:
        said.append(f"hold {series(places(goal['hold']))}")
    if "capture" in goal:
        number = goal["capture"]
        said.append("capture the whole party" if number == "all" else f"capture at least {number}")
    if "keep" in goal:
        said.append(f"keep at least {price_text(goal['keep'])}")
    if "evil_at_most" in goal:
        said.append(f"end at evil {goal['evil_at_most']} or less")
    return series(said)


class PuzzleRules(LordsRules):
    length_unit = "rounds"
    has_secrets = False

    def begin(self) -> State:
        return State(opening_table(self.box, self.dungeon["combat"]))

    def phase(self, state: State, log: Log) -> Flow[None]:
        """A round, with its answers noted, so that a hint can search on from any point."""
        table = state.table
        referee = Referee(self.box, self.setup.options, table, log)
        if table.round == 1:
            self._introduce(referee)
        flow = self.round(referee)
        request = next(flow, None)
        while request is not None:
            table.trail.append((yield request))
            try:
                request = flow.send(table.trail[-1])
            except StopIteration:
                return

    def _introduce(self, referee: Referee) -> None:
        lord, goal = referee.lords[0], goal_text(self.dungeon["combat"]["goal"])
        referee.log("goal", "{name}: {goal}.", name=self.dungeon["name"], goal=goal)
        pieces = [("creatures", each.id) for each in lord.creatures]
        pieces += [("traps", id) for id in lord.traps]
        pieces += [("rooms", id) for id in lord.open_rooms().values()]
        for kind, id in pieces + [each.piece for each in lord.party if each.piece]:
            referee.meet(kind, id)

    def round(self, referee: Referee) -> Flow[None]:
        table, lord = referee.table, referee.lords[0]
        yield from combat_round(referee)
        if table.round == len(table.cards) or not lord.party or any(self._lost(lord)):
            table.stage = "over"
        else:
            table.round += 1

    def _lost(self, lord: Lord) -> Iterator[str]:
        """The failures that no later round can mend."""
        combat = self.dungeon["combat"]
        lost = len(lord.conquered) - len(set(places(combat.get("conquered", ()))))
        if lost > combat["goal"].get("tiles_lost", lost):
            yield f"you lost {several(lost, 'tile')}"
        for place in places(combat["goal"].get("hold", ())):
            if place in lord.conquered:
                yield f"{place} fell"

    def failures(self, table: Table) -> list[str]:
        """How a finished scenario falls short of its goal."""
        lord, combat = table.lords[0], self.dungeon["combat"]
        goal, referee = combat["goal"], self.referee(table)
        if lost := list(self._lost(lord)):
            return lost
        failures, wanted = [], goal.get("capture", 0)
        if wanted == "all":
            wanted = len(combat["party"]) + ("paladin" in combat)
        if len(lord.prison) < wanted:
            failures.append(f"you hold {several(len(lord.prison), 'prisoner')}")
        if any(referee.stock(lord, what) < n for what, n in goal.get("keep", {}).items()):
            failures.append(f"you did not keep {price_text(goal['keep'])}")
        if lord.evil > goal.get("evil_at_most", lord.evil):
            failures.append(f"your evil is {lord.evil}")
        return failures

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        if table.stage != "over":
            return None
        where, goal = f"Round {table.round}", goal_text(self.dungeon["combat"]["goal"])
        if failures := self.failures(table):
            summary = f"Not solved: the goal was to {goal}, and {series(failures)}."
            return Outcome("lost", summary, where, table.round, (0,))
        return Outcome("won", f"Solved! The goal was to {goal}.", where, table.round, (0,), (0,))

    def view(self, state: State, seat: int | None) -> Table:
        table = state.table.copy()
        table.viewer = 0
        return table

    def status(self, view: Table) -> Sequence[Panel]:
        goal = goal_text(self.dungeon["combat"]["goal"])
        return [Panel(self.dungeon["name"], notes=[f"Goal: {goal}."]), *super().status(view)]

    def gauges(self, state: State) -> Sequence[Gauge]:
        """A puzzle whose numbers can be changed is no puzzle."""
        return ()
