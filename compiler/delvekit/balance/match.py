"""What is simulated: a pack, a setup and a bot for each seat."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any
from uuid import uuid4

from delvekit.engine import Outcome, Played, Rules, Setup, play_out
from delvekit.games import get_game
from delvekit.games.definition import Play
from delvekit.pack import Pack

SEEDS_A_RUN = 10**9
MOST_GAMES = 10**8


def game_seed(seed: int, number: int) -> int:
    """The seed with which `play` shows one game of a run."""
    return (seed * SEEDS_A_RUN + number) % 2**63


@dataclass(frozen=True)
class Match:
    pack: Pack = field(compare=False)
    setup: Setup = field(compare=False)
    bots: tuple[str, ...] = field(compare=False)
    token: int = field(default_factory=lambda: uuid4().int, init=False)
    """The same in every copy, so that a worker compiles the rules once for all its batches."""

    @property
    def play(self) -> Play:
        return get_game(self.pack.game).played()

    @property
    def rules(self) -> Rules[Any, Any]:
        return _compiled(self)[0]

    def game(self, seed: int, number: int) -> Played:
        return play_out(*_compiled(self), game_seed(seed, number))

    def merit(self, outcome: Outcome) -> float:
        """What a piece's worth is measured in: the party's win, or all the players' points."""
        return float(outcome.result == "won") if self.play.cooperative else sum(outcome.scores)

    def __getstate__(self) -> dict[str, Any]:
        """Workers need nothing that is only printed."""
        return vars(self) | {"pack": replace(self.pack, print={}, assets={})}


@lru_cache(maxsize=4)
def _compiled(match: Match) -> tuple[Rules[Any, Any], list[Any]]:
    play = match.play
    return play.rules(match.pack, match.setup), [play.bot(name) for name in match.bots]
