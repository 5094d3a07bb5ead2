import pytest

from delvekit.games.petz.state import Tile
from delvekit.games.petz.words.formulas import Formula
from tests.games.petz.shop import Shop, kennel
from tests.support import bundled, pack_of

rule = pytest.mark.rule


def show_of(scores):
    shop = Shop(len(scores), round=2)
    shop.book("sulks")
    for seat, score in enumerate(scores):
        shop.pet("cat", "anger " * max(0, score), 7, seat, suffering=max(0, -score))
    return shop.step("exhibition")


@rule("Z51", "Z52", "Z53")
@pytest.mark.parametrize(
    ("scores", "prizes"),
    [
        ([1, 4, 2, 3], [2, 8, 4, 6]),
        ([3, 0, -1, 1], [8, 0, 0, 6]),
        ([1, 2, 3], [2, 4, 7]),
        ([2, 1], [6, 2]),
        ([2, 2], [5, 5]),
        ([5, 5, 3, 0], [7, 7, 4, 0]),  # worked example 6
        ([6, 2, 2, 2], [8, 4, 4, 4]),
    ],
)
def test_prizes_by_place_with_ties(scores, prizes):
    assert show_of(scores).reputations == prizes


@rule("Z8", "Z28", "Z50")
def test_the_player_picks_the_pet_and_judging_adds_two():
    shop = Shop(round=2)
    shop.book("sulks")
    shop.pet("cat", "anger anger anger")
    shop.pet("rat", "anger anger", suffering=1)
    shop.send("judging").step("exhibition", "b")
    assert shop.asked[0].default == "a"
    assert (
        shop.said("entry")[0] == "Player 1 shows Rat: +1×2 anger, −1×1 suffering, +2 judging = 3."
    )


@rule("Z50")
@pytest.mark.parametrize(("show", "prize"), [("sulks", 0), ("parade", 8)])
def test_a_judge_with_no_pet_scores_only_for_a_whole_display(show, prize):
    shop = Shop(round=2)
    shop.book(show)
    assert shop.send("judging").step("exhibition").me.reputation == prize


def best(shop, scope, **weights):
    return max(entry.total for entry in Formula(scope, weights).entries(shop.me))


def menagerie():
    shop = Shop()
    needs = "red/anger green/anger red/anger green/hunger purple/magic purple/disease"
    shop.pet("cat", needs, suffering=1, mutations=1, manure=1)
    shop.me.plots[3].cage, shop.me.plots[3].manure = Tile("fort"), 2
    return shop


@rule("Z84", "Z87")
@pytest.mark.parametrize(
    ("weights", "score"),
    [
        ({"anger": 2, "disease": -1}, 5),
        ({"hunger": 2, "disease": -1}, 1),
        ({"chosen_need": 2, "suffering": -2}, 4),
        ({"need_types": 2, "suffering": -2}, 6),
        ({"colors": 1, "suffering": -1, "mutations": -1, "manure": -1}, 0),
        ({"anger_colors": 3}, 6),
        ({"chosen_colors": 1, "magic_colors": 0.5}, 2.5),
    ],
)
def test_formulas_on_one_pet(weights, score):
    assert best(menagerie(), "pet", **weights) == score


@rule("Z84", "Z86", "Z88")
@pytest.mark.parametrize(
    ("weights", "score"),
    [
        ({"pets": 2, "mutations": -1}, 3),
        ({"play": 2, "mutations": -2, "manure": -1}, 6 - 2 - 3),
        ({"magic": 1}, 2),
        ({"colors": 1}, 4),
    ],
)
def test_formulas_on_the_whole_display(weights, score):
    shop = menagerie()
    shop.pet("rat", "play play play magic")
    assert best(shop, "display", **weights) == score


@rule("Z84")
def test_a_need_counts_though_it_was_not_met_and_the_player_names_the_chosen_one():
    shop = Shop(round=2)
    shop.book("one-trick-derby")
    shop.pet("cow", "hunger hunger magic")
    assert shop.step("care").step("exhibition", "a hunger").offered() == ["a hunger", "a magic"]
    assert shop.said("entry")[0].startswith("Player 1 shows Cow: +2×2 hunger,")


@rule("Z85")
def test_potions_are_one_more_type_and_one_more_colour():
    shop = Shop()
    shop.pet("rat", "green/hunger green/potion red/potion")
    assert [best(shop, "pet", **{term: 1}) for term in ("need_types", "colors", "potions")] == [
        2
    ] * 3
    assert best(shop, "pet", hunger=1) == 1


