"""Setting up, time, doors and the stairs."""

import pytest

import delvekit
from tests.games.onedeck.tables import (
    damage,
    fight,
    floors,
    game,
    new_game,
    offered,
    power,
    say,
    set_text,
    table,
    topic,
)
from tests.script import transcript
from tests.support import pack_of

rule = pytest.mark.rule


@rule("O10", "O11")
def test_a_game_starts_on_floor_1_at_level_1_with_one_potion_and_the_whole_deck():
    run = new_game()
    assert (table(run).floor, table(run).level, table(run).potions) == (1, 1, 1)
    assert run.state.unseen.size == 44
    assert "2 time passes: 42 cards left." in transcript(run)


@rule("O3", "O10")
@pytest.mark.parametrize(("players", "dice"), [(1, 4), (2, 2)])
def test_the_number_of_heroes_picks_their_side(players, dice):
    run = fight(players=players)
    assert f"Die 1 of {dice}," in run.request.prompt
    assert [hero.seat for hero in table(run).heroes] == list(range(players))


@rule("O10")
def test_one_player_may_lead_two_heroes_but_nobody_three_or_twins():
    pack = pack_of(set_text())
    run = delvekit.start(pack, party=["birch", "ash"], players=1)
    assert [(hero.id, hero.seat) for hero in table(run).heroes] == [("birch", 0), ("ash", 0)]
    for wrong in ({"players": 3}, {"party": ["ash", "ash"]}, {"party": ["ash"], "players": 2}):
        with pytest.raises(delvekit.UsageError, match="two"):
            delvekit.start(pack, **wrong)


def test_two_heroes_meet_the_dungeons_paired_floors_and_boss():
    paired = floors("combat: [{magic: 6}]") + ", boss: {name: Queen, health: 2, boxes: [B]}"
    keep = f"paired: {{{paired.replace('[B]', '[{any: 1, skulls: 1}]')}}}"
    for players, boxes, boss in ((1, 1, "King"), (2, 2, "Queen")):
        run = fight(players=players, keep=keep)
        assert (len(table(run).bout.boxes), run.rules.cards.dungeon.boss.name) == (boxes, boss)


def test_a_dungeons_deck_holds_the_cards_it_names_and_the_rest_from_its_draw():
    run = game(keep="encounters: [mail], draw: [ogre]")
    say(run, "door")
    assert dict(zip(offered(run), run.request.weights, strict=True)) == {"mail": 1, "ogre": 20}


@rule("O12", "O13")
def test_each_turn_first_discards_two_cards_and_then_explores_or_enters():
    run = game("deck: 10")
    assert (table(run).deck, offered(run)) == (8, ["door", "explore"])
    say(run, "door, ogre, flee")
    assert (table(run).turn, table(run).deck) == (3, 6)


@rule("O66")
def test_the_first_turn_can_only_explore():
    run = new_game()
    assert (table(run).turn, table(run).closed, table(run).deck) == (2, 4, 44 - 2 - 4 - 2)


@rule("O14")
def test_exploring_fills_up_to_four_doors_counting_open_ones():
    run = say(game("closed: 1, open: [ogre]"), "explore")
    assert (table(run).closed, table(run).deck) == (3, 20 - 2 - 2)


@rule("O14")
def test_exploring_deals_only_the_cards_that_are_left():
    run = say(game("closed: 1, deck: 3"), "explore")
    assert (table(run).closed, table(run).deck, topic(run)) == (2, 0, "stairs")


@rule("O15")
@pytest.mark.parametrize("at", ["closed: 3, open: [ogre]", "closed: 1, open: [ogre], deck: 2"])
def test_there_is_no_exploring_with_four_doors_or_with_the_stairs_showing(at):
    assert "explore" not in offered(game(at))


@rule("O16")
def test_fleeing_ends_the_turn_and_leaves_the_door_open():
    run = say(game(), "door, ogre")
    assert offered(run) == ["face", "flee"]
    say(run, "flee")
    assert (table(run).turn, table(run).closed, table(run).open) == (3, 1, ["ogre"])


