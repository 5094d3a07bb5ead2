"""A half-made piece with stand-ins for what it lacks, so that the game's lint can read it."""

from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.schemas import Schema
from delvekit.source.sets.keywords import note_blanks
from delvekit.source.shapes import BAD, ListOf, Record
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.source.shapes.scalars import Listed, Reference, Text, Word
from delvekit.workshop.forms.seeds import offered_leads, seed
from delvekit.workshop.forms.slots import Slot, branches, is_ability, is_free, is_steps, is_test

# Every game has these words. What the lint says of them is passed over.
_ANY_STEP = {"add_counter": {"x": 1}}
_ANY_TEST = {"counter": "x"}
_ANY_RULE = {"manual": "x"}
_ANY_GRANT = {"when": {"after": "use"}, "do": [_ANY_STEP]}
_ANY_TEXTS = ("x", "d6", "c1", "1")
_NO_RULES = ("id", "extends", "silence", "art", "layout", "icon", "flavor", "expect")


class Mended:
    """`blanks` are the values that were made up, and `fillers` the whole steps and tests.

    `point` is the part that an option is being tried at. Then every empty branch is filled.
    """

    def __init__(self, root: Slot, point: FieldPath | None) -> None:
        self.blanks: list[FieldPath] = []
        self.fillers: list[FieldPath] = []
        self._point = point
        body = {key: each for key, each in root.body.items() if key not in _NO_RULES}
        self.value: dict[str, Any] = self._mapping(root.holding(body))

    def is_made_up_within(self, path: FieldPath) -> bool:
        return any(each[: len(path)] == path for each in (*self.blanks, *self.fillers))

    def _sound(self, slot: Slot) -> Any:
        shape = slot.shape
        if slot.fits and isinstance(shape, ListOf):
            return self._list(slot, shape)
        if slot.fits and isinstance(shape, Record):
            if not isinstance(slot.declared, Reference):
                return self._ability(slot) if is_ability(shape) else self._mapping(slot)
        elif slot.value not in (None, "") and slot.known.value(shape, slot.value) is not BAD:
            return slot.value
        self.blanks.append(slot.path)
        return self._stand_in(slot)

    def _list(self, slot: Slot, shape: ListOf) -> list[Any]:
        if is_steps(shape) and not slot.body and (shape.fewest or self._point is not None):
            self.fillers.append((*slot.path, 0))
            return [_ANY_STEP]
        items = [self._sound(slot.child(at)) for at in range(len(slot.body))]
        items += [self._sound(slot.child(len(slot.body))) for _ in range(len(items), shape.fewest)]
        if shape.schema.get("uniqueItems"):
            items = [each for at, each in enumerate(items) if each not in items[:at]]
        return [each for each in items if each is not None]

    def _mapping(self, slot: Slot) -> dict[str, Any]:
        record = slot.shape
        assert isinstance(record, Record)
        if is_free(record):
            return self._entries(slot)
        keys = [key for key in slot.filled() if key in record.names]
        if is_test(record) and not keys:
            self.fillers.append(slot.path)
            return _ANY_TEST
        keys += [key for key in needed(slot) if key not in keys]
        lacks_lead = record.one_of or (not keys and "minProperties" in record.schema)
        if lacks_lead and not is_ability(record) and set(keys).isdisjoint(record.one_of):
            keys += offered_leads(record)[:1]
        body = {key: self._sound(slot.child(key)) for key in keys}
        if is_ability(record) and body.keys().isdisjoint([*record.one_of, "do", "manual"]):
            self.fillers.append((*slot.path, "do", 0))
            if "when" in body or "when" not in record.properties:
                return body | {"do": [_ANY_STEP]}
            return body | (_ANY_GRANT if slot.key == "grant" else _ANY_RULE)
        return body

    def _entries(self, slot: Slot) -> dict[str, Any]:
        entries = {str(each.key).strip(): self._sound(each) for each in slot.children()}
        if "" in entries or not entries:
            self.blanks.append(slot.path)
            entries["99" if slot.word == "rows" else "x"] = entries.pop("", 1)
        return entries

    def _ability(self, slot: Slot) -> dict[str, Any]:
        """One that breaks the schema gives way, unless it is the one that is being tried."""
        body, known = self._mapping(slot), slot.known
        if self._point is None or self._point[: len(slot.path)] != slot.path:
            read = {"it": known.value(slot.shape, body)}
            note_blanks(read)
            if read["it"] is BAD or not known.schema.accepts(slot.shape.schema, read["it"]):
                self.fillers.append(slot.path)
                least = {key: body[key] for key in needed(slot)}
                return least | (
                    _ANY_RULE if slot.shape.has_field("manual") else {"do": [_ANY_STEP]}
                )
        return body

    def _stand_in(self, slot: Slot) -> Any:
        known = slot.known
        shape = slot.declared if isinstance(slot.declared, Reference) else slot.shape
        if isinstance(shape, Reference):
            return next((each["id"] for each in known.pieces(shape.kind)), None)
        if isinstance(shape, Word) and not shape.declares:
            return next(iter(known.words(shape.lists)), None)
        if isinstance(shape, KeywordUse):
            self.fillers.append((*slot.path, "do"))
            return _ANY_GRANT if len(branches(slot.declared)) > 1 else None
        if isinstance(shape, Text):
            return next((text for text in _ANY_TEXTS if known.value(shape, text) is not BAD), None)
        fresh = slot.holding(seed(slot, shape))
        if isinstance(fresh.shape, Record | ListOf) and fresh.fits:
            return self._sound(fresh)
        return fresh.value if fresh.value or isinstance(fresh.shape, Listed) else "x"


def needed(slot: Slot) -> list[str]:
    """The fields that this mapping must have, given those that it has."""
    schema, document = slot.shape.schema, slot.known.schema
    keys: list[str] = list(schema.get("required", ()))
    while "if" in schema and not (slot.path and is_ability(slot.shape)):
        given = {key: slot.body[key] for key in slot.filled()}
        arm: Schema = schema.get("then" if document.accepts(schema["if"], given) else "else", {})
        schema = document.flat(arm)
        keys += schema.get("required", ())
        ways = [each.get("required", []) for each in schema.get("anyOf", ())]
        if ways and not is_ability(slot.shape):  # The way that it has begun, or else the fullest.
            keys += max(ways, key=lambda way: (any(map(slot.has, way)), len(way)))
    return list(dict.fromkeys(keys))
