"""An element is drawn once for what it reads. No piece may get what was drawn for another."""

import json

import pytest

from delvekit.checks import open_set
from delvekit.press import selection
from delvekit.press.faces.compositor import Compositor
from delvekit.press.marks import Glyph, Group
from tests.games.hosts import HOSTS
from tests.support import bundled, write_files

TEXT = {"text": "{{ word }}", "box": [10, 10, 40, 10]}
ELEMENTS = {
    "a layout's name": TEXT,
    "its namesake": TEXT | {"let": {"word": "{{ word | upper }}"}},
    "a name of a name": TEXT | {"let": {"word": "{{ other }}", "other": "{{ piece.name }}"}},
    "a repeat over its namesake": TEXT | {"for": "[word]", "as": "word"},
    "a test of a name that it hides": TEXT | {"if": "word == 'Owl'", "let": {"word": "x"}},
    "a group's name": {"group": [TEXT], "let": {"word": "{{ piece.name }}"}},
    "a part's default": {"use": "part"},
}


def pack_of(folder, layouts, **written):
    files = {"set.yaml": {"name": "Birds", **written}}
    files |= {f"layouts/{name}.yaml": layout for name, layout in layouts.items()}
    write_files(folder, {name: json.dumps(each) for name, each in files.items()})
    return open_set(folder, fit=False).pack


@pytest.mark.parametrize("side", ["front", "back"])
@pytest.mark.parametrize("element", ELEMENTS.values(), ids=ELEMENTS)
def test_pieces_that_differ_in_what_is_read_are_drawn_apart(tmp_path, element, side):
    plain = {"let": {"word": "{{ piece.name }}"}, "front": []} | {side: [element]}
    part = {"let": {"word": "none"}, "front": [TEXT]}
    cards = [{"name": name, "layout": "plain"} for name in ("Owl", "Wren")]
    pack = pack_of(tmp_path, {"plain": plain, "part": part}, game="custom", cards=cards)
    compositor = Compositor(pack)
    owl, wren = (compositor.compose("cards", card) for card in pack.of("cards"))
    assert not owl.problems and not wren.problems
    assert getattr(owl, side) != getattr(wren, side)


def test_an_inherited_element_is_shared_until_a_layout_changes_it(tmp_path):
    changed = {"extends": "rooms", "front": [{"id": "paper", "fill": "red"}]}
    layouts = Compositor(pack_of(tmp_path, {"rooms": changed}, game="party")).layouts

    def element(kind, id):
        return next(each for each in layouts.get(kind).sides["front"] if each.node["id"] == id)

    assert element("monsters", "hp") is element("rooms", "hp")
    assert element("monsters", "ground").node["group"][0]["fill"] == "paper"
    assert element("rooms", "ground").node["group"][0]["fill"] == "red"


def test_a_shared_element_still_says_which_parts_it_opened(tmp_path):
    layouts = Compositor(pack_of(tmp_path, {"other": {"front": []}}, game="party")).layouts
    layouts.stop_sharing()
    layouts.get("monsters")
    layouts.library.opened.clear()
    layouts.get("rooms")
    assert {"party/banner", "party/seal"} <= layouts.library.opened


def without_glyphs(marks):
    return [
        without_glyphs(mark.marks) if isinstance(mark, Group) else mark
        for mark in marks
        if not isinstance(mark, Glyph)
    ]


@pytest.mark.parametrize("game", HOSTS)
def test_our_layouts_only_draw_a_pieces_icon_as_the_check_takes_them_to(game):
    pack = bundled(game)
    compositor = Compositor(pack)
    for kind, (piece, *_) in {
        k: p for k, p in selection.everything_by_kind(pack).items() if p
    }.items():
        one, other = (
            compositor.compose(kind, piece | {"icon": each}) for each in ("mdi:star", "wolf-head")
        )
        assert one.problems == other.problems
        for face, twin in zip(one[:2], other[:2], strict=True):
            assert not face or without_glyphs(face.marks) == without_glyphs(twin.marks), kind


def test_a_layout_of_ones_own_is_checked_with_the_pieces_own_icon(tmp_path):
    narrow = {"front": [{"text": "{{ piece.icon }}", "box": [10, 10, 14, 4], "min_size": 9}]}
    icons = ("mdi:star", "mdi:account-supervisor-circle-outline")
    cards = [{"name": each, "icon": each, "layout": "narrow"} for each in icons]
    pack = pack_of(tmp_path, {"narrow": narrow}, game="custom", cards=cards)
    checking = Compositor(pack, sets_type=False)
    found = [checking.compose("cards", card).problems for card in pack.of("cards")]
    assert [[each.code for each in problems] for problems in found] == [[], ["text-overflow"]]
