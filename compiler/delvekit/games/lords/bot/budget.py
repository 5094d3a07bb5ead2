"""What an order, a creature or a room would change for a player, and what that is worth."""

from functools import cache, lru_cache
from typing import Final

from delvekit.abilities import (
    Ability,
    Amount,
    AnyCost,
    AnyVerb,
    Guarded,
    Judge,
    OneOf,
    Payment,
    Steps,
    Test,
)
from delvekit.abilities.worth import GeneralVerb
from delvekit.games.lords.bot.outlook import Outlook
from delvekit.games.lords.bot.stock import Change, Stock
from delvekit.games.lords.bot.strength import Force, best_blow, repeated_blow
from delvekit.games.lords.pieces import Price, added
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.state import PALADIN, Invader
from delvekit.games.lords.words.dues import PayDay, Tax
from delvekit.games.lords.words.goods import Gain, Lose, LoseFirst
from delvekit.games.lords.words.labour import AddTunnels, Build, BuyTraps, Dig, Hire, Mine, Spy
from delvekit.games.lords.words.quantities import Score
from delvekit.games.lords.words.rivalry import Bid, Release, Shut
from delvekit.games.lords.words.scene import Scene

_BLOW, _ROOM = 0.9, 0.7
"""In points: a creature's point of damage, and the share of a room's promise that it keeps."""
_OCCASIONS = {"appears": 1, "scoring": 1, "standing": 1, "pay_day": 1.5, "year_ends": 1.5}
"""How often an ability that works by itself is expected to. Any other works a few times."""
_NOTHING: Final[Change] = {}
_PLAIN = (Gain, Lose, LoseFirst, AddTunnels, BuyTraps, Spy)


def merged(first: Change, second: Change) -> Change:
    total = first.copy()
    for what, number in second.items():
        total[what] = total[what] + number if what in total else number
    return total


@lru_cache(maxsize=4096)
def _is_plain(space: Ability) -> bool:
    return all(type(verb) in _PLAIN for verb in space.steps.verbs)


@cache
def _digs(most: int) -> list[Change]:
    return [{"tiles": n, "tunnels": n, "work": -n} for n in range(1, most + 1)]


def spending(price: Price) -> Change:
    return {what: number if what == "evil" else -number for what, number in price.items()}


