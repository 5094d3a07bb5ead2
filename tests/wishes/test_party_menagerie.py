"""A menagerie for Dungeon Party, and the words that it called for."""

from functools import partial

import pytest

from tests.games.party.delving.scenes import IMP, WIN, advice, delve, does, foe, gems
from tests.games.party.tables import (
    PURSE_POWER,
    game,
    hp,
    monster_hp,
    offered,
    power,
    set_text,
    treasures,
    who,
)
from tests.script import feed
from tests.support import diagnostics_of
from tests.wishes.menagerie import fields_of, sentences_of

rule = pytest.mark.rule
like = partial(fields_of, "party")
BIRCH_POWER = "characters/birch/1"


def holding(ids, *characters, hero="ash", **pieces):
    run = game(*characters or ("", ""), hero=None, **pieces)
    who(run, "ash").treasures += [run.rules.coasters.get("treasures", id).held() for id in ids]
    return feed(run, hero)


def test_every_sentence_is_ours(snapshot):
    assert sentences_of("party") == snapshot


@rule("P161")
def test_a_magpie_takes_the_richest_treasure_and_its_slayer_keeps_it():
    run = holding(["purse", "crown"], "", "damage: 9", ogre=like("Cutpurse Magpie"))
    assert treasures(feed(run, "miss"), "ash") == ["purse"]
    assert treasures(feed(run, "hit"), "birch") == ["crown"]


@rule("P162")
def test_a_wand_adds_a_die_for_each_charge_and_is_worthless_when_empty():
    run = holding(["purse"], purse=like("Stormjar Wand"), ogre="hp: 30")
    feed(run, "yes", "yes", "no", "hit", "4", "6")
    assert (monster_hp(run), gems(run)) == (18, [3, 0])
    feed(run, "hit", "yes", "miss")
    assert gems(run) == [0, 0] and "now worth 0 gems" in repr(run.status(0))
    assert monster_hp(feed(run, "hit", "hit")) == 12


@rule("P164")
@pytest.mark.parametrize(
    "ability",
    [
        "do: {add_damage: 3}",
        "when: would_hit, do: {add_damage: 3}",
        "when: hits, do: {damage: 3, to: monster}",
    ],
)
def test_a_spell_borrows_a_power_only_once_it_is_spent(ability):
    pieces = {"purse": like("Borrowed Thunder"), "ogre": "hp: 30", "hero": "birch"}
    run = holding(["purse"], "", power(ability), **pieces)
    assert PURSE_POWER not in offered(feed(run.fork(), "bounce", "miss"))
    feed(run, BIRCH_POWER, "miss")
    assert monster_hp(feed(run, PURSE_POWER, "hit")) == 25
    assert BIRCH_POWER not in offered(run) and monster_hp(feed(run, "hit", "hit")) == 21


@rule("P163")
@pytest.mark.parametrize(("answer", "met"), [("yes", "Imp"), ("no", "Brute")])
def test_a_shrine_swaps_the_next_monster(answer, met):
    brute = "monsters: [{name: Brute, level: 2, hp: 60, damage: 8}, "
    levels = "levels: [[{monster: ogre, room: porch}], [{monster: brute, room: attic}]]"
    more = IMP.replace("monsters: [", brute) + ", treasures: [{name: Rag, kind: item, gems: 1}]"
    run = holding(
        ["purse"], porch=like("Crossroads Shrine"), ogre="hp: 1", dungeon=levels, more=more
    )
    assert advice(feed(run, "yes")) == "yes" and treasures(run, "ash") == []
    feed(run, answer, "hit")
    while run.request.topic != "bounce":
        feed(run, offered(run)[0])
    assert foe(run) == met


@rule("P163")
def test_the_boss_is_not_swapped_from_afar():
    porch = does("room_entered", "{swap_monster: Imp, in: next_encounter}")
    assert foe(feed(delve(porch=porch, more=IMP), *WIN)) == "King"


def test_a_guardian_pays_back_what_he_lost():
    run = feed(game("", like("Brannoch"), ogre="hp: 20"), "miss", "use")
    assert hp(run) == [8, 9] and monster_hp(feed(run, "hit", "hit", "hit")) == 14


def test_a_wraith_strikes_whoever_has_hurt_it_most():
    run = feed(game("", "damage: 3", ogre=like("Grudge Wraith")), "miss", "hit", "hit", "hit")
    assert hp(feed(run, "miss")) == [5, 5]


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ("do: {set_gems: 0}", "a treasure's own abilities"),
        ("do: {borrow_power: left}, whose: any", "only for one's own bounce"),
        ("when: hits, do: {borrow_power: left}", "does not work at `hits`"),
        ("do: {steal_treasure: left, goes_to: slayer}", "What a character steals is theirs"),
    ],
)
def test_a_misplaced_word_is_reported(ability, message):
    assert any(message in each.message for each in diagnostics_of(set_text(power(ability))))
