"""Corners of the rules that the other scenarios pass by."""

from delvekit.engine.requests import unlisted_answer
from tests.games.lords.tables import Game, wounds


def test_poison_works_in_one_round_only():
    game = Game().give(party="giant")
    game.me.party[0].poison = 2
    assert wounds(game.fight().finish().me) == [2]
    assert wounds(game.fight(round=2).finish().me) == [2]


def test_an_adventurer_from_your_own_box_has_the_class_that_was_typed():
    game = Game().play("year", luck=True).finish()
    game.play("offer")
    while "adventurer" not in game.asked.prompt:
        game.say(game.options[0])
    typed = {blank.key: blank.read("") for blank in game.asked.unlisted}
    game._send(unlisted_answer(typed | {"name": "Stranger", "class": ["priest"]}))
    game.finish()
    (stranger,) = [each for each in game.table.next.adventurers if each.name == "Stranger"]
    assert stranger.role == "priest"


def test_a_minion_that_cannot_pay_the_early_fee_holds_nobody_else_back():
    game = Game(early_hire_fee=True).give(gold=0)
    game.send("hire dig mine", "room dig mine", "food imps traps", "food imps traps")
    assert game.table.spaces["room"][0] == 1


def test_the_invaders_who_take_a_tile_are_counted_as_its_cause():
    game = Game().give(party="giant").fight().finish()
    harms = [event.data for event in game.log.events if event.kind == "harmed"]
    assert harms == [{"piece": ("adventurers", "giant"), "amount": 1}]
