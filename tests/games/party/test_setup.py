import io
import re
from collections import Counter

import pdfplumber
import pytest

import delvekit
from delvekit.diagnostics import UsageError
from delvekit.engine import Luck
from delvekit.games import get_game
from delvekit.games.party.print.coin import corner_margin, is_on, share_on
from tests.games.party.tables import asks, game, hero_of, offered, power, set_text
from tests.script import feed, transcript
from tests.support import bundled, diagnostics_of, pack_of, run_cli, write_files

rule = pytest.mark.rule


def face(kind, id, *characters, **pieces):
    return pack_of(set_text(*characters, **pieces)).print["faces"][kind][id]


def errors(*characters, **pieces):
    found = diagnostics_of(set_text(*characters, **pieces))
    return [each.message for each in found if each.severity == "error"]


def kit_of(pack, pool=False, **setup):
    return get_game("party").play.kit(pack, delvekit.start(pack, **setup).rules.setup, pool)


def sheet(kit):
    return "\n".join(text for _, paragraphs in kit.sections for text in paragraphs)


@rule("P1", "P11")
def test_a_kit_has_five_kinds_of_coaster_and_asks_for_coins_and_dice():
    kit = kit_of(pack_of(set_text()))
    assert {kind for kind, _, _ in kit.pieces} == {
        "characters", "monsters", "rooms", "treasures", "dungeons",
    }  # fmt: skip
    assert "coin about 24 mm" in sheet(kit) and "d20" in sheet(kit)


@rule("P2")
def test_a_character_shows_race_class_bonus_and_powers():
    written = "race: dwarf, class: thief, bonus: {against: fire}, " + power("do: {heal: 1}")
    assert face("characters", "ash", written) == {
        "subtitle": "Dwarf Thief",
        "rules": ["+2 damage against Fire.", "Once per encounter: before you bounce, heal 1 HP."],
    }


@rule("P3", "P4")
def test_a_monster_shows_its_level_and_known_types():
    assert face("monsters", "ogre", ogre="types: [Large, slow]")["subtitle"] == (
        "Level 1 · Large · Slow"
    )
    assert len(pack_of(set_text()).words["types"]) == 10
    assert errors(ogre="types: [soggy]") and not errors(ogre="types: soggy", more="types: [soggy]")


@rule("P5")
def test_a_room_shows_its_trap_and_curse():
    porch = f"story: Knock., trap: {{damage: 2}}, curse: {{{power('do: {add_damage: -1}')}}}"
    assert face("rooms", "porch", porch=porch) == {
        "subtitle": "Level 1 room · Trap · Curse",
        "rules": [
            "**Trap.** One character bounces to disarm it. On a miss, they take 2 damage.",
            "**Curse** on the first to miss this room, this encounter. "
            "Before they bounce, they deal 1 less damage.",
        ],
    }


@rule("P5")
def test_a_rooms_story_is_printed_once():
    printed = delvekit.print_pdf(pack_of(set_text(porch="story: Knock.")), ids=["porch"])
    with pdfplumber.open(io.BytesIO(printed.data)) as pdf:
        assert pdf.pages[0].extract_text().count("Knock.") == 1


@rule("P6")
def test_a_treasure_has_a_kind_one_to_five_gems_and_no_level():
    made = face("treasures", "purse", purse="kind: spell, only: [fighter, elf], trap: true")
    assert (made["subtitle"], made["only"]) == ("Spell · Trapped", ["Fighter", "Elf"])
    assert all(errors(purse=wrong) for wrong in ("gems: 0", "gems: 6", "level: 1", "kind: hat"))


@rule("P7")
def test_a_dungeon_shows_counts_and_boss_and_no_hand_picked_coaster():
    made = face("dungeons", "keep", dungeon=power("when: would_hit, do: {add_damage: 1}"))
    assert (made["counts"], made["boss"]) == ([{"level": 1, "count": 1}], "King")
    assert made["rules"] == ["When a character hits, they deal +1 damage."]
    assert not {"ogre", "porch", "purse"} & set(repr(made).casefold().replace("'", " ").split())


@rule("P8")
@pytest.mark.parametrize("level", [0, 6, "mini"])
def test_levels_run_from_one_to_five_and_boss(level):
    assert errors(more=f"rooms: [{{name: Attic, level: {level}}}]")
    assert not errors(more="rooms: [{name: Attic, level: 5}, {name: Loft, level: Boss}]")


