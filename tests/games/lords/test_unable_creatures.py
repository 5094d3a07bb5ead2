import pytest

from tests.games.lords.tables import Game, rule

SECOND = "{do: {damage: 1, to: second}}"
DEAR = "{pay: {gold: 9}, do: {damage: 1}}"


@rule("L58")
@pytest.mark.parametrize("mode", [SECOND, DEAR])
@pytest.mark.parametrize(("rules", "ready"), [("guide", True), ("rulebook", False)])
def test_a_committed_creature_that_cannot_act_is_exhausted_by_the_rulebook(mode, rules, ready):
    game = Game(more=f"rules: {rules}\n", beast=mode).give(party="giant", creatures="beast brute")
    game.fight("creature beast")
    assert [each.ready for each in game.me.creatures] == [ready, True]
    told = "Beast cannot act, and is exhausted all the same."
    assert game.told("exhaust") == [told] * (not ready)


@rule("L58", "L64")
def test_a_creature_stays_ready_if_it_is_withdrawn_or_the_battle_is_over_first():
    game = Game(unable_creatures="exhausted", spell="fatigue: 0, do: {withdraw: all}")
    game.give(party="wizard", creatures="brute").fight("creature brute", "spell")
    assert game.me.creatures[0].ready
    game = Game(unable_creatures="exhausted").give(party="warrior", creatures="brute", traps="rock")
    assert game.fight("trap rock, creature brute").me.creatures[0].ready