def test_the_one_line_exhibition_of_the_manual_works_as_written():
    pack = pack_of("""
        game: petz
        name: Slime
        uses: [base]
        exhibitions:
          - {name: Best in Slime, scope: pet, score: {poop: 2, suffering: -1}}
    """)
    shop = Shop(round=2, pack=pack)
    shop.book("best-in-slime")
    shop.pet("peeper", "poop poop", suffering=1)
    assert shop.step("exhibition").said("entry")[0].endswith("+2×2 poop, −1×1 suffering = 3.")
    printed = pack.print["faces"]["exhibitions"]["best-in-slime"]["rules"]
    assert printed[:2] == ["**+2** for each poop need.", "**−1** for each suffering."]


def seller(*customers, **options):
    shop = Shop(round=5, **options)
    shop.book(None, *customers)
    return shop


@rule("Z55", "Z56", "Z57", "Z89")
@pytest.mark.parametrize(("platform", "reputation", "left"), [("no", 10, 1), ("yes", 15, 0)])
def test_a_sale_pays_reputation_by_match_and_gold_by_size(platform, reputation, left):
    """Worked example 7."""
    shop = seller("child")
    shop.pet("cat", "play play play hunger anger", suffering=1, mutations=1, manure=3)
    me = shop.send("platform").step("sales", "child a", platform).me
    assert (me.reputation, me.gold, me.pets, me.plots[0].manure) == (reputation, 4, [], 3)
    assert (me.platform, me.idle) == (left, 5)
    assert "+2×3 play, +1×1 hunger, −1×1 anger, −1×1 suffering = 5" in shop.said("sold")[0]


@rule("Z54")
def test_only_a_grown_pet_with_a_match_sells_and_one_to_a_customer():
    shop = seller("child")
    shop.pet("cow", "play play play", size=3)
    shop.pet("peeper", "hunger anger")
    shop.pet("cat", "play")
    shop.pet("rat", "hunger")
    shop.pet("rat", "play", seat=1)
    shop.step("sales", "child d", "child a", everyone=True)
    assert shop.offered() == ["child c", "child d", "done"]
    assert (shop.reputations, len(shop.me.pets)) == ([2, 4, 0, 0], 3)
    assert seller("child").step("sales").reputations == [0] * 4


@rule("Z56")
@pytest.mark.parametrize(
    ("sales", "answers", "reputation"), [("each", ["yes"], 9), ("once", [], 8)]
)
def test_the_platform_serves_each_sale_or_one_a_round(sales, answers, reputation):
    shop = seller("child", "witch", platform_sales=sales)
    shop.pet("cat", "play")
    shop.pet("rat", "magic")
    shop.send("platform", imps=2).step("sales", "child a", "yes", "witch b", *answers)
    assert shop.me.reputation == reputation


@rule("Z57", "Z58")
def test_a_negative_price_must_be_covered():
    shop = seller("child")
    shop.pet("rat", "play", mutations=1)
    shop.me.gold = 0
    assert not shop.step("sales").asked
    shop.me.gold = 1
    assert (shop.step("sales", "child a").me.gold, shop.me.reputation) == (0, 4)


@rule("Z59")
def test_assigned_needs_are_discarded_and_the_hand_is_kept():
    shop = Shop()
    pet = shop.pet("rat", "play poop")
    shop.me.hand = ["red anger"]
    decks = shop.step("discards").state.decks
    assert (pet.cards, shop.me.hand) == ([], ["red anger"])
    assert (decks["yellow"].discards, decks["green"].discards) == ({"play": 1}, {"poop": 1})


@rule("Z60")
def test_an_idle_imp_clears_two_manure_from_empty_cages_or_earns_a_gold():
    shop = Shop()
    shop.pet(manure=3)
    for plot in shop.me.plots[1:3]:
        plot.cage, plot.manure = Tile("fort"), 2
    assert shop.step("chores", "b", "c", "c", "done").offered() == ["b", "c", "done"]
    assert ([plot.manure for plot in shop.me.plots], shop.me.gold) == ([3, 1, 0, 0], 2 + 4)


@rule("Z61", "Z62")
def test_food_spoils_and_a_young_pet_grows():
    """Worked example 8."""
    shop = Shop(3, round=2)
    pet, me, seen = shop.pet(size=2), shop.me, []
    me.food["meat"][0] = me.food["vegetables"][0] = 1
    for _ in range(5):
        shop.step("ageing")
        seen.append((pet.size, me.larder("meat"), me.larder("vegetables")))
    assert seen == [(4, 1, 1), (5, 0, 1), (6, 0, 0), (7, 0, 0), (7, 0, 0)]


