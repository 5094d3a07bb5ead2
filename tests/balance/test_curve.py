from math import comb

import pytest

import delvekit
from tests.balance.sets import duel, duel_odds
from tests.support import bundled


def is_near(estimate, truth):
    """Within one and a half times the 95% interval, since many figures are tried at once."""
    return abs(estimate.value - truth) <= 1.5 * estimate.margin + 0.005


def exact(hits, damage):
    """For the Fencer's 6 HP: the chance of defeat, the HP lost, and a survivor's share left."""
    wins = {n: comb(hits - 1 + n, n) * 0.4**hits * 0.6**n for n in range(6 // damage)}
    won, lost = sum(wins.values()), sum(n * damage * chance for n, chance in wins.items())
    return 1 - won, lost + 6 * (1 - won), 1 - lost / won / 6


def test_the_curve_of_a_small_dungeon_agrees_with_its_exact_odds():
    result = delvekit.simulate(duel("damage: 0", "damage: 2"), games=1000, seed=1)
    moth, boss = result.stages
    assert (moth.name, boss.name) == ("Encounter 1 (level 1)", "Boss")
    assert moth.reached.value == 1 and is_near(boss.reached, 1 - 0.6**3)
    for stage, truths in ((moth, exact(1, 2)), (boss, exact(5, 1))):
        assert all(map(is_near, (stage.defeated, stage.lost, stage.lowest), truths))
    assert "one place" not in result.to_text()


def test_danger_that_all_lies_in_one_place_is_said_to_in_every_report():
    result = delvekit.simulate(duel(), games=100, seed=1)
    data = result.to_data()
    assert [stage["holds_the_danger"] for stage in data["curve"]] == [False, True]
    assert is_near(result.stages[1].defeated, 1 - duel_odds())
    for report in (data["findings"][1], result.to_text(), result.to_html()):
        assert "The danger all lies in one place, Boss" in report


def test_a_few_defeats_do_not_show_where_the_danger_lies():
    result = delvekit.simulate(duel(), games=6, seed=1)
    assert result.stages[1].defeated.value and not result.stages[1].holds_the_danger


@pytest.mark.parametrize(
    ("game", "first"),
    [("party", "Encounter 1 (level 1)"), ("fighter", "Fight 1"), ("onedeck", "Floor 1")],
)
def test_the_stages_account_for_every_defeat_and_all_the_harm(game, first):
    result = delvekit.simulate(bundled(game), bots=["random"], games=8, seed=1)
    stages, tally = result.stages, result.tally
    harm = sum(amount * n for sample in tally.harm.values() for amount, n in sample.items())
    assert (stages[0].name, stages[0].reached.value) == (first, 1)
    assert round(sum(s.defeated.value * s.defeated.n for s in stages)) == tally.results["lost"]
    assert round(sum(s.lost.value * s.lost.n for s in stages)) == harm > 0


def test_the_rounds_of_petz_add_up_to_the_final_scores():
    result = delvekit.simulate(bundled("petz"), players=2, games=2, seed=1)
    score = sum(seat.score.value for seat in result.seats) / 2
    assert sum(each.points.value for each in result.rounds) == pytest.approx(score, abs=0.01)
    assert (result.rounds[-1].name, result.rounds[-1].leader_wins.value) == ("Final exhibitions", 1)


def test_lords_shows_the_tiles_lost_in_each_round_and_no_lead_since_it_scores_at_the_end():
    result = delvekit.simulate(bundled("lords"), players=2, bots=["random"], games=2, seed=1)
    rounds = result.to_data()["rounds"]
    assert [each["name"] for each in rounds][3:5] == ["Year 1, round 4", "Year 2, round 1"]
    assert any(each["lost"]["value"] for each in rounds) and "Tiles lost" in result.to_text()
    assert {each["leader_wins"] for each in rounds} == {None}
