"""Counters and choices that would print one thing and play another."""

import pytest

from tests.games.party.tables import power, set_text
from tests.support import diagnostics_of, pack_of


@pytest.mark.parametrize(
    ("counters", "change", "said"),
    [("{wax: 1, Wax: 2}", 1, "played as one counter"), ("{wax: 1}", 0, "adds no wax counters")],
)
def test_a_counter_that_does_not_play_as_it_prints_is_warned_of(counters, change, said):
    ogre = f"counters: {counters}, " + power(f"when: hits, do: {{add_counter: {{wax: {change}}}}}")
    (found,) = [d for d in diagnostics_of(set_text(ogre=ogre), fit=False) if d.severity != "note"]
    assert (found.severity, found.code) == ("warning", "does-nothing") and said in found.message


def test_a_way_that_branches_does_not_run_into_the_next_way():
    ways = "[{toss: {heads: {heal: 1}}}, {heal: 2}]"
    pack = pack_of(set_text(ogre=power(f"when: misses, do: {{one_of: {ways}}}")))
    (rule,) = pack.print["faces"]["monsters"]["ogre"]["rules"]
    assert rule.endswith("choose one: (toss a coin: on heads, it heals 1 HP), or it heals 2 HP.")
