"""Every word that a layout or the press prints comes from a pattern that Babel can extract."""

import re
from gettext import NullTranslations

import pytest
import yaml

from delvekit.bundled import TEMPLATES
from delvekit.phrases import translated
from tests.games.hosts import HOSTS
from tests.press.pdfs import line_of, make_set, only_fault, pages, pdf_of, text_of


def texts(data):
    if isinstance(data, dict | list):
        return [
            t for each in (data.values() if isinstance(data, dict) else data) for t in texts(each)
        ]
    return [data] if isinstance(data, str) else []


@pytest.mark.parametrize("folder", [".", *HOSTS])
def test_no_bundled_layout_has_a_capitalised_word_outside_a_pattern(folder):
    """Such a label may lie in a branch that no sample set prints."""
    pattern = re.compile(r"""\b(phrase|plural)\((\s*('[^']*'|"[^"]*"),?)+""")
    assert not [
        (file.name, text)
        for file in (TEMPLATES / "layouts" / folder).glob("*.yaml")
        for text in texts(yaml.safe_load(file.read_bytes()))
        if re.search(r"\b[A-Z][a-z]", pattern.sub("", text))
    ]


def labelled(folder, label, *cards, let="{}"):
    layout = f'let: {let}\nfront:\n  - text: "{{{{ {label} }}}}"\n'
    return make_set(folder, {"layouts/cards.yaml": layout}, cards=[*cards] or [{"name": "Ace"}])


def printed(folder):
    return [text_of(page) for page in pages(pdf_of(folder, single=True))]


@pytest.mark.parametrize("pattern", ["By {name}", "**By** {name}"])
def test_what_fills_a_place_prints_as_it_is(tmp_path, pattern):
    name = r"*a*\[heart]{name}{{1}}"
    folder = labelled(tmp_path, f"phrase('{pattern}', name=piece.name)", {"name": name})
    assert printed(folder) == [f"By{name}"]


def test_a_place_takes_lists_numbers_markup_and_nothing(tmp_path):
    label = "phrase('{a}/{b}/{c}/{d}', a=['x', '*'], b=6 / 2, c='**y**' | markup, d=piece.type)"
    assert printed(labelled(tmp_path, label)) == ["x,*/3/y/"]


def test_a_plural_follows_its_number(tmp_path):
    cards = [{"name": str(n), "stats": {"n": n}} for n in (0, 1, 2)]
    folder = labelled(tmp_path, "plural('{n} imp', '{n} imps', piece.stats.n)", *cards)
    assert printed(folder) == ["0imps", "1imp", "2imps"]


def test_a_translation_may_move_the_places_and_lasts_for_its_print_alone(tmp_path):
    class Reversed(NullTranslations):
        def gettext(self, pattern):
            return " ".join(reversed(pattern.split()))

    folder = labelled(tmp_path, "phrase('By {name}', name='me')")
    with translated(Reversed()):
        assert printed(folder) == ["meBy"]
    assert printed(folder) == ["Byme"]


def test_a_layout_may_still_name_a_value_phrase(tmp_path):
    let = """{word: "{{ phrase('Hi') }}", phrase: "{{ word }}!"}"""
    assert printed(labelled(tmp_path, "phrase", let=let)) == ["Hi!"]


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ("phrase(piece.name)", "written out"),
        ("plural('a', 'b')", "written out"),
        ("phrase('By {who}')", "Nothing fills {who}"),
        ("phrase('{who.upper}', who='a')", "must hold one name"),
        ("phrase('{who:>999}', who='a')", "must hold one name"),
        ("plural('a', 'b', piece.name)", "needs a whole number"),
        ("phrase('{a}{a}{a}', a='x' * 90000)", "past the limit"),
    ],
)
def test_a_faulty_label_is_reported_at_its_line(tmp_path, label, message):
    found = only_fault(labelled(tmp_path, label))
    assert message in found.message
    assert label in line_of(found)
