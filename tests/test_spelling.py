"""A hint offers the word that was meant, or none."""

import pytest

from delvekit.diagnostics import suggest
from tests.support import diagnostics_of

KNOWN = ["silence", "inset", "color", "hp", "opacity", "drowned-abbot", "the-well", "Magical"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("silense", "silence"),
        ("isnet", "inset"),
        ("colour", "color"),
        ("ph", "hp"),
        ("opac", "opacity"),
        ("drowned", "drowned-abbot"),
        ("sunken-abbot", "drowned-abbot"),
        ("MAGIC", "Magical"),
    ],
)
def test_a_slip_or_a_part_finds_its_word(typed, meant):
    assert suggest(typed, KNOWN) == f"Did you mean '{meant}'?"


@pytest.mark.parametrize("typed", ["license", "tint", "city", "the-cellar-door", "", "x" * 200])
def test_a_word_that_only_shares_letters_gets_the_list(typed):
    assert suggest(typed, KNOWN).startswith("Choose from silence, inset")


@pytest.mark.parametrize(
    ("key", "hint"), [("nestlice", "The keys are"), ("silecne", "Did you mean 'silence'?")]
)
def test_a_field_is_not_taken_for_its_anagram(key, hint):
    (found,) = diagnostics_of(f"game: custom\nname: T\n{key}: []", fit=False)
    assert found.hint.startswith(hint)
