"""Pieces that designers wished for in One Deck Dungeon: what each does, and what it says."""

from functools import cache
from pathlib import Path

import msgspec
import pytest

import delvekit
from delvekit.engine import Run, Snapshot
from tests.games.onedeck.tables import ash, damage, fields, offered, pool, say, table, topic
from tests.support import put


@cache
def pack():
    return delvekit.load(Path(__file__).with_name("onedeck.yaml"))


def play(answers, at="", hero="diver", held=""):
    """Each hero rolls two strength dice, one agility and one magic. The deck has 20 cards."""
    rules = delvekit.start(pack(), party=[hero], seed=1).rules
    state = rules.begin()
    put(state.table, fields("stage: turn, turn: 1, deck: 22, closed: 2") | fields(at))
    put(state.table.heroes[0], fields(held))
    return say(Run(rules, 1, Snapshot(0, msgspec.to_builtins(state), {})), answers)


def face(card, answers, **setup):
    return play(f"door, {card}, face, {answers}", **setup)


def test_the_sentences(snapshot):
    faces = pack().print["faces"]
    kinds = "heroes", "encounters", "dungeons", "bosses"
    own = [(kind, piece["id"]) for kind in kinds for piece in pack().own(kind)]
    assert "\n".join(f"{id}: {line}" for k, id in own for line in faces[k][id]["rules"]) == snapshot


def test_armor_shields_the_plain_boxes():
    assert "s3" not in offered(face("tide-waiter", "4 4 4 5"))
    assert "s3" in offered(face("tide-waiter", "4 4 4 5, m5"))


def test_one_way_through_a_peril_costs_time():
    assert [table(face("wet-steps", way)).deck for way in ("first", "second")] == [20, 17]


def test_a_skill_turns_strength_into_agility():
    run = face("tide-waiter", "1 2 3 4, use diver vault, s1", held="skills: [tide-waiter]")
    assert pool(run) == "a3 a6 m4 s2"


def test_a_potion_rerolls_low_dice():
    run = face("tide-waiter", "1 2 3 4, drink wet-steps, 6 5", at="identified: [wet-steps]")
    assert pool(run) == "a3 m4 s5 s6"


def test_a_feat_rolls_heroic_dice_at_a_risk():
    run = face("tide-waiter", "use, 1 5", hero="wrecker")
    assert (pool(run), damage(run)) == ("h1 h5", [1])


def test_a_foe_discards_every_six():
    assert pool(face("foghorn", "6 2 6 4")) == "m4 s2"


@pytest.mark.rule("O77")
def test_boxes_take_only_their_exact_value_pair_or_run():
    assert not {"g3", "g1", "g1b"} & set(offered(face("bonded-safe", "6 5 2 1")))
    run = face("bonded-safe", "5 3 5 4")
    assert {"g3", "g1", "g1b"} <= set(offered(run))
    assert pool(say(run, "g1, s5")) == "m4 s3"
    assert damage(face("bonded-safe", "5 3 5 6, best")) == [1]


@pytest.mark.rule("O80")
def test_a_boss_has_new_boxes_once_half_dead():
    at = "stage: boss, floor: 4, deck: 0, closed: 0"
    assert len(table(play("4 1 1 1, best", at)).bout.boxes) == 2
    run = play("4 1 4 1, best", at)
    assert (table(run).wounds, table(run).bout.box_keys()) == (4, ["m2"])
    assert table(say(run, "1 1 1 2, best")).result == "won"


@pytest.mark.rule("O78")
def test_a_foe_with_a_bare_box_returns_to_the_deck_and_not_to_an_older_door():
    assert topic(face("bailiff", "5 1 1 1, best")) == "loot"
    assert "bailiff" not in offered(face("bailiff", "1 1 1 1, done, door"))
    run = face("bailiff", "1 1 1 1, done, explore, door", at="closed: 1")
    odds = dict(zip(run.request.options, run.request.weights, strict=True))
    assert odds["bailiff"] / sum(odds.values()) == pytest.approx(1 / 21)


@pytest.mark.rule("O79")
def test_floors_tax_fleeing_and_take_a_magic_die():
    fled = [table(play("door, foghorn, flee", f"floor: {n}")).deck for n in (1, 2)]
    assert fled == [18, 17]
    run = face("foghorn", "1 2 3", at="floor: 3")
    assert (topic(run), pool(run)) == ("place", "a3 s1 s2")


@pytest.mark.rule("O82", "O85")
def test_a_keyword_softens_damage():
    assert damage(face("tide-waiter", "1 1 1 1, done", hero="turtle-rider")) == [1]


@pytest.mark.rule("O86")
def test_standing_effects_give_dice_while_they_hold():
    assert pool(face("foghorn", "1 1 1 1 1", hero="turtle-rider", held="damage: 3")).count("s") == 3
    assert pool(face("foghorn", "1 1 1 1 1", held="skills: [bailiff]")).count("a") == 2


def test_a_foe_forbids_fleeing_potions_and_trades():
    run = play("door, limpet, 1 1 6 6", held="damage: 1")
    assert topic(run) == "place" and not {"trade", "heal diver"} & set(offered(run))
    assert damage(say(run, "best")) == [4]


@pytest.mark.rule("O88", "O89")
def test_a_potion_lowers_the_boxes_for_one_encounter():
    run = face("foghorn", "3 1 1 1, drink limpet", at="identified: [limpet]")
    assert table(run).bout.box_keys() == ["s3"] and "In force" in repr(run.status())
    assert "In force" not in repr(say(run, "best").status())


@pytest.mark.rule("O83")
def test_a_foe_poisons_whom_it_hurts():
    run = face("bad-oyster", "1 1 1 1, done, xp, door, tide-waiter, face, 6 1 1 1, 2")
    assert pool(run) == "a1 m1 s1 s2" and "Queasy" in repr(run.status())


def test_a_thief_punishes_flight_and_takes_a_die_for_each_floor():
    assert table(play("door, bilge-thief, flee")).potions == 0
    assert len(ash(face("bilge-thief", "1 2 3 4, s1, s2", at="floor: 2")).dice) == 2


def test_skills_ignore_a_box_and_flip_a_die():
    run = face("tide-waiter", "1 1 1 2, use diver drown out, m5", held="skills: [foghorn]")
    assert table(run).bout.box_keys() == ["s3", "a3"]
    run = face("foghorn", "1 2 3 4, use diver tumbler, s1", held="skills: [bonded-safe]")
    assert pool(run) == "a3 m4 s2 s6"


@pytest.mark.rule("O81")
def test_skills_regain_time_at_loot_and_find_a_potion_at_a_level():
    at, held = "xp: [bailiff]", "skills: [bilge-thief, bad-oyster]"
    run = face("foghorn", "5 1 1 1, best, xp, use, use", at=at, held=held)
    assert (table(run).deck, table(run).potions) == (20 + 1 - 2, 3)
