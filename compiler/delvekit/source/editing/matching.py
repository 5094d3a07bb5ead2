"""Which entry of an old list each entry of a new one is, so that it keeps its comments."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from delvekit.source.editing.values import fingerprint, leaves, same

_MOST_COMPARISONS = 2_500


def sources(old: Sequence[Any], new: Sequence[Any]) -> list[int | None]:
    """For each new entry, the old one that it is or was made from."""
    most = min(len(old), len(new))
    head = next((n for n in range(most) if not same(old[n], new[n])), most)
    tail = next((n for n in range(most - head) if not same(old[~n], new[~n])), most - head)
    middle = _sources(old[head : len(old) - tail], new[head : len(new) - tail])
    shifted = [None if at is None else at + head for at in middle]
    return [*range(head), *shifted, *range(len(old) - tail, len(old))]


def _sources(old: Sequence[Any], new: Sequence[Any]) -> list[int | None]:
    before, after = list(map(fingerprint, old)), list(map(fingerprint, new))
    found: list[int | None] = [None] * len(new)
    if len(old) == len(new) and sorted(before) != sorted(after):
        found = [at if before[at] == each else None for at, each in enumerate(after)]
    else:
        for start, to, size in SequenceMatcher(None, before, after).get_matching_blocks():
            found[to : to + size] = range(start, start + size)
    moved: dict[str, deque[int]] = defaultdict(deque)
    for at in _unclaimed(found, len(old)):
        moved[before[at]].append(at)
    for to, each in enumerate(after):
        if found[to] is None and moved[each]:
            found[to] = moved[each].popleft()
    _pair_the_alike(old, new, found)
    free = set(_unclaimed(found, len(old)))
    for to in range(len(new)):  # What stands where another stood was retyped.
        above = found[to - 1] if to else -1
        if found[to] is None and above is not None and above + 1 in free:
            found[to] = above + 1
            free.remove(above + 1)
    return found


def _unclaimed(found: list[int | None], count: int) -> list[int]:
    return sorted(set(range(count)).difference(found))


def _pair_the_alike(old: Sequence[Any], new: Sequence[Any], found: list[int | None]) -> None:
    free = {at: _traits(old[at]) for at in _unclaimed(found, len(old))}
    open_ = {to: _traits(new[to]) for to, at in enumerate(found) if at is None}
    if len(free) * len(open_) > _MOST_COMPARISONS:
        return
    scores = [
        (-len(one & other) / len(one | other), abs(at - to), at, to)
        for at, one in free.items()
        for to, other in open_.items()
        if one & other
    ]
    for _, _, at, to in sorted(scores):
        if at in free and found[to] is None:
            found[to] = at
            del free[at]


def _traits(value: Any) -> set[tuple[object, ...]]:
    found = [(path, fingerprint(each)) for path, each in leaves(value) if path]
    return {*found, *((path,) for path, _ in found)}


def unmoved(order: Sequence[int | None]) -> set[int]:
    """The most old entries that are still in their old order."""
    ends: list[int] = []
    before: dict[int, int | None] = {}
    for at in (each for each in order if each is not None):
        length = bisect_left(ends, at)
        before[at] = ends[length - 1] if length else None
        ends[length : length + 1] = [at]
    kept, last = set(), ends[-1] if ends else None
    while last is not None:
        kept.add(last)
        last = before[last]
    return kept
