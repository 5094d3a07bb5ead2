"""Searching a combat scenario for a way to its goal, by playing the rules themselves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec.msgpack import encode

from delvekit.engine import Decision
from delvekit.games.lords.puzzle import PuzzleRules
from delvekit.games.lords.state import Table

Promise: TypeAlias = Callable[[PuzzleRules, Table], float]
"""How good a table looks between rounds."""
_BETWEEN_STEPS = ("commit", "attack")
"""At these decisions nothing is half done, so the table holds all that the rest depends on."""


class Verdict(NamedTuple):
    result: Literal["solved", "impossible", "cut off"]
    answers: list[str]
    """A solution, from the very start."""
    tried: int
    """How many rounds were played."""


class _CutOff(Exception):
    pass


class _Search:
    def __init__(self, rules: PuzzleRules, limit: int, promise: Promise | None) -> None:
        self.rules, self.limit, self.promise, self.tried = rules, limit, promise, 0
        self.seen: set[tuple[str, bytes]] = set()

    def solve(self, table: Table, given: Sequence[str]) -> list[str] | None:
        if table.stage == "over":
            return None if self.rules.failures(table) else []
        for answers, after in self._best_first(self._endings(table, given)):
            rest = self.solve(after, given[len(answers) :])
            if rest is not None:
                return answers + rest
        return None

    def _best_first(
        self, endings: Iterable[tuple[list[str], Table]]
    ) -> Iterator[tuple[list[str], Table]]:
        later = []
        for answers, after in endings:
            if self.promise and after.stage != "over":
                later.append((self.promise(self.rules, after), answers, after))
            else:
                yield answers, after
        later.sort(key=lambda each: -each[0])
        yield from ((answers, after) for _, answers, after in later)

    def _is_new(self, table: Table, topic: str = "") -> bool:
        """The order of the hand and of the prison settles nothing."""
        table.lords[0].traps.sort()
        table.lords[0].prison.sort(key=lambda each: each.key)
        before = len(self.seen)
        self.seen.add((topic, encode(table)))
        return len(self.seen) > before

    def _endings(self, table: Table, given: Sequence[str]) -> Iterator[tuple[list[str], Table]]:
        """Each different way that the round can end. A generator cannot be copied, so every
        branch is played again from the round's start."""
        branches = [list(given)]
        while branches:
            self.tried += 1
            if self.tried > self.limit:
                raise _CutOff
            prefix, after = branches.pop(), table.copy()
            answers: list[str] = []
            flow = self.rules.round(self.rules.referee(after))
            request = next(flow, None)
            while isinstance(request, Decision):
                if len(answers) < len(prefix):
                    answer = prefix[len(answers)]
                elif request.topic in _BETWEEN_STEPS and not self._is_new(after, request.topic):
                    break  # The same point, reached in another order.
                else:
                    answer, *others = request.options
                    branches += [[*answers, other] for other in reversed(others)]
                answers.append(answer)
                try:
                    request = flow.send(answer)
                except StopIteration:
                    request = None
            if request is None and self._is_new(after):
                yield answers, after


@lru_cache(maxsize=32)
def solve(
    rules: PuzzleRules,
    given: tuple[str, ...] = (),
    limit: int | None = None,
    promise: Promise | None = None,
) -> Verdict:
    """Search on from the answers that have been `given`. A simulation asks this of every game.

    With `promise`, the best-looking ends of each round are followed first.
    """
    most = rules.pack.figures["search_limit"]
    search = _Search(rules, min(most, limit or most), promise)
    try:
        answers = search.solve(rules.begin().table, given)
    except _CutOff:
        return Verdict("cut off", [], search.limit)
    return Verdict("impossible" if answers is None else "solved", answers or [], search.tried)
