"""Rough measures of what creatures and traps do, read from their abilities."""

from functools import lru_cache
from typing import Final

from delvekit.abilities import Ability, Aimed, AnyVerb, Guarded, Judge, Steps
from delvekit.abilities.effects.lasting import amount_of
from delvekit.games.lords.pieces import Breed
from delvekit.games.lords.words.fighting import Cancel, Damage, Poison, Stall

_LETHAL: Final = 5
"""The hit points that a lethal or a counted blow is expected to take."""
_STALL: Final = 1.5
_REACH = {"each": 2.2, "second": 0.7, "random": 0.9}
_WORTH = {
    "move": 0.6, "reorder": 0.4, "ready": 2.5, "exhaust": -2.5, "dismiss": -5.0, "defect": -4.0,
    "heal": -0.8, "toughen": -1.0, "shield": -0.9, "decoy": -1.0, "weaken": -0.9,
    "retreat": -1.0, "taunt": -0.5, "empower": 1.5, "cancel": 0.8, "pick": 0.1,
    "withdraw": -0.5, "discard": -3.0, "pay_monsters": -1.5, "release": -2.0, "shut": -1.0,
}  # fmt: skip
"""Of each verb of a fight that deals no damage, or of each point of it."""


class Force(Judge):
    """Weighs steps in points of damage, with no party in sight."""

    def steps(self, steps: Steps) -> float:
        total = 0.0
        for verb in steps.verbs:
            # Neither side of a test in a fight, such as for a capture, is to be counted on.
            if isinstance(verb, Guarded):
                total += (self.steps(verb.then) + self.steps(verb.otherwise)) / 3
            else:
                total += super().steps(Steps([verb]))
        return total

    def verb(self, verb: AnyVerb) -> float:
        if isinstance(verb, Damage | Poison):
            damage = _LETHAL if verb.is_lethal or verb.amount.per else verb.amount.guess()
            return damage * _REACH.get(verb.target.name, 1.0) * (0.8 if verb.spared else 1)
        if isinstance(verb, Cancel) and verb.of_event:
            return verb.of_event.worth(self)
        if isinstance(verb, Stall):
            return _STALL
        amount = amount_of(verb)
        reach = _REACH.get(verb.target.name, 1.0) if isinstance(verb, Aimed) else 1.0
        return _WORTH.get(verb.name, 0.0) * (amount.guess() if amount else 1) * reach

    def side(self, is_players: bool) -> float:
        """The shared words call the adventurers the players."""
        return -1.0 if is_players else 1.0


@lru_cache(maxsize=4096)
def punch(ability: Ability) -> float:
    """About how much damage it is worth, less a little for its price."""
    return Force().steps(ability.steps) - 0.8 * sum(ability.price.values())


@lru_cache(maxsize=4096)
def best_blow(breed: Breed) -> float:
    return max(map(punch, breed.modes.values()))


@lru_cache(maxsize=4096)
def repeated_blow(breed: Breed) -> float:
    """The best that it can do round after round."""
    return max([punch(mode) for mode in breed.lasting if mode.limit == "always"], default=0.0)
