"""The edits that can be undone, and those that can be made again."""

from dataclasses import dataclass, field
from pathlib import Path

from delvekit.diagnostics import UsageError
from delvekit.workshop.desk.disk import Bounds, Changed, Swap

_MOST_BYTES = 256 * 2**20
"""Past this, the oldest steps are forgotten."""


@dataclass(frozen=True)
class Step:
    label: str
    kind: str
    id: str
    former_id: str
    files: dict[Path, Swap] = field(repr=False)
    bounds: Bounds = field(repr=False)

    @property
    def size(self) -> int:
        return sum(len(data or b"") for swap in self.files.values() for data in swap)


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def do(self, step: Step) -> None:
        step.bounds.swap(step.files)
        self.done.append(step)
        self.undone.clear()
        while len(self.done) > 1 and sum(each.size for each in self.done) > _MOST_BYTES:
            del self.done[0]

    def undo(self) -> Step:
        if not self.done:
            raise UsageError("There is nothing to undo.")
        step = self.done[-1]
        _swap(step, {path: Swap(new, old) for path, (old, new) in step.files.items()}, "undone")
        self.undone.append(self.done.pop())
        return step

    def redo(self) -> Step:
        if not self.undone:
            raise UsageError("There is nothing to redo.")
        step = self.undone[-1]
        _swap(step, step.files, "redone")
        self.done.append(self.undone.pop())
        return step


def _swap(step: Step, files: dict[Path, Swap], verb: str) -> None:
    try:
        step.bounds.swap(files)
    except Changed as error:
        raise Changed(f"'{step.label}' was not {verb}, because {error}.") from error
