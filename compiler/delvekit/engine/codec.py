"""State as plain data and back, and quick copies of it.

A shape is a dataclass or a struct, whose fields hold scalars, literals, `Any`, lists, tuples
(named or not), sets, dicts with text for keys, other shapes, and unions of these. Each shape's
decoder and copier are written from its annotations when they are first needed. `msgspec.convert`
cannot do this work: given a class that mypyc has compiled, it silently leaves its fields as dicts.
"""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Final, Literal, NoReturn, TypeVar, Union, cast, get_args, get_origin

from msgspec import ValidationError, to_builtins

from delvekit.compiled import built_module
from delvekit.engine.fields import fields_of, is_bare, is_named_tuple, is_record

T = TypeVar("T")
_SCALARS = (str, int, bool, NoneType)
_COPIERS: Final[dict[Any, Callable[[Any], Any]]] = {}
_ALIASERS: Final[dict[Any, Callable[[Any], Any]]] = {}


def encode(state: object) -> Any:
    """Plain data that shares nothing with the state."""
    return to_builtins(state)


def decode(data: object, shape: type[T], skip_unknown: bool = False) -> T:
    """What `encode` was given. Raises `ValidationError` for data of any other shape.

    A missing field takes its default. One that the shape lacks is an error, since it may have
    held something that matters.
    """
    decoded: T = _decoder(cast(Any, shape), skip_unknown)(data)
    return decoded


def copy_of(data: T, shape: type[T]) -> T:
    """A deep copy of plain state, many times quicker than `deepcopy`."""
    copier = _COPIERS.get(shape)
    if copier is None:
        copier = _COPIERS[shape] = _built(shape, "COPIERS") or _Copier().function_for(shape)
    copy: T = copier(data)
    return copy


def alias_of(record: T) -> T:
    """A new record that holds the very same values, so that its fields can be set apart."""
    shape = type(record)
    aliaser = _ALIASERS.get(shape)
    if aliaser is None:
        aliaser = _ALIASERS[shape] = _built(shape, "ALIASERS") or _Aliaser().function_for(shape)
    alias: T = aliaser(record)
    return alias


class _Writer:
    """Writes one function for each record in a shape. Only names from classes enter its code."""

    def __init__(self, prefix: str = "_") -> None:
        self.prefix = prefix
        self.names: dict[str, Any] = {"plain": to_builtins}
        self.functions: dict[type, str] = {}
        self.classes: dict[type, str] = {}
        self.bodies: dict[type, list[str]] = {}

    def function_for(self, shape: Any) -> Callable[[Any], Any]:
        function: Callable[[Any], Any] = eval(f"lambda x: {self.value(shape, 'x', '')}", self.names)
        return function

    def name(self, value: object) -> str:
        name = f"{self.prefix}{len(self.names)}"
        if isinstance(value, type):  # One name for a class, wherever it comes up.
            name = self.classes.setdefault(value, name)
        self.names[name] = value
        return name

    def value(self, shape: Any, x: str, place: str) -> str:
        """An expression that makes a value of this shape from `x`."""
        origin, args = get_origin(shape) or shape, get_args(shape)
        if shape in (Any, object):
            return f"plain({x})"
        if shape in _SCALARS or shape is float or origin is Literal:
            return self.scalar(shape, x, place)
        if origin in (Union, UnionType):
            return self.union(args, x, place)
        if is_record(shape):
            made = f"{self.record(shape)}({x})"
        elif (fixed := _fixed_parts(shape)) is not None:
            made = self.row(shape, fixed, x, place)
        elif origin in (list, tuple, set, frozenset) and args:
            made = self.items(args[0], x, place)
            made = made if origin is list else f"{origin.__name__}({made})"
        elif origin is dict and args:
            made = self.pairs(args[0], args[1], x, place)
        else:
            raise TypeError(f"{place or 'State'} cannot be stored: it is {shape}.")
        return self.checked(shape, made, x, place)

    def record(self, record: type) -> str:
        if record not in self.functions:
            # Named before it is written, since a record may hold its own kind.
            name = self.functions[record] = self.name(None)
            self.bodies[record] = self.body(record, self.making(record))
            exec("\n ".join([f"def {name}(x):", *self.bodies[record]]), self.names)
        return self.functions[record]

    def making(self, record: type) -> list[str]:
        fields, kind = fields_of(record), self.name(record)
        values = [(f, self.field(f.shape, f.name, f"{record.__name__}.{f.name}")) for f in fields]
        if is_bare(record):  # Filling it in is much quicker than calling its `__init__`.
            filling = [f"made.{field.name} = {value}" for field, value in values]
            return [f"made = {kind}.__new__({kind})", *filling, "return made"]
        given = [value for f, value in values if not f.is_keyword]
        given += [f"{f.name}={value}" for f, value in values if f.is_keyword]
        return [f"return {kind}({', '.join(given)})"]

    def row(self, shape: Any, parts: list[Any], x: str, place: str) -> str:
        values = ", ".join(self.value(each, f"{x}[{at}]", place) for at, each in enumerate(parts))
        return f"{self.name(shape) if is_named_tuple(shape) else ''}({values},)"

    def items(self, item: Any, x: str, place: str) -> str:
        each = f"each{self.name(None)}"
        return f"([{self.value(item, each, place)} for {each} in {x}] if {x} else [])"

    def pairs(self, key: Any, item: Any, x: str, place: str) -> str:
        k, v = f"key{self.name(None)}", f"each{self.name(None)}"
        pair = f"{self.key(key, k, place)}: {self.value(item, v, place)}"
        return f"({{{pair} for {k}, {v} in {x}.items()}} if {x} else {{}})"

    def key(self, shape: Any, x: str, place: str) -> str:
        return self.value(shape, x, place)

    def body(self, record: type, making: list[str]) -> list[str]:
        return making

    def checked(self, shape: Any, made: str, x: str, place: str) -> str:
        return made

    def field(self, shape: Any, name: str, place: str) -> str:
        raise NotImplementedError

    def scalar(self, shape: Any, x: str, place: str) -> str:
        raise NotImplementedError

    def union(self, shapes: tuple[Any, ...], x: str, place: str) -> str:
        raise NotImplementedError


