"""The four kinds of loot, limits and levels."""

import pytest

from tests.games.onedeck.tables import (
    ash,
    damage,
    fight,
    game,
    offered,
    pool,
    power,
    say,
    table,
    topic,
)

rule = pytest.mark.rule
LOST = "1 1 1 1, done"
PAST_PIT = "door, pit, face, second, 6, best"
PAST_MAIL = "door, mail, face, 1 1 1 1, best"


@rule("O5", "O36")
def test_a_survivor_takes_the_card_for_one_use_even_with_boxes_uncovered():
    for use, held in (("item ash", [1, 0, 0]), ("skill ash", [0, 1, 0]), ("xp", [0, 0, 1])):
        run = fight(LOST)
        assert offered(run) == ["item ash", "skill ash", "xp", "heal ash"]
        say(run, use)
        assert [len(each) for each in (ash(run).items, ash(run).skills, table(run).xp)] == held
        assert (table(run).open, topic(run)) == ([], "action")


@rule("O36")
def test_an_item_adds_its_die_and_health_and_a_skill_can_be_used_from_then_on():
    run = say(game(), f"{PAST_MAIL}, item ash, door, ogre, face, 1 2 3 4 5")
    assert pool(run) == "a4 m5 s1 s2 s3"
    assert run.status()[1].rows[0].cells[1].most == 7
    run = fight(f"{LOST}, skill ash, door, ogre, face, 1 1 1 1, use ash roar")
    assert "s6" in pool(run)


@rule("O37", "O74")
def test_either_hero_may_take_the_loot_but_not_a_skill_that_they_have():
    roar = "skill: {name: ROAR, do: {reroll: 1}}"
    run = fight("6 6 6 6, best", players=2, ash=roar)
    assert offered(run) == ["item ash", "item birch", "skill birch", "xp"]
    assert [hero.skills for hero in table(say(run, "skill birch")).heroes] == [[], ["ogre"]]
    assert "skill ash" not in offered(fight(LOST, heroes=["skills: [ogre]"]))


@rule("O38")
def test_at_a_limit_the_replaced_item_or_skill_becomes_xp():
    run = fight("1 1 1 1 1, done, item ash", heroes=["items: [pit]"])
    assert (ash(run).items, table(run).xp) == (["ogre"], ["pit"])
    run = fight("6 6 6 6, best, skill ash", players=2, heroes=["skills: [mail]"])
    assert (ash(run).skills, table(run).xp) == (["ogre"], ["mail"])


@rule("O9")
@pytest.mark.parametrize(
    ("level", "solo", "paired", "heroic", "xp"),
    [(1, (1, 2), (1, 1), 0, 6), (2, (3, 3), (2, 2), 1, 8), (3, (5, 4), (3, 3), 1, 10),
     (4, (7, 5), (4, 4), 2, 5)],
)  # fmt: skip
def test_each_level_has_its_limits_heroic_dice_and_price(level, solo, paired, heroic, xp):
    for players, limits in ((1, solo), (2, paired)):
        run = game(f"level: {level}", players=players)
        party = run.rules.reader(run.view())
        assert (party.limit("items"), party.limit("skills")) == limits
        assert (party.terms().heroic, party.level["xp"]) == (heroic, xp)


@rule("O9")
def test_starting_and_basic_skills_do_not_count_towards_the_limit():
    run = fight(
        "6 6 6 6, best, skill ash",
        players=2,
        ash="skill: {name: Own, do: {reroll: 1}}",
        more="basic_skills: [{name: Basic, do: {reroll: 1}}]",
        heroes=["basic_skills: [basic]"],
    )
    assert (ash(run).skills, table(run).xp) == (["ogre"], [])


@rule("O39")
def test_a_potion_is_identified_once_and_brings_a_token():
    run = say(game(), f"{PAST_PIT}, potion")
    assert (table(run).identified, table(run).potions) == (["pit"], 2)
    assert offered(say(run, PAST_PIT)) == ["item ash", "xp"]


@rule("O40", "O41")
def test_cards_of_4_and_3_xp_reach_level_2_with_no_change_and_a_potion():
    run = say(game("xp: [mail]"), f"{PAST_PIT}, xp")
    assert (table(run).level, table(run).xp, table(run).potions) == (2, [], 2)


@rule("O40")
def test_spent_cards_are_not_shuffled_back():
    run = say(game("closed: 3"), f"{PAST_MAIL}, xp, {PAST_PIT}, xp")
    assert run.state.unseen.size + len(run.state.seen + run.state.forfeited) == 42


@rule("O41")
@pytest.mark.parametrize(("spent", "left"), [("4, 2", ["pit"]), ("4, 3", ["ogre"])])
def test_the_players_choose_which_cards_to_spend(spent, left):
    run = say(game("xp: [ogre, pit]"), f"{PAST_MAIL}, xp, {spent}")
    assert (table(run).level, table(run).xp) == (2, left)


@rule("O42")
def test_xp_gained_in_an_encounter_waits_for_its_loot():
    ogre = power("when: faced, do: {item_to_xp: true}")
    run = fight(LOST, at="xp: [mail]", heroes=["items: [pit]"], ogre=ogre)
    assert (table(run).level, table(run).xp) == (1, ["mail", "pit"])
    assert table(say(run, "item ash")).level == 2


@rule("O43")
@pytest.mark.parametrize(("answer", "potions", "xp"), [("buy", 2, 0), ("keep", 1, 2)])
def test_at_level_4_five_xp_may_buy_a_potion(answer, potions, xp):
    run = fight(f"6 6 6 6 6 6, best, xp, {answer}", at="level: 4, xp: [pit]")
    assert (table(run).level, table(run).potions, len(table(run).xp)) == (4, potions, xp)


@rule("O75")
@pytest.mark.parametrize(("hurt", "may"), [(5, True), (6, False)])
def test_an_item_cannot_be_replaced_if_the_lost_health_would_kill(hurt, may):
    run = fight("6 6 6 6 6, best", heroes=[f"items: [mail], damage: {hurt}"])
    assert ("item ash" in offered(run)) == may


@rule("O75")
def test_being_robbed_of_health_calls_for_a_potion():
    ogre = power("when: faced, do: {item_to_xp: true}")
    run = fight(heroes=["items: [mail], damage: 6"], ogre=ogre)
    assert (topic(run), damage(say(run, "drink"))) == ("rescue", [4])
