"""What is simulated: a pack, a setup and a bot for each seat."""

import pickle
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from delvekit.engine import Outcome, Played, Rules, Setup, play_out
from delvekit.games import get_game
from delvekit.games.definition import Play
from delvekit.pack import Pack

SEEDS_A_RUN = 10**9
MOST_GAMES = 10**8


def game_seed(seed: int, number: int) -> int:
    """The seed with which `play` shows one game of a run."""
    return (seed * SEEDS_A_RUN + number) % 2**63


@dataclass(frozen=True, eq=False)
class Match:
    pack: Pack
    setup: Setup
    bots: tuple[str, ...]

    @cached_property
    def play(self) -> Play:
        return get_game(self.pack.game).played()

    @cached_property
    def rules(self) -> Rules[Any, Any]:
        return self.play.rules(self.pack, self.setup)

    def game(
        self, seed: int, number: int, is_charted: bool = False, is_counted: bool = True
    ) -> Played:
        bots = [self.play.bot(name) for name in self.bots]
        return play_out(self.rules, bots, game_seed(seed, number), is_charted, is_counted)

    def merit(self, outcome: Outcome) -> float:
        """What a piece's worth is measured in: the party's win, or all the players' points."""
        return float(outcome.result == "won") if self.play.cooperative else sum(outcome.scores)

    @cached_property
    def _parcel(self) -> bytes:
        """Workers need nothing that is only printed."""
        pack = replace(self.pack, print={}, assets={}, sources=frozenset(), whole=None)
        return pickle.dumps((pack, self.setup, self.bots))

    def __reduce__(self) -> tuple[Any, ...]:
        """Packed once and unpacked once in each worker, however many batches carry it."""
        return _unpacked, (self._parcel,)


@lru_cache(maxsize=4)
def _unpacked(parcel: bytes) -> Match:
    return Match(*pickle.loads(parcel))
