import pytest

from delvekit.games.petz.state import Group, Pet, Tile
from tests.games.petz.shop import Shop

rule = pytest.mark.rule


@rule("Z24")
def test_groups_are_formed_in_secret_from_what_is_left():
    shop = Shop().step("groups", "2", "1", "1", "0", "0")
    assert shop.me.groups == [Group(2, 1), Group(1, 0)]
    assert (shop.offered(2), shop.offered(3)) == (["0", "1", "2", "3", "4"], ["0", "1"])
    assert all(decision.secret for decision in shop.asked)
    seen = shop.rules.view(shop.state, 1).players[0]
    assert (seen.groups, seen.idle, seen.gold) == ([], 6, 2)
    assert shop.rules.view(shop.state, 0).players[0].groups == shop.me.groups


@rule("Z24")
def test_nobody_forms_more_than_six_groups():
    shop = Shop()
    shop.me.idle, shop.me.gold = 10, 0
    assert len(shop.step("groups", *"111111").me.groups) == 6


@rule("Z25", "Z26")
def test_larger_groups_go_first_and_equal_ones_take_turns():
    """Worked example 1."""
    shop = Shop(3)
    a, b, c = shop.players
    a.groups, b.groups = [Group(2, 0), Group(2, 2)], [Group(3, 1), Group(3, 1)]
    c.groups = [Group(4, 1), Group(1, 1)]
    shop.step("shopping", *["home"] * 6)
    order = ["ABC"[event.data["seat"]] + str(event.data["size"]) for event in shop.told("home")]
    assert order == ["C5", "A4", "B4", "B4", "A2", "C2"]


@rule("Z26")
def test_a_player_chooses_among_equal_groups_and_sends_one_a_turn():
    shop = Shop()
    shop.table.order = [1, 2, 3, 0]
    shop.me.groups, shop.players[1].groups = [Group(2, 0)], [Group(2, 0), Group(1, 1)]
    shop.step("shopping", "1+1", "home", "home", "home")
    assert [(e.data["seat"], e.data["group"]) for e in shop.told("home")] == [
        (1, "1 imp with 1 gold"),
        (0, "2 imps"),
        (1, "2 imps"),
    ]


@rule("Z27")
def test_a_group_spends_all_its_gold_unless_it_stays_home():
    shop = Shop().send("home", imps=2, gold=2)
    assert (shop.me.idle, shop.me.gold) == (6, 2)
    shop.send("judging", imps=2, gold=2)
    assert (shop.me.idle, shop.me.gold) == (4, 0)
    assert "judging" not in shop.send("home").offered()


@rule("Z28")
def test_cages_need_two_imps_and_pets_need_gold_and_each_has_two_spaces():
    shop = Shop()
    shop.me.idle, shop.me.gold = 20, 20
    assert {"cage", "young", "older"}.isdisjoint(shop.send("home").offered())
    assert {"young", "older"} <= set(shop.send("home", gold=1).offered())
    assert "cage" not in shop.offered()
    for action in ("cage", "cage", "young", "young", "older"):
        shop.send(action, imps=2, gold=1)
    assert shop.send("home", imps=2, gold=1).offered() == [
        *("vegetables", "mixed", "meat", "artifacts", "add_on"),
        *("immigration", "hospital", "judging", "platform", "home"),
    ]


@rule("Z28", "Z15", "Z23")
def test_what_the_market_spaces_give():
    shop = Shop()
    market, me = shop.market, shop.me
    me.idle = 9
    market.stands["mixed"] = {"vegetables": 2, "meat": 1}
    market.artifacts = ["ten-foot-scoop", "mood-barometer"]
    market.cages, market.add_ons = ["fort", "chalk-circle"], ["window-box", "squeaky-skull"]
    market.young, market.older = ["cow", "cat"], ["rat"]
    shop.send("mixed").send("artifacts").send("cage", "chalk-circle", imps=2)
    shop.send("add_on", "window-box").send("young", "cat", gold=1).send("older", gold=1)
    assert (me.food, market.stands["mixed"]) == ({"vegetables": [2, 0, 0], "meat": [1, 0]}, {})
    assert (len(me.artifacts), market.artifacts) == (2, [])
    assert (me.new_cages, me.new_add_ons) == (["chalk-circle"], ["window-box"])
    assert [(pet.id, pet.size) for pet in me.pets] == [("cat", 2), ("rat", 3)]
    assert (market.cages, market.add_ons, market.young) == (["fort"], ["squeaky-skull"], ["cow"])


@rule("Z28", "Z29")
def test_collected_imps_cannot_work_until_the_next_round():
    shop = Shop(round=2)
    me = shop.me
    me.idle, me.hospital, shop.players[1].hospital = 4, 2, 1
    shop.send("immigration").send("hospital")
    assert (me.idle, me.waiting, me.hospital, shop.players[1].hospital) == (2, [3, 4], 0, 1)
    assert (me.potions, shop.table.potions) == (1, 4)
    assert shop.step("ageing").me.idle == 8


