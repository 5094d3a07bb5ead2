"""The edits that can be undone, and those that can be made again."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path

from delvekit.diagnostics import UsageError
from delvekit.workshop.desk.disk import Bounds, Changed, Swap, stored

_MOST_BYTES = 256 * 2**20
"""Past this, the oldest steps are forgotten."""
_NEIGHBOURS = (2, 10)
"""How many lines on each side tell a change's place: more, where a few are found twice."""
_EDGE = b"\0edge\0"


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
        step.bounds.swap({path: _carried(each, stored(path)) for path, each in files.items()})
    except Changed as error:
        raise Changed(f"'{step.label}' was not {verb}, because {error}.") from error


def _carried(swap: Swap, now: bytes | None) -> Swap:
    """The same change, in a file that has since been edited by hand well clear of it."""
    if now is None or swap.before is None or swap.after is None or now == swap.before:
        return swap
    old, new = (
        [_EDGE, *data.splitlines(keepends=True), _EDGE] for data in swap if data is not None
    )
    whole = b"".join(old)
    for neighbours in _NEIGHBOURS:
        data = _EDGE + now + _EDGE
        for group in SequenceMatcher(None, old, new).get_grouped_opcodes(neighbours):
            was = b"".join(old[group[0][1] : group[-1][2]])
            if not whole.count(was) == data.count(was) == 1:
                break
            data = data.replace(was, b"".join(new[group[0][3] : group[-1][4]]))
        else:
            return Swap(now, data[len(_EDGE) : -len(_EDGE)])
    return swap
