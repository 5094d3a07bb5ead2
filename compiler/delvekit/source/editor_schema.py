"""The schema for editors. It accepts what the loader accepts, so they underline only mistakes."""

import re
from collections.abc import Sequence
from typing import Any

from delvekit.schemas import GameSchema, Schema, alternatives
from delvekit.source.shapes.compiler import branches_of, type_of
from delvekit.source.shapes.scalars import TRUTHS

_NULL = {"type": "null"}
_SCALAR = ["string", "number", "boolean"]
_NUMERAL = r"^\s*([+−-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?|0x[0-9a-fA-F]+|0o[0-7]+)\s*$"
_N = {"description": "The keyword's number.", "enum": ["N", "-N", "+N"]}
_SHOWN = ("description", "default")
_IS_OWNED = {"properties": {"owned": {"not": {"enum": [False, None]}}}, "required": ["owned"]}


def authoring_schema(schema: GameSchema) -> Schema:
    return _Deriver(schema).root()


class _Deriver:
    """A mapping is `partial` where `extends` or a default may supply the rest of it."""

    def __init__(self, schema: GameSchema) -> None:
        self.schema = schema
        self.definitions: dict[str, Schema] = {}
        self._in_keyword = False

    def root(self) -> Schema:
        schema = self.schema
        properties = self.written(schema.flat(schema.borrow("common", "set")), True)["properties"]
        properties["game"] = {"description": "The game that the set is for."}
        properties["game"] |= _listed([schema.name])
        needs = {}
        for kind in schema.kinds:
            properties[kind], needs[kind] = self._kind(kind)
        for name in schema.words:
            properties[name] = self._field(schema.properties[name], False)
            properties[name].pop("default", None)
        parts = {"figures": schema.figures, "options": schema.options, "print": schema.print}
        properties |= {name: self._field(part, True) for name, part in parts.items()}
        return {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": f"A delvekit set: {schema.root.get('title', schema.name)}",
            "type": ["object", "null"],
            "properties": properties,
            "patternProperties": {"^x-": {"description": "A place for anchors. It is not read."}},
            "additionalProperties": False,
            # A file of pieces alone does not show whether its set is owned.
            "if": {"type": "object", "required": ["game"], "not": _IS_OWNED},
            "then": {"properties": needs},
            "definitions": self.definitions,
        }

    def _kind(self, kind: str) -> tuple[Schema, Schema]:
        schema = self.schema
        flat = schema.flat(schema.piece(kind))
        extra = {name: schema.borrow("common", name) for name in ("extends", "silence")}
        piece = self.written(flat | {"properties": flat["properties"] | extra}, True)
        name = f"piece.{schema.kinds[kind].replace(' ', '_')}"
        self.definitions[name] = piece | {"required": ["name"]}
        entry = {"anyOf": [_ref(name), self.written(schema.borrow("common", "sheet"), False)]}
        listed = {"anyOf": [{"type": "array", "items": entry}, *entry["anyOf"], _NULL]}
        required = flat.get("required", [])
        unowned: Schema = {}
        if schema.flat(flat.get("if", {})).get("required") == ["owned"]:
            unowned = schema.flat(flat.get("else", {}))
        required = required + unowned.get("required", [])
        further = {key: unowned[key] for key in ("if", "then", "else") if key in unowned}
        excused = {"anyOf": [_IS_OWNED, {"required": ["extends"]}, {"required": ["from"]}]}
        needs = {"if": excused, "else": {"required": self._undefaulted(flat, required)} | further}
        return _shown(schema.flat(schema.properties[kind])) | listed, needs | {"items": needs}

    def _undefaulted(self, flat: Schema, keys: list[str]) -> list[str]:
        known = flat.get("properties", {})
        keys = [key for key in keys if "default" not in self.schema.flat(known.get(key, {}))]
        return list(dict.fromkeys(keys))

    def _field(self, part: Schema, partial: bool) -> Schema:
        """A field may be left empty, or be null to remove it."""
        flat = self.schema.flat(part)
        hidden = {"doNotSuggest": True} if flat.get("x-older") is True else {}
        return _shown(flat) | hidden | {"anyOf": [self.written(part, partial), _NULL]}

    def written(self, part: Schema | bool, partial: bool) -> Schema:
        if isinstance(part, dict) and "$ref" in part and part.keys() <= {"$ref", *_SHOWN}:
            name = part["$ref"].rpartition("/")[2] + (".partial" if partial else "")
            name += ".in_keyword" * self._in_keyword
            if name not in self.definitions:
                self.definitions[name] = {}
                self.definitions[name] = self.written(self.schema.target(part), partial)
            return _ref(name)
        flat = self.schema.flat(part)
        was = self._in_keyword
        self._in_keyword |= flat.get("x-numbered", False)
        forms = self._forms(flat, partial)
        self._in_keyword = was
        return _shown(flat) | forms

    def _forms(self, flat: Schema, partial: bool) -> Schema:
        if "enum" in flat or "const" in flat:
            older = flat["x-older"] if isinstance(flat.get("x-older"), list) else []
            return _listed([flat["const"]] if "const" in flat else flat["enum"], older)
        if branches := branches_of(self.schema, flat):
            if flat.keys() <= {"oneOf", "anyOf", "x-expects", *_SHOWN}:
                branches = alternatives(flat)  # as references, which keeps recursion finite
            return {"anyOf": [self.written(each, partial) for each in branches]}
        match type_of(flat):
            case "object":
                return self._mapping(flat, partial)
            case "array":
                return self._list(flat)
            case "integer" | "number":
                number = _only(flat, "type", "minimum", "maximum")
                numeral = {"type": "string", "pattern": _NUMERAL}
                return {"anyOf": [number, numeral, *[_N] * self._in_keyword]}
            case "boolean":
                return {"anyOf": [{"type": "boolean"}, _any_case(list(TRUTHS))]}
            case "null":
                return _NULL
            case "string" if "x-ref" in flat:
                return {"anyOf": [{"type": _SCALAR}, {"type": "object", "required": ["name"]}]}
            case "string":
                return self._text(flat)
        return {}

    def _text(self, flat: Schema) -> Schema:
        lists = flat.get("x-word") or flat.get("x-declares") or []
        lists = [lists] if isinstance(lists, str) else lists
        if words := [word for name in lists for word in self.schema.words.get(name, [])]:
            return {"type": _SCALAR, "examples": words}  # offered, though a set may add others
        return {"type": _SCALAR} | _only(flat, "pattern", "minLength", "maxLength")

    def _list(self, flat: Schema) -> Schema:
        items = flat.get("items", True)
        item = self.written({"anyOf": items} if isinstance(items, list) else items, False)
        whole = {"type": "array", "items": item} | _only(flat, "minItems", "maxItems")
        return {"anyOf": [whole, item]}

    def _mapping(self, flat: Schema, partial: bool) -> Schema:
        known = flat.get("properties", {})
        mapping: Schema = {
            "type": "object",
            "properties": {
                key: self._field(part, partial)
                for key, part in known.items()
                if not self.schema.flat(part).get("x-generated")
            },
        }
        others = flat.get("additionalProperties", True)
        if others is not True:
            mapping["additionalProperties"] = others and self._field(others, partial)
        if patterns := flat.get("patternProperties"):
            mapping["patternProperties"] = {k: self._field(p, partial) for k, p in patterns.items()}
        if names := flat.get("propertyNames"):
            mapping["propertyNames"] = self.written({"type": "string"} | names, False)
        if not partial:
            if required := self._undefaulted(flat, flat.get("required", [])):
                mapping["required"] = required
            needs = [self.schema.flat(each).get("required", []) for each in alternatives(flat)]
            if needs and all(self._undefaulted(flat, keys) for keys in needs):
                mapping["anyOf"] = [{"required": self._undefaulted(flat, keys)} for keys in needs]
        if short := flat.get("x-shorthand"):
            value = self.written(known[short], False)
            inline = {"anyOf": [{"not": {"type": "object"}}, {"required": ["name"]}]}
            return {"anyOf": [mapping, {"allOf": [value, inline]}]}
        return mapping


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _only(flat: Schema, *keys: str) -> Schema:
    return {key: flat[key] for key in keys if key in flat}


def _shown(flat: Schema) -> Schema:
    return _only(flat, *_SHOWN)


def _listed(values: list[Any], older: Sequence[str] = ()) -> Schema:
    """The values for completion, and the same in any letter case or in quotes."""
    words = [str(value) for value in values if not isinstance(value, bool)]
    words += [word for word, truth in TRUTHS.items() if any(value is truth for value in values)]
    return {"anyOf": [{"enum": [each for each in values if each not in older]}, _any_case(words)]}


def _any_case(words: list[str]) -> Schema:
    def spelt(word: str) -> str:
        if word.isdigit():
            return rf"\+?0*{word}(\.0*)?"
        return "".join(
            f"[{c.lower()}{c.upper()}]" if c.isalpha() else re.sub(r"[^\w -]", r"\\\g<0>", c)
            for c in word
        )

    return {"type": "string", "pattern": rf"^\s*({'|'.join(map(spelt, words))})\s*$"}
