"""The values of a layout, compiled once: constants, lengths, expressions and text templates."""

import math
import re
from collections.abc import Callable, Collection, Iterator
from functools import cached_property, lru_cache
from typing import Any, Final, NamedTuple

from jinja2 import TemplateError, TemplateSyntaxError, Undefined, nodes

from delvekit.diagnostics import suggest
from delvekit.press import units
from delvekit.press.layout import labels
from delvekit.press.layout.evaluation import Function, function_of
from delvekit.press.layout.parsing import tree_of
from delvekit.press.layout.sandbox import (
    FUNCTIONS,
    as_markup,
    as_text,
    literal,
    spend,
    too_much,
    weigh,
)
from delvekit.press.units import PressError
from delvekit.regexes import regex

Scope = dict[str, Any]
Read = tuple[str, ...]
"""A name and the fields followed from it: `("piece", "name")`."""

NOTHING: Final[frozenset[Read]] = frozenset()

_LONGEST = 1_000
_FARTHEST = 100_000
_BRACES = regex(r"\{\{(.*?\}*)\}\}", re.DOTALL)
_ALIAS = regex(r"\{\{\s*+([\w.]++)(?:\s++or\s*+\{\})?\s*+\}\}")
_CALL = regex("phrase|plural")
_LABEL = regex(r"""\b(phrase|plural)\s*\(\s*['"]""")


class Value(NamedTuple):
    """`get` depends on nothing in the scope but `reads`, so its results can be kept."""

    get: Callable[[Scope], Any]
    reads: frozenset[Read] = frozenset()
    is_label: bool = False
    measured: frozenset[Read] = frozenset()
    """Those of `reads` of which, if they are text, only the length counts."""
    passes_on: bool = False
    """If the one thing that it reads is plain text, that is all that it gives."""


class Wording(NamedTuple):
    """Markup, and the longest value put into it, which is blamed if it does not fit."""

    markup: str
    subject: str


def follow(value: Any, read: Read) -> Any:
    for name in read:
        if not isinstance(value, dict):
            return None
        value = value.get(name)
    return value


def constant(value: object) -> Value:
    return Value(lambda scope: value)


def expression(written: object) -> Value:
    """A condition or a list to repeat over, with or without braces."""
    if not isinstance(written, str) or "{{" in written:
        return data(written)
    return _compile(written.strip())


def data(written: object) -> Value:
    """Anything, as written. `{{ }}` alone gives any value; among words it gives text."""
    if isinstance(written, list):
        return each([data(item) for item in written])
    if isinstance(written, dict):
        keys, values = list(written), each([data(item) for item in written.values()])
        return Value(lambda scope: dict(zip(keys, values.get(scope), strict=True)), values.reads)
    if not isinstance(written, str):
        return constant(written)
    parts = _split(written)
    if len(parts) == 1:
        return parts[0] if isinstance(parts[0], Value) else constant(written)
    values = each([part if isinstance(part, Value) else constant(part) for part in parts])
    return Value(lambda scope: "".join(map(as_text, values.get(scope))), values.reads)


def each(values: list[Value]) -> Value:
    def get(scope: Scope) -> list[Any]:
        found = [value.get(scope) for value in values]
        weigh(found)
        return found

    return Value(get, read_by(values), measured=measured_by(values))


def read_by(values: Collection[Value]) -> frozenset[Read]:
    return NOTHING.union(*[value.reads for value in values])


def measured_by(values: Collection[Value]) -> frozenset[Read]:
    """What some of these measure, and none reads in any other way."""
    measured = NOTHING.union(*[value.measured for value in values])
    return measured and measured.difference(*[value.reads - value.measured for value in values])


