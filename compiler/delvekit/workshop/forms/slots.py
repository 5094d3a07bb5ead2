"""A place in a draft, with the shape that reads it.

A path is the same however a value is written: a lone step is the first of a list, and a shorthand
is its field. A change keeps those spellings for as long as they can hold it.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Final

from delvekit.diagnostics import FieldPath, UsageError
from delvekit.source.nodes import node_of
from delvekit.source.shapes import ListOf, Record, Shape, shape_of
from delvekit.source.shapes.base import Fit
from delvekit.source.shapes.choice import Choice
from delvekit.source.shapes.scalars import Anything, Listed, Null, Reference, Truth
from delvekit.workshop.forms.known import Known

_ANY: Final[dict[str, Any]] = {}
_ANY_LIST: Final = {"type": "array", "items": _ANY}
_ANY_MAPPING: Final = {"type": "object", "additionalProperties": _ANY}


class BadAction(UsageError):
    """An action is malformed, or is for a part of the draft that is no longer there."""


def branches(shape: Shape) -> list[Shape]:
    found = shape.branches if isinstance(shape, Choice) else [shape]
    return [each for each in found if not isinstance(each, Null)]


def is_step(shape: Shape) -> bool:
    return isinstance(shape, Choice) and any("else" in r.properties for r in shape.records[:1])


def is_steps(shape: Shape) -> bool:
    return isinstance(shape, ListOf) and is_step(shape.item)


def is_ability(shape: Shape) -> bool:
    keys = shape.properties if isinstance(shape, Record) else {}
    return "do" in keys and ("manual" in keys or "when" in keys)


def is_test(shape: Shape) -> bool:
    return isinstance(shape, Record) and {"not", "any"} <= shape.properties.keys()


def names_a_piece(shape: Shape) -> bool:
    """A text that is kept as it is typed, for the game to look up."""
    return not shape.schema.keys().isdisjoint(("x-names", "x-names-as"))


def is_free(shape: Shape) -> bool:
    """A mapping whose keys are the designer's own, such as the names of counters."""
    return isinstance(shape, Record) and not shape.closed and not shape.properties


@cache
def leads(record: Record) -> tuple[list[str], bool]:
    """The keys that can open a mapping, and whether it takes only one of them."""
    schema = record.schema
    if record.one_of:
        keys, only_one = record.one_of, "oneOf" in schema
    elif record.required:
        keys, only_one = record.required[:1], True
    elif either := [k for arm in ("if", "else") for k in schema.get(arm, {}).get("required", ())]:
        keys, only_one = either, True
    else:
        follows = {"of", *schema.get("dependencies", ())}
        keys, only_one = [key for key in record.names if key not in follows], False
    return list(keys), only_one


def _branch(known: Known, shape: Shape, value: Any) -> Shape:
    if isinstance(shape, Choice) and value is not None:
        if isinstance(value, dict) and shape.records:
            return _record_for(shape, tuple(value))
        node = node_of(value)
        best = max(shape.branches, key=lambda each: each.fit(node, known))
        if best.fit(node, known) is Fit.NO:  # Half-typed text stays in its box.
            typed = (
                s for s in shape.branches if not isinstance(s, Listed | Truth | Record | ListOf)
            )
            return next(typed, best)
        shape = best
    if isinstance(shape, Reference) and isinstance(value, dict):
        return shape_of(known.schema, known.piece_part(shape.kind))
    if isinstance(shape, Anything) and isinstance(value, dict | list):
        return shape_of(known.schema, _ANY_LIST if isinstance(value, list) else _ANY_MAPPING)
    return shape


def _record_for(shape: Choice, keys: tuple[str, ...]) -> Record:
    def score(record: Record) -> tuple[bool, int, int]:
        unknown = sum(key not in record.properties for key in keys) if record.closed else 0
        given = sum(key in keys for key in record.required)
        is_whole = not unknown and given == len(record.required)
        return is_whole, given + any(key in keys for key in record.required[:1]), -unknown

    if (known := _RECORDS.get((shape, keys))) is None:
        known = max(shape.records, key=score)
        if len(_RECORDS) < 10_000:
            _RECORDS[shape, keys] = known
    return known


_RECORDS: dict[tuple[Choice, tuple[str, ...]], Record] = {}


