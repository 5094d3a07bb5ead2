"""Dungeon Fighter for the engine: setting up, the stages of a round, and the end."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from delvekit.abilities import InPlay
from delvekit.diagnostics import series
from delvekit.engine import (
    Briefing,
    Chance,
    Flow,
    Gauge,
    Log,
    Outcome,
    Panel,
    Pile,
    Request,
    Rules,
    Setup,
    copy_of,
)
from delvekit.engine.choices import seated
from delvekit.games.fighter.briefing import briefing, button, reckoning
from delvekit.games.fighter.pieces import Board, sides
from delvekit.games.fighter.rules import clean_up, fight
from delvekit.games.fighter.rules.accounts import sum_up_fight
from delvekit.games.fighter.rules.referee import Referee
from delvekit.games.fighter.rules.score import itemised, rating
from delvekit.games.fighter.rules.stacks import count_tiers
from delvekit.games.fighter.setup import Plan
from delvekit.games.fighter.state import DUNGEON, MONSTER, Hero, Placed, Stack, State, Table
from delvekit.games.fighter.status import panels, thing_key
from delvekit.games.fighter.words import VOCABULARY
from delvekit.games.fighter.words.facts import Facts
from delvekit.pack import Pack
from delvekit.pack.markup import plain
from delvekit.phrases import signed, title

# Gauges. No hero's key has a space in it.
GOLD, WHITE_DICE = "the gold", "white dice"

_BACK = "back of "
"""Before a boss board's id, in the pile of maps."""
_STAGES: dict[str, Callable[[Referee], Flow[None]]] = {
    "move": fight.move,
    "reveal": fight.reveal,
    "fight": fight.turn,
    "clean_up": clean_up.clean_up,
    "exchange": clean_up.exchange,
    "room": clean_up.use_room,
    "shop": clean_up.shop,
}


