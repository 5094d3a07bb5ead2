import pytest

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
from tests.script import feed

rule = pytest.mark.rule
SEVEN = ["sword", "club", "coat", "salve", "salve", "coat", "club"]


def ash_faints(**setting):
    """Birch then kills the Ogre."""
    return slay(throw(game(health=[1], **setting), "red", "miss"))


def shop(*heroes, cards=SEVEN[:6], **setting):
    return feed(slay(game(*heroes, porch="kind: shop", **setting)), *cards)


@rule("F47")
def test_the_hero_after_the_last_thrower_starts_with_all_three_dice():
    run = slay(throw(game(), "red", 1))
    assert (thrower(run), offered(run)) == ("cedar", ["red", "blue", "green"])


@rule("F48")
def test_the_monsters_gold_joins_the_treasury_and_it_leaves_the_game():
    run = slay(game(ogre="gold: 5", porch="to: [yard, exit]"))
    assert (treasury(run)[0], run.state.table.monster, run.state.table.tiers[0]) == (7, None, 2)


@rule("F49", "F50")
def test_a_fainted_hero_revives_with_a_scar_where_they_choose():
    run = slay(throw(throw(game(health=[1, 5]), "red", "miss"), "blue", "miss"))
    assert (run.request.seat, offered(run)) == (0, ["red", "blue", "green"])
    ash = who(feed(run, "blue"), "ash")
    assert (ash.scars, ash.scarred, ash.full_hp, hp(run)) == (1, ["blue"], 6, [6, 4, 9])


@rule("F49")
def test_a_second_scar_takes_another_ability():
    run = ash_faints(scars=[1])
    assert offered(run) == ["blue", "green"]
    assert hp(feed(run, "green"))[0] == who(run, "ash").full_hp == 3


@rule("F51")
def test_a_third_scar_eliminates():
    run = feed(ash_faints(scars=[2], leader="ash"), "birch")
    assert who(run, "ash").eliminated and hp(run)[0] == 0
    assert [thrower(run), thrower(throw(run, "red", 1))] == ["cedar", "birch"]


@rule("F52")
def test_deferred_abilities_wait_for_the_clean_up():
    run = throw(game("red: {do: {gain_equipment: 1}}", ""), "red", 1, icon=True)
    assert (run.request.topic, gear(run, "ash")) == ("turn", [])
    assert gear(feed(slay(run), "coat"), "ash") == ["coat"]


@rule("F53")
def test_thrown_white_dice_go_back_to_the_supply_at_clean_up():
    ash = "red: {when: misses, do: {gain_white_dice: 1}}"
    run = miss_all(game(ash, "", "", porch="reward: {white_dice: 1}", table={"white": 9}))
    assert treasury(throw(run, "white", "miss", icon=True))[1] == 8
    assert treasury(throw(run, "white", 10))[1] == 7 + 1


@rule("F54")
@pytest.mark.parametrize(("misses", "gained"), [([], 2), (["red"], 1), (["red", "blue"], 0)])
def test_each_unused_hero_die_earns_a_white_one(misses, gained):
    run = game()
    for die in misses:
        throw(run, die, "miss")
    assert treasury(slay(run))[1] == 1 + gained


@rule("F54", "F55")
def test_a_defeated_token_forfeits_the_white_dice_of_that_fight_alone():
    run = slay(feed(miss_all(game()), "reclaim"))
    assert (treasury(run)[1], run.state.table.defeated) == (1, False)
    assert treasury(slay(run))[1] == 3


@rule("F56")
def test_worked_example_gains_stop_at_the_supply():
    assert treasury(slay(game(table={"white": 8, "gold": 29}))) == (30, 9)


@rule("F56")
def test_healing_stops_at_the_maximum():
    run = game("red: {do: {heal: 5, to: everyone}}", "", "", scars=[0, 1], health=[8, 4, 2])
    assert hp(throw(run, "red", 1, icon=True)) == [9, 6, 7]


@rule("F57")
def test_equipment_changes_hands_after_a_fight():
    run = game("", "slots: {armor: 1}", "", "", carry={"ash": "sword"})
    assert "exchange" not in offered(run)
    assert offered(feed(slay(run), "exchange")) == ["cedar", "dogwood"]
    assert (gear(feed(run, "cedar"), "cedar"), gear(run, "ash")) == (["sword"], [])


@rule("F57", "F58")
def test_two_heroes_with_full_slots_can_swap():
    one = "slots: {weapon: 1}"
    run = feed(slay(game(one, one, carry={"ash": "sword", "birch": "club"})), "exchange")
    feed(run, "ash/sword", "club", "ash")
    assert (gear(run, "ash"), gear(run, "birch")) == (["club"], ["sword"])


@rule("F58")
@pytest.mark.parametrize(("answer", "birchs"), [("birch", ["coat"]), ("discard it", [])])
def test_a_card_too_many_is_passed_on_or_discarded(answer, birchs):
    run = slay(game(porch="reward: {equipment: 1}", carry={"ash": "coat", "cedar": "coat"}))
    assert offered(feed(run, "done", "coat", "ash")) == ["birch", "discard it"]
    assert (gear(feed(run, answer), "birch"), gear(run, "ash")) == (birchs, ["coat"])


@rule("F59")
def test_a_single_use_card_is_played_on_anyones_turn_with_its_owners_leave():
    run = feed(game(carry={"cedar": "salve"}, health=[9, 9, 4]), "use cedar/salve/0")
    assert run.request.seat == 2 and hp(feed(run, "no"))[2] == 4
    feed(run, "use cedar/salve/0", "yes")
    assert (hp(run)[2], gear(run, "cedar"), run.state.discards) == (6, [], ["salve"])
    assert (thrower(run), offered(run)) == ("ash", ["red", "blue", "green"])


