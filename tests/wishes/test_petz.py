"""What designers of Dungeon Petz ask for: each piece's sentence, and what it does in play."""

from functools import cache
from pathlib import Path

import pytest

import delvekit
from delvekit.games.petz.state import Booking
from tests.games.petz.shop import Shop
from tests.support import diagnostics_of

SET = Path(__file__).with_name("petz.yaml")
rule = pytest.mark.rule


@cache
def pack():
    return delvekit.load(SET)


def a_shop(**setup):
    return Shop(pack=pack(), **setup)


def score(shop, exhibition, *answers):
    shop.book(exhibition)
    return shop.step("exhibition", *answers).told("entry")[0].data["score"]


def test_the_set_is_sound_and_needs_no_words_of_its_own():
    assert [each for each in diagnostics_of(SET.read_text()) if each.severity != "note"] == []
    assert "manual:" not in SET.read_text() and "text:" not in SET.read_text()


def test_sentences(snapshot):
    faces = pack().print["faces"]
    own = [(kind, piece) for kind in pack().pieces for piece in pack().own(kind)]
    assert {p["name"]: faces[kind][p["id"]]["rules"] for kind, p in own} == snapshot


def test_a_carnivore_eats_only_meat():
    shop = a_shop()
    shop.pet("squidlet", "hunger")
    shop.me.food = {"vegetables": [1, 0, 0], "meat": [1, 0]}
    assert shop.step("care", "meat 0").offered() == ["meat 0", "starve"]


def test_a_tank_holds_anger_and_magic_and_absorbs_a_poop():
    shop = a_shop()
    pet = shop.pet("squidlet", "poop poop anger magic", cage="glass-tank")
    assert (shop.step("care").me.plots[0].manure, pet.is_content) == (1, True)


def test_a_toy_meets_one_play():
    shop = a_shop()
    pet = shop.pet("squidlet", "play play", add_on="knotted-rope")
    shop.step("care", "done")
    assert pet.suffering == 1


def test_a_contest_scores_hunger_against_disease():
    shop = a_shop()
    shop.pet("squidlet", "hunger hunger disease")
    assert score(shop, "pie-race") == 4


def test_a_customer_likes_anger_and_dislikes_disease_and_mutation():
    shop = a_shop()
    shop.pet("squidlet", "anger anger disease", mutations=1)
    shop.book(None, "the-wrecker")
    assert shop.step("sales", "the-wrecker a").me.reputation == 2 * 3


@rule("Z107")
def test_an_exhibition_scores_the_largest_pet_less_the_smallest():
    shop = a_shop()
    for id, size in (("squidlet", 7), ("mint-hen", 2), ("dock-bully", 4)):
        shop.pet(id, size=size)
    assert score(shop, "little-and-large") == 5


@pytest.mark.parametrize(("last", "points"), [("magic", 7), ("poop", 3)])
def test_all_four_colours_earn_a_bonus(last, points):
    shop = a_shop()
    shop.pet("squidlet", f"hunger anger play {last}")
    shop.me.revealed = True
    assert score(shop, "full-spectrum") == points


@rule("Z108")
@pytest.mark.parametrize(
    ("needs", "answers", "gold"),
    [
        ("poop play anger", ["a"], 2),
        ("play", ["done"], 0),
        ("anger anger", ["catch with 1"], 0),
        ("magic magic", [], 0),
        ("green/wash", ["no"], 0),
    ],
)
def test_a_pet_lays_gold_if_all_its_needs_are_met(needs, answers, gold):
    shop = a_shop()
    shop.pet("mint-hen", needs)
    assert shop.step("care", *answers).me.gold == 2 + gold


@rule("Z119")
def test_a_need_of_the_sets_own_is_met_by_a_tub_or_an_imp_or_hurts():
    shop = a_shop()
    pet = shop.pet("squidlet", "green/wash green/wash yellow/wash", add_on="tin-tub")
    assert (shop.step("care", "yes", "no").me.idle, pet.suffering) == (5, 1)
    assert shop.state.decks["green"].cards["wash"] == 3


