"""Dungeon Fighter's part in the random-play suite."""

from collections import Counter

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


def check_invariants(rules, state):
    table, supply = state.table, rules.pack.figures["supply"]
    assert 0 <= table.gold <= supply["gold"]
    assert 0 <= table.white <= supply["white_dice"] - table.fight.white_thrown
    assert len(set(table.fight.used)) == len(table.fight.used)
    if table.monster:
        assert 0 <= table.monster.hp <= table.monster.full_hp
    for hero in table.heroes:
        assert 0 <= hero.hp <= hero.full_hp
        assert len(set(hero.scarred)) == len(hero.scarred) <= hero.scars <= 3
        assert not (hero.eliminated and hero.hp)
        if table.stage in ("move", "reveal", "fight"):
            slots = rules.cards.get("heroes", hero.sheet.id).data["slots"]
            cards = [rules.cards.get("equipment", held.id, table.unlisted) for held in hero.gear]
            assert Counter(card.data["kind"] for card in cards) <= Counter(slots)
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
