"""Each word does what its generated text says."""

import pytest

from delvekit.engine import unlisted_answer
from tests.games.party.tables import (
    ASH_POWER,
    PURSE_POWER,
    asks,
    game,
    hero_of,
    hp,
    monster_hp,
    offered,
    power,
    treasures,
    who,
)
from tests.script import feed, transcript

WEAK = {"ogre": "hp: 2"}
CUB = "monsters: [{name: Cub, level: 1, hp: 3, damage: 1, set_aside: true}]"


def test_a_monster_heals_when_it_strikes():
    run = game(ogre=power("when: strikes, do: {heal: 1}"))
    assert monster_hp(feed(run, "hit", "miss")) == 9


def test_a_fully_prevented_strike_does_not_count_as_striking():
    shield = power("when: would_strike, limit: always, do: {prevent: 2}")
    run = game("", f"defense: 1, {shield}", ogre=power("when: strikes, do: {heal: 1}"))
    assert (monster_hp(feed(run, "hit", "miss")), hp(run)) == (8, [8, 8])


def test_a_redirected_strike_meets_the_new_victims_defense():
    guard = "defense: 1, " + power("when: would_strike, whose: any, do: {redirect: self}")
    assert hp(feed(game("", guard), "miss", "use")) == [8, 6]


def test_a_repeated_bounce_spares_the_strike_and_keeps_what_was_declared():
    both = "abilities: [{do: {add_damage: 3}}, {when: misses, do: {bounce_again: true}}]"
    run = feed(game(both, ""), ASH_POWER, "miss", "use", "hit")
    assert (hp(run), monster_hp(run)) == ([8, 8], 5)


def test_an_extra_attack_follows_at_once():
    run = feed(game(power("when: hits, do: {extra_attack: true}"), ""), "hit", "use")
    assert asks(run) == "Ash bounces at Ogre."
    assert asks(feed(run, "hit")) == "Birch bounces at Ogre."


def test_reviving_is_offered_only_when_someone_is_down_and_healing_does_not_revive():
    medic = "abilities: [{do: {revive: 9, to: {choose: ally}}}, {do: {heal: 2, to: left}}]"
    run = feed(game("hp: 3", medic, hero="birch"), "hit", "miss")
    assert offered(run) == ["bounce", "characters/birch/1"]
    assert hp(feed(run, "characters/birch/1")) == [3, 8]


def test_a_character_can_rise_from_their_own_knockout():
    run = game("hp: 3, " + power("when: knocked_out, do: {revive: 1}"))
    assert hp(feed(run, "miss", "use")) == [1]
    assert feed(run, "miss").outcome.result == "lost"


def test_altered_defense_ends_with_the_battle():
    run = game("", porch=power("when: battle_starts, do: {add_defense: 2, to: hero}"), **WEAK)
    assert hp(feed(run, "miss")) == [7]
    assert hp(feed(run, "hit", "miss")) == [5]


def test_disabling_stops_a_monsters_powers():
    run = game(power("do: {disable_powers: monster}"), ogre=power("when: hits, do: {heal: 2}"))
    assert monster_hp(feed(run, ASH_POWER, "hit")) == 8


def test_disabling_stops_a_characters_powers_but_not_their_bonus():
    ogre = "types: fire, " + power("when: battle_starts, do: {disable_powers: hero}")
    run = game("bonus: {against: fire}, " + power("do: {add_damage: 3}"), ogre=ogre)
    assert monster_hp(feed(run, "hit")) == 6


def test_a_lost_treasure_takes_its_abilities_and_gems():
    sword = power("when: would_hit, do: {add_damage: 9}")
    run = game("", purse=sword, king=power("when: strikes, do: {lose_treasure: character}"), **WEAK)
    feed(run, "hit", "miss", "hit")
    assert (treasures(run, "ash"), monster_hp(run)) == ([], 2)
    assert feed(run, "hit").outcome.scores == (2,)


def test_a_handicap_before_the_bounce_is_for_that_bounce_and_otherwise_for_the_battle():
    once = (
        "when: before_bounce, limit: once_per_encounter, do: {handicap: small_target, to: attacker}"
    )
    run = game(
        "", porch=power(once), ogre=power("when: strikes, do: {handicap: weak_hand, to: hero}")
    )
    assert asks(run) == "Ash bounces at Ogre, at the artwork only."
    assert run.request.weights[0] == pytest.approx(0.4 * 0.6)
    assert asks(feed(run, "hit")) == "Ash bounces at Ogre."
    assert asks(feed(run, "miss", "hit")) == "Ash bounces at Ogre, with the weak hand."


