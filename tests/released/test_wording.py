"""What the bundled pieces print. Review a difference as a change of rule."""

import pytest

from tests.released.bundle import GAMES, SETS
from tests.released.transcripts import extras, wording
from tests.support import bundled


@pytest.mark.parametrize("name", SETS)
def test_pieces_and_kits(name, snapshot):
    assert wording(bundled(SETS[name])) == snapshot


@pytest.mark.parametrize("game", [game for game in GAMES if game != "party"])
def test_boards_tokens_and_references(game, snapshot):
    assert extras(bundled(game)) == snapshot
