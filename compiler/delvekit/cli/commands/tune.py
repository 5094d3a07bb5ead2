"""`delvekit tune`."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from delvekit.cli.flags import game as flags
from delvekit.cli.flags.workers import Jobs, Scheduler
from delvekit.cli.progress import INTERRUPTED, gentle_interrupt, progress_line
from delvekit.diagnostics import UsageError

if TYPE_CHECKING:
    from delvekit.api.tune import Tuning


def tune(
    path: Annotated[str, typer.Argument(metavar="PATH", help="The set that has the dungeon.")],
    win_rate: flags.WinRate = None,
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    skill: flags.Skill = None,
    seed: flags.Seed = None,
    apply: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Edit the files as suggestion N says."),
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Suggest small changes that bring a dungeon to a win rate, or to what it expects."""
    from delvekit.api.tune import tune

    if apply and not os.path.lexists(path):
        raise UsageError(f"--apply edits a set of your own, and there is none at '{path}'.")
    with gentle_interrupt() as stop, progress_line() as progress:
        tuning = tune(
            path,
            win_rate=win_rate,
            dungeon=dungeon,
            party=flags.listed(party),
            players=players,
            skill=flags.skills(skill),
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
            stop=stop,
        )
    for line in _report(tuning):
        typer.echo(line)
    if tuning.interrupted:
        raise typer.Exit(INTERRUPTED)
    if apply and tuning.suggestions:
        if apply > len(tuning.suggestions):
            raise UsageError(f"There is no suggestion {apply}. Nothing was edited.")
        tuning.suggestions[apply - 1].apply()
        typer.echo(f"\nApplied suggestion {apply}.")
    elif tuning.suggestions:
        typer.echo(f"\nNothing was edited. To take the first, add: --seed {tuning.seed} --apply 1")
    raise typer.Exit(0 if tuning.reached else 1)


def _report(tuning: "Tuning") -> Iterator[str]:
    from delvekit.balance.reports.units import RATE, count, percent, table_of, title_of
    from delvekit.balance.search.changes import MOST_CHANGES
    from delvekit.balance.search.target import TOLERANCE

    if tuning.before is None:
        yield "Stopped before anything was measured."
        return
    games, target = count(tuning.before.n, "game"), percent(tuning.target)
    yield f"{title_of(tuning.match)} is won in {RATE.full(tuning.before)} of {games}."
    yield f"Played by: {table_of(tuning.match)}."
    if tuning.reached and not tuning.suggestions:
        yield f"That is within {TOLERANCE * 100:g} points of {target}: nothing needs changing."
    elif tuning.reached:
        yield f"To bring it to {target}, the smallest change first:"
    elif tuning.interrupted:
        yield f"Stopped before {target} was reached."
    else:
        nearest = "The nearest found:" if tuning.suggestions else "No change that was tried helps."
        yield f"{target} is out of reach of up to {MOST_CHANGES} small changes. {nearest}"
    for number, each in enumerate(tuning.suggestions, 1):
        yield f"\n{number}. {'. '.join(each.changes)}."
        games = count(each.win_rate.n, "fresh game")
        yield f"   Then it is won in {RATE.full(each.win_rate)} of {games}.\n"
        yield each.diff
