import pytest

from tests.games.lords.tables import Game, goods, ids, rule, wounds


@rule("L50")
def test_the_battle_is_on_a_nearest_unconquered_tile():
    game = Game().give(party="giant", tunnels="b1 a1")
    assert game.fight().me.conquered == ["c1"]
    assert game.fight(round=2).options == ["b1", "c2"]
    assert game.say("b1").fight(round=3).me.conquered == ["c1", "b1", "c2"]
    assert [lord.conquered for lord in game.lords[1:]] == [[]] * 3


@rule("L8", "L51")
@pytest.mark.parametrize(
    ("room", "left"), [("", []), ("farm", ["creature sulk", "creature porter"])]
)
def test_a_tile_takes_one_hidden_trap_any_ghosts_and_one_monster_or_two_in_a_room(room, left):
    game = Game().give(party="giant", traps="rock gas", rooms={"c1": room})
    game.give(creatures="brute sulk porter shade shade").fight(
        "trap rock, creature brute, creature shade"
    )
    assert game.options == [*left, "creature shade#2", "done"]
    assert game.rules.view(game.state, 1).lords[0].battle.traps == [""]
    if room:
        assert game.say("creature sulk").options == ["creature shade#2", "done"]


@rule("L52", "L54")
@pytest.mark.parametrize(("room", "gold"), [("", 2), ("farm", 1)])
def test_a_sprung_trap_is_paid_for_with_a_gold_more_in_a_room_and_is_gone(room, gold):
    game = Game(gadget="pay: {gold: 1}, do: {damage: 1}")
    me = game.give(party="giant", traps="gadget", rooms={"c1": room}).fight("trap gadget").me
    assert (me.gold, me.traps, wounds(me)) == (gold, [], [1])


@rule("L52")
def test_a_trap_that_cannot_be_paid_for_cannot_be_committed():
    game = Game(gadget="pay: {gold: 1}, do: {damage: 1}")
    game.give(party="giant", traps="gadget rock", rooms={"c1": "farm"}, gold=1)
    assert game.fight().options == ["trap rock", "done"]


@rule("L53")
@pytest.mark.parametrize(
    ("speed", "order"), [("fast", "springs casts Brute:"), ("slow", "springs Brute: casts")]
)
def test_a_battle_goes_trap_fast_spell_creatures_slow_spell_healing_conquest(speed, order):
    game = Game(spell=f"fatigue: 1, speed: {speed}, do: {{lose: {{food: 1}}}}")
    game.give(party="giant priest wizard", traps="gas", creatures="brute")
    game.fight("trap gas", "spell")
    assert not any(game.rules.view(game.state, 0).cards)
    said = " ".join(game.say("creature brute").told())
    places = [
        said.index(word) for word in [*order.split(), "healed", "Fatigue 1. Giant", "loses the"]
    ]
    assert places == sorted(places)


@rule("L53")
def test_battles_are_fought_in_turn_order():
    game = Game().give(0, party="giant").give(3, party="giant")
    game.table.starter = 2
    assert game.fight().told("battle") == ["Player 4 fights at c1.", "Player 1 fights at c1."]


@rule("L55", "L95")
@pytest.mark.parametrize(("first", "taken"), [("rock", [2, 1, 2]), ("gas", [4, 0, 1])])
def test_disarm_is_spent_front_first_on_the_trap_that_springs_first(first, taken):
    game = Game().give(party="giant wizard thief", traps="rock gas", rooms={"c1": "gallery"})
    me = game.fight(f"trap rock, trap gas, {first}").me
    assert (wounds(me), me.gold) == (taken, 3)


@rule("L55")
def test_disarm_comes_back_each_round_and_leaves_side_effects():
    game = Game(gadget="do: [{damage: 2}, {stall: true}]").give(party="thief", traps="gadget rock")
    assert (wounds(game.fight("trap gadget").me), game.me.conquered) == ([0], [])
    assert wounds(game.fight("trap rock", round=2).me) == [1]


@rule("L56")
@pytest.mark.parametrize(("round", "cast"), [(1, True), (2, True), (3, False)])
def test_a_spell_needs_magic_of_the_rounds_number(round, cast):
    assert Game().give(party="wizard wizard").fight("", "spell", round).me.evil == 4 + 2 * cast


@rule("L56")
@pytest.mark.parametrize(("speed", "evil"), [("fast", 6), ("slow", 4)])
def test_only_magic_that_survives_to_the_spells_step_counts(speed, evil):
    game = Game(spell=f"fatigue: 0, speed: {speed}, do: {{gain: {{evil: 2}}}}")
    game.give(party="wizard giant", creatures="glutton")
    assert game.fight("creature glutton", "spell").me.evil == evil


