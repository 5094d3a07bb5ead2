from collections import Counter
from random import Random

import pytest

import delvekit
from delvekit.diagnostics import UsageError
from delvekit.engine import Run
from delvekit.games.petz.pieces import pieces_of
from delvekit.games.petz.state import STARTING_CAGE, Deck
from delvekit.games.petz.words.cards import COLORS
from delvekit.games.petz.words.spaces import ACTION_OF
from tests.games.petz.shop import Shop, kennel
from tests.games.test_random_play import requests
from tests.support import bundled

rule = pytest.mark.rule


def refreshed(players=4, rounds=1, **more):
    shop = Shop(players, **more)
    for round in range(1, rounds + 1):
        shop.table.round = round
        shop.step("refresh")
    return shop


def refresh_again(shop):
    shop.table.round += 1
    return shop.step("refresh")


@rule("Z1")
def test_the_base_set_is_a_whole_box():
    pack = bundled("petz")
    counts = {kind: sum(p["count"] for p in pack.of(kind)) for kind in pack.pieces}
    finals = sum(each["final"] for each in pack.of("exhibitions"))
    assert [counts[kind] for kind in ("pets", "cages", "add_ons", "artifacts")] == [18, 11, 6, 10]
    assert (counts["exhibitions"] - finals, finals, counts["customers"]) == (8, 2, 8)
    assert Shop().table.potions == 5


@rule("Z2")
def test_the_need_decks_and_their_dominant_needs():
    shop = Shop()
    assert {color: deck.cards for color, deck in shop.state.decks.items()} == {
        "green": {"hunger": 16, "poop": 10, "anger": 4, "disease": 2},
        "red": {"anger": 12, "play": 4, "hunger": 3, "poop": 3, "disease": 2},
        "yellow": {"play": 12, "magic": 4, "disease": 4, "hunger": 2, "poop": 2},
        "purple": {"magic": 12, "anger": 4, "play": 4, "disease": 4},
    }
    assert [shop.rules.facts().dominant[color] for color in COLORS] == [
        "hunger",
        "anger",
        "play",
        "magic",
    ]


def test_a_set_changes_one_number_of_a_deck():
    deck = Shop(pack=kennel("figures: {need_decks: {green: {poop: 3}}}")).state.decks["green"]
    assert deck.cards == {"hunger": 16, "poop": 3, "anger": 4, "disease": 2}


@rule("Z3")
def test_an_empty_deck_takes_its_discards_and_then_gives_substitutes():
    shop = Shop()
    cow = shop.pet("cow", size=2)
    shop.state.decks["green"] = deck = Deck({}, {"poop": 1})
    shop.step("needs", "stay", "poop")
    assert cow.cards == ["green poop", "green hunger"]
    shop.step("discards")
    assert (deck.cards, deck.discards, deck.substitutes) == ({}, {"poop": 1}, 0)


@rule("Z5")
def test_prices_follow_diet_unless_the_pet_has_its_own():
    breed = pieces_of(kennel()).breed
    assert breed("rat").prices == {4: 1, 5: 2, 6: 3, 7: 4}
    assert breed("cow").prices == {4: 2, 5: 3, 6: 4, 7: 5}
    assert breed("cat").prices == {4: 3, 5: 4, 6: 5, 7: 6}
    eel = pieces_of(delvekit.load("content/examples/swamp-show.yaml")).breed("lantern-eel")
    assert eel.prices == {4: 3, 5: 5, 6: 6, 7: 8}


@rule("Z9")
@pytest.mark.parametrize(("players", "rounds"), [(2, 6), (3, 6), (4, 5)])
def test_the_number_of_rounds(players, rounds):
    rules = delvekit.start(bundled("petz"), players=players).rules
    run = Run(rules, 1)
    for _ in requests(run, Random(1)):
        pass
    assert run.outcome.length == rounds == sum(event.kind == "income" for event in run.events)


@pytest.mark.parametrize("players", [1, 5])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(UsageError, match="2 to 4 players"):
        delvekit.start(bundled("petz"), players=players)


@rule("Z7", "Z10", "Z11", "Z12")
def test_what_each_player_starts_with():
    shop = Shop().step("setup")
    assert shop.table.order == [0, 1, 2, 3]
    player = shop.players[1]
    assert (player.idle, player.gold, player.reputation, player.waiting) == (6, 2, 0, [1, 2, 3, 4])
    assert sorted(card.split()[0] for card in player.hand) == ["green", "purple", "red", "yellow"]
    assert all(card.endswith("?") for card in shop.rules.view(shop.state, 0).players[1].hand)
    first, *others = player.plots
    assert (first.cage.id, first.manure) == (STARTING_CAGE, 1)
    assert [plot.cage for plot in others] == [None] * 3
    cage = shop.rules.pieces.gear("cages", STARTING_CAGE)
    assert (cage.strength, cage.antimagic) == (1, 1)


