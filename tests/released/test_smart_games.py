"""Seeded games of the smart bots. These differ when a rule changes, and when a bot does."""

import pytest

import delvekit
from tests.released.transcripts import following, transcript
from tests.support import bundled, run_cli

PLAYERS = {"party": 4, "fighter": 3, "onedeck": 1, "lords": 2, "petz": 2}


@pytest.mark.parametrize("game", PLAYERS)
def test_game(game, snapshot, tmp_path):
    flags = ["--players", PLAYERS[game], "--seed", 1, "--save", tmp_path / "game.json"]
    assert run_cli("play", game, "--bot", "smart", *flags).exit_code == 0
    steps = delvekit.resume(tmp_path / "game.json").run.steps
    run = delvekit.start(bundled(game), players=PLAYERS[game], seed=1)
    assert transcript(run, following(run, steps)) == snapshot
