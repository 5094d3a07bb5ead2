"""An expression is read as Jinja2 alone would read it, and a mistake is worded as it would be."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import TemplateSyntaxError
from jinja2.parser import Parser

from delvekit.press.layout import parsing
from delvekit.press.layout.sandbox import ENVIRONMENT
from tests.press.layouts.test_evaluation import FORMS

RARE = [
    "1_000", "0x1f", "1e3", "1.5e3", "01", "1.", ".5", "a.0.1", "1.5.2", "1if a else 2", "é + 1",
    "aé", "'é'", r"'a\n'", "'a' 'b'", "'it", "a\n+ b", "a\t+ b", "{1: {2: 3}}", "a }} b", "a -}}",
    "(a]", "a)", "(a", "a; b", "a ! b", "a = b", "a b", "", " ", "a ", "{{ a }}", "a # b", "True",
]  # fmt: skip
PARTS = [*"a1.0_e'\" ()[]{}|~,:*/%+-<=!\\\né", "not ", " if ", " else ", " is ", " in ", "1.5"]


def by_jinja(source):
    parser = Parser(ENVIRONMENT, source, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail(f"unexpected '{parser.stream.current.value}'")
    return tree


def outcome(read, source):
    try:
        return repr(read(source))
    except TemplateSyntaxError as error:
        return error.message


@pytest.mark.parametrize("source", [*FORMS, *RARE])
def test_an_expression_has_the_tree_that_jinja_gives(source):
    assert outcome(parsing.tree_of, source) == outcome(by_jinja, source)


@pytest.mark.filterwarnings("ignore:invalid .*escape")
@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=8).map("".join))
def test_so_has_any_run_of_signs(source):
    assert outcome(parsing.tree_of, source) == outcome(by_jinja, source)


def test_an_ordinary_expression_needs_no_lexer(monkeypatch):
    source = "min(21.5, split - 7) if piece.name | length >= 20 else {'a': [1]}"
    tree = by_jinja(source)
    monkeypatch.setattr(Parser, "__init__", None)
    assert parsing.tree_of(source) == tree
