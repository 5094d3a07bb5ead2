import pytest

from tests.games.fighter.tables import (
    game,
    hp,
    miss_all,
    monster_hp,
    odds,
    offered,
    power,
    slay,
    throw,
    thrower,
    treasury,
)
from tests.script import feed, transcript

rule = pytest.mark.rule
WOLF = "{name: Wolf, level: 2, hp: 5, damage: 2, gold: 3}"
GIANT = "{name: Giant, level: 4, hp: 9, damage: 3, count: 3}"


def foe(run):
    return run.state.table.monster.name


@rule("F19")
def test_the_leader_picks_one_of_the_arrows():
    run = slay(game(porch="to: [yard, exit]", leader="birch"))
    assert (run.request.seat, offered(run)) == (1, ["1/yard", "2/stair"])
    assert feed(run, "2/stair").state.table.room == "stair"


@rule("F20")
def test_every_room_draws_from_the_uppermost_tier_that_has_a_monster():
    run = game(
        yard="kind: fountain", dungeon="tower: [1, 1, 0, 1]", more=f"monsters: [{GIANT}, {WOLF}]"
    )
    assert [foe(run), foe(slay(run)), foe(slay(run))] == ["Ogre", "Wolf", "Giant"]


@rule("F21")
def test_an_empty_tower_gives_way_to_the_unused_level_four_monsters():
    run = slay(game(dungeon="tower: [1, 0, 0, 0]", more=f"monsters: [{GIANT}, {WOLF}]"))
    assert run.state.table.tiers == [0, 0, 0, 0]
    assert [foe(run), foe(slay(run))] == ["Giant", "Giant"]


@rule("F22")
def test_turns_go_clockwise_and_each_takes_an_unused_die():
    run = throw(game(leader="cedar"), "blue", 1)
    assert (thrower(run), offered(run)) == ("ash", ["red", "green"])
    assert "Birch throws the red die" in throw(run, "green", 1).request.prompt


@rule("F23")
def test_a_hero_faints_at_no_hp_and_is_skipped():
    run = throw(game("", "", ogre="damage: 3", health=[2]), "red", "miss")
    assert hp(run) == [0, 9] and "Ash faints." in transcript(run)
    assert thrower(throw(run, "blue", 1)) == "birch"


@rule("F24")
def test_with_the_hero_dice_used_the_next_hero_has_two_options():
    run = miss_all(game("", "", "", ""))
    assert (thrower(run), offered(run)) == ("dogwood", ["white", "reclaim"])


@rule("F24")
def test_with_no_white_die_the_dice_must_be_taken_back():
    run = miss_all(game(table={"white": 0}))
    assert hp(run) == [7, 7, 7] and offered(run) == ["red", "blue", "green"]


@rule("F25", "F27")
def test_taking_back_the_dice_hurts_everyone_and_the_chooser_throws():
    run = feed(miss_all(game("", "", "", "", ogre="damage: 2")), "reclaim")
    assert hp(run) == [5, 5, 5, 7] and run.state.table.defeated
    assert (thrower(run), offered(run)) == ("dogwood", ["red", "blue", "green"])


@rule("F26")
def test_nothing_lessens_the_cost_of_taking_back_the_dice():
    heroes = "red: {do: {weaken: 2}}", "blue: {do: {immune: self}}", ""
    run = game(*heroes, ogre="damage: 3", carry={"cedar": "coat"})
    throw(throw(throw(run, "red", 1, icon=True), "blue", 1, icon=True), "green", 1)
    assert hp(feed(run, "reclaim")) == [6, 6, 6]


@rule("F27")
def test_a_chooser_who_faints_leaves_the_throw_to_the_next_hero():
    run = feed(miss_all(game("", "", "", "", health=[9, 9, 9, 1])), "reclaim")
    assert (hp(run)[3], thrower(run)) == (0, "ash")


@rule("F28")
def test_a_white_die_is_spent_and_its_colour_is_chosen_after_the_throw():
    ash = "red: {do: {add_damage: 1}}, green: {do: {add_damage: 3}}"
    run = throw(miss_all(game(ash, "", "")), "white", 2, icon=True)
    assert (run.request.topic, offered(run)) == ("color", ["red", "green"])
    assert (monster_hp(feed(run, "green")), treasury(run)[1]) == (2, 0)


@rule("F42")
def test_the_fight_ends_the_moment_that_the_monster_has_no_hp():
    run = game(
        "red: {when: throws, do: {add_damage: 7}}",
        "",
        ogre=power("when: misses, do: {take_gold: 1}"),
    )
    throw(run, "red", "miss", icon=True)
    assert (hp(run), run.state.table.room, treasury(run)[0]) == ([9, 9], "yard", 4)


def impossible(tower="[2, 1, 0, 0]", **pieces):
    imp = "{name: Imp, level: 1, hp: 2, damage: 1, throw: blind}"
    return game(
        dungeon=f"tower: {tower}, monsters: [imp]",
        more=f"monsters: [{imp}, {WOLF}, {GIANT}]",
        **pieces,
    )


