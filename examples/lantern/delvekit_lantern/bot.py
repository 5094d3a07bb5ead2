"""The smart bot: it keeps oil for bad odds, and for a delver who could not take a stumble."""

from collections.abc import Callable
from random import Random

from delvekit import abilities
from delvekit.abilities import AnyVerb, Gain, Ways
from delvekit.engine import Decision
from delvekit.pack import Pack
from delvekit_lantern.state import STUMBLE, Table


class Judge(abilities.Judge):
    def verb(self, verb: AnyVerb) -> float:
        """Every other verb of this game does harm. The general ones weigh themselves."""
        return 1 if isinstance(verb, Gain) else -1


class SmartBot:
    def __init__(self, facts: Pack, random: Random) -> None:
        self.pack = facts

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        if isinstance(decision.about, Ways):
            return decision.about.best(Judge())
        table = look()
        hp = {who.key: who.hp for who in table.delvers}
        if decision.topic == "choose":
            return max(decision.options, key=lambda key: hp[key])
        assert table.room is not None
        danger = self.pack.piece("rooms", table.room.id)["danger"]
        is_frail = table.delvers[decision.seat].hp <= STUMBLE
        return "burn" if danger >= 5 or (is_frail and danger > 1) else "sneak"
