"""Rounds, and the numbers and seats that abilities can read."""

import pytest

from tests.games.party.battles.fights import fight, foes, powers
from tests.games.party.tables import asks, hp, power
from tests.script import feed, transcript

rule = pytest.mark.rule
TIDE = "when: round_ends, if: {round: {at_least: 2}}, do: {damage: 1, to: {each: character}}"


@rule("P82")
def test_a_round_starts_at_the_heros_seat_even_when_the_hero_is_down():
    run = fight("", "hp: 3", ogre=power("when: round_ends, do: {heal: 1}"), hero="birch")
    assert foes(feed(run, "miss", "hit")) == [("Ogre", 9)]
    assert foes(feed(run, "hit")) == [("Ogre", 8)]
    assert run.state.table.round == 3 and "Round 3." in transcript(run)
    assert "round 3" in run.status()[0].rows[0].cells[2]


@rule("P82")
def test_each_battle_counts_its_own_rounds():
    run = fight(ogre="hp: 8", dungeon=power(TIDE))
    assert hp(feed(run, "hit", "hit")) == [8, 8]
    assert hp(feed(run, "hit", "miss")) == [7, 4]
    feed(run, "hit", "ash")
    assert run.state.table.round == 1


@rule("P83")
def test_a_round_has_no_end_if_the_battle_ends_first():
    sing = "do: {forfeit: %s, to: hero}"
    room = powers("when: round_starts, " + sing % "stand", "when: round_ends, " + sing % "sit")
    told = transcript(feed(fight(ogre="hp: 4", porch=room), "hit", "hit"))
    assert "player must stand" in told and "player must sit" not in told


def test_nobody_is_told_of_rounds_that_nothing_counts():
    run = feed(fight(), "hit", "hit", "hit")
    assert "Round" not in transcript(run) and "round" not in run.status()[0].rows[0].cells[2]


@pytest.mark.parametrize(
    ("amount", "dealt"),
    [
        ("{per: damage}", 2),
        ("{per: damage, of: monster}", 3),
        ("{per: defense, of: monster}", 1),
        ("{per: max_hp}", 8),
        ("{per: wounds}", 3),
        ("{per: round}", 1),
        ("{per: monsters}", 1),
        ("{per: companions}", 0),
        ("{per: hp, of: right}", 5),
    ],
)
def test_a_battles_numbers_can_be_counted(amount, dealt):
    blast = power(f"when: strikes, limit: always, do: {{damage: {amount}, to: monster}}")
    run = feed(fight(blast, "hp: 7", "hp: 5", ogre="defense: 1"), "miss")
    assert foes(run) == [("Ogre", 10 - dealt)]


@rule("P103")
def test_the_bosss_level_is_six_and_a_dungeon_reads_the_encounters():
    toll = power("when: room_entered, do: {damage: {per: level}, to: hero}")
    run = fight(ogre="hp: 2", dungeon=toll)
    assert hp(run) == [7, 8]
    assert hp(feed(run, "hit", "ash")) == [2, 8]


@rule("P104")
def test_neighbours_sit_on_either_side_and_right_passes_over_the_fallen():
    lash = powers(
        "when: strikes, do: {damage: 1, to: {each: neighbour}}",
        "when: strikes, do: {damage: 2, to: right}",
    )
    assert hp(feed(fight("", "", "", "hp: 1", ogre=lash), "miss")) == [5, 7, 6, 0]


def test_a_cook_takes_a_strike_for_a_neighbour_and_for_nobody_else():
    cook = power("when: would_strike, whose: neighbour, do: {redirect: self}")
    run = feed(fight("", "", cook, ""), "miss")
    assert asks(run).startswith("Birch bounces")
    assert hp(feed(run, "miss", "use")) == [5, 8, 5, 8]


def test_a_miss_can_strike_the_ally_on_the_left_with_the_attackers_own_damage():
    song = (
        "when: would_strike, do: [{prevent: all}, {damage: {per: damage, of: attacker}, to: left}]"
    )
    assert hp(feed(fight("damage: 4", "", ogre=power(song)), "miss")) == [8, 4]


def test_the_fallen_are_a_pool():
    prayer = power("do: {revive: 2, to: {each: fallen}}")
    run = feed(fight("hp: 3", "hp: 3", prayer), "miss", "miss", "characters/cedar/1")
    assert hp(run) == [2, 2, 8]
