"""Clauses agree with their subjects, and what fills a place stays as it is."""

from delvekit.phrases import IT, THEY, YOU, joined, plural


def test_a_clause_agrees_with_its_subject_and_names_it_once():
    def steps(*subjects):
        return joined([who.does("{who} heals {n}", "{who} heal {n}", n=1) for who in subjects])

    assert steps(IT, IT) == "it heals 1 and heals 1"
    assert steps(THEY, IT) == "they heal 1 and it heals 1"
    assert steps(YOU, IT, YOU) == "heal 1, it heals 1 and you heal 1"


def test_what_fills_a_place_is_never_read_as_a_pattern():
    assert plural("{n} {name} coin", "{n} {name} coins", 2, name="{n}") == "2 {n} coins"
