"""A draft is judged as the saved set would be, from that one piece."""

import pytest

from delvekit.bundled import TEMPLATES
from delvekit.checks import open_set
from delvekit.schemas import game_schema
from delvekit.workshop import preview as previewing
from delvekit.workshop.desk import SET, Desk
from delvekit.workshop.fresh import fresh
from delvekit.workshop.preview import preview
from tests.support import write_files

GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
BOG = """
game: party
name: Bog
uses: [base]
keywords:
  - {name: Regenerate N, abilities: [{when: turn_ends, do: {heal: N}}]}
monsters:
  - {name: Newt, level: 1, hp: 4, damage: 1}
  - {name: Eel, level: 1, hp: 4, damage: 1}
  - {name: Troll, level: boss, hp: 12, damage: 1, keywords: [Regenerate 3]}
dungeons:
  - {name: Bog, levels: [1], boss: Troll}
"""
NEWT = {"name": "Newt", "level": 1, "hp": 4, "damage": 1}


@pytest.fixture(scope="module")
def bog(tmp_path_factory):
    return open_set(write_files(tmp_path_factory.mktemp("bog"), {"set.yaml": BOG}), fit=False)


def found(result):
    return [(each.path, each.code) for each in result.findings]


@pytest.mark.parametrize("game", GAMES)
def test_a_piece_is_previewed_with_the_data_and_words_that_the_whole_set_gives_it(game):
    desk = Desk(TEMPLATES / "starters" / game)
    checked = open_set(desk.path, fit=False)
    for kind in ("dungeons", next(k for k in checked.pack.pieces if checked.pack.own(k))):
        id = checked.pack.own(kind)[0]["id"]
        result = preview(checked, kind, id, desk.open(kind, id).value)
        assert not result.findings and not result.elsewhere
        assert result.pack.piece(kind, id) == checked.pack.piece(kind, id)
        assert result.pack.print["faces"][kind][id] == checked.pack.print["faces"][kind][id]


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_piece_starts_sound_under_a_free_name(game):
    checked = open_set(TEMPLATES / "starters" / game, fit=False)
    for kind in game_schema(game).kinds.keys() - {"keywords"}:
        result = preview(checked, kind, None, fresh(checked, kind))
        assert (kind, result.errors, result.shown) == (kind, [], (kind, result.id))


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({"hp": "lots"}, [(("hp",), "wrong-type")]),
        ({"name": "Eel"}, [(("name",), "duplicate-id")]),
        ({"keywords": ["Fly"]}, [(("keywords", 0), "unknown-keyword")]),
        ({"art": "gone.png"}, [(("art",), "missing-file")]),
    ],
)
def test_a_fault_is_found_at_its_field_and_nothing_is_drawn(bog, changed, expected):
    result = preview(bog, "monsters", "newt", NEWT | changed)
    assert (found(result), result.shown) == (expected, None)


def test_each_missing_field_is_told_of_by_itself(bog):
    result = preview(bog, "monsters", None, {"name": "Toad", "level": 1})
    assert found(result) == [(("hp",), "missing-field"), (("damage",), "missing-field")]


def test_the_lint_is_heard_at_the_ability_that_it_is_about(bog):
    abilities = [{"when": "strikes", "do": {"heal": 1}}, {"when": "dies", "do": {"add_damage": 1}}]
    (error,) = preview(bog, "monsters", "newt", NEWT | {"abilities": abilities}).errors
    assert error.path[:2] == ("abilities", 1)


def test_a_renamed_piece_is_still_the_one_that_others_name(bog):
    result = preview(bog, "monsters", "troll", NEWT | {"name": "Ogre", "level": "boss"})
    assert not result.findings and not result.elsewhere
    boss = result.pack.piece("dungeons", "bog")["boss"]["monster"]
    assert result.pack.piece("monsters", boss)["name"] == "Ogre"


def test_what_a_draft_would_break_in_another_piece_is_told_apart(bog):
    result = preview(bog, "monsters", "troll", NEWT | {"name": "Troll"})
    assert not result.errors
    assert [each.message.split(":")[0] for each in result.elsewhere] == ["dungeon 'Bog'"]


def test_a_keyword_is_shown_on_a_piece_that_has_it_and_the_set_is_left_as_it_was(bog):
    before = [(entry, repr(entry.data)) for entry in bog.resolved.entries]
    value = {"name": "Regenerate N", "abilities": [{"when": "strikes", "do": {"heal": "N"}}]}
    result = preview(bog, "keywords", "regenerate", value)
    assert result.shown == ("monsters", "troll")
    assert result.rules == ["**Regenerate 3** (After it strikes a character, it heals 3 HP.)"]
    (unborne,) = preview(bog, "keywords", None, value | {"name": "Mend N"}).rules
    assert unborne.startswith("**Mend 2** (After") and "2 HP" in unborne
    assert [(entry, repr(entry.data)) for entry in bog.resolved.entries] == before


def test_a_large_set_is_thinned_but_a_dungeon_is_counted_against_all_of_it(bog, monkeypatch):
    monkeypatch.setattr(previewing, "_OF_A_KIND", 1)
    dungeon = {"name": "Bog", "levels": [2, 2, 2], "boss": "Troll"}
    result = preview(bog, "dungeons", "bog", dungeon)
    assert len(result.pack.of("monsters")) < len(bog.pack.of("monsters"))
    assert not result.errors and result.shown
    crowded = preview(bog, "dungeons", "bog", dungeon | {"levels": [20]})
    assert "too-few-coasters" in [each.code for each in crowded.findings]


def test_the_sets_own_fields_are_judged_with_its_pieces(bog):
    header = {"game": "party", "name": "Bog", "uses": ["base"]}
    assert preview(bog, SET, "", header).shown == ("monsters", "newt")
    wrong = preview(bog, SET, "", header | {"uses": ["base", "nowhere"]})
    assert found(wrong) == [(("uses", 1), "unknown-set")]
