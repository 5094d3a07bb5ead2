"""A writer that finds its save changed keeps both games."""

from pathlib import Path

import pytest

import delvekit
from delvekit.engine import Chance
from tests.support import bundled, run_cli, write_files


@pytest.fixture(autouse=True)
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    delvekit.save(delvekit.start(bundled("party"), seed=1), "game.json")


def play_on(run, steps):
    for _ in range(steps):
        if isinstance(run.request, Chance):
            run.roll()
        else:
            run.answer(next(iter(run.request.options)))
    return run


def steps_in(path):
    return delvekit.resume(path).run.steps


def test_a_script_saves_beside_a_game_that_has_moved_on_and_stays_there():
    ours, theirs = (delvekit.resume("game.json").run for _ in range(2))
    assert delvekit.save(play_on(theirs, 9), "game.json") == Path("game.json")
    for _ in range(2):
        with pytest.warns(UserWarning, match="now saved in game-2.json"):
            assert delvekit.save(play_on(ours, 1), "game.json") == Path("game-2.json")
    assert delvekit.save(play_on(ours, 1), "game-2.json") == Path("game-2.json")
    assert (steps_in("game.json"), steps_in("game-2.json")) == (theirs.steps, ours.steps)


def test_a_save_that_was_only_touched_or_deleted_is_no_other_game():
    run = delvekit.resume("game.json").run
    Path("game.json").write_bytes(Path("game.json").read_bytes())
    assert delvekit.save(play_on(run, 1), "game.json") == Path("game.json")
    Path("game.json").unlink()
    assert delvekit.save(play_on(run, 1), "game.json") == Path("game.json")


def test_a_new_game_replaces_the_file_that_a_script_names():
    delvekit.save(delvekit.start(bundled("party"), seed=2), "game.json")
    assert delvekit.resume("game.json").run.seed == 2


def test_quitting_the_terminal_keeps_what_was_played_elsewhere_meanwhile(monkeypatch):
    elsewhere = []

    def play_elsewhere_then_quit(prompt):
        elsewhere.append(play_on(delvekit.resume("game.json").run, 9))
        delvekit.save(elsewhere[0], "game.json")
        return "quit"

    monkeypatch.setattr("builtins.input", play_elsewhere_then_quit)
    result = run_cli("play", "--resume", "game.json")
    said = " ".join(result.output.split())
    assert "game.json was changed by another program" in said and "--resume game-2.json" in said
    assert steps_in("game.json") == elsewhere[0].steps
    assert steps_in("game-2.json") == elsewhere[0].steps[:-9]


def test_the_default_save_of_a_set_named_as_a_device_is_a_file():
    write_files(".", {"con.yaml": "game: party\nname: Con\nuses: [base]"})
    run_cli("play", "con.yaml", "--seed", 1, input="quit\n")
    assert [path.name for path in Path("output").iterdir()] == ["con-.save.json"]


def test_a_game_is_not_saved_over_its_own_new_campaign():
    result = run_cli("play", "onedeck", "--campaign", "c.json", input="save c.json\nquit\n")
    assert "is the campaign's file" in result.output and not Path("c.json").exists()
