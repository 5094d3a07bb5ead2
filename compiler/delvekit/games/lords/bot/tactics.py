"""Planning a battle, by fighting it on copies of the player's own view."""

from collections.abc import Callable
from functools import cache
from typing import Final, TypeAlias

from delvekit.engine import Chance, Decision, Flow, Log, copy_of
from delvekit.engine.codec import alias_of
from delvekit.games.lords.bot.picks import aim, pick
from delvekit.games.lords.bot.strength import Force, best_blow, punch, repeated_blow
from delvekit.games.lords.pieces import YEARS, CombatCard, by_year
from delvekit.games.lords.rules.battle import Fight, end_round
from delvekit.games.lords.rules.combat import commit, committable
from delvekit.games.lords.rules.game import Facts
from delvekit.games.lords.rules.host import referee_for
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.state import PALADIN, Battle, Lord, Table

Stage: TypeAlias = Callable[[Fight], Flow[None]]
_BARE: Final = Table([], "combat")


def promise(facts: Facts, table: Table) -> float:
    """How a combat scenario stands after a round."""
    ended = Table([copy_of(table.lords[0], Lord)], "combat", table.year, round=table.round - 1)
    ended.cards = table.cards
    return Tactics(facts.referee(ended), 0).prospects(ended.lords[0])


@cache
def _usual_card(fatigue: int) -> CombatCard:
    return CombatCard("", fatigue, "slow", None)


def _to_the_end(stage: Stage, fight: Fight) -> Flow[None]:
    yield from stage(fight)
    yield from end_round(fight.referee)
    if fight.referee.stages:
        yield from fight.referee.moment("round_ends", [0])


