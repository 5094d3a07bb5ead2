"""Inventive pieces for Dungeon Party, and the words that they called for."""

import json
from pathlib import Path

import pytest
import yaml

import delvekit
from delvekit.games.party.print.faces import rules_of
from delvekit.games.party.words import coasters_of
from delvekit.pack.markup import plain
from tests.games.party.tables import (
    ASH_POWER,
    asks,
    game,
    hp,
    monster_hp,
    power,
    set_text,
    treasures,
    who,
)
from tests.games.party.test_bot import pick
from tests.script import feed, transcript
from tests.support import diagnostics_of

rule = pytest.mark.rule
FILE = Path(__file__).with_name("party_unseen.yaml")
SET = yaml.safe_load(FILE.read_text(encoding="utf-8"))
KINDS = ("characters", "monsters", "rooms", "treasures", "dungeons")
PIECES = {piece["name"]: piece for kind in KINDS for piece in SET[kind]}
_NOT_COPIED = ("name", "level", "levels", "boss")


def like(name, **changes):
    """A wished-for piece, to stand in for one of the scenario's."""
    piece = PIECES[name] | changes
    return json.dumps({key: each for key, each in piece.items() if key not in _NOT_COPIED})[1:-1]


def also(kind, *names):
    return f"{kind}: {json.dumps([PIECES[name] for name in names])}"


def holding(run, id):
    """Ash has it from before the first encounter."""
    who(run, "ash").treasures.append(run.rules.coasters.get("treasures", id).held())
    return feed(run, "ash")


def test_every_piece_is_worded_by_the_program_and_draws_no_warning(snapshot):
    text = FILE.read_text(encoding="utf-8")
    assert "text:" not in text and "manual:" not in text
    assert {each.severity for each in diagnostics_of(text)} <= {"note"}
    pack = delvekit.load(FILE)
    coasters = [coasters_of(pack).get(kind, p["id"]) for kind in KINDS for p in pack.own(kind)]
    assert {each.name: " ".join(map(plain, rules_of(pack, each))) for each in coasters} == snapshot


def test_a_toad_swallows_one_character_until_it_has_taken_enough():
    run = feed(game("", "damage: 3", ogre=like("Gullet Toad")), "miss", "tails", "miss", "tails")
    assert hp(run) == [6, 7] and asks(run) == "Birch bounces at Ogre."
    assert asks(feed(run, "hit")) == "Birch bounces at Ogre." and hp(run) == [5, 7]
    assert asks(feed(run, "hit")) == "Ash bounces at Ogre." and hp(run) == [5, 7]


@rule("P148")
def test_a_mirror_strikes_for_the_last_hit_and_ignores_its_like_but_not_a_spell():
    zap = power("do: {damage: 2, to: monster}")
    run = game(f"damage: 3, {zap}", "", ogre=like("Looking-Glass Knight"))
    assert hp(feed(run, "bounce", "miss", "hit")) == [7, 8] and monster_hp(run) == 10
    assert monster_hp(feed(run, ASH_POWER, "miss", "hit")) == 8 and hp(run) == [5, 8]
    assert hp(feed(run, "hit", "miss")) == [5, 5] and monster_hp(run) == 5


def test_a_widow_rises_with_her_sisters_hp():
    sisters = also("monsters", "Widow Ash", "Widow Ember")
    levels = "levels: [[{monster: widow-ash, with: [widow-ember], room: porch}]]"
    run = game("damage: 12", "damage: 5", dungeon=levels, more=sisters.replace('"boss"', "1"))
    feed(run, "monster 2", "hit", "hit")
    assert [(each.name, each.hp) for each in run.state.table.monsters()] == [
        ("Widow Ash", 7),
        ("Widow Ember", 7),
    ]


def flailing(**pieces):
    run = game("", "", hero=None, purse=like("Gambler's Flail"), **pieces)
    return holding(run, "purse")


@rule("P147")
def test_a_flail_doubles_what_is_held_back_as_often_as_its_bearer_dares():
    assert monster_hp(feed(flailing(), "hit", "yes", "hit", "yes", "hit", "no")) == 2


@rule("P146")
def test_a_flail_that_misses_loses_it_all_and_is_struck():
    run = feed(flailing(), "hit", "yes", "hit", "yes", "miss")
    assert (monster_hp(run), hp(run)) == (10, [5, 8])


def test_the_smart_bot_dares_until_the_hit_would_kill():
    run = feed(flailing(ogre="hp: 4, damage: 1", setup={"skill": 0.9}), "hit")
    assert pick(run) == "yes"
    assert pick(feed(run, "yes", "hit")) == "no"


def test_an_egg_hatches_after_three_battles_unless_its_bearer_falls():
    def warming(*characters):
        egg, more = like("Speckled Egg", counters={"warmth": 2}), also("treasures", "Hatchling")
        run = game(*characters, hero=None, ogre="hp: 2", king="hp: 9", crown=egg, more=more)
        return holding(run, "crown")

    run = feed(warming("", ""), "hit")
    assert treasures(run, "ash") == ["hatchling"]
    assert monster_hp(feed(run, "ash", "hit")) == 6
    assert treasures(feed(warming("hp: 3", ""), "miss"), "ash") == []


