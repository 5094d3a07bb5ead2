"""What an ability's steps are worth, as a rough guess at reputation."""

from delvekit import abilities
from delvekit.abilities import Amount, AnyVerb, Gain, Lose, Measured
from delvekit.games.petz.bot.lore import GOLD, HARM, SUFFERING
from delvekit.games.petz.state import Pet
from delvekit.games.petz.words.artifacts import Influence
from delvekit.games.petz.words.pets import OfSuffering, Soothe

_EACH = {
    "add_strength": HARM["anger"],
    "add_antimagic": HARM["magic"],
    "amuse": HARM["play"],
    "absorb": HARM["poop"],
    "feed": HARM["hunger"],
    "extra_card": 1.5,
    "hold": 1.0,
    "preserve": 0.7,
    "redraw": 0.3,
    "clean": 0.4,
    "guard": 1.0,
    "double_imp": 0.8,
}
_USUAL_COUNT = 2
"""A guess at how many there are of whatever an amount is counted `per`."""


def _guess(amount: Amount | None) -> int:
    return amount.times * (_USUAL_COUNT if amount.per else 1) if amount else 1


class Judge(abilities.Judge):
    def verb(self, verb: AnyVerb) -> float:
        if isinstance(verb, (Gain, Lose)):
            gold = GOLD * sum(_guess(each.amount) for each in verb.goods)
            return gold if isinstance(verb, Gain) else -gold
        if isinstance(verb, OfSuffering):
            pets = _USUAL_COUNT if verb.target.name == "each" else 1
            return SUFFERING * pets * _guess(verb.amount) * (1 if isinstance(verb, Soothe) else -1)
        if isinstance(verb, Influence):
            return verb.points * _guess(verb.amount)
        return _EACH[verb.name] * _guess(verb.amount if isinstance(verb, Measured) else None)

    def target(self, verb: AnyVerb, pet: Pet) -> float:
        """Help goes to the pet that is nearest to being lost, and harm to the furthest."""
        return self.verb(verb) / (pet.size - pet.suffering)