@rule("P9", "P10")
def test_the_base_set_keeps_to_typical_numbers():
    base = bundled("party")
    for monster in base.of("monsters"):
        assert 5 <= monster["hp"] <= 20 or monster["set_aside"]
        assert 1 <= monster["damage"] <= 5
    for each in base.of("characters"):
        assert 6 <= each["hp"] <= 12 and 1 <= each["damage"] <= 3 and each["defense"] <= 1


@rule("P12")
@pytest.mark.parametrize(
    ("settings", "side", "corner"),
    [("", 88.9, 6), ("coaster: {shape: round, size: 107mm}", 107, 107 / 2)],
)
def test_a_coaster_is_a_rounded_square_unless_the_set_says_otherwise(
    settings, side, corner, tmp_path
):
    write_files(tmp_path, {"keep.yaml": set_text(more=f"print: {{{settings}}}")})
    assert run_cli("export", "cut", "keep.yaml", "-o", "cut", cwd=tmp_path).exit_code == 0
    outline = re.search(r' d="([^"]+)"', min(tmp_path.rglob("*.svg")).read_text("utf-8"))[1]
    numbers = [float(number) for number in re.findall(r"[\d.]+", outline)]
    xs, ys = numbers[::2], numbers[1::2]
    assert (max(xs) - min(xs), max(ys) - min(ys)) == pytest.approx((side, side), abs=0.01)
    # A quarter circle's control point lies 0.448 of its radius from the corner.
    leftmost_on_top = min(x for x, y in zip(xs, ys, strict=True) if y == min(ys))
    assert (leftmost_on_top - min(xs)) / 0.4477 == pytest.approx(corner, abs=0.05)


@rule("P13")
@pytest.mark.parametrize(
    ("players", "seats"),
    [(1, [0] * 4), (2, [0, 0, 1, 1]), (3, [0, 0, 1, 1, 2, 2]), (4, range(4)), (7, range(7))],
)
def test_players_get_the_recommended_characters_side_by_side(players, seats):
    run = game(*[""] * 7, setup={"players": players})
    assert [each.seat for each in run.state.table.characters] == list(seats)


@rule("P13")
def test_a_party_may_be_small_or_repeat_a_character():
    assert len(game(setup={"party": ["Birch"]}).state.table.characters) == 1
    twins = game(setup={"party": ["ash", "ash"]}).state.table.characters
    assert [each.name for each in twins] == ["Ash", "Ash 2"]


def test_the_dungeons_party_is_the_default():
    run = game("", "", "", dungeon="party: [cedar, ash]")
    assert run.rules.setup.party == ("cedar", "ash")


@rule("P14")
def test_the_dungeon_is_chosen_or_drawn():
    more = "dungeons: [{name: Pit, levels: [1], boss: king}]"
    assert game(more=more, setup={"dungeon": "Pit"}).state.table.dungeon.id == "pit"
    run = game(more=more, hero=None, setup={"dungeon": "random"})
    assert offered(run) == ["keep", "pit"]
    assert feed(run, "pit").state.table.dungeon.id == "pit"


DEEP = {
    "ogre": "hp: 1",
    "dungeon": "levels: [2, 1], boss: king",
    "more": """monsters: [{name: Rat, level: 1, hp: 1, damage: 1},
                       {name: Wolf, level: 2, hp: 1, damage: 1},
                       {name: Queen, level: boss, hp: 1, damage: 1}],
            rooms: [{name: Shed, level: 1}, {name: Stair, level: 2}],
            treasures: [{name: Penny, kind: valuable, gems: 1, count: 2}]""",
}


@rule("P15", "P16", "P18")
def test_encounters_are_drawn_by_level_without_replacement_and_the_boss_comes_last():
    run = game("", **DEEP)
    assert offered(run) == ["porch", "shed"]
    assert offered(feed(run, "shed")) == ["ogre", "rat"]
    assert offered(feed(run, "rat", "hit")) == ["purse", "crown", "penny"]
    assert offered(feed(run, "crown", "hit")) == ["purse", "penny"]
    feed(run, "penny", "hit", "penny")
    met = [event.data["name"] for event in run.events if event.kind in ("room", "monster")]
    assert met == ["Shed", "Rat", "Porch", "Ogre", "Stair", "Wolf", "Hall", "King"]


