import pytest

from tests.games.party.tables import asks, game, hp, monster_hp, offered, power, who
from tests.odds import odds_of
from tests.script import feed, transcript

rule = pytest.mark.rule
TRAP = "trap: {damage: 2}"
WEAKNESS = power("when: would_hit, do: {add_damage: -1}")
CURSE = f"curse: {{{WEAKNESS}}}"
LASTING = f"curse: {{lasts: until_removed, {WEAKNESS}}}"


def cursed(run):
    return [each.key for each in run.state.table.characters if each.curses]


@rule("P25", "P26")
def test_the_rooms_effect_trap_and_curse_come_in_order_before_the_monster():
    effect = power("when: room_entered, do: {damage: 1, to: hero}")
    run = game(porch=f"story: Wipe your feet., {effect}, {TRAP}, {CURSE}")
    assert hp(run) == [7, 8] and run.request.topic == "disarm"
    assert "Wipe your feet." in transcript(run)
    feed(run, "birch", "hit")
    assert run.request.stream.startswith("curse") and run.state.table.monster is None
    assert monster_hp(feed(run, "miss")) == 10


@rule("P27", "P28")
@pytest.mark.parametrize(("bounce", "left"), [("hit", [8, 8]), ("miss", [8, 6])])
def test_one_chosen_character_faces_the_trap_and_the_party_enters_either_way(bounce, left):
    run = game(porch=TRAP)
    assert offered(run) == ["ash", "birch"]
    assert asks(feed(run, "birch")) == "Birch bounces at Porch."
    assert hp(feed(run, bounce)) == left
    assert asks(run) == "Ash bounces at Ogre."


@rule("P28")
def test_a_trap_may_have_an_effect_instead_of_damage():
    run = feed(game(porch="trap: {lose_turn: true}"), "ash", "miss")
    assert asks(run) == "Birch bounces at Ogre."
    assert asks(feed(run, "hit")) == "Ash bounces at Ogre."


@rule("P29", "P30")
@pytest.mark.parametrize(("second", "left"), [("hit", 8), ("miss", 6)])
def test_a_thief_tries_twice_and_suffers_the_trap_once(second, left):
    run = feed(game("class: thief", "", porch=TRAP), "ash", "miss")
    assert hp(run) == [8, 8]
    assert hp(feed(run, second)) == [left, 8]
    assert asks(run) == "Ash bounces at Ogre."


@rule("P29")
@pytest.mark.parametrize(("kind", "disarms"), [("thief", 0.64), ("fighter", 0.4)])
def test_the_odds_of_disarming(kind, disarms):
    run = game(f"class: {kind}", porch=TRAP)
    odds = odds_of(run, lambda run: run.state.table.monster and hp(run)[0])
    assert odds[8] == pytest.approx(disarms)


def test_an_extra_trap_attempt_lasts_one_encounter():
    pole = power("when: room_entered, do: {add_trap_attempts: 1, to: hero}")
    run = feed(game("", porch=f"{TRAP}, {pole}", ogre="hp: 2", hall=TRAP), "miss", "hit", "hit")
    assert hp(feed(run, "miss")) == [6]


@rule("P31", "P45", "P74")
def test_trap_damage_ignores_defense_and_whoever_it_knocks_out_skips_curse_and_battle():
    run = feed(game("hp: 2, defense: 1", "", porch=f"{TRAP}, {CURSE}"), "ash", "miss")
    assert hp(run) == [0, 8] and asks(run) == "Birch bounces at Porch."
    assert asks(feed(run, "hit", "hit")) == "Birch bounces at Ogre."


@rule("P31", "P64")
def test_a_trap_that_knocks_out_the_last_character_loses_the_game():
    assert feed(game("hp: 2", porch=TRAP), "miss").outcome.result == "lost"


@rule("P32", "P33")
def test_the_curse_goes_left_from_the_hero_and_stops_at_the_first_miss():
    run = game("", "", "", hero="birch", porch=CURSE)
    assert asks(run) == "Birch bounces at Porch."
    assert asks(feed(run, "hit")) == "Cedar bounces at Porch."
    assert asks(feed(run, "miss")) == "Birch bounces at Ogre."
    assert cursed(run) == ["cedar"]
    assert monster_hp(feed(run, "hit", "hit")) == 10 - 2 - 1


@rule("P32", "P33")
def test_the_odds_of_each_being_cursed():
    run = game("", "", "", "", porch=CURSE)
    odds = odds_of(run, lambda run: run.state.table.monster and (cursed(run) or ["nobody"])[0])
    expected = {"ash": 0.6, "birch": 0.24, "cedar": 0.096, "dogwood": 0.0384, "nobody": 0.0256}
    assert odds == pytest.approx(expected)


@rule("P34", "P73")
@pytest.mark.parametrize(("curse", "still"), [(CURSE, []), (LASTING, ["ash"])])
def test_a_curse_lasts_as_printed_and_victory_does_not_lift_it(curse, still):
    run = feed(game("", porch=curse, ogre="hp: 1"), "miss", "hit")
    assert cursed(run) == still
    assert monster_hp(feed(run, "hit")) == (3 if still else 2)


@rule("P35")
def test_a_spell_lifts_a_curse():
    spell = "kind: spell, " + power("do: {lift_curse: {choose: character}}")
    run = feed(game("", porch=LASTING, ogre="hp: 1", purse=spell), "miss", "hit")
    feed(run, "treasures/purse/1", "hit")
    assert who(run, "ash").curses == [] and monster_hp(run) == 2


@rule("P45")
def test_defense_does_not_reduce_a_curses_damage():
    curse = f"curse: {{{power('when: battle_starts, do: {damage: 2}')}}}"
    assert hp(feed(game("defense: 1", porch=curse), "miss")) == [6]