class Tactics:
    def __init__(self, referee: Referee, seat: int) -> None:
        table, box = referee.table, referee.box
        self.referee, self.box, self.table = referee, box, table
        self.lord = referee.lords[seat]
        self.usual_fatigue = by_year(box.figures["typical"]["fatigue"], table.year)
        points = box.figures["points"]
        self.paladin, self.prisoner = float(points["paladin"]), float(points["prisoner"])
        self.conquered, self.room = float(points["conquered"]), float(points["room"])
        known = table.cards[table.round - 1]
        self.log = Log(is_read=False, is_counted=False)
        self.card = box.cards[known] if known else _usual_card(self.usual_fatigue)

    def _imagine(self, lord: Lord) -> Referee:
        table = copy_of(_BARE, Table)
        table.lords, table.year, table.round = [lord], self.table.year, self.table.round
        if self.table.marks:
            table.marks = copy_of(self.table, Table).marks
        return referee_for(self.box, self.referee.options, table, self.log)

    def plan(self, place: str) -> tuple[float, list[str]]:
        """What to commit there, beyond what is committed: the best addition, while one helps."""
        lord = alias_of(self.lord)
        lord.battle = battle = lord.battle or Battle(place)
        best = self._trial(lord, Fight.run)
        keys: list[str] = []
        while True:
            chosen, with_it = "", lord
            for key in committable(self._imagine(lord), 0):
                more = alias_of(lord)
                more.traps, more.battle = [*lord.traps], alias_of(battle)
                commit(more, key)
                if (score := self._trial(more, Fight.run)) > best:
                    best, chosen, with_it = score, key, more
            if not chosen:
                return best, keys
            assert with_it.battle is not None
            lord, battle = with_it, with_it.battle
            keys.append(chosen)

    def best(self, decision: Decision, stage: Stage) -> str:
        """The best answer to the first decision of a stage of the battle."""
        return max(decision.options, key=lambda key: self._trial(self.lord, stage, key))

    def _trial(self, before: Lord, stage: Stage, first: str | None = None) -> float:
        """A battle with luck in it is fought twice, with every chance falling the other way."""
        worth, had_luck = self._fight(before, stage, first, 0)
        return (worth + self._fight(before, stage, first, -1)[0]) / 2 if had_luck else worth

    def _fight(
        self, before: Lord, stage: Stage, first: str | None, fall: int
    ) -> tuple[float, bool]:
        referee, had_luck = self._imagine(lord := copy_of(before, Lord)), False
        flow = _to_the_end(stage, Fight(referee, 0, self.card))
        request = next(flow, None)
        while request is not None:
            if isinstance(request, Chance):
                answer, had_luck = [*request.options][fall], True
            else:
                answer = (
                    first if first and first in request.options else self._reflex(request, lord)
                )
            first = None
            try:
                request = flow.send(answer)
            except StopIteration:
                break
        return self.prospects(lord), had_luck

    def _reflex(self, decision: Decision, lord: Lord) -> str:
        if decision.topic == "target":
            return aim(lord.party, decision.about, decision.options)
        if decision.topic == "attack":
            return max(decision.options, key=lambda key: self._blow(lord, key))
        if decision.topic == "choose":
            return pick(self.box, lord, decision.about, decision.options)
        if decision.topic == "way":
            way: str = decision.about.best(Force())
            return way
        return next(iter(decision.options))

    def _blow(self, lord: Lord, answer: str) -> float:
        key, _, name = answer.rpartition(" ")
        id = next(each.id for each in lord.creatures if each.key == key)
        breed = self.box.creatures[id]
        mode = breed.modes[name]
        spare = len(self.table.cards) - self.table.round > sum(e.ready for e in lord.creatures)
        return punch(mode) + 2.5 * (spare and mode in breed.lasting)

    def prospects(self, lord: Lord) -> float:
        """The points so far, and a rough guess at the rounds to come."""
        last_year, worth = self.table.year == YEARS[-1], 0.0
        for each in lord.prison:
            worth += self.paladin if each.role == PALADIN else self.prisoner
        worth += self.conquered * len(lord.conquered)
        worth += self.room * len(lord.open_rooms()) * (1.2 if last_year else 2.0)
        worth += (0.15 if last_year else 0.6) * (lord.gold + lord.food + lord.imps)
        worth += (1.0 if last_year else 4.0) * len(lord.creatures) - 0.2 * lord.evil
        blows = self._blows(lord)
        traps = [punch(self.box.trap(id, self.table.year)) for id in lord.traps]
        traps.sort()
        worth += 0.01 * float(sum(blows)) + self._rounds_to_come(lord, blows, traps)
        return worth + (0.1 if last_year else 1.3) * len(traps)

    def _blows(self, lord: Lord) -> list[float]:
        """A round's worth of creatures each, the best last."""
        blows: list[float] = []
        repeated: list[float] = []
        ghosts = 0.0
        for creature in lord.creatures:
            if creature.ready:
                breed = self.box.creatures[creature.id]
                repeated.append(repeated_blow(breed))
                if breed.ghost:
                    ghosts += best_blow(breed)
                else:
                    blows.append(best_blow(breed))
        blows += [max(repeated) if repeated else 0.0] * len(self.table.cards)
        blows.sort()
        blows[-1] += ghosts
        return blows

    def _rounds_to_come(self, lord: Lord, blows: list[float], traps: list[float]) -> float:
        """Spend the best blow and trap of each round on the front. `lord` is a copy to spoil."""
        party, rounds = lord.party, len(self.table.cards) - self.table.round
        worth = dealt = 0.0
        for _ in range(rounds):
            if not party:
                break
            blow = 0.85 * blows.pop() - 0.7 * lord.power("priest")
            dealt += (blow if blow > 0.0 else 0.0) + self.usual_fatigue
            if traps and traps[-1] > (disarm := lord.power("thief")):
                dealt += 0.85 * traps.pop() - disarm
            while party and dealt >= (left := party[0].left):
                dealt -= left
                worth += 0.9 * (self.paladin if party.pop(0).role == PALADIN else self.prisoner)
            if party:
                worth += 0.9 * self.conquered
        if rounds > 0:
            worth -= 0.3 * (sum(each.left for each in party) - min(dealt, 3.0))
        return worth
