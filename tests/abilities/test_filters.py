"""Tags, what a piece has, and wording that needs one game's pieces."""

import pytest

import delvekit
from delvekit.abilities import Filter
from tests.abilities.test_general_words import DOWN, UP, first_change, printed, start
from tests.support import pack_of

HATS = """
game: party
name: Hats
tags: [admiral]
treasures:
  - {name: Hat, kind: item, gems: 1, tags: [Admiral]}
  - {name: Zap, kind: spell, gems: 1}
monsters:
  - {name: Wight, level: boss, hp: 5, damage: 1, types: [undead]}
"""


@pytest.mark.parametrize(
    ("written", "ids", "said"),
    [
        ("hat", ["hat"], "Hat"),
        ({"tag": ["admiral"]}, ["hat"], "an Admiral treasure"),
        ({"kind": ["spell"]}, ["zap"], "a spell"),
        ({"type": ["undead"], "level": [6]}, ["wight"], "a Boss Undead monster"),
        ({"piece": ["treasure"]}, ["hat", "zap"], "a treasure"),
    ],
)
def test_a_filter_picks_pieces_and_names_them(written, ids, said):
    pack, which = pack_of(HATS), Filter(written, ())
    assert [p["id"] for kind in pack.pieces for p in which.among(pack, kind)] == ids
    assert which.some(pack) == said


def test_a_tag_is_printed_and_must_be_declared():
    assert pack_of(HATS).print["faces"]["treasures"]["hat"]["rules"][0] == "*Admiral.*"
    with pytest.raises(delvekit.ContentError) as refused:
        pack_of(HATS.replace("[Admiral]", "[Admirel]"))
    assert "Did you mean 'admiral'?" in refused.value.diagnostics[0].hint


@pytest.mark.parametrize(
    ("game", "test", "holds"),
    [
        ("lords", {"has": {"gold": 2}}, True),
        ("lords", {"has": "Hall"}, True),
        ("lords", {"has": {"piece": "room"}, "at_least": 2}, False),
        ("petz", {"has": {"piece": "pet", "at_least": 2}}, True),
        ("petz", {"round": "even"}, False),
        ("fighter", {"has": {"piece": "equipment"}}, True),
        ("onedeck", {"level": "odd"}, True),
        ("party", {"has": {"piece": "treasure"}, "of": "hero"}, False),
    ],
)
def test_what_someone_has_is_tested(game, test, holds):
    assert first_change(start(game, do=UP | {"if": test, "else": DOWN})) == [3 if holds else 1]


@pytest.mark.parametrize("game", ["lords", "petz"])
def test_counters_lie_on_a_player(game):
    theirs = {"equal_to": {"counter": "fame"}, "of": "player"}
    steps = [{"add_counter": {"fame": 4}, "to": "player"}, {"set_counter": {"wax": theirs}}]
    run = start(game, do=steps)
    assert first_change(run) == [4]
    assert "4 fame" in repr(run.status(0)) and "4 wax" in repr(run.status(0))


def test_two_blows_to_the_same_adventurer_are_said_as_two():
    steps = [{"damage": n, "to": "front"} for n in (2, {"per": "prisoners"})]
    said = "deal 2 damage to the front adventurer, then 1 damage to the front adventurer for each"
    assert said in printed(start("lords", do=steps))


def test_dungeon_party_prevents_an_amount():
    run = start("party", when="would_strike", do=[{"prevent": "d4"}, UP])
    assert "d4 damage is prevented" in printed(run)
    assert first_change(run) == [3]
    assert "dice" in [event.kind for event in run.events]
