"""The language page's examples and the cookbook's recipes are checked, worded and played."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import delvekit
from delvekit.abilities.effects.stage import Stage
from delvekit.games import get_game
from delvekit.games.petz.state import Tile
from docs.tools import cookbook
from tests.games.test_random_play import requests

SETUPS = {"party": {"skill": 0.6}, "fighter": {"skill": 0.7}, "onedeck": {}}
RECIPES = [
    pytest.param(game, recipe["write"], id=f"{game}: {recipe['want']}")
    for game in cookbook.GAMES
    for recipe in cookbook.recipes(game)
]


@pytest.mark.parametrize("page", [cookbook.language, cookbook.cookbook])
def test_the_examples_pass_check_and_print_what_the_page_shows(page):
    written = (cookbook.DOCS / f"{page.__name__}.md").read_text("utf-8")
    assert written == page(), "run `make docs`"


def everywhere(pack, kind, id):
    """The piece stands in for each of the base set's, so that it is soon met."""
    kept = ("id", "count", "origin", "level", "year")
    piece = pack.piece(kind, id)
    pieces = [
        each if pack.is_own(each) else piece | {key: each[key] for key in kept if key in each}
        for each in pack.of(kind)
    ]
    return replace(pack, pieces={**pack.pieces, kind: pieces})


@pytest.mark.parametrize(("game", "recipe"), RECIPES)
def test_each_ability_of_a_recipe_works_in_play(game, recipe, monkeypatch):
    whole = cookbook.recipes_pack(game)
    kind, id = cookbook.pieces_in(whole, recipe)[0]
    pack = everywhere(whole, kind, id)
    copies = {each["id"] for each in pack.of(kind) if each["id"] == id or not pack.is_own(each)}
    sources = [each.source for each in get_game(game).abilities(whole)]
    waiting = {s.field for s in sources if s[:2] == (kind, id) and "skill" not in s.field}
    assert waiting
    in_force, standing = [], Stage._standing

    def noting(stage, who):
        found = standing(stage, who)
        in_force.extend(effect.ability.source for effect, _ in found)
        return found

    monkeypatch.setattr(Stage, "_standing", noting)
    for seed in range(8):
        run, told = delvekit.start(pack, seed=seed, **SETUPS.get(game, {"players": 2})), 0
        if kind == "cages":  # Players who shop at random hardly ever house a pet in a new one.
            for player in run.state.table.players:
                player.plots[0].cage = Tile(id)
        for _ in islice(requests(run, Random(seed)), 600):
            fired = [e.data["source"] for e in run.events[told:] if e.kind == "fired"]
            waiting -= {s.field for s in fired + in_force if s.kind == kind and s.id in copies}
            told, in_force[:] = len(run.events), []
            if not waiting:
                return
    pytest.fail(f"never seen in play: {waiting}")
