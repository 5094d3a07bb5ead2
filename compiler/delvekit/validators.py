"""Validating against a JSON Schema: by native code where there is any, and else in plain Python.

A browser has no jsonschema-rs. Nor can `jsonschema` stand in, since it needs the native rpds-py.
"""

import json
from typing import Any, Protocol


class Validator(Protocol):
    def accepts(self, value: Any) -> bool: ...

    def first_flaw(self, value: Any) -> list[str]:
        """The path to a part that is wrong, in a value that is not accepted."""


class NativeValidator:
    def __init__(self, schema: dict[str, Any]) -> None:
        import jsonschema_rs

        self._validator = jsonschema_rs.Draft7Validator(schema)

    def accepts(self, value: Any) -> bool:
        return self._validator.is_valid(value)

    def first_flaw(self, value: Any) -> list[str]:
        return [str(step) for step in next(self._validator.iter_errors(value)).instance_path]


class PlainValidator:
    def __init__(self, schema: dict[str, Any]) -> None:
        draft = {"$schema": "http://json-schema.org/draft-07/schema#"}
        self._schema = json.loads(json.dumps(draft | schema), object_hook=_without_const)
        self._validate = self._compiled(says_where=False)  # many times quicker to make

    def accepts(self, value: Any) -> bool:
        return _refusal(self._validate, value) is None

    def first_flaw(self, value: Any) -> list[str]:
        return list(_refusal(self._compiled(says_where=True), value).path[1:])

    def _compiled(self, says_where: bool) -> Any:
        import fastjsonschema

        return fastjsonschema.compile(
            self._schema, use_default=False, detailed_exceptions=says_where
        )


def _without_const(part: dict[str, Any]) -> dict[str, Any]:
    """fastjsonschema fails to compile `const` unless it is to say where."""
    if isinstance(part.get("const"), str | int | float):
        part["enum"] = [part.pop("const")]
    return part


def _refusal(validate: Any, value: Any) -> Any:
    try:
        validate(value)
    except ValueError as error:
        return error
    return None


def validator_of(schema: dict[str, Any]) -> Validator:
    try:
        return NativeValidator(schema)
    except ImportError:
        return PlainValidator(schema)
