"""Layouts, text fitting, imposition, PDF and exports."""

from collections.abc import Callable

from delvekit.pack import Pack
from delvekit.press.proofing import PrintError, faults
from delvekit.press.settings import PrintOptions

__all__ = ["PrintError", "PrintOptions", "build_pdfs", "faults"]


def build_pdfs(pack: Pack, progress: Callable[[int, int], None] | None = None) -> dict[str, bytes]:
    """The PDFs that `build` writes, by file name: the set's own pieces, as its settings ask."""
    from delvekit.press import job, selection  # the check needs no job

    printed = job.Job(pack).pdf(selection.own(pack), progress=progress)
    return {f"{pack.id}.pdf": printed.data} if printed.data else {}
