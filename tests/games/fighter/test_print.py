"""What is printed: the kit, the target and the maps."""

from collections import Counter
from itertools import combinations, pairwise
from math import cos, dist, hypot, radians, sin
from random import Random

import pytest

import delvekit
from delvekit.bundled import CONTENT
from delvekit.games import get_game
from tests.games.fighter.tables import set_text
from tests.press.pdfs import MM, pages, pdf_of, text_of
from tests.support import bundled, diagnostics_of, pack_of


def kit(pack, pool=False, **setup):
    made = get_game("fighter").play.kit(pack, delvekit.start(pack, **setup).rules.setup, pool)
    copies = Counter()
    for kind, _, count in made.pieces:
        copies[kind] += count
    return copies, made


def test_a_dungeons_kit_is_all_that_a_table_needs_and_no_more():
    copies, made = kit(bundled("fighter"), dungeon="hellish")
    wanted = {"heroes": 4, "monsters": 15, "bosses": 1, "equipment": 53, "maps": 2}
    wanted |= {"boss_boards": 1, "targets": 1, "tokens": 50, "leaders": 1, "trackers": 1}
    assert copies.items() >= wanted.items()
    assert "Tower: 2, 3, 5 and 5 monsters of levels I to IV." in dict(made.sections)["Set up"]
    pool, _ = kit(bundled("fighter"), pool=True)
    assert (pool["monsters"], pool["bosses"], pool["boss_boards"]) == (53, 4, 4)


def test_a_kit_has_monsters_for_the_rooms_beyond_its_tower():
    giant = "monsters: [{name: Giant, level: 4, hp: 9, damage: 3, count: 5}]"
    assert kit(pack_of(set_text(dungeon="tower: [1, 0, 0, 0]", more=giant)))[0]["monsters"] == 3


def test_the_example_prints_its_own_pieces_with_a_setup_sheet():
    example = CONTENT / "examples" / "bake-off.yaml"
    data = pdf_of(example, dungeon="the-infernal-bake-off", backs="none")
    text = "".join(text_of(page) for page in pages(data))
    assert "TheShowstopper" in text and "ProvingDrawer" in text and "Boards:TheTent" in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_target_is_tiled_at_full_size(paper):
    tiles = pages(pdf_of(bundled("fighter"), kinds=["targets"], paper=paper))
    assert len(tiles) == 4
    for at, tile in enumerate(tiles):
        assert f"row{at // 2 + 1}" in text_of(tile) and f"column{at % 2 + 1}" in text_of(tile)
        assert max(curve["width"] for curve in tile.curves) * MM == pytest.approx(340, abs=1.5)


def test_the_targets_marks_lie_in_their_rings_and_clear_of_one_another():
    crowded = """{name: Busy, rings: [{value: 1, odds: 1}, {value: 2, odds: 1, width: 0.5}],
      spots: [{value: 6, odds: 1, count: 12, ring: 2}], holes: {count: 7, ring: 2}, bones: 12,
      bullseye: {odds: 1}}"""
    face = pack_of(set_text(more=f"targets: [{crowded}]")).print["faces"]["targets"]["busy"]
    edges = [each["diameter"] / 2 for each in (*face["rings"], face["bullseye"])]
    places = []
    for mark in face["marks"]:
        angle, half = radians(mark["angle"]), mark["size"] / 2
        places.append(((mark["distance"] * sin(angle), mark["distance"] * cos(angle)), half))
        assert not any(abs(hypot(*places[-1][0]) - edge) < half for edge in edges)
    assert len(places) == 8 + 12 + 7 + 12
    assert all(dist(a, b) > ra + rb for (a, ra), (b, rb) in combinations(places, 2))


def a_map(seed):
    random = Random(seed)
    size = random.randrange(1, 13)
    rooms = [{"name": f"R{at}", "to": set()} for at in range(size)]
    for at in range(1, size):
        rooms[random.randrange(max(0, at - 3), at)]["to"].add(f"R{at}")
    for at, room in enumerate(rooms):
        later = [f"R{other}" for other in range(at + 1, size)]
        room["to"] = sorted(room["to"] | {random.choice([*later, "exit"])})
    return rooms


@pytest.mark.parametrize("seed", range(12))
def test_any_map_is_drawn_with_every_arrow_and_none_through_a_room(seed):
    rooms = a_map(seed)
    text = set_text(more=f"maps: [{{name: Any, rooms: {rooms}}}]", dungeon="maps: [hall]")
    face = pack_of(text).print["faces"]["maps"]["any"]
    (side,), (width, height) = face["sides"], face["size"]
    half_x, half_y = (length / 2 for length in side["room"])

    def rooms_at(x, y, reach):
        return [
            room["name"]
            for room in side["rooms"]
            if abs(x - room["at"][0]) < half_x + reach and abs(y - room["at"][1]) < half_y + reach
        ]

    for room in side["rooms"]:
        x, y = room["at"]
        assert half_x < x < width - half_x and half_y < y < height - half_y
        assert rooms_at(x, y, half_x) == [room["name"]]
    ends = [(rooms_at(*way[0], 0.1), rooms_at(*way[-1], 0.1) or ["exit"]) for way in side["arrows"]]
    written = [([room["name"]], [to]) for room in rooms for to in room["to"]]
    assert sorted(ends) == sorted([([], ["R0"]), *written])
    for (ax, ay), (bx, by) in (leg for way in side["arrows"] for leg in pairwise(way)):
        along = [(ax + (bx - ax) * t / 20, ay + (by - ay) * t / 20) for t in range(21)]
        assert not any(rooms_at(x, y, -0.1) for x, y in along)


def test_pieces_at_the_edges_of_the_schema_fit_their_layouts():
    huge = "hp: 999, damage: 999"
    text = set_text(
        "hp: 99, slots: {weapon: 9, armor: 9, item: 9}",
        "hp: 1, slots: {}",
        "hp: 14",
        ogre=f"{huge}, gold: 999, throw: [hop, blind, lefty]",
        king=huge,
        porch="name: The Very Long Gallery, throw: [hop, blind], reward: {gold: 9, equipment: 2}",
        charm="kind: weapon, price: 30, damage: 999, throw: hop",
        more="targets: [{name: Tiny, diameter_mm: 100, rings: [{value: 9, odds: 1}], holes: 3,"
        " bullseye: {value: 99, odds: 1}}]",
    )
    assert [each.message for each in diagnostics_of(text) if each.severity == "error"] == []
