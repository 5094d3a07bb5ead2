"""A slip of the finger is never answered with an older spelling, or with a wrong one."""

import pytest

from tests.support import diagnostics_of


def hint(ability):
    gear = f"{{name: A, kind: item, price: 2, abilities: [{{when: hits, {ability}}}]}}"
    text = f"game: fighter\nname: Test\nuses: [base]\nequipment: [{gear}]"
    (error,) = [each for each in diagnostics_of(text, fit=False) if each.severity == "error"]
    return error.hint


@pytest.mark.parametrize(
    ("ability", "wrong"),
    [
        ("if: {hp_at_mots: 2}, do: {heal: 1}", "hp_at_most"),
        ("if: hp_at_most, do: {heal: 1}", "hp_at_most"),
        ("do: {gain_gld: 1}", "gain_gold"),
        ("do: gain_gold", "gain_gold"),
        ("limit: once_per_figt, do: {heal: 1}", "once_per_fight"),
    ],
)
def test_a_misspelt_older_word_gets_no_misleading_hint(ability, wrong):
    assert wrong not in hint(ability)


def test_the_colon_is_blamed_only_where_one_was_typed():
    assert hint("do: {heal: 1, to: each}") == "Did you mean {each: ...}?"
    assert hint("do: {heal: 1, to: 'each:'}").endswith("A space must follow the colon.")
