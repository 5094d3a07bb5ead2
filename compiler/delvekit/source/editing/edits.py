"""An edit to a piece as the pack has it, carried over to the piece as it is written."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias

from delvekit.diagnostics import FieldPath
from delvekit.schemas import GameSchema
from delvekit.source.editing.splices import Unwritable
from delvekit.source.editing.values import same
from delvekit.source.names import fold
from delvekit.source.sets.catalog import Entry

How: TypeAlias = Literal["set", "insert", "remove"]


class Edit(NamedTuple):
    """With no `field`, it inserts or removes the whole piece."""

    kind: str
    id: str
    field: FieldPath
    value: Any = None
    how: How = "set"


def holder_of(data: Any, field: FieldPath) -> Any:
    """The list or mapping in which a field lies. A mapping that is not yet written is made."""
    for step in field[:-1]:
        data = data.setdefault(step, {}) if isinstance(data, dict) else data[step]
    return data


def applied(schema: GameSchema, entry: Entry, value: Any, edits: Sequence[Edit]) -> Any:
    """The written `value` after the edits. Every path is into the piece as it is now."""
    for edit in edits:
        within = edit.field[:-1]
        moves_others = edit.how != "set" and isinstance(edit.field[-1], int)
        others = (each for each in edits if each is not edit)
        if moves_others and any(each.field[: len(within)] == within for each in others):
            raise Unwritable
        try:
            value = _applied(value, entry.data, edit.field, edit, _shorthands(schema))
        except (LookupError, TypeError, AttributeError) as error:
            raise Unwritable("That value is no longer there.") from error
    return value


def _applied(value: Any, data: Any, path: FieldPath, edit: Edit, shorthands: set[str]) -> Any:
    """`data` is the same value, normalised. What was left to a default is taken from it."""
    if not path:
        return edit.value
    step, is_last = path[0], len(path) == 1
    value = data if value is None else value
    if isinstance(step, int):
        is_lone = not isinstance(value, list)
        items = [value] if is_lone else list(value)
        if is_last and edit.how == "insert":
            items.insert(step, edit.value)
        elif is_last and edit.how == "remove":
            del items[step]
        else:
            below = data[step] if data else None  # A piece with errors may have no data.
            items[step] = _applied(items[step], below, path[1:], edit, shorthands)
        return items[0] if is_lone and len(items) == 1 else items
    value, data, short = {} if value is None else value, data or {}, ""
    if not isinstance(value, dict):
        keys = sorted(data, key=lambda key: (key not in shorthands, not same(data[key], value)))
        short, value = keys[0], {keys[0]: value}
    key = step if step in value else next((k for k in value if fold(k) == fold(step)), step)
    fields = dict(value)
    if is_last and edit.how == "remove":
        fields.pop(key, None)
    else:
        fields[key] = _applied(value.get(key), data.get(step), path[1:], edit, shorthands)
    is_short = list(fields) == [short] and not isinstance(fields[short], dict)
    return fields[short] if is_short else fields


@cache
def _shorthands(schema: GameSchema) -> set[str]:
    found: set[str] = set()
    waiting: list[Any] = [schema.root, schema.definitions]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            found.update([part["x-shorthand"]] if "x-shorthand" in part else [])
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part
    return found
