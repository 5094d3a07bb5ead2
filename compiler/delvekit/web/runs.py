"""Simulations that run while the designer goes on working."""

import secrets
import time
from dataclasses import dataclass, field
from datetime import datetime
from threading import Event, Thread
from typing import Any

from delvekit.api.simulate import simulate
from delvekit.balance.reports.findings import danger_finding
from delvekit.balance.reports.units import options_of, table_of, title_of
from delvekit.balance.runner.batches import Progress
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.workers import cores
from delvekit.diagnostics import UsageError
from delvekit.pack import Pack

_MOST_KEPT = 20
_PACE = 0.25  # seconds


@dataclass
class Run:
    match: Match
    path: str
    """What the set is called in a command."""
    seed: int
    started: datetime = field(default_factory=datetime.now)
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    progress: Progress = field(default_factory=lambda: Progress("Starting", 0, 1))
    told: float = 0
    """When the progress was last brought up to date."""
    stop: Event = field(default_factory=Event)
    is_over: bool = False
    verdict: str = ""
    html: str = ""

    @property
    def title(self) -> str:
        is_drawn = self.match.setup.dungeon is None and self.match.pack.of("dungeons")
        return "A random dungeon" if is_drawn else title_of(self.match)

    @property
    def conditions(self) -> str:
        return f"Played by: {table_of(self.match)}. Options: {options_of(self.match)}."

    def is_of(self, pack: Pack) -> bool:
        """Whether the set still plays as it did."""
        ours = self.match.pack
        parts = ("pieces", "words", "figures", "options")
        return all(getattr(ours, part) == getattr(pack, part) for part in parts)


class Runs:
    """One at a time, the latest first."""

    def __init__(self) -> None:
        self.all: list[Run] = []
        self._thread: Thread | None = None

    def busy(self) -> str:
        """Why another cannot start now."""
        is_running = self.all and not self.all[0].is_over
        return "A simulation is running. Wait for it, or stop it." if is_running else ""

    def start(self, run: Run, games: int, details: bool) -> None:
        if why := self.busy():
            raise UsageError(why)
        self.all = [run, *self.all][:_MOST_KEPT]
        self._thread = Thread(target=_work, args=[run, games, details])
        self._thread.start()

    def stamp(self) -> str:
        return "".join(f"{r.id}-{r.told}-{r.is_over}-{r.stop.is_set()}" for r in self.all[:1])

    def close(self) -> None:
        for run in self.all:
            run.stop.set()
        if self._thread:
            self._thread.join()


def _work(run: Run, games: int, details: bool) -> None:
    def tell(progress: Progress) -> None:
        if (now := time.monotonic()) > run.told + _PACE:
            run.progress, run.told = progress, now

    pack, setup = run.match.pack, run.match.setup
    try:
        result = simulate(
            pack,
            dungeon=setup.dungeon or ("random" if pack.of("dungeons") else None),
            party=setup.party,
            players=setup.players,
            skill=setup.skill,
            options=setup.options,
            bots=run.match.bots,
            games=games,
            seed=run.seed,
            details=details,
            jobs=max(2, cores() - 1),  # one job would run here, and slow the gallery
            progress=tell,
            stop=run.stop.is_set,
        )
        result.path, result.has_flags = run.path, False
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
