"""The smart bot. It weighs every choice in HP, from what the players can see."""

from collections.abc import Callable
from random import Random
from typing import ClassVar, Final

from delvekit.engine import Decision
from delvekit.games.fighter.bot import between_fights, fights
from delvekit.games.fighter.bot.outlook import Outlook
from delvekit.games.fighter.rules.clean_up import DONE
from delvekit.games.fighter.state import Table
from delvekit.games.fighter.words.facts import Facts

MOST_CARDS: Final = 50
"""At one stop. A card that draws cards can come round again for ever."""
_JUDGES: dict[str, Callable[[Outlook, Decision], str]] = {
    "move": between_fights.move,
    "turn": fights.turn,
    "weapon": fights.weapon,
    "color": fights.color,
    "use": fights.use,
    "way": fights.way,
    "call": fights.call,
    "dare throw": fights.easiest_throw,
    "dare": fights.dare,
    **dict.fromkeys(("effect", "mark", "damage", "skip_turn", "revive"), fights.whom),
    "heal": between_fights.weakest,
    "immune": between_fights.weakest,
    "lose": between_fights.least_useful,
    "scar": between_fights.scar,
    "exchange": between_fights.exchange,
    "hand over": between_fights.hand_over,
    "assign": between_fights.assign,
    "excess": between_fights.least_useful,
    "pass on": between_fights.assign,
    "shop": between_fights.shop,
}


class SmartBot:
    only_looks: ClassVar[bool] = True
    uses_random: ClassVar[bool] = False

    def __init__(self, facts: Facts, random: Random) -> None:
        self.facts = facts
        self.played = 0
        """How many cards it has played since the party last went on."""

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        judge = _JUDGES.get(decision.topic)
        if judge is None:  # It lets the first hero lead, and agrees to what others ask.
            return next(iter(decision.options))
        answer = judge(Outlook(self.facts, look()), decision)
        if decision.topic in ("exchange", "shop"):
            self.played += answer in decision.about
            if answer == DONE or self.played > MOST_CARDS:
                self.played, answer = 0, DONE
        return answer
