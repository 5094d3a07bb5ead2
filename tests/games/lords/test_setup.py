from collections import Counter

import pytest

from delvekit import UsageError
from delvekit.games.lords.state import DUMMY, FREE
from tests.games.lords.tables import Game, declining, goods, ids, rule
from tests.support import bundled


def opened(players=4, **settings):
    return Game(players, **settings).play("year", luck=True)


def with_deck(deck, players=4, **settings):
    game = opened(players, **settings)
    pile = game.state.piles["adventurers"]
    pile.first, pile.rest, pile.size = dict(Counter(deck.split())), {}, len(deck.split())
    return game.play("offer").finish_until("draw adventurers")


@rule("L1", "L2")
@pytest.mark.parametrize("year", [1, 2])
def test_each_year_has_its_own_decks_and_both_share_traps_and_events(year):
    game = Game(pack=bundled("lords"))
    game.table.year = year
    piles = game.play("year").state.piles
    assert {kind: pile.size for kind, pile in piles.items() if kind != "paladins"} == {
        **{"creatures": 12, "rooms": 8, "adventurers": 16, "combat_cards": 9},
        **{"traps": 27, "events": 9},
    }
    for kind in ("creatures", "rooms", "adventurers", "combat_cards"):
        assert {bundled("lords").piece(kind, id)["year"] for id in piles[kind].pool()} == {year}


@rule("L6")
def test_a_dungeon_is_five_by_four_and_entered_at_the_top_middle():
    grid = Game().box.grid
    assert (len(grid.rows[0]), len(grid.rows), grid.entrance) == (5, 4, grid.rows[0][2])


@rule("L7")
@pytest.mark.parametrize(
    ("year", "ranks", "warriors", "others", "paladin"),
    [
        (1, [1, 2, 2, 3], [3, 4, 4, 5], [(3, 1), (3, 2), (4, 1), (4, 2)], ("knight", 5, 2)),
        (2, [1, 2, 3, 4], [5, 6, 7, 8], [(4, 2), (5, 2), (5, 3), (6, 3)], ("dame", 8, 3)),
    ],
)
def test_a_grade_gives_an_adventurer_the_usual_numbers(year, ranks, warriors, others, paladin):
    graded = "".join(
        f"  - {{name: {role} {grade}, class: {role}, grade: {grade}, year: {year}}}\n"
        for role in ("warrior", "thief")
        for grade in (1, 2, 3, 4)
    )
    box = Game(adventurers=graded).box
    fighters, thieves = (
        [box.adventurer(f"{role}-{grade}") for grade in (1, 2, 3, 4)]
        for role in ("warrior", "thief")
    )
    assert [(e.rank, e.hp, e.power) for e in fighters] == list(
        zip(ranks, warriors, [0] * 4, strict=True)
    )
    assert [(each.hp, each.power) for each in thieves] == others
    assert (paladin[0], box.paladin(paladin[0]).hp, box.paladin(paladin[0]).power) == paladin


@rule("L7", "L9", "L88", "L92")
@pytest.mark.parametrize("year", [1, 2])
def test_the_base_sets_decks_have_the_usual_make_up(year):
    def of(kind):
        return [piece for piece in bundled("lords").of(kind) if piece["year"] == year]

    assert set(Counter(piece["class"] for piece in of("adventurers")).values()) == {4}
    assert Counter(card["fatigue"] - (year - 1) for card in of("combat_cards")) == {
        0: 1,
        1: 4,
        2: 4,
    }
    assert [piece["count"] for piece in of("creatures")] == [[2] * 6, [1] * 6 + [2] * 3][year - 1]
    assert [trap["count"] for trap in bundled("lords").of("traps")] == [3] * 9


@rule("L10")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_starts_with_the_same_goods_and_three_tunnels(players):
    lords = Game(players).lords
    assert [(*goods(lord), *lord.tiles) for lord in lords] == [
        (3, 3, 3, 5, "c1", "c2", "c3")
    ] * players


