"""A write is whole or nothing, and keeps modes and links."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import delvekit
from delvekit.files import free_path, portable, write_all, write_whole
from tests.support import bundled, run_cli, write_files

SET = "game: custom\nname: Reef\ncards: [{name: Eel}, {name: Ray}]"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"reef.yaml": SET}))


def listing():
    return sorted(path.as_posix() for path in Path().rglob("*"))


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("print reef.yaml -o a.pdf", "a.pdf"),
        ("calibrate -o a.pdf", "a.pdf"),
        ("build reef.yaml", "output/reef/reef.pack.json"),
        ("export cut reef.yaml -o cuts", "cuts/sheet-01.svg"),
        ("sim party --games 2 --quick --jobs 1 --report a.html", "a.html"),
        ("generate party --difficulty simple -o a.yaml", "a.yaml"),
        ("import rows.csv --game custom --kind cards -o a.yaml", "a.yaml"),
    ],
)
def test_a_link_stays_a_link_and_its_file_keeps_its_mode(command, name):
    write_files(".", {"real": "", "rows.csv": "name\nEel\n"})
    Path("real").chmod(0o640)
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).symlink_to(Path("real").absolute())
    assert run_cli(*command.split()).exit_code == 0
    assert Path(name).is_symlink() and Path("real").read_bytes()
    assert Path("real").stat().st_mode & 0o777 == 0o640


def test_a_save_keeps_its_link_and_its_mode():
    delvekit.save(delvekit.start(bundled("party"), seed=1), "real.json")
    Path("real.json").chmod(0o600)
    Path("link.json").symlink_to("real.json")
    run_cli("play", "--resume", "link.json", "--bot", "random")
    assert Path("link.json").is_symlink() and delvekit.resume("real.json").run.outcome
    assert Path("real.json").stat().st_mode & 0o777 == 0o600


def test_a_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_whole(Path("pipe"), b"through")
    assert os.read(reader, 99) == b"through" and Path("pipe").is_fifo()
    os.close(reader)


def test_files_already_in_place_are_put_back_when_a_later_one_cannot_be(monkeypatch):
    write_files(".", {"old": "old", "locked": "old"})
    before, replace = listing(), Path.replace

    def unless_locked(self, target):
        if target.name == "locked":
            raise PermissionError(13, "Access is denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", unless_locked)
    with pytest.raises(delvekit.UsageError, match="Cannot write locked: Access is denied"):
        write_all((Path(name), b"new") for name in ("old", "deep/down/new", "locked"))
    assert listing() == before and Path("old").read_text() == "old"


STOPPED = """
import signal, sys
from pathlib import Path
from delvekit.cli.launch import main

def stopping(*arguments, usual=Path.{method}, calls=[]):
    calls.append(usual(*arguments))
    if len(calls) == 2:
        signal.raise_signal({number})

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
Path.{method} = stopping
sys.argv[1:] = "export png reef.yaml -o out/pictures --dpi 20".split()
main()
"""


def stopped(method, number):
    script = STOPPED.format(method=method, number=int(number))
    return subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_while_files_are_made_leaves_nothing(number):
    result = stopped("write_bytes", number)
    assert result.returncode in (-number, 128 + number) and b"Traceback" not in result.stderr
    assert listing() == ["reef.yaml"]


def test_a_signal_while_files_are_put_in_place_waits_for_the_last():
    assert stopped("replace", signal.SIGTERM).returncode == -signal.SIGTERM
    files = sorted(path.name for path in Path("out").rglob("*") if path.is_file())
    assert files == ["eel.png", "eel.png", "pieces.csv", "ray.png"]


@pytest.mark.parametrize(
    ("command", "made"),
    [
        ("build reef.yaml", ["output/reef/reef.pack.json", "output/reef/reef.pdf"]),
        ("new den --game party", ["den/delvekit.schema.json", "den/set.yaml"]),
        ("sim party --games 2 --quick --jobs 1 --report a.html", ["a.html"]),
    ],
)
def test_output_is_whole_though_nobody_reads_what_the_command_says(command, made):
    reader, writer = os.pipe()
    os.close(reader)
    subprocess.run([sys.executable, "-m", "delvekit", *command.split()], stdout=writer, check=False)
    os.close(writer)
    assert set(made) <= set(listing())


def test_generate_keeps_an_output_that_was_edited_during_its_search():
    def edit():
        Path("new.yaml").write_text("# mine\n")
        return False

    with pytest.raises(delvekit.UsageError, match="exists"):
        delvekit.generate(
            "party", "new.yaml", difficulty="simple", win_rate=0.99, skill=1, seed=1, stop=edit
        )
    assert Path("new.yaml").read_text() == "# mine\n"


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("con", "con-"),
        ("NUL.save.json", "NUL-.save.json"),
        ("com¹ .pdf", "com¹- .pdf"),
        ("the end.", "the end.-"),
        ("conquest.pdf", "conquest.pdf"),
        ("com10", "com10"),
    ],
)
def test_names_that_we_make_are_none_that_windows_keeps_for_itself(name, safe):
    assert portable(name) == safe and free_path(Path("saves", name)) == Path("saves", safe)


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["new", "my den", "--game", "party"], 'delvekit check "my den"'),
        (["generate", "party", "--difficulty", "hard", "-o", "a b.yaml"], 'play "a b.yaml"'),
    ],
)
def test_the_next_command_is_quoted_for_cmd_on_windows(words, hint, monkeypatch):
    monkeypatch.setattr("delvekit.shell.sys", type("Windows", (), {"platform": "win32"}))
    assert hint in run_cli(*words).stdout


@pytest.mark.parametrize(("platform", "quote"), [("linux", "'"), ("win32", '"')])
def test_the_way_to_go_on_with_a_save_that_exists_is_quoted(platform, quote, monkeypatch):
    monkeypatch.setattr("delvekit.shell.sys", type("System", (), {"platform": platform}))
    Path("my game.json").touch()
    said = run_cli("play", "party", "--save", "my game.json").stderr
    assert f"Go on with --resume {quote}my game.json{quote}," in said
