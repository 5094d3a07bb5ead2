"""Drafting dungeons until one plays as is wanted."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from delvekit.balance.runner.match import Match
from delvekit.balance.search.aim import Aim, Stopped
from delvekit.balance.search.target import Measured

_ROUNDS, _DRAFTS = 10, 3
_ROUNDS_AT_A_LIMIT = 2
# These are distances from the middle of the target, whose edge is at 1.
_CLOSE = 0.6
"""A confirmation this near ends the search: its own noise then seldom hides a miss."""
_WORTH_A_LOOK = 3


@dataclass(frozen=True)
class Draft:
    dungeon: dict[str, Any]
    match: Match


def nearest_draft(
    aim: Aim, drafters: Iterable[Callable[[float], Draft]]
) -> tuple[Draft, Measured] | None:
    """Each drafter is tried only if those before it fail. None if it is stopped too soon."""
    confirmed: list[tuple[Draft, Measured]] = []
    with suppress(Stopped):
        for draft in drafters:
            for found in _confirmed(aim, draft):
                confirmed.append(found)
            if any(aim.target.is_met(measured) for _, measured in confirmed):
                break
    return min(confirmed, key=lambda each: aim.target.miss(each[1]), default=None)


def _confirmed(aim: Aim, draft: Callable[[float], Draft]) -> Iterator[tuple[Draft, Measured]]:
    """Lean the drafts harder or easier by how the last ones did."""
    target, games = aim.target, aim.search_games(aim.target.score is not None)
    lean, stuck, met = 0.5, 0, 0
    untried: list[tuple[float, Draft]] = []
    seen: list[Match] = []

    def off(match: Match) -> float:
        glance = target.offs(aim.rough(match, max(1, games // 3)))[-1]
        return glance if abs(glance) > _WORTH_A_LOOK else target.offs(aim.rough(match, games))[-1]

    for round in range(1, _ROUNDS + 1):
        offs: list[float] = []
        while len(offs) < _DRAFTS and not (offs and abs(offs[-1]) <= _CLOSE):
            new = draft(lean)
            offs.append(off(new.match))
            if new.match not in seen:
                seen.append(new.match)
                untried.append((abs(offs[-1]), new))
        untried.sort(key=lambda each: each[0])
        stuck += lean in (0, 1)
        is_last = round == _ROUNDS or stuck == _ROUNDS_AT_A_LIMIT
        if untried and (untried[0][0] <= 1 or (is_last and not met)):
            best = untried.pop(0)[1]
            yield best, (measured := aim.confirm(best.match))
            met += target.is_met(measured)
            is_last |= target.miss(measured) <= _CLOSE or met == 2
        if is_last:
            break
        lean = min(1.0, max(0.0, lean + (0.15 if target.score else 0.05) * fmean(offs)))
