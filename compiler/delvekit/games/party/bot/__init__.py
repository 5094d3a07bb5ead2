"""The smart bot: it plays for the party's survival, and saves scarce abilities for danger."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from delvekit.abilities import Ways
from delvekit.engine import Decision
from delvekit.games.party.bot.delving import Delver
from delvekit.games.party.bot.targets import Survey
from delvekit.games.party.rules.game import Facts
from delvekit.games.party.state import Table
from delvekit.games.party.words.scene import Heard, Offer


class SmartBot:
    def __init__(self, facts: Facts, random: Random) -> None:
        self.facts = facts

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        judge, about = Delver(self.facts, look()), decision.about
        among = judge.by_key
        worth: Mapping[str, tuple[float, ...]]
        if decision.topic == "target":
            return Survey(self.facts, judge.table, among[about]).best(decision.options).key
        if decision.topic == "monster":
            judge.owner = among[about.owner]
            worth = {key: (judge.against(about.powers["use"], key),) for key in decision.options}
        elif isinstance(about, Offer):
            judge.owner = among[about.owner]
            judge.heard = about.amount
            judge.expect(about.declared)
            passing = "bounce" if decision.topic == "declare" else "keep"
            worth = {passing: (0,)} | {key: (judge.power(p),) for key, p in about.powers.items()}
        elif isinstance(about, Ways):
            judge.owner = among[str(about.about)]
            judge.heard = about.about.amount if isinstance(about.about, Heard) else None
            return about.best(judge)
        elif options := judge.options(decision):
            return max(options, key=options.__getitem__)
        elif decision.topic == "choose":
            fighters = {who.key: who for who in judge.table.fighters()}
            effect = getattr(about, "effect", None)
            weigh = partial(judge.laid_on, effect) if effect else partial(judge.target, about)
            worth = {key: (weigh(fighters[key]),) for key in decision.options}
        elif decision.topic == "disarm":
            worth = {
                key: (1 - (1 - judge.skill(among[key])) ** n, among[key].hp)
                for key, n in about.items()
            }
        elif decision.topic == "gift":
            # It keeps whatever is only gems, and otherwise arms whoever has least.
            treasure, users = about
            worth = {
                key: (key in users, judge.skill(among[key]), -judge.arms(among[key]))
                if treasure.powers
                else ()
                for key in decision.options
            }
        else:
            worth = {id: (-judge.powers_of(each), -each.gems) for id, each in about[1].items()}
        return max(worth, key=worth.__getitem__)