class Slot:
    """`value` is None where nothing is written."""

    def __init__(
        self, known: Known, declared: Shape, value: Any, parent: "Slot | None" = None, key: Any = ""
    ) -> None:
        self.known, self.declared, self.value, self.parent = known, declared, value, parent
        self.key: str | int = key
        self.path: FieldPath = (*parent.path, key) if parent else ()
        self.shape = shape = _branch(known, declared, value)
        self.body: Any = value
        """The value spelt out in full."""
        if isinstance(shape, ListOf) and not isinstance(value, list):
            self.body = [] if value is None else [value]
        elif isinstance(shape, Record) and value is None:
            self.body = {}
        elif isinstance(shape, Record) and shape.shorthand and _is_short(shape, value):
            self.body = {shape.shorthand: value}

    @property
    def route(self) -> FieldPath:
        """Its path in an action. A key that can be retyped goes by its position."""
        if self.parent is None:
            return ()
        is_named = is_free(self.parent.shape) and self.key in self.parent.body
        return (
            *self.parent.route,
            list(self.parent.body).index(self.key) if is_named else self.key,
        )

    @property
    def word(self) -> str:
        """The nearest key: an entry of a list goes by the list's."""
        return next(each.key for each in self.upward() if isinstance(each.key, str))

    @property
    def fits(self) -> bool:
        """False for a value that no control can show, such as a list in place of a number."""
        if isinstance(self.shape, Record):
            return isinstance(self.body, dict)
        return isinstance(self.shape, ListOf) or not isinstance(self.value, dict | list)

    def has(self, key: str) -> bool:
        return isinstance(self.body, dict) and self.body.get(key) is not None

    def filled(self) -> list[Any]:
        if isinstance(self.body, list):
            return list(range(len(self.body)))
        return [key for key in self.body if self.has(key)] if isinstance(self.body, dict) else []

    def child(self, key: Any) -> "Slot":
        shape, body = self.shape, self.body
        if isinstance(shape, ListOf) and type(key) is int and 0 <= key <= len(body):
            return Slot(self.known, shape.item, body[key] if key < len(body) else None, self, key)
        if isinstance(shape, Record) and isinstance(body, dict):
            if type(key) is int and is_free(shape) and 0 <= key < len(body):
                key = list(body)[key]
            field = shape.field(key) if isinstance(key, str) else None
            if field or (isinstance(key, str) and key in body):
                field = field or shape_of(self.known.schema, _ANY)
                return Slot(self.known, field, body.get(key), self, key)
        raise BadAction("That part of the form is no longer there.")

    def children(self) -> list["Slot"]:
        is_open = isinstance(self.shape, Record | ListOf) and self.fits
        return [self.child(key) for key in self.filled()] if is_open else []

    def at(self, route: Sequence[Any]) -> "Slot":
        return self.child(route[0]).at(route[1:]) if route else self

    def upward(self) -> Iterator["Slot"]:
        slot: Slot | None = self
        while slot:
            yield slot
            slot = slot.parent

    def holding(self, value: Any) -> "Slot":
        """The same place with another value, to look into."""
        return Slot(self.known, self.declared, value, self.parent, self.key)

    def spelt(self, body: Any) -> Any:
        """A new body, written as briefly as the old one was."""
        if self.value is not None and self.body is not self.value and len(body) == 1:
            if isinstance(body, list):
                return body if isinstance(body[0], list) else body[0]
            if body.keys() == self.body.keys():
                return next(iter(body.values()))
        return body

    def with_child(self, key: Any, value: Any) -> Any:
        if isinstance(self.body, list):
            return self.spelt([*self.body[:key], value, *self.body[key + 1 :]])
        return self.spelt(self.body | {key: value})

    def put(self, value: Any) -> Any:
        """The whole draft, with this value here."""
        return self.parent.put(self.parent.with_child(self.key, value)) if self.parent else value

    @property
    def is_needed(self) -> bool:
        """Whether its mapping means nothing without it."""
        if self.parent is None or not isinstance(record := self.parent.shape, Record):
            return self.parent is None
        keys, only_one = leads(record)
        needs = record.schema.get("dependencies", {})
        by_others = (needs.get(key) for key in self.parent.filled())
        if any(isinstance(each, list) and self.key in each for each in by_others):
            return True
        return self.key in record.required or (only_one and self.key in keys)

    def removed(self) -> Any:
        """The whole draft without it, and without what that leaves empty and idle."""
        parent = self.parent
        if parent is None:
            raise BadAction("A piece cannot be taken out of itself.")
        if isinstance(parent.body, list):
            body: Any = [each for at, each in enumerate(parent.body) if at != self.key]
        else:
            body = {key: each for key, each in parent.body.items() if key != self.key}
        holder = parent.parent
        stays = holder is None or parent.is_needed or is_ability(parent.shape)
        stays = stays or (is_steps(parent.shape) and not _is_optional(parent))
        stays = stays or (isinstance(parent.key, int) and isinstance(body, dict))
        return parent.put(body) if body or stays else parent.removed()


def _is_optional(steps: Slot) -> bool:
    """Not one side of a choice, nor a row of a table."""
    return isinstance(steps.key, str) and not (steps.parent and is_free(steps.parent.shape))


def _is_short(record: Record, value: Any) -> bool:
    if not isinstance(value, dict):
        return True
    is_piece = "name" in value or "owned" in value
    return is_piece and record.properties.keys().isdisjoint(("name", "owned"))