@rule("L57")
def test_the_owner_picks_order_mode_and_target_and_all_must_act():
    game = Game(beast="{do: {damage: 1}}, {do: {damage: 2, to: chosen}}")
    game.give(party="giant wizard", creatures="brute beast", rooms={"c1": "farm"})
    game.fight("creature brute, creature beast")
    assert game.options == ["brute mode-1", "beast mode-1", "beast mode-2"]
    assert wounds(game.say("beast mode-2, wizard").me) == [3, 2]


@rule("L58")
@pytest.mark.parametrize("stays", [True, False])
def test_acting_exhausts_a_creature_for_the_year_unless_its_mode_says_not(stays):
    game = Game(beast=f"{{do: {{damage: 1}}, stays_ready: {stays}}}")
    game.give(party="giant", creatures="beast shade").fight("creature beast, done")
    assert ("creature beast" in game.fight(round=2).options) == stays


@rule("L58", "L64")
def test_capturing_the_last_invader_ends_the_battle_and_those_who_never_acted_stay_ready():
    game = Game().give(party="warrior", traps="rock", creatures="brute")
    me = game.fight("trap rock, creature brute", "slog").me
    assert (ids(me.prison), me.conquered, me.creatures[0].ready) == ("warrior", [], True)


@rule("L59")
def test_damage_beyond_a_capture_is_lost():
    me = Game().give(party="warrior giant", creatures="glutton").fight("creature glutton").me
    assert (ids(me.prison), wounds(me)) == ("warrior", [0])


@rule("L60", "L87")
@pytest.mark.parametrize(
    ("creature", "taken"), [("shade", [0, 0, 3]), ("dawdler", [1, 1, 2]), ("", [1, 1, 2])]
)
def test_priests_heal_from_the_front_only_after_a_creature_attacked(creature, taken):
    game = Game().give(party="giant priest priest", traps="gas", creatures=creature)
    assert wounds(game.fight("trap gas" + f", creature {creature}" * bool(creature)).me) == taken


@rule("L56", "L60", "L61", "L62")
def test_healing_and_then_fatigue_capture_the_warrior_but_the_tile_falls():
    game = Game().give(party="warrior priest wizard", creatures="brute")
    me = game.fight("creature brute", "slog", round=2).me
    assert (ids(me.prison), wounds(me), me.conquered, me.evil) == ("warrior", [0, 0], ["c1"], 4)


@rule("L61", "L62")
def test_fatigue_falls_point_by_point_and_can_save_the_tile():
    game = Game().give(party="warrior thief")
    for each in game.me.party:
        each.wounds = each.hp - 1
    me = game.fight("", "slog").me
    assert (ids(me.prison), me.conquered, me.evil) == ("warrior thief", [], 5)


@rule("L63")
def test_a_conquered_tile_still_limits_digging():
    game = Game().give(tunnels="b1", conquered=["c1", "b1"])
    assert "b2" not in game.visit("dig", 1, "use").options and "a1" in game.options


@rule("L65")
def test_with_no_tile_left_a_chosen_prisoner_goes_free_each_round():
    game = Game().give(party="giant", conquered=["c1", "c2", "c3"])
    game.me.prison = [game.box.adventurer(id) for id in ("thief", "priest")]
    assert ids(game.fight("priest", "slog").me.prison) == "thief"
    assert (game.fight("", "slog", 2).me.prison, wounds(game.me), game.me.evil) == ([], [0], 5)


@rule("L85", "L86")
@pytest.mark.parametrize(
    ("aim", "party", "answer", "taken"),
    [
        ("to: front", "giant wizard thief", "", [1, 0, 0]),
        ("to: second", "giant wizard thief", "", [0, 1, 0]),
        ("to: rear", "giant wizard thief", "", [0, 0, 1]),
        ("to: chosen", "giant wizard thief", ", wizard", [0, 1, 0]),
        ("to: all", "giant wizard thief", "", [1, 1, 1]),
        ("to: all, except: wizard", "giant wizard thief", "", [1, 0, 1]),
        ("to: chosen, except: front", "giant wizard", "", [0, 1]),
        ("to: second", "giant", "", [0]),
    ],
)
def test_damage_goes_where_it_is_aimed_or_nowhere(aim, party, answer, taken):
    game = Game(beast=f"{{do: {{damage: 1, {aim}}}}}").give(party=party, creatures="beast")
    assert wounds(game.fight("creature beast" + answer).me) == taken