class FighterRules(Rules[State, Table]):
    state_type = State
    length_unit = "rounds"
    follow_ups: ClassVar[tuple[str, ...]] = ("hand over", "assign", "excess", "pass on")

    def __init__(self, pack: Pack, setup: Setup) -> None:
        super().__init__(pack, setup)
        assert setup.dungeon is not None
        self.plan = Plan(pack, pack.piece("dungeons", setup.dungeon))
        self._facts = Facts(self.plan, self.setup, VOCABULARY)
        self._start = self._starting_state()

    def facts(self) -> Facts:
        return self._facts

    def upgraded(self, state: dict[str, Any]) -> dict[str, Any]:
        """Format 1 kept the limit of a used ability as it was spelt."""
        table, today = state["table"], VOCABULARY.game.spellings.limits
        cards = [table["monster"]["card"]] if table["monster"] else []
        for hero in table["heroes"]:
            cards += [hero["sheet"], *hero["gear"]]
        for card in cards:
            card["spent"] = {key: today.get(limit, limit) for key, limit in card["spent"].items()}
        return state

    def _starting_state(self) -> State:
        heroes, party, figures = [], self.setup.party, self.pack.figures
        for id, key, name, seat in seated(self.pack, "heroes", party, self.setup.players):
            sheet = self._facts.cards.get("heroes", id)
            heroes.append(Hero(key, name, seat, InPlay(id), sheet.hp, sheet.hp))
        gold, white = (  # F17
            min(figures["treasury"][what], figures["supply"][what])
            for what in ("gold", "white_dice")
        )
        tower = [*self.plan.tower(), Stack(Pile({}, {}, 0))]
        state = State(Table(heroes, gold, white), tower, Stack(self.plan.deck()))
        count_tiers(state)
        return state

    def begin(self) -> State:
        return copy_of(self._start, State)

    def phase(self, state: State, log: Log) -> Flow[None]:
        referee, table = Referee(self._facts, self.plan, state, log), state.table
        if referee.stage:
            referee.stage.changed()
        yield from _STAGES.get(table.stage, self._set_up)(referee)
        if referee.stage:
            referee.stage.changed()
        if table.result and table.monster:  # Other fights are summed up once they are cleaned up.
            ending = "is slain" if table.result == "won" else "is not beaten"
            sum_up_fight(log, table, f"{table.monster.name} {ending}", [])
        if table.result == "won" and self.setup.options["scoring"]:
            for reason, points in self._score(table).items():
                if points:
                    log("score", "{points} for {reason}", points=signed(points), reason=reason)
                    for seat in range(self.setup.players):
                        log.scored(seat, reason, points)

    def _set_up(self, referee: Referee) -> Flow[None]:
        table, log, plan = referee.table, referee.log, self.plan
        log.heading(
            "{name} ({how})", name=plan.dungeon["name"], how=title(plan.dungeon["difficulty"])
        )
        if "story" in plan.dungeon:
            log("text", "{text}", text=plain(plan.dungeon["story"]))
        log.met(("dungeons", plan.dungeon["id"]))
        if self._facts.target.stands_in:
            log.stood_in(("targets", plan.target["id"]))
        if self._facts.dungeon:
            table.places[DUNGEON] = InPlay(plan.dungeon["id"])
            referee.read_out(self._facts.dungeon)
        table.boards = [replace(placed) for placed in plan.route]  # F10
        maps, backs, last = plan.maps(), plan.backs(), None
        last_prompt = "Draw the boss board. Which is it?"
        if backs.supply:  # F91
            last = yield from self._draw_board("boss_boards", plan.boss_boards(), last_prompt)
            backs.remove("" if "boss_board" in plan.dungeon else last.id)
            maps.first |= {_BACK + id: n for id, n in backs.first.items()}
            maps.rest |= {_BACK + id: n for id, n in backs.rest.items()}
        for number in range(1, plan.drawn_maps + 1):
            prompt = log.words("Draw map {number}. Which is it?", number=number)
            table.boards.append((yield from self._draw_board("maps", maps, prompt)))
        last = last or (yield from self._draw_board("boss_boards", plan.boss_boards(), last_prompt))
        table.boards.append(last)
        for placed in table.boards:
            log.met((placed.kind, placed.id), stands_in=self._facts.board(placed).stands_in)
        if log.is_read:
            route = ", then ".join(self._facts.board(placed).name for placed in table.boards)
            log("boards", "The dungeon: {route}.", route=route)
            tiers = series([str(size) for size in table.tiers])
            log("tower", "The tower's monsters, from level I to IV: {tiers}.", tiers=tiers)
        for hero in table.heroes:
            referee.meet(referee.card("heroes", hero.sheet.id))
        leader = yield from referee.pick_hero(0, "leader", "Who leads?", table.survivors())  # F18
        table.leader = table.starter = leader
        log("leader", "{name} leads the party.", name=table.heroes[leader].name)
        table.stage = "move"

    def _draw_board(self, kind: str, pile: Pile, prompt: str) -> Flow[Placed]:
        boards: dict[str, Board] = {}
        weights = []
        for id, odds in pile.odds().items():
            both = self._sides(kind, id)
            boards |= {f"{id}{' reverse' * board.reverse}": board for board in both}
            weights += [odds / len(both)] * len(both)
        names = {key: board.name for key, board in boards.items()}
        board = boards[(yield Chance(f"draw {kind}", prompt, names, weights, draw=True))]
        pile.take(_BACK * (board.kind != kind) + board.piece["id"])
        return Placed(board.kind, board.piece["id"], board.reverse)

    def _sides(self, kind: str, id: str) -> list[Board]:
        """Those that can lie face up, where a board of this kind is wanted."""
        is_back = id.startswith(_BACK)
        sort = "boss_boards" if is_back else kind
        both = sides(self.pack, sort, self.pack.piece(sort, id.removeprefix(_BACK)))
        return [board for board in both if board.is_last == (kind == "boss_boards")]

    def _score(self, table: Table) -> dict[str, int]:
        return itemised(self.pack.figures, table, self.plan.bonus, self.setup.players)

    def outcome(self, state: State) -> Outcome | None:
        table, players = state.table, self.setup.players
        if table.result is None:
            return None
        where = "Boss" if table.at_boss else f"Board {table.board + 1}"
        if table.result != "won":
            what = "The party is defeated" if table.result == "lost" else "Stalemate"
            summary = f"{what} in round {table.rounds} ({where})."
            return Outcome(table.result, summary, where, table.rounds, (0,) * players)
        summary, score = "The party wins.", 0
        if self.setup.options["scoring"]:
            score = sum(self._score(table).values())
            place, name = rating(self.pack.figures, score)
            of = len(self.pack.figures["ratings"]) + 1
            summary = f"The party wins, and scores {score}: {name} (rating {place} of {of})."
        return Outcome("won", summary, where, table.rounds, (score,) * players, (*range(players),))

    def view(self, state: State, seat: int | None) -> Table:
        return copy_of(state.table, Table)

    def glance(self, state: State, seat: int) -> Table:
        return state.table

    def status(self, view: Table) -> Sequence[Panel]:
        return panels(self._facts, view)

    def briefing(self, view: Table, request: Request) -> Briefing:
        return briefing(self._facts, view, request)

    def button(self, request: Request, key: str) -> str:
        return button(request, key)

    def reckoning(self, view: Table) -> Panel:
        is_scored = view.result == "won" and self.setup.options["scoring"]
        return reckoning(view, self._score(view) if is_scored else None)

    def pointing(self, view: Table, request: Request, key: str) -> Sequence[str]:
        return (thing_key(view, request, key),)

    def gauges(self, state: State) -> Sequence[Gauge]:
        table, supply = state.table, self.pack.figures["supply"]
        fighting = table.stage == "fight"
        gauges = [
            Gauge(hero.key, f"{hero.name}'s HP", hero.hp, int(not fighting), hero.full_hp)
            for hero in table.heroes
            if not hero.eliminated and (fighting or hero.conscious)
        ]
        if table.foe:
            gauges.append(Gauge(MONSTER, f"{table.foe.name}'s HP", table.foe.hp))
        dice = supply["white_dice"] - table.fight.white_thrown - table.stolen("white_dice")
        return [
            *gauges,
            Gauge(
                GOLD, "The treasury's gold", table.gold, most=supply["gold"] - table.stolen("gold")
            ),
            Gauge(WHITE_DICE, "The treasury's white dice", table.white, most=dice),
        ]

    def correct(self, state: State, gauge: str, value: int) -> bool:
        table = state.table
        ends_turn = False
        if gauge == GOLD:
            table.gold = value
        elif gauge == WHITE_DICE:
            table.white = value
        elif gauge == MONSTER and table.monster:
            table.monster.hp, table.monster.full_hp = value, max(value, table.monster.full_hp)
            ends_turn = not value
        else:
            at = [hero.key for hero in table.heroes].index(gauge)
            table.heroes[at].hp = value
            table.anyone_fainted |= not value
            ends_turn = not value and (at == table.fight.turn or not table.awake())
        return state.in_menu or ends_turn
