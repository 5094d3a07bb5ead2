"""The Jinja2 environment of layouts: expressions only, on plain data, with bounded work."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from jinja2 import ChainableUndefined, Undefined
from jinja2.filters import sync_do_join
from jinja2.nodes import EvalContext
from jinja2.sandbox import SandboxedEnvironment

from delvekit.pack import markup
from delvekit.press.type import lists
from delvekit.press.units import PressError

MOST_WORK = 200_000
"""Characters and items in one computed value."""
MOST_REPEATS = 5_000
MOST_ON_A_FACE = 5_000_000
"""Characters and items in all the values that one face computes."""


class _Meter(threading.local):
    spent = 0


_METER = _Meter()


class Markup(str):
    """Text whose icons and styles are meant. Any other text prints exactly as it is."""

    __slots__ = ()


def as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.10g}" if type(value) is float else str(value)


def literal(value: object) -> str:
    """Markup that prints a value."""
    if isinstance(value, Markup):
        return value
    text = markup.escape(as_text(value))
    return lists.defused(text) if "\n" in text else text


def too_much(what: str) -> PressError:
    return PressError(f"{what} is past the limit on template work.", "Draw less at once.", "limit")


def start_face() -> None:
    _METER.spent = 0


def spend(work: int) -> None:
    _METER.spent += work
    if _METER.spent > MOST_ON_A_FACE:
        raise too_much("What this face works out")


def weigh(value: object) -> int:
    """The size of a value, counted no further than the limit."""
    weight, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        weight += 1
        if type(item) is float:
            pass
        elif isinstance(item, str):
            weight += len(item)
        elif isinstance(item, int):
            weight += item.bit_length() ** 2 // 64
        elif isinstance(item, dict):
            waiting += [*item, *item.values()]
        elif isinstance(item, (list, tuple)):
            waiting += item
        if weight + len(waiting) > MOST_WORK:
            raise too_much("The size of this value")
    spend(weight)
    return weight


def _range(*bounds: float) -> list[int]:
    numbers = range(*map(int, bounds))
    if numbers[MOST_REPEATS:]:
        raise too_much(f"A range of more than {MOST_REPEATS} numbers")
    spend(len(numbers))
    return list(numbers)


def as_markup(value: object) -> Markup | list[Any]:
    if isinstance(value, list | tuple | Iterator):
        return [as_markup(item) for item in value]
    return Markup("" if value is None else value)


def _default(value: object, otherwise: object = "", boolean: bool = False) -> object:
    missing = value is None or isinstance(value, Undefined) or (boolean and not value)
    return otherwise if missing else value


def _join(items: Iterable[Any], between: str = "", attribute: str | None = None) -> str:
    items = list(items)
    if weigh(items) + len(items) * len(str(between)) > MOST_WORK:
        raise too_much("The length of this text")
    return sync_do_join(EvalContext(ENVIRONMENT), items, between, attribute)


def _replace(text: object, old: object, new: object) -> str:
    if str(text).count(str(old)) * len(str(new)) > MOST_WORK:
        raise too_much("The length of this text")
    return str(text).replace(str(old), str(new))


def _round(value: float, digits: int = 0, method: str = "common") -> float:
    scale: float = 10.0 ** max(-9, min(9, digits))
    how: Callable[[float], int] = {"ceil": math.ceil, "floor": math.floor}.get(method, round)
    return how(value * scale) / scale


def _sum(items: Iterable[Any], attribute: str | None = None) -> float:
    total: float = sum(item.get(attribute, 0) if attribute else item for item in items)
    return total


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "range": _range,
    "min": min,
    "max": max,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "sqrt": math.sqrt,
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "atan2": lambda y, x: math.degrees(math.atan2(y, x)),
}
_FILTERS = (
    "abs", "capitalize", "count", "dictsort", "first", "float", "int", "items", "last", "length",
    "list", "lower", "map", "max", "min", "reject", "rejectattr", "reverse", "select",
    "selectattr", "sort", "string", "title", "trim", "unique", "upper",
)  # fmt: skip
_METHODS: dict[str, Callable[..., Any]] = {
    "get": lambda data, key, otherwise=None: data.get(key, otherwise),
    "items": lambda data: list(data.items()),
    "keys": list,
    "values": lambda data: list(data.values()),
}


class _Environment(SandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**", "%", "+"])

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Data has fields and nothing else: no attribute of Python's can be reached."""
        if isinstance(obj, Mapping):
            if attribute in obj:
                return obj[attribute]
            if attribute in _METHODS:
                return lambda *arguments: _METHODS[attribute](obj, *arguments)
        return self.undefined(obj=obj, name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        try:
            return obj[argument]
        except (TypeError, LookupError):
            return self.undefined(obj=obj, name=argument)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator != "**" and type(left) is float and type(right) is float:
            spend(1)
            return self.binop_table[operator](left, right)
        if operator == "**":
            return math.pow(left, right)
        if operator == "%" and isinstance(left, str):
            raise PressError("% takes numbers.", "Join text with ~.")
        if operator == "*":
            for times, repeated in ((left, right), (right, left)):
                is_repeat = isinstance(times, int) and isinstance(repeated, str | list | tuple)
                if is_repeat and times * weigh(repeated) > MOST_WORK:
                    raise too_much("The size of this value")
        result = super().call_binop(context, operator, left, right)
        weigh(result)
        return result


def _environment() -> SandboxedEnvironment:
    environment = _Environment(undefined=ChainableUndefined, optimized=False)
    environment.globals = {}  # each expression is handed the names that it uses
    environment.filters = {name: environment.filters[name] for name in _FILTERS} | {
        "default": _default,
        "join": _join,
        "markup": as_markup,
        "replace": _replace,
        "round": _round,
        "signed": lambda number: f"{number:+g}".replace("-", "−"),
        "sum": _sum,
    }
    environment.tests |= {  # Jinja2's own would format a text, to any length
        "odd": lambda number: abs(number) % 2 == 1,
        "even": lambda number: abs(number) % 2 == 0,
        "divisibleby": lambda number, by: abs(number) % by == 0,
    }
    return environment


ENVIRONMENT = _environment()