@rule("O17")
def test_an_open_door_must_be_faced():
    assert topic(say(game("open: [ogre]"), "enter ogre")) == "die"


@rule("O18", "O67")
def test_a_foes_ability_strikes_when_it_is_faced_and_not_when_it_is_fled():
    run = say(game(ogre=power("when: faced, do: {damage: 2}")), "door, ogre, flee")
    assert damage(run) == [0]
    assert damage(say(run, "enter ogre")) == [2]


@rule("O13", "O24")
def test_a_floor_that_costs_5_time_leaves_31_cards_at_the_first_encounter():
    run = new_game(keep=floors(power("when: floor_starts, do: {spend_time: 5}")))
    assert (topic(run), table(run).deck) == ("card", 31)


@rule("O12", "O14")
def test_facing_every_door_and_losing_no_time_shows_the_stairs_on_turn_16_after_12_cards():
    run = new_game(ogre="xp: 0, count: 44", keep="draw: [ogre]")
    while table(run).floor == 1:
        choices = {"action": "door", "card": "ogre", "die": "6", "place": "best", "loot": "xp"}
        run.answer(choices.get(topic(run), "face"))
    assert "Turn 16.\n2 time passes: the stairs show." in transcript(run)
    assert len(table(run).xp) == 12


@rule("O51")
def test_four_time_on_stairs_that_hold_two_tokens_deal_two_damage_and_leave_none():
    run = game("deck: 0, stairs: 2", more="figures: {turn_time: 4}")
    assert (damage(run), table(run).stairs) == ([2], 0)


@rule("O51")
def test_time_left_over_from_the_last_card_goes_on_the_stairs():
    run = game("deck: 1")
    assert (table(run).deck, table(run).stairs, damage(run)) == (0, 1, [0])


@rule("O51")
def test_the_players_choose_whom_the_stairs_hurt():
    assert damage(say(game("deck: 0, stairs: 1", players=2), "birch")) == [0, 1]


@rule("O52")
@pytest.mark.parametrize("descend", ["any-time", "turn-end"])
def test_the_party_may_descend_at_a_turns_end_and_when_its_opening_time_shows_the_stairs(descend):
    options = {"descend": descend}
    assert "descend" not in offered(game("deck: 3", options=options))
    run = game("deck: 2", options=options)
    assert "descend" in offered(run)
    say(run, "door, ogre, flee")
    assert offered(run) == ["descend", "stay"]


@rule("O52")
@pytest.mark.parametrize(("descend", "may"), [("any-time", True), ("turn-end", False)])
def test_only_by_the_guide_may_it_descend_in_the_middle_of_a_later_turn(descend, may):
    run = game("deck: 0, open: [pit]", options={"descend": descend})
    assert ("descend" in offered(run)) == may
    assert ("descend" in offered(say(run, "door, ogre"))) == may
    assert "descend" not in offered(say(run, "face, 1 1 1 1"))


@rule("O53")
def test_with_nothing_else_to_do_the_party_descends():
    assert table(game("deck: 0, closed: 0", options={"descend": "turn-end"})).floor == 2


@rule("O54")
def test_descending_reshuffles_all_but_the_claimed_cards_and_clears_the_stairs():
    run = fight("6 6 6 6, best, item ash, door, pit, flee", at="deck: 3, closed: 3")
    assert (table(run).stairs, table(run).closed, table(run).open) == (1, 1, ["pit"])
    say(run, "descend")
    assert (table(run).floor, table(run).stairs, table(run).open) == (2, 0, [])
    assert table(run).deck == 43 - 2 - 4 - 2
    odds = dict(zip(offered(run), run.request.weights, strict=True))
    assert odds == pytest.approx({"ogre": 19, "pit": 12, "mail": 6, "fog": 6})


def test_the_rulebooks_readings_are_set_together_or_one_by_one():
    pack = pack_of(set_text("rules: rulebook, options: {descend: any-time}"))
    assert pack.options == {"death": "reaches", "invisibility": "before", "descend": "any-time"}
    guide = {"death": "exceeds", "invisibility": "any-time", "descend": "any-time"}
    assert pack_of(set_text()).options == guide
