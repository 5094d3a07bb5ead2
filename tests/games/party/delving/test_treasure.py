"""Treasure, gems and curses that move."""

import pytest

from tests.games.party.delving.scenes import (
    HEX,
    IMP,
    SPARES,
    WIN,
    curses,
    delve,
    does,
    foe,
    gems,
    rich,
)
from tests.games.party.tables import asks, hp, offered, treasures, who
from tests.script import feed, transcript

rule = pytest.mark.rule
STEALS = "hp: 3, " + does("strikes", "{steal_treasure: character}")


@rule("P107")
def test_a_treasure_hears_its_own_revealing_alone_and_before_its_trap():
    purse = "kind: spell, only: [wizard], trap: true, " + does("treasure_revealed", "{damage: 1}")
    run = feed(delve(purse=purse), "hit")
    assert hp(run) == [7, 8] and run.request.topic == "disarm"
    feed(run, "ash", "hit", "ash", "hit")
    assert run.request.topic == "gift" and hp(run) == [8, 8]


@rule("P107")
def test_a_treasure_with_whose_hears_the_later_ones():
    run = rich(purse=does("treasure_revealed", "{gain: {gems: 4}}", "whose: own"))
    assert gems(run) == [1, 0]
    assert gems(feed(run, "hit")) == [5, 0]


@rule("P108")
def test_between_encounters_comes_after_all_but_the_boss():
    run = rich(dungeon=does("between_encounters", "{gain: {gems: 1}, to: {each: character}}"))
    assert gems(run) == [2, 1]
    assert feed(run, *WIN).outcome.scores == (4, 1)


@rule("P108")
def test_the_end_scores_for_someone_whom_the_last_trap_knocked_out():
    run = rich(purse=does("game_ends", "{gain: {gems: 5}}"), crown="trap: [{damage: 9}]")
    assert feed(run, "hit", "ash", "miss").outcome.scores == (6, 0)


@rule("P109")
def test_gems_are_paid_with_debt_tokens_and_only_while_there_are_enough():
    ash = does("before_bounce", "{add_defense: 1}", "pay: {gems: 2}, limit: always")
    run = delve(ash, "", purse="gems: 3")
    assert run.request.topic == "bounce"
    feed(run, *WIN, "characters/ash/1")
    assert (gems(run), treasures(run, "ash"), who(run, "ash").purse) == ([1, 0], ["purse"], -2)
    assert feed(run, "miss", "miss").request.topic == "bounce"


@rule("P109")
def test_nobody_loses_more_gems_than_they_have_but_a_debt_outlasts_the_treasure():
    run = rich(hall=does("room_entered", "[{lose: {gems: 9}}, {lose_treasure: hero}]"))
    assert gems(run) == [-1, 0]


@rule("P110")
def test_a_step_draws_only_what_the_stack_does_not_need():
    dungeon = "levels: [[{monster: ogre, room: porch}]]"
    run = delve(porch=does("room_entered", "{gain_treasure: 5}"), dungeon=dungeon, more=SPARES)
    assert offered(run) == ["purse", "ring", "axe"]
    feed(run, "ring", "axe")
    assert "No spare treasure is left." in transcript(run)
    assert treasures(feed(run, *WIN), "ash") == ["ring", "axe", "purse"]


@rule("P111")
def test_a_gained_treasure_goes_to_its_finder_whoever_disarms_it():
    more = "treasures: [{name: Key, kind: item, gems: 1, set_aside: true, trap: true}]"
    run = delve(dungeon=does("room_entered", "{gain_treasure: Key}"), more=more)
    feed(run, "birch", "hit", *WIN)
    assert treasures(run, "ash") == ["key", "purse"] and foe(run) == "King"


def test_a_filter_narrows_what_is_drawn():
    run = delve(
        porch=does("room_entered", "{gain_treasure: 1, which: {kind: weapon}}"), more=SPARES
    )
    assert treasures(run, "ash") == ["axe"]


@rule("P112")
def test_a_treasure_can_be_discarded_to_pay_for_its_own_power():
    purse = does("before_bounce", "[{lift_curse: true}, {heal: 3}]", "pay: {treasure: this}")
    run = feed(rich(purse=purse), "miss", "miss", "treasures/purse/1")
    assert (treasures(run, "ash"), gems(run), hp(run)) == ([], [0, 0], [8, 5])


