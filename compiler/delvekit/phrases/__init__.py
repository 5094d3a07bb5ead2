"""Printed language. Every printed word of ours comes from a whole pattern with named places."""

from delvekit.phrases.clauses import IT, THEY, YOU, Clause, Noun, Order, Said, joined, merged
from delvekit.phrases.patterns import (
    Pattern,
    Plural,
    a,
    all_of,
    any_of,
    capital,
    commas,
    own_word,
    phrase,
    phrase_in,
    plural,
    sentence,
    sentences,
    signed,
    title,
    translated,
)

__all__ = [
    "IT", "THEY", "YOU", "Clause", "Noun", "Order", "Pattern", "Plural", "Said", "a", "all_of",
    "any_of", "capital", "commas", "joined", "merged", "own_word", "phrase", "phrase_in", "plural",
    "sentence", "sentences", "signed", "title", "translated",
]  # fmt: skip
