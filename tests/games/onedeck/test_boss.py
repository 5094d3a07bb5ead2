import pytest

from tests.games.onedeck.tables import (
    boss_fight,
    damage,
    floors,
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
TWO_BOXES = "boxes: [{strength: 4, skulls: 1}, {magic: 6, hearts: 1}]"


@rule("O55")
def test_below_the_third_floor_the_boss_is_fought_round_after_round():
    run = say(game("floor: 3, deck: 2"), "descend, 1 1 1 1, done")
    assert (table(run).stage, table(run).round, topic(run)) == ("boss", 2, "die")


@rule("O55")
def test_a_hundred_rounds_are_a_stalemate():
    run = boss_fight("1 1 1 1, done", at="round: 98")
    assert run.outcome is None
    assert say(run, "1 1 1 1, done").outcome.result == "stalemate"


@rule("O56")
@pytest.mark.parametrize(("allowed", "first"), [("true", "feat"), ("false", "die")])
def test_a_barred_feat_and_its_stored_dice_stay_out_of_the_boss_fight(allowed, first):
    feat = f"feat: {{name: Brave, boss: {allowed}, do: {{roll: {{heroic: 1}}}}}}"
    assert topic(boss_fight(ash=feat, heroes=["stored: 1"])) == first


@rule("O57")
def test_the_floors_boxes_and_effects_end_and_skills_return_each_round():
    keep = floors("combat: [{magic: 6}], " + power("when: rolled, do: {discard: it}"))
    run = boss_fight("1 1 1 1, use ash knack", keep=keep, ash=skill("do: {gain: {magic: 2}}"))
    assert (len(table(run).bout.boxes), pool(run)) == (1, "a1 m1 m2 s1 s1")
    assert "use ash knack" not in offered(run)
    assert "use ash knack" in offered(say(run, "done, 1 1 1 1"))


@rule("O58")
def test_the_levels_dice_are_rolled_each_round_and_time_costs_nothing():
    king = "boxes: [{strength: 6, time: 9, skulls: 1}]"
    run = boss_fight("1 1 1 1 2 3, done, 1 1 1 1 4 5", at="level: 4", king=king)
    assert (pool(run), damage(run), table(run).stairs) == ("a1 h4 h5 m1 s1 s1", [0], 0)


@rule("O7", "O59", "O60")
def test_each_covered_skull_wounds_the_boss_until_its_health_is_reached():
    king = "boxes: [{strength: 4, skulls: 2}, {agility: 4, skulls: 1}, {magic: 6, skulls: 1}]"
    run = boss_fight("4 1 4 1, best", king=king)
    assert (table(run).wounds, run.outcome) == (3, None)
    assert (say(run, "4 1 4 1, best").outcome.result, run.outcome.where) == ("won", "Boss")


@rule("O49", "O59")
@pytest.mark.parametrize(("rules", "result"), [("rulebook", "lost"), ("guide", "won")])
def test_the_last_heart_comes_before_the_last_skull(rules, result):
    setup = {"king": TWO_BOXES, "heroes": ["damage: 4"], "more": f"rules: {rules}"}
    run = boss_fight("4 1 1 1, s4, done", at="wounds: 5, potions: 0", **setup)
    assert run.outcome.result == result


@rule("O61")
def test_healing_removes_2_in_the_boss_fight():
    assert damage(boss_fight("1 1 1 1, heal ash", heroes=["damage: 4"])) == [2]


def test_the_suggestion_goes_for_the_last_wound_unless_that_is_fatal():
    king = "boxes: [{strength: 4, skulls: 1}, {strength: 5, hearts: 3}]"
    run = boss_fight("5 1 1 1, best", at="wounds: 5, potions: 0", king=king)
    assert run.outcome.result == "won"
    run = boss_fight("5 1 1 1, best", at="wounds: 5, potions: 0", king=king, heroes=["damage: 3"])
    assert (run.outcome, table(run).wounds) == (None, 5)


def test_a_boss_can_bar_heroic_dice_from_its_skulls():
    king = f"{TWO_BOXES}, {power('do: {skulls: no_heroic}')}"
    choices = offered(boss_fight("1 1 1 1 6", at="level: 2", king=king))
    assert "m6" in choices and "s4" not in choices


@pytest.mark.parametrize(("answers", "wounds"), [("s4, done", 0), ("s4, s4b, done", 1)])
def test_a_boss_can_need_its_skulls_covered_twice(answers, wounds):
    run = boss_fight("5 5 1 1", king=power("do: {skulls: twice}"))
    assert "s4b" not in offered(run)
    assert (table(say(run, answers)).wounds, damage(run)) == (wounds, [0])


def test_a_boss_can_heal_for_each_uncovered_skull():
    heals = power("when: consequences, do: {heal_boss: {per: uncovered_skull}}")
    king = f"boxes: [{{strength: 4, skulls: 1}}, {{magic: 6, skulls: 2}}], {heals}"
    assert table(boss_fight("4 1 1 1, best", at="wounds: 4", king=king)).wounds == 3


def test_a_bosss_number_can_grow_with_its_wounds():
    king = "boxes: [{strength: {per: wound, times: 2, plus: 5}, wide: true, skulls: 1}]"
    run = boss_fight(king=king)
    assert table(run).bout.boxes[0].number == 5
    assert table(say(run, "6 1 1 1, best")).bout.boxes[0].number == 7


HARD = "boxes: [{strength: 1, skulls: 2}, {magic: 6, hearts: 3}]"
MEND = "feat: {name: Mend, when: damaged, do: {heal: 1}}"


@rule("O59")
@pytest.mark.parametrize(
    ("potions", "hurt", "feat", "said", "result"),
    [
        (0, 2, "", "the boss ends on 7 wounds", "won"),
        (0, 3, "", "Ash falls before the boss is wounded", "lost"),
        (1, 3, "", "1 potion to survive it, the boss ends on 7 wounds", "won"),
        (0, 3, MEND, "Ash may fall before the boss is wounded", "won"),
    ],
)
def test_done_placing_says_when_the_hero_falls_first(potions, hurt, feat, said, result):
    at, heroes = f"wounds: 5, potions: {potions}", [f"damage: {hurt}"]
    run = boss_fight("1 1 1 1, s1", at=at, heroes=heroes, king=HARD, ash=feat)
    assert run.request.options["done"] == f"Done placing: 3 damage, {said}"
    assert say(run, "done" + ", drink" * potions).outcome.result == result


@rule("O51")
def test_done_placing_counts_the_stairs_damage_towards_a_fall():
    ogre = "boxes: [{strength: 6, hearts: 1, time: 3}]"
    run = game("deck: 2, potions: 0", ["damage: 4"], ogre=ogre)
    label = say(run, "door, ogre, face, 1 1 1 1").request.options["done"]
    assert label == "Done placing: 1 damage, 3 time, 1 damage from the stairs, Ash falls"
    assert say(run, "done").outcome.result == "lost"
