"""Corners of the rules that the other scenarios pass by."""

import pytest

from tests.games.petz.shop import Shop


@pytest.mark.rule("Z31")
def test_two_cages_bought_in_one_round_are_both_placed():
    shop = Shop()
    shop.me.new_cages = ["fort", "chalk-circle"]
    shop.step("needs", "b", "c")
    assert [plot.cage.id for plot in shop.me.plots[1:3]] == ["fort", "chalk-circle"]


@pytest.mark.rule("Z61")
def test_only_a_pet_that_grows_is_said_to():
    shop = Shop()
    shop.pet("rat", size=2)
    shop.pet("cow", size=7)
    assert shop.step("ageing").said("grew") == ["Player 1's Rat grows to size 4."]
