"""What steps are worth to the party, in time, where they cannot be tried out on dice."""

from delvekit import abilities
from delvekit.abilities import Amount, AnyCost, AnyVerb, Ways
from delvekit.games.onedeck.pieces import Power
from delvekit.games.onedeck.rules.advice import DAMAGE, LOOT
from delvekit.games.onedeck.state import SIDES
from delvekit.games.onedeck.words.dice import Discard, GainDice, Roll, Store
from delvekit.games.onedeck.words.health_and_time import (
    Damage,
    Heal,
    ItemToXp,
    SkipToLoot,
    SpendTime,
)
from delvekit.games.onedeck.words.party import Party
from delvekit.games.onedeck.words.tolls import Prevent

_DIE = 0.6 * DAMAGE


class Judge(abilities.Judge):
    def __init__(self, party: Party, power: Power) -> None:
        self.party, self.power = party, power

    def counter(self) -> float:
        return 0.5

    def cost(self, cost: AnyCost) -> float:
        return self.counter() if list(cost.counters()) else _DIE

    def verb(self, verb: AnyVerb) -> float:
        if isinstance(verb, Heal):
            return DAMAGE * min(verb.amount.guess(), max(h.damage for h in self.party.table.heroes))
        if isinstance(verb, Damage):
            return -DAMAGE * verb.amount.guess()
        if isinstance(verb, SpendTime):
            return 0 if self.party.at_boss else -verb.amount.guess()
        if isinstance(verb, Prevent):
            return (DAMAGE * verb.hearts.guess() + verb.time.guess()) / 2
        if isinstance(verb, GainDice):
            return _DIE * len(verb.dice)
        if isinstance(verb, Roll):
            return (
                _DIE * sum(map(Amount.guess, verb.dice.values())) + self.steps(verb.on_one) / SIDES
            )
        if isinstance(verb, Store):
            return _DIE * verb.amount.guess()
        if isinstance(verb, ItemToXp | SkipToLoot):
            return -LOOT / 2 if isinstance(verb, ItemToXp) else LOOT
        # The rest alter dice, damage or doors a little, and mostly as their owner would wish.
        is_harm = isinstance(verb, Discard) or not self.power.is_heros
        return -_DIE / 2 if is_harm else _DIE / 2


def pick_way(ways: Ways, party: Party) -> str:
    power = ways.about
    assert isinstance(power, Power)
    return ways.best(Judge(party, power))
