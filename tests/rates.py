"""Win rates, measured with no more games than the question needs."""

from itertools import count

import delvekit
from delvekit.balance.measures.statistics import rate

BATCH = 50


def assert_win_rate(pack, low, high, most, seed=1, **table):
    """Play until the whole 95% interval is in the range; or else `most` games, whose rate is."""
    wins = 0
    for batch in count():
        played = delvekit.simulate(pack, games=BATCH, seed=seed + batch, **table)
        wins += round(played.win_rate * BATCH)
        found = rate(wins, (batch + 1) * BATCH)
        if found.within(low, high) or found.n >= most:
            break
    assert low <= found.value <= high, found
