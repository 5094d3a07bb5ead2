from copy import deepcopy

import pytest

from tests.games.lords.tables import Game, goods, ids, rule


@rule("L33")
@pytest.mark.parametrize(("year", "food"), [(1, 4), (2, 5)])
def test_a_room_runs_once_in_year_one_and_twice_in_year_two(year, food):
    game = Game().give(imps=9, rooms={"c1": "farm"})
    game.table.year = year
    assert game.play("production").finish().me.food == food


@rule("L33", "L63")
@pytest.mark.parametrize("hindrance", [{"busy": 1}, {"conquered": ["c1"]}])
def test_a_room_needs_idle_imps_and_to_be_unconquered(hindrance):
    assert Game().give(rooms={"c1": "farm"}, **hindrance).play("production").asked is None


@rule("L33", "L34")
def test_an_imp_that_a_room_has_just_made_can_run_the_next():
    game = Game().give(imps=4, rooms={"c1": "farm", "c3": "nest"})
    assert game.play("production").options == ["c1", "c3", "done"]
    assert goods(game.say("c3, c1").me) == (3, 3, 5, 5)


@rule("L89")
def test_a_labourer_does_one_imps_production_and_nothing_else():
    game = Game().give(imps=2, creatures="porter", rooms={"c1": "farm"})
    game.table.year = 2
    assert (game.play("production", "c1").me.food, game.asked) == (4, None)
    idle = Game().give(imps=0, creatures="porter")
    assert idle.visit("dig", 1).visit("mine", 1).me.failed == ["dig", "mine"]
    game = Game().give(creatures="porter")
    game.score()
    assert game.items()["Title: Impresario"] == 2


@rule("L94")
@pytest.mark.parametrize(
    ("yields", "after"),
    [
        ("gain: {food: 1}", (3, 4, 3, 5, 0, 3)),
        ("gain: {gold: 1}", (4, 3, 3, 5, 0, 3)),
        ("gain: {traps: 1}", (3, 3, 3, 5, 1, 3)),
        ("add_tunnels: 1", (3, 3, 3, 5, 0, 4)),
        ("lose: {evil: 1}", (3, 3, 3, 4, 0, 3)),
        ("gain: {imps: 1}", (3, 3, 4, 5, 0, 3)),
    ],
)
def test_a_production_room_turns_work_into_goods(yields, after):
    game = Game(hall=f"abilities: {{pay: {{work: 2}}, do: {{{yields}}}}}").give(
        rooms={"c1": "hall"}
    )
    me = game.play("production").finish().me
    assert (*goods(me), len(me.traps), len(me.tiles), me.busy) == (*after, 2)


@rule("L36")
def test_an_event_strikes_in_turn_order():
    game, seats = Game(), []
    game.table.starter = 2
    game.event("tax").finish(lambda asked: seats.append(asked.seat) or "2")
    assert seats == [2, 3, 0, 1]


@rule("L37")
def test_on_pay_day_a_creature_is_paid_or_leaves_for_one_evil():
    game = Game().give(creatures="brute shade porter")
    me = game.event("pay_day", "pay porter, dismiss brute, pay shade").me
    assert (ids(me.creatures), goods(me)) == ("shade porter", (3, 1, 3, 7))


@rule("L5", "L37")
def test_at_the_top_of_the_track_an_evil_wage_cannot_be_paid():
    me = Game().give(creatures="sulk shade", evil=13).event("pay_day", "pay sulk").me
    assert (ids(me.creatures), me.evil) == ("sulk", 15)


@rule("L8", "L90")
def test_a_monster_spent_as_a_wage_needs_none_and_a_ghost_is_no_monster():
    game = Game().give(creatures="glutton brute shade").event("pay_day", "pay glutton, pay shade")
    assert (ids(game.me.creatures), goods(game.me), game.asked) == (
        "glutton shade",
        (3, 3, 3, 7),
        None,
    )
    assert "pay glutton" not in Game().give(creatures="glutton shade").event("pay_day").options


