"""Abilities put together at random: whatever `check` lets through is worded and played."""

import json
from random import Random

import pytest

import delvekit
from delvekit.engine import play_out
from delvekit.games import get_game
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.effects import HOSTING
from tests.games.onedeck.harness import check_invariants
from tests.games.onedeck.tables import set_text
from tests.games.test_random_play import requests
from tests.games.verbs import mixed_verbs
from tests.support import pack_of

COUNTS = [*VOCABULARY.game.quantities, "damage_taken", {"counter": "wax"}]
AMOUNTS = [1, 2, 1, 2, *({"per": count} for count in COUNTS)]
PICKED = [{how: "hero"} for how in ("each", "choose", "random")] + [{"contest": "the slowest"}]
TO = {"to": ["self", "partner", "any", "each", "same", *PICKED]}
WAX = {"counters": {"wax": 1}}
DICE = TO | {"color": ["magic", "heroic"], "showing": [[1, 2]]}
LASTS = TO | {"until": list(HOSTING.durations), "times": [1]}
EFFECTS = {"modify", "forbid", "grant", "cancel", "amount"}
VERBS = {
    "gain": ([{"magic": 6}, {"any": [2, 3]}, {"heroic": 4}], TO | {"armor_only": [True]}),
    "roll": (
        [{"any": 1}, {"heroic": 2}, {"magic": {"per": "level"}}],
        TO | {"on_one": [{"damage": 1}]},
    ),
    "increase": ([-1, 2], DICE | {"dice": [2, "all"]}),
    "change": ([1, 6], DICE | {"dice": [2, "all"]}),
    "recolor": (["magic", "heroic"], DICE | {"dice": [2, "all"]}),
    "reroll": ([1, "all"], DICE),
    "discard": ([1, "all", "it"], DICE),
    **dict.fromkeys(("store", "heal", "damage"), (AMOUNTS, TO)),
    **dict.fromkeys(("spend_time", "add_hearts", "add_time", "heal_boss"), (AMOUNTS, {})),
    **dict.fromkeys(("skip_to_loot", "no_loot"), ([True], {})),
    **dict.fromkeys(("doors", "heroic_dice"), ([1, 2], {})),
    **dict.fromkeys(("add_door", "damage_to_time"), (AMOUNTS, {})),
    "add_counter": ([{"wax": 1}, {"wax": -2}], {}),
    "toss": ([{"heads": {"heal": 1}, "tails": {"damage": 1}}, {"tails": {"roll": {"any": 1}}}], {}),
    "item_to_xp": ([True], TO),
    "prevent": ([{"hearts": 1}, {"time": 2}, {"hearts": {"per": {"counter": "wax"}}}], {}),
    "save": ([1, 3], DICE),
    "set_aside": ([1, 9], TO),
    "take_back": (["all"], TO),
    "values": (["different"], {}),
    "add_xp": (AMOUNTS, {}),
    "keep": ([1, "all"], DICE),
    **dict.fromkeys(("uncover", "raise_boxes"), (AMOUNTS, {})),
    "flip": ([1, "all", "d3"], DICE),
    **dict.fromkeys(("regain_time", "gain_potion", "lose_potion"), ([1, "d2"], {})),
    **dict.fromkeys(("remove_box", "wound_boss"), (AMOUNTS, {})),
    "add_box": ([{"any": 3, "hearts": 1}, {"magic": 2, "armor": True}], {}),
    "return_to_deck": ([True], {}),
    "become": (["Ghost"], {"keeps_wounds": [True]}),
    "modify": ([{name: n} for name in HOSTING.modifiable for n in (-2, 1)], LASTS),
    "forbid": ([[name] for name in HOSTING.deeds if name != "lose"], LASTS),
    "grant": ([{"when": "after_roll", "do": {"reroll": 1}}, {"modify": {"magic": 1}}], LASTS),
    "cancel": ([True], {}),
    "amount": ([{"less": 1}, {"times": 2}], {}),
    "armor": (["strength", "any"], {}),
    "trade_dice": ([3], {}),
    "skulls": (["twice", "no_heroic"], {}),
    "one_of": ([[{"heal": 1}, {"spend_time": 1}], [{"reroll": 1}, {"gain": {"any": 3}}]], {}),
}
CONDITIONS = [
    *({"in": "peril"}, {"value": 1}, {"color": "magic"}, {"xp_at_least": 3}, {"uncovered": "box"}),
    *({"open_doors_at_least": 1}, {"damage_at_least": 1}, {"not": {"hearts_at_least": 1}}),
    {"any": [{"in": "boss"}, {"time_at_least": 1}]},
    *({"counter": "wax"}, {"not": {"counter": "wax", "at_least": 2}}),
    {"damage": {"at_most": 1, "of": "partner"}},
    *({name: {"at_most": 2}} for name in VOCABULARY.game.quantities),
]
EXTRAS = {
    "abilities": {
        "limit": ["once_per_encounter", "once_per_dungeon"],
        "manual": ["Smile."],
        "pay": [WAX],
    },
    "skill": {"pay": [{"strength": 1}, {"magic": 3} | WAX, WAX], "in": [["peril"]]},
    "feat": {"pay": [{"time": 1}, {"damage": 1}, WAX], "also": [["flees"]], "boss": [False]},
    "potion": {"in": [["combat"]], "pay": [WAX]},
}


