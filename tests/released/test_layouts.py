"""A designer's layouts extend ours, and what fitted on a released layout still fits.

`surface/room.csv` has the most characters of `TITLE` or `PROSE` that ad73847 accepted as a piece's
name, as its flavour, and after its rules. They were found by bisection, to within 1%.
"""

import csv
from dataclasses import replace
from functools import cache

import pytest
import yaml

import delvekit
from delvekit.press.faces.compositor import Compositor
from delvekit.press.layout.library import Library
from delvekit.press.theme import Theme
from tests.released.bundle import GAMES
from tests.released.samples import pack_path
from tests.released.surface import FOLDER

NAMES = yaml.load((FOLDER / "layouts.yaml").read_bytes(), yaml.CSafeLoader)
ROOM = list(csv.DictReader((FOLDER / "room.csv").read_text("utf-8").splitlines()))
TITLE = "The Most Worshipful Company of Wandering Lamp Menders "
PROSE = (
    "When a wandering monster is defeated, each hero who helped may draw one card and keep it "
    "until the next round ends. "
)
LOOKS = {
    "tavern": {},
    "gazette": {"theme": "gazette"},
    "round": {"shape": "round"},
    "hex": {"shape": "hex"},
}
COLORS = "paper ink muted white black gold red orange yellow green teal blue purple pink brown grey"
SHADES = "dark pale soft vivid frame trim panel pattern halo figure shadow"
PARTS = {
    "picture": {"tone": "pink", "emblem": "skull", "emblem_size": 9, "emblem_x": 9, "emblem_y": 9},
    "banner": {"tone": "pink", "title": "Zed", "title_size": 7, "title_left": 9, "title_right": 9},
    "border": {"tone": "pink", "rim": 7},
    "seal": {"tone": "pink", "emblem": "skull", "word": "Zed", "numeral": "7"},
}


@cache
def released(name):
    return delvekit.load(pack_path(name))


def front(game, kind, piece, **printing):
    pack = released(game)
    made = Compositor(replace(pack, print={**pack.print, **printing})).compose(kind, piece)
    assert [each for each in made.problems if each.severity == "error"] == []
    return made.front


def ids(elements):
    for element in elements if isinstance(elements, list) else []:
        yield element.get("id")
        yield from ids(element.get("group"))
        yield from ids(element.get("text"))


@pytest.mark.parametrize("game", NAMES)
def test_every_released_layout_keeps_its_ids_and_names(game):
    library, lost = Library(game, {}), []
    for name, had in NAMES[game].items():
        layout = library.read(library.find(name))
        has = {side: set(ids(layout.get(side))) for side in ("front", "back")}
        has["let"] = {*layout.get("let", ()), *layout.get("grow", ())}
        lost += [(name, key, each) for key in had for each in set(had[key].split()) - has[key]]
    assert lost == []


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("name", ["tavern", "gazette"])
def test_every_released_colour_and_shade_is_in_each_games_theme(name, game):
    color = Theme(name, {}, {}, game=game).color
    assert {len(color(f"{c}-{s}")) for c in COLORS.split() for s in SHADES.split()} == {3}


@pytest.mark.parametrize("game", GAMES)
def test_each_games_parts_heed_all_that_the_released_ones_took(game):
    def drawn(part, let):
        box = {"box": [3, 9, 57, 9]} if part == "banner" else {}
        layout = {"size": "poker", "front": [{"use": part, "let": let, **box}]}
        piece = {"id": "a", "name": "Ace", "icon": "flask"}
        return front(game, "cards", piece, layouts={"cards": layout})

    for part, takes in PARTS.items():
        plain = drawn(part, {})
        assert [key for key in takes if drawn(part, {key: takes[key]}) == plain] == [], part


@pytest.mark.parametrize(
    ("game", "kind"),
    [("party", "rooms"), ("fighter", "throws"), ("lords", "traps"), ("petz", "add_ons")],
)
def test_a_sets_pattern_and_a_layouts_tone_still_change_a_piece(game, kind):
    piece = released(game).of(kind)[0]
    plain = front(game, kind, piece)
    assert front(game, kind, piece, settings={"pattern": "stripes"}) != plain
    pink = {kind: {"extends": kind, "let": {"tone": "pink"}}}
    assert front(game, kind, piece, layouts=pink) != plain


@pytest.mark.parametrize(("name", "look"), sorted({(row["pack"], row["look"]) for row in ROOM}))
def test_the_longest_text_that_fitted_still_fits(name, look):
    pack = released(name)
    compositor, refused = Compositor(pack, LOOKS[look], sets_type=False), []
    for row in (row for row in ROOM if (row["pack"], row["look"]) == (name, look)):
        kind, piece = row["kind"], pack.piece(row["kind"], row["id"])
        face = pack.print["faces"].get(kind, {}).get(row["id"], {})
        for field in filter(row.get, ("name", "flavor", "rules")):
            text = ((TITLE if field == "name" else PROSE) * 40)[: int(row[field])].strip()
            more = {"rules": [*face.get("rules", []), text]} if field == "rules" else {}
            compositor.face_data = lambda *_, longer=face | more: longer
            problems = compositor.compose(kind, piece if more else piece | {field: text}).problems
            refused += [(kind, field) for each in problems if each.severity == "error"]
    assert refused == []


@pytest.mark.parametrize(
    ("game", "kind", "id", "field", "tavern", "gazette"),
    [
        ("petz", "pets", "glim", "leaves", 369, 380),
        ("petz", "pets", "glim", "diet", 96, 92),
        ("onedeck", "references", "reference", "turn", 995, 1066),
        ("onedeck", "references", "reference", "encounter", 995, 1054),
        ("lords", "event_tiles", "special", "name", 89, 86),
    ],
)
def test_a_generated_field_has_the_room_that_it_had(game, kind, id, field, tavern, gazette):
    pack = released(game)
    pieces = pack.print["extras"].get(kind) or pack.of(kind)
    piece = next(each for each in pieces if each["id"] == id)
    for look, room in {"tavern": tavern, "gazette": gazette}.items():
        compositor = Compositor(pack, LOOKS[look], sets_type=False)
        face = compositor.face_data(kind, piece)
        had, more = (face if field in face else piece)[field], (PROSE * 10)[:room].strip()
        longer = {
            field: f"{had} {more}" if isinstance(had, str) else [f"{had[0]} {more}", *had[1:]]
        }
        compositor.face_data = lambda *_, face=face | longer: face
        problems = compositor.compose(kind, piece if field in face else piece | longer).problems
        assert [each for each in problems if each.severity == "error"] == []


def test_a_sets_paper_is_the_ground_of_one_decks_reference_card():
    (card,) = released("onedeck").print["extras"]["references"]
    pink = front("onedeck", "references", card, settings={"colors": {"paper": "#ffddee"}})
    assert pink.background == (0xFF, 0xDD, 0xEE)
