"""The sets `<game>_menagerie.yaml`, and their pieces as stand-ins for a scenario's."""

import json
from functools import cache
from pathlib import Path

import yaml

from delvekit.pack.markup import plain
from tests.support import checked_of

_NOT_COPIED = ("name", "level", "levels", "boss")


def path_of(game):
    return Path(__file__).with_name(f"{game}_menagerie.yaml")


@cache
def pieces_of(game):
    data = yaml.load(path_of(game).read_text("utf-8"), yaml.CSafeLoader)
    lists = [each for key, each in data.items() if isinstance(each, list) and key != "uses"]
    return {piece["name"]: piece for each in lists for piece in each}


def fields_of(game, name, *keys):
    piece = pieces_of(game)[name]
    kept = keys or [key for key in piece if key not in _NOT_COPIED]
    return json.dumps({key: piece[key] for key in kept})[1:-1]


def sentences_of(game):
    """Every piece's rules, once the set has been found sound and all in the program's words."""
    text = path_of(game).read_text("utf-8")
    assert "text:" not in text and "manual:" not in text
    checked = checked_of(text, fit=False)
    assert [each.message for each in checked.diagnostics if each.severity != "note"] == []
    pack, faces = checked.pack, checked.pack.print["faces"]
    own = [(p["name"], faces[k][p["id"]]["rules"]) for k in pack.pieces for p in pack.own(k)]
    return {name: plain(" ".join(rules)) for name, rules in own}
