import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvekit.pack.markup import Span, escape, icons, parse, plain


def test_icons_bold_and_italic_become_spans():
    assert parse("Pay [gem], **then *run***.") == [
        Span("Pay "),
        Span("gem", icon=True),
        Span(", "),
        Span("then ", bold=True),
        Span("run", bold=True, italic=True),
        Span("."),
    ]


@pytest.mark.parametrize(
    "text",
    ["2 * 3 * 4", "7*7 and 8*8", "a lone *star", "[two words]", "<b> & {{ x }}", r"C:\art", "****"],
)
def test_everything_else_is_literal(text):
    assert parse(text) == [Span(text)]


def test_a_backslash_escapes():
    assert parse(r"\[gem] \*a\* \\") == [Span("[gem] *a* \\")]


@given(st.text(alphabet="ab *[]\\:1", min_size=1))
def test_escaped_text_prints_as_typed(text):
    assert parse(escape(text)) == [Span(text)]


def test_plain_text_keeps_icon_names_and_drops_styles():
    assert plain("**Heal** 2 [heart]") == "Heal 2 [heart]"
    assert icons("[heart] and [mdi:key]") == ["heart", "mdi:key"]
