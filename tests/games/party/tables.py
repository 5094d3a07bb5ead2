"""A small table for scenarios: Ash and Birch meet the Ogre on the Porch, then the King."""

import json

import yaml

import delvekit
from tests.script import feed
from tests.support import pack_of

NAMES = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Gorse"]


def fields(text):
    return yaml.safe_load(f"{{{text}}}")


def set_text(
    *characters, ogre="", porch="", purse="", king="", hall="", crown="", dungeon="", more=""
):
    """Each argument is YAML that overrides that piece's fields. `more` adds to the set."""
    plain = fields("race: human, class: fighter, hp: 8, damage: 2")
    data = {
        "game": "party",
        "name": "Scenario",
        "characters": [
            {"name": name, **plain, **fields(written)}
            for name, written in zip(NAMES, characters or ("", ""), strict=False)
        ],
        "monsters": [
            fields("name: Ogre, level: 1, hp: 10, damage: 3") | fields(ogre),
            fields("name: King, level: boss, hp: 4, damage: 3") | fields(king),
        ],
        "rooms": [
            fields("name: Porch, level: 1") | fields(porch),
            fields("name: Hall, level: boss") | fields(hall),
        ],
        "treasures": [
            fields("name: Purse, kind: item, gems: 1") | fields(purse),
            fields("name: Crown, kind: item, gems: 2") | fields(crown),
        ],
        "dungeons": [
            fields("name: Keep, levels: [[{monster: ogre, room: porch, treasure: purse}]]")
            | fields("boss: {monster: king, room: hall, treasure: crown}")
            | fields(dungeon)
        ],
    }
    for key, value in fields(more).items():
        data[key] = data[key] + value if isinstance(data.get(key), list) else value
    return json.dumps(data, indent=1, ensure_ascii=False)


def game(*characters, hero="ash", setup=None, **pieces):
    run = delvekit.start(pack_of(set_text(*characters, **pieces)), seed=1, **(setup or {}))
    return feed(run, hero) if hero and len(run.state.table.characters) > 1 else feed(run)


def power(text):
    return f"abilities: [{{{text}}}]"


def hp(run):
    return [who.hp for who in run.state.table.characters]


def monster_hp(run):
    return run.state.table.monster.hp


def who(run, key):
    return next(each for each in run.state.table.characters if each.key == key)


def treasures(run, key):
    return [held.id for held in who(run, key).treasures]


def hero_of(run):
    return run.state.table.characters[run.state.table.hero].key


def asks(run):
    return run.request.prompt


def offered(run):
    return list(run.request.options)


ASH_POWER = "characters/ash/1"
PURSE_POWER = "treasures/purse/1"
