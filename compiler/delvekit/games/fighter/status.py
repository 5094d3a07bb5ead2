"""The table at a glance."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from delvekit.dialect.english import title
from delvekit.engine import Gloss, Meter, Panel, Request, Row
from delvekit.engine.status import Color, Spot, Thing
from delvekit.games.fighter.boards import Room
from delvekit.games.fighter.cards import CAPTIVE, LEVELS
from delvekit.games.fighter.fight import BOSS
from delvekit.games.fighter.floor_plan import floor_plan
from delvekit.games.fighter.state import COLORS, SLOTS, WHITE, Table
from delvekit.games.fighter.throws import combined, throw_names

if TYPE_CHECKING:
    from delvekit.games.fighter.rules import FighterRules

_ROOM_COLORS: dict[str, Color] = {
    "plain": "grey",
    "dangerous": "red",
    "shop": "green",
    "fountain": "blue",
    "treasure": "yellow",
}


def panels(rules: FighterRules, table: Table) -> list[Panel]:
    shown = []
    if table.stage == "move":
        shown.append(_map(rules, table))
    elif table.monster:
        shown.append(_fight(rules, table))
    rows = [_hero(rules, table, at) for at in range(len(table.heroes))]
    token = "defeated" if table.defeated else "undefeated"
    notes = [f"Gold {table.gold} · white dice {table.white} · leader token {token}"]
    if table.room and table.stage != "move":
        name = rules.board(table.boards[table.board]).name
        notes.append(
            f"Round {table.rounds} · {name}, board {table.board + 1} of {len(table.boards)}"
        )
    shown.append(Panel("The party", rows, ("", "HP", "Carries", "Free slots", ""), notes))
    if table.for_sale:
        cards = [rules.cards.get("equipment", id, table.unlisted) for id in table.for_sale]
        things = [
            Thing(c.name, f"buy {c.id}", c.ref, note=f"{c.data['price']} gold") for c in cards
        ]
        shown.append(Panel("The shop", things=things, place="near"))
    return shown


def thing_key(table: Table, request: Request, key: str) -> str:
    """The thing to point at for an answer. A carried card's key is its hero's and its own id."""
    if key.startswith("use "):
        return key.removeprefix("use ").rpartition("/")[0]
    if request.topic in ("weapon", "lose", "excess"):
        id = key.removeprefix("wield ")
        holders = table.heroes[table.fight.turn :] + table.heroes
        for hero in holders:
            if hero.seat == request.seat and any(held.id == id for held in hero.gear):
                return f"{hero.key}/{id}"
    return key


def _map(rules: FighterRules, table: Table) -> Panel:
    """The boards that the party's next move starts or ends on."""
    ways = rules.ways(table, table.board, table.room)
    shown = range(table.board, max(at for at, _ in ways) + 1)
    places: dict[tuple[int, str | None], tuple[Room | None, float, float]] = {}
    left = 0
    for at in shown:
        board = rules.board(table.boards[at])
        plan = floor_plan(board)
        for key, (column, row) in plan.rooms.items():
            if at > table.board or len(shown) == 1 or key in _ahead(rules, table):
                places[at, key] = (board.rooms[key], left + column, row * plan.rows)
        left += plan.columns
    if shown[-1] == len(table.boards) - 1:
        places[shown[-1], None] = (None, left, plan.rows / 2)
    numbers = {place: number for number, place in enumerate(places)}
    first = min(x for _, x, _ in places.values())
    spots = []
    for (at, _), (room, x, y) in places.items():
        ways = rules.ways(table, at, room.key) if room else []
        onward = [(to, other.key if other else None) for to, other in ways]
        exits = [numbers[place] for place in onward if place in numbers]
        spots.append(Spot(_room(rules, table, at, room), x - first, y - 0.5, exits))
    tiers = ", ".join(f"{level}: {n}" for level, n in zip(LEVELS, table.tiers, strict=True))
    name = rules.board(table.boards[shown[-1]]).name
    heading = f"{name} (board {shown[-1] + 1} of {len(table.boards)})"
    return Panel(heading, notes=[f"The tower holds {tiers}"], spots=spots)


