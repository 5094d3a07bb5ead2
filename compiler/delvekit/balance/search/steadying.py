"""A win rate with some of the luck taken out, which therefore needs fewer games.

Each chance has known odds, so a game's surplus of hits over what its odds promise is 0 on average.
Games whose surplus came out high have won too often, by about as much as winning goes with it.
Taking that off leaves the same rate with less noise. This is the method of control variates.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import fsum

_FEWEST = 10
"""Of wins, and of defeats. With fewer there is too little to say what luck did."""
_CLEAR = 12.0
"""The games times the share of the variance that a stream must explain: 3.5 standard errors."""
_MOST_WEIGHT = 4.0


def steadied(wins: Sequence[float], lucks: Sequence[Mapping[str, float]]) -> tuple[float, float]:
    """The rate, and how many games of a plain count each of these is then worth.

    `lucks` has each game's surplus by stream. Those of two streams are uncorrelated, so each
    stream's slope is found alone.
    """
    n, won = len(wins), fsum(wins)
    rate = won / n
    if min(won, n - won) < _FEWEST:
        return rate, 1.0
    sums: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
    for win, luck in zip(wins, lucks, strict=True):
        for stream, surplus in luck.items():
            found = sums[stream]
            found[0] += surplus
            found[1] += surplus * surplus
            found[2] += surplus * (win - rate)
    plain, left, slopes = n * rate * (1 - rate), list(wins), 0
    for stream, (total, squares, together) in sorted(sums.items()):
        spread = squares - total * total / n
        if spread > 1e-9 and n * together * together > _CLEAR * spread * plain:
            slopes += 1
            for at, luck in enumerate(lucks):
                left[at] -= together / spread * luck.get(stream, 0.0)
    steady = fsum(left) / n
    # Fitting a slope flatters what is left, and adds an error of its own.
    noise = fsum([(each - steady) ** 2 for each in left]) * (n + slopes) / (n - slopes - 1)
    if not slopes or noise >= plain or not 0 < steady < 1:
        return rate, 1.0
    return steady, min(_MOST_WEIGHT, steady * (1 - steady) * n / max(noise, 1e-9))
