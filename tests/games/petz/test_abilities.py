import pytest

from tests.games.petz.shop import Shop, kennel
from tests.support import pack_of

rule = pytest.mark.rule


@rule("Z83")
def test_cage_and_add_on_stack_and_each_works_once():
    shop = Shop()
    cow = shop.pet("cow", "hunger hunger hunger", cage="walled-garden", add_on="window-box")
    rat = shop.pet("rat", "play play play", cage="hall-of-mirrors", add_on="squeaky-skull")
    shop.pet("cat", "poop poop poop", cage="bottomless-hutch", add_on="tame-dung-beetle", manure=2)
    shop.step("care", "done")
    assert (cow.suffering, rat.suffering, shop.me.plots[2].manure) == (1, 1, 3)


@rule("Z83")
def test_add_ons_raise_strength_and_antimagic_and_absorb_only_new_manure():
    shop = Shop()
    shop.pet("cat", "anger anger anger", add_on="second-padlock")
    rat = shop.pet("rat", "magic magic magic", add_on="lucky-horseshoe")
    shop.pet("cow", add_on="tame-dung-beetle", manure=1)
    shop.step("care", "catch with 1")
    assert (shop.me.hospital, rat.mutations, shop.me.plots[2].manure) == (1, 1, 1)


@rule("Z83")
@pytest.mark.parametrize(
    ("add_on", "suffering"), [("window-box", [0, 1, 0]), ("adventurer-flap", [1, 0, 0])]
)
def test_a_cage_feeds_only_a_pet_that_eats_its_food(add_on, suffering):
    shop = Shop()
    pets = [shop.pet(id, "hunger", add_on=add_on) for id in ("cow", "cat", "rat")]
    shop.step("care")
    assert [pet.suffering for pet in pets] == suffering


@rule("Z92")
def test_a_book_adds_a_card_of_one_of_two_colours_for_good():
    shop = Shop()
    shop.market.artifacts = ["parlour-hexes"]
    shop.send("artifacts", "way 2", "!magic")
    assert len(shop.offered(1)) == 2 and shop.me.hand == ["purple magic"]
    shop.pet("rat", size=2)
    shop.step("needs", "stay", "!play", "!magic").step("discards").step("ageing")
    assert shop.me.hand == ["purple magic"]
    books = [a for a in shop.rules.pack.of("artifacts") if "extra_card" in str(a["abilities"])]
    assert len(books) == 4


@rule("Z93")
def test_up_to_three_cards_are_exchanged_within_their_colours_before_the_draw():
    shop = Shop()
    shop.own("mood-barometer")
    cat = shop.pet("cat", size=2)
    shop.me.hand = ["green disease", "green poop", "purple disease", "purple play"]
    exchanged = ["green disease", "purple disease", "purple play"]
    shop.step("needs", "stay", *exchanged, "!hunger", "!magic", "!anger", "!poop", "!play")
    assert shop.me.hand == ["green hunger", "green poop", "purple anger", "purple magic"]
    assert cat.cards == ["red poop", "yellow play"]


@rule("Z94")
def test_one_imp_scoops_two_manure_at_moments_of_its_owners_choice():
    shop = Shop(round=2)
    shop.book("parade")
    shop.own("ten-foot-scoop")
    pet = shop.pet("rat", "poop disease", manure=1)
    shop.pet("cow", manure=3)
    shop.step("care", "a", "done")
    assert (pet.suffering, shop.me.idle) == (0, 5)
    shop.step("exhibition", "b").step("losses")
    assert ([plot.manure for plot in shop.me.plots[:2]], shop.me.idle) == ([1, 2], 5)
    assert "−1×3 manure" in shop.said("entry")[0]


@rule("Z94")
def test_the_scoop_can_wait_for_the_end_of_the_phase_and_needs_an_idle_imp():
    shop = Shop()
    shop.own("ten-foot-scoop")
    shop.pet(manure=5)
    assert shop.step("care").step("losses", "a", "a").me.plots[0].manure == 3
    shop.step("ageing").me.idle = 0
    assert not shop.step("care").step("losses").asked


@rule("Z95")
def test_two_imps_each_add_strength_or_antimagic_unhurt():
    shop = Shop()
    shop.own("very-thick-mittens")
    pet = shop.pet("cat", "anger anger magic magic magic")
    me = shop.step("care", "yes", "yes").me
    assert (me.idle, me.hospital, pet.mutations) == (4, 0, 1)


def with_coffee(*artifacts, idle=1):
    shop = Shop()
    shop.own("bottomless-coffee-pot", *artifacts)
    shop.me.idle = idle
    return shop


@rule("Z96")
def test_one_imp_a_round_counts_twice_at_play_or_at_catching():
    shop = with_coffee(idle=2)
    bored = shop.pet("rat", "play play")
    shop.pet("cat", "anger anger anger")
    shop.step("care", "a", "yes", "a")
    assert (bored.suffering, shop.me.lost) == (0, ["cat"])
    shop = with_coffee()
    shop.pet("cat", "anger anger anger")
    assert (shop.step("care", "catch with 1").me.hospital, shop.me.lost) == (1, [])


