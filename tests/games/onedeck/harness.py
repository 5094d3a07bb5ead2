"""One Deck Dungeon's part in the random-play suite."""

import json
from collections import Counter

import delvekit
from tests.games.onedeck.tables import floors, set_text
from tests.support import pack_of

RULEBOOK = {"death": "reaches", "invisibility": "before", "descend": "turn-end"}
SETUPS = [
    {},
    {"players": 2, "dungeon": "the-lost-property-office"},
    {"party": ["hedge-witch", "chimney-sweep"], "players": 1, "options": RULEBOOK},
    {"party": ["surveyor"], "dungeon": "the-clockwork-orchard", "options": RULEBOOK},
    {"party": ["tax-collector", "surveyor"], "dungeon": "the-ministry-of-doom"},
]
HOST = {"verb": "damage", "pool": "hero", "quantity": "level"}
EFFECTS = {"trigger": "turn_starts", "until": "encounter_ends", "number": "max_hp", "other": "Ogre"}


def bearing(*abilities, **more):
    """The hero is called Charm, and has these abilities and no wax."""
    ash = f"name: Charm, counters: {{wax: 0}}, abilities: {json.dumps(abilities)}"
    return delvekit.start(pack_of(set_text(json.dumps(more)[1:-1], ash=ash)), seed=1)


def hosting(ability, counters):
    ability = json.dumps({"when": "floor_starts", **ability})
    keep = floors(f"counters: {json.dumps(counters)}, abilities: [{ability}]")
    return delvekit.start(pack_of(set_text(keep=keep)), players=2, seed=1)


def other_secrets(pack):
    """The deck is made of other cards."""
    ids = [card["id"] for card in pack.of("encounters")]
    deck = {"encounters": ids[-3:], "draw": ids[::-1]}
    return {"dungeons": [dungeon | deck for dungeon in pack.of("dungeons")]}


def check_invariants(rules, state):
    table, figures = state.table, rules.pack.figures
    dice = [die for hero in table.heroes for die in hero.dice + hero.kept]
    if table.bout:
        dice += [die for placed in table.bout.placed for die in placed]
        _check_boxes(table.bout)
    assert all(1 <= die.value <= 6 for die in dice)
    out = Counter(die.color for die in dice) + Counter(heroic=sum(h.stored for h in table.heroes))
    assert all(n <= figures["dice"][color] for color, n in out.items())
    for piece in table.pieces.values():
        assert "always" not in piece.spent.values()
        assert all(n >= 0 for n in piece.counters.values())
    assert table.potions >= 0 and 0 <= table.stairs < figures["stairs_time"]
    assert (
        0 <= table.deck + table.closed <= state.unseen.size + len(state.seen) + len(state.returned)
    )
    limits = figures["levels"][table.level - 1]["solo" if len(table.heroes) == 1 else "paired"]
    claimed = [*table.xp, *table.identified, *table.open, *state.seen, *state.forfeited]
    claimed += [card.id for card in state.returned]
    for hero in table.heroes:
        assert hero.damage >= 0 and hero.stored >= 0
        assert len(hero.items) <= limits["items"] and len(hero.skills) <= limits["skills"]
        claimed += hero.items + hero.skills
    for id, copies in Counter(claimed).items():
        assert copies <= rules.pack.piece("encounters", id)["count"]
    assert len(claimed) + state.unseen.size <= rules.cards.deck_size


def _check_boxes(bout):
    boxes = list(zip(bout.boxes, bout.placed, strict=True))
    for box, dice in boxes:
        if dice:
            values = tuple(sorted((die.value for die in dice), reverse=True))
            assert values in box.hands() if box.needs else sum(values) >= box.number
            assert box.wide or len(dice) == box.dice
            assert all(box.color in ("any", die.color) or die.color == "heroic" for die in dice)
            assert box.armor or all(placed for each, placed in boxes if each.armor)


def disguise(rules, state, seat, random):
    state.unseen.first, state.unseen.rest = {"anything": random.randrange(1, 9)}, {}
    random.shuffle(state.seen)


def secrets(rules, state, seat):
    """The cards that have never been turned over."""
    ids = state.unseen.first | state.unseen.rest
    return [rules.pack.piece("encounters", id)["name"] for id in ids]