@rule("P145")
def test_a_soothsayer_gains_omens_by_calling_bounces_and_turns_a_miss_with_three():
    tamsin = like("Tamsin", counters={"omen": 2, "hope": 0, "doubt": 0})
    right = feed(game("", tamsin), "yes", "way-2", "miss", "use")
    assert (hp(right), monster_hp(right)) == ([8, 7], 8)
    assert who(right, "birch").coaster.counters["omen"] == 0
    wrong = feed(game("", tamsin), "yes", "way-1", "miss")
    assert (hp(wrong), who(wrong, "birch").coaster.counters["omen"]) == ([5, 7], 0)


def test_a_brand_is_passed_on_by_hits_and_ends_alone_when_it_bursts():
    brand = PIECES["The Ticking Brand"]["curse"] | {"counters": {"fuse": 1}}
    other = {"name": "Damp", "level": 1, "curse": {"abilities": [{"modify": {"defense": 1}}]}}
    run = game(
        *["hp: 20"] * 4,
        hero=None,
        porch=f"curse: {json.dumps(brand)}",
        more=f"rooms: [{json.dumps(other)}]",
    )
    who(run, "birch").curses.append(run.rules.coasters.get("curses", "damp").held())
    assert hp(feed(run, "ash", "miss", "hit", "miss")) == [18, 12, 18, 20]
    assert [each.id for one in run.state.table.characters for each in one.curses] == ["damp"]


@rule("P149")
def test_a_ghosts_hit_gives_the_next_living_character_a_second_bounce():
    run = game("hp: 3", "hp: 3", "hp: 9", dungeon=like("The Restless Dead"))
    feed(run, "miss", "miss", "hit")
    assert asks(run) == "Ash bounces at Keep."
    feed(run, "hit", "miss", "miss")
    assert hp(run) == [0, 0, 9] and monster_hp(run) == 8
    assert hp(feed(run, "miss")) == [0, 0, 6]
    assert feed(run, *["miss"] * 6).outcome.result == "lost"


@rule("P149")
def test_whoever_gets_up_on_their_fallen_turn_attacks_in_it():
    run = game("hp: 3, " + power("when: fallen_turn, do: {revive: 2}"), "")
    assert asks(feed(run, "miss", "hit", "use")) == "Ash bounces at Ogre." and hp(run) == [2, 8]


@rule("P146")
def test_an_extra_strike_meets_defense_and_sets_off_the_abilities_of_a_strike():
    sweeps = "{when: round_ends, do: {extra_strike: {each: character}}}"
    ogre = f"abilities: [{sweeps}, {{when: strikes, do: {{heal: 1}}}}]"
    run = feed(game("defense: 1", "", ogre=ogre), "hit", "hit")
    assert (hp(run), monster_hp(run)) == ([6, 5], 8)


@rule("P147")
def test_steps_that_always_start_over_stop_at_the_limit_of_a_chain():
    steps = "[{damage: 1, to: monster}, {if: {hero: true}, start_over: true}]"
    run = feed(game(power(f"do: {steps}"), "", ogre="hp: 99"), ASH_POWER)
    assert 78 <= monster_hp(run) <= 79 and "The chain of Ash stops here" in transcript(run)


@pytest.mark.parametrize(
    ("ability", "first", "answer"),
    [
        ("when: misses, do: {hit_instead: true}", ["miss"], "use"),
        ("when: misses, pay: {hp: 7}, do: {hit_instead: true}", ["miss"], "keep"),
        ("do: [{extra_strike: self}, {damage: 6, to: monster}]", [], ASH_POWER),
        ("do: {extra_strike: self}", [], "bounce"),
        ("do: [{damage: 1, to: monster}, {toss: {heads: {start_over: true}}}]", [], ASH_POWER),
        ("do: [{damage: 1}, {toss: {heads: {start_over: true}}}]", [], "bounce"),
    ],
)
def test_the_smart_bot_takes_a_good_use_and_declines_a_bad_one(ability, first, answer):
    assert pick(feed(game(power(ability), ""), *first)) == answer


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ("do: {start_over: true}", "Nothing ever stops"),
        ("when: hits, if: {blow: true}, do: {heal: 1}", "is a test of damage"),
        ("when: hits, do: {hit_instead: true}", "does not work at `hits`"),
        ("when: battle_ends, do: {extra_strike: self}", "does not work at `battle_ends`"),
        ("do: {lift_curse: self, which: this}", "is for a curse"),
        ("when: fallen_turn, do: {heal: 2}", "out of the fight"),
    ],
)
def test_a_misplaced_word_is_reported(ability, message):
    assert any(message in each.message for each in diagnostics_of(set_text(power(ability))))