@rule("Z61", "Z62")
def test_a_pet_grows_by_its_own_step_and_the_last_round_ages_too():
    shop = Shop(round=5)
    pets = [
        shop.pet("rat", size=3),
        shop.pet("doom-snail", size=3),
        shop.pet("pocket-hydra", size=4),
    ]
    shop.me.food["meat"] = [1, 2]
    assert shop.step("ageing").table.step == "finals"
    assert ([pet.size for pet in pets], shop.me.larder("meat")) == ([5, 4, 6], 1)


@rule("Z63", "Z64")
def test_imps_come_home_but_for_hospital_and_platform_whose_space_reopens():
    shop = Shop()
    shop.me.idle, shop.me.hospital = 5, 1
    me = shop.send("platform", imps=2).send("meat").step("ageing").me
    assert (me.idle, me.hospital, me.platform) == (3, 1, 2)
    assert shop.send("platform").me.platform == 3


@rule("Z65", "Z66", "Z102")
@pytest.mark.parametrize(
    ("round", "reputations", "ranked", "order"),
    [
        (3, [9, 9, 9, 0], True, [1, 2, 3, 0]),
        (4, [5, 9, 7, 1], False, [3, 0, 1, 2]),
        (4, [1, 9, 1, 7], False, [2, 3, 0, 1]),
        (4, [0, 9, 1, 7], False, [0, 1, 2, 3]),
        (4, [7, 9, 5, 1], True, [3, 2, 0, 1]),
        (4, [5, 5, 1, 5], True, [2, 3, 0, 1]),
        (5, [9, 9, 0], True, [1, 2, 0]),
    ],
)
def test_who_starts_the_next_round(round, reputations, ranked, order):
    shop = Shop(len(reputations), round, ranked_last_round=ranked)
    for player, reputation in zip(shop.players, reputations, strict=True):
        player.reputation = reputation
    assert shop.step("ageing").table.order == order


def final_scores(shop):
    return [
        event.data["score"] for event in shop.step("finals").told("entry") if not event.data["seat"]
    ]


@rule("Z78", "Z80", "Z81")
@pytest.mark.parametrize(("penalty", "reputation"), [(False, 0), (True, -0.5)])
def test_a_negative_business_score_wins_nothing_and_may_cost(penalty, reputation):
    """Worked example 9."""
    shop = Shop(round=5, final_penalty=penalty)
    me = shop.me
    me.gold, me.food["meat"][1], me.waiting, me.hospital, me.plots[0].manure = 3, 1, [4], 1, 1
    shop.own("ten-foot-scoop")
    assert (final_scores(shop), me.reputation) == ([-0.5, 0], reputation)


@rule("Z78")
def test_business_counts_potions_kept_food_and_imps_on_the_platform():
    shop = Shop(round=5)
    me = shop.me
    me.waiting, me.platform, me.potions, me.artifacts = [], 1, 2, [Tile("pet-glacier", food="meat")]
    assert final_scores(shop)[0] == 1 + 2 + 1 + 1 - 2


@rule("Z77", "Z79", "Z97")
def test_the_final_display_is_ranked_with_no_bonus():
    """Worked example 10."""
    shop = Shop(round=5)
    shop.pet(suffering=1, manure=1, add_on="window-box")
    plots = shop.me.plots
    plots[1].cage, plots[2].cage, plots[2].manure = Tile("fort"), Tile("chalk-circle"), 1
    shop.own("the-judges-diary")
    shop.table.taken = {"judging": 0}
    shop.pet(seat=1, mutations=1)
    assert (final_scores(shop)[1], shop.reputations) == (3, [8, 6, 0, 0])


def test_a_sets_final_takes_the_place_of_the_used_one_of_its_scope():
    pack = pack_of("""
        game: petz
        name: Tidy
        uses: [base]
        exhibitions: [{name: Stocktake, final: true, scope: business, score: {food: 1}}]
    """)
    assert Shop(pack=pack).rules.plan.finals == ["stocktake", "the-inspection"]


@rule("Z82")
@pytest.mark.parametrize(("reputations", "winners"), [([4, 9.5, 9], (1,)), ([7, 2, 7], (0, 2))])
def test_the_highest_reputation_wins_and_ties_share(reputations, winners):
    shop = Shop(3, round=6)
    for player, reputation in zip(shop.players, reputations, strict=True):
        player.reputation, player.plots[0].manure = reputation, 1
    assert shop.rules.outcome(shop.step("finals").state).winners == winners


def test_the_rulebook_sets_its_four_options_and_no_optional_rule():
    guide, rulebook = bundled("petz").options, kennel("rules: rulebook").options
    changed = {name: value for name, value in rulebook.items() if guide[name] != value}
    assert changed == {
        "platform_sales": "once",
        "final_penalty": True,
        "shared_play": "adjacent",
        "kept_food": "either",
    }
    assert True not in guide.values()