def wording(written: object) -> Value:
    """Markup whose inserted values stay literal, unless they passed through `| markup`."""
    parts = _split(as_text(written))

    def get(scope: Scope) -> Wording:
        text, subject = "", ""
        for part in parts:
            if isinstance(part, str):
                text += part
                continue
            value = part.get(scope)
            if part.is_label and isinstance(value, str):
                places = (follow(scope, read) for read in sorted(part.reads))
                subject = max([subject, *(p for p in places if isinstance(p, str))], key=len)
                text += literal(value)
                continue
            if isinstance(value, str):
                subject = str(value) if len(value) > len(subject) else subject
                text += literal(value)
                continue
            items = value if isinstance(value, list | tuple) else [value]
            subject = max([subject, *map(as_text, items)], key=len)
            text += "\n".join(map(literal, items))
        spend(len(text))
        return Wording(text, subject)

    values = [part for part in parts if isinstance(part, Value)]
    passes_on = len(parts) == len(values) == 1 and values[0].passes_on
    return Value(get, read_by(values), passes_on=passes_on)


def number(written: object, unit: str = "mm", whole: str = "") -> Value:
    """A number of `unit`s: bare, a length, a percentage of `whole`, or an expression."""
    if type(written) is int or type(written) is float:
        return constant(as_number(written, written))
    per_unit = units.length(f"1{unit}")

    def convert(value: object, scope: Scope) -> float:
        if isinstance(value, str):
            if whole and value.endswith("%") and units.is_length(value[:-1]):
                return units.length(value[:-1], "mm") / 100 * float(scope[whole])
            return units.length(value, unit) / per_unit
        return as_number(value, written)

    reads = NOTHING.union([(whole,)] if whole else [])
    if isinstance(written, str) and not units.is_length(written.removesuffix("%")):
        source = expression(written)
        reads, measured = source.reads | reads, source.measured - reads
        return Value(lambda scope: convert(source.get(scope), scope), reads, measured=measured)
    if isinstance(written, str) and written.endswith("%"):
        return Value(lambda scope: convert(written, scope), reads)
    return constant(convert(written, {}))


def as_number(value: object, written: object) -> float:
    if not isinstance(value, int | float) or abs(value) > _FARTHEST or math.isnan(value):
        found = "nothing" if value is None else f"'{as_text(value)[:60]}'"
        raise PressError(f"'{written}' should be a number of ordinary size, and is {found}.")
    return value


def _split(written: str) -> list[str | Value]:
    if "{" not in written:
        return [written] if written else []
    pieces = _BRACES.split(written)
    if any("{{" in piece or "{%" in piece for piece in pieces[::2]):
        hint = "Close each {{ with }}. In place of {% %}, use the element's `if` and `for`."
        raise PressError(f"'{written}' is not a template that a layout can use.", hint)
    return [_compile(p.strip()) if n % 2 else p for n, p in enumerate(pieces) if p or n % 2]


@lru_cache(maxsize=4096)
def _compile(source: str) -> Value:
    compiled = _Expression(source)
    is_label, passes_on = bool(compiled.patterns), compiled.passes_on
    return Value(compiled.get, compiled.reads, is_label, compiled.measured, passes_on)


def patterns(written: str) -> list[tuple[str, tuple[str, ...]]]:
    """The calls of `phrase` and `plural` in any value of a layout, with or without braces."""
    sources = _BRACES.findall(written) or [written]
    calling = [source.strip() for source in sources if _LABEL.search(source)]
    return [found for source in calling for found in _Expression(source).patterns]


