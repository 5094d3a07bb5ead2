"""The smart bot: it plays for the party's survival, and saves scarce abilities for danger."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import ClassVar

from delvekit.abilities import Ways
from delvekit.engine import Decision
from delvekit.games.party.bot.delving import Delver
from delvekit.games.party.bot.targets import Survey
from delvekit.games.party.rules.game import Facts
from delvekit.games.party.state import Table
from delvekit.games.party.words.scene import Heard, Offer


class SmartBot:
    only_looks: ClassVar[bool] = True
    uses_random: ClassVar[bool] = False

    def __init__(self, facts: Facts, random: Random) -> None:
        self.facts = facts

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        table, about = look(), decision.about
        if decision.topic == "target":
            return Survey(self.facts, table, table.member(about)).best(decision.options).key
        judge = Delver(self.facts, table)
        if isinstance(about, Offer) and decision.topic != "monster":
            return _use(judge, about) or ("bounce" if decision.topic == "declare" else "keep")
        return self._pick(judge, decision)

    def _pick(self, judge: Delver, decision: Decision) -> str:
        about, member = decision.about, judge.table.member
        worth: Mapping[str, tuple[float, ...]]
        if decision.topic == "monster":
            judge.owner = member(about.owner)
            worth = {key: (judge.against(about.powers["use"], key),) for key in decision.options}
        elif isinstance(about, Ways):
            judge.owner = member(str(about.about))
            judge.heard = about.about.amount if isinstance(about.about, Heard) else None
            offered = [verb for steps in about.steps.values() for verb in steps.verbs]
            judge.when = offered[0].ability.when if offered else judge.when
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
                key: (1 - (1 - judge.skill(member(key))) ** n, member(key).hp)
                for key, n in about.items()
            }
        elif decision.topic == "gift":
            # It keeps whatever is only gems, and otherwise arms whoever has least.
            treasure, users = about
            worth = {
                key: (key in users, judge.skill(member(key)), -judge.arms(member(key)))
                if treasure.powers
                else ()
                for key in decision.options
            }
        else:
            worth = {id: (-judge.powers_of(each), -each.gems) for id, each in about[1].items()}
        return max(worth, key=worth.__getitem__)


def _use(judge: Delver, offer: Offer) -> str:
    """The key of the best power, if any is worth more than nothing."""
    judge.owner, judge.heard = judge.table.member(offer.owner), offer.amount
    if offer.declared:
        judge.expect(offer.declared)
    best, most = "", 0.0
    for key, power in offer.powers.items():
        worth = judge.power(power)
        if worth > most:
            best, most = key, worth
    return best
