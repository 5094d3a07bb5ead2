"""Where counters lie, and the general words where this game reckons or tries things out."""

from functools import partial
from random import Random

import pytest

import delvekit
from delvekit.games import get_game
from tests.games.onedeck.tables import (
    boss_fight,
    damage,
    fight,
    floors,
    game,
    new_game,
    offered,
    pool,
    power,
    say,
    skill,
    table,
)

WAX = "counters: {wax: 1}"
PAY = "pay: {counters: {wax: 1}}"
UP = "{add_counter: {wax: 1}}"


def smart(run):
    bot = get_game("onedeck").play.smart_bot(run.rules.facts(), Random(0))
    return bot.answer(run.request, partial(run.view, 0))


def refusals(**pieces):
    with pytest.raises(delvekit.ContentError) as refused:
        new_game(**pieces)
    return [each.message for each in refused.value.diagnostics if each.severity == "error"]


def test_a_heros_feat_and_skill_share_the_heros_counters():
    ash = f"counters: {{wax: 0}}, feat: {{name: Dip, when: flees, do: {UP}}}, "
    ash += skill(f"{PAY}, do: {{gain: {{magic: 6}}}}")
    assert "use ash knack" not in offered(fight("1 1 1 1", ash=ash))
    run = say(game(ash=ash), "door, ogre, flee")
    assert "1 wax" in repr(run.status(0))
    assert "m6" in pool(say(run, "enter ogre, 1 1 1 1, use ash knack"))
    assert "0 wax" not in repr(run.status(0))
    assert "1 wax" not in repr(run.status(0))


def test_a_foes_counters_start_anew_each_time_that_it_is_faced():
    ogre = f"{WAX}, {power(f'when: faced, {PAY}, do: {{damage: 1}}')}"
    assert damage(fight("6 6 6 6, best, xp, door, ogre, face", ogre=ogre)) == [2]


def test_a_tucked_skill_keeps_its_counters_and_its_strip_says_how_many_it_starts_with():
    ogre = f"{WAX}, skill: {{name: Roar, {PAY}, do: {{gain: {{strength: 6}}}}}}"
    again = "door, ogre, face, 1 1 1 1"
    run = fight(
        f"6 6 6 6, best, skill ash, {again}, use ash roar, best, xp",
        ogre=ogre,
        at="closed: 3, open: [pit]",
    )
    assert "use ash roar" not in offered(say(run, again))
    strip = run.rules.pack.print["faces"]["encounters"]["ogre"]["strip"]
    assert strip["text"].endswith("Starts with 1 wax counter.")


def test_the_kit_asks_for_counters():
    rules = new_game(keep=floors(f"{WAX}, {power(f'when: faced, do: {UP}')}")).rules
    sections = dict(get_game("onedeck").play.kit(rules.pack, rules.setup, False).sections)
    assert "Coins or beads for the wax counters." in sections["You need"]


def test_the_suggestion_reckons_with_counters_and_changes_nothing():
    toll = power("when: consequences, do: {add_hearts: {per: {counter: wax}, times: 2}}")
    run = fight("6 6 6 6", ogre=f"{WAX}, {toll}")
    assert run.request.options["best"].endswith(": 2 damage") and not table(run).pieces
    assert damage(say(run, "best")) == [2]


@pytest.mark.parametrize(
    ("word", "written"),
    [
        ("toss", "do: {toss: {heads: {add_time: 1}}}"),
        ("add_counter", f"do: {UP}"),
        ("counters", f"{PAY}, do: {{add_time: 1}}"),
    ],
)
def test_what_cannot_be_tried_out_is_refused_among_the_consequences(word, written):
    (said,) = refusals(ogre=f"{WAX}, {power(f'when: consequences, {written}')}")
    assert said.endswith(f"`{word}` does not work at `consequences`.")


def test_a_skill_is_paid_with_one_colour_and_perhaps_counters():
    both = "pay: {strength: 1, counters: {wax: 1}}, do: {gain: {magic: 6}}"
    assert "use ash knack" in offered(fight("1 1 1 1", ash=f"{WAX}, {skill(both)}"))
    (said,) = refusals(ash=skill("pay: {strength: 1, magic: 1}, do: {gain: {magic: 6}}"))
    assert "A skill is paid with one of strength, agility or magic." in said


def test_damage_that_the_party_splits_picks_nobody():
    (said,) = refusals(ogre=power("when: faced, do: [{damage: 1}, {heal: 1, to: same}]"))
    assert said.endswith("Nobody has been picked yet.")


def test_the_boss_has_no_xp_to_compare():
    feat = "feat: {name: Scorn, when: faced, if: {xp: {at_most: 2}}, do: {damage: 1}}"
    assert damage(fight(ash=feat)) == [1] and damage(boss_fight(ash=feat)) == [0]


@pytest.mark.parametrize(("tails", "answer"), [(1, "use ash knack"), (3, "best")])
def test_the_smart_bot_weighs_both_faces_of_a_coin(tails, answer):
    toss = f"do: {{toss: {{heads: {{gain: {{strength: 6}}}}, tails: {{damage: {tails}}}}}}}"
    ogre = "boxes: [{strength: 4, hearts: 2}]"
    assert smart(fight("1 1 1 1", ash=skill(toss), ogre=ogre)) == answer


def test_the_smart_bot_gains_free_counters_and_prefers_them_to_damage():
    assert smart(fight("6 6 6 6", ash=f"{WAX}, {skill(f'do: {UP}')}")) == "use ash knack"
    choice = power(f"when: faced, do: {{one_of: [{{damage: 1}}, {UP}]}}")
    assert smart(fight(ogre=f"{WAX}, {choice}")) == "way 2"


@pytest.mark.parametrize(("first", "second", "answer"), [(3, 1, "way 2"), (1, 3, "way 1")])
def test_the_smart_bot_takes_the_lesser_harm_of_any_choice(first, second, answer):
    choice = power(f"when: faced, do: {{one_of: [{{damage: {first}}}, {{damage: {second}}}]}}")
    assert smart(fight(ogre=choice)) == answer


@pytest.mark.parametrize(
    ("feat", "said"),
    [
        (f"do: {UP}", "you may use this: this card gains 1 wax counter."),
        (f"{PAY}, do: {{heal: 1, to: {{each: hero}}}}", "you may spend 1 wax counter: each hero"),
        (f"do: {{one_of: [{{heal: 1}}, {UP}]}}", "you may choose one: heal"),
        ("do: {heal: 1, if: {counter: wax}}", "you may use this: if this card has"),
        (f"{PAY}, do: {{heal: 1}}", "you may spend 1 wax counter to heal"),
    ],
)
def test_you_may_is_followed_only_by_something_that_you_do(feat, said):
    pack = new_game(ash=f"{WAX}, feat: {{name: Dip, {feat}}}").rules.pack
    assert said in repr(pack.print["faces"])
