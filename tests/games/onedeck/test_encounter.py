"""Rolling, placing and the consequences."""

import pytest

from delvekit.games.onedeck.words.nouns import box_label
from tests.games.onedeck.tables import (
    ash,
    damage,
    fight,
    floors,
    game,
    offered,
    pool,
    power,
    say,
    skill,
    table,
    topic,
)

rule = pytest.mark.rule
BRAVE = "feat: {name: Brave, pay: {time: 1}, do: {roll: {heroic: 1}}}"


def boxes(run):
    return [box_label(box) for box in table(run).bout.boxes]


@rule("O5", "O18", "O21")
def test_a_peril_costs_its_options_time_and_rolls_only_that_colour_and_heroic_dice():
    run = say(game("level: 2"), "door, pit, face")
    assert offered(run) == ["first", "second"]
    say(run, "first")
    assert table(run).deck == 18
    assert (pool(say(run, "3 4 5")), boxes(run)) == ("h5 s3 s4", ["strength 7 wide"])
    run = say(game(), "door, pit, face, second, 6")
    assert (table(run).deck, pool(run)) == (20, "a6")


@rule("O3", "O19")
def test_each_hero_in_turn_may_use_their_feat_before_anyone_rolls():
    run = fight(players=2, ash=BRAVE, birch=BRAVE)
    assert (topic(run), run.request.seat) == ("feat", 0)
    say(run, "pass")
    assert (topic(run), run.request.seat, table(run).deck) == ("feat", 1, 20)
    say(run, "use, 5")
    assert (pool(run), pool(run, 1), table(run).deck) == ("", "h5", 19)


@rule("O20")
def test_each_hero_rolls_their_own_and_their_items_dice_and_the_levels_are_shared_out():
    run = fight(players=2, at="level: 4", heroes=["", "items: [pit]"])
    say(run, "birch, ash, 1 2 3, 4 5 6 1")
    assert (pool(run), pool(run, 1)) == ("h3 m2 s1", "a5 h1 m6 s4")


@rule("O2", "O22")
def test_no_more_than_eight_dice_of_a_colour_are_rolled():
    run = fight("1 1 1 1 1 1 1 1", ash="solo: {strength: 8, health: 5}", heroes=["items: [mail]"])
    assert (topic(run), len(ash(run).dice)) == ("place", 8)


@rule("O2", "O22")
def test_stored_dice_count_against_the_six_heroic_ones():
    run = fight("keep, 1 1 1 1 1", at="level: 4", heroes=["stored: 5"])
    assert (topic(run), pool(run)) == ("place", "a1 h1 m1 s1 s1")


@rule("O22", "O25")
@pytest.mark.parametrize(
    ("answers", "can_gain"),
    [("", False), ("s4", False), ("discard, s1", True), ("trade, s1, a1", True)],
)
def test_discarded_and_traded_dice_return_to_the_supply_at_once_and_placed_ones_do_not(
    answers, can_gain
):
    more, knack = "figures: {dice: {strength: 2}}", skill("do: {gain: {strength: 6}}")
    run = fight(f"5 1 1 1, {answers}", more=more, ash=knack)
    assert ("use ash knack" in offered(run)) == can_gain


@rule("O22")
def test_a_die_that_pays_for_a_skill_can_be_gained_again():
    knack = skill("pay: {strength: 1}, do: {gain: {strength: [6, 6]}}")
    run = fight("2 2 1 1, use ash knack", more="figures: {dice: {strength: 2}}", ash=knack)
    assert pool(run) == "a1 m1 s2 s6"


@rule("O22", "O30")
def test_with_no_heroic_die_left_only_a_trade_that_hands_one_in_is_possible():
    assert "trade" not in offered(fight("keep, 1 2 3 4", heroes=["stored: 6"]))
    run = fight("roll 1, 1 2 3 4 5, trade, m4", heroes=["stored: 6"])
    assert pool(run) == "a3 h4 s1 s2"


