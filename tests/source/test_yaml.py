"""YAML as designers type it and editors save it."""

import codecs
import unicodedata

import pytest

from delvekit.pack.storage import to_bytes
from tests.source.helpers import (
    CUSTOM,
    PARTY,
    at,
    card,
    check_files,
    first,
    load_files,
    monster,
    only,
)
from tests.support import diagnostics_of, pack_of


@pytest.mark.parametrize(
    "name", ["No", "On", "1984", "1:30", "2026-02-30", "1.10", "010", "true", "null", "Null", "1e3"]
)
def test_text_stays_as_typed(name):
    assert first(card(f"name: {name}"), "cards")["name"] == name


def test_a_version_stays_as_typed():
    assert pack_of(CUSTOM + "version: 1.10").version == "1.10"


@pytest.mark.parametrize(("typed", "hp"), [("010", 10), ('"7"', 7), ("+3", 3), ("3.0", 3)])
def test_a_number_is_read_as_people_mean_it(typed, hp):
    value = first(monster(hp=typed), "monsters")["hp"]
    assert (value, type(value)) == (hp, int)


def test_letter_case_and_a_lone_value_do_not_matter():
    rat = first(monster(level="Boss", types="Undead"), "monsters")
    assert (rat["level"], rat["types"]) == ("boss", ["undead"])


def test_a_stat_keeps_its_sign_its_zeros_and_its_order():
    stats = first(card("name: A\nstats: {z: +1, y: 007, x: 3, w: X, v: no}"), "cards")["stats"]
    assert list(stats.items()) == [("z", "+1"), ("y", "007"), ("x", 3), ("w", "X"), ("v", "no")]


def test_a_hash_that_cuts_a_value_short_is_a_warning():
    found = only(card("name: Room #3"))
    assert (found.severity, *at(found)) == ("warning", "became-comment", 4, 16)
    assert "'Room #3'" in found.hint


def test_a_hash_that_leaves_nothing_is_an_error():
    found = only(card("name: A\ncolor: #ff0000"))
    assert (found.severity, *at(found)) == ("error", "became-comment", 5, 12)


@pytest.mark.parametrize("line", ["name: Room # three", "name: Room#3", "name: 'Room' #3"])
def test_an_ordinary_comment_is_no_fault(line):
    assert diagnostics_of(card(line), fit=False) == []


@pytest.mark.parametrize(
    "text",
    [
        "Roll: 2d6",
        "Choose one:",
        "[gem] gain",
        "[gem]",
        "[gem] or [heart]",
        "{gem}",
        "{gem} gain",
        "*Quick*",
        "**Quick** strike",
        "*Quick* and keen",
        '"Boo" it said',
        "'Tis the season",
        "!Boom now",
        "@home",
        "% of hp",
        "> 3 damage",
        "- 1 hp",
        "& more",
    ],
)
def test_text_that_yaml_misreads_is_shown_quoted(text):
    found = only(card(f"name: A\ntext: {text}\nflavor: It's fine"))
    assert at(found) == ("needs-quotes", 5, 11)
    mended = found.hint.partition("like this: ")[2].removeprefix("text: ")
    assert first(card(f"name: A\ntext: {mended}"), "cards")["text"] == text


@pytest.mark.parametrize(
    "text", ["Small, but keen", "Small, fast, keen", "Pay 1 [gem] now", "Roll: 2d6", "*Quick*"]
)
def test_text_between_braces_is_shown_quoted(text):
    found = only(card(f"{{name: Rat, flavor: {text}, count: 2}}"))
    assert at(found) == ("needs-quotes", 4, 25)
    assert f"flavor: '{text}'" in found.hint


def test_a_hash_between_braces_is_shown_quoted():
    assert "name: 'Room #3'" in only(card("{name: Room #3, count: 2}")).hint


@pytest.mark.parametrize("path", ['"art\\rat.png"', '"art\\cat.png"'])
def test_a_backslash_between_double_quotes_is_not_swallowed(path):
    assert at(only(card(f"name: A\nart: {path}"))) == ("needs-quotes", 5, 10)


def test_a_word_taken_as_an_anchor_is_not_lost_in_silence():
    assert at(only(card("name: &Sons Bakery"))) == ("unused-anchor", 4, 11)


def test_the_rest_of_a_file_is_checked_past_a_quoting_slip():
    text = card("name: A\ntext: Roll: 2d6\nflavor: *Quick*\ncount: lots")
    found = [at(each) for each in diagnostics_of(text)]
    assert found == [("needs-quotes", 5, 11), ("needs-quotes", 6, 13), ("wrong-type", 7, 12)]


