import pytest

from tests.games.onedeck.tables import floors, power, set_text, skill
from tests.support import diagnostics_of

SLOW = power("when: floor_starts, do: {spend_time: 30}")


def found(**pieces):
    """Each code, with the line that it underlines."""
    text = set_text(**pieces)
    return [
        (each.code, text.splitlines()[each.place.line - 1].strip(" ,"))
        for each in diagnostics_of(text, fit=False)
        if each.severity != "note"
    ]


@pytest.mark.parametrize(
    ("pieces", "code", "line"),
    [
        ({"ogre": "boxes: [{agility: 7}]"}, "uncoverable-box", '"agility": 7'),
        ({"ogre": "boxes: [{agility: 85, wide: true}]"}, "uncoverable-box", '"agility": 85'),
        ({"keep": floors("", "peril: [{any: 7}]")}, "uncoverable-box", '"any": 7'),
        ({"king": "boxes: [{magic: 49, wide: true, skulls: 1}], "
         + power("do: {skulls: no_heroic}")},
         "uncoverable-box", '"magic": 49'),
        ({"king": "boxes: [{magic: {per: wound, plus: 3}, skulls: 1}]"}, "box-outgrows-dice",
         "magic"),
        ({"king": "boxes: [{magic: 4}]"}, "no-skull", "boxes"),
        ({"keep": "paired: {boss: {name: Queen, health: 2, boxes: [{any: 1}]}}"}, "no-skull",
         "boxes"),
        ({"keep": "draw: [pit]"}, "thin-deck", "draw"),
        ({"keep": floors("", SLOW)}, "thin-deck", ""),
        ({"keep": "draw: [ogre]", "ogre": "xp: 0, count: 44"}, "level-out-of-reach", "draw"),
        ({"keep": "draw: [ogr]"}, "unknown-reference", '"ogr"'),
        ({"keep": "floors: [{}]"}, "floor-count", "floors"),
        ({"ogre": "boxes: null"}, "combat-or-peril", ""),
        ({"ogre": power("when: explores, do: {damage: 1}")}, "misplaced-trigger", "explores"),
        ({"ogre": power("when: placing, do: {reroll: 1}")}, "misplaced-trigger", "placing"),
        ({"ash": skill("when: consequences, do: {add_time: 1}")}, "misplaced-trigger",
         "consequences"),
        ({"ash": skill("in: [peril], when: flees, do: {heal: 1}")}, "does-nothing", '"in"'),
        ({"ogre": power("do: {damage: 1}")}, "misplaced-verb", "damage"),
        ({"ogre": power("do: {skulls: twice}")}, "misplaced-verb", "skulls"),
        ({"king": power("when: consequences, do: {no_loot: true}")}, "misplaced-verb", "no_loot"),
        ({"ash": skill("when: flees, pay: {magic: 2}, do: {heal: 1}")}, "misplaced-verb", "magic"),
        ({"ogre": power("when: faced, do: {damage: 1, to: self}")}, "misplaced-role", "self"),
        ({"ash": skill("do: {discard: it}")}, "misplaced-role", "discard"),
        ({"ash": skill("in: [peril], if: {in: boss}, do: {reroll: 1}")}, "impossible-condition",
         "boss"),
        ({"ogre": power("when: damaged, do: {damage: 1}")}, "trigger-loop", "{"),
    ],
)  # fmt: skip
def test_a_fault_is_one_located_diagnostic(pieces, code, line):
    ((got, underlined),) = found(**pieces)
    assert got == code and line in underlined


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("{hearts: 1}", "exactly one colour"),
        ("{magic: 3, agility: 3}", "one of magic and agility"),
        ("{strenght: 3}", "strength"),
        ("{magic: 3, skulls: 1}", "skulls"),
        ("{magic: 0}", "1"),
    ],
)
def test_a_badly_written_box_is_one_error_that_says_why(box, said):
    (error,) = diagnostics_of(set_text(ogre=f"boxes: [{box}]"), fit=False)
    assert said in f"{error.message} {error.hint}"


def test_the_largest_boxes_that_dice_can_cover_are_sound():
    assert found(ogre="boxes: [{agility: 6}, {magic: 84, wide: true}]") == []


def test_an_owned_piece_needs_only_its_name():
    owned = "[{name: Mine, owned: true}]"
    kinds = ("heroes", "encounters", "dungeons", "basic_skills", "campaigns")
    assert found(more=", ".join(f"{kind}: {owned}" for kind in kinds)) == []
