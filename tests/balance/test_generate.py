from random import Random

import pytest

import delvekit
from delvekit.games import get_game
from delvekit.games.design import Brief
from delvekit.games.party.setup import encounters_of
from tests.support import bundled, run_cli, write_files

# One character and harmless rooms, so that a game takes a millisecond.
SMALL = """
game: party
name: Small
options: {experienced: true}
characters: [{name: Fencer, race: human, class: fighter, hp: 8, damage: 3}]
monsters:
  - {name: Moth, level: 1, hp: 1, damage: 0, count: 3}
  - {name: Gnat, level: 2, hp: 1, damage: 0, count: 3}
  - {name: Mite, level: 3, hp: 1, damage: 0, count: 3}
  - {name: Runt, level: boss, hp: 9, damage: 1}
  - {name: Bully, level: boss, hp: 18, damage: 1}
  - {name: Tyrant, level: boss, hp: 12, damage: 3}
rooms:
  - {name: A, level: 1, count: 3}
  - {name: B, level: 2, count: 3}
  - {name: C, level: 3, count: 3}
  - {name: D, level: boss}
treasures: [{name: Penny, kind: valuable, gems: 1, count: 9}]
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"small.yaml": SMALL}))
    return tmp_path


def generate(words):
    return run_cli("generate", "--jobs", 1, "--seed", 1, *words.split())


def named(pack, kind):
    encounters = encounters_of(pack.own("dungeons")[0])
    return [pack.piece(kind, each.picked[kind]) for each in encounters if kind in each.picked]


@pytest.mark.parametrize(
    ("difficulty", "picked"), [("simple", True), ("medium", False), ("hard", True)]
)
def test_a_new_dungeon_passes_a_strict_check_and_plays(folder, difficulty, picked):
    pack = delvekit.generate("party", "new.yaml", difficulty=difficulty, picked=picked, seed=3).pack
    (dungeon,) = pack.own("dungeons")
    assert delvekit.check("new.yaml") == [] and dungeon["difficulty"] == difficulty
    assert len(named(pack, "rooms")) == len(encounters_of(dungeon)) * picked
    assert delvekit.simulate(delvekit.load("new.yaml"), games=2).games == 2


@pytest.mark.parametrize("lean", [0, 0.5, 1])
def test_every_draft_keeps_to_the_table_and_to_each_coasters_count(lean):
    draft, random = get_game("party").designed().draft, Random(1)
    for _ in range(30):
        dungeon = draft(bundled("party"), Brief("hard", picked=True), lean, random)
        encounters = [*(each for level in dungeon["levels"] for each in level), dungeon["boss"]]
        assert len(dungeon["levels"]) == 5 and 10 <= len(encounters) <= 14
        for key in ("room", "monster", "treasure"):
            ids = [each[key] for each in encounters]
            assert all(
                ids.count(id) <= bundled("party").piece(f"{key}s", id)["count"] for id in ids
            )


def test_a_theme_names_monsters_of_that_type(folder):
    pack = delvekit.generate("party", "new.yaml", difficulty="hard", theme="Undead", seed=1).pack
    monsters = named(pack, "monsters")
    assert len(monsters) >= 5 and all("undead" in monster["types"] for monster in monsters)


def test_a_sets_own_coasters_are_met_and_it_is_found_from_another_folder(folder):
    mine = (
        "game: party\nname: Mine\nuses: [base]\nmonsters: [{name: Imp, level: 2, hp: 5, damage: 1}]"
    )
    write_files(folder, {"sets/mine/set.yaml": mine})
    assert generate("sets/mine --difficulty simple -o new/mine.yaml").exit_code == 0
    assert "imp" in [monster["id"] for monster in named(delvekit.load("new/mine.yaml"), "monsters")]


def test_it_comes_within_five_points_of_a_target_and_expects_as_much(folder):
    result = generate("small.yaml --difficulty simple --win-rate 0.42 -o new.yaml")
    pack = delvekit.load("new.yaml")
    assert result.exit_code == 0 and "fresh games" in result.output
    assert named(pack, "monsters")[-1]["id"] == "bully" and pack.options["experienced"]
    assert [each.code for each in delvekit.check("new.yaml", balance=True)] == ["expectation-met"]


def test_a_target_out_of_reach_is_said_to_be_with_the_nearest(folder):
    result = generate("small.yaml --difficulty simple --drawn --win-rate 0 -o new.yaml")
    assert result.exit_code == 1 and "0% is out of reach: this is the nearest" in result.output
    assert named(delvekit.load("new.yaml"), "monsters")[-1]["id"] == "tyrant"


def test_one_seed_gives_one_file_and_an_edited_file_is_kept(folder):
    generate("party --difficulty simple -o new.yaml")
    first = (folder / "new.yaml").read_text()
    assert generate("party --difficulty simple -o new.yaml").exit_code == 0
    assert (folder / "new.yaml").read_text() == first
    (folder / "new.yaml").write_text(first + "# mine\n")
    assert generate("party --difficulty simple -o new.yaml").exit_code == 2
    assert (folder / "new.yaml").read_text().endswith("# mine\n")


def test_a_name_stays_text(folder):
    name = "No: {1}, #2 & 'x'"
    pack = delvekit.generate("party", "new.yaml", difficulty="simple", name=name, seed=1).pack
    assert pack.name == pack.own("dungeons")[0]["name"] == name


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("party --difficulty simpel", "Did you mean 'simple'?"),
        ("party --difficulty simple --theme undaed", "Did you mean 'undead'?"),
        ("party --difficulty simple --win-rate 55", "from 0 to 1"),
        ("small.yaml --difficulty medium", "it has no level 4 monster"),
        ("petz --difficulty simple", "Choose from easy, normal or hard"),
        ("onedeck --difficulty 4", "Choose from 1, 2 or 3"),
        ("petz --win-rate 0.5", "Here the players are rivals"),
        ("small.yaml --difficulty simple --force -o small.yaml", "a file of its own"),
    ],
)
def test_what_cannot_be_made_is_refused_and_nothing_is_written(folder, words, said):
    result = generate(f"-o new.yaml {words}")
    assert result.exit_code == 2 and said in result.output
    assert [path.name for path in folder.iterdir()] == ["small.yaml"]


@pytest.mark.bulk
@pytest.mark.parametrize(
    ("difficulty", "target"), [("simple", 0.6), ("medium", 0.7), ("hard", 0.3)]
)
def test_a_target_holds_on_games_that_the_search_never_saw(folder, difficulty, target):
    made = delvekit.generate("party", "new.yaml", difficulty=difficulty, win_rate=target, seed=1)
    wins = delvekit.simulate(made.pack, games=2000, seed=99).wins
    assert made.reached and not wins.beyond(target - 0.05, target + 0.05)


@pytest.mark.parametrize(
    ("game", "asked", "field"),
    [
        ("fighter", {"theme": "undead"}, "monsters"),
        ("onedeck", {"difficulty": 3, "picked": True}, "encounters"),
        ("petz", {"players": 2, "picked": True, "theme": "magic"}, "market"),
    ],
)
def test_every_game_writes_its_own_kind_of_dungeon(folder, game, asked, field):
    (dungeon,) = delvekit.generate(game, "new.yaml", seed=2, **asked).pack.own("dungeons")
    assert dungeon[field] and delvekit.check("new.yaml") == []


def test_a_new_combat_scenario_has_the_solution_that_a_check_finds(folder):
    result = generate("lords --difficulty easy -o new.yaml")
    assert "Its goal can be met, however luck falls. One way: (1) " in result.output
    assert [each.code for each in delvekit.check("new.yaml", balance=True)] == ["goal-met"]


def test_with_no_difficulty_it_takes_one_that_the_set_is_large_enough_for(folder):
    (dungeon,) = delvekit.generate("small.yaml", "new.yaml", seed=1).pack.own("dungeons")
    assert dungeon["difficulty"] == "simple"
