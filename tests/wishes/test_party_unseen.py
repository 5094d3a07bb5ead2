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
    offered,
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
    # The longest of them crowd a coaster, which is no fault of their rules.
    assert {each.code for each in diagnostics_of(text) if each.severity != "note"} <= {"small-type"}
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
        ("do: {modify: {damage: 3}, until: {after: damage}}", [], ASH_POWER),
        ("do: {modify: {damage: -1, down_to: 1}, until: {after: heal}}", [], "bounce"),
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
        ("when: turn_starts, do: {add_damage: 2}", "does not work at `turn_starts`"),
        ("modify: {down_to: 1}", "a number that is lowered"),
        ("do: {modify: {damage: 1}, until: {after: targeted}}", "is no event"),
        ("if: {defeated: {piece: treasure}}, do: {heal: 1}", "No monster is of that sort"),
    ],
)
def test_a_misplaced_word_is_reported(ability, message):
    assert any(message in each.message for each in diagnostics_of(set_text(power(ability))))


def test_an_hourglass_a_lullaby_and_a_trophy_belt_play_as_they_read():
    run = holding(game("", "", hero=None, purse=like("Leaking Hourglass")), "purse")
    assert hp(run) == [7, 8] and monster_hp(feed(run, "hit")) == 6
    run = holding(game("", "", hero=None, purse=like("Lullaby")), "purse")
    (spell,) = [key for key in offered(run) if key != "bounce"]
    assert hp(feed(run, spell, "miss", "hit", "miss")) == [4, 8]
    pieces = {"ogre": "hp: 2, types: [undead]", "king": "hp: 9", "crown": like("Trophy Belt")}
    run = holding(game("", "", hero=None, **pieces), "crown")
    assert monster_hp(feed(run, "hit", "ash", "hit")) == 6


@rule("P150")
def test_a_turn_starts_once_for_two_attacks_and_even_when_it_is_lost():
    ogre = power("when: turn_starts, do: {damage: 1, to: character}")
    twice = power("when: hits, do: {extra_attack: true}")
    run = feed(game(twice, "", ogre=ogre), "hit", "use")
    assert (asks(run), hp(run)) == ("Ash bounces at Ogre.", [7, 8])
    steps = "[{lose_turn: character}, {damage: 1, to: character}]"
    run = game("", "", ogre=power(f"when: turn_starts, if: {{hero: true}}, do: {steps}"))
    assert (asks(run), hp(run)) == ("Birch bounces at Ogre.", [7, 8])


@rule("P150")
def test_a_guard_lasts_until_its_bearers_next_turn_starts():
    guard = power("when: hits, limit: always, do: {modify: {defense: 2}, until: turn_starts}")
    sweep = power("when: misses, do: {extra_strike: hero}")
    run = feed(game(guard, "", ogre=sweep), "hit", "miss")
    assert hp(run) == [7, 5] and not who(run, "ash").coaster.effects


@rule("P151")
def test_an_effect_outlasts_the_event_that_laid_it_and_one_that_happens_to_another():
    step = "{modify: {damage: 3}, until: {after: damage}}"
    run = game(power(f"when: {{after: damage}}, do: {step}"), "", ogre="hp: 20")
    assert monster_hp(feed(run, "miss", "use", "miss", "hit", "miss")) == 15
    assert "until they next take damage" in repr(run.status(0))
    assert not who(feed(run, "miss"), "ash").coaster.effects


@rule("P152")
@pytest.mark.parametrize(("damage", "dealt"), [(5, 3), (3, 2), (1, 1)])
def test_a_floor_stops_a_change_and_raises_nothing(damage, dealt):
    ogre = power("modify: {damage: -2, down_to: 2}, to: {each: character}")
    assert monster_hp(feed(game(f"damage: {damage}", "", ogre=ogre), "hit")) == 10 - dealt


@rule("P153")
@pytest.mark.parametrize(
    ("test", "dealt"), [("{type: undead}", 5), ("{type: fire}", 2), ("Ogre, at_least: 2", 2)]
)
def test_a_test_knows_the_sorts_of_monster_defeated(test, dealt):
    ash = power(f"modify: {{damage: 3}}, if: {{defeated: {test}}}")
    run = game(ash, "", ogre="hp: 2, types: [undead]", king="hp: 9, types: [fire]")
    assert monster_hp(feed(run, "hit", "ash", "hit")) == 9 - dealt
