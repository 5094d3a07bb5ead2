"""Right-to-left text, by Unicode's bidirectional algorithm."""

import re
from collections.abc import Sequence
from itertools import groupby, islice

from delvekit.press.type.measuring import Part, Word, reshaped
from delvekit.regexes import regex

_RIGHT_TO_LEFT = regex(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "syr", "ug", "ur", "yi")
_OBJECT = "\ufffc"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def directed(words: Sequence[Word], language: str) -> tuple[list[Word], bool]:
    """The words with their levels, shaped in their directions; and whether the whole runs left.

    That goes by its first letter, unless the set's language is written from right to left.
    """
    from bidi import get_base_level

    text = "".join(
        " " * bool(word.gap) + "".join(p.text if p.shaper else _OBJECT for p in word.parts)
        for word in words
    )
    is_rtl = language.partition("-")[0].lower() in _LANGUAGES or bool(text and get_base_level(text))
    levels = iter(_levels(text, is_rtl))
    found = []
    for word in words:
        level = next(levels) if word.gap else 0
        parts: list[Part] = []
        for part in word.parts:
            if not part.shaper or part.text == " ":
                parts.append(part._replace(level=next(levels)))
                continue
            own = zip(islice(levels, len(part.text)), part.text, strict=True)
            for each, run in groupby(own, key=lambda pair: pair[0]):
                parts.append(reshaped(part, "".join(char for _, char in run), each))
        found.append(Word(sum(p.width for p in parts), word.gap, tuple(parts), word.odd, level))
    return found, is_rtl


def _levels(text: str, is_rtl: bool) -> list[int]:
    """The library tells its levels only in its account of its work, one for each UTF-8 byte."""
    from bidi import get_display

    if not text:
        return []
    account = str(get_display(text, base_dir="R" if is_rtl else "L", debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", account.rpartition("levels: [")[2])
    starts = (byte & 0xC0 != 0x80 for byte in text.encode())
    return [int(level) for level, is_start in zip(by_byte, starts, strict=False) if is_start]


def from_the_left(parts: list[Part]) -> list[Part]:
    """A line's parts as the eye meets them: each deeper level is reversed once more."""
    for level in range(max((part.level for part in parts), default=0), 0, -1):
        runs = [(deep, list(run)) for deep, run in groupby(parts, lambda p: p.level >= level)]  # noqa: B023
        parts = [part for deep, run in runs for part in (run[::-1] if deep else run)]
    return parts
