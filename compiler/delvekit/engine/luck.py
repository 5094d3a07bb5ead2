"""Simulated chance."""

from collections.abc import Mapping
from hashlib import blake2b
from itertools import islice

from delvekit.engine.requests import Chance

_BLANK = blake2b(digest_size=6)


class Luck:
    """Separate random streams from one seed.

    An outcome depends only on the seed, its stream and how far along that stream it comes. So a
    change in one encounter leaves the others as they were, and an undo cannot reroll anything.
    """

    def __init__(self, seed: int, used: Mapping[str, int] | None = None) -> None:
        self.seed = seed
        self.used = dict(used or {})

    def peek(self, chance: Chance) -> str:
        """How the chance would fall now."""
        fallen = self.fall(chance)
        self.used[chance.stream or chance.topic] -= 1
        return fallen

    def fall(self, chance: Chance) -> str:
        """Settle the chance, and move its stream along."""
        stream, weights = chance.stream or chance.topic, chance.weights
        place = self.used.get(stream, 0)
        self.used[stream] = place + 1
        digest = _BLANK.copy()
        digest.update(f"{self.seed}/{stream}/{place}".encode())
        fraction = int.from_bytes(digest.digest()) / 2**48
        if weights is None:
            return next(islice(chance.options, int(fraction * len(chance.options)), None))
        left, fallen = fraction * sum(weights), ""
        for at, key in enumerate(chance.options):
            if weights[at] > 0:
                fallen = key
                left -= weights[at]
                if left < 0:
                    break
        return fallen

    def spend(self, chance: Chance) -> None:
        stream = chance.stream or chance.topic
        self.used[stream] = self.used.get(stream, 0) + 1
