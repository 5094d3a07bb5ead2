"""Creatures that fight for the party."""

import pytest

from tests.games.party.battles.fights import fight, foes, friends, powers
from tests.games.party.tables import ASH_POWER, asks, hero_of, hp, offered, power
from tests.script import feed

rule = pytest.mark.rule
WHISTLE = power("when: battle_starts, limit: single_use, do: {summon: Wolf}")


@rule("P96")
def test_the_summoners_side_is_the_creatures_unless_it_says_otherwise():
    run = feed(fight(power("do: {summon: Imp}"), ""), ASH_POWER)
    assert (friends(run), len(foes(run))) == ([("Imp", 4)], 1)
    run = feed(fight(power("do: {summon: Imp, as: monster}"), ""), ASH_POWER)
    assert (friends(run), len(foes(run))) == ([], 2)
    assert friends(fight(porch=power("when: room_entered, do: {summon: Wolf}"))) == [("Wolf", 4)]


@rule("P97")
def test_a_companion_follows_its_owner_even_one_who_is_down():
    run = feed(fight(f"hp: 3, {WHISTLE}", "", setup={"players": 2}), "use", "miss")
    assert (asks(run), run.request.seat) == ("Ash bounces for Wolf at Ogre.", 0)
    assert friends(feed(run, "miss")) == [("Wolf", 1)]
    assert foes(feed(run, "hit", "hit")) == [("Ogre", 7)]


@rule("P98")
def test_a_companions_kill_is_its_owners():
    run = feed(fight("", WHISTLE, ogre="hp: 5"), "use", "hit", "hit", "hit")
    assert hero_of(run) == "birch" and offered(run) == ["birch", "ash"]


@rule("P98")
def test_a_companion_averts_no_defeat():
    assert feed(fight(f"hp: 3, {WHISTLE}"), "use", "miss").state.table.result == "lost"


@rule("P98")
def test_only_a_companion_hears_its_own_fall():
    gloat = "damage: 4, " + power("when: knocked_out, do: {heal: 5}")
    howl = power("when: knocked_out, do: {damage: 1, to: monster}")
    run = feed(fight(WHISTLE, "", ogre=gloat, wolf=howl), "use", "hit", "miss")
    assert (friends(run), foes(run)) == ([], [("Ogre", 7)])


def test_a_companion_has_abilities_and_its_owners_can_hear_it():
    lick = powers("when: round_ends, do: {heal: 1, to: owner}")
    leader = powers(
        "when: battle_starts, do: {summon: Wolf}",
        "when: would_hit, whose: companion, limit: always, do: {add_damage: 2}",
    )
    run = feed(fight(leader, "", wolf=lick), "use", "miss", "hit", "hit")
    assert (hp(run), foes(run)) == ([6, 8], [("Ogre", 5)])


@rule("P99", "P106")
def test_the_last_monster_defeated_rises_once_and_without_its_powers():
    rite = power("do: {summon: {copy: last_defeated}}")
    run = fight(rite, rite, ogre="hp: 2, " + power("when: hits, do: {damage: 5, to: hero}"))
    assert run.request.topic == "bounce"
    feed(run, "hit", "ash", ASH_POWER, "miss", "hit")
    assert (friends(run), foes(run), hp(run)) == ([("Ogre", 2)], [("King", 1)], [5, 8])
    assert asks(run) == "Birch bounces at King."


@rule("P100")
@pytest.mark.parametrize(("stays", "left"), [("false", []), ("true", [("Wolf", 4)])])
def test_a_companion_leaves_after_the_battle_unless_it_stays(stays, left):
    call = power(f"limit: single_use, do: {{summon: Wolf, stays: {stays}}}")
    run = feed(fight(call, "", ogre="hp: 4"), ASH_POWER, "hit", "miss", "hit", "ash")
    assert friends(run) == left


@rule("P97")
def test_each_character_spares_companions_and_the_party_does_not():
    for pool, wolf in (("character", 4), ("party", 3)):
        roar = power(f"when: round_starts, do: {{damage: 1, to: {{each: {pool}}}}}")
        run = feed(fight(WHISTLE, "", ogre=roar), "use")
        assert (hp(run), friends(run)) == ([7, 7], [("Wolf", wolf)])
