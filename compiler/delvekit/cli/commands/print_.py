"""`delvekit print` and `delvekit calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.diagnostics import show
from delvekit.cli.flags import press as flags
from delvekit.diagnostics import UsageError

Output = Annotated[Path, typer.Option("-o", "--output", metavar="FILE.pdf", help="The PDF.")]


def print_(
    path: flags.Source,
    output: Output,
    paper: flags.Paper = None,
    backs: flags.Backs = None,
    flip: flags.Flip = None,
    bleed: flags.Bleed = None,
    ink: flags.Ink = None,
    shape: flags.Shape = None,
    theme: flags.Theme = None,
    kinds: flags.Kinds = None,
    ids: flags.Ids = None,
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    pool: flags.Pool = False,
    since: flags.Since = None,
    offset: flags.Offset = None,
    orientation: flags.Orientation = None,
    margin: flags.Margin = None,
    gap: flags.Gap = None,
    grid: flags.Grid = None,
    single: flags.Single = None,
    proof: flags.Proof = False,
    language: flags.Language = None,
) -> None:
    """Make one PDF of a set's own pieces, or of a dungeon's kit."""
    request = flags.request(locals())
    from delvekit.api.printing import write_pdf

    printed = write_pdf(path, pdf_path(output), progress=flags.progress("Laid out"), **request)
    show(printed.warnings)
    if not printed.pages:
        typer.echo(flags.nothing(request))
        return
    sides = f", on both sides, flipping on the {printed.flip} edge" if printed.flip else ""
    counts = f"{flags.counted(printed.pieces, 'piece')} on {flags.counted(printed.sheets, 'sheet')}"
    typer.echo(f"{output}: {counts}. Print at actual size{sides}.")


def calibrate(
    output: Output,
    paper: flags.Paper = None,
    flip: flags.Flip = None,
    orientation: flags.Orientation = None,
    offset: flags.Offset = None,
) -> None:
    """Make a sheet that measures how far a printer's backs drift."""
    request = flags.request(locals())
    from delvekit.files import write_whole
    from delvekit.press.paper import calibration

    write_whole(pdf_path(output), calibration.pdf(request))
    typer.echo(f"{output}: print it on both sides, and follow the steps on it.")


def pdf_path(output: Path) -> Path:
    """A slip such as `-o set.yaml` must not overwrite the set."""
    if output.suffix.lower() != ".pdf":
        raise UsageError(f"-o names the PDF to write, and '{output}' does not end in .pdf.")
    return output
