"""Beyond each code's own example: where a fault is placed, and what is let through."""

import pytest

from tests.support import diagnostics_of


def found(pieces):
    text = f"game: lords\nname: Test\nuses: [base]\n{pieces}"
    line = text.splitlines()[-1]
    said = [each for each in diagnostics_of(text, fit=False) if each.severity != "note"]
    return [(each.code, line[each.place.column - 1 : each.place.end_column - 1]) for each in said]


def scenario(more):
    combat = f"party: [big-osric], combat_cards: [dramatic-pause], goal: {{capture: 1}}, {more}"
    return f"dungeons: [{{name: A, combat: {{{combat}}}}}]"


def creature(wage, mode="do: {damage: 1}"):
    return f"creatures: [{{name: A, wage: {{{wage}}}, modes: [{{{mode}}}]}}]"


@pytest.mark.parametrize(
    ("pieces", "code", "underlined"),
    [
        (creature("evil: 15"), "unpayable-wage", "15"),
        (creature("traps: 28"), "unpayable-wage", "28"),
        (creature("food: 1", "pay: {gold: 500}, do: {damage: 1}"), "unpayable-price", "500"),
        (creature("food: 1", "do: {damage: 1, to: same}"), "misplaced-role", "same"),
        ("rooms: [{name: A, zone: [core, rim]}]", "no-legal-place", "[core, rim]"),
        (scenario("tunnels: [c1, c2, b1, b2]"), "illegal-tile", "b2"),
        (scenario("tunnels: [c1, d2]"), "illegal-tile", "d2"),
        (scenario("tunnels: [c1, f1]"), "illegal-tile", "f1"),
        (scenario("rooms: [{room: eel-cistern, at: c1}]"), "illegal-tile", "c1"),
        (scenario("conquered: [a4]"), "illegal-tile", "a4"),
        ("combat_cards: [{name: A, fatigue: 1, counters: {wax: 1}}]", "idle-field", "{wax: 1}"),
        (scenario("evil: 16"), "off-the-track", "16"),
        (scenario("traps: [grand-pinao]"), "unknown-reference", "grand-pinao"),
    ],
)
def test_a_fault_is_one_diagnostic_at_the_value_concerned(pieces, code, underlined):
    assert found(pieces) == [(code, underlined)]


@pytest.mark.parametrize(
    "pieces",
    [
        creature("evil: 14"),
        creature("monsters: 2, traps: 3"),
        "rooms: [{name: A, zone: [lower, rim]}]",
        scenario("tunnels: [c1, c2, b1, a1, a2]"),
        "combat_cards: [{name: A, fatigue: 1, do: {heal: 1}}]",
    ],
)
def test_what_is_hard_but_possible_is_let_through(pieces):
    assert found(pieces) == []
