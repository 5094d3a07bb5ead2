from collections import Counter

import pytest

import delvekit
from delvekit.games.fighter.pieces import BOARD_KINDS, sides
from tests.games.fighter.tables import (
    game,
    hp,
    odds,
    offered,
    set_text,
    slay,
    thrower,
    treasury,
)
from tests.script import feed, transcript
from tests.support import bundled, diagnostics_of, pack_of

rule = pytest.mark.rule


def base(**setup):
    return delvekit.start(bundled("fighter"), seed=1, **setup)


def refused(**pieces):
    return [d.code for d in diagnostics_of(set_text(**pieces), fit=False) if d.severity == "error"]


@rule("F1")
def test_the_supply_is_printed_from_the_figures():
    pack = bundled("fighter")
    extras = pack.print["extras"]
    counts = {each["id"]: each["count"] for pieces in extras.values() for each in pieces}
    assert pack.figures["supply"] == {"white_dice": 9, "gold": 30, "scars": 14}
    assert (counts["gold"], counts["scar"], counts["health"]) == (30, 14, 7)
    assert [counts[id] for id in ("rally", "weak", "immune", "hushed", "caught")] == [1] * 5
    assert {"party", "leader", "treasury", "monster-hp"} <= set(counts)
    assert offered(game()) == ["red", "blue", "green"]
    fewer = pack_of(set_text(more="figures: {supply: {gold: 12}}")).print["extras"]["tokens"]
    assert fewer[0]["count"] == 12


@rule("F2")
def test_the_base_set_is_a_whole_game():
    pack = bundled("fighter")
    sizes = {kind: sum(each["count"] for each in pack.of(kind)) for kind in pack.pieces}
    wanted = {"heroes": 9, "monsters": 53, "equipment": 53, "bosses": 4, "boss_boards": 4}
    assert sizes.items() >= (wanted | {"maps": 2, "throws": 22, "targets": 1}).items()
    assert {each["level"] for each in pack.of("monsters")} == {1, 2, 3, 4}
    assert all("reverse" in each for each in pack.of("maps"))


@rule("F3")
def test_a_hero_needs_slots_and_an_ability_of_each_colour():
    two = "{red: {do: {add_damage: 1}}, blue: {do: {add_damage: 1}}}"
    (found,) = diagnostics_of(set_text(f"abilities: {two}"), fit=False)
    assert "green" in found.message
    assert bundled("fighter").of("heroes")[0]["slots"] == {"weapon": 2, "armor": 1, "item": 0}


@rule("F4")
def test_a_boss_has_no_level_and_no_gold():
    assert refused(ogre="type: beast, throw: hop, abilities: [{do: {ban: red}}]") == []
    assert refused(king="level: 4") == refused(king="gold: 1") == ["unknown-field"]
    assert len(refused(ogre="level: 5")) == 1


@rule("F5")
def test_equipment_has_a_kind_a_price_and_perhaps_a_single_use():
    faces = pack_of(set_text()).print["faces"]["equipment"]
    assert [faces[id]["subtitle"] for id in ("coat", "salve")] == ["Armor", "Item · Single use"]
    assert len(refused(charm="kind: hat")) == len(refused(charm="price: -1")) == 1


@rule("F6", "F7")
def test_the_target_has_five_rings_four_sixes_holes_bones_and_a_bullseye():
    (face,) = bundled("fighter").print["faces"]["targets"].values()
    assert [ring["value"] for ring in face["rings"]] == [1, 2, 3, 4, 5]
    marks = Counter((mark["kind"], mark["value"]) for mark in face["marks"])
    assert (marks["spot", 6], marks["hole", 0], marks["bone", 0]) == (4, 4, 4)
    assert face["bullseye"]["value"] == 10


@rule("F8")
def test_a_third_of_throws_show_the_icon():
    assert odds(feed(game(), "red", "3")) == pytest.approx({"yes": 1 / 3, "no": 2 / 3})
    assert odds(feed(game(more="figures: {icon_faces: 3}"), "red", "miss"))["yes"] == 0.5


@rule("F9")
def test_a_rooms_kind_follows_from_what_it_has():
    def kind(porch):
        run = game(porch=porch)
        return run.rules.facts().room(run.state.table).kind

    written = ["", "throw: hop", "kind: shop", "kind: fountain", "reward: {gold: 1}"]
    assert [kind(each) for each in written] == [
        "plain",
        "dangerous",
        "shop",
        "fountain",
        "treasure",
    ]


