"""Searching a combat scenario for a way to its goal, by playing the rules themselves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec.msgpack import encode

from delvekit.engine import Branch, Chance, Decision
from delvekit.games.lords.rules.game import Facts
from delvekit.games.lords.rules.scenario import PuzzleRules
from delvekit.games.lords.state import State, Table

Promise: TypeAlias = Callable[[Facts, Table], float]
"""How good a table looks between rounds."""
_BETWEEN_STEPS = ("commit", "attack")
"""At these decisions nothing is half done, so the table holds all that the rest depends on."""


class Verdict(NamedTuple):
    result: Literal["solved", "lucky", "impossible", "cut off"]
    """`solved` holds however each toss and random pick falls; `lucky`, only if some fall well."""
    answers: list[str]
    """A solution, from the very start. It holds one fall of each chance on its way."""
    tried: int
    """How many rounds were played."""


class _CutOff(Exception):
    pass


class _Search:
    def __init__(self, facts: Facts, limit: int, promise: Promise | None) -> None:
        self.facts, self.rules = facts, PuzzleRules(facts.box.pack, facts.setup)
        self.limit, self.promise, self.tried = limit, promise, 0
        self.trusts_luck = self.met_chance = False

    def solve(self, start: State, given: Sequence[str], seen: set[bytes]) -> list[str] | None:
        """The answers from a round's start. `seen` are the points that other lines look after."""
        if start.table.stage == "over":
            return None if self.rules.failures(start.table) else []
        for branch in self._best_first(self._stops(start, given, seen)):
            if branch.request:
                if whole := self._weather(start, branch.answers, _falls(branch.request), seen):
                    return whole
            elif (rest := self.solve(branch.state, given[len(branch.answers) :], seen)) is not None:
                return branch.answers + rest
        return None

    def _weather(
        self, start: State, answers: list[str], falls: Iterable[str], seen: set[bytes]
    ) -> list[str] | None:
        """Win after every fall of a chance or, trusting to luck, after any one."""
        self.met_chance, won = True, None
        for fall in falls:
            # A point that another fall has reached may have been won, so each looks afresh.
            won = self.solve(start, [*answers, fall], seen if self.trusts_luck else set())
            if bool(won) == self.trusts_luck:
                break
        return won

    def _best_first(self, branches: Iterable[Branch[State]]) -> Iterator[Branch[State]]:
        later = []
        for branch in branches:
            if self.promise and branch.state.table.stage != "over":
                later.append((self.promise(self.facts, branch.state.table), branch))
            else:
                yield branch
        later.sort(key=lambda each: -each[0])
        yield from (branch for _, branch in later)

    def _stops(
        self, start: State, given: Sequence[str], seen: set[bytes]
    ) -> Iterator[Branch[State]]:
        """Each different way to the round's end, or to a chance on the way there."""
        waiting = [list(given)]
        while waiting:
            self.tried += 1
            if self.tried > self.limit:
                raise _CutOff
            branch = Branch(self.rules, start, waiting.pop())
            table = branch.state.table
            while isinstance(asked := branch.request, Decision):
                if asked.topic in _BETWEEN_STEPS and not _is_new(table, asked.topic, seen):
                    break  # The same point, reached in another order.
                answer, *others = asked.options
                waiting += [[*branch.answers, other] for other in reversed(others)]
                branch.answer(answer)
            if isinstance(asked, Chance) or (asked is None and _is_new(table, table.stage, seen)):
                yield branch


def _falls(request: Decision | Chance) -> Iterable[str]:
    return request.falls() if isinstance(request, Chance) else request.options


def _is_new(table: Table, moment: str, seen: set[bytes]) -> bool:
    """The answers so far, and the order of the hand and of the prison, settle nothing."""
    lord, before = table.lords[0], len(seen)
    lord.traps.sort()
    lord.prison.sort(key=lambda each: each.key)
    seen.add(encode((moment, table.round, table.marks, lord)))
    return len(seen) > before


@lru_cache(maxsize=32)
def solve(
    facts: Facts,
    given: tuple[str, ...] = (),
    limit: int | None = None,
    promise: Promise | None = None,
) -> Verdict:
    """Search on from the answers that have been `given`. A simulation asks this of every game.

    With `promise`, the best-looking ends of each round are followed first.
    """
    most = facts.box.figures["search_limit"]
    search = _Search(facts, min(most, limit or most), promise)
    start = search.rules.begin()
    try:
        answers = search.solve(start, given, set())
        if answers is None and search.met_chance:
            search.trusts_luck = True
            answers = search.solve(start, given, set())
    except _CutOff:
        return Verdict("cut off", [], search.limit)
    if answers is None:
        return Verdict("impossible", [], search.tried)
    return Verdict("lucky" if search.trusts_luck else "solved", answers, search.tried)