@rule("Z13", "Z14")
@pytest.mark.parametrize(
    ("players", "shows", "buyers"),
    [(4, [2, 3, 4, 5], [3, 4, 5, 5]), (3, [2, 3, 4, 5, 6], [3, 4, 5, 6, 6])],
)
def test_the_rounds_that_have_exhibitions_and_customers(players, shows, buyers):
    table = refreshed(players, shows[-1]).table
    assert [each.round for each in table.exhibitions] == shows
    assert [each.round for each in table.customers] == buyers
    assert len({each.id for each in table.exhibitions + table.customers}) == len(shows + buyers)


def test_a_sets_own_tiles_are_always_among_those_dealt():
    table = refreshed(4, 5).table
    assert {"sulks", "parade", "child", "witch"} <= {
        b.id for b in table.exhibitions + table.customers
    }


@rule("Z15", "Z16")
def test_the_opening_market():
    market = refreshed().market
    rows = (market.cages, market.add_ons, market.artifacts, market.young, market.older)
    assert [len(row) for row in rows] == [3, 2, 2, 3, 1]
    assert list(market.stands.values()) == [
        {"vegetables": 2},
        {"vegetables": 1, "meat": 1},
        {"meat": 2},
    ]


@rule("Z17", "Z100")
@pytest.mark.parametrize(("foresight", "ahead"), [(False, 1), (True, 2)])
def test_how_far_ahead_tiles_are_revealed(foresight, ahead):
    for round in (1, 2):
        table = refreshed(3, round, foresight=foresight).table
        assert [each.round for each in table.exhibitions] == list(range(2, round + ahead + 1))
        assert [each.round for each in table.customers] == list(range(3, round + ahead + 2))


@rule("Z18")
@pytest.mark.parametrize(("players", "gold"), [(2, [4, 3]), (3, [4, 3, 4]), (4, [4, 3, 3, 4])])
def test_income_is_lower_for_those_who_go_first(players, gold):
    shop = Shop(players)
    shop.table.order = [*range(1, players), 0]
    assert [player.gold for player in shop.step("refresh").players] == gold


@rule("Z8", "Z19", "Z91")
@pytest.mark.parametrize(("show", "food"), [("parade", [4, 0, 3, 1]), ("sulks", [2, 1, 1, 2])])
def test_stands_are_reset_to_the_exhibitions_food_or_else_the_opening_food(show, food):
    shop = Shop(round=2)
    shop.market.stands["vegetables"] = {"vegetables": 9}
    shop.book(show)
    stands = shop.step("refresh").market.stands
    assert [n for stand in stands.values() for n in stand.values()] == food


@rule("Z20", "Z21", "Z22")
def test_artifacts_are_replaced_and_the_lowest_cage_and_add_on_move_up():
    shop = refreshed()
    market = shop.market
    del market.cages[2]
    artifacts, cages, add_ons = list(market.artifacts), list(market.cages), list(market.add_ons)
    refresh_again(shop)
    assert len(market.artifacts) == 2 and not set(market.artifacts) & set(artifacts)
    assert len(market.cages) == 3 and [c for c in market.cages if c in cages] == [cages[1]]
    assert len(market.add_ons) == 2 and market.add_ons[1] not in add_ons
    assert (market.cages[0], market.add_ons[0]) == (cages[1], add_ons[1])


@rule("Z23")
def test_older_pets_become_meat_and_young_ones_become_older():
    shop = Shop(round=2)
    shop.market.older, shop.market.young = ["cow", "cat"], ["rat"]
    market = shop.step("refresh").market
    assert (market.older, len(market.young), market.stands["meat"]) == (["rat"], 3, {"meat": 4})


@rule("Z101")
@pytest.mark.parametrize(
    ("leavings", "stand"), [(False, {"meat": 5}), (True, {"meat": 2, "vegetables": 1, "gold": 1})]
)
def test_some_pets_leave_something_other_than_meat(leavings, stand):
    shop = Shop(round=2, leavings=leavings)
    shop.market.older = ["moss-piglet", "tax-beetle", "draught"]
    assert shop.step("refresh").market.stands["meat"] == stand
    gold = shop.me.gold
    shop.send("meat")
    assert (shop.me.gold - gold, shop.me.food["vegetables"][0]) == (leavings, leavings)