@rule("Z30")
@pytest.mark.parametrize("action", ["meat", "artifacts", "cage", "add_on", "young", "hospital"])
def test_an_empty_space_may_be_taken_for_nothing(action):
    shop = Shop()
    shop.table.potions = 0
    me = shop.send(action, imps=2, gold=1).me
    assert (me.idle, me.gold, me.potions, me.larder("meat")) == (4, 1, 0, 0)
    assert not (me.pets or me.artifacts or me.new_cages or me.new_add_ons)


@rule("Z7", "Z31", "Z32")
def test_a_new_tile_covers_only_its_own_kind():
    shop = Shop()
    plot = shop.me.plots[0]
    plot.add_on, plot.manure, shop.me.new_cages = Tile("window-box"), 2, ["fort"]
    assert shop.step("needs", "a").offered() == ["a", "b", "c", "d"]
    assert (plot.cage.id, plot.add_on.id, plot.manure) == ("fort", "window-box", 2)
    shop.me.new_add_ons = ["squeaky-skull"]
    shop.step("needs", "a")
    assert [tile.id for _, tile in shop.me.tiles()] == ["fort", "squeaky-skull"]
    assert not shop.step("needs").asked


@rule("Z33")
def test_an_add_on_with_no_cage_houses_nothing_and_helps_no_other_plot():
    shop = Shop()
    shop.me.new_add_ons, shop.me.pets = ["window-box"], [Pet("cow", "Cow", 2)]
    shop.step("needs", "b", "a", "!hunger", "!hunger")
    assert shop.offered(1) == ["a", "release"]
    assert not shop.step("care").me.pets


@rule("Z34")
def test_a_pet_with_no_cage_is_lost_before_any_card_is_drawn():
    shop = Shop()
    shop.me.pets = [Pet("cow", "Cow", 2), Pet("cat", "Cat", 2)]
    shop.step("needs", "a", "!poop", "!poop")
    assert ([pet.id for pet in shop.me.pets], shop.me.lost, shop.me.hand) == (["cow"], ["cat"], [])


@rule("Z34", "Z48")
def test_letting_a_pet_go_is_losing_it():
    shop = Shop()
    shop.pet()
    shop.me.reputation = 10
    assert shop.step("needs", "move", "release").step("losses").me.reputation == 9


@rule("Z35")
def test_tokens_move_with_a_pet_and_manure_does_not():
    shop = Shop()
    cat = shop.pet("cat", size=2, suffering=1, mutations=1, manure=3)
    shop.me.plots[3].cage = Tile("fort")
    shop.step("needs", "move", "d")
    assert (cat.plot, cat.suffering, cat.mutations) == (3, 1, 1)
    assert [plot.manure for plot in shop.me.plots] == [3, 0, 0, 0]


@rule("Z4", "Z36", "Z37")
def test_each_active_bar_draws_and_takes_a_card_of_its_colour():
    shop = Shop()
    cow = shop.pet("cow", size=3)
    shop.me.hand = ["green disease", "red play", "yellow play"]
    shop.step("needs", "stay", "!hunger", "!poop", "!anger", "poop", "hunger", "play")
    assert (shop.offered(1), shop.offered(3)) == (["disease", "hunger", "poop"], ["anger", "play"])
    assert cow.cards == ["green poop", "green hunger", "red play"]
    assert shop.me.hand == ["green disease", "red anger", "yellow play"]
    assert all(decision.secret for decision in shop.asked[1:])
    assert [event.only for event in shop.told("draw")] == [0]
    assert shop.rules.view(shop.state, 1).players[0].pets[0].cards == []
    shop.step("care", "done")
    assert shop.rules.view(shop.state, 1).players[0].pets[0].cards == cow.cards


@rule("Z38", "Z59")
def test_a_potion_needs_nothing_and_costs_a_card_of_its_bars_colour():
    shop = Shop()
    cat = shop.pet("cat", size=2)
    shop.me.hand, shop.me.potions, shop.table.potions = ["red poop"], 2, 3
    shop.step("needs", "stay", "!anger", "!play", "potion", "potion")
    assert shop.rules.view(shop.state, 1).players[0].potions == 2
    assert not shop.step("care").asked and (cat.suffering, len(shop.me.hand)) == (0, 3)
    shop.step("losses", "red anger")
    assert (shop.offered(), shop.me.hand) == (["red anger", "red poop"], ["red poop"])
    assert shop.step("discards").table.potions == 5


@rule("Z99")
def test_a_card_may_also_be_its_decks_dominant_need_only_under_the_option():
    shop = Shop(double_needs=True)
    cow = shop.pet("cow", size=2)
    shop.step("needs", "stay", "!hunger", "!poop", "poop+hunger")
    assert shop.offered(1) == ["hunger", "poop", "poop+hunger"]
    shop.me.food["vegetables"][0] = 2
    shop.step("care", "vegetables 0", "vegetables 0").step("discards")
    assert (shop.me.plots[0].manure, shop.me.larder("vegetables"), cow.suffering) == (1, 0, 0)
    assert shop.state.decks["green"].discards == {"poop": 1, "hunger": 1}
    plain = Shop()
    plain.pet("cow", size=2)
    assert plain.step("needs", "stay", "!hunger", "!poop", "poop").offered(1) == ["hunger", "poop"]
