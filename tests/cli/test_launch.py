"""A plain `check` starts without typer, and does just what the full command does."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import delvekit
from delvekit.cli.launch import plain_check
from tests.games.hosts import HOSTS
from tests.source.helpers import card
from tests.support import run_cli, write_files

FILES = {"a.yaml": card("name: Room #3")}
ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(delvekit.__file__).parents[1])}


def launch(folder, *words):
    command = [sys.executable, "-X", "importtime", "-m", "delvekit", *words]
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, check=False)


@pytest.mark.parametrize("line", ["check a.yaml", "check --format json . --strict"])
def test_a_plain_check_needs_no_typer_and_says_the_same(line, tmp_path):
    full = run_cli(*line.split(), cwd=write_files(tmp_path, FILES))
    short = launch(tmp_path, *line.split())
    assert (short.returncode, short.stdout.decode()) == (full.exit_code, full.stdout)
    assert "became-comment" in full.stdout
    assert b" typer" not in short.stderr


def test_a_plain_check_of_nothing_is_misuse(tmp_path):
    done = launch(tmp_path, "check", "absent")
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"There is no file, folder or bundled set 'absent'" in done.stderr


@pytest.mark.parametrize(
    "line",
    ["", "build a", "check", "check a --help", "check a --format", "check --format x a", "check *"],
)
def test_anything_else_is_left_to_the_full_command(line):
    assert plain_check(line.split()) is None


@pytest.mark.parametrize("game", HOSTS)
def test_a_check_imports_nothing_that_only_play_needs(game, tmp_path):
    assert run_cli("new", "mine", "--game", game, cwd=tmp_path).exit_code == 0
    done = launch(tmp_path, "check", "mine")
    imported = done.stderr.decode()
    assert done.returncode == 0 and f"delvekit.games.{game}.lint" in imported
    assert not [part for part in ("rules", "bot", "design") if f"{game}.{part}" in imported]
    assert "delvekit.engine.status" not in imported
