"""What a change looks like in the file."""

import pytest

from delvekit.source.editing.documents import YamlText
from delvekit.source.editing.rewriting import rewritten
from delvekit.workshop.desk import SET, Desk, Edit, Wish
from tests.support import write_files
from tests.workshop.desk.support import CARDS, change, desk_of, text_of


@pytest.mark.parametrize(
    ("old", "value", "new"),
    [
        ("a: 'x'  # why\n", "it's", "a: 'it''s'  # why\n"),
        ('a: "x"\n', 'a "b"', 'a: "a \\"b\\""\n'),
        ('a: "5"\n', 6, 'a: "6"\n'),
        ("a: x  # why\nb: 1\n", "one\ntwo", "a: |  # why\n  one\n  two\nb: 1\n"),
        ("a: x\n    # under\n", "one\ntwo", 'a: "one\\ntwo"\n    # under\n'),
        (
            "a: >-  # why\n    one\n    two\n",
            "three\nfour",
            "a: >-  # why\n    three\n\n    four\n",
        ),
        ("a: |\n  one\n\nb: 1\n", 3, "a: 3\n\nb: 1\n"),
        ("a:  # none yet\n", 3, "a: 3  # none yet\n"),
        ("a: x\n", "1.10", "a: 1.10\n"),
        ("a: x\n", "null", "a: 'null'\n"),
        ("a: [ x,y ]\n", ["x", "y", "z"], "a: [ x,y, z ]\n"),
        (
            "a: [2, '2', 1]  # why\n",
            [[{"b": "x" * 45}, {"b": "y" * 45}], 2, [{"b": "z"}]],
            f"a:  # why\n  - - {{b: {'x' * 45}}}\n    - {{b: {'y' * 45}}}\n"
            "  - '2'\n  - [{b: z}]\n",
        ),
        (
            "a:\n  - [{b: x}]\n",
            [[{"b": "x"}, {"b": "y" * 80}]],
            f"a:\n  - - {{b: x}}\n    - {{b: {'y' * 80}}}\n",
        ),
        ("a: [x, y, z]\n", ["z", "x"], "a: [z, x]\n"),
        (
            "a: [\n  x,  # first\n  y,  # second\n]\n",
            ["y", "z", "x"],
            "a: [\n  y,  # second\n  z,\n  x,  # first\n]\n",
        ),
        (
            "a:\n  # about x\n  - x  # first\n\n  # about y\n  - y\n    # more\n\n  - z\n",
            ["y", "z", "x"],
            "a:\n  # about y\n  - y\n    # more\n\n  - z\n\n  # about x\n  - x  # first\n",
        ),
        (
            "a:\n- n: 1  # one\n  m: x\n- n: 2  # two\n  m: y\n",
            [{"n": 2, "m": "z"}, {"n": 1, "m": "x"}],
            "a:\n- n: 2  # two\n  m: z\n- n: 1  # one\n  m: x\n",
        ),
        (
            "a:\n  - x\n  # the rest\n  - y  # gone\n  - z\n",
            ["x", "z"],
            "a:\n  - x\n  # the rest\n  - z\n",
        ),
        ("a:  # all\n  # the first\n  - x\n", [], "a: []  # all\n  # the first\n"),
        ("a:\n  - n: 1\n    m: 2\n", [{"m": 2}], "a:\n  - m: 2\n"),
        (
            "a:\n  n: 1  # lone\n  m: 2\n",
            [{"n": 1, "m": 2}, {"n": 3}],
            "a:\n  - n: 1  # lone\n    m: 2\n  - n: 3\n",
        ),
        (
            "a:\n  n: 1  # lone\n  m: 2\n",
            [{"n": 1, "m": 3}],
            "a:\n  - n: 1  # lone\n    m: 3\n",
        ),
        (
            "a:\n  - n: 1  # left\n    m: 2\n  - n: 3\n",
            {"n": 1, "m": 2},
            "a:\n  n: 1  # left\n  m: 2\n",
        ),
    ],
)
def test_a_value_is_retyped_in_its_own_manner_and_comments_stay_with_theirs(old, value, new):
    source = YamlText(old)
    assert rewritten(source, [source.documents[0] | {"a": value}]) == new