def _ahead(rules: FighterRules, table: Table) -> list[str]:
    """The party's room, and those of its board that it can still reach."""
    board = rules.board(table.boards[table.board])
    reached = [table.room] if table.room else list(board.entrances)
    for key in reached:
        reached += [other for other in board.onward(key) if other not in reached]
    return reached


def _room(rules: FighterRules, table: Table, at: int, room: Room | None) -> Thing:
    if room is None:
        return Thing("The boss", BOSS, color="purple")
    notes = [room.kind * (room.kind in ("shop", "fountain")), room.reward_text()]
    note = ", ".join(filter(None, [*notes, throw_names(rules.pack, room.throws)]))
    here = at == table.board
    return Thing(
        room.name,
        f"{at + 1}/{room.key}",
        color=_ROOM_COLORS[room.kind],
        note=note,
        active=here and room.key == table.room,
        spent=here and room.key not in _ahead(rules, table),
    )


def _fight(rules: FighterRules, table: Table) -> Panel:
    monster, fight, room = table.monster, table.fight, rules.room(table)
    assert monster is not None
    card = rules.cards.get(monster.kind, monster.card.id, table.unlisted)
    notes = [f"damage {monster.damage}", title(card.data.get("type", ""))]
    notes += [f"a miss costs {table.miss_damage()}"] * bool(fight.weakened)
    notes += [f"hits deal {fight.party_damage} more"] * bool(fight.party_damage)
    notes += [f"up to {table.misses_up_to()} misses"] * bool(table.misses_up_to())
    notes += ["no abilities"] * fight.cancelled + ["captured"] * (monster.captor is not None)
    cells = (monster.name, Meter(monster.hp, monster.full_hp), ", ".join(filter(None, notes)))
    dice = []
    for color in COLORS:
        gone = "banned" if color in table.banned() else "thrown" * (color in fight.used)
        tone = cast(Color, color)
        dice.append(Thing(f"{color} die", color, None, "die", tone, note=gone, spent=bool(gone)))
    if table.white:
        held = str(table.white)
        dice.append(Thing("white dice", WHITE, None, "die", "", held, Gloss(held)))
    throws = throw_names(rules.pack, combined(room.throws if room else (), card.throws))
    said = [f"Every throw: {throws}"] * bool(throws)
    where = f"{room.name} (board {table.board + 1} of {len(table.boards)})" if room else "The boss"
    return Panel(where, [Row(cells, card.ref)], (), said, things=dice)


def _hero(rules: FighterRules, table: Table, at: int) -> Row:
    hero = table.heroes[at]
    sheet = rules.cards.get("heroes", hero.sheet.id)
    gear = [rules.cards.get("equipment", held.id, table.unlisted) for held in hero.gear]
    captives = [rules.cards.get(CAPTIVE, held.id, table.unlisted) for held in hero.captives]
    things = tuple(
        Thing(card.name, f"{hero.key}/{card.id}", card.ref, note="captured" * (card in captives))
        for card in gear + captives
    )
    carried = [card.data["kind"] for card in gear]
    free = {kind: sheet.data["slots"][kind] - carried.count(kind) for kind in SLOTS}
    slots = ", ".join(f"{n} {kind}" for kind, n in free.items() if n > 0)
    notes = ["leader"] * (at == table.leader and table.stage != "set_up")
    notes += ["eliminated" if hero.eliminated else "fainted"] * (not hero.conscious)
    notes += ["immune"] * (table.fight.immune == at) + [f"{c} scar" for c in hero.scarred]
    cells = (hero.name, Meter(hero.hp, hero.full_hp), things, slots, ", ".join(notes))
    return Row(cells, sheet.ref, hero.key, table.stage == "fight" and at == table.fight.turn)
