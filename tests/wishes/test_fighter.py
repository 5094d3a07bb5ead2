"""Pieces that designers wish for in Dungeon Fighter: each plays as its sentence reads."""

import json
from pathlib import Path

import pytest
import yaml

import delvekit
from delvekit.pack.markup import plain
from tests.games.fighter.tables import (
    game,
    hp,
    monster_hp,
    offered,
    slay,
    throw,
    thrower,
    treasury,
    who,
)
from tests.script import feed
from tests.support import checked_of

TEXT = Path(__file__).with_name("fighter.yaml").read_text("utf-8")
SET = yaml.load(TEXT, yaml.CSafeLoader)
ASH = {"ash": "charm"}


def written(kind, name):
    """A piece's fields, to be put on one of the small table's pieces."""
    piece = next(each for each in SET[kind] if each["name"] == name)
    return json.dumps({key: value for key, value in piece.items() if key != "name"})[1:-1]


def table(*heroes, more=None, **how):
    shared = {"throws": SET["throws"], "keywords": SET["keywords"], **(more or {})}
    return game(*heroes, more=json.dumps(shared)[1:-1], **how)


def against(name, **how):
    return table(ogre=written("monsters", name), **how)


def carrying(name, **how):
    return table(charm=written("equipment", name), carry=ASH, **{"ogre": "hp: 20", **how})


def as_hero(name, **how):
    return table(written("heroes", name), "", "", ogre="hp: 20", **how)


def at_boss(name, **more):
    return slay(table(king=written("bosses", name), dungeon="boss: King", more=more), 3)


def asked_for(run, die="red"):
    return feed(run, die).request.prompt


def test_the_set_is_sound_and_every_sentence_is_ours(snapshot):
    checked = checked_of(TEXT)
    assert {each.code for each in checked.diagnostics} <= {"impossible-throw", "route-length"}
    assert "text:" not in TEXT and "manual:" not in TEXT
    pack, said = checked.pack, []
    for kind in ("heroes", "monsters", "bosses", "equipment", "maps", "dungeons"):
        for piece in pack.own(kind):
            rules = pack.print["faces"][kind][piece["id"]]["rules"]
            said += [piece["name"], *(f"  {plain(rule)}" for rule in rules)]
    assert "\n".join(said) == snapshot
    assert delvekit.start(pack).request


@pytest.mark.parametrize(("name", "how"), [("Wax Flamingo", "one leg"), ("Wax Buccaneer", "ruler")])
def test_a_monster_asks_for_a_throw_of_the_sets_own(name, how):
    assert how in asked_for(against(name))


@pytest.mark.parametrize(
    ("name", "zone", "left"),
    [
        ("Suit of Plate", 2, 8),
        ("Suit of Plate", 3, 2),
        ("Odd Exhibit", 4, 8),
        ("Odd Exhibit", 1, 4),
    ],
)
def test_some_sections_do_nothing_whatever_the_weapon_and_are_no_miss(name, zone, left):
    run = throw(against(name, carry={"ash": "sword"}), "red", zone, weapons="sword")
    assert (monster_hp(run), hp(run)) == (left, [9, 9, 9])


def test_an_axe_adds_damage_for_a_throw_under_the_leg():
    run = feed(carrying("Fire Axe"), "red", "wield charm")
    assert "under your leg" in run.request.prompt
    assert monster_hp(feed(run, "2", "no")) == 15


def test_a_drink_heals_once():
    run = feed(carrying("Cocoa", health=(2, 9, 9)), "use ash/charm/0")
    assert hp(run)[0] == 6 and not who(run, "ash").gear


def test_a_hero_hits_harder_heals_everyone_or_finds_gold():
    def icon(die):
        return throw(as_hero("Night Porter", health=(5, 5, 5), table={"gold": 0}), die, 1, True)

    assert monster_hp(icon("red")) == 16
    assert hp(icon("green")) == [7, 7, 7]
    assert treasury(icon("blue"))[0] == 2


