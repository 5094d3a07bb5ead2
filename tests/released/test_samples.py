"""What each format stored opens whole, means the same, and plays on."""

import json
import shutil

import pytest

import delvekit
from tests.released.bundle import GAMES
from tests.released.samples import FORMAT_1, FORMAT_2, SEEDED, pack_path, set_path
from tests.released.transcripts import at_random, position, random_transcript, wording
from tests.support import bundled, run_cli

SETS = [*GAMES, "market", "cellar"]
MOMENTS = [f"{game}-{moment}" for game in GAMES for moment in ("start", "middle", "end")]


def stored(path):
    return json.loads(path.read_bytes())


def lost(old, new, path=""):
    """A later release may add fields, and loses none."""
    if isinstance(old, dict) and isinstance(new, dict):
        inner = (lost(old[key], new.get(key, ...), f"{path}.{key}") for key in old)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        inner = (lost(each, new[at], f"{path}[{at}]") for at, each in enumerate(old))
    else:
        return [] if old == new else [path]
    return [each for paths in inner for each in paths]


def content(pack):
    keys = ("game", "id", "name", "version", "pieces", "words", "figures", "options")
    return {key: getattr(pack, key) for key in keys} | {"assets": sorted(pack.assets)}


def content_lost(data, pack):
    held = content(pack)
    return lost({key: data[key] for key in held}, held)


@pytest.mark.parametrize("name", SETS)
def test_a_set_passes_and_still_means_what_its_pack_holds(name):
    assert [found for found in delvekit.check(set_path(name)) if found.severity == "error"] == []
    assert content_lost(stored(pack_path(name)), bundled(set_path(name))) == []


@pytest.mark.parametrize("name", SETS)
def test_a_pack_opens_whole_and_prints(name):
    old, pack = stored(pack_path(name)), bundled(pack_path(name))
    assert content_lost(old, pack) == [] and lost(old["print"], pack.print) == []
    assert delvekit.print_pdf(pack_path(name)).pieces > 0


@pytest.mark.parametrize("name", [*GAMES, "cellar"])
def test_smart_bots_play_a_pack(name):
    assert run_cli("play", pack_path(name), "--bot", "smart", "--seed", 1).exit_code == 0


@pytest.mark.parametrize("game", GAMES)
def test_wording(game, snapshot):
    assert wording(bundled(set_path(game))) == snapshot


@pytest.mark.parametrize(("game", "seed"), [(g, seed) for g in GAMES for seed in SEEDED[g]])
def test_game(game, seed, snapshot):
    told = random_transcript(bundled(set_path(game)), seed, **SEEDED[game][seed])
    assert told == snapshot
    assert random_transcript(bundled(pack_path(game)), seed, **SEEDED[game][seed]) == told


@pytest.mark.parametrize("name", [*MOMENTS, "onedeck-campaign"])
def test_save(name, snapshot):
    opens_whole_and_plays_on(FORMAT_1, name, snapshot)


@pytest.mark.parametrize("game", GAMES)
def test_save_of_format_2(game, snapshot):
    opens_whole_and_plays_on(FORMAT_2, f"{game}-middle", snapshot)


def opens_whole_and_plays_on(folder, name, snapshot):
    path = folder / "saves" / f"{name}.json"
    old, (run, seating, dropped) = stored(path), delvekit.resume(path)
    assert (dropped, run.seed, list(seating.seats)) == (0, old["seed"], old["seating"]["seats"])
    assert [step.answer for step in run.steps] == [step["answer"] for step in old["steps"]]
    assert content_lost(old["pack"], run.rules.pack) == []
    assert (run.request is None) == name.endswith("-end")
    assert position(run) == snapshot
    assert bool(list(at_random(run, 1))) != name.endswith("-end")
    assert run.outcome.summary


def test_a_campaign_takes_its_saved_game_and_keeps_the_earlier_ones(tmp_path):
    shutil.copy(FORMAT_1 / "saves" / "onedeck-campaign.json", tmp_path / "game.json")
    file = tmp_path / "campaign.json"
    before = stored(shutil.copy(FORMAT_1 / "campaigns" / "sampler.json", file))["record"]
    words = ["play", "--resume", "game.json", "--campaign", file, "--bot", "random"]
    assert run_cli(*words, cwd=tmp_path).exit_code == 0
    after = stored(file)["record"]
    assert len(before["games"]) == 2 and lost(before["games"], after["games"][:-1]) == []
    assert before["marks"] and all(
        after["marks"][hero][talent] >= marks
        for hero, talents in before["marks"].items()
        for talent, marks in talents.items()
    )