@rule("F10")
def test_two_random_maps_come_before_a_random_boss_board():
    run = base()
    assert list(odds(run).values()) == [0.25] * 4
    feed(run, "the-wine-cellars reverse")
    assert offered(run) == ["the-servants-wing", "the-servants-wing reverse"]
    assert list(odds(feed(run, "the-servants-wing")).values()) == [0.25] * 4
    feed(run, "the-hoard")
    assert "The dungeon: The Drains, then The Servants' Wing, then The Hoard." in transcript(run)


@rule("F10")
def test_a_boards_exit_leads_to_the_next_ones_entrance():
    run = slay(game(), rooms=2)
    assert (run.state.table.board, run.state.table.room) == (1, "stair")


def test_a_dungeon_may_name_its_boards_and_their_sides():
    named = (
        "maps: [the-servants-wing, {map: the-wine-cellars, side: reverse}], boss_board: the-hoard"
    )
    pack = pack_of(f"game: fighter\nname: A\nuses: [base]\ndungeons: [{{name: A, {named}}}]")
    told = transcript(feed(delvekit.start(pack)))
    assert "The Servants' Wing, then The Drains, then The Hoard" in told


@rule("F11")
def test_every_route_crosses_a_board_in_four_or_five_rooms():
    pack = bundled("fighter")
    boards = [side for k in BOARD_KINDS for piece in pack.of(k) for side in sides(pack, k, piece)]
    assert len(boards) == 8
    assert {length for board in boards for length in board.route_lengths()} == {4, 5}


@rule("F12")
def test_a_random_boss_is_turned_up_only_at_the_end():
    run = slay(game(more="bosses: [{name: Queen, hp: 9, damage: 1}]"), rooms=3)
    assert "King" not in transcript(run) and "Queen" not in transcript(run)
    assert odds(run) == {"king": 0.5, "queen": 0.5}


@rule("F13")
@pytest.mark.parametrize("players", range(1, 7))
def test_each_player_has_a_hero_with_nine_hp(players):
    heroes = base(players=players).state.table.heroes
    assert [(hero.seat, hero.hp) for hero in heroes] == [(seat, 9) for seat in range(players)]


@rule("F13")
@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"players": 7}, "1 to 6 players"),
        ({"players": 2, "party": ["lyle-offkey"]}, "need a hero each"),
        ({"party": ["lyle-offkey", "Lyle Offkey"]}, "named 2 times"),
        ({"party": ["lyle-ofkey"]}, "Did you mean 'lyle-offkey'"),
    ],
)
def test_a_party_that_cannot_be_is_refused(setup, message):
    with pytest.raises(delvekit.UsageError, match=message):
        base(**setup)


def test_a_hero_may_have_other_hp():
    assert hp(game("hp: 12", "", more="figures: {hero_hp: 7}")) == [12, 7]


@rule("F14")
@pytest.mark.parametrize(("players", "seats"), [(1, [0, 0, 0]), (2, [0, 0, 1, 1]), (3, [0, 1, 2])])
def test_small_parties_may_take_extra_heroes(players, seats):
    run = base(players=players, options={"extra_heroes": True})
    assert [hero.seat for hero in run.state.table.heroes] == seats


@rule("F15", "F16")
@pytest.mark.parametrize(
    ("dungeon", "tiers"),
    [("easy", [6, 5, 3, 1]), ("normal", [4, 4, 4, 3]), ("hellish", [2, 3, 5, 5])],
)
def test_the_difficulty_sets_the_tower(dungeon, tiers):
    run = base(dungeon=dungeon)
    assert run.state.table.tiers == tiers
    feed(run, "the-wine-cellars", "the-servants-wing", "the-hoard", "brunna-the-blunt")
    firsts = {each["id"] for each in bundled("fighter").of("monsters") if each["level"] == 1}
    assert odds(run) == pytest.approx(dict.fromkeys(firsts, 1 / len(firsts)))


def test_a_named_monster_is_sure_to_be_in_its_tier():
    more = "monsters: [{name: Imp, level: 1, hp: 1, damage: 1}]"
    run = game(dungeon="monsters: [imp]", more=more)
    assert odds(run) == pytest.approx({"imp": 1 / 3, "ogre": 2 / 3})
    slay(feed(slay(feed(run, "ogre")), "ogre"))
    assert run.state.table.monster.name == "Imp"


@rule("F17")
def test_the_treasury_starts_with_two_gold_and_a_white_die():
    assert treasury(game()) == (2, 1)


@rule("F18")
def test_the_chosen_leader_starts_with_all_the_dice():
    run = game(leader="cedar")
    assert (thrower(run), run.request.seat, offered(run)) == ("cedar", 2, ["red", "blue", "green"])
    assert not run.state.table.defeated
