import pytest

from tests.games.onedeck.tables import (
    boss_fight,
    damage,
    fight,
    game,
    offered,
    pool,
    power,
    say,
    skill,
    table,
    topic,
)

rule = pytest.mark.rule
USE = "use ash knack"


def hit_for(hearts, **setup):
    return fight("1 1 1 1, done", ogre=f"boxes: [{{magic: 6, hearts: {hearts}}}]", **setup)


@rule("O44")
def test_a_skill_works_once_in_each_encounter_of_its_kinds():
    run = fight(
        f"1 1 1 1, {USE}", at="closed: 3", ash=skill("in: [combat], do: {gain: {magic: 2}}")
    )
    assert USE not in offered(run)
    assert USE not in offered(say(run, "done, xp, door, pit, face, second, 1"))
    assert USE in offered(say(run, "done, xp, door, ogre, face, 1 1 1 1"))


def test_a_skill_for_once_a_dungeon_does_not_come_back():
    run = fight(f"1 1 1 1, {USE}", ash=skill("limit: once_per_dungeon, do: {gain: {magic: 2}}"))
    assert USE not in offered(say(run, "done, xp, door, ogre, face, 1 1 1 1"))


@rule("O45")
def test_strength_is_paid_in_dice_of_any_value_and_magic_in_a_total():
    run = fight(f"1 1 3 4, {USE}", ash=skill("pay: {strength: 2}, do: {gain: {agility: 6}}"))
    assert pool(run) == "a3 a6 m4"
    mage = "solo: {magic: 3, health: 5}, " + skill("pay: {magic: 5}, do: {gain: {agility: 6}}")
    assert USE not in offered(fight("1 1 2", ash=mage))
    assert pool(fight(f"1 2 3, {USE}, m2, m3", ash=mage)) == "a6 m1"


@rule("O45")
def test_the_partners_dice_cannot_pay():
    run = fight("6 6 6 6", players=2, ash=skill("pay: {agility: 1}, do: {gain: {magic: 6}}"))
    assert USE not in offered(run)


@rule("O72")
def test_heroic_and_gained_dice_can_pay():
    knack = skill("pay: {strength: 3}, do: {gain: {magic: 6}}")
    run = fight("1 1 2 2", ash=knack, heroes=["skills: [ogre]"])
    assert USE not in offered(run)
    assert pool(say(run, f"use ash roar, {USE}, s6")) == "a2 m2 m6"
    assert pool(fight(f"1 1 2 2 3, {USE}, h3", ash=knack, at="level: 2")) == "a2 m2 m6"


@rule("O46")
@pytest.mark.parametrize(("by", "after"), [(3, "a6 m6 s4 s5"), (-3, "a2 m3 s1 s1")])
def test_values_stay_from_1_to_6(by, after):
    assert pool(fight(f"1 2 5 6, {USE}", ash=skill(f"do: {{increase: {by}, dice: all}}"))) == after


@rule("O69")
@pytest.mark.parametrize(
    ("to", "pools"), [("", ("m6 s6", "a1 s1")), (", to: partner", ("m1 s1", "a6 s6"))]
)
def test_a_skill_alters_only_its_owners_dice_unless_it_names_the_partner(to, pools):
    run = fight(f"1 1 1 1, {USE}", players=2, ash=skill(f"do: {{change: 6, dice: all{to}}}"))
    assert (pool(run), pool(run, 1)) == pools


@rule("O71")
@pytest.mark.parametrize(
    ("step", "answers", "after"),
    [("reroll: 1", "m5, 2", "a5 s5 s5"), ("roll: {magic: 1}", "2", "a5 m5 s5 s5"),
     ("gain: {magic: 2}", "", "a5 m2 m5 s5 s5"), ("change: 2", "m5", "a5 m2 s5 s5")],
)  # fmt: skip
def test_a_rule_about_rolled_values_catches_later_rolls_but_not_fixed_dice(step, answers, after):
    ogre = power("when: rolled, if: {value: 2}, do: {discard: it}")
    assert (
        pool(fight(f"5 5 5 5, {USE}, {answers}", ogre=ogre, ash=skill(f"do: {{{step}}}"))) == after
    )


@rule("O47", "O70")
def test_a_known_potion_costs_a_token_each_time_and_is_drunk_after_rolling():
    assert "drink pit" not in offered(fight("1 1 1 1"))
    run = say(game("identified: [pit], potions: 2"), "door, ogre")
    assert "drink pit" not in offered(run)
    say(run, "face, 1 1 1 1, drink pit, drink pit")
    assert (pool(run), table(run).potions) == ("a1 h6 h6 m1 s1 s1", 0)
    assert "drink pit" not in offered(run)


