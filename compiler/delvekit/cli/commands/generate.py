"""`delvekit generate`."""

from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.flags import game as flags
from delvekit.cli.flags import targets
from delvekit.cli.flags.workers import Jobs, Scheduler
from delvekit.cli.progress import INTERRUPTED, gentle_interrupt, progress_line
from delvekit.shell import command


def generate(
    path: Annotated[str, typer.Argument(metavar="PATH", help="The set whose pieces it uses.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The YAML file to write.")],
    difficulty: Annotated[
        str | None,
        typer.Option(
            metavar="D",
            help="One of the game's own. By default the middle one, or one that suits the target.",
        ),
    ] = None,
    win_rate: flags.WinRate = None,
    score: targets.Score = None,
    theme: Annotated[
        str | None,
        typer.Option(metavar="TYPE", help="Favour a type of monster, a colour or a need."),
    ] = None,
    picked: Annotated[
        bool | None,
        typer.Option(
            "--picked/--drawn",
            help="Name every piece, or leave most to chance. By default drawn, if that will do.",
        ),
    ] = None,
    name: Annotated[str | None, typer.Option(help="By default, that of the file.")] = None,
    party: flags.Party = None,
    players: flags.Players = None,
    skill: flags.Skill = None,
    seed: flags.Seed = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the output even if it has been edited.")
    ] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Write a new, legal dungeon, combat scenario or season, as a set that uses PATH."""
    from delvekit.api.generate import generate
    from delvekit.balance.reports.units import AMOUNT, RATE, count, percent
    from delvekit.workshop.starting.beginning import set_name

    with gentle_interrupt() as stop, progress_line() as progress:
        made = generate(
            path,
            output,
            difficulty=difficulty,
            name=name or set_name(output.stem),
            theme=theme,
            picked=picked,
            win_rate=win_rate,
            score=targets.scores(score),
            party=flags.listed(party),
            players=players,
            skill=flags.skills(skill),
            seed=seed,
            force=force,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
            stop=stop,
        )
    if made is None:
        typer.echo("Stopped before any dungeon was confirmed. Nothing was written.", err=True)
        raise typer.Exit(INTERRUPTED)
    typer.echo(f"Wrote {made.pack.name} to {output.as_posix()}, from seed {made.seed}.")
    if made.solution:
        typer.echo(f"Its goal can be met, however luck falls. {made.solution}")
    if made.measured:
        games = count(made.measured.games, "fresh game")
        if win_rate is None:
            target = "{:g} to {:g} points".format(*targets.scores(score))
            typer.echo(f"A smart bot scores {AMOUNT.full(made.measured.score)} in {games}.")
        else:
            target = percent(win_rate)
            typer.echo(f"The smart bot wins {RATE.full(made.measured.win_rate)} of {games}.")
        if not made.reached:
            why = "was not reached before the stop" if made.interrupted else "is out of reach"
            typer.echo(f"The target of {target} {why}: this is the nearest found.")
            more = "--picked, " if picked is False else ""
            typer.echo(f"Try {more}another difficulty or `delvekit tune` on this one.")
            raise typer.Exit(INTERRUPTED if made.interrupted else 1)
    typer.echo(f"Next: {command('delvekit', 'play', output)}")
