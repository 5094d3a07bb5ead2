"""Renaming mends what names a piece, and deleting says what does."""

import pytest

from delvekit.schemas import game_schema
from tests.support import write_files
from tests.workshop.desk.support import change, desk_of, planned, text_of

SET = """\
game: party
name: Mine
uses: [base]
keywords:
  - {name: Mend N, abilities: {when: strikes, do: {heal: N}}}
characters:
  - {name: Ada, extends: human-doorman}
monsters:
  - {name: Bog Troll, level: 1, hp: 4, damage: 1, flavor: Bog Troll, keywords: Mend 2}
  - {name: Big Troll, extends: bog-troll, level: boss}
  - name: Hag
    level: 1
    hp: 3
    damage: 1
    abilities:
      - when: strikes
        if: {in_play: BOG TROLL}  # its friend
        do: {heal: 1}
dungeons: {from: d.csv}
"""
SHEET = (
    "name,levels,boss,draw,party,expect\n"
    'Bog,[1],Big Troll,Bog Troll; Hag,Ada; Dwarf Almoner,"{win_rate: [0, 1], party: [ada, '
    'Dwarf Almoner]}"\n'
)


@pytest.fixture
def desk(tmp_path):
    return desk_of(write_files(tmp_path, {"d.csv": SHEET}), SET)


def test_a_rename_mends_names_and_ids_in_abilities_cells_and_extends_but_no_prose(desk):
    plan = change(desk, "monsters", "bog-troll", name="Fen Ogre")
    assert (plan.id, plan.label, plan.errors) == ("fen-ogre", "Rename Bog Troll to Fen Ogre", [])
    mended = SET.replace("name: Bog Troll", "name: Fen Ogre").replace("BOG TROLL", "Fen Ogre")
    assert text_of(desk) == mended.replace("bog-troll", "fen-ogre")
    assert text_of(desk, "d.csv") == SHEET.replace("Bog Troll", "Fen Ogre")
    assert [each.name for each in plan.references] == ["Big Troll", "Hag", "Bog"]


def test_a_rename_mends_the_party_of_an_expectation(desk):
    change(desk, "characters", "ada", name="Bea")
    assert text_of(desk, "d.csv") == SHEET.replace("Ada", "Bea").replace("ada", "bea")


def test_a_keyword_is_renamed_in_its_uses_which_keep_their_numbers(desk):
    change(desk, "keywords", "mend", name="Knit N")
    assert text_of(desk) == SET.replace("Mend", "Knit")


def test_a_new_id_mends_only_what_the_name_no_longer_finds(desk):
    change(desk, "monsters", "bog-troll", id="t1")
    assert text_of(desk) == SET.replace("bog-troll", "t1").replace("2}\n", "2, id: t1}\n")


def test_a_name_that_a_piece_of_another_kind_shares_is_kept_for_that_one(desk):
    desk.write(desk.plan("rooms", None, {"name": "Hag", "level": 1, "trap": {"damage": 1}}))
    change(desk, "monsters", "hag", name="Crone")
    assert text_of(desk, "d.csv") == SHEET.replace("Hag", "Hag; Crone")


def test_deleting_says_what_refers_to_the_piece(desk):
    plan = desk.plan_delete("monsters", "bog-troll")
    assert [(each.name, each.field, each.where) for each in plan.references] == [
        ("Big Troll", ("extends",), "set.yaml, line 10"),
        ("Hag", ("abilities", 0, "if", "in_play"), "set.yaml, line 11"),
        ("Bog", ("draw", 0), "d.csv, row 2"),
    ]
    assert plan.references == desk.references("monsters", "bog-troll")
    assert plan.errors


def test_deleting_can_take_it_out_of_lists_and_heirs_but_changes_no_rule(desk):
    desk.write(desk.plan_delete("monsters", "bog-troll", mend=True))
    heir = desk.open("monsters", "big-troll").value
    assert ("extends" in heir, heir["hp"], heir["level"]) == (False, 4, "boss")
    assert text_of(desk, "d.csv") == SHEET.replace("Bog Troll; ", "")
    assert "if: {in_play: BOG TROLL}" in text_of(desk)


def test_a_used_sets_pieces_are_among_those_that_refer_to_one(desk):
    found = desk.references("characters", "dwarf-almoner")
    assert [each.field for each in found if each.is_own] == [("party", 1), ("expect", "party", 1)]
    assert {each.kind for each in found if not each.is_own} <= {"dungeons"}


def test_nothing_is_renamed_while_a_file_that_may_name_it_cannot_be_read(desk):
    write_files(desk.path, {"more.yaml": "rooms: [{name: 'Pit\n"})
    assert "more.yaml must be mended first" in planned(desk, "monsters", "hag", name="X").refusal
    assert planned(desk, "monsters", "hag", hp=5).is_ready


def test_a_piece_that_is_written_within_another_is_renamed_and_deleted_there(tmp_path):
    party = "[{name: Ada, owned: true}, Dwarf Almoner, Human Doorman]"
    head = "game: party\nname: M\nuses: [base]\ndungeons:\n"
    desk = desk_of(tmp_path, f"{head}  - {{name: D, levels: [1], party: {party}}}\n")
    change(desk, "characters", "ada", name="Bea", hp=5)
    assert "[{name: Bea, owned: true, hp: 5}, Dwarf" in text_of(desk)
    desk.write(desk.plan_delete("characters", "bea", mend=True))
    assert "party: [Dwarf Almoner, Human Doorman]" in text_of(desk)


def texts(part):
    if isinstance(part, dict) and part.get("type") == "string":
        yield part
    for each in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from texts(each)


@pytest.mark.parametrize("game", ["party", "fighter", "onedeck", "lords", "petz"])
def test_every_text_that_expects_a_pieces_name_is_marked_as_naming_one(game):
    schema = game_schema(game)
    words = ("a piece's name", "the name of")
    named = [e for e in texts(schema.definitions) if e.get("x-expects", "").startswith(words)]
    named += texts(schema.flat(schema.piece("dungeons"))["properties"]["draw"])
    assert len(named) > 1
    assert all(each.get("x-names") in (True, *schema.kinds) for each in named)
