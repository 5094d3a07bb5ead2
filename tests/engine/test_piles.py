from collections import Counter
from itertools import product

import pytest

from delvekit.engine import Pile, build_pile
from tests.support import pack_of

PACK = """
game: party
name: Mine
uses: [base]
monsters: [{name: Newt, level: 1, hp: 5, damage: 1, count: 2}]
"""


def pile(size, draw="own_first", reserved=None):
    pack = pack_of(PACK)
    first_level = [each for each in pack.of("monsters") if each["level"] == 1]
    return build_pile(pack, "monsters", first_level, size, draw, reserved)


def test_own_pieces_fill_the_pile_when_there_are_enough():
    assert pile(2).odds() == {"newt": 1.0}


def test_all_draws_every_copy_alike():
    odds = pile(2, "all").odds()
    assert odds["newt"] == pytest.approx(2 * odds["guard-snail"])


def test_a_list_limits_only_the_kinds_that_it_mentions():
    assert set(pile(2, ["Guard Snail", "newt"]).odds()) == {"guard-snail", "newt"}
    assert pile(2, ["bar-stool"]) == pile(2)


def test_reserved_copies_stay_out():
    assert pile(3, reserved={"newt": 1}).first == {"newt": 1}


def test_own_pieces_are_sure_to_come_and_as_likely_in_any_place():
    places = Counter()
    for order in product("abcd", repeat=3):
        left, chance = Pile({"a": 1}, {"b": 1, "c": 1, "d": 1}, 3), 1.0
        for id in order:
            chance *= left.odds().get(id, 0) if chance else 0
            left.take(id)
        places[order.index("a") if "a" in order else None] += chance
    assert [places[at] for at in (0, 1, 2, None)] == pytest.approx([1 / 3, 1 / 3, 1 / 3, 0])


def test_the_least_pile_takes_own_pieces_then_one_of_each():
    assert Pile({"a": 2}, {"b": 5, "c": 5}, 4).least() == {"a": 2, "b": 1, "c": 1}


def test_the_least_pile_is_spread_over_all_that_could_be_drawn():
    assert set(Pile({}, dict.fromkeys("abcdefghi", 1), 3).least()) == {"b", "e", "h"}
