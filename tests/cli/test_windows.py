"""What Windows does otherwise, played by stand-ins."""

import errno
import sys
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from delvekit import shell
from delvekit.balance.runner import workers
from delvekit.diagnostics import UsageError
from delvekit.web import server
from tests.support import run_cli


@pytest.fixture
def windows(monkeypatch):
    for module in (shell, workers):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))


def test_a_schema_is_saved_without_the_shells_help(tmp_path):
    assert run_cli("schema", "lords", "-o", tmp_path / "s.json").exit_code == 0
    assert (tmp_path / "s.json").read_bytes() == run_cli("schema", "lords").stdout.encode("ascii")


@pytest.mark.parametrize(
    ("word", "written"),
    [
        ("höhle/a.yaml", "höhle/a.yaml"),
        ("My Set", '"My Set"'),
        ("rat's&co", '"rat\'s&co"'),
        ("ash,birch", '"ash,birch"'),
        ("My Sets\\", '"My Sets\\\\"'),
        ("", '""'),
        (PureWindowsPath(r"C:\My Sets\a"), '"C:/My Sets/a"'),
    ],
)
def test_a_command_to_paste_has_quotes_that_cmd_takes_off(word, written, windows):
    assert shell.command("delvekit", word) == f"delvekit {written}"


@pytest.mark.skipif(sys.platform == "win32", reason="elsewhere")
def test_elsewhere_it_has_quotes_that_keep_a_dollar():
    assert shell.command("delvekit", "My $et") == "delvekit 'My $et'"


def test_no_more_workers_are_started_than_windows_can_wait_on(windows, monkeypatch):
    sizes = []

    def pool(size, *rest):
        sizes.append(size)
        return SimpleNamespace(submit=lambda task: None)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    for jobs in (4, 64):
        workers.Processes(jobs).submit(int)
    assert sizes == [4, 61]


@pytest.mark.parametrize(("forbidden", "chosen"), [([8420], 8421), (range(8400, 8500), 0)])
def test_the_search_for_a_port_goes_past_forbidden_ones(forbidden, chosen, monkeypatch):
    def listen(address, family):
        if address[1] in forbidden:
            raise OSError(errno.EACCES, "Forbidden")
        return address[1]

    monkeypatch.setattr(server.socket, "create_server", listen)
    assert server._listen(server.LOOPBACK, None) == chosen
    with pytest.raises(UsageError, match="Port 8420 is not allowed"):
        server._listen(server.LOOPBACK, 8420)


def test_the_next_command_is_quoted_for_this_systems_shell(windows, tmp_path):
    result = run_cli("new", "--game", "party", "My Set", cwd=tmp_path)
    assert result.stdout.endswith('Next: delvekit check "My Set"\n')


def test_no_other_module_quotes_for_a_shell():
    files = Path(shell.__file__).parent.rglob("*.py")
    assert [file.name for file in files if b"shlex" in file.read_bytes()] == ["shell.py"]