@rule("O23")
@pytest.mark.parametrize(
    "ability",
    ["when: rolled, if: {value: 1}, do: {discard: it}",
     "when: after_roll, do: {discard: all, showing: 1}"],
)  # fmt: skip
def test_forced_discards_come_before_any_skill(ability):
    run = fight("1 1 1 4", ogre=power(ability), ash=skill("do: {increase: 1}"))
    assert (topic(run), pool(run)) == ("place", "m4")


@rule("O8", "O24")
def test_every_revealed_floor_adds_its_effects_and_its_boxes_of_this_kind():
    slow = power("when: faced, do: {spend_time: 1}")
    keep = floors(*(f"combat: [{{magic: {n}}}], peril: [{{any: {n}}}], {slow}" for n in (1, 2, 3)))
    run = fight(at="floor: 2", keep=keep)
    assert (boxes(run), table(run).deck) == (["strength 4", "magic 1", "magic 2"], 18)
    run = say(game("floor: 2", keep=keep), "door, pit, face, second")
    assert boxes(run) == ["agility 6 wide", "grey 1", "grey 2"]


@rule("O25")
def test_placing_trading_discarding_skills_and_potions_come_in_any_order():
    ogre = "boxes: [{strength: 4}, {agility: 6}, {magic: 2}]"
    run = fight("4 2 3 1", ogre=ogre, ash=skill("do: {gain: {magic: 1}}"), at="identified: [pit]")
    say(run, "s4, drink pit, trade, s2, a3, a6, use ash knack, discard, m1, m2")
    assert [[die.key for die in dice] for dice in table(run).bout.placed] == [
        ["s4"], ["h6"], ["h2"]
    ]  # fmt: skip


@rule("O7", "O26")
@pytest.mark.parametrize(("roll", "fits"), [("4 1 1 1", True), ("3 3 6 6", False)])
def test_a_small_box_takes_one_die_of_its_colour_that_reaches_its_number(roll, fits):
    assert ("s4" in offered(fight(roll))) == fits


@rule("O27")
def test_a_wide_box_takes_a_total_from_both_heroes():
    ogre = "boxes: [{strength: 9, wide: true, hearts: 2}]"
    assert "s9" not in offered(fight("4 6 4 6", players=2, ogre=ogre))
    run = fight("4 6 5 6, s9, s5 birch", players=2, ogre=ogre)
    assert (pool(run), pool(run, 1), damage(say(run, "done"))) == ("m6", "a6", [0, 0])


@rule("O28")
def test_a_heroic_die_matches_every_colour():
    run = fight("1 1 1 1 5", at="level: 2", ogre="boxes: [{strength: 5}, {agility: 5}, {magic: 5}]")
    assert {"s5", "a5", "m5"} <= set(offered(run))


@rule("O29")
def test_a_grey_box_takes_any_colour():
    assert offered(fight("5 1 5 5, g5", ogre="boxes: [{any: 5}]")) == ["a5", "m5", "s5"]


@rule("O30")
def test_a_die_of_each_hero_trades_for_a_heroic_one_of_the_lower_value_for_either():
    run = fight("1 5 2 3, trade, m5 ash, a3 birch, birch", players=2)
    assert (pool(run), pool(run, 1)) == ("s1", "h3 s2")


@rule("O31")
def test_all_armor_is_covered_before_any_other_box():
    run = fight(
        "6 6 6 6", ogre="boxes: [{strength: 1}, {magic: 2, armor: true}, {any: 3, armor: true}]"
    )
    assert "s1" not in offered(run)
    assert "s1" not in offered(say(run, "m2"))
    assert "s1" in offered(say(run, "g3, a6"))


@rule("O31", "O32")
def test_armor_that_cannot_be_covered_leaves_three_damage_and_one_time():
    ogre = "boxes: [{magic: 4, armor: true}, {strength: 3, hearts: 2}, {strength: 5, hearts: 1, time: 1}]"  # noqa: E501
    run = fight("6 3 2", ash="solo: {strength: 2, magic: 1, health: 5}", ogre=ogre)
    assert run.request.options["best"].endswith("3 damage, 1 time")
    assert (damage(say(run, "best")), table(run).deck) == ([3], 19)


