"""Simulated chance."""

from collections.abc import Mapping
from hashlib import blake2b
from itertools import islice
from typing import Final

from delvekit.engine.requests import Chance

# Looked up once, since a game has hundreds of chances and little else to do for each.
_BLANK: Final = blake2b(digest_size=6).copy
_UPDATE: Final = blake2b.update
_DIGEST: Final = blake2b.digest
_FROM_BYTES: Final = int.from_bytes
_UNIT: Final = 2.0**-48


class Luck:
    """Separate random streams from one seed.

    An outcome depends only on the seed, its stream and how far along that stream it comes. So a
    change in one encounter leaves the others as they were, and an undo cannot reroll anything.
    """

    def __init__(self, seed: int, used: Mapping[str, int] | None = None) -> None:
        self.seed = seed
        self.used = dict(used or {})
        self._seed = f"{seed}/"
        self.surplus: dict[str, float] | None = None
        """If it is wanted: by stream, how much oftener than its odds the first of two ways fell."""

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
        digest = _BLANK()
        _UPDATE(digest, f"{self._seed}{stream}/{place}".encode())
        bits: int = _FROM_BYTES(_DIGEST(digest))
        fraction = bits * _UNIT
        if weights is None:
            return next(islice(chance.options, int(fraction * len(chance.options)), None))
        if len(weights) == 2:  # As for a bounce, which is most of all chances.
            first, second = weights[0], weights[1]
            is_first = fraction * (first + second) < first or second <= 0.0
            if self.surplus is not None:
                more = (1.0 if is_first else 0.0) - first / (first + second)
                self.surplus[stream] = self.surplus.get(stream, 0.0) + more
            one, other = chance.options
            return one if is_first else other
        total: float = sum(weights)
        left, at = fraction * total, 0
        for key in chance.options:
            left -= weights[at]
            if left < 0.0:
                return key
            at += 1  # noqa: SIM113 (`enumerate` costs more)
        # Rounding has left a little over, which goes to the last that can fall.
        possible = [key for key, odds in zip(chance.options, weights, strict=True) if odds > 0.0]
        return possible[-1] if possible else ""

    def spend(self, chance: Chance) -> None:
        stream = chance.stream or chance.topic
        self.used[stream] = self.used.get(stream, 0) + 1
