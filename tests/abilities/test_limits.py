"""When limited abilities are ready again."""

import pytest

import delvekit
from tests.abilities.test_general_words import DOWN, UP, play, start, wax
from tests.games.party.harness import pack_of, set_text


def between(run, kind):
    """How many times the ability worked after each event of this kind."""
    counts = [0]
    for event in run.events:
        counts[-1] += event.kind == "counter"
        counts += [0] * (event.kind == kind)
    return counts


@pytest.mark.parametrize(
    ("limit", "most"), [("once_per_round", 1), ({"times": 2, "per": "round"}, 2)]
)
def test_a_party_round_readies_its_uses(limit, most):
    run = play(
        start(
            "party", when="before_bounce", limit=limit, do=UP, **{"if": {"round": {"at_least": 1}}}
        )
    )
    counts = between(run, "round")
    assert max(counts) == most < sum(counts)


@pytest.mark.parametrize(
    ("game", "when", "period"),
    [
        ("party", "before_bounce", "turn"),
        ("fighter", "throws", "turn"),
        ("onedeck", "turn_starts", "turn"),
        ("lords", "battle", "round"),
        ("petz", "before_draw", "round"),
    ],
)
def test_a_short_period_comes_round_again_and_a_game_does_not(game, when, period):
    def uses(limit):
        run = play(start(game, when=when, limit=limit, do=UP), lambda run: 4 in wax(run))
        return max(wax(run)) - 2

    assert uses(f"once_per_{period}") > 1
    assert uses("once_per_game") == 1


def test_a_step_readies_another_ability_and_never_one_that_refreshes():
    def changes(refresher):
        limited = f"{{name: Drip, when: before_bounce, limit: once_per_game, do: {UP}}}"
        room = f"counters: {{wax: 5}}, abilities: [{limited}, {refresher}]"
        return wax(play(delvekit.start(pack_of(set_text("", "", "", porch=room)), seed=1)))

    steps = f"[{DOWN}, {{refresh: WHAT}}]"
    refresher = f"{{when: turn_ends, limit: once_per_game, do: {steps}}}"
    assert changes(refresher.replace("WHAT", "all")) == [6, 5, 6]
    assert changes(refresher.replace("WHAT", "{ability: Drip}")) == [6, 5, 6]
    assert changes(refresher.replace("WHAT", "round")) == [6, 5]
