"""A view of the table, at a glance."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from delvekit.abilities import Ability, InPlay, counter_notes, use_notes
from delvekit.abilities import marks as counters_on
from delvekit.diagnostics import several
from delvekit.engine import Gloss, Meter, Panel, Request, Row, Thing
from delvekit.games.lords.pieces import Box
from delvekit.games.lords.state import (
    DUMMY,
    FREE,
    PALADIN,
    PLAYER,
    Creature,
    Invader,
    Lord,
    seat_name,
)
from delvekit.games.lords.words.prices import price_text
from delvekit.games.lords.words.scene import Moves
from delvekit.games.lords.words.voice import (
    EVENTS,
    NUMERALS,
    card_label,
    event_name,
    modes_label,
    passives_label,
    room_text,
)

POWERS = {"thief": "disarm", "priest": "heal", "wizard": "magic", PALADIN: "each power"}


def panels(moves: Moves) -> list[Panel]:
    table, viewer = moves.table, moves.table.viewer
    seats = sorted(range(len(table.lords)), key=lambda seat: seat == viewer)
    grids = [_grid(moves, seat) for seat in seats]
    if table.lords[0].score:
        return [*grids, _scores(moves)]
    made = [*grids[:-1], _calendar(moves), _players(moves), grids[-1]]
    if table.stage in ("orders", "minions"):
        made += [_offer(moves), _order_board(moves)]
    if viewer is not None:
        made += _own(moves, table.lords[viewer])
    return [replace(panel, quiet=True) for panel in made]


def pointed_at(request: Request, key: str) -> tuple[str, ...]:
    """The keys of the things in these panels that stand for an answer."""
    verb, _, rest = key.partition(" ")
    match request.topic:
        case "commit":
            return (rest,) if verb == "creature" else (key,)
        case "spring" | "discard trap":
            return (f"trap {key}",)
        case "wage":
            return (rest,)
        case "attack":
            return (key.rpartition(" ")[0],)
        case "produce":
            return (verb,)
        case "hire" | "room":
            return (f"offer {key}",)
        case "order" | "dummy" | "retrieve":
            return (f"order {key}",)
        case "dig" | "site" | "tile" | "collapse" | "give up" | "shut":
            return (key,)
        case "target":
            return (f"invader {key}",)
        case "choose":
            return (f"invader {key}", key)
    return ()


def _marks(abilities: Iterable[Ability], piece: InPlay | None) -> str:
    """What lies on a piece, and which of its limited abilities are spent."""
    listed = list(abilities)
    said = (
        counter_notes(piece, listed[0].holder) + use_notes(piece, listed[0].holder)
        if listed
        else []
    )
    for at, ability in enumerate(listed, 1):
        if piece and ability.times == 1 and ability.key in piece.spent:
            said.append(f"{ability.name or f'ability {at}'} used")
    return ", ".join(said)


def _marked(name: str, marks: str) -> str:
    return f"{name}, {marks}" if marks else name


def _who(invader: Invader) -> str:
    power = f", {POWERS[invader.role]} {invader.power}" if invader.role in POWERS else ""
    more = [
        f", {POWERS[role]} {invader.power}"
        for role in invader.skills.split()
        if role != invader.role
    ]
    return invader.role + power + "".join(more)


def _effects(box: Box, piece: InPlay | None) -> list[str]:
    return box.effects.notes(piece) if box.effects and piece else []


def _lying_on(box: Box, invader: Invader) -> list[str]:
    marks, own = invader.marks, box.passives_of(invader.piece)
    said = [_marks(own, marks)] if own else counters_on(marks) if marks else []
    return list(filter(None, [*said, *_effects(box, marks)]))


def _adventurer(box: Box, invader: Invader, label: str) -> Thing:
    note = ", ".join([_who(invader), f"{invader.left} hp", *_lying_on(box, invader)])
    if rules := passives_label(box, invader.piece):
        note += f".{rules}"
    return Thing(
        label, piece=invader.piece, note=note if invader.left < invader.hp else Gloss(note)
    )


def _calendar(moves: Moves) -> Panel:
    table, box, things, notes = moves.table, moves.box, [], []
    for when, forecast in (("This season", table.now), ("Next season", table.next)):
        if forecast and forecast.event:
            special = forecast.special
            piece = ("events", special) if special else ("event_tiles", forecast.event)
            text = Gloss(
                (moves.text(box.events[special]) + passives_label(box, piece)).strip()
                if special
                else ""
            )
            name = f"{when}: {event_name(box, forecast)}"
            if special:
                held = table.marks.get(f"events {special}") if forecast is table.now else None
                name = _marked(name, _marks([box.events[special]], held))
            things.append(Thing(name, piece=piece, note=text))
            things += [_adventurer(box, e, Gloss(f"then {e.name}")) for e in forecast.adventurers]
    if table.paladin:
        waits = Thing(f"waits for evil {moves.figures['evil']['paladin']}")
        things.append(replace(_adventurer(box, table.paladin, table.paladin.name), holds=[waits]))
    if table.events_left:
        notes.append(f"Later: {', '.join(str(EVENTS[event]) for event in table.events_left)}.")
    if table.neutral_evil is not None:
        notes.append(f"The neutral marker is at evil {table.neutral_evil}.")
    if table.round:
        rows = [Row(["Combat round", Meter(table.round, len(table.cards))])]
    else:
        rows = [Row(["Season", Meter(table.season, box.seasons)])]
    for n, id in enumerate(table.cards, 1):
        if id and n >= table.round:
            card, held = box.cards[id], table.marks.get(f"combat_cards {id}")
            marks = _marks(filter(None, [card.spell]), held if n == table.round else None)
            cells = [_marked(f"Round {n}", marks), Gloss(card_label(box, card))]
            rows.append(Row(cells, ("combat_cards", id), active=n == table.round))
    return Panel(f"Year {table.year}", rows, notes=notes, things=things, place="side")


def _offer(moves: Moves) -> Panel:
    box, rows = moves.box, []
    for id in moves.table.creatures:
        breed = box.creatures[id]
        tags = "Ghost. " * breed.ghost + "Labourer. " * breed.labourer
        cells = [breed.name, Gloss(price_text(breed.wage)), Gloss(tags + modes_label(box, id))]
        rows.append(Row(cells, ("creatures", id), f"offer {id}"))
    for id in moves.table.rooms:
        room = box.rooms[id]
        cells = [
            room.name,
            Gloss(", ".join(room.zones) or "anywhere"),
            Gloss(room_text(box, id)),
        ]
        rows.append(Row(cells, ("rooms", id), f"offer {id}"))
    zones = dict.fromkeys(zone for id in moves.table.rooms for zone in box.rooms[id].zones)
    notes = [f"{zone.capitalize()}: {' '.join(sorted(box.grid.zones[zone]))}." for zone in zones]
    return Panel("On offer", rows, notes=notes)


def _order_board(moves: Moves) -> Panel:
    """While orders are chosen, what each space does; afterwards, only who stands there."""
    table, box, rows = moves.table, moves.box, []
    for id, spaces in table.spaces.items():
        location, cells = box.locations[id], []
        for at, seat in enumerate(spaces):
            if seat != FREE:
                cells.append("dummy" if seat == DUMMY else seat_name(seat))
            elif table.stage == "orders":
                cells.append(Gloss(moves.text(moves.spaces(id)[at])))
            else:
                cells.append("")
        name = _marked(location.name, _marks(location.spaces, table.marks.get(f"locations {id}")))
        rows.append(Row([name, *cells], ("locations", id), f"order {id}"))
    widest = max(map(len, table.spaces.values()), default=0)
    notes = [
        f"Dummy {at + 1} has locked: {_orders(box, dummy.locked)}."
        for at, dummy in enumerate(table.dummies)
    ]
    for id, location in box.locations.items():
        if rules := passives_label(box, ("locations", id)):
            notes.append(f"{location.name}:{rules}")
    notes.append(f"The trap deck has {several(table.traps_left, 'card')}.")
    return Panel("Orders", rows, ["", *NUMERALS[:widest]], notes, place="near")


def _orders(box: Box, orders: list[str]) -> str:
    return ", ".join(box.locations[id].name for id in orders)


def _players(moves: Moves) -> Panel:
    table, rows = moves.table, []
    for seat in moves.turn_order():
        lord = table.lords[seat]
        imps = f"{lord.idle}/{lord.imps}" if lord.busy else str(lord.imps)
        tax = moves.tax_due(seat)
        cells = [lord.evil, lord.gold, lord.food, imps, len(lord.traps), tax, lord.debt]
        cells += [len(lord.prison), _orders(moves.box, lord.locked)]
        name = ", ".join(
            [seat_name(seat), *counters_on(lord), *_effects(moves.box, lord.marks.get(PLAYER))]
        )
        rows.append(Row([name, *map(str, cells)], active=seat == table.viewer))
    columns = ["", "Evil", "Gold", "Food", "Imps", "Traps", "Tax", "Debt", "Prison", "Locked"]
    title = "Players, in turn order" if len(rows) > 1 else "Your stock"
    return Panel(title, rows, columns, place="near")


def _plot(box: Box, lord: Lord, place: str, key: str | None) -> Thing:
    if place not in lord.tiles:
        return Thing("", key, shape="slot")
    room, lost = lord.tiles[place], place in lord.conquered
    name = box.rooms[room].name if room else "entrance" if place == box.grid.entrance else "tunnel"
    marks = _marks(box.rooms[room].abilities, lord.marks.get(place)) if room else ""
    marks = ", ".join(filter(None, ["shut" * lord.is_shut(place), marks]))
    return Thing(
        name,
        key,
        ("rooms", room) if room else None,
        color="green" if room else "brown",
        note="lost" if lost else marks,
        active=bool(lord.battle and lord.battle.place == place),
        spent=lost,
    )


def _grid(moves: Moves, seat: int) -> Panel:
    """The viewer's whole board; of another's, only the rows and columns that are dug."""
    box, lord, own = moves.box, moves.lords[seat], seat == moves.table.viewer
    columns = [c for c in box.grid.columns if own or any(at[0] == c for at in lord.tiles)]
    rows = [
        Row([str(n), *(_plot(box, lord, f"{c}{n}", f"{c}{n}" if own else None) for c in columns)])
        for n, row in enumerate(box.grid.rows, 1)
        if own or any(place in lord.tiles for place in row)
    ]
    if not own:
        things = [_creature(moves, lord, each) for each in lord.creatures]
        things += [_adventurer(box, each, each.name) for each in lord.party]
        title = f"{seat_name(seat)}'s dungeon"
        return Panel(title, rows, ["", *columns], grid=True, things=things, place="far")
    notes = [
        Gloss(f"{box.rooms[id].name}: {room_text(box, id)}")
        for id in dict.fromkeys(lord.open_rooms().values())
    ]
    return Panel("Your dungeon", rows, ["", *columns], notes, grid=True)


def _creature_name(moves: Moves, lord: Lord, creature: Creature) -> str:
    box, marks = moves.box, lord.marks.get(creature.spot)
    own = [*box.creatures[creature.id].modes.values(), *box.passives_of(("creatures", creature.id))]
    said = [moves.label(creature), _marks(own, marks), *_effects(box, marks)]
    return ", ".join(filter(None, said))


def _creature(moves: Moves, lord: Lord, creature: Creature) -> Thing:
    name, piece = _creature_name(moves, lord, creature), ("creatures", creature.id)
    return Thing(name, None, piece, active=creature in lord.committed(), spent=not creature.ready)


def _own(moves: Moves, lord: Lord) -> Iterator[Panel]:
    if moves.table.stage == "orders" and lord.orders:
        names = {id: moves.box.locations[id].name for id in lord.orders}
        chosen = [Thing(name, piece=("locations", id)) for id, name in names.items()]
        yield Panel("Your orders so far", things=chosen, place="near")
    if rows := list(_defences(moves, lord)):
        yield Panel("Your defences", rows)
    if lord.party:
        box, party = moves.box, {each.piece: each.name for each in lord.party}
        rules = {name: passives_label(box, piece) for piece, name in party.items()}
        notes = [Gloss(f"{name}:{said}") for name, said in rules.items() if said]
        rows = [_invader(box, each) for each in lord.party]
        yield Panel("Your invaders, front first", rows, notes=notes)


def _invader(box: Box, each: Invader) -> Row:
    poison = f"poisoned for {each.poison}" if each.poison else ""
    poison = ", ".join(filter(None, [poison, *_lying_on(box, each)]))
    cells: list[str | Meter] = [each.name, Gloss(_who(each)), Meter(each.left, each.hp), poison]
    return Row(cells, each.piece, f"invader {each.key}")


def _defences(moves: Moves, lord: Lord) -> Iterator[Row]:
    box, committed = moves.box, lord.committed()
    for creature in lord.creatures:
        breed = box.creatures[creature.id]
        what = f"{'ghost' if breed.ghost else 'monster'}, wage {price_text(breed.wage)}"
        cells = [
            _creature_name(moves, lord, creature),
            Gloss(what),
            Gloss(modes_label(box, creature.id)),
        ]
        yield Row(cells, ("creatures", creature.id), creature.key, creature in committed)
    for traps, is_set in ((lord.battle.traps if lord.battle else [], True), (lord.traps, False)):
        for id in dict.fromkeys(traps):
            trap = box.trap(id, moves.table.year)
            name = _marked(trap.holder.name, _marks([trap], None))
            cells = [
                name,
                several(traps.count(id), "trap"),
                Gloss(moves.text(trap) + passives_label(box, ("traps", id))),
            ]
            yield Row(cells, ("traps", id), f"trap {id}", is_set)


def _scores(moves: Moves) -> Panel:
    lords, rows = moves.lords, []
    for reason in dict.fromkeys(item.reason for lord in lords for item in lord.score):
        items = [[item.points for item in lord.score if item.reason == reason] for lord in lords]
        rows.append(Row([reason, *(str(sum(points)) if points else "" for points in items)]))
    rows.append(Row(["Total", *(str(lord.total) for lord in lords)], active=True))
    licences = ["yes" if lord.total > moves.figures["licence"] else "no" for lord in lords]
    rows.append(Row(["Licence", *licences]))
    return Panel("Final score", rows, ["", *map(seat_name, range(len(lords)))], place="near")
