"""`delvekit booklet` and `delvekit box`."""

from typing import Annotated

import typer

from delvekit.cli.commands.print_ import Output, pdf_path
from delvekit.cli.diagnostics import show
from delvekit.cli.flags import press as flags

Fold = Annotated[bool, typer.Option("--fold", help="Two pages to a side, to nest and fold.")]
Style = Annotated[str, typer.Option(metavar="tuck|sleeve", help="A sleeve is open at both ends.")]
Thickness = Annotated[str, typer.Option(metavar="LENGTH", help="Of one card or coaster.")]


def booklet(
    path: flags.Source,
    output: Output,
    fold: Fold = False,
    paper: flags.Paper = None,
    ink: flags.Ink = None,
    theme: flags.Theme = None,
    margin: flags.Margin = None,
    language: flags.Language = None,
) -> None:
    """Make a set's booklet: its story, components, set-up, rules and credits."""
    request = flags.request(locals())
    from delvekit.api.booklet import print_booklet

    made = print_booklet(path, pdf_path(output), **request)
    show(made.warnings)
    said = f"{output}: {flags.counted(made.pieces, 'page')}"
    if fold:
        said += f" on {flags.counted(made.sheets, 'sheet')}. Print on both sides, flipping on the"
        said += " short edge, and fold the sheets together"
    typer.echo(f"{said}.")


def box(
    path: flags.Source,
    output: Output,
    style: Style = "tuck",
    thickness: Thickness = "0.35mm",
    paper: flags.Paper = None,
    ink: flags.Ink = None,
    theme: flags.Theme = None,
    margin: flags.Margin = None,
    language: flags.Language = None,
    shape: flags.Shape = None,
    kinds: flags.Kinds = None,
    ids: flags.Ids = None,
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    pool: flags.Pool = False,
) -> None:
    """Make a tuck box or a sleeve for a set's deck or stack of coasters."""
    request = flags.request(locals())
    from delvekit.api.booklet import print_box

    made = print_box(path, pdf_path(output), **request)
    show(made.warnings)
    if not made.data:
        tokens = "The set has no deck, so nothing was written. --kind boxes any pieces."
        typer.echo(tokens if made.left_out else flags.nothing(request))
        return
    size = " × ".join(f"{round(side, 1):g}" for side in made.inside)
    boxes = "A box" if made.boxes == 1 else f"{made.boxes} boxes"
    typer.echo(
        f"{output}: {boxes} of {size} mm for {flags.counted(made.pieces, 'piece')} of {thickness}, "
        f"on {flags.counted(made.sheets, 'sheet')}. Print at actual size, on card."
    )
    if made.boxes > 1:
        typer.echo("One box would not fit the paper, so share the stack out evenly.")
    if made.sheets > made.boxes:
        typer.echo("A box is in two halves, to fit the paper. Larger --paper may hold it whole.")
    if made.left_out:
        others = flags.counted(made.left_out, "piece")
        typer.echo(f"It leaves out {others} of other sizes. --kind chooses what it holds.")
