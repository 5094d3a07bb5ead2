"""Who carries which equipment (F57, F58, F66)."""

from collections.abc import Iterable

from delvekit.engine import Decision, Flow, decide
from delvekit.games.fighter.cards import Card
from delvekit.games.fighter.referee import Referee
from delvekit.games.fighter.state import Held
from delvekit.games.fighter.text import gear_label

DISCARD = "discard it"
"""No hero's key has a space in it."""


def slots(referee: Referee, at: int, kind: str) -> int:
    return int(referee.card("heroes", referee.table.heroes[at].sheet.id).data["slots"][kind])


def free_slots(referee: Referee, at: int, kind: str) -> int:
    return slots(referee, at, kind) - sum(card.data["kind"] == kind for card in referee.gear(at))


def carriers(referee: Referee, card: Card, but: int | None = None) -> list[int]:
    """The heroes who have a slot of the card's kind, free or not."""
    kind = card.data["kind"]
    return [at for at in referee.table.survivors() if at != but and slots(referee, at, kind)]


def assign(referee: Referee, held: Held, seat: int, but: int | None = None) -> Flow[None]:
    """A seat says who gets a card."""
    card = referee.card("equipment", held.id)
    heroes = carriers(referee, card, but)
    if not heroes:
        _discard(referee, held)
        return
    prompt = f"Who gets {gear_label(referee.pack, card)}"
    at = yield from referee.pick_hero(seat, "assign", f"{prompt.rstrip('.')}?", heroes, card)
    yield from receive(referee, at, held)


def receive(referee: Referee, at: int, held: Held) -> Flow[None]:
    """A hero takes a card, and passes on or discards one if that is too many (F58)."""
    hero, card = referee.table.heroes[at], referee.card("equipment", held.id)
    kind = card.data["kind"]
    hero.gear.append(held)
    referee.log("gear", "{name} takes {card}.", name=hero.name, card=card.name)
    if free_slots(referee, at, kind) >= 0:
        return
    cards = {
        each.id: gear_label(referee.pack, each)
        for each in referee.gear(at)
        if each.data["kind"] == kind
    }
    prompt = f"{hero.name} has no free {kind} slot. Which card goes?"
    id = yield from decide(Decision(hero.seat, "excess", prompt, cards, at))
    yield from _shed(referee, at, id)


def _shed(referee: Referee, at: int, id: str) -> Flow[None]:
    heroes, card = referee.table.heroes, referee.card("equipment", id)
    takers = _with_room(referee, carriers(referee, card, at), card)
    options = {key: f"Pass it to {heroes[other].name}" for key, other in takers.items()}
    options[DISCARD] = "Discard it"
    prompt = f"What becomes of {card.name}?"
    answer = yield from decide(Decision(heroes[at].seat, "pass on", prompt, options, card))
    held = take_from(referee, at, id)
    if answer == DISCARD:
        _discard(referee, held)
    else:
        yield from receive(referee, takers[answer], held)


def _with_room(referee: Referee, heroes: Iterable[int], card: Card) -> dict[str, int]:
    kind = card.data["kind"]
    return {referee.table.heroes[at].key: at for at in heroes if free_slots(referee, at, kind) > 0}


def take_from(referee: Referee, at: int, id: str) -> Held:
    gear = referee.table.heroes[at].gear
    return gear.pop([held.id for held in gear].index(id))


def _discard(referee: Referee, held: Held) -> None:
    referee.discard(held.id)
    referee.log("gear", "{card} is discarded.", card=referee.card("equipment", held.id).name)
