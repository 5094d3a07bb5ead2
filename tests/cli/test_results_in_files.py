"""`-o` of `check` and `sim`, since PowerShell's `>` writes UTF-16."""

import json
from pathlib import Path

import pytest

from tests.support import run_cli, write_files

SET = "game: custom\nname: Reef\ncards: [{name: Ål, count: x}]"
SIM = ["sim", "party", "--games", 2, "--quick", "--jobs", 1, "--seed", 1, "--bot", "random"]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"reef.yaml": SET}))


@pytest.mark.parametrize(
    ("format", "flags"),
    [
        ("json", "-o faults.json"),
        ("sarif", "-o new/faults.SARIF"),
        ("sarif", "--format sarif -o faults.json"),
        ("text", "-o faults.txt"),
    ],
)
def test_check_writes_what_it_would_print_and_still_shows_the_faults(format, flags):
    done = run_cli("check", "reef.yaml", *flags.split())
    printed = run_cli("check", "reef.yaml", "--format", format).stdout
    assert Path(flags.split()[-1]).read_bytes() == printed.encode("utf-8")
    assert done.exit_code == 1 and done.stdout == run_cli("check", "reef.yaml").stdout


@pytest.mark.parametrize("name", ["set.yaml", "broken.yaml", "cards.json"])
def test_check_does_not_write_over_a_file_of_the_set(name):
    files = {
        "set.yaml": "game: custom\nname: Den\ncards: {from: cards.json}",
        "broken.yaml": "cards: [{",
        "cards.json": '[{"name": "Eel"}]',
    }
    write_files("den", files)
    done = run_cli("check", "den", "-o", f"den/{name}")
    assert done.exit_code == 2 and "this command reads" in done.stderr
    assert Path("den", name).read_text() == files[name]


def test_sim_writes_its_json_beside_its_page_and_shows_the_text():
    done = run_cli(*SIM, "-o", "sim.json", "--report", "sim.html")
    assert Path("sim.json").read_bytes() == run_cli(*SIM, "--format", "json").stdout.encode("utf-8")
    assert done.stdout == run_cli(*SIM).stdout and "<html" in Path("sim.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("-o .", "is a folder"),
        ("-o a.html --report ./a.html", "different names"),
        ("--skill-from saves -o saves/game.json", "this command reads"),
    ],
)
def test_sim_refuses_a_place_for_its_result_before_it_plays(flags, why):
    write_files(".", {"saves/game.json": "{}"})
    done = run_cli(*SIM, *flags.split())
    assert done.exit_code == 2 and why in done.stderr and not done.stdout


@pytest.mark.parametrize("flags", [[], ["--kit"]])
def test_the_json_says_whether_just_the_kit_was_played(flags):
    assert json.loads(run_cli(*SIM, *flags, "--format", "json").stdout)["kit"] is bool(flags)
