"""All that the schema allows at a place, as the entries of a menu."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.games import get_game
from delvekit.keyword_names import KEYWORDS, takes_number, word_of
from delvekit.source.shapes import BAD, ListOf, Record, Shape
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.source.shapes.scalars import Listed, Number, Reference, Truth, Word
from delvekit.workshop.forms import seeds
from delvekit.workshop.forms.labels import Labels, about, as_text, plain, spaced
from delvekit.workshop.forms.slots import (
    Slot,
    branches,
    is_ability,
    is_free,
    is_step,
    is_steps,
    leads,
    names_a_piece,
)

FORM, ADD, START = "form", "add", "start"
"""The menus: what stands at a place, what can join it, and how an ability begins."""
FIRST = ("name", "when", "also", "in", "whose")
LAST = ("if", "limit", "pay", "do", "manual", "text")
"""An ability's keys, in the order in which they are read."""
AIMS = ("to", "source", "what", "which")
"""Those that complete a standing effect."""
_RANKS = ("most", "least")
"""These keys describe their number, and the whole mapping describes whom it picks."""


@dataclass
class Option:
    menu: str
    slot: Slot
    key: str
    label: str
    values: list[Any]
    """For the slot. The first that is legal is taken."""
    help: str = ""
    group: str = ""
    within: FieldPath = ()
    """The way from the slot to the new word."""
    lead: str = ""
    """The key that it replaces."""

    @property
    def point(self) -> FieldPath:
        return (*self.slot.path, *self.within)

    @property
    def action(self) -> dict[str, Any]:
        action = {"op": "choose", "path": self.slot.route, "menu": self.menu, "key": self.key}
        return action | ({"lead": self.lead} if self.lead else {})


def standing_keys(record: Record) -> list[str]:
    """Those that an ability has in place of a moment and steps."""
    keys = record.one_of or [key for key in ("modify", "forbid") if key in record.properties]
    return [key for key in keys if key not in ("do", "manual")]


def rule_keys(record: Record) -> list[str]:
    """On a piece that is itself one ability: those that belong on the ability's card."""
    keys = (*FIRST[1:], *LAST, *AIMS, *standing_keys(record))
    return [key for key in record.names if key in keys]


