"""The smart bot: it plays for the party's survival, and saves scarce abilities for danger."""

import math
from collections.abc import Callable, Mapping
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
        about, table = decision.about, judge.table
        worth: Mapping[str, tuple[float, ...]]
        if decision.topic == "monster":
            judge.owner = table.member(about.owner)
            worth = {key: (judge.against(about.powers["use"], key),) for key in decision.options}
        elif isinstance(about, Ways):
            judge.owner = table.member(str(about.about))
            judge.heard = about.about.amount if isinstance(about.about, Heard) else None
            offered = [verb for steps in about.steps.values() for verb in steps.verbs]
            judge.when = offered[0].ability.when if offered else judge.when
            return about.best(judge)
        elif options := judge.options(decision):
            return max(options, key=options.__getitem__)
        elif decision.topic == "choose":
            return _chosen(judge, decision)
        elif decision.topic == "disarm":
            return _disarmer(judge, about)
        elif decision.topic == "gift":
            return _recipient(judge, decision)
        else:
            worth = {id: (-judge.powers_of(each), -each.gems) for id, each in about[1].items()}
        return max(worth, key=worth.__getitem__)


def _chosen(judge: Delver, decision: Decision) -> str:
    """The fighter on whom the step, or the effect that it lays, is worth most."""
    fighters = {who.key: who for who in judge.table.fighters()}
    verb, effect = decision.about, getattr(decision.about, "effect", None)
    best, most = "", 0.0
    for key in decision.options:
        who = fighters[key]
        worth = judge.laid_on(effect, who) if effect else judge.target(verb, who)
        if not best or worth > most:
            best, most = key, worth
    return best


def _disarmer(judge: Delver, attempts: dict[str, int]) -> str:
    """The likeliest to succeed, and then the healthiest."""
    best, most, hp = "", -1.0, 0
    for key, n in attempts.items():
        who = judge.table.member(key)
        odds = 1.0 - math.pow(1.0 - judge.skill(who), n)
        if odds > most or (odds == most and who.hp > hp):
            best, most, hp = key, odds, who.hp
    return best


def _recipient(judge: Delver, decision: Decision) -> str:
    """It keeps whatever is only gems, and otherwise arms whoever has least."""
    treasure, users = decision.about
    keys = list(decision.options)
    if not treasure.powers:
        return keys[0]
    best, most, fewest = "", -1.0, 0
    for key in [key for key in keys if key in users] or keys:
        who = judge.table.member(key)
        skill, arms = judge.skill(who), judge.arms(who)
        if skill > most or (skill == most and arms < fewest):
            best, most, fewest = key, skill, arms
    return best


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