def perhaps(random, extras):
    return {key: random.choice(values) for key, values in extras.items() if random.random() < 0.25}


def an_ability(random, role):
    verbs = random.sample(list(VERBS), random.choice([1, 1, 2]))
    steps = [{v: random.choice(VERBS[v][0]), **perhaps(random, VERBS[v][1])} for v in verbs]
    ability = {"name": f"Trick {random.randrange(10**6)}", "do": steps}
    if role != "potion":
        triggers = VOCABULARY.verbs[verbs[0]].triggers or list(VOCABULARY.game.triggers)
        ability["when"] = random.choice(triggers)
        if verbs[0] in ("cancel", "amount") or random.random() < 0.15:
            heard = random.choice([*["damage", "heal", "spend_time"] * 4, *VERBS["forbid"][0]])
            heard = heard if isinstance(heard, str) else heard[0]
            ability["when"] = {random.choice(["would", "after"]): heard}
        elif verbs[0] in ("modify", "forbid") and random.random() < 0.5:
            ability = {"name": ability["name"], verbs[0]: steps[0][verbs[0]]}
    if ability.get("when") == "rolled" and {"modify", "forbid", "grant"} & set(verbs):
        ability["when"] = "after_roll"  # In a chain of rerolls, one for each die is thousands.
    return ability | perhaps(random, EXTRAS[role] | {"if": CONDITIONS})


def a_sound_pack(random):
    """Write an ability wherever one can go, and write anew those that `check` refuses."""
    data = json.loads(set_text("figures: {stalemate_rounds: 6, deck: 24, potions: 4}"))
    data["bosses"] = [
        {"name": "Ghost", "health": 3, "boxes": [{"any": 1, "needs": "pair", "skulls": 2}]}
    ]
    (dungeon,) = data["dungeons"]
    places = [(hero, role) for hero in data["heroes"] for role in ("feat", "skill")]
    places += [(card, "skill" if "skill" in card else "potion") for card in data["encounters"]]
    foes = [*data["encounters"], *dungeon["floors"], dungeon["boss"], *data["bosses"]]
    for holder in (*data["heroes"], *foes):
        holder["counters"] = {"wax": 2}
    items = [card["item"] for card in data["encounters"]]
    faulty = places = places + [(each, "abilities") for each in (*foes, *data["heroes"], *items)]
    while True:
        for holder, role in faulty:
            ability = an_ability(random, role)
            holder[role] = [ability] if role == "abilities" else ability
        # One ability a line, so that a diagnostic's line says which it is.
        text = json.dumps(data)
        for holder, role in places:
            text = text.replace(json.dumps(holder[role]), f"\n {json.dumps(holder[role])}\n ")
        try:
            return pack_of(text)
        except delvekit.ContentError as error:
            lines = text.splitlines()
            bad = {
                lines[d.place.line - 1].strip() for d in error.diagnostics if d.severity == "error"
            }
            faulty = [(holder, role) for holder, role in places if json.dumps(holder[role]) in bad]
            assert faulty, error


def plays_soundly(seed):
    random = Random(seed)
    pack = a_sound_pack(random)
    for game in range(4):
        run = delvekit.start(pack, players=1 + game % 2, seed=game)
        for request in requests(run, random):
            check_invariants(run.rules, run.state)
            assert run.status() and all(request.options.values())
            if game == 1:
                assert all(fact.value for fact in run.rules.briefing(run.view(0), request).facts)
        assert all(event.text for event in run.events if event.template)
        bots = [get_game("onedeck").play.smart_bot] * run.rules.setup.players
        assert play_out(run.rules, bots, game).outcome.summary
    run = delvekit.start(pack, players=2, seed=0)
    while run.request and len(run.steps) < 300:
        if run.gauges():
            gauge = random.choice(run.gauges())
            run.correct(gauge.key, min(gauge.most, random.choice([0, 1, 3])))
        for _ in zip(range(4), requests(run, random), strict=False):
            pass


def test_every_verb_is_tried():
    assert set(VERBS) - EFFECTS == set(mixed_verbs(VOCABULARY)) - {"lose"}


@pytest.mark.parametrize("seed", range(4))
def test_any_accepted_ability_is_played_without_a_fault(seed):
    plays_soundly(seed)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(130, 150))
def test_more_accepted_abilities_are_played_without_a_fault(seed):
    plays_soundly(seed)


@pytest.mark.bulk
@pytest.mark.parametrize("seed", range(4, 130))
def test_many_more_accepted_abilities_are_played_without_a_fault(seed):
    plays_soundly(seed)