@rule("Z96")
def test_the_doubled_imp_guards_and_scoops_for_two():
    shop = with_coffee("very-thick-mittens")
    pet = shop.pet("rat", "magic magic magic")
    shop.step("care", "yes", "yes")
    assert pet.mutations == 0
    shop = with_coffee("ten-foot-scoop")
    shop.pet(manure=5)
    assert shop.step("care").step("losses", "a", "yes", "a", "a", "a").me.plots[0].manure == 1


@rule("Z96")
def test_the_doubled_imp_cleans_for_two_but_earns_for_one():
    shop = with_coffee()
    shop.me.plots[0].manure = 5
    assert shop.step("care").step("chores", *"aaaa").me.plots[0].manure == 1
    assert with_coffee().step("care").step("chores").me.gold == 3


@rule("Z97")
def test_influence_breaks_a_tie_in_an_ordinary_exhibition():
    shop = Shop(round=2)
    shop.book("sulks")
    shop.own("the-judges-diary")
    for seat in (0, 1):
        shop.pet("cat", "anger", seat=seat)
    assert shop.step("exhibition").reputations == [8, 6, 0, 0]
    assert shop.said("entry")[0].endswith("+½ The Judge's Diary = 1½.")


@rule("Z98")
def test_storage_arrives_full_never_spoils_and_refills_before_food_spoils():
    shop = Shop(3)
    shop.market.artifacts = ["pet-glacier"]
    shop.send("artifacts", "way 2")
    shop.me.food["vegetables"][0] = 1
    shop.step("ageing").step("ageing")
    pet = shop.pet("cat", "hunger")
    shop.step("care", "kept meat", everyone=True).step("ageing", "vegetables 2").step("ageing")
    assert (pet.suffering, shop.me.larder("meat"), shop.me.larder("vegetables")) == (0, 0, 1)


def fitted(ability):
    return pack_of(
        f"game: petz\nname: X\nuses: [base]\nadd_ons: [{{name: Gizmo, abilities: [{ability}]}}]"
    )


def test_an_ability_can_have_a_condition_a_price_and_a_limit():
    pack = fitted("{if: {diet: carnivore}, pay: {gold: 1}, limit: single_use, do: {absorb: 2}}")
    assert pack.print["faces"]["add_ons"]["gizmo"]["rules"] == [
        "Single use, for one round, if the pet is a carnivore, you may pay 1 [gold] gold: absorbs "
        "2 new [manure] manure."
    ]
    shop = Shop(pack=pack)
    shop.pet("lap-shark", "poop poop", add_on="gizmo")
    shop.pet("peeper", "poop", add_on="gizmo")
    shop.step("care", "yes").step("care")
    assert (shop.me.gold, [plot.manure for plot in shop.me.plots[:2]]) == (1, [2, 2])


def test_steps_branch_on_the_pet():
    step = "{if: {any: [{mutated: true}, {size: {at_least: 6}}]}, absorb: 2, else: {absorb: 1}}"
    shop = Shop(pack=fitted(f"{{do: {step}}}"))
    for more in ({}, {"mutations": 1}, {"size": 6}):
        shop.pet("peeper", "poop poop", add_on="gizmo", **more)
    assert [plot.manure for plot in shop.step("care").me.plots] == [1, 0, 0, 0]


def test_a_manual_rule_is_prompted_and_takes_effect_through_a_gauge():
    shop = Shop(pack=fitted("{when: poop, manual: Hold your nose or gain 1 suffering.}"))
    pet = shop.pet("peeper", "poop", add_on="gizmo")
    assert shop.step("care").said("manual") == ["Gizmo: Hold your nose or gain 1 suffering."]
    shop.me.reputation = 2.5
    shop.rules.correct(shop.state, "player 1 peeper suffering", 1)
    shop.rules.correct(shop.state, "player 1 reputation", 7)
    assert (pet.suffering, shop.me.reputation) == (1, 7.5)


@rule("Z98")
@pytest.mark.parametrize(("rules", "answers"), [("guide", []), ("rulebook", ["kept meat"])])
def test_by_the_rulebook_kept_food_is_of_either_type(rules, answers):
    pack = kennel(f"rules: {rules}\n")
    shop = Shop(pack=pack)
    shop.own("pet-glacier")
    shop.me.artifacts[0].food = "meat"
    cow = shop.pet("cow", "hunger")
    shop.step("care", *answers)
    assert (cow.suffering, shop.me.artifacts[0].food) == ((0, "") if answers else (1, "meat"))
    assert shop.said("fed") == ["Cow eats 1 vegetable."] * len(answers)
    printed = pack.print["faces"]["artifacts"]["pet-glacier"]["rules"]
    assert ("Any pet can eat it." in printed) == bool(answers)


def test_a_choice_is_answered_by_its_place_and_not_by_its_wording():
    shop = Shop(3)
    shop.market.artifacts = ["pet-glacier"]
    assert shop.send("artifacts", "way 1").asked[-1].options == {
        "way 1": "Put 1 unspoiling vegetable on it",
        "way 2": "Put 1 unspoiling meat on it",
    }
