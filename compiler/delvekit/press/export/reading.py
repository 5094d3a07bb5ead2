"""The words on a face, for those who cannot see it."""

from collections.abc import Iterable, Iterator

from delvekit.press.faces.compositor import Face
from delvekit.press.marks import Group, Mark, Run


def printed(side: Face | None) -> str:
    """Every word that is drawn on a side, in the order of drawing."""
    return " ".join(" ".join(_runs(side.marks if side else ())).split())


def _runs(marks: Iterable[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _runs(mark.marks)
        elif isinstance(mark, Run) and not mark.is_echo:
            yield mark.text
