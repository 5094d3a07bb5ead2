"""Events, and standing and lasting effects (P130 to P144)."""

import pytest

import delvekit
from tests.games.party.tables import (
    ASH_POWER,
    game,
    hero_of,
    hp,
    monster_hp,
    offered,
    power,
    treasures,
    who,
)
from tests.games.party.test_bot import pick
from tests.script import feed, transcript

rule = pytest.mark.rule

KEYWORDS = """keywords: [
  {name: Regenerate N, abilities: [{when: round_ends, do: {heal: N}}]},
  {name: Poisoned, abilities: [{when: turn_ends, do: {damage: 1}}]}]"""


def test_a_keyword_heals_its_monster_each_round():
    run = game(ogre="keywords: [Regenerate 2]", more=KEYWORDS)
    assert monster_hp(feed(run, "hit", "hit")) == 8


@rule("P139")
def test_poison_hurts_after_each_attack_until_the_battle_ends():
    bite = power("when: strikes, do: {grant: Poisoned, to: character, until: battle_ends}")
    run = feed(game(ogre="hp: 6, " + bite, more=KEYWORDS), "miss", "hit", "hit")
    assert hp(run) == [3, 8] and "Poisoned" in repr(run.status(0))
    feed(run, "hit", "birch", "hit")
    assert hp(run) == [8, 8] and "Poisoned" not in repr(run.status(0))


def test_an_effect_that_is_laid_again_and_again_is_shown_once_with_its_count():
    sap = power("when: strikes, do: {modify: {damage: 1}, to: monster, until: battle_ends}")
    run = feed(game(ogre=sap), "miss", "miss")
    assert repr(run.status(0)).count("(×2)") == 1


def powers(*texts):
    return "abilities: [" + ", ".join(f"{{{each}}}" for each in texts) + "]"


@rule("P130")
@pytest.mark.parametrize(("whose", "left"), [("", 9), (", to: {each: character}", 8)])
def test_an_ability_hears_its_bearer_unless_it_says_whom(whose, left):
    ash = power(f"when: {{after: damage{whose}}}, limit: always, do: {{damage: 1, to: monster}}")
    assert monster_hp(feed(game(ash, ""), "miss", "miss")) == left


@rule("P130")
def test_an_events_character_and_monster_are_those_involved():
    porch = power(
        "when: {after: damage, by: {each: character}}, "
        "do: [{heal: 1, to: monster}, {damage: 2, to: character}]"
    )
    run = feed(game(porch=porch), "miss", "hit")
    assert (hp(run), monster_hp(run)) == ([5, 6], 9)


@rule("P131")
def test_forbidden_healing_spares_that_after_a_victory():
    ash = power("when: turn_ends, limit: always, do: {heal: 1}")
    run = feed(game(ash, "", ogre="hp: 2", dungeon=power("forbid: [heal]")), "miss")
    assert hp(run) == [5, 8] and hp(feed(run, "hit", "ash")) == [8, 8]


@rule("P132")
def test_paying_hp_is_not_damage():
    ash = powers("pay: {hp: 2}, do: {add_damage: 1}", "forbid: [damage]")
    assert hp(feed(game(ash, ""), ASH_POWER, "miss")) == [6, 8]


@rule("P133")
def test_after_damage_follows_the_hit_and_counts_the_hp_lost():
    ogre = powers(
        "when: {after: damage}, do: {damage: {equal_to: amount}, to: doer}",
        "when: hits, do: {damage: 1, to: character}",
    )
    said = transcript(feed(game("damage: 9", "", ogre=f"hp: 3, {ogre}"), "hit"))
    assert said.index("Ash takes 1 (7") < said.index("Ash takes 3 (4")


@rule("P133")
@pytest.mark.parametrize(("kind", "left"), [("spell", 4), ("weapon", 1)])
@pytest.mark.parametrize(
    "how", ["modify: {damage: 1}", "when: would_hit, limit: always, do: {add_damage: 1}"]
)
def test_a_treasure_that_adds_to_a_hit_is_one_of_its_sources(kind, left, how):
    king = power("forbid: [damage], source: {kind: spell}")
    run = game(ogre="hp: 2", purse=f"kind: {kind}, {power(how)}", crown="kind: spell", king=king)
    assert monster_hp(feed(run, "hit", "ash", "hit")) == left


