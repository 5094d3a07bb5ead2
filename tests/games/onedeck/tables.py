"""A small table for scenarios: Ash, and perhaps Birch, meet Ogres and Pits on the way to the King.

Alone, Ash rolls two strength dice, one agility and one magic, in that order, and has 5 health.
Paired, Ash rolls strength and magic, Birch strength and agility, and each has 4 health.
"""

import json

import msgspec
import yaml

import delvekit
from delvekit.engine import Run, Snapshot
from tests.script import feed
from tests.support import pack_of, put

PIECES = {
    "ash": """name: Ash, solo: {strength: 2, agility: 1, magic: 1, health: 5},
        paired: {strength: 1, magic: 1, health: 4}""",
    "birch": """name: Birch, solo: {agility: 4, health: 5},
        paired: {strength: 1, agility: 1, health: 4}""",
    "ogre": """name: Ogre, count: 20, xp: 2, boxes: [{strength: 4, hearts: 1}], item: {agility: 1},
        skill: {name: Roar, do: {gain: {strength: 6}}}""",
    "pit": """name: Pit, count: 12, xp: 3, item: {magic: 1},
        options: [{name: Climb, strength: 7, cost: 2, hearts: 2},
         {name: Leap, agility: 6, time: 3}],
        potion: {name: Brine, do: {gain: {heroic: 6}}}""",
    "mail": """name: Mail, count: 6, xp: 4, boxes: [{magic: 1}], item: {strength: 1, health: 2},
        skill: {name: Clank, do: {prevent: {time: 1}}}""",
    "fog": """name: Fog, count: 6, xp: 1, boxes: [{magic: 1}], item: {magic: 1},
        potion: {name: Vanish, do: [{spend_time: 2}, {skip_to_loot: true}]}""",
    "king": "name: King, health: 6, boxes: [{strength: 4, hearts: 1, skulls: 1}]",
    "keep": "name: Keep, difficulty: 1, floors: [{}, {}, {}]",
}


def fields(text):
    return yaml.load(f"{{{text}}}", yaml.CSafeLoader)


def set_text(more="", **pieces):
    """Each argument is YAML that overrides that piece's fields. `more` adds to the set."""
    assert set(pieces) <= set(PIECES)
    made = {}
    for name, usual in PIECES.items():
        merged = fields(usual) | fields(pieces.get(name, ""))
        made[name] = {key: value for key, value in merged.items() if value is not None}
    data = {
        "game": "onedeck",
        "name": "Scenario",
        "heroes": [made["ash"], made["birch"]],
        "encounters": [made[name] for name in ("ogre", "pit", "mail", "fog")],
        "dungeons": [made["keep"] | {"boss": made["king"]}],
    }
    for key, value in fields(more).items():
        data[key] = data[key] + value if isinstance(data.get(key), list) else value
    return json.dumps(data, indent=1, ensure_ascii=False)


def new_game(players=1, options=None, **pieces):
    return delvekit.start(pack_of(set_text(**pieces)), players=players, options=options, seed=1)


def game(at="", heroes=(), **setup):
    """A turn on floor 1, with two closed doors and, once its time is spent, 20 cards in the deck.

    `at` overrides fields of the table, and `heroes` those of each hero.
    """
    rules = new_game(**setup).rules
    state = rules.begin()
    put(state.table, fields("stage: turn, turn: 1, deck: 22, closed: 2") | fields(at))
    for hero, written in zip(state.table.heroes, heroes, strict=False):
        put(hero, fields(written))
    return Run(rules, 1, Snapshot(0, msgspec.to_builtins(state), {}))


def say(run, answers):
    """Answers with commas between them. Digits alone are dice."""
    for part in filter(None, map(str.strip, answers.split(","))):
        feed(run, *(part.split() if part[0].isdigit() else [part]))
    return run


def fight(answers="", **setup):
    """Open a door on the Ogre, face it, and go on with `answers`."""
    return say(game(**setup), f"door, ogre, face, {answers}")


def boss_fight(answers="", at="", **setup):
    return say(game(f"stage: boss, floor: 4, deck: 0, closed: 0, {at}", **setup), answers)


def floors(*written):
    return f"floors: [{', '.join(f'{{{each}}}' for each in (*written, '', '', '')[:3])}]"


def power(text):
    return f"abilities: [{{{text}}}]"


def skill(text):
    """For a hero: a starting skill that the answer `use ash knack` uses."""
    return f"skill: {{name: Knack, {text}}}"


def table(run):
    return run.state.table


def ash(run):
    return table(run).heroes[0]


def damage(run):
    return [hero.damage for hero in table(run).heroes]


def pool(run, hero=0):
    return " ".join(sorted(die.key for die in table(run).heroes[hero].dice))


def offered(run):
    return list(run.request.options)


def topic(run):
    return run.request.topic
