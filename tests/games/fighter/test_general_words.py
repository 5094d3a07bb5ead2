"""The words of every game at this one's moments, and its own older spellings."""

import gzip
from pathlib import Path

import pytest

import delvekit
from delvekit.games import get_game
from tests.games.fighter.tables import (
    game,
    hp,
    monster_hp,
    offered,
    power,
    slay,
    throw,
    treasury,
    who,
)
from tests.script import feed, transcript

CHARM = {"carry": {"ash": "charm"}}
TWO = "{per: gold}"  # The treasury starts with 2.


def after_a_throw(piece, ability, zone):
    run = game(**CHARM, health=(4, 4, 4), **{"charm": power("manual: Hum."), piece: power(ability)})
    return throw(run, "red", zone)


@pytest.mark.parametrize(
    ("piece", "ability", "zone"),
    [
        ("charm", "do: {add_damage: N}", 1),
        ("charm", "do: {damage: N}", 1),
        ("charm", "do: {party_damage: N}", 1),
        ("charm", "do: {weaken: N}", 1),
        ("charm", "do: {heal: N, to: thrower}", 1),
        ("charm", "do: {gain: {white_dice: N, equipment: N}}", 1),
        ("charm", "when: misses, do: {prevent: N}", "miss"),
        ("charm", "when: struck, do: {reflect: N}", "miss"),
        ("ogre", "when: hits, do: {lose: {gold: N}}", 1),
        ("ogre", "when: hits, do: {destroy_equipment: N}", 1),
    ],
)
def test_a_verbs_number_may_be_counted(piece, ability, zone):
    counted, plain = (after_a_throw(piece, ability.replace("N", n), zone) for n in (TWO, "2"))
    assert counted.snapshot.state == plain.snapshot.state
    assert "for each gold in the treasury" in transcript(counted)


@pytest.mark.parametrize(
    ("older", "today"),
    [
        ("do: {gain_gold: 2}", "do: {gain: {gold: 2}}"),
        ("do: {gain_white_dice: 2}", "do: {gain: {white_dice: 2}}"),
        ("do: {gain_equipment: 2}", "do: {gain: {equipment: 2}}"),
        ("do: {take_gold: 1}", "do: {lose: {gold: 1}}"),
        ("do: {heal: 2, to: everyone}", "do: {heal: 2, to: {each: hero}}"),
        ("do: {heal: dealt, to: chosen}", "do: {heal: dealt, to: {choose: hero}}"),
        ("do: {immune: chosen}", "do: {immune: {choose: hero}}"),
        ("limit: once_per_fight, do: {damage: 1}", "limit: once_per_encounter, do: {damage: 1}"),
        ("if: {hp_at_most: 4}, do: {damage: 1}", "if: {hp: {at_most: 4}}, do: {damage: 1}"),
        (
            "if: {section_at_least: 3}, do: {damage: 1}",
            "if: {section: {at_least: 3}}, do: {damage: 1}",
        ),
    ],
)
def test_an_older_spelling_reads_asks_and_plays_as_todays(older, today):
    def seen(ability):
        run = after_a_throw("charm", ability, 3)
        return transcript(run), run.request.topic, run.request.options, run.view(0).gold, hp(run)

    assert seen(older) == seen(today)


def test_healing_by_the_damage_dealt_goes_to_the_hero_who_was_picked_before():
    steps = "do: [{immune: {choose: hero}}, {heal: dealt, to: same}]"
    assert hp(feed(after_a_throw("charm", steps, 3), "birch")) == [4, 7, 4]


def test_a_monster_pays_its_counters_until_they_run_out():
    ability = power("when: hits, pay: {counters: {shell: 1}}, do: {add_damage: -2}")
    run = game(ogre=f"counters: {{shell: 1}}, {ability}")
    assert "1 shell" in repr(run.status())
    assert monster_hp(throw(throw(run, "red", 3), "blue", 3)) == 3


def test_a_card_for_any_time_may_run_on_counters_alone():
    ability = power("when: any_time, pay: {counters: {dose: 1}}, do: {gain: {gold: 1}}")
    run = game(charm=f"counters: {{dose: 2}}, {ability}", **CHARM)
    feed(run, "use ash/charm/0", "use ash/charm/0")
    assert (treasury(run)[0], "use ash/charm/0" in offered(run)) == (4, False)


def test_a_heros_counters_are_printed_kept_between_fights_and_in_the_kits_needs():
    run = game("counters: {rage: 1}, red: {do: {add_counter: {rage: 2}}}", "")
    slay(throw(run, "red", 1, icon=True), rooms=2)
    assert who(run, "ash").sheet.counters == {"rage": 3}
    pack = run.rules.pack
    assert pack.print["faces"]["heroes"]["ash"]["starts_with"] == "Starts with 1 rage counter."
    kit = get_game("fighter").play.kit(pack, run.rules.setup, False)
    assert "for the counters" in " ".join(kit.sections[0][1])


def test_abilities_used_in_a_save_of_format_1_come_back_when_they_should(tmp_path):
    frozen, path = Path(__file__).with_name("used-abilities.json.gz"), tmp_path / "game.json"
    path.write_bytes(gzip.decompress(frozen.read_bytes()))
    run, _, dropped = delvekit.resume(path)
    ash = who(run, "ash")
    assert (dropped, set(ash.sheet.spent), set(ash.gear[0].spent)) == (0, {"red", "blue"}, {"0"})
    assert run.state.table.monster.card.spent == {"0": "once_per_encounter"}
    ash = who(slay(run), "ash")
    assert (set(ash.sheet.spent), ash.gear[0].spent) == ({"blue"}, {})


def test_a_hero_whose_counters_are_set_is_addressed():
    hero = "counters: {wax: 1}, red: {when: hits, do: {set_counter: {wax: 2}}}"
    faces = game(hero, "", "").rules.pack.print["faces"]
    assert "On a hit, you are left with 2 wax counters." in repr(faces)
