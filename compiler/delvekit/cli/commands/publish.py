"""`delvekit publish`, and `delvekit runtime` for its `--runtime`."""

from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.diagnostics import show
from delvekit.cli.flags import press as flags
from delvekit.cli.flags.workers import Jobs
from delvekit.cli.progress import stages


def publish(
    path: flags.Source,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the release.")
    ],
    language: flags.Language = None,
    base_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that the folder will have, once uploaded."),
    ] = None,
    thickness: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="Of one piece, for the box; 0.35mm.")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Simulated games for each dungeon. 0 leaves them out."),
    ] = None,
    runtime: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Copy in the Pyodide that `delvekit runtime` fetched."),
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Check a set, then write its whole release: the downloads, and a site that offers them."""
    from delvekit.release import publishing

    with stages() as progress:
        made = publishing.publish(
            path,
            output,
            language=language,
            base_url=base_url,
            thickness=thickness,
            games=games,
            runtime=runtime,
            jobs=jobs,
            progress=progress,
        )
    show(made.warnings)
    for note in made.notes:
        typer.echo(note, err=True)
    size = sum(file.stat().st_size for file in made.files) / 1e6
    typer.echo(f"{output}: {flags.counted(len(made.files), 'file')}, {size:,.1f} MB.")
    typer.echo(f"Open {made.page.as_posix()}, then upload the folder or {made.zip.as_posix()}.")


def runtime(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to fill.")],
) -> None:
    """Fetch Python for browsers with npm and pip, for `publish --runtime DIR`."""
    from delvekit.player.runtime import VERSION, fill

    done = "now holds" if fill(folder) else "already holds"
    typer.echo(f"{folder} {done} Pyodide {VERSION} and msgspec.")
