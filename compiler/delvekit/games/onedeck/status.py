"""The table at a glance."""

from collections.abc import Sequence
from dataclasses import replace

from delvekit.dialect.english import several
from delvekit.engine import Decision, Gloss, Meter, Panel, PieceRef, Request, Row, Thing
from delvekit.engine.status import Cell, Color
from delvekit.games.onedeck.advice import Advice, pool_of
from delvekit.games.onedeck.cards import Power
from delvekit.games.onedeck.dice import DIE_COLORS, Die, listed, stakes
from delvekit.games.onedeck.placing import box_keys, pool_key, use_key
from delvekit.games.onedeck.referee import Referee
from delvekit.games.onedeck.state import Hero, Table
from delvekit.games.onedeck.wording import box_text, item_text, power_label

_COLORS: dict[str, Color] = {
    "strength": "yellow",
    "agility": "pink",
    "magic": "blue",
    "heroic": "black",
    "any": "grey",
}


def panels(referee: Referee) -> list[Panel]:
    return [_dungeon(referee), _party(referee), *_boxes(referee)]


def pointing(table: Table, request: Request, key: str) -> Sequence[str]:
    """A die is pointed at as `die KEY`, since a box may have the same short key."""
    if not isinstance(request, Decision) or request.topic == "xp":
        return ()
    if request.topic == "pool die":
        return (f"die {key}",)
    if request.topic == "die" and key != "stop":
        _, id, dice, _ = request.about
        hero = next(hero for hero in table.heroes if hero.id == id)
        return (f"die {pool_key(table, hero, dice[key])}",)
    if request.topic in ("feat", "skill") and key == "use":
        id, power = request.about
        hero = next(hero for hero in table.heroes if hero.id == id)
        return (id if request.topic == "feat" else use_key(hero, power),)
    if key == "face" and table.bout:
        return (f"enter {table.bout.card}",)
    return (key.removeprefix("heal "),) if key.startswith("heal ") else (key,)


def piece_for(table: Table, request: Request, key: str) -> PieceRef | None:
    """The card that an answer to enter a door or to drink a potion stands for."""
    verb, _, id = key.partition(" ")
    return _ref(table, id) if verb in ("enter", "drink") and id else None


def _ref(table: Table, id: str) -> PieceRef | None:
    return None if id in table.unlisted else ("encounters", id)


def _dungeon(referee: Referee) -> Panel:
    table, dungeon = referee.table, referee.cards.dungeon
    if table.floor > len(dungeon.floors):
        boss = dungeon.boss
        health = Meter(max(0, boss.health - table.wounds), boss.health)
        row = Row((boss.name, health, f"round {table.round}"), dungeon.ref, flipped=True)
        return Panel(dungeon.name, [row], notes=_in_force(referee) * referee.at_boss, place="near")
    rows = [Row(("Floor", Meter(table.floor, len(dungeon.floors))), dungeon.ref)]
    if table.deck or not table.turn:
        rows.append(
            Row(
                ("Deck", Meter(table.deck, max(table.deck, referee.rules.deck_size))), key="explore"
            )
        )
    else:
        rows.append(
            Row(
                ("Time on the stairs", Meter(table.stairs, referee.figures["stairs_time"])),
                key="descend",
            )
        )
    back = ("encounters", referee.rules.pack.of("encounters")[0]["id"])
    doors = [Thing("closed door", "door", back, color="brown", face_down=True)] * table.closed
    for id in table.open:
        card, is_faced = referee.card(id), bool(table.bout and table.bout.card == id)
        note = Gloss(f"open: {card.kind}, {card.xp} XP")
        doors.append(Thing(card.name, f"enter {id}", _ref(table, id), note=note, active=is_faced))
    is_busy = table.bout and table.bout.boxes
    shown = Panel(dungeon.name, rows, notes=_in_force(referee), things=doors)
    return replace(shown, place="side") if is_busy else shown


