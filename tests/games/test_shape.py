"""Every game's folder has one shape."""

from pathlib import Path

import pytest

import delvekit
from delvekit.engine import Setup
from delvekit.games import get_game
from tests.games.hosts import HOSTS

GAMES = Path(delvekit.__file__).parent / "games"
MODULES = {"__init__.py", "codes.yaml", "pieces.py", "play.py", "setup.py", "state.py"}
FOR_THE_TABLE = {"status.py", "help.py"}
FOLDERS = {"bot", "design", "lint", "print", "rules", "words"}


@pytest.mark.parametrize("game", HOSTS)
def test_a_games_folder_has_the_same_parts_as_the_others(game):
    found = {path.name for path in (GAMES / game).iterdir()} - {"__pycache__"}
    # Only the games of dexterity have anything to aim at.
    assert found - {"aim.py", "briefing.py"} == MODULES | FOR_THE_TABLE | FOLDERS
    # A briefing that asks the referee lies with it, or the imports would go in a circle.
    assert "briefing.py" in found or (GAMES / game / "rules" / "briefing.py").exists()


@pytest.mark.parametrize("game", HOSTS)
def test_a_game_needs_no_import_for_types_alone(game):
    """Such an import is how a circle hides."""
    files = (GAMES / game).rglob("*.py")
    assert not [file.name for file in files if "TYPE_CHECKING" in file.read_text("utf-8")]


@pytest.mark.parametrize("game", HOSTS)
def test_a_check_is_told_of_play_what_play_itself_would_say(game):
    start, play, pack = get_game(game).start, get_game(game).play, delvekit.load(game)
    asked = Setup(options=dict(pack.options))
    assert start.is_of_skill == play.is_of_skill
    assert start.setup(pack, asked) == play.setup(pack, asked)
