import pytest

from tests.games.lords.tables import Game, declining, goods, ids, rule

OTHERS = ["food imps traps"] * 3


@rule("L20")
def test_three_different_orders_are_put_in_a_row_in_secret():
    game = Game().play("orders", "mine, dig")
    assert game.asked.secret and not {"mine", "dig"} & set(game.options)
    game.say("food")
    assert (game.asked.seat, game.me.orders) == (1, ["mine", "dig", "food"])
    assert game.rules.view(game.state, 1).lords[0].orders == []


@rule("L21", "L26")
def test_first_orders_fill_a_location_before_second_ones_and_the_supervised_space_takes_an_imp():
    game = Game().send("mine hire room", "hire mine room", "mine hire room", "mine hire room")
    assert game.table.spaces["mine"] == [0, 2, 3] and "mine" in game.lords[1].failed
    assert game.say("decline, decline, use").options == ["2", "1"]
    assert (game.say("2").lords[3].gold, game.lords[3].idle) == (5, 0)


@rule("L21")
def test_minions_go_out_from_the_starting_player():
    game = Game()
    game.table.starter = 2
    assert game.send(*["mine dig food"] * 4).table.spaces["mine"] == [2, 3, 0]


@rule("L22")
@pytest.mark.parametrize(
    ("fee", "gold", "left", "first"), [(False, 3, 3, 0), (True, 3, 2, 0), (True, 0, 0, 1)]
)
def test_hiring_first_may_cost_a_fee(fee, gold, left, first):
    game = Game(early_hire_fee=fee).give(gold=gold)
    game.send("hire dig mine", "dig hire mine", *OTHERS[:2])
    assert (game.me.gold, game.lords[1].gold, game.table.spaces["hire"][0]) == (left, 3, first)


@rule("L23")
def test_locations_act_down_the_board_with_hire_and_room_backwards():
    game, order = Game(), []
    game.table.creatures, game.table.rooms = ["brute"], ["farm"]
    game.send("room hire food", "room hire food", "traps imps mine", "dig reputation mine")
    game.finish(lambda asked: order.append(asked.prompt[:-1]) or "decline")
    assert ", ".join(order) == (
        "Food I, Food II, Reputation I, Dig I, Mine I, Mine II, Imps I, Traps I, "
        "Hire II, Hire I, Room II, Room I"
    )


@rule("L23")
@pytest.mark.parametrize(
    ("location", "space", "after", "gained"),
    [
        ("food", 1, (2, 5, 5, 5), {}),
        ("food", 2, (3, 6, 5, 6), {}),
        ("food", 3, (4, 6, 5, 7), {}),
        ("reputation", 1, (3, 3, 5, 4), {"spied": 1}),
        ("reputation", 2, (3, 3, 5, 3), {}),
        ("reputation", 3, (2, 3, 5, 3), {"spied": 1}),
        ("dig", 1, (3, 3, 5, 5), {"dug": 2, "busy": 2}),
        ("dig", 2, (3, 3, 5, 5), {"dug": 3, "busy": 3}),
        ("dig", 3, (3, 3, 5, 5), {"dug": 4, "busy": 5}),
        ("mine", 1, (5, 3, 5, 5), {"busy": 2}),
        ("mine", 2, (6, 3, 5, 5), {"busy": 3}),
        ("mine", 3, (7, 3, 5, 5), {"busy": 5}),
        ("imps", 1, (3, 2, 6, 5), {}),
        ("imps", 2, (3, 1, 7, 5), {}),
        ("imps", 3, (2, 2, 7, 5), {}),
        ("traps", 1, (2, 3, 5, 5), {"traps": 1}),
        ("traps", 2, (3, 3, 5, 5), {"traps": 1}),
        ("traps", 3, (1, 3, 5, 5), {"traps": 2}),
        ("room", 1, (3, 3, 5, 5), {"rooms": 1}),
        ("room", 2, (2, 3, 5, 5), {"rooms": 1}),
        ("room", 3, (2, 3, 5, 5), {"rooms": 1}),
    ],
)
def test_each_space_has_its_price_and_its_yield(location, space, after, gained):
    game = Game().give(imps=5, tunnels="c4 b1")
    game.table.rooms = ["farm"]
    me = game.visit(location, space).finish().me
    counts = {"spied": len(me.spied), "dug": len(me.tiles) - 5, "busy": me.busy}
    counts |= {"traps": len(me.traps), "rooms": len(me.open_rooms())}
    assert (goods(me), {what: n for what, n in counts.items() if n}) == (after, gained)


@rule("L3")
def test_goods_never_run_out():
    game = Game().give(gold=900, food=900, imps=900)
    assert goods(game.visit("food", 3, "use").visit("imps", 2, "use").me) == (901, 901, 902, 7)


@rule("L4")
def test_evil_stops_at_both_ends_of_its_track():
    assert Game().give(evil=2).visit("reputation", 2, "use").me.evil == 1
    assert Game(upset="{gain: {evil: 3}}").give(evil=14).event("special").me.evil == 15


