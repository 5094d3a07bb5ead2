"""A menagerie for Dungeon Petz, and the words that it called for."""

import pytest

from delvekit.games.petz.state import Group
from tests.games.petz.shop import Shop
from tests.support import bundled
from tests.wishes.menagerie import path_of, sentences_of

rule = pytest.mark.rule


def test_every_sentence_is_ours(snapshot):
    assert sentences_of("petz") == snapshot


def with_a_monocle():
    shop = Shop(pack=bundled(path_of("petz")))
    shop.own("hagglers-monocle")
    shop.market.stands = {"vegetables": {"vegetables": 1}, "mixed": {}, "meat": {"meat": 1}}
    return shop


@rule("Z124")
def test_a_monocle_saves_one_gold_a_round():
    shop = with_a_monocle()
    shop.me.gold, shop.me.groups = 5, [Group(1, 2), Group(1, 1)]
    assert shop.step("shopping", "vegetables", "meat").me.gold == 3


@rule("Z125")
@pytest.mark.parametrize(("imps", "seats"), [(1, [0, 0, 1]), (2, [1, 0, 0])])
def test_a_monocle_wins_every_tie_but_beats_no_larger_group(imps, seats):
    shop = with_a_monocle()
    shop.me.groups, shop.players[1].groups = [Group(1, 0), Group(1, 0)], [Group(imps, 0)]
    assert [each.seat for each in shop.step("shopping", *["home"] * 3).asked] == seats
