"""`delvekit tune`."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from delvekit.cli.flags import game as flags
from delvekit.cli.flags import targets
from delvekit.cli.flags.workers import Jobs, Scheduler
from delvekit.cli.progress import INTERRUPTED, gentle_interrupt, progress_line
from delvekit.diagnostics import UsageError, series

if TYPE_CHECKING:
    from delvekit.api.tune import Tuning
    from delvekit.balance.search.target import Measured, Target


def tune(
    path: Annotated[str, typer.Argument(metavar="PATH", help="The set that has the dungeon.")],
    win_rate: flags.WinRate = None,
    score: targets.Score = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="PIECE[.FIELD]", help="Never change this. It may be given often."),
    ] = None,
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
    """Suggest small changes that bring a dungeon to a target, or to what it expects."""
    from delvekit.api.tune import tune

    if apply and not os.path.lexists(path):
        raise UsageError(f"--apply edits a set of your own, and there is none at '{path}'.")
    with gentle_interrupt() as stop, progress_line() as progress:
        tuning = tune(
            path,
            win_rate=win_rate,
            score=targets.scores(score),
            keep=keep or (),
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
    elif tuning.suggestions and tuning.suggestions[0].by_hand:
        typer.echo("\nNothing was edited. To take the first, make its changes yourself.")
    elif tuning.suggestions:
        typer.echo(f"\nNothing was edited. To take the first, add: --seed {tuning.seed} --apply 1")
    raise typer.Exit(0 if tuning.reached else 1)


def _report(tuning: "Tuning") -> Iterator[str]:
    from delvekit.balance.reports.units import table_of, title_of
    from delvekit.balance.search.changes import MOST_CHANGES
    from delvekit.balance.search.target import TOLERANCE

    title, ranges = title_of(tuning.match), tuning.ranges
    if tuning.measured is None:
        yield "Stopped before anything was measured."
        return
    is_party = tuning.match.play.cooperative and ranges.win_rate is not None
    is_met, target = tuning.reached and not tuning.suggestions, _target(tuning, is_party)
    if ranges.is_puzzle:
        yield f"{title} has a solution." if is_met else f"No sure solution of {title} was found."
    else:
        yield _figures(ranges, tuning.measured, "game", title if is_party else f"In {title},")
        yield f"Played by: {table_of(tuning.match)}."
    if is_met and ranges.is_puzzle:
        yield "Nothing needs changing."
    elif is_met:
        within = f"is within {TOLERANCE * 100:g} points of" if is_party else "meets the target of"
        yield f"That {within} {target}: nothing needs changing."
    elif tuning.reached:
        yield f"To bring it to {target}, the smallest change first:"
    elif tuning.interrupted:
        yield f"Stopped before {target} was reached."
    else:
        nearest = "The nearest found:" if tuning.suggestions else "No change that was tried helps."
        beyond = f"is out of reach of up to {MOST_CHANGES} small changes"
        yield f"{target if is_party else f'The target of {target}'} {beyond}. {nearest}"
    for number, each in enumerate(tuning.suggestions, 1):
        yield f"\n{number}. {'. '.join(each.changes)}."
        if each.solution:
            yield f"   Then its goal can be met. {each.solution}\n"
        elif each.measured:
            lead = "Then it" if is_party else "Then"
            yield f"   {_figures(ranges, each.measured, 'fresh game', lead)}\n"
        yield each.diff


def _target(tuning: "Tuning", is_party: bool) -> str:
    from delvekit.balance.reports.units import percent

    ranges, parts = tuning.ranges, []
    if ranges.is_puzzle:
        return "a solution"
    if is_party:
        return percent(tuning.target)
    if ranges.win_rate:
        parts.append("{} to {} of the wins for each seat".format(*map(percent, ranges.win_rate)))
    if ranges.score:
        parts.append("{:g} to {:g} points".format(*ranges.score))
    return " and ".join(parts)


def _figures(ranges: "Target", measured: "Measured", noun: str, lead: str) -> str:
    from delvekit.balance.reports.units import AMOUNT, RATE, count

    games, rates = count(measured.games, noun), [RATE.full(each) for each in measured.win_rates]
    if ranges.win_rate and len(rates) == 1:
        return f"{lead} is won in {rates[0]} of {games}."
    parts = [f"the seats win {series(rates)}"] if ranges.win_rate else []
    parts += [f"a player scores {AMOUNT.full(measured.score)}"] if ranges.score else []
    return f"{lead} {', and '.join(parts)}, in {games}."
