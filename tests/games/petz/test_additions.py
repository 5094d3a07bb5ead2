"""Our additions: their steps and effects, what is refused, and what the bot makes of them."""

from random import Random

import pytest

from delvekit.engine import Decision
from delvekit.games.petz.bot import SmartBot
from delvekit.games.petz.bot.shopper import Shopper
from delvekit.games.petz.state import Booking, Group
from delvekit.games.petz.words import VOCABULARY
from tests.games.petz.shop import KENNEL, Shop, kennel
from tests.games.petz.test_general_words import having
from tests.games.verbs import own_verbs
from tests.support import diagnostics_of, pack_of

rule = pytest.mark.rule
BARS = "diet: omnivore, bars: [green, red, yellow, purple, green, red, yellow]"


def smart(shop, asked):
    return SmartBot(shop.rules.facts(), Random(1)).answer(asked, lambda: shop.table)


@rule("Z109")
def test_steps_change_a_pets_mutations_manure_and_size():
    steps = "[{cure: 5}, {mutate: 1}, {scrub: 1}, {soil: 3}, {grow: 9}]"
    shop = having("add_ons", f"{{when: care, do: {steps}}}")
    pet = shop.pet(add_on="gizmo", mutations=1, manure=2)
    assert (shop.step("care").me.plots[0].manure, pet.mutations, pet.size) == (4, 1, 7)


@rule("Z111")
def test_an_imp_in_a_group_is_no_price():
    shop = having("artifacts", "{when: acquired, pay: {imps: 2}, do: {gain: {reputation: 3}}}")
    shop.market.artifacts, shop.me.groups = ["gizmo"], [Group(3, 0), Group(2, 0)]
    assert shop.step("shopping", "artifacts", "home").me.reputation == 0
    shop.table.taken, shop.market.artifacts, shop.me.idle = {}, ["gizmo"], 3
    assert (shop.send("artifacts", "yes").me.reputation, shop.me.idle) == (3, 0)


@rule("Z115")
def test_a_piece_hears_nothing_of_another_players_shop():
    shop = having("artifacts", "{when: {after: soil}, do: {gain: {gold: {equal_to: amount}}}}")
    shop.pet(needs="poop poop")
    shop.pet(needs="poop", seat=1)
    assert [each.gold for each in shop.step("care", everyone=True).players] == [4, 2, 2, 2]


@rule("Z118")
def test_a_lasting_effect_ends_with_its_round():
    walls = "{modify: {strength: 2}, to: {each: pet}, until: round_ends}"
    shop = having("artifacts", f"{{when: care, if: {{round: 1}}, do: {walls}}}")
    shop.pet(needs="anger anger anger")
    assert shop.step("care").asked == []
    assert shop.step("ageing").step("care", "catch with 2", everyone=True).me.hospital == 2


@rule("Z116")
def test_a_pet_that_cannot_break_out_needs_no_catching():
    shop = having("add_ons", "{forbid: [escape]}")
    pet = shop.pet(needs="anger anger anger", add_on="gizmo")
    assert (shop.step("care").me.pets, shop.me.hospital) == ([pet], 0)


def test_income_and_match_are_modified():
    shop = having("artifacts", "{modify: {income: 2}}", "{modify: {match: 1}}", round=1)
    shop.pet(needs="magic")
    shop.book(None, "witch")
    assert shop.step("sales", "witch a").me.reputation == 4
    gold = shop.me.gold
    assert shop.step("refresh").me.gold == gold + 3


def test_treated_disease_does_not_count():
    shop = having("add_ons", "{do: {treat: 1}}")
    pet = shop.pet(needs="disease disease", add_on="gizmo", manure=2)
    shop.step("care")
    assert pet.suffering == 2


def test_a_market_piece_and_a_face_up_customer_are_swapped():
    shop = having("artifacts", "{when: care, do: [{swap: young_pet}, {swap: customer, face: up}]}")
    shop.market.young, shop.table.customers = ["cow", "cat"], [Booking(3, "child")]
    shop.step("care", "cat", "!rat", "!witch")
    assert (shop.market.young, shop.table.customers) == (["cow", "rat"], [Booking(3, "witch")])


@rule("Z104")
@pytest.mark.parametrize(("amount", "is_printed"), [("{per: gold}", True), ("2", False)])
def test_the_limit_on_gold_is_printed_where_it_is_near(amount, is_printed):
    pack = having("artifacts", f"{{when: care, do: {{gain: {{gold: {amount}}}}}}}").rules.pack
    assert ("999" in pack.print["faces"]["artifacts"]["gizmo"]["rules"][-1]) is is_printed


