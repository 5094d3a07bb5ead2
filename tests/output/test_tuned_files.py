"""A tuned value changes in the named piece, and in no other."""

import pytest

import delvekit
from delvekit.checks.revising import Reviser
from delvekit.checks.trial import Trial
from delvekit.engine import Setup
from delvekit.games.design import Change
from tests.balance.sets import DUEL, duel_odds
from tests.support import run_cli, write_files

HEAD = "game: party\nname: Twins\nuses: [base]\n"
STATS = "level: 1, hp: 3, damage: 1"
TWINS = {
    "merge": f"monsters:\n  - &a {{name: Ash, {STATS}}}\n  - {{<<: *a, name: Birch}}\n",
    "block-merge": """monsters:
  - &a
    name: Ash   # the first
    level: 1
    hp: 3
    damage: 1
  - name: Birch
    <<: *a
""",
    "alias": "monsters:\n  - {name: Ash, level: 1, hp: &n 3, damage: 1}\n"
    "  - name: Birch\n    level: 1\n    damage: 1\n    hp: *n\n",
    "alias-within": "monsters:\n  - {name: Ash, level: 1, hp: &n 3, damage: *n}\n"
    "  - {name: Birch, level: 1, hp: *n, damage: *n}\n",
    "extends": f"monsters:\n  - {{name: Cedar, extends: birch}}\n  - {{name: Ash, {STATS}}}\n"
    "  - {name: Birch, extends: ash}\n",
}


def changed(tmp_path, text, kind, id, field, value):
    path = write_files(tmp_path, {"twins.yaml": HEAD + text}) / "twins.yaml"
    trial = Trial(path)
    reviser = Reviser(trial, Setup(players=1))
    texts = reviser.revision((Change(kind, id, field, value, 1, ""),)).texts
    reviser.editor.write(texts)
    after = delvekit.load(path)
    return {p["id"]: p for p in after.of(kind) if p != trial.pack.piece(kind, p["id"])}


@pytest.mark.parametrize("id", ["ash", "birch"])
@pytest.mark.parametrize("way", TWINS)
def test_a_number_that_pieces_share_changes_in_one(tmp_path, way, id):
    pieces = changed(tmp_path, TWINS[way], "monsters", id, ("hp",), 5)
    assert list(pieces) == [id] and pieces[id]["hp"] == 5 and pieces[id]["damage"] in (1, 3)


@pytest.mark.parametrize("id", ["east", "west"])
@pytest.mark.parametrize(
    "second", ["{name: West, levels: *rows, boss: *chef}", "{<<: *east, name: West}"]
)
def test_a_list_that_dungeons_share_changes_in_one(tmp_path, second, id):
    chef = "&chef " * ("*chef" in second)
    first = f"&east {{name: East, levels: &rows [2, 2, 1], boss: {chef}the-head-chef}}"
    text = f"silence: [nearest-difficulty]\ndungeons:\n  - {first}\n  - {second}\n"
    pieces = changed(tmp_path, text, "dungeons", id, ("levels", 1), 3)
    assert list(pieces) == [id] and pieces[id]["levels"] == [2, 3, 1]


def test_applying_leaves_the_anchors_piece_alone_and_keeps_the_link_and_the_mode(tmp_path):
    text = DUEL.replace("  - name: Bully ", "  - &big\n    name: Brute ")
    text = text.replace("rooms:", "  - {<<: *big, name: Bully}\nrooms:")
    real = write_files(tmp_path, {"real.yaml": text}) / "real.yaml"
    real.chmod(0o600)
    (tmp_path / "duel.yaml").symlink_to(real)
    words = f"tune duel.yaml --jobs 1 --seed 1 --apply 1 --win-rate {duel_odds(hp=8):.2f}"
    assert run_cli(*words.split(), cwd=tmp_path).exit_code == 0
    assert real.read_text() == text.lstrip().replace("name: Bully}", "name: Bully, hp: 8}")
    assert (tmp_path / "duel.yaml").is_symlink() and real.stat().st_mode & 0o777 == 0o600
