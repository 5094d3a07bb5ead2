"""Events and effects as this game's rules raise and read them."""

from random import Random

import pytest

from delvekit.games.fighter.bot import SmartBot
from delvekit.pack.markup import plain
from tests.games.fighter.tables import game, hp, monster_hp, power, set_text, throw, who
from tests.script import feed
from tests.support import diagnostics_of, pack_of

rule = pytest.mark.rule
ASH = {"ash": "charm"}
POISON = "keywords: [{name: Poisoned, abilities: [{when: throws, do: {damage: 1}}]}]"


@rule("F74", "F76")
def test_thorns_hurt_whoever_dealt_the_damage_by_as_much():
    thorns = "when: {after: damage}, do: {damage: {equal_to: amount}, to: doer}"
    run = game(ogre=power(thorns), health=(9, 9, 9))
    assert (monster_hp(throw(run, "red", 3)), hp(run)) == (4, [6, 9, 9])


@rule("F76")
@pytest.mark.parametrize(("weapons", "left"), [("sword", 7), ("", 5)])
def test_a_hit_has_its_weapons_as_sources(weapons, left):
    run = game(ogre=power("forbid: damage, source: {kind: weapon}"), carry={"ash": "sword"})
    assert monster_hp(throw(run, "red", 2, weapons=weapons)) == left


@rule("F75")
def test_a_hero_may_pay_to_soften_what_would_befall_another():
    guard = "when: {would: damage, to: {each: hero}}, pay: {hp: 1}, do: {amount: {less: 2}}"
    run = game(ogre="damage: 3", charm=power(guard), carry={"birch": "charm"}, health=(5, 5, 5))
    assert hp(feed(throw(run, "red", "miss"), "use birch/charm/0")) == [4, 4, 5]


@rule("F77", "F78")
def test_a_standing_effect_holds_only_while_its_test_does():
    rage = "if: {hp: {at_most: half}}, modify: {damage: 2, defense: 1}"
    run = game(ogre=power(rage), health=(9, 9, 9))
    throw(throw(throw(run, "red", "miss"), "blue", 4), "green", "miss")
    assert (hp(run), monster_hp(run)) == ([8, 9, 6], 3)
    assert "defense +1" in repr(run.status(0))


@rule("F77", "F79")
def test_a_maximum_falls_with_its_source_and_leaves_one_hp():
    banner = power("modify: {max_hp: 2}, to: {each: hero}")
    run = game(ogre="damage: 3", charm=banner, carry=ASH, health=(1, 1, 5))
    full = who(run, "cedar").full_hp
    assert hp(run) == [3, 3, 7]
    assert hp(throw(run, "red", "miss")) == [0, 1, 5]
    assert who(run, "cedar").full_hp == full - 2


@rule("F78", "F80")
def test_an_effect_for_one_time_counts_once():
    charm = power("when: fight_starts, do: {modify: {damage: 2}, to: {each: hero}, times: 1}")
    run = game(ogre="hp: 30", charm=charm, carry=ASH)
    for die in ("red", "blue", "green"):
        throw(run, die, 1)
    assert monster_hp(run) == 21
    assert monster_hp(throw(feed(run, "reclaim"), "red", 1)) == 20


@rule("F81")
def test_a_granted_keyword_hurts_its_bearer_and_does_not_stack():
    bite = "abilities: [{do: [&bite {grant: Poisoned, to: {each: hero}, until: clean_up}, *bite]}]"
    run = game(ogre=bite, more=POISON, health=(5, 5, 5))
    assert hp(throw(run, "red", 1)) == [4, 5, 5]
    assert "Poisoned until clean-up" in repr(run.status(0))


@rule("F82")
def test_a_chain_that_is_not_sure_stops_at_its_limit():
    echo = "{when: {after: damage}, if: {hp: {at_least: 1}}, do: {heal: 1}}"
    back = "{when: {after: heal}, do: {damage: 1, to: self}}"
    run = throw(game(ogre=f"abilities: [{echo}, {back}]"), "red", 1)
    assert [event.data["names"] for event in run.events if event.kind == "chain"] == ["Ogre"]


