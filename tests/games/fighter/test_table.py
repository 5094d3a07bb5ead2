"""Following a game with real pieces."""

import pytest

import delvekit
from delvekit.engine import unlisted_answer
from delvekit.games import get_game
from tests.games.fighter.tables import game, gear, hp, monster_hp, set_text, slay, throw, thrower
from tests.script import feed
from tests.support import pack_of, run_cli, write_files


@pytest.fixture
def at_table(tmp_path):
    def play(*typed, flag="--table", **pieces):
        write_files(tmp_path, {"keep.yaml": set_text(**pieces)})
        lines = "".join(f"{line}\n" for line in typed)
        return run_cli("play", "keep.yaml", flag, input=lines, cwd=tmp_path).stdout

    return play


def test_it_names_the_throw_asks_where_the_die_landed_and_does_the_sums(at_table):
    said = at_table("ash", "ogre", "red", "3 n", "blue", "hole y", ogre="throw: blind")
    assert "Ash throws the red die.\n  Blind. Shut your eyes.\nWhere did it land?" in said
    assert "Ogre takes 3: 4 HP left." in said and "Birch loses 1 HP: 8 left." in said


def test_typing_10_means_the_bullseye(at_table):
    assert "hits the bullseye" in at_table("ash", "red", "10", "n", flag="--deal")


def test_a_whole_game_is_told_and_scored(at_table):
    said = at_table("ash", *["red", "10 y"] * 4, flag="--deal")
    assert said.splitlines()[-1].startswith("The party wins, and scores 31")


def test_a_monster_that_is_not_listed_is_described():
    run = delvekit.start(pack_of(set_text()))
    while run.request.topic != "draw monsters":
        run.answer(next(iter(run.request.options)))
    told = {"name": "{Yeti}", "hp": 5, "damage": 4, "gold": 6, "type": ["beast"], "throw": ["hop"]}
    run.answer(unlisted_answer(told))
    assert "Hop." in feed(run, "red").request.prompt and run.status()
    assert hp(feed(run, "miss", "no"))[0] == 5
    assert slay(run).state.table.gold == 8


def test_a_weapon_that_is_not_listed_is_carried_and_used():
    run = slay(game(porch="reward: {equipment: 1}"))
    told = {"name": "Oar", "kind": ["weapon"], "price": 3, "damage": 2, "throw": ["hop"]}
    feed(run, unlisted_answer(told), "birch", "red")
    (oar,) = gear(run, "birch")
    assert monster_hp(feed(run, f"wield {oar}", "1", "no")) == 4


def test_corrections_take_effect_at_once():
    run = game()
    run.correct("ash", 0)
    assert thrower(run) == "birch"
    feed(run, "red").correct("the monster", 0)
    assert (run.request.topic, run.state.table.gold) == ("scar", 4)


def test_corrected_gold_changes_what_a_shop_offers():
    run = feed(slay(game(porch="kind: shop", table={"gold": 0})), *["sword", "coat"] * 3)
    assert "buy sword" not in run.request.options
    run.correct("the gold", 4)
    assert "buy sword" in run.request.options


def test_only_plain_throws_show_a_players_skill():
    run = game(carry={"cedar": "sword"})
    throw(throw(throw(run, "red", 2), "blue", "bone"), "green", 1, weapons="sword")
    attempts = [get_game("fighter").play.landed(step) for step in run.steps]
    assert [each for each in attempts if each is not None] == [True, False]


def test_owned_pieces_need_only_their_names():
    kinds = ("heroes", "bosses", "equipment", "throws", "targets", "boss_boards")
    mine = "".join(f"{kind}: [{{name: Mine}}]\n" for kind in kinds)
    monsters = ", ".join(f"{{name: M{level}, level: {level}, count: 9}}" for level in range(1, 5))
    pack = pack_of(
        f"game: fighter\nname: Box\nowned: true\n{mine}monsters: [{monsters}]\n"
        "maps: [{name: Mine, count: 2}]\ndungeons: [{name: Mine}]"
    )
    assert delvekit.simulate(pack, games=3, seed=1).to_data()["stand_ins"]


def things(run):
    """The key of all that the status shows."""
    keys = set()
    for panel in run.status():
        cells = [cell for row in panel.rows for cell in row.cells if isinstance(cell, tuple)]
        shown = [*panel.things, *(spot.thing for spot in panel.spots), *sum(cells, ())]
        keys |= {each.key for each in (*shown, *panel.rows)}
    return keys


def unpointable(run):
    asked, view = run.request, run.view()
    return [
        key for key in asked.options if not things(run) >= {*run.rules.pointing(view, asked, key)}
    ]


def test_dice_cards_heroes_and_rooms_can_be_pointed_at():
    run = game(porch="kind: shop, to: [yard, exit]", carry={"ash": "sword salve"}, health=[5])
    assert unpointable(run) == []
    assert unpointable(feed(run, "red")) == ["throw"]
    feed(slay(run), "done", *["club", "coat"] * 3)
    assert unpointable(run) == ["done", "white die", "healing", "exchange"]
    assert unpointable(feed(run, "buy club")) == []
    assert (feed(run, "birch", "done").request.topic, unpointable(run)) == ("move", [])


def test_the_map_shows_where_the_party_is_and_where_its_arrows_lead():
    spots = slay(game(porch="to: [yard, exit]")).status()[0].spots
    (here,) = [spot for spot in spots if spot.thing.active]
    assert [spots[to].thing.label for to in here.exits] == ["Yard", "Stair"]
    assert all(spots[to].x > spot.x for spot in spots for to in spot.exits)
