"""Exact odds, by following every way that the chances can fall."""

from collections import defaultdict

import msgspec


def odds_of(run, result):
    """The chance of each value of `result(run)`, which is falsy until there is one.

    Lines of play that meet in one state at one request are merged, so long battles stay cheap.
    """
    odds = defaultdict(float)
    lines = [(run, 1.0)]
    while lines:
        merged = {}
        for line, chance in lines:
            if value := result(line):
                odds[value] += chance
                continue
            asked = line.request
            weights = asked.weights or [1] * len(asked.options)
            for key, weight in zip(asked.options, weights, strict=True):
                fork = line.fork()
                fork.answer(key)
                place = (msgspec.json.encode(fork.state), fork.request and fork.request.prompt)
                so_far = merged.get(place, (fork, 0.0))[1]
                merged[place] = (fork, so_far + chance * weight / sum(weights))
        lines = list(merged.values())
    return dict(odds)