@pytest.mark.parametrize(("face", "left"), [("heads", 7), ("tails", 3)])
def test_a_coin_toss_before_attacking(face, left):
    toss = "{heads: {heal: 2, to: attacker}, tails: {damage: 2, to: attacker}}"
    run = game("", porch=power(f"when: before_bounce, do: {{toss: {toss}}}"))
    assert hp(feed(run, "heads", "miss", face)) == [left]


def test_a_forfeit_is_only_a_prompt():
    run = feed(game(ogre=power("when: misses, do: {forfeit: sing, to: attacker}")), "miss")
    assert "Ash's player must sing." in transcript(run) and hp(run) == [5, 8]


def test_a_contests_loser_is_told_at_the_table_and_an_even_chance_otherwise():
    run = game(ogre=power("when: battle_starts, do: {damage: 1, to: {contest: the last to clap}}"))
    assert "who is the last to clap" in asks(run) and run.request.weights is None
    assert hp(feed(run, "birch")) == [8, 7]


@pytest.mark.parametrize(
    ("target", "left"),
    [
        ("hero", [7, 8, 6]),
        ("attacker", [8, 7, 6]),
        ("left", [8, 8, 5]),
        ("weakest", [8, 8, 5]),
        ("{each: character}", [7, 7, 5]),
        ("{each: ally}", [7, 8, 5]),
        ("{each: character, only: elf}", [8, 8, 5]),
    ],
)
def test_targets(target, left):
    porch = power(f"when: misses, do: {{damage: 1, to: {target}}}")
    run = game("", "", "race: elf, hp: 6", porch=porch, ogre="damage: 0")
    assert hp(feed(run, "hit", "miss")) == left


@pytest.mark.parametrize(
    ("second", "answers", "left"),
    [("chosen", ["birch"], [8, 5]), ("{choose: character}", ["birch", "ash"], [6, 7])],
)
def test_each_choose_asks_afresh_and_chosen_reuses_the_answer(second, answers, left):
    steps = f"[{{damage: 1, to: {{choose: character}}}}, {{damage: 2, to: {second}}}]"
    assert hp(feed(game(porch=power(f"when: room_entered, do: {steps}")), *answers)) == left


def test_one_of_offers_each_way_in_words():
    ways = "[{add_damage: 1}, [{damage: 1}, {add_damage: 4}]]"
    run = feed(game(power(f"do: {{one_of: {ways}}}")), ASH_POWER)
    assert list(run.request.options.values()) == [
        "Add 1 to your damage",
        "Take 1 damage and add 4 to your damage",
    ]
    assert (monster_hp(feed(run, "way-2", "hit")), hp(run)) == (4, [7])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("class: fighter", True),
        ("race: [elf, dwarf]", False),
        ("not: {race: elf}", True),
        ("any: [{race: elf}, {hero: true}]", True),
        ("any: [{race: elf}, {boss: true}]", False),
        ("race: human, cursed: true", False),
        ("hp_at_most: 8", True),
        ("hp_at_most: half", False),
        ("monster_hp_at_most: 9", False),
    ],
)
def test_conditions(condition, holds):
    run = game(porch=power(f"when: would_hit, if: {{{condition}}}, do: {{add_damage: 1}}"))
    assert monster_hp(feed(run, "hit")) == 8 - holds


def test_paying_hp_is_a_choice_that_must_leave_one():
    run = game("hp: 4, " + power("limit: always, pay: {hp: 2}, do: {add_damage: 2}"))
    assert (monster_hp(feed(run, ASH_POWER, "hit")), hp(run)) == (6, [2])
    assert run.request.topic == "bounce"


def test_counters_are_paid_until_they_run_out():
    wand = "counters: {Charge: 1}, " + power("pay: {counters: {charge: 1}}, do: {add_damage: 1}")
    run = feed(game("", purse=wand, **WEAK), "hit", PURSE_POWER, "hit")
    assert monster_hp(run) == 1 and run.request.topic == "bounce"


def test_a_troll_is_enraged_at_half_hp():
    run = game(
        "hp: 20, damage: 5",
        ogre=power("when: would_strike, if: {hp_at_most: half}, do: {add_damage: 2}"),
    )
    assert [hp(feed(run, *bounces)) for bounces in (["miss"], ["hit", "miss"])] == [[17], [12]]


