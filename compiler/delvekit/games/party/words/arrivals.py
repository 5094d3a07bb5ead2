"""How monsters and companions come onto the table."""

from collections.abc import Sequence
from typing import Final

from delvekit.games.party.pieces import Coaster, Level, typical_monster
from delvekit.games.party.state import Character, Creature, Fighter, Monster, Table
from delvekit.games.party.words.scene import Moves

MOST_AT_ONCE: Final = 8
"""Of monsters, and of companions (P86)."""
MOST_IN_A_BATTLE: Final = 100
"""Of monsters, so that a battle in which each death brings another has an end."""


def creature_of(moves: Moves, coaster: Coaster, level: Level) -> Creature:
    """As it is printed. An owned coaster that gives no numbers has its level's typical ones."""
    hp, damage = coaster.hp, coaster.damage
    if hp is None or damage is None:
        typical = typical_monster(moves.pack, coaster.level or level)
        hp, damage = hp or typical["hp"], typical["damage"] if damage is None else damage
    return Creature(coaster.held(), hp, damage, coaster.underling)


def room_for_monsters(table: Table) -> int:
    """One at 0 HP takes no room. A battle that is yet to come will have a monster of its own."""
    if not is_in_battle(table):
        return MOST_AT_ONCE - 1 - len(table.waiting)
    living = len([each for each in table.monsters() if each.hp])
    return min(MOST_AT_ONCE - living, MOST_IN_A_BATTLE - len(table.summoned))


def is_in_battle(table: Table) -> bool:
    return table.monster is not None and not table.is_over


def enter(moves: Moves, creature: Creature) -> Monster:
    table, hp = moves.table, creature.hp
    name = _name_among(moves.coaster(creature.coaster), table.monsters())
    monster = Monster(name, creature.coaster, hp, hp, creature.damage)
    if table.monster is None:
        table.monster = monster
    else:
        monster.key, monster.underling = f"monster {len(table.summoned) + 2}", creature.underling
        table.summoned.append(monster)
    _show(moves, monster)
    return monster


def turn_into(moves: Moves, monster: Monster, creature: Creature) -> None:
    """It keeps its place, its rank and what it has stolen, and nothing else (P95)."""
    others = [each for each in moves.table.monsters() if each is not monster]
    is_new = monster.coaster.id != creature.coaster.id
    monster.name = _name_among(moves.coaster(creature.coaster), others)
    monster.coaster, monster.damage = creature.coaster, creature.damage
    monster.hp = monster.full_hp = creature.hp
    monster.powerless, monster.slayer, monster.plights = False, None, []
    monster.extra_defense = monster.lost_turns = 0
    monster.altered = None
    _show(moves, monster)
    if is_new and monster is moves.table.monster:  # The others are read out as they are shown.
        moves.read_out(moves.coaster(monster.coaster))


def befriend(moves: Moves, creature: Creature, owner: Character, stays: bool) -> None:
    table, coaster, hp = moves.table, moves.coaster(creature.coaster), creature.hp
    taken = {each.key for each in table.companions} | {table.acting}
    keys = [f"companion {n}" for n in range(1, len(taken) + 2)]
    key = next(each for each in keys if each not in taken)
    name = _name_among(coaster, table.fighters())
    companion = Character(key, name, owner.seat, creature.coaster, hp, hp)
    companion.owner, companion.damage = table.characters.index(owner), creature.damage
    companion.stays = stays
    table.companions.append(companion)
    moves.log(
        "companion",
        "{name} joins {owner} as a companion: {hp} HP, Damage {damage}.",
        name=name,
        owner=owner.name,
        hp=hp,
        damage=creature.damage,
    )
    if coaster.is_companion:
        moves.reveal(coaster)
        moves.read_out(coaster)


def _name_among(coaster: Coaster, others: Sequence[Fighter]) -> str:
    """`Eel`, then `Eel 2`."""
    if not others:
        return coaster.name
    taken, name, n = {each.name for each in others if each.hp}, coaster.name, 1
    while name in taken:
        n += 1
        name = f"{coaster.name} {n}"
    return name


def _show(moves: Moves, monster: Monster) -> None:
    coaster = moves.coaster(monster.coaster)
    if moves.log.is_read:
        rank = "Underling" if monster.underling else "Monster"
        defense = f", Defense {coaster.defense}" if coaster.defense else ""
        template = rank + ": {name}, {hp} HP, Damage {damage}" + defense + "."
        moves.log("monster", template, name=monster.name, hp=monster.hp, damage=monster.damage)
    moves.reveal(coaster)
    if monster is not moves.table.monster and monster.name == coaster.name:
        moves.read_out(coaster)
