"""Drafting dungeons until one is won as often as is wanted."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.runner.match import Match
from delvekit.balance.search.target import TOLERANCE, Aim, Stopped

_ROUNDS, _DRAFTS = 10, 4
_ROUNDS_AT_A_LIMIT = 2
_CLOSE = 0.6 * TOLERANCE
"""A confirmation this near ends the search: its own noise then seldom hides a miss."""


@dataclass(frozen=True)
class Draft:
    dungeon: dict[str, Any]
    match: Match


def nearest_draft(
    aim: Aim, drafters: Iterable[Callable[[float], Draft]]
) -> tuple[Draft, Estimate] | None:
    """Each drafter is tried only if those before it fail. None if it is stopped too soon."""
    confirmed: list[tuple[Draft, Estimate]] = []
    with suppress(Stopped):
        for draft in drafters:
            for found in _confirmed(aim, draft):
                confirmed.append(found)
            if any(aim.is_met(measured) for _, measured in confirmed):
                break
    return min(confirmed, key=lambda each: aim.miss(each[1].value), default=None)


def _confirmed(aim: Aim, draft: Callable[[float], Draft]) -> Iterator[tuple[Draft, Estimate]]:
    """Lean the drafts harder or easier by how the last ones did."""
    lean, stuck = 0.5, 0
    untried: list[tuple[float, Draft]] = []
    for round in range(1, _ROUNDS + 1):
        drafts = [draft(lean) for _ in range(_DRAFTS)]
        rates = aim.rough([each.match for each in drafts])
        untried += zip(map(aim.miss, rates), drafts, strict=True)
        untried.sort(key=lambda each: each[0])
        stuck += lean in (0, 1)
        is_last = round == _ROUNDS or stuck == _ROUNDS_AT_A_LIMIT
        if untried[0][0] <= TOLERANCE or is_last:
            best = untried.pop(0)[1]
            yield best, (measured := aim.confirm(best.match))
            is_last |= aim.miss(measured.value) <= _CLOSE
        if is_last:
            break
        lean = min(1.0, max(0.0, lean + 1.2 * (fmean(rates) - aim.target)))
