"""An expression's function, made from Jinja2's tree of it.

Jinja2 would write and compile a Python module for each, which for a small set takes longer than
all the drawing. The steps are still its own: its sandbox, filters, tests and undefined values.
"""

import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import Undefined, nodes
from jinja2.runtime import Context

from delvekit.press.layout.sandbox import ENVIRONMENT

Function = Callable[[Mapping[str, Any]], Any]
"""From the values of the names that it uses."""

_CONTEXT = Context(ENVIRONMENT, {}, None, {})
_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda item, among: item in among,
    "notin": lambda item, among: item not in among,
}
_SIGNS: dict[str, Callable[[Any], Any]] = {"not": operator.not_, **ENVIRONMENT.unop_table}
_NO_ELSE = "the inline if-expression on line {} evaluated to false and no else section was defined."


class _Rare(Exception):
    """A form, such as a slice, or a mistake that is left to Jinja2's compiler."""


def function_of(tree: nodes.Node, source: str) -> Function:
    try:
        return _function(tree)
    except _Rare:
        return ENVIRONMENT.compile_expression(source)


def _function(node: nodes.Node) -> Function:
    if type(node) not in _MAKERS:
        raise _Rare
    return _MAKERS[type(node)](node)


def _constant(node: nodes.Const) -> Function:
    if (value := node.value) == math.inf:
        raise _Rare
    return lambda names: value


def _name(node: nodes.Name) -> Function:
    return operator.itemgetter(node.name)


def _field(node: nodes.Getattr) -> Function:
    holder, name = _function(node.node), node.attr
    return lambda names: ENVIRONMENT.getattr(holder(names), name)


def _item(node: nodes.Getitem) -> Function:
    holder, key = _function(node.node), _function(node.arg)
    return lambda names: ENVIRONMENT.getitem(holder(names), key(names))


def _sequence(node: nodes.List | nodes.Tuple) -> Function:
    kind, items = list if isinstance(node, nodes.List) else tuple, [*map(_function, node.items)]
    return lambda names: kind([item(names) for item in items])


def _mapping(node: nodes.Dict) -> Function:
    pairs = [(_function(pair.key), _function(pair.value)) for pair in node.items]
    return lambda names: {key(names): value(names) for key, value in pairs}


def _signed(node: nodes.UnaryExpr) -> Function:
    sign, operand = _SIGNS[node.operator], _function(node.node)
    return lambda names: sign(operand(names))


def _binary(node: nodes.BinExpr) -> Function:
    left, sign, right = _function(node.left), node.operator, _function(node.right)
    if sign == "and":
        return lambda names: left(names) and right(names)
    if sign == "or":
        return lambda names: left(names) or right(names)
    if sign in ENVIRONMENT.intercepted_binops:
        return lambda names: ENVIRONMENT.call_binop(_CONTEXT, sign, left(names), right(names))
    work_out = ENVIRONMENT.binop_table[sign]
    return lambda names: work_out(left(names), right(names))


def _joined(node: nodes.Concat) -> Function:
    parts = [*map(_function, node.nodes)]
    return lambda names: "".join(map(str, [part(names) for part in parts]))


def _comparison(node: nodes.Compare) -> Function:
    if len(node.ops) > 1:
        raise _Rare
    left, right = _function(node.expr), _function(node.ops[0].expr)
    compare = _COMPARISONS[node.ops[0].op]
    return lambda names: compare(left(names), right(names))


def _choice(node: nodes.CondExpr) -> Function:
    test, then = _function(node.test), _function(node.expr1)
    if node.expr2 is None:
        nothing = Undefined(_NO_ELSE.format(node.lineno))
        return lambda names: then(names) if test(names) else nothing
    otherwise = _function(node.expr2)
    return lambda names: then(names) if test(names) else otherwise(names)


def _call(node: nodes.Call) -> Function:
    called, (listed, named) = _function(node.node), _arguments(node)
    return lambda names: ENVIRONMENT.call(_CONTEXT, called(names), *listed(names), **named(names))


def _filtered(node: nodes.Filter | nodes.Test) -> Function:
    name, is_filter = node.name, isinstance(node, nodes.Filter)
    if node.node is None or name not in (ENVIRONMENT.filters if is_filter else ENVIRONMENT.tests):
        raise _Rare
    call = ENVIRONMENT.call_filter if is_filter else ENVIRONMENT.call_test
    value, (listed, named) = _function(node.node), _arguments(node)
    return lambda names: call(name, value(names), listed(names), named(names), _CONTEXT)


def _arguments(node: nodes.Call | nodes.Filter | nodes.Test) -> tuple[Function, Function]:
    listed = [*map(_function, node.args)]
    named = {each.key: _function(each.value) for each in node.kwargs}
    if node.dyn_args or node.dyn_kwargs or len(named) < len(node.kwargs):
        raise _Rare
    return (
        lambda names: [each(names) for each in listed],
        lambda names: {key: each(names) for key, each in named.items()},
    )


_MAKERS: dict[type[nodes.Node], Callable[[Any], Function]] = {
    nodes.Const: _constant,
    nodes.Name: _name,
    nodes.Getattr: _field,
    nodes.Getitem: _item,
    nodes.List: _sequence,
    nodes.Tuple: _sequence,
    nodes.Dict: _mapping,
    **dict.fromkeys(nodes.UnaryExpr.__subclasses__(), _signed),
    **dict.fromkeys(nodes.BinExpr.__subclasses__(), _binary),
    nodes.Concat: _joined,
    nodes.Compare: _comparison,
    nodes.CondExpr: _choice,
    nodes.Call: _call,
    nodes.Filter: _filtered,
    nodes.Test: _filtered,
}
