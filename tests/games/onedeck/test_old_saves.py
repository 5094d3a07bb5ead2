"""A save of format 1, made just after a skill, a foe and a floor had each worked once for good."""

from pathlib import Path

import delvekit
from tests.games.onedeck.tables import damage, offered, say

SAVE = Path(__file__).parent / "old_saves" / "used.json"


def test_what_was_used_for_good_stays_used_and_the_rest_is_ready_again():
    run, _, dropped = delvekit.resume(SAVE)
    assert (dropped, damage(run)) == (0, [2, 2])
    say(run, "door, ogre, face, 1 1 1 1")
    assert damage(run) == [2, 2]
    assert [key for key in offered(run) if key.startswith("use ")] == ["use birch knack"]
