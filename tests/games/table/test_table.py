"""Every kind of piece, moment, verb and target is refused, warned of, or does what it says.

The table comes from each game's schema and vocabulary, so a new word joins it by itself. It is too
large to walk at every run: the long tests take a fixed share, and `DELVEKIT_TABLE=1` takes all of
it, or `DELVEKIT_TABLE=0.1` a tenth of its targets and events.
"""

import os

import pytest

from delvekit.games.petz.words.pets import Grow
from tests.games.hosts import HOSTS
from tests.games.table.combinations import words_of
from tests.games.table.oracles import EFFECTS, NO_OCCASION
from tests.games.table.walk import faults, walk

VERBS = {"party": 0.25, "fighter": 0.6, "onedeck": 0.2}
"""The share of verbs that is tried at each moment, where games are too slow for all."""


def shares(game):
    if share := float(os.environ.get("DELVEKIT_TABLE", 0)):
        return {"verbs": 1, "targets": share, "events": share}
    return {"verbs": VERBS.get(game, 1), "targets": 0.03, "events": 0.05}


def told(game, table):
    return [f"{each}: {each.verdict}" for each in faults(game, table)]


@pytest.mark.long
@pytest.mark.parametrize("game", HOSTS)
def test_what_check_lets_through_does_what_it_says(game):
    for place in words_of(game).places():
        table = walk(game, place, **shares(game))
        assert told(game, table) == []
        assert any(each.verdict != "refused" for each in table), f"{place} takes no step at all"


def some_pets():
    return walk("petz", words_of("petz").places()[0], targets=0.5, events=0, only="grow")


def test_a_slice_of_the_table_is_sound():
    table = some_pets()
    assert told("petz", table) == []
    assert {"done", "refused"} <= {each.verdict for each in table}


def grow_them_all(verb, scene, who):
    for pet in scene.player.pets:
        pet.size += 1


@pytest.mark.parametrize(
    ("broken", "verdict"),
    [
        (lambda verb, scene, who: None, "idle"),
        (lambda verb, scene, who: setattr(who, "size", who.size - 1), "idle"),
        (grow_them_all, "wrong"),
        (lambda verb, scene, who: 1 / 0, "crash"),
    ],
    ids=["nothing", "the-opposite", "to-others", "a-crash"],
)
def test_a_broken_verb_is_found(broken, verdict, monkeypatch):
    monkeypatch.setattr(Grow, "apply", broken)
    monkeypatch.setattr("tests.games.table.walk._QUESTIONS", 60)
    assert any(each.verdict.startswith(verdict) for each in faults("petz", some_pets()))


@pytest.mark.parametrize("game", HOSTS)
def test_the_oracles_name_only_verbs_and_places_that_exist(game):
    words = words_of(game)
    assert EFFECTS[game].keys() <= words.vocabulary.verbs.keys()
    assert {word for key in NO_OCCASION[game] for word in key.split()} <= {
        *words.vocabulary.verbs,
        *map(str, words.places()),
    }
