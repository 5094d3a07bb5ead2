"""The table at a glance."""

from typing import cast

from delvekit.abilities import InPlay, counter_notes, use_notes
from delvekit.engine import Gloss, Meter, Panel, Request, Row
from delvekit.engine.status import Color, Spot, Thing
from delvekit.games.fighter.pieces import CAPTIVE, LEVELS, Room, combined, throw_names
from delvekit.games.fighter.print.floor_plan import floor_plan
from delvekit.games.fighter.state import BOSS, COLORS, SLOTS, WHITE, Hero, Monster, Table
from delvekit.games.fighter.words.facts import Facts
from delvekit.games.fighter.words.voice import GOODS, card_text, reward_text
from delvekit.pack.markup import plain
from delvekit.phrases import signed, title

_ROOM_COLORS: dict[str, Color] = {
    "plain": "grey",
    "dangerous": "red",
    "shop": "green",
    "fountain": "blue",
    "treasure": "yellow",
}


def panels(facts: Facts, table: Table) -> list[Panel]:
    shown = []
    if table.stage == "move":
        shown.append(_map(facts, table))
    elif table.monster:
        shown.append(_fight(facts, table))
    rows = [_hero(facts, table, at) for at in range(len(table.heroes))]
    token = "defeated" if table.defeated else "undefeated"
    notes = [f"Gold {table.gold} · white dice {table.white} · leader token {token}"]
    if table.room and table.stage != "move":
        name = facts.board(table.boards[table.board]).name
        notes.append(
            f"Round {table.rounds} · {name}, board {table.board + 1} of {len(table.boards)}"
        )
    for card, held in facts.places(table):
        said = [plain(card_text(facts.pack, card, key)) for key in card.abilities]
        lying = counter_notes(held, card.holder) + use_notes(held, card.holder, True)
        lying += facts.effects.notes(held) if facts.effects else []
        notes.append(f"{card.name}: {' '.join(said)}" + f" ({', '.join(lying)})" * bool(lying))
    shown.append(Panel("The party", rows, ("", "HP", "Carries", "Free slots", ""), notes))
    if table.for_sale:
        cards = [facts.cards.get("equipment", id, table.unlisted) for id in table.for_sale]
        things = [Thing(c.name, f"buy {c.id}", c.ref, note=Gloss(f"{c.price} gold")) for c in cards]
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


def _map(facts: Facts, table: Table) -> Panel:
    """The boards that the party's next move starts or ends on."""
    ways = facts.ways(table, table.board, table.room)
    shown = range(table.board, max(at for at, _ in ways) + 1)
    places: dict[tuple[int, str | None], tuple[Room | None, float, float]] = {}
    left = 0
    for at in shown:
        board = facts.board(table.boards[at])
        plan = floor_plan(board)
        for key, (column, row) in plan.rooms.items():
            if at > table.board or len(shown) == 1 or key in _ahead(facts, table):
                places[at, key] = (board.rooms[key], left + column, row * plan.rows)
        left += plan.columns
    if shown[-1] == len(table.boards) - 1:
        places[shown[-1], None] = (None, left, plan.rows / 2)
    numbers = {place: number for number, place in enumerate(places)}
    first = min(x for _, x, _ in places.values())
    spots = []
    for (at, _), (room, x, y) in places.items():
        ways = facts.ways(table, at, room.key) if room else []
        onward = [(to, other.key if other else None) for to, other in ways]
        exits = [numbers[place] for place in onward if place in numbers]
        spots.append(Spot(_room(facts, table, at, room), x - first, y - 0.5, exits))
    tiers = ", ".join(f"{level}: {n}" for level, n in zip(LEVELS, table.tiers, strict=True))
    name = facts.board(table.boards[shown[-1]]).name
    heading = f"{name} (board {shown[-1] + 1} of {len(table.boards)})"
    return Panel(heading, notes=[f"The tower holds {tiers}"], spots=spots)


def _ahead(facts: Facts, table: Table) -> list[str]:
    """The party's room, and those of its board that it can still reach."""
    board = facts.board(table.boards[table.board])
    reached = [table.room] if table.room else list(board.entrances)
    for key in reached:
        reached += [other for other in board.onward(key) if other not in reached]
    return reached


