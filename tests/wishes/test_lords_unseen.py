"""Pieces of Dungeon Lords that were thought of with no sight of the reference."""

from pathlib import Path
from random import Random

import pytest

import delvekit
from delvekit.engine.requests import unlisted_answer
from delvekit.games.lords.bot.steward import Steward
from delvekit.games.lords.state import Forecast
from delvekit.pack.markup import plain
from tests.games.lords.tables import Game, ids, rule, wounds
from tests.support import bundled, checked_of

PATH = Path(__file__).with_name("lords_unseen.yaml")


def table(**given):
    return Game(pack=bundled(PATH)).give(**given)


def strike(game, event, answers=""):
    game.table.now = Forecast("special", event)
    return game.play("event", answers, luck=True)


def smart(game):
    seat = game.asked.seat
    bot = Steward(game.rules.facts(), Random(0))
    return bot.answer(game.asked, lambda: game.rules.view(game.state, seat))


def gaol(prisoners, **given):
    game = table(rooms={"c2": "ransom-office"}, party=prisoners, gold=0, evil=5, **given)
    game.me.prison, game.me.party = game.me.party, []
    for each in game.me.prison:
        each.wounds = each.hp
    return game


def test_the_set_passes_and_reads_well(snapshot):
    assert [each.message for each in delvekit.check(PATH) if each.severity != "note"] == []
    pack, kinds = bundled(PATH), ("creatures", "traps", "rooms", "combat_cards", "events")
    faces = [(p["name"], pack.print["faces"][k][p["id"]]) for k in kinds for p in pack.own(k)]
    assert [f"{name}: {plain(' '.join(face['rules']))}" for name, face in faces] == snapshot


@rule("L118")
def test_a_leech_that_has_fed_stays_ready_and_goes_without_one_wage():
    game = table(creatures="cellar-leech", party="squire curate", food=0, evil=5)
    game.me.party[1].wounds = 4
    me = game.fight("creature cellar-leech", card="").me
    assert (ids(me.prison), me.creatures[0].ready) == ("curate", True)
    assert ids(game.event("pay_day").me.creatures) == "cellar-leech"
    assert ids(game.event("pay_day").me.creatures) == ""


def test_a_leech_that_captures_nobody_is_exhausted():
    game = table(creatures="cellar-leech", party="squire conjuror")
    me = game.fight("creature cellar-leech, conjuror", card="").me
    assert (wounds(me), me.creatures[0].ready) == ([0, 2], False)


@pytest.mark.parametrize(
    ("party", "after", "hurt"),
    [
        ("squire conjuror", "conjuror squire", [3, 0]),
        ("conjuror squire", "squire conjuror", [2, 0]),
        ("knight squire conjuror", "knight conjuror squire", [0, 0, 0]),  # He disarms both.
    ],
)
def test_a_wall_turns_the_party_round_behind_its_paladin(party, after, hurt):
    me = (
        table(traps="revolving-wall", party=party, evil=14).fight("trap revolving-wall", card="").me
    )
    assert (ids(me.party), wounds(me)) == (after, hurt)


@rule("L121")
def test_a_ransomed_prisoner_joins_the_next_party_unwounded():
    game = gaol("squire conjuror").give(1, party="curate").play("production", "c2")
    assert smart(game) == "conjuror"
    me, left = game.say("conjuror").me, game.lords[1]
    assert (me.gold, me.evil, ids(me.prison)) == (3, 4, "squire")
    assert (ids(left.party), wounds(left)) == ("curate conjuror", [0, 0])


@rule("L121")
def test_a_ransomed_paladin_goes_home():
    game = gaol("knight").play("production", "c2")
    assert [each for lord in game.lords for each in lord.party + lord.prison] == []


def test_the_smart_bot_ransoms_only_a_prisoner_who_fetches_enough():
    assert smart(gaol("conjuror").play("production")) == "c2"
    assert smart(gaol("knight").give(gold=20).play("production")) == "done"


