"""The plain and the compiled build are one program. `make test-compiled` runs these."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.compiled
ROOT = Path(__file__).parents[2]
GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
PLAIN, COMPILED = "1", "0"
HALF_A_GAME = """
import sys, delvekit
from tests.released.transcripts import at_random
run = delvekit.start(delvekit.load(sys.argv[1]), seed=5)
for _ in zip(range(40), at_random(run, 5)):
    pass
delvekit.save(run, sys.argv[2])
"""
THE_REST = """
import sys, delvekit
from tests.released.transcripts import at_random, transcript
run, _, dropped = delvekit.resume(sys.argv[1])
assert run.steps and not dropped
print(run.status(), transcript(run, at_random(run, 6)))
"""
A_GAME_OF_EACH = """
import sys, delvekit
for path in sys.argv[1:]:
    print(delvekit.simulate(delvekit.load(path), games=2, seed=3).to_data())
"""
PICKED_TARGETS = """
game: party
name: Rare
uses: [base]
characters:
  - name: Juggler
    race: human
    class: fighter
    hp: 8
    damage: 2
    counters: {luck: 0}
    abilities:
      - do: {damage: 1, to: {random: character}}
      - {when: battle_starts, limit: always, do: {add_counter: {luck: 1}, to: {choose: character}}}
monsters:
  - {name: Heckler, level: boss, hp: 10, damage: 2}
dungeons:
  - {name: Fair, levels: [1], boss: Heckler, party: [Juggler, Juggler]}
"""


def python(build, *words):
    path = os.pathsep.join([str(ROOT / "compiler"), str(ROOT)])
    done = subprocess.run(
        [sys.executable, *map(str, words)],
        env=os.environ | {"DELVEKIT_PLAIN": build, "PYTHONPATH": path},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0 and "plain Python" not in done.stderr, done.stderr[-3000:]
    return done.stdout


def delvekit(build, *words):
    return python(build, "-m", "delvekit", *words)


def test_only_the_compiled_build_says_that_it_is():
    assert delvekit(COMPILED, "--version") == delvekit(PLAIN, "--version")[:-1] + " (compiled)\n"


def test_every_module_that_is_meant_to_be_compiled_is():
    script = """
import importlib, json
from building.modules import PACKAGE, games, sources
names = [".".join(p.relative_to(PACKAGE.parent).with_suffix("").parts) for p in sources(games())]
print(json.dumps([importlib.import_module(n.removesuffix(".__init__")).__file__ for n in names]))
"""
    files = json.loads(python(COMPILED, "-c", script))
    assert len(files) > 100 and [file for file in files if file.endswith(".py")] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_smart_game_has_the_same_transcript(game):
    words = "play", game, "--bot", "smart", "--seed", 7
    assert delvekit(COMPILED, *words) == delvekit(PLAIN, *words)


@pytest.mark.parametrize("game", GAMES)
def test_compiled_workers_give_the_figures_of_one_plain_process(game):
    words = "sim", game, "--games", 30, "--seed", 3, "--quick", "--format", "json"
    assert delvekit(COMPILED, *words, "--jobs", 2) == delvekit(PLAIN, *words, "--jobs", 1)


def test_sets_with_rarer_abilities_are_played_alike(tmp_path):
    (tmp_path / "rare.yaml").write_text(PICKED_TARGETS)
    sets = [tmp_path / "rare.yaml", *sorted((ROOT / "tests" / "wishes").glob("*.yaml"))]
    assert python(COMPILED, "-c", A_GAME_OF_EACH, *sets) == python(
        PLAIN, "-c", A_GAME_OF_EACH, *sets
    )


def test_workers_that_start_afresh_give_the_same_sweep_and_worth():
    """With a thread running, workers are spawned and not forked."""
    script = """
import threading, delvekit
threading.Thread(target=threading.Event().wait, daemon=True).start()
result = delvekit.simulate(delvekit.load("party"), games=60, seed=2, details=True, jobs=2)
print(result.to_data())
"""
    assert python(COMPILED, "-c", script) == python(PLAIN, "-c", script)


@pytest.mark.parametrize("game", GAMES)
def test_each_opens_the_others_save_and_plays_on_alike(game, tmp_path):
    saves = {build: tmp_path / f"{build}.json" for build in (PLAIN, COMPILED)}
    for build, save in saves.items():
        python(build, "-c", HALF_A_GAME, game, save)
    assert json.loads(saves[PLAIN].read_bytes()) == json.loads(saves[COMPILED].read_bytes())
    rest = python(COMPILED, "-c", THE_REST, saves[PLAIN])
    assert rest == python(PLAIN, "-c", THE_REST, saves[COMPILED])


def test_every_bundled_set_is_worded_and_checked_alike():
    assert delvekit(COMPILED, "check", "content") == delvekit(PLAIN, "check", "content")


@pytest.mark.parametrize("example", ["lighthouse", "tidal-caves"])
def test_a_set_prints_to_the_same_bytes(example, tmp_path):
    pdfs = {build: tmp_path / f"{build}.pdf" for build in (PLAIN, COMPILED)}
    for build, pdf in pdfs.items():
        delvekit(build, "print", f"content/examples/{example}.yaml", "-o", pdf)
    assert pdfs[COMPILED].read_bytes() == pdfs[PLAIN].read_bytes()
