import json
import shutil

import pytest

import delvekit
from delvekit.games import game_ids, get_game
from tests.source.helpers import card
from tests.support import run_cli, write_files


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize("game", game_ids())
def test_a_new_set_checks_builds_and_plays_with_its_yaml_deleted(game, tmp_path):
    assert run_cli("new", "goblin-cave", "--game", game, cwd=tmp_path).exit_code == 0
    assert run_cli("check", "--strict", "goblin-cave", cwd=tmp_path).exit_code == 0
    assert run_cli("build", "goblin-cave", cwd=tmp_path).exit_code == 0
    shutil.rmtree(tmp_path / "goblin-cave")
    pack = tmp_path / "output/goblin-cave/goblin-cave.pack.json"
    assert delvekit.load(pack).name == "Goblin Cave"
    assert (pack.parent / "goblin-cave.pdf").read_bytes().startswith(b"%PDF")
    if get_game(game).play:
        assert run_cli("play", pack, "--bot", "random", "--seed", 1).exit_code == 0


def test_new_points_an_editor_at_the_schema(tmp_path):
    run_cli("new", tmp_path / "my set", "--game", "party")
    line = (tmp_path / "my set/set.yaml").read_text("utf-8").splitlines()[0]
    schema = tmp_path / "my set" / line.removeprefix("# yaml-language-server: $schema=")
    assert "monsters" in json.loads(schema.read_bytes())["properties"]


@pytest.mark.parametrize("name", ["party", "No", "a: b #1", "+++", "Łódź"])
def test_any_folder_name_gives_a_set_that_checks(name, tmp_path):
    run_cli("new", tmp_path / name, "--game", "party")
    assert delvekit.load(tmp_path / name).own("dungeons")


@pytest.mark.parametrize(
    "words", [[".", "--game", "custom"], ["a.txt", "--game", "custom"], ["b", "--game", "chess"]]
)
def test_new_overwrites_nothing(words, tmp_path):
    assert run_cli("new", *words, cwd=write_files(tmp_path, {"a.txt": "mine"})).exit_code == 2
    assert tree(tmp_path) == {"a.txt": b"mine"}


def test_a_failed_build_leaves_earlier_output_as_it_was(tmp_path):
    write_files(tmp_path, {"a.yaml": card("name: A")})
    assert run_cli("build", ".", cwd=tmp_path).stdout.split() == [
        "output/test/test.pack.json",
        "output/test/test.pdf",
    ]
    before = tree(tmp_path / "output")
    bad = card("name: B\ntext: " + "word " * 2000).replace("Test", "Other")
    result = run_cli(
        "build", ".", cwd=write_files(tmp_path, {"a.yaml": card("name: C"), "b.yaml": bad})
    )
    assert result.exit_code == 1
    assert "b.yaml:5:" in result.stderr
    assert tree(tmp_path / "output") == before


def test_two_sets_are_not_built_into_one_folder(tmp_path):
    write_files(tmp_path, {"a.yaml": card("name: A"), "b.yaml": card("name: B")})
    result = run_cli("build", ".", cwd=tmp_path)
    assert result.exit_code == 1
    assert "b.yaml:2:7: error[clash]" in result.stderr


def test_an_output_that_cannot_be_written_is_said_plainly(tmp_path):
    write_files(tmp_path, {"a.yaml": card("name: A"), "output": "a file"})
    result = run_cli("build", "a.yaml", cwd=tmp_path)
    assert result.exit_code == 2
    assert "Cannot write" in result.stderr
