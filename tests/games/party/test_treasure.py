import pytest

from tests.games.party.tables import (
    PURSE_POWER,
    asks,
    game,
    hero_of,
    hp,
    monster_hp,
    offered,
    power,
    treasures,
)
from tests.script import feed, transcript

rule = pytest.mark.rule
SHARP = power("when: would_hit, do: {add_damage: 1}")
WEAK = {"ogre": "hp: 2"}
DRINKING = "options: {drinking: true}"


def prompts(run):
    return [event.text for event in run.events if event.kind == "prompt"]


@rule("P55")
@pytest.mark.parametrize("taker", ["ash", "birch"])
def test_the_hero_keeps_the_treasure_or_gives_it_away(taker):
    run = feed(game(**WEAK), "hit")
    assert (run.request.seat, offered(run)) == (0, ["ash", "birch"])
    assert treasures(feed(run, taker), taker) == ["purse"] and hero_of(run) == "ash"


@rule("P56")
@pytest.mark.parametrize(("owner", "left"), [("race: elf", 1), ("class: wizard", 1), ("", 2)])
def test_a_restricted_treasure_works_only_for_a_listed_race_or_class(owner, left):
    run = game(owner, purse=f"only: [elf, wizard], {SHARP}", **WEAK)
    assert monster_hp(feed(run, "hit", "hit")) == left


@rule("P57", "P65", "P66")
def test_gems_count_whatever_the_restriction_and_the_bosss_treasure_counts_too():
    run = feed(game(purse="only: [elf], gems: 3", **WEAK), "hit", "birch", "hit", "hit")
    assert run.outcome is None
    outcome = feed(run, "ash").outcome
    assert (outcome.result, outcome.scores, outcome.winners) == ("won", (2, 3), (1,))


@rule("P57")
def test_a_character_holds_any_number_of_treasures_and_is_never_asked_to_trade():
    many = "count: 12"
    run = game(ogre=f"hp: 2, {many}", porch=many, purse=many, dungeon="levels: [12]")
    feed(run, *["hit", "ash"] * 12)
    assert len(treasures(run, "ash")) == 12
    assert [step.topic for step in run.steps if step.kind == "decision"] == ["gift"] * 12


@rule("P58", "P59", "P60")
def test_a_delegated_disarmer_takes_the_treasure_but_the_hero_stays():
    run = feed(game(purse="trap: true", **WEAK), "hit")
    assert (run.request.topic, run.request.seat) == ("disarm", 0)
    feed(run, "birch", "hit")
    assert (run.request.topic, run.request.seat) == ("gift", 1)
    assert treasures(feed(run, "birch"), "birch") == ["purse"]
    assert hero_of(run) == "ash" and asks(run) == "Ash bounces at King."


@rule("P59", "P61")
@pytest.mark.parametrize(("trap", "left"), [("true", [8, 8]), ("{damage: 2}", [6, 8])])
def test_failing_destroys_the_treasure_and_its_damage_outlasts_the_healing(trap, left):
    run = feed(game(purse=f"trap: {trap}", **WEAK), "miss", "hit", "ash", "miss")
    assert treasures(run, "ash") == treasures(run, "birch") == []
    assert hp(run) == left and asks(run) == "Birch bounces at King."


@rule("P61")
def test_someone_knocked_out_in_the_battle_can_disarm_its_treasure():
    run = feed(game("hp: 3", "", purse="trap: true", **WEAK), "miss", "hit")
    assert offered(run) == ["birch", "ash"]


@rule("P29", "P58", "P66")
@pytest.mark.parametrize(
    ("bounces", "scores", "winner"),
    [(("miss", "hit", "birch"), (6, 7), 1), (("miss",) * 2, (6, 3), 0)],
)
def test_the_bosss_trapped_treasure_can_decide_the_winner(bounces, scores, winner):
    run = game(
        "",
        "class: thief",
        ogre="hp: 2, count: 3",
        porch="count: 3",
        purse="gems: 3, count: 3",
        king="hp: 2",
        crown="gems: 4, trap: true",
        dungeon="levels: [3]",
    )
    feed(run, "hit", "ash", "hit", "ash", "hit", "birch", "hit", "birch", *bounces)
    assert (run.outcome.scores, run.outcome.winners) == (scores, (winner,))


@rule("P62")
@pytest.mark.parametrize(
    ("purse", "uses"),
    [
        ("kind: spell, " + power("do: {add_damage: 1}"), 1),
        (power("limit: single_use, do: {add_damage: 1}"), 1),
        (power("limit: once_per_encounter, do: {add_damage: 1}"), 2),
        ("kind: spell, " + power("limit: once_per_encounter, do: {add_damage: 1}"), 2),
        (power("do: {add_damage: 1}"), 4),
    ],
)
def test_a_treasure_works_as_often_as_it_says(purse, uses):
    levels = "levels: [[{treasure: purse}, {}]]"
    penny = "treasures: [{name: Penny, kind: valuable, gems: 1}]"
    run = game(
        "", ogre="hp: 4, count: 2", porch="count: 2", purse=purse, dungeon=levels, more=penny
    )
    while run.request:
        feed(run, PURSE_POWER if run.request.topic == "declare" else "hit")
    assert sum(event.kind == "fired" for event in run.events) == uses


@rule("P63")
def test_a_spent_treasure_keeps_its_gems():
    spell = "kind: spell, gems: 3, " + power("do: {damage: 4, to: monster}")
    assert feed(game("", purse=spell, **WEAK), "hit", PURSE_POWER).outcome.scores == (5,)


@rule("P67")
def test_a_players_characters_pool_their_gems_and_ties_share():
    play = ["hit", "birch", "hit"]
    pooled = feed(game(*[""] * 4, king="hp: 2", setup={"players": 2}, **WEAK), *play, "ash")
    assert (pooled.outcome.scores, pooled.outcome.winners) == ((3, 0), (0,))
    tied = feed(game(king="hp: 2", crown="gems: 1", **WEAK), *play, "ash")
    assert tied.outcome.winners == (0, 1) and "share the most" in tied.outcome.summary


@rule("P68", "P69", "P70")
def test_drinking_prompts_come_on_a_strike_a_kill_and_a_return():
    run = feed(game("hp: 3", "", more=DRINKING, **WEAK), "miss", "hit")
    assert prompts(run)[1:] == [
        "Ash's player drinks.",
        "Birch's player makes a toast.",
        "Ash's player may take a big drink to return.",
    ]


@rule("P71")
def test_drinking_rules_open_with_a_warning_and_discourage_solo_play():
    (together,) = prompts(game(more=DRINKING))
    assert "never drink and drive" in together
    assert "not meant for playing alone" in prompts(game(more=DRINKING, setup={"players": 1}))[1]


@rule("P72")
def test_drinking_rules_are_off_by_default_and_change_nothing_but_prompts():
    runs = [
        feed(game("hp: 3", "", setup=setup, **WEAK), "miss", "hit", "ash")
        for setup in ({}, {"options": {"drinking": True}})
    ]
    assert "drink" not in transcript(runs[0]) and "drink" in transcript(runs[1])
    sober, merry = ([event for event in run.events if event.kind != "prompt"] for run in runs)
    assert sober == merry
