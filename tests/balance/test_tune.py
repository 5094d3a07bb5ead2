import codecs

import pytest

import delvekit
from delvekit.checks.trial import Trial
from delvekit.source.editing.editor import Editor
from delvekit.source.editing.edits import Edit
from tests.balance.sets import DUEL, duel_odds
from tests.support import run_cli, write_files


@pytest.fixture
def duel(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"duel.yaml": DUEL}))
    return tmp_path / "duel.yaml"


def tune(*words):
    return run_cli("tune", "duel.yaml", "--jobs", 1, "--seed", 1, *words)


def bully():
    monster = delvekit.load("duel.yaml").piece("monsters", "bully")
    return monster["hp"], monster["damage"]


def test_it_shows_the_smallest_change_as_a_diff_and_edits_nothing(duel):
    before, result = duel.read_text(), tune("--win-rate", round(duel_odds(hp=8), 2))
    assert result.exit_code == 0 and "1. Bully: HP from 10 to 8." in result.output
    assert "-    hp: 10\n+    hp: 8\n" in result.output and duel.read_text() == before


def test_asked_to_it_edits_that_value_alone_and_aims_at_what_the_dungeon_expects(duel):
    text = DUEL + "    expect: {win_rate: [0.48, 0.58], skill: 0.6}\n"
    stored = codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()
    duel.write_bytes(stored)
    assert tune("--apply", 1).exit_code == 0
    hp, damage = bully()
    assert duel_odds(hp, damage, 0.6) == pytest.approx(0.53, abs=0.06)
    assert duel.read_bytes() == stored.replace(b"hp: 10", b"hp: %d" % hp) != stored


def test_a_dungeon_that_is_on_target_is_left_alone(duel):
    result = tune("--win-rate", round(duel_odds(), 2))
    assert result.exit_code == 0 and "nothing needs changing" in result.output


def test_a_target_out_of_reach_is_said_to_be_with_the_nearest(duel):
    result = tune("--win-rate", 1)
    assert result.exit_code == 1 and "100% is out of reach" in result.output
    assert "The nearest found:\n\n1. Bully: HP from 10 to 6." in result.output


def test_changes_are_combined_and_made_only_in_the_file_as_it_was_read(duel):
    duel.write_text(DUEL.replace("damage: 1", "damage: 2"))
    tuning = delvekit.tune(duel, win_rate=round(duel_odds(6, 1), 2), seed=1)
    assert tuning.reached and len(tuning.suggestions[0].changes) == 2
    before = duel.read_text()
    duel.write_text(before + "# later\n")
    with pytest.raises(delvekit.UsageError, match="has changed since"):
        tuning.suggestions[0].apply()
    assert duel.read_text().endswith("# later\n")
    duel.write_text(before)
    tuning.suggestions[0].apply()
    assert duel_odds(*bully()) == duel_odds(6, 1)


def test_a_stop_gives_what_is_known(duel):
    tuning = delvekit.tune(duel, win_rate=0.9, seed=1, stop=lambda: True)
    assert (tuning.interrupted, tuning.reached, tuning.suggestions) == (True, False, [])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("duel.yaml", "Give a target"),
        ("lords --win-rate 0.5", "Here the players are rivals"),
        ("lords --dungeon the-induction-day --score 1,2", "it aims at a solution"),
        ("petz --score 9,3", "Give the lowest first"),
        ("petz --score many", "takes two numbers"),
        ("duel.yaml --score 1,2", "aim at a --win-rate"),
        ("duel.yaml --win-rate 0.5 --keep Buly", "Did you mean 'bully'?"),
        ("duel.yaml --win-rate 0.5 --keep Bully.Health", "Did you mean 'hp'?"),
        ("duel.yaml --win-rate 0.5 --keep Bully.damge", "Did you mean 'damage'?"),
        ("party --win-rate 0.5 --apply 1", "a set of your own"),
    ],
)
def test_what_cannot_be_tuned_is_refused(duel, words, said):
    result = run_cli("tune", *words.split())
    assert result.exit_code == 2 and said in result.output


MINE = "game: party\nname: Mine\nuses: [base]\n"
IMP = "{name: Imp, level: 1, hp: 3, damage: 1}"


@pytest.mark.parametrize(
    ("text", "id"),
    [
        (f"monsters: [{IMP}]  # é 😀", "imp"),
        ("monsters: [{name: É😀, id: imp, level: 1, hp: '3', damage: 1}]", "imp"),
        ("monsters:\n  - {name: Imp, extends: pickled-leech}", "imp"),
        ("monsters:\n  - extends: pickled-leech\n    name: Imp\n", "imp"),
        ("", "pickled-leech"),
        (f"monsters:\n  - {IMP}\n", "pickled-leech"),
        (f"monsters:\n- {IMP}\n", "pickled-leech"),
        (f"monsters: [{IMP}]", "pickled-leech"),
    ],
)
def test_a_number_is_changed_however_its_piece_is_written(tmp_path, text, id):
    path = write_files(tmp_path, {"mine.yaml": MINE + text}) / "mine.yaml"
    before, trial = delvekit.load(path), Trial(path)
    editor = Editor(trial.resolved, trial.loader.files)
    editor.write(editor.edited([Edit("monsters", id, ("hp",), 12)]))
    after = delvekit.load(path)
    assert after.piece("monsters", id) == before.piece("monsters", id) | {
        "hp": 12,
        "origin": "mine",
    }
    assert after.names == before.names


def test_among_many_swaps_one_that_would_starve_a_draw_is_passed_over(duel):
    moths = "".join(
        f"  - {{name: Moth {n}, level: 1, hp: 2, damage: {n}, owned: true}}\n" for n in range(1, 12)
    )
    text = DUEL.replace("monsters:\n", f"monsters:\n{moths}").replace("Porch,", "Porch, count: 2,")
    text = text.replace("gems: 1, count: 2", "gems: 1, count: 3")
    duel.write_text(text.replace("[1]", "[[{monster: Moth}, {}]]\n    draw: [Moth 6]"))
    tuning = delvekit.tune(duel, win_rate=0.03, seed=1)
    changes = [change for each in tuning.suggestions for change in each.changes]
    assert changes and not any("Moth 6" in change for change in changes)
