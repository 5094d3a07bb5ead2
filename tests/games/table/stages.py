"""For each game, a table on which every verb has something to do."""

from collections.abc import Callable
from dataclasses import dataclass, field

from delvekit.abilities import InPlay
from delvekit.games.party.state import Held
from delvekit.games.petz.pieces import pieces_of
from delvekit.games.petz.state import Pet, Tile


@dataclass
class Stage:
    more: str
    """What its set adds to the base set."""
    setup: dict
    dress: Callable
    """Called between questions, to keep everyone alive, hurt and well supplied."""
    subjects: Callable
    rank: str
    """A quantity for `most` and `least`."""
    named: dict = field(default_factory=dict)
    """By kind, the piece that steps name."""
    values: dict = field(default_factory=dict)
    """By verb, what to write where the schema's plainest value would not do."""
    beside: dict = field(default_factory=dict)
    """By trigger, what else an ability must have."""
    unlisted: Callable = lambda pack: ()
    """The pack's abilities that the game does not list as a piece's."""


PARTY = """
monsters:
  - {name: Imp, hp: 5, damage: 1, underling: true}
  - {name: Dog, hp: 9, damage: 1, companion: true}
  - {name: Ogre, level: 1, hp: 9, damage: 1, count: 9}
  - {name: King, level: boss, hp: 9, damage: 1}
  - {name: Ghost, hp: 9, damage: 1, set_aside: true}
rooms:
  - {name: Porch, level: 1, count: 9, trap: {damage: 1}}
  - {name: Crypt, level: 1, count: 9, curse: {lasts: until_removed, abilities: [{manual: Hum.}]}}
  - {name: Shrine, level: 1, set_aside: true, curse: {abilities: [{manual: Sing.}]}}
treasures:
  - {name: Purse, kind: item, gems: 3, count: 30, trap: {damage: 1}, abilities: [{manual: Jingle.}]}
dungeons:
  - name: Keep
    levels: [[{room: Crypt, monster: Ogre, with: [Imp]}, {room: Porch, with: [Imp]}, {}, {}]]
    boss: King
    abilities:
      - {when: battle_starts, do: {summon: Dog}}
"""


def _party(rules, table, turn):
    for at, who in enumerate(table.characters):
        if (who.hp and who.hp < 4) or who.hp == who.full_hp:
            who.hp = who.full_hp - 1
        who.treasures = who.treasures or [Held("purse", kind="treasures")]
        if at != turn // 8 % 4:
            who.curses = who.curses or [Held("crypt", kind="rooms")]
    if turn % 24 == 10 and table.monster and all(who.hp for who in table.characters):
        table.characters[((table.attacker or 0) + 2) % 4].hp = 0
    if turn % 24 == 16:
        for who in table.characters:
            who.hp = min(who.hp, 1)


