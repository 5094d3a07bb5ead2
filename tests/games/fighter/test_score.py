import pytest

from delvekit.games.fighter.rules.score import rating
from tests.games.fighter.tables import game, slay, throw
from tests.script import feed, transcript
from tests.support import bundled

rule = pytest.mark.rule


def won(run, gold=0, white=0, rooms=3):
    slay(run, rooms)
    run.correct("the gold", gold)
    run.correct("white dice", white)
    return slay(run).outcome


@rule("F71", "F73")
def test_worked_example_thirteen_points_are_the_fourth_rating():
    run = game("", "", "", "", scars=[0, 1, 1], table={"anyone_fainted": True})
    outcome = won(run, gold=5, white=2)
    assert outcome.scores == (13,) * 4 and "rating 4 of 10" in outcome.summary
    assert "+4 for white dice\n+2 for gold\n−2 for scars" in transcript(run)


@rule("F71")
def test_five_points_are_for_a_party_in_which_nobody_ever_fainted():
    assert won(game()).scores[0] == 5 + 3 + 5
    run = feed(slay(throw(game(health=[1]), "red", "miss")), "red")
    assert won(run, rooms=2).scores[0] == 5 + 3 - 1


@rule("F71")
def test_points_are_for_players_and_not_for_heroes():
    run = game(setup={"players": 1, "options": {"extra_heroes": True}})
    assert won(run).scores == (5 + 1 + 5,)


@rule("F71", "F51")
@pytest.mark.parametrize(
    ("more", "scars"), [("", 3), ("options: {third_scar: replaced}", 2), ("rules: rulebook", 2)]
)
def test_an_eliminated_hero_costs_five_points_and_their_scars(more, scars):
    run = feed(slay(throw(game(scars=[2], health=[1], more=more), "red", "miss")), "birch")
    assert won(run, rooms=2).scores[0] == 5 + 3 - scars - 5


@rule("F71")
def test_scoring_is_an_option():
    assert won(game(more="options: {scoring: false}")).summary == "The party wins."


@rule("F72")
@pytest.mark.parametrize(("difficulty", "bonus"), [("easy", 0), ("normal", 5), ("hellish", 10)])
def test_the_difficulty_gives_a_bonus(difficulty, bonus):
    assert won(game(dungeon=f"difficulty: {difficulty}")).scores[0] == bonus + 3 + 5


@rule("F73")
def test_there_are_ten_ratings():
    bands = [(-9, 0), (1, 5), (6, 10), (11, 15), (16, 20), (21, 25), (26, 30), (31, 35), (36, 39)]
    figures = bundled("fighter").figures
    places = [[rating(figures, score)[0] for score in band] for band in [*bands, (40, 99)]]
    assert places == [[place, place] for place in range(1, 11)]
