"""Mappings."""

import re
from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from delvekit.diagnostics import series, suggest
from delvekit.schemas import Document, Schema, alternatives
from delvekit.source.names import fold, mapping_hint, nearest_field
from delvekit.source.nodes import (
    NULLS,
    Fields,
    Node,
    Scalar,
    is_null,
    is_reported,
    node_of,
    quoted,
)
from delvekit.source.shapes.base import BAD, Compile, Fit, Reading, Shape
from delvekit.source.shapes.lists import ListOf
from delvekit.source.shapes.scalars import Word, is_inline_piece

_MOST_ORDERS = 500
_OF_IF = ("then", "else", "if")


class Record(Shape):
    """A mapping: named fields, or free keys, or both."""

    def __init__(self, schema: Schema, compile: Compile, document: Document) -> None:
        super().__init__(schema)
        self._compile = compile
        self._document = document
        self.properties: dict[str, Any] = schema.get("properties", {})
        self.required: list[str] = schema.get("required", [])
        self.shorthand: str | None = schema.get("x-shorthand")
        self._is_borne: bool = bool(schema.get("x-borne"))
        self.closed = schema.get("additionalProperties") is False
        self._shapes: dict[str, Shape] = {}
        self._orders: dict[tuple[str, ...], dict[str, Any]] = {}
        # `oneOf: [{required: [a]}, {required: [b]}]` asks for one field of several.
        branches = [document.flat(each) for each in alternatives(schema)]
        needs = [each.get("required", []) for each in branches]
        self.one_of = [keys[0] for keys in needs] if all(len(keys) == 1 for keys in needs) else []
        self._only_one = "oneOf" in schema and all(len(each) == 1 for each in branches)
        self._is_counted = bool(self.one_of or {"minProperties", "maxProperties"} & schema.keys())
        then, otherwise, test = [document.flat(schema.get(key, {})) for key in _OF_IF]
        self._then: list[str] = then.get("required", [])
        self._otherwise: list[str] = otherwise.get("required", [])
        self._deciding: Schema = test.get("properties", {})
        self._may_need = frozenset([*self.required, *self._then, *self._otherwise])
        self._known_key_shape: Shape | None = None
        self._known_names: list[str] | None = None
        self._known_defaults: dict[str, Any] | None = None
        self._usual: list[tuple[str, Any, bool]] | None = None

    def field(self, key: str) -> Shape | None:
        """The shape of a field, if this mapping can have it."""
        if key in self._shapes:
            return self._shapes[key]
        if key in self.properties:
            return self._shapes.setdefault(key, self._compile(self.properties[key]))
        for pattern, part in self.schema.get("patternProperties", {}).items():
            if re.search(pattern, key):
                return self._compile(part)
        return None if self.closed else self._compile(self.schema.get("additionalProperties", True))

    def may_have(self, key: str) -> bool:
        """Whether `field` would give a shape, without compiling it."""
        if key in self.properties or not self.closed:
            return True
        return "patternProperties" in self.schema and self.field(key) is not None

    @property
    def names(self) -> list[str]:
        """The fields that people write."""
        if self._known_names is None:
            flat = self._document.flat
            self._known_names = [
                key for key, part in self.properties.items() if not flat(part).get("x-generated")
            ]
        return self._known_names

    @property
    def offered(self) -> list[str]:
        """The fields that a hint may name: an older spelling is accepted, and never taught."""
        return [key for key in self.names if self.properties[key].get("x-older") is not True]

    @property
    def _defaults(self) -> dict[str, Any]:
        if self._known_defaults is None:
            flat = {key: self._document.flat(part) for key, part in self.properties.items()}
            self._known_defaults = {
                key: part["default"] for key, part in flat.items() if "default" in part
            }
        return self._known_defaults

    def _find_usual(self) -> list[tuple[str, Any, bool]]:
        """Each default, and whether it always applies and can be shared as it stands."""
        usual: list[tuple[str, Any, bool]] = []
        for key, default in self._defaults.items():
            is_firm = self.properties[key].keys().isdisjoint(("x-unless", "x-unless-borne"))
            is_bare = not isinstance(default, dict | list)
            is_bare = is_bare and not (default and isinstance(self.field(key), ListOf | Record))
            usual.append((key, default, is_firm and is_bare))
        self._usual = usual
        return usual

    @property
    def _key_shape(self) -> Shape | None:
        if self._known_key_shape is None and "propertyNames" in self.schema:
            self._known_key_shape = self._compile({"type": "string"} | self.schema["propertyNames"])
        return self._known_key_shape

    def _is_short(self, node: Node) -> bool:
        if not isinstance(node, Fields):
            return True
        return is_inline_piece(node) and self.properties.keys().isdisjoint(("name", "owned"))

    def _spelt_out(self, node: Node) -> Node:
        if not (self.shorthand and self._is_short(node)):
            return node
        key = Scalar(node.span, self.shorthand)
        return Fields(node.span, {key.text: node}, {key.text: key})

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        written = node
        if self.shorthand:
            node = self._spelt_out(node)
        if type(node) is not Fields:
            hint = ""
            if isinstance(node, Scalar) and (near := nearest_field(node.text, self.offered)):
                hint = mapping_hint(near, node.text)
            elif isinstance(node, Scalar) and "manual" in self.properties:
                hint = "Rules text is generated. For a rule that only people apply: {manual: TEXT}"
            return self.mismatch(node, field, reading, hint)
        outer, reading.is_borne = reading.is_borne, reading.is_borne or self._is_borne
        values, broken = self.read_fields(node, field, reading, is_short=node is not written)
        reading.is_borne = outer
        return BAD if broken else values

    def read_fields(
        self, node: Fields, field: str, reading: Reading, whole: bool = True, is_short: bool = False
    ) -> tuple[dict[str, Any], set[str]]:
        """The fields that could be read, and the names of the rest.

        Unless the mapping is `whole`, some of it is unknown, and no field is reported as missing.
        If it `is_short`, its one key was never typed, and messages do not use it.
        """
        values: dict[str, Any] = {}
        broken: set[str] = set()
        unknown: list[str] = []
        shapes = self._shapes
        for key, each in node.values.items():
            shape = shapes.get(key)
            if shape is None:
                if key == "<<" and is_reported(each):
                    broken.add(key)
                    whole = False
                    continue
                if self._key_shape and key not in self.properties:
                    free = self._free_key(node.keys[key], values, field, reading)
                    if free is BAD:
                        broken.add("")
                        continue
                    key = free
                shape = self.field(key)
                if shape is None:
                    unknown.append(key)
                    continue
            if type(each) is Scalar:
                text = each.text
                if text in NULLS and _is_unset(each, shape):
                    continue
                if text in shape.known:
                    values[key] = shape.known[text]
                    continue
            value = shape.read(each, field if is_short else key, reading)
            if value is BAD:
                broken.add(key)
            else:
                values[key] = value
        for key, default, is_simple in self._find_usual() if self._usual is None else self._usual:
            if key in values or key in broken:
                continue
            if is_simple:
                values[key] = default
            elif self._is_usual(key, values, reading):
                values[key] = self._default(key, default)
        missing = [] if values.keys() >= self._may_need else self._needed(values, broken)
        if missing or unknown:
            missing = [key for key in missing if key not in broken]
            for key in unknown:
                meant = self._unknown(node, key, missing if len(unknown) == 1 else [], reading)
                broken.update((key, meant))
                missing = [each for each in missing if each != meant]
                if meant in self._document.flat(self.schema.get("if", {})).get("required", ()):
                    missing = [each for each in missing if each not in self._otherwise]
            broken.update(missing)
            if missing and whole:
                self._missing(node, missing, field, reading)
        if self._is_counted and not broken and not self._counted(node, values, field, reading):
            broken.add("")
        return self._in_order(values) if len(values) > 1 else values, broken

    def _in_order(self, values: dict[str, Any]) -> dict[str, Any]:
        """The schema's order, so that the order of fields in a file cannot change the pack."""
        if not self.properties:
            return values
        written = tuple(values)
        if (order := self._orders.get(written)) is None:
            order = dict.fromkeys([*filter(values.__contains__, self.properties), *values])
            order = {} if tuple(order) == written else order
            if len(self._orders) < _MOST_ORDERS:
                self._orders[written] = order
        if not order:
            return values
        ordered = order.copy()
        ordered.update(values)
        return ordered

    def merge(self, parent: Node, child: Node) -> Node:
        if is_null(parent) or is_null(child):
            return child
        old, new = self._spelt_out(parent), self._spelt_out(child)
        if not (isinstance(old, Fields) and isinstance(new, Fields)):
            return child
        # Where a mapping holds one field of several, the child's choice stands alone.
        if self._only_one and any(key in new.values for key in self.one_of):
            old = old.without(*(key for key in self.one_of if key not in new.values))
        respelt = {fold(key): key for key in new.values} if self._key_shape else {}
        old = old.without(*(key for key in old.values if respelt.get(fold(key), key) != key))
        values = dict(old.values)
        for key, node in new.values.items():
            shape = self.field(key) if key in values else None
            values[key] = shape.merge(values[key], node) if shape else node
        return Fields(new.span, values, old.keys | new.keys)

    def needs(self) -> list[str]:
        """The fields that must be written when nothing else is."""
        return self._needed(dict(self._defaults), set())

    def with_stand_ins(self, values: dict[str, Any], broken: set[str]) -> dict[str, Any]:
        """`values` with a default or a stand-in for each broken field that it must have."""
        filled = {
            key: self._default(key, self._defaults[key]) for key in broken & set(self._defaults)
        }
        filled |= values
        for key in self._needed(filled, set()):
            shape = self.field(key)
            filled[key] = shape.stand_in() if shape else BAD
        return filled

    def _free_key(self, key: Scalar, values: dict[str, Any], field: str, reading: Reading) -> Any:
        assert self._key_shape
        name = self._key_shape.read(key, f"a key of {field}", reading)
        if name is not BAD and str(name) in values:
            return reading.fault(key, "duplicate-key", f"{field} has '{name}' twice.", "Keep one.")
        return name if name is BAD else str(name)

    def _is_usual(self, key: str, values: dict[str, Any], reading: Reading) -> bool:
        """A default gives way to the fields in `x-unless`, or by `x-unless-borne` to a bearer."""
        part = self.properties[key]
        if reading.is_borne and part.get("x-unless-borne"):
            return False
        return "x-unless" not in part or values.keys().isdisjoint(part["x-unless"])

    def _default(self, key: str, default: Any) -> Any:
        if not default and default != {}:
            return [] if default == [] else default
        shape = self.field(key)
        if shape and (isinstance(default, dict | list) or isinstance(shape, ListOf | Record)):
            # A default has defaults of its own. One that names words is taken as it stands.
            value = shape.read(node_of(default), key, Reading())
            return deepcopy(default) if value is BAD else value
        return default

    def _needed(self, values: dict[str, Any], broken: set[str]) -> list[str]:
        needed = [key for key in self.required if key not in values]
        if "if" in self.schema:
            then, otherwise = self._then, self._otherwise
            lacks_any = not all(map(values.__contains__, then + otherwise))
            if lacks_any and broken.isdisjoint(self._deciding):
                arm = then if self._document.accepts(self.schema["if"], values) else otherwise
                needed += [key for key in arm if key not in values]
        return list(dict.fromkeys(needed)) if needed else needed

    def _unknown(self, node: Fields, key: str, missing: list[str], reading: Reading) -> str:
        """Report a field that does not exist, and return the one that was probably meant."""
        free = [name for name in self.offered if name not in node.values]
        meant = nearest_field(key, [*missing, *free])
        if (before := key.partition(":")[0]) != key and before in self.properties:
            meant, hint = before, f"Put a space after the colon: {key.replace(':', ': ', 1)}"
        elif (number := key.rpartition("_at_")[0]) in self.offered:  # as in xp_at_most
            meant, hint = None, f"Write {number}: {{{key[len(number) + 1 :]}: ...}}"
        elif key == "source" and "not" in self.properties:
            meant, hint = None, "It goes under when, as in when: {would: damage, source: ...}"
        elif meant not in missing and (holder := self._holder_of(key)):
            meant, hint = holder, f"It goes under {holder}, as in {holder}: {{{key}: ...}}"
        elif meant:
            hint = f"Did you mean '{meant}'?"
        elif len(missing) == 1:
            meant, hint = missing[0], f"Did you mean '{missing[0]}', which is missing?"
        elif meant := nearest_field(key, self.offered):
            hint = f"Did you mean '{meant}'? That is given already, here or in what this extends."
        else:
            hint = f"The fields here are {series(self.offered)}." if self.names else "Remove it."
            hint = hint if len(self.offered) <= 24 else suggest(key[:100], self.offered)
        reading.fault(node.keys[key], "unknown-field", f"there is no field {quoted(key)}.", hint)
        shape, value = self.field(meant) if meant else None, node.values[key]
        if isinstance(shape, Word) and shape.declares and isinstance(value, Scalar):
            reading.declare(shape.declares, fold(value.text))  # so that its users stay quiet
        return meant or key

    def _holder_of(self, key: str) -> str | None:
        """The field, if any, inside which `key` belongs."""
        for name in sorted(self.names, key=lambda name: name != "do"):
            # A step's `else` has every key of a step, and is never where one was meant to go.
            if name != "else" and (shape := self.field(name)) and shape.has_field(key):
                return name
        return None

    def has_field(self, key: str) -> bool:
        return key in self.names

    def _missing(self, node: Fields, missing: list[str], field: str, reading: Reading) -> None:
        for key in missing:
            if key in node.values:
                shape = self.field(key)
                hint = f"It must be {shape.expects()}." if shape else ""
                reading.fault(node.keys[key], "missing-field", f"{key} has no value.", hint)
        if absent := [key for key in missing if key not in node.values]:
            shapes = [(key, self.field(key)) for key in absent]
            hint = series([f"{key} ({shape.expects()})" for key, shape in shapes if shape])
            verb = "is" if len(absent) == 1 else "are"
            message = f"{series(absent)} {verb} missing{' from ' + field if field else ''}."
            where = node.values.get("name", node)
            reading.fault(where, "missing-field", message, f"Add {hint}." if hint else "")

    def _counted(self, node: Fields, values: dict[str, Any], field: str, reading: Reading) -> bool:
        field = field or "it"
        if self.one_of:
            given = [key for key in node.values if key in self.one_of and key in values]
            if not given:
                message = f"{field} needs one of {listing(self.one_of)}."
                reading.fault(node, "missing-field", self.schema.get("x-message", message))
                return False
            if len(given) > 1 and self._only_one:
                return report_several(node, given, field, reading) is not BAD
        fewest, most = self.schema.get("minProperties", 0), self.schema.get("maxProperties")
        if len(values) < fewest:
            hint = f"The fields here are {listing(self.offered)}." if self.names else ""
            reading.fault(
                node, "missing-field", f"{field} needs at least {fewest} of its fields.", hint
            )
            return False
        if most is not None and len(values) > most:
            message = f"{field} takes at most {most} of its fields, and has {series(list(values))}."
            reading.fault(node, "conflicting-fields", message)
            return False
        return True

    def fit(self, node: Node, reading: Reading) -> Fit:
        if self.shorthand and self._is_short(node) and (shape := self.field(self.shorthand)):
            return min(shape.fit(node, reading), Fit.WRAPPED)
        return Fit.EXACT if isinstance(node, Fields) else Fit.NO

    def expects(self) -> str:
        keys = self.required or self.one_of[:1] or self.names[:1]
        return f"a mapping such as {{{keys[0]}: ...}}" if keys else "a mapping"

    def spellings(self, reading: Reading) -> Iterable[str]:
        shape = self.field(self.shorthand) if self.shorthand else None
        return shape.spellings(reading) if shape else ()


def _is_unset(node: Scalar, shape: Shape) -> bool:
    return is_null(node) and not shape.takes_null(node)


def listing(words: list[str]) -> str:
    if len(words) > 12:
        return f"{', '.join(words[:12])} and {len(words) - 12} more"
    return series(words, "or")


def report_several(node: Fields, keys: list[str], field: str, reading: Reading) -> Any:
    message = f"{field} takes one of {series(keys)} at a time."
    hint = f"Keep one, or where a list is allowed, write [{{{keys[0]}: ...}}, {{{keys[1]}: ...}}]."
    return reading.fault(node.keys[keys[1]], "conflicting-fields", message, hint)
