"""What an ability's steps are worth, as a rough guess at reputation."""

from delvekit import abilities
from delvekit.abilities import AnyCost, AnyVerb, Gain, Lose, Measured, Payment
from delvekit.games.petz.bot.estimates import GOLD, HARM, SUFFERING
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
_USUAL_PETS = 2


class Judge(abilities.Judge):
    def cost(self, cost: AnyCost) -> float:
        return GOLD * cost.number if isinstance(cost, Payment) else super().cost(cost)

    def verb(self, verb: AnyVerb) -> float:
        if isinstance(verb, (Gain, Lose)):
            gold = GOLD * sum(each.amount.guess() if each.amount else 1 for each in verb.goods)
            return gold if isinstance(verb, Gain) else -gold
        if isinstance(verb, OfSuffering):
            pets = _USUAL_PETS if verb.target.name == "each" else 1
            return SUFFERING * pets * verb.amount.guess() * (1 if isinstance(verb, Soothe) else -1)
        if isinstance(verb, Influence):
            return verb.points * verb.amount.guess()
        return _EACH[verb.name] * (verb.amount.guess() if isinstance(verb, Measured) else 1)

    def target(self, verb: AnyVerb, pet: Pet) -> float:
        """Help goes to the pet that is nearest to being lost, and harm to the furthest."""
        worth = self.counter() if verb.name == "mark" else self.verb(verb)
        return worth / (pet.size - pet.suffering)
