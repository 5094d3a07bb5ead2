"""The smart bot: a steward for whole games, and a searcher for combat scenarios."""

from collections.abc import Callable
from random import Random
from typing import ClassVar, Final

from delvekit.engine import BotMaker, Decision
from delvekit.games.lords.bot.solver import solve
from delvekit.games.lords.bot.steward import Steward
from delvekit.games.lords.bot.tactics import promise
from delvekit.games.lords.rules.game import Facts
from delvekit.games.lords.state import Table

PATIENCE: Final = 10_000
"""The most rounds that it tries before a move, so that nobody waits long for a lost cause."""


def quick_solution(facts: Facts, given: tuple[str, ...] = ()) -> list[str]:
    """Empty if there is none to be found soon."""
    return solve(facts, given, PATIENCE, promise).answers


class Puzzler:
    """Follows a solution while it can find one, and otherwise fights as in any game."""

    def __init__(self, facts: Facts, random: Random) -> None:
        self.facts, self.steward = facts, Steward(facts, random)
        self.solution: list[str] = []
        self.hopeless: list[str] | None = None

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        trail = look().trail
        if self.hopeless is None or trail[: len(self.hopeless)] != self.hopeless:
            if self.solution[:-1][: len(trail)] != trail or not self.solution:
                self.solution = quick_solution(self.facts, tuple(trail))
            if self.solution:
                return self.solution[len(trail)]
            self.hopeless = [*trail]
        return self.steward.answer(decision, look)


class SmartBot:
    only_looks: ClassVar[bool] = True

    def __init__(self, facts: Facts, random: Random) -> None:
        is_puzzle = "combat" in facts.box.pack.piece("dungeons", facts.setup.dungeon or "")
        self.mind = Puzzler(facts, random) if is_puzzle else Steward(facts, random)

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        return self.mind.answer(decision, look)


smart_bot: BotMaker = SmartBot
