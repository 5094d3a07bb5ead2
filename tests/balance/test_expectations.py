import pytest

import delvekit
from delvekit.bundled import CONTENT
from delvekit.games import game_ids, get_game
from tests.balance.sets import DUEL
from tests.support import bundled, run_cli, write_files

PLAYED = [id for id in game_ids() if get_game(id).play]
LINE = DUEL.lstrip().count("\n") + 1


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


@pytest.mark.long
@pytest.mark.parametrize("folder", [*PLAYED, "examples"])
def test_the_bundled_dungeons_meet_their_expectations(folder):
    found = delvekit.check(CONTENT / folder, balance=True)
    assert [each.message for each in found if each.severity != "note"] == []
    assert {each.code for each in found} & {"expectation-met"}