@rule("F43")
def test_an_impossible_throw_costs_everyone_1_hp_and_puts_the_monster_under_its_pile():
    run = feed(impossible(), "imp", "impossible")
    assert run.request.seat == 1 and feed(run, "yes").request.seat == 2
    assert (foe(feed(run, "yes")), hp(run)) == ("Ogre", [8, 8, 8])
    assert foe(slay(run)) == "Imp"


@rule("F43")
def test_one_player_can_refuse_to_call_a_throw_impossible():
    run = feed(impossible(), "imp", "impossible", "yes", "no")
    assert (foe(run), hp(run), thrower(run)) == ("Imp", [9, 9, 9], "ash")


@rule("F43")
def test_impossible_throws_are_an_option_and_need_a_special_throw():
    run = feed(impossible(setup={"options": {"impossible_throws": False}}), "imp")
    assert "impossible" not in offered(run)
    assert "impossible" not in offered(feed(impossible(), "ogre"))
    assert "impossible" in offered(feed(impossible(porch="throw: hop"), "ogre"))


@rule("F44")
def test_the_last_monster_of_a_pile_is_swapped_for_one_of_the_next():
    run = feed(impossible("[1, 1, 0, 1]"), "impossible", "yes", "yes")
    assert [foe(run), foe(slay(run))] == ["Wolf", "Imp"]


@rule("F45")
def test_a_swap_brings_no_dice_back():
    run = feed(throw(feed(impossible(), "imp"), "red", 1), "impossible", "yes", "yes")
    assert (thrower(run), offered(run)) == ("birch", ["blue", "green"])


@rule("F45")
def test_the_boss_cannot_be_swapped():
    run = slay(game(king="throw: blind", more=f"monsters: [{GIANT}]"), rooms=3)
    assert (foe(run), offered(run)) == ("King", ["red", "blue", "green"])


@rule("F67")
def test_the_boss_comes_after_the_last_rooms_monster():
    run = slay(game(), rooms=2)
    assert (run.state.table.room, foe(run), foe(slay(run))) == ("stair", "Ogre", "King")


@rule("F68")
def test_the_dice_cannot_be_taken_back_against_the_boss():
    run = miss_all(slay(game(), rooms=3))
    assert "Ash throws the white die" in run.request.prompt and hp(run) == [7, 7, 7]


@rule("F69", "F35")
def test_killing_the_boss_wins():
    run = slay(game(king="hp: 99"), rooms=4)
    assert (run.outcome.result, run.outcome.winners, run.outcome.length) == ("won", (0, 1, 2), 4)


@rule("F70")
def test_the_party_loses_when_all_are_unconscious_at_once():
    run = throw(game("", "", health=[1, 1]), "red", "miss")
    assert run.outcome is None
    assert throw(run, "blue", "miss").outcome.result == "lost"


def at_the_last_die():
    no_white_dice = "figures: {supply: {white_dice: 0}}"
    return throw(throw(slay(game(more=no_white_dice), rooms=3), "red", 4), "blue", 4)


@rule("F70")
def test_the_party_loses_only_when_a_throw_is_due_and_no_die_is_left():
    assert throw(at_the_last_die(), "green", 4).outcome.result == "won"
    run = throw(at_the_last_die(), "green", 3)
    assert (run.outcome.result, run.outcome.where) == ("lost", "Boss")


@rule("F70", "F59")
def test_a_card_can_still_be_played_when_no_die_is_left():
    charm = "single_use: true, " + power("if: {boss: true}, do: {damage: 12}")
    run = game(charm=charm, carry={"ash": "charm"}, more="figures: {supply: {white_dice: 0}}")
    feed(slay(run, rooms=3), "done")
    for die in ("red", "blue", "green"):
        throw(run, die, 1)
    assert offered(run) == ["give up", "use ash/charm/0"]
    assert feed(run, "use ash/charm/0").outcome.result == "won"


def test_a_fight_that_nobody_can_end_is_a_stalemate():
    run = game(ogre="damage: 0", more="figures: {stalemate_turns: 3}")
    assert miss_all(run).outcome.result == "stalemate"


def test_worked_example_two_hits_a_miss_and_a_white_die():
    run = throw(throw(throw(game(), "red", 2), "blue", 3), "green", "miss")
    assert (monster_hp(run), hp(run)) == (2, [9, 9, 8])
    assert treasury(throw(run, "white", 4)) == (4, 0)


def test_the_tower_is_drawn_without_putting_back():
    two = "monsters: [{name: Imp, level: 1, hp: 1, damage: 1}]"
    run = game(ogre="count: 2", more=two)
    assert odds(run) == pytest.approx({"ogre": 2 / 3, "imp": 1 / 3})
    assert odds(slay(feed(run, "ogre"))) == {"ogre": 0.5, "imp": 0.5}
