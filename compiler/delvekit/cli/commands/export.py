"""`delvekit export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from delvekit.cli.diagnostics import show
from delvekit.cli.flags import press as flags

if TYPE_CHECKING:
    from delvekit.api.printing import Exported

app = typer.Typer(
    help="Make files for print services, Tabletop Simulator and cutters.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Output = Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder.")]


@app.command()
def png(
    path: flags.Source,
    output: Output,
    dpi: Annotated[int, typer.Option(help="Pixels to the inch.")] = 300,
    vendor: Annotated[
        str | None, typer.Option(metavar="tgc|mpc", help="The Game Crafter or MakePlayingCards.")
    ] = None,
    bleed: flags.Bleed = None,
    backs: flags.Backs = None,
    ink: flags.Ink = None,
    shape: flags.Shape = None,
    theme: flags.Theme = None,
    proof: flags.Proof = False,
    kinds: flags.Kinds = None,
    ids: flags.Ids = None,
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    pool: flags.Pool = False,
    since: flags.Since = None,
    prune: flags.Prune = False,
    language: flags.Language = None,
) -> None:
    """A picture of each face, and a table that pairs fronts with backs."""
    request = flags.request(locals())
    from delvekit.api.printing import export_png

    _report(export_png(path, output, progress=flags.progress("Drew"), **request), output, request)


@app.command()
def tts(
    path: flags.Source,
    output: Output,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where you will upload the pictures.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Another number shuffles another way.")] = 0,
    shape: flags.Shape = None,
    theme: flags.Theme = None,
    kinds: flags.Kinds = None,
    ids: flags.Ids = None,
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    pool: flags.Pool = False,
    since: flags.Since = None,
    prune: flags.Prune = False,
    language: flags.Language = None,
) -> None:
    """A table that is ready to play in Tabletop Simulator."""
    request = flags.request(locals())
    from delvekit.api.printing import export_tts

    _report(export_tts(path, output, progress=flags.progress("Drew"), **request), output, request)


@app.command()
def cut(
    path: flags.Source,
    output: Output,
    paper: flags.Paper = None,
    backs: flags.Backs = None,
    bleed: flags.Bleed = None,
    shape: flags.Shape = None,
    kinds: flags.Kinds = None,
    ids: flags.Ids = None,
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    pool: flags.Pool = False,
    since: flags.Since = None,
    orientation: flags.Orientation = None,
    margin: flags.Margin = None,
    gap: flags.Gap = None,
    grid: flags.Grid = None,
    single: flags.Single = None,
    prune: flags.Prune = False,
    language: flags.Language = None,
) -> None:
    """SVG cut lines for each sheet that `print` makes with the same flags."""
    request = flags.request(locals())
    from delvekit.api.printing import export_cut

    progress = flags.progress("Laid out")
    _report(export_cut(path, output, progress=progress, **request), output, request)


def _report(exported: "Exported", output: Path, request: dict[str, Any]) -> None:
    show(exported.warnings)
    written = f"{output}: {flags.counted(len(exported.files), 'file')}."
    typer.echo(written if exported.files else flags.nothing(request))
