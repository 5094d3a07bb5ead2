from collections import Counter
from functools import partial

import pytest

import delvekit
from delvekit.engine import RandomBot, Run, play_out
from delvekit.engine.sitting import Seating, Sitting
from delvekit.games import get_game
from delvekit.games.petz.bot import SmartBot
from delvekit.games.petz.bot.keeper import Keeper
from delvekit.games.petz.bot.shopper import Shopper
from tests.games.petz.harness import OPTIONAL, RULEBOOK, check_invariants
from tests.games.petz.shop import Shop
from tests.support import bundled, pack_of


def planned(shop, hand):
    shop.me.hand = sorted(hand)
    return Keeper(shop.rules.facts(), shop.table, 0).plan()


@pytest.mark.parametrize(
    ("customer", "card"), [("child", "play"), ("the-head-of-security", "anger")]
)
def test_it_assigns_the_cards_that_the_customer_likes(customer, card):
    shop = Shop(round=3)
    shop.book(None, customer)
    shop.pet("cat", size=4, cage="fort")
    hand = ["red anger", "red play", "yellow magic", "green poop", "purple magic"]
    assert planned(shop, hand)[0] == f"red {card}"


@pytest.mark.parametrize(("cage", "anger"), [("fort", 1), ("wizards-bell-jar", 0)])
def test_it_plays_for_the_exhibition_only_if_the_pet_survives(cage, anger):
    shop = Shop(round=5)
    shop.book("the-loudest-growl")
    shop.pet("cow", size=2, cage=cage)
    shop.me.idle = 0
    assert planned(shop, ["green anger", "green poop", "green poop"]).count("green anger") == anger


def test_it_spends_a_potion_to_save_a_pet():
    shop = Shop()
    shop.pet("cow", size=2)
    shop.me.potions = 1
    assert "green potion" in planned(shop, ["green hunger", "green hunger"])


@pytest.mark.parametrize(("kept_food", "hunger"), [("own", 0), ("either", 1)])
def test_it_counts_on_kept_food_that_any_pet_can_eat(kept_food, hunger):
    shop = Shop(round=3, kept_food=kept_food)
    shop.own("pet-glacier")
    shop.me.artifacts[0].food, shop.me.idle = "meat", 0
    shop.pet("cow", size=2, cage="fort")
    hand = ["green anger", "green play", "green hunger"]
    assert planned(shop, hand).count("green hunger") == hunger


def test_it_buys_the_pet_that_a_coming_customer_will_like():
    def choice(customer):
        shop = Shop(round=3)
        shop.book(None, customer)
        shop.table.round, shop.me.plots[0].cage.id = 2, "fort"
        shopper = Shopper(shop.rules.facts(), shop.table, 0)
        return max(["moss-piglet", "grudge-badger"], key=partial(shopper.pet_worth, row="young"))

    assert choice("the-mushroom-baron") == "moss-piglet"
    assert choice("the-head-of-security") == "grudge-badger"


ODD_FIGURES = """
game: petz
name: Odd
uses: [base]
figures:
  plots: {rows: 2, columns: 3}
  rounds: {two: 3, three: 4, four: 4}
  sizes: {young: 1, older: 4, sale: 5, full: 8}
  growth: [3, 1, 1, 2, 1, 1, 1]
  start: {imps: 12, gold: 9, cards: 0, reputation: 20, waiting: []}
  schedule: {first_exhibition: 1, first_customer: 2, last_customers: 3}
  need_decks: {green: {hunger: 1, poop: 1, anger: 0, disease: 0}}
  loops: [[older, cage_a, meat]]
  spoils: {meat: 1}
"""


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_gives_legal_answers_under_every_option_and_other_figures(players):
    for pack in (bundled("petz"), pack_of(ODD_FIGURES)):
        run = delvekit.start(pack, players=players, options=RULEBOOK | OPTIONAL, seed=players)
        seats = ("smart", "random", "smart", "smart")[:players]
        for _ in Sitting(run, Seating(seats), get_game("petz").play.bot).advance():
            check_invariants(run.rules, run.state)
        scored = Counter()
        for event in run.events:
            if event.kind == "scored":
                scored[event.data["seat"]] += event.data["points"]
        assert run.outcome.scores == tuple(scored[seat] for seat in range(players))


@pytest.mark.bulk
def test_it_wins_four_games_in_five_against_three_random_bots():
    rules, wins = delvekit.start(bundled("petz"), players=4).rules, 0
    for seed in range(300):
        bots = [SmartBot if seat == seed % 4 else RandomBot for seat in range(4)]
        wins += play_out(rules, bots, seed).outcome.winners == (seed % 4,)
    assert wins >= 0.8 * 300


@pytest.mark.bulk
@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_its_own_company_it_sells_pets_and_seldom_loses_one(players):
    rules, told = delvekit.start(bundled("petz"), players=players).rules, Counter()
    for seed in range(100):
        run = Run(rules, seed)
        for _ in Sitting(run, Seating(("smart",) * players), get_game("petz").play.bot).advance():
            pass
        told.update(event.kind for event in run.events)
    assert told["sold"] >= 2.5 * 100 * players
    assert told["lost"] <= 0.02 * told["sold"]
