"""Win rates, measured with no more games than the question needs, and with none played twice."""

from itertools import count

import delvekit
from delvekit.balance.measures.statistics import rate

BATCH = 50


def assert_win_rate(pack, low, high, most, seed=1, first=BATCH, known=None, **table):
    """Play until the whole 95% interval is in the range; or else `most` games, whose rate is.

    The `first` games have this seed, and each later batch has the next. `known` says, by setup,
    seed and number, whether the games of this pack that have been played already were won.
    """
    match, results = delvekit.simulate(pack, games=1, seed=seed, **table).match, []
    for batch in count():
        for game in [(seed + batch, number) for number in range(BATCH if batch else first)]:
            won = (known or {}).get((repr(match.setup), *game))
            results.append(match.game(*game).outcome.result == "won" if won is None else won)
        found = rate(sum(results), len(results))
        if found.within(low, high) or found.n >= most:
            break
    assert low <= found.value <= high, found
