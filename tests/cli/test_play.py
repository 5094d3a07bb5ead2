import json
import shutil
from pathlib import Path

import pytest

import delvekit
from tests.games.party.tables import hp, monster_hp, power, set_text
from tests.support import run_cli, write_files

FROZEN_SAVE = Path(__file__).parents[1] / "released/format1/saves/table.json"
RAT = "monsters: [{name: Rat, level: 1, hp: 1, damage: 1}]"


@pytest.fixture
def play(tmp_path):
    def run(*flags, typed=(), path="keep.yaml", **pieces):
        write_files(tmp_path, {"keep.yaml": set_text(**pieces)})
        lines = "".join(f"{line}\n" for line in typed)
        return run_cli("play", *([path] if path else []), *flags, input=lines, cwd=tmp_path)

    return run


def test_a_bot_plays_to_the_end_and_the_same_seed_gives_the_same_transcript():
    first, second = (run_cli("play", "party", "--bot", "smart", "--seed", 3) for _ in range(2))
    assert first.exit_code == 0 and first.stdout == second.stdout
    assert first.stdout.splitlines()[-1].startswith("The party")


def test_a_person_plays_a_bundled_dungeon_to_its_end(tmp_path):
    result = run_cli("play", "party", "--seed", 3, input="1\n" * 400, cwd=tmp_path)
    assert result.stdout.splitlines()[-1].startswith("The party")
    assert list(tmp_path.iterdir()) == []


def test_at_a_table_people_tell_every_chance(play):
    result = play("--table", typed=["birch", "h m h", "1", "1", "1", "birch"], ogre="hp: 4")
    assert "Birch defeats Ogre" in result.stdout and "Ash takes 3 (5 HP left)" in result.stdout
    assert (
        result.stdout.splitlines()[-1] == "The party wins. Player 2 (Birch) has the most: 3 gems."
    )


def test_at_a_table_an_unlisted_monster_is_typed_in(play):
    typed = ["1", "1", "not", "Newt", "lots", "7", "", "fier", "fire"]
    out = play("--table", typed=typed, dungeon="levels: [1]", more=RAT).stdout
    assert "Type a whole number from 1 to 999." in out and "Did you mean 'fire'?" in out
    assert "Monster: Newt, 7 HP, Damage 2." in out


def test_dealing_tells_people_what_to_fetch(play):
    out = play("--deal", "--seed", 1, dungeon="levels: [1]", more=RAT).stdout
    assert "Dealt: Porch" in out and "Which is it?" not in out and "bounces at" in out


def test_commands_work_at_any_prompt(play, tmp_path):
    typed = ["ash", "hit", "undo", "nonsense", "set", "set ogre 3", "set birch 1", "look ogr"]
    out = play("--table", typed=[*typed, "help", "hint", "save here.json", "quit"]).stdout
    assert "Undone." in out and "Type a number from 1 to 2" in out and "HP 10, damage 3" in out
    run = delvekit.resume(tmp_path / "here.json").run
    assert (hp(run), monster_hp(run)) == ([8, 1], 3)


def test_a_hint_is_the_smart_bots_answer(tmp_path):
    write_files(tmp_path, {"keep.yaml": set_text(power("name: Smash, do: {add_damage: 3}"))})
    out = run_cli("play", "keep.yaml", input="hint\n", cwd=tmp_path).stdout
    assert "The smart bot would pick: Smash" in out


def test_stopping_loses_nothing_and_a_save_needs_no_yaml(play, tmp_path):
    for name in ("scenario.save.json", "scenario-2.save.json"):
        assert name in play("--table", typed=["ash", "hit"]).stdout
    (tmp_path / "keep.yaml").unlink()
    save = "output/scenario.save.json"
    out = run_cli("play", "--resume", save, input="hit\n", cwd=tmp_path).stdout
    assert "Ogre takes 2 (6 HP left)." in out
    assert monster_hp(delvekit.resume(tmp_path / save).run) == 6


def test_undo_reaches_back_past_the_saves_snapshot(play, tmp_path):
    play("--table", "--save", "game.json", typed=["ash", "hit", "birch"], ogre="hp: 2")
    run = delvekit.resume(tmp_path / "game.json").run
    assert run.state.table.encounter == 1
    assert run.undo() and run.request.topic == "gift"
    run.answer("ash")
    assert run.request.prompt == "Ash bounces at King."


def test_a_save_that_the_rules_no_longer_follow_resumes_early_and_is_left_whole(play, tmp_path):
    play("--table", "--save", "game.json", typed=["ash", "hit", "hit", "hit"])
    path = tmp_path / "game.json"
    data = json.loads(path.read_bytes())
    data["steps"][-2]["topic"] = "a question that is no longer asked"
    path.write_text(json.dumps(data))
    before = path.read_bytes()
    result = play("--resume", "game.json", path=None)
    assert "no longer agree with the last 2 steps" in result.stdout
    assert path.read_bytes() == before
    assert monster_hp(delvekit.resume(tmp_path / "game-2.json").run) == 8


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: "[]", "not a delvekit save"),
        (lambda text: text.replace('"save_format":2', '"save_format":99'), "format 99"),
        (lambda text: text.replace('"seed":', '"sead":'), "part of it is wrong"),
        (lambda text: text.replace('"hero":0', '"hero":7'), "has been changed"),
        (lambda text: text.replace('"name":"Ogre"', '"name":7'), "pack"),
    ],
)
def test_a_damaged_save_is_a_clear_error(play, tmp_path, damage, message):
    play("--table", "--save", "game.json", typed=["ash"])
    path = tmp_path / "game.json"
    path.write_text(damage(path.read_text("utf-8")), "utf-8")
    result = play("--resume", "game.json", path=None)
    assert result.exit_code == 1 and message in result.stderr


def test_a_save_of_format_1_opens_and_plays_on(tmp_path):
    shutil.copy(FROZEN_SAVE, tmp_path / "old.json")
    run, seating, dropped = delvekit.resume(tmp_path / "old.json")
    assert (hp(run), monster_hp(run), seating.chance, dropped) == ([5, 8], 2, "table", 0)
    out = run_cli("play", "--resume", "old.json", input="hit\n1\n", cwd=tmp_path).stdout
    assert "The party wins" in out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--dungeon", "kep"], "Did you mean 'keep'?"),
        (["--party", "ash,brich"], "Did you mean 'birch'?"),
        (["--players", 3], "3 players need a character each"),
        (["--players", 0], "from 1 to 100 players"),
        (["--skill", "40%"], "numbers from 0 to 1"),
        (["--skill", "nan"], "chance from 0 to 1"),
        (["--skill", "0.1,0.2,0.3", "--players", 2], "one for each of the 2 players"),
        (["--bot", "smrat"], "Did you mean 'smart'?"),
        (["--option", "drinking=maybe"], "is true or false"),
        (["--save", "keep.yaml"], "exists already"),
        (["--resume", "game.json"], "holds its own set"),
    ],
)
def test_misuse_exits_2_and_says_what_would_be_right(play, flags, message):
    result = play(*flags)
    assert result.exit_code == 2 and message in result.stderr


def test_names_stay_text_in_the_terminal(play):
    name = r'id: ogre, name: "[red]{0} :smile: [/]"'
    assert "Monster: [red]{0} :smile: [/]," in play("--bot", "random", ogre=name).stdout


def test_a_game_without_rules_cannot_be_played(tmp_path):
    write_files(tmp_path, {"own.yaml": "game: custom\nname: Own\ncards: [{name: Ace}]"})
    result = run_cli("play", "own.yaml", cwd=tmp_path)
    assert result.exit_code == 2 and "no rules to play" in result.stderr
