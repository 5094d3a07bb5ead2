"""Which judgement answers which decision."""

from collections.abc import Callable
from random import Random

from delvekit.engine import Decision
from delvekit.games.fighter.bot import fighting, outfitting
from delvekit.games.fighter.bot.outlook import Outlook
from delvekit.games.fighter.rules import FighterRules
from delvekit.games.fighter.state import Table

_JUDGES: dict[str, Callable[[Outlook, Decision], str]] = {
    "move": outfitting.move,
    "turn": fighting.turn,
    "weapon": fighting.weapon,
    "color": fighting.color,
    "use": fighting.use,
    "way": fighting.way,
    "heal": outfitting.weakest,
    "immune": outfitting.weakest,
    "lose": outfitting.least_useful,
    "scar": outfitting.scar,
    "exchange": outfitting.exchange,
    "hand over": outfitting.hand_over,
    "assign": outfitting.assign,
    "excess": outfitting.least_useful,
    "pass on": outfitting.assign,
    "shop": outfitting.shop,
}


class SmartBot:
    def __init__(self, rules: FighterRules, random: Random) -> None:
        self.rules = rules

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        judge = _JUDGES.get(decision.topic)
        if judge is None:  # It lets the first hero lead, and agrees to what others ask.
            return next(iter(decision.options))
        return judge(Outlook(self.rules, look()), decision)
