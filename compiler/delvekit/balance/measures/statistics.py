"""Intervals for what simulation measures.

A sample is a count of each value, so it stays small however many games it holds, and gives the
same figures in whatever order they were added.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum, pi, sqrt, tan
from statistics import NormalDist

Sample = Mapping[float, int]
ALPHA = 0.05


@dataclass(frozen=True)
class Estimate:
    """A figure, its 95% interval, and the number of games that it rests on."""

    value: float
    ci: tuple[float, float] | None
    """None for the mean of a single game."""
    n: int

    @property
    def width(self) -> float:
        return self.ci[1] - self.ci[0] if self.ci else float("inf")

    @property
    def margin(self) -> float:
        """How far the further end of the interval is from the figure."""
        return max(self.value - self.ci[0], self.ci[1] - self.value) if self.ci else float("inf")

    def beyond(self, low: float, high: float | None = None) -> float:
        """How far the whole interval lies above a range (positive) or below it; else 0."""
        if self.ci is None:
            return 0.0
        return max(0.0, self.ci[0] - (low if high is None else high)) + min(0.0, self.ci[1] - low)

    def within(self, low: float, high: float) -> bool:
        return self.ci is not None and low <= self.ci[0] and self.ci[1] <= high


def rate(successes: float, trials: int, among: int = 1) -> Estimate:
    """With Wilson's interval, which stays honest near 0 and 1.

    `among` widens it so that it holds for all of that many figures at once.
    """
    z = _z(among)
    value, spread = successes / trials, z**2 / trials
    middle = (value + spread / 2) / (1 + spread)
    half = z * sqrt(max(0.0, value * (1 - value)) / trials + spread / (4 * trials)) / (1 + spread)
    low, high = middle - half if successes else 0.0, 1.0 if successes == trials else middle + half
    return Estimate(value, (low, high), trials)


def mean(sample: Sample, trials: int | None = None, among: int = 1) -> Estimate:
    """With Student's interval. Any of the `trials` that the sample lacks count as 0."""
    counted = sum(sample.values())
    n = counted if trials is None else trials
    value = fsum(each * times for each, times in sample.items()) / n
    if n < 2:
        return Estimate(value, None, n)
    squares = fsum((each - value) ** 2 * times for each, times in sample.items())
    half = _t(n - 1, among) * sqrt((squares + (n - counted) * value**2) / (n - 1) / n)
    return Estimate(value, (value - half, value + half), n)


def rate_change(differences: Sample, pairs: int, among: int = 1) -> Estimate:
    """The change in a rate over paired games, from each pair's difference.

    This is Bonett and Price's interval: one imagined pair each way keeps it from shrinking to
    nothing when few pairs differ.
    """
    total = fsum(each * times for each, times in differences.items())
    squares = fsum(each**2 * times for each, times in differences.items())
    n = pairs + 2
    middle = total / n
    half = _z(among) * sqrt(((squares + 2) / n - middle**2) / n)
    return Estimate(total / pairs, (max(-1.0, middle - half), min(1.0, middle + half)), pairs)


def percentile(sample: Sample, share: float) -> float:
    """The least value that this share of the sample does not exceed."""
    left = share * sum(sample.values())
    for value in sorted(sample):
        left -= sample[value]
        if left <= 0:
            return value
    return max(sample)


def _z(among: int) -> float:
    return NormalDist().inv_cdf(1 - ALPHA / 2 / among)


def _t(freedom: int, among: int) -> float:
    """Student's quantile: exact up to 2 degrees of freedom, then by Fisher's expansion."""
    level = 1 - ALPHA / among
    if freedom == 1:
        return tan(pi * level / 2)
    if freedom == 2:
        return level * sqrt(2 / (1 - level**2))
    z = _z(among)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return fsum(term / freedom**power for power, term in enumerate(terms))
