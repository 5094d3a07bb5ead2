import pytest

import delvekit
from delvekit.bundled import CONTENT
from delvekit.games import game_ids, get_game
from tests.balance.sets import DUEL
from tests.support import bundled, run_cli, write_files

PLAYED = [id for id in game_ids() if get_game(id).play]
LINE = DUEL.lstrip().count("\n") + 1
PARTY_TARGETS = {"simple": 0.8, "medium": 0.55, "hard": 0.3}


@pytest.mark.parametrize(
    ("expect", "status", "said"),
    [
        ("win_rate: [0.3, 0.45]", 0, "note[expectation-met]"),
        ("win_rate: [0.6, 0.7]", 1, "error[expectation-missed]"),
        ("win_rate: [0.41, 0.7]", 0, "note[expectation-unsure]"),
        ("win_rate: [0.8, 0.9], skill: 0.6", 0, "note[expectation-met]"),
        ("win_rate: [0.3, 0.45], party: [fencer, fencer]", 1, "error[expectation-missed]"),
        ("win_rate: [0.7, 0.4]", 1, "error[bad-expectation]"),
    ],
)
def test_check_fails_at_the_line_only_if_the_interval_lies_outside(tmp_path, expect, status, said):
    write_files(tmp_path, {"duel.yaml": DUEL + f"    expect: {{{expect}}}\n"})
    result = run_cli("check", "--balance", "duel.yaml", cwd=tmp_path)
    assert result.exit_code == status and f"duel.yaml:{LINE}:24: {said}" in result.output
    assert run_cli("check", "--balance", "duel.yaml", cwd=tmp_path).stdout == result.stdout


@pytest.mark.parametrize("game", PLAYED)
def test_every_bundled_dungeon_states_what_it_expects(game):
    dungeons = bundled(game).of("dungeons")
    assert [each["id"] for each in dungeons if not each.keys() & {"expect", "combat"}] == []


@pytest.mark.bulk
@pytest.mark.parametrize("folder", [*PLAYED, "party/fair", "examples"])
def test_the_bundled_dungeons_meet_their_expectations(folder):
    found = delvekit.check(CONTENT / ("party/base" if folder == "party" else folder), balance=True)
    assert [each.message for each in found if each.severity != "note"] == []
    assert {each.code for each in found} & {"expectation-met"}


@pytest.mark.bulk
@pytest.mark.parametrize("dungeon", bundled("party").of("dungeons"), ids=lambda each: each["id"])
def test_partys_smart_bot_wins_as_often_as_the_difficulty_promises(dungeon):
    target = PARTY_TARGETS[dungeon["difficulty"]]
    assert win_rate("party", dungeon["id"], 4000) == pytest.approx(target, abs=0.05)


@pytest.mark.bulk
@pytest.mark.parametrize(("dungeon", "rate"), [("easy", 0.75), ("normal", 0.5), ("hellish", 0.2)])
def test_fighters_four_heroes_win_as_often_as_the_difficulty_promises(dungeon, rate):
    assert win_rate("fighter", dungeon, 1000) == pytest.approx(rate, abs=0.05)


@pytest.mark.bulk
@pytest.mark.parametrize(("at", "low", "high"), [(0, 0.4, 0.7), (-1, 0.05, 0.25)])
def test_one_decks_easiest_dungeon_is_won_often_and_its_hardest_seldom(at, low, high):
    assert low <= win_rate("onedeck", bundled("onedeck").of("dungeons")[at]["id"], 400) <= high


def win_rate(game, dungeon, games):
    return delvekit.simulate(bundled(game), dungeon=dungeon, games=games, seed=1).win_rate
