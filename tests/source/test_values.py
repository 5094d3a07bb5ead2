"""One mistake in a value gives one error, which says what would be right."""

import pytest

from delvekit.schemas import Document
from delvekit.source.nodes import NOWHERE
from delvekit.source.shapes import BAD, Reading, read_checked
from delvekit.source.syntax.reader import parse_yaml
from tests.source.helpers import PARTY, at, first, monster, only
from tests.support import diagnostics_of, pack_of


def test_a_word_for_a_number_names_the_piece_and_what_is_allowed():
    found = only(monster(hp="lots"))
    assert (*at(found), found.place.end_column) == ("wrong-type", 6, 9, 13)
    assert found.message == "monster 'Rat': hp must be a whole number from 1 to 999, not 'lots'."


@pytest.mark.parametrize(
    ("fields", "code", "near"),
    [
        ({"hp": None, "helth": 3}, "unknown-field", "'hp'"),
        ({"helth": 3}, "unknown-field", "'hp'"),
        ({"hp": None, "HP": 3}, "unknown-field", "'hp'"),
        ({"damage": None, "dammage": 3}, "unknown-field", "'damage'"),
        ({"flavour": "x"}, "unknown-field", "'flavor'"),
        ({"types": "[undeadd]"}, "unknown-word", "'undead'"),
        ({"types": "undead, evil"}, "unknown-word", "[undead, evil]"),
        ({"level": "bos"}, "unknown-value", "'boss'"),
        ({"abilities": "{when: strikse, do: {heal: 1}}"}, "unknown-value", "'strikes'"),
        ({"abilities": "{when: strikes, do: {hael: 1}}"}, "unknown-field", "'heal'"),
        ({"abilities": "{wen: strikes, do: {heal: 1}}"}, "unknown-field", "'when'"),
        ({"abilities": "{when: strikes, do: {heal:1}}"}, "unknown-field", "heal: 1"),
    ],
)
def test_a_slip_suggests_the_near_name(fields, code, near):
    found = only(monster(**fields))
    assert found.code == code
    assert near in found.hint


def test_a_misspelt_reference_suggests_the_near_piece():
    text = monster(name="Drowned Abbot", level="boss")
    found = only(text + "dungeons:\n  - {name: D, levels: [1], boss: drowned-abot}\n")
    assert at(found) == ("unknown-reference", 9, 34)
    assert found.hint == "Did you mean 'drowned-abbot'?"


@pytest.mark.parametrize(
    "hp", ["0", "1000", "2.5", "[3]", "{a: 1}", "9" * 5000, "1e99", ".inf", "٣"]
)
def test_a_number_that_cannot_be_is_refused(hp):
    assert only(monster(hp=hp)).place.line == 6


def test_missing_fields_are_one_error_at_the_piece():
    found = only(monster(hp=None, damage=None))
    assert at(found) == ("missing-field", 4, 11)
    assert "hp and damage are missing" in found.message


def test_each_bad_field_of_a_piece_is_reported():
    found = diagnostics_of(monster(level=9, hp="lots", damage=-1, colour="red"))
    assert [each.place.line for each in found] == [5, 6, 7, 8]


def test_a_character_declares_its_race_for_pieces_above_it():
    text = f"""{PARTY}
treasures: [{{name: Hat, kind: item, gems: 1, only: GNOME}}]
characters: [{{name: Pip, race: Gnome, class: bard, hp: 5, damage: 1}}]
"""
    pack = pack_of(text)
    assert pack.of("treasures")[0]["only"] == ["gnome"]
    assert (pack.words["races"][-1], pack.words["classes"][-1]) == ("gnome", "bard")


def test_an_owned_piece_needs_only_a_name():
    assert first(f"{PARTY}monsters: [{{name: Ogre, owned: yes}}]", "monsters")["owned"] is True
    assert first(f"{PARTY}owned: true\nmonsters: [{{name: Ogre}}]", "monsters")["owned"] is True


def test_steps_nested_to_the_limit_are_read_and_explained():
    step = "{heal: 1, else: {heal: 1}}"
    for _ in range(55):
        step = f"{{heal: 1, if: {{race: elf}}, else: {step}}}"
    assert only(monster(abilities=f"{{when: strikes, do: {step}}}")).code == "broken-rule"


def verb(name, value):
    properties = {name: value, "to": {"enum": ["self", "all"], "default": "self"}}
    return {"properties": properties, "required": [name], "additionalProperties": False}


AMOUNT = {"oneOf": [{"type": "integer"}, verb("per", {"type": "string"})]}
STEPS = {"type": "array", "items": {"$ref": "#/definitions/step"}}
VERBS = [verb("heal", AMOUNT), verb("again", STEPS), verb("burn", AMOUNT)]
STEP = {"oneOf": [{"enum": ["flee"]}, *({"type": "object"} | each for each in VERBS)]}
SCHEMA = Document("test", STEPS | {"definitions": {"step": STEP}})


def read(text):
    reading = Reading()
    (node,) = parse_yaml(text, NOWHERE).documents
    value = read_checked(SCHEMA, SCHEMA.root, node, "do", reading)
    return [(found.code, found.hint) for found in reading.found] if value is BAD else value


def test_a_branch_is_chosen_by_shape_and_by_key():
    inner = {"burn": {"per": "7", "to": "all"}, "to": "self"}
    expected = ["flee", {"again": [inner], "to": "self"}]
    assert read("[Flee, {again: {burn: {per: 7, to: ALL}}}]") == expected


@pytest.mark.parametrize(
    ("text", "code", "hint"),
    [
        ("flea", "unknown-value", "'flee'"),
        ("heal", "wrong-type", "{heal: ...}"),
        ("{hael: 1, to: all}", "unknown-field", "'heal'"),
        ("{again: {heal: lots}}", "wrong-type", ""),
        ("{heal: 1, burn: 1}", "conflicting-fields", "[{heal: ...}, {burn: ...}]"),
        ("{to: all}", "missing-field", ""),
    ],
)
def test_a_mistake_among_branches_is_one_error(text, code, hint):
    ((found, said),) = read(text)
    assert found == code
    assert hint in said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (monster(abilities="{when: strikes, heal: 1}"), "as in do: {heal: ...}"),
        (monster(abilities="[Heals when it strikes]"), "{manual: TEXT}"),
        (monster(types="{a: 1}"), "types must be a list"),
        (monster(scope="pet"), "The fields here are"),
        (monster(hp=None), "Add hp (a whole number from 1 to 999)."),
        (f"{PARTY}dungeons:\n- name: D\n  owned: true\n  levels: 2, 2, 1", "Write: [2, 2, 1]"),
        (f"{PARTY}dungeons: [{{name: D, levels: 1, boss: Nobody}}]", "boss names 'Nobody'"),
    ],
)
def test_a_message_speaks_of_what_was_typed(text, said):
    found = only(text)
    assert said in f"{found.message} {found.hint}"
