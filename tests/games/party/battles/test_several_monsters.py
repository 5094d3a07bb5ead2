"""Summons, targets, underlings, flight and new forms."""

import pytest

from tests.games.party.battles.fights import OGRE, SECOND, THIRD, fight, foes, powers
from tests.games.party.tables import ASH_POWER, asks, hero_of, hp, offered, power, treasures
from tests.script import feed, transcript

rule = pytest.mark.rule
SPLIT = "when: hits, limit: single_use, do: {summon: {copy: self}, count: 2, hp: 3, instead: true}"


@rule("P84")
def test_the_battle_starts_once_after_each_of_several_has_appeared():
    rules = powers(
        "when: battle_starts, do: {damage: 1, to: hero}",
        "when: appears, do: {damage: 1, to: monster}",
    )
    run = fight(beside="Imp, Imp", dungeon=rules)
    assert foes(run) == [("Ogre", 9), ("Imp", 3), ("Imp 2", 3)] and hp(run) == [7, 8]


@rule("P85")
def test_a_summoned_monster_appears_and_misses_the_event_that_brought_it():
    run = fight(
        ogre=power("when: round_starts, do: {summon: Imp}"),
        imp=powers(
            "when: battle_starts, do: {damage: 1, to: hero}",
            "when: round_starts, do: {damage: 5, to: hero}",
        ),
        dungeon=power("when: appears, do: {damage: 1, to: monster}"),
    )
    assert foes(run) == [("Ogre", 9), ("Imp", 3)] and hp(run) == [7, 8]


@rule("P86")
def test_summons_stop_at_eight_monsters_or_at_the_steps_own_limit():
    run = fight(ogre=power("when: appears, do: {summon: Eel, count: 20}"))
    assert len(foes(run)) == 8 and "no room" in transcript(run)
    assert len(foes(fight(ogre=power("when: appears, do: {summon: Eel, count: 5, up_to: 2}")))) == 3


@rule("P86")
def test_a_hundred_monsters_are_the_most_that_join_a_battle():
    again = power("when: dies, if: {boss: false}, do: {summon: Imp}")
    run = fight("damage: 10", ogre=again, imp=again)
    assert feed(run, *["hit"] * 101).state.table.encounter == 1


@rule("P87")
def test_the_target_is_named_first_and_alone_strikes():
    run = fight(power("do: {add_damage: 1}"), "", beside="Imp")
    assert (run.request.topic, offered(run)) == ("target", [OGRE, SECOND])
    assert asks(feed(run, SECOND, ASH_POWER)) == "Ash bounces at Imp."
    assert hp(feed(run, "miss")) == [6, 8]
    assert foes(feed(run, SECOND, "hit")) == [("Ogre", 10), ("Imp", 2)]


@rule("P87")
def test_a_target_that_falls_before_the_bounce_is_replaced():
    run = fight(power("do: {damage: 4, to: monster}"), "", beside="Imp, Eel")
    assert offered(feed(run, SECOND, ASH_POWER)) == [OGRE, THIRD]
    assert asks(feed(run, THIRD)) == "Ash bounces at Eel."


@rule("P88")
def test_the_last_leaders_slayer_is_the_hero_and_underlings_leave_without_dying():
    burst = power("when: dies, do: {forfeit: weep, to: hero}")
    run = fight("damage: 10", "damage: 10", beside="Imp, Eel", eel=burst)
    assert foes(feed(run, OGRE, "hit")) == [("Imp", 4), ("Eel", 2)]
    feed(run, SECOND, "hit")
    assert hero_of(run) == "birch" and run.request.topic == "gift"
    assert "Eel has nobody to follow" in transcript(run) and "player must weep" not in transcript(
        run
    )


@rule("P88")
def test_an_encounters_own_monster_is_no_underling():
    assert foes(feed(fight(ogre="underling: true", beside="Eel"), OGRE, "hit"))[0] == ("Ogre", 8)


@rule("P89")
def test_with_no_event_or_target_the_user_says_which_monster():
    bolt = "when: round_starts, do: {damage: 1, to: monster}"
    run = feed(fight(power(bolt), "", beside="Imp"), "use")
    assert foes(feed(run, SECOND)) == [("Ogre", 10), ("Imp", 3)]
    holy = power(f"if: {{type: demon}}, {bolt}")
    assert foes(fight(porch=holy, beside="Imp", imp="types: demon")) == [("Ogre", 10), ("Imp", 3)]


@rule("P89")
def test_an_underling_can_reach_its_leader():
    run = fight(beside="Imp, Eel", eel=power("when: dies, do: {damage: 3, to: leader}"))
    assert foes(feed(run, THIRD, "hit")) == [("Ogre", 7), ("Imp", 4)]


@rule("P90")
def test_a_monster_hears_its_own_attacks_unless_it_listens_for_others():
    ogre = powers(
        "when: hits, do: {damage: 1, to: attacker}",
        "when: dies, whose: other_monster, do: {heal: 1}",
    )
    run = feed(fight(ogre=ogre, beside="Eel"), OGRE, "hit", SECOND, "hit")
    assert hp(run) == [7, 8] and foes(run) == [("Ogre", 9)]


