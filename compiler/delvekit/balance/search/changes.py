"""The smallest changes that bring a dungeon to a target.

Each dial is turned as far as it goes. Those that get there are turned back to where they just do,
and confirmed. If none does, the one that does most for its size is kept, and the rest are tried on
top of it. A dial that leads away is dropped, so nobody need know which way a number works.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeAlias

from delvekit.balance.runner.match import Match
from delvekit.balance.search.aim import Aim, Stopped
from delvekit.balance.search.target import Measured
from delvekit.engine import PieceRef
from delvekit.games.design import Change, Dial
from delvekit.pack import Source

Changes: TypeAlias = tuple[Change, ...]
MOST_CHANGES = 4
_DIALS, _AGAIN, _PROPOSALS, _CONFIRMATIONS = 10, 4, 3, 3
# These are distances from the middle of the target, whose edge is at 1.
_NEAR, _WORTH_CONFIRMING, _WORTH_A_LOOK = 0.5, 1.5, 2.5


class Revisions(Protocol):
    def dials(self, harder: bool | None, fired: Counter[Source]) -> Sequence[Dial]:
        """For None, those of both ways."""

    def match(self, changes: Changes) -> Match | None:
        """The game with these changes made, or None if they would make it illegal."""

    def late_piece(self, changes: Changes) -> PieceRef | None:
        """The one piece that they change, if a game is the same until that appears."""

    def prints(self, changes: Changes) -> bool:
        """The slow rest of the check, which only a result needs."""


class Proposal(NamedTuple):
    changes: Changes
    measured: Measured
    is_confirmed: bool = True
    """Measured on games that played no part in finding it."""

    @property
    def size(self) -> float:
        return sum(change.size for change in self.changes)


@dataclass
class Search:
    aim: Aim
    revisions: Revisions
    before: Measured | None = None
    confirmed: list[Proposal] = field(default_factory=list)
    gains: dict[tuple[int, int, str], float] = field(default_factory=dict)
    """What each dial did when it was last tried: by figure, way and its first change."""

    @property
    def proposals(self) -> list[Proposal]:
        """Those that reach the target, the smallest first; or else the nearest found."""
        target = self.aim.target
        if met := [each for each in self.confirmed if target.is_met(each.measured)]:
            return sorted(met, key=lambda each: each.size)
        if self.before is None:
            return []
        known = [Proposal((), self.before), *self.confirmed]
        nearest = min(known, key=lambda each: target.miss(each.measured))
        return [nearest] if nearest.changes else []

    def run(self) -> None:
        with suppress(Stopped):
            self.before = self.aim.survey(self.match(()))
            now = Proposal((), self.before)
            while not self.aim.target.is_met(now.measured) or not now.is_confirmed:
                more = _Round(self, now).best() if len(now.changes) < MOST_CHANGES else None
                if more is None:
                    if not now.is_confirmed:
                        self.confirm(now.changes)
                    break
                now = more
            if self.aim.target.is_puzzle:
                self.confirmed = [self._pared(each) for each in self.confirmed]

    def match(self, changes: Changes) -> Match:
        match = self.revisions.match(changes)
        assert match is not None
        if match not in self.aim.late and (piece := self.revisions.late_piece(changes)):
            self.aim.late[match] = piece
        return match

    def confirm(self, changes: Changes) -> Proposal | None:
        if not self.revisions.prints(changes):
            return None
        self.confirmed.append(Proposal(changes, self.aim.confirm(self.match(changes))))
        return self.confirmed[-1]

    def _pared(self, found: Proposal) -> Proposal:
        """A puzzle gives no sign of being nearly solved, so its first changes were guesses."""
        for guess in found.changes[:-1]:
            rest = tuple(each for each in found.changes if each is not guess)
            match = self.revisions.match(rest)
            if match and self.aim.target.is_met(self.aim.confirm(match)):
                found = found._replace(changes=rest)
        return found


class _Round:
    """One more change, on top of those made, for the figure that is furthest off."""

    def __init__(self, search: Search, now: Proposal) -> None:
        self.search, self.aim, self.now = search, search.aim, now
        self.target = target = search.aim.target
        offs = target.offs(now.measured)
        self.figure = max(range(len(offs)), key=lambda at: abs(offs[at]))
        self.way, self.gap = 1 if offs[self.figure] > 0 else -1, abs(offs[self.figure])
        of_score = bool(target.score) and self.figure == len(offs) - 1
        self.of_a_seat = not of_score and len(now.measured.win_rates) > 1
        self.games = self.aim.search_games(of_score)
        self.glance = max(1, self.games // 3)
        self.known = now
        """All searches play the same games and share much of their luck, which this takes out."""

    def best(self) -> Proposal | None:
        """The best that one more change gives, unless it is no better."""
        found: list[Proposal] = []
        partway: list[tuple[Dial, float]] = []
        met = 0
        for tried, dial in enumerate(self._dials(), 1):
            left = self._short(dial[-1], self.glance)
            if -1 < left <= (_WORTH_CONFIRMING if met else _WORTH_A_LOOK) and left <= self.gap:
                left = self._short(dial[-1], self.games)
            self.search.gains[self._key(dial)] = self.gap - left
            at = self._rung(dial, left) if left <= 1 else len(dial) - 1
            if left <= 1 and abs(left := self._short(dial[at], self.games)) <= _WORTH_CONFIRMING:
                found += self._settle(dial, at)
            else:
                partway.append((dial[: at + 1], left))
            met = sum(self.target.is_met(each.measured) for each in found)
            if met == _PROPOSALS or (met and tried >= _DIALS // 2):
                break
        if not met:
            if self.target.is_puzzle and partway:
                return Proposal(self._with(partway[0][0][-1]), self.now.measured, False)
            found += self._start(partway)
        best = min([self.now, *found], key=lambda each: self.target.miss(each.measured))
        return None if best is self.now else best

    def _with(self, change: Change) -> Changes:
        return (*self.now.changes, change)

    def _key(self, dial: Dial) -> tuple[int, int, str]:
        return self.figure, self.way, dial[0].words

    def _off(self, measured: Measured) -> float:
        return self.way * self.target.offs(measured)[self.figure]

    def _short(self, change: Change, games: int) -> float:
        """How far a change leaves it from the middle of the target. Less than 0 is past that."""
        ours, known = (
            self._off(self.aim.rough(self.search.match(changes), games))
            for changes in (self._with(change), self.known.changes)
        )
        return ours - known + self._off(self.known.measured)

    def _dials(self) -> Iterator[Dial]:
        """The few that did most before, and then new ones. Each ends on a legal change."""
        search, gains = self.search, self.search.gains
        fired = self.aim.fired(search.match(()))
        dials = search.revisions.dials(None if self.of_a_seat else self.way > 0, fired)
        turned = {(each.kind, each.id, each.field) for each in self.now.changes}
        dials = [each for each in dials if (each[0].kind, each[0].id, each[0].field) not in turned]
        least = -1 if self.target.is_puzzle else 0
        helped = [each for each in dials if gains.get(self._key(each), least) > least]
        helped.sort(key=lambda each: -gains[self._key(each)])
        new = [each for each in dials if self._key(each) not in gains]
        now, tried = search.match(self.now.changes), 0
        for whole in helped[:_AGAIN] + new:
            place, dial = (whole[0].kind, whole[0].id, whole[0].field), list(whole)
            if place in turned:
                continue
            while dial and not search.revisions.match(self._with(dial[-1])):
                del dial[-max(1, len(dial) // 8) :]
            if not dial:
                continue
            top = search.match(self._with(dial[-1]))
            if self.target.is_puzzle or not self.aim.play_alike(now, top, self.glance):
                yield dial
                tried += 1
            if gains.setdefault(self._key(whole), 0) > 1:
                turned.add(place)  # so the other way need not be tried
            if tried == _DIALS:
                return

    def _rung(self, dial: Dial, left: float) -> int:
        """The least change that comes near. It takes the illegal ones that it meets off `dial`."""
        low, high, above, below = -1, len(dial) - 1, self.gap, left
        while high - low > 1:
            share = 0.5 if self.target.is_puzzle else above / max(above - below, 1e-9)
            at = min(high - 1, max(low + 1, round(low + share * (high - low))))
            if not self.search.revisions.match(self._with(dial[at])):
                del dial[at]
                high -= 1
            elif (short := self._short(dial[at], self.games)) > _NEAR:
                low, above = at, short
            else:
                high, below = at, short
                if short >= -_NEAR and not self.target.is_puzzle:
                    return self._least_alike(dial, at)
        return self._least_alike(dial, low if low >= 0 and above < abs(below) else high)

    def _least_alike(self, dial: Dial, at: int) -> int:
        match = self.search.match(self._with(dial[at]))
        while at and self.search.revisions.match(less := self._with(dial[at - 1])):
            if not self.aim.play_alike(self.search.match(less), match, self.glance):
                break
            at -= 1
        return at

    def _settle(self, dial: Dial, at: int) -> list[Proposal]:
        """Confirm a rung, and move along the dial if the search was misled."""
        tried: dict[int, Proposal] = {}
        while at not in tried and len(tried) < _CONFIRMATIONS:
            if (found := self.search.confirm(self._with(dial[at]))) is None:
                break
            tried[at] = found
            if abs(left := self._off(found.measured)) <= 1:
                break
            self.known = found
            further = dial[at + 1 :] if left > 0 else dial[:at][::-1]
            for change in further[: 3 * max(1, at // 4) : max(1, at // 4)]:
                if not self.search.revisions.match(self._with(change)):
                    continue
                short = self._short(change, self.games)
                if abs(short) <= min(_WORTH_CONFIRMING, abs(left) - 0.1):
                    at = self._least_alike(dial, dial.index(change))
                if abs(short) <= 1 or short * left < 0:
                    break
        return list(tried.values())

    def _start(self, partway: list[tuple[Dial, float]]) -> list[Proposal]:
        """The one that does most for its size, among those that do their share; else the most."""
        share = self.gap / (MOST_CHANGES - len(self.now.changes))

        def merit(dial: Dial) -> tuple[bool, float]:
            gain = self.gap - abs(self._short(dial[-1], self.games))
            return (True, gain / dial[-1].size) if gain >= share else (False, gain)

        likely = [dial for dial, _ in sorted(partway, key=lambda each: abs(each[1]))[:_AGAIN]]
        if not likely or merit(best := max(likely, key=merit))[1] <= 0:
            return []
        changes = self._with(best[self._least_alike(best, len(best) - 1)])
        rough = self.aim.rough(self.search.match(changes), self.games)
        # Only a confirmation may end the search, or say that a start which looks no better is.
        if not 1 < self.target.miss(rough) < self.gap:
            return list(filter(None, [self.search.confirm(changes)]))
        return [Proposal(changes, rough, False)]
