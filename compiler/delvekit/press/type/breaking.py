"""Where a line may break within a stretch of text that has no spaces."""

import re
from functools import cache, lru_cache
from typing import Any

from delvekit.press.type.shaping import SOFT_HYPHEN
from delvekit.regexes import regex

_IDEOGRAPH = "\u2e80-\u30ff\u3190-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．・：；？！）］｝〕〉》」』】ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々…”’,.:;?!)"
)
_NEVER_LAST = "（［｛〔〈《「『【“‘("
_DASHED = r"(?<=[^\W\d][-/])(?=[^\W\d])|(?<=\w—)(?=\w)|\u200b"
_UNSPACED = "\u0e00-\u109f\u1200-\u139f\u1780-\u17ff\u1950-\u1cff\ua000-\uabff\U0001f000-\U0001faff"
_LONG_WORD = regex(rf"(?<![\w{SOFT_HYPHEN}])[^\W\d_]{{6,100}}(?![\w{SOFT_HYPHEN}])")
_DICTIONARIES = {"en": "en_US", "no": "nb"}


@cache
def _pattern(is_ascii: bool) -> re.Pattern[str]:
    """The wide ranges take milliseconds to compile, and most sets need none of them."""
    between = rf"(?:(?<=[{_IDEOGRAPH}])|(?=[{_IDEOGRAPH}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
    return re.compile(_DASHED if is_ascii else f"{_DASHED}|{between}")


@cache
def _unspaced(with_ideographs: bool) -> re.Pattern[str]:
    return re.compile(f"[{_UNSPACED}{_IDEOGRAPH * with_ideographs}]")


def pieces(token: str, language: str, is_bare: bool) -> list[str]:
    """Scripts without spaces are broken by ICU, which has dictionaries for Thai and its kin.

    Bare text breaks between any ideographs, which is sometimes tighter than ICU's rules.
    """
    if not token:
        return []
    highest = max(token)
    is_spaced = highest < "\u0e00" or all(c < "\u0e00" or "\u2000" <= c < "\u2e80" for c in token)
    if not is_spaced and _unspaced(not is_bare).search(token):
        from icu4py.breakers import LineBreaker

        if not re.search("[\ud800-\udfff]", token):
            return list(LineBreaker(token, language))
    return [piece for piece in _pattern(highest < "\u2e80").split(token) if piece]


def is_between(before: str, after: str) -> bool:
    """Whether a line may break between two characters of different styles."""
    pair = before + after
    return bool(_pattern(max(pair) < "\u2e80").match(pair, 1))


def hyphenated(text: str, language: str) -> str:
    """With soft hyphens in each long word that has none. Some languages have no dictionary."""
    return _LONG_WORD.sub(lambda found: _syllables(found[0], language), text)


@lru_cache(maxsize=10_000)
def _syllables(word: str, language: str) -> str:
    dictionary = _dictionary(language)
    if dictionary is None or len(word.lower()) != len(word):
        return word
    # A place with `data` changes the spelling, as some in Hungarian do.
    places = [at for at in dictionary.positions(word) if not at.data]
    return SOFT_HYPHEN.join(word[a:b] for a, b in zip([0, *places], [*places, None], strict=True))


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    first, *rest = language.lower().split("-")
    name = "_".join([first, *(part.upper() if len(part) == 2 else part.title() for part in rest)])
    found = pyphen.language_fallback(_DICTIONARIES.get(name, name))
    return found and pyphen.Pyphen(lang=found, left=2, right=3)