def test_opening_and_saving_a_piece_unchanged_writes_nothing(tmp_path):
    desk = desk_of(tmp_path, CARDS + "  - {name: Axe, stats: {a: 007, b: 1.10}, owned: no}\n")
    opened = desk.open("cards", "axe")
    assert opened.value == {"name": "Axe", "stats": {"a": "007", "b": "1.10"}, "owned": "no"}
    assert (opened.where, opened.home) == ("set.yaml, line 4", "yaml")
    assert desk.write(desk.plan("cards", "axe", opened.value, opened.stamp)).is_empty
    assert not desk.history.done


def test_a_new_piece_ends_the_list_of_those_most_like_it_in_that_files_indentation(tmp_path):
    boons = "cards:\n- name: Luck  # kept\n  type: Boon\n  back:\n      name: B\n# the end\n"
    write_files(tmp_path, {"boons.yaml": boons})
    desk = desk_of(tmp_path, CARDS + "  - {name: Axe, type: Item}\n")
    data = {"rows": [{"a": 1}]}
    plan = desk.write(desk.plan("cards", None, {"type": "Boon", "name": "Joy", "data": data}))
    assert (plan.id, plan.label) == ("joy", "Add Joy")
    added = "\n- name: Joy\n  type: Boon\n  data: {rows: [{a: 1}]}\n"
    assert text_of(desk, "boons.yaml") == boons.replace("# the end", f"{added}# the end")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "Give the card a name"),
        ("?!", "a letter or a digit"),
        ("AXE", "another card called Axe"),
    ],
)
def test_a_name_that_would_lose_a_piece_is_refused(tmp_path, name, why):
    desk = desk_of(tmp_path, CARDS + "  - name: Axe\n  - name: Bow\n")
    for plan in (
        desk.plan("cards", None, {"name": name}),
        desk.plan("cards", "bow", {"name": name}),
    ):
        assert why in plan.refusal
        assert not plan.is_ready


def test_a_plan_names_only_the_errors_that_it_would_add(tmp_path):
    desk = desk_of(tmp_path, CARDS + "  - {name: Axe, count: 0}\n  - name: Bow\n")
    assert not desk.plan("cards", "axe", {"name": "Adze", "count": 0}).errors
    (error,) = desk.plan("cards", "bow", {"name": "Bow", "count": "x"}).errors
    assert "Bow" in error.message


def test_a_letter_that_the_files_encoding_lacks_is_escaped(tmp_path):
    stored = (CARDS + "  - name: Épée\r\n    text: Old\r\n").encode("cp1252")
    desk = desk_of(tmp_path, stored)
    change(desk, "cards", "épée", text="Née 猫")
    assert (tmp_path / "set.yaml").read_bytes() == stored.replace(b"Old", b'"N\xe9e \\u732b"')
    assert Desk(tmp_path).open("cards", "épée").value["text"] == "Née 猫"


SHARED = CARDS + (
    "  - &axe\n    name: Axe\n    type: &sort Hand weapon\n    stats: &heavy {cost: 3, weight: 2}\n"
    "  - {name: Maul, stats: *heavy}\n"
    "  - <<: *axe\n    name: Adze\n"
    "  - {name: Knife, type: *sort}\n"
)


def values(desk, field):
    return [desk.open("cards", each.id).value.get(field) for each in desk.resolved.entries]


def test_a_value_that_an_anchor_shares_changes_for_one_piece_unless_all_are_asked_for(tmp_path):
    desk, heavy, light = (
        desk_of(tmp_path, SHARED),
        {"cost": 3, "weight": 2},
        {"cost": 3, "weight": 1},
    )
    plan = change(desk, "cards", "axe", stats=light)
    assert [(each.name, each.field) for each in plan.sharers] == [
        ("Maul", ("stats", "weight")),
        ("Adze", ("stats", "weight")),
    ]
    assert values(desk, "stats") == [light, heavy, heavy, None]
    assert "  - <<: *axe\n    name: Adze\n    stats: {cost: 3, weight: 2}\n" in text_of(desk)
    for id in ("axe", "maul", "adze"):
        desk.undo()
        desk.write(
            desk.plan("cards", id, desk.open("cards", id).value | {"stats": light}, shared=True)
        )
        assert text_of(desk) == SHARED.replace("weight: 2", "weight: 1")


