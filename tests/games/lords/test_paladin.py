import pytest

from tests.games.lords.tables import Game, ids, rule, wounds


def hosts(game):
    return [
        seat
        for seat, lord in enumerate(game.lords)
        if {"knight", "dame"} & {*ids(lord.party).split()}
    ]


def change(game, seat, by):
    game.referee.change_evil(seat, by)
    return hosts(game)


@rule("L44")
def test_he_fronts_the_party_of_the_first_to_reach_ten():
    game = Game().play("year").give(party="giant", evil=8)
    assert hosts(game.visit("food", 2, "use")) == []
    assert ids(game.visit("food", 2, "use").me.party) == "knight giant"


@rule("L45")
@pytest.mark.parametrize("follows", ["evilest", "threshold"])
def test_he_moves_with_his_wounds_only_to_someone_more_evil(follows):
    game = (
        Game(paladin_follows=follows).give(party="knight").give(1, party="giant").evil(10, 9, 5, 5)
    )
    game.me.party[0].wounds = 2
    assert change(game, 1, +1) == [0]
    assert change(game, 0, -1) == [1]
    assert wounds(game.lords[1]) == [2, 0]


@rule("L45")
@pytest.mark.parametrize(("follows", "host"), [("evilest", 1), ("threshold", 0)])
def test_below_ten_he_moves_only_if_he_follows_the_evilest(follows, host):
    game = Game(paladin_follows=follows).give(party="knight").evil(10, 9, 5, 5)
    assert change(game, 0, -2) == [host]


@rule("L45")
@pytest.mark.parametrize(("starter", "taken"), [(0, [3, 0]), (1, [0, 3])])
def test_he_fights_again_this_round_only_in_a_battle_still_to_come(starter, taken):
    game = Game().give(party="knight").give(1, party="giant", creatures="brute").evil(11, 11, 5, 5)
    game.table.starter = starter
    game.me.evil, game.lords[1].evil = 11, 11 + starter
    game.me.party[0].power = 0
    game.fight("creature brute")
    assert (ids(game.lords[1].party), wounds(game.lords[1])) == ("knight giant", taken)


@rule("L46")
@pytest.mark.parametrize(("starter", "host"), [(0, 3), (2, 1)])
def test_among_equals_he_picks_the_latest_in_turn_order(starter, host):
    game = Game().give(party="knight").evil(10, 10, 5, 10)
    game.table.starter = starter
    assert change(game, 0, -1) == [host]


@rule("L47")
def test_he_disarms_heals_and_casts_but_is_of_no_class():
    game = Game(beast="{do: {damage: 1, except: [warrior, thief, priest, wizard]}}")
    game.give(party="knight", traps="rock", creatures="beast").evil(11, 5, 5, 5)
    game.fight("trap rock, creature beast", "spell", round=2)
    assert (wounds(game.me), game.me.evil) == ([4 - 2 + 1 - 2], 11 + 2 - 1)


@rule("L48")
def test_a_cleared_dungeon_fights_him_from_the_next_round():
    game = Game().give(party="knight").evil(10, 10, 5, 5).fight()
    assert (hosts(game), game.lords[1].conquered) == ([1], [])
    assert game.fight(round=2).lords[1].conquered == ["c1"]


@rule("L49")
def test_in_prison_he_stays_put():
    game = Game().give(party="knight", creatures="glutton", evil=10).fight("creature glutton")
    assert (change(game, 1, +9), ids(game.me.prison)) == ([], "knight")


@rule("L69")
@pytest.mark.parametrize(("evil", "host"), [((11, 12, 12, 5), [2]), ((9, 9, 9, 9), [])])
def test_the_first_paladin_leaves_and_the_second_joins_the_evilest_or_waits(evil, host):
    game = Game().give(party="knight").evil(*evil).play("year's end").play("year")
    assert (hosts(game), bool(game.table.paladin)) == (host, not host)
    assert "knight" not in "".join(ids(lord.party) for lord in game.lords)
