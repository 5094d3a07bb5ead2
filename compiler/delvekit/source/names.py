"""Ids, and the names that people probably meant."""

import unicodedata
from collections.abc import Collection, Iterable

from delvekit.diagnostics import suggest
from delvekit.regexes import regex
from delvekit.source.shortlist import FEW, shortlist
from delvekit.spelling import closest

_APOSTROPHES = regex("['’‘ʼ`]")
_NOT_ASCII_WORD = regex("[^a-z0-9]+")

# What people write for a field that we call something else.
_OTHER_WORDS = {
    "hp": ("health", "hit_points", "hitpoints", "life"),
    "damage": ("dmg", "attack"),
    "defense": ("armor", "armour", "def"),
    "level": ("lvl", "tier"),
    "name": ("title",),
    "count": ("qty", "quantity", "copies"),
    "art": ("image", "picture", "img"),
    "text": ("description", "rules", "effect"),
    "flavor": ("description", "quote", "lore"),
    "abilities": ("ability", "powers", "effects"),
    "when": ("trigger", "on"),
    "do": ("effect", "then"),
    "to": ("target",),
    "would": ("before",),
    "each": ("all", "every"),
    "least": ("lowest", "fewest"),
    "most": ("highest",),
}


def fold(text: str) -> str:
    """Text as references and enumerated values compare it."""
    if text.isascii():
        return text.strip().lower()
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text.strip()).casefold())


def slug(name: str) -> str:
    """The default id: letters, marks and digits, with one hyphen for each run of anything else."""
    text = fold(name)
    if text.isascii() and text.replace(" ", "").isalnum():  # most names
        return "-".join(text.split())
    text = _APOSTROPHES.sub("", text)
    if text.isascii():
        return _NOT_ASCII_WORD.sub("-", text).strip("-")
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return "-".join(spaced.split())


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {fold(name): name for name in shortlist(word, known)}
    near = closest(fold(word), folded, cutoff)
    return folded[near] if near else None


def suggest_among(word: str, known: Collection[str]) -> str:
    """`suggest`, for lists that a set can make as long as it likes. A long one is not recited."""
    hint = suggest(word[:100], shortlist(word, known))
    return hint if len(known) <= FEW or hint.startswith("Did") else ""


def nearest_field(word: str, known: Iterable[str]) -> str | None:
    """The field that `word` misspells, or is another word for."""
    fields = list(known)
    meant = {other: field for field in fields[::-1] for other in _OTHER_WORDS.get(field, ())}
    meant |= {field: field for field in fields}
    alike = [field for field in fields if field[:1] == fold(word)[:1]]
    near = nearest(word, meant, cutoff=0.75) or nearest(word, alike, cutoff=0.6)
    return meant[near] if near else None


def mapping_hint(field: str, typed: str) -> str:
    """For text where a mapping with this field belongs."""
    return f"Did you mean {{{field}: ...}}?" + " A space must follow the colon." * (":" in typed)
