"""What steps are worth to the party, in time, where they cannot be tried out on dice."""

from delvekit import abilities
from delvekit.abilities import Amount, AnyCost, AnyVerb, Measured, Payment, Steps, Ways
from delvekit.games.onedeck.pieces import LASTING, Power
from delvekit.games.onedeck.rules.advice import DAMAGE, LOOT
from delvekit.games.onedeck.state import SIDES
from delvekit.games.onedeck.words.aside import Save, SetAside, TakeBack
from delvekit.games.onedeck.words.boxes import AddBox
from delvekit.games.onedeck.words.dice import Altering, Discard, GainDice, Keep, Roll, Store
from delvekit.games.onedeck.words.health_and_time import (
    Damage,
    Heal,
    ItemToXp,
    SkipToLoot,
    SpendTime,
)
from delvekit.games.onedeck.words.party import Party
from delvekit.games.onedeck.words.tolls import Prevent

POTION = 2.6 * DAMAGE
_DIE = 0.6 * DAMAGE
_EACH = {
    "gain_potion": POTION,
    "remove_box": DAMAGE,
    "wound_boss": 1.5 * DAMAGE,
    "uncover": -DAMAGE,
    "raise_boxes": -DAMAGE,
}
_OCCASIONS = {"after_roll": 1.0, "encounter_ends": 1.0, "turn_ends": 1.0, "descends": 3.0}


class Judge(abilities.Judge):
    def __init__(self, party: Party, power: Power) -> None:
        self.party, self.power = party, power

    def counter(self) -> float:
        return 0.5

    def cost(self, cost: AnyCost) -> float:
        if isinstance(cost, Payment) and cost.resource.name in ("time", "damage"):
            return cost.number * (DAMAGE if cost.resource.name == "damage" else 1.0)
        return self.counter() if list(cost.counters()) else _DIE

    def side(self, is_players: bool) -> float:
        return DAMAGE if is_players else -DAMAGE

    def occasions(self, until: str) -> float:
        return _OCCASIONS.get(until, 5.0)

    def later(self) -> float:
        """The part of its power's worth that trying it out on the dice does not show."""
        verbs = self.power.ability.steps.verbs
        lasting = [v for v in verbs if any(word.name in LASTING for word in abilities.walk([v]))]
        return self.steps(Steps(lasting))

    def verb(self, verb: AnyVerb) -> float:
        party = self.party
        if isinstance(verb, Measured):
            n = verb.amount.guess()
            if verb.name in _EACH:
                return _EACH[verb.name] * n * (party.at_boss or verb.name != "wound_boss")
            if verb.name == "lose_potion":
                return -POTION * min(n, party.table.potions)
            if verb.name == "regain_time":
                return 0 if party.at_boss else min(n, party.table.discards)
        if isinstance(verb, AddBox):
            return -(DAMAGE * (verb.box.hearts + verb.box.armor) + verb.box.time) / 2
        if verb.name in ("return_to_deck", "become"):  # A card that was fled only blocks a door.
            return 1.0 if self.power.ability.when == "flees" else -LOOT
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
        if isinstance(verb, SetAside):
            return -2 * _DIE * verb.amount.guess()
        if isinstance(verb, TakeBack):
            return 2 * _DIE * sum([len(hero.aside) for hero in party.table.heroes])
        if isinstance(verb, Keep | Save):
            return _DIE * (verb.count.guess() if verb.count else 2)
        if isinstance(verb, Store):
            return _DIE * verb.amount.guess()
        if isinstance(verb, ItemToXp | SkipToLoot):
            return -LOOT / 2 if isinstance(verb, ItemToXp) else LOOT
        if isinstance(verb, Altering) and verb.by:
            # A die that is set to a value has, on average, the middle one before.
            rise = verb.by.guess() - ((SIDES + 1) / 2 if verb.name == "change" else 0)
            return _DIE / 2 if rise > 0 else -_DIE / 2
        # The rest alter dice, damage or doors a little, and mostly as their owner would wish.
        is_harm = isinstance(verb, Discard) or not self.power.is_heros
        return -_DIE / 2 if is_harm else _DIE / 2


def pick_way(ways: Ways, party: Party) -> str:
    power = ways.about
    assert isinstance(power, Power)
    return ways.best(Judge(party, power))
