"""The table at a glance."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from delvekit.abilities import counter_notes, marks, use_notes
from delvekit.diagnostics import several
from delvekit.engine import Decision, Gloss, Meter, Panel, PieceRef, Request, Row, Thing
from delvekit.engine.status import Cell, Color
from delvekit.games.onedeck.pieces import Power
from delvekit.games.onedeck.state import DIE_COLORS, TABLE, Die, Hero, Table, listed
from delvekit.games.onedeck.words.nouns import box_label, box_text, item_text, need_mark, stakes
from delvekit.games.onedeck.words.party import Party
from delvekit.games.onedeck.words.voice import power_label

Covers: TypeAlias = Mapping[int, Sequence[tuple[int, ...]]]
"""The suggested placement: by box, each die or trade, as places in the pool."""
_COLORS: dict[str, Color] = {
    "strength": "yellow",
    "agility": "pink",
    "magic": "blue",
    "heroic": "black",
    "any": "grey",
}


def panels(party: Party, covers: Covers) -> list[Panel]:
    return [_dungeon(party), _party(party), *_boxes(party, covers)]


def pointing(table: Table, request: Request, key: str) -> Sequence[str]:
    """A die is pointed at as `die KEY`, since a box may have the same short key."""
    if not isinstance(request, Decision) or request.topic == "xp":
        return ()
    if request.topic == "pool die":
        return (f"die {key}",)
    if request.topic == "die" and key != "stop":
        id, dice, _, _ = request.about
        hero = next(hero for hero in table.heroes if hero.id == id)
        return (f"die {table.die_key(hero, dice[key])}",)
    if request.topic in ("feat", "skill") and key == "use":
        id, power = request.about
        hero = next(hero for hero in table.heroes if hero.id == id)
        return (id if request.topic == "feat" else power.use_key(hero),)
    if key == "face" and table.bout:
        return (f"enter {table.bout.card}",)
    return (key.removeprefix("heal "),) if key.startswith("heal ") else (key,)


def piece_for(table: Table, request: Request, key: str) -> PieceRef | None:
    """The card that an answer to enter a door or to drink a potion stands for."""
    verb, _, id = key.partition(" ")
    return _ref(table, id) if verb in ("enter", "drink") and id else None


def _ref(table: Table, id: str) -> PieceRef | None:
    return None if id in table.unlisted else ("encounters", id)


def _dungeon(party: Party) -> Panel:
    table, dungeon = party.table, party.cards.dungeon
    is_busy = bool(table.bout and table.bout.boxes)
    if table.floor > len(dungeon.floors):
        boss = party.boss
        health = Meter(max(0, boss.health - table.wounds), boss.health)
        row = Row((boss.name, health, f"round {table.round}"), boss.ref, flipped=not table.form)
        if is_busy:
            return Panel(dungeon.name, [row], place="side")
        return Panel(dungeon.name, [row], notes=_in_force(party) * party.at_boss, place="near")
    rows = [Row(("Floor", Meter(table.floor, len(dungeon.floors))), dungeon.ref)]
    if table.deck or not table.turn:
        rows.append(
            Row(("Deck", Meter(table.deck, max(table.deck, party.cards.deck_size))), key="explore")
        )
    else:
        rows.append(
            Row(
                ("Time on the stairs", Meter(table.stairs, party.figures["stairs_time"])),
                key="descend",
            )
        )
    back = ("encounters", party.cards.pack.of("encounters")[0]["id"])
    doors = [Thing("closed door", "door", back, color="brown", face_down=True)] * table.closed
    for id in table.open:
        card, is_faced = party.card(id), bool(table.bout and table.bout.card == id)
        note = Gloss(f"open: {card.kind}, {card.xp} XP")
        doors.append(Thing(card.name, f"enter {id}", _ref(table, id), note=note, active=is_faced))
    notes = _added_boxes(party) + ([] if is_busy else _in_force(party))
    shown = Panel(dungeon.name, rows, notes=notes, things=doors)
    return replace(shown, place="side") if is_busy else shown


def _added_boxes(party: Party) -> list[str]:
    notes = []
    if party.table.floor <= len(party.cards.dungeon.floors):
        floors = party.cards.dungeon.floors[: party.table.floor]
        for kind in ("combat", "peril"):
            if boxes := [
                box_text(party.cards.pack, box) for floor in floors for box in floor.boxes[kind]
            ]:
                notes.append(f"Every {kind} gains {'; '.join(boxes)}.")
    return notes


def _in_force(party: Party) -> list[str]:
    """The abilities of the floors so far, and of the foe or the boss."""
    effects = party.effects()
    notes = [power_label(party.cards.pack, power) for power in effects]
    for power in {each.key_for(None): each for each in effects}.values():
        if counters := _counters(party.table, power):
            notes.append(f"{power.ability.holder.piece_name}: {counters}.")
    return notes + _lasting(party, TABLE, "In force")


def _lasting(party: Party, key: str, name: str) -> list[str]:
    effects, piece = party.cards.effects, party.table.pieces.get(key)
    return [f"{name}: {note}." for note in effects.notes(piece)] if effects and piece else []


def _counters(table: Table, power: Power, hero: Hero | None = None) -> str:
    piece, holder = table.pieces.get(power.key_for(hero)), power.ability.holder
    return ", ".join(counter_notes(piece, holder) + use_notes(piece, holder))


def _note(table: Table, word: str, power: Power, hero: Hero | None = None) -> str:
    """A word on a tucked card, and its counters if its strip uses them."""
    shows = power.has_counters and power.piece[0] != "heroes"
    return ", ".join(filter(None, [word, _counters(table, power, hero) * shows]))


def _party(party: Party) -> Panel:
    table = party.table
    rows = [_hero(party, hero) for hero in table.heroes]
    limits = (
        f"{several(party.limit('items'), 'item')} and {several(party.limit('skills'), 'skill')}"
    )
    notes = [
        f"Level {table.level} ({limits} a hero), with {party.xp()} of {party.level['xp']} XP "
        f"and {several(table.potions, 'potion token')}."
    ]
    for hero in table.heroes:
        for power in party.cards.heroes[hero.id].powers[:1]:
            if counters := _counters(table, power, hero):
                notes.append(f"{hero.name}: {counters}.")
        if hero.id in table.pieces and (lying := marks(table.pieces[hero.id])):
            notes.append(f"{hero.name}: {', '.join(lying)}.")
        traits = party.cards.heroes[hero.id].traits
        notes += [power_label(party.cards.pack, p) for p in traits if p.ability.hearing]
        on_items = party.traits(hero)[len(traits) :]
        notes += [f"{hero.name}'s item: {power_label(party.cards.pack, p)}" for p in on_items]
        notes += [f"{hero.name} keeps {listed(hero.kept)}."] if hero.kept else []
        notes += _lasting(party, hero.card, hero.name)
    potions = [
        Thing(
            potion.name,
            f"drink {potion.piece[1]}",
            _ref(table, potion.piece[1]),
            note=_note(table, "potion", potion),
        )
        for potion in party.potions()
    ]
    return Panel(
        "The party", rows, ("", "Health left", "Dice", "Items", "Skills"), notes, things=potions
    )


def _hero(party: Party, hero: Hero) -> Row:
    table, health = party.table, party.health(hero)
    dice = [f"{n} {color}" for color, n in party.dice(hero).items() if n]
    dice += [f"{hero.stored} stored"] * bool(hero.stored)
    dice += [f"saved: heroic {' '.join(map(str, hero.saved))}"] if hero.saved else []
    dice += [f"set aside: {', '.join(hero.aside)}"] if hero.aside else []
    items = tuple(_item(party, hero, id) for id in hero.items)
    skills = tuple(_skill(table, hero, skill) for skill in party.skills(hero))
    left = Meter(max(0, health - hero.damage), health)
    cells = (hero.name, left, ", ".join(dice), items, skills)
    return Row(cells, ("heroes", hero.id), hero.id, flipped=len(table.heroes) > 1)


def _item(party: Party, hero: Hero, id: str) -> Thing:
    card, table = party.card(id), party.table
    if not card.traits:
        return Thing(item_text(card.item), id, _ref(table, id))
    at_will = [power.use_key(hero) for power in card.traits if power.ability.when == "placing"]
    counted = [power for power in card.traits if power.has_counters] or card.traits
    note = _note(table, item_text(card.item), counted[0], hero)
    return Thing(card.name, next(iter(at_will), id), _ref(table, id), note=note)


def _skill(table: Table, hero: Hero, skill: Power) -> Thing:
    held = table.pieces.get(skill.key_for(hero))
    limit = held.spent.get(skill.ability.key) if held else None
    is_used = limit == "once_per_dungeon" or bool(limit and table.bout)
    is_tucked = skill.piece[0] != "heroes" and skill.piece[1] not in table.unlisted
    piece = skill.piece if is_tucked else None
    return Thing(
        skill.name,
        skill.use_key(hero) if piece else None,  # Without a face, a click to read it would use it.
        piece,
        note=_note(table, "used" * is_used, skill, hero),
        spent=is_used,
    )


def _die(die: Die, key: str | None = None) -> Thing:
    return Thing(die.label, key, shape="die", color=_COLORS[die.color], value=str(die.value))


def _boxes(party: Party, covers: Covers) -> list[Panel]:
    table, bout = party.table, party.table.bout
    if bout is None or not bout.boxes:
        return []
    pool, loose = table.pool(), table.loose()
    by_key = {table.die_key(hero, die): die for hero, die in pool}
    lifted = [by_key[key] for key in bout.lifted]
    rows = []
    for at, (key, box) in enumerate(zip(bout.box_keys(), bout.boxes, strict=True)):
        units = [[pool[each][1] for each in unit] for unit in covers.get(at, ())]
        suggested = [listed(unit[0] for unit in units if len(unit) == 1)]
        suggested += [f"trade {listed(unit)}" for unit in units if len(unit) > 1]
        slot = Thing(box_label(box), key, None, "slot", _COLORS[box.color], need_mark(box))
        slot = replace(slot, holds=[_die(die) for die in bout.placed[at]])
        if at == bout.lifted_to:
            short = box.number - sum([die.value for die in lifted])
            note = f"needs {short} more" if lifted and not box.needs else ""
            slot = replace(slot, note=note, holds=[_die(die) for die in lifted], active=True)
        cost = stakes(box.hearts, 0 if party.at_boss else box.time, box.skulls)
        rows.append(Row((Gloss(key), slot, cost, "; ".join(filter(None, suggested)))))
    pools = []
    for hero in table.heroes:
        dice = [die for owner, die in loose if owner is hero]
        dice.sort(key=lambda die: (DIE_COLORS.index(die.color), -die.value))
        cell: Cell = tuple(_die(die, f"die {table.die_key(hero, die)}") for die in dice)
        pools.append(Row((hero.name, cell)))
    if lifted and bout.lifted_to < 0:
        pools.append(Row(("To trade", tuple([_die(die) for die in lifted]))))
    notes = [f"Supply: {', '.join(f'{party.supply(c)} {c}' for c in DIE_COLORS)}."]
    if prevented := stakes(bout.prevented_hearts, bout.prevented_time):
        notes.append(f"Prevented: {prevented}.")
    faced = [Thing(party.card(id).name, piece=_ref(table, id)) for id in [bout.card] if id]
    columns = ("Type", "Box", "At stake", "Suggested")
    boxes = Panel("The boxes", rows, columns, things=faced, place="near")
    boxes = replace(boxes, notes=_in_force(party))
    if not pool and bout.stage != "placing":
        return [boxes]
    return [boxes, Panel("The dice", pools, notes=notes, place="near")]
