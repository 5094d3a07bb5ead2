"""The numbers and reasons that go with each question, and with the game's end."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from delvekit.abilities import Ability
from delvekit.diagnostics import series, several
from delvekit.engine import Briefing, Decision, Fact, Panel, Request, Row
from delvekit.games.lords.pieces import added
from delvekit.games.lords.rules.accounts import idle_rooms, shortfall
from delvekit.games.lords.state import FREE, Invader, Lord, seat_name
from delvekit.games.lords.words.labour import Labour
from delvekit.games.lords.words.prices import price_text
from delvekit.games.lords.words.quantities import HOLDINGS
from delvekit.games.lords.words.scene import Moves, Scene
from delvekit.games.lords.words.voice import (
    NUMERALS,
    card_label,
    event_name,
    modes_label,
    passives_label,
    room_text,
)

_PHASES = {
    "setup": "Players",
    "orders": "Orders",
    "minions": "Orders",
    "production": "Production",
    "retrieval": "Retrieval",
    "event": "Event",
    "scoring": "Score",
}
_BRIEF = 100
"""A special event with a longer rule is only named."""
_TIE = "\N{NO-BREAK SPACE}"
_PLANNING = ("tile", "commit")
_BUILDING = ("dig", "mine", "room", "site")


def briefing(moves: Moves, request: Request) -> Briefing:
    if not isinstance(request, Decision):
        return Briefing()
    notes = {key: note for key in request.options if (note := _note(moves, request, key))}
    made = _in_combat(moves, request) if moves.table.round else _in_season(moves, request)
    return replace(made, notes=notes)


def _note(moves: Moves, asked: Decision, key: str) -> str:
    """What an answer's own words leave out."""
    box, lord = moves.box, moves.lords[asked.seat]
    match asked.topic:
        case "order":
            return f"{_on_offer(moves, moves.spaces(key))} {_spaces(moves, key)}".strip()
        case "lock":
            return _spaces(moves, key)
        case "space" if key == "decline":
            return "The order fails, so you may take it back instead of locking it."
        case "space":
            return _on_offer(moves, [moves.spaces(asked.about[0])[asked.about[1]]])
        case "hire":
            return "Ghost. " * box.creatures[key].ghost + modes_label(box, key)
        case "give up":
            id = next(each.id for each in lord.creatures if each.key == key)
            return f"Wage: {price_text(box.creatures[id].wage)}. {modes_label(box, id)}"
        case "room":
            return room_text(box, key)
        case "discard trap" | "spring":
            return moves.text(box.trap(key, moves.table.year)) + passives_label(box, ("traps", key))
        case "tile":
            holds = box.holds(lord.tiles[key])
            more = f"; a trap costs {holds['surcharge']} more gold" * bool(holds["surcharge"])
            return f"Holds {price_text(_room_for(holds))}{more}."
        case "spy" if card := moves.table.cards[int(key) - 1]:
            return card_label(box, box.cards[card])
    return ""


def _on_offer(moves: Moves, spaces: Sequence[Ability]) -> str:
    """An order is given, and its space paid for, before the creature or room is picked."""
    box, names = moves.box, []
    hires, builds = [any(space.uses(verb) for space in spaces) for verb in ("hire", "build")]
    for id in dict.fromkeys(moves.table.creatures) if hires else ():
        names.append(f"{box.creatures[id].name}, for {price_text(box.creatures[id].wage)}")
    for id in dict.fromkeys(moves.table.rooms) if builds else ():
        names.append(box.rooms[id].name)
    return f"On offer: {'; '.join(names)}." if names else ""


def _room_for(holds: Mapping[str, int]) -> dict[str, int]:
    return {what: holds[what] for what in ("traps", "monsters")}


def _spaces(moves: Moves, id: str) -> str:
    """Neighbouring spaces that give the same are named together."""
    standing = moves.table.spaces.get(id)
    gives = [
        (NUMERALS[at], "Blocked." if standing and standing[at] != FREE else moves.text(space))
        for at, space in enumerate(moves.spaces(id))
    ]
    alike = groupby(gives, lambda each: each[1])
    return " ".join(f"({', '.join(at for at, _ in same)}){_TIE}{text}" for text, same in alike)


# A season


