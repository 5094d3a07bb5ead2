"""What decides play is on the piece, large, and in low ink too."""

import pytest

from delvekit.press.faces.compositor import Compositor
from tests.press.pdfs import pages, pdf_of, text_of
from tests.support import bundled, pack_of


def words(pack, id):
    return text_of(pages(pdf_of(pack, ids=[id], single=True))[0])


def test_a_special_throw_names_those_that_it_cannot_be_combined_with():
    pack = bundled("fighter")
    assert "CannotbecombinedwithUnderaLeg,OntheFloororHalf-Turn." in words(pack, "jump")
    assert "combined" not in words(pack, "eyes-shut")


def test_a_fighter_dungeon_shows_its_tower_level_by_level():
    assert "I×6II×5III×3IV×1" in words(bundled("fighter"), "easy")


@pytest.fixture(scope="module")
def attackers():
    return pack_of("""
        game: lords
        name: Attackers
        uses: [base]
        creatures:
          - {name: Two Ways, kind: ogre, wage: {food: 1},
             modes: [{do: {damage: 3}}, {do: {damage: 1, to: {each: adventurer}}}]}
          - {name: Twice, kind: ogre, wage: {food: 1},
             modes: [{do: [{damage: 2}, {damage: 1, to: rear}]}]}
          - {name: Idler, kind: ogre, wage: {food: 1},
             modes: [{do: {damage: 3}}, {do: {stall: true}}]}
          - {name: Unsure, kind: ogre, wage: {food: 1},
             modes: [{do: {damage: 3, if: {captured: true}}}]}
    """)


@pytest.mark.parametrize(
    ("id", "blows"),
    [
        ("two-ways", [(3, False, False), (1, True, False)]),
        ("twice", [(2, False, True)]),
        ("idler", []),
        ("unsure", []),
    ],
)
def test_a_creature_has_tabs_only_if_each_attack_starts_with_sure_damage(attackers, id, blows):
    found = attackers.print["faces"]["creatures"][id].get("blows", [])
    assert [(blow["damage"], blow["each"], blow["more"]) for blow in found] == blows


def test_a_tab_says_that_more_damage_follows(attackers):
    assert "2+" in words(attackers, "twice")


def test_an_armor_box_has_a_ring_in_low_ink():
    pack = bundled("onedeck")
    crab = pack.piece("encounters", "portcullis-crab")
    face = pack.print["faces"]["encounters"]["portcullis-crab"]

    def drawn(**changed):
        compositor = Compositor(pack, {"ink": "low"})
        boxes = [box | changed if box["armor"] else box for box in face["boxes"]]
        compositor.face_data = lambda *_: face | {"boxes": boxes}
        return compositor.compose("encounters", crab).front

    assert drawn(marks=[]) != drawn(armor=False, marks=["armor"])
