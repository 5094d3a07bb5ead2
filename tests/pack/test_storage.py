"""A stored pack opens whole, or is refused clearly."""

import json
import random
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import delvekit
from delvekit.games import game_ids
from delvekit.pack import from_data, storage
from delvekit.schemas import document
from tests.check.starters import changed, paths, value_at
from tests.released.samples import pack_path, set_path
from tests.support import pack_of, run_cli, write_files

SETS = ["market", "cellar"]


def data_of(name):
    return json.loads(pack_path(name).read_bytes())


def refusal(path):
    with pytest.raises(delvekit.ContentError) as caught:
        delvekit.load(path)
    (found,) = caught.value.diagnostics
    return found


def test_a_pack_is_valid_and_the_same_from_any_folder(tmp_path, monkeypatch):
    one = delvekit.compile(set_path("market"), tmp_path / "one")
    monkeypatch.chdir(shutil.copytree(set_path("market"), tmp_path / "else where"))
    assert delvekit.compile(".").read_bytes() == one.read_bytes()
    schema = document("pack")
    Draft7Validator(schema.whole(schema.root)).validate(json.loads(one.read_bytes()))
    assert [path.suffix for path in (one.parent / "assets").iterdir()] == [".png"]


def test_a_pack_survives_being_reformatted(tmp_path):
    text = json.dumps(data_of("cellar"), indent=4).replace("\n", "\r\n")
    write_files(tmp_path, {"p.json": text.encode("utf-8-sig")})
    assert delvekit.load(tmp_path / "p.json").id == "cellar"


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: b"",
        lambda text: b"[]",
        lambda text: b"\xff" + text,
        lambda text: b"[" * 200_000,
        lambda text: text.replace(b'"hp": 4', b'"hp": 5'),
        lambda text: text.replace(b'"hp": 4', b'"hp": NaN'),
        lambda text: text.replace(b'"hp": 4', b'"hp": ' + b"9" * 9000),
        lambda text: text.replace(b'"Cellar"', b'"\\ud800"'),
    ],
)
def test_a_damaged_pack_is_refused(damage, tmp_path):
    write_files(tmp_path, {"p.json": damage(pack_path("cellar").read_bytes())})
    assert refusal(tmp_path / "p.json").code == "damaged-pack"


def test_a_newer_pack_is_refused_as_such(tmp_path):
    write_files(tmp_path, {"p.json": '{"format": 2}'})
    assert refusal(tmp_path / "p.json").code == "newer-format"


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("game",), "../common"),
        (("id",), "../up"),
        (("assets",), ["../../x.png"]),
        (("pieces", "monsters", 0, "hp"), "lots"),
        (("pieces", "monsters", 0, "hp"), 4.0),
        (("pieces", "monsters", 0, "art"), "a.png"),
        (("pieces", "dungeons", 0, "boss", "monster"), "nobody"),
        (("figures", "stalemate_bounces"), -1),
        (("print", "faces"), {}),
    ],
)
def test_an_edited_pack_is_refused_even_with_a_fresh_hash(path, value):
    data = changed(data_of("cellar"), path, value)
    with pytest.raises(delvekit.ContentError, match="damaged"):
        from_data(data | {"hash": storage.digest(data)}, "p.json")


@pytest.mark.parametrize("rounds", [15, pytest.param(400, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", SETS)
def test_no_edit_of_a_pack_ends_in_a_traceback(name, rounds, tmp_path):
    original, statuses = data_of(name), set()
    shutil.copytree(pack_path(name).parent, tmp_path, dirs_exist_ok=True)
    everywhere = list(paths(original))
    for seed in range(rounds):
        rng = random.Random(seed)
        path, borrowed = rng.choice(everywhere), value_at(original, rng.choice(everywhere))
        data = changed(original, path, rng.choice([borrowed, None, 0, 7, "", "x", [], {}]))
        if rng.random() < 0.3:
            del value_at(data, path[:-1])[path[-1]]
        (tmp_path / "p.json").write_text(json.dumps(data | {"hash": storage.digest(data)}))
        for words in (["print", "p.json", "-o", "p.pdf"], ["play", "p.json", "--bot", "random"]):
            statuses.add(
                run_cli(*words, *["--seed", 1] * ("play" in words), cwd=tmp_path).exit_code
            )
    assert {0, 1} <= statuses <= {0, 1, 2}


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(b"other")])
def test_missing_or_changed_art_is_found_by_check(damage, tmp_path):
    folder = shutil.copytree(pack_path("market").parent, tmp_path / "copy")
    damage(next((folder / "assets").iterdir()))
    assert [found.code for found in delvekit.check(folder / "market.pack.json")] == ["damaged-pack"]


@pytest.mark.parametrize("game", game_ids())
def test_a_pack_from_before_any_figure_existed_gets_each_default_however_deep(game):
    pack = pack_of(f"game: {game}\nname: Bare")
    data = storage.to_data(pack) | {"figures": {}, "options": {}}
    opened = from_data(data | {"hash": storage.digest(data)}, "p.json")
    assert (opened.figures, opened.options) == (pack.figures, pack.options)