class _Copier(_Writer):
    def field(self, shape: Any, name: str, place: str) -> str:
        return self.value(shape, f"x.{name}", place)

    def scalar(self, shape: Any, x: str, place: str) -> str:
        return f"float({x})" if shape is float else x

    def row(self, shape: Any, parts: list[Any], x: str, place: str) -> str:
        is_flat = all(self.value(each, "x", place) == "x" for each in parts)
        return x if is_flat else super().row(shape, parts, x, place)

    def items(self, item: Any, x: str, place: str) -> str:
        return f"[*{x}]" if self.value(item, "x", place) == "x" else super().items(item, x, place)

    def pairs(self, key: Any, item: Any, x: str, place: str) -> str:
        is_flat = self.value(item, "x", place) == "x"
        return f"{{**{x}}}" if is_flat else super().pairs(key, item, x, place)

    def union(self, shapes: tuple[Any, ...], x: str, place: str) -> str:
        made = x
        for shape in shapes:
            if (copy := self.value(shape, x, place)) != x:
                kind = self.name(get_origin(shape) or shape)
                made = f"({copy} if isinstance({x}, {kind}) else {made})"
        return made


class _Aliaser(_Writer):
    def function_for(self, shape: Any) -> Callable[[Any], Any]:
        function: Callable[[Any], Any] = self.names[self.record(shape)]
        return function

    def field(self, shape: Any, name: str, place: str) -> str:
        return f"x.{name}"


