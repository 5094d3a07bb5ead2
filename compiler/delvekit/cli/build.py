"""`delvekit build`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delvekit.cli.common import show
from delvekit.diagnostics import ContentError
from delvekit.files import write_whole

if TYPE_CHECKING:
    from delvekit.check import Checked


def build(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Sets, folders of sets, or bundled sets' names."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Each set gets a folder here.")
    ] = Path("output"),
) -> None:
    """Check sets, then write each one's pack, the art that it needs, and its PDFs."""
    from delvekit.check.run import check_paths, has_errors, ordered, shared_ids
    from delvekit.pack import storage

    results = check_paths(paths)
    found = ordered([*(d for each in results for d in each.diagnostics), *shared_ids(results)])
    if has_errors(found):
        raise ContentError(found)
    show(found)
    # Everything is drawn before anything is written, so that a failure leaves old output whole.
    drawn = [(each.pack, _pdfs(each)) for each in results]
    for pack, pdfs in drawn:
        target = storage.path_in(output, pack)
        storage.write(pack, target)
        typer.echo(target.as_posix())
        for name, data in pdfs.items():
            write_whole(target.parent / name, data)
            typer.echo((target.parent / name).as_posix())


def _pdfs(checked: "Checked") -> dict[str, bytes]:
    from delvekit import press

    try:
        return press.build_pdfs(checked.pack)
    except press.PrintError as error:
        raise ContentError(checked.locate(error.faults)) from None