@pytest.mark.parametrize(
    ("written", "sentence"),
    [
        ("modify: {defense: 1}", "+1 Defense."),
        (
            "if: {hp: {at_most: 3}}, modify: {damage: 2}",
            "While you have 3 HP or less, you have +2 Damage.",
        ),
        ("forbid: heal, to: {each: hero}", "No hero can heal."),
        ("forbid: damage, source: {piece: boss}", "You cannot take damage from a boss."),
        (
            "when: {would: damage}, do: {amount: {less: 1}}",
            "When you would take damage, reduce that damage by 1.",
        ),
        ("when: {after: gain, what: gold}, do: {heal: 1}", "After you gain gold, heal 1 HP."),
        (
            "when: {would: heal, to: {each: hero}}, do: {amount: {times: 2}}",
            "When any hero would heal, double the amount.",
        ),
        (
            "do: {grant: Poisoned, to: thrower, until: clean_up}",
            "On a hit, the thrower gains Poisoned until clean-up. "
            "(Poisoned: Hit or miss, take 1 damage.)",
        ),
        (
            "do: {modify: {defense: 2}, times: 1}",
            "On a hit, get +2 Defense for one use.",
        ),
    ],
)
def test_effects_read_as_a_person_would_write_them(written, sentence):
    faces = pack_of(set_text(charm=power(written), more=POISON)).print["faces"]
    assert plain(faces["equipment"]["charm"]["rules"][0]) == sentence


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("when: hits, do: {cancel: true}", "misplaced-verb"),
        ("when: {after: heal}, do: {amount: {more: 1}}", "misplaced-verb"),
        ("when: {would: rethrow}, do: {amount: {more: 1}}", "misplaced-role"),
        ("when: {after: one_of}, do: {heal: 1}", "misplaced-verb"),
        ("when: {after: heal}, do: {heal: 1}", "endless-loop"),
        ("when: hits, modify: {defense: 1}", "misplaced-verb"),
        ("modify: {defense: d6}", "misplaced-verb"),
        ("modify: {defense: 1}, to: {choose: hero}", "misplaced-role"),
        ("modify: {max_hp: {per: hp}}", "modifies-what-it-reads"),
        ("do: {modify: {max_hp: 1}, times: 1}", "misplaced-verb"),
        ("do: {heal: 1, to: granter}", "misplaced-role"),
        ("do: {heal: 1}, to: thrower", "misplaced-role"),
        ("do: {grant: {when: struck, do: {heal: 1}}, to: monster}", "misplaced-verb"),
    ],
)
def test_what_cannot_work_is_refused(written, code):
    found = diagnostics_of(set_text(charm=power(written)), fit=False)
    assert [each.code for each in found if each.severity == "error"] == [code]


@pytest.mark.parametrize(
    ("written", "takes"),
    [
        ("do: {modify: {defense: 2}, until: clean_up}", True),
        ("do: {modify: {damage: 2}, to: monster, until: clean_up}", False),
        ("do: {forbid: damage, times: 2}", True),
        ("do: {forbid: heal, until: clean_up}", False),
        ("do: {grant: {when: throws, do: {heal: 2}}, until: clean_up}", True),
        ("do: {grant: Poisoned, until: clean_up}", False),
        ("when: {would: damage}, do: {cancel: true}", True),
        ("when: {would: damage, to: monster}, do: {cancel: true}", False),
        ("when: {would: damage}, do: {amount: {less: 2}}", True),
        ("when: {would: damage}, do: {amount: {more: 2}}", False),
    ],
)
def test_the_smart_bot_takes_a_good_use_and_declines_a_bad_one(written, takes):
    when = "" if "would" in written else "when: throws, "
    charm = power(f"{when}limit: once_per_encounter, {written}")
    run = game(ogre="damage: 3", charm=charm, carry=ASH, more=POISON, health=(5, 5, 5))
    throw(run, "red", 1 if "to: monster}" in written else "miss")
    assert run.request.topic == "use"
    bot = SmartBot(run.rules.facts(), Random(1))
    assert (bot.answer(run.request, lambda: run.rules.view(run.state, 0)) != "pass") == takes


def test_a_heros_keyword_may_be_a_standing_effect():
    tough = "keywords: [{name: Tough N, abilities: [{modify: {max_hp: N}}]}]"
    ash, birch, _ = hp(game("keywords: [Tough 2]", "", "", more=tough))
    assert ash == birch + 2
