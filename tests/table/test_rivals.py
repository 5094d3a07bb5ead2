"""What a player of Dungeon Lords or Dungeon Petz is told."""

import pytest

import delvekit
from delvekit.engine.sitting import Seating
from delvekit.table.pace import PacedSitting
from tests.games.lords.tables import Game
from tests.games.petz.shop import Shop
from tests.support import bundled
from tests.table.sittings import asks, click_until, seated, send


def whys(game):
    return [event.data["words"] for event in game.log.events if event.kind == "why"]


def summaries(game):
    return [event.data["panel"] for event in game.log.events if event.kind == "summary"]


def cells(panel):
    return [tuple(row.cells) for row in panel.rows]


def briefing(game):
    return game.rules.briefing(game.rules.view(game.state, 0), game.asked)


def facts(told):
    return {fact.label: fact.value for fact in told.facts}


def petz_briefing(shop, step, topic):
    shop.table.step, flow = step, shop.rules.phase(shop.state, shop.log)
    asked = next(flow)
    while asked.topic != topic:
        asked = flow.send(next(iter(asked.options)))
    return shop.rules.briefing(shop.rules.view(shop.state, 0), asked)


def whole_game(game):
    sitting, scenes = seated(game, ("human", "random"), seed=2), []
    click_until(sitting, lambda scene: scenes.append(scene) or scene.outcome)
    return sitting.run, scenes


# Dungeon Lords


def test_a_battle_is_summed_up_by_source_with_what_did_not_happen():
    game = Game().give(creatures="brute", traps="rock", party="warrior thief priest")
    game.fight("trap rock, creature brute", card="spell")
    [summary] = summaries(game)
    assert summary.title == "Round 1: Player 1 loses c1"
    assert cells(summary) == [
        ("Rock", "+1", "3 disarmed"),
        ("Brute", "+3", "captures Warrior"),
        ("Spell: Spell", "0", "not cast: magic 0, needs 1"),
        ("Healing", "0", "the party has heal 1"),
    ]
    assert "Spell is not cast: the party has magic 0, and needs 1." in whys(game)


def test_a_plan_has_the_party_its_powers_and_why_a_piece_is_missing():
    game = Game(gadget="pay: {gold: 2}, do: {damage: 1}")
    game.give(creatures="brute sulk porter", traps="gadget rock", party="thief wizard", gold=1)
    game.me.creatures[2].ready = False
    told = briefing(game.fight("creature brute"))
    wanted = {"Front: Thief": "thief 5/5", "Disarm": "3", "Magic": "1, casts", "Committed": "Brute"}
    assert wanted.items() <= facts(told).items()
    assert told.reasons == [
        "This tile holds only 1 monster.",
        "Gadget cannot be set: it takes 2 gold, with 1 in stock.",
        "Exhausted until the year ends: Porter.",
    ]


def test_a_combat_card_is_named_only_to_a_player_who_has_seen_it():
    game = Game().give(creatures="brute", party="warrior").fight(card="slog", round=2)
    assert facts(briefing(game))["Round 2's card"] == "face down"
    game.me.spied = [2]
    assert facts(briefing(game))["Round 2's card"] == "Slog, fatigue 2"


def test_each_round_of_a_puzzle_names_its_own_card_and_the_goal():
    run = delvekit.start(bundled("lords"), dungeon="the-final-inspection")
    sitting = PacedSitting(run, Seating(("human",)))
    while run.state.table.round < 2:
        run.answer(sitting.hint())
    scene = click_until(sitting, lambda scene: scene.ask and scene.ask.options)
    name, told = run.rules.box.cards[run.state.table.cards[1]].name, facts(scene.ask.briefing)
    assert told["Round 2's card"].startswith(name) and told["Goal"] == run.rules.goal
    assert scene.turned_up is None


def test_each_hit_of_one_attack_is_told_apart():
    hits = [f"{{damage: {n}, to: {{choose: adventurer}}}}" for n in (2, 1)]
    game = Game(beast=f"{{do: [{', '.join(hits)}]}}")
    game.give(creatures="beast", party="warrior giant").fight("creature beast, giant")
    assert whys(game) == [
        "Hit 1 of 2 by Beast deals 2 damage.",
        "Hit 2 of 2 by Beast deals 1 damage.",
    ]


def test_digs_are_counted_down_from_what_the_imps_can_do():
    game = Game().visit("dig", 3)
    assert briefing(game).reasons == ["Your idle imps can dig only 2."]
    assert facts(briefing(game.say("use")))["Digs left"] == "2"
    assert facts(briefing(game.say("b1")))["Digs left"] == "1"


def test_an_order_a_room_and_a_wage_that_fail_say_why():
    assert whys(Game().give(busy=3).visit("mine", 1)) == ["No imp is idle."]
    game = Game().give(rooms={"c2": "farm"}, busy=2).play("production")
    assert whys(game) == ["Farm cannot run. It takes 3 idle imps, with 1 left."]
    game = Game().give(creatures="brute", food=0).event("pay_day")
    assert whys(game) == ["Brute cannot be paid its wage of 1 food."]