@rule("F59")
def test_a_single_use_card_is_played_between_fights_and_in_a_shop():
    setting = {"carry": {"ash": "salve"}, "health": [4], "porch": "kind: shop"}
    assert hp(feed(slay(game(**setting)), "use ash/salve/0"))[0] == 6
    assert hp(feed(slay(game(**setting)), "done", *SEVEN[:6], "use ash/salve/0"))[0] == 6


@rule("F59")
@pytest.mark.parametrize(
    ("do", "left"), [("heal: 2", 2), ("weaken: 2", 2), ("immune: self", 3), ("damage: 7", 3)]
)
def test_a_single_use_card_is_played_between_a_miss_and_its_damage(do, left):
    charm = "single_use: true, " + power(f"do: {{{do}}}")
    run = game(ogre="damage: 3", charm=charm, carry={"ash": "charm"}, health=[3])
    assert hp(feed(throw(run, "red", "miss"), "use ash/charm/0"))[0] == left


@rule("F59")
def test_a_single_use_card_is_played_between_a_hit_and_its_damage():
    charm = "single_use: true, " + power("do: {party_damage: 1}")
    run = throw(game(charm=charm, carry={"ash": "charm"}), "red", 2)
    assert monster_hp(feed(run, "use ash/charm/0")) == 4


def test_nobody_is_asked_about_a_card_that_can_as_well_wait():
    run = throw(game(carry={"ash": "salve"}, health=[5]), "red", "miss")
    assert (run.request.topic, thrower(run)) == ("turn", "birch")


@rule("F60")
def test_a_fountain_heals_everyone_once_its_monster_is_dead():
    run = game(porch="kind: fountain", scars=[0, 1], health=[1, 2, 3])
    assert hp(run) == [1, 2, 3] and hp(slay(run)) == [9, 6, 9]


@rule("F61", "F62")
def test_worked_example_seven_cards_and_seven_gold():
    run = shop("", "", "", "", cards=SEVEN, health=[1, 2, 3, 4], table={"gold": 5})
    assert (run.state.table.for_sale, treasury(run)) == (SEVEN, (7, 3))
    feed(run, "white die", "white die", "healing", "healing", "healing")
    assert (treasury(run), hp(run), run.state.table.room) == ((0, 5), [4, 5, 6, 7], "yard")


@rule("F61")
def test_a_shop_lays_out_no_card_for_an_eliminated_hero():
    run = feed(ash_faints(scars=[2], porch="kind: shop"), "birch", *SEVEN[:5])
    assert run.request.topic == "shop"


@rule("F62")
def test_a_shop_sells_nothing_that_the_party_cannot_have():
    run = shop(table={"gold": 0, "white": 9})
    assert offered(run) == ["done", "buy club", "buy salve"]


@rule("F63", "F61")
def test_the_leader_buys_as_much_as_the_gold_allows():
    run = shop(leader="birch", table={"gold": 8})
    assert run.request.seat == 1
    feed(run, "buy sword", "ash", "buy club", "ash", "buy coat", "cedar")
    assert (gear(run, "ash"), gear(run, "cedar"), treasury(run)[0]) == (
        ["sword", "club"],
        ["coat"],
        1,
    )


@rule("F64")
def test_unsold_cards_come_again_only_after_the_rest_of_the_deck():
    first = ["sword"] * 3 + ["club"] * 3
    run = feed(shop(cards=first, yard="kind: shop", more="figures: {equipment_deck: 8}"), "done")
    assert offered(slay(run)) == ["coat", "salve"]
    assert feed(run, "coat", "salve").state.table.for_sale == ["coat", "salve", *first[:4]]


def test_an_empty_deck_is_made_anew_from_the_discards():
    run = game(
        porch="reward: {equipment: 3}",
        carry={"ash": "salve"},
        health=[5],
        more="figures: {equipment_deck: 1}",
    )
    feed(slay(feed(run, "use ash/salve/0")), "coat", "birch", "cedar")
    assert (gear(run, "cedar"), run.state.table.room) == (["salve"], "yard")


@rule("F65")
def test_a_treasure_room_pays_its_reward_and_the_leader_shares_it_out():
    run = slay(game(porch="reward: {gold: 3, white_dice: 1, equipment: 1}", leader="cedar"))
    assert treasury(run) == (2 + 2 + 3, 1 + 2 + 1)
    assert feed(run, "club").request.seat == 2
    assert gear(feed(run, "birch"), "birch") == ["club"]


@rule("F66")
def test_an_eliminated_hero_passes_on_equipment_and_the_lead():
    run = ash_faints(scars=[2], carry={"ash": "sword"})
    assert (run.request.seat, offered(run)) == (0, ["birch", "cedar"])
    feed(run, "birch", "cedar")
    assert (gear(run, "birch"), gear(run, "ash"), run.state.table.leader) == (["sword"], [], 2)


def test_worked_example_taking_back_the_dice_fells_a_hero():
    run = game(ogre="damage: 3", health=[9, 4, 2])
    feed(throw(throw(throw(run, "red", 1), "blue", 1), "green", 1), "reclaim")
    assert hp(run) == [6, 1, 0]
    feed(throw(run, "red", 4), "red")
    assert (hp(run), who(run, "cedar").scars, treasury(run)[1]) == ([6, 1, 6], 1, 1)