@rule("L87")
def test_a_stall_skips_fatigue_and_conquest():
    me = Game().give(party="giant", creatures="dawdler").fight("creature dawdler", "slog").me
    assert (wounds(me), me.conquered) == ([0], [])


@rule("L88")
@pytest.mark.parametrize(
    ("mode", "answers", "taken", "food"),
    [
        ("do: [{damage: 4}, {damage: 2, if: {captured: true}}]", "", [1, 0], 3),
        ("do: [{damage: 3}, {damage: 2, if: {captured: true}}]", "", [2, 0, 0], 3),
        ("pay: {food: 1}, do: {damage: 3}", "", [2, 0, 0], 2),
        ("do: [{damage: 2, to: chosen}, {damage: 1, to: chosen}]", ", giant, priest", [0, 1, 1], 3),
        ("do: [{damage: 2, to: all}, {cancel: healing}]", "", [2, 2, 2], 3),
    ],
)
def test_modes_strike_again_cost_something_or_stop_the_healing(mode, answers, taken, food):
    game = Game(beast=f"{{{mode}}}").give(party="warrior giant priest", creatures="beast")
    me = game.fight("creature beast" + answers).me
    assert (wounds(me), me.food) == (taken, food)


@rule("L88")
def test_a_wage_may_be_a_trap():
    game = Game().give(creatures="load-bearing-statue", traps="rock gas")
    me = game.event("pay_day", "pay load-bearing-statue, gas").me
    assert (me.gold, me.traps) == (1, ["rock"])


@rule("L91")
@pytest.mark.parametrize(
    ("trap", "party", "answers", "taken", "after"),
    [
        (
            "pay: {imps: 1}, do: [{damage: 3}, {damage: 1, to: all, except: front}]",
            "giant priest",
            "",
            [3, 1],
            (3, 3, 2, 4),
        ),
        ("pay: {food: 1}, do: {damage: remaining}", "giant thief", "", [3, 0], (3, 2, 3, 4)),
        ("pay: {food: 1}, do: {damage: remaining}", "giant priest", "", [0], (3, 2, 3, 4)),
        (
            "do: [{damage: 1, to: chosen}, {poison: 2, to: same}]",
            "giant thief",
            ", thief",
            [0, 2],
            (3, 3, 3, 4),
        ),
    ],
)
def test_traps_cost_goods_take_all_hit_points_or_poison(trap, party, answers, taken, after):
    me = Game(gadget=trap).give(party=party, traps="gadget").fight("trap gadget" + answers).me
    assert (wounds(me), goods(me)) == (taken, after)


@rule("L91")
def test_poison_works_only_after_the_conquest():
    game = Game(gadget="do: {poison: 4}").give(party="warrior", traps="gadget")
    assert (game.fight("trap gadget").me.conquered, ids(game.me.prison)) == (["c1"], "warrior")


@rule("L91")
@pytest.mark.parametrize(("target", "evil", "front"), [("wizard", 4, 2), ("priest", 6, 3)])
def test_a_trap_can_cancel_the_spell_or_the_healing_by_whom_it_hits(target, evil, front):
    game = Game().give(party="giant wizard priest", traps="pepper-pot", creatures="brute")
    me = game.fight(f"trap pepper-pot, creature brute, {target}", "spell").me
    assert (me.evil, me.party[0].wounds) == (evil, front)


@rule("L93")
@pytest.mark.parametrize(("trap", "taken"), [("rock", 4), ("gadget", 5)])
def test_a_trap_changes_in_year_two_only_if_it_says_so(trap, taken):
    game = Game(gadget="do: {damage: 1}, year_2: {do: {damage: 5}}").give(party="giant", traps=trap)
    game.table.year = 2
    assert wounds(game.fight(f"trap {trap}").me) == [taken]


@rule("L95")
@pytest.mark.parametrize(
    ("place", "creature", "taken"), [("c1", "brute", 4), ("c1", "sulk", 1), ("c2", "brute", 3)]
)
def test_a_combat_room_helps_its_kinds_on_its_own_tile(place, creature, taken):
    game = Game(hall="abilities: {when: battle, do: {empower: {damage: 1, kind: brute}}}")
    game.give(party="giant", creatures=creature, rooms={place: "hall"})
    assert wounds(game.fight(f"creature {creature}").me) == [taken]


@rule("L95")
def test_a_room_can_forbid_spells_or_hold_only_one_monster():
    game = Game(hall="abilities: {when: battle, do: {cancel: spells}}")
    assert game.give(party="wizard", rooms={"c1": "hall"}).fight("", "spell").me.evil == 4
    game = Game().give(party="giant", creatures="brute sulk", rooms={"c1": "gallery"})
    assert game.fight("creature brute").asked is None
