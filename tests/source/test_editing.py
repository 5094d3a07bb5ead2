"""An edit changes its own value, and no other byte."""

import random
from copy import deepcopy

import openpyxl
import pytest
import yaml

import delvekit
from delvekit.checks.trial import Trial
from delvekit.source.editing.documents import YamlText
from delvekit.source.editing.editor import Editor
from delvekit.source.editing.edits import Edit
from delvekit.source.editing.rewriting import rewritten
from delvekit.source.editing.values import value_at
from tests.support import write_files

HEAD = "game: party\nname: Mine\nuses: [base]\ntypes: [beast, demon]\n"
SET = f"""{HEAD}monsters:
  # the small one
  - name: Imp   # née Nip
    level: 1
    hp: 3       # was 4
    damage: 1
    flavor: |
      Small.

    types: [undead, beast]
    abilities:
    - when: turn_ends
      do: {{heal: 1}}
  # the big one
  - {{name: Ogre, level: 2, hp: 7, damage: 2}}
"""


def edit(path, *edits):
    trial = Trial(path)
    editor = Editor(trial.resolved, trial.loader.files)
    supposed = editor.edited([Edit("monsters", *each) for each in edits])
    foreseen = trial.check(trial.resolved.root, supposed).pack
    editor.write(supposed)
    assert delvekit.load(path).pieces == foreseen.pieces
    return foreseen


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (("imp", ("abilities", 0, "do", 0, "heal"), 2), "heal: 1", "heal: 2"),
        (("imp", ("flavor",), "Yes: no"), "Small.", "Yes: no"),
        (("imp", ("flavor",), None, "remove"), "    flavor: |\n      Small.\n", ""),
        (("imp", ("types", 0), None, "remove"), "undead, ", ""),
        (("imp", ("types", 1), None, "remove"), ", beast", ""),
        (("imp", ("types", 2), "demon", "insert"), "beast]", "beast, demon]"),
        (("ogre", ("count",), 2, "insert"), "damage: 2}", "damage: 2, count: 2}"),
        (
            ("imp", ("abilities", 0, "do", 1), {"heal": 2}, "insert"),
            "{heal: 1}",
            "[{heal: 1}, {heal: 2}]",
        ),
        (
            ("imp", ("abilities", 1), {"manual": "Hop."}, "insert"),
            "{heal: 1}\n",
            "{heal: 1}\n    - manual: Hop.\n",
        ),
        (("ogre", (), None, "remove"), "  - {name: Ogre, level: 2, hp: 7, damage: 2}\n", ""),
        (
            ("elf", (), {"name": "Elf", "extends": "ogre"}, "insert"),
            "damage: 2}\n",
            "damage: 2}\n  - name: Elf\n    extends: ogre\n",
        ),
    ],
)
def test_a_value_is_set_inserted_or_removed_alone(tmp_path, change, old, new):
    path = write_files(tmp_path, {"mine.yaml": SET}) / "mine.yaml"
    edit(path, change)
    assert path.read_text() == SET.replace(old, new)


@pytest.mark.parametrize(
    "stored",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n", 8).encode() + b"\x1a",
        lambda text: text.rstrip().encode(),
    ],
)
def test_a_file_keeps_its_encoding_and_each_line_its_ending(tmp_path, stored):
    path = tmp_path / "mine.yaml"
    path.write_bytes(stored(SET))
    edit(path, ("imp", ("hp",), 12), ("ogre", ("hp",), 9))
    assert path.read_bytes() == stored(SET.replace("hp: 3", "hp: 12").replace("hp: 7", "hp: 9"))


def places(data, at=()):
    for step in list(data) if isinstance(data, dict) else range(len(data)):
        yield (*at, step)
        if isinstance(data[step], dict | list):
            yield from places(data[step], (*at, step))