class _Decoder(_Writer):
    def __init__(self, skip_unknown: bool) -> None:
        super().__init__()
        self.names |= {"wrong": _wrong, "completed": _completed, "NoneType": NoneType}
        self.skip_unknown = skip_unknown

    def body(self, record: type, making: list[str]) -> list[str]:
        # Counting the keys and then failing to find one is quicker than comparing them.
        whole = f"completed(x, {self.name(record)}, {self.skip_unknown})"
        return [
            f"if len(x) != {len(fields_of(record))}: x = {whole}",
            "try:",
            *(f" {line}" for line in making),
            f"except KeyError: return {self.functions[record]}({whole})",
        ]

    def field(self, shape: Any, name: str, place: str) -> str:
        return self.value(shape, f"x[{name!r}]", place)

    def key(self, shape: Any, x: str, place: str) -> str:
        if shape not in (str, Any) and not all(
            type(each) is str for each in get_args(shape) or [0]
        ):
            raise TypeError(f"{place} cannot be stored: JSON has only text for keys.")
        return super().key(shape, x, place)

    def scalar(self, shape: Any, x: str, place: str) -> str:
        return self.checked(shape, f"float({x})" if shape is float else x, x, place)

    def checked(self, shape: Any, made: str, x: str, place: str) -> str:
        return f"({made} if {self.fits(shape, x)} else wrong({x}, {place!r}))"

    def union(self, shapes: tuple[Any, ...], x: str, place: str) -> str:
        if sum(is_record(each) or get_origin(each) is dict for each in shapes) > 1:
            raise TypeError(f"{place} cannot be stored: its kinds could not be told apart.")
        made = f"wrong({x}, {place!r})"
        for shape in sorted(shapes, key=lambda each: each is not float):
            value = x if shape in _SCALARS else self.value(shape, x, place)
            made = f"({value} if {self.fits(shape, x)} else {made})"
        return made

    def fits(self, shape: Any, x: str) -> str:
        """A test of whether `x` is stored as this shape is, without looking inside it."""
        origin, args = get_origin(shape), get_args(shape)
        if shape in (Any, object):
            return "True"
        if shape in _SCALARS:
            return f"type({x}) is {shape.__name__}"
        if shape is float:
            return f"type({x}) in (float, int)"
        if origin is Literal:
            return f"{x} in {self.name(args)} and type({x}) in {self.name({*map(type, args)})}"
        if origin is dict or is_record(shape):
            return f"type({x}) is dict"
        is_list = f"(type({x}) is list or isinstance({x}, tuple))"
        fixed = _fixed_parts(shape)
        return is_list if fixed is None else f"{is_list} and len({x}) == {len(fixed)}"


def _fixed_parts(shape: Any) -> list[Any] | None:
    """The shapes within a tuple whose length is fixed."""
    if is_named_tuple(shape):
        return [field.shape for field in fields_of(shape)]
    args = get_args(shape)
    return list(args) if get_origin(shape) is tuple and args and args[-1] is not ... else None


def _wrong(value: object, place: str) -> NoReturn:
    raise ValidationError(f"`{place or 'the whole'}` cannot hold {value!r:.60}")


def _completed(data: dict[str, Any], record: type, skip_unknown: bool) -> dict[str, Any]:
    known = {field.name: field.default for field in fields_of(record)}
    for name in data:
        if name not in known and not skip_unknown:
            raise ValidationError(f"`{record.__name__}` has no field {name!r:.60}")
    whole = {name: value for name, value in data.items() if name in known}
    for name, default in known.items():
        if name not in data:
            if default is None:
                raise ValidationError(f"`{record.__name__}.{name}` is missing")
            whole[name] = encode(default())
    return whole


@cache
def _decoder(shape: Any, skip_unknown: bool) -> Callable[[Any], Any]:
    return _Decoder(skip_unknown).function_for(shape)


def _built(shape: Any, table: str) -> Callable[[Any], Any] | None:
    """The compiled build's own copier or aliaser."""
    built = built_module(copiers_name(shape.__module__)) if is_record(shape) else None
    function: Callable[[Any], Any] | None = getattr(built, table)[shape] if built else None
    return function


def copiers_name(module: str) -> str:
    return f"{module.replace('.', '_')}_copiers"


def copiers_source(records: list[type]) -> str:
    """The same functions as a typed module, for the compiled build: `exec` makes nothing native."""
    lines = ["from typing import Any", "from msgspec import to_builtins as plain"]
    for table, writer in (("COPIERS", _Copier("_copy")), ("ALIASERS", _Aliaser("_alias"))):
        listed = ", ".join([f"{writer.name(each)}: {writer.record(each)}" for each in records])
        for name, value in writer.names.items():
            if isinstance(value, type):
                lines += [f"from {value.__module__} import {value.__name__} as {name}"]
        for record, body in writer.bodies.items():
            kind = writer.name(record)
            lines += [f"def {writer.functions[record]}(x: {kind}) -> {kind}:"]
            lines += [f" {line}" for line in body]
        lines += [f"{table}: dict[type, Any] = {{{listed}}}"]
    return "\n".join([*lines, ""])
