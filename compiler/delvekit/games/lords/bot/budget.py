"""What goods are worth to a player, in points, given the wages and tax still to come."""

from collections.abc import Mapping

from delvekit.abilities import Guarded, OneOf, Steps, Verb, walk
from delvekit.games.lords.bot.strength import best_blow, repeated_blow
from delvekit.games.lords.box import YEARS, price_of
from delvekit.games.lords.dues import tax_on
from delvekit.games.lords.prices import Price, added
from delvekit.games.lords.referee import Referee
from delvekit.games.lords.scene import Scene
from delvekit.games.lords.words import Effect
from delvekit.games.lords.words.goods import Gain, Lose, LoseFirst
from delvekit.games.lords.words.works import AddTunnels, Build, BuyTraps, Dig, Hire, Mine, Spy

Change = dict[str, float]
"""By resource. `wage food` and the like change the wage bill, and `points` is plain worth."""

# Worths in points, found by simulation on the base set.
_DUE_NEXT, _DUE_LATER, _DUE_NEXT_YEAR = 0.8, 0.6, 0.25
"""How much a shortfall hurts, beside one that falls due this season."""
_GOLD, _FOOD, _IMP, _TUNNEL, _EVIL = 1.0, 0.9, 1.3, 1.5, 0.25
"""Each of the first few, while a year or more is left to use it."""
_UNPAID = 3.4
_TRAP, _BLOW, _ROOM = 2.6, 0.9, 0.7
_FADING = 0.8
"""Each further trap is worth this much of the one before."""


def merged(*changes: Mapping[str, float]) -> Change:
    total: Change = {}
    for change in changes:
        for what, number in change.items():
            total[what] = total.get(what, 0) + number
    return total


def spending(price: Price) -> Change:
    return {what: number if what == "evil" else -number for what, number in price.items()}