def _in_season(moves: Moves, asked: Decision) -> Briefing:
    table, lord, topic = moves.table, moves.lords[asked.seat], asked.topic
    facts = [*_goods(lord), Fact("Idle imps", str(lord.idle)), Fact("Evil", str(lord.evil))]
    if topic == "dig":  # The imps are counted only when they have finished.
        facts = [Fact("Digs left", str(asked.about)), Fact("Tiles", str(len(lord.tiles)))]
        facts.append(Fact("Tax", f"{moves.tax_due(asked.seat)} gold"))
    elif topic == "tax":
        each = -moves.figures["points"]["debt"]
        facts += [Fact("Tiles", str(len(lord.tiles))), Fact("A debt mark", f"−{each} points")]
    elif table.stage in ("orders", "minions", "production", "retrieval"):
        facts += _dues(moves, asked.seat)
    if table.stage == "orders" and lord.orders:
        facts.append(Fact("Ordered", ", ".join(moves.box.orders[id] for id in lord.orders)))
    piece = None
    if topic == "site":
        piece = "rooms", asked.about
    elif table.stage == "event" and table.now and table.now.special:
        piece = "events", table.now.special
    phase = "Building" if topic in _BUILDING else _PHASES.get(table.stage, "")
    phase = "Empty seats" if topic == "dummy" else phase
    return Briefing(facts, list(_missing(moves, asked)), piece, phase)


def _goods(lord: Lord) -> list[Fact]:
    return [Fact("Gold", str(lord.gold)), Fact("Food", str(lord.food))]


def _dues(moves: Moves, seat: int) -> Iterator[Fact]:
    """What this season and the next will ask for, as the dungeon stands."""
    table, box = moves.table, moves.box
    for when, forecast in (("This season", table.now), ("Next season", table.next)):
        if forecast and forecast.event == "tax":
            yield Fact(when, f"tax, {moves.tax_due(seat)} gold")
        elif forecast and forecast.event == "pay_day":
            yield Fact(when, f"wages, {_wages(moves, seat)}")
        elif forecast and forecast.special:
            text = moves.text(event := box.events[forecast.special])
            yield Fact(when, text if 0 < len(text) <= _BRIEF else event_name(box, forecast))
            if event.uses("pay_day"):
                yield Fact("Its wages", _wages(moves, seat))


def _wages(moves: Moves, seat: int) -> str:
    creatures = moves.box.creatures
    return price_text(added(*(creatures[each.id].wage for each in moves.lords[seat].creatures)))


def _missing(moves: Moves, asked: Decision) -> Iterator[str]:
    box, seat, lord = moves.box, asked.seat, moves.lords[asked.seat]
    match asked.topic:
        case "order":
            if lord.locked:
                yield f"Locked for this season: {series([box.orders[id] for id in lord.locked])}."
            yield "Orders are carried out as listed here. An early one only gets a lower space."
        case "dummy":
            yield "The dummy blocks the first free space of this order, before any minion arrives."
        case "retrieve":
            yield "Only your first order, or one that failed, can come back."
        case "space":
            id, at = asked.about
            scene = Scene(moves, moves.spaces(id)[at], seat)
            for verb in scene.ability.steps.verbs:
                if isinstance(verb, Labour) and verb.hands(scene) < verb.up_to.of(scene):
                    yield f"Your idle imps can {verb.name} only {verb.hands(scene)}."
        case "discard trap" if moves.table.stage == "minions" and moves.table.year > 1:
            yield "In this year a trap buyer draws more, and then discards."
        case "dig":
            yield "A tunnel touches your dungeon along a side, and never fills a square of four."
        case "mine":
            yield "Each gold takes an idle imp, and an unconquered tunnel of its own."
        case "hire":
            for id in dict.fromkeys(moves.table.creatures):
                if short := shortfall(moves, seat, box.creatures[id].wage):
                    yield f"{box.creatures[id].name} cannot be hired: {short}."
        case "room":
            for id in dict.fromkeys(moves.table.rooms):
                if id not in asked.options:
                    yield f"{box.rooms[id].name} has no place in your dungeon."
        case "site":
            zones = box.rooms[asked.about].zones
            where = f" in its zone ({', '.join(zones)})" * bool(zones)
            yield f"It replaces an unconquered tunnel{where}, never beside another room."
        case "produce":
            yield from idle_rooms(moves, seat, [key.split()[0] for key in asked.options])
        case "wage":
            for each in lord.creatures:
                short = shortfall(moves, seat, box.creatures[each.id].wage, each)
                if short and f"dismiss {each.key}" in asked.options:
                    yield f"{moves.label(each)} cannot be paid: {short}."


# Combat


