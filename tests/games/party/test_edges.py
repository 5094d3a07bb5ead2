"""Corners of the rules that the other scenarios pass by."""

import pytest

from tests.games.party.tables import game, hp, monster_hp, power
from tests.script import feed, transcript


@pytest.mark.rule("P45")
def test_defense_below_zero_adds_nothing_to_a_strike():
    rust = power("when: battle_starts, do: {add_defense: -2, to: {each: character}}")
    assert hp(feed(game(porch=rust), "miss")) == [5, 8]


def test_a_declared_power_is_kept_if_the_attacker_falls_before_the_bounce():
    birch = power("when: would_hit, whose: any, do: {add_damage: 3}")
    spike = power("when: before_bounce, limit: always, do: {damage: 1, to: self}")
    run = game("hp: 1", birch, porch=f"curse: {{{spike}}}")
    feed(run, "miss", "characters/birch/1")
    assert (hp(run), monster_hp(run)) == ([0, 8], 10)
    assert not run.state.table.characters[1].coaster.spent


def test_a_power_that_nobody_chose_is_told_as_it_acts():
    run = game(ogre=power("name: Mend, when: hits, do: {heal: 1}"))
    before = transcript(run).count("Mend")
    assert transcript(feed(run, "hit")).count("Mend") == before + 1


def test_a_manual_rule_is_told_once_as_its_room_is_entered():
    assert transcript(game(porch=power("manual: Hum."))).count("Hum.") == 1


def test_abilities_that_follow_one_another_are_no_chain():
    run = game("hp: 99", "hp: 99", ogre=f"damage: 1, {power('when: strikes, do: {heal: 1}')}")
    assert "stops here" not in transcript(feed(run, *["miss"] * 60))
