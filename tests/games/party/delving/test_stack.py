"""Encounters that are skipped, changed, added, looked at, or entered only if."""

import pytest

from tests.games.party.delving.scenes import IMP, SPARES, WIN, delve, does, foe, gems, pack, rich
from tests.games.party.tables import hp, offered, treasures
from tests.script import feed, transcript

rule = pytest.mark.rule
FIRST = "[{monster: ogre, room: porch, treasure: purse}]"
BOTH = f"{IMP}, {SPARES}"
HATCHES = does(
    "room_entered",
    "{one_of: [[{swap_monster: {level: higher}}, {add_treasure: 1}],"
    " [{skip: [monster, treasure]}]]}",
)


@rule("P118")
def test_with_no_fight_nobody_heals_and_the_hero_takes_the_treasure():
    run = delve(porch=does("room_entered", "[{damage: 2, to: hero}, {skip: monster}]"))
    feed(run, "ash")
    assert (hp(run), gems(run), foe(run)) == ([6, 8], [1, 0], "King")


@rule("P118")
def test_the_boss_is_never_skipped():
    run = delve(dungeon=does("room_entered", "{skip: [monster, treasure]}"))
    assert foe(run) == "King" and feed(run, *WIN).outcome.scores == (2, 0)


def test_an_encounter_that_is_written_with_no_monster_needs_none_to_draw():
    run = delve(dungeon="levels: [[{room: porch, skip: [monster, treasure]}]]", ogre="level: 3")
    assert foe(run) == "King"


def test_a_trap_and_a_curse_can_be_skipped():
    porch = "trap: {damage: 1}, curse: {abilities: [{do: {damage: 1}}]}"
    run = delve(porch=porch, dungeon=does("room_entered", "{skip: [trap, curse]}"))
    assert foe(run) == "Ogre"


@rule("P119")
def test_fights_that_call_for_fights_stop_at_their_limit():
    run = delve(porch=does("battle_ends", "{fight: Imp}", "if: {boss: false}"), more=IMP)
    feed(run, *WIN, *["hit"] * 10)
    assert foe(run) == "King" and "Porch calls for one fight too many" in transcript(run)


@rule("P120")
def test_the_party_may_fight_a_level_higher_for_two_treasures():
    run = feed(delve(porch=HATCHES, more=BOTH), "way-1")
    assert foe(run) == "Imp"
    assert treasures(feed(run, *WIN, "ring", "ash"), "ash") == ["purse", "ring"]
    run = feed(delve(porch=HATCHES, more=BOTH), "way-2")
    assert (foe(run), gems(run)) == ("King", [0, 0])


@rule("P121")
def test_an_added_encounter_comes_next_and_none_comes_after_the_boss():
    run = rich(dungeon=does("dies", "{add_encounter: {level: 2}}"), more=BOTH)
    assert foe(run) == "Imp" and "Encounter 2 of 3: Level 2" in transcript(run)
    feed(run, "hit", "axe", "ash", *WIN)
    assert (run.outcome.result, run.outcome.length) == ("won", 3)


@rule("P121")
def test_encounters_that_add_encounters_stop_at_their_limit():
    dungeon = does("between_encounters", "{add_encounter: {skip: [monster, treasure]}}")
    assert feed(rich(dungeon=dungeon), *WIN).outcome.length == 22


@rule("P122")
def test_an_encounter_to_come_is_skipped_or_moved_but_never_the_boss():
    dungeon = f"levels: [{FIRST}, 1]"
    run = rich(
        porch=does("room_entered", "{skip_encounter: {each: encounter}}"),
        dungeon=dungeon,
        more=BOTH,
    )
    assert foe(run) == "King"
    dungeon = (
        f"levels: [{FIRST}, [{{room: attic, skip: treasure}}], [{{monster: ogre, room: porch}}]]"
    )
    porch = "count: 2, " + does("room_entered", "{put_next: {choose: encounter}}")
    run = delve(porch=porch, ogre="hp: 1, count: 2", dungeon=dungeon, more=BOTH)
    assert offered(run) == ["encounter 2", "encounter 3"]
    assert foe(feed(run, "encounter 3", *WIN)) == "Ogre"


@rule("P123")
def test_what_the_party_looks_at_is_what_it_meets_and_only_then_can_a_bot_see_it():
    more = BOTH.replace("monsters: [", "monsters: [{name: Elk, level: 2, hp: 1, damage: 1}, ")
    dungeon = f"levels: [{FIRST}, 1]"
    run = delve(porch=does("room_entered", "{look_at: next_encounter}"), dungeon=dungeon, more=more)
    assert offered(run) == ["elk", "imp"]
    feed(run, "elk")
    assert [stop.seen for stop in run.view(0).course] == [
        {},
        {"rooms": "attic", "monsters": "elk"},
        {},
    ]
    assert foe(feed(run, *WIN)) == "Elk"


@rule("P124")
@pytest.mark.parametrize(("keeper", "met"), [("ash", "Imp"), ("birch", "King")])
def test_a_level_is_entered_only_if_its_test_holds(keeper, met):
    dungeon = f"levels: [{FIRST}, {{if: {{gems: {{at_least: 1, of: hero}}}}, encounters: 1}}]"
    assert foe(feed(delve(dungeon=dungeon, more=BOTH), "hit", keeper)) == met


@pytest.mark.parametrize(("piece", "met"), [("Purse", "Imp"), ("Ring", "King")])
def test_a_treasure_that_the_party_holds_opens_a_level(piece, met):
    dungeon = f"levels: [{FIRST}, {{if: {{in_play: {piece}}}, encounters: 1}}]"
    assert foe(rich(dungeon=dungeon, more=BOTH)) == met


def test_one_encounter_alone_still_stands_for_a_level_of_one():
    dungeon = pack(dungeon="levels: [{monster: ogre}]").of("dungeons")[0]
    assert dungeon["levels"] == [[{"monster": "ogre"}]]


@rule("P125")
def test_a_filter_limits_the_kinds_that_it_fits():
    more = (
        "monsters: [{name: Wisp, level: 1, hp: 1, damage: 1, types: [undead]},"
        " {name: Ember, level: 1, hp: 1, damage: 1, types: [fire]}]"
    )
    run = delve(dungeon="levels: [1], draw: {type: [undead, fire]}", more=more)
    assert run.state.table.room.id == "porch" and offered(run) == ["wisp", "ember"]
