"""Saves that the first release wrote, in the middle of a rule that has been corrected since."""

import gzip
import json
from pathlib import Path

import pytest

from delvekit.api.play import resume
from delvekit.diagnostics import UsageError
from delvekit.engine import Chance
from delvekit.games.petz.words.former_way_keys import sentence_key
from delvekit.table.pace import PacedSitting
from tests.games.onedeck.tables import pool
from tests.support import run_cli

FROZEN = Path(__file__).parent / "corrected"


@pytest.fixture
def thawed(tmp_path):
    def thaw(name):
        path = tmp_path / f"{name}.json"
        path.write_bytes(gzip.decompress((FROZEN / f"{name}.json.gz").read_bytes()))
        return path

    return thaw


def play_on(run):
    while run.request:
        if isinstance(run.request, Chance):
            run.roll()
        else:
            run.answer(run.request.default or next(iter(run.request.options)))
    return run.outcome


def test_a_heroic_die_that_a_foe_may_no_longer_take_is_asked_for_again(thawed):
    run, _, dropped = resume(thawed("onedeck-heroic-die-discarded"))
    assert (dropped, list(run.request.options), pool(run)) == (2, ["s1", "s2"], "a3 h6 m4 s1 s2")
    assert play_on(run)


def test_the_terminal_reports_answers_that_no_longer_fit_and_keeps_the_old_save(thawed):
    path = thawed("onedeck-heroic-die-discarded")
    before = path.read_bytes()
    result = run_cli("play", "--resume", path, input="s1\nquit\n", cwd=path.parent)
    assert "no longer agree with the last 2 steps" in " ".join(result.output.split())
    assert path.read_bytes() == before


def test_undo_does_not_rewrite_what_was_played_under_the_old_rule(thawed):
    run, _, dropped = resume(thawed("onedeck-all-strength-discarded"))
    steps = list(run.steps)
    assert (dropped, run.state.table.heroes[0].damage) == (0, 1)
    assert not run.undo()
    assert (run.steps, run.state.table.heroes[0].damage) == (steps, 1)
    assert play_on(run)


def test_an_undo_that_a_corrected_rule_refuses_says_why(thawed):
    path = thawed("onedeck-all-strength-discarded")
    with pytest.raises(UsageError, match="a rule has been corrected"):
        PacedSitting.retold(*resume(path)[:2]).undo()
    result = run_cli("play", "--resume", path, input="undo\nquit\n", cwd=path.parent)
    assert "a rule has been corrected" in " ".join(result.output.split())


def test_a_game_begun_before_an_option_existed_keeps_the_rule_that_it_began_with(thawed):
    run, _, dropped = resume(thawed("lords-ghost-stayed-ready"))
    assert (dropped, list(run.request.options)) == (0, ["creature shade", "done"])
    assert run.rules.setup.options["unable_creatures"] == "ready"


def test_choices_that_were_saved_as_sentences_replay_whole(thawed):
    path = thawed("petz-choices-as-sentences")
    run, seating, dropped = resume(path)
    held = [tile.food for player in run.state.table.players for tile in player.artifacts]
    assert (dropped, [food for food in held if food]) == (0, ["meat"])
    assert run.rules.setup.options["kept_food"] == "own"
    assert PacedSitting.retold(run, seating).run is not run
    while run.undo():
        pass
    assert not any(step.by_person for step in run.steps)
    assert play_on(resume(path).run)


def test_every_sentence_that_was_a_key_is_still_known():
    ways = json.loads((FROZEN / "petz-sentences.json").read_bytes())
    assert [sentence_key(way) for way in ways.values()] == list(ways)