@rule("P134")
def test_a_charm_keeps_off_a_rooms_curse_and_a_thief():
    porch = "curse: {abilities: [{modify: {damage: -1}}]}"
    run = game(
        power("forbid: [lay_curse, lose_treasure]"),
        "",
        ogre="hp: 2",
        porch=porch,
        king=power("when: strikes, do: {steal_treasure: character}"),
    )
    feed(run, "miss", "hit", "ash", "miss")
    assert treasures(run, "ash") == ["purse"] and "Ash cannot take a curse" in transcript(run)


@rule("P134")
def test_a_treasure_that_cannot_be_gained_is_left_behind():
    run = feed(game(power("forbid: [gain_treasure]"), "", ogre="hp: 2"), "hit", "ash")
    assert treasures(run, "ash") == [] and "Purse is left behind" in transcript(run)


@rule("P135")
@pytest.mark.parametrize(
    ("ash", "ogre", "left"),
    [
        ("", "", 7),
        ("hp: 3,", "", 8),
        ("", power("when: strikes, do: {disable_powers: character}"), 8),
    ],
)
def test_an_aura_ends_with_its_bearer_or_their_powers(ash, ogre, left):
    aura = power("modify: {damage: 1}, to: {each: ally}")
    assert monster_hp(feed(game(ash + aura, "", ogre=ogre), "miss", "hit")) == left


@rule("P136")
def test_damage_is_modified_before_multiplying_and_effects_do_not_read_each_other():
    ash = powers(
        "do: {multiply_damage: 2}", "modify: {damage: 1}", "modify: {defense: {per: damage}}"
    )
    run = feed(game(ash, "", ogre="damage: 6"), ASH_POWER, "hit", "miss", "miss")
    assert (monster_hp(run), hp(run)) == (4, [4, 2])


@rule("P137")
def test_a_standing_effect_on_the_monster_is_on_each():
    ogre = power("when: battle_starts, do: {summon: King}")
    run = game(ogre=ogre, porch=power("modify: {max_hp: 1}, to: monster"))
    assert [each.hp for each in run.state.table.monsters()] == [11, 5]


@rule("P138")
def test_a_maximum_that_falls_and_rises_neither_kills_nor_heals():
    porch = power("modify: {max_hp: -6}, to: {each: character}, if: {round: 2}")
    run = feed(game(porch=porch), "miss", "hit")
    assert hp(run) == [1, 2] and hp(feed(run, "hit", "hit")) == [5, 8]


@rule("P138")
def test_whoever_gets_up_has_the_hp_they_were_given():
    ash = "hp: 1, " + power("modify: {max_hp: 2}")
    run = feed(
        game(ash, power("do: {revive: 1, to: {each: fallen}}")), "miss", "characters/birch/1"
    )
    assert hp(run) == [1, 8]


@rule("P139")
@pytest.mark.parametrize(
    ("lasts", "left"),
    [("times: 1", 23), ("until: misses", 22), ("until: round_ends", 23), ("until: turn_ends", 23)],
)
def test_a_lasting_effect_ends_at_its_bearers_moment(lasts, left):
    porch = power(f"when: battle_starts, do: {{modify: {{damage: 1}}, to: hero, {lasts}}}")
    run = game(porch=porch, ogre="hp: 30, damage: 1")
    assert monster_hp(feed(run, "hit", "miss", "hit", "miss", "miss", "hit")) == left


@rule("P139")
def test_a_rounds_effect_ends_with_the_battle():
    porch = power("when: round_starts, do: {modify: {damage: 1}, to: hero, until: round_ends}")
    assert monster_hp(feed(game(porch=porch, ogre="hp: 3"), "hit", "ash", "hit")) == 2


@rule("P140")
def test_a_keyword_does_not_stack_and_outlasts_a_loss_of_powers():
    porch = power(
        "when: battle_starts, do: [{grant: Regenerate 3, to: monster}, "
        "{grant: Regenerate 2, to: monster}, {disable_powers: monster}]"
    )
    run = game(ogre="keywords: [Regenerate 1]", porch=porch, more=KEYWORDS)
    assert monster_hp(feed(run, "hit", "hit")) == 9


@rule("P140")
def test_a_granted_power_with_a_limit_is_declared_like_any_other():
    gift = "{limit: once_per_encounter, do: {add_damage: 3}}"
    run = game(porch=power(f"when: battle_starts, do: {{grant: {gift}, to: hero}}"))
    assert monster_hp(feed(run, offered(run)[1], "hit", "miss", "hit")) == 3


@rule("P141")
def test_the_poisoner_is_credited_with_the_kill():
    birch = power("when: battle_starts, limit: always, do: {grant: Poisoned, to: monster}")
    assert hero_of(feed(game("", birch, ogre="hp: 1", more=KEYWORDS), "miss")) == "birch"


