"""Dungeon Fighter's part in the random-play suite."""

import json
from collections import Counter

from tests.games.fighter.tables import unplayed

SETUPS = [
    {},
    {"players": 1, "skill": 0.9, "options": {"extra_heroes": True}},
    {"players": 2, "skill": [0.5, 0.95], "dungeon": "hellish"},
    {
        "party": ["wren-twiceshy", "dame-oriel-clank", "lyle-offkey", "tilly-sprocket"],
        "skill": 0.8,
        "dungeon": "normal",
        "options": {"third_scar": "replaced", "impossible_throws": False},
    },
    {"players": 6, "skill": 0.6},
]


HOST = {"verb": "heal", "pool": "hero", "quantity": "gold"}


def hosting(ability, counters):
    """Ash carries the piece, and everyone is wounded."""
    ability = json.dumps({"when": "throws", **ability})
    charm = f"counters: {json.dumps(counters)}, abilities: [{ability}]"
    return unplayed(charm=charm, carry={"ash": "charm"}, health=(5, 5, 5))


def other_secrets(pack):
    """Another boss lies face down, and the tower is sure to hold some monster."""
    hidden = {"boss": pack.of("bosses")[-1]["id"], "monsters": [pack.of("monsters")[0]["id"]]}
    return {"dungeons": [dungeon | hidden for dungeon in pack.of("dungeons")]}


def check_invariants(rules, state):
    table, supply = state.table, rules.pack.figures["supply"]
    assert 0 <= table.gold <= supply["gold"] - table.stolen("gold")
    assert 0 <= table.white <= supply["white_dice"] - table.fight.white_thrown
    assert len(set(table.fight.used)) == len(table.fight.used)
    if table.monster:
        assert 0 <= table.monster.hp <= table.monster.full_hp
    for hero in table.heroes:
        assert 0 <= hero.hp <= hero.full_hp
        assert len(set(hero.scarred)) == len(hero.scarred) <= hero.scars <= 3
        assert not (hero.eliminated and hero.hp)
        assert all(n >= 0 for held in (hero.sheet, *hero.gear) for n in held.counters.values())
        if table.stage in ("move", "reveal", "fight"):
            slots = rules.facts().cards.get("heroes", hero.sheet.id).slots
            cards = [
                rules.facts().cards.get("equipment", held.id, table.unlisted) for held in hero.gear
            ]
            assert Counter(card.slot for card in cards) <= Counter(slots)
            assert not (hero.eliminated and hero.gear)
    if table.stage == "move":
        assert all(hero.conscious or hero.eliminated for hero in table.heroes)
        assert table.heroes[table.leader].conscious and not table.defeated
        carried = sum(len(hero.gear) for hero in table.heroes)
        assert carried + state.deck.size + len(state.discards) == rules.plan.deck().size
    assert all(0 <= tier.pile.size <= tier.pile.supply for tier in state.tower)


def disguise(rules, state, seat, random):
    for stack in (*state.tower, state.deck):
        stack.pile.first, stack.pile.rest = {"anything": random.randrange(1, 9)}, {}
        stack.named = ["anything"] * len(stack.named)


def secrets(rules, state, seat):
    """The boss lies face down until the last room is done."""
    return [] if state.table.at_boss else [boss["name"] for boss in rules.pack.of("bosses")]


EFFECTS = {"trigger": "throws", "until": "misses", "number": "defense", "other": "Ogre"}


def bearing(*abilities, **more):
    """Ash carries the Charm, with these abilities and no wax. Everyone is wounded."""
    charm = f"counters: {{wax: 0}}, abilities: {json.dumps(abilities)}"
    more = json.dumps(more)[1:-1]
    return unplayed(charm=charm, carry={"ash": "charm"}, health=(5, 5, 5), more=more)
