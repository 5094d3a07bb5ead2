"""The few names worth comparing with a wrong one. Comparing each with all would take minutes."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

FEW = 50
"""So many names are simply all compared."""
_KEPT, _WEIGHED, _MOST_VOTES = 12, 200, 3_000


def shortlist(word: str, known: Iterable[str]) -> list[str]:
    names = tuple(known)
    return list(names) if len(names) <= FEW else _index(names).like(word)


class _Index:
    def __init__(self, names: tuple[str, ...]) -> None:
        self._holders: dict[str, list[str]] = {}
        for name in names:
            for scrap in _scraps(name):
                self._holders.setdefault(scrap, []).append(name)

    def like(self, word: str) -> list[str]:
        """The names that share most scraps with it. Rare scraps tell most, so they vote first."""
        votes: Counter[str] = Counter()
        left = _MOST_VOTES
        for holders in sorted((self._holders.get(scrap, []) for scrap in _scraps(word)), key=len):
            votes.update(holders[:left])
            left = max(0, left - len(holders))
        leading = votes.most_common(_WEIGHED)
        leading.sort(key=lambda each: -each[1] / (len(each[0]) + len(word)))
        swapped = self._holders.get(_letters(word), [])[:_KEPT]
        return list(dict.fromkeys([*swapped, *(name for name, _ in leading[:_KEPT])]))


_index = lru_cache(maxsize=16)(_Index)


def _scraps(name: str) -> list[str]:
    """Its runs of two and three characters, and its letters in any order."""
    text = f" {name[:100].casefold()} "
    runs = (text[at : at + size] for size in (2, 3) for at in range(len(text) - size + 1))
    return [*dict.fromkeys(runs), _letters(name)]


def _letters(name: str) -> str:
    return "\n" + "".join(sorted(name[:100].casefold()))