@rule("L5")
@pytest.mark.parametrize(("evil", "food"), [(13, 6), (14, 3)])
def test_an_evil_price_must_fit_on_the_track(evil, food):
    assert Game().give(evil=evil).visit("food", 3).finish().me.food == food


@rule("L24")
def test_a_price_is_paid_whole_or_the_order_fails():
    game = Game().give(food=1).visit("imps", 2)
    assert (game.asked, game.me.failed, goods(game.me)) == (None, ["imps"], (3, 1, 3, 5))


@rule("L24")
def test_a_declined_order_fails_and_nobody_moves_up():
    game = Game().send("food hire room", "food hire room", *["dig hire room"] * 2)
    game.say("decline, use")
    assert game.me.failed == ["food"] and goods(game.lords[1]) == (3, 6, 3, 6)


@rule("L25")
def test_a_spy_shows_one_chosen_card_to_one_player():
    game = Game().visit("reputation", 1, "use, 2")
    assert game.rules.view(game.state, 0).cards == ["", "slog", "", ""]
    assert game.rules.view(game.state, 1).cards == [""] * 4
    assert "Slog" in " ".join(game.told(seat=0)) and "Slog" not in " ".join(game.told(seat=1))


@rule("L26", "L42")
def test_imps_that_dug_cannot_mine_until_the_next_season():
    game = Game().visit("dig", 1, "use, b1, d1").visit("mine", 2, "use")
    assert (game.me.gold, game.me.idle) == (4, 0)
    assert game.play("season's end").me.idle == 3


@rule("L27")
def test_a_tunnel_touches_the_dungeon_and_fills_no_square():
    game = Game().visit("dig", 2, "use")
    assert game.options == ["b1", "b2", "b3", "c4", "d1", "d2", "d3"]
    assert game.say("b1").options == ["a1", "b3", "c4", "d1", "d2", "d3", "stop"]


@rule("L28")
def test_each_gold_needs_its_own_unconquered_tunnel_even_a_new_one():
    game = Game().give(imps=9, conquered=["c1"], rooms={"c3": "farm"})
    assert game.visit("dig", 1, "use, b1, stop").visit("mine", 2, "use").options == ["2", "1"]


@rule("L29")
@pytest.mark.parametrize(
    ("discard", "hand"), [("gadget", ["rock", "gas"]), ("gas", ["gadget", "rock"])]
)
def test_in_year_two_a_buyer_draws_one_more_trap_and_discards_any_one(discard, hand):
    game = Game().give(traps="gadget")
    game.table.year = 2
    assert game.visit("traps", 2, f"use, rock, gas, {discard}").me.traps == hand


@rule("L30")
@pytest.mark.parametrize(("option", "food"), [("first", [1, 2, 2]), ("last", [2, 2, 1])])
def test_hiring_costs_the_wage_and_one_space_a_food_more(option, food):
    for space, left in enumerate(food, 1):
        game = Game(hire_surcharge=option)
        game.table.creatures = ["sulk", "brute"]
        game.visit("hire", space, "use, brute")
        assert (game.me.food, ids(game.me.creatures), game.table.creatures) == (
            left,
            "brute",
            ["sulk"],
        )


@rule("L30")
def test_the_surcharge_is_not_taken_from_one_who_then_could_pay_no_wage():
    game = Game().give(food=1)
    game.table.creatures = ["brute"]
    assert (game.visit("hire", 1).me.food, game.me.failed) == (1, ["hire"])


@rule("L31", "L63")
def test_a_room_replaces_an_unconquered_tunnel_beside_no_other_room():
    game = Game().give(tunnels="b1 d1 c4", rooms={"c4": "nest"}, conquered=["c1", "c4"])
    game.table.rooms = ["farm", "nest"]
    assert game.visit("room", 1, "use, farm").options == ["b1", "c2", "d1"]
    assert (game.say("c2").me.tiles["c2"], game.table.rooms) == ("farm", ["nest"])


@rule("L32")
@pytest.mark.parametrize(
    ("zone", "sites"),
    [("upper", "a2 b2 c1 c2"), ("lower", "c3 c4"), ("core", "b2 c2 c3"), ("rim", "a2 c1 c4")],
)
def test_a_room_with_a_zone_must_lie_in_it(zone, sites):
    game = Game(hall=f"zone: {zone}").give(tunnels="a2 b2 c4")
    game.table.rooms = ["hall"]
    assert game.visit("room", 1, "use").options == sites.split()


@rule("L35")
@pytest.mark.parametrize(("back", "locked"), [("food", ["dig", "hire"]), ("hire", ["food", "dig"])])
def test_the_first_order_or_a_failed_one_comes_back_and_the_others_lock(back, locked):
    game = Game().give(locked=["mine", "room"])
    game.send("food dig hire", *["mine imps traps"] * 3, answers="use, use, b1, stop")
    assert game.finish(declining).play("retrieval").options == ["food", "hire"]
    assert game.say(back).me.locked == locked
