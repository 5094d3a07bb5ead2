"""A round of combat: everyone plans, the card is turned up, and the battles are fought."""

from typing import Final

from delvekit.diagnostics import series, several
from delvekit.engine import Decision, Flow, decide
from delvekit.games.lords.pieces import CombatCard, added
from delvekit.games.lords.rules.battle import Fight, end_round
from delvekit.games.lords.rules.referee import Referee
from delvekit.games.lords.state import Battle, Creature, Lord
from delvekit.games.lords.words.voice import card_label, modes_label, passives_label

NO_CARD = CombatCard("No card", 0, "slow", None)

_A_TRAP: Final = {"traps": 1}


def combat_round(referee: Referee) -> Flow[None]:
    table = referee.table
    if referee.log.is_charted:
        referee.log.stage((table.year, table.round), f"Year {table.year}, round {table.round}")
    invaded = [seat for seat in referee.turn_order() if referee.lords[seat].invaded]
    if not invaded:
        yield from _close_round(referee, [])
        return
    referee.log.heading("Year {year}, combat round {round}", year=table.year, round=table.round)
    yield from referee.moment("round_starts", invaded)
    began, invaded = invaded, [seat for seat in invaded if referee.lords[seat].invaded]
    for seat in invaded:
        yield from _plan(referee, seat)
    id = yield from referee.turn_up_card(table.round)  # L53
    table.shown = max(table.shown, table.round)
    card = referee.box.cards[id] if id else NO_CARD
    if id:
        referee.meet("combat_cards", id)
    if referee.log.is_read:
        referee.log("card", "Combat card: {text}", text=card_label(referee.box, card))
    for seat in invaded:  # A paladin who comes to anyone else waits a round (L45, L48).
        referee.log.about(seat)
        yield from Fight(referee, seat, card).run()
    referee.log.about(None)
    referee.put_away("combat_cards", id)
    yield from end_round(referee)
    yield from _close_round(referee, began)


def _close_round(referee: Referee, invaded: list[int]) -> Flow[None]:
    """Where nobody fought, nothing resolves, but what was to last the round still ends."""
    yield from referee.moment("round_ends", invaded)
    for seat, stage in enumerate(referee.stages):
        stage.end(stage.ending(["round_ends"] * (seat not in invaded)))


def _tile_name(referee: Referee, lord: Lord, place: str) -> str:
    room = lord.tiles[place]
    name = referee.box.rooms[room].name if room else "the tunnel"
    return referee.log.words("{name} at {place}", name=name, place=place)


def _plan(referee: Referee, seat: int) -> Flow[None]:
    """L50, L51."""
    lord, log = referee.lords[seat], referee.log
    tiles = {
        at: f"In {_tile_name(referee, lord, at)}" if log.is_read else ""
        for at in referee.box.grid.front_line(lord)
    }
    if not tiles:
        lord.battle = Battle("")
        return
    when = referee.table.year, referee.table.round
    place = yield from decide(Decision(seat, "tile", "Fight where?", tiles, when))
    lord.battle = battle = Battle(place)
    tile = _tile_name(referee, lord, place)
    prompt = log.words("Commit what to {tile}?", tile=tile)
    while keys := committable(referee, seat):
        options = {key: _label(referee, lord, key) if log.is_read else "" for key in keys}
        options["done"] = "Commit nothing more"
        key = yield Decision(seat, "commit", prompt, options, when, default="done", secret=True)
        if key == "done":
            break
        commit(lord, key)
    if not log.is_read:
        return
    sent = [referee.label(creature) for creature in lord.committed()]
    if len(referee.lords) == 1:
        sent += [referee.box.name("traps", id) for id in battle.traps]
    elif battle.traps:
        sent.append(several(len(battle.traps), "hidden trap"))
    said = "defends {tile} with {sent}."
    referee.tell(seat, "plan", said, tile=tile, sent=series(sent) or "nothing")


def _label(referee: Referee, lord: Lord, key: str) -> str:
    box, (what, _, name) = referee.box, key.partition(" ")
    if what == "trap":
        return (
            f"{box.name('traps', name)}: {referee.text(box.trap(name, referee.table.year))}"
            + passives_label(box, ("traps", name))
        )
    creature = next(each for each in lord.creatures if each.key == name)
    return f"{referee.label(creature)}: {modes_label(box, creature.id)}"


def committable(referee: Referee, seat: int) -> list[str]:
    """The traps and creatures that may still join the plan. Like copies are offered once."""
    box, lord, year = referee.box, referee.lords[seat], referee.table.year
    battle = lord.battle
    assert battle is not None
    room, keys = lord.tiles[battle.place], []
    holds = box.holds(room)
    if lord.traps and len(battle.traps) < holds["traps"]:
        owed = [box.trap_in(room, id, year).price for id in battle.traps]
        for id in dict.fromkeys(lord.traps):
            # The trap itself leaves the hand, and so cannot be part of a price (L52).
            price = box.trap_in(room, id, year).price
            if referee.can_pay(seat, added(*owed, price, _A_TRAP) if owed or price else _A_TRAP):
                keys.append(f"trap {id}")
    sent = len(referee.monsters(lord.committed())) if battle.creatures else 0
    has_room = sent < holds["monsters"]
    offered = set()
    for creature in lord.creatures:
        free = creature.ready and creature.key not in battle.creatures
        if not free or not (has_room or box.creatures[creature.id].ghost):
            continue
        if (likeness := _likeness(lord, creature)) not in offered:
            offered.add(likeness)
            keys.append(f"creature {creature.key}")
    return keys


def _likeness(lord: Lord, creature: Creature) -> str:
    """Copies differ by their counters, their spent abilities and their effects."""
    marks = lord.marks.get(creature.spot) if lord.marks else None
    if marks and (marks.counters or marks.spent or marks.effects):
        return f"{creature.id} {marks.counters} {marks.spent} {marks.effects}"
    return creature.id


def commit(lord: Lord, key: str) -> None:
    """Kept sorted, since the order of committing settles nothing."""
    assert lord.battle is not None
    what, _, name = key.partition(" ")
    if what == "trap":
        lord.traps.remove(name)
        lord.battle.traps = sorted([*lord.battle.traps, name])
    else:
        lord.battle.creatures = sorted([*lord.battle.creatures, name])
