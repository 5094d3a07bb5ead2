"""Many games by bots, and what they show."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any

from delvekit.balance.measures.results import Results, widest
from delvekit.balance.measures.revision import Pairs, play_pairs, revision
from delvekit.balance.measures.sweep import USUAL_MARGIN, sweep, tables
from delvekit.balance.measures.worth import watch_for, weigh
from delvekit.balance.runner.batches import Runner, play_batch
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally, Watch

_FEWEST_A_CELL = 10
_REPLAYS_A_GAME = 3


@dataclass(frozen=True)
class Plan:
    """How much to play. `sweep` and `worth` are None for amounts in step with the games."""

    games: int
    precision: float | None = None
    """Stop before `games` once no win rate's interval is wider than this."""
    sweep: int | None = 0
    worth: int | None = 0
    against: Match | None = None


class Simulation(Results):
    """What a number of games came to. Each kind of report is imported when it is asked for."""

    def to_data(self) -> dict[str, Any]:
        """Plain data, as `sim --format json` prints it."""
        from delvekit.balance.reports.data import as_data

        return as_data(self)

    def to_text(self) -> str:
        """The report for a terminal."""
        from delvekit.balance.reports.text import as_text

        return as_text(self)

    def to_html(self) -> str:
        """The report as one page that needs no other file and has no scripts."""
        from delvekit.balance.reports.page import as_page

        return as_page(self)


def run_simulation(runner: Runner, match: Match, seed: int, plan: Plan) -> Simulation:
    cells = len(list(tables(match))) - 1 if plan.sweep != 0 and match.play.cooperative else 0

    def amounts(games: int) -> tuple[int, int]:
        """The most games for each other party and skill, and the replays for all the pieces."""
        play = match.play
        games = min(games, 2 * play.usual_games)
        a_cell = games * play.sweep_games // play.usual_games
        a_cell = a_cell if a_cell >= _FEWEST_A_CELL else 0
        return (plan.sweep or a_cell), (0 if plan.worth == 0 else _REPLAYS_A_GAME * games)

    def later(games: int) -> int:
        a_cell, replays = amounts(games)
        return cells * a_cell + replays

    tally, pairs = _main_run(runner, match, seed, plan, later)
    result = Simulation(match, seed, tally, plan.precision)
    if plan.against:
        result.revision = revision(match.pack, plan.against.pack, pairs)
    a_cell, replays = amounts(tally.games)
    if cells and a_cell and not runner.stopped:
        margin = 0.0 if plan.sweep else USUAL_MARGIN
        result.sweep = sweep(runner, match, seed, tally, a_cell, margin, replays)
    if replays and not runner.stopped:
        result.worth, result.unweighed = weigh(runner, match, seed, tally, plan.worth, replays)
    result.interrupted = runner.stopped
    return result


def _main_run(
    runner: Runner, match: Match, seed: int, plan: Plan, later: Callable[[int], int]
) -> tuple[Tally, Pairs]:
    tally, pairs = Tally(), Pairs()
    watch = watch_for(match, plan.worth)
    sides = 2 if plan.against else 1
    tasks = (
        (sides * len(part), partial(_batch, match, plan.against, seed, part, watch.after(tally)))
        for stretch in _stretches(plan)
        for part in runner.cut(stretch)
    )
    stretches = _stretches(plan)
    stretch, needed = next(stretches), plan.games
    with closing(runner.results(tasks)) as results:
        for more, more_pairs in results:
            tally.merge(more, watch.sightings)
            pairs.merge(more_pairs)
            if plan.precision:
                too_wide = max(1.0, widest(match, tally) / plan.precision)
                needed = min(plan.games, max(stretch.stop, ceil(tally.games * too_wide**2)))
            runner.tell("Playing", sides * tally.games, sides * needed, later(needed))
            if tally.games == stretch.stop:
                if tally.games >= needed:
                    break
                stretch = next(stretches)
    return tally, pairs


def _stretches(plan: Plan) -> Iterator[range]:
    """Whether the precision is met is asked only between these, which no machine's pace moves."""
    start = 0
    while start < plan.games:
        length = max(20, start // 50) if plan.precision else plan.games
        yield range(start, min(start + length, plan.games))
        start += length


def _batch(
    match: Match, old: Match | None, seed: int, numbers: range, watch: Watch
) -> tuple[Tally, Pairs]:
    if old:
        return play_pairs(match, old, seed, numbers, watch)
    return play_batch(match, seed, numbers, watch), Pairs()
