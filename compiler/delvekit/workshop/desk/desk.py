"""One set's desk: it opens pieces, plans changes to them, writes those, and undoes them."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from functools import partial
from itertools import count
from pathlib import Path
from threading import RLock

from delvekit.checks.run import is_pack, without_collection
from delvekit.diagnostics import ContentError, UsageError
from delvekit.keyword_names import KEYWORDS, takes_number, word_of
from delvekit.source.editing.edits import Edit, applied
from delvekit.source.editing.splices import Unwritable
from delvekit.source.editing.values import spelling
from delvekit.source.sets.loader import Loader
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.workshop.desk.disk import Bounds, Changed
from delvekit.workshop.desk.history import History, Step
from delvekit.workshop.desk.making import file_plan, plan_of
from delvekit.workshop.desk.plans import Manner, Plan, Wish
from delvekit.workshop.desk.references import Reference, references_to
from delvekit.workshop.desk.snapshot import Opened, Snapshot, Value, inherited_from, stamp_of

_TRIES = 3
"""A text editor may save while the set is being read."""


class Desk:
    """It looks at the files on every call. What cannot be done raises UsageError."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path, self.history = Path(path), History()
        self._lock = RLock()
        self._snapshot: Snapshot | None = None

    def _now(self) -> Snapshot:
        with self._lock, without_collection():
            if self._snapshot is None:
                self._snapshot = self._read(Loader())
            elif changed := self._snapshot.changed():
                self._snapshot = self._read(self._snapshot.loader_after(changed))
            return self._snapshot

    def _read(self, loader: Loader) -> Snapshot:
        if is_pack(self.path):
            raise UsageError(f"{self.path} is a pack. Open the set that it was built from.")
        for _ in range(_TRIES):
            try:
                root, *others = loader.files.sets(self.path)
                snapshot = Snapshot(loader, root)
            except ContentError as error:
                first = error.diagnostics[0]
                where = f"{first.place.file}, line {first.place.line}"
                raise UsageError(f"The set cannot be read ({where}). {first.message}") from error
            if others:
                raise UsageError(f"{self.path} holds several sets. Open one of them.")
            if snapshot.pin():
                return snapshot
            loader = Loader()
        raise UsageError("The set's files are being changed elsewhere. Try again in a moment.")

    @property
    def resolved(self) -> ResolvedSet:
        return self._now().resolved

    @property
    def loader(self) -> Loader:
        return self._now().loader

    @property
    def refusal(self) -> str:
        """Why nothing of this set can be written, if that is so."""
        resolved = self.resolved
        return Bounds(resolved).refusal(resolved.root.main)

    @property
    def gap(self) -> str:
        """What must be mended, if some of the set could not be read at all."""
        return self._now().gap

    def open(self, kind: str, id: str = "") -> Opened:
        return self._now().open(kind, id)

    def inherited(self, kind: str, reference: str) -> Value:
        """What a piece would take from the one that it `extends` by this name or id."""
        meant = self._now().catalog.find(kind, reference)
        return inherited_from(meant[0] if meant else None)

    def copy_of(self, kind: str, id: str) -> Value:
        """A piece's value under a name that is free."""
        snapshot = self._now()
        entry = snapshot.entry(kind, id)
        value = snapshot.whole(entry)
        value.pop("id", None)
        # Files that it names are another set's, and are found only through `extends`.
        if (entry.replaces or not snapshot.is_own(entry)) and not entry.assets:
            value.pop("extends", None)
        is_numbered = kind == KEYWORDS and takes_number(entry.name)
        stem = word_of(entry.name) if is_numbered else entry.name
        for number in count(1):
            # A number at the end of a keyword would be read as its N.
            more = " copy" * number if kind == KEYWORDS else f" copy {number}".removesuffix(" 1")
            if not snapshot.catalog.find(kind, stem + more):
                break
        return value | {"name": stem + more + " N" * is_numbered}

    def references(self, kind: str, id: str) -> list[Reference]:
        snapshot = self._now()
        return references_to(snapshot, snapshot.entry(kind, id))

    def plan(
        self,
        kind: str,
        id: str | None,
        value: Value,
        stamp: str = "",
        *,
        shared: bool = False,
        beside: str | None = None,
    ) -> Plan:
        """With no `id` it adds a piece. If `shared`, all that share a changed value change too."""
        return self.plan_all([Wish(kind, id, value, stamp, beside)], shared=shared)

    def plan_delete(self, kind: str, id: str, stamp: str = "", *, mend: bool = False) -> Plan:
        """With `mend`, it is also taken out of all that can do without it."""
        return self.plan_all([Wish(kind, id, None, stamp)], mend=mend)

    def plan_all(
        self, wishes: Sequence[Wish], label: str = "", *, shared: bool = False, mend: bool = False
    ) -> Plan:
        """One step, to be written and undone together. The plan is named for the first wish."""
        return self._planned(partial(plan_of, deepcopy(list(wishes)), label, Manner(shared, mend)))

    def plan_edits(self, edits: Iterable[Edit], label: str = "") -> Plan:
        """Their paths are into the pack's pieces. As with `tune`, no other piece changes."""
        by_piece: dict[tuple[str, str], list[Edit]] = defaultdict(list)
        for edit in edits:
            by_piece[edit[:2]].append(edit)
        with self._lock:
            snapshot = self._now()
            wishes = deepcopy([_wish(snapshot, each) for each in by_piece.values()])
            return self._planned(partial(plan_of, wishes, label, Manner(spares_heirs=True)))

    def plan_file(self, name: str, data: bytes) -> Plan:
        """Adds a file. The plan's id is its path in the set, which differs if `name` is taken."""
        return self._planned(partial(file_plan, name, data))

    def _planned(self, make: Callable[[Snapshot], Plan]) -> Plan:
        with self._lock, without_collection():
            return make(self._now())

    def write(self, plan: Plan) -> Plan:
        """It gives the plan that was written, which is made anew if any file has changed."""
        with self._lock:
            if plan.before is not self._now():
                plan = self._planned(plan.again)
            if not plan.is_ready:
                raise UsageError(_why_not(plan))
            if plan.files:
                bounds = Bounds(plan.before.resolved)
                try:
                    self.history.do(
                        Step(plan.label, plan.kind, plan.id, plan.former_id, plan.files, bounds)
                    )
                except Changed as error:
                    raise Changed(f"Nothing was saved, because {error}. Try again.") from error
                is_read = plan.after and plan.after is not plan.before and plan.after.pin()
                self._snapshot = plan.after if is_read else None
            return plan

    def undo(self) -> Step:
        with self._lock:
            return self.history.undo()

    def redo(self) -> Step:
        with self._lock:
            return self.history.redo()


def _wish(snapshot: Snapshot, edits: list[Edit]) -> Wish:
    kind, id, field, value, how = edits[0]
    if not field and how == "insert":
        return Wish(kind, None, value)
    entry = snapshot.entry(kind, id)
    old = snapshot.whole(entry)
    if field:
        try:
            value = applied(snapshot.schema, entry, old, edits)
        except Unwritable as error:
            raise UsageError(str(error) or f"{entry.name} cannot be changed so.") from error
    return Wish(kind, id, None if not field and how == "remove" else value, stamp_of(old))


def _why_not(plan: Plan) -> str:
    if plan.conflict:
        name = spelling((plan.conflict.theirs or plan.conflict.mine or {}).get("name", "The piece"))
        return f"{name} has been changed elsewhere since it was opened, so nothing was saved."
    if plan.refusal:
        return plan.refusal
    steps = "\n".join(plan.by_hand)
    return f"Of sheets, delvekit edits only CSV and TSV. Make these changes yourself:\n{steps}"
