"""Whatever is done to a set, the answer is diagnostics or a pack; and a pack prints and plays."""

import json
import random

import jsonschema_rs
import pytest
from jsonschema import Draft7Validator

import delvekit
from delvekit import press
from delvekit.checks import has_errors, open_set, reports, terminal
from delvekit.games import get_game
from delvekit.pack import from_data, to_data
from delvekit.schemas import game_schema
from delvekit.source.editor_schema import authoring_schema
from delvekit.source.roots import bundled_names
from delvekit.source.sets.loader import Loader
from tests.check import starters
from tests.source.helpers import workbook
from tests.support import bundled, write_files

SIGNS = [
    *"[]{}:,#&*!|>'\"%@`\\-?\t\n ~",
    ": ",
    "- ",
    "\r",
    "\0",
    "é",
    "\u2028",
    "---\n",
    "<<: ",
    "&a ",
    "*a",
]
VALUES = [
    None,
    True,
    0,
    1,
    2,
    5,
    12,
    99,
    999,
    -1,
    10**30,
    0.5,
    "",
    " ",
    "lots",
    "[",
    "a\nb",
    "龍",
    "{{ 7*7 }}",
]
VALUES += [
    "**",
    "[nothing]",
    "x" * 300,
    [],
    {},
    [[]],
    [None],
    {"a": 1},
    {"name": "Mine", "owned": True},
]
SEEDS = [
    pytest.param(range(12), id="few"),
    pytest.param(range(12, 250), id="many", marks=pytest.mark.long),
]
WORKING = set()
"""Packs that have been printed and played: damage to a comment gives the same one again."""


def damaged_bytes(data, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        lines = data.split(b"\n")
        line, other = rng.randrange(len(lines)), rng.choice(lines)
        data = rng.choice(
            [
                data[:start] + rng.choice(SIGNS).encode() + data[start:],
                data[:start] + rng.choice(SIGNS).encode() + data[start + 1 :],
                data[:start] + bytes([rng.randrange(256)]) + data[start + 1 :],
                data[:start] + data[start + rng.randint(1, 9) :],
                data[:start],
                b"\n".join([*lines[:line], other, *lines[line:]]),
                b"\n".join(lines[:line] + lines[line + 1 :]),
            ]
        )
    return data


def damaged_values(game, rng):
    data = starters.data_of(game)
    for _ in range(rng.randint(1, 2)):
        paths = [path for path in starters.paths(data) if len(path) > 1]
        path = rng.choice(paths)
        alike = [other for other in paths if other[-1] == path[-1]]
        borrowed = starters.value_at(data, rng.choice(rng.choice([paths, alike])))
        old = starters.value_at(data, path)
        nearby = rng.choice([0, 1, old + 1, old * 3, 99]) if type(old) is int else None
        data = starters.changed(data, path, rng.choice([rng.choice(VALUES), borrowed, nearby]))
    return data


def answer(folder, loader=None):
    """Check a set. If it passes, store it, print it and play it."""
    checked = open_set(folder, loader=loader)
    found = checked.diagnostics
    for report in (terminal.render, reports.as_json, reports.as_sarif, reports.as_github):
        report(found).encode()
    assert all(each.place.line > 0 and each.place.file and each.message for each in found)
    if has_errors(found):
        return False
    pack, data = checked.pack, to_data(checked.pack)
    if data["hash"] in WORKING:
        return True
    assert to_data(from_data(json.loads(json.dumps(data)), "p.json")) == data
    assert all(pdf.startswith(b"%PDF") for pdf in press.build_pdfs(pack).values())
    for dungeon in pack.own("dungeons") if get_game(pack.game).play else ():
        delvekit.simulate(pack, dungeon=dungeon["id"], bots=["random"], games=1, seed=1)
    WORKING.add(data["hash"])
    return True


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("game", starters.GAMES)
def test_damaged_text_gives_diagnostics_or_a_set_that_works(game, seeds, tmp_path):
    passed, loader = [], Loader()
    for seed in seeds:
        rng, files = random.Random(seed), starters.files_of(game)
        name = rng.choice(list(starters.data_of(game)))
        files[name] = damaged_bytes(files[name], rng)
        passed.append(answer(write_files(tmp_path / str(seed), files), loader))
    assert not all(passed)


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("game", starters.GAMES)
def test_changed_values_give_diagnostics_or_a_set_that_works(game, seeds, tmp_path):
    editor = jsonschema_rs.Draft7Validator(authoring_schema(game_schema(game)))
    passed, loader = [], Loader()
    for seed in seeds:
        data = damaged_values(game, random.Random(seed))
        passed.append(answer(starters.write(tmp_path / str(seed), game, data), loader))
        if passed[-1]:
            assert all(map(editor.is_valid, data.values())), f"seed {seed}"
    assert any(passed)
    assert not all(passed)


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("name", ["c.csv", "c.xlsx"])
def test_a_damaged_sheet_gives_diagnostics_or_a_set_that_works(name, seeds, tmp_path):
    text = b'name,qty,cost,text,back\nRat,2,1,"Say ""boo"", flee",{icon: key}\nBat,,X,"a\nb",Foe\n'
    data = text if name.endswith("csv") else workbook(["name", "qty"], ["Rat", 2])
    files = {"set.yaml": f"game: custom\nname: Test\ncards: {{from: {name}}}"}
    passed = [
        answer(
            write_files(tmp_path / str(n), files | {name: damaged_bytes(data, random.Random(n))})
        )
        for n in seeds
    ]
    assert not all(passed)


@pytest.mark.parametrize("game", bundled_names())
def test_the_two_validators_agree(game):
    schema, rng, verdicts = game_schema(game), random.Random(1), set()
    for kind, pieces in bundled(game).pieces.items():
        part = schema.piece(kind)
        slow = Draft7Validator(schema.whole(part))
        for piece in rng.sample(pieces, min(3, len(pieces))):
            path = rng.choice(list(starters.paths(piece)))
            for each in (piece, starters.changed(piece, path, rng.choice(VALUES))):
                verdicts.add(verdict := schema.accepts(part, each))
                assert slow.is_valid(each) == verdict
    assert verdicts == {True, False}
