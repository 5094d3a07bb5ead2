"""The table that a Tabletop Simulator save holds. Nothing is drawn: a picture is a dot."""

import json
from collections import Counter
from functools import cache
from itertools import combinations
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from PIL import Image

from delvekit.api.printing import export_tts
from delvekit.press import selection
from delvekit.press.export.tabletop.objects import UNIT
from delvekit.press.faces.compositor import Composed, Compositor, Face
from delvekit.press.pdf import raster
from tests.press.export.tabletop_format import strays
from tests.support import bundled, pack_of

GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
SIZES = {}
CRYPT = """
game: party
name: Crypt [b]
uses: [base]
monsters:
  - {name: "[ff0000]Ghoul{en}", level: 2, hp: 5, damage: 1}
  - {name: Lich, level: boss, hp: 9, damage: 1, abilities: [{when: dies, do: {become: Dust}}]}
  - {name: Dust, level: boss, hp: 2, damage: 1, set_aside: true}
dungeons:
  - {name: Crypt, levels: [2, [{monster: "[ff0000]Ghoul{en}", skip: [treasure]}]], boss: Lich}
"""


def blank(compositor, kind, piece):
    """Faces of the right size, without the cost of setting their type."""
    with patch.object(compositor, "_face", lambda _, marks, cut, *__: (face(cut.stock, marks), ())):
        composed = compositor._compose(kind, piece)
    if composed.front:
        SIZES[piece["name"]] = composed.front.stock
    return Composed(composed.front, composed.back, [])


def face(stock, marks):
    return Face(stock, 0, None, (1,) * bool(marks))


def saved(pack, **request):
    dot = Image.new("RGB", (1, 1))
    with (
        TemporaryDirectory() as folder,
        patch.multiple(raster, render=lambda *_: dot, size_at=lambda *_: dot.size),
        patch.object(Compositor, "compose", blank),
    ):
        made = export_tts(pack, folder, base_url="https://cards.example", **request)
        return json.loads(made.files[-1].read_bytes())


@cache
def table_of(game):
    SIZES.clear()
    return saved(bundled(game)), dict(SIZES)


def named(save, name):
    return [each for each in save["ObjectStates"] if each["Nickname"] == name]


def inside(thing):
    return [each["Nickname"] for each in thing.get("ContainedObjects", [thing])]


def pile(game, name, kind):
    (found,) = named(table_of(game)[0], name)
    assert found["Transform"]["rotZ"] == 180
    pieces = {p["name"]: p for p in selection.everything_by_kind(bundled(game))[kind]}
    return [pieces[each] for each in inside(found)]


@pytest.mark.parametrize("game", GAMES)
def test_a_save_keeps_to_the_published_format_and_has_rules_and_hands(game):
    save, _ = table_of(game)
    assert list(strays(save)) == []
    assert "The piles are shuffled" in save["Note"]
    assert sum(len(tab["body"]) for tab in save["TabStates"].values()) > 500
    assert save["Hands"]["HandTransforms"]


def test_lords_notebook_says_how_to_play_as_well_as_how_to_set_out():
    titles = [tab["title"] for tab in table_of("lords")[0]["TabStates"].values()]
    assert titles == ["Set out", "A season", "A combat round", "Evil, the years and the score"]


def test_the_format_refuses_what_it_does_not_list():
    save = {"Nmae": "", "ObjectStates": [{"Name": "Sack", "DeckIDs": ["1"], "Locked": 1}]}
    assert len(list(strays(save))) == 4


@pytest.mark.parametrize("game", GAMES)
def test_every_copy_is_on_the_table_once(game):
    save, sizes = table_of(game)
    found = Counter(
        each["Nickname"]
        for thing in save["ObjectStates"]
        for each in thing.get("ContainedObjects", [thing])
        if "CardID" in each or "CustomImage" in each
    )
    names = (o.piece["name"] for o in selection.own(bundled(game)) for _ in range(o.copies))
    assert found == Counter(name for name in names if name in sizes)


