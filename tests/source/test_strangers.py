"""Sets that are large, tangled or oddly saved. Work is counted, not timed."""

import codecs
import difflib
import re

import pytest

import delvekit
from delvekit.source.roots import Root
from delvekit.source.sets.loader import Loader
from delvekit.source.syntax import reader
from tests.source.helpers import CUSTOM, PARTY, at, card, check_files, first, load_files, only
from tests.support import write_files


@pytest.mark.parametrize(
    "part",
    ["game: custom\n", "game: custom\nname:\n", CUSTOM, "game: custom\nx-a: [\n"],
    ids=["nameless", "blank", "same-name", "broken"],
)
def test_a_part_that_names_a_game_is_not_left_out_in_silence(tmp_path, part):
    files = {"set.yaml": CUSTOM, "more/rats.yaml": part + "cards: [{name: Rat}]"}
    (found,) = check_files(tmp_path, files)
    assert (found.severity, found.place.file) == ("warning", "more/rats.yaml")
    assert at(found) == ("left-out-file", 1, 1)


@pytest.mark.parametrize("head", ["game: custom\nname: Other\n", CUSTOM + "id: other\n"])
def test_a_set_with_a_name_of_its_own_may_lie_in_another(tmp_path, head):
    assert check_files(tmp_path, {"set.yaml": CUSTOM, "other.yaml": head}) == []


def test_an_error_that_many_ways_lead_to_is_carried_once(tmp_path):
    def using_later(n):
        later = ", ".join(f"s{k}.yaml" for k in range(n + 1, 16))
        return f"game: custom\nname: S{n}\nuses: [{later}]\n"

    files = {f"s{n}.yaml": using_later(n) for n in range(16)}
    files["s15.yaml"] += "cards: [{name: Rat, cuont: 2}]"
    (found,) = Loader().resolve(Root(write_files(tmp_path, files) / "s0.yaml")).found
    assert found.code == "unknown-field"


@pytest.fixture
def comparisons(monkeypatch):
    made, compare = [], difflib.SequenceMatcher.set_seq1
    monkeypatch.setattr(
        difflib.SequenceMatcher, "set_seq1", lambda self, a: made.append(a) or compare(self, a)
    )
    return made


def listed(kind, entries):
    return f"{kind}:\n" + "".join(f"  - {{name: N{n}, {e}}}\n" for n, e in enumerate(entries))


MANY = range(300)


def test_each_wrong_file_name_is_compared_with_a_few_and_finds_its_own(tmp_path, comparisons):
    files = {f"art/goblin-{n:03}.png": b"" for n in MANY}
    files["set.yaml"] = CUSTOM + listed("cards", (f"art: art/gobiln-{n:03}.png" for n in MANY))
    hints = [found.hint for found in check_files(tmp_path, files)]
    assert hints == [f"Did you mean 'art/goblin-{n:03}.png'?" for n in MANY]
    assert len(comparisons) < 30 * len(MANY)


def test_each_wrong_icon_is_compared_with_a_few(tmp_path, comparisons):
    text = CUSTOM + listed("cards", (f"icon: dragon-wing{n}" for n in MANY))
    found = check_files(tmp_path, {"set.yaml": text})
    assert ["'dragon-wing'" in each.hint for each in found] == [True] * len(MANY)
    assert len(comparisons) < 30 * len(MANY)


@pytest.mark.parametrize(
    ("wrong", "right"), [("dargon", "dragon"), ("sheild", "shield"), ("skul", "skull")]
)
def test_a_short_icon_is_found_among_thousands(tmp_path, wrong, right):
    (found,) = check_files(tmp_path, {"set.yaml": card(f"name: A\nicon: {wrong}")})
    assert f"Did you mean '{right}'?" in found.hint


def test_each_wrong_word_is_compared_with_a_few(tmp_path, comparisons):
    types = ", ".join(f"clan{n:03}" for n in MANY)
    monsters = (f"level: 1, hp: 1, damage: 1, types: caln{n:03}" for n in MANY)
    found = check_files(
        tmp_path, {"set.yaml": f"{PARTY}types: [{types}]\n" + listed("monsters", monsters)}
    )
    assert [f"'clan{n:03}'" in found[n].hint for n in MANY] == [True] * len(MANY)
    assert len(comparisons) < 30 * len(MANY)


def test_lines_of_no_break_spaces_are_each_searched_once(monkeypatch):
    given = []

    class Counting:
        def __init__(self, pattern):
            self.pattern = pattern

        def __getattr__(self, name):
            return lambda text: given.append(len(text)) or getattr(self.pattern, name)(text)

    for name in ("_ODD_SPACE", "_ENTRY"):
        monkeypatch.setattr(reader, name, Counting(getattr(reader, name)))
    text = card("name: A\ntext: |\n  Top\n" + "  \xa0\n" * 20_000 + "  End")
    assert first(text, "cards")["text"].count("\xa0") == 20_000
    assert max(given) < 20  # no search can run on over the lines below
    assert sum(given) < 2 * len(text)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("|\n  Salut\n  \xa0Prix: deux", "Salut\n\xa0Prix: deux"),
        ("|\n  \xa0- un\n  \u3000- deux", "\xa0- un\n\u3000- deux"),
        (">\n  Salut\n  \xa0\n  Prix: deux", "Salut \xa0 Prix: deux"),
        ("'Salut\n  \xa0Prix: deux'", "Salut \xa0Prix: deux"),
    ],
)
def test_a_special_space_inside_a_text_is_the_writers_own(written, text):
    assert first(card(f"name: A\ntext: {written}\ncount: 2"), "cards")["text"] == text


def test_such_a_text_does_not_take_the_blame_for_a_slip_elsewhere():
    text = "text: |\n  \xa0Prix: deux"
    assert only(card(f"name: Roll: 2\n{text}")).code == "needs-quotes"
    assert only(card(f"{text}\nname: Roll: 2")).code == "needs-quotes"


@pytest.mark.parametrize("line", ["  \xa0\xa0count: 2", "    \xa0count: 2", "\xa0\n    count: 2"])
def test_a_special_space_before_the_field_after_a_text_is_still_named(line):
    found = only(card("name: A\ntext: |\n  \xa0Prix: deux") + line)
    assert (found.code, found.place.line) == ("tab-indent", 7)


def test_every_file_of_a_set_may_be_saved_by_powershell(tmp_path):
    def redirected(text):
        return codecs.BOM_UTF16_LE + re.sub("\n", "\r\n", text).encode("utf-16-le")

    files = {
        "set.yaml": CUSTOM,
        "more.yaml": "cards:\n- name: Épée\n",
        "layouts/a.yaml": "size: mini\n",
    }
    pack = load_files(tmp_path, {name: redirected(text) for name, text in files.items()})
    assert [piece["name"] for piece in pack.of("cards")] == ["Épée"]
    assert pack.print["layouts"]["a"] == {"size": "mini"}
    assert delvekit.check(tmp_path) == []
