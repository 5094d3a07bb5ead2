"""What a person is told beside the transcript."""

from tests.games.fighter.tables import game, miss_all, throw
from tests.script import feed


def briefed(run):
    briefing = run.rules.briefing(run.view(), run.request)
    return [fact.text for fact in briefing.facts], list(briefing.reasons)


def reasons(run):
    return [event.data["words"] for event in run.events if event.kind == "why"]


def summary(run):
    panel = [event.data["panel"] for event in run.events if event.kind == "summary"][-1]
    return panel.title, [tuple(row.cells) for row in panel.rows], list(panel.notes)


def test_a_turn_shows_the_monster_the_thrower_and_what_a_miss_costs():
    run = throw(game(porch="throw: hop"), "red", 3)
    assert briefed(run) == (
        [
            "Ogre 4/7",
            "Birch 9/9",
            "A miss costs 1 HP",
            "White dice 1",
            "Abilities need the icon 2 in 6",
            "Special throw Hop",
        ],
        ["Already thrown: red."],
    )


def test_taking_back_the_dice_is_chosen_with_the_weakest_heros_hp_in_sight():
    facts, _ = briefed(miss_all(game(health=(9, 9, 2))))
    assert facts[1:3] == ["Ash 8/9", "Cedar 1/9"]


def test_a_fork_says_what_each_room_would_bring():
    cave = """{name: Cave, rooms: [{name: Door, to: [well, pit]},
      {name: Well, kind: fountain, to: exit}, {name: Pit, throw: hop, to: exit}]}"""
    run = throw(game(more=f"maps: [{cave}]", dungeon="maps: [Cave]", ogre="hp: 1"), "red", 3)
    while run.request.topic != "move":
        run.answer(next(iter(run.request.options)))
    assert list(run.rules.briefing(run.view(), run.request).notes.values()) == [
        "After the fight, everyone heals fully.",
        "On every throw: Hop. Stand on one leg.",
    ]


def test_a_miss_and_an_idle_icon_are_explained():
    run = throw(game(ogre="damage: 3", carry={"ash": "coat"}), "red", "miss", icon=True)
    assert reasons(run) == [
        "The icon does nothing: the red ability needs a hit.",
        "Ogre strikes back: damage 3, −1 prevented.",
    ]


def test_a_fight_is_summed_up_by_hero_and_by_cause():
    run = feed(miss_all(game()), "reclaim")
    throw(throw(run, "red", 5), "blue", 2)
    assert summary(run) == (
        "Ogre is beaten",
        [("Ash", "1 of 2", "5", "2"), ("Birch", "1 of 2", "2", "2"), ("Cedar", "0 of 1", "0", "2")],
        [
            "The party took 3 from Ogre, 3 from taking back the dice.",
            "It pays 2 gold. The party earns no white die, since the hero dice were taken back.",
        ],
    )


def test_a_shop_says_why_something_is_not_for_sale():
    run = throw(game(porch="kind: shop", ogre="hp: 1, gold: 0"), "red", 1)
    while run.request.topic != "shop":
        run.roll()
    dear, healing = briefed(run)[1]
    assert "Sword (4)" in dear and "Club" not in dear and healing == "Nobody needs healing."
    assert run.rules.button(run.request, "buy club").startswith("Buy Club (weapon) for 2 gold – +1")


def test_the_end_is_reckoned_by_source():
    run = game(ogre="hp: 1", king="hp: 1")
    while run.request:
        throw(run, "red", 1)
    assert summary(run)[0] == "King is slain"
    *parts, total = [row.cells for row in run.rules.reckoning(run.view()).rows]
    assert ("Nobody fainted", "+5") in parts and total == ("Total", str(run.outcome.scores[0]))
