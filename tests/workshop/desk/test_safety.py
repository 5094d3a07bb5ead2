"""Nothing of another's is overwritten, writes stay in the set, and every edit can be undone."""

import pytest

from delvekit import UsageError
from delvekit.workshop.desk import Desk, Unknown
from tests.support import write_files
from tests.workshop.desk.support import CARDS, change, desk_of, planned, text_of

SET = CARDS + "  - {name: Axe, count: 1}\n  - {name: Bow, count: 1}\n"


@pytest.fixture
def desk(tmp_path):
    return desk_of(tmp_path / "mine", SET)


def typed_elsewhere(desk, old, new):
    write_files(desk.path, {"set.yaml": text_of(desk).replace(old, new)})
    return text_of(desk)


def test_a_change_elsewhere_in_the_file_is_kept_even_after_the_plan_was_made(desk):
    plan = planned(desk, "cards", "axe", count=2)
    theirs = typed_elsewhere(desk, "cards:\n", "# mine\ncards:\n  - name: Cap\n")
    desk.write(plan)
    assert text_of(desk) == theirs.replace("Axe, count: 1", "Axe, count: 2")
    desk.undo()
    assert text_of(desk) == theirs


def test_a_change_to_the_same_piece_gives_both_versions_and_writes_neither(desk):
    opened, early = desk.open("cards", "axe"), planned(desk, "cards", "axe", count=2)
    theirs, mine = (
        typed_elsewhere(desk, "Axe, count: 1", "Axe, count: 3"),
        opened.value | {"count": 2},
    )
    plan = desk.plan("cards", "axe", mine, opened.stamp)
    assert plan.conflict[:2] == ({"name": "Axe", "count": 3}, mine)
    for each in (early, plan, desk.plan_delete("cards", "axe", opened.stamp)):
        with pytest.raises(UsageError, match="Axe has been changed elsewhere"):
            desk.write(each)
    assert text_of(desk) == theirs
    desk.write(desk.plan("cards", "axe", mine, plan.conflict.stamp))
    assert text_of(desk) == SET.replace("Axe, count: 1", "Axe, count: 2")


def test_a_piece_that_was_deleted_meanwhile_can_be_put_back(desk):
    opened = desk.open("cards", "axe")
    typed_elsewhere(desk, "  - {name: Axe, count: 1}\n", "")
    with pytest.raises(Unknown):
        desk.open("cards", "axe")
    conflict = desk.plan("cards", "axe", opened.value, opened.stamp).conflict
    assert conflict.theirs is None
    assert desk.write(desk.plan("cards", "axe", opened.value, conflict.stamp)).label == "Add Axe"


def test_a_file_that_is_half_typed_is_left_alone(desk):
    opened = desk.open("cards", "axe")
    theirs = typed_elsewhere(desk, "{name: Bow", "{name: 'Bow")
    with pytest.raises(UsageError, match=r"Line 5 of set\.yaml must be mended first"):
        desk.write(desk.plan("cards", "axe", opened.value | {"count": 2}, opened.stamp))
    assert text_of(desk) == theirs


def test_a_file_that_is_added_or_removed_is_seen(desk):
    desk.open("cards", "axe")
    write_files(desk.path, {"more/c.yaml": "cards: [{name: Cap}]"})
    assert desk.open("cards", "cap").where == "more/c.yaml, line 1"
    (desk.path / "more/c.yaml").unlink()
    assert len(desk.resolved.entries) == 2


def test_undo_and_redo_go_step_by_step_and_a_new_edit_ends_redoing(desk):
    change(desk, "cards", "axe", count=2)
    first = text_of(desk)
    change(desk, "cards", "bow", name="Yew")
    second = text_of(desk)
    step = desk.undo()
    assert (step.id, step.former_id, text_of(desk)) == ("yew", "bow", first)
    desk.undo()
    assert text_of(desk) == SET
    with pytest.raises(UsageError, match="nothing to undo"):
        desk.undo()
    desk.redo()
    desk.redo()
    assert text_of(desk) == second
    desk.undo()
    change(desk, "cards", "axe", count=3)
    assert not desk.history.undone


