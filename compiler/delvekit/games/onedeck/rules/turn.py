"""Floors and turns: time, doors and the stairs."""

from delvekit.diagnostics import several
from delvekit.engine import Flow
from delvekit.games.onedeck.pieces import Encounter
from delvekit.games.onedeck.print.faces import summary
from delvekit.games.onedeck.rules.accounts import sum_up
from delvekit.games.onedeck.rules.deck import face_down, turn_over
from delvekit.games.onedeck.rules.encounter import clear_dice, face
from delvekit.games.onedeck.rules.firing import Skipped
from delvekit.games.onedeck.rules.loot import take_loot
from delvekit.games.onedeck.rules.menu import Menu
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.state import Bout
from delvekit.games.onedeck.words.nouns import box_text
from delvekit.games.onedeck.words.voice import spoken
from delvekit.pack.forms import in_lines


def begin_floor(referee: Referee) -> Flow[None]:
    table, log = referee.table, referee.log
    floor = referee.cards.dungeon.floors[table.floor - 1]
    table.stage, table.deck = "turn", face_down(referee)
    log.heading("Floor {floor}", floor=table.floor)
    if log.is_charted:
        log.stage((table.floor,), f"Floor {table.floor}", referee.weakest())
    if log.is_read:
        for kind, boxes in floor.boxes.items():
            for box in boxes:
                said = box_text(referee.cards.pack, box)
                log("text", "Every {kind} gains {box}.", kind=kind, box=said)
        for power in floor.powers:
            if power.ability.when not in (None, "floor_starts"):
                log("text", "{text}", text=referee.label(power))
    referee.reveal(floor.powers)
    yield from referee.fire("floor_starts")
    if referee.options["descend"] == "any-time":
        yield from _offer_stairs(referee)


def take_turn(referee: Referee) -> Flow[None]:
    table = referee.table
    table.turn += 1
    table.refresh("once_per_turn")
    referee.log("turn", "Turn {turn}.", turn=table.turn)
    if referee.log.is_read:
        referee.log.why("Every turn opens with {n} time.", n=referee.figures["turn_time"])
    table.turn_start, were_hidden = True, table.deck > 0
    yield from referee.spend_time(referee.figures["turn_time"])  # O12
    yield from referee.fire("turn_starts")
    may_descend = were_hidden or referee.options["descend"] == "any-time"  # O52
    action = yield from referee.ask(lambda: _actions(referee, may_descend))
    table.turn_start = False
    if action == "explore":
        referee.deal_doors(referee.vacancies())  # O14
        yield from referee.fire("explores")
    elif action != "descend":
        action = yield from _enter(referee, action)
    yield from referee.fire("turn_ends")
    if action == "descend":
        yield from _descend(referee)
    else:
        yield from _offer_stairs(referee)


def _descent(referee: Referee) -> str:
    dungeon, floor = referee.cards.dungeon, referee.table.floor
    if floor == len(dungeon.floors):
        return referee.log.words("Descend to {boss}", boss=dungeon.boss.name)
    return referee.log.words("Descend to floor {n}", n=floor + 1)


def _actions(referee: Referee, may_descend: bool) -> Menu:
    table, options = referee.table, {}
    if table.closed:
        options["door"] = "Open a closed door"
    for id in table.open:
        name = referee.card(id).name
        options[f"enter {id}"] = referee.log.words("Enter the open door: {name}", name=name)
    if doors := referee.vacancies():  # O15
        options["explore"] = f"Explore: deal {several(doors, 'door')}"
    if not options or (may_descend and not table.deck):  # O53
        options["descend"] = _descent(referee)
    return Menu("action", "What does the party do?", options, next(iter(options)), pauses=True)


def _enter(referee: Referee, action: str) -> Flow[str]:
    """Go through a door, and say what came of it: face, flee or descend."""
    table, was_closed = referee.table, action == "door"
    if was_closed:  # O16
        card = yield from turn_over(referee, "Turn the door over. Which card is it?")
        table.closed -= 1
        table.open.append(card.id)
    else:
        card = referee.card(action.removeprefix("enter "))
    referee.log.heading("{name}", name=card.name)
    for line in summary(referee.cards.pack, card) if referee.log.is_read else ():
        referee.log("text", "{text}", text=spoken(in_lines(line)))
    table.bout = Bout(card.id, card.kind)
    has_loot = True
    try:
        if was_closed:
            yield from referee.fire("door_opens")
        choice = yield from referee.ask(lambda: _doorway(referee, card, was_closed))
        if choice == "flee":
            choice = yield from _try_to_flee(referee)
        if choice != "face":
            if table.bout.returns:
                table.open.remove(card.id)
                referee.shuffle_back(card.id)
            clear_dice(referee)
            return choice
        has_loot = yield from face(referee, card)
    except Skipped:
        referee.log("skipped", "The party slips past {name}.", name=card.name)
        referee.lapse("encounter_ends")
    if referee.log.is_read:
        sum_up(referee, f"{card.name}: the party gets through")
    returns = referee.bout.returns
    clear_dice(referee)  # O35
    table.open.remove(card.id)
    if returns:  # It keeps its counters.
        referee.shuffle_back(card.id)
        return "face"
    for power in card.powers[:1]:
        table.clear_counters(power.key_for(None))
    if has_loot:
        yield from take_loot(referee, card)
    else:
        referee.state.forfeited.append(card.id)
        referee.log("no loot", "{name} is discarded.", name=card.name)
    return "face"


def _try_to_flee(referee: Referee) -> Flow[str]:
    """A party whose flight is cancelled faces the card."""

    def flee(_: int) -> Flow[None]:
        referee.bout.stage = "fled"  # O67
        referee.log("fled", "The party flees, and the door stays open.")
        yield from referee.fire("flees")

    if referee.stage is None:
        yield from flee(0)
    else:
        yield from referee.stage.happen(referee.event("flee", None, None, None), flee)
    return "flee" if referee.bout.stage == "fled" else "face"


def _doorway(referee: Referee, card: Encounter, was_closed: bool) -> Menu:
    options = {"face": referee.log.words("Face {name}", name=card.name)}
    if was_closed and referee.may("flee"):  # O17
        options["flee"] = "Flee, and leave the door open"
        if not referee.table.deck and referee.options["descend"] == "any-time":
            options["descend"] = _descent(referee)
    return Menu("door", "Face it?", options, "face", pauses=bool(referee.invisibility()))


def _offer_stairs(referee: Referee) -> Flow[None]:
    table = referee.table
    if table.deck:
        return
    options = {"descend": _descent(referee), "stay": "Stay on this floor"}
    menu = Menu("stairs", "The stairs show. Descend?", options, "descend")
    if (yield from referee.ask(lambda: menu)) == "descend":
        yield from _descend(referee)


def _descend(referee: Referee) -> Flow[None]:
    table, state = referee.table, referee.state
    referee.log("descended", "The party descends.")
    yield from referee.fire("descends")
    for hero in table.heroes:
        hero.aside = []  # O97
        yield from referee.heal(hero, hero.rest)
    state.seen += table.open + state.forfeited + [card.id for card in state.returned]  # O54
    table.open, state.forfeited, state.returned = [], [], []
    table.deck = table.closed = table.stairs = table.discards = 0
    table.floor += 1
    table.stage = "floor" if table.floor <= len(referee.cards.dungeon.floors) else "boss"  # O55
