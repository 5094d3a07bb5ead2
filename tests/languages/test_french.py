"""The French that comes with delvekit."""

from functools import cache

import pytest

import delvekit
from delvekit.checks import open_set
from delvekit.languages import in_language
from delvekit.languages.shelves import shelf_for
from delvekit.languages.wanted import wanted_by
from delvekit.pack.markup import plain
from delvekit.pack.speech import speaking, translators
from delvekit.phrases.patterns import decimal
from tests.languages.pseudo import watching


@cache
def party():
    return open_set("party", fit=False)


@cache
def french():
    return in_language(party(), "fr")


def test_every_pattern_of_party_and_every_word_of_its_base_set_is_in_french():
    """Add what this names to templates/translations/fr.po, or to the base set's own."""
    shelf = shelf_for(party().resolved, "fr")
    assert not shelf.broken
    wanted = wanted_by(party().resolved, "fr", every=True)
    assert [key for key in wanted if key not in shelf.entries] == []


def test_the_base_set_fits_in_french_and_says_who_translated_it():
    assert french().diagnostics == []
    assert translators(french().pack) == ["traduit par un modèle (model-translated)"]


@pytest.mark.parametrize(
    ("kind", "id", "rule"),
    [
        ("monsters", "oven-salamander", "Après qu’un personnage l’a touché, ce personnage subit"),
        ("monsters", "overdue-grimoire", "+1 dégât par marqueur d’amende sur lui."),
        ("monsters", "toll-troll", "s’il a au plus la moitié de ses PV, il inflige +2 dégâts."),
        ("monsters", "vending-chest", "frappé un personnage, celui-ci perd un trésor."),
        ("treasures", "hedgehog-waistcoat", "après que le monstre vous a frappé, il subit"),
        ("treasures", "packed-lunch", "lancer, vous pouvez dépenser 1 marqueur de sandwich"),
        ("rooms", "mushroom-pantry", "Après qu’un personnage a touché, il récupère 1 PV."),
    ],
)
def test_verbs_pronouns_and_elisions_agree(kind, id, rule):
    assert rule in " ".join(map(plain, french().pack.print["faces"][kind][id]["rules"]))


def test_a_fraction_has_a_comma():
    with speaking(french().pack):
        assert [decimal(0.35), decimal(2.0)] == ["0,35", "2"]


def test_labels_follow_the_language_when_one_program_prints_in_both():
    for checked, label in [(party(), "MONSTER"), (french(), "MONSTRE"), (party(), "MONSTER")]:
        with watching() as lines:
            delvekit.print_pdf(checked.pack, ids=["toll-troll"])
        assert lines & {"MONSTER", "MONSTRE"} == {label}
