"""Covered boxes, kept dice and items with abilities, in One Deck Dungeon."""

import json
from pathlib import Path
from random import Random

import pytest
import yaml

from delvekit.games import get_game
from delvekit.pack.markup import plain
from tests.games.onedeck.tables import (
    ash,
    boss_fight,
    damage,
    fight,
    game,
    new_game,
    offered,
    pool,
    power,
    say,
    set_text,
    skill,
    table,
    topic,
)
from tests.games.onedeck.test_counters import smart
from tests.support import bundled, diagnostics_of, pack_of

rule = pytest.mark.rule
PATH = Path(__file__).with_name("onedeck_unseen.yaml")
TEXT = PATH.read_text("utf-8")
SET = yaml.safe_load(TEXT)
KINDS = ("heroes", "encounters")
PIECES = {piece["name"]: piece for kind in KINDS for piece in SET[kind]}


def like(name, *keys):
    return json.dumps({key: PIECES[name][key] for key in keys})[1:-1]


def against(name, answers, **setup):
    return fight(answers, ogre=like(name, "boxes", "abilities"), **setup)


def covered(run):
    return [key for at, key in enumerate(table(run).bout.box_keys()) if table(run).bout.placed[at]]


def test_the_set_is_sound_and_every_sentence_is_ours(snapshot):
    assert [each for each in diagnostics_of(TEXT) if each.severity != "note"] == []
    assert "manual:" not in TEXT and "text:" not in TEXT
    pack = bundled(PATH)
    own = [(p["name"], pack.print["faces"][k][p["id"]]) for k in KINDS for p in pack.own(k)]
    assert {name: [plain(each) for each in face["rules"]] for name, face in own} == snapshot


@rule("O91")
@pytest.mark.parametrize(("die", "then"), [("s4", "die"), ("s5", "place")])
def test_only_an_exact_fit_earns_a_die(die, then):
    assert topic(fight(f"4 5 1 1, s4, {die}", ash=like("Safecracker", "abilities"))) == then


@rule("O91")
def test_the_suggested_placement_sets_off_each_box():
    assert table(against("Glass Golem", "5 1 1 6, best")).deck == 20 - 2 - 2


@rule("O91")
def test_a_box_that_is_covered_again_sets_nothing_off():
    ogre = power("when: covered, do: [{uncover: 1}, {gain: {strength: 6}}]")
    run = fight("4 1 1 1, best", ogre=ogre)
    assert (topic(run), damage(run)) == ("loot", [0])


def test_a_standing_effect_counts_each_box_as_it_is_covered():
    boxes = "boxes: [{strength: 4, hearts: 1}, {strength: 4, hearts: 1}], "
    ogre = boxes + power("modify: {boxes: {per: covered_box}}")
    assert damage(fight("4 4 1 1, best", ogre=ogre)) == [1]


@rule("O93")
def test_raising_uncovers_the_boxes_whose_dice_fall_short():
    run = against("Puffer Toad", "3 1 4 1, s3, a3")
    assert (table(run).bout.box_keys(), covered(run)) == (["s4", "a4", "g6"], ["a4"])
    assert pool(run) == "m1 s1"


@rule("O93")
def test_raising_stops_a_small_box_at_six_and_spares_certain_values():
    boxes = "boxes: [{strength: 5}, {any: 3, needs: exact}, {magic: 5, wide: true}], "
    run = fight("1 1 1 1", ogre=boxes + power("when: after_roll, do: {raise_boxes: 3}"))
    assert table(run).bout.box_keys() == ["s6", "g3", "m8"]


@rule("O92")
def test_the_players_choose_the_box_to_uncover_and_the_bot_the_cheapest():
    run = against("Wet Dog", "3 1 2 1, s3, a2, use ash turn over", ash=like("Safecracker", "skill"))
    assert smart(say(run, "s1")) == "a2"
    assert (covered(say(run, "s3")), pool(run)) == (["a2"], "m1 s6")
    assert covered(say(run, "s3")) == ["s3", "a2"]


@rule("O92")
def test_a_box_that_is_covered_twice_loses_its_second_covering():
    king = "abilities: [{do: {skulls: twice}}, {when: skill_used, do: {uncover: 1}}]"
    run = boss_fight("4 4 1 1, s4, s4b, use ash knack, s4", king=king, ash=skill("do: {flip: all}"))
    assert covered(run) == ["s4"]


@rule("O94")
def test_a_kept_die_joins_the_next_roll_as_it_lay():
    run = fight("4 1 6 2, best, use", ash=like("Glass Golem", "skill"))
    assert smart(run) == "a6"
    assert "Ash keeps agility 6." in repr(say(run, "a6").status(0))
    say(run, "xp, door, pit, face, first, 1 1")
    assert (pool(run), ash(run).kept) == ("a6 s1 s1", [])


