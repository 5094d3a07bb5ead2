"""Who carries which equipment (F57, F58, F66)."""

from collections.abc import Iterable

from delvekit.abilities import InPlay
from delvekit.engine import Decision, Flow, decide
from delvekit.games.fighter.pieces import Card
from delvekit.games.fighter.rules.referee import Referee
from delvekit.games.fighter.words.moves import Moves

DISCARD = "discard it"
"""No hero's key has a space in it."""


def free_slots(moves: Moves, at: int, kind: str) -> int:
    return moves.sheet(at).slots[kind] - len([card for card in moves.gear(at) if card.slot == kind])


def carriers(moves: Moves, card: Card, but: int | None = None) -> list[int]:
    """The heroes who have a slot of the card's kind, free or not."""
    return [at for at in moves.table.survivors() if at != but and moves.sheet(at).slots[card.slot]]


def movable(moves: Moves) -> dict[str, tuple[int, str]]:
    """Each card that another hero could carry, with its holder."""
    sheets, found = [(at, moves.sheet(at)) for at in moves.table.survivors()], {}
    for at, _ in sheets:
        for card in moves.gear(at):
            if any(other != at and sheet.slots[card.slot] for other, sheet in sheets):
                found[f"{moves.table.heroes[at].key}/{card.id}"] = at, card.id
    return found


def assign(referee: Referee, held: InPlay, seat: int, but: int | None = None) -> Flow[None]:
    """A seat says who gets a card."""
    card = referee.card("equipment", held.id)
    heroes = carriers(referee, card, but)
    if not heroes:
        _discard(referee, held)
        return
    prompt = referee.log.words("Who gets {card}?", card=referee.gear_label(card).rstrip("."))
    at = yield from referee.pick_hero(seat, "assign", prompt, heroes, card)
    yield from receive(referee, at, held)


def receive(referee: Referee, at: int, held: InPlay) -> Flow[None]:
    """A hero takes a card, and passes on or discards one if that is too many (F58)."""
    hero, card = referee.table.heroes[at], referee.card("equipment", held.id)
    kind = card.slot
    hero.gear.append(held)
    referee.log("gear", "{name} takes {card}.", name=hero.name, card=card.name)
    if free_slots(referee, at, kind) >= 0:
        return
    cards = {each.id: referee.gear_label(each) for each in referee.gear(at) if each.slot == kind}
    prompt = referee.log.words(
        "{name} has no free {kind} slot. Which card goes?", name=hero.name, kind=kind
    )
    id = yield from decide(Decision(hero.seat, "excess", prompt, cards, at))
    yield from _shed(referee, at, id)


def _shed(referee: Referee, at: int, id: str) -> Flow[None]:
    heroes, card = referee.table.heroes, referee.card("equipment", id)
    words = referee.log.words
    takers = _with_room(referee, carriers(referee, card, at), card)
    options = {
        key: words("Pass it to {name}", name=heroes[other].name) for key, other in takers.items()
    }
    options[DISCARD] = "Discard it"
    prompt = words("What becomes of {card}?", card=card.name)
    answer = yield from decide(Decision(heroes[at].seat, "pass on", prompt, options, card))
    held = take_from(referee, at, id)
    if answer == DISCARD:
        _discard(referee, held)
    else:
        yield from receive(referee, takers[answer], held)


def _with_room(referee: Referee, heroes: Iterable[int], card: Card) -> dict[str, int]:
    kind = card.slot
    return {referee.table.heroes[at].key: at for at in heroes if free_slots(referee, at, kind) > 0}


def take_from(referee: Referee, at: int, id: str) -> InPlay:
    gear = referee.table.heroes[at].gear
    return gear.pop([held.id for held in gear].index(id))


def _discard(referee: Referee, held: InPlay) -> None:
    referee.discard(held.id)
    referee.log("gear", "{card} is discarded.", card=referee.card("equipment", held.id).name)
