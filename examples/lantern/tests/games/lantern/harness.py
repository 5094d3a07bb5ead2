"""Last Lantern's part in delvekit's shared suites. tests/games/hosts.py there explains it."""

import json

import delvekit
from delvekit_lantern.state import FULL_HP
from tests.support import pack_of

SETUPS = [{}, {"players": 1}, {"players": 4}]
HOST = {"verb": "hurt", "pool": "delver", "quantity": "oil"}


def hosting(ability, counters):
    ability = {"when": "turn_starts", **ability}
    room = {"name": "Porch", "danger": 2, "counters": counters, "abilities": [ability]}
    dungeon = {"name": "Hut", "oil": 2, "rooms": ["porch"]}
    written = {"game": "lantern", "name": "Test", "rooms": [room], "dungeons": [dungeon]}
    return delvekit.start(pack_of(json.dumps(written)), seed=1)


def other_secrets(pack):
    """All but the top room, which is turned over before anything is decided."""
    dungeon = pack.of("dungeons")[0]
    top, *rest = dungeon["rooms"]
    return {"dungeons": [dungeon | {"rooms": [top, *reversed(rest)]}]}


def check_invariants(rules, state):
    assert state.table.oil >= 0
    assert all(0 <= who.hp <= FULL_HP for who in state.table.delvers)
    assert state.table.entered + len(state.stack) == len(rules.dungeon["rooms"])


def disguise(rules, state, seat, random):
    state.stack = [random.choice(rules.pack.of("rooms"))["id"] for _ in state.stack]


def secrets(rules, state, seat):
    seen = rules.dungeon["rooms"][: state.table.entered]
    return [rules.pack.names["rooms"][id] for id in state.stack if id not in seen]