def holding(name, answers="", items="[mail]", **setup):
    keys = [key for key in ("item", "counters") if key in PIECES[name]]
    more = f"keywords: {json.dumps(SET['keywords'])}"
    held = [f"items: {items}, damage: 2"]
    return say(game(mail=like(name, *keys), heroes=held, more=more, **setup), answers)


@rule("O95")
@pytest.mark.parametrize(("items", "left"), [("[]", 2), ("[mail]", 1), ("[mail, mail]", 1)])
def test_an_items_keyword_works_while_it_is_held_and_a_second_copy_adds_none(items, left):
    run = holding("Glass Golem", items=items, at="deck: 0, closed: 2")
    assert damage(say(run, "descend")) == [left]


def test_an_item_with_only_an_ability_is_offered_as_loot_and_softens_damage():
    run = fight("4 1 1 1, best", ogre=like("Puffer Toad", "item"))
    assert "Toadstone" in run.request.options["item ash"]
    say(run, "item ash, door, ogre, face, 1 1 1 1, done")
    assert damage(run) == [0] and "Ash's item: Toadstone" in repr(run.status(0))


@rule("O95")
def test_an_item_is_used_at_will_for_its_counters():
    run = holding("Wet Dog", "door, ogre, face, 1 1 1 1 1, use ash whistle")
    assert "a4" in pool(run) and "use ash whistle" not in offered(run)
    assert "1 charge" in repr(run.status(0))


@pytest.mark.parametrize(
    ("ability", "roll", "is_used"),
    [
        ("do: {keep: 1}", "4 1 1 6", True),
        ("do: {keep: 1, color: strength, showing: [4]}", "4 1 1 1", False),
        ("do: {flip: 1}", "1 2 1 1", True),
        ("do: {flip: all}", "6 6 1 1", False),
        ("do: [{raise_boxes: 1}, {gain: {strength: 6}}]", "1 2 1 1", True),
        ("do: [{raise_boxes: 2}, {gain: {strength: 5}}]", "4 2 1 1", False),
        ("do: [{uncover: 1}, {gain: {strength: 6}}]", "1 2 1 1", True),
        ("do: {uncover: 1}", "4 2 1 1, s4", False),
    ],
)
def test_the_smart_bot_takes_a_good_use_and_declines_a_bad_one(ability, roll, is_used):
    run = fight(roll, ash=skill(ability))
    assert "use ash knack" in offered(run) and (smart(run) == "use ash knack") == is_used


@pytest.mark.parametrize(("step", "answer"), [("roll: {any: 1}", "use"), ("uncover: 1", "pass")])
def test_the_smart_bot_weighs_a_skill_as_a_box_is_covered(step, answer):
    assert smart(fight("4 1 1 1, s4", ash=skill(f"when: covered, do: {{{step}}}"))) == answer


@pytest.mark.parametrize(("step", "is_taken"), [("roll: {any: 2}", True), ("damage: 2", False)])
def test_the_smart_bot_takes_an_item_for_its_ability(step, is_taken):
    ogre = f"item: {{{power(f'when: after_roll, do: {{{step}}}')}}}"
    assert (smart(fight("4 1 1 1, best", ogre=ogre)) == "item ash") == is_taken


def test_the_smart_bot_stops_drinking_a_potion_that_gives_its_token_back():
    pit = "potion: {name: Brine, do: {gain_potion: 2}}"
    run = fight("4 1 1 1", pit=pit, at="identified: [pit]")
    bot = get_game("onedeck").play.smart_bot(run.rules.facts(), Random(0))
    moves = [bot.answer(run.request, lambda: run.view(0)) for _ in range(11)]
    assert moves == ["drink pit"] * 10 + ["best"]


def test_the_rule_sheet_explains_them():
    pack = pack_of(set_text(ogre=like("Puffer Toad", "abilities", "item", "skill")))
    kit = get_game("onedeck").play.kit(pack, new_game().rules.setup, False)
    said = plain(" ".join(dict(kit.sections)["Our additions to the rules"]))
    assert all(word in said for word in ("covering a box", "raised", "you keep", "An item"))


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ("when: faced, do: {uncover: 1}", "does not work at `faced`"),
        ("when: consequences, if: {excess: 0}, do: {add_time: 1}", "`consequences`"),
        ("when: consequences, do: {add_time: {per: covered_box}}", "`consequences`"),
    ],
)
def test_a_misplaced_word_is_reported(ability, message):
    assert any(message in each.message for each in diagnostics_of(set_text(ogre=power(ability))))


@rule("O89")
def test_an_effect_lasts_until_its_hero_is_damaged():
    knack = skill("do: {modify: {magic: 1}, until: {after: damage}}")
    run = fight("1 1 1 1, use ash knack", ash=knack)
    assert "until they next take damage" in repr(run.status(0))
    assert "until they" not in repr(say(run, "done").status(0))
