"""Which shape reads which part of a schema."""

from functools import partial
from weakref import WeakKeyDictionary

from delvekit.schemas import Document, Schema, alternatives
from delvekit.source.shapes.base import Shape
from delvekit.source.shapes.choice import Choice
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.source.shapes.lists import ListOf
from delvekit.source.shapes.records import Record
from delvekit.source.shapes.scalars import (
    Anything,
    Listed,
    Null,
    Number,
    Reference,
    Text,
    Truth,
    Word,
)

_TEXT_MARKS = ("x-ref", "x-word", "x-declares", "x-file", "x-markup", "pattern")
_OBJECT_MARKS = ("properties", "additionalProperties", "propertyNames", "required")
_compiled: WeakKeyDictionary[Document, dict[int, tuple[object, Shape]]] = WeakKeyDictionary()


def shape_of(document: Document, part: Schema | bool) -> Shape:
    """Shapes compile their parts on first use, so recursion is free and start-up is short."""
    known = _compiled.setdefault(document, {})
    if id(part) not in known:
        known[id(part)] = part, _compile(document, document.flat(part))
    return known[id(part)][1]


def branches_of(document: Document, schema: Schema) -> list[Schema]:
    """The alternatives of a flat schema, each complete by itself; none if it has one shape."""
    if "enum" in schema or "const" in schema:
        return []
    if isinstance(schema.get("type"), list):
        return [schema | {"type": name} for name in schema["type"]]
    parts = [document.flat(each) for each in alternatives(schema)]
    # Beside `properties`, the branches only narrow a mapping whose fields are already known.
    if "properties" in schema and not any(
        key not in schema["properties"] for part in parts for key in part.get("properties", ())
    ):
        return []
    skipped = ("oneOf", "anyOf", "default", "description", "x-expects")
    shared = {key: value for key, value in schema.items() if key not in skipped}
    return [document.flat({"allOf": [shared, part]}) for part in parts]


def type_of(schema: Schema) -> str | None:
    if "type" in schema:
        return str(schema["type"])
    if any(mark in schema for mark in _OBJECT_MARKS):
        return "object"
    if "items" in schema:
        return "array"
    return "string" if any(mark in schema for mark in _TEXT_MARKS) else None


def _compile(document: Document, schema: Schema) -> Shape:
    compile = partial(shape_of, document)
    if "enum" in schema or "const" in schema:
        return Listed(schema, [schema["const"]] if "const" in schema else schema["enum"])
    if branches := branches_of(document, schema):
        return Choice(schema, branches, compile)
    match type_of(schema):
        case "object":
            return Record(schema, compile, document)
        case "array":
            return ListOf(schema, compile)
        case "integer" | "number" as name:
            return Number(schema, whole=name == "integer")
        case "boolean":
            return Truth(schema)
        case "null":
            return Null(schema)
        case "string" if "x-keyword" in schema:
            return KeywordUse(schema)
        case "string" if "x-ref" in schema:
            return Reference(schema)
        case "string":
            return Word(schema) if "x-word" in schema or "x-declares" in schema else Text(schema)
    return Anything(schema)