def test_an_alias_that_is_changed_is_written_out_and_nothing_else_moves(tmp_path):
    desk = desk_of(tmp_path, SHARED)
    plan = change(desk, "cards", "knife", type="Tool")
    assert [each.name for each in plan.sharers] == ["Axe", "Adze"]
    assert text_of(desk) == SHARED.replace("*sort", "Tool").replace("&sort ", "")


def test_a_name_that_is_used_by_its_alias_is_renamed_once_and_never_from_the_alias(tmp_path):
    text = CARDS + "  - {name: &axe Axe}\n  - name: Bow\n  - {name: Adze, extends: *axe}\n"
    desk = desk_of(tmp_path, text)
    assert not change(desk, "cards", "axe", name="Hatchet").sharers
    assert text_of(desk) == text.replace("Axe", "Hatchet")
    desk.undo()
    assert not change(desk, "cards", "adze", extends="Bow").sharers
    assert text_of(desk) == text.replace("&axe ", "").replace("*axe", "Bow")


def test_pieces_keep_their_values_when_the_one_with_the_anchors_is_deleted(tmp_path):
    desk = desk_of(tmp_path, SHARED)
    before = values(desk, "stats")[1:], values(desk, "type")[1:]
    desk.write(desk.plan_delete("cards", "axe"))
    assert (values(desk, "stats"), values(desk, "type")) == before


def test_a_piece_that_is_listed_by_its_alias_is_changed_where_it_is_written(tmp_path):
    text = "game: custom\nname: M\nx-spare: &axe\n  name: Axe  # here\n  count: 1\ncards: [*axe]\n"
    desk = desk_of(tmp_path, text)
    change(desk, "cards", "axe", count=2)
    assert text_of(desk) == text.replace("count: 1", "count: 2")


def test_a_value_that_only_one_piece_takes_from_an_anchor_is_not_shared(tmp_path):
    text = "game: custom\nname: M\nx-spare: &n 1\ncards:\n  - {name: Axe, count: *n}\n"
    assert not change(desk_of(tmp_path, text), "cards", "axe", count=2).sharers


BASE = "game: custom\nname: Base\ncards:\n  - {name: Axe, type: Item, stats: {a: 1, b: 2}}\n"
USER = "game: custom\nname: Mine\nuses: [../base.yaml]\n"


def using(tmp_path, base=BASE, more=""):
    write_files(tmp_path, {"base.yaml": base})
    return desk_of(tmp_path / "mine", USER + more)


def test_a_used_piece_is_changed_by_extending_it_with_only_what_differs(tmp_path):
    desk = using(tmp_path)
    assert desk.open("cards", "axe").home == "used"
    change(desk, "cards", "axe", stats={"a": 5}, type=None)
    written = "  - name: Axe\n    extends: axe\n    stats: {a: 5, b: null}\n    type: null\n"
    assert text_of(desk) == f"{USER}\ncards:\n{written}"
    opened = desk.open("cards", "axe")
    assert (opened.value["stats"], opened.inherited["type"]) == ({"a": 5}, "Item")
    change(desk, "cards", "axe", stats={"a": 5, "b": 2}, type="Item")
    assert text_of(desk).endswith("    extends: axe\n    stats: {a: 5}\n")
    desk.write(desk.plan_delete("cards", "axe"))
    assert desk.open("cards", "axe").value["stats"] == {"a": 1, "b": 2}
    assert (tmp_path / "base.yaml").read_text() == BASE


def test_a_used_piece_that_is_renamed_keeps_its_id_and_stays_owned(tmp_path):
    desk = using(tmp_path, BASE + "owned: true\n")
    assert change(desk, "cards", "axe", name="Hatchet").id == "axe"
    (entry,) = desk.resolved.entries
    assert (entry.data["name"], entry.data["owned"]) == ("Hatchet", True)


def test_a_used_piece_is_deleted_by_leaving_it_out(tmp_path):
    base = BASE + "  - name: Bow\ncoasters:\n  - name: Axe\n"
    desk = using(tmp_path, base)
    desk.write(desk.plan_delete("cards", "bow"))
    assert text_of(desk) == USER + "without: [Bow]\n"
    desk.write(desk.plan_delete("cards", "axe"))
    assert [(each.kind, each.id) for each in desk.resolved.entries] == [("coasters", "axe")]