def outline(thing, sizes):
    at = thing["Transform"]
    if "CustomDeck" in thing or "CustomImage" in thing:
        stock = sizes[inside(thing)[0]]
        short, long = sorted(stock[:2])
        scale = at["scaleX"] * UNIT * (3.06 / long if "CustomDeck" in thing else 2 / short)
        width, depth = (side * scale / UNIT for side in stock[:2])
    else:
        width = depth = at["scaleX"] * {"Bag": 3, "Counter": 4}.get(thing["Name"], 1)
    x, z = at["posX"], at["posZ"]
    return x - width / 2, z - depth / 2, x + width / 2, z + depth / 2


@pytest.mark.parametrize("game", GAMES)
def test_nothing_overlaps_or_falls_off(game):
    save, sizes = table_of(game)
    *things, top = save["ObjectStates"]
    places = {}
    for thing in things:
        places.setdefault(outline(thing, sizes), []).append(thing)
    for (left, near, right, far), stack in places.items():
        assert max(-left, right) < top["Transform"]["scaleX"] / 2
        assert max(-near, far) < top["Transform"]["scaleZ"] / 2
        assert len({each["Transform"]["posY"] for each in stack}) == len(stack)
    for a, b in combinations(places, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_a_party_stack_is_built_in_order_and_users_text_stays_text():
    pack = pack_of(CRYPT)
    save = saved(pack, dungeon="crypt", players=2)
    what = {
        piece["name"]: (kind, piece.get("level"))
        for kind in ("rooms", "monsters", "treasures")
        for piece in pack.of(kind)
    }
    stack = inside(*named(save, "The stack"))
    first = [("rooms", 1), ("monsters", 1), ("treasures", None)]
    assert [what.get(name, name) for name in stack] == [
        *first * 2,
        ("rooms", 2),
        "[\u200bff0000]Ghoul{\u200ben}",
        *[("rooms", "boss"), ("monsters", "boss"), ("treasures", None)],
    ]
    assert (stack[-2], len(named(save, "Coin"))) == ("Lich", 2)
    assert save["SaveName"] == "Crypt [\u200bb]"
    assert "[b][\u200bff0000]Ghoul" in "".join(tab["body"] for tab in save["TabStates"].values())
    assert saved(pack, dungeon="crypt", players=2) == save
    assert inside(*named(saved(pack, dungeon="crypt", players=2, seed=1), "The stack")) != stack


def test_an_expansion_alone_is_sorted_and_some_pieces_have_no_table():
    save = saved(pack_of(CRYPT))
    assert "not set up" in save["Note"]
    assert not named(save, "The stack")
    piles = [each["Description"] for each in save["ObjectStates"][:3]]
    assert piles == ["Monsters: Level 2", "Monsters: Boss", "Monsters: Set aside"]
    some = saved(pack_of(CRYPT), kinds=["monsters"])
    assert (list(some), len(some["ObjectStates"])) == (["SaveName", "ObjectStates"], 3)


def test_piles_are_split_as_each_game_draws_them():
    tower = [each["level"] for each in pile("fighter", "The tower", "monsters")]
    assert tower == [1] * 6 + [2] * 5 + [3] * 3 + [4]
    assert [each["year"] for each in pile("lords", "Creatures, year 2", "creatures")] == [2] * 12
    assert [each["color"] for each in pile("petz", "Needs: Red", "needs")] == ["red"] * (24 - 4)
    assert len(pile("onedeck", "Encounters", "encounters")) == 44


@pytest.mark.parametrize(("game", "dice"), [("fighter", 12), ("onedeck", 30)])
def test_the_dice_are_there(game, dice):
    assert sum(each["Name"] == "Die_6" for each in table_of(game)[0]["ObjectStates"]) == dice


def test_a_pair_of_heroes_show_their_second_sides():
    pack = bundled("onedeck")
    party = [hero["name"] for hero in pack.of("heroes")[:2]]
    save = saved(pack, dungeon=pack.of("dungeons")[0]["id"], party=party)
    things = [each for name in [*party, "Levels"] for each in named(save, name)]
    assert [each["Transform"]["rotZ"] for each in things] == [180] * 3
    assert inside(things[-1])[0] == "Level 1"


def test_a_set_aside_coaster_has_a_back_of_its_own():
    pack = pack_of(CRYPT)
    compose = Compositor(pack).compose
    lich, dust = (compose("monsters", pack.piece("monsters", id)) for id in ("lich", "dust"))
    assert not dust.problems
    assert dust.back != lich.back
