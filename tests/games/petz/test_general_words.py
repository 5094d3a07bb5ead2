"""Amounts, gold, targets and counters, as Dungeon Petz plays them."""

import gzip
import json
from pathlib import Path
from random import Random

import pytest

from delvekit.api.play import resume
from delvekit.games.petz.bot import SmartBot
from delvekit.games.petz.state import Group
from tests.games.petz.shop import Shop, kennel
from tests.support import diagnostics_of

rule = pytest.mark.rule
USED_UP = Path(__file__).with_name("used-up.json.gz")
"""A save of format 1, whose snapshot has a Ball that is chewed."""


def having(kind, *abilities, **setup):
    piece = f"{{name: Gizmo, counters: {{wax: 2}}, abilities: [{', '.join(abilities)}]}}"
    shop = Shop(pack=kennel(f"{kind}: [{piece}]"), **setup)
    if kind == "artifacts":
        shop.own("gizmo")
    return shop


@pytest.mark.parametrize(
    ("kind", "ability", "text"),
    [
        (
            "add_ons",
            "{if: {size: {at_least: 4, at_most: 5}}, do: {amuse: {per: pets}}}",
            "Each round, if the pet is size 4 or more and the pet is size 5 or less, meets 1 "
            "[play] play for each pet you have.",
        ),
        (
            "add_ons",
            "{when: poop, do: [{gain: {gold: 1}}, {soothe: 1}]}",
            "Each round that the pet shows [poop] poop, gain 1 [gold] gold and the pet loses 1 "
            "[suffering] suffering.",
        ),
        (
            "artifacts",
            "{when: care, if: {round: 3}, do: {suffer: 1, to: {random: pet}}}",
            "Each round, as you reveal your needs, if it is round 3, a pet of yours picked at "
            "random gains 1 [suffering] suffering.",
        ),
        (
            "artifacts",
            "{do: {influence: {per: {counter: wax}, times: 0.5}}}",
            "In each exhibition but the final ones, score +½ for each wax counter on this.",
        ),
    ],
)
def test_a_sentence_says_when_how_much_and_to_whom(kind, ability, text):
    faces = having(kind, ability).rules.pack.print["faces"]
    assert faces[kind]["gizmo"]["rules"] == ["Starts with 2 wax counters.", text]


def test_a_cage_helps_by_an_amount():
    shop = having("add_ons", "{do: {absorb: {per: suffering}}}")
    shop.pet("cow", "poop poop poop", add_on="gizmo", suffering=2)
    shop.pet("rat", "poop", add_on="gizmo")
    assert [plot.manure for plot in shop.step("care").me.plots[:2]] == [1, 1]


def test_influence_counts_in_halves():
    shop = having("artifacts", "{do: {influence: {per: round, times: 0.5}}}", round=3)
    shop.book("sulks")
    shop.pet("cat", "anger")
    assert shop.step("exhibition").said("entry")[0].endswith("+1½ Gizmo = 2½.")


@rule("Z103")
def test_a_pet_that_its_cage_makes_suffer_too_much_is_lost_with_its_needs():
    shop = having("add_ons", "{when: play, do: {suffer: 1}}", "{when: play, do: {gain: {gold: 1}}}")
    shop.pet("cow", "play play anger anger", add_on="gizmo", suffering=3)
    me = shop.step("care").me
    assert (me.pets, me.lost, me.gold, me.hospital) == ([], ["cow"], 2, 0)


@rule("Z103")
def test_a_pet_can_be_lost_to_the_cage_of_another():
    shop = having("add_ons", "{when: play, do: {suffer: 1, to: {each: pet}}}")
    shop.pet("cow", "play", suffering=3)
    shop.pet("rat", "play", add_on="gizmo")
    shop.pet("cat", "play", suffering=3)
    assert (shop.step("care", "b").offered(), shop.me.lost) == (["b", "done"], ["cow", "cat"])


@rule("Z103")
def test_a_pet_that_is_lost_at_ageing_is_paid_for_at_once():
    shop = having("artifacts", "{when: ageing, do: {suffer: 9, to: {each: pet}}}")
    shop.pet()
    shop.me.reputation = 20
    assert shop.step("ageing").me.reputation == 18