@pytest.mark.parametrize("flow", [False, None, True, "as typed"])
def test_any_edit_of_any_value_gives_just_that_data(flow):
    data, luck = (
        yaml.safe_load(SET) | {"deep": [[1, [2]], [], {}, {"a": {"b": 1}}]},
        random.Random(1),
    )
    typed = SET.replace("|", "|-")
    text = typed if flow == "as typed" else yaml.dump(data, default_flow_style=flow, width=30)
    data, written = yaml.safe_load(text), YamlText(text)
    for field in places(data):
        for how in ("set", "insert", "remove"):
            wanted, value = deepcopy(data), luck.choice([7, "a, b: #c", [1], {"x": "-"}])
            holder = value_at(wanted, field[:-1])
            if how == "remove":
                del holder[field[-1]]
            elif how == "insert" and isinstance(holder, list):
                holder.insert(field[-1], value)
            else:
                holder[field[-1]] = value
            assert yaml.safe_load(rewritten(written, [wanted])) == wanted, (field, how)


SHEET = (
    "sep=;\r\nName;Level;HP;Damage;Flavor;Abilities;Types\r\n"
    'Imp;1; 3 ;1;"Two\r\nlines; ""é""";{when: turn_ends, do: {heal: 1}};undead,  beast\r\n'
    '\r\nOgre;2;"7";2\r\n'
)


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (("imp", ("hp",), 12), " 3 ", " 12 "),
        (("ogre", ("hp",), 9), '"7"', '"9"'),
        (("imp", ("abilities", 0, "do", 0, "heal"), 2), "heal: 1", "heal: 2"),
        (("imp", ("types", 1), "demon"), "beast", "demon"),
        (("imp", ("types",), None, "remove"), "undead,  beast", ""),
        (("ogre", ("flavor",), 'Big; "very"', "insert"), '"7";2', '"7";2;"Big; ""very"""'),
        (("ogre", (), None, "remove"), 'Ogre;2;"7";2\r\n', ""),
    ],
)
def test_a_cell_of_a_csv_is_edited_in_place(tmp_path, change, old, new):
    write_files(tmp_path, {"mine.yaml": HEAD + "monsters: {from: m.csv}\n"})
    (tmp_path / "m.csv").write_bytes(SHEET.encode("utf-8-sig"))
    edit(tmp_path / "mine.yaml", change)
    assert (tmp_path / "m.csv").read_bytes() == SHEET.replace(old, new).encode("utf-8-sig")


def test_a_workbooks_cell_is_tried_out_and_named_but_never_written(tmp_path):
    write_files(tmp_path, {"mine.yaml": HEAD + "monsters: {from: m.xlsx, sheet: Foes}\n"})
    book = openpyxl.Workbook()
    book.active.title = "Foes"
    book.active.append(["name", "level", "hp", "damage"])
    book.active.append(["Imp", 1, 3, 1])
    book.save(tmp_path / "m.xlsx")
    stored, trial = (tmp_path / "m.xlsx").read_bytes(), Trial(tmp_path / "mine.yaml")
    editor = Editor(trial.resolved, trial.loader.files)
    supposed = editor.edited([Edit("monsters", "imp", ("hp",), 5)])
    assert trial.check(trial.resolved.root, supposed).pack.piece("monsters", "imp")["hp"] == 5
    with pytest.raises(delvekit.UsageError, match=r"m.xlsx, sheet 'Foes' \(row 2, column C\): 5"):
        editor.write(supposed)
    assert (tmp_path / "m.xlsx").read_bytes() == stored


def test_a_number_within_a_used_sets_piece_is_changed_by_extending_it(tmp_path):
    write_files(
        tmp_path, {"used.yaml": SET, "top.yaml": "game: party\nname: Top\nuses: [used.yaml]\n"}
    )
    pack = edit(tmp_path / "top.yaml", ("imp", ("abilities", 0, "do", 0, "heal"), 2))
    assert pack.piece("monsters", "imp")["abilities"][0]["do"][0]["heal"] == 2
    assert (tmp_path / "used.yaml").read_text() == SET
