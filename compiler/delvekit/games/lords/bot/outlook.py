"""What a stock of goods is worth, in points, given the wages and tax still to come."""

import math
from typing import Final

from delvekit.games.lords.bot.stock import Stock
from delvekit.games.lords.pieces import YEARS
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.state import PALADIN, Forecast, Table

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
        self.debt = float(referee.figures["points"]["debt"])
        self.hunted = float(referee.figures["evil"]["paladin"])
        # Some tunnels will fall to this year's party, and next year needs others to mine.
        self.enough_tunnels = 4.0 + 2 * self.years_left
        self.paladin_rides = bool(self.years_left or table.paladin) or any(
            each.role == PALADIN for lord in table.lords for each in lord.party
        )

    def _dues(self, table: Table, event: str) -> list[float]:
        """The urgency of each time that the event is still to come."""
        dues: list[float] = []
        if table.stage not in ("event", "adventurers") and self._brings(table.now, event):
            dues.append(1.0)
        if self._brings(table.next, event):
            dues.append(_DUE_NEXT)
        for each in table.events_left:
            if each == event:
                dues.append(_DUE_LATER)
        if self.years_left:
            dues += [_DUE_NEXT_YEAR] * self.years_left
        return dues

    def _brings(self, forecast: Forecast | None, event: str) -> bool:
        if forecast is None:
            return False
        special = self.box.events.get(forecast.special)
        return forecast.event == event or (special is not None and special.uses(event))

    def worth(self, stock: Stock) -> float:
        """Asked thousands of times a game, which is why it has `if` for `min` and `max`."""
        future, gold, food, evil = self.future, stock.gold, stock.food, stock.evil
        imps, tunnels = stock.imps, stock.tunnels
        worth = stock.points + self.debt * stock.debt + 4.0 * stock.monsters
        at_work = _IMP * future * (imps if imps < 5.0 else 5.0)
        worth += 2.0 * stock.prisoners + 0.25 * imps + at_work
        useful = tunnels if tunnels < self.enough_tunnels else self.enough_tunnels
        worth += 0.15 * tunnels + _TUNNEL * (0.3 + 0.7 * future) * useful
        if stock.traps > 0.0:
            worth += _TRAP * (1.0 - math.pow(_FADING, stock.traps)) / (1.0 - _FADING)

        tax = float(self.box.tax_on(int(stock.tiles))) if self.taxes else 0.0
        for urgency in self.taxes:
            if tax > gold:
                worth += self.debt * urgency * (tax - gold)
            if urgency > _DUE_NEXT_YEAR:
                gold = gold - tax if gold > tax else 0.0
        wage_gold, wage_food = stock.wage_gold, stock.wage_food
        for urgency in self.pay_days:
            short = wage_gold - gold if wage_gold > gold else 0.0
            short += wage_food - food if wage_food > food else 0.0
            worth -= urgency * (_UNPAID * short + stock.wage_in_kind)
            if urgency > _DUE_NEXT_YEAR:
                gold = gold - wage_gold if gold > wage_gold else 0.0
                food = food - wage_food if food > wage_food else 0.0
                evil += stock.wage_evil

        handy = _GOLD * (gold if gold < 3.0 else 3.0) + _FOOD * (food if food < 3.0 else 3.0)
        worth += 0.2 * (gold + food) + (0.2 + 0.8 * future) * handy
        worth -= (0.15 + _EVIL * future) * evil
        if self.paladin_rides and (over := evil - self.hunted) > -3.0:
            worth -= 0.8 * future * (over + 3.0) + 5.0 * min(max(0.0, over + 1.0), 1.5)
        return worth
