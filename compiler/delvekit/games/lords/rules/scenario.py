"""Combat scenarios: one dungeon, one party, open combat cards and a goal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from delvekit.diagnostics import series, several
from delvekit.engine import (
    Briefing,
    Fact,
    Flow,
    Gauge,
    Log,
    Outcome,
    Panel,
    Request,
    Row,
    Setup,
)
from delvekit.engine.choices import pick_dungeon
from delvekit.engine.codec import alias_of
from delvekit.games.lords.pieces import places
from delvekit.games.lords.rules.combat import combat_round
from delvekit.games.lords.rules.game import LordsRules
from delvekit.games.lords.rules.host import referee_for
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.setup import opening_table
from delvekit.games.lords.state import Lord, State, Table
from delvekit.games.lords.words.prices import price_text
from delvekit.games.lords.words.voice import goal_text
from delvekit.pack import Pack


class PuzzleRules(LordsRules):
    length_unit = "rounds"
    has_secrets = False

    @property
    def goal(self) -> str:
        return goal_text(self.dungeon["combat"]["goal"])

    def begin(self) -> State:
        return State(opening_table(self.box, self.dungeon["combat"]))

    def phase(self, state: State, log: Log) -> Flow[None]:
        """A round, with its answers noted, so that a hint can search on from any point."""
        table = state.table
        referee = referee_for(self.box, self.setup.options, table, log)
        if table.round == 1:
            self._introduce(referee)
        flow = self._round(referee)
        request = next(flow, None)
        while request is not None:
            table.trail.append((yield request))
            try:
                request = flow.send(table.trail[-1])
            except StopIteration:
                return

    def _introduce(self, referee: Referee) -> None:
        lord = referee.lords[0]
        if referee.log.is_read:
            referee.log("goal", "{name}: {goal}.", name=self.dungeon["name"], goal=self.goal)
        pieces = [("creatures", each.id) for each in lord.creatures]
        pieces += [("traps", id) for id in lord.traps]
        pieces += [("rooms", id) for id in lord.open_rooms().values()]
        for kind, id in pieces + [each.piece for each in lord.party if each.piece]:
            referee.meet(kind, id)

    def _round(self, referee: Referee) -> Flow[None]:
        table, lord = referee.table, referee.lords[0]
        yield from referee.settle()
        yield from combat_round(referee)
        referee.table.close_round()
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
        where, goal = f"Round {table.round}", self.goal
        if failures := self.failures(table):
            summary = f"Not solved: the goal was to {goal}, and {series(failures)}."
            return Outcome("lost", summary, where, table.round, (0,))
        return Outcome("won", f"Solved! The goal was to {goal}.", where, table.round, (0,), (0,))

    def _screened(self, state: State, seat: int | None) -> Table:
        table = alias_of(state.table)
        table.viewer = 0
        return table

    def status(self, view: Table) -> Sequence[Panel]:
        return [Panel(self.dungeon["name"], notes=[f"Goal: {self.goal}."]), *super().status(view)]

    def briefing(self, view: Table, request: Request) -> Briefing:
        usual = super().briefing(view, request)
        return replace(usual, facts=[Fact("Goal", self.goal), *usual.facts])

    def reckoning(self, view: Table) -> Panel:
        lord, lost = view.lords[0], places(self.dungeon["combat"].get("conquered", ()))
        rows = {
            "Tiles lost": [place for place in lord.conquered if place not in lost],
            "Captured": [each.name for each in lord.prison],
            "Still free": [each.name for each in lord.party],
            "Left": [f"{lord.gold} gold", f"{lord.food} food", f"evil {lord.evil}"],
        }
        cells = [(name, ", ".join(each) or "none") for name, each in rows.items()]
        return Panel("How it ended", [Row(each) for each in cells])

    def gauges(self, state: State) -> Sequence[Gauge]:
        """A puzzle whose numbers can be changed is no puzzle."""
        return ()


def rules_for(pack: Pack, setup: Setup) -> LordsRules:
    is_puzzle = "combat" in pick_dungeon(pack, setup.dungeon)
    return (PuzzleRules if is_puzzle else LordsRules)(pack, setup)
