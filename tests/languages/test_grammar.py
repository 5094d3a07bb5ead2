"""Marks, forms and joins, and all that a translation may not hold."""

import pytest

from delvekit.languages.flaws import flaw
from delvekit.phrases import THEY, Noun, Pattern, a, joined, phrase, plural, translated
from delvekit.phrases.catalogue import JOINS, Catalogue

POLISH = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"


def speaking(entries, **more):
    entries = {key if isinstance(key, tuple) else ("", key): v for key, v in entries.items()}
    listed = {key: [v] if isinstance(v, str) else v for key, v in entries.items()}
    return translated(Catalogue(listed, {2: "n > 1", 3: POLISH}))


def test_each_plural_follows_the_rule_of_its_own_catalogue():
    with speaking({"{n} imp": ["{n} a", "{n} b", "{n} c"], "{n} cat": ["{n} x", "{n} y"]}):
        assert [plural("{n} imp", "{n} imps", n) for n in (1, 22, 12)] == ["1 a", "22 b", "12 c"]
        assert [plural("{n} cat", "{n} cats", n) for n in (0, 2)] == ["0 x", "2 y"]
        assert plural("{n} dog", "{n} dogs", 0) == "0 dogs"


def test_an_article_agrees_with_a_name_even_in_bold_or_within_a_phrase():
    entries = {
        ("name", "Spider"): "{#f}Mygale",
        ("name", "The King"): "Le Roi",
        "a {noun}": "{noun?the=|f=une |un }{noun}",
        "red {noun}": "{=noun}{noun} rouge",
    }
    with speaking(entries):
        assert [a("**Mygale**"), a("Le Roi"), a("Rat")] == ["une **Mygale**", "Le Roi", "un Rat"]
        assert a(phrase("red {noun}", noun="Mygale")) == "une Mygale rouge"


def test_a_form_reaches_the_clauses_within_a_list():
    entries = {
        "pay": "{?inf=payer|payez}",
        "run": "{?inf=fuir|fuyez}",
        "{others} and {last}": "{others} et {last}",
        "you may {act}": "vous pouvez {act:inf}",
    }
    with speaking(entries):
        steps = joined([phrase("pay"), phrase("run")])
        assert steps == "payez et fuyez"
        assert phrase("you may {act}", act=steps) == "vous pouvez payer et fuir"


def test_a_clause_agrees_with_a_subject_that_it_leaves_out():
    entries = {
        "she": "{#f}elle",
        "they": "{#singular}il",
        "{who} is hit": "{who} est touché{who?f=e}",
        "{others} and {last}": "{others} et {last}",
    }
    with speaking(entries):
        twice = [Noun(Pattern("she")).states("{who} is hit", "{who} are hit")] * 2
        assert joined(twice) == "elle est touchée et est touchée"
        assert str(THEY.states("{who} is hit", "{who} are hit")) == "il est touché"


@pytest.mark.parametrize(
    ("filling", "said"),
    [
        ("le roi", "Du roi"),
        ("Élise", "D’Élise"),
        ("Le Roi", "De Le Roi"),
        ("leur roi", "De leur roi"),
        ("la mer de le", "De la mer de le"),
    ],
)
def test_words_run_together_only_where_a_pattern_meets_a_place(filling, said):
    with speaking({JOINS: "de + le = du\nde + * = d’", "Of {x}": "De {x}"}):
        assert phrase("Of {x}", x=filling) == said


def test_what_fills_a_place_is_never_read_as_grammar():
    with speaking({"By {x}": "Par {x}"}):
        assert phrase("By {x}", x="{x}{#f}{x?a=b|c}") == "Par {x}{#f}{x?a=b|c}"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[gem] {who.__class__}", "is no place"),
        ("[gem] {who[0]}", "is no place"),
        ("[gem] {who!r}", "is no place"),
        ("[gem] {who:>999999}", "is no place"),
        ("[gem] {0}", "is no place"),
        ("[gem] {who} {qui}", "Nothing fills {qui}"),
        ("[gem] rien", "leaves out {who}"),
        ("[gem] {who}{who}", "more often"),
        ("[gem] {who?f=a", "never closed"),
        ("[gem] {who?a|f=b}", "Only the last way"),
        ("[gem] " + "{who?" * 9 + "}" * 9, "deep"),
        ("[gem] [{who}]", "Its icons"),
        ("[gem] [{who:x}]", "is markup"),
        ("[gem] \\{who}", "is markup"),
        ("[gem] *{who}*", "is markup"),
        ("{who}", "Its icons"),
        ("[gem] {who}\x1b", "control character"),
        ("[gem] \ufff9{who}", "control character"),
        ("[gem]\n{who}", "one line"),
    ],
)
def test_a_pattern_that_could_misprint_is_refused_with_its_reason(text, why):
    assert why in flaw(("", "{who} wins [gem]"), ["{who} wins [gem]"], [text])


@pytest.mark.parametrize(
    ("key", "text", "why"),
    [
        (("name", "Range N"), "Portée", "ends in N"),
        (("name", "Rat"), "Rate{#f}", "very start"),
        (("name", "Rat"), "{#f}", "no words"),
        (("text", "It heals N."), "Il guérit.", "lacks the N"),
        (JOINS, "de le du", "is not a rule"),
    ],
)
def test_a_faulty_name_text_or_join_is_refused_with_its_reason(key, text, why):
    assert why in flaw(key, key[1:], [text])
