"""Many games by bots, and their totals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from delvekit.balance.statistics import wilson
from delvekit.engine import PieceRef, Setup, play_out
from delvekit.games import get_game
from delvekit.pack import Pack

_SEEDS_A_RUN = 10**9


@dataclass
class Simulation:
    """What a number of games came to."""

    pack: Pack
    setup: Setup
    bots: Sequence[str]
    seed: int
    games: int = 0
    decisions: int = 0
    results: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    manual: set[str] = field(default_factory=set)
    stand_ins: set[PieceRef] = field(default_factory=set)

    @property
    def win_rate(self) -> float:
        return self.results["won"] / self.games

    @property
    def win_rate_ci(self) -> tuple[float, float]:
        return wilson(self.results["won"], self.games)

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"games": self.games, "seed": self.seed, "decisions": self.decisions}
        if get_game(self.pack.game).played().cooperative:
            data |= {"win_rate": self.win_rate, "win_rate_ci": self.win_rate_ci}
        else:
            data["seats"] = [
                {
                    "bot": bot,
                    "win_rate": self.wins[seat] / self.games,
                    "mean_score": self.scores[seat] / self.games,
                }
                for seat, bot in enumerate(self.bots)
            ]
        return data | {
            "stalemates": self.results["stalemate"],
            "unsimulated": sorted(self.manual),
            "stand_ins": sorted(self.pack.piece(*ref)["name"] for ref in self.stand_ins),
        }


def run_games(pack: Pack, setup: Setup, bots: Sequence[str], games: int, seed: int) -> Simulation:
    play = get_game(pack.game).played()
    rules, makers = play.rules(pack, setup), [play.bot(name) for name in bots]
    totals = Simulation(pack, setup, bots, seed, games)
    for number in range(games):
        outcome, events, decisions = play_out(rules, makers, seed * _SEEDS_A_RUN + number)
        totals.decisions += decisions
        totals.results[outcome.result] += 1
        totals.wins.update(outcome.winners)
        totals.scores.update(dict(enumerate(outcome.scores)))
        for event in events:
            if event.kind == "manual":
                totals.manual.add(event.text)
            elif event.kind == "stood_in":
                totals.stand_ins.add(event.data["piece"])
    return totals