class _Expression:
    def __init__(self, source: str) -> None:
        self.source = source
        if len(source) > _LONGEST:
            raise too_much(f"An expression of more than {_LONGEST} characters")
        try:
            tree = self._tree = tree_of(source)
            self.reads = frozenset(_reads(tree))
            plainly = _reads(tree, lengths=False) if "length" in source else self.reads
            self.measured = self.reads.difference(plainly)
            self.patterns = list(labels.patterns(tree)) if _CALL.search(source) else []
        except TemplateSyntaxError as error:
            raise PressError(f"'{source}' is not an expression: {error.message}.") from None
        except RecursionError:
            raise too_much("The nesting of this expression") from None
        self._names = sorted({read[0] for read in self.reads})
        self._path = _path(tree)
        is_marked = isinstance(tree, nodes.Filter) and tree.name == "markup"
        operands = list(tree.iter_child_nodes()) if is_marked else []
        self._marked = _path(operands[0]) if len(operands) == 1 else ()
        self.passes_on = bool(self._path or self._marked)

    @cached_property
    def _function(self) -> Function:
        return function_of(self._tree, self.source)

    def get(self, scope: Scope) -> Any:
        names = {}
        for name in self._names:
            if name in scope:
                names[name] = scope[name]
            elif name in FUNCTIONS:
                names[name] = FUNCTIONS[name]
            else:
                raise PressError(f"'{name}' in '{self.source}' is not known.", suggest(name, scope))
        if self._path:  # most expressions only name a field
            return follow(scope, self._path)
        if self._marked:
            marked = as_markup(follow(scope, self._marked))
            weigh(marked)
            return marked
        try:
            for read in self.reads:  # a filter's work grows with what it is given
                given = follow(scope, read) if len(read) > 1 else scope.get(read[0])
                if isinstance(given, (str, list)):
                    spend(len(given))
            # A layout may name a value `phrase` and still extend one that calls the function.
            for name, _ in self.patterns:
                names[name] = labels.FUNCTIONS[name]
            value = self._function(names)
            if type(value) is float:  # as most are, and these weigh 1
                spend(1)
                return value
            value = list(value) if isinstance(value, Iterator) else value
        except (TemplateError, ArithmeticError, TypeError, ValueError, LookupError,
                AttributeError, RecursionError, SyntaxError, NameError) as error:  # fmt: skip
            reason = str(error).rstrip(".").replace("'dict object' has no attribute", "there is no")
            raise PressError(f"'{self.source}' cannot be worked out: {reason}.") from None
        if isinstance(value, Undefined) or callable(value):
            return None  # `face.items or []` on a face without items finds the method
        weigh(value)
        return value


def _path(node: nodes.Node) -> Read:
    if isinstance(node, nodes.Name):
        return (node.name,)
    if isinstance(node, nodes.Getattr) and (start := _path(node.node)):
        return (*start, node.attr)
    if isinstance(node, nodes.Getitem) and (key := _key(node.arg)) and (start := _path(node.node)):
        return (*start, key)
    return ()


def _key(node: nodes.Node) -> str:
    return node.value if isinstance(node, nodes.Const) and isinstance(node.value, str) else ""


def alias_of(written: object) -> Read:
    """The field that a value only gives another name to, as `{{ piece.fields or {} }}` does."""
    match = _ALIAS.fullmatch(written) if isinstance(written, str) else None
    return tuple(match[1].split(".")) if match else ()


def _is_length(node: nodes.Node) -> bool:
    """`piece.name | length`, or `title | string | length`."""
    if not (isinstance(node, nodes.Filter) and node.name == "length" and node.node):
        return False
    inner: nodes.Node = node.node
    if isinstance(inner, nodes.Filter) and inner.name == "string" and inner.node:
        inner = inner.node
    return bool(_path(inner))


def _reads(node: nodes.Node, lengths: bool = True) -> Iterator[Read]:
    if type(node) is nodes.Const or (not lengths and _is_length(node)):
        return
    if path := _path(node):
        yield path
        return
    if isinstance(node, nodes.BinExpr):  # as most are, and Jinja2's own walk is slow
        yield from _reads(node.left, lengths)
        yield from _reads(node.right, lengths)
        return
    for child in node.iter_child_nodes(exclude=("node",) if labels.called(node) else None):
        is_method = isinstance(node, nodes.Call) and child is node.node
        inner = child.node if is_method and isinstance(child, nodes.Getattr) else child
        yield from _reads(inner, lengths)
