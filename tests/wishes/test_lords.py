"""Each wished-for piece of Dungeon Lords reads well, and does what it says."""

from pathlib import Path

import pytest

import delvekit
from delvekit.games.lords.state import Forecast
from delvekit.pack.markup import plain
from tests.games.lords.tables import Game, ids, rule, wounds
from tests.support import bundled

PATH = Path(__file__).with_name("lords.yaml")
PARTY = "big-osric quiet-tam"


def table(**given):
    return Game(pack=bundled(PATH)).give(**given)


def sent(creature, answers="", party=PARTY, **given):
    """With no deck there is no combat card, and so no fatigue."""
    game = table(creatures=creature, party=party, **given).fight(card="")
    return game.say(f"creature {creature.split()[0]}").say(answers)


def test_the_set_passes_with_no_word_of_its_own():
    assert [each.message for each in delvekit.check(PATH) if each.severity != "note"] == []
    assert not {"text:", "manual:"} & set(PATH.read_text().replace("{", " ").split())


def test_wording(snapshot):
    pack = bundled(PATH)
    faces = [(p["name"], pack.print["faces"][k][p["id"]]) for k in pack.pieces for p in pack.own(k)]
    assert [f"{name}: {plain(' '.join(face['rules']))}" for name, face in faces] == snapshot


def test_a_crab_hits_the_front():
    assert wounds(sent("shore-crab").me) == [3, 0]


@pytest.mark.parametrize(
    ("answers", "hurt"), [("kelp-witch mode-1", [1, 1]), ("kelp-witch mode-2, quiet-tam", [0, 4])]
)
def test_a_witch_hits_all_or_one(answers, hurt):
    assert wounds(sent("kelp-witch", answers).me) == hurt


def test_a_pit_hits_the_first_two():
    game = table(traps="scupper-pit", party="big-osric keen-nephew")
    assert wounds(game.fight("trap scupper-pit", card="").me) == [2, 1]


def test_a_still_turns_food_into_gold():
    me = table(rooms={"c2": "still-room"}, gold=0, food=1).play("production", "c2").me
    assert (me.gold, me.food, me.busy) == (2, 0, 2)


def test_a_parlour_scores_for_ghosts():
    game = table(rooms={"c2": "seance-parlour"}, creatures="wet-phantom wet-phantom")
    assert game.play("scoring").items()["Room: Seance Parlour"] == 4


@rule("L114")
def test_a_singer_draws_the_last_to_the_front():
    assert ids(sent("rock-singer").me.party) == "quiet-tam big-osric"


@rule("L112")
def test_a_minstrel_cancels_the_first_monster_alone():
    party, rooms = "big-osric wandering-minstrel", {"c1": "still-room"}
    answers = "creature squidling, shore-crab mode-1"
    me = sent("shore-crab squidling", answers, party, rooms=rooms).me
    assert wounds(me) == [2, 0] and not any(each.ready for each in me.creatures)


@pytest.mark.parametrize(("gold", "answers", "left"), [(1, "way-1", (0, 3)), (0, "", (0, 2))])
def test_a_flood_takes_gold_or_a_tunnel(gold, answers, left):
    game = table(gold=gold)
    game.table.now = Forecast("special", "high-water")
    game.play("event", answers)
    assert (game.me.gold, len(game.me.tiles)) == left


@rule("L104", "L116")
def test_a_deckhand_leaves_for_the_evilest_who_then_pays_him():
    game = table(creatures="sullen-deckhand").evil(5, 7, 7, 3).event("pay_day")
    assert [len(lord.creatures) for lord in game.lords] == [0, 0, 1, 0] and game.asked.seat == 2
    assert table(creatures="sullen-deckhand").evil(7, 7, 5, 3).event("pay_day").asked.seat == 0


def test_a_squid_grows_with_each_prisoner_in_one_blow():
    game = table(creatures="squidling", party="keen-nephew big-osric")
    game.me.prison = [game.box.adventurer("quiet-tam")] * 2
    assert wounds(game.fight("creature squidling", card="").me) == [0]


@rule("L107")
def test_a_sergeant_drills_the_others_while_he_is_ready():
    assert wounds(sent("shore-crab drill-sergeant").me) == [4, 0]
    game = table(creatures="shore-crab drill-sergeant", party=PARTY)
    game.me.creatures[1].ready = False
    assert wounds(game.fight("creature shore-crab", card="").me) == [3, 0]


def test_an_accountant_lowers_the_tax():
    assert table(creatures="creative-accountant").event("tax").options == ["1", "0"]


@rule("L108", "L110")
def test_a_clam_leaves_its_victim_bleeding_until_the_year_ends():
    game = sent("razor-clam")
    assert wounds(game.me) == [2, 0] and wounds(game.fight("", "", 2).me) == [4, 0]
    assert any("effect ends" in line for line in game.play("year's end").told())


@rule("L115", "L117")
def test_a_second_wind_comes_once_a_year():
    game = sent("second-wind", party="keen-nephew apple-scrumper big-osric")
    assert game.me.creatures[0].ready
    assert not game.fight("creature second-wind", "", 2).me.creatures[0].ready


def test_an_ogre_brings_a_trap_and_eats_a_prisoner_to_hit_the_fittest():
    game = table(creatures="gaol-ogre", party="quiet-tam big-osric")
    game.me.prison = [game.box.adventurer("keen-nephew")]
    game.fight("creature gaol-ogre, 4", "").finish()
    assert (wounds(game.me), game.me.prison, len(game.me.traps)) == ([0, 4], [], 1)


@rule("L103")
def test_a_door_turns_the_party_round_and_stops_its_healing():
    game = table(traps="revolving-door", creatures="shore-crab", party="friar-seconds big-osric")
    game.fight("trap revolving-door, creature shore-crab", "")
    assert (ids(game.me.party), wounds(game.me)) == ("big-osric friar-seconds", [3, 0])


@pytest.mark.parametrize(("captive", "gold"), [("gifted-pupil", 2), ("keen-nephew", 0)])
def test_only_a_wizard_is_ransomed(captive, gold):
    assert sent("shore-crab", party=captive, gold=0, rooms={"c3": "ransom-office"}).me.gold == gold


@rule("L105")
def test_a_canteen_saves_one_food_of_wages():
    game = table(creatures="squidling shore-crab", food=3, rooms={"c3": "staff-canteen"})
    assert game.event("pay_day", "pay squidling, pay shore-crab").me.food == 1


@rule("L113")
def test_a_ranger_joins_in_front_and_has_two_skills():
    me = table(party="quiet-tam").evil(1, 5, 5, 5).assign("fell-ranger").me
    assert ids(me.party) == "fell-ranger quiet-tam"
    assert [me.power(role) for role in ("thief", "priest", "wizard")] == [3, 1, 0]


def test_a_maiden_guards_only_at_the_front_and_heals_herself():
    assert wounds(sent("shore-crab", party="shield-maiden").me) == [1]
    witch = sent("kelp-witch", "kelp-witch mode-2, shield-maiden", "big-osric shield-maiden")
    assert wounds(witch.me) == [0, 3]


@rule("L106")
def test_an_heir_slips_away_once_and_is_worth_more_as_a_prisoner():
    game = sent("shore-crab shore-crab", party="lucky-heir")
    assert [each.left for each in game.me.party] == [1]
    game.fight("creature shore-crab#2", "", 2)
    assert game.play("scoring").items()["Prisoner: Lucky Heir"] == 3
