"""An expression's function gives what Jinja2's own compiler would, and fails as it would."""

import pytest
from jinja2 import Undefined
from jinja2.parser import Parser

from delvekit.press.layout.evaluation import function_of
from delvekit.press.layout.sandbox import ENVIRONMENT, FUNCTIONS

FORMS = [
    "a", "a.x", "a.x.y", "a[b]", "a['x']", "a.0", "a[1:]", "a.get('x', b)", "a.items()", "a(b)",
    "[a, b]", "(a, b)", "{a: b, 2: a.x}", "-a", "+a", "not a.x", "a and b", "a.x or b", "a ~ b.x",
    *(f"a {sign} b" for sign in ("+", "-", "*", "/", "//", "%", "**", "in", "not in")),
    *(f"a.x {sign} b" for sign in ("-", "==", "!=", "<", "<=", ">", ">=")),
    "1 < a < b", "a if b else 1e999", "a if b", "(a if b) + 1", "(a if b).x", "max(a, b)",
    "max(a, default=b)", "a | length", "a | first", "a.x | default(b, boolean=true)", "a | join(b)",
    "a | map('string') | list", "a | select('odd') | list", "a | nothing",
    "a is odd", "a.x is defined", "a is divisibleby b", "a is not string", "a is nothing",
    "max(*a)", "a | nothing if b else 1",
]  # fmt: skip
VALUES = [0, 2, 1.5, None, "x", [1, 2], {"x": 3}]


def outcome(make, names):
    try:
        value = make(names)
    except Exception as error:
        return type(error), str(error)
    return repr(None if isinstance(value, Undefined) else value)


def made(maker):
    try:
        return maker()
    except Exception as error:
        return lambda names, said=str(error): said


@pytest.mark.parametrize("source", FORMS)
def test_an_expression_gives_what_jinja_would(source):
    tree = Parser(ENVIRONMENT, source, state="variable").parse_expression()
    ours = made(lambda: function_of(tree, source))
    theirs = made(lambda: ENVIRONMENT.compile_expression(source))
    for names in (FUNCTIONS | {"a": a, "b": b} for a in VALUES for b in VALUES):
        assert outcome(ours, names) == outcome(theirs, names), (names["a"], names["b"])