def test_a_copy_stands_just_after_its_original(tmp_path):
    before, after = "game: custom\nname: Deck\ncards:\n  - name: Axe\n", "  # far\n  - name: Bow\n"
    desk = desk_of(tmp_path, before + after)
    desk.write(desk.plan("cards", None, desk.copy_of("cards", "axe"), beside="axe"))
    assert text_of(desk) == before + "  - name: Axe copy\n" + after


def test_a_copy_of_a_used_piece_stands_alone_unless_it_needs_that_sets_files(tmp_path):
    write_files(tmp_path, {"bow.png": b"picture"})
    desk = using(tmp_path, BASE + "  - {name: Bow, art: bow.png}\n")
    for id in ("axe", "axe", "bow"):
        desk.write(desk.plan("cards", None, desk.copy_of("cards", id), beside=id))
    assert text_of(desk).count("type: Item") == 2
    assert "name: Axe copy 2\n" in text_of(desk)
    assert text_of(desk).endswith("  - name: Bow copy\n    extends: bow\n")
    assert not desk.resolved.found


def test_a_piece_that_stops_extending_keeps_what_it_had(tmp_path):
    desk = using(tmp_path, more="cards:\n  - {name: Adze, extends: Axe, stats: {a: 3}}\n")
    change(desk, "cards", "adze", extends=None)
    assert text_of(desk).endswith("{name: Adze, stats: {a: 3, b: 2}, type: Item}\n")


def test_the_sets_own_keys_go_above_its_pieces_and_its_words_stay_in_their_files(tmp_path):
    write_files(tmp_path, {"more.yaml": "types: [ooze, fey]  # odd ones\n"})
    head = "game: party\nname: M  # mine\ntypes: [beast]\n"
    desk = desk_of(tmp_path, head + "\ncards:\n  - name: Axe\n")
    assert desk.open(SET).value["types"] == ["beast", "ooze", "fey"]
    change(desk, SET, "", name="N", print={"paper": "a4"}, types=["beast", "fey", "imp"])
    head = head.replace("M ", "N ").replace("beast", "beast, imp")
    assert text_of(desk) == head + "print:\n  paper: a4\n\ncards:\n  - name: Axe\n"
    assert text_of(desk, "more.yaml") == "types: [fey]  # odd ones\n"
    assert "cannot be changed" in desk.plan(SET, "", {"game": "petz", "name": "N"}).refusal


def test_edits_by_the_packs_paths_find_lone_values_and_shorthands(tmp_path):
    text = (
        CARDS + "  - {name: Axe, back: Gear, keywords: Old}\nkeywords:\n  - {name: Old, text: x}\n"
    )
    desk = desk_of(tmp_path, text)
    desk.write(desk.plan_edits([Edit("cards", "axe", ("back", "name"), "Kit")]))
    assert text_of(desk) == text.replace("Gear", "Kit")
    desk.write(desk.plan_edits([Edit("cards", "axe", ("back", "icon"), "key")], "Mark it"))
    assert text_of(desk) == text.replace("Gear", "{name: Kit, icon: key}")
    assert desk.undo().label == "Mark it"


def test_an_heir_follows_a_change_in_a_form_but_not_one_that_tune_measured(tmp_path):
    desk = using(tmp_path, more="cards:\n  - {name: Adze, extends: Axe}\n")
    change(desk, "cards", "axe", type="Tool")
    assert desk.open("cards", "adze").value["type"] == "Tool"
    desk.undo()
    desk.write(desk.plan_edits([Edit("cards", "axe", ("stats", "a"), 9)]))
    assert values(desk, "stats") == [{"a": 1, "b": 2}, {"a": 9, "b": 2}]


def test_several_wishes_are_one_step(tmp_path):
    text = CARDS + "  - name: Axe\n  - name: Bow\n  - name: Cap\n"
    desk = desk_of(tmp_path, text)
    wishes = [Wish("cards", "axe", None), Wish("cards", "cap", {"name": "Hat"})]
    desk.write(desk.plan_all([*wishes, Wish("cards", None, {"name": "Net"})]))
    assert text_of(desk) == CARDS + "  - name: Bow\n  - name: Hat\n  - name: Net\n"
    desk.undo()
    assert text_of(desk) == text
