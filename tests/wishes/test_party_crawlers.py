"""Unseen pieces in the spirit of published dungeon crawlers, and the words that they called for."""

import json

import pytest

from tests.games.party.tables import (
    ASH_POWER,
    asks,
    game,
    hp,
    monster_hp,
    offered,
    power,
    set_text,
    treasures,
    who,
)
from tests.games.party.test_bot import pick
from tests.script import feed, transcript
from tests.support import diagnostics_of
from tests.wishes.test_party_unseen import SET, also, holding, like

rule = pytest.mark.rule
KEYWORDS = f"keywords: {json.dumps(SET['keywords'])}"
SWORD = "kind: weapon, " + power("when: would_hit, do: {add_damage: 1}")


def armed(purse, *characters, **pieces):
    return holding(game(*characters or ("", ""), hero=None, purse=purse, **pieces), "purse")


def cast(run):
    (spell,) = [key for key in offered(run) if key != "bounce"]
    return feed(run, spell)


def test_an_ambusher_strikes_the_weakest_first():
    assert hp(game("", "hp: 5", ogre=like("Hedgerow Ambusher"))) == [8, 3]


@rule("P160")
def test_poison_does_not_stack_and_ends_with_a_healing_or_with_the_battle():
    def poisoned(ash=""):
        run = game(ash, "damage: 9", ogre=like("Cellar Widow", hp=20), more=KEYWORDS)
        return feed(run, "miss", "hit")

    run = feed(poisoned(), "miss", "hit")
    assert hp(run) == [4, 8] and "or until the battle ends" in repr(run.status(0))
    assert not who(feed(run, "hit"), "ash").coaster.effects
    run = feed(poisoned(power("when: hits, limit: always, do: {heal: 1}")), "hit", "miss")
    assert hp(run)[0] == 7 and not who(run, "ash").coaster.effects


@rule("P156")
@pytest.mark.parametrize("sword", [SWORD, "kind: weapon, " + power("modify: {damage: 1}")])
def test_a_beetle_stops_a_weapon_for_one_battle(sword):
    run = armed(sword, "", "damage: 5", ogre=like("Verdigris Beetle", hp=15), king="hp: 9")
    assert monster_hp(feed(run, "hit", "tails", "hit", "heads", "hit", "heads")) == 5
    assert "does nothing this battle" in repr(run.status(0))
    assert monster_hp(feed(run, "hit", "heads", "birch", "miss", "hit")) == 6


def test_a_troll_heals_only_in_a_round_with_no_spell():
    run = cast(armed(like("Rimeglass Scroll"), ogre=like("Peat Troll")))
    assert monster_hp(feed(run, "hit", "hit")) == 11
    assert monster_hp(feed(run, "hit", "hit")) == 10


def test_a_scroll_burns_fire_more_and_spoils_one_strike():
    run = cast(armed(like("Rimeglass Scroll"), ogre="types: [fire]"))
    assert monster_hp(run) == 5 and hp(feed(run, "miss", "miss")) == [8, 5]


def test_a_chapel_helps_the_undead_and_all_healing():
    ash = power("when: strikes, limit: always, do: {heal: 1}")
    run = game(ash, "", ogre="types: [undead]", porch=like("Tallow Chapel"))
    assert hp(feed(run, "miss")) == [6, 8]


def test_a_pendulum_hurts_the_neighbours_too():
    run = game("", "", "", "", porch=like("Pendulum Gallery"))
    assert hp(feed(run, "ash", "miss")) == [5, 7, 8, 7]


def test_a_miser_is_struck_harder():
    assert hp(feed(armed("gems: 5", porch=like("Miser's Stoop")), "miss", "miss")) == [4, 8]


def test_a_cleaver_finishes_any_monster_but_the_boss():
    run = feed(armed(like("Headsman's Cleaver"), ogre="hp: 5"), "hit", "ash")
    assert asks(run) == "Ash bounces at King."
    run = game("", "", hero=None, ogre="hp: 1", crown=like("Headsman's Cleaver"))
    assert monster_hp(feed(holding(run, "crown"), "hit", "ash", "hit")) == 1


@rule("P154")
def test_a_locksmith_makes_a_failed_trap_count_as_disarmed():
    trapped = {"porch": "trap: {damage: 3}", "purse": "trap: true", "ogre": "hp: 2"}
    run = feed(game("", like("Gnome Locksmith"), **trapped), "ash", "miss")
    assert pick(run) == "use" and hp(feed(run.fork(), "use")) == [8, 7]
    assert hp(feed(run, "keep")) == [5, 7]
    assert treasures(feed(run, "hit", "ash", "miss", "use", "ash"), "ash") == ["purse"]


def test_a_locksmith_adds_to_one_hit_of_another():
    run = feed(cast(game(like("Gnome Locksmith"), "")), "miss", "hit", "miss", "hit")
    assert monster_hp(run) == 4


def test_a_worm_holds_one_character_until_it_has_taken_six():
    run = feed(game("", "damage: 3", ogre=like("Gullet Worm")), "miss", "miss", "hit")
    assert (hp(run), asks(run)) == ([3, 5], "Birch bounces at Ogre.")
    assert asks(feed(run, "hit")) == "Ash bounces at Ogre."