def test_a_thief_steals_on_each_miss_and_gives_it_back_dead():
    run = against("Cloakroom Imp", table={"gold": 5})
    assert treasury(throw(throw(run, "red", "miss"), "blue", "miss"))[0] == 3
    assert treasury(slay(run))[0] == 6


def test_below_half_its_hp_a_boss_blinds_everyone_and_hits_harder():
    run = throw(throw(at_boss("The Curator"), "red", 5), "blue", 1)
    assert "Shut your eyes" not in run.request.prompt
    feed(run, "1", "no")
    assert "Shut your eyes" in run.request.prompt
    assert sum(hp(feed(run, "miss", "no"))) == 24


@pytest.mark.parametrize(("call", "left"), [("3", 13), ("2", 16)])
def test_a_called_section_counts_double(call, left):
    run = feed(carrying("Showman's Cane"), "red", "wield charm", call, "3", "no")
    assert monster_hp(run) == left


def test_a_boss_gets_up_in_another_form():
    run = slay(at_boss("The Waxwork King", bosses=[SET["bosses"][2]]))
    assert (run.state.table.monster.name, monster_hp(run)) == ("The Puddle", 6)
    assert slay(run).outcome.result == "won"


def test_a_keg_bursts():
    assert hp(throw(against("Tallow Keg"), "red", 3)) == [7, 7, 7]


def test_a_tout_runs_off_with_its_gold():
    run = throw(against("Ticket Tout", table={"gold": 0}), "red", "miss")
    assert treasury(throw(run, "blue", "miss"))[0] == 0 and run.state.table.rounds == 2


def test_a_gaze_costs_a_turn():
    run = throw(throw(throw(against("Wax Gorgon"), "red", "miss"), "blue", 1), "green", 1)
    assert thrower(run) == "birch"


def test_a_candle_relights_once():
    run = throw(against("Guttering Candle"), "red", 5)
    assert monster_hp(run) == 2
    assert throw(run, "blue", 2).state.table.rounds == 2


def test_a_sting_hurts_at_each_throw():
    run = throw(
        throw(throw(against("Queen Bee", table={"white": 2}), "red", "miss"), "blue", 1), "green", 1
    )
    assert hp(throw(feed(run, "white"), "white", 1)) == [7, 9, 9]


def test_smoke_blinds_the_next_hero_for_one_throw():
    run = throw(against("Smoke Machine"), "red", 1)
    assert "Shut your eyes" in asked_for(run, "blue")
    assert "Shut your eyes" not in feed(run, "miss", "no").request.prompt
    assert not who(run, "birch").imposed


def test_a_pass_cancels_the_monsters_throw():
    run = feed(carrying("Backstage Pass", ogre="throw: blind"), "use ash/charm/0")
    assert "Shut your eyes" not in asked_for(run)


def test_a_ticket_buys_what_the_treasury_could_not():
    run = carrying("Season Ticket", ogre="gold: 0", porch="kind: shop", table={"gold": 3})
    feed(slay(run), "done", *["sword", "club"] * 3)
    assert "buy sword" in offered(run)
    assert treasury(feed(run, "buy sword"))[0] == 0


def test_pins_prick_the_monster():
    assert monster_hp(throw(carrying("Pincushion"), "red", "miss")) == 19


def test_a_medal_adds_for_each_scar():
    assert monster_hp(throw(carrying("Old Medal", scars=(2,)), "red", 1)) == 17


def test_a_hero_keeps_a_die_wakes_a_friend_or_helps_the_next():
    assert "red" in offered(throw(as_hero("Wick Trimmer"), "red", 1, True))
    run = as_hero("Wick Trimmer")
    run.correct("birch", 0)
    assert hp(throw(run, "green", 1, True)) == [9, 3, 9]
    assert monster_hp(throw(throw(as_hero("Wick Trimmer"), "blue", 1, True), "red", 1)) == 16
