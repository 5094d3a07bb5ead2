"""Win rates, measured with no more games than the question needs, and with none played twice."""

import delvekit
from delvekit.balance.measures.statistics import rate

BATCH = 50


def assert_win_rate(pack, low, high, most, seed=1, known=None, **table):
    """Play until the whole 95% interval is in the range; or else `most` games, whose rate is.

    `known` says, by setup, seed and number, whether games of this pack that were played were won.
    """
    match = delvekit.simulate(pack, games=1, seed=seed, **table).match
    wins = 0
    for number in range(most):
        won = (known or {}).get((repr(match.setup), seed, number))
        wins += match.game(seed, number).outcome.result == "won" if won is None else won
        if (number + 1) % BATCH == 0 and rate(wins, number + 1).within(low, high):
            break
    found = rate(wins, number + 1)
    assert low <= found.value <= high, found
