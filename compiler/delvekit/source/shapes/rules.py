"""The last word is the schema's own: rules that span fields, which no one shape can judge."""

from collections.abc import Iterator
from typing import Any

from delvekit.diagnostics import series
from delvekit.schemas import Document, Schema
from delvekit.source.nodes import Node, descend
from delvekit.source.shapes.base import BAD, Reading
from delvekit.source.shapes.compiler import shape_of


def read_checked(document: Document, part: Schema, node: Node, field: str, reading: Reading) -> Any:
    """A value that is normalised and valid against `part`, or BAD."""
    value = shape_of(document, part).read(node, field, reading)
    return value if value is not BAD and obeys(document, part, value, node, reading) else BAD


def obeys(document: Document, part: Schema, value: Any, node: Node, reading: Reading) -> bool:
    if document.accepts(part, value):
        return True
    try:
        errors = list(_explainer(document, part).iter_errors(value))
    except RecursionError:
        errors = []
    told = set()
    for error in errors:
        path = tuple(error.absolute_path)
        if path not in told:
            told.add(path)
            field = next((step for step in reversed(path) if isinstance(step, str)), "it")
            where = descend(node, path) or descend(node, ["name"]) or node
            reading.fault(where, "broken-rule", _worded(error, field))
    if not errors:
        reading.fault(node, "broken-rule", "this does not fit the game's schema.")
    return False


def _explainer(document: Document, part: Schema) -> Any:
    """jsonschema, but following one branch of a choice: trying all is exponential in depth."""
    from jsonschema import Draft7Validator, ValidationError, validators

    def follow(validator: Any, branches: list[Schema], value: Any, schema: Schema) -> Iterator[Any]:
        valid = sum(document.accepts(branch, value) for branch in branches)
        if valid == 1 or (valid and branches is schema.get("anyOf")):
            return
        likely = [each for each in branches if _is_likely(validator, document.flat(each), value)]
        if likely and not valid and "x-message" not in schema:
            yield from validator.descend(value, likely[0])
        else:
            yield ValidationError("it must take exactly one of its forms")

    def condition(validator: Any, test: Schema, value: Any, schema: Schema) -> Iterator[Any]:
        arm = schema.get("then" if document.accepts(test, value) else "else", {})
        for error in validator.descend(value, arm):
            if said := document.flat(arm).get("x-message", schema.get("x-message")):
                error.schema = {"x-message": said}
            yield error

    checks = {"oneOf": follow, "anyOf": follow, "if": condition}
    extend: Any = validators.extend
    return extend(Draft7Validator, checks)(document.whole(part))


def _is_likely(validator: Any, branch: Schema, value: Any) -> bool:
    types = branch.get("type", [])
    types = [types] if isinstance(types, str) else types
    if types and not any(validator.is_type(value, each) for each in types):
        return False
    if "enum" in branch or "const" in branch:
        return False
    return not isinstance(value, dict) or all(key in value for key in branch.get("required", ()))


def _worded(error: Any, field: str) -> str:
    # Beside `anyOf`, the schema's message is about that.
    is_other = error.validator == "dependencies" and "anyOf" in error.schema
    if isinstance(error.schema, dict) and "x-message" in error.schema and not is_other:
        return str(error.schema["x-message"])
    rule = error.validator_value
    match error.validator:
        case "required":
            absent = [key for key in rule if key not in error.instance]
            return f"{field} needs {series(absent)} too."
        case "dependencies":
            key, needs = next(
                (key, [each for each in needs if each not in error.instance])
                for key, needs in rule.items()
                if key in error.instance
                and isinstance(needs, list)
                and not set(needs) <= error.instance.keys()
            )
            return f"{key} needs {series(needs)} beside it."
        case "multipleOf":
            return f"{field} must be a multiple of {rule}, not {error.instance}."
        case "not" if "x-message" in rule:
            return str(rule["x-message"])
        case "not" if "required" in rule:
            return f"{field} cannot have {series(rule['required'])} with its other fields."
        case "not" | None:
            return f"{field} is not allowed with the other fields."
    return f"{field} does not fit here: {error.message[-200:]}."