def _in_force(referee: Referee) -> list[str]:
    """What the floors so far add, and the abilities of the foe or the boss."""
    notes = []
    if referee.table.floor <= len(referee.cards.dungeon.floors):
        floors = referee.cards.dungeon.floors[: referee.table.floor]
        for kind in ("combat", "peril"):
            if boxes := [box_text(box) for floor in floors for box in floor.boxes[kind]]:
                notes.append(f"Every {kind} gains {'; '.join(boxes)}.")
    return notes + [power_label(power) for power in referee.effects()]


def _party(referee: Referee) -> Panel:
    table = referee.table
    rows = [_hero(referee, hero) for hero in table.heroes]
    limits = (
        f"{several(referee.limit('items'), 'item')} and {several(referee.limit('skills'), 'skill')}"
    )
    notes = [
        f"Level {table.level} ({limits} a hero), with {referee.xp()} of {referee.level['xp']} XP "
        f"and {several(table.potions, 'potion token')}."
    ]
    potions = [
        Thing(potion.name, f"drink {potion.piece[1]}", _ref(table, potion.piece[1]), note="potion")
        for potion in referee.potions()
    ]
    return Panel(
        "The party", rows, ("", "Health left", "Dice", "Items", "Skills"), notes, things=potions
    )


def _hero(referee: Referee, hero: Hero) -> Row:
    table, health = referee.table, referee.health(hero)
    dice = [f"{n} {color}" for color, n in referee.dice(hero).items() if n]
    dice += [f"{hero.stored} stored"] * bool(hero.stored)
    items = tuple(Thing(item_text(referee.card(id).item), id, _ref(table, id)) for id in hero.items)
    skills = tuple(_skill(table, hero, skill) for skill in referee.skills(hero))
    left = Meter(max(0, health - hero.damage), health)
    cells = (hero.name, left, ", ".join(dice), items, skills)
    return Row(cells, ("heroes", hero.id), hero.id, flipped=len(table.heroes) > 1)


def _skill(table: Table, hero: Hero, skill: Power) -> Thing:
    is_used = f"{hero.id}/{skill.key}" in table.spent + table.used * bool(table.bout)
    is_tucked = skill.piece[0] != "heroes" and skill.piece[1] not in table.unlisted
    piece = skill.piece if is_tucked else None
    return Thing(skill.name, use_key(hero, skill), piece, note="used" * is_used, spent=is_used)


def _die(die: Die, key: str | None = None) -> Thing:
    return Thing(die.label, key, shape="die", color=_COLORS[die.color], value=str(die.value))


def _boxes(referee: Referee) -> list[Panel]:
    table, bout = referee.table, referee.table.bout
    if bout is None or not bout.boxes:
        return []
    pool = pool_of(table)
    covers = Advice(referee).placement.covers if bout.stage == "placing" else {}
    rows = []
    for at, (key, box) in enumerate(zip(box_keys(bout.boxes), bout.boxes, strict=True)):
        units = [[pool[each][1] for each in unit] for unit in covers.get(at, ())]
        suggested = [listed(unit[0] for unit in units if len(unit) == 1)]
        suggested += [f"trade {listed(unit)}" for unit in units if len(unit) > 1]
        held = [_die(die) for die in bout.placed[at]]
        slot = Thing(box.label, key, None, "slot", _COLORS[box.color], str(box.number), holds=held)
        cost = stakes(box.hearts, box.time, box.skulls)
        rows.append(Row((Gloss(key), slot, cost, "; ".join(filter(None, suggested)))))
    pools = []
    for hero in table.heroes:
        dice = sorted(hero.dice, key=lambda die: (DIE_COLORS.index(die.color), -die.value))
        cell: Cell = tuple(_die(die, f"die {pool_key(table, hero, die)}") for die in dice)
        pools.append(Row((hero.name, cell)))
    notes = [f"Supply: {', '.join(f'{referee.supply(c)} {c}' for c in DIE_COLORS)}."]
    if prevented := stakes(bout.prevented_hearts, bout.prevented_time):
        notes.append(f"Prevented: {prevented}.")
    faced = [Thing(referee.card(id).name, piece=_ref(table, id)) for id in [bout.card] if id]
    return [
        Panel("The boxes", rows, ("", "Box", "At stake", "Suggested"), things=faced, place="near"),
        Panel("The dice", pools, notes=notes, place="near"),
    ]