class Budget:
    def __init__(self, referee: Referee, seat: int) -> None:
        table, box = referee.table, referee.box
        self.referee, self.box, self.seat = referee, box, seat
        self.lord = lord = referee.lords[seat]
        self.scene = Scene(referee, seat)
        self.years_left = YEARS[-1] - table.year
        self.seasons_left = box.seasons * (1 + self.years_left) - table.season
        self.future = min(1.0, self.seasons_left / box.seasons)
        self.tax, self.pay_day = self._dues("tax"), self._dues("pay_day")
        self.paladin_rides = bool(table.paladin) or any(
            each.role == "paladin" for other in table.lords for each in other.party
        )
        self.stock: Change = {
            "gold": lord.gold,
            "food": lord.food,
            "imps": lord.imps,
            "evil": lord.evil,
            "traps": len(lord.traps),
            "tiles": len(lord.tiles),
            "tunnels": len(lord.open_tunnels()),
        }
        for what, n in added(*(box.creatures[each.id].wage for each in lord.creatures)).items():
            self.stock[f"wage {what}"] = n
        self.worth_now = self._worth(self.stock)
        self._rooms: dict[str, Change] = {}

    def _dues(self, event: str) -> list[float]:
        """The urgency of each time that the event is still to come."""
        table, dues = self.referee.table, []
        this = table.now if table.stage not in ("event", "adventurers") else None
        for forecast, urgency in ((this, 1.0), (table.next, _DUE_NEXT)):
            special = self.box.events.get(forecast.special) if forecast else None
            if forecast and (forecast.event == event or (special and special.uses(event))):
                dues.append(urgency)
        dues += [_DUE_LATER] * table.events_left.count(event)
        return dues + [_DUE_NEXT_YEAR] * self.years_left

    def _worth(self, stock: Change) -> float:
        get, future, figures = stock.get, self.future, self.box.figures
        gold, food, traps = stock["gold"], stock["food"], max(0, stock["traps"])
        worth = (
            get("points", 0) + figures["points"]["debt"] * get("debt", 0) + 4 * get("monsters", 0)
        )
        worth += 0.25 * stock["imps"] + _IMP * future * min(stock["imps"], 5)
        # Some tunnels will fall to this year's party, and next year needs others to mine.
        enough = 4 + 2 * self.years_left
        worth += 0.15 * stock["tunnels"] + _TUNNEL * (0.3 + 0.7 * future) * min(
            stock["tunnels"], enough
        )
        evil, tax = stock["evil"], tax_on(int(stock["tiles"]), figures)
        for urgency in self.tax:
            worth += figures["points"]["debt"] * urgency * max(0, tax - gold)
            gold = max(0, gold - tax * (urgency > _DUE_NEXT_YEAR))
        for urgency in self.pay_day:
            wage_gold, wage_food = get("wage gold", 0), get("wage food", 0)
            worth -= _UNPAID * urgency * (max(0, wage_gold - gold) + max(0, wage_food - food))
            worth -= urgency * (4 * get("wage monsters", 0) + 2 * get("wage traps", 0))
            if urgency > _DUE_NEXT_YEAR:
                gold, food = max(0, gold - wage_gold), max(0, food - wage_food)
                evil += get("wage evil", 0)
        worth += 0.2 * (gold + food)
        worth += (0.2 + 0.8 * future) * (_GOLD * min(gold, 3) + _FOOD * min(food, 3))
        worth += _TRAP * (1 - _FADING**traps) / (1 - _FADING)
        over = evil - figures["evil"]["paladin"]
        worth -= (0.15 + _EVIL * future) * evil
        if self.paladin_rides or self.years_left:
            worth -= 0.8 * future * max(0, over + 3) + 5 * min(max(0, over + 1), 1.5)
        return float(worth)

    def gain(self, change: Change) -> float:
        return self._worth(merged(self.stock, change)) - self.worth_now

    def assume(self, change: Change) -> None:
        """Count on a change that has not happened yet."""
        self.stock = merged(self.stock, change)
        self.worth_now = self._worth(self.stock)

    def affords(self, price: Price) -> bool:
        return all(
            self.stock[what] >= n if what in ("gold", "food") else self._can_pay(what, n)
            for what, n in price.items()
        )

    def _can_pay(self, what: str, number: int) -> bool:
        return self.referee.can_pay(self.seat, {what: number})

    def creature(self, id: str, others: int) -> Change:
        """Having it, beside so many others, with its wage on the bill."""
        breed = self.box.creatures[id]
        blows = best_blow(breed) + repeated_blow(breed) * 1.5
        crowding = 1.0 if breed.ghost else (1.0, 1.0, 0.9, 0.7, 0.45, 0.25)[min(others, 5)]
        points = blows * _BLOW * (1 + 0.6 * self.years_left) * crowding + (not breed.ghost)
        return {"points": points} | {f"wage {what}": n for what, n in breed.wage.items()}

    def hiring(self, id: str) -> Change:
        others = self.referee.stock(self.lord, "monsters")
        return merged(self.creature(id, others), spending(self.box.creatures[id].wage))

    def room(self, id: str) -> Change:
        if id not in self._rooms:
            self._rooms[id] = self._room(id)
        return self._rooms[id]

    def _room(self, id: str) -> Change:
        room, points = self.box.rooms[id], float(self.box.figures["points"]["room"])
        jobs = [self.gain(self.job(job)) for job in room.at("production")]
        busy = 1 + sum(
            bool(self.box.rooms[r].at("production")) for r in self.lord.open_rooms().values()
        )
        points += 0.4 * max([0, *jobs]) * (self.seasons_left + 1) / busy
        scene = Scene(self.referee, self.seat)
        scene.sole_titles = 1
        for ability in room.at("scoring"):
            for verb in ability.steps.verbs:
                if not any(isinstance(word, OneOf) for word in walk([verb])):
                    list(verb.act(scene) or ())
        points += scene.points
        grid = self.box.grid
        walks = grid.distances(self.lord.tiles)
        far = max((walks[place] for place in grid.sites(self.lord, room.zones)), default=0)
        in_front = sum(walks[at] <= far for at in walks if at not in self.lord.conquered) - 1
        points *= _ROOM * min(1.0, (1 + in_front) / (4 + self.years_left))  # It may be conquered.
        points += 1.0 if room.at("battle") or room.holds["traps"] > 1 else 0
        return {"points": points, "tunnels": -1}

    def job(self, job: Effect) -> Change:
        """One run of a room. Imps that would stand idle cost nothing."""
        price = {what: n for what, n in price_of(job).items() if what != "work"}
        if price_of(job).get("work", 0) > self.lord.imps + 1:
            return {}
        return merged(spending(price), self.steps(job.steps, price))

    def steps(self, steps: Steps[Scene, None], price: Price, rivals: int = 0) -> Change:
        """What the steps would bring. `rivals` pick from the offer first."""
        return merged(*(self._step(verb, price, rivals) for verb in steps.verbs))

    def _step(self, verb: Verb[Scene, None], price: Price, rivals: int) -> Change:
        scene, table = self.scene, self.referee.table
        match verb:
            case Gain():
                return {what: amount.of(scene) for what, amount in verb.amounts.items()}
            case Lose():
                lost = {what: amount.of(scene) for what, amount in verb.amounts.items()}
                held = {what: self.referee.stock(self.lord, what) for what in (*lost, *verb.halved)}
                return {what: -min(lost.get(what, n // 2), n) for what, n in held.items()}
            case LoseFirst():
                had = [what for what in verb.value if self.referee.stock(self.lord, what)]
                return dict.fromkeys(had[:1], -1)
            case Guarded():
                steps = verb.then if verb.test.holds(scene) else verb.otherwise
                return self.steps(steps, price, rivals)
            case OneOf():
                return max((self.steps(way, price, rivals) for way in verb.ways), key=self.gain)
            case Mine():
                gold = max(0, min(self._hands(verb), self.stock["tunnels"]))
                return {"gold": gold, "work": -gold}
            case Dig():
                digs = [
                    {"tiles": n, "tunnels": n, "work": -n} for n in range(1, self._hands(verb) + 1)
                ]
                return max((merged(dig) for dig in digs), key=self.gain, default={})
            case AddTunnels():
                return {"tiles": verb.value, "tunnels": verb.value}
            case BuyTraps():
                return {"traps": verb.value, "points": 0.3 * (not self.years_left)}
            case Spy():
                return {"points": 0.2}
            case Hire():
                breeds = self.box.creatures
                ids = [id for id in table.creatures if self.affords(added(price, breeds[id].wage))]
                return self._left_by(rivals, [self.hiring(id) for id in ids])
            case Build():
                sites = verb.sites(scene)
                return self._left_by(rivals, [self.room(id) for id in table.rooms if id in sites])
        return {}

    def _hands(self, verb: Dig | Mine) -> int:
        idle = self.lord.idle + self.stock.get("work", 0) - verb.value["supervised"]
        return int(min(verb.value["up_to"], idle))

    def _left_by(self, rivals: int, offer: list[Change]) -> Change:
        offer.sort(key=self.gain, reverse=True)
        return offer[min(rivals, len(offer) - 1)] if offer else {}

    def space(self, id: str, at: int, rivals: int = 0) -> Change:
        """Using an order space; nothing, if it cannot be paid for."""
        location = self.box.locations[id]
        price = self.box.space_price(location, at, self.referee.options)
        if not self.affords(price):
            return {}
        return merged(spending(price), self.steps(location.spaces[at].steps, price, rivals))
