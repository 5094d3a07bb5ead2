"""The smallest changes that bring a dungeon to a target win rate.

Each dial is turned as far as it goes. Those that get there are bisected and confirmed. If none
does, the one that does most for its size is kept, and the rest are tried on top of it.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from delvekit.balance.measures.statistics import Estimate
from delvekit.balance.runner.match import Match
from delvekit.balance.search.target import TOLERANCE, Aim, Stopped
from delvekit.games.design import Change

Changes = tuple[Change, ...]
MOST_CHANGES = 4
_DIALS, _PROPOSALS, _CONFIRMATIONS = 8, 3, 3


@dataclass(frozen=True)
class Proposal:
    changes: Changes
    win_rate: Estimate
    """On games that played no part in finding it."""

    @property
    def size(self) -> float:
        return sum(change.size for change in self.changes)


@dataclass
class Search:
    aim: Aim
    revised: Callable[[Changes], Match | None]
    """The game with these changes made, or None if they would make it illegal."""
    before: Estimate | None = None
    confirmed: list[Proposal] = field(default_factory=list)

    @property
    def proposals(self) -> list[Proposal]:
        """Those that reach the target, the smallest first; or else the nearest found."""
        if met := [each for each in self.confirmed if self.aim.is_met(each.win_rate)]:
            return sorted(met, key=lambda each: each.size)
        nearest = sorted(self.confirmed, key=lambda each: self.aim.miss(each.win_rate.value))
        return nearest[:1]

    def run(self) -> None:
        with suppress(Stopped):
            self.before = self.aim.confirm(self._match(()))
            now: Proposal | None = Proposal((), self.before)
            while now and not self.aim.is_met(now.win_rate) and len(now.changes) < MOST_CHANGES:
                now = self._one_more(now)

    def _match(self, changes: Changes) -> Match:
        match = self.revised(changes)
        assert match is not None
        return match

    def _one_more(self, now: Proposal) -> Proposal | None:
        """The best that one more change gives, unless it is no better."""
        aim, match = self.aim, self._match(now.changes)
        harder = now.win_rate.value > aim.target
        # All searches play the same games, and so share much of their luck. This takes it out.
        luck = aim.rough([match])[0] - now.win_rate.value

        def short(candidates: Sequence[Changes]) -> list[float]:
            rates = aim.rough([self._match(each) for each in candidates])
            return [(rate - luck - aim.target) * (1 if harder else -1) for rate in rates]

        ladders = self._ladders(match, now.changes, harder)
        tops = short([ladder[-1] for ladder in ladders])
        reaching = [ladder for ladder, gap in zip(ladders, tops, strict=True) if gap <= TOLERANCE]
        rungs = [(ladder, _first_to_reach(ladder, short)) for ladder in reaching[: _PROPOSALS + 1]]
        rungs.sort(key=lambda found: found[0][found[1]][-1].size)
        found = [self._settle(ladder, at, harder) for ladder, at in rungs[:_PROPOSALS]]
        if ladders and not found:
            ladder = _best_start(ladders, tops, aim.miss(now.win_rate.value))
            found = [self._settle(ladder, len(ladder) - 1, harder)]
        best = min([now, *found], key=lambda each: aim.miss(each.win_rate.value))
        self.confirmed += [each for each in found if each is best or aim.is_met(each.win_rate)]
        return None if best is now else best

    def _ladders(self, match: Match, made: Changes, harder: bool) -> list[list[Changes]]:
        assert match.play.designer is not None
        turned = {(change.kind, change.id, change.field) for change in made}
        ladders = (
            self._legal([(*made, change) for change in dial])
            for dial in match.play.designer.dials(match.pack, match.setup, harder)
            if (dial[0].kind, dial[0].id, dial[0].field) not in turned
        )
        return list(islice(filter(None, ladders), _DIALS))

    def _legal(self, ladder: list[Changes]) -> list[Changes]:
        # A number may have hundreds of values, each as legal as any. Pieces are tried one by one.
        if len(ladder) > 8 and isinstance(ladder[-1][-1].value, int):
            return ladder if self.revised(ladder[-1]) else []
        return [changes for changes in ladder if self.revised(changes)]

    def _settle(self, ladder: list[Changes], at: int, harder: bool) -> Proposal:
        """Confirm a rung, and move along the ladder if the search was misled."""
        tried: dict[int, Proposal] = {}
        while at not in tried and len(tried) < _CONFIRMATIONS:
            measured = self.aim.confirm(self._match(ladder[at]))
            tried[at] = Proposal(ladder[at], measured)
            if not self.aim.is_met(measured):
                step = max(1, at // 4) * (1 if (measured.value > self.aim.target) == harder else -1)
                at = min(len(ladder) - 1, max(0, at + step))
        at = min(tried, key=lambda at: self.aim.miss(tried[at].win_rate.value))
        least = at
        while least and self._play_alike(ladder[least - 1], ladder[at]):
            least -= 1
        if least not in tried:
            tried[least] = Proposal(ladder[least], self.aim.confirm(self._match(ladder[least])))
        is_worse = self.aim.is_met(tried[at].win_rate) > self.aim.is_met(tried[least].win_rate)
        return tried[at if is_worse else least]

    def _play_alike(self, one: Changes, other: Changes) -> bool:
        """As 7 HP and 8 do against a Damage of 2. Then the smaller change is the better."""
        return len(set(self.aim.rough([self._match(one), self._match(other)]))) == 1


def _best_start(ladders: list[list[Changes]], left: list[float], gap: float) -> list[Changes]:
    """The one that does most for its size, among those that do their share; or else the most."""
    share = gap / (MOST_CHANGES + 1 - len(ladders[0][0]))

    def merit(at: int) -> tuple[bool, float]:
        gain = gap - left[at]
        return (True, gain / ladders[at][-1][-1].size) if gain >= share else (False, gain)

    return ladders[max(range(len(ladders)), key=merit)]


def _first_to_reach(ladder: list[Changes], short: Callable[[list[Changes]], list[float]]) -> int:
    def reaches(changes: Changes) -> bool:
        return short([changes])[0] <= 0.4 * TOLERANCE

    return bisect_left(ladder, True, hi=len(ladder) - 1, key=reaches)
