import pytest

from tests.games.petz.shop import Shop

rule = pytest.mark.rule


@rule("Z39")
def test_needs_resolve_in_order_across_all_of_a_players_pets_and_players_in_turn():
    shop = Shop()
    shop.table.order = [1, 2, 3, 0]
    shop.pet("cat", "disease magic magic play", size=7, manure=2)
    shop.pet("cow", "anger anger poop hunger")
    shop.pet("rat", "poop", seat=1)
    shop.step("care", "a", "catch with 1", everyone=True)
    kinds = [event.kind for event in shop.log.events if event.text and event.kind != "needs"]
    assert kinds == ["poop", "suffering", "poop", "played", "caught", "mutation", "suffering"]
    assert shop.said("poop")[0].startswith("Rat") and "hungry" in shop.said("suffering")[0]


@rule("Z40")
@pytest.mark.parametrize(
    ("pet", "menu"),
    [("cow", ["vegetables 1"]), ("cat", ["meat 0"]), ("rat", ["meat 0", "vegetables 1"])],
)
def test_hunger_takes_a_chosen_food_of_the_pets_diet_or_adds_suffering(pet, menu):
    shop = Shop()
    hungry = shop.pet(pet, "hunger hunger")
    shop.me.food = {"vegetables": [0, 1, 0], "meat": [1, 0]}
    shop.step("care", "starve", menu[-1])
    assert shop.offered() == [*menu, "starve"]
    assert (hungry.suffering, shop.me.larder("vegetables") + shop.me.larder("meat")) == (1, 1)


@rule("Z41")
def test_each_poop_adds_manure():
    shop = Shop()
    shop.pet("rat", "poop poop", manure=1)
    assert shop.step("care").me.plots[0].manure == 3


@rule("Z42", "Z43")
@pytest.mark.parametrize("shared_play", ["any", "adjacent"])
def test_one_imp_plays_once_with_each_of_two_pets(shared_play):
    """Worked example 5."""
    shop = Shop(shared_play=shared_play)
    cat, rat = shop.pet("cat", "play play"), shop.pet("rat", "play")
    shop.me.idle = 1
    assert shop.step("care", "a+b").offered() == ["a+b", "a", "b", "done"]
    assert (cat.suffering, rat.suffering, shop.me.idle) == (1, 0, 0)


@rule("Z42")
@pytest.mark.parametrize(
    ("shared_play", "pairs"),
    [("any", "a+b a+c a+d b+c b+d c+d"), ("adjacent", "a+b a+c b+d c+d")],
)
def test_diagonal_pets_share_an_imp_unless_they_must_be_adjacent(shared_play, pairs):
    shop = Shop(shared_play=shared_play)
    for id in ("cat", "rat", "cow", "peeper"):
        shop.pet(id, "play")
    assert [key for key in shop.step("care", "done").offered() if "+" in key] == pairs.split()


@rule("Z44", "Z47")
def test_magic_beyond_antimagic_mutates_and_two_mutations_lose_the_pet():
    shop = Shop()
    calm, odd = shop.pet("cow", "magic"), shop.pet("cat", "magic magic")
    shop.pet("rat", "magic magic", mutations=1)
    shop.step("care")
    assert (calm.mutations, odd.mutations, shop.me.lost) == (0, 1, ["rat"])


@rule("Z45")
@pytest.mark.parametrize(
    ("idle", "answers", "hurt", "kept"),
    [(2, ["catch with 2"], 2, 1), (2, ["lose"], 0, 0), (1, [], 0, 0)],
)
def test_anger_beyond_strength_hurts_imps_or_loses_the_pet(idle, answers, hurt, kept):
    """Worked example 3."""
    shop = Shop()
    shop.pet("cat", "anger anger anger")
    shop.me.idle = idle
    me = shop.step("care", *answers).me
    assert (me.hospital, me.idle, len(me.pets)) == (hurt, idle - hurt, kept)


@rule("Z46")
@pytest.mark.parametrize(
    ("disease", "manure", "suffering"),
    [(0, 5, 0), (1, 1, 0), (2, 0, 0), (1, 2, 2), (3, 0, 2), (2, 3, 4)],
)
def test_disease_and_manure_together_add_suffering(disease, manure, suffering):
    shop = Shop()
    pet = shop.pet("rat", "disease " * disease, size=7, manure=manure)
    shop.step("care")
    assert pet.suffering == suffering


@rule("Z41", "Z46", "Z47", "Z48")
def test_a_young_pet_is_lost_to_disease_in_the_starting_cage():
    """Worked example 2."""
    shop = Shop()
    shop.pet("cow", "poop disease", size=2, manure=1)
    shop.me.reputation = 27
    assert (shop.step("care").me.pets, shop.me.plots[0].manure) == ([], 2)
    assert shop.me.reputation == 27 and shop.step("losses").me.reputation == 25


@rule("Z48", "Z81")
@pytest.mark.parametrize(("before", "after"), [(100, 80), (30, 24), (9.5, 9.5), (-15, -15)])
def test_losses_are_paid_together_by_full_tens(before, after):
    """Worked example 4."""
    shop = Shop()
    shop.me.reputation, shop.me.lost = before, ["cow", "cat"]
    assert shop.step("losses").me.reputation == after == shop.step("losses").me.reputation


@rule("Z48")
def test_the_exhibitions_prize_is_won_before_a_loss_is_paid():
    shop = Shop(round=2)
    shop.book("parade")
    shop.pet("cow")
    shop.me.reputation, shop.me.lost = 5, ["cat"]
    assert shop.step("care", everyone=True).table.step == "exhibition"
    assert shop.step("exhibition").table.step == "losses"
    assert shop.step("losses").me.reputation == 5 + 8 - 1


@rule("Z49")
def test_a_lost_pets_cards_are_discarded_unresolved_and_unscored():
    shop = Shop(round=2)
    shop.book("sulks")
    shop.pet("cat", "hunger hunger poop anger", suffering=3, manure=1)
    shop.step("care").step("exhibition")
    assert shop.state.decks["green"].discards == {"hunger": 2, "poop": 1}
    assert (shop.me.plots[0].manure, shop.me.reputation, len(shop.told("lost"))) == (1, 0, 1)
