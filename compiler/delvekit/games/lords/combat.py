"""A round of combat: everyone plans, the card is turned up, and the battles are fought."""

from collections.abc import Iterator
from functools import lru_cache

from delvekit.diagnostics import series
from delvekit.dialect.english import several
from delvekit.engine import Decision, Flow, decide
from delvekit.games.lords.battle import Fight, end_round
from delvekit.games.lords.box import CombatCard
from delvekit.games.lords.decks import turn_up_card
from delvekit.games.lords.prices import added
from delvekit.games.lords.referee import Referee
from delvekit.games.lords.state import Battle, Lord
from delvekit.games.lords.wording import label

NO_CARD = CombatCard("No card", 0, "slow", None)


def combat_round(referee: Referee) -> Flow[None]:
    table = referee.table
    invaded = [seat for seat in referee.turn_order() if referee.lords[seat].invaded]
    if not invaded:
        return
    referee.log.heading("Year {year}, combat round {round}", year=table.year, round=table.round)
    for seat in invaded:
        yield from _plan(referee, seat)
    id = yield from turn_up_card(referee, table.round)  # L53
    table.shown = max(table.shown, table.round)
    card = referee.box.cards[id] if id else NO_CARD
    if id:
        referee.meet("combat_cards", id)
    referee.log("card", "Combat card: {text}", text=card_label(card))
    for seat in invaded:  # A paladin who comes to anyone else waits a round (L45, L48).
        yield from Fight(referee, seat, card).run()
    end_round(referee)


@lru_cache(maxsize=256)
def card_label(card: CombatCard) -> str:
    spell = f"{card.speed.capitalize()} spell: {label(card.spell)}" if card.spell else "No spell."
    return f"{card.name}. Fatigue {card.fatigue}. {spell}"


def tile_name(referee: Referee, lord: Lord, place: str) -> str:
    room = lord.tiles[place]
    return f"{referee.box.rooms[room].name if room else 'the tunnel'} at {place}"


def _plan(referee: Referee, seat: int) -> Flow[None]:
    """L50, L51."""
    lord = referee.lords[seat]
    tiles = {at: f"In {tile_name(referee, lord, at)}" for at in referee.box.grid.front_line(lord)}
    if not tiles:
        lord.battle = Battle("")
        return
    when = referee.table.year, referee.table.round
    place = yield from decide(Decision(seat, "tile", "Fight where?", tiles, when))
    lord.battle = battle = Battle(place)
    while options := dict(_committable(referee, seat)):
        options["done"] = "Commit nothing more"
        prompt = f"Commit what to {tile_name(referee, lord, place)}?"
        key = yield Decision(seat, "commit", prompt, options, when, default="done", secret=True)
        if key == "done":
            break
        commit(lord, key)
    sent = [referee.label(creature) for creature in lord.committed()]
    if len(referee.lords) == 1:
        sent += [referee.box.name("traps", id) for id in battle.traps]
    elif battle.traps:
        sent.append(several(len(battle.traps), "hidden trap"))
    said, tile = "defends {tile} with {sent}.", tile_name(referee, lord, place)
    referee.tell(seat, "plan", said, tile=tile, sent=series(sent) or "nothing")


def _committable(referee: Referee, seat: int) -> Iterator[tuple[str, str]]:
    box, lord = referee.box, referee.lords[seat]
    for key in committable(referee, seat):
        what, _, name = key.partition(" ")
        if what == "trap":
            yield key, f"{box.name('traps', name)}: {label(box.trap(name, referee.table.year))}"
        else:
            creature = next(each for each in lord.creatures if each.key == name)
            modes = " Or: ".join(map(label, box.creatures[creature.id].modes.values()))
            yield key, f"{referee.label(creature)}: {modes}"


def committable(referee: Referee, seat: int) -> list[str]:
    """The traps and creatures that may still join the plan. Copies are offered once."""
    box, lord, year = referee.box, referee.lords[seat], referee.table.year
    battle = lord.battle
    assert battle is not None
    room, keys = lord.tiles[battle.place], []
    if len(battle.traps) < box.holds(room)["traps"]:
        owed = [box.trap_price(id, year, room) for id in battle.traps]
        for id in dict.fromkeys(lord.traps):
            # The trap itself leaves the hand, and so cannot be part of a price (L52).
            if referee.can_pay(seat, added(*owed, box.trap_price(id, year, room), {"traps": 1})):
                keys.append(f"trap {id}")
    has_room = len(referee.monsters(lord.committed())) < box.holds(room)["monsters"]
    offered = set()
    for creature in lord.creatures:
        free = creature.ready and creature.key not in battle.creatures
        if free and creature.id not in offered and (has_room or box.creatures[creature.id].ghost):
            offered.add(creature.id)
            keys.append(f"creature {creature.key}")
    return keys


def commit(lord: Lord, key: str) -> None:
    """Kept sorted, since the order of committing settles nothing."""
    assert lord.battle is not None
    what, _, name = key.partition(" ")
    if what == "trap":
        lord.traps.remove(name)
        lord.battle.traps = sorted([*lord.battle.traps, name])
    else:
        lord.battle.creatures = sorted([*lord.battle.creatures, name])
