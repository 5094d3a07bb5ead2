"""Every word that a layout or the press prints comes from a pattern that Babel can extract."""

import json
import os
import re
import subprocess
import sys
from gettext import NullTranslations
from pathlib import Path

import pytest
import yaml
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

from delvekit.bundled import TEMPLATES
from delvekit.pack import markup
from delvekit.phrases import translated
from tests.abilities.test_patterns import SAMPLES, english, texts
from tests.games.hosts import HOSTS
from tests.press.pdfs import line_of, make_set, only_fault, pages, pdf_of, text_of

ROOT = Path(__file__).parents[3]
NUMERALS = {"ii", "iii", "iv"}


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    file = tmp_path_factory.mktemp("catalogue") / "delvekit.pot"
    command = ["pybabel", "-q", "extract", "-F", ROOT / "babel.cfg", "-o", file, ROOT]
    CommandLineInterface().run([*map(str, command)])
    with file.open("rb") as opened:
        return {(m.context, m.id[0] if m.pluralizable else m.id) for m in read_po(opened)}


def left_in_english(catalogue, *sources):
    command = [sys.executable, "-m", "tests.press.pseudo", *map(str, sources)]
    path = {"PYTHONPATH": str(ROOT / "compiler")}
    said = json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | path))
    assert {tuple(each) for each in said["asked"]} - catalogue == set()
    written = {
        form.strip().rstrip(".")
        for _, text in texts(said["written"])
        for line in text.splitlines()
        for form in (line, "".join(span.text for span in markup.parse(line) if not span.icon))
    }
    longest_first = sorted(filter(english, written), key=len, reverse=True)
    theirs = "|".join(re.escape(text).replace("_", "[_ ]") for text in longest_first)
    # Within a sentence of ours, their quotes are curled.
    theirs = theirs.replace("'", "['‘’]").replace('"', '["“”]')
    designers = re.compile(rf"(?<![a-z])({theirs})(?![a-z])", re.IGNORECASE)
    return {text for text in said["printed"] if english(designers.sub("", text)) - NUMERALS}


@pytest.mark.parametrize("game", HOSTS)
def test_a_translated_print_keeps_no_english_but_its_designers(game, catalogue):
    assert left_in_english(catalogue, game, SAMPLES / f"{game}.yaml") == set()


def test_tiled_pages_are_translated_and_a_layouts_plain_words_are_not(tmp_path, catalogue):
    layouts = {
        "layouts/cards.yaml": "{size: poker, front: [{text: Plain words}], back: [{text: '1'}]}",
        "layouts/big.yaml": "{size: 400mm, front: [{text: '{{ piece.name }}'}]}",
    }
    folder = make_set(tmp_path, layouts, cards=[{"name": "Ace"}, {"name": "Map", "layout": "big"}])
    assert left_in_english(catalogue, folder) == {"Plain words"}


@pytest.mark.parametrize("folder", [".", *HOSTS])
def test_no_bundled_layout_has_a_capitalised_word_outside_a_pattern(folder):
    """A label such as Monster may also be a designer's word, which the print above lets pass."""
    pattern = re.compile(r"""\b(phrase|plural)\((\s*('[^']*'|"[^"]*"),?)+""")
    assert not [
        (file.name, text)
        for file in (TEMPLATES / "layouts" / folder).glob("*.yaml")
        for _, text in texts(yaml.safe_load(file.read_bytes()))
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
