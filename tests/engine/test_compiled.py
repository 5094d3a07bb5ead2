"""The runtime, the engine and Dungeon Party, compiled by mypyc, play as they do interpreted."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMPILED = [
    "abilities/**/*.py",
    "engine/*.py",
    "games/party/bot/*.py",
    "games/party/rules/*.py",
    "games/party/words/*.py",
    "games/party/pieces.py",
    "games/party/state.py",
]
INTERPRETED = ["engine/events.py"]  # a struct
# Every other game's transcripts show that an interpreted host works on the compiled runtime.
TESTS = ["tests/released/test_random_games.py", "tests/released/test_smart_games.py"]
TESTS += ["tests/released/test_samples.py", "tests/released/test_wording.py"]
TESTS += ["tests/engine/test_run.py", "tests/engine/test_codec.py", "tests/games/party/test_bot.py"]
# Over one huge generated file, the warning about indentation takes most of gcc's time.
QUICKLY = {"MYPYC_OPT_LEVEL": "0", "MYPYC_DEBUG_LEVEL": "0"}
QUICKLY["CPPFLAGS"] = "-Wno-misleading-indentation"


def modules_in(package):
    """Less the `__init__` files that only gather names."""
    found = {path for pattern in COMPILED for path in package.glob(pattern)}
    found -= {package / name for name in INTERPRETED}
    return sorted(p for p in found if p.name != "__init__.py" or b"def " in p.read_bytes())


def run(folder, *words, **env):
    done = subprocess.run(
        [sys.executable, *words], cwd=folder, env=os.environ | env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-3000:]
    return done.stdout


@pytest.mark.long
def test_the_compiled_build_gives_the_same_transcripts_and_opens_the_same_saves(tmp_path):
    if not shutil.which((sysconfig.get_config_var("CC") or "cl").split()[0]):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no C compiler.")
    for folder in ("compiler", "content", "schema", "templates", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    source = tmp_path / "compiler"
    modules = [path.relative_to(source) for path in modules_in(source / "delvekit")]
    run(source, "-m", "mypyc", *modules, PYTHONPATH="", **QUICKLY)

    names = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in modules]
    script = f"import importlib\nfor n in {names}: print(importlib.import_module(n).__file__)"
    files = run(tmp_path, "-c", script, PYTHONPATH=str(source)).splitlines()
    assert [file for file in files if file.endswith(".py")] == []
    run(
        tmp_path,
        "-m",
        "pytest",
        "-q",
        "--tb=short",
        "-k",
        "not prints",
        *TESTS,
        PYTHONPATH=str(source),
    )
