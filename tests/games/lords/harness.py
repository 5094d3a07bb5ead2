"""Dungeon Lords' part in the random-play suite."""

import json
from collections import Counter

import delvekit
from delvekit.games.lords.state import DECOY, PALADIN
from tests.support import pack_of

RULEBOOK = {
    "first_locks": "chosen",
    "hire_surcharge": "last",
    "paladin_follows": "threshold",
    "adventurer_draw": "three",
    "early_hire_fee": True,
    "duel_titles": "reduced",
    "defence_title": "tiles",
    "unable_creatures": "exhausted",
}
SETUPS = [
    {"players": 2, "options": RULEBOOK},
    {"players": 3, "options": {"special_events": False, "starting_player": "random"}},
    {"players": 4},
    {"dungeon": "the-final-inspection"},
]


def check_invariants(rules, state):
    table, figures = state.table, rules.pack.figures
    for lord in table.lords:
        assert min(lord.gold, lord.food, lord.debt) >= 0 and 0 <= lord.busy <= lord.imps
        assert figures["evil"]["least"] <= lord.evil <= figures["evil"]["most"]
        assert not set(lord.orders) & set(lord.locked)
        assert len({each.key for each in lord.creatures}) == len(lord.creatures)
        assert all(each.left > 0 for each in lord.party)
        assert all(each.left == 0 for each in lord.prison)
        assert lord.battle or all(each.role != DECOY for each in lord.party)
        _check_dungeon(rules.box, lord)
    hosts = [lord for lord in table.lords for each in lord.party if each.role == PALADIN]
    assert len(hosts) + bool(table.paladin) <= 1
    evilest = max(lord.evil for lord in table.lords)
    if evilest >= figures["evil"]["paladin"] or rules.setup.options["paladin_follows"] == "evilest":
        assert all(host.evil == evilest for host in hosts)
    assert not table.paladin or evilest < figures["evil"]["paladin"]
    if "traps" in state.piles:
        held = (
            Counter(id for lord in table.lords for id in lord.traps) + state.piles["traps"].pool()
        )
        assert all(n <= rules.pack.piece("traps", id)["count"] for id, n in held.items())


def _check_dungeon(box, lord):
    grid = box.grid
    assert grid.distances(lord.tiles).keys() == lord.tiles.keys()
    assert not any(grid.completes_block(lord.tiles, place) for place in lord.tiles)
    assert len(set(lord.conquered) & lord.tiles.keys()) == len(lord.conquered)
    for place, room in lord.tiles.items():
        if room:
            assert grid.in_zones(place, box.rooms[room].zones)
            assert not any(map(lord.tiles.get, grid.beside[place]))
    if lord.battle and lord.battle.place:
        holds = box.holds(lord.tiles[lord.battle.place])
        monsters = [each for each in lord.committed() if not box.creatures[each.id].ghost]
        assert len(lord.battle.traps) <= holds["traps"] and len(monsters) <= holds["monsters"]
        assert all(each.ready for each in lord.committed())


def disguise(rules, state, seat, random):
    if not rules.has_secrets:
        return
    table, box = state.table, rules.box
    for pile in state.piles.values():
        pile.first, pile.rest = {"anything": random.randrange(1, 9)}, {}
    state.under.reverse()
    random.shuffle(table.events_left)
    spied = table.lords[seat].spied if seat is not None else ()
    for at in range(table.shown, len(table.cards)):
        if at + 1 not in spied:
            table.cards[at] = random.choice(["", *box.cards])
    for other, lord in enumerate(table.lords):
        if other == seat:
            continue
        for traps in (lord.traps, lord.battle.traps if lord.battle else []):
            traps[:] = random.choices(list(box.traps), k=len(traps))
        if table.stage in ("setup", "orders"):
            lord.orders = random.sample(list(box.locations), random.randrange(3))
            lord.dummy_order = random.choice([None, *box.locations])


def secrets(rules, state, seat):
    """The combat cards that only other seats have spied on."""
    table = state.table
    return [
        rules.box.cards[id].name
        for number, id in enumerate(table.cards, 1)
        if id and number > table.shown and number not in table.lords[seat].spied
    ]


HOST = {"verb": "damage", "pool": "adventurer", "quantity": "gold"}


def hosting(ability, counters):
    """A scenario whose every round is fought in one room, against a party that outlasts it."""
    ability = {"when": "battle", **ability}
    giants = [{"name": name, "class": "warrior", "rank": 1, "hp": 50} for name in ("Gog", "Magog")]
    combat = {"gold": 2, "rooms": [{"room": "Hall", "at": "c1"}], "party": ["Gog", "Magog"]}
    combat |= {"traps": ["Glue", "Glue"], "combat_cards": ["Calm"] * 2, "goal": {"capture": 1}}
    pieces = {
        "rooms": [{"name": "Hall", "counters": counters, "abilities": [ability]}],
        "traps": [{"name": "Glue", "count": 2, "do": {"stall": True}}],
        "adventurers": giants,
        "combat_cards": [{"name": "Calm", "count": 2, "fatigue": 0}],
        "dungeons": [{"name": "Test", "combat": combat}],
    }
    return delvekit.start(pack_of(json.dumps({"game": "lords", "name": "Test", **pieces})), seed=1)


def other_secrets(pack):
    """The first game pins a combat card, which lies face down until its round."""
    dungeon = next(each for each in pack.of("dungeons") if "combat" not in each)
    card = next(each["id"] for each in pack.of("combat_cards") if each["year"] == 1)
    pinned = dungeon | {"years": [{"combat_cards": [card]}]}
    return {"dungeons": [pinned if each is dungeon else each for each in pack.of("dungeons")]}


EFFECTS = {"trigger": "round_starts", "until": "battle_ends", "number": "fatigue", "other": "Gog"}


def bearing(*abilities, **more):
    """The Charm is a room with these abilities and no wax. Each battle has a trap to commit."""
    # The status shows a room's rules, which must not be mistaken for an effect in force.
    abilities = [each | {"text": "It hums."} for each in abilities]
    giants = [{"name": name, "class": "warrior", "rank": 1, "hp": 50} for name in ("Gog", "Magog")]
    combat = {"rooms": [{"room": "Charm", "at": "c3"}], "party": ["Gog", "Magog"]}
    combat |= {"traps": ["Glue"] * 2, "combat_cards": ["Calm"] * 2, "goal": {"capture": 1}}
    pieces = {
        "rooms": [{"name": "Charm", "counters": {"wax": 0}, "abilities": abilities}],
        "traps": [{"name": "Glue", "count": 2, "do": {"stall": True}}],
        "adventurers": giants,
        "combat_cards": [{"name": "Calm", "count": 2, "fatigue": 0}],
        "dungeons": [{"name": "Test", "combat": combat}],
    }
    text = json.dumps({"game": "lords", "name": "Test", **pieces, **more})
    return delvekit.start(pack_of(text), seed=1)
