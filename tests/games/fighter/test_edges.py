"""Corners of the rules that the other scenarios pass by."""

import pytest

from tests.games.fighter.tables import game, gear, monster_hp, power, slay, throw, treasury
from tests.script import feed


def test_a_skill_for_each_player_says_how_many_play():
    assert game(setup={"skill": [0.5, 0.6]}, leader="").rules.setup.players == 2


@pytest.mark.rule("F56")
def test_a_thrown_white_die_keeps_one_place_in_the_supply_until_clean_up():
    finder = "red: {when: throws, do: {gain_white_dice: 9}}"
    run = game(finder, "", "", ogre="hp: 30")
    for die in ("red", "blue", "green", "white"):
        throw(run, die, "miss", icon=die == "white")
    if run.request.topic != "turn":
        feed(run, "red")
    assert treasury(run)[1] == 8


def test_equipment_drawn_at_clean_up_goes_to_the_heroes_in_the_order_that_they_earned_it():
    finder = "{when: throws, do: {gain_equipment: 1}}"
    run = game(f"red: {finder}", f"blue: {finder}", "")
    slay(throw(throw(run, "red", 1, icon=True), "blue", 1, icon=True))
    feed(run, "sword", "coat")
    assert (gear(run, "ash"), gear(run, "birch")) == (["sword"], ["coat"])


def test_a_weapon_left_in_its_sheath_does_not_silence_the_cards_behind_it():
    axe = "{name: Axe, kind: weapon, price: 1, damage: 1, throw: hop, abilities: {do: {heal: 1}}}"
    charm = power("do: {add_damage: 2}")
    run = game(carry={"ash": "axe charm"}, charm=charm, more=f"equipment: [{axe}]")
    assert monster_hp(throw(run, "red", 1)) == 7 - 3
