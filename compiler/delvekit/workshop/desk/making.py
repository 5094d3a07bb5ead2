"""Making a plan: the files' new texts and bytes, loaded back before they are trusted."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath

from delvekit.diagnostics import ContentError
from delvekit.files import portable
from delvekit.source.editing.drafts import Draft
from delvekit.source.editing.splices import Unwritable
from delvekit.source.editing.stored import restored
from delvekit.source.editing.values import differences, value_at
from delvekit.source.names import fold
from delvekit.source.text import decode, encoding_of
from delvekit.workshop.desk.disk import Bounds, Swap, stored
from delvekit.workshop.desk.planning import Conflicting, Planner
from delvekit.workshop.desk.plans import Manner, Plan, Wish
from delvekit.workshop.desk.references import Reference, reference
from delvekit.workshop.desk.snapshot import SET, Snapshot
from delvekit.workshop.desk.verifying import verify

_NO_WAY = "delvekit found no way to write this and nothing else. Make the change in a text editor."


def plan_of(wishes: Sequence[Wish], label: str, manner: Manner, before: Snapshot) -> Plan:
    plan = Plan(before, partial(plan_of, wishes, label, manner))
    planner = Planner(before, manner)
    if wishes:
        plan.kind, plan.former_id = wishes[0].kind, wishes[0].id or ""
        plan.id = plan.former_id
    try:
        draft = planner.draft(wishes)
        plan.references, plan.sharers = planner.references, list(_sharers(before, draft))
        _work_out(plan, draft, manner.is_shared)
        assert plan.after
        verify(before, plan.after, draft, planner.expected)
        if wishes and plan.kind != SET:
            plan.id = "" if wishes[0].value is None else planner.expected[0].id
    except Conflicting as conflicting:
        plan.conflict = conflicting.conflict
    except Unwritable as error:
        plan.refusal, plan.files, plan.after = str(error) or _NO_WAY, {}, None
    except ContentError as error:
        plan.refusal, plan.files, plan.after = error.diagnostics[0].message, {}, None
    plan.label = label or planner.label
    return plan


def _work_out(plan: Plan, draft: Draft, shared: bool) -> None:
    before, bounds = plan.before, Bounds(plan.before.resolved)
    plan.supposed = supposed = draft.supposed(shared)
    for path, text in supposed.texts.items():
        if refusal := bounds.refusal(path):
            raise Unwritable(refusal)
        plan.files[path] = Swap(before.bytes_of(path), _encoded(before, path, text))
    if any(edits.removed and not file.sheet.separator for file, edits in draft.sheets.items()):
        draft.sheets = {}  # A workbook cannot be tried out with a row less.
    is_changed = supposed.texts or supposed.cells
    loader = before.loader.supposing(before.root, supposed)
    plan.after = Snapshot(loader, before.root) if is_changed else before


def _encoded(before: Snapshot, path: Path, text: str) -> bytes:
    old = before.bytes_of(path) or b""
    data = restored(old, path.name, before.texts.text(path), text)
    if data is None or decode(data, path.name, []) != text:
        encoding = "Windows-1252" if encoding_of(old) == "cp1252" else "an encoding"
        raise Unwritable(
            f"{path.name} is saved in {encoding}, which cannot hold that text. Save it as UTF-8."
        )
    return data


def _sharers(snapshot: Snapshot, draft: Draft) -> Iterator[Reference]:
    for path, (alone, shared) in draft.sharers().items():
        for entry in snapshot.resolved.entries:
            if snapshot.is_own(entry) and entry.written.file.path == path:
                at = snapshot.texts.place_of(entry)[1]
                try:
                    found = list(differences(value_at(alone, at), value_at(shared, at)))
                except (LookupError, TypeError):
                    continue  # It was written within a value that has changed.
                yield from (reference(snapshot, entry, field) for field, _ in found[:1])
        for one, other in zip(alone, shared, strict=True):
            for field, _ in differences(one, other):
                if field[:1] and field[0] in (
                    *snapshot.resolved.header.values,
                    *snapshot.schema.words,
                ):
                    yield reference(snapshot, None, field)


def file_plan(name: str, data: bytes, before: Snapshot) -> Plan:
    plan = Plan(before, partial(file_plan, name, data), kind="file", after=before)
    wanted = PurePosixPath(name.replace("\\", "/"))
    is_hidden = any(part.startswith(".") or ":" in part or "\0" in part for part in wanted.parts)
    if not wanted.parts or wanted.is_absolute() or is_hidden:
        plan.refusal = f"'{name}' is no place for a file of the set."
        return plan
    folder = before.root.folder.joinpath(*wanted.parent.parts)
    taken = {fold(e.name): e.name for e in (folder.iterdir() if folder.is_dir() else ())}
    for number in count(1):
        own = portable(wanted.name if number == 1 else f"{wanted.stem}-{number}{wanted.suffix}")
        path = folder / taken.get(fold(own), own)
        if fold(own) not in taken or (before.root.holds(path) and stored(path) == data):
            break
    plan.id, plan.label = (wanted.parent / path.name).as_posix(), f"Add {path.name}"
    plan.refusal = Bounds(before.resolved).refusal(path)
    if fold(own) not in taken and not plan.refusal:
        plan.files[path] = Swap(None, data)
    return plan
