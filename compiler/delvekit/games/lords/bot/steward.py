"""The smart bot's answer to each decision of a game."""

from collections.abc import Callable
from math import prod
from random import Random
from typing import Final

from delvekit.abilities import AnyCost, Judge, Steps, Ways
from delvekit.engine import Decision
from delvekit.games.lords.bot.budget import Budget, merged, spending
from delvekit.games.lords.bot.picks import aim, pick
from delvekit.games.lords.bot.stock import Change
from delvekit.games.lords.bot.strength import best_blow, punch
from delvekit.games.lords.bot.tactics import Tactics
from delvekit.games.lords.rules.battle import Fight
from delvekit.games.lords.rules.game import Facts
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.state import FREE, Table
from delvekit.games.lords.words.rivalry import Release

_USUAL_BID: Final = 3
_NO_CHANGE: Final[Change] = {}
_ARRIVALS: Final = [[0.7, 0.25, 0.05], [0.45, 0.35, 0.15], [0.25, 0.35, 0.25]]
"""For a first, second and later order, the chance of getting each space that is still free."""


class _Appeal(Judge):
    """Weighs the ways of a choice. `fighting` is what the committed creatures would deal."""

    def __init__(self, budget: Budget, fighting: float) -> None:
        self.budget, self.fighting = budget, fighting

    def steps(self, steps: Steps) -> float:
        idled = self.fighting * any(verb.name in ("withdraw", "discard") for verb in steps.verbs)
        return self.budget.gain(self.budget.steps(steps, {})) - idled

    def cost(self, cost: AnyCost) -> float:
        return self.budget.cost(cost)