def _room(facts: Facts, table: Table, at: int, room: Room | None) -> Thing:
    if room is None:
        return Thing("The boss", BOSS, color="purple")
    notes = [room.kind * (room.kind in ("shop", "fountain")), reward_text(room)]
    notes += ["special rule"] * bool(room.rules)
    note = ", ".join(filter(None, [*notes, throw_names(facts.pack, room.throws)]))
    here = at == table.board
    return Thing(
        room.name,
        f"{at + 1}/{room.key}",
        color=_ROOM_COLORS[room.kind],
        note=note,
        active=here and room.key == table.room,
        spent=here and room.key not in _ahead(facts, table),
    )


def _fight(facts: Facts, table: Table) -> Panel:
    monster, fight, room = table.monster, table.fight, facts.room(table)
    assert monster is not None
    card = facts.cards.get(monster.kind, monster.card.id, table.unlisted)
    notes = [f"damage {monster.full_damage}", title(card.type)]
    notes += [f"a miss costs {table.miss_damage()}"] * bool(fight.weakened)
    notes += [f"hits deal {fight.party_damage} more"] * bool(fight.party_damage)
    notes += [f"a hit needs {table.misses_up_to() + 1} or more"] * bool(table.misses_up_to())
    notes += ["no abilities"] * fight.cancelled + ["captured"] * (monster.captor is not None)
    notes += counter_notes(monster.card, card.holder) + use_notes(monster.card, card.holder, True)
    notes += _effects(facts, monster, monster.card)
    notes += [f"has stolen {GOODS[what](n)}" for what, n in monster.stolen.items()]
    cells = (monster.name, Meter(monster.hp, monster.full_hp), ", ".join(filter(None, notes)))
    dice = []
    for color in COLORS:
        gone = "banned" if color in table.banned() else "thrown" * (color in fight.used)
        tone = cast(Color, color)
        dice.append(Thing(f"{color} die", color, None, "die", tone, note=gone, spent=bool(gone)))
    if table.white:
        held = str(table.white)
        label = "white die" if table.white == 1 else "white dice"
        dice.append(Thing(label, WHITE, None, "die", "", held, Gloss(held)))
    throws = throw_names(facts.pack, combined(room.throws if room else (), card.throws))
    said = [f"Every throw: {throws}"] * bool(throws)
    where = f"{room.name} (board {table.board + 1} of {len(table.boards)})" if room else "The boss"
    return Panel(where, [Row(cells, card.ref)], (), said, things=dice)


def _effects(facts: Facts, who: Hero | Monster, piece: InPlay) -> list[str]:
    """What all effects come to, and then each that lasts."""
    names = ("defense",) if isinstance(who, Monster) else ("damage", "defense")
    totals = [f"{name} {signed(who.raised[name])} in all" for name in names if name in who.raised]
    if isinstance(who, Hero) and who.imposed and not piece.effects:
        totals.append(f"must use {throw_names(facts.pack, combined(who.imposed))}")
    return totals + facts.effects.notes(piece) if facts.effects else []


def _hero(facts: Facts, table: Table, at: int) -> Row:
    hero = table.heroes[at]
    sheet = facts.cards.get("heroes", hero.sheet.id)
    gear = [facts.cards.get("equipment", held.id, table.unlisted) for held in hero.gear]
    captives = [facts.cards.get(CAPTIVE, held.id, table.unlisted) for held in hero.captives]
    borne = zip(hero.gear, gear, strict=True)
    notes = [
        ", ".join(counter_notes(held, card.holder) + use_notes(held, card.holder, True))
        for held, card in borne
    ]
    things = tuple(
        Thing(card.name, f"{hero.key}/{card.id}", card.ref, note=note)
        for card, note in zip(gear + captives, notes + ["captured"] * len(captives), strict=True)
    )
    carried = [card.slot for card in gear]
    free = {kind: sheet.slots[kind] - carried.count(kind) for kind in SLOTS}
    slots = ", ".join(f"{n} {kind}" for kind, n in free.items() if n > 0)
    notes = [f"Player {hero.seat + 1}"] * (len(facts.skill) > 1)
    notes += ["leader"] * (at == table.leader and table.stage != "set_up")
    notes += ["eliminated" if hero.eliminated else "fainted"] * (not hero.conscious)
    notes += ["misses a turn"] * bool(hero.skips)
    notes += ["immune"] * (table.fight.immune == at) + [f"{c} scar" for c in hero.scarred]
    notes += (
        counter_notes(hero.sheet, sheet.holder)
        + _effects(facts, hero, hero.sheet)
        + use_notes(hero.sheet, sheet.holder, True)
    )
    cells = (hero.name, Meter(hero.hp, hero.full_hp), things, slots, ", ".join(notes))
    return Row(cells, sheet.ref, hero.key, table.stage == "fight" and at == table.fight.turn)
