"""Simulations that run while the designer goes on working."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Event, Thread
from typing import Any

from delvekit.api.simulate import simulate
from delvekit.balance.reports.findings import danger_finding
from delvekit.balance.runner.batches import Progress
from delvekit.balance.runner.workers import cores
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.pack import Pack

_MOST_KEPT = 20
_PACE = 0.25  # seconds


@dataclass
class Run:
    title: str
    pack: Pack
    seed: int
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    progress: Progress = field(default_factory=lambda: Progress("Starting", 0, 1))
    told: float = 0
    """When the progress was last brought up to date."""
    stop: Event = field(default_factory=Event)
    is_over: bool = False
    verdict: str = ""
    html: str = ""


class Runs:
    """One at a time, the latest first."""

    def __init__(self) -> None:
        self.all: list[Run] = []
        self._thread: Thread | None = None

    def start(self, run: Run, setup: Setup, bots: Sequence[str], games: int, details: bool) -> None:
        if self.all and not self.all[0].is_over:
            raise UsageError("A simulation is running. Wait for it, or stop it.")
        self.all = [run, *self.all][:_MOST_KEPT]
        self._thread = Thread(target=_work, args=[run, setup, bots, games, details])
        self._thread.start()

    def stamp(self) -> str:
        return "".join(f"{r.id}-{r.told}-{r.is_over}-{r.stop.is_set()}" for r in self.all[:1])

    def close(self) -> None:
        for run in self.all:
            run.stop.set()
        if self._thread:
            self._thread.join()


def _work(run: Run, setup: Setup, bots: Sequence[str], games: int, details: bool) -> None:
    def tell(progress: Progress) -> None:
        if (now := time.monotonic()) > run.told + _PACE:
            run.progress, run.told = progress, now

    try:
        result = simulate(
            run.pack,
            dungeon=setup.dungeon,
            party=setup.party,
            players=setup.players,
            skill=setup.skill,
            options=setup.options,
            bots=bots,
            games=games,
            seed=run.seed,
            details=details,
            jobs=max(2, cores() - 1),  # one job would run here, and slow the gallery
            progress=tell,
            stop=run.stop.is_set,
        )
        verdict = f"{_verdict(result.to_data(), result.interrupted)} {danger_finding(result)}"
        run.html, run.verdict = result.to_html(), verdict.strip()
    except UsageError as error:
        run.verdict = str(error)
    except Exception as error:  # nobody else would hear of it from this thread
        run.verdict = f"delvekit stopped on a fault of its own ({type(error).__name__}: {error})."
    run.is_over = True


def _verdict(data: dict[str, Any], was_stopped: bool) -> str:
    words = f"{'Stopped early: ' * was_stopped}{data['games']:,} simulated games."
    if "win_rate" in data:
        low, high = data["win_rate_ci"]
        return f"{words} Win rate {data['win_rate']:.1%} (95% interval {low:.1%} to {high:.1%})."
    rates = ", ".join(f"{seat['win_rate']:.0%} ({seat['bot']})" for seat in data["seats"])
    return f"{words} Wins by seat: {rates}."