@rule("Z67", "Z71")
def test_three_loops_hold_every_space_and_four_dummies():
    loops = kennel().figures["loops"]
    assert [" ".join(loop) for loop in loops] == [
        "young_a add_on cage_b cage_a older young_b",
        "mixed vegetables vegetable_dummy artifacts meat_dummy meat",
        "judging immigration dummy dummy platform hospital",
    ]
    spaces = Counter(space for loop in loops for space in loop)
    assert len(ACTION_OF) == 14 and all(spaces[space] == 1 for space in ACTION_OF)


@rule("Z68", "Z69", "Z70", "Z71")
def test_where_blockers_start_and_how_they_walk():
    blocked = {players: Shop(players).rules.plan.blocked for players in (2, 3, 4)}
    assert not any(blocked[4].values())
    assert set(blocked[3][1]) == {"young_a", "mixed", "judging"}
    assert set(blocked[3][2]) == {"add_on", "vegetables", "immigration"}
    assert set(blocked[3][6]) == {"young_b", "meat", "hospital"}
    assert set(blocked[2][1] - blocked[3][1]) == {"cage_a", "artifacts", "dummy"}
    assert set(blocked[2][2] - blocked[3][2]) == {"older", "meat_dummy", "platform"}
    assert blocked[2][4] == blocked[2][1]


@rule("Z68")
def test_nobody_may_use_a_blocked_space():
    shop = refreshed(2)
    shop.send("home", imps=2, gold=1)
    assert {"mixed", "artifacts", "judging"}.isdisjoint(shop.offered())
    shop.table.taken = {"young_b": 1, "cage_b": 1}
    shop.send("home", imps=2, gold=1)
    assert {"young", "cage"}.isdisjoint(shop.offered())


@rule("Z72", "Z74")
def test_blocked_spaces_are_dealt_nothing_or_one_fewer():
    market = refreshed(2).market
    assert (market.stands["mixed"], market.artifacts) == ({}, [])
    assert (len(market.cages), len(market.young)) == (2, 2)
    shop = refreshed(2, 3)
    assert (len(shop.market.cages), len(shop.market.young)) == (2, 2)
    assert shop.market.stands["meat"] == {} and shop.said("retired")[-1].endswith("the market.")
    assert len(shop.market.artifacts) == 2 and not refresh_again(shop).market.artifacts


@rule("Z73")
@pytest.mark.parametrize(("round", "left"), [(3, [0, 1]), (5, [1, 0]), (4, [1, 1])])
def test_a_blocker_on_a_food_dummy_takes_from_the_mixed_stand(round, left):
    assert list(Shop(3, round).step("refresh").market.stands["mixed"].values()) == left


@rule("Z75", "Z76")
def test_blockers_freeze_the_add_ons_and_take_the_leftmost_newly_aged_pet():
    shop = Shop(2, round=2)
    market = shop.market
    market.add_ons, market.young, market.older = (
        ["window-box", "squeaky-skull"],
        ["cow", "cat"],
        ["rat"],
    )
    shop.step("refresh")
    assert market.add_ons == ["window-box", "squeaky-skull"]
    assert (market.older, market.stands["meat"]) == (["cat"], {"meat": 3})


def test_a_scenario_pins_tiles_and_keeps_them_out_of_the_draw():
    shop = refreshed(4, 5, pack=bundled("petz"), dungeon="fangs-are-in")
    table = shop.table
    assert [table.exhibition_in(2), table.exhibition_in(4)] == [
        "the-loudest-growl",
        "fireworks-night",
    ]
    assert table.customers_in(4) == ["countess-nightshade"]
    met = [event.data["piece"] for event in shop.told("met")]
    assert len(met) == len(set(met))
    assert "Grudge Badger, Pocket Hydra" in shop.said("market")[3]


def test_a_piece_that_is_not_listed_is_typed_in_and_played():
    show = '{"dislikes": [], "display": true, "likes": ["pets", "pets"], "name": "Fete"}'
    shop = Shop().step("refresh", f"!{show}")
    newt = '{"bars": ["red", "purple"], "diet": ["carnivore"], "name": "Newt"}'
    shop.market.young, shop.table.round = [newt], 2
    shop.send("young", gold=1).step("needs", "a", "!anger", "!magic").step("exhibition")
    assert shop.me.pets[0].cards == ["red anger", "purple magic"]
    assert shop.said("entry")[0] == "Player 1: +2×1 pet = 2."
