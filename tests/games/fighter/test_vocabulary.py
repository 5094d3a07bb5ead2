"""Each word of an ability, played."""

import pytest

from delvekit.abilities import InPlay
from tests.games.fighter.tables import (
    game,
    gear,
    hp,
    miss_all,
    monster_hp,
    offered,
    power,
    slay,
    throw,
    thrower,
    treasury,
    who,
)
from tests.script import feed, transcript

CHARM = "use ash/charm/0"
RED = "use ash/ash/red"


def red(ability, zone, ogre="", **setting):
    """Ash throws the red die at an Ogre of 20 HP and damage 3, with the icon up."""
    run = game(f"red: {{{ability}}}", "", "", ogre=f"hp: 20, damage: 3, {ogre}", **setting)
    return throw(run, "red", zone, icon=True)


def charmed(ability, more_of_it="", ogre="", bearer="ash", **setting):
    charm = f"{power(ability)}, {more_of_it}"
    return game(charm=charm, carry={bearer: "charm"}, ogre=f"hp: 20, damage: 3, {ogre}", **setting)


def against(ability, *heroes, **setting):
    return game(*heroes, ogre=f"hp: 20, damage: 2, {power(ability)}", **setting)


@pytest.mark.parametrize(
    ("ability", "zone", "dealt"),
    [
        ("do: {add_damage: 2}", 3, 5),
        ("do: {add_damage: 2}", "miss", 0),
        ("do: {multiply_damage: 2}", 4, 8),
        ("do: {set_section: 5}", 1, 5),
        ("do: {damage: 2}", 1, 3),
        ("when: throws, if: {type: undead}, do: {add_damage: 4}", "miss", 4),
        ("when: throws, if: {type: [undead, ooze]}, do: {add_damage: 4}", 2, 6),
        ("when: throws, if: {not: {type: undead}}, do: {add_damage: 4}", 2, 2),
        ("if: {boss: true}, do: {add_damage: 4}", 2, 2),
        ("if: {die: red, section_at_least: 2}, do: {add_damage: 4}", 2, 6),
        ("if: {any: [{die: white}, {section_at_least: 3}]}, do: {add_damage: 4}", 2, 2),
        ("do: {add_damage: 4, if: {hp_at_most: 8}, else: {add_damage: 1}}", 2, 3),
        ("when: misses, do: {reflect: all}", "miss", 3),
        ("when: misses, do: [{prevent: 2}, {reflect: 2}]", "miss", 1),
    ],
)
def test_a_heros_ability_changes_the_damage(ability, zone, dealt):
    assert 20 - monster_hp(red(ability, zone, ogre="type: undead")) == dealt


def test_a_higher_section_is_not_lowered():
    assert monster_hp(red("do: {set_section: 3}", 5)) == 15


@pytest.mark.parametrize(("answer", "left", "health"), [(RED, 14, 8), ("pass", 17, 9)])
def test_doubling_for_1_hp_is_the_players_choice(answer, left, health):
    run = feed(red("pay: {hp: 1}, do: {multiply_damage: 2}", 3), answer)
    assert (monster_hp(run), hp(run)[0]) == (left, health)


def test_the_last_hp_cannot_be_paid():
    run = red("pay: {hp: 1}, do: {multiply_damage: 2}", 3, health=[1])
    assert (monster_hp(run), thrower(run)) == (17, "birch")


def test_a_second_throw_is_added_and_does_not_chain():
    run = feed(red("do: {throw_again: true}", 3), "4", "yes")
    assert (monster_hp(run), thrower(run)) == (13, "birch")


def test_a_second_throw_may_miss_or_kill_outright():
    run = feed(red("do: {throw_again: true}", 3), "miss", "no")
    assert (monster_hp(run), hp(run)[0]) == (17, 6)
    assert feed(red("do: {throw_again: true}", 1), "10", "yes").state.table.room == "yard"


def test_a_weapon_counts_once_for_two_throws_and_its_throw_for_both():
    run = game("red: {do: {throw_again: true}}", "", ogre="hp: 20", carry={"ash": "sword"})
    assert "Hop." in throw(run, "red", 1, icon=True, weapons="sword").request.prompt
    assert monster_hp(feed(run, "2", "no")) == 14


