"""Which known word a person meant. Words that merely share some letters are not offered."""

import re
from collections.abc import Collection

_WORD = re.compile(r"[^\W_]{3,}")
_LONGEST = 100
_SMALL_WORDS = {"at", "of", "on", "the", "when"}


def closest(word: str, known: Collection[str], cutoff: float = 0.6) -> str | None:
    """`cutoff` is the least share of letters in common, as difflib counts it."""
    from difflib import get_close_matches  # A sound set needs none.

    word = word[:_LONGEST]
    if "_" in word and word not in known:
        gist = _gist(word)
        if reworded := next((name for name in known if _gist(name[:_LONGEST]) == gist), None):
            return reworded
    alike = get_close_matches(word, known, n=5, cutoff=cutoff)
    swapped = [name for name in known if _is_swap(word, name)]
    if word in alike or not swapped:
        return next((name for name in alike if _may_mean(word, name[:_LONGEST])), None)
    return swapped[0]


def _gist(name: str) -> set[str]:
    """`end_of_round` and `round_ends` have the same."""
    return {word.removesuffix("s") for word in name.split("_")} - _SMALL_WORDS


def _is_swap(word: str, name: str) -> bool:
    """Two neighbours swapped leave too little of a short word for difflib."""
    return len(word) == len(name) and sorted(word) == sorted(name) and _slips(word, name) == 1


def _may_mean(word: str, name: str) -> bool:
    """It is mistyped, or cut short, or drawn out, or has one of its words right."""
    short, long = sorted((word, name), key=len)
    # Few people get the first letter wrong, and other letters too.
    allowed = (len(long) + (word[:1] == name[:1])) // 3
    return (
        _slips(word, name) <= max(1, allowed)
        or long.startswith(short)
        or bool((set(_WORD.findall(word)) - {"the"}) & set(_WORD.findall(name)))
    )


def _slips(word: str, name: str) -> int:
    """How many letters must be added, dropped, changed, or swapped with a neighbour."""
    rows = [list(range(len(name) + 1))]
    for i, typed in enumerate(word, 1):
        above, row = rows[-1], [i]
        for j, wanted in enumerate(name, 1):
            least = min(above[j] + 1, row[-1] + 1, above[j - 1] + (typed != wanted))
            if i > 1 and j > 1 and (word[i - 2], typed) == (wanted, name[j - 2]):
                least = min(least, rows[-2][j - 2] + 1)
            row.append(least)
        rows.append(row)
    return rows[-1][-1]
