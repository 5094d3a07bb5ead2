"""`delvekit sim`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.flags import game as flags
from delvekit.cli.flags.output import Output, format_for
from delvekit.cli.flags.workers import Jobs, Scheduler
from delvekit.cli.progress import INTERRUPTED, gentle_interrupt, progress_line
from delvekit.cli.sets import open_pack
from delvekit.diagnostics import UsageError
from delvekit.files import Sources, write_all


class Format(StrEnum):
    text = "text"
    json = "json"


def sim(
    path: Annotated[
        str, typer.Argument(metavar="PATH", help="A set, a bundled set's name, or a pack.")
    ],
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    skill: flags.Skill = None,
    skill_from: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="SAVE", help="Take the skill from a --table save, or a folder of them."
        ),
    ] = None,
    option: flags.Options = None,
    kit: flags.Kit = False,
    campaign: Annotated[
        bool, typer.Option("--campaign", help="Play on through each dungeon's `next`, as one game.")
    ] = False,
    bot: Annotated[
        str, typer.Option(metavar="NAME", help="smart or random, or one a seat: smart,random.")
    ] = "smart",
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="How many games. By default, some seconds' worth."),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(
            metavar="WIDTH",
            help="Play until the win rate's interval is this narrow: 0.04 is 2 points either way.",
        ),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Leave out other parties, and the pieces' worth.")
    ] = False,
    sweep: Annotated[
        int | None, typer.Option(metavar="N", help="Games for each other party size and skill.")
    ] = None,
    worth: Annotated[
        int | None, typer.Option(metavar="N", help="The most pairs of games to weigh a piece by.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="PACK", help="Compare with an earlier pack or set.")
    ] = None,
    seed: flags.Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="For a person or a program.")
    ] = Format.text,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a page with charts.")
    ] = None,
    output: Output = None,
) -> None:
    """Let bots play many games, and say how they went. Ctrl-C shows what is known so far."""
    from delvekit.api.simulate import simulate
    from delvekit.balance.measures.skill import saves_in

    if report and (report.suffix.lower() not in (".html", ".htm") or report.is_dir()):
        raise UsageError(f"--report takes the name of an .html file, not '{report}'.")
    if report and output and report.resolve() == output.resolve():
        raise UsageError("--report and -o write two files: give them different names.")
    format = format_for(output, format)
    pack, earlier = open_pack(path), None if against is None else open_pack(against)
    if campaign and "campaign" not in pack.options:
        raise UsageError(f"{pack.name} has no dungeons that lead on to one another.")
    saves = saves_in(skill_from or ())
    sources = Sources([*pack.sources, *(earlier.sources if earlier else ()), *saves])
    for file in filter(None, (output, report)):
        sources.spare(file)
    bots = flags.listed(bot)
    with gentle_interrupt() as stop, progress_line() as progress:
        result = simulate(
            pack,
            dungeon=dungeon,
            party=flags.listed(party),
            players=flags.seat_count(players, bots),
            skill=flags.skills(skill),
            skill_from=skill_from or (),
            options={**flags.options(option), **({"campaign": True} if campaign else {})},
            kit=kit,
            bots=bots,
            games=games,
            precision=precision,
            details=not quick,
            sweep=sweep,
            worth=worth,
            against=earlier,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
            stop=stop,
        )
    result.path = path
    said = json.dumps(result.to_data()) if format is Format.json else result.to_text()
    files = {output: f"{said}\n"} if output else {}
    files |= {report: result.to_html()} if report else {}
    try:
        typer.echo(result.to_text() if output else said)
    finally:  # A reader that has left, as `head` does, does not cost the files.
        write_all((file, text.encode(errors="replace")) for file, text in files.items())
    for file in files:
        typer.echo(f"Wrote {file}", err=True)
    raise typer.Exit(INTERRUPTED if result.interrupted else 0)
