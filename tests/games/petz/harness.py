"""Dungeon Petz's part in the random-play suite."""

import json
from collections import Counter

import delvekit
from delvekit.engine import Run, Snapshot
from delvekit.engine.codec import encode
from delvekit.games.petz.state import STARTING_CAGE, Group, Pet, Tile
from delvekit.games.petz.words import cards
from tests.support import pack_of

RULEBOOK = {
    "platform_sales": "once",
    "final_penalty": True,
    "shared_play": "adjacent",
    "kept_food": "either",
}
OPTIONAL = dict.fromkeys(("double_needs", "foresight", "leavings", "ranked_last_round"), True)
SETUPS = [
    {"players": 2, "dungeon": "the-quiet-season"},
    {"players": 3, "options": RULEBOOK},
    {"players": 4, "dungeon": "fangs-are-in", "options": OPTIONAL},
]
HOST = {"verb": "suffer", "pool": "pet", "quantity": "round"}


def furnished(pack, artifact, add_on=None, seed=1):
    """A game for two, who each begin with this artifact and with a pet on every plot."""
    rules = delvekit.start(pack, players=2).rules
    state = rules.begin()
    for player in state.table.players:
        player.artifacts.append(Tile(artifact))
        for at, (plot, pet) in enumerate(zip(player.plots, pack.of("pets"), strict=False)):
            plot.cage, plot.add_on = Tile(STARTING_CAGE), add_on and Tile(add_on)
            player.pets.append(Pet(pet["id"], pet["name"], 4, at))
    return Run(rules, seed, Snapshot(0, encode(state), {}))


def hosting(ability, counters):
    candle = {
        "name": "Candle",
        "counters": counters,
        "abilities": {"when": "before_draw"} | ability,
    }
    data = {"game": "petz", "name": "Host", "uses": ["base"], "artifacts": [candle]}
    return furnished(pack_of(json.dumps(data)), "candle")


EFFECTS = {"trigger": "before_draw", "until": "round_ends", "number": "strength", "other": "Ogre"}


def bearing(*abilities, **more):
    """One pet, in one shop, is the Charm, with these abilities and no wax."""
    looks = {"diet": "omnivore", "bars": ["green"] * 7}
    # The status shows a pet's sentences, which must not be taken for effects that lie on it.
    abilities = [each | {"text": "It hums."} for each in abilities]
    charm = {"name": "Charm", "counters": {"wax": 0}, "abilities": abilities}
    pets = [charm | looks, {"name": "Ogre"} | looks]
    pack = pack_of(
        json.dumps({"game": "petz", "name": "Host", "uses": ["base"], "pets": pets} | more)
    )
    rules = delvekit.start(pack, players=2).rules
    state = rules.begin()
    state.table.players[0].pets.append(Pet("charm", "Charm", 7, 0))
    return Run(rules, 1, Snapshot(0, encode(state), {}))


def other_secrets(pack):
    """The first scenario pins a late customer, who leaves the face-up draws as they are."""
    first, *others = pack.of("dungeons")
    pins = [{"round": 5, "customers": [pack.of("customers")[0]["id"]]}]
    return {"dungeons": [first | {"rounds": pins}, *others]}


def check_invariants(rules, state):
    table, figures = state.table, rules.pack.figures
    imps = figures["start"]["imps"] + len(figures["start"]["waiting"])
    potions, held = table.potions, Counter()
    for player in table.players:
        places = (player.idle, player.busy, player.hospital, player.platform, len(player.waiting))
        assert min(places) >= 0 and sum(places) == imps
        assert sum(group.imps for group in player.groups) <= player.idle
        assert 0 <= sum(group.gold for group in player.groups) <= player.gold
        assert min(player.potions, player.guards, player.doubles, player.scoops) >= 0
        assert all(n >= 0 for ages in player.food.values() for n in ages)
        assert all(plot.manure >= 0 and (plot.cage or not plot.manure) for plot in player.plots)
        homes = [pet.plot for pet in player.pets if pet.plot is not None]
        assert len(set(homes)) == len(homes) and all(player.plots[at].cage for at in homes)
        potions += player.potions
        for pet in player.pets:
            assert pet.suffering < pet.size <= figures["sizes"]["full"]
            assert pet.mutations < figures["care"]["mutations"]
            colors = tuple(cards.read(card).color for card in pet.assigned or pet.cards)
            assert colors == rules.pieces.breed(pet.id).bars[: pet.size][: len(colors)]
        assigned = [card for pet in player.pets for card in pet.assigned or pet.cards]
        for card in map(cards.read, player.hand + assigned):
            potions += card.is_potion
            held[card.color, card.needs[0]] += 1
    assert potions == figures["potions"]
    for color, deck in state.decks.items():
        held[color, rules.facts().dominant[color]] -= deck.substitutes
        for need, count in rules.pieces.decks[color].items():
            found = deck.cards.get(need, 0) + deck.discards.get(need, 0) + held[color, need]
            assert found == count
    assert not set(table.taken) & set(rules.plan.blocked[table.round])


def disguise(rules, state, seat, random):
    def another(card):
        return f"{cards.read(card).color} {random.choice(cards.NEEDS)}"

    for pile in state.piles.values():
        pile.first, pile.rest = {"anything": random.randrange(1, 9)}, {}
    for tile in state.table.face_down:
        tile.id = tile.id if seat in tile.seen_by else "anything"
    for deck in state.decks.values():
        deck.cards, deck.discards = {"play": random.randrange(1, 9)}, {}
    for player in state.table.players:
        if player.seat == seat:
            continue
        player.hand = [another(card) for card in player.hand]
        if state.table.step == "groups":
            player.groups = [Group(random.randrange(1, 7), 0)]
        for pet in () if player.revealed else player.pets:
            pet.cards = [c if cards.read(c).is_potion else another(c) for c in pet.cards]


def secrets(rules, state, seat):
    """The pinned exhibitions and customers that are still face down."""
    table = state.table
    shown = {booking.id for booking in table.exhibitions + table.customers}
    return [
        rules.pack.piece(kind, id)["name"]
        for kind in ("exhibitions", "customers")
        for id in rules.plan.reserved[kind]
        if id not in shown
    ]
