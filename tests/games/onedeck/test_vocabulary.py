"""Each mechanism of the vocabulary: what it does, and what its card says."""

import pytest

from tests.games.onedeck.tables import (
    ash,
    damage,
    fight,
    floors,
    game,
    offered,
    pool,
    power,
    say,
    set_text,
    skill,
    table,
    topic,
)
from tests.script import transcript
from tests.support import pack_of

USE = "use ash knack"
HARD = "boxes: [{magic: 6, hearts: 3, time: 1}]"


def printed(run, kind, id):
    text = " ".join(run.rules.pack.print["faces"][kind][id]["rules"])
    return text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("steps", "answers", "after", "text"),
    [
        ("{gain: {magic: [5, 5]}}", "", "a3 m4 m5 m5 s1 s2", "Gain [magic]5 and [magic]5."),
        ("{gain: {any: 6}}", "agility", "a3 a6 m4 s1 s2", "Gain a 6 of any colour."),
        ("{roll: {heroic: 2}}", "5 6", "a3 h5 h6 m4 s1 s2", "Roll 2 [heroic]."),
        ("{increase: 2, dice: 2}", "s1, stop", "a3 m4 s2 s3", "Raise up to 2 dice by 2."),
        ("{increase: 1, color: magic}", "", "a3 m5 s1 s2", "Raise 1 [magic] by 1."),
        ("{reroll: all, showing: [1, 3]}", "6 5", "a5 m4 s2 s6", "Reroll all dice showing 1 or 3."),
        ("{change: 6}", "a3", "a6 m4 s1 s2", "Change 1 die into a 6."),
        ("{recolor: heroic}", "m4", "a3 h4 s1 s2", "Turn 1 die into [heroic]."),
        ("[{discard: 1}, {gain: {magic: 6}}]", "s1", "a3 m4 m6 s2", "Discard 1 die and gain"),
        ("{one_of: [{reroll: 1}, {change: 5}]}", "way 2, s2", "a3 m4 s1 s5", "Choose one: reroll"),
        ("{gain: {magic: 1}, if: {in: peril}, else: {gain: {magic: 2}}}", "", "a3 m2 m4 s1 s2",
         "If it is a peril, gain [magic]1; otherwise gain [magic]2."),
    ],
)  # fmt: skip
def test_a_skill_does_to_the_dice_what_its_card_says(steps, answers, after, text):
    run = fight(f"1 2 3 4, {USE}, {answers}", ash=skill(f"do: {steps}"))
    assert (topic(run), pool(run)) == ("place", after)
    assert text in printed(run, "heroes", "ash")


def test_a_die_for_armor_goes_nowhere_else_and_cannot_be_traded():
    knack = skill("do: {gain: {heroic: 6}, armor_only: true}")
    run = fight(f"1 1 1 1, {USE}", ash=knack)
    assert "s4" not in offered(run) and "h6!" not in offered(say(run, "trade"))
    assert "m6" in offered(
        fight(f"1 1 1 1, {USE}", ash=knack, ogre="boxes: [{magic: 6, armor: true}]")
    )


def test_a_skill_can_help_the_partner_and_is_not_offered_without_one():
    knack = skill("do: {gain: {magic: 6}, to: partner}")
    assert pool(fight(f"1 1 1 1, {USE}", players=2, ash=knack), 1) == "a1 m6 s1"
    assert USE not in offered(fight("1 1 1 1", ash=knack))


def test_damage_can_become_time():
    run = fight(
        f"1 1 1 1, {USE}, done", ogre=HARD, ash=skill("do: {damage_to_time: 2, time_each: 3}")
    )
    assert (damage(run), table(run).deck) == ([1], 20 - 1 - 6)


def test_a_skill_can_heal_on_descending_or_add_a_door_on_fleeing():
    run = game("deck: 2", heroes=["damage: 3"], ash=skill("when: descends, do: {heal: 2}"))
    assert damage(say(run, "descend, use")) == [1]
    run = say(game(ash=skill("when: flees, do: {add_door: 1}")), "door, ogre, flee, use")
    assert (table(run).closed, table(run).deck) == (2, 20 - 1 - 2)


@pytest.mark.parametrize(
    ("feat", "answers", "stored"),
    [
        ("when: damaged, do: {store: {per: damage_taken}}", "door, ogre, face, 1 1 1 1, done", 2),
        ("when: explores, also: [flees], do: {store: 1}", "explore, ogre, flee", 2),
        ("when: door_opens, if: {xp_at_least: 4}, do: {store: 2}", "door, mail", 2),
        ("when: door_opens, if: {xp_at_least: 4}, do: {store: 2}", "door, pit", 0),
        ("when: turn_starts, if: {damage_at_least: 1}, do: {store: 1}", "", 0),
        ("when: flees, if: {open_doors_at_least: 2}, do: {store: 1}",
         "door, pit, flee, door, pit, flee", 1),
    ],
)  # fmt: skip
def test_a_feat_stores_heroic_dice_up_to_its_limit(feat, answers, stored):
    assert ash(say(game(ash=f"feat: {{name: Save, {feat}}}", ogre=HARD), answers)).stored == stored


