"""What `check` says of the words for outside the battle."""

import pytest

from tests.games.party.delving.scenes import SPARES, does
from tests.games.party.tables import set_text
from tests.support import diagnostics_of


@pytest.mark.parametrize(
    ("pieces", "code"),
    [
        ({"ogre": does("between_encounters", "{gain: {gems: 1}}")}, "misplaced-role"),
        ({"porch": does("game_ends", "{gain: {gems: 1}}")}, "misplaced-role"),
        ({"hall": does("between_encounters", "{gain: {gems: 1}}")}, "misplaced-role"),
        ({"ogre": does("hits", "{skip: monster}")}, "misplaced-verb"),
        ({"ogre": does("dies", "{steal_treasure: hero}")}, "misplaced-verb"),
        ({"porch": does("room_entered", "{steal_treasure: hero}")}, "misplaced-role"),
        ({"porch": does("room_entered", "{lose_treasure: hero, which: this}")}, "misplaced-role"),
        ({"porch": does("room_entered", "{look_at: hero}")}, "misplaced-role"),
        ({"porch": does("room_entered", "{damage: 1, to: next_encounter}")}, "misplaced-role"),
        ({"porch": does("room_entered", "{heal: 1, to: {each: treasure}}")}, "misplaced-role"),
        ({"porch": does("room_entered", "{lay_curse: Hall}")}, "no-curse"),
        ({"porch": does("room_entered", "{shop: 1, which: {level: 1}}")}, "does-nothing"),
        ({"purse": does("hits", "{give_treasure: {each: ally}}")}, "misplaced-role"),
        (
            {
                "purse": does(
                    "hits",
                    "[{add_counter: {rust: 1}, to: {choose: treasure}}, {heal: 1, to: same}]",
                )
            },
            "misplaced-role",
        ),
        ({"dungeon": "next: Keep"}, "broken-campaign"),
        ({"dungeon": "keep: {treasures: 1}"}, "does-nothing"),
        ({"dungeon": "draw: {type: undead}"}, "too-few-coasters"),
        ({"dungeon": "levels: [{if: {coin: heads}, encounters: 1}]"}, "misplaced-role"),
        ({"dungeon": "levels: [{monster: ogre, encounters: 1}]"}, "misplaced-role"),
        ({"dungeon": "levels: [{monster: ogre, skip: monster}]"}, "does-nothing"),
    ],
)
def test_a_word_that_would_not_do_what_it_says_is_reported(pieces, code):
    found = diagnostics_of(set_text(**pieces, more=SPARES), fit=False)
    assert [each.code for each in found if each.severity != "note"] == [code]
