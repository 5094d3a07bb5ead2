"""Pieces of Dungeon Petz that were thought of with no sight of the reference."""

from pathlib import Path

import pytest

from delvekit.engine import Decision
from delvekit.games.petz.state import Tile
from delvekit.pack.markup import plain
from tests.games.petz.shop import KENNEL, Shop
from tests.games.petz.test_additions import smart
from tests.games.petz.test_general_words import having
from tests.support import bundled, diagnostics_of

rule = pytest.mark.rule
PATH = Path(__file__).with_name("petz_unseen.yaml")


def a_shop():
    return Shop(pack=bundled(PATH))


def test_the_set_is_sound_and_every_sentence_is_ours(snapshot):
    text, pack = PATH.read_text("utf-8"), bundled(PATH)
    assert [each for each in diagnostics_of(text) if each.severity != "note"] == []
    assert "manual:" not in text and "text:" not in text
    faces = pack.print["faces"]
    own = [(p["name"], faces[k][p["id"]]["rules"]) for k in pack.pieces for p in pack.own(k)]
    assert {name: [plain(each) for each in rules] for name, rules in own} == snapshot


@rule("Z120")
def test_a_lonely_pet_has_an_extra_need_that_is_no_card():
    shop = a_shop()
    pet = shop.pet("sulkwing", "poop")
    shop.step("care", "done")
    assert (pet.suffering, pet.cards, pet.assigned) == (
        1,
        ["green poop", "extra play"],
        ["green poop"],
    )


@rule("Z120")
@pytest.mark.parametrize(("size", "left"), [(5, []), (4, ["red anger"])])
def test_a_pet_ignores_an_anger_beside_a_larger_one(size, left):
    shop = a_shop()
    pet = shop.pet("sulkwing", "anger")
    shop.pet("sulkwing", size=size)
    assert shop.step("care").me.keeps(pet) and pet.cards == left


@rule("Z120")
def test_a_muzzle_counts_anger_as_magic_and_the_real_card_is_discarded():
    shop = a_shop()
    shop.own("alchemists-muzzle")
    pet = shop.pet("sulkwing", "anger")
    shop.pet("sulkwing")
    shop.step("care", "yes", "way 1")
    assert pet.cards == ["red magic"]
    before = repr(shop.state.decks["red"])
    shop.step("discards")
    assert (pet.cards, pet.assigned) == ([], [])
    twin = a_shop()
    twin.pet("sulkwing", "anger")
    assert before != repr(shop.state.decks["red"]) == repr(twin.step("discards").state.decks["red"])


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        ("remove_need: anger", "yes"),
        ("remove_need: magic", "no"),
        ("add_need: anger", "no"),
        ("change_need: {from: anger, into: magic}", "yes"),
        ("change_need: {from: poop, into: anger}", "no"),
    ],
)
def test_the_smart_bot_changes_a_need_only_to_spare_its_pet(step, answer):
    do = f"{{{step}, to: {{choose: pet}}}}"
    shop = having("artifacts", f"{{when: care, limit: single_use, do: {do}}}")
    shop.pet(needs="anger anger poop")
    (ability,) = shop.rules.pieces.gear("artifacts", "gizmo").abilities
    assert smart(shop, Decision(0, "use", "", {"yes": "", "no": ""}, ability)) == answer


@rule("Z121")
def test_a_mushroom_bed_turns_manure_into_food_with_no_pet_in_the_cage():
    shop = a_shop()
    plot = shop.me.plots[0]
    plot.add_on, plot.manure = Tile("mushroom-bed"), 3
    shop.step("ageing", "yes")
    assert (plot.manure, sum(shop.me.food["vegetables"])) == (1, 1)


@rule("Z122")
def test_a_pair_scores_its_gap_in_size_and_its_shared_needs_and_one_pet_cannot_enter():
    shop = a_shop()
    shop.pet("sulkwing", "play anger poop", size=7, suffering=1)
    shop.pet("sulkwing", "play anger", size=2)
    shop.pet("sulkwing", "play", seat=1)
    shop.book("odd-couples")
    scores = [each.data["score"] for each in shop.step("exhibition").told("entry")]
    assert scores == [5 + 2 * 2 - 1, 0, 0, 0]


@rule("Z123")
@pytest.mark.parametrize(("needs", "fame", "seller"), [(2, 0, 1), (1, 0, 0), (1, 3, 1)])
def test_a_countess_buys_only_the_best_offer_and_less_reputation_wins_a_tie(needs, fame, seller):
    shop = a_shop()
    shop.pet("sulkwing", "magic")
    shop.pet("sulkwing", "magic " * needs, seat=1)
    shop.me.reputation = fame
    shop.book(None, "countess-vesperine")
    shop.step("sales", *["countess-vesperine a"] * 2, everyone=True)
    assert [seat for seat in (0, 1) if not shop.players[seat].pets] == [seller]


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ("when: care, even_if_empty: true, do: {suffer: 1}", "may be no pet"),
        ("when: sold, even_if_empty: true, do: {gain: {gold: 1}}", "not at every moment"),
        ("when: care, do: {change_need: {from: play, into: play}}", "into itself"),
        ("when: care, do: {add_need: plai}", "plai"),
    ],
)
def test_a_misplaced_word_is_reported(ability, message):
    text = f"{KENNEL}add_ons: [{{name: Gizmo, abilities: [{{{ability}}}]}}]"
    assert any(message in each.message for each in diagnostics_of(text))


@rule("Z118")
@pytest.mark.parametrize(("then", "left"), [("soil: 1", 1), ("grow: 1", 0)])
def test_an_effect_on_a_pet_lasts_until_it_grows(then, left):
    steps = f"[{{modify: {{strength: 1}}, until: {{after: grow}}}}, {{{then}}}]"
    shop = having("add_ons", f"{{when: care, do: {steps}}}")
    pet = shop.pet(add_on="gizmo")
    shop.step("care")
    assert len(pet.effects) == left
