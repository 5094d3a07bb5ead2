"""Values as they are written: plain data with no defaults, and what differs between two."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.source.nodes import NULLS, Fields, Items, Node, Scalar
from delvekit.source.shapes.scalars import number_in
from delvekit.source.sheets.cells import held_in

_TRUTHS = {"true": True, "false": False}
_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")


def typed(text: str) -> Any:
    """What an unquoted text is. One that a number would respell, such as 1.10, stays text."""
    if text in NULLS:
        return text if text in ("Null", "NULL") else None  # A card may be called Null.
    if text[0] in "-0123456789" and str(number := number_in(text)) == text:
        return number
    return _TRUTHS.get(text, text)


def spelling(value: Any) -> str:
    return value if isinstance(value, str) else str(value).lower()


def written(node: Node) -> Any:
    """A value whose fault has been reported is None."""
    if isinstance(node, Fields):
        return {key: written(each) for key, each in node.values.items() if key != "<<"}
    if isinstance(node, Items):
        return [written(each) for each in node.items]
    if not isinstance(node, Scalar):
        return None
    if node.plain:
        return typed(node.text)
    text = held_in(node)
    return typed(text) if node.file.is_sheet and text not in NULLS else text


def same(one: Any, other: Any) -> bool:
    """Whether they read alike. The order of fields does not count, nor do a number's quotes."""
    if one is other:
        return True
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(v, other[k]) for k, v in one.items())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if any(each is None or isinstance(each, dict | list) for each in (one, other)):
        return False
    return spelling(one) == spelling(other)


def fingerprint(value: Any) -> str:
    """Equal for values that are the `same`."""
    if isinstance(value, dict):
        return "{" + ",".join(sorted(f"{k!r}:{fingerprint(v)}" for k, v in value.items())) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(fingerprint, value)) + "]"
    return "~" if value is None else repr(spelling(value))


def without_nulls(value: Any) -> Any:
    """A field that is null is one that is not there."""
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return [without_nulls(each) for each in value] if isinstance(value, list) else value


def value_at(data: Any, path: FieldPath) -> Any:
    return value_at(data[path[0]], path[1:]) if path else data


def with_value(data: Any, path: FieldPath, value: Any) -> Any:
    """A copy that shares all that is off the path."""
    if not path:
        return value
    copy, step = data.copy(), path[0]
    below = data.get(step, {}) if isinstance(data, dict) else data[step]
    copy[step] = with_value(below, path[1:], value)
    return copy


def leaves(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    if isinstance(value, dict | list):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, (*path, step))
    else:
        yield path, value


def differences(old: Any, new: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    """Each field that differs, within mappings, and its new value. That is None if it is gone."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), (*path, key))
    elif isinstance(new, dict) and new and old is None:
        yield from differences({}, new, path)
    elif isinstance(old, dict) and old and new is None:
        yield from differences(old, {}, path)
    elif not same(old, new):
        yield path, new


def field_at(value: Any, path: FieldPath) -> Any:
    """None if it is not there."""
    for step in path:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def holds(node: Node, value: Any) -> bool:
    """Whether a node that was read is this value, but for fields that are null."""
    if type(node) is Scalar:
        if node.text == value and node.text not in NULLS:
            return True
        return same(written(node), value)
    if type(node) is Items and isinstance(value, list):
        return len(node.items) == len(value) and all(map(holds, node.items, value))
    if type(node) is Fields and isinstance(value, dict):
        return all(holds(each, value.get(key)) for key, each in node.values.items()) and all(
            key in node.values or each is None for key, each in value.items()
        )
    return False


def tidied(value: Any) -> Any:
    """Text as a file gives it back. A browser ends its lines with a return as well."""
    if isinstance(value, dict):
        return {tidied(str(key)): tidied(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [tidied(each) for each in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str):
        lines = unicodedata.normalize("NFC", value).replace("\ufeff", "")
        return _UNPRINTABLE.sub("", _BREAK.sub("\n", lines))
    return value
