"""Simulated chance."""

from collections.abc import Mapping
from hashlib import blake2b
from itertools import islice

from delvekit.engine.requests import Chance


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
        stream = chance.stream or chance.topic
        label = f"{self.seed}/{stream}/{self.used.get(stream, 0)}".encode()
        fraction = int.from_bytes(blake2b(label, digest_size=6).digest()) / 2**48
        if chance.weights is None:
            return next(islice(chance.options, int(fraction * len(chance.options)), None))
        left = fraction * sum(chance.weights)
        fallen = ""
        for key, weight in zip(chance.options, chance.weights, strict=True):
            if weight > 0:
                fallen = key
                left -= weight
                if left < 0:
                    break
        return fallen

    def spend(self, chance: Chance) -> None:
        stream = chance.stream or chance.topic
        self.used[stream] = self.used.get(stream, 0) + 1
