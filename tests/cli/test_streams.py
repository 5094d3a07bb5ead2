"""Text stays text in whatever a command writes, and a failing stream is not blamed on us."""

import errno
import io
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import delvekit
from delvekit.cli import launch, streams
from delvekit.pack import storage
from tests.source.helpers import card
from tests.support import bundled, run_cli, write_files

GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
ODD = "\n::error::Zed ##[error]\x1b]0;title\x07\x9b2J\r\u202e"
ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(delvekit.__file__).parents[1])}
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and its file names")


def assert_is_text(output):
    assert "Zed" in output
    assert not re.search(r"^\s*::|##\[|[\x07\x1b\x9b\r\u202e]", output, re.MULTILINE), output


def with_odd_names(game, folder):
    pack, path = bundled(game), folder / "odd.json"
    pieces = {
        kind: [{**piece, "name": piece["name"] + ODD} for piece in pack.of(kind)]
        for kind in pack.pieces
    }
    storage.write(replace(pack, name=pack.name + ODD, pieces=pieces), path)
    return path


def in_shell(line, folder):
    command = ["sh", "-c", f'"$0" -m delvekit {line}', sys.executable]
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)


@pytest.mark.parametrize("game", GAMES)
def test_a_pieces_name_stays_on_its_line_in_play_and_is_text_in_a_report(game, tmp_path):
    pack = with_odd_names(game, tmp_path)
    watched = run_cli("play", pack, "--bot", "random", "--seed", 1)
    played = run_cli("play", pack, "--seed", 1, input="1\nstatus\nhint\n" * 4, cwd=tmp_path)
    report = run_cli("sim", pack, "--bot", "random", "--games", 2, "--quick", "--jobs", 1)
    for result in (watched, played, report):
        assert result.exit_code == 0, result.output
        assert_is_text(result.output)
    assert " ::error::Zed" in watched.output


@posix
@pytest.mark.parametrize(
    "words",
    [
        ["check", "ODD.yaml"],
        ["check", "ODD.absent"],
        ["check", "--ODD"],
        ["build", "good.yaml", "-o", "ODD"],
        ["print", "good.yaml", "-o", "ODD.pdf"],
        ["export", "png", "good.yaml", "-o", "ODD"],
        ["import", "c.csv", "--game", "custom", "--kind", "cards", "-o", "ODD.yml"],
        ["new", "--game", "party", "ODD"],
        ["schema", "party", "-o", "ODD"],
        ["play", "party", "--save", "ODD"],
    ],
    ids=" ".join,
)
def test_a_files_name_stays_text(words, tmp_path):
    files = {f"{ODD}.yaml": card("count: x"), "good.yaml": card("name: A"), "c.csv": "name\nA"}
    words = [word.replace("ODD", ODD) for word in words]
    assert_is_text(run_cli(*words, input="", cwd=write_files(tmp_path, files)).output)


@posix
def test_a_plain_check_is_guarded_too_and_its_json_keeps_every_value(tmp_path):
    name = f"::warning::{ODD}.yaml"
    write_files(tmp_path, {name: card("count: x")})
    assert_is_text(in_shell("check .", tmp_path).stdout)
    report = in_shell("check . --format json", tmp_path).stdout
    assert_is_text(report)
    assert json.loads(report)["diagnostics"][0]["file"] == name
    annotations = in_shell("check . --format github", tmp_path).stdout
    assert all(line.startswith("::error title=") for line in annotations.splitlines())
    assert "Zed" in annotations and "\x1b" not in annotations


class Tty(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_gets_our_colours_and_progress_and_nobody_elses(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Tty())
    with streams.guarded():
        sys.stderr.write("\r1 of 2\r\x1b[2J\r")
        streams.styled(sys.stderr).write("\x1b[1mbold")
    assert terminal.getvalue() == "\r1 of 2\\u000d\\u001b[2J\r\x1b[1mbold"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("line", ["check a.yaml", "schema party", "play party --bot random"])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk_is_said_to_be_one(line, unbuffered, tmp_path, monkeypatch):
    monkeypatch.setitem(ENVIRONMENT, "PYTHONUNBUFFERED", unbuffered)
    done = in_shell(f"{line} >/dev/full", write_files(tmp_path, {"a.yaml": card("name: A")}))
    assert done.returncode == 2
    assert done.stderr.endswith("delvekit: Cannot write the output: No space left on device.\n")


@posix
@pytest.mark.parametrize("redirection", ["<&-", "0>/dev/null"])
def test_play_with_nothing_to_read_saves_and_stops(redirection, tmp_path):
    done = in_shell(f"play party --save 'my game.json' {redirection}", tmp_path)
    assert done.returncode == 0, done.stderr
    assert "Go on with: delvekit play --resume 'my game.json'" in done.stdout
    assert (tmp_path / "my game.json").exists()


@posix
def test_check_needs_no_streams_to_give_its_status(tmp_path):
    write_files(tmp_path, {"a.yaml": card("name: A #1")})
    assert in_shell("check a.yaml >&- 2>&-", tmp_path).returncode == 0


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
def test_a_reader_that_has_gone_ends_the_command_quietly(number, monkeypatch, capsys):
    class Gone(io.StringIO):
        def write(self, text):
            raise OSError(number, os.strerror(number))

    monkeypatch.setattr(sys, "stdout", Gone())
    monkeypatch.setattr(sys, "argv", ["delvekit", "explain"])
    with pytest.raises(SystemExit) as stopped, streams.guarded():
        launch._run()
    assert (stopped.value.code, capsys.readouterr().err) == (1, "")


@pytest.mark.parametrize(
    ("number", "status", "words"),
    [(errno.EMFILE, 2, "The system cannot go on"), (errno.EINVAL, 70, "a fault of its own")],
)
def test_only_what_the_machine_lacks_is_laid_to_it(number, status, words, monkeypatch, capsys):
    def fail(words):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(launch, "plain_check", fail)
    monkeypatch.delenv("DELVEKIT_DEBUG", raising=False)
    with pytest.raises(SystemExit) as stopped, streams.guarded():
        launch._run()
    assert stopped.value.code == status
    assert words in capsys.readouterr().err
