import pytest

from tests.games.fighter.tables import power, set_text
from tests.support import diagnostics_of


def found(*heroes, **pieces):
    """Each code, with the line that it underlines."""
    text = set_text(*heroes, **pieces)
    return [
        (each.code, text.splitlines()[each.place.line - 1].strip(" ,"))
        for each in diagnostics_of(text, fit=False)
        if each.severity != "note"
    ]


def messages(**pieces):
    return [each.message for each in diagnostics_of(set_text(**pieces), fit=False)]


def test_the_scenarios_table_is_sound():
    assert found() == []


@pytest.mark.parametrize(
    ("pieces", "code", "line"),
    [
        ({"yard": "to: [exit, porch]"}, "map-cycle", '"to": ['),
        ({"yard": "to: [exit, yard]"}, "map-cycle", '"to": ['),
        ({"yard": "to: []"}, "dead-end", '"name": "Yard"'),
        ({"porch": "to: exit"}, "unreachable-room", '"name": "Yard"'),
        ({"porch": "to: yrad"}, "unknown-room", '"to": "yrad"'),
        ({"porch": "kind: treasure"}, "room-kind", '"kind": "treasure"'),
        ({"porch": "kind: shop, reward: {gold: 1}"}, "room-kind", '"kind": "shop"'),
        ({"porch": "kind: plain, throw: hop"}, "room-kind", '"kind": "plain"'),
        ({"porch": "throw: [lefty, righty]"}, "throws-clash", '"throw": ['),
        ({"king": "throw: [lefty, righty]"}, "throws-clash", '"throw": ['),
        (
            {"porch": "throw: lefty", "ogre": "throw: righty"},
            "impossible-throw",
            '"throw": "righty"',
        ),
        ({"ogre": "throw: hopp"}, "unknown-reference", '"throw": "hopp"'),
        ({"ogre": "count: 2"}, "tower-short", '"tower": ['),
        ({"dungeon": "tower: [2, 0, 0, 0]"}, "tower-short", '"tower": ['),
        ({"dungeon": "maps: 2"}, "missing-piece", '"maps": 2'),
        ({"dungeon": "party: [ash, ash]"}, "named-too-often", '"party": ['),
        ({"dungeon": "draw: [ogr]"}, "unknown-reference", '"ogr"'),
        ({"charm": "kind: weapon, damage: 1"}, "weapon-fields", '"kind": "weapon"'),
        ({"charm": "damage: 1"}, "weapon-fields", '"damage": 1'),
        ({"charm": power("do: {ban: red}")}, "misplaced-verb", '"ban": "red"'),
        ({"charm": power("when: clean_up, do: {damage: 1}")}, "misplaced-verb", '"damage": 1'),
        ({"charm": power("when: misses, do: {heal: dealt}")}, "misplaced-verb", '"heal": "dealt"'),
        ({"ogre": power("do: {weaken: 1}")}, "misplaced-verb", '"weaken": 1'),
        ({"ogre": power("do: {gain_equipment: 1}")}, "misplaced-role", '"gain_equipment": 1'),
        ({"charm": power("do: {immune: everyone}")}, "misplaced-role", '"immune": "everyone"'),
        ({"charm": power("do: {heal: 1, to: monster}")}, "misplaced-role", '"to": "monster"'),
        ({"charm": power("do: {heal: 1, to: same}")}, "misplaced-role", '"to": "same"'),
        ({"ogre": power("if: {die: red}, do: {ban: red}")}, "misplaced-role", '"die": "red"'),
        (
            {"charm": power("if: {type: ooze}, do: {add_damage: 1}")},
            "impossible-condition",
            '"type": "ooze"',
        ),
    ],
)
def test_one_mistake_gives_one_fault_at_its_line(pieces, code, line):
    assert found(**pieces) == [(code, line)]


def test_a_cycle_is_spelt_out():
    (message,) = messages(yard="to: [exit, porch]")
    assert "Porch to Yard to Porch" in message or "Yard to Porch to Yard" in message


def test_the_unused_level_four_monsters_count_towards_a_long_route():
    giant = "monsters: [{name: Giant, level: 4, hp: 9, damage: 3}]"
    assert found(dungeon="tower: [2, 0, 0, 0]", more=giant) == []
    assert "3 rooms" in messages(dungeon="tower: [1, 0, 0, 0]", more=giant)[0]


def test_gear_that_no_hero_can_carry():
    assert found("slots: {weapon: 1, item: 1}") == [("uncarriable", '"kind": "armor"')]


def test_both_sides_of_a_map_are_checked():
    rooms = "rooms: [{name: A, to: exit}]"
    loft = f"maps: [{{name: Loft, {rooms}, reverse: {{name: Roof, rooms: [{{name: Ledge}}]}}}}]"
    assert found(more=loft) == [("dead-end", '"name": "Ledge"')]


def test_a_weapon_may_clash_with_a_monster_since_it_need_not_be_used():
    assert found(ogre="throw: righty") == []