@pytest.mark.parametrize("way", ["undo", "redo"])
def test_undo_and_redo_refuse_when_the_lines_beside_theirs_have_changed(desk, way):
    change(desk, "cards", "axe", count=2)
    if way == "redo":
        desk.undo()
    theirs = typed_elsewhere(desk, "Bow", "Yew")
    with pytest.raises(UsageError, match=r"because set\.yaml has been changed"):
        getattr(desk, way)()
    assert text_of(desk) == theirs


def test_undo_and_redo_keep_what_was_typed_well_clear_of_their_change(tmp_path):
    cards = "".join(f"  - name: {name}\r\n    count: 1\r\n" for name in "ABCDE")
    desk = desk_of(tmp_path, (CARDS + cards).encode())
    change(desk, "cards", "e", count=2)
    file = tmp_path / "set.yaml"
    file.write_bytes(theirs := file.read_bytes().replace(b"Mine", b"Ours"))
    desk.undo()
    assert text_of(desk) == CARDS.replace("Mine", "Ours") + cards
    desk.redo()
    assert file.read_bytes() == theirs


def test_undo_leaves_a_new_piece_that_has_been_added_to_by_hand(desk):
    desk.write(desk.plan("cards", None, {"name": "Cap"}))
    write_files(desk.path, {"set.yaml": (theirs := text_of(desk) + "    count: 2\n")})
    with pytest.raises(UsageError, match="has been changed"):
        desk.undo()
    assert text_of(desk) == theirs


def test_a_failure_in_one_file_leaves_all_as_they_were(desk, monkeypatch):
    write_files(desk.path, {"more.yaml": "cards: [{name: Adze, extends: Axe}]"})
    plan, replace = planned(desk, "cards", "axe", name="Hatchet"), type(desk.path).replace

    def fail_on_second(path, target):
        if target.name == list(plan.files)[1].name:
            raise OSError(28, "No space left on device")
        return replace(path, target)

    monkeypatch.setattr(type(desk.path), "replace", fail_on_second)
    with pytest.raises(UsageError, match="No space left"):
        desk.write(plan)
    assert (text_of(desk), desk.history.done) == (SET, [])
    assert sorted(path.name for path in desk.path.iterdir()) == ["more.yaml", "set.yaml"]


def test_a_file_is_added_under_a_free_name_and_undone(desk):
    ids = [desk.write(desk.plan_file("art/a.png", data)).id for data in (b"1", b"2", b"1")]
    assert ids == ["art/a.png", "art/a-2.png", "art/a.png"]
    desk.undo()
    desk.undo()
    assert [path.name for path in desk.path.iterdir()] == ["set.yaml"]


@pytest.mark.parametrize("name", ["../a.png", "/a.png", "..\\a.png", "out/a.png", ".git/a", ""])
def test_no_file_is_added_outside_the_set(desk, tmp_path, name):
    (desk.path / "out").symlink_to(tmp_path)
    with pytest.raises(UsageError, match=r"no place|leads out"):
        desk.write(desk.plan_file(name, b"1"))
    assert not (tmp_path / "a.png").exists()


def test_a_link_is_written_through_only_within_the_set(desk, tmp_path):
    write_files(desk.path, {".kept/c.txt": "cards: [{name: Cap}]"})
    (desk.path / "c.yaml").symlink_to(".kept/c.txt")
    change(desk, "cards", "cap", count=2)
    assert (desk.path / "c.yaml").is_symlink()
    (desk.path / ".kept").rename(tmp_path / "kept")
    (desk.path / ".kept").symlink_to(tmp_path / "kept")
    with pytest.raises(UsageError, match="leads out of the set's folder"):
        desk.undo()
    assert "count: 2" in (tmp_path / "kept/c.txt").read_text()


def test_a_used_set_within_the_folder_is_never_written(desk):
    write_files(desk.path, {"old/set.yaml": "game: custom\nname: Old\n"})
    typed_elsewhere(desk, "cards:", "uses: [old]\ncards:")
    assert "only uses" in desk.plan_file("old/a.png", b"1").refusal


@pytest.mark.parametrize("name", ["party/box", "content/examples/lighthouse.yaml"])
def test_a_bundled_set_is_never_written(name, request):
    desk = Desk(name if name.startswith("party") else request.config.rootpath / name)
    plan = planned(desk, "set", "", author="Me")
    assert "comes with delvekit" in plan.refusal == desk.refusal
    assert not plan.files