class Options:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels

    def of(self, menu: str, slot: Slot, lead: str = "") -> Iterator[Option]:
        if menu == START:
            return self._starts(slot)
        return self._additions(slot) if menu == ADD else self._forms(slot, lead)

    def _forms(self, slot: Slot, lead: str) -> Iterator[Option]:
        ways = branches(slot.declared)
        if lead and slot.shape not in ways:
            ways = [slot.shape]
        is_beside = bool(lead) and isinstance(slot.shape, Record) and lead != lead_of(slot)
        numbered = list(enumerate(ways))
        if is_step(slot.declared):
            numbered.sort(key=lambda way: self.labels.group(way[1].schema["required"][0]))
        for at, shape in numbered:
            if isinstance(shape, Record) and not is_ability(shape) and not is_free(shape):
                if not is_beside or shape is slot.shape:
                    yield from self._leads(slot, shape, lead, at)
            elif not is_beside:
                for key, label, value, help in self._values(slot, shape):
                    yield Option(FORM, slot, f"{at}:{key}", label, [value], help, lead=lead)

    def _values(self, slot: Slot, shape: Shape) -> Iterator[tuple[str, str, Any, str]]:
        known, labels = slot.known, self.labels
        if isinstance(shape, Listed | Truth):
            for value in seeds.offered(shape) if isinstance(shape, Listed) else (True, False):
                yield as_text(value), labels.value(slot, value), value, self._meaning(slot, value)
        elif isinstance(shape, Word) and not shape.declares:
            yield from ((word, word, word, "") for word in known.words(shape.lists))
        elif isinstance(shape, Reference):
            for piece in known.pieces(shape.kind):
                is_own = known.pack and known.pack.is_own(piece)
                help = "" if is_own else f"From {piece['origin']}"
                yield piece["id"], piece["name"], known.reference(shape.kind, piece), help
            if slot.word != "extends":
                help = "One from your own box, which is played and never printed."
                yield "", "one that you own…", {"name": "", "owned": True}, help
        elif isinstance(shape, KeywordUse):
            for each in known.pieces(KEYWORDS):
                use = word_of(each["name"]) + " 1" * takes_number(each["name"])
                yield each["id"], each["name"], use, each.get("text", "")
        else:
            value = seeds.seed(slot, shape)
            if isinstance(shape, ListOf) and slot.value not in (None, ""):
                value = [slot.value] if _reads(slot, shape.item, slot.value) else value
            elif shape is slot.shape and slot.value is not None and slot.fits:
                value = slot.value
            yield "", self._sort_of(slot, shape), value, ""

    def _sort_of(self, slot: Slot, shape: Shape) -> str:
        if isinstance(shape, Number):
            sort = "number"
        elif isinstance(shape, ListOf):
            sort = "steps" if is_steps(shape) else "list"
        elif isinstance(shape, Record):
            sort = "ability" if is_ability(shape) else "list"
        else:
            sort = "dice" if seeds.is_dice(shape) else "name" if names_a_piece(shape) else "text"
        return self.labels.find("sorts", f"{slot.word}.{sort}", sort) or sort

    def _meaning(self, slot: Slot, value: Any) -> str:
        vocabulary = get_game(slot.known.game).vocabulary
        if slot.word in ("when", "also") and vocabulary and value in vocabulary.game.triggers:
            return plain(vocabulary.game.triggers[value].about)
        return ""

    def _leads(self, slot: Slot, record: Record, lead: str, at: int) -> Iterator[Option]:
        old = slot.body if isinstance(slot.body, dict) and slot.value is not None else {}
        is_same = record is slot.shape and bool(old)
        for key in seeds.offered_leads(record):
            if is_same and key != lead and key in old:
                continue
            field, fresh = record.field(key), seeds.opened(slot, record, key)
            assert field
            values = [fresh]
            if is_same and key == lead:
                values = [slot.value]
            elif old:
                values = _carried(slot, record, lead, key, fresh)
            elif isinstance(slot.shape, Number) and _reads(slot, field, slot.value):
                values = [fresh | {key: slot.value}]
            group = self.labels.group(key)[1] if is_step(slot.declared) else ""
            label = self.labels.name(slot, record, key)
            help = plain(record.properties[key].get("description", ""))
            if len(leads(record)[0]) == 1 and (key in _RANKS or not help):
                help = about(record)
            yield Option(FORM, slot, f"{at}:{key}", label, values, help, group, (key,), lead)

    def _additions(self, slot: Slot) -> Iterator[Option]:
        shape = slot.shape
        if isinstance(shape, ListOf):
            if shape.most is None or len(slot.body) < shape.most:
                at = len(slot.body)
                value = slot.with_child(at, seeds.next_entry(slot))
                yield Option(ADD, slot, "", "one more", [value], within=(at,))
        elif is_free(shape):
            value = seeds.with_entry(slot)
            yield Option(ADD, slot, "", "one more", [value], within=(list(value)[-1],))
        elif isinstance(shape, Record) and slot.fits:
            keys, only_one = leads(shape)
            is_led = only_one and any(map(slot.has, keys))
            for key in shape.offered:
                if not slot.has(key) and not (is_led and key in keys):
                    child = slot.child(key)
                    value = slot.with_child(key, seeds.seed(child))
                    label = self.labels.name(slot, shape, key)
                    yield Option(ADD, slot, key, label, [value], about(child.declared), "", (key,))

    def _starts(self, slot: Slot) -> Iterator[Option]:
        record = next(filter(is_ability, [slot.shape, *branches(slot.declared)]), None)
        if not isinstance(record, Record):
            return
        empty = Slot(slot.known, record, {}, slot.parent, slot.key)
        body = slot.body if isinstance(slot.body, dict) and slot.value else seeds.seed(empty)
        timed = "At a moment" if "when" in record.properties else ""
        label = "whenever such a piece is used" if timed else "steps that the game carries out"
        if not (timed and empty.holding({"do": []}).child("when").is_needed):
            yield Option(START, slot, "do", label, [body | {"do": []}], "", timed, ("do",))
        if timed:
            for each in self._forms(empty.child("when"), ""):
                values = [body | {"when": value} for value in each.values]
                key = f"when:{each.key}"
                yield Option(START, slot, key, each.label, values, each.help, timed, ("when",))
        for key in [*standing_keys(record), *{"manual"} & record.properties.keys()]:
            child = empty.child(key)
            label = self.labels.find("starts", key) or spaced(key)
            help = plain(child.declared.schema.get("description", "").rpartition("`do`: ")[2])
            group = "For people to carry out" if key == "manual" else "All the time"
            value = body | {key: seeds.seed(child)}
            yield Option(START, slot, key, label, [value], help, group, (key,))


def lead_of(slot: Slot) -> str:
    """The key that a mapping opens with, if it has one."""
    keys = leads(slot.shape)[0] if isinstance(slot.shape, Record) else []
    return next((key for key in slot.filled() if key in keys), "")


def _reads(slot: Slot, shape: Shape, value: Any) -> bool:
    return value is not None and slot.known.value(shape, value) is not BAD


def _carried(slot: Slot, record: Record, lead: str, key: str, fresh: dict[str, Any]) -> list[Any]:
    """One word in place of another: first with all that still fits, and then with less."""
    old, field = slot.body, record.field(key)
    assert field
    first = old[lead] if _reads(slot, field, old.get(lead)) else fresh[key]
    kept: dict[str, Any] = {}
    for name, value in old.items():
        if name == lead:
            kept[key] = first
        elif name != key and (shape := record.field(name)):
            is_same = isinstance(slot.shape, Record) and slot.shape.field(name) is shape
            if is_same or name in ("if", "else") or _reads(slot, shape, value):
                kept[name] = value
    kept = kept | {name: value for name, value in fresh.items() if name not in kept}
    others, only_one = leads(record)
    stay = ["if", "else"] if only_one else others
    least = {name: value for name, value in kept.items() if name in (*stay, *fresh)} | fresh
    found = [kept, kept | {key: fresh[key]}, least]
    return [each for at, each in enumerate(found) if each not in found[:at]]