def test_a_game_of_lords_pauses_on_own_battles_and_its_score_adds_up():
    run, scenes = whole_game("lords")
    food = next(s.ask.briefing.notes["food"] for s in scenes if s.ask and "first" in s.ask.prompt)
    assert "(I) Pay 1 gold: gain 2 food. (II) Take 1 evil" in " ".join(food.split())
    titles = [scene.summary.title for scene in scenes if scene.summary]
    fought = sum(e.kind == "battle" and e.data["who"] == "Player 1" for e in run.events)
    assert sum(title.startswith("Round") for title in titles) == fought > 0
    assert titles.count("Adventurers arrive") == 6
    *sources, total = [int(row[1].replace("−", "-")) for row in cells(scenes[-1].summary)]
    assert sum(sources) == total == run.outcome.scores[0]
    planning = [s for s in scenes if s.ask and s.ask.briefing.phase == "Plan"]
    assert planning and not any(" takes " in line.text for s in planning for line in s.news)


# Dungeon Petz


def test_undo_takes_back_a_whole_group_and_a_number_key_is_its_imps():
    sitting = seated("petz", ("human", "random"))
    scene = click_until(sitting, asks(sitting, "group imps"))
    assert {each.number: each.label for each in scene.ask.options}["3"] == "3 imps"
    before = list(sitting.run.steps)
    send(sitting, answer="3")
    send(sitting, answer="1")
    send(sitting, do="undo")
    assert sitting.run.steps == before


def test_each_need_card_says_what_it_would_ask_of_this_pet():
    shop = Shop()
    shop.pet("cow", size=2, manure=2)
    shop.me.hand = ["green anger", "green disease", "green hunger"]
    shop.book("sulks")
    told = petz_briefing(shop, "needs", "assign")
    assert told.notes["anger"] == "1 against strength 1: safe."
    assert told.notes["disease"] == "1 with 2 manure: 2 suffering from disease."
    assert told.notes["hunger"] == "It eats vegetables: 1 needed, 0 in store."
    assert facts(told)["Exhibition"] == "one pet: +1 per anger, −1 per suffering"


def test_harm_has_its_reasons_and_a_pause_and_good_care_has_none():
    shop = Shop()
    shop.me.idle = 0
    shop.pet("cat", "hunger play anger anger")
    assert whys(shop.step("care")) == [
        "Cat eats meat, and there is none.",
        "No imp is idle, to play.",
        "Cat has 2 anger, against strength 1.",
        "Catching it takes 1 idle imp, with none left.",
    ]
    assert cells(*summaries(shop)) == [("Cat is lost", "2 of 4", "0 of 2")]
    content = Shop()
    content.pet("cat", "poop")
    assert not summaries(content.step("care"))


def test_food_that_is_thrown_out_has_its_reason():
    shop = Shop()
    shop.me.food["meat"][-1] = 2
    assert whys(shop.step("ageing")) == ["It has been kept too long, and has spoiled."]


def test_a_sale_is_summed_up_with_a_mutations_discount():
    shop = Shop()
    shop.pet("cat", "play play anger poop", mutations=1)
    shop.pet("rat", "play play", size=2)
    shop.pet("cow", "anger")
    shop.book(None, "child")
    told = petz_briefing(shop, "sales", "sell")
    assert told.notes["child a"] == "Wins 6 reputation. Price at size 4: 3; It is mutated: −2."
    assert told.reasons == ["Too small to sell: Rat.", "Child does not want Cow: its match is −1."]
    rows = dict(cells(*summaries(shop.step("sales", "child a"))))
    assert (rows["Play, +2 each"], rows["Anger, −1 each"]) == ("4", "−1")
    assert rows["Reputation: 2 × the match of 3"] == "+6"
    assert (rows["It is mutated"], rows["Gold"]) == ("−2", "+1")


def test_an_exhibition_is_summed_up_for_every_player():
    shop = Shop(players=2)
    shop.pet("cat", "anger anger", suffering=1)
    shop.table.taken["judging"] = 0
    shop.book("sulks")
    assert cells(*summaries(shop.step("exhibition"))) == [
        ("Shows", "Cat", "nothing"),
        ("Anger, +1 each", "2", "–"),
        ("Suffering, −1 each", "−1", "–"),
        ("Judging", "2", "–"),
        ("Score", "3", "0"),
        ("Reputation", "+6", "+0"),
    ]


@pytest.mark.parametrize("game", ["lords", "petz"])
def test_what_is_merely_laid_out_stays_out_of_a_players_news(game):
    sitting = seated(game, ("human", "random"))
    scene = click_until(sitting, lambda scene: scene.ask and scene.ask.options)
    laid_out = {"offer", "dummy", "market"}
    assert laid_out & {line.kind for line in scene.log}
    assert scene.news and not laid_out & {line.kind for line in scene.news}