@rule("L10")
@pytest.mark.parametrize("players", [1, 5])
def test_it_is_for_two_to_four(players):
    with pytest.raises(UsageError, match="2 to 4"):
        Game(players)


@rule("L10")
def test_the_starting_player_is_chosen_or_drawn():
    assert Game().play("setup", luck=True).table.starter == 0
    assert Game(starting_player="random").play("setup", "3").table.starter == 2


@rule("L11")
def test_two_orders_at_random_begin_locked_and_cannot_be_given():
    game = Game().play("setup", "dig, mine").finish()
    assert game.me.locked == ["dig", "mine"] == game.rules.view(game.state, 1).lords[0].locked
    assert game.play("orders").options == ["food", "reputation", "imps", "traps", "hire", "room"]


@rule("L11")
def test_first_locks_may_be_two_of_three_picked_in_secret():
    game = Game(first_locks="chosen").play("setup", "dig, mine, hire")
    assert (game.options, game.asked.secret) == (["dig", "mine", "hire"], True)
    game.say("hire, dig")
    assert game.rules.view(game.state, 1).lords[0].orders == []
    assert game.finish().me.locked == ["hire", "dig"]


@rule("L12", "L13")
def test_a_year_hides_four_cards_and_shuffles_three_events_over_its_later_seasons():
    game, coming = opened(), []
    assert len(game.table.cards) == 4 and not any(game.rules.view(game.state, 0).cards)
    assert game.play("offer").finish_until("draw event").options == ["pay_day", "tax", "special"]
    game = opened()
    for game.table.season in (1, 2, 3, 4):
        coming.append(game.play("offer", luck=True).table.now)
    assert coming[0] is None and game.table.next is None
    assert sorted((each.event, bool(each.special)) for each in coming[1:]) == [
        ("pay_day", False),
        ("special", True),
        ("tax", False),
    ]


@rule("L13")
@pytest.mark.parametrize(("option", "food"), [(True, 2), (False, 3)])
def test_without_special_events_that_season_has_none(option, food):
    pinned = "years: [{events: [special, tax, pay_day], special_event: upset}]"
    game = opened(dungeon=pinned, special_events=option).play("offer", luck=True)
    game.table.now = game.table.next
    assert game.play("event").me.food == food


@rule("L14", "L15")
def test_two_years_each_have_four_seasons_and_then_four_rounds():
    game, stages = Game(), []
    while game.table.stage != "over":
        stages.append(game.table.stage)
        game.play(game.table.stage, luck=True).finish()
    first = ["offer", "orders", "minions", "production", "retrieval"]
    later = [*first, "event", "adventurers", "season's end"]
    year = ["year", *first, "season's end", *later * 3, *["combat"] * 4, "year's end"]
    assert stages == ["setup", *year * 2, "scoring"]


@rule("L16")
def test_three_creatures_and_two_rooms_replace_the_offer():
    game = opened()
    game.table.creatures, game.table.rooms = ["boiler-wyrm"], ["works-canteen"]
    table = game.play("offer", luck=True).table
    assert (len(table.creatures), len(table.rooms)) == (3, 2)
    assert {"boiler-wyrm", "works-canteen"}.isdisjoint(table.creatures + table.rooms)


@rule("L17")
@pytest.mark.parametrize(
    ("players", "draw", "drawn"),
    [(2, "four", 4), (4, "three", 4), (3, "three", 3), (2, "three", 3)],
)
def test_next_seasons_adventurers_are_turned_up(players, draw, drawn):
    game = opened(players, adventurer_draw=draw).play("offer", luck=True)
    assert len(game.table.next.adventurers) == drawn


@rule("L17")
def test_the_strongest_adventurers_are_left_over_and_discarded():
    game = Game(2).assign("warrior thief wizard giant")
    assert [ids(lord.party) for lord in game.lords] == ["warrior", "thief"]
    assert game.table.now is None


@rule("L18")
def test_adventurers_line_up_by_rank_and_equals_stay_as_drawn():
    game = with_deck("giant priest thief warrior wizard").say("giant, priest, warrior, thief")
    assert ids(game.table.next.adventurers) == "warrior priest thief giant"


