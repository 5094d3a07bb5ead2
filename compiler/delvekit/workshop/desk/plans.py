"""What is asked of the desk, and what it would do about it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from delvekit.checks import Checked
from delvekit.diagnostics import Diagnostic
from delvekit.source.nodes import Supposed
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.workshop.desk.disk import Swap
from delvekit.workshop.desk.references import Reference
from delvekit.workshop.desk.snapshot import Snapshot, Value


class Wish(NamedTuple):
    """With no `id` a piece is added, and with no `value` it is deleted."""

    kind: str
    id: str | None
    value: Value | None
    stamp: str = ""
    """That of the piece when it was opened."""
    beside: str | None = None
    """The piece that a new one is a copy of."""


class Manner(NamedTuple):
    """How far some wishes reach."""

    is_shared: bool = False
    """A value is changed at its anchor, for all that use it."""
    mends_deleted: bool = False
    spares_heirs: bool = False
    """A piece that extends a changed one keeps its values."""


class Conflict(NamedTuple):
    """The piece has changed since it was opened. None stands for one that is deleted."""

    theirs: Value | None
    mine: Value | None
    stamp: str
    """With this stamp, the same wish replaces `theirs`."""


@dataclass
class Plan:
    before: Snapshot = field(repr=False)
    again: Callable[[Snapshot], "Plan"] = field(repr=False)
    """The same wishes, planned for files that have since changed."""
    label: str = ""
    kind: str = ""
    id: str = ""
    former_id: str = ""
    supposed: Supposed = field(default_factory=Supposed, repr=False)
    files: dict[Path, Swap] = field(default_factory=dict, repr=False)
    after: Snapshot | None = field(default=None, repr=False)
    sharers: list[Reference] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    conflict: Conflict | None = None
    refusal: str = ""

    @property
    def by_hand(self) -> list[str]:
        return self.supposed.by_hand

    @property
    def is_ready(self) -> bool:
        return not (self.conflict or self.refusal or self.by_hand)

    @property
    def is_empty(self) -> bool:
        return self.is_ready and not self.files

    @cached_property
    def diff(self) -> str:
        return self.before.editor.diff(self.supposed)

    @property
    def resolved(self) -> ResolvedSet | None:
        return self.after.resolved if self.after else None

    @property
    def checked(self) -> Checked | None:
        return self.after.checked if self.after else None

    @cached_property
    def errors(self) -> list[Diagnostic]:
        """Those that the set does not have already."""
        found = self.checked.diagnostics if self.checked else []
        if not (errors := [each for each in found if each.severity == "error"]):
            return []
        known = Counter(map(_gist, self.before.checked.diagnostics))
        new = []
        for each in errors:
            known[_gist(each)] -= 1
            new += [each] if known[_gist(each)] < 0 else []
        return new


def _gist(found: Diagnostic) -> tuple[str, str]:
    """Lines shift, and the piece that a message opens with may be renamed."""
    subject, _, rest = found.message.partition("': ")
    return found.code, rest or subject
