"""Seeded games with random answers. Review a difference as a change of rule."""

import pytest

from tests.released.bundle import SETS
from tests.released.transcripts import random_transcript
from tests.support import bundled

TABLES = {
    "party": [{"players": 3, "skill": 0.6}, {"players": 2, "skill": 0.7}, {}],
    "fighter": [{"players": 3, "skill": 0.8}, {"players": 1}],
    "onedeck": [{"players": 2}, {"players": 1}],
    "lords": [{"players": 3}],
    "petz": [{"players": 2}, {"players": 3}, {"players": 4}],
}
DUNGEONS = {
    f"{name}-{dungeon['id']}": (path, at, dungeon["id"])
    for name, path in SETS.items()
    for at, dungeon in enumerate(bundled(path).own("dungeons"))
}


@pytest.mark.parametrize("name", DUNGEONS)
def test_game(name, snapshot):
    path, at, dungeon = DUNGEONS[name]
    pack = bundled(path)
    tables = TABLES[pack.game]
    table = {} if pack.piece("dungeons", dungeon).get("combat") else tables[at % len(tables)]
    assert random_transcript(pack, at + 1, dungeon=dungeon, **table) == snapshot
