"""Intervals for what simulation measures."""

from math import sqrt

Z95 = 1.959963984540054


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval of a rate, which stays honest near 0 and 1."""
    rate, spread = successes / trials, Z95**2 / trials
    middle = (rate + spread / 2) / (1 + spread)
    half = Z95 * sqrt(rate * (1 - rate) / trials + spread / (4 * trials)) / (1 + spread)
    return (0.0 if not successes else middle - half, 1.0 if successes == trials else middle + half)
