"""Pieces that designers wish for in Dungeon Party: each reads well, and does what it says."""

import json
from pathlib import Path

import pytest
import yaml

import delvekit
from delvekit.engine import Chance
from delvekit.games.party.print.faces import rules_of
from delvekit.games.party.words import coasters_of
from delvekit.pack.markup import plain
from tests.games.party.tables import ASH_POWER, hp, monster_hp, offered, set_text, treasures
from tests.games.party.test_bot import pick
from tests.script import feed, transcript
from tests.support import pack_of

FILE = Path(__file__).with_name("party.yaml")
SET = yaml.safe_load(FILE.read_text(encoding="utf-8"))
KINDS = ("characters", "monsters", "rooms", "treasures", "dungeons")
PIECES = {piece["name"]: (kind, piece) for kind in KINDS for piece in SET[kind]}


def like(name, *dropped, **changes):
    """A wished-for piece, to stand in for one of the scenario's."""
    piece = PIECES[name][1] | changes
    return json.dumps({k: v for k, v in piece.items() if k not in ("name", "level", *dropped)})[
        1:-1
    ]


def table(*characters, holds=(), also=(), **pieces):
    """Ash is the hero, and `holds` these treasures. The set has the pieces in `also` too."""
    more = {"types": SET["types"], "tags": SET["tags"]}
    for name in (*holds, *also):
        more.setdefault(PIECES[name][0], []).append(PIECES[name][1])
    pack = pack_of(set_text(*characters, more=json.dumps(more)[1:-1], **pieces))
    run = delvekit.start(pack, seed=1)
    ids = {name: id for id, name in pack.names["treasures"].items()}
    for name in holds:
        held = run.rules.coasters.get("treasures", ids[name]).held()
        run.state.table.characters[0].treasures.append(held)
    return feed(run, "ash")


def foes(run):
    return [each.hp for each in run.state.table.monsters()]


@pytest.fixture(scope="module")
def pack():
    return delvekit.load(FILE)


def test_every_piece_is_worded_by_the_program(pack, snapshot):
    assert not any(key in FILE.read_text(encoding="utf-8") for key in ("text:", "manual:"))
    coasters = [coasters_of(pack).get(kind, p["id"]) for kind in KINDS for p in pack.own(kind)]
    assert {each.name: " ".join(map(plain, rules_of(pack, each))) for each in coasters} == snapshot


@pytest.mark.parametrize(
    ("monster", "ash", "answers", "party", "left"),
    [
        ("Hold Vole", "race: dwarf", "miss miss", [5, 7], [4]),
        ("Crusted Deckhand", "", "hit hit", [8, 8], [4]),
        ("Hagfish Knot", "", "hit miss", [8, 6], [5]),
        ("Stinging Drift", "", "miss hit miss", [7, 7], [3]),
        ("Blood Tope", "hp: 12", "miss miss miss miss miss miss", [6, 1], [8]),
        ("Keg Imp", "hp: 3", "hit", [3, 8], []),
        ("Tar Pudding", "", "hit", [8, 8], [4, 4]),
        ("Loot Gremlin", "", "hit hit hit hit", [8, 8], [4]),
        ("Rock Singer", "", "miss", [8, 6], [7]),
    ],
)
def test_a_monster_fights_as_it_reads(monster, ash, answers, party, left):
    run = feed(table(ash, "", ogre=like(monster)), *answers.split())
    assert (hp(run), foes(run)) == (party, left)
    assert ("Ash is knocked out" in transcript(run)) == (monster == "Keg Imp")
    assert ("flees with the treasure" in transcript(run)) == (monster == "Loot Gremlin")


SQUALL = "treasures/bottled-squall/1"


def test_a_shell_softens_hits_and_not_a_spell_that_needs_no_bounce():
    run = feed(table(ogre=like("Boulder Lobster"), holds=["Bottled Squall"]), SQUALL)
    assert monster_hp(run) == 5
    assert monster_hp(feed(run, "hit", "hit")) == 3 and SQUALL not in offered(run)


def test_a_monster_is_immune_to_spells_and_not_to_hits():
    run = table(ogre=like("Salted Mate"), holds=["Bottled Squall"])
    assert SQUALL not in offered(run) and monster_hp(feed(run, "hit")) == 7


def test_a_boss_turns_over_and_fights_on():
    run = feed(
        table(ogre=like("Commodore Vane"), also=["Shade of Vane"]), "hit", "hit", "hit", "miss"
    )
    assert (hp(run), foes(run)) == ([8, 4], [7])