def test_a_squire_strikes_for_the_last_hit():
    run = game("damage: 4", "", ogre=like("Pier-Glass Squire"))
    assert hp(feed(run, "miss", "hit", "hit", "miss")) == [7, 4]


def test_a_dragon_breathes_on_those_who_miss_the_room():
    run = game("damage: 5", "", ogre=like("Old Cinderthroat", counters={"breath": 2}))
    assert asks(feed(run, "hit", "hit", "miss", "hit")) == "Ash bounces at Porch."
    assert hp(feed(run, "hit", "miss")) == [5, 3]


@rule("P157")
def test_stairs_reverse_play_and_sharpen_each_first_attack():
    run = game("", "", "", porch=like("Hall of Turning Stairs"), ogre="hp: 11", more=KEYWORDS)
    assert asks(feed(run, "miss", "tails")) == "Cedar bounces at Ogre."
    assert "play goes to the right" in repr(run.status(0))
    assert monster_hp(feed(run, "hit", "miss", "heads", "hit", "hit")) == 3
    assert asks(feed(run, "miss", "tails")) == "Cedar bounces at Ogre."
    assert asks(feed(run, "hit", "cedar", "hit")) == "Ash bounces at King."


@rule("P158")
@pytest.mark.parametrize(("roll", "left"), [("3", 7), ("4", 8)])
def test_a_shrine_rolls_against_the_worth_of_what_was_given_up(roll, left):
    run = feed(armed("gems: 3", porch=like("Pawnbroker's Shrine")), "yes", roll, "yes", "1")
    assert treasures(run, "ash") == [] and monster_hp(feed(run, "hit", "hit")) == left - 2


@rule("P158")
def test_worth_is_that_of_an_events_treasure():
    rebate = power("when: {after: gain_treasure}, limit: always, do: {gain: {gems: {per: worth}}}")
    assert (
        who(feed(game(rebate, "", ogre="hp: 2", purse="gems: 4"), "hit", "ash"), "ash").purse == 4
    )


@rule("P159")
@pytest.mark.parametrize(
    ("ash", "answers", "held"),
    [
        ("", ["hit"], "whelp"),
        ("hp: 3", ["miss", "hit"], "crown"),
        (power("do: {escape: {each: character}}"), [ASH_POWER], "crown"),
    ],
)
def test_an_egg_is_warmed_only_by_a_victory_on_ones_feet(ash, answers, held):
    egg, more = like("Mottled Egg", counters={"warmth": 2, "chill": 0}), also("treasures", "Whelp")
    run = holding(game(ash, "", hero=None, ogre="hp: 2", crown=egg, more=more), "crown")
    assert treasures(feed(run, *answers), "ash") == [held]


def test_a_brewmaster_adds_up_his_hits_or_loses_them_all():
    run = game(like("Dwarf Brewmaster"), "", ogre="hp: 20, types: [demon]")
    feed(run, "hit", "use", "hit", "yes")
    assert monster_hp(feed(run.fork(), "hit", "no")) == 8
    assert (monster_hp(feed(run, "miss")), hp(run)) == (20, [7, 8])


@rule("P154", "P155")
def test_a_keep_is_woken_by_failed_traps_and_a_sleeping_boss_does_not_strike():
    def keep(noise, **pieces):
        rules = like("The Sleeping Keep", counters={"noise": noise})
        return game("", "", dungeon=rules, **pieces)

    assert hp(feed(keep(2, porch="trap: {damage: 1}"), "ash", "miss", "miss")) == [3, 8]
    run = feed(keep(2, ogre="hp: 2"), "hit", "ash", "miss", "miss", "miss")
    assert hp(run) == [5, 8] and "King cannot strike." in transcript(run)


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ("do: {heal: {per: worth}}", "has no treasure here"),
        ("when: hits, if: {won: true}, do: {heal: 1}", "does not work at `hits`"),
        ("do: {forbid: [strike], to: left, times: 1}", "something that a monster does"),
        ("when: battle_ends, do: {reverse_play: true}", "does not work at `battle_ends`"),
        ("do: {modify: {damage: 1}, until: [hits, {after: strike}]}", "never happens to"),
        ("if: {number: {roll: d6}, at_least: 4}, do: {heal: 1}", "cannot roll dice"),
    ],
)
def test_a_misplaced_word_is_reported(ability, message):
    assert any(message in each.message for each in diagnostics_of(set_text(power(ability))))


def test_a_stray_key_of_a_step_is_not_sent_to_else():
    (fault,) = [
        e
        for e in diagnostics_of(set_text(power("do: {prevent: 1, to: left}")))
        if e.severity == "error"
    ]
    assert fault.hint.startswith("The fields here are")


def test_play_that_passes_to_and_fro_between_the_fallen_is_a_stalemate():
    porch = "counters: {spin: 0}, " + power(
        "when: fallen_turn, if: {any: [{race: elf}, {counter: spin}]},"
        " do: [{reverse_play: true}, {set_counter: {spin: 1}}]"
    )
    run = game("hp: 3", "hp: 3, race: elf", "", porch=porch, more="figures: {stalemate_bounces: 9}")
    assert feed(run, "miss", "miss", "miss").state.table.result == "stalemate"
