"""`delvekit build`"""

from contextlib import ExitStack
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from delvekit.cli.diagnostics import show
from delvekit.cli.flags import press as flags
from delvekit.diagnostics import ContentError

if TYPE_CHECKING:
    from delvekit.checks import Checked

_MOST_HELD = 2**20


def build(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Sets, folders of sets, or bundled sets' names."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Each set gets a folder here.")
    ] = Path("output"),
    prune: flags.Prune = False,
    language: flags.Language = None,
) -> None:
    """Check sets, then write each one's pack, the art that it needs, and its PDFs."""
    from delvekit.api import outputs
    from delvekit.api.content import translation
    from delvekit.checks.run import check_paths, has_errors, ordered, shared_ids
    from delvekit.pack import storage

    results = [translation(each, language) for each in check_paths(paths)]
    found = ordered([*(d for each in results for d in each.diagnostics), *shared_ids(results)])
    if has_errors(found):
        raise ContentError(found)
    show(found)
    sources = [path for each in results for path in each.pack.sources]
    with ExitStack() as held:
        folders = [outputs.built(each.pack, output, _pdfs(each, held)) for each in results]
        written = outputs.write_folders(folders, sources, prune)
    show(written.warnings)
    for each in results:
        target = storage.path_in(output, each.pack)
        beside = (path for path in written.files if path.parent == target.parent)
        for path in dict.fromkeys([target, *beside]):
            typer.echo(path.as_posix())


def _pdfs(checked: "Checked", held: ExitStack) -> list[IO[bytes]]:
    """The set's PDF, if it prints anything. A large one waits on disk."""
    from tempfile import SpooledTemporaryFile

    from delvekit.pack.speech import speaking
    from delvekit.press import PrintError, selection
    from delvekit.press.job import Job

    file = held.enter_context(SpooledTemporaryFile(_MOST_HELD))  # noqa: SIM115
    try:
        with speaking(checked.pack):
            made = Job(checked.pack).pdf(selection.own(checked.pack), into=file)
    except PrintError as error:
        raise ContentError(checked.locate(error.faults)) from None
    return [file] if made.pages else []