def test_a_slime_leaves_a_smaller_slime_whose_slayer_is_the_hero():
    run = feed(game(ogre="hp: 2, " + power("when: dies, do: {become: cub}"), more=CUB), "hit")
    assert (asks(run), monster_hp(run)) == ("Birch bounces at Cub.", 3)
    assert hero_of(feed(run, "hit", "miss", "hit")) == "birch"


@pytest.mark.parametrize(
    ("damage", "next"), [(5, "Ash bounces at Cub."), (10, "Ash bounces at King.")]
)
def test_a_second_phase_comes_at_half_hp_unless_the_blow_killed(damage, next):
    ogre = power("when: hits, if: {hp_at_most: half}, do: {become: cub}")
    assert asks(feed(game(f"damage: {damage}", ogre=ogre, more=CUB), "hit")) == next


def test_a_set_aside_monster_is_never_drawn():
    assert asks(game(dungeon="levels: [1]", more=CUB)) == "Ash bounces at Ogre."


def test_a_candle_burns_down():
    candle = """counters: {wax: 2}, abilities: [
        {when: would_hit, do: {add_damage: {per: {counter: wax}}}},
        {when: turn_ends, do: {add_counter: {wax: -1}}}]"""
    run = feed(game("", purse=candle, king="hp: 20", **WEAK), "hit")
    assert [monster_hp(feed(run, "hit")) for _ in range(4)] == [16, 13, 11, 9]


def test_a_bard_gains_one_for_each_fallen_ally():
    bard = power("when: would_hit, limit: always, do: {add_damage: {per: knocked_out, times: 1}}")
    assert monster_hp(feed(game("hp: 1", "hp: 1", bard), "miss", "miss", "hit")) == 6


@pytest.mark.parametrize(("face", "king", "own"), [("heads", 6, 8), ("tails", 8, 7)])
def test_a_blade_doubles_on_heads_and_bites_on_tails(face, king, own):
    blade = power("when: would_hit, do: {multiply_damage: 2, if: {coin: heads}, else: {damage: 1}}")
    run = feed(game("", purse=blade, king="hp: 10", **WEAK), "hit", "hit", face)
    assert (monster_hp(run), hp(run)) == (king, [own])


def test_what_happens_after_a_battle_lasts_into_the_next():
    ogre = "hp: 2, " + power("when: battle_ends, do: {damage: 1, to: {each: character}}")
    assert hp(feed(game(ogre=ogre), "hit", "ash")) == [7, 7]


@pytest.mark.rule("P143")
def test_a_chain_of_triggers_is_cut_off():
    porch = power("when: knocked_out, do: [{revive: 1, to: character}, {damage: 1, to: character}]")
    run = feed(game("hp: 3", porch=porch), "miss")
    assert "The chain of Porch stops here" in transcript(run) and run.outcome.result == "lost"


def test_a_monster_that_dies_for_ever_is_a_stalemate():
    steps = "[{become: ogre}, {damage: 10, to: monster}]"
    run = game("damage: 10", porch=power(f"when: dies, do: {steps}"))
    assert feed(run, "hit").outcome.result == "stalemate"


def test_a_manual_rule_is_prompted_when_revealed_or_at_its_trigger():
    run = game(porch=power("manual: Hum."), ogre=power("when: misses, manual: Groan."))
    assert "Porch: Hum." in transcript(run) and "Ogre: Groan." not in transcript(run)
    assert "Ogre: Groan." in transcript(feed(run, "miss"))


def test_correcting_health_to_zero_takes_effect_at_once():
    run = game()
    run.correct("ash", 0)
    assert asks(run) == "Birch bounces at Ogre."
    run.correct("the monster", 0)
    assert run.request.topic == "gift" and hero_of(run) == "birch"


def test_a_coaster_that_is_not_listed_plays_by_the_numbers_typed():
    rat = "monsters: [{name: Rat, level: 1, hp: 1, damage: 1}]"
    run = game("bonus: {against: fire}", dungeon="levels: [1]", more=rat)
    feed(run, unlisted_answer({"name": "Newt", "hp": 7, "damage": 5, "types": ["fire"]}))
    assert (monster_hp(feed(run, "hit", "miss")), who(run, "ash").hp) == (3, 3)


def test_an_owned_boss_needs_only_a_name():
    run = feed(game("", dungeon="boss: {name: My Dragon, owned: true}", **WEAK), "hit")
    assert (asks(run), monster_hp(run)) == ("Ash bounces at My Dragon.", 20)
    assert any(event.kind == "stood_in" for event in run.events)