@pytest.mark.parametrize(("roll", "hurt"), [("2 6", 1), ("1 1", 3)])
def test_a_gamble_has_its_price_and_is_punished_once_for_any_ones(roll, hurt):
    feat = "feat: {name: Dare, pay: {damage: 1}, do: {roll: {heroic: 2}, on_one: {damage: 2}}}"
    assert damage(fight(f"use, {roll}", ash=feat)) == [hurt]


@pytest.mark.parametrize(
    ("ability", "answers", "time", "text"),
    [
        ("when: faced, do: {spend_time: 3}", "", 3, "At the start, spend 3 [time]."),
        ("when: rolled, if: {value: 1}, do: {spend_time: 2}", "1 1 2 1",
         6, "For each 1 rolled, sp"),
        ("when: rolled, if: {color: strength}, do: {spend_time: 1}", "1 1 2 1",
         2, "it is [strength]"),
        ("when: skill_used, do: {spend_time: 2}", f"1 1 1 1, {USE}", 2, "For each skill used, sp"),
        ("when: consequences, if: {uncovered: box}, do: {add_time: 4}", "1 1 1 1, done", 4,
         "If any box is uncovered, spend 4 more [time]."),
        ("when: consequences, if: {uncovered: box}, do: {add_time: 4}", "6 1 1 1, best", 0, ""),
        ("when: consequences, if: {not: {time_at_least: 1}}, do: {add_time: {per: uncovered_box}}",
         "1 1 1 1, done", 1, "for each uncovered box"),
    ],
)  # fmt: skip
def test_a_foe_takes_the_time_that_its_card_says(ability, answers, time, text):
    run = fight(answers, ogre=power(ability), ash=skill("do: {gain: {magic: 1}}"))
    assert 20 - table(run).deck == time
    assert text in printed(run, "encounters", "ogre")


def test_a_foe_can_make_a_trade_take_three_dice():
    assert pool(fight("1 6 5 4, trade, s6, a5, m4", ogre=power("do: {trade_dice: 3}"))) == "h4 s1"


@pytest.mark.parametrize(
    ("per", "at", "number"),
    [("open_door", "open: [pit, pit]", 12), ("floor", "floor: 2", 8), ("level", "level: 1", 4)],
)
def test_a_number_can_be_counted(per, at, number):
    run = fight(at=at, ogre=f"boxes: [{{magic: {{per: {per}, times: 4}}, wide: true}}]")
    assert table(run).bout.boxes[0].number == number


def test_a_foe_can_leave_no_loot_and_is_then_shuffled_back():
    escapes = power("when: consequences, if: {uncovered: armor}, do: {no_loot: true}")
    ogre = f"boxes: [{{magic: 6, armor: true}}], {escapes}"
    assert topic(fight("1 1 1 6, best", ogre=ogre)) == "loot"
    run = fight("1 1 1 1, done", ogre=ogre, at="deck: 2")
    assert topic(run) == "stairs"
    assert table(say(run, "descend")).deck == 44 - 8


@pytest.mark.parametrize(("when", "deck"), [("turn_starts", 20 - 2 - 2 - 6), ("explores", 13)])
def test_a_floor_can_take_time_each_turn_or_exploration(when, deck):
    run = game(keep=floors(power(f"when: {when}, do: {{spend_time: 3}}")))
    assert table(say(run, "explore")).deck == deck


def test_a_floor_can_allow_three_doors_withhold_a_heroic_die_or_armor_a_colour():
    assert table(say(game(keep=floors(power("do: {doors: 3}"))), "explore")).closed == 3
    run = fight("1 1 1 1 1", at="level: 4", keep=floors(power("do: {heroic_dice: -1}")))
    assert topic(run) == "place"
    run = fight(keep=floors(power("do: {armor: magic}")), ogre="boxes: [{magic: 1}, {agility: 1}]")
    assert [box.armor for box in table(run).bout.boxes] == [True, False]


def test_a_chain_of_abilities_that_never_ends_is_cut_short():
    run = fight(ogre=power("when: rolled, do: {reroll: 1}"))
    while topic(run) != "place":
        run.answer(offered(run)[0])
    assert "cut short" in transcript(run)


def test_a_prompt_says_icons_as_words():
    run = fight("1 1 1 1", ash=skill("pay: {agility: 1}, do: [{gain: {magic: 6}}, {heal: 1}]"))
    assert run.request.options[USE] == "Use Knack – Pay 1 agility: gain magic 6 and heal 1 damage."


def test_a_designers_names_stay_text():
    name = "*[gem]* {0}"
    written = set_text(
        ogre=f"id: ogre, name: '{name}', skill: {{name: '{name}', do: {{reroll: 1}}}}",
        pit=f"options: [{{name: '{name}', magic: 6}}, {{name: Other, agility: 6}}]",
    )
    faces = pack_of(written).print["faces"]["encounters"]
    assert all("\\*\\[gem]\\* {0}" in " ".join(faces[id]["rules"]) for id in ("ogre", "pit"))
    run = fight("6 6 6 6, best", ogre=f"id: ogre, name: '{name}'")
    assert run.request.prompt == f"Take {name} as what?" and name in transcript(run)
