import pytest

import delvekit
from delvekit.diagnostics import UsageError
from delvekit.engine import RandomBot, play_out
from delvekit.games.petz.bot import SmartBot
from tests.support import bundled, diagnostics_of, pack_of

HEAD = "game: petz\nname: Test\nuses: [base]\n"
BARS = "bars: [green, red, yellow, purple, green, red, yellow]"


def found(text, head=HEAD):
    return diagnostics_of(head + text, fit=False)


def pointed_at(text, code):
    """The text under the one diagnostic that there must be."""
    (fault,) = found(text)
    assert fault.code == code, fault.message
    line = (HEAD + text).splitlines()[fault.place.line - 1]
    return line[fault.place.column - 1 :]


@pytest.mark.rule("Z4")
@pytest.mark.parametrize(
    ("fields", "wrong"),
    [
        ("bars: [red, red]", "[red, red]"),
        (f"{BARS}, prices: [1, 2, 3]", "[1, 2, 3]"),
        (f"{BARS}, growth: [1, 1, 1, 1, 1, 1]", "[1, 1, 1, 1, 1, 1]"),
    ],
)
def test_a_pets_lists_must_fit_its_sizes(fields, wrong):
    assert (
        wrong in pointed_at(f"pets: [{{name: Newt, diet: omnivore, {fields}}}]", "pet-sizes")[:30]
    )


@pytest.mark.rule("Z6")
def test_a_cage_totals_three():
    cage = "cages: [{name: Box, strength: %d, antimagic: 1, abilities: [{do: {amuse: 1}}]}]"
    assert [[d.code for d in found(cage % n)] for n in range(3)] == [
        ["cage-points"],
        [],
        ["cage-points"],
    ]
    assert {
        c["strength"] + c["antimagic"] + len(c.get("abilities", ()))
        for c in bundled("petz").of("cages")
    } == {3}


@pytest.mark.rule("Z89")
@pytest.mark.parametrize(
    ("piece", "term"),
    [
        ("exhibitions: [{name: X, scope: pet, score: {play: 1, pets: 2}}]", "2}"),
        ("exhibitions: [{name: X, scope: display, score: {play: 1, gold: 3}}]", "3}"),
        ("exhibitions: [{name: X, scope: display, final: true, score: {pets: 1, play: 4}}]", "4}"),
        ("exhibitions: [{name: X, scope: business, final: true, score: {gold: 1, pets: 5}}]", "5}"),
        ("customers: [{name: X, score: {play: 1, suffering: -1, manure: -2}}]", "-2}"),
    ],
)
def test_a_term_outside_its_scope_is_pointed_at(piece, term):
    assert term in pointed_at(piece, "uncountable-term")[:12]


@pytest.mark.rule("Z89", "Z90")
def test_customers_mind_suffering_and_ours_have_the_usual_weights():
    pointed_at(
        "customers: [{name: X, score: {play: 1, magic: 1, suffering: 1}}]", "heartless-customer"
    )
    pointed_at(
        "customers: [{name: X, score: {play: 4, magic: 1, suffering: -1}}]", "unusual-customer"
    )
    for customer in bundled("petz").of("customers"):
        weights = customer["score"].values()
        assert sum(w > 0 for w in weights) in (2, 3) and set(weights) <= {-2, -1, 1, 2, 3}


ONE_PET = """
game: petz
name: Test
silence: [too-few-tiles, unusual-customer]
pets: [{name: Cow, diet: herbivore, bars: [green, green, green, red, green, green, green]}]
"""


@pytest.mark.parametrize(
    ("tile", "scores"),
    [
        ("exhibitions: [{name: X, scope: pet, score: {magic: 3}}]", False),
        ("exhibitions: [{name: X, scope: pet, score: {play: 1, colors: -1}}]", False),
        ("exhibitions: [{name: X, scope: pet, score: {hunger: 1, colors: -3}}]", True),
        ("exhibitions: [{name: X, scope: pet, score: {hunger: 1, need_types: -7}}]", False),
        ("exhibitions: [{name: X, scope: pet, score: {need_types: 1, chosen_need: -9}}]", True),
        ("exhibitions: [{name: X, scope: pet, score: {mutations: 1, colors: -1}}]", False),
        ("exhibitions: [{name: X, scope: pet, score: {potions: 1}}]", True),
        ("exhibitions: [{name: X, scope: pet, score: {poop: 0}}]", False),
        ("exhibitions: [{name: X, scope: display, score: {hunger: 1, need_types: -9}}]", True),
        ("exhibitions: [{name: X, scope: display, score: {play: 1, pets: -1}}]", False),
        ("customers: [{name: X, score: {hunger: 1, colors: -2, suffering: -1}}]", True),
        ("customers: [{name: X, score: {hunger: 0.5, colors: -2, suffering: -1}}]", False),
    ],
)
def test_a_formula_is_tried_on_the_pets_that_there_are(tile, scores):
    assert [d.code for d in found(tile, ONE_PET)] == ([] if scores else ["never-scores"])