def test_a_hag_cannot_be_hurt_while_her_eel_lives():
    hag = power("when: would_hit, if: {monsters: {at_least: 2}}, do: {prevent: all}")
    run = feed(fight(ogre=hag, beside="Eel"), OGRE, "hit", SECOND, "hit")
    assert foes(run) == [("Ogre", 10)] and foes(feed(run, "hit")) == [("Ogre", 8)]


def test_a_blast_reaches_every_monster_and_same_follows_a_chosen_one():
    blast = power("do: {damage: 2, to: {each: monster}}")
    run = feed(fight(blast, "", beside="Imp, Eel"), OGRE, ASH_POWER)
    assert foes(run) == [("Ogre", 8), ("Imp", 2)]
    hex = power("do: [{damage: 1, to: {choose: other_monster}}, {lose_turn: same}]")
    run = feed(fight(hex, "", beside="Imp, Eel"), OGRE, ASH_POWER, SECOND, "hit")
    assert hp(feed(run, SECOND, "miss")) == [8, 8] and ("Imp", 3) in foes(run)


@rule("P91")
def test_a_monsters_defense_comes_off_hits_down_to_one():
    bolt = power("do: {damage: 2, to: monster}")
    run = feed(fight("damage: 5", bolt, ogre="defense: 3"), "hit", "characters/birch/1", "hit")
    assert foes(run) == [("Ogre", 5)]


@rule("P92")
def test_a_bodyguard_takes_the_hit_against_its_own_defense():
    guard = "defense: 1, " + power("when: would_hit, whose: other_monster, do: {redirect: self}")
    run = feed(fight(beside="Imp, Imp", imp=guard), OGRE, "hit")
    assert foes(run) == [("Ogre", 10), ("Imp", 4), ("Imp 2", 3)]


@rule("P93")
@pytest.mark.parametrize(("how", "kept"), [("", ["purse"]), (", with: treasure", [])])
def test_a_monster_flees_with_or_without_the_treasure(how, kept):
    run = fight(ogre=power(f"when: round_ends, do: {{escape: monster{how}}}"), hero="birch")
    feed(run, "hit", "miss", *["birch"] * len(kept))
    assert (treasures(run, "birch"), hero_of(run), hp(run)) == (kept, "birch", [8, 8])
    assert foes(run) == [("King", 4)]


@rule("P93")
@pytest.mark.parametrize(("how", "result"), [("", "won"), (", with: treasure", "lost")])
def test_a_boss_who_flees_with_the_treasure_has_won(how, result):
    run = fight("damage: 10", king=power(f"when: misses, do: {{escape: self{how}}}"))
    assert feed(run, "hit", "miss").state.table.result == result


@rule("P94")
def test_a_monster_that_loses_a_turn_spares_one_miss():
    run = feed(fight(power("do: {lose_turn: monster}"), ""), ASH_POWER, "miss", "miss")
    assert hp(run) == [8, 5]


@rule("P95")
def test_a_new_form_keeps_its_place_and_drops_what_was_done_to_it():
    imp = "counters: {wax: 1}, " + power("when: dies, do: {become: King}")
    stun = power("do: [{lose_turn: monster}, {add_defense: 1, to: monster}]")
    run = feed(
        fight(f"damage: 9, {stun}", "", beside="Imp, Eel", imp=imp), SECOND, ASH_POWER, "hit"
    )
    assert foes(run) == [("Ogre", 10), ("King", 4), ("Eel", 2)]
    form = run.state.table.monsters()[1]
    assert (form.coaster.counters, form.lost_turns, form.extra_defense) == ({}, 0, 0)


@rule("P101")
def test_an_ooze_splits_once_into_copies_with_the_hp_that_it_gives():
    run = feed(fight(ogre=powers(SPLIT, "when: round_ends, do: {heal: 9}")), "hit")
    assert foes(run) == [("Ogre", 3), ("Ogre 2", 3)]
    assert foes(feed(run, SECOND, "hit")) == [("Ogre", 3), ("Ogre 2", 3)]


def test_each_half_of_an_ooze_has_half_the_hp_that_it_had_left():
    halves = power(SPLIT.replace("hp: 3", "hp: {half: hp}"))
    assert foes(feed(fight("damage: 3", "", ogre=halves), "hit")) == [("Ogre", 4), ("Ogre 2", 4)]


def test_a_kraken_strikes_for_each_tentacle_that_lives():
    kraken = powers(
        "when: appears, do: {summon: Eel, count: 3}",
        "when: would_strike, do: {add_damage: {count: {each: underling}}}",
    )
    assert hp(feed(fight(ogre=f"damage: 0, {kraken}"), SECOND, "hit", OGRE, "miss")) == [8, 6]


@rule("P95")
def test_a_killing_hit_splits_nothing_but_a_death_can():
    assert feed(fight("damage: 10", "", ogre=power(SPLIT)), "hit").request.topic == "gift"
    burst = power("when: dies, do: {summon: Imp, count: 2}")
    assert foes(feed(fight("damage: 10", "", ogre=burst), "hit")) == [("Imp", 4), ("Imp 2", 4)]


@rule("P102")
def test_a_trap_raises_the_alarm_for_the_coming_battle():
    run = feed(fight(porch="trap: [{summon: Imp}]"), "ash", "miss")
    assert foes(run) == [("Ogre", 10), ("Imp", 4)]