class Budget:
    def __init__(self, referee: Referee, seat: int) -> None:
        box = referee.box
        self.referee, self.box, self.seat = referee, box, seat
        self.lord = lord = referee.lords[seat]
        self.outlook = Outlook(referee)
        self.years_left, self.seasons_left = self.outlook.years_left, self.outlook.seasons_left
        self.stock = Stock(
            float(lord.gold), float(lord.food), float(lord.imps), float(lord.evil),
            float(len(lord.traps)), float(len(lord.tiles)), float(len(lord.open_tunnels())),
        )  # fmt: skip
        for creature in lord.creatures:
            for what, number in box.creatures[creature.id].wage.items():
                self.stock.owe(what, number)
        self.worth_now = self.outlook.worth(self.stock)
        self._trial = Stock(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        self._offered: dict[int, float] = {}
        """The gains of hirings, rooms and digs. Those changes are kept, so their ids tell them."""
        self._rooms: dict[str, Change] = {}
        self._passives: dict[tuple[str, str], float] = {}
        self._hirings: dict[str, Change] = {}
        self._plain: dict[Ability, Change] = {}
        """The spaces that bring the same whatever else is assumed."""
        self._freed: Invader | None = None

    def scene(self, ability: Ability) -> Scene:
        """A room is taken to be the player's first of its kind, and to go with one sole title."""
        kind, id, _ = ability.source
        built = [at for at, room in self.lord.tiles.items() if room == id and kind == "rooms"]
        scene = Scene(self.referee, ability, self.seat, place=built[0] if built else "")
        scene.sole_titles = 1
        if self.box.effects and self.lord.prison and ability.uses("release"):
            scene.chosen = scene.released = self._prisoner()
        return scene

    def _prisoner(self) -> Invader:
        """The one who is taken to be released."""
        return self._freed or max(self.lord.prison, key=lambda e: (e.role != PALADIN, e.rank))

    def releasing(self, ability: Ability, prisoner: Invader) -> float:
        self._freed = prisoner
        return self.gain(self.steps(ability.steps, {}))

    def output(self, room: str) -> float:
        """What one run of a room brings."""
        jobs = [job for job in self.box.rooms[room].at("production") if not job.uses("shut")]
        return max([0.0, *[self.gain(self.job(job)) for job in jobs]])

    def _count(self, verb: AnyVerb, amount: Amount) -> int:
        return amount.times if amount.is_fixed else amount.expected(self.scene(verb.ability))

    def gain(self, change: Change) -> float:
        if not change:
            return 0.0
        if self._offered and (known := self._offered.get(id(change))) is not None:
            return known
        self._trial.take_after(self.stock)
        self._trial.add(change)
        return self.outlook.worth(self._trial) - self.worth_now

    def assume(self, change: Change) -> None:
        """Count on a change that has not happened yet."""
        if change:
            self.stock.add(change)
            self.worth_now, self._offered = self.outlook.worth(self.stock), {}

    def affords(self, price: Price) -> bool:
        for what, number in price.items():
            if what in ("gold", "food"):
                if (self.stock.gold if what == "gold" else self.stock.food) < number:
                    return False
            elif not self.referee.can_pay(self.seat, {what: number}):
                return False
        return True

    def creature(self, id: str, others: int) -> Change:
        """Having it, beside so many others, with its wage on the bill."""
        breed = self.box.creatures[id]
        blows = best_blow(breed) + repeated_blow(breed) * 1.5
        crowding = 1.0 if breed.ghost else (1.0, 1.0, 0.9, 0.7, 0.45, 0.25)[min(others, 5)]
        points = blows * _BLOW * (1 + 0.6 * self.years_left) * crowding + (not breed.ghost)
        change = {"points": points + self.passives("creatures", id)}
        for what, number in breed.wage.items():
            change["wage " + what] = number
        return change

    def passives(self, kind: str, id: str) -> float:
        """In points, what a piece does by itself."""
        if not self.box.passives:
            return 0.0
        if (kind, id) not in self._passives:
            self._passives[kind, id] = 0.0  # One that hires would otherwise ask about itself.
            self._passives[kind, id] = sum(map(self._passive, self.box.passives_of((kind, id))))
        return self._passives[kind, id]

    def _passive(self, ability: Ability) -> float:
        often = _OCCASIONS.get(ability.when or "", 3)
        if ability.when in ("season_starts", "season_ends"):
            often = 0.7 * self.seasons_left
        often = min(often, ability.times) if ability.limit == "once_per_dungeon" else often
        once = Appraisal(self, ability, {}).steps(ability.steps)
        return once * often * (0.6 if ability.test.conditions else 1)

    def hiring(self, id: str) -> Change:
        if id not in self._hirings:
            having = self.creature(id, self.referee.stock(self.lord, "monsters"))
            self._hirings[id] = merged(having, spending(self.box.creatures[id].wage))
        return self._hirings[id]

    def room(self, id: str) -> Change:
        """Building it; nothing, if it has no site."""
        if id not in self._rooms:
            self._rooms[id] = {}  # A room that builds rooms would otherwise ask about itself.
            self._rooms[id] = self._room(id)
        return self._rooms[id]

    def _room(self, id: str) -> Change:
        room, points = self.box.rooms[id], float(self.box.figures["points"]["room"])
        if not (sites := self.box.grid.sites(self.lord, room.zones)):
            return {}
        jobs = [self.gain(self.job(job)) for job in room.at("production")]
        rooms = [self.box.rooms[each] for each in self.lord.open_rooms().values()]
        busy = 1 + len([each for each in rooms if each.at("production")])
        points += 0.4 * max([0.0, *jobs]) * (self.seasons_left + 1) / busy
        points += sum(Appraisal(self, each, {}).steps(each.steps) for each in room.at("scoring"))
        points += self.passives("rooms", id)
        walks = self.box.grid.distances(self.lord.tiles)
        far = max(walks[place] for place in sites)
        in_front = sum(walks[at] <= far for at in walks if at not in self.lord.conquered) - 1
        points *= _ROOM * min(1.0, (1 + in_front) / (4 + self.years_left))  # It may be conquered.
        points += 1.0 if room.at("battle") or room.holds["traps"] > 1 else 0
        return {"points": points, "tunnels": -1}

    def job(self, job: Ability) -> Change:
        """One run of a room. Imps that would stand idle cost nothing."""
        price = {what: n for what, n in job.price.items() if what != "work"}
        if job.price.get("work", 0) > self.lord.imps + 1:
            return {}
        return merged(spending(price), self.steps(job.steps, price))

    def steps(self, steps: Steps, price: Price, rivals: int = 0) -> Change:
        """What the steps would bring. `rivals` pick from the offer first."""
        total: Change = {}
        for verb in steps.verbs:
            change = self.step(verb, price, rivals)
            total = merged(total, change) if total else change
        return total

    def step(self, verb: AnyVerb, price: Price, rivals: int) -> Change:
        table = self.referee.table
        match verb:
            case Gain():
                return {
                    each.resource.name: self._count(verb, each.amount)
                    for each in verb.goods
                    if each.amount
                }
            case Lose():
                scene = self.scene(verb.ability)
                return {
                    each.resource.name: -min(each.of(scene), each.resource.held(scene))
                    for each in verb.goods
                }
            case LoseFirst():
                had = [what for what in verb.value if self.referee.stock(self.lord, what)]
                return dict.fromkeys(had[:1], -1)
            case Guarded():
                steps = verb.then if verb.test.holds(self.scene(verb.ability)) else verb.otherwise
                return self.steps(steps, price, rivals)
            case OneOf() if not verb.by.are_rivals:
                return max((self.steps(way, price, rivals) for way in verb.ways), key=self.gain)
            case Mine():
                gold = max(0, min(self._hands(verb), int(self.stock.tunnels)))
                return {"gold": gold, "work": -gold}
            case Dig():
                return self._left_by(0, _digs(self._hands(verb)))
            case AddTunnels():
                return dict.fromkeys(("tiles", "tunnels"), self._count(verb, verb.amount))
            case BuyTraps():
                extra = self.box.figures["extra_traps"][table.year - 1]
                traps = min(self._count(verb, verb.amount), table.traps_left - extra)
                return {"traps": traps, "points": 0.3 * extra} if traps > 0 else {}
            case Spy():
                return {"points": 0.2}
            case Hire():
                breeds = self.box.creatures
                hirings = [
                    self.hiring(id)
                    for id in table.creatures
                    if self.affords(added(price, breeds[id].wage) if price else breeds[id].wage)
                ]
                return self._left_by(rivals, hirings)
            case Build():
                return self._left_by(
                    rivals, [room for id in table.rooms if (room := self.room(id))]
                )
            case Score():
                return {"points": self._count(verb, verb.amount)}
            case GeneralVerb():
                return {"points": verb.worth(Appraisal(self, verb.ability, price))}
            case Release() if self.lord.prison:
                worth = self.box.figures["points"]
                lost = worth["paladin" if self._prisoner().role == PALADIN else "prisoner"]
                return {"points": -lost - 2 * (verb.value == "party")}
            case Shut():
                outputs = [self.output(id) for id in self.lord.open_rooms().values()] or [0.0]
                return {"points": -(min(outputs) if verb.value == "one" else sum(outputs))}
            case Bid():
                return {}
            case Tax():
                return {"gold": -self.referee.tax_due(self.seat)}
            case PayDay():
                return {"gold": -self.stock.wage_gold, "food": -self.stock.wage_food}
        return {"points": _BLOW * Force().verb(verb)}

    def cost(self, cost: AnyCost) -> float:
        if not isinstance(cost, Payment):
            return Judge().cost(cost)
        return -self.gain(spending({cost.resource.name: cost.number}))

    def _hands(self, verb: Dig | Mine) -> int:
        idle = self.lord.idle + int(self.stock.work) - verb.supervised
        return min(self._count(verb, verb.up_to), idle)

    def _left_by(self, rivals: int, offer: list[Change]) -> Change:
        """The best, once so many rivals have picked."""
        best, most = _NOTHING, -1e9
        for change in offer:
            gain = self._offered[id(change)] = self.gain(change)
            if gain > most:
                best, most = change, gain
        if rivals and len(offer) > 1:
            at = offer.index(best)
            return self._left_by(rivals - 1, offer[:at] + offer[at + 1 :])
        return best

    def space(self, space: Ability, rivals: int = 0) -> Change:
        """Using an order space; nothing, if it cannot be paid for."""
        price = space.price
        if price and not self.affords(price):
            return {}
        change = self._plain.get(space)
        if change is None:
            change = self.steps(space.steps, price, rivals)
            if price:
                change = merged(spending(price), change)
            if _is_plain(space):
                self._plain[space] = change
        return change


class Appraisal(Judge):
    """Weighs one ability's steps in points, each as if it came alone."""

    def __init__(self, budget: Budget, ability: Ability, price: Price) -> None:
        self.budget, self.ability, self.price = budget, ability, price

    def verb(self, verb: AnyVerb) -> float:
        change = self.budget.step(verb, self.price, 0)
        return change["points"] if isinstance(verb, Score) else self.budget.gain(change)

    def cost(self, cost: AnyCost) -> float:
        return self.budget.cost(cost)

    def side(self, is_players: bool) -> float:
        return _BLOW * Force().side(is_players)

    def holds(self, test: Test) -> bool:
        return test.holds(self.budget.scene(self.ability))