@rule("P142")
def test_a_taunt_leaves_one_target_and_stealth_none():
    guard = powers(
        "when: battle_starts, do: {summon: King}", "forbid: [targeted], to: {each: other_monster}"
    )
    assert monster_hp(feed(game(ogre=guard), "hit")) == 8
    run = game(ogre=power("forbid: [targeted], if: {round: 1}"))
    assert run.state.table.round == 2 and "Birch has nothing to attack" in transcript(run)


@rule("P144")
def test_a_limit_for_a_round_is_ready_in_the_next():
    ash = power("when: would_strike, whose: any, limit: once_per_round, do: {prevent: all}")
    assert hp(feed(game(ash, ""), "miss", "use", "miss", "miss", "use")) == [8, 5]


@pytest.mark.parametrize(
    "wrong",
    ["when: {after: damage}, whose: any, do: {heal: 1}", "forbid: [heal], to: {each: treasure}"],
)
def test_check_refuses_an_effect_that_could_not_be_played(wrong):
    with pytest.raises(delvekit.ContentError) as caught:
        game(power(wrong))
    assert [each.code for each in caught.value.diagnostics if each.severity == "error"] == [
        "misplaced-role"
    ]


def test_a_multiplier_may_be_rolled():
    assert (
        monster_hp(feed(game(power("do: {multiply_damage: d4}"), ""), ASH_POWER, "4", "hit")) == 2
    )


def test_gems_are_corrected_in_tokens():
    run = feed(game(ogre="hp: 2"), "hit", "ash")
    run.correct("gems of ash", 4)
    assert who(run, "ash").purse == 3


@pytest.mark.parametrize(
    ("step", "is_good"),
    [
        ("modify: {damage: 1}", True),
        ("modify: {damage: -1}", False),
        ("modify: {defense: -1}, to: monster", True),
        ("forbid: [damage], times: 1", True),
        ("forbid: [damage], to: monster", False),
        ("grant: Poisoned, to: monster", True),
        ("grant: Poisoned", False),
        ("grant: Regenerate 2", True),
        ("grant: Regenerate 2, to: monster", False),
        (
            "damage: 2, to: {each: party, where: {hp: {at_least: 99}}}}, {damage: 1, to: monster",
            True,
        ),
        (
            "damage: 2, to: {each: party, where: {hp: {at_least: 1}}}}, {damage: 1, to: monster",
            False,
        ),
    ],
)
def test_the_bot_weighs_effects_and_whom_a_step_reaches(step, is_good):
    run = game(power(f"do: [{{{step}}}]"), "", more=KEYWORDS)
    assert (pick(run) == ASH_POWER) is is_good


@pytest.mark.parametrize("step", ["cancel: true", "amount: {less: 1}"])
@pytest.mark.parametrize(
    ("whom", "bounce", "key"), [("self", "miss", "use"), ("monster", "hit", "keep")]
)
def test_the_bot_softens_its_own_wounds_and_not_the_monsters(step, whom, bounce, key):
    ash = power(f"when: {{would: damage, to: {whom}}}, do: {{{step}}}")
    assert pick(feed(game(ash, ""), bounce)) == key


@pytest.mark.parametrize(("n", "key"), [(1, "birch"), (-1, "ash")])
def test_the_bot_blesses_the_strong_and_burdens_the_weak(n, key):
    porch = power(
        f"when: battle_starts, do: {{modify: {{damage: {n}}}, to: {{choose: character}}}}"
    )
    assert pick(game("", "damage: 4", porch=porch)) == key


def test_the_bot_does_not_attack_what_it_cannot_hurt():
    ogre = powers(
        "when: battle_starts, do: {summon: King, as: underling}",
        "forbid: [damage], if: {in_play: King}",
    )
    assert pick(game(ogre=ogre)) == "monster 2"


def test_a_monster_that_is_typed_in_may_have_defense_where_the_sets_own_do():
    run = game(
        dungeon="levels: [[{room: porch}]]",
        more="monsters: [{name: Rat, level: 1, hp: 1, damage: 1, defense: 2}]",
    )
    typed = '{"name": "Crab", "hp": 5, "damage": 1, "types": [], "defense": 1}'
    assert monster_hp(feed(run, typed, "hit")) == 4


def test_whoever_uses_an_ability_is_the_subject_of_its_sentence():
    ogre = power("when: {after: use, by: {each: character}}, do: {heal: 1}")
    assert "After any character uses an ability, this monster" in transcript(game(ogre=ogre))