class Steward:
    def __init__(self, facts: Facts, random: Random) -> None:
        self.facts, self.box, self.random = facts, facts.box, random
        self.occasion: object = None
        self.intended: list[str] = []
        """The rest of a set of orders, or of a battle plan, that has been thought out."""

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        goes_on = self.intended and self.occasion == (decision.topic, decision.about)
        if goes_on and self.intended[0] in decision.options:
            return self.intended.pop(0)
        self.intended = []
        if decision.topic in THE_MOST:
            return next(iter(decision.options))
        return THOUGHTS[decision.topic](self, decision, self.facts.referee(look()))

    def _best(self, decision: Decision, worth: Callable[[str], float]) -> str:
        return max(decision.options, key=worth)

    # Orders

    def _order(self, decision: Decision, referee: Referee) -> str:
        budget, chosen = Budget(referee, decision.seat), referee.lords[decision.seat].orders
        for nth, id in enumerate(chosen):
            budget.assume(self._prospect(budget, id, nth)[1])
        picks: list[str] = []
        turns = range(len(chosen), referee.figures["start"]["minions"])
        for nth in turns:
            most, best, brings = -1.0, "", _NO_CHANGE
            for id in decision.options:
                if id not in picks:
                    worth, change = self._prospect(budget, id, nth)
                    # A little whim keeps bots that think alike from all queueing at one door.
                    worth += 0.4 * self.random.random()
                    if worth > most:
                        most, best, brings = worth, id, change
            picks.append(best)
            budget.assume(brings)
        self.occasion, self.intended = ("order", decision.about), picks[1:]
        return picks[0]

    def _prospect(self, budget: Budget, id: str, nth: int) -> tuple[float, Change]:
        """What an order is likely to be worth, and the likeliest change that it makes."""
        location, table = self.box.locations[id], budget.referee.table
        taken, spaces = table.spaces.get(id), budget.referee.spaces(id)
        chances, ahead = _ARRIVALS[nth if nth < 2 else 2], 0
        worth, best, likeliest = 0.0, 0.0, _NO_CHANGE
        for at in range(len(location.spaces) if taken is None else len(taken)):
            if (taken is not None and taken[at] != FREE) or ahead == len(chances):
                continue
            chance, ahead = chances[ahead], ahead + 1
            change = budget.space(spaces[at], 1 if location.reverse and at == 0 else 0)
            if (gain := budget.gain(change)) > 0:
                worth += chance * gain
                if chance > best:
                    best, likeliest = chance, change
        return worth, likeliest

    def _retrieve(self, decision: Decision, referee: Referee) -> str:
        budget = Budget(referee, decision.seat)
        return self._best(decision, lambda id: self._prospect(budget, id, 0)[0])

    def _lock(self, decision: Decision, referee: Referee) -> str:
        budget = Budget(referee, decision.seat)
        return self._best(decision, lambda id: -self._prospect(budget, id, 0)[0])

    def _dummy(self, decision: Decision, referee: Referee) -> str:
        own = referee.lords[decision.seat].orders
        return self._best(decision, lambda id: id not in own)

    def _space(self, decision: Decision, referee: Referee) -> str:
        budget = Budget(referee, decision.seat)
        id, at = decision.about
        is_manual = self.box.locations[id].spaces[at].manual
        gain = budget.gain(budget.space(referee.spaces(id)[at]))
        return "use" if gain > 0 or is_manual else "decline"

    def _spy(self, decision: Decision, referee: Referee) -> str:
        spied = referee.lords[decision.seat].spied
        return self._best(decision, lambda number: int(number) not in spied)

    # Building and staffing

    def _dig(self, decision: Decision, referee: Referee) -> str:
        lord, grid = referee.lords[decision.seat], self.box.grid
        budget = Budget(referee, decision.seat)
        if "stop" in decision.options:
            waiting = [self.box.locations[id] for id in lord.orders if id not in lord.failed]
            mining = any(location.spaces[0].uses("mine") for location in waiting)
            if budget.gain({"tiles": 1, "tunnels": 1}) <= (
                budget.gain({"gold": 1}) if mining else 0
            ):
                return "stop"

        def appeal(place: str) -> float:
            """Somewhere a room could go, and that leaves room to dig on."""
            if place == "stop":
                return -1
            is_site = not any(map(lord.tiles.get, grid.beside[place]))
            return 2 * is_site + 0.1 * len(grid.beside[place]) + self.random.random()

        return self._best(decision, appeal)

    def _collapse(self, decision: Decision, referee: Referee) -> str:
        distances = self.box.grid.distances(referee.lords[decision.seat].tiles)
        return self._best(decision, distances.__getitem__)

    def _hire(self, decision: Decision, referee: Referee) -> str:
        budget = Budget(referee, decision.seat)
        return self._best(decision, lambda id: budget.gain(budget.hiring(id)))

    def _room(self, decision: Decision, referee: Referee) -> str:
        budget = Budget(referee, decision.seat)
        return self._best(decision, lambda id: budget.gain(budget.room(id)))

    def _site(self, decision: Decision, referee: Referee) -> str:
        """A room for fighting goes where the fighting is; any other, far from it."""
        room = self.box.rooms[decision.about]
        distances = self.box.grid.distances(referee.lords[decision.seat].tiles)
        sign = 1 if room.at("production") or room.at("scoring") else -1
        return self._best(decision, lambda place: sign * distances[place])

    def _produce(self, decision: Decision, referee: Referee) -> str:
        budget, jobs = Budget(referee, decision.seat), decision.about
        return self._best(decision, lambda k: budget.gain(budget.job(jobs[k])) if k in jobs else 0)

    def _discard_trap(self, decision: Decision, referee: Referee) -> str:
        return self._best(decision, lambda id: -punch(self.box.trap(id, referee.table.year)))

    def _give_up(self, decision: Decision, referee: Referee) -> str:
        breeds = {c.key: self.box.creatures[c.id] for c in referee.lords[decision.seat].creatures}
        return self._best(decision, lambda key: -best_blow(breeds[key]))

    # Dues

    def _wage(self, decision: Decision, referee: Referee) -> str:
        """Pay whoever is most worth it, and dismiss those who are not."""
        budget, lord = Budget(referee, decision.seat), referee.lords[decision.seat]

        def appeal(answer: str) -> float:
            verb, _, key = answer.partition(" ")
            id = next(each.id for each in lord.creatures if each.key == key)
            if verb == "dismiss":
                return -1e-3 * best_blow(self.box.creatures[id])
            having = budget.creature(id, referee.stock(lord, "monsters") - 1)
            leaving = merged(
                {k: -n for k, n in having.items()}, {"evil": self.box.figures["unpaid_evil"]}
            )
            return budget.gain(spending(self.box.creatures[id].wage)) - budget.gain(leaving)

        return self._best(decision, appeal)

    def _demand(self, decision: Decision, referee: Referee) -> str:
        budget, (id, prices) = Budget(referee, decision.seat), decision.about
        blow = best_blow(self.box.creatures[id])
        return self._best(
            decision, lambda k: blow + budget.gain(spending(prices[k])) if k in prices else 0
        )

    def _way(self, decision: Decision, referee: Referee) -> str:
        ways: Ways = decision.about
        seat = ways.about if isinstance(ways.about, int) else decision.seat
        budget, lord = Budget(referee, seat), referee.lords[seat]
        fighting = sum(best_blow(self.box.creatures[each.id]) for each in lord.committed())
        return ways.best(_Appeal(budget, fighting))

    def _bid(self, decision: Decision, referee: Referee) -> str:
        """Each rival is taken to bid anything up to a little, or up to all that they have."""
        seat, verb, budget = decision.seat, decision.about, Budget(referee, decision.seat)
        rivals = [lord for at, lord in enumerate(referee.lords) if at != seat]
        spans = [1 + min(_USUAL_BID, referee.stock(lord, verb.value)) for lord in rivals]

        def coming(own: int) -> float:
            others = [0, 2] * len(rivals)
            referee.standings["bid"] = [*others[:seat], own, *others]
            return budget.gain(budget.steps(verb.ability.steps, {}))

        last, middle, first = coming(0), coming(1), coming(2)

        def appeal(key: str) -> float:
            n = int(key)
            leads = prod([min(1.0, (n + 1) / span) for span in spans])
            trails = prod([max(0.0, (span - n) / span) for span in spans])
            return (
                budget.gain({verb.value: -n}) + leads * (first - middle) + trails * (last - middle)
            )

        return self._best(decision, appeal)

    def _shut(self, decision: Decision, referee: Referee) -> str:
        budget, tiles = Budget(referee, decision.seat), referee.lords[decision.seat].tiles
        return self._best(decision, lambda place: -budget.output(tiles[place]))

    # Combat

    def _tile(self, decision: Decision, referee: Referee) -> str:
        tactics, tiles = Tactics(referee, decision.seat), referee.lords[decision.seat].tiles
        alike = {tiles[place]: place for place in decision.options}
        plans = {place: tactics.plan(place) for place in alike.values()}
        place = max(plans, key=lambda place: plans[place][0])
        self.occasion, self.intended = ("commit", decision.about), [*plans[place][1], "done"]
        return place

    def _commit(self, decision: Decision, referee: Referee) -> str:
        tactics = Tactics(referee, decision.seat)
        assert tactics.lord.battle is not None
        self.occasion = ("commit", decision.about)
        first, *self.intended = *tactics.plan(tactics.lord.battle.place)[1], "done"
        return first

    def _spring(self, decision: Decision, referee: Referee) -> str:
        return Tactics(referee, decision.seat).best(decision, Fight.from_traps)

    def _attack(self, decision: Decision, referee: Referee) -> str:
        return Tactics(referee, decision.seat).best(decision, Fight.from_creatures)

    def _target(self, decision: Decision, referee: Referee) -> str:
        return aim(referee.lords[decision.seat].party, decision.about, decision.options)

    def _choose(self, decision: Decision, referee: Referee) -> str:
        return pick(self.box, referee.lords[decision.seat], decision.about, decision.options)

    def _free(self, decision: Decision, referee: Referee) -> str:
        prison = referee.lords[decision.seat].prison
        if isinstance(decision.about, Release):
            budget, ability = Budget(referee, decision.seat), decision.about.ability
            gains = {each.key: budget.releasing(ability, each) for each in prison}
            return self._best(decision, gains.__getitem__)
        roles = {each.key: each.role for each in prison}
        return self._best(decision, lambda key: roles[key] != "paladin")


THE_MOST = ("mine", "tax")
"""Their first option is the most: of gold mined, or of tax paid."""
THOUGHTS: dict[str, Callable[[Steward, Decision, Referee], str]] = {
    "order": Steward._order,
    "retrieve": Steward._retrieve,
    "lock": Steward._lock,
    "dummy": Steward._dummy,
    "space": Steward._space,
    "spy": Steward._spy,
    "dig": Steward._dig,
    "collapse": Steward._collapse,
    "hire": Steward._hire,
    "room": Steward._room,
    "site": Steward._site,
    "produce": Steward._produce,
    "discard trap": Steward._discard_trap,
    "give up": Steward._give_up,
    "wage": Steward._wage,
    "demand": Steward._demand,
    "way": Steward._way,
    "tile": Steward._tile,
    "commit": Steward._commit,
    "spring": Steward._spring,
    "attack": Steward._attack,
    "target": Steward._target,
    "choose": Steward._choose,
    "free": Steward._free,
    "bid": Steward._bid,
    "shut": Steward._shut,
}
"""By topic. One that is not here is a fault, and is never answered by guessing."""