def test_a_hero_is_healed_by_the_damage_dealt():
    run = game(
        "red: {do: {heal: dealt, to: chosen}}", "", "", carry={"ash": "club"}, health=[8, 2, 9]
    )
    assert offered(throw(run, "red", 3, icon=True, weapons="club")) == ["ash", "birch"]
    assert hp(feed(run, "birch")) == [8, 6, 9]


def test_healing_wakes_nobody():
    run = game("", "blue: {when: throws, do: {heal: 2, to: everyone}}", "", health=[1, 5, 5])
    assert hp(throw(throw(run, "red", "miss"), "blue", "miss", icon=True)) == [0, 6, 7]


def test_a_rethrow_wipes_out_the_first_throw():
    run = feed(red("when: throws, do: {rethrow: true}", "miss"), RED, "2", "no")
    assert (monster_hp(run), hp(run)[0], offered(run)) == (18, 9, ["blue", "green"])
    assert monster_hp(feed(red("when: throws, do: {rethrow: true}", 1), "pass")) == 19


def test_rethrows_are_capped():
    run = red("when: throws, do: {rethrow: true}", "miss", more="figures: {most_rethrows: 1}")
    assert hp(feed(run, RED, "miss", "yes"))[0] == 6


@pytest.mark.parametrize(("amount", "left"), [("all", 9), (1, 7)])
def test_a_misss_damage_is_prevented(amount, left):
    assert hp(red(f"when: misses, do: {{prevent: {amount}}}", "miss"))[0] == left


def test_gold_and_white_dice_are_gained():
    run = red("when: throws, do: [{gain_gold: 2}, {gain_white_dice: 1}]", "miss")
    assert treasury(run) == (4, 2)


def test_a_captured_monster_is_later_discarded_for_its_damage():
    run = feed(slay(red("when: throws, do: {capture: true}", 1)), "red", "1", "no")
    assert (thrower(run), len(who(run, "ash").captives)) == ("ash", 1)
    feed(throw(run, "blue", 2), "use ash/ogre/0")
    assert (monster_hp(run), who(run, "ash").captives) == (20 - 1 - 2 - 3, [])


def test_two_captives_of_one_monster_can_both_be_used_on_a_throw():
    run = feed(slay(red("when: throws, do: {capture: true}", 1)), "red", "1", "no")
    who(run, "ash").captives.append(InPlay("ogre"))
    feed(throw(run, "blue", 2), "use ash/ogre/0", "use ash/ogre/0")
    assert (monster_hp(run), who(run, "ash").captives) == (20 - 1 - 2 - 3 - 3, [])


def test_the_party_deals_more_until_the_fight_ends_and_it_does_not_stack():
    rally = "{when: throws, do: {party_damage: 1}}"
    run = game(f"red: {rally}", f"blue: {rally}", "", ogre="hp: 20")
    assert monster_hp(throw(run, "red", "miss", icon=True)) == 20
    assert monster_hp(throw(run, "blue", 2, icon=True)) == 17
    assert monster_hp(throw(slay(run), "red", 2)) == 18


def test_the_monster_deals_less_until_the_fight_ends():
    run = throw(red("when: throws, do: {weaken: 2}", "miss"), "blue", "miss")
    assert hp(run) == [8, 8, 9]
    assert hp(throw(slay(run), "red", "miss")) == [5, 8, 9]


def test_one_hero_is_immune_until_the_fight_ends():
    run = throw(feed(red("when: throws, do: {immune: chosen}", "miss"), "birch"), "blue", "miss")
    assert hp(run) == [6, 9, 9]
    assert hp(throw(throw(slay(run), "red", 1), "blue", "miss")) == [6, 6, 9]


def test_abilities_are_cancelled_for_gold_but_the_special_throw_stays():
    ogre = "throw: hop, abilities: [{do: {ban: blue}}, {when: misses, do: {take_gold: 1}}]"
    run = feed(red("when: throws, pay: {gold: 1}, do: {cancel_abilities: true}", "miss", ogre), RED)
    assert (treasury(run)[0], offered(run)[:2]) == (1, ["blue", "green"])
    assert "Hop." in feed(run, "blue").request.prompt