@rule("Z103")
def test_only_a_suffering_pet_is_soothed_and_never_below_none():
    shop = having("artifacts", "{when: care, do: {soothe: 2, to: {choose: pet}}}")
    pets = [shop.pet(id, suffering=n) for id, n in (("cow", 1), ("cat", 0), ("rat", 3))]
    assert shop.step("care", "Cow").offered() == ["Cow", "Rat"]
    assert [pet.suffering for pet in pets] == [0, 0, 3]


@rule("Z104")
def test_gold_that_breeds_gold_stops_at_999():
    shop = having("artifacts", "{when: care, do: {gain: {gold: {per: gold, times: 99}}}}")
    assert [shop.step("care").me.gold for _ in range(3)] == [200, 999, 999]


@rule("Z104")
def test_gold_that_a_group_is_to_carry_is_not_lost():
    shop = having("artifacts", "{when: acquired, do: {lose: {gold: 9}}}")
    shop.market.artifacts, shop.me.gold = ["gizmo"], 5
    shop.me.groups = [Group(4, 0), Group(1, 2)]
    assert shop.step("shopping", "artifacts", "home").me.gold == 2


@pytest.mark.parametrize(
    ("ability", "answers", "best"),
    [
        ("do: {one_of: [{lose: {gold: 1}}, {gain: {gold: 1}}]}", ["way 1"], "way 2"),
        ("limit: single_use, do: {suffer: 1, to: {each: pet}}", ["no"], "no"),
        ("limit: single_use, do: {soothe: 1, to: {each: pet}}", ["no"], "yes"),
        ("do: {soothe: 1, to: {choose: pet}}", ["Cow"], "Rat"),
        ("do: {suffer: 1, to: {choose: pet}}", ["Cow"], "Cow"),
    ],
)
def test_the_smart_bot_takes_the_good_and_leaves_the_bad(ability, answers, best):
    shop = having("artifacts", f"{{when: care, {ability}}}")
    shop.pet("cow", suffering=1)
    shop.pet("rat", suffering=3)
    asked = shop.step("care", *answers).asked[0]
    assert SmartBot(shop.rules.facts(), Random(1)).answer(asked, lambda: shop.table) == best


@pytest.mark.parametrize(
    ("ability", "code"),
    [
        ("{do: {gain: {gold: 1}}}", "wrong-moment"),
        ("{pay: {counters: {wax: 1}}, manual: Sing.}", "wrong-moment"),
        ("{when: care, do: {soothe: 1}}", "misplaced-role"),
        ("{do: {guard: {per: size}}}", "misplaced-role"),
        ("{if: {round: 9}, do: {guard: 1}}", "impossible-condition"),
    ],
)
def test_what_could_not_happen_is_reported(ability, code):
    piece = f"{{name: X, counters: {{wax: 1}}, abilities: [{ability}]}}"
    found = diagnostics_of(f"game: petz\nname: X\nuses: [base]\nartifacts: [{piece}]", fit=False)
    assert [each.code for each in found] == [code]


def test_there_may_be_any_number_of_steps():
    shop = having("artifacts", f"{{do: {json.dumps([{'guard': 1}] * 30)}}}")
    assert shop.step("care").me.guards == 30


def test_ways_are_one_only_if_they_are_the_same():
    ways = [{"guard": 1, "if": {"round": n}} for n in (1, 2, 1)] + [{"guard": {"per": "round"}}]
    shop = having("artifacts", f"{{do: {{one_of: {json.dumps(ways)}}}}}")
    assert shop.step("care", "way 1").offered() == ["way 1", "way 2", "way 4"]


def test_a_first_save_remembers_what_was_used_up(tmp_path):
    path = tmp_path / "save.json"
    path.write_bytes(gzip.decompress(USED_UP.read_bytes()))
    run, _, dropped = resume(path)
    tiles = [tile for player in run.state.table.players for _, tile in player.tiles()]
    used = [(tile.id, tile.spent) for tile in tiles if tile.spent]
    assert (dropped, used) == (0, [("ball", {"0": "single_use"})])
