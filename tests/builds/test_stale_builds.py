"""A compiled build is used only while it agrees with the source. Python stands in for its C."""

import json
import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from delvekit import compiled
from tests.support import write_files

ASK = "import delvekit.one as a, delvekit.two as b, delvekit.two.three; print(a.FROM, b.FROM)"


@pytest.fixture
def package(tmp_path):
    package = tmp_path / "delvekit"
    modules = ["one.py", "two/__init__.py"]
    write_files(package, dict.fromkeys([*modules, "two/three.py", "other.py"], "FROM = 'source'"))
    write_files(package / "_compiled" / "delvekit", dict.fromkeys(modules, "FROM = 'build'"))
    for name in ("__init__.py", "compiled.py"):
        shutil.copy(compiled.PACKAGE / name, package)
    record = {
        "suffix": EXTENSION_SUFFIXES[0],
        "modules": ["delvekit.one", "delvekit.two"],
        "files": [f"delvekit/{name}" for name in modules],
        "sources": {name: compiled.stamp(package / name) for name in [*modules, "other.py"]},
    }
    (package / "_compiled" / compiled.RECORD).write_text(json.dumps(record))
    return package


def start(package, plain=""):
    env = os.environ | {"PYTHONPATH": str(package.parent), "DELVEKIT_PLAIN": plain}
    done = subprocess.run([sys.executable, "-SBc", ASK], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip(), done.stderr


def test_a_fresh_build_is_used_in_silence_though_a_files_time_has_changed(package):
    os.utime(package / "one.py", (1, 1))
    assert start(package) == ("build build", "")


def test_it_can_be_set_aside(package):
    assert start(package, plain="1") == ("source source", "")


@pytest.mark.parametrize("edit", ["FROM = 'edited'", "FROM = 'an edit'"])
def test_an_edit_sets_all_of_it_aside_and_is_named(package, edit):
    (package / "one.py").write_text(edit)
    os.utime(package / "one.py", (1, 1))
    found, said = start(package)
    assert found == f"{edit[8:-1]} source"
    assert "plain Python, because one.py has changed" in said and "make fast" in said


@pytest.mark.parametrize(
    ("lost", "reason"),
    [
        ("other.py", "other.py has changed"),
        ("_compiled/delvekit/one.py", "is not whole"),
        (f"_compiled/{compiled.RECORD}", "is not whole"),
    ],
)
def test_so_does_a_deleted_file(package, lost, reason):
    (package / lost).unlink()
    found, said = start(package)
    assert found == "source source" and reason in said


def test_a_build_for_another_python_is_not_tried(package):
    record = package / "_compiled" / compiled.RECORD
    record.write_text(record.read_text().replace(EXTENSION_SUFFIXES[0], ".other.so"))
    found, said = start(package)
    assert found == "source source" and "another Python" in said