@rule("O47", "O48")
@pytest.mark.parametrize(
    ("answers", "left"),
    [("", 1), ("door, ogre", 2), ("door, ogre, face, 6 6 6 6", 2),
     ("door, ogre, face, 6 6 6 6, best", 2)],
)  # fmt: skip
def test_healing_is_known_from_the_start_and_removes_3_at_a_turns_start_and_else_2(answers, left):
    run = say(game(heroes=["damage: 4"]), f"{answers}, heal ash")
    assert (damage(run), table(run).potions) == ([left], 0)


@rule("O48")
def test_a_potion_heals_one_hero():
    run = say(game(players=2, heroes=["damage: 1", "damage: 2"]), "heal birch")
    assert damage(run) == [1, 0]


@rule("O47")
@pytest.mark.parametrize("invisibility", ["any-time", "before"])
@pytest.mark.parametrize("way_in", ["door, ogre", "enter ogre"])
def test_invisibility_at_the_door_spends_2_time_and_skips_to_the_loot(invisibility, way_in):
    ogre, options = power("when: faced, do: {damage: 2}"), {"invisibility": invisibility}
    run = say(game("identified: [fog], open: [ogre]", ogre=ogre, options=options), way_in)
    say(run, "drink fog")
    assert (topic(run), damage(run), table(run).deck, table(run).potions) == ("loot", [0], 18, 0)


@rule("O47")
def test_only_by_the_guide_can_invisibility_be_drunk_after_a_bad_roll():
    run = fight("1 1 1 1, drink fog", at="identified: [fog]")
    assert (topic(run), damage(run), pool(run)) == ("loot", [0], "")
    run = fight("1 1 1 1", at="identified: [fog]", options={"invisibility": "before"})
    assert "drink fog" not in offered(run)


@rule("O47")
def test_invisibility_is_no_use_against_the_boss_or_after_fleeing():
    assert "drink fog" not in offered(boss_fight("1 1 1 1", at="identified: [fog]"))
    run = game("identified: [fog]", ash=skill("when: flees, do: {add_door: 1}"))
    assert offered(say(run, "door, ogre, flee")) == ["use", "pass"]


@rule("O49")
@pytest.mark.parametrize(
    ("death", "hearts", "is_lost"),
    [("exceeds", 5, False), ("exceeds", 6, True), ("reaches", 4, False), ("reaches", 5, True)],
)
def test_a_hero_is_out_when_damage_exceeds_or_reaches_health(death, hearts, is_lost):
    run = hit_for(hearts, at="potions: 0", options={"death": death})
    assert (run.outcome and run.outcome.result) == ("lost" if is_lost else None)


@rule("O49")
def test_one_heros_fall_loses_the_game_for_both():
    run = hit_for(2, players=2, at="potions: 0", heroes=["", "damage: 4"])
    assert (run.outcome.result, run.outcome.where) == ("lost", "Floor 1")


@rule("O49", "O50")
def test_damage_is_not_capped_and_potions_must_heal_all_the_excess():
    run = say(hit_for(9, at="potions: 2"), "drink, drink")
    assert (topic(run), damage(run)) == ("loot", [5])
    assert say(hit_for(8), "drink").outcome.result == "lost"
    assert say(hit_for(6), "fall").outcome.result == "lost"


@rule("O76")
def test_tokens_never_run_out():
    run = hit_for(9, ash="solo: {strength: 4, health: 30}", heroes=["damage: 14"], at="potions: 6")
    say(run, "xp, door, pit, face, second, done, potion")
    assert (damage(run), table(run).potions) == ([23], 7)


@rule("O44")
@pytest.mark.parametrize(("kinds", "works"), [("combat", False), ("combat, peril", True)])
def test_a_skill_for_one_kind_of_encounter_does_not_work_on_the_stairs(kinds, works):
    knack = skill(f"in: [{kinds}], when: damaged, do: {{heal: 1}}")
    run = game("deck: 0, stairs: 2", ash=knack)
    assert (topic(run) == "skill") is works
    assert damage(run) == [1]


def test_a_feat_and_a_skill_of_one_name_are_both_offered():
    feat = "feat: {name: Knack, when: placing, do: {gain: {magic: 5}}}"
    ash = f"{feat}, {skill('do: {gain: {magic: 6}}')}"
    run = fight("1 1 1 1", ash=ash)
    assert run.request.options[f"{USE} (feat)"].startswith("Use Knack")
    assert "m5" in pool(say(run, f"{USE} (feat)"))
    assert "m6" in pool(say(run, USE))
