"""Tiers, marks and talents, and the file that keeps them."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

import delvekit
from delvekit.api.play import setup_for, start_with
from delvekit.engine import Run, Snapshot
from tests.games.onedeck.tables import ash, damage, offered, say, set_text, table, topic
from tests.script import transcript
from tests.support import bundled, pack_of, put, run_cli

rule = pytest.mark.rule
FORMAT_1 = Path(__file__).parents[2] / "released/format1/campaigns/onedeck.json"
SHEET = """
    basic_skills: [{name: Nudge, do: {increase: 1}}],
    campaigns: [{name: Log, talents: [
        {name: Lunch, slots: [2], rest: 1},
        {name: Flask, slots: [1, 1, 1], potions: 2},
        {name: Hide, group: tough, slots: [9], health: 2},
        {name: Knack, group: clever, slots: [1], basic_skill: nudge, healing: 1}]}]
"""
ALL_EARNED = {"lunch": [2, 0, 0], "flask": [1, 1, 1], "hide": [9, 0, 0], "knack": [1, 0, 0]}


def campaign(answers="", marks=None, players=1, **pieces):
    pack = pack_of(set_text(SHEET, **pieces))
    carried = {"marks": {"ash": marks or {}}, "games": []}
    return say(start_with(pack, setup_for(pack, players=players, carried=carried), 1), answers)


def ended(tier, result, floor, level, **setup):
    """The game, wound on to its last moment."""
    run = campaign(tier, **setup)
    put(table(run), {"stage": "marks", "result": result, "floor": floor, "level": level})
    return Run(run.rules, 1, Snapshot(0, msgspec.to_builtins(run.state), {}))


@rule("O62")
@pytest.mark.parametrize(
    ("tier", "level", "xp", "bonus"),
    [("gentle", 2, [], 0), ("standard, pit", 1, ["pit"], 1), ("unaided", 1, [], 2)],
)
def test_a_tier_gives_a_head_start_or_more_marks(tier, level, xp, bonus):
    run = campaign(tier)
    assert (table(run).level, table(run).xp, table(run).potions) == (level, xp, 1)
    assert table(run).deck == 44 - len(xp) - 8
    assert f"earns {bonus} mark" in transcript(ended(tier, "lost", 1, level))


@rule("O63")
@pytest.mark.parametrize(
    ("result", "floor", "level", "marks"), [("lost", 3, 3, 2 + 1), ("won", 4, 4, 3 + 2 + 3)]
)
def test_marks_come_from_floors_cleared_levels_gained_and_victory(result, floor, level, marks):
    assert f"earns {marks} marks" in transcript(ended("gentle", result, floor, level))


@rule("O64")
@pytest.mark.parametrize(("difficulty", "filled"), [(1, [1, 0, 0]), (2, [1, 1, 0]), (3, [1, 1, 1])])
def test_a_mark_fills_only_a_slot_that_the_dungeon_is_hard_enough_for(difficulty, filled):
    run = ended("gentle", "won", 4, 4, keep=f"difficulty: {difficulty}")
    while run.request and "flask" in offered(run):
        say(run, "flask")
    assert table(run).marks["ash"]["flask"] == filled
    assert ("Ash earns Flask." in transcript(run)) == (difficulty == 3)


@rule("O64")
def test_marks_with_no_slot_to_fill_are_lost():
    run = ended(
        "unaided", "lost", 1, 1, marks=ALL_EARNED | {"flask": [1, 0, 0]} | {"knack": [0] * 3}
    )
    assert "no slot for the last 1 mark" in transcript(run)
    assert run.rules.carry_on(run.state)["marks"]["ash"]["knack"] == [1, 0, 0]


@rule("O65")
@pytest.mark.parametrize(
    ("group", "health", "skills", "healed"), [("tough", 7, [], 2), ("clever", 5, ["nudge"], 3)]
)
def test_basic_talents_and_one_chosen_group_apply(group, health, skills, healed):
    run = campaign("unaided", ALL_EARNED)
    assert offered(run) == ["tough", "clever"]
    say(run, group)
    assert (table(run).potions, ash(run).basic_skills) == (3, skills)
    assert run.rules.reader(run.view()).health(ash(run)) == health
    ash(run).damage, table(run).deck = 5, 0
    assert damage(say(run, "ogre, heal ash")) == [5 - healed]
    assert damage(say(run, "descend")) == [5 - healed - 1]


@rule("O65")
def test_an_unfinished_talent_gives_nothing():
    run = campaign("unaided", {"flask": [1, 1, 0], "hide": [8, 0, 0]})
    assert (topic(run), table(run).potions, ash(run).extra_health) == ("card", 1, 0)


def play(file, *flags, game="onedeck", input=None):
    return run_cli("play", game, "--campaign", file.name, *flags, cwd=file.parent, input=input)


def test_a_campaign_file_gathers_each_heros_marks_game_by_game(tmp_path):
    file = tmp_path / "guild.json"
    for party in ("surveyor", "surveyor,blacksmith"):
        assert "Recorded in" in play(file, "--bot", "random", "--seed", 5, "--party", party).output
    record = json.loads(file.read_text())["record"]
    first, second = (game["marks"] for game in record["games"])
    filled = {hero: sum(map(sum, marks.values())) for hero, marks in record["marks"].items()}
    assert filled == {"surveyor": first + second, "blacksmith": second} and second


def test_a_campaign_of_format_1_opens_whole(tmp_path):
    file = Path(shutil.copy(FORMAT_1, tmp_path))
    before = json.loads(file.read_text())["record"]
    run = say(delvekit.start(bundled("onedeck"), campaign=file, seed=1), "unaided, stubborn")
    assert (ash(run).rest, ash(run).extra_health) == (1, 1)
    assert play(file, "--bot", "random", "--seed", 2, "--party", "tax-collector").exit_code == 0
    after = json.loads(file.read_text())["record"]
    assert after["games"][:-1] == before["games"]
    assert after["marks"].items() >= before["marks"].items()


def test_a_saved_campaign_game_is_recorded_once(tmp_path):
    file = tmp_path / "guild.json"
    play(file, "--seed", 1, "--save", "game.json", input="unaided\nquit\n")
    assert not file.exists()
    flags = ["play", "--resume", "game.json", "--campaign", file.name, "--bot", "random"]
    assert run_cli(*flags, cwd=tmp_path).exit_code == 0
    again = run_cli(*flags, cwd=tmp_path)
    assert again.exit_code == 2 and "recorded there already" in " ".join(again.output.split())
    assert len(json.loads(file.read_text())["record"]["games"]) == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"campaign_format": 1, "ga', "cut short"),
        ("[]", "not a delvekit campaign"),
        ('{"campaign_format": 2}', "Upgrade"),
        ('{"campaign_format": 1, "game": "onedeck"}', "lacks"),
        ('{"campaign_format": 1, "game": "onedeck", "record": {"marks": {"a": {"b": [-1]}}}}',
         "wrong"),
    ],
)  # fmt: skip
def test_a_damaged_campaign_is_refused_and_left_as_it_was(text, said, tmp_path):
    file = tmp_path / "guild.json"
    file.write_text(text)
    result = play(file, "--bot", "random")
    assert (result.exit_code, file.read_text()) == (1, text)
    assert "guild.json" in result.output and said in " ".join(result.output.split())


def test_a_game_or_a_set_with_no_campaign_says_so(tmp_path):
    assert "has no campaign" in play(tmp_path / "guild.json", game="party").output
    with pytest.raises(delvekit.UsageError, match="no campaign sheet"):
        delvekit.start(pack_of(set_text()), campaign=tmp_path / "guild.json")