def test_a_merge_key_yields_to_the_pieces_own_fields():
    text = f"""{PARTY}x-parts: [&tough {{hp: 9, damage: 4}}]
monsters:
  - &goblin {{name: Goblin, level: 1, hp: 3, damage: 1}}
  - hp: 5
    <<: *goblin
    name: Chief
  - {{<<: [*tough, *goblin], name: King}}
"""
    assert [(m["hp"], m["damage"]) for m in pack_of(text).of("monsters")] == [
        (3, 1),
        (5, 1),
        (9, 4),
    ]


def test_a_missing_anchor_is_one_error():
    found = only(f"{PARTY}monsters:\n  - <<: *goblin\n    name: Chief\n")
    assert at(found) == ("yaml-syntax", 4, 9)


@pytest.mark.parametrize("indent", ["\t", "  \t", "\xa0\xa0\xa0\xa0"])
def test_odd_indentation_is_named_on_its_line(indent):
    found = only(f"{CUSTOM}cards:\n  - name: A\n{indent}count: 2\n")
    assert (found.code, found.place.line) == ("tab-indent", 5)


def test_a_tab_elsewhere_is_harmless():
    assert first(f"{CUSTOM}cards:\n\t\n\t# a\n  - name:\tA\t\n", "cards")["name"] == "A"


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("  - name: A\n   count: 2", 5, "indentation"),
        ("  - name: A\n      count: 2", 5, "indentation"),
        ("  - name: A\n    count:2\n    text: b", 5, "space is missing"),
        ("  - name: A\n  -name: B", 5, "space is missing"),
        ("  - {name: A\n  - {name: B}", 4, "lacks its '}'"),
        ("  - name: A\n    stats: {a: 1\n  - name: B", 5, "lacks its '}'"),
        ("  - name: A\n    some words\n    text: b", 5, "no ':'"),
        ("<<<<<<< HEAD\n  - name: A\n=======\n  - name: B\n>>>>>>> b", 4, "merge conflict"),
    ],
)
def test_a_syntax_error_is_put_in_plain_words(lines, line, words):
    found = only(f"{CUSTOM}cards:\n{lines}\n")
    assert found.place.line == line
    assert words in found.message


def test_a_field_given_twice_shows_both_places():
    found = only(monster() + "    hp: 4\n")
    assert at(found) == ("duplicate-key", 8, 5)
    assert [place.line for place, _ in found.related] == [6]
    assert "line 6" in found.message


CLEAN = card("name: Café Łódź\ntext: |-\n  Two\n  lines")
SAVED = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16-unmarked": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
    "no-final-newline": CLEAN.rstrip().encode(),
    "ctrl-z": CLEAN.encode() + b"\x1a",
    "documents": ("---\n" + CLEAN.replace("cards:", "---\n---\ncards:") + "...\n").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_pack(way, tmp_path):
    assert check_files(tmp_path, {"a.yml": SAVED[way]}) == []
    assert to_bytes(load_files(tmp_path, {})) == to_bytes(pack_of(CLEAN))


def test_a_text_block_at_the_end_is_the_same_without_a_final_newline():
    text = card("name: A\ntext: |\n  Two\n  lines")
    assert to_bytes(pack_of(text)) == to_bytes(pack_of(text.rstrip()))


def test_windows_1252_is_read_with_a_located_warning(tmp_path):
    (found,) = check_files(tmp_path, {"a.yaml": card("name: Café – “x”").encode("cp1252")})
    assert (found.severity, *at(found)) == ("warning", "guessed-encoding", 4, 14)
    assert load_files(tmp_path, {}).of("cards")[0]["name"] == "Café – “x”"


@pytest.mark.parametrize("order", [1, -1])
def test_a_mix_of_encodings_is_refused(order, tmp_path):
    lines = ["  - name: Café\n".encode(), b"  - name: Th\xe9\n"][::order]
    (found,) = check_files(tmp_path, {"a.yaml": f"{CUSTOM}cards:\n".encode() + b"".join(lines)})
    assert (found.severity, found.code) == ("error", "encoding")


def test_a_line_separator_in_text_does_not_shift_later_lines():
    assert at(only(card("name: A\ntext: a\u2028b\ncount: x"))) == ("wrong-type", 6, 12)


def test_empty_files_and_lists_are_accepted(tmp_path):
    files = {"set.yaml": CUSTOM + "cards: []\ncoasters:\n", "a.yaml": "", "b.yml": "# soon\n---\n"}
    assert check_files(tmp_path, files | {"c.yaml": "[]"}) == []


@pytest.mark.parametrize(("old", "place"), [("name: Test", (2, 6)), ("hp: 3", (6, 8))])
def test_a_no_break_space_after_a_colon_is_named_where_it_stands(old, place):
    found = only(monster().replace(old, old.replace(" ", "\N{NO-BREAK SPACE}")))
    assert at(found) == ("yaml-syntax", *place) and "U+00A0" in found.message