@rule("L38", "L39")
def test_seven_tiles_owe_four_gold_and_each_one_unpaid_is_a_debt_mark():
    game = Game().give(tunnels="b1 d1 c4", rooms={"a1": "farm"}, conquered=["c1"], gold=9)
    assert game.event("tax").options == ["4", "3", "2", "1", "0"]
    assert (game.say("2").me.gold, game.me.debt) == (7, 2)
    game.score()
    assert game.items()["Debt marks"] == -6


@rule("L40")
def test_the_weakest_goes_to_the_least_evil_and_earlier_counts_as_less():
    game = Game().evil(6, 8, 6, 2)
    game.table.starter = 2
    game.assign("warrior thief wizard giant")
    assert [ids(lord.party) for lord in game.lords] == ["wizard", "giant", "thief", "warrior"]


@rule("L41")
@pytest.mark.parametrize(
    ("party", "new", "after"),
    [
        ("giant thief", "warrior", "warrior giant thief"),
        ("knight thief", "warrior", "knight warrior thief"),
        ("giant thief", "priest", "giant thief priest"),
    ],
)
def test_warriors_join_at_the_front_behind_a_paladin_and_others_at_the_rear(party, new, after):
    assert ids(Game().give(party=party).assign(new).me.party) == after


@rule("L43")
def test_the_start_passes_on_after_all_but_a_years_last_season():
    game = Game()
    assert [game.play("season's end").table.starter for _ in range(4)] == [1, 2, 3, 3]


@rule("L66", "L67")
def test_survivors_go_home_and_all_else_is_kept_for_year_two():
    game = Game().give(party="warrior giant", creatures="brute", traps="rock gas", gold=7)
    game.give(locked=["dig", "mine"]).fight("trap rock, creature brute", round=4)
    before = deepcopy(game.me)
    assert (game.table.stage, ids(before.party), ids(before.prison)) == (
        "year's end",
        "giant",
        "warrior",
    )
    before.party, before.creatures[0].ready = [], True
    assert (game.play("year's end").me, game.table.year) == (before, 2)


@rule("L68")
@pytest.mark.parametrize(("players", "starter"), [(4, 3), (3, 1), (2, 0)])
def test_between_years_the_start_moves_by_the_number_of_players(players, starter):
    assert Game(players).play("year's end").table.starter == starter


@rule("L100", "L101")
@pytest.mark.parametrize(
    ("upset", "answers", "after"),
    [
        ("{lose: {gold: half}}", "", (2, 3, 3, 5)),
        ("{lose: {food: 2, imps: 9}}", "", (3, 1, 0, 5)),
        ("{one_of: [{lose: {monsters: 1}}, {gain: {evil: 3}}]}", "way-2", (3, 3, 3, 8)),
        ("{one_of: [{lose: {monsters: 1}}, {gain: {evil: 3}}]}", "way-1", (3, 3, 3, 5)),
        ("{pay_monsters: part_wage, or: exhaust}", "pay gold", (2, 3, 3, 5)),
        ("{tax: true}", "2", (1, 3, 3, 5)),
        ("{pay_day: true}", "pay beast", (1, 2, 3, 5)),
    ],
)
def test_special_events_take_their_toll(upset, answers, after):
    me = Game(upset=upset).give(creatures="beast").event("special", answers).me
    assert (goods(me), bool(me.creatures)) == (after, answers != "way-1")


@rule("L100")
def test_a_player_with_no_monster_cannot_choose_to_lose_one():
    game = Game(upset="{one_of: [{lose: {monsters: 1}}, {gain: {evil: 3}}]}")
    assert game.give(creatures="shade").event("special").me.evil == 8


@rule("L100")
def test_a_monster_exhausted_by_an_event_cannot_be_committed():
    game = Game(upset="{pay_monsters: part_wage, or: exhaust}")
    game.give(creatures="brute shade", party="giant").event("special", "refuse")
    assert game.fight().options == ["creature shade", "done"]


@rule("L101")
def test_a_lost_tunnel_leaves_the_dungeon_in_one_piece():
    game = Game(upset="{lose: {tunnels: 1}}").give(tunnels="b1").event("special")
    assert game.options == ["b1", "c3"]
    assert list(game.say("c3").me.tiles) == ["c1", "c2", "b1"]
