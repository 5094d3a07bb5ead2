"""What an ability's steps, and so a piece, are worth, as a rough guess at reputation."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from delvekit import abilities
from delvekit.abilities import Ability, AnyCost, AnyVerb, Gain, Lose, Payment
from delvekit.abilities.effects.hosting import STANDING
from delvekit.abilities.effects.lasting import amount_of
from delvekit.games.petz.bot.estimates import GOLD, HARM, SUFFERING
from delvekit.games.petz.pieces import Need, Pieces
from delvekit.games.petz.state import Pet
from delvekit.games.petz.words.artifacts import Influence
from delvekit.games.petz.words.need_changes import OnNeeds
from delvekit.games.petz.words.pets import OnAPet
from delvekit.games.petz.words.programme import Others, Swap
from delvekit.games.petz.words.triggers import NEED_MOMENTS

_EACH = {
    "add_strength": HARM["anger"],
    "add_antimagic": HARM["magic"],
    "amuse": HARM["play"],
    "absorb": HARM["poop"],
    "feed": HARM["hunger"],
    "treat": 1.0,
    "meet": 1.0,
    "extra_card": 1.5,
    "hold": 1.0,
    "preserve": 0.7,
    "redraw": 0.3,
    "clean": 0.4,
    "guard": 1.0,
    "double_imp": 0.8,
    "look_at": 0.3,
    "suffer": -SUFFERING,
    "soothe": SUFFERING,
    "mutate": -3.5,
    "cure": 3.5,
    "grow": 1.0,
    "soil": -HARM["poop"],
    "scrub": HARM["poop"],
}
_GOODS = {"gold": GOLD, "reputation": 1.0, "potions": 1.6, "imps": 0.6, "food": 0.8}
_FOOD: Final = 0.7
_USUAL_PETS: Final = 2
_RARE = ("acquired", "sold", "wins")


class Judge(abilities.Judge):
    def __init__(
        self,
        swapping: Callable[[Swap], float] = lambda _: 0.2,
        easing: Callable[[OnNeeds], float] | None = None,
    ) -> None:
        self._swapping, self._easing = swapping, easing

    def side(self, is_players: bool) -> float:
        """All that an ability reaches is its owner's."""
        return 1.0

    def occasions(self, until: str) -> float:
        return 1.0 if until else 3.0

    def event_amount(self) -> int:
        return 1

    def cost(self, cost: AnyCost) -> float:
        if isinstance(cost, Payment):
            return _GOODS.get(cost.resource.name, _FOOD) * cost.number
        return super().cost(cost)

    def price(self, ability: Ability) -> float:
        return sum(map(self.cost, ability.costs))

    def net(self, ability: Ability) -> float:
        """What people alone carry out is taken to be worth its price."""
        return self.steps(ability.steps) - (0 if ability.manual else self.price(ability))

    def verb(self, verb: AnyVerb) -> float:
        if isinstance(verb, (Gain, Lose)):
            worth = sum(
                _GOODS.get(each.resource.name, _FOOD) * (each.amount.guess() if each.amount else 1)
                for each in verb.goods
            )
            return worth if isinstance(verb, Gain) else -worth
        if isinstance(verb, Influence):
            return verb.points * verb.amount.guess()
        if isinstance(verb, Swap):
            return self._swapping(verb)
        if isinstance(verb, OnNeeds):
            old, new = [HARM.get(need.casefold(), 1.0) if need else 0.0 for need in verb.names()]
            return self._easing(verb) if self._easing else old - new
        if isinstance(verb, Others):
            return -Judge().steps(verb.steps) * (1.0 if verb.who == "each" else 0.5)
        amount, pets = amount_of(verb), 1
        if isinstance(verb, OnAPet):
            pets = _USUAL_PETS if verb.target.name == "each" else verb.target.number
        return _EACH[verb.name] * pets * (amount.guess() if amount else 1)

    def target(self, verb: AnyVerb, pet: Pet) -> float:
        """Help goes to the pet that is nearest to being lost, and harm to the furthest."""
        is_part = verb.name in ("mark", "effect")
        worth = self.steps(verb.ability.steps) if is_part else self.verb(verb)
        if verb.name in ("mutate", "cure"):
            return worth * (1 + pet.mutations)
        return worth / (pet.size - pet.suffering)

    def tending(self, need: Need) -> float:
        """How much better it is to pay for one of the set's own needs than to leave it."""
        return self.net(need.met) - self.net(need.unmet)

    def burden(self, need: Need) -> float:
        """What one card of it costs, at best."""
        return -self.net(need.unmet) - max(0, self.tending(need)) * bool(need.met.costs)


@lru_cache(maxsize=4096)
def piece_worth(pieces: Pieces, kind: str, id: str, rounds: int) -> float:
    """Over so many rounds, for those of its abilities that the bot's lore does not count."""
    judge, total = Judge(), 0.0
    for ability in pieces.gear(kind, id).abilities:
        if pieces.is_usual(ability):
            continue
        worth = judge.net(ability) * (0.5 if ability.test.conditions else 1.0)
        if ability.when == STANDING:
            worth *= rounds / judge.occasions("")
        elif ability.when not in _RARE and ability.limit in ("always", "once_per_round"):
            is_sure = ability.when not in NEED_MOMENTS and ability.hearing is None
            worth *= rounds * (1.0 if is_sure else 0.4)
        total += max(0, worth) if ability.optional else worth
    return total
