"""A layout that reads a field which no piece has."""

import json

import pytest

import delvekit
from tests.press.pdfs import make_set, only_fault
from tests.support import write_files

CARDS = [{"name": "A", "fields": {"rarity": "rare", "Set Code": "X1"}}, {"name": "B"}]


def reading(folder, expression, cards=CARDS, layout="cards"):
    text = "size: poker\nfront:\n  - text: " + json.dumps("{{ " + expression + " }}")
    return make_set(folder, {f"layouts/{layout}.yaml": text}, cards=cards)


@pytest.mark.parametrize(
    ("expression", "hint"),
    [
        ("piece.feilds.rarity", "'fields'"),
        ("piece.feilds.rarity or 'common'", "'fields'"),
        ("piece.fields.rartiy | upper", "'rarity'"),
        ("piece.fields['Set code']", "'Set Code'"),
        ("piece.fields.artist", "may be missing"),
        ("piece.data.doses", "may be missing"),
        ("piece.rarity", "may be missing"),
        ("piece.hp", "may be missing"),
        ("face.banner", "may be missing"),
        ("set.nmae", "'name'"),
        ("figures.rounds", "may be missing"),
    ],
)
def test_a_field_that_no_piece_has_is_a_warning_at_its_line(tmp_path, expression, hint):
    folder = reading(tmp_path, expression)
    found = only_fault(folder)
    assert (found.code, found.severity, found.place.line) == ("bad-layout", "warning", 3)
    assert hint in found.hint
    assert delvekit.print_pdf(folder).warnings == [found]


@pytest.mark.parametrize(
    "expression",
    [
        "piece.fields.rarity",
        "piece.fields['Set Code'] if piece.fields",
        "piece.flavor ~ piece.text ~ piece.back.name",
        "piece.fields.artist or ''",
        "piece.fields.artist | default('')",
        "piece.get('artist')",
        "'piece.artist'",
    ],
)
def test_a_field_that_some_have_or_that_may_be_missing_is_no_fault(tmp_path, expression):
    assert delvekit.check(reading(tmp_path, expression)) == []


def test_a_layout_that_draws_nothing_here_may_read_fields_of_other_sets(tmp_path):
    assert delvekit.check(reading(tmp_path, "piece.data.doses", layout="potion")) == []


def test_a_part_is_held_to_the_pieces_that_it_is_drawn_on(tmp_path):
    folder = reading(tmp_path, "piece.data.doses", layout="potion")
    write_files(folder, {"layouts/cards.yaml": "front: [{use: potion}]"})
    assert only_fault(folder).place.file.endswith("potion.yaml")


def aliased(folder, lets, expression):
    layout = {"size": "poker", "let": lets, "front": [{"text": "{{ " + expression + " }}"}]}
    return make_set(folder, {"layouts/cards.yaml": json.dumps(layout)}, cards=CARDS)


@pytest.mark.parametrize(
    ("lets", "expression", "spelt"),
    [
        ({"f": "{{ piece.fields }}"}, "f.rartiy", "f.rartiy"),
        ({"f": "{{ piece.fields or {} }}"}, "f.rartiy", "f.rartiy"),
        ({"f": "{{ p.fields }}", "p": "{{ piece }}"}, "f.rartiy", "f.rartiy"),
        ({"f": "{{ piece.feilds }}"}, "f.rarity", "piece.feilds"),
    ],
)
def test_a_missing_field_is_found_through_a_name_that_let_gives(tmp_path, lets, expression, spelt):
    assert f"No piece has '{spelt}'" in only_fault(aliased(tmp_path, lets, expression)).message


@pytest.mark.parametrize(
    ("value", "expression"),
    [
        ("{{ piece.fields }}", "f.rarity"),
        ("{{ piece.fields }}", "f.artist or ''"),
        ("{{ piece.fields or {'artist': 'me'} }}", "f.artist"),
    ],
)
def test_a_name_that_let_gives_may_read_what_is_there(tmp_path, value, expression):
    assert delvekit.check(aliased(tmp_path, {"f": value}, expression)) == []
