from collections import Counter
from math import comb
from random import Random

import pytest

import delvekit
from delvekit.balance.measures.statistics import mean, rate, rate_change
from tests.balance.sets import DUEL, duel, duel_odds
from tests.support import pack_of


def covers(estimate, truth):
    return estimate.ci[0] <= truth <= estimate.ci[1]


@pytest.mark.parametrize("truth", [0.009967, 0.298050, 0.5, 0.550096, 0.762492, 545 / 648])
def test_a_rates_interval_covers_the_truth_about_95_times_in_100(truth):
    n = 400
    chances = {won: comb(n, won) * truth**won * (1 - truth) ** (n - won) for won in range(n + 1)}
    assert 0.93 < sum(p for won, p in chances.items() if covers(rate(won, n), truth)) < 0.97


@pytest.mark.parametrize("n", [2, 3, 5, 30])
def test_a_means_interval_does_too_however_small_the_sample(n):
    random = Random(n)
    samples = (Counter(random.gauss(7, 3) for _ in range(n)) for _ in range(3000))
    assert 0.935 < sum(covers(mean(sample), 7) for sample in samples) / 3000 < 0.965


def test_a_paired_changes_interval_does_too():
    random = Random(1)
    samples = (Counter(random.choices([-1, 0, 1], [0.05, 0.8, 0.15], k=200)) for _ in range(3000))
    assert 0.935 < sum(covers(rate_change(sample, 200), 0.1) for sample in samples) / 3000 < 0.97


def test_a_simulated_duel_converges_on_its_exact_odds():
    assert not delvekit.simulate(duel(), games=4000, seed=1).wins.beyond(duel_odds())


def four_against_one(defense):
    text = DUEL.replace("hp: 6, damage: 2", f"hp: 8, damage: 2, defense: {defense}")
    pack = pack_of(text.replace("damage: 1\n", "damage: 3\n"))
    return {"pack": pack, "party": ["fencer"] * 4, "skill": 0.3}


@pytest.mark.bulk
@pytest.mark.parametrize(("defense", "truth"), [(0, 0.550096), (1, 0.762492)])
def test_over_many_seeds_the_intervals_cover_a_worked_example_95_times_in_100(defense, truth):
    table = four_against_one(defense)
    runs = [delvekit.simulate(**table, games=100, seed=seed).wins for seed in range(400)]
    assert 0.92 <= sum(covers(wins, truth) for wins in runs) / 400 <= 0.98
