"""Opening a pack or a save and playing it need no native package but msgspec, as in a browser."""

import json
import random
import subprocess
import sys

import pytest

from delvekit.schemas import game_schema
from delvekit.validators import NativeValidator, PlainValidator
from tests.check.starters import changed, paths
from tests.released.bundle import GAMES
from tests.released.samples import FORMAT_1, pack_path

PLAYER = """
import sys
from importlib.machinery import ExtensionFileLoader, PathFinder

class Browser:
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path)
        is_native = spec and isinstance(spec.loader, ExtensionFileLoader)
        if is_native and name.partition(".")[0] not in {"msgspec", *sys.stdlib_module_names}:
            raise ImportError(f"{name} is native")

sys.meta_path.insert(0, Browser)
import delvekit
from delvekit.engine.sitting import Seating, Sitting
from delvekit.games import get_game

def play(run):
    seating = Seating(("smart",) * run.rules.setup.players)
    for _ in Sitting(run, seating, get_game(run.rules.pack.game).play.bot).advance():
        pass
    assert run.status() and [event.text for event in run.events]
    print(run.outcome.summary)
    return run

pack, save, again = sys.argv[1:]
run = play(delvekit.start(delvekit.load(pack), seed=1))
assert delvekit.resume(delvekit.save(run, again)).run.outcome == run.outcome
play(delvekit.resume(save).run)
print(sorted(sys.modules.keys() & {"PIL", "delvekit.press", "jsonschema_rs", "reportlab"}))
"""


@pytest.mark.parametrize(
    "game",
    [game if game == "party" else pytest.param(game, marks=pytest.mark.long) for game in GAMES],
)
def test_a_pack_and_a_save_are_played_to_the_end_without_native_packages(game, tmp_path):
    files = [pack_path(game), FORMAT_1 / "saves" / f"{game}-middle.json", tmp_path / "game.json"]
    done = subprocess.run([sys.executable, "-c", PLAYER, *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    *endings, imported = done.stdout.splitlines()
    assert len(endings) == 2 and all(endings) and imported == "[]"


@pytest.mark.parametrize("game", GAMES)
def test_plain_python_accepts_and_refuses_the_same_pieces_as_native_code(game):
    schema, chance, verdicts = game_schema(game), random.Random(1), set()
    for kind, pieces in json.loads(pack_path(game).read_bytes())["pieces"].items():
        whole = schema.whole(schema.piece(kind))
        native, plain = NativeValidator(whole), PlainValidator(whole)
        for piece in pieces:
            places = [path for path in paths(piece) if path]
            for path in chance.sample(places, min(len(places), 8)):
                value = chance.choice([None, True, 0, 1, 1.0, 2.5, -1, 10**6, "", "self", [], {}])
                damaged = changed(piece, path, value)
                verdicts.add(native.accepts(damaged))
                assert plain.accepts(damaged) == native.accepts(damaged), (kind, path, value)
    assert verdicts == {True, False}


@pytest.mark.parametrize("validator", [NativeValidator, PlainValidator])
def test_a_flaw_is_found_by_its_path(validator):
    schema = {"items": {"properties": {"hp": {"const": 3}}}}
    assert validator(schema).first_flaw([{"hp": 3}, {"hp": "3"}]) == ["1", "hp"]