@rule("P112")
def test_a_given_treasure_stays_used():
    purse = does("before_bounce", "{give_treasure: left, which: this}", "limit: single_use")
    run = feed(rich(purse=purse), "treasures/purse/1", "miss")
    assert treasures(run, "birch") == ["purse"] and run.request.topic == "bounce"


@pytest.mark.parametrize(
    ("step", "answers", "left"),
    [
        ("{lose_treasure: {random: treasure}}", ["ash/treasures/purse"], ["axe"]),
        ("{lose_treasure: {most: gems, among: treasure}}", [], ["purse"]),
        ("{lose_treasure: {each: treasure}}", [], []),
        ("{lose_treasure: hero, which: {kind: weapon}}", [], ["purse"]),
    ],
)
def test_a_step_can_pick_the_treasure_itself(step, answers, left):
    hall = does("room_entered", f"[{{gain_treasure: Axe}}, {step}]")
    assert treasures(feed(rich(hall=hall, more=SPARES), *answers), "ash") == left


@rule("P113")
def test_a_stolen_treasure_does_nothing_until_the_thief_falls():
    run = feed(rich(king=STEALS, purse=does("would_hit", "{add_damage: 9}")), "miss")
    assert gems(run) == [0, 0] and "stolen from Ash by King" in str(run.status())
    feed(run, "miss", "hit")
    assert run.state.table.monster.hp == 1
    assert treasures(feed(run, "hit"), "ash") == ["purse"]


@rule("P113")
def test_a_thief_that_flees_takes_the_treasure_with_it():
    king = "hp: 3, " + does("strikes", "[{steal_treasure: character}, {escape: self}]")
    assert feed(rich(king=king), "miss", "birch").outcome.scores == (0, 2)


@rule("P113")
def test_what_a_character_steals_is_theirs():
    run = rich("", does("battle_starts", "{steal_treasure: {choose: ally}}"))
    assert gems(feed(run, "use")) == [0, 1]


@rule("P114")
def test_a_shop_sells_to_those_who_can_pay_until_nobody_buys():
    run = feed(rich(purse="gems: 4", hall=does("room_entered", "{shop: 2}"), more=SPARES), "ring")
    assert run.request.options == {
        "buy nothing": "Buy nothing", "ring": "Ring, for 4 gems", "axe": "Axe, for 3 gems",
    }  # fmt: skip
    assert "for sale at 4" in str(run.status())
    feed(run, "axe")
    assert (gems(run), treasures(run, "ash")) == ([3, 0], ["purse", "axe"])
    assert foe(run) == "King" and run.state.table.loose == []
    assert run.undo() and "Ash has 4 gems" in asks(run)


@rule("P115")
def test_a_laid_curse_needs_no_bounce_and_is_not_taken_twice():
    run = feed(delve(ogre="hp: 9, " + does("strikes", "{lay_curse: Shrine}"), more=HEX), "miss")
    assert curses(run) == [["shrine"], []]
    assert curses(feed(run, "miss", "miss")) == [["shrine"], ["shrine"]]


@rule("P116")
def test_a_curse_is_passed_on_once_for_each_hit():
    run = delve(
        "", "", "", ogre="hp: 9", porch=does("room_entered", "{lay_curse: Shrine}"), more=HEX
    )
    feed(run, "hit")
    assert (curses(run), hp(run)) == ([[], ["shrine"], []], [7, 7, 8])


@rule("P117")
def test_a_bounce_as_a_test_has_one_attempt_and_is_no_attack():
    test = "{bounce: {hit: {gain: {gems: 1}, to: same}, miss: {damage: 2, to: same}}, by: {each: character}}"  # noqa: E501
    run = delve("class: thief", "", porch=does("room_entered", test))
    feed(run, "miss", "hit")
    assert (hp(run), gems(run), run.state.table.monster.hp) == ([6, 8], [0, 1], 1)


@rule("P119")
@pytest.mark.parametrize("verb", ["fight", "summon"])
def test_a_treasure_that_is_a_monster_goes_to_whoever_slays_it(verb):
    run = feed(delve(purse=does("treasure_revealed", f"{{{verb}: Imp}}"), more=IMP), "hit")
    assert foe(run) == "Imp" and gems(run) == [0, 0]
    feed(run, "miss", "hit", "birch")
    assert treasures(run, "birch") == ["purse"] and foe(run) == "King"
