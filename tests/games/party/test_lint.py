import pytest

from tests.games.party.tables import power, set_text
from tests.support import diagnostics_of


def found(*characters, **pieces):
    """Each code, with the text that it underlines."""
    text = set_text(*characters, **pieces)
    return [
        (each.code, text.splitlines()[each.place.line - 1].strip(" ,"))
        for each in diagnostics_of(text, fit=False)
        if each.severity != "note"
    ]


def sized(levels, difficulty=""):
    dungeon = f"{{name: Pit, levels: {levels}, boss: the-head-chef, {difficulty}}}"
    text = f"game: party\nname: Pit\nuses: [base]\ndungeons: [{dungeon}]"
    return diagnostics_of(text, fit=False)


@pytest.mark.parametrize(
    ("levels", "difficulty", "codes"),
    [
        ([1, 1, 1], "simple", []),
        ([3, 2, 2], "simple", []),
        ([3, 3, 2], "simple", ["difficulty-encounters"]),
        ([2, 1, 1, 1], "simple", ["difficulty-levels"]),
        ([2, 1, 1, 1], "medium", ["difficulty-encounters"]),
        ([2, 2, 2, 2, 1], "hard", []),
        ([1, 1], "hard", ["difficulty-encounters", "difficulty-levels"]),
    ],
)
def test_a_dungeon_is_held_to_its_difficultys_size(levels, difficulty, codes):
    assert sorted(each.code for each in sized(levels, f"difficulty: {difficulty}")) == codes


def test_without_a_difficulty_the_nearest_is_noted():
    (note,) = sized([2, 2, 2, 2])
    assert note.severity == "note" and "nearest to medium" in note.message


def test_a_boss_must_be_one():
    assert ("not-a-boss", '"monster": "king"') in found(king="level: 2")


def test_a_coaster_picked_more_often_than_it_exists():
    codes = found(dungeon="boss: {monster: king, treasure: purse}")
    assert codes == [("too-few-coasters", '"treasure": "purse"')]


def test_a_misspelt_draw_is_one_error():
    assert found(dungeon="levels: [1], draw: [ogr]") == [("unknown-reference", '"ogr"')]


def test_a_treasure_that_nobody_can_use():
    assert [code for code, _ in found(purse="only: [wizard]")] == ["unusable-treasure"]
    assert found("class: wizard", purse="only: [wizard]") == []


@pytest.mark.parametrize(
    ("piece", "ability", "code", "line"),
    [
        ("porch", "when: hits, do: {heal: 1}", "misplaced-role", '"heal": 1'),
        ("porch", "when: room_entered, do: {damage: 1, to: monster}", "misplaced-role", "monster"),
        ("porch", "when: battle_starts, if: {race: human}, manual: Hi", "misplaced-role", "race"),
        ("porch", "when: battle_starts, if: {hp_at_most: 2}, manual: Hi", "misplaced-role", "hp_"),
        ("porch", "when: hits, pay: {hp: 1}, manual: Hi", "misplaced-role", '"hp": 1'),
        ("porch", "when: hits, do: {heal: 1, to: chosen}", "misplaced-role", "chosen"),
        ("purse", "if: {coin: heads}, do: {heal: 1}", "misplaced-role", "coin"),
        ("ogre", "when: hits, do: {petrify: true}", "misplaced-role", "petrify"),
        ("ogre", "when: room_entered, do: {damage: 1, to: hero}", "misplaced-role", "room_entered"),
        ("ogre", "when: strikes, do: {add_damage: 1}", "misplaced-verb", "add_damage"),
        ("ogre", "when: hits, do: {toss: {heads: {prevent: 1}}}", "misplaced-verb", "prevent"),
        ("ogre", "when: hits, do: {add_counter: {rage: 1}}", "unknown-counter", "add_counter"),
        ("ogre", "when: hits, if: {race: elf}, do: {heal: 1}", "impossible-condition", "race"),
        ("ogre", "when: hits, if: {type: fire}, do: {heal: 1}", "impossible-condition", "type"),
        ("ogre", "when: hits, if: {cursed: true}, do: {heal: 1}", "impossible-condition", "cursed"),
        ("ogre", "when: dies, do: {become: ogre}", "trigger-loop", "become"),
        ("purse", "when: turn_ends, do: {extra_attack: true}", "trigger-loop", "{"),
        ("purse", "when: knocked_out, do: {revive: 1}", "trigger-loop", "{"),
    ],
)
def test_a_faulty_ability_is_one_located_diagnostic(piece, ability, code, line):
    ((got, underlined),) = found(**{piece: power(ability)})
    assert got == code and line in underlined


@pytest.mark.parametrize(
    "ability",
    [
        "when: hits, if: {not: {race: elf}}, do: {heal: 1}",
        "when: misses, if: {coin: heads}, do: {bounce_again: true}",
        "when: hits, do: {extra_attack: true}",
    ],
)
def test_a_sound_ability_is_left_alone(ability):
    assert found(purse=power(ability)) == []


def test_a_bonus_against_a_type_that_no_monster_has_is_fine():
    assert found("bonus: {against: fire}") == []


def test_a_trap_has_no_monster_to_aim_at():
    assert [code for code, _ in found(porch="trap: {damage: 1, to: monster}")] == ["misplaced-role"]
