"""One run finds every mistake, and one mistake is reported once."""

import pytest

import delvekit
from delvekit import homes
from delvekit.checks import open_set
from tests.check import starters
from tests.source.helpers import CUSTOM, PARTY, at, card, check_files, monster, only
from tests.support import diagnostics_of

WHOLE = f"""{PARTY}
characters: [{{name: Pip, race: gnome, class: bard, hp: 5, damage: 1}}]
monsters:
  - {{name: Rat, level: 1, hp: 3, damage: 1}}
  - {{name: King, extends: rat, level: boss}}
rooms: [{{name: Den, level: 1}}, {{name: Hall, level: boss}}]
treasures: [{{name: Hat, kind: item, gems: 1, only: gnome, count: 2}}]
dungeons: [{{name: Hole, levels: [1], boss: King, silence: nearest-difficulty}}]
"""


def codes_of(text):
    return sorted(found.code for found in diagnostics_of(text))


def test_the_set_that_the_mistakes_are_made_in_is_clean():
    assert codes_of(WHOLE) == []


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("hp: 3", "hp: lots", "wrong-type"),
        ("hp: 3, ", "", "missing-field"),
        ("Rat, level: 1", "Rat, level: one", "unknown-value"),
        ("rat, level: boss", "rat, level: bos", "unknown-value"),
        ("rat, level: boss", "rat, levl: boss", "unknown-field"),
        ("extends: rat", "extends: rta", "unknown-reference"),
        ("name: King", "name: *King*", "needs-quotes"),
        ("name: King", "nmae: King", "unknown-field"),
        ("monsters:", "monster:", "unknown-field"),
        ("count: 2", "count: two", "wrong-type"),
        ("race: gnome", "rase: gnome", "unknown-field"),
        ("hp: 5", "hp: []", "wrong-type"),
        ("{name: Den, level: 1}", "Den", "wrong-type"),
    ],
)
def test_what_names_or_counts_an_invalid_piece_stays_quiet(old, new, code):
    assert codes_of(WHOLE.replace(old, new)) == [code]


def test_a_faulty_number_hides_no_fault_in_the_same_pieces_abilities():
    text = WHOLE.replace("hp: 3", "hp: lots, abilities: [{when: hits, do: {prevent: 1}}]")
    assert codes_of(text) == ["misplaced-verb", "wrong-type"]


def test_schema_reference_lint_and_print_faults_come_in_one_run():
    text = WHOLE.replace("hp: 3", "hp: lots, icon: zzzz").replace("Den, level: 1", "Den, level: 2")
    text += "cards: [{name: A, extends: nothing}]"
    expected = ["too-few-coasters", "unknown-icon", "unknown-reference", "wrong-type"]
    assert codes_of(text) == expected


def test_a_broken_file_hides_nothing_else_and_is_not_missed_by_the_rest(tmp_path):
    head, _, rest = WHOLE.partition("monsters:")
    monsters, _, rest = rest.partition("rooms:")
    files = {
        "set.yaml": f"{head}rooms:{rest}cards: [{{name: A, extends: nothing}}]",
        "monsters.yaml": f"monsters:{monsters} oops",
    }
    found = [(each.place.file, each.code) for each in check_files(tmp_path, files)]
    assert found == [("monsters.yaml", "yaml-syntax"), ("set.yaml", "unknown-reference")]


def test_a_broken_set_file_does_not_hide_the_other_files_errors(tmp_path):
    files = {"set.yaml": CUSTOM + "uses: [a\nprint: {}", "b.yaml": "cards: [{name: A, count: x}]"}
    assert [each.place.file for each in check_files(tmp_path, files)] == ["b.yaml", "set.yaml"]


def test_a_missing_dash_is_one_error_and_loses_no_piece():
    second = "    name: Bat\n    level: 1\n    hp: 3\n    damage: 1\n"
    found = only(monster() + second + "  - {name: Big Bat, extends: bat}")
    assert at(found) == ("duplicate-key", 8, 5)


def test_fields_without_their_indentation_are_one_error():
    found = only(f"{PARTY}monsters:\n- name: Rat\nlevel: 1\nhp: 3\ndamage: 1\n")
    assert at(found) == ("unknown-field", 5, 1)
    assert found.hint.startswith("Indent it")


@pytest.mark.parametrize("key", ["Game", "gmae"])
def test_a_set_that_misspells_game_is_not_passed_over(key, tmp_path):
    files = {"a.yaml": CUSTOM, "b.yaml": f"{key}: party\nname: B", "other.yaml": "name: party"}
    (found,) = check_files(tmp_path, files)
    assert (found.place.file, found.hint) == ("b.yaml", "Did you mean 'game'?")


def test_other_files_in_a_folder_start_no_search_for_other_packages_games(tmp_path, monkeypatch):
    searches = []
    monkeypatch.setattr(homes, "plugins", lambda: searches.append(1) or [])
    assert not check_files(tmp_path, {"a.yaml": CUSTOM, "ci.yaml": "name: Tests\nruns: nightly"})
    assert searches == []


def test_a_misspelt_used_set_is_one_error():
    text = f"{PARTY}uses: bass\ndungeons: [{{name: D, levels: [2], boss: the-rat-alderman}}]"
    assert only(text).code == "unknown-set"


@pytest.mark.parametrize("game", starters.GAMES)
def test_each_bad_field_of_a_starter_is_one_error(game, tmp_path):
    data = starters.data_of(game)
    clean = {found.message for found in delvekit.check(starters.write(tmp_path, game, data))}
    fields = {path[1::2]: path for path in starters.paths(data) if len(path) == 4}
    for path in fields.values():
        wrong = [[{"no": {"such": [[starters.value_at(data, path)]]}}]]
        starters.write(tmp_path, game, starters.changed(data, path, wrong))
        found = [f for f in open_set(tmp_path, fit=False).diagnostics if f.message not in clean]
        assert [each.severity for each in found] == ["error"], (path, found)


def test_a_set_or_a_piece_silences_a_warning_by_its_code():
    two = card("name: Room #3\nsilence: became-comment") + "  - name: Hall #4\n"
    assert only(two).place.line == 6
    assert diagnostics_of(two + "silence: [Became-Comment]") == []


def test_an_error_cannot_be_silenced():
    assert codes_of(card("name: A\ncount: x\nsilence: wrong-type")) == [
        "unknown-code",
        "wrong-type",
    ]
    assert codes_of(card("name: A\ncolor: #fff\nsilence: became-comment")) == ["became-comment"]


def test_a_used_sets_errors_are_reported_and_its_warnings_are_not(tmp_path):
    lib = card("name: Room #3\ncount: x").replace("Test", "Lib")
    found = check_files(
        tmp_path, {"lib.yaml": lib, "my.yaml": CUSTOM + "uses: lib.yaml"}, "my.yaml"
    )
    assert [(each.place.file, each.code) for each in found] == [("lib.yaml", "wrong-type")]
