"""What a site is given to play with, and the folder that holds its runtime."""

import marshal
import re
import subprocess
import sys
import tarfile
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from delvekit.diagnostics import UsageError
from delvekit.player import files as player
from delvekit.player import runtime
from delvekit.player.bytecode import Memory
from delvekit.player.program import LIBRARIES, imports_of, modules
from tests.player.sites import player_files
from tests.support import bundled, run_cli, write_files


def test_the_program_is_plain_source_for_one_games_play_and_no_more():
    files = player_files("party")
    archive = ZipFile(BytesIO(next(files[name] for name in files if name.startswith("program-"))))
    names = archive.namelist()
    assert names == sorted(names)
    assert {each.date_time for each in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert {Path(name).suffix for name in names} == {".py", ".json", ".html"}
    assert {"delvekit/games/party/setup.py", "jinja2/nodes.py", "markupsafe/_native.py"} <= {*names}
    folders = {part for name in names for part in Path(name).parent.parts}
    assert not folders & {"press", "source", "checks", "cli", "balance", "lords", "_compiled"}
    for title in ["Pyodide", "msgspec", "Jinja\n=", "MarkupSafe\n=", "SIL OPEN FONT LICENSE"]:
        assert title.lower() in files["licences.txt"].decode().lower()


def test_a_site_has_the_scripts_that_its_page_leads_to_and_none_of_the_workbenchs():
    files = player_files("party")
    reached, waiting = set(), ["start.js"]
    while waiting:
        reached.add(name := waiting.pop())
        named = re.findall(r'"(?:\./)?(\w+\.js)"', files[f"static/{name}"].decode())
        waiting += set(named) - reached
    assert {name for name in files if name.endswith(".js")} == {f"static/{n}" for n in reached}


def test_what_is_sent_imports_only_what_a_browser_has():
    packages = {name.partition(".")[0] for each in modules("party") for name in imports_of(each)}
    done_without = {"jsonschema_rs"}
    assert packages - sys.stdlib_module_names - done_without == {"delvekit", "msgspec", *LIBRARIES}


def test_another_packages_game_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(player, "is_plugin", lambda game: True)
    with pytest.raises(UsageError, match="'party' comes from another package"):
        player.files(bundled("party"), str)


def test_a_set_without_rules_is_refused():
    assert "no rules to play" in player.obstacle(replace(bundled("party"), game="custom"))


def test_code_is_compiled_once_and_again_when_its_source_changes():
    first = Memory(b"damaged")
    exec(first.code("a.py", b"x = 1"), scope := {})
    assert scope["x"] == 1
    second = Memory(first.news())
    second.code("a.py", b"x = 1")
    assert second.news() is None
    exec(second.code("a.py", b"x = 2"), scope)
    assert scope["x"] == 2 and len(marshal.loads(second.news())) == 2


@pytest.fixture
def registry(monkeypatch):
    """Stands in for npm and pip. What it serves can be changed, and it notes who was run."""
    served = {name: name.encode() for name in runtime.HASHES}
    hashes = {name: sha256(data).hexdigest() for name, data in served.items()}
    ran = []

    def run(words, **how):
        ran.append("npm" if "pack" in words else "pip")
        if "pack" in words:
            with tarfile.open(Path(words[-1], f"pyodide-{runtime.VERSION}.tgz"), "w") as archive:
                for name, data in served.items():
                    member = tarfile.TarInfo(f"package/{name}")
                    member.size = len(data)
                    archive.addfile(member, BytesIO(data))
        else:
            write_files(words[words.index("--dest") + 1], {runtime.WHEEL: served[runtime.WHEEL]})
        return subprocess.CompletedProcess(words, 0)

    monkeypatch.setattr(runtime, "HASHES", hashes)
    monkeypatch.setattr(runtime.shutil, "which", lambda name: name)
    monkeypatch.setattr(runtime.subprocess, "run", run)
    return served, ran


def test_the_runtime_is_fetched_once_and_then_only_what_is_damaged(registry, tmp_path):
    assert "now holds Pyodide" in run_cli("runtime", tmp_path).stdout
    assert "already holds" in run_cli("runtime", tmp_path).stdout
    (tmp_path / runtime.WHEEL).write_text("cut short")
    with pytest.raises(UsageError, match=r"msgspec.* is missing, damaged.*`delvekit runtime "):
        runtime.check(tmp_path)
    assert runtime.fill(tmp_path) == [runtime.WHEEL] and registry[1] == ["npm", "pip", "pip"]


def test_only_the_runtimes_own_files_are_published(registry, tmp_path):
    runtime.fill(write_files(tmp_path, {"notes.txt": "private"}))
    assert dict(runtime.runtime_files(tmp_path)).keys() == {*registry[0], "pyodide-lock.json"}


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", runtime.WHEEL])
def test_a_file_with_another_hash_leaves_the_folder_empty(registry, tmp_path, name):
    registry[0][name] = b"something else"
    with pytest.raises(UsageError, match="is not the one that delvekit pins"):
        runtime.fill(tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_missing_npm_is_explained(monkeypatch, tmp_path):
    monkeypatch.setattr(runtime.shutil, "which", lambda name: None)
    with pytest.raises(UsageError, match=r"It comes with Node\.js"):
        runtime.fill(tmp_path)
