"""Saves of format 1, each made in the middle of a rule that has since been corrected."""

from pathlib import Path
from random import Random

import pytest

import delvekit
from tests.games.party.tables import asks, hp
from tests.games.test_random_play import requests
from tests.support import run_cli

SAVES = Path(__file__).parent / "old_saves"


@pytest.mark.parametrize(
    ("name", "dropped", "health", "question"),
    [
        ("redirect", 3, [8, 8], "Birch may use an ability."),
        ("lift", 1, [8, 8], "Birch is about to bounce. Use anything first?"),
        ("rise", 1, [8, 8], "Birch bounces at Ogre."),
        ("fall", 1, [2, 8], "Ash bounces at Ogre."),
        ("second-form", 0, [7, 6], "Ash bounces at Ghost."),
    ],
)
def test_a_save_opens_at_the_last_answer_that_still_fits_and_plays_on(
    name, dropped, health, question
):
    run, _, left_out = delvekit.resume(SAVES / f"{name}.json")
    assert (left_out, hp(run), asks(run)) == (dropped, health, question)
    for _ in requests(run, Random(1)):
        pass
    assert run.outcome.result in ("won", "lost")


def test_the_player_is_told_of_answers_that_no_longer_fit(tmp_path):
    (tmp_path / "game.json").write_bytes((SAVES / "redirect.json").read_bytes())
    said = run_cli("play", "--resume", "game.json", input="quit\n", cwd=tmp_path).output
    assert "no longer agree with the last 3 steps" in " ".join(said.split())