def _in_combat(moves: Moves, asked: Decision) -> Briefing:
    table, lord = moves.table, moves.lords[asked.seat]
    id = table.cards[table.round - 1]
    facts = [
        Fact(f"{at}. {each.name}" if at > 1 else f"Front: {each.name}", _state_of(each))
        for at, each in enumerate(lord.party, 1)
    ]
    if asked.topic == "target":
        facts = []  # Each answer has its own hit points.
    magic = lord.power("wizard")
    facts += [
        Fact(
            "Disarm",
            str(max(0, lord.power("thief") - (lord.battle.disarmed if lord.battle else 0))),
        ),
        Fact("Heal", str(lord.power("priest"))),
        Fact("Magic", f"{magic}, {'casts' if magic >= table.round else 'too little'}"),
        *_goods(lord),
    ]
    card = moves.box.cards[id] if id else None
    known = f"{card.name}, fatigue {card.fatigue}" if card else "face down"
    facts.append(Fact(f"Round {table.round}'s card", known))
    if asked.topic == "commit" and lord.battle:
        sent = [moves.box.name("traps", each) for each in lord.battle.traps]
        sent += map(moves.label, lord.committed())
        facts += [Fact("Committed", ", ".join(sent))] * bool(sent)
    reasons = list(_uncommittable(moves, asked)) if asked.topic == "commit" else []
    phase = "Plan" if asked.topic in _PLANNING else "Fight"
    if card and card.spell and magic >= table.round and asked.topic in _PLANNING:
        reasons.append(f"The {card.speed} spell of {card.name}: {moves.text(card.spell)}")
    return Briefing(facts, reasons, phase=phase)


def _state_of(invader: Invader) -> str:
    return f"{invader.role} {invader.left}/{invader.hp}"


def _uncommittable(moves: Moves, asked: Decision) -> Iterator[str]:
    """L51, L52, L58."""
    box, lord, year = moves.box, moves.lords[asked.seat], moves.table.year
    battle = lord.battle
    assert battle is not None
    room = lord.tiles[battle.place]
    holds, full = box.holds(room), []
    if lord.traps and len(battle.traps) >= holds["traps"]:
        full.append(several(holds["traps"], "trap"))
    waiting = [each for each in moves.monsters(lord.creatures) if each.ready]
    sent = moves.monsters(lord.committed())
    if len(waiting) > len(sent) >= holds["monsters"]:
        full.append(several(holds["monsters"], "monster"))
    if full:
        yield f"This tile holds only {series(full)}."
    owed = [box.trap_in(room, id, year).price for id in battle.traps]
    for id in dict.fromkeys(lord.traps) if len(battle.traps) < holds["traps"] else ():
        if f"trap {id}" not in asked.options:
            price = added(*owed, box.trap_in(room, id, year).price, {"traps": 1})
            yield f"{box.name('traps', id)} cannot be set: {shortfall(moves, asked.seat, price)}."
    if spent := [each.name for each in lord.creatures if not each.ready]:
        yield f"Exhausted until the year ends: {series(spent)}."


def reckoning(moves: Moves) -> Panel:
    """The final score, short enough for a phone. The table itself lists every item."""
    lords, sources = moves.lords, dict[str, list[int]]()
    for seat, lord in enumerate(lords):
        for item in lord.score:
            kind, _, name = item.reason.partition(": ")
            source = kind if not name else "Titles" if kind == "Title" else "Bonuses"
            sources.setdefault(source, [0] * len(lords))[seat] += item.points
    rows = [Row((source, *map(_points, each))) for source, each in sources.items() if any(each)]
    rows.append(Row(("Total", *(_points(lord.total) for lord in lords)), active=True))
    names = [seat_name(seat) for seat in range(len(lords))]
    return Panel("The score, by source", rows, ("", *names), list(_titles(moves)))


def _points(n: int) -> str:
    return str(n).replace("-", "−")


def _titles(moves: Moves) -> Iterator[str]:
    """What the viewer's titles are for, which their names do not say."""
    seat, claims = moves.table.viewer, []
    held = [] if seat is None else [item.reason for item in moves.lords[seat].score]
    for title in moves.box.titles.values():
        what = HOLDINGS[title.quantity].many()
        if title.quantity == "conquered":
            what = f"conquered {'tiles' if moves.options['defence_title'] == 'tiles' else 'rooms'}"
        if f"Title: {title.name}" in held:
            best = "most" if title.most else "fewest" if what.endswith("s") else "least"
            claims.append(f"{best} {what}")
    if claims:
        yield f"Your titles: {'; '.join(claims)}."
