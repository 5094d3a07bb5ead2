"""Events, and standing and lasting effects, in every game that hosts them."""

from inspect import getsource
from random import Random

import msgspec
import pytest

from delvekit.abilities import Aimed
from delvekit.abilities.effects.present import refitted
from delvekit.abilities.runtime.events import CHAIN_DEPTH
from delvekit.engine import Chance, Run, Snapshot
from delvekit.games import get_game
from tests.games.hosts import HARNESS, HOSTS

HOSTING = [game for game in HOSTS if get_game(game).vocabulary.hosting]
pytestmark = pytest.mark.parametrize("game", HOSTING)


def add(n):
    return {"add_counter": {"wax": n}}


def once(game, *steps):
    return {"when": HARNESS[game].EFFECTS["trigger"], "if": {"counter": "wax", "at_most": 0},
            "do": [*steps]}  # fmt: skip


def play(run, until):
    random = Random(1)
    while run.request and not until(run):
        run.roll() if isinstance(run.request, Chance) else run.answer(
            random.choice(list(run.request.options))
        )
    return run


def said(run, kind):
    return [event.data for event in run.events if event.kind == kind]


def wax(run):
    return [int(data["held"].split()[0]) for data in said(run, "counter")]


def played(game, *abilities, **more):
    return play(HARNESS[game].bearing(*abilities, **more), wax)


def aimed(game, n):
    return {HARNESS[game].HOST["verb"]: n}


def test_a_verb_is_heard_afterwards_with_its_amount(game):
    verb = HARNESS[game].HOST["verb"]
    heard = {"when": {"after": verb}, "if": {"amount": 2}, "do": add(5)}
    assert wax(played(game, once(game, aimed(game, 2), add(1)), heard))[:2] == [5, 6]


@pytest.mark.parametrize(
    ("change", "n"), [({"more": 1}, 3), ({"less": 1}, 1), ({"times": 2}, 4), ({"set": 1}, 1)]
)
def test_an_amount_is_changed_beforehand(game, change, n):
    verb = HARNESS[game].HOST["verb"]
    before = {"when": {"would": verb}, "do": {"amount": change}}
    after = {"when": {"after": verb}, "if": {"amount": n}, "do": add(5)}
    assert wax(played(game, once(game, aimed(game, 2), add(1)), before, after))[0] == 5


@pytest.mark.parametrize(("source", "first"), [(None, 1), ("Charm", 1), ("other", 5)])
@pytest.mark.parametrize("how", ["cancel", "forbid"])
def test_what_is_cancelled_or_forbidden_does_not_happen(game, how, source, first):
    verb = HARNESS[game].HOST["verb"]
    source = HARNESS[game].EFFECTS["other"] if source == "other" else source
    only = {"source": source} if source else {}
    stop = {"when": {"would": verb, **only}, "do": {"cancel": True}}
    stop = stop if how == "cancel" else {"forbid": [verb], **only}
    after = {"when": {"after": verb}, "do": add(5)}
    assert wax(played(game, once(game, aimed(game, 2), add(1)), stop, after))[0] == first


def test_a_chain_stops_at_its_limit_and_names_its_pieces(game):
    echo = {"when": {"after": "add_counter"}, "if": {"counter": "wax"}, "do": add(1)}
    run = played(game, once(game, add(1)), echo)
    assert said(run, "chain")[0]["names"] == "Charm"
    assert CHAIN_DEPTH <= max(wax(run)) <= CHAIN_DEPTH + 1


def test_a_lasting_effect_is_shown_outlives_a_save_and_ends(game):
    host = HARNESS[game].EFFECTS
    run = played(game, once(game, {"modify": {host["number"]: 2}, "until": host["until"]}, add(1)))
    (note,) = [data["effect"] for data in said(run, "effect")]
    assert note.startswith("+2 ") and note in repr(run.status(0))
    again = Run(run.rules, 1, Snapshot(0, msgspec.to_builtins(run.state), {}))
    assert note in repr(again.status(0))
    play(run, lambda run: len(said(run, "effect")) > 1)
    assert run.request and note not in repr(run.status(0))


def test_a_granted_ability_does_not_hear_its_own_granting_and_counts_its_times(game):
    given = {"when": {"after": "grant"}, "do": aimed(game, 1)}
    nothing = {"grant": {"when": {"would": "pay"}, "do": {"cancel": True}}}
    after = {"when": {"after": HARNESS[game].HOST["verb"]}, "do": add(5)}
    steps = {"grant": given, "times": 1}, add(1), nothing, nothing, add(1)
    assert wax(played(game, once(game, *steps), after))[:3] == [1, 6, 7]


def test_a_keyword_granted_twice_has_the_higher_number_and_does_not_stack(game):
    verb = HARNESS[game].HOST["verb"]
    keyword = {
        "name": "Keen N",
        "abilities": [{"when": {"would": verb}, "do": {"amount": {"more": "N"}}}],
    }
    after = {"when": {"after": verb}, "if": {"amount": 3}, "do": add(5)}
    steps = {"grant": "Keen 2"}, {"grant": "Keen 1"}, aimed(game, 1), add(1)
    assert wax(played(game, once(game, *steps), after, keywords=[keyword]))[0] == 5


def test_an_aimed_verb_that_acts_in_its_own_way_is_raised_by_the_rules(game):
    words = get_game(game).vocabulary
    for name, verb in words.verbs.items():
        if issubclass(verb, Aimed) and verb.act is not Aimed.act:
            assert "super().act(" in getsource(verb.act) or words.hosting.deed(name).is_ruled, name


def test_switching_a_maximum_off_and_on_heals_nothing(game):
    assert refitted(1, 0, -3) == (1, 3)
    assert refitted(1, 3, 3) == (1, 0)
    assert refitted(0, 0, 3) == (0, 0)
