"""Dungeon Party's part in the random-play suite."""

import json
from collections import Counter

import delvekit
from tests.games.party.tables import set_text
from tests.support import pack_of

SETUPS = [
    {},
    {"players": 1, "skill": 0.6, "dungeon": "random"},
    {"players": 3, "skill": [0.5, 0.6, 0.7], "dungeon": "the-bottom-line"},
    {"party": ["gnome-tinker", "orc-berserker", "elf-bard", "elf-bard"], "skill": 0.7},
    {"players": 12, "dungeon": "the-wizards-basement", "options": {"drinking": True}},
]


HOST = {"verb": "damage", "pool": "character", "quantity": "standing"}


def hosting(ability, counters):
    ability = json.dumps({"when": "battle_starts", **ability})
    room = f"counters: {json.dumps(counters)}, abilities: [{ability}]"
    return delvekit.start(pack_of(set_text("", "", "", porch=room)), seed=1)


EFFECTS = {"trigger": "before_bounce", "until": "misses", "number": "defense", "other": "Ogre"}


def bearing(*abilities, **more):
    """The one character is called Charm, and has these abilities and no wax."""
    own = [each if "forbid" in each else {"limit": "always", **each} for each in abilities]
    charm = f"name: Charm, hp: 30, counters: {{wax: 0}}, abilities: {json.dumps(own)}"
    text = set_text(charm, ogre="hp: 40, damage: 0", more=json.dumps(more)[1:-1])
    return delvekit.start(pack_of(text), seed=1)


def other_secrets(pack):
    """The first Boss is met in another room, which no coaster that is face up shows."""
    dungeon, *others = pack.of("dungeons")
    rooms = [room["id"] for room in pack.of("rooms") if room["level"] == "boss"]
    room = next(id for id in rooms if id != dungeon["boss"].get("room"))
    return {"dungeons": [dungeon | {"boss": dungeon["boss"] | {"room": room}}, *others]}


def check_invariants(rules, state):
    table = state.table
    for who in table.characters:
        assert 0 <= who.hp <= rules.coasters.max_hp_of(who, table)
        for held in (who.coaster, *who.treasures, *who.curses):
            assert "always" not in held.spent.values()
            assert all(n >= 0 for n in held.counters.values())
    if table.monster:
        assert 0 <= table.monster.hp <= rules.coasters.max_hp_of(table.monster, table)
    held = Counter(each.id for who in table.characters for each in who.treasures)
    assert held.total() <= table.encounter + 1
    assert all(n <= rules.pack.piece("treasures", id)["count"] for id, n in held.items())
    assert all(0 <= pile.size <= pile.supply for pile in state.piles.values())


def disguise(rules, state, seat, random):
    for pile in state.piles.values():
        pile.first, pile.rest = {"anything": random.randrange(1, 9)}, {}


def secrets(rules, state, seat):
    """The hand-picked rooms and treasures that are still face down."""
    ahead = rules.encounters(state.table)[state.table.encounter + 1 :]
    return [
        rules.pack.piece(kind, id)["name"]
        for encounter in ahead
        for kind, id in encounter.picked.items()
        if kind != "monsters"
    ]