@rule("P17")
def test_coasters_come_from_a_pile_of_each_kind_and_the_sheet_allows_either_way():
    run = game("", **DEEP)
    assert {name.split()[0] for name in run.state.piles} == {"rooms", "monsters", "treasures"}
    assert "Three piles" in sheet(kit_of(run.rules.pack))


@rule("P18")
def test_too_few_coasters_is_an_error():
    found = errors(dungeon="levels: [2]")
    assert len(found) == 3
    assert "needs 2 level 1 monsters, and only 1 can be drawn" in "".join(found)


@rule("P18")
def test_a_used_dungeon_that_has_lost_its_coasters_cannot_be_set_up():
    gone = "[reception, the-boot-room, low-beam, the-welcome-mat]"
    pack = pack_of(f"game: party\nname: Thin\nuses: [base]\nwithout: {gone}")
    with pytest.raises(UsageError, match="needs 2 level 1 rooms"):
        delvekit.start(pack, dungeon="trouble-in-the-cellar")


@rule("P19")
def test_the_first_hero_is_an_even_chance():
    run = game("", "", "", hero=None)
    assert (offered(run), run.request.weights) == (["ash", "birch", "cedar"], None)
    assert hero_of(feed(run, "cedar")) == "cedar"


@rule("P20")
def test_hand_picked_coasters_are_kept_out_of_the_draw():
    run = game("", **DEEP | {"dungeon": "levels: [[{}, {monster: rat, room: shed}]], boss: king"})
    assert "Room: Porch" in transcript(run) and "Monster: Ogre" in transcript(run)


@rule("P20")
def test_eleven_encounters_take_thirty_three_coasters():
    dungeon = "{name: Long, levels: [2, 2, 3, 2, 1], boss: the-head-chef}"
    kit = kit_of(pack_of(f"game: party\nname: Long\nuses: [base]\ndungeons: [{dungeon}]"))
    assert "11 encounters, 33 coasters" in sheet(kit)
    copies = Counter()
    for kind, id, n in kit.pieces:
        copies[kind] += n * (id != "leftover-leftovers")
    assert [copies[kind] for kind in ("rooms", "monsters", "treasures")] == [11, 11, 11]


def test_a_kit_includes_what_its_monsters_become_and_a_pool_all_that_could_come():
    base = bundled("party")
    least, pool = (kit_of(base, pool, dungeon="the-wizards-basement") for pool in (False, True))
    assert ("monsters", "the-wizards-backup", 1) in least.pieces
    assert sum(kind == "treasures" for kind, _, _ in pool.pieces) == len(base.of("treasures"))
    assert {piece[:2] for piece in least.pieces} < {piece[:2] for piece in pool.pieces}


@rule("P21")
def test_a_bounce_needs_the_table_first_and_half_the_coin_on_the_coaster():
    assert game().request.options["hit"] == "Hit: table first, then at least half on the coaster"
    shares = [share_on(24.26, *inside) for inside in [(0,), (3, 3), (5, 5)]]
    assert shares == pytest.approx([0.5, 0.425, 0.559], abs=0.0006)
    assert [is_on(24.26, *at) for at in [(0,), (-0.1,), (3, 3), (5, 5)]] == [1, 0, 0, 1]
    assert corner_margin(24.26) == 5


@rule("P22")
def test_experienced_players_stand_off():
    assert asks(game()) == "Ash bounces at Ogre."
    assert "a coaster's length away" in asks(game(more="options: {experienced: true}"))


@rule("P24")
def test_a_simulated_bounce_follows_its_players_skill_and_the_face_is_fair():
    ogre = power("when: misses, if: {coin: tails}, do: {heal: 1}")
    run = game(ogre=ogre, setup={"skill": [0.25, 0.75]})
    bounce, luck, hits = run.request, Luck(3), 0
    for _ in range(4000):
        hits += luck.peek(bounce) == "hit"
        luck.spend(bounce)
    assert hits / 4000 == pytest.approx(0.25, abs=0.02)
    face = feed(run, "miss").request
    assert (list(face.options), face.weights) == (["heads", "tails"], None)
    assert face.stream != bounce.stream
    assert feed(run, "heads").request.weights == (0.75, 0.25)
