"""The corners of events and effects, and what the smart bot makes of each verb."""

from random import Random

import pytest

import delvekit
from delvekit.games.onedeck.bot import SmartBot
from tests.games.onedeck.tables import (
    ash,
    boss_fight,
    damage,
    fight,
    floors,
    game,
    pool,
    power,
    say,
    set_text,
    skill,
    table,
)
from tests.support import pack_of

HARD = "boxes: [{strength: 5, hearts: 4}]"


@pytest.mark.rule("O84")
def test_no_die_is_gained_outside_an_encounter():
    gains = power("when: {after: spend_time}, do: {gain: {magic: 6}}")
    assert pool(game(ash=gains)) == ""
    pit = say(game(ash=gains), "door, pit, face, first")
    assert pool(pit) == "m6"


@pytest.mark.rule("O87")
def test_a_hero_whose_health_falls_stays_standing_and_is_not_healed_by_its_return():
    run = fight("5 1 1 1", ogre=power("modify: {max_hp: -3}"), heroes=["damage: 4"])
    assert (ash(run).raised, damage(run)) == (-3, [2])
    assert damage(say(run, "best")) == [4]


@pytest.mark.rule("O90")
def test_a_granted_ability_is_its_heros_alone():
    grants = power("when: turn_starts, do: {grant: {when: faced, do: {damage: 1}}, times: 1}")
    assert damage(fight(ash=grants, players=2)) == [1, 0]


def test_a_beaten_boss_fights_on_in_another_form():
    ghost = "bosses: [{name: Ghost, health: 2, boxes: [{magic: 2, skulls: 1}]}]"
    run = boss_fight(
        "4 1 1 1, best", "wounds: 5", king=power("when: dies, do: {become: Ghost}"), more=ghost
    )
    assert (table(run).result, table(run).wounds, table(run).bout.box_keys()) == (None, 0, ["m2"])


@pytest.mark.parametrize(
    ("pieces", "code"),
    [
        ({"ogre": "boxes: [{any: 5, needs: run}]"}, "uncoverable-box"),
        ({"ogre": "boxes: [{any: 5, needs: pair, wide: true}]"}, "uncoverable-box"),
        ({"ogre": power("forbid: [add_hearts]")}, "misplaced-verb"),
        ({"ogre": power("when: dies, do: {damage: 1}")}, "misplaced-trigger"),
        ({"keep": floors(power("when: {after: flee}, do: {heal: 1, to: self}"))}, "misplaced-role"),
    ],
)
def test_what_could_never_work_is_refused(pieces, code):
    with pytest.raises(delvekit.ContentError) as error:
        pack_of(set_text(**pieces))
    assert code in [each.code for each in error.value.diagnostics]


def smart(run):
    return SmartBot(run.rules.cards, Random(0)).answer(
        run.request, lambda: run.rules.view(run.state, 0)
    )


@pytest.mark.parametrize(
    ("step", "is_good"),
    [
        ("flip: all", True),
        ("increase: 4, dice: all", True),
        ("increase: -1, dice: all", False),
        ("change: 6, dice: all", True),
        ("change: 1, dice: all", False),
        ("discard: 1", False),
        ("remove_box: 1", True),
        ("gain_potion: 1", True),
        ("lose_potion: 1", False),
        ("regain_time: 2", True),
        ("spend_time: 2", False),
        ("damage: 1", False),
        ("prevent: {hearts: 2}", True),
        ("modify: {boxes: -3}, until: encounter_ends", True),
        ("modify: {magic: 1}, until: descends", True),
        ("modify: {magic: -1}, until: descends", False),
        ("forbid: [damage], until: encounter_ends", True),
        ("forbid: [heal], until: descends", False),
        ("grant: {when: faced, do: {heal: 1}}", True),
        ("grant: {when: faced, do: {damage: 1}}", False),
    ],
)
def test_the_bot_uses_a_skill_only_if_it_helps(step, is_good):
    run = fight("2 2 2 2", ogre=HARD, ash=skill(f"do: {{{step}}}"))
    assert (smart(run) == "use ash knack") == is_good


@pytest.mark.parametrize(
    ("step", "answer"),
    [("cancel: true", "use"), ("amount: {less: 1}", "use"), ("amount: {more: 1}", "pass")],
)
def test_the_bot_answers_damage_only_if_it_helps(step, answer):
    knack = skill(f"when: {{would: damage}}, do: {{{step}}}")
    assert smart(fight("2 2 2 2, done", ogre=HARD, ash=knack)) == answer


def test_the_bot_wounds_the_boss_when_it_can():
    assert smart(boss_fight("6 1 1 1", ash=skill("do: {wound_boss: 1}"))) == "use ash knack"


def test_a_bound_that_is_joined_to_its_number_is_told_its_spelling():
    with pytest.raises(delvekit.ContentError) as error:
        pack_of(set_text(ogre=power("when: faced, if: {xp_at_most: 2}, do: {damage: 1}")))
    assert [each.hint for each in error.value.diagnostics] == ["Write xp: {at_most: ...}"]