def test_a_player_picks_one_of_two_ways():
    run = red("do: {one_of: [{gain_gold: 2}, {add_damage: 3}]}", 1)
    assert list(run.request.options.values()) == ["Gain 2 gold", "Deal 3 more damage"]
    assert (monster_hp(feed(run, "way 2")), treasury(run)[0]) == (16, 2)


def test_armor_helps_only_its_bearer():
    run = throw(throw(charmed("when: struck, do: {prevent: 1}"), "red", "miss"), "blue", "miss")
    assert hp(run) == [7, 6, 9]


@pytest.mark.parametrize(
    ("limit", "again"), [("once_per_fight", True), ("once_per_dungeon", False)]
)
def test_a_limited_ability_is_offered_once(limit, again):
    run = charmed(f"when: struck, limit: {limit}, do: {{prevent: all}}", setup={"party": ["ash"]})
    feed(throw(run, "red", "miss"), CHARM)
    assert hp(throw(run, "blue", "miss")) == [6]
    assert (CHARM in offered(throw(slay(run), "red", "miss"))) == again


def test_a_single_use_card_helps_any_heros_throw():
    run = throw(
        charmed("when: hits, do: {add_damage: 4}", "single_use: true", bearer="cedar"), "red", 1
    )
    assert (monster_hp(feed(run, "use cedar/charm/0", "yes")), gear(run, "cedar")) == (15, [])


def test_a_weapons_ability_works_only_when_it_is_wielded():
    def gold(weapons):
        run = charmed("do: {gain_gold: 1}", "kind: weapon, damage: 1, throw: hop")
        return treasury(throw(run, "red", 1, weapons=weapons))[0]

    assert (gold("charm"), gold("")) == (3, 2)


def test_equipment_acts_when_a_fight_starts_and_at_clean_up():
    assert monster_hp(charmed("when: fight_starts, do: {damage: 2}")) == 18
    assert hp(slay(charmed("when: clean_up, do: {heal: 1}", health=[5])))[0] == 6


def test_a_monster_heals_on_a_miss_up_to_its_hp():
    run = throw(throw(against("when: misses, do: {heal: 2}"), "red", 3), "blue", "miss")
    assert [monster_hp(run), monster_hp(throw(run, "green", "miss"))] == [19, 20]


def test_a_monster_destroys_a_card_of_the_throwers_choice():
    run = against("when: misses, do: {destroy_equipment: 1}", carry={"ash": "sword club"})
    assert gear(feed(throw(run, "red", "miss"), "club"), "ash") == ["sword"]


def test_a_monster_takes_gold_while_there_is_any():
    assert treasury(miss_all(against("when: misses, do: {take_gold: 1}")))[0] == 0


def test_a_monster_strikes_everyone_and_armor_helps():
    run = against("when: misses, do: {strike_everyone: true}", carry={"cedar": "coat"})
    assert hp(throw(run, "red", "miss")) == [7, 7, 8]


def test_a_monster_makes_the_outer_ring_a_miss():
    run = throw(throw(against("do: {counts_as_miss: 1}"), "red", 1), "blue", 2)
    assert (hp(run), monster_hp(run)) == ([7, 9, 9], 18)


def test_a_monster_shrugs_off_some_damage():
    assert monster_hp(throw(against("when: hits, do: {add_damage: -2}"), "red", 3)) == 19
    assert monster_hp(throw(against("when: hits, do: {add_damage: -2}"), "red", 1)) == 20


def test_a_banned_colour_counts_as_used():
    run = against("do: {ban: red}")
    assert offered(run) == ["blue", "green"]
    assert offered(throw(throw(run, "blue", 1), "green", 1)) == ["white", "reclaim"]
    assert treasury(slay(against("do: {ban: red}")))[1] == 1 + 1


def test_a_white_die_cannot_take_a_banned_colour():
    cedar = "red: {do: {add_damage: 9}}, blue: {do: {add_damage: 1}}"
    run = throw(throw(against("do: {ban: red}", "", "", cedar), "blue", 1), "green", 1)
    assert monster_hp(throw(run, "white", 1, icon=True)) == 20 - 4


def test_manual_rules_are_prompted_at_their_moment():
    assert "Ogre: Growl." in transcript(against("manual: Growl."))
    assert "Ash: Bow." not in transcript(red("manual: Bow.", "miss"))
    assert "Ash: Bow." in transcript(red("manual: Bow.", 1))
