"""Pieces of Dungeon Fighter that were thought of with no sight of the reference."""

import json
from pathlib import Path

import pytest
import yaml

from delvekit.pack.markup import plain
from tests.games.fighter.tables import (
    game,
    hp,
    monster_hp,
    offered,
    power,
    set_text,
    slay,
    throw,
    treasury,
)
from tests.games.fighter.test_additions import sheet
from tests.games.fighter.test_bot import pick
from tests.script import feed
from tests.support import checked_of, diagnostics_of

rule = pytest.mark.rule
TEXT = Path(__file__).with_name("fighter_unseen.yaml").read_text("utf-8")
SET = yaml.load(TEXT, yaml.CSafeLoader)
KINDS = ("heroes", "monsters", "bosses", "equipment")
PIECES = {piece["name"]: piece for kind in KINDS for piece in SET[kind]}
THROWS = f"throws: {json.dumps(SET['throws'])}"


def like(name):
    return json.dumps({key: each for key, each in PIECES[name].items() if key != "name"})[1:-1]


def test_the_set_is_sound_and_every_sentence_is_ours(snapshot):
    checked = checked_of(TEXT)
    assert {each.code for each in checked.diagnostics} <= {"impossible-throw", "route-length"}
    assert "text:" not in TEXT and "manual:" not in TEXT
    pack, faces = checked.pack, checked.pack.print["faces"]
    own = [(p["name"], faces[kind][p["id"]]["rules"]) for kind in KINDS for p in pack.own(kind)]
    assert {name: [plain(each) for each in rules] for name, rules in own} == snapshot


def dared(ash=None, **how):
    """Ash has dared Birch to hop, and Birch has taken the red die."""
    run = game(ash or like("Lion Tamer"), "", "", ogre="hp: 30", health=(5, 5, 5), **how)
    throw(run, "green", 1, icon=True)
    return feed(run, *["hop"] * (run.request.topic == "dare throw"), "birch", "red")


@rule("F93")
def test_a_dare_that_is_taken_asks_for_its_throw_and_rewards_both_heroes_once():
    run = dared()
    assert "dared to use Hop" in run.request.prompt and "dared" in repr(run.status(0))
    assert "one leg" in feed(run, "yes").request.prompt
    assert (monster_hp(feed(run, "2", "no")), hp(run)) == (23, [6, 6, 5])
    assert "dared" not in repr(run.status(0))


@rule("F93")
@pytest.mark.parametrize(("answers", "left"), [("no 2 no", 27), ("yes miss no", 29)])
def test_a_dare_that_is_refused_or_missed_gives_nothing(answers, left):
    run = feed(dared(), *answers.split())
    assert (monster_hp(run), hp(run)[0]) == (left, 5) and "dared" not in repr(run.status(0))


@pytest.mark.parametrize(("reward", "answer"), [("add_damage: 9", "yes"), ("damage: 2", "no")])
def test_the_bot_takes_a_dare_only_for_a_good_reward(reward, answer):
    dare = f"{{dare: {{throw: [hop], do: {{{reward}}}}}, to: {{choose: ally}}}}"
    assert pick(dared(f"green: {{do: {dare}}}")) == answer


@pytest.mark.parametrize(("reward", "is_used"), [("add_damage: 9", True), ("damage: 2", False)])
def test_the_bot_makes_a_dare_only_for_a_good_reward(reward, is_used):
    charm = power(f"when: hits, limit: once_per_turn, do: {{dare: {{do: {{{reward}}}}}, to: left}}")
    run = throw(game(ogre="hp: 30", charm=charm, carry={"ash": "charm"}), "red", 1)
    assert (pick(run) != "pass") == is_used


def test_the_rule_sheet_explains_a_dare_and_its_throw():
    _, said = sheet(charm=power("do: {dare: {throw: [blind], do: {heal: 1}}, to: left}"))
    assert "A dare is taken or refused" in said and "Shut your eyes" in said


def test_a_shell_stops_low_sections_until_one_throw_deals_five():
    bomb = power("limit: once_per_dungeon, do: {damage: 5, to: monster}, when: any_time")
    run = game(ogre=like("Shellback Bruiser"), charm=bomb, carry={"ash": "charm"})
    assert monster_hp(throw(feed(run, "use ash/charm/0"), "red", 2)) == 10
    assert monster_hp(throw(throw(run, "blue", 5), "green", 2)) == 3


def test_a_gremlin_keeps_the_die_that_missed_and_pays_for_it():
    run = throw(game(ogre=like("Magpie Gremlin"), table={"gold": 0}), "red", "miss")
    assert run.state.table.banned() == ["red"] and "red" not in offered(run)
    assert treasury(slay(run))[0] == 2 + 1


def test_a_ringmaster_changes_his_throw_and_strikes_everyone_at_each_act():
    run = slay(game(king=like("The Ringmaster"), more=THROWS), 3)
    while run.request.topic != "turn":
        feed(run, "done")
    before = hp(run)
    assert "weak hand" in feed(run, "red").request.prompt
    feed(run, "10", "no")
    assert hp(run) == [each - 1 for each in before]
    assert "under a leg" in feed(run, "blue").request.prompt


@rule("F94")
@pytest.mark.parametrize(("first", "dealt"), [(3, 3 + 7), (2, 2 + 4), ("miss", 4)])
def test_a_mallet_doubles_a_hit_on_the_last_heros_section(first, dealt):
    run = game(ogre="hp: 30", charm=like("Drummer's Mallet"), carry={"birch": "charm"}, more=THROWS)
    assert monster_hp(throw(throw(run, "red", first), "blue", 3, weapons="charm")) == 30 - dealt


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ("when: hits, if: {from_throw: true}, do: {heal: 1}", "damage that the monster takes"),
        ("when: misses, do: {ban: thrown}", "can ban all three"),
        ("when: misses, do: {dare: {do: {heal: 1}}, to: monster}", "Only heroes throw"),
    ],
)
def test_a_misplaced_word_is_reported(ability, message):
    assert any(message in each.message for each in diagnostics_of(set_text(ogre=power(ability))))


@rule("F80")
def test_a_monsters_defense_lasts_until_it_is_damaged():
    run = game(ogre="hp: 20, " + power("do: {modify: {defense: 2}, until: {after: damage}}"))
    assert monster_hp(throw(throw(throw(run, "red", 2), "blue", 3), "green", 3)) == 16
