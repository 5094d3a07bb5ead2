"""Corners of the rules that the other scenarios pass by."""

from tests.games.onedeck.tables import fight, offered, power, say, skill, topic
from tests.script import transcript


def test_after_the_suggested_placing_a_skill_can_still_save_a_box():
    run = fight("1 1 1 1, best", ash=skill("do: {gain: {strength: 6}}"))
    assert topic(run) == "place" and "use ash knack" in offered(run)


def test_a_rule_of_the_consequences_is_told_once_as_they_are_suffered():
    run = fight("1 1 1 1", ogre=power("name: Sting, when: consequences, do: {add_time: 1}"))
    before = transcript(run).count("Sting")
    assert transcript(say(run, "done")).count("Sting") == before + 1


def test_a_chain_that_forks_is_cut_short_long_before_it_is_spent():
    twice = ", ".join(["{when: rolled, do: {reroll: all}}"] * 2)
    run = fight(ogre=f"abilities: [{twice}]")
    while topic(run) != "place":
        run.answer(offered(run)[0])
        assert len(run.steps) < 20_000
    assert "cut short" in transcript(run)
