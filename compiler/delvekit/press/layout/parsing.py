"""An expression's tree, by Jinja2's parser.

Its lexer is made for whole templates, and would take longer than the parser. So ordinary
expressions are cut into tokens here. It still reads all others, and words every mistake.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from sys import intern
from typing import Any

from jinja2 import TemplateSyntaxError, nodes
from jinja2.lexer import Token, TokenStream, operators
from jinja2.parser import Parser

from delvekit.press.layout.sandbox import ENVIRONMENT

_TOKEN = re.compile(
    r" *(?:(?P<name>[A-Za-z_][A-Za-z0-9_]*+(?!\w))"
    r"|(?P<float>(?<!\.)[0-9]++\.[0-9]++(?!\w))"
    r"|(?P<integer>(?:0|[1-9][0-9]*+)(?![\w.]))"
    r"""|(?P<string>'[^'\\\r\n]*'|"[^"\\\r\n]*")"""
    r"|(?P<sign>\*\*|//|[=!<>]=|[-+*/%~()\[\]{}<>=.:|,])"
    r"|(?P<rare>.))",
    re.DOTALL,
)
_NUMBERS = {"integer": int, "float": float}


class _OfTokens(Parser):
    """With only what an expression needs. Its base would make a lexer."""

    def __init__(self, tokens: Iterator[Token]) -> None:
        self.environment, self.name, self.filename = ENVIRONMENT, None, None
        self.stream = TokenStream(tokens, None, None)


def tree_of(source: str) -> nodes.Expr:
    """Raises TemplateSyntaxError."""
    with suppress(TemplateSyntaxError):
        return _whole(_OfTokens(_tokens(source)))
    return _whole(Parser(ENVIRONMENT, source, state="variable"))


def _whole(parser: Parser) -> nodes.Expr:
    tree = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail(f"unexpected '{parser.stream.current.value}'")
    return tree


def _tokens(source: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(source):
        kind = found.lastgroup or ""
        value: Any = found[kind]
        if kind == "sign":
            kind = operators[value]
        elif kind == "string":
            value = value[1:-1]
        elif kind in _NUMBERS:
            value = _NUMBERS[kind](value)
        elif kind == "rare":
            raise TemplateSyntaxError("rare", 1)
        yield Token(1, intern(kind), value)  # the stream compares kinds by identity
