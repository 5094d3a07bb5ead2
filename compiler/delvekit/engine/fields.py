"""The fields of a dataclass, a struct or a named tuple, with their types as written."""

import ast
import dataclasses
import inspect
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

import msgspec

from delvekit.compiled import source_of


class Field(NamedTuple):
    name: str
    shape: Any
    default: Callable[[], object] | None
    is_keyword: bool


def is_record(shape: object) -> bool:
    return isinstance(shape, type) and (
        dataclasses.is_dataclass(shape) or issubclass(shape, msgspec.Struct)
    )


def is_named_tuple(shape: object) -> bool:
    return isinstance(shape, type) and issubclass(shape, tuple) and hasattr(shape, "_fields")


def is_bare(record: Any) -> bool:
    """Whether making one is no more than setting its fields.

    Not with an `__init__` of its own, which a compiled `__new__` would call with no arguments.
    """
    made_as = getattr(record, "__dataclass_params__", None)
    if made_as is None or made_as.frozen or not made_as.init:
        return False
    return not hasattr(record, "__post_init__")


@cache
def fields_of(record: Any) -> list[Field]:
    shapes: dict[str, Any] = {}
    for base in reversed(record.__mro__):
        if is_named_tuple(base) or (is_record(base) and base is not msgspec.Struct):
            bare = type(base.__name__, (), {"__annotations__": _annotations(base)})
            shapes |= get_type_hints(bare, vars(sys.modules[base.__module__]))
    if is_named_tuple(record):
        return [Field(name, shapes[name], None, False) for name in record._fields]
    if issubclass(record, msgspec.Struct):
        return [
            Field(
                each.name, shapes[each.name], _default(each), each.name not in record.__match_args__
            )
            for each in msgspec.structs.fields(record)
        ]
    return [
        Field(each.name, shapes[each.name], _default(each), each.kw_only is True)
        for each in dataclasses.fields(record)
    ]


def _default(field: Any) -> Callable[[], object] | None:
    if callable(factory := field.default_factory):
        return lambda: factory()
    is_required = field.default is dataclasses.MISSING or field.default is msgspec.NODEFAULT
    return None if is_required else lambda: field.default


def _annotations(record: type) -> dict[str, Any]:
    """mypyc keeps only `list` of `list[Held]`, so a compiled class is read from its source."""
    file = Path(getattr(sys.modules[record.__module__], "__file__", None) or "")
    if not file.name.endswith(tuple(EXTENSION_SUFFIXES)):
        return inspect.get_annotations(record)
    is_ours = record.__module__.startswith("delvekit.")
    beside = file.with_name(f"{file.name.partition('.')[0]}.py")
    source = source_of(record.__module__) if is_ours else beside
    return {
        line.target.id: ast.unparse(line.annotation)
        for line in _classes(source)[record.__name__].body
        if isinstance(line, ast.AnnAssign) and isinstance(line.target, ast.Name)
    }


@cache
def _classes(source: Path) -> dict[str, ast.ClassDef]:
    module = ast.parse(source.read_bytes())
    return {each.name: each for each in module.body if isinstance(each, ast.ClassDef)}