def test_a_summoner_cannot_be_hurt_while_her_underling_lives():
    run = feed(table("", "", "", ogre=like("Weed Witch"), also=["Elver"]), "the monster", "hit")
    assert foes(run) == [8, 2]
    assert foes(feed(run, "monster 2", "hit", "hit")) == [6, 2]


def test_a_thief_gives_back_what_it_stole_when_it_falls():
    run = feed(table(ogre=like("Light-Fingered Skua"), holds=["Whalebone Key"]), "miss")
    assert treasures(run, "ash") == []
    assert treasures(feed(run, "hit"), "ash") == ["whalebone-key"]


def test_a_squid_strikes_once_for_each_living_arm():
    run = table(ogre=like("The Old Squid"), also=["Squid Arm"])
    feed(run, "the monster", "miss", "monster 2", "hit", "the monster", "miss")
    assert hp(run) == [1, 8]


def test_a_room_makes_everyone_use_the_weak_hand():
    run = table(porch=like("Knee-Deep Deck"))
    assert "weak hand" in run.request.prompt and "weak hand" in feed(run, "hit").request.prompt


def test_a_room_gives_more_hp_for_its_battle_alone():
    run = table(porch=like("Warm Mess"), ogre="hp: 2")
    assert hp(run) == [11, 11] and hp(feed(run, "hit", "ash")) == [8, 8]


def test_a_trap_hurts_whoever_fails_to_disarm_it():
    assert hp(feed(table(porch=like("Gaff Gallery")), "birch", "miss")) == [8, 4]


def test_a_curse_weakens_until_a_drink_is_spent_to_lift_it():
    run = table(porch=like("Inky Cabin"), holds=["Blessed Rum"])
    assert monster_hp(feed(run, "miss", "bounce", "hit", "hit", "bounce", "miss", "hit")) == 5
    feed(run, "treasures/blessed-rum/1", "hit")
    assert (monster_hp(run), hp(run), treasures(run, "ash")) == (3, [7, 8], [])


@pytest.mark.parametrize(
    ("row", "party", "left", "found"), [(0, 6, 8, 0), (1, 8, 8, 0), (2, 8, 7, 0), (3, 8, 8, 1)]
)
def test_a_room_rolls_on_its_table(row, party, left, found):
    run = table(porch=like("The Capstan"), also=["Whalebone Key"])
    feed(run, ["1", "9", "15", "20"][row], "hit")
    assert (hp(run), monster_hp(run), len(treasures(run, "ash"))) == ([party] * 2, left, found)


def test_the_party_chooses_a_harder_fight_for_more_or_none_for_nothing():
    def forked():
        return table(
            "damage: 9", "", porch=like("Forked Gangway"), also=["Hagfish Knot", "Whalebone Key"]
        )

    run = feed(forked(), "way-1")
    assert monster_hp(run) == 6 and len(treasures(feed(run, "hit", "ash", "ash"), "ash")) == 2
    run = feed(forked(), "way-2")
    assert run.state.table.monster.name == "King" and not treasures(run, "ash")


def test_a_market_sells_three_treasures_for_gems():
    wares = ["Whalebone Key", "Braided Sash", "Limpet Buckler"]
    run = table(porch=like("Night Bazaar"), holds=["Wired Strongbox"], also=wares)
    feed(run, "whalebone-key", "braided-sash", "limpet-buckler", "limpet-buckler", "buy nothing")
    assert "limpet-buckler" in treasures(run, "ash") and run.state.table.characters[0].purse == -3
    assert "Ogre" not in transcript(run)


def test_a_curse_burns_each_turn_and_passes_left_on_a_hit():
    assert hp(feed(table(porch=like("Scalding Mint")), "miss", "hit")) == [7, 7]


@pytest.mark.parametrize(("calling", "left"), [("fighter", 7), ("wizard", 8)])
def test_a_weapon_works_for_its_classes(calling, left):
    run = table(f"class: {calling}", "", holds=["Boarding Sabre"])
    assert monster_hp(feed(run, "hit")) == left


REGALIA = ["Braided Bicorne", "Braided Coat", "Braided Sash"]


@pytest.mark.parametrize(
    ("holds", "left", "bonus"),
    [
        (["Limpet Buckler"], 6, 0),
        (REGALIA[:1], 5, 0),
        (REGALIA[:2], 6, 0),
        (REGALIA[1:], 6, 0),
        (REGALIA, 6, 4),
    ],
)
def test_a_shield_defends_and_so_do_two_of_a_set_while_three_score(holds, left, bonus):
    also = [each for each in REGALIA if each not in holds]
    run = feed(table(holds=holds, also=also, ogre="hp: 2", king="hp: 2"), "miss")
    assert hp(run) == [left, 8]
    assert feed(run, "hit", "birch", "hit", "birch").state.table.characters[0].purse == bonus


