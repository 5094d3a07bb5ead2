"""A game from another package: the example is installed, and each command runs as a user's does."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from tests.support import write_files

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "lantern"
ALONE, SUITES = re.findall(r"```sh\n(.*?)```", (EXAMPLE / "README.md").read_text("utf-8"), re.S)
POINTS = "delvekit_lantern-1.0.dist-info/entry_points.txt"


def python(*words, site, cwd, input=None):
    path = os.pathsep.join(map(str, [ROOT / "compiler", *site]))
    return subprocess.run(
        [sys.executable, *words],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": path},
        input=input,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    done = python("-m", "pip", "install", *offline, "--target", site, EXAMPLE, site=[], cwd=site)
    assert done.returncode == 0, done.stderr
    return site


@pytest.fixture
def site(installed, tmp_path):
    return shutil.copytree(installed, tmp_path / "site")


@pytest.fixture
def delvekit(site, tmp_path):
    def run(line, status=0, input=None):
        done = python("-m", "delvekit", *line.split(), site=[site], cwd=tmp_path, input=input)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


BUILDER = """
import time
from pathlib import Path
from starlette.testclient import TestClient
from delvekit.web.app import make_app
from delvekit.web.site import Site

site = Site("lantern", Path("saves"))
client = TestClient(make_app(site), "http://localhost")
address = "/arrange/dungeons/" + site.live.version.pack.of("dungeons")[0]["id"]
while 'data-state="waiting" data-busy' in (page := client.get(address).text):
    time.sleep(0.1)
site.close()
print(page)
"""


@pytest.mark.long
def test_the_dungeon_builder_gives_its_win_rate_though_it_arranges_nothing(site, tmp_path):
    done = python("-c", BUILDER, site=[site], cwd=tmp_path)
    assert re.search(r'id="win-rate"><b class="arr-large">\d+%', done.stdout), done.stderr
    assert "Change this dungeon in" in done.stdout


def test_the_readmes_commands_start_check_print_play_and_simulate_it(delvekit, tmp_path):
    lines = [line.removeprefix("delvekit ") for line in ALONE.splitlines()[1:]]
    said = {line.split()[0]: delvekit(line, input="1\n" * 100) for line in lines}
    assert re.search(r"lantern +Last Lantern +delvekit_lantern", said["games"])
    assert "warning" not in said["check"]
    rule = "When you stumble: a delver of your choice loses 1 HP."
    with pdfplumber.open(tmp_path / "crypt.pdf") as pdf:
        printed = " ".join(page.extract_text(use_text_flow=True) for page in pdf.pages)
    assert rule in " ".join(printed.split()) and rule in said["play"]
    assert re.search("All reach daylight|A delver falls", said["play"])
    assert "simulated games" in said["sim"]


def test_its_table_has_piles_and_rules_though_it_describes_none(delvekit, tmp_path):
    delvekit("export tts lantern -o table")
    (file,) = (tmp_path / "table").glob("*.json")
    save = json.loads(file.read_bytes())
    assert save["TabStates"] and "Deck" in [each["Name"] for each in save["ObjectStates"]]


def test_its_bundled_set_is_built_and_the_pack_is_played_saved_and_resumed(delvekit):
    delvekit("check lantern --strict")
    delvekit("build lantern")
    delvekit("play output/lantern/lantern.pack.json --seed 1 --save game.json", input="2\nquit\n")
    assert "Oil: 1." in delvekit("play --resume game.json", input="quit\n")


def test_its_own_code_is_reported_explained_and_silenced(delvekit, tmp_path):
    text = "game: lantern\nname: Flat\nrooms: [{name: Porch, danger: 1}]\n"
    write_files(tmp_path, {"flat.yaml": text, "quiet.yaml": f"{text}silence: [no-danger]\n"})
    assert "flat.yaml:3:31: warning[no-danger]" in delvekit("check flat.yaml")
    assert "no die rolls below 1" in " ".join(delvekit("explain no-danger").split())
    delvekit("check quiet.yaml --strict")


def test_it_passes_the_suites_that_every_game_passes(installed):
    _, _, *words = shlex.split(SUITES.replace("\\\n", ""))
    done = python(*words, "-q", "-p", "no:cacheprovider", site=[installed, EXAMPLE], cwd=ROOT)
    assert done.returncode == 0, done.stdout
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) >= 40


def rival(id):
    return {
        "rival-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: rival\nVersion: 1\n",
        "rival-1.dist-info/entry_points.txt": f"[delvekit.games]\n{id} = rival\n",
        "rival/__init__.py": "raise SystemExit('It was imported.')",
    }


BREAKAGES = {
    "No module named 'wick'": {"delvekit_lantern/bot.py": "import wick"},
    "GAME must be a Game with the id 'lantern'": {"delvekit_lantern/__init__.py": "GAME = 3"},
    "schema.json is not a game's schema (JSONDecodeError": {"delvekit_lantern/schema.json": "{"},
    "codes.yaml cannot be read (KeyError": {"delvekit_lantern/codes.yaml": "dim: {}"},
    "must name a package, and 'gone' is none": {POINTS: "[delvekit.games]\nlantern = gone\n"},
    "delvekit-lantern and rival cannot be used: more than one": rival("lantern"),
}


@pytest.mark.parametrize("why", BREAKAGES)
def test_a_broken_game_says_why_and_stops_no_other(why, delvekit, site, tmp_path):
    write_files(site, BREAKAGES[why])
    # To silence a code, the other set has every game's codes read.
    other = "game: custom\nname: B\nsilence: [nearest-difficulty]\n"
    write_files(tmp_path, {"sets/a.yaml": "game: lantern\nname: A\n", "sets/b.yaml": other})
    said = delvekit("check sets", status=1)
    assert "a.yaml:1:1: error[unknown-game]: The game 'lantern' of delvekit-lantern" in said
    assert why in said and "Checked 2 sets: 1 error" in said
    listed = delvekit("games", status=1)
    assert why in listed and "Dungeon Petz" in listed


@pytest.mark.parametrize(
    ("id", "why"), [("party", "has that name for its own"), ("My-Game", "is a small letter")]
)
def test_a_game_cannot_take_a_name_of_ours_or_one_that_no_set_could_write(id, why, delvekit, site):
    write_files(site, rival(id))
    said = delvekit("games", status=1)
    assert f"The game '{id}' of rival cannot be used" in said and why in said
    assert (why in delvekit("new cellar --game party")) == (id == "party")
    delvekit("play cellar --bot smart --seed 1")


def test_our_own_games_never_wait_for_the_entry_points(installed):
    script = (
        "import delvekit, delvekit.homes\n"
        "delvekit.check('party'), delvekit.start(delvekit.load('party'))\n"
        "print(delvekit.homes.plugins.cache_info().misses)"
    )
    assert python("-c", script, site=[installed], cwd=installed).stdout == "0\n"
