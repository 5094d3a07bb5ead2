"""A set that uses every word for outside the battle: as it reads, and played at random."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

import delvekit
from delvekit.engine import Chance
from delvekit.games import get_game
from delvekit.games.party.print.faces import face
from delvekit.pack.markup import plain
from tests.games.party.tables import treasures

HERE = Path(__file__).parent


@cache
def salt_road():
    return delvekit.load(HERE / "salt_road.yaml")


def kit_of(dungeon):
    setup = delvekit.start(salt_road(), dungeon=dungeon).rules.setup
    return get_game("party").play.kit(salt_road(), setup, False)


def test_its_coasters_and_its_sheet_read_as_they_did(snapshot):
    pack = salt_road()
    kinds = ("monsters", "rooms", "treasures", "dungeons")
    said = {
        p["name"]: list(map(plain, face(pack, kind, p)["rules"]))
        for kind in kinds
        for p in pack.own(kind)
    }
    assert said | dict(kit_of("the-harbour").sections) == snapshot


def test_a_kit_has_tokens_and_added_rules_only_where_it_uses_them():
    assert kit_of("the-harbour").copies()["gem_tokens", "debt-1"]
    base = delvekit.load("party")
    bare = get_game("party").play.kit(base, delvekit.start(base).rules.setup, False)
    assert "gem_tokens" not in {kind for kind, _ in bare.copies()}
    assert len(dict(bare.sections)["Play"]) == 4


@pytest.mark.parametrize("seed", range(6))
def test_a_random_campaign_ends_and_any_point_of_it_can_be_gone_back_to(seed):
    random, options = Random(seed), {"campaign": True}
    run = delvekit.start(salt_road(), options=options, skill=0.7, seed=seed, kit=seed % 2 == 1)
    seen = []
    while run.request:
        seen.append(run.status())
        if isinstance(run.request, Chance):
            run.roll()
        else:
            run.answer(random.choice(list(run.request.options)))
    for steps in random.sample(range(len(seen)), 5):
        assert run.fork(steps).status() == seen[steps]
    assert run.outcome.result == "lost" or run.state.table.loose == []
    assert all(0 <= pile.size <= pile.supply for pile in run.state.piles.values())


def test_a_campaign_file_of_format_1_goes_on_where_it_left_off():
    file = HERE / "campaign1.json"
    run = delvekit.start(salt_road(), campaign=file, seed=1)
    assert run.rules.setup.dungeon == "the-wreck"
    assert treasures(run, "human-doorman") == ["hook"]
    assert run.rules.gems(run.state.table) == (8, 2)