def _fighter(rules, table, turn):
    table.gold, table.white = 6, max(table.white, 1)
    for hero in table.heroes:
        if hero.hp == hero.full_hp:
            hero.hp -= 2
        if not hero.eliminated and not hero.gear:
            hero.gear = [InPlay("charm")]
    if table.monster and table.monster.hp == table.monster.full_hp:
        table.monster.full_hp += 2  # so that it can be healed, and lives as long
    if turn % 12 == 6 and all(hero.hp for hero in table.heroes):
        table.heroes[turn // 12 % 4].hp = 0


def _onedeck(rules, table, turn):
    table.potions = 2
    for at, hero in enumerate(table.heroes):
        hero.damage, hero.extra_health = 2 + at, 9
        hero.items, hero.skills = hero.items or ["ogre"], hero.skills or ["ogre"]
        hero.basic_skills = hero.basic_skills or [rules.pack.of("basic_skills")[0]["id"]]
    if table.stage == "boss" and table.round > 2:
        table.form = "ghost"
    table.identified = table.identified or ["pit"]
    if turn > 150 and table.stage == "turn":
        table.floor, table.deck = 3, min(table.deck, 2)


def _lords(rules, table, turn):
    box = rules.box
    for lord in table.lords:
        lord.gold, lord.food, lord.imps = max(lord.gold, 5), max(lord.food, 5), max(lord.imps, 9)
        if lord.battle:
            continue
        while len(lord.creatures) < 3:
            lord.creatures.append(box.creature("brute", lord))
        lord.traps = lord.traps or ["rock", "rock"]
        for place in list(lord.tiles)[:1]:
            lord.tiles[place] = "hall"
        for each in lord.party:
            each.wounds = each.wounds or 1


def _petz(rules, table, turn):
    for player in table.players:
        player.gold, player.reputation = max(player.gold, 5), max(player.reputation, 5)
        player.artifacts = player.artifacts or [Tile("chest")]
        if table.step not in ("setup", "groups"):
            continue
        for at, plot in enumerate(player.plots[:3]):
            plot.cage, plot.add_on, plot.manure = Tile("fort"), Tile("toy"), 1
            if all(pet.plot != at for pet in player.pets):
                player.pets.append(Pet("cow", f"Cow {turn}{at}", 4 + at, at, 1, at % 2))


STAGES = {
    "party": Stage(
        PARTY,
        {"skill": 0.55, "dungeon": "keep"},
        _party,
        lambda table: table.fighters(),
        "hp",
        {"monsters": "ghost", "rooms": "shrine", "treasures": "purse"},
        {"forbid": {"forbid": ["heal"]}, "skip": {"skip": ["treasure"]}}
        | {"bounce": {"bounce": {key: [{"add_counter": {"wax": 1}}] for key in ("hit", "miss")}}},
    ),
    "fighter": Stage(
        """
throws: [{name: Hop, how: Stand on one leg., penalty: 20, needs: stance}]
bosses: [{name: Ghost, hp: 9, damage: 1}]
equipment: [{name: Charm, kind: item, price: 2, count: 9}]
""",
        {"skill": 0.8, "players": 4},
        _fighter,
        lambda table: [*table.heroes, *filter(None, [table.monster])],
        "hp",
        {"throws": "hop", "bosses": "ghost"},
        {"forbid": {"forbid": ["heal"]}},
    ),
    "onedeck": Stage(
        """
heroes:
  - {name: Ash, solo: {strength: 2, agility: 1, magic: 1, health: 5},
     paired: {strength: 1, magic: 1, health: 4},
     feat: {name: Dare, when: faced, do: {heal: 1}}, skill: {name: Knack, do: {heal: 1}}}
encounters:
  - {name: Ogre, count: 9, xp: 2, boxes: [{strength: 4, hearts: 2, time: 2}], item: {agility: 1},
     skill: {name: Roar, do: {gain: {strength: 6}}}}
  - {name: Pit, count: 4, xp: 3, item: {magic: 1}, potion: {name: Brine, do: {gain: {heroic: 6}}},
     options: [{name: Climb, strength: 7, hearts: 2}, {name: Leap, agility: 6, time: 3}]}
bosses: [{name: Ghost, health: 8, boxes: [{magic: 2, hearts: 2, skulls: 4}]}]
""",
        {"players": 2},
        _onedeck,
        lambda table: table.heroes,
        "hp",
        {"bosses": "ghost"},
        {"forbid": {"forbid": ["heal"]}},
    ),
    "lords": Stage(
        """
creatures: [{name: Brute, kind: brute, count: 9, wage: {food: 1}, modes: [{do: {damage: 1}}]}]
traps: [{name: Rock, count: 9, do: {damage: 1}}]
rooms: [{name: Hall, count: 4, abilities: {pay: {work: 1}, do: {gain: {food: 1}}}}]
""",
        {"players": 2},
        _lords,
        lambda table: [who for lord in table.lords for who in lord.party + lord.creatures],
        "hp",
        values={
            "forbid": {"forbid": ["heal"]},
            "move": {"move": "rear", "to": "front"},
            "retreat": {"retreat": "warrior"},
            "damage": {"damage": 2},
            "empower": {"empower": {"damage": 1}},
        },
        beside={"production": {"pay": {"work": 1}}},
    ),
    "petz": Stage(
        """
pets: [{name: Cow, count: 9, diet: omnivore,
  bars: [green, red, yellow, purple, green, purple, red]}]
cages: [{name: Fort, count: 9, strength: 2, antimagic: 2}]
add_ons: [{name: Toy, count: 9, abilities: [{do: {add_strength: 1}}]}]
artifacts: [{name: Chest, count: 2, abilities: [{do: {preserve: true}}]}]
need_types: [{name: Wash, cards: {green: 9}, pay: {imps: 1},
  met: {gain: {gold: 1}}, unmet: {suffer: 1}}]
""",
        {"players": 2},
        _petz,
        lambda table: [pet for player in table.players for pet in player.pets],
        "size",
        values={"forbid": {"forbid": ["suffer"]}, "meet": {"meet": "wash"}},
        unlisted=lambda pack: pieces_of(pack).need_abilities(),
    ),
}