def test_too_few_tiles_is_an_error_only_where_nobody_can_play():
    scenario = "without: [open-day, harvest-fair, drama-festival, %s]\ndungeons: [{name: X%s}]"
    four, three = "one-trick-derby", "one-trick-derby, puppy-school, the-quiet-season"
    (fault,) = found(scenario % (four, ""))
    assert (fault.severity, fault.code) == ("warning", "too-few-tiles")
    assert "5 exhibitions" in fault.message and "2 or 3 players" in fault.message
    assert found(scenario % (four, ", players: 4")) == []
    assert [d.code for d in found(scenario % (three, ""))] == ["unplayable-scenario"]
    with pytest.raises(UsageError, match="needs 5 exhibitions for 3 players, and has 4"):
        delvekit.start(pack_of(HEAD + scenario % (four, "")), players=3)


def test_a_market_that_runs_out_is_a_warning_and_still_plays():
    text = "dungeons: [{name: X, draw: [peeper, chalk-circle]}]"
    assert [(d.severity, d.code) for d in found(text)] == [("warning", "too-few-tiles")] * 2
    rules = delvekit.start(pack_of(HEAD + text)).rules
    assert play_out(rules, [SmartBot, RandomBot] * 2, 1).outcome.result == "finished"


@pytest.mark.parametrize(
    ("pins", "words"),
    [
        ("rounds: [{round: 7, exhibition: open-day}]", "no round 7"),
        ("players: 4, rounds: [{round: 6}]", "no round 6"),
        ("rounds: [{round: 2}, {round: 2}]", "twice"),
        (
            "rounds: [{round: 3, customers: [a-retired-ogre, a-plague-doctor]}]",
            "room for 1 customer",
        ),
        ("rounds: [{round: 2, exhibition: the-audit}]", "is a final"),
        ("finals: [open-day]", "not a final"),
        ("market: {older: [peeper, draught]}", "room for 1"),
        ("market: {young: peeper, older: peeper}", "count of 1"),
    ],
)
def test_a_pin_must_have_a_place(pins, words):
    (fault,) = found(f"dungeons: [{{name: X, {pins}}}]")
    assert (fault.code, fault.place.line) == ("bad-pin", 4) and words in fault.message


@pytest.mark.parametrize(
    ("piece", "code"),
    [
        ("add_ons: [{name: X, abilities: [{when: play, do: {absorb: 1}}]}]", "misplaced-verb"),
        ("add_ons: [{name: X, abilities: [{do: {extra_card: red}}]}]", "wrong-moment"),
        (
            "artifacts: [{name: X, abilities: [{if: {mutated: true}, do: {guard: 1}}]}]",
            "misplaced-role",
        ),
        (
            "add_ons: [{name: X, abilities: [{if: {size_at_least: 8}, do: {amuse: 1}}]}]",
            "impossible-condition",
        ),
    ],
)
def test_a_misused_ability_is_located(piece, code):
    pointed_at(piece, code)


def test_a_box_of_pieces_with_only_names_plays_with_stand_ins():
    counts = {"pets": 18, "cages": 11, "add_ons": 6, "artifacts": 10, "customers": 8}
    text = "game: petz\nname: My Box\nowned: true\n"
    text += "".join(f"{kind}: [{{name: Some, count: {n}}}]\n" for kind, n in counts.items())
    text += "exhibitions: [{name: Some, count: 8}, {name: A, final: true}, {name: B, final: true}]"
    assert diagnostics_of(text) == []
    pack = pack_of(text)
    events = play_out(delvekit.start(pack).rules, [SmartBot] * 4, 2).events
    assert "stood_in" in {event.kind for event in events}
    assert "sales" in {event.data["reason"] for event in events if event.kind == "scored"}
    assert all(piece["owned"] for pieces in pack.print["extras"].values() for piece in pieces)