@rule("O7", "O32")
def test_uncovered_boxes_cost_their_hearts_and_time_less_prevention():
    ogre = "boxes: [{strength: 1, hearts: 4}, {magic: 6, hearts: 3, time: 1}, {magic: 5, time: 2}]"
    knack = skill("do: {prevent: {hearts: 1, time: 9}}")
    run = fight("1 1 1 1, s1, done", ogre=ogre)
    assert (damage(run), table(run).deck) == ([3], 17)
    run = fight("1 1 1 1, s1, use ash knack, done", ogre=ogre, ash=knack)
    assert (damage(run), table(run).deck) == ([2], 20)


@rule("O33")
@pytest.mark.parametrize(("hearts", "odd", "split"), [(4, "", [2, 2]), (3, "birch", [1, 2])])
def test_two_heroes_split_damage_and_choose_who_takes_the_odd_one(hearts, odd, split):
    run = fight(f"1 1 1 1, done, {odd}", players=2, ogre=f"boxes: [{{magic: 6, hearts: {hearts}}}]")
    assert damage(run) == split


@rule("O34")
@pytest.mark.parametrize(("prevented", "taken"), [(1, 3), (2, 1), (9, 0)])
def test_a_floors_extra_heart_is_judged_and_added_after_prevention(prevented, taken):
    keep = floors(power("when: consequences, if: {hearts_at_least: 2}, do: {add_hearts: 1}"))
    knack = skill(f"do: {{prevent: {{hearts: {prevented}}}}}")
    ogre = "boxes: [{magic: 6, hearts: 3}]"
    assert damage(fight("1 1 1 1, use ash knack, done", keep=keep, ash=knack, ogre=ogre)) == [taken]


@rule("O34")
def test_the_stairs_damage_comes_last_and_cannot_be_prevented():
    ogre, knack = "boxes: [{magic: 6, hearts: 3, time: 3}]", skill("do: {prevent: {hearts: 1}}")
    run = fight("1 1 1 1, use ash knack, done", at="deck: 2", ogre=ogre, ash=knack)
    assert [event.data["damage"] for event in run.events if event.kind == "damage"] == [2, 1]


@rule("O35", "O68")
def test_after_an_encounter_only_stored_dice_are_kept_until_they_are_rolled():
    run = fight("roll 1, 6 1 1 1 2, s4, done", heroes=["stored: 2"])
    assert (pool(run), table(run).bout, ash(run).stored) == ("", None, 1)
    say(run, "xp, door, ogre, face, roll 1, 1 1 1 1 3")
    assert (pool(run), ash(run).stored) == ("a1 h3 m1 s1 s1", 0)


@rule("O73")
def test_a_placed_die_cannot_be_changed_spent_traded_or_moved():
    knack = skill("pay: {strength: 1}, do: {reroll: all}")
    run = fight("4", ash=f"solo: {{strength: 1, health: 5}}, {knack}",
                ogre="boxes: [{strength: 4}, {strength: 3, hearts: 1}]")  # fmt: skip
    assert {"s3", "discard", "use ash knack"} <= set(offered(run))
    assert offered(say(run, "s4")) == ["best", "done"]


def test_the_suggested_placement_trades_where_that_helps_and_enter_accepts_it():
    run = fight("1 1 5 4")
    assert run.request.default == "best"
    assert (topic(say(run, "best")), damage(run)) == ("loot", [0])


def test_the_suggestion_frees_a_heroic_die_that_it_does_not_need():
    run = fight("roll 1, 1 1 5 4 1, best", heroes=["stored: 6"])
    assert (topic(run), damage(run)) == ("loot", [0])


def test_the_suggestion_takes_time_over_damage_unless_the_stairs_would_make_it_worse():
    ogre = "boxes: [{strength: 6, hearts: 1}, {strength: 5, time: 3}]"
    run = fight("6 1 1 1, best", ogre=ogre)
    assert (damage(run), table(run).deck) == ([0], 17)
    run = fight("6 1 1 1, best", ogre=ogre, at="deck: 2")
    assert "Consequences: 1 damage." in [event.text for event in run.events]