def test_a_hymn_takes_the_dearest_monster_of_an_evil_player():
    game = table(creatures="cellar-leech dear-ogre", party="conjuror", evil=9)
    game.me.tiles["c1"] = "empty-hall"
    game.fight("creature cellar-leech, creature dear-ogre", card="hymn-of-repentance").finish()
    assert (ids(game.me.creatures), game.me.evil) == ("cellar-leech", 6)  # 1 for the conquest.


def test_a_hymn_strengthens_the_priests_against_anyone_else():
    game = table(creatures="cellar-leech", party="curate conjuror", evil=5)
    me = game.fight("creature cellar-leech, curate", card="hymn-of-repentance").me
    assert (wounds(me), me.party[0].power) == ([1, 0], 1)  # Healed by 2, and then tired.


@rule("L119", "L120", "L122")
def test_an_inspection_rewards_the_highest_bidder_and_shuts_a_room_of_the_lowest():
    game = table(rooms={"c2": "mushroom-bed"}, gold=3).give(1, debt=1, gold=3)
    strike(game, "ministry-inspection", "0, 2, 1")
    assert game.asked.secret
    assert game.lords[1].gold == 3
    game.say("1").finish()
    assert [lord.gold for lord in game.lords] == [3, 1, 2, 2]
    assert game.lords[1].debt == 0
    assert game.play("production").asked is None
    assert "c2" in game.play("production").options


@rule("L120")
def test_an_event_compares_the_players_as_they_were():
    game = table(gold=5).give(1, gold=4).give(2, gold=5)
    assert [lord.gold for lord in strike(game, "windfall-tax").lords] == [2, 4, 2, 3]


def test_the_smart_bot_bids_when_it_has_something_to_gain_and_shuts_an_idle_room():
    rich = table(gold=20, debt=1, rooms={"c2": "mushroom-bed", "a1": "empty-hall"})
    assert smart(strike(rich, "ministry-inspection")) != "0"
    assert smart(rich.say("0, 1, 1, 1")) == "a1"
    assert smart(strike(table(gold=1), "ministry-inspection")) == "0"


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ("[{gain: {gold: 1}}, {bid: gold}]", "misplaced-verb"),
        ("{if: {has_most: bid}, do: {gain: {gold: 1}}}", "misplaced-role"),
    ],
)
def test_a_bid_comes_first(steps, code):
    checked = checked_of(f"game: lords\nname: T\nuses: [base]\nevents: [{{name: E, do: {steps}}}]")
    assert code in [each.code for each in checked.diagnostics]


def test_an_adventurer_typed_in_at_a_table_can_be_of_the_sets_own_class():
    game = Game(pack=bundled(PATH.with_name("lords.yaml"))).play("year", luck=True).play("offer")
    while not game.asked.unlisted:
        game.say(game.options[0])
    typed = {"name": "Stranger", "class": "ranger", "skills": "heal", "power": "2"}
    values = {blank.key: blank.read(typed.get(blank.key, "")) for blank in game.asked.unlisted}
    game._send(unlisted_answer(values))
    (stranger,) = [e for e in game.finish().table.next.adventurers if e.name == "Stranger"]
    assert (stranger.role, stranger.acts_as("priest")) == ("ranger", True)


def test_copies_of_a_plain_creature_are_offered_once_even_after_they_have_fought():
    game = Game(beast="{do: {damage: 1}, stays_ready: true}")
    game.give(creatures="beast beast", party="giant").fight("creature beast").finish()
    assert game.fight(round=2).options == ["creature beast", "done"]


@rule("L108")
@pytest.mark.parametrize(("ending", "hurt"), [("damage", 1), ("heal", 0)])
def test_an_effect_lasts_until_an_event(ending, hurt):
    guard = f"{{modify: {{defense: 1}}, to: front, until: {{after: {ending}}}}}"
    steps = f"[{guard}, {{damage: 2}}, {{damage: 1}}]"
    creature = f"{{name: Tickler, wage: {{food: 1}}, modes: [{{do: {steps}}}]}}"
    text = PATH.read_text("utf-8").replace("\ncreatures:\n", f"\ncreatures:\n  - {creature}\n")
    game = Game(pack=checked_of(text).pack).give(creatures="tickler", party="squire")
    assert wounds(game.fight("creature tickler", card="").me) == [1 + hurt]