def test_a_need_of_the_sets_own_is_printed_and_scored():
    kit = delvekit.games.get_game("petz").play.kit(pack(), a_shop().rules.setup, False)
    assert {("needs", "green-wash", 3), ("needs", "yellow-wash", 2)} <= set(kit.pieces)
    assert "**Wash** is a need" in dict(kit.sections)["What this set adds"][0]
    shop = a_shop()
    shop.pet("squidlet", "green/wash yellow/wash", manure=1)
    shop.me.revealed = True
    assert score(shop, "bathing-beauties", "meat") == 4
    assert shop.me.larder("meat") == 1


def peering(*answers):
    shop = a_shop(round=2)
    shop.own("brass-periscope")
    return shop.step("refresh", "!pie-race", "!the-wrecker", *answers)


def face_down(shop, seat):
    return [(tile.round, tile.id) for tile in shop.rules.view(shop.state, seat).face_down]


@rule("Z112")
def test_a_tile_that_is_looked_at_is_secret_and_then_revealed():
    shop = peering("no")
    ((round, id),) = face_down(shop, 0)
    assert (round, face_down(shop, 1)) == (4, [(4, "")])
    shop.me.artifacts, shop.table.round = [], 3
    assert Booking(4, id) in shop.step("refresh").table.exhibitions


@rule("Z113")
def test_a_tile_that_is_swapped_is_gone():
    ((_, id),) = face_down(peering("no"), 0)
    shop = peering("yes")
    shop.me.artifacts, shop.table.round = [], 3
    assert shop.step("refresh").table.exhibition_in(4) not in (id, None)


@rule("Z110")
def test_food_of_either_type_feeds_any_pet():
    shop = a_shop()
    shop.market.artifacts = ["ships-biscuit"]
    pet = shop.pet("mint-hen", "hunger hunger", add_on="slop-trough")
    shop.send("artifacts").step("care", "kept either")
    assert (pet.suffering, shop.me.all_food) == (0, 0)


@rule("Z105")
def test_a_bully_hurts_its_neighbours():
    shop = a_shop()
    pets = [
        shop.pet("dock-bully", "anger"),
        *map(shop.pet, ("squidlet", "mint-hen", "ember-chick")),
    ]
    shop.step("care")
    assert [pet.suffering for pet in pets] == [0, 1, 1, 0]


@rule("Z116")
def test_a_thick_hide_softens_what_the_rules_do_once_a_round():
    shop = a_shop()
    pet = shop.pet("dock-bully", "hunger hunger hunger")
    shop.step("care")
    assert pet.suffering == 2


def test_a_chick_grows_in_place_of_one_mutation_and_is_not_sold_small():
    shop = a_shop()
    pet = shop.pet("ember-chick", "magic magic")
    shop.book(None, "the-sideshow-owner")
    assert shop.step("sales").asked == []
    shop.step("care", "yes").step("sales", "done")
    assert (pet.size, pet.mutations) == (5, 0)


@rule("Z117")
@pytest.mark.parametrize(("manure", "size"), [(0, 5), (1, 6)])
def test_a_frame_forces_growth_while_it_is_dirty(manure, size):
    shop = a_shop()
    pet = shop.pet("squidlet", cage="forcing-frame", manure=manure)
    shop.step("ageing")
    assert pet.size == size


@rule("Z114")
def test_a_bomb_soils_the_largest_pet_of_each_other_player():
    shop = a_shop()
    shop.own("stink-bomb")
    shop.pet("squidlet", size=3, seat=1)
    shop.pet("mint-hen", size=5, seat=1)
    assert [plot.manure for plot in shop.step("needs", "yes").players[1].plots] == [0, 1, 0, 0]


@rule("Z106")
@pytest.mark.parametrize(
    ("customer", "gold", "potions"), [("the-sideshow-owner", 8, 1), ("the-wrecker", 6, 0)]
)
def test_a_customers_abilities_count_in_its_own_sale(customer, gold, potions):
    """The price is 3, the bully's 2 more, and the receipt book adds 1."""
    shop = a_shop()
    shop.own("receipt-book")
    shop.pet("dock-bully", "anger")
    shop.book(None, "the-sideshow-owner", "the-wrecker")
    me = shop.step("sales", f"{customer} a").me
    assert (me.gold - 2, me.potions) == (gold, potions)
