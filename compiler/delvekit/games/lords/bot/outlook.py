"""What a stock of goods is worth, in points, given the wages and tax still to come."""

from typing import Final

from delvekit.games.lords.pieces import YEARS
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.state import PALADIN, Table

# How much a shortfall hurts, beside one that falls due this season.
_DUE_NEXT: Final = 0.8
_DUE_LATER: Final = 0.6
_DUE_NEXT_YEAR: Final = 0.25
# Each of the first few, while a year or more is left to use it.
_GOLD: Final = 1.0
_FOOD: Final = 0.9
_IMP: Final = 1.3
_TUNNEL: Final = 1.5
_EVIL: Final = 0.25

_UNPAID: Final = 3.4
_TRAP: Final = 2.6
_FADING: Final = 0.8
"""Each further trap is worth this much of the one before."""


class Outlook:
    def __init__(self, referee: Referee) -> None:
        table, self.box = referee.table, referee.box
        self.years_left = YEARS[-1] - table.year
        self.seasons_left = self.box.seasons * (1 + self.years_left) - table.season
        self.future = min(1.0, self.seasons_left / self.box.seasons)
        self.taxes, self.pay_days = self._dues(table, "tax"), self._dues(table, "pay_day")
        self.debt: int = referee.figures["points"]["debt"]
        self.hunted: int = referee.figures["evil"]["paladin"]
        self.paladin_rides = bool(self.years_left or table.paladin) or any(
            each.role == PALADIN for lord in table.lords for each in lord.party
        )

    def _dues(self, table: Table, event: str) -> list[float]:
        """The urgency of each time that the event is still to come."""
        this, dues = table.now if table.stage not in ("event", "adventurers") else None, []
        for forecast, urgency in ((this, 1.0), (table.next, _DUE_NEXT)):
            special = self.box.events.get(forecast.special) if forecast else None
            if forecast and (forecast.event == event or (special and special.uses(event))):
                dues.append(urgency)
        dues += [_DUE_LATER] * table.events_left.count(event)
        return dues + [_DUE_NEXT_YEAR] * self.years_left

    def worth(self, stock: dict[str, float]) -> float:
        """Asked thousands of times a game, which is why it has `if` for `min` and `max`."""
        future = self.future
        gold, food, evil = stock["gold"], stock["food"], stock["evil"]
        imps, tunnels, traps = stock["imps"], stock["tunnels"], stock["traps"]
        worth = stock.get("points", 0) + self.debt * stock.get("debt", 0)
        worth += 4 * stock.get("monsters", 0)
        at_work = _IMP * future * (imps if imps < 5 else 5)
        worth += 2 * stock.get("prisoners", 0) + 0.25 * imps + at_work
        # Some tunnels will fall to this year's party, and next year needs others to mine.
        enough = 4 + 2 * self.years_left
        useful = tunnels if tunnels < enough else enough
        worth += 0.15 * tunnels + _TUNNEL * (0.3 + 0.7 * future) * useful
        if traps > 0:
            worth += _TRAP * (1 - _FADING**traps) / (1 - _FADING)

        tax = self.box.tax_on(int(stock["tiles"])) if self.taxes else 0
        for urgency in self.taxes:
            if tax > gold:
                worth += self.debt * urgency * (tax - gold)
            if urgency > _DUE_NEXT_YEAR:
                gold = gold - tax if gold > tax else 0
        wage_gold, wage_food = stock.get("wage gold", 0), stock.get("wage food", 0)
        in_kind = 4 * stock.get("wage monsters", 0) + 2 * stock.get("wage traps", 0)
        for urgency in self.pay_days:
            short = wage_gold - gold if wage_gold > gold else 0
            short += wage_food - food if wage_food > food else 0
            worth -= urgency * (_UNPAID * short + in_kind)
            if urgency > _DUE_NEXT_YEAR:
                gold = gold - wage_gold if gold > wage_gold else 0
                food = food - wage_food if food > wage_food else 0
                evil += stock.get("wage evil", 0)

        handy = _GOLD * (gold if gold < 3 else 3) + _FOOD * (food if food < 3 else 3)
        worth += 0.2 * (gold + food) + (0.2 + 0.8 * future) * handy
        worth -= (0.15 + _EVIL * future) * evil
        if self.paladin_rides and (over := evil - self.hunted) > -3:
            worth -= 0.8 * future * (over + 3) + 5 * min(max(0, over + 1), 1.5)
        return worth
