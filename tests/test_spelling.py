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


@pytest.mark.parametrize(
    ("ability", "hint"),
    [
        ("when: end_of_round, do: {heal: 1}", "Did you mean 'round_ends'?"),
        ("when: {before: heal}, do: {cancel: true}", "Did you mean 'would'?"),
        ("when: strikes, if: {round: '>3'}, do: {heal: 1}", "Write {more_than: 3}."),
        ("when: strikes, do: {damage: 1, to: {all: character}}", "Did you mean 'each'?"),
        ("when: strikes, do: {damage: 1, to: {lowest: hp}}", "Did you mean 'least'?"),
        ("when: {after: damage}, if: {source: {kind: spell}}, do: {heal: 1}", "It goes under when"),
        ("when: {would: heal, to: character}, do: {cancel: true}", "For any character, write"),
        ("when: {after: damage, by: left}, do: {heal: 1}", "For any character, write"),
    ],
)
def test_a_designers_first_guess_gets_one_error_that_names_the_spelling(ability, hint):
    imp = f"{{name: Imp, level: 1, hp: 4, damage: 1, abilities: [{{{ability}}}]}}"
    (found,) = diagnostics_of(f"game: party\nname: T\nuses: [base]\nmonsters: [{imp}]", fit=False)
    assert found.severity == "error" and found.hint.startswith(hint)
