"""Rough measures of what creatures and traps do, read from their abilities."""

from functools import lru_cache

from delvekit.dialect import Guarded, OneOf, Steps
from delvekit.games.lords.box import Breed
from delvekit.games.lords.scene import Scene, Voice
from delvekit.games.lords.words import Effect
from delvekit.games.lords.words.fighting import Damage, Poison, Stall

_LETHAL = 5
"""The hit points that a lethal blow is expected to take."""
_STALL = 1.5


def steps_punch(steps: Steps[Scene, Voice]) -> float:
    total = 0.0
    for verb in steps.verbs:
        if isinstance(verb, Guarded):
            total += (steps_punch(verb.then) + steps_punch(verb.otherwise)) / 3
        elif isinstance(verb, OneOf):
            total += max(map(steps_punch, verb.ways))
        elif isinstance(verb, Stall):
            total += _STALL
        elif isinstance(verb, Damage | Poison):
            damage = verb.value if isinstance(verb.value, int) else _LETHAL
            reach = {"all": 2.2, "second": 0.7}.get(verb.to, 1.0)
            total += damage * reach * (0.8 if verb.spared else 1)
    return total


@lru_cache(maxsize=4096)
def punch(effect: Effect) -> float:
    """About how much damage it is worth, less a little for its price."""
    return steps_punch(effect.steps) - 0.8 * sum(effect.data.get("pay", {}).values())


@lru_cache(maxsize=4096)
def best_blow(breed: Breed) -> float:
    return max(map(punch, breed.modes.values()))


@lru_cache(maxsize=4096)
def repeated_blow(breed: Breed) -> float:
    """The best that it can do round after round."""
    lasting = [punch(mode) for mode in breed.modes.values() if mode.data.get("stays_ready")]
    return max(lasting, default=0.0)
