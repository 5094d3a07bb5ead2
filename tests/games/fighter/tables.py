"""A small table for scenarios.

Ash, Birch and Cedar cross the Porch and the Yard of one map and the Stair of the boss board. They
meet an Ogre in each room, and then the King.
"""

import json

import msgspec
import yaml

import delvekit
from delvekit.abilities import InPlay
from delvekit.engine import Run, Snapshot
from tests.script import feed
from tests.support import pack_of, put

NAMES = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Gorse"]
_IDLE = {color: {"do": {"add_damage": 0}} for color in ("red", "blue", "green")}
_THROWS = """[
  {name: Blind, how: Shut your eyes., penalty: 50, needs: eyes},
  {name: Hop, how: Stand on one leg., penalty: 20, needs: stance},
  {name: Lefty, how: Use your left hand., penalty: 10, needs: throwing hand},
  {name: Righty, how: Use your right hand., penalty: 10, needs: throwing hand}]"""
_TARGET = """{name: Mat, bullseye: {odds: 1}, rings: [
  {value: 1, odds: 20}, {value: 2, odds: 20}, {value: 3, odds: 15}, {value: 4, odds: 10},
  {value: 5, odds: 4}]}"""
_GEAR = """[
  {name: Sword, kind: weapon, price: 4, damage: 3, throw: hop, count: 3},
  {name: Club, kind: weapon, price: 2, damage: 1, throw: lefty, count: 3},
  {name: Coat, kind: armor, price: 3, count: 3, abilities: [{when: struck, do: {prevent: 1}}]},
  {name: Salve, kind: item, price: 1, single_use: true, count: 3, abilities: [{do: {heal: 2}}]}]"""


def fields(text):
    return yaml.load(f"{{{text}}}", yaml.CSafeLoader)


def _hero(name, written):
    """A hero's colours may stand beside the other fields."""
    data = fields(written)
    abilities = {color: data.pop(color, idle) for color, idle in _IDLE.items()}
    return fields(f"name: {name}, slots: {{weapon: 2, armor: 1, item: 1}}") | {
        "abilities": abilities,
        **data,
    }


def set_text(*heroes, ogre="", king="", porch="", yard="", charm="", dungeon="", more=""):
    """Each argument is YAML that overrides that piece's fields. `more` adds to the set."""
    data = fields(f"game: fighter, name: Scenario, throws: {_THROWS}, targets: [{_TARGET}]")
    data |= fields(f"equipment: {_GEAR}, figures: {{route: {{least: 1}}}}")
    data["heroes"] = [_hero(*each) for each in zip(NAMES, heroes or ("", "", ""), strict=False)]
    data["monsters"] = [
        fields("name: Ogre, level: 1, hp: 7, damage: 1, gold: 2, count: 9") | fields(ogre)
    ]
    data["bosses"] = [fields("name: King, hp: 12, damage: 2") | fields(king)]
    rooms = [fields("name: Porch, to: yard") | fields(porch)]
    rooms.append(fields("name: Yard, to: exit") | fields(yard))
    data["maps"] = [{"name": "Hall", "rooms": rooms}]
    data["boss_boards"] = [fields("name: Top, rooms: [{name: Stair, to: exit}]")]
    data["dungeons"] = [fields("name: Keep, maps: 1, tower: [3, 0, 0, 0]") | fields(dungeon)]
    if charm:
        data["equipment"].append(fields("name: Charm, kind: item, price: 2") | fields(charm))
    for key, value in fields(more).items():
        if isinstance(data.get(key), dict):
            value = data[key] | value
        data[key] = data[key] + value if isinstance(data.get(key), list) else value
    return json.dumps(data, indent=1, ensure_ascii=False)


def unplayed(*heroes, setup=None, carry=None, health=(), scars=(), table=None, **pieces):
    """`carry`, `health`, `scars` and `table` change how the game starts."""
    rules = delvekit.start(pack_of(set_text(*heroes, **pieces)), **(setup or {})).rules
    state = rules.begin()
    for hero in state.table.heroes:
        hero.gear = [InPlay(id) for id in (carry or {}).get(hero.key, "").split()]
    for hero, count in zip(state.table.heroes, scars, strict=False):
        hero.scars, hero.scarred = count, ["red", "blue"][:count]
        hero.hp = hero.full_hp = hero.full_hp - 3 * count
    for hero, left in zip(state.table.heroes, health, strict=False):
        hero.hp = left
    put(state.table, table or {})
    return Run(rules, 1, Snapshot(0, msgspec.to_builtins(state), {}))


def game(*heroes, leader="ash", **how):
    """A game at its first turn."""
    run = feed(unplayed(*heroes, **how))
    return feed(run, leader) if leader and run.request.topic == "leader" else run


def throw(run, die, zone, icon=False, weapons=""):
    """Throw a die. The last hero die is taken without a question."""
    if run.request.topic == "turn":
        feed(run, die)
    for weapon in weapons.split():
        feed(run, f"wield {weapon}")
    if run.request.topic == "weapon":
        feed(run, "throw")
    assert f"throws the {die} die" in run.request.prompt
    return feed(run, str(zone), "yes" if icon else "no")


def miss_all(run):
    for die in ("red", "blue", "green"):
        throw(run, die, "miss")
    return run


def slay(run, rooms=1):
    """Kill the monster outright, and go on to the next room's if there are more."""
    for left in reversed(range(rooms)):
        if run.request.topic == "turn":
            feed(run, offered(run)[0])
        if run.request.topic == "weapon":
            feed(run, "throw")
        feed(run, "10", "yes")
        while left and run.request.topic in ("exchange", "shop"):
            feed(run, "done")
    return run


def power(text):
    return f"abilities: [{{{text}}}]"


def hp(run):
    return [hero.hp for hero in run.state.table.heroes]


def monster_hp(run):
    return run.state.table.monster.hp


def who(run, key):
    return next(hero for hero in run.state.table.heroes if hero.key == key)


def gear(run, key):
    return [held.id for held in who(run, key).gear]


def thrower(run):
    return run.state.table.heroes[run.state.table.fight.turn].key


def treasury(run):
    return run.state.table.gold, run.state.table.white


def offered(run):
    return list(run.request.options)


def odds(run):
    """The pending chance's outcomes that a simulation can give."""
    weights = run.request.weights
    pairs = zip(run.request.options, weights, strict=True)
    return {key: weight / sum(weights) for key, weight in pairs if weight}
