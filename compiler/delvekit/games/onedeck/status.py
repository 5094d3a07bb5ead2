"""The table at a glance."""

from delvekit.abilities.english import several
from delvekit.engine import Meter, Panel, PieceRef, Row
from delvekit.games.onedeck.advice import Advice, pool_of
from delvekit.games.onedeck.dice import DIE_COLORS, listed, stakes
from delvekit.games.onedeck.placing import box_keys
from delvekit.games.onedeck.referee import Referee
from delvekit.games.onedeck.state import Hero


def panels(referee: Referee) -> list[Panel]:
    table = referee.table
    heroes = [_hero(referee, hero) for hero in table.heroes]
    known = ", ".join(["Healing", *(potion.name for potion in referee.potions())])
    notes = [
        f"Level {table.level}, {referee.xp()} of {referee.level['xp']} XP. "
        f"{several(table.potions, 'potion')}: {known}."
    ]
    party = Panel("The party", heroes, ("", "Health left", "Dice", "Items", "Skills"), notes)
    return [_dungeon(referee), party, *_boxes(referee)]


def _ref(referee: Referee, id: str) -> PieceRef | None:
    return None if id in referee.table.unlisted else ("encounters", id)


def _dungeon(referee: Referee) -> Panel:
    table, dungeon = referee.table, referee.cards.dungeon
    if table.floor > len(dungeon.floors):
        boss = dungeon.boss
        health = Meter(max(0, boss.health - table.wounds), boss.health)
        return Panel(dungeon.name, [Row((boss.name, health, f"round {table.round}"), dungeon.ref)])
    deck = f"{several(table.deck, 'card')} in the deck"
    if not table.deck and table.turn:
        deck = f"the stairs show, with {table.stairs} time on them"
    rows = [Row((f"Floor {table.floor} of {len(dungeon.floors)}", deck), dungeon.ref)]
    if table.closed:
        rows.append(Row((several(table.closed, "closed door"), ""), key="door"))
    for id in table.open:
        card, is_faced = referee.card(id), bool(table.bout and table.bout.card == id)
        cells = (card.name, f"open door: {card.kind}, {card.xp} XP")
        rows.append(Row(cells, _ref(referee, id), f"enter {id}", is_faced))
    return Panel(dungeon.name, rows)


def _hero(referee: Referee, hero: Hero) -> Row:
    health = referee.health(hero)
    dice = [f"{n} {color}" for color, n in referee.dice(hero).items() if n]
    dice += [f"{hero.stored} stored"] * bool(hero.stored)
    used = referee.table.spent + referee.table.used * bool(referee.table.bout)
    skills = [s.name + " (used)" * (f"{hero.id}/{s.key}" in used) for s in referee.skills(hero)]
    cells = (
        hero.name,
        Meter(max(0, health - hero.damage), health),
        ", ".join(dice),
        f"{len(hero.items)} of {referee.limit('items')}",
        f"{', '.join(skills)} ({len(hero.skills)} of {referee.limit('skills')})".strip(),
    )
    return Row(cells, ("heroes", hero.id), hero.id)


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
        cost = stakes(box.hearts, box.time, box.skulls)
        cells = (key, box.label, cost, listed(bout.placed[at]), "; ".join(filter(None, suggested)))
        rows.append(Row(cells, key=key))
    notes = [f"{hero.name}'s pool: {listed(hero.dice) or 'empty'}." for hero in table.heroes]
    notes.append(f"Supply: {', '.join(f'{referee.supply(c)} {c}' for c in DIE_COLORS)}.")
    if prevented := stakes(bout.prevented_hearts, bout.prevented_time):
        notes.append(f"Prevented: {prevented}.")
    return [Panel("The boxes", rows, ("", "Box", "At stake", "Covered by", "Suggested"), notes)]
