"""`delvekit check`"""

from typing import TYPE_CHECKING, Annotated

import typer

from delvekit.cli.diagnostics import Format, report, write_report
from delvekit.cli.flags.output import Output, format_for
from delvekit.cli.flags.workers import Jobs, Scheduler
from delvekit.cli.progress import INTERRUPTED, gentle_interrupt, progress_line
from delvekit.cli.sets import check_all
from delvekit.diagnostics import UsageError

if TYPE_CHECKING:
    from delvekit.checks.run import Checked


def check(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Sets, folders of sets, or bundled sets' names."),
    ],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="For a person, a program, or GitHub.")
    ] = Format.text,
    balance: Annotated[
        bool, typer.Option("--balance", help="Also hold dungeons to their `expect`, by playing.")
    ] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    skip_ignored: Annotated[
        bool, typer.Option("--skip-ignored", help="Search no file or folder that git ignores.")
    ] = False,
    output: Output = None,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Only this translation, which must be fit to print."),
    ] = None,
) -> None:
    """Report every problem in a set, text that will not fit included."""
    if not balance and (jobs is not None or scheduler is not None):
        raise UsageError("--jobs and --scheduler are for the games that --balance plays.")
    format = format_for(output, format)
    results = check_all(paths, skip_ignored, language)
    was_stopped = balance and _check_balance(results, jobs, scheduler)
    if output:
        write_report(results, format, output)
    status = report(results, strict, Format.text if output else format)
    if output:
        typer.echo(f"Wrote {output}", err=True)
    if was_stopped:
        typer.echo("Stopped early: some dungeons were not judged.", err=True)
        raise typer.Exit(INTERRUPTED)
    raise typer.Exit(status)


def _check_balance(results: "list[Checked]", jobs: int | None, scheduler: str | None) -> bool:
    """Says whether it was stopped."""
    from delvekit.balance.runner.batches import open_runner
    from delvekit.checks.balance import check_balance

    with (
        gentle_interrupt() as stop,
        progress_line() as progress,
        open_runner(jobs, scheduler, progress, stop) as runner,
    ):
        check_balance(results, runner)
    return runner.stopped
