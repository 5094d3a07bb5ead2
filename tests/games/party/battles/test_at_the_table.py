"""Bigger battles with corrections, undo, saves, unlisted coasters and the smart bot."""

from random import Random

import pytest

import delvekit
from delvekit.games.party.bot import SmartBot
from tests.games.party.battles.fights import OGRE, SECOND, THIRD, fight, foes, friends
from tests.games.party.tables import ASH_POWER, asks, offered, power
from tests.script import feed

CALL = power("do: {summon: Wolf}")


def choice(run):
    bot = SmartBot(run.rules.facts(), Random(1))
    return bot.answer(run.request, lambda: run.rules.view(run.state, run.request.seat))


def test_every_fighter_has_a_row_and_can_be_corrected():
    run = feed(fight(CALL, "", beside="Imp, Eel"), SECOND, ASH_POWER)
    rows = [row.cells[0] for panel in run.status() for row in panel.rows]
    assert rows == ["Keep", "Porch", "Ogre", "Imp", "Eel", "Ash", "Wolf", "Birch"]
    run.correct(THIRD, 0)
    assert asks(run) == "Ash bounces at Imp."
    run.correct(SECOND, 0)
    assert (foes(run), asks(run)) == ([("Ogre", 10)], "Ash bounces for Wolf at Ogre.")
    run.correct("companion 1", 0)
    assert (friends(run), asks(run)) == ([], "Birch bounces at Ogre.")


def test_a_target_that_is_corrected_away_is_asked_for_again():
    run = fight(beside="Imp, Eel")
    run.correct(SECOND, 0)
    assert offered(feed(run, SECOND)) == [OGRE, THIRD]


def test_undo_and_a_save_keep_summons_and_companions(tmp_path):
    call = power("limit: single_use, do: {summon: Wolf, stays: true}")
    brood = power("when: hits, do: {summon: Eel}")
    run = feed(fight(call, "", ogre="hp: 2", king=brood), ASH_POWER, "hit", "ash", "hit")
    delvekit.save(run, tmp_path / "game.json")
    again = delvekit.resume(tmp_path / "game.json").run
    assert (foes(again), friends(again)) == ([("King", 2), ("Eel", 2)], [("Wolf", 4)])
    assert again.undo() and foes(again) == [("King", 4)]


def test_a_monster_that_was_typed_in_can_be_raised():
    rite = power("do: {summon: {copy: last_defeated}}")
    run = fight(rite, "", dungeon="levels: [[{room: porch, treasure: purse}]]", hero=None)
    run.answer("ash")
    run.answer('{"name": "Troll", "hp": 2, "damage": 5, "types": []}')
    feed(run, "hit", "ash", ASH_POWER)
    assert friends(run) == [("Troll", 2)] and run.status()[1].rows[1].piece is None


@pytest.mark.parametrize(
    ("pieces", "target"),
    [
        ({}, OGRE),
        ({"ogre": power("when: would_hit, if: {monsters: 2}, do: {prevent: all}")}, SECOND),
        (
            {"ogre": power("when: would_strike, do: {add_damage: {per: monsters, times: 2}}")},
            SECOND,
        ),
        ({"eel": power("when: round_ends, do: {damage: 1, to: {each: character}}")}, SECOND),
    ],
)
def test_the_bot_ignores_an_underling_unless_it_matters(pieces, target):
    assert choice(fight("hp: 20", "", beside="Eel", **pieces)) == target


@pytest.mark.parametrize(
    ("step", "is_good"),
    [
        ("summon: Wolf", True),
        ("summon: Imp, as: monster", False),
        ("become: Eel", True),
        ("escape: monster", True),
        ("escape: monster, with: treasure", False),
        ("lose_turn: monster", True),
        ("add_defense: 2, to: monster", False),
        ("damage: 1, to: {each: monster}", True),
        ("damage: 1, to: {each: neighbour}", False),
    ],
)
def test_the_bot_takes_a_good_use_and_declines_a_bad_one(step, is_good):
    assert choice(fight(power(f"do: {{{step}}}"), "")) == (ASH_POWER if is_good else "bounce")


def test_the_bot_aims_a_blow_where_it_kills():
    bolt = power("when: round_starts, do: {damage: 4, to: monster}")
    assert choice(feed(fight(bolt, "", beside="Imp"), "use")) == SECOND
