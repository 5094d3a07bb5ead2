"""What a new part of a draft starts as. A name or a text starts blank, for the designer to fill."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from delvekit.source.shapes import ListOf, Record, Shape
from delvekit.source.shapes.choice import Choice
from delvekit.source.shapes.scalars import Listed, Number, Text, Truth
from delvekit.workshop.forms.labels import as_text
from delvekit.workshop.forms.slots import (
    Slot,
    branches,
    is_ability,
    is_free,
    is_steps,
    is_test,
    leads,
)

DIE = "d6"
_LIKELY = ("1", "damage")


def offered(shape: Listed) -> list[Any]:
    """Its values, less the older spellings."""
    return [value for value in shape.values if as_text(value) in shape.names]


def offered_leads(record: Record) -> list[str]:
    return [key for key in leads(record)[0] if key in record.offered]


def is_dice(shape: Shape) -> bool:
    return isinstance(shape, Text) and "dice" in shape.schema.get("x-expects", "")


def counters_at(slot: Slot) -> list[str]:
    """Those of the piece, and of the part of it in which the slot lies."""
    holders = [each.body for each in slot.upward() if isinstance(each.body, dict)]
    found = (each.get("counters") for each in holders if "name" in each or "abilities" in each)
    return [name for counters in found if isinstance(counters, dict) for name in counters]


def names_counter(slot: Slot) -> bool:
    is_price = slot.word == "counters" and slot.parent is not None and slot.parent.word == "pay"
    return is_price or slot.word in ("counter", "add_counter", "set_counter")


def lacking_counter(slot: Slot, name: str) -> Slot | None:
    """The part of the piece that should have a counter which is named here, if it has not."""
    if slot.parent and (slot.parent.has("to") or slot.parent.has("of")):
        return None
    if name.casefold() in map(str.casefold, counters_at(slot)):
        return None
    holders = (each for each in slot.upward() if each.word != "pay" and each.fits)
    return next((each for each in holders if _holds_counters(each.shape)), None)


def _holds_counters(shape: Shape) -> bool:
    return isinstance(shape, Record) and "counters" in shape.properties


def seed(slot: Slot, shape: Shape | None = None) -> Any:
    shape = shape or slot.declared
    if isinstance(shape, Choice):
        ways = branches(shape)
        bounds = [each for each in shape.records if "at_least" in each.one_of]
        numbers = [each for each in ways if isinstance(each, Number)]
        return seed(slot, (bounds or numbers or ways)[0])
    if isinstance(shape, Listed):
        return min(offered(shape), key=lambda value: as_text(value) not in _LIKELY, default="")
    if isinstance(shape, Number):
        return shape.schema.get("default") or shape.stand_in()
    if isinstance(shape, Truth):
        return not shape.schema.get("default", False)
    if isinstance(shape, ListOf):
        item = Slot(slot.known, shape, [], slot.parent, slot.key).child(0)
        return [] if is_steps(shape) else [seed(item) for _ in range(max(1, shape.fewest))]
    if isinstance(shape, Record):
        return _mapping(slot, shape)
    if is_dice(shape):
        return DIE
    return next(iter(counters_at(slot)), "") if names_counter(slot) else ""


def _mapping(slot: Slot, record: Record) -> dict[str, Any]:
    if is_free(record):
        if slot.word == "rows":
            return {"1-3": [], "4-6": []}
        return with_entry(Slot(slot.known, record, {}, slot.parent, slot.key))
    if is_ability(record):
        return {"name": ""} if "name" in record.required else {}
    if is_test(record):
        return {}
    must_lead = record.one_of or record.schema.keys() & {"minProperties", "if"}
    return opened(slot, record, next(iter(offered_leads(record)), "") if must_lead else "")


def opened(slot: Slot, record: Record, lead: str) -> dict[str, Any]:
    """A mapping that holds this key, and what it cannot do without."""
    empty = Slot(slot.known, record, {}, slot.parent, slot.key)
    keys = dict.fromkeys(filter(None, [*record.required, lead]))
    return {key: seed(empty.child(key)) for key in keys}


def next_entry(entries: Slot) -> Any:
    """For the end of a list: one that it does not have yet, where that matters."""
    new = entries.child(len(entries.body))
    first = seed(new)
    if isinstance(new.declared, Number) and entries.shape.schema.get("uniqueItems"):
        return next(n for n in count(first) if n not in entries.body)
    spare = offered(new.declared) if isinstance(new.declared, Listed) else []
    return next((each for each in spare if each not in entries.body), first)


def with_entry(slot: Slot) -> dict[str, Any]:
    """A mapping of the designer's own keys, with one more."""
    spare = [name for name in counters_at(slot) if name not in slot.body]
    key = spare[0] if spare and names_counter(slot) else ""
    while key in slot.body:
        key += " "
    return {**slot.body, key: seed(slot.child(key))}


def other_seeds(slot: Slot) -> Iterator[Any]:
    """Each listed value that could stand here, alone or as the start of a mapping."""
    ways = branches(slot.declared)
    if any(isinstance(each, Number) for each in ways):
        return
    for shape in ways:
        if isinstance(shape, Listed):
            yield from offered(shape)
        elif isinstance(shape, ListOf) and not is_steps(shape) and len(ways) == 1:
            yield from ([each] for each in other_seeds(slot.holding([]).child(0)))
        elif isinstance(shape, Record) and not is_ability(shape):
            for lead in offered_leads(shape):
                body = opened(slot, shape, lead)
                yield body
                if len(ways) > 1 and isinstance(pool := shape.field(lead), Listed):
                    yield from (body | {lead: each} for each in offered(pool)[1:])
