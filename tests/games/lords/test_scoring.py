import pytest

from tests.games.lords.tables import Game, rule

UNTITLED = "without: [worst-neighbour, serial-renovator, great-underminer, employer-of-the-year, "
UNTITLED += "no-cold-callers]"


def titles(game, seat=0):
    game.score()
    return {what[7:]: n for what, n in game.items(seat).items() if what.startswith("Title: ")}


@rule("L79", "L81")
@pytest.mark.parametrize(
    ("players", "duel", "total"), [(4, "reduced", 18), (2, "full", 18), (2, "reduced", 16)]
)
def test_the_score_is_itemised(players, duel, total):
    game = Game(players, UNTITLED, duel_titles=duel)
    game.give(creatures="brute sulk porter shade", party="thief " * 5 + "knight", debt=1, gold=9)
    game.give(rooms={"b1": "farm", "d1": "nest"}, conquered=["c1", "c2", "c3"])
    game.me.prison, game.me.party = game.me.party, []
    assert game.score()[0] == total
    assert list(game.items().values())[:6] == [4, 3, 10, 5, -6, -3]


@rule("L80")
@pytest.mark.parametrize(
    ("holding", "title"),
    [
        ({"evil": 6}, "Worst Neighbour"),
        ({"rooms": {"c1": "farm"}, "conquered": ["c1"]}, "Serial Renovator"),
        ({"tunnels": "b1", "conquered": ["b1"]}, "Great Underminer"),
        ({"creatures": "brute"}, "Employer of the Year"),
        ({"imps": 4}, "Impresario"),
        ({"gold": 2, "food": 3, "traps": "rock gas"}, "Keeper of Receipts"),
    ],
)
def test_a_title_goes_to_whoever_has_most(holding, title):
    game = Game().give(**holding)
    assert [name for name, points in titles(game).items() if points == 3] == [title]
    assert title not in titles(game, 1)


@rule("L80")
@pytest.mark.parametrize(("option", "holder"), [("rooms", 0), ("tiles", 1)])
def test_the_defence_title_counts_conquered_rooms_or_tiles(option, holder):
    game = Game(2, defence_title=option).give(conquered=["c1", "c2"])
    game.give(1, rooms={"c1": "farm"}, conquered=["c1"])
    assert [seat for seat in (0, 1) if "No Cold Callers" in titles(game, seat)] == [holder]


@rule("L8", "L82", "L83")
def test_titles_are_shared_even_at_nothing_and_so_is_the_win():
    game = Game(3).give(creatures="shade")
    assert game.score() == [14] * 3
    assert game.rules.outcome(game.state).winners == (0, 1, 2)


@rule("L83", "L84")
def test_the_highest_score_wins_and_any_above_zero_earns_a_licence():
    game = Game(3).give(0, debt=4, conquered=["c1"]).give(1, debt=4)
    assert game.score() == [0, 2, 14]
    summary = game.rules.outcome(game.state).summary
    assert summary == "Player 3 wins with 14. Licensed: Player 2 and Player 3."


@rule("L96")
@pytest.mark.parametrize(("conquered", "points"), [([], 4), (["c1"], None)])
def test_an_unconquered_room_scores_for_creatures_of_its_kinds(conquered, points):
    game = Game(hall="abilities: {when: scoring, do: {score: {per: {kind: brute}, times: 2}}}")
    game.give(creatures="brute brute sulk", rooms={"c1": "hall"}, conquered=conquered).score()
    assert game.items().get("Room: Hall") == points


@rule("L96")
@pytest.mark.parametrize(("players", "points"), [(4, 6), (3, 2)])
def test_a_room_scores_for_sole_titles_by_the_number_of_players(players, points):
    game = Game(players).give(rooms={"c1": "trophy-cabinet"}, imps=4)
    game.score()
    assert game.items()["Room: Trophy Cabinet"] == points