GOOD = {
    **{
        verb: f"{verb}: 2" for verb in ("add_strength", "add_antimagic", "amuse", "absorb", "treat")
    },
    **{verb: f"{verb}: 2" for verb in ("redraw", "clean", "guard", "double_imp", "influence")},
    **{verb: f"{verb}: 1, to: {{each: pet}}" for verb in ("soothe", "cure", "grow", "scrub")},
    **{"feed": "feed: either", "hold": "hold: either", "meet": "meet: Wash"},
    **{"extra_card": "extra_card: red", "preserve": "preserve: true", "gain": "gain: {food: 1}"},
    **{"look_at": "look_at: customer", "swap": "swap: cage", "others": "others: {lose: {gold: 1}}"},
    **{"modify": "modify: {income: 1}", "forbid": "forbid: [suffer]"},
    "grant": "grant: {when: care, do: {gain: {gold: 1}}}",
}
BAD = {
    **{verb: f"{verb}: 1, to: {{each: pet}}" for verb in ("suffer", "mutate", "soil")},
    **{"lose": "lose: {reputation: 1}", "influence": "influence: -1"},
    **{"others": "others: {gain: {gold: 1}}", "modify": "modify: {strength: -1}"},
    "forbid": "forbid: [gain]",
}


def test_the_smart_bot_takes_each_good_step_unless_it_is_dear_and_no_bad_one():
    apart = ("add_need", "remove_need", "change_need")  # Their worth depends on the pets.
    assert {*GOOD, *BAD, *apart} >= set(own_verbs(VOCABULARY))
    cases = [(step, "limit: single_use", "yes") for step in GOOD.values()]
    cases += [(step, "pay: {reputation: 20}", "no") for step in GOOD.values()]
    cases += [(step, "limit: single_use", "no") for step in BAD.values()]
    written = []
    for step, terms, _ in cases:
        when = (VOCABULARY.verbs[step.partition(":")[0]].triggers or ["care"])[0]
        written.append(f"{{when: {when}, {terms}, do: {{{step}}}}}")
    listed = ", ".join(f"{{name: X{at}, abilities: [{each}]}}" for at, each in enumerate(written))
    shop = Shop(
        pack=kennel(f"need_types: [{{name: Wash, cards: {{red: 1}}}}]\nartifacts: [{listed}]")
    )
    for at, (step, _, best) in enumerate(cases):
        (ability,) = shop.rules.pieces.gear("artifacts", f"x{at}").abilities
        assert smart(shop, Decision(0, "use", "", {"yes": "", "no": ""}, ability)) == best, step


def test_the_smart_bot_values_a_pets_abilities():
    pets = f"""
  - {{name: Plain, {BARS}}}
  - {{name: Prize, {BARS}, abilities: [{{modify: {{match: 2}}}}]}}
  - {{name: Pest, {BARS}, abilities: [{{when: care, do: {{soil: 1}}}}]}}
cages:"""
    shop = Shop(pack=pack_of(KENNEL.replace("\ncages:", pets)))
    shopper = Shopper(shop.rules.facts(), shop.table, 0)
    pest, plain, prize = (shopper.pet_worth(id, "young") for id in ("pest", "plain", "prize"))
    assert pest < plain < prize


@pytest.mark.parametrize("need", ["poop", "anger"])
def test_the_smart_bot_assigns_cards_for_a_bonus(need):
    show = f"\n  - {{name: Show, scope: pet, bonuses: [{{points: 5, if: {{shows: {need}}}}}]}}"
    shop = Shop(pack=pack_of(KENNEL.replace("\ncustomers:", f"{show}\ncustomers:")))
    shop.pet("cow", size=1)
    shop.book("show")
    shop.me.hand, options = ["green anger", "green poop"], {"anger": "", "poop": ""}
    assert smart(shop, Decision(0, "assign", "", options, (0, "green"))) == need


@pytest.mark.parametrize(
    ("piece", "code"),
    [
        ("add_ons: [{name: X, abilities: [{do: {meet: Bath}}]}]", "unknown-reference"),
        ("add_ons: [{name: X, abilities: [{do: {preserve: true}}]}]", "misplaced-verb"),
        ("add_ons: [{name: X, abilities: [{forbid: [gain], to: self}]}]", "misplaced-role"),
        ("add_ons: [{name: X, abilities: [{when: sold, do: {soothe: 1}}]}]", "misplaced-role"),
        (
            "add_ons: [{name: X, abilities: [{when: care, do: {others: {soil: 1}}}]}]",
            "misplaced-role",
        ),
        ("artifacts: [{name: X, abilities: [{do: {redraw: {per: play}}}]}]", "misplaced-verb"),
        ("exhibitions: [{name: X, scope: pet, bonuses: [{points: d6}]}]", "misplaced-verb"),
        (
            "exhibitions: [{name: X, scope: display, bonuses: [{points: {per: size}}]}]",
            "misplaced-role",
        ),
        (
            "exhibitions: [{name: X, scope: pet, final: true, bonuses: [{points: {per: play}}]}]",
            "uncountable-term",
        ),
    ],
)
def test_what_could_not_work_is_refused(piece, code):
    found = diagnostics_of(f"game: petz\nname: X\nuses: [base]\n{piece}", fit=False)
    assert [each.code for each in found] == [code]