def test_a_trapped_treasure_is_won_by_disarming_it():
    run = feed(table(purse=like("Wired Strongbox"), ogre="hp: 2"), "hit", "ash", "hit", "ash")
    assert run.rules.gems(run.state.table) == (5, 0)


def test_a_blade_grows_with_each_kill():
    assert monster_hp(feed(table(holds=["Tally Knife"], ogre="hp: 2"), "hit", "ash", "hit")) == 1


def test_a_chest_must_be_fought():
    run = feed(table(purse=like("Tempting Trunk"), also=["Biting Trunk"], ogre="hp: 2"), "hit")
    assert run.state.table.monster.name == "Biting Trunk"


def test_a_priest_smites_the_undead_and_heals_an_ally_once():
    run = table(like("Tide Chaplain"), "", ogre="hp: 30, types: undead")
    feed(run, "hit", "miss", ASH_POWER, "hit", "miss")
    assert (monster_hp(run), hp(run)) == (20, [7, 4]) and ASH_POWER not in offered(run)


def test_a_raider_bounces_again_once():
    run = feed(table(like("Puffin Raider"), ""), "miss", "use", "miss")
    assert hp(run) == [4, 8] and "use" not in offered(run)


def test_a_caller_raises_the_last_monster_as_an_ally():
    run = feed(table(like("Bone Caller"), "", ogre="hp: 2", king="hp: 9"), "hit", "ash", ASH_POWER)
    assert monster_hp(feed(run, "hit", "hit")) == 4


def test_a_cook_takes_a_neighbours_strike_once():
    assert hp(feed(table("", like("Galley Hand")), "miss", "use", "hit", "miss")) == [5, 6]


def rule_of(dungeon):
    return like(dungeon, "levels", "boss", "draw", "next", "keep")


@pytest.mark.parametrize(("types", "full"), [("undead", 13), ("aquatic", 10)])
def test_a_dungeon_toughens_the_undead(types, full):
    run = table(dungeon=rule_of("The Sunken Yard"), ogre=f"types: {types}", king="types: undead")
    assert monster_hp(run) == full


def test_a_dungeon_draws_only_its_types(pack):
    run = feed(delvekit.start(pack, dungeon="the-sunken-yard", seed=1), "tide-chaplain")
    piles = [pile for name, pile in run.state.piles.items() if "monsters" in name]
    drawn = [pack.piece("monsters", id) for pile in piles for id in {*pile.first, *pile.rest}]
    assert drawn and all({"aquatic", "undead"} & set(each["types"]) for each in drawn)


def test_the_tide_rises_from_the_third_round():
    run = feed(table(dungeon=rule_of("The Spring Tide"), ogre="hp: 30"), *["hit"] * 4)
    assert hp(run) == [8, 8] and hp(feed(run, *["hit"] * 4)) == [6, 6]


def test_hits_in_a_row_build_up_until_a_miss():
    run = table(dungeon=rule_of("The Last Chorus"), ogre="hp: 30")
    assert monster_hp(feed(run, "hit", "hit", "hit", "miss", "hit")) == 30 - 2 - 3 - 4 - 2


@pytest.mark.parametrize("has_key", [True, False])
def test_a_key_opens_a_secret_level(has_key):
    secret = PIECES["The Spring Tide"][1]["levels"][-1] | {
        "encounters": [{"monster": "Hagfish Knot", "skip": ["treasure"]}]
    }
    levels = [[{"monster": "ogre", "room": "porch", "treasure": "purse"}], secret]
    key = ["Whalebone Key"]
    also = ["Hagfish Knot", "Gaff Gallery", *key * (not has_key)]
    run = table(
        dungeon=f"levels: {json.dumps(levels)}", ogre="hp: 2", holds=key * has_key, also=also
    )
    assert ("Gaff Gallery" in transcript(feed(run, "hit", "ash"))) == has_key


def test_each_keeps_one_treasure_and_every_curse_through_three_dungeons(pack):
    run = delvekit.start(
        pack, dungeon="the-sunken-yard", skill=0.99, seed=1, options={"campaign": True}
    )
    chaplain, coasters = run.state.table.characters[0], run.rules.coasters
    chaplain.treasures += [
        coasters.get("treasures", id).held() for id in ("braided-sash", "whalebone-key")
    ]
    chaplain.curses.append(coasters.get("curses", "inky-cabin").held())
    while len(run.state.table.past) < 2:
        run.roll() if isinstance(run.request, Chance) else run.answer(pick(run))
    kept = run.state.table.characters[0]
    assert (len(kept.treasures), [each.id for each in kept.curses]) == (1, ["inky-cabin"])
