"""Rules text, from the same abilities that are played."""

from functools import lru_cache

from delvekit.dialect.english import capital, paragraph, sentence
from delvekit.games.lords.box import Box, price_of
from delvekit.games.lords.prices import Price, amount_of, demand_text
from delvekit.games.lords.scene import Voice
from delvekit.games.lords.words import Effect
from delvekit.games.lords.words.triggers import IN_BATTLE
from delvekit.pack.markup import plain

_OPENINGS = {"battle": "in a battle here", "scoring": "at the end, if unconquered"}


def effect_text(effect: Effect, price: Price | None = None) -> str:
    """A paragraph of markup. `price` stands for the ability's own, where a rule adds to it."""
    price = price_of(effect) if price is None else price
    voice = Voice(effect.when in IN_BATTLE)
    terms = [_OPENINGS[effect.when]] if effect.when in _OPENINGS else []
    if effect.test.conditions:
        terms.append(f"if {effect.test.say(voice)}")
    if price:
        terms.append(demand_text(price))
    said = [sentence(effect.steps.say(voice))] if effect.steps.verbs else []
    said += [sentence(effect.manual)] if effect.manual else []
    said += ["Stays ready."] if effect.data.get("stays_ready") else []
    body = " ".join(said)
    if terms and effect.steps.verbs:
        body = body[0].lower() + body[1:]
    name = effect.data.get("name") if effect.source.field else None
    return paragraph(name, terms, body) if body else ""


@lru_cache(maxsize=4096)
def label(effect: Effect) -> str:
    """The same, for a prompt or a transcript."""
    return capital(plain(effect_text(effect)))


@lru_cache(maxsize=256)
def label_at(effect: Effect, price: tuple[tuple[str, int], ...]) -> str:
    """The same at another price."""
    return capital(plain(effect_text(effect, dict(price))))


def room_rules(box: Box, id: str) -> list[str]:
    room, usual = box.rooms[id], box.figures["holds"]["room"]
    said = [effect_text(ability) for ability in room.abilities]
    if room.holds != usual:
        traps, monsters = room.holds["traps"], room.holds["monsters"]
        held = f"Holds {amount_of('traps', traps)} and {amount_of('monsters', monsters)}."
        if room.holds["surcharge"] != usual["surcharge"]:
            held += f" Traps cost {room.holds['surcharge'] or 'no'} extra gold here."
        said.append(held)
    return said
