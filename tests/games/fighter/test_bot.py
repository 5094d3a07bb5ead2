from functools import partial
from random import Random

import pytest

import delvekit
from delvekit.games import get_game
from tests.games.fighter.tables import game, miss_all, power, slay, throw, unplayed
from tests.script import feed
from tests.support import bundled

WARES = ["sword", "club", "coat"] * 2


def pick(run):
    bot = get_game("fighter").play.smart_bot(run.rules.facts(), Random(0))
    return bot.answer(run.request, partial(run.view, run.request.seat))


def test_it_throws_the_die_whose_ability_suits_the_monster():
    ash = "red: {do: {add_damage: 1}}, green: {when: throws, if: {type: ooze}, do: {add_damage: 4}}"
    assert pick(game(ash, "", "", ogre="type: ooze")) == "green"
    assert pick(game(ash, "", "", ogre="type: beast")) == "red"


def test_it_leaves_a_die_to_the_hero_who_has_more_use_for_it():
    ash = "red: {do: {add_damage: 2}}, blue: {do: {add_damage: 1}}"
    assert pick(game(ash, "red: {do: {add_damage: 6}}", "")) == "blue"


@pytest.mark.parametrize(
    ("ogre", "answer"), [("hp: 9", "wield sword"), ("hp: 1", "throw"), ("throw: stoop", "throw")]
)
def test_it_takes_a_weapon_only_when_the_harder_throw_pays(ogre, answer):
    stoop = "throws: [{name: Stoop, how: Stoop., penalty: 5, needs: stance}]"
    assert pick(feed(game(ogre=ogre, carry={"ash": "sword"}, more=stoop), "red")) == answer


def test_it_spends_a_white_die_rather_than_let_the_party_fall():
    assert pick(miss_all(game(ogre="damage: 3", health=[6, 6, 6]))) == "white"


def test_it_keeps_white_dice_for_the_boss_when_taking_back_is_cheap():
    assert pick(miss_all(game())) == "reclaim"


def test_it_calls_a_throw_impossible_only_when_it_is():
    giant = "monsters: [{name: Giant, level: 4, hp: 9, damage: 3}]"
    assert pick(game(porch="throw: lefty", ogre="throw: righty", more=giant)) == "impossible"
    assert pick(game(porch="throw: lefty", ogre="throw: blind", more=giant)) != "impossible"


@pytest.mark.parametrize(
    ("yard", "answer"), [("kind: fountain", "1/yard"), ("throw: blind", "2/stair")]
)
def test_wounded_it_goes_to_a_fountain_and_avoids_a_needless_fight(yard, answer):
    assert pick(slay(game(porch="to: [yard, exit]", yard=yard, health=[2, 2, 2]))) == answer


def test_it_buys_healing_when_wounded_and_something_lasting_when_well():
    assert pick(feed(slay(game(porch="kind: shop", health=[2, 2, 2])), *WARES)) == "healing"
    assert pick(feed(slay(game(porch="kind: shop")), *WARES)) not in ("healing", "done")


@pytest.mark.parametrize(
    ("charm", "wanted_earlier"),
    [
        (power("when: clean_up, do: {heal: 3}"), True),
        ("single_use: true, " + power("when: clean_up, do: {gain_white_dice: 3}"), True),
        (power("when: hits, do: {gain_equipment: 1}"), True),
        (power("when: clean_up, do: {gain_gold: 5}"), False),
        (power("when: hits, do: {gain_gold: 5}"), False),
    ],
)
def test_it_buys_nothing_that_would_pay_too_late(charm, wanted_earlier):
    def purchase(rooms, **where):
        run = slay(game(charm=f"price: 1, {charm}", **where), rooms)
        return pick(feed(run, "charm", *WARES[:5]))

    last = "boss_boards: [{name: Attic, rooms: [{name: Stall, kind: shop, to: exit}]}]"
    assert purchase(3, more=last, dungeon="boss_board: attic") != "buy charm"
    assert (purchase(1, porch="kind: shop") == "buy charm") == wanted_earlier


def test_it_scars_the_least_useful_ability():
    ash = "red: {do: {add_damage: 3}}, green: {do: {multiply_damage: 2}}"
    assert pick(slay(throw(game(ash, "", health=[1]), "red", "miss"))) == "blue"


def test_it_saves_a_card_for_the_boss():
    setting = {"charm": "single_use: true, " + power("do: {damage: 2}"), "carry": {"ash": "charm"}}
    assert pick(game(**setting)) != "use ash/charm/0"
    assert pick(feed(slay(game(**setting), rooms=3), "done")) == "use ash/charm/0"


def test_the_smart_bot_beats_the_random_one():
    smart, random = (
        delvekit.simulate(bundled("fighter"), bots=[bot], games=30, seed=1)
        for bot in ("smart", "random")
    )
    assert smart.win_rate > random.win_rate + 0.25


@pytest.mark.parametrize(("wax", "way"), [(0, "way 1"), (5, "way 2")])
def test_it_counts_an_amount_before_it_chooses(wax, way):
    choice = "when: fight_starts, do: {one_of: [{damage: 2}, {damage: {per: {counter: wax}}}]}"
    assert (
        pick(
            game(
                charm=f"counters: {{wax: {wax}}}, abilities: [{{{choice}}}]", carry={"ash": "charm"}
            )
        )
        == way
    )


def test_it_goes_on_in_the_end_when_a_card_keeps_coming_back():
    """As one does that draws equipment from a spent deck."""
    charm = "single_use: true, " + power("do: {heal: 8}")
    run = unplayed(charm=charm, carry={"ash": "charm"}, health=[1], table={"stage": "exchange"})
    bot = get_game("fighter").play.smart_bot(run.rules.facts(), Random(0))
    answers = [bot.answer(run.request, partial(run.view, 0)) for _ in range(100)]
    assert answers[0] == "use ash/charm/0" and "done" in answers
