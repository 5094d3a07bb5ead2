"""A hint offers the word that was meant, or none."""

import pytest

from delvekit.diagnostics import suggest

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