@rule("L19")
def test_while_all_are_of_one_rank_the_last_goes_under_and_is_replaced():
    game = with_deck("thief thief thief priest priest giant wizard")
    game.say("thief, thief, thief, priest, priest, giant")
    assert ids(game.table.next.adventurers) == "thief thief thief giant"
    assert ids(game.state.under) == "priest priest"


@rule("L19")
def test_adventurers_of_one_rank_stand_when_the_deck_has_no_other():
    game = with_deck("thief thief thief priest priest").say("thief, thief, thief")
    assert (ids(game.table.next.adventurers), game.state.under) == ("thief thief thief priest", [])


@rule("L70")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_empty_seat_is_a_dummy_with_three_locked_orders(players):
    dummies = Game(players).play("setup", luck=True).table.dummies
    assert [len(set(dummy.locked)) for dummy in dummies] == [3] * (4 - players)


def blocked(game):
    return {id: spaces for id, spaces in game.table.spaces.items() if DUMMY in spaces}


@rule("L71", "L74", "L75")
def test_with_three_players_the_dummy_blocks_three_second_spaces_and_locks_those_orders():
    game = Game(3)
    game.table.dummies[0].locked = ["food", "dig", "mine"]
    assert game.play("orders").options == ["reputation", "imps", "traps", "hire", "room"]
    game.say("hire, room, imps")
    assert blocked(game) == {id: [FREE, DUMMY, FREE] for id in ("hire", "room", "imps")}
    game.say(", ".join(["imps, dig, mine"] * 3))
    game.table.creatures, game.table.rooms = ["brute"], ["farm"]
    game.play("minions").finish(declining)
    assert game.table.spaces["imps"] == [0, DUMMY, 1]
    assert (game.table.creatures, game.table.rooms) == (["brute"], ["farm"])
    assert game.play("retrieval").finish().table.dummies[0].locked == ["hire", "room", "imps"]


@rule("L72", "L73")
def test_with_two_players_dummies_draw_two_orders_and_are_given_the_third_in_secret():
    game = Game(2).play("orders", "food, dig, food, mine")
    second = [FREE, DUMMY, FREE]
    assert blocked(game) == {"food": [FREE, DUMMY, DUMMY], "dig": second, "mine": second}
    game.say("imps, dig, mine")
    assert game.asked.secret and not {"food", "dig"} & set(game.options)
    game.say("imps, imps, dig, mine")
    assert game.rules.view(game.state, 1).lords[0].dummy_order is None
    assert game.say("imps").play("minions").table.spaces["imps"] == [DUMMY, DUMMY, 0]


@rule("L76")
def test_the_neutral_marker_rises_before_each_assignment_and_falls_between_years():
    assert Game(2).table.neutral_evil is Game(3, adventurer_draw="three").table.neutral_evil is None
    game = Game(2, adventurer_draw="three")
    assert game.table.neutral_evil == 5
    assert game.assign("warrior thief giant").table.neutral_evil == 6
    assert game.play("year's end").table.neutral_evil == 4


@rule("L77")
def test_the_neutral_marker_takes_an_adventurer_and_is_lowest_in_a_tie():
    game = Game(2, adventurer_draw="three").evil(6, 5).assign("warrior thief giant")
    assert [ids(lord.party) for lord in game.lords] == ["giant", "warrior"]


@rule("L78")
def test_the_neutral_marker_never_draws_the_paladin():
    game = opened(2, adventurer_draw="three")
    game.table.neutral_evil = 9
    table = game.assign("warrior thief giant").table
    assert (table.neutral_evil, table.paladin.id) == (10, "knight")


@rule("L102")
def test_an_empty_deck_gives_nothing():
    game = opened()
    game.state.piles["creatures"].size, game.state.piles["traps"].size = 1, 1
    assert len(game.play("offer", luck=True).table.creatures) == 1
    assert game.visit("traps", 3, "use, rock").me.traps == ["rock"]
    assert game.asked is None
