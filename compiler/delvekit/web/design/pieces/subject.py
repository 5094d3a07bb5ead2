"""The piece that an address means, with its draft."""

from dataclasses import dataclass

from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response

from delvekit.diagnostics import UsageError
from delvekit.schemas import GameSchema
from delvekit.web.addresses import design_address
from delvekit.web.live.drafting import Proof, readable
from delvekit.web.pages import Visit
from delvekit.workshop.desk import SET, Opened, Unknown, Value
from delvekit.workshop.drafts import Draft, is_same
from delvekit.workshop.values import as_saved


@dataclass(frozen=True)
class Subject:
    schema: GameSchema
    draft: Draft
    opened: Opened | None
    """As its file has it now. None for a new piece, and for one that has gone from there."""

    @property
    def address(self) -> str:
        return design_address(self.draft.kind, self.draft.key)

    @property
    def singular(self) -> str:
        return self.schema.kinds.get(self.draft.kind, "set").replace("_", " ")

    @property
    def name(self) -> str:
        return str(self.draft.value.get("name") or "").strip() or f"Unnamed {self.singular}"

    @property
    def is_unsaved(self) -> bool:
        return self.draft.is_new or self.draft.is_changed

    @property
    def is_overtaken(self) -> bool:
        """Whether the piece has changed in its file since the draft began."""
        return not self.draft.is_new and (not self.opened or self.opened.stamp != self.draft.stamp)

    def proof(self, visit: Visit) -> Proof:
        return visit.site.drafting.proof(visit.version, self.draft, self.as_saved(visit))

    def as_saved(self, visit: Visit) -> Value:
        return as_saved(self.opened, self.draft.value, self.inherited(visit))

    def proof_of_file(self, visit: Visit) -> Proof | None:
        if (opened := self.opened) is None:
            return None
        value = as_saved(opened, opened.value, opened.inherited)
        return visit.site.drafting.proof_of(visit.version, opened.kind, opened.id, value)

    def inherited(self, visit: Visit) -> Value:
        """What the draft takes from another piece."""
        opened, parent = self.opened, self.draft.value.get("extends")
        if opened and parent == opened.value.get("extends"):
            return opened.inherited
        return visit.site.desk.inherited(self.draft.kind, str(parent)) if parent else {}


def schema_of(visit: Visit) -> GameSchema:
    resolved = readable(visit.version).resolved
    assert resolved is not None
    kind = visit.request.path_params.get("kind")
    if kind is not None and kind not in resolved.schema.kinds:
        raise HTTPException(404, "This game has no such kind of piece.")
    return resolved.schema


def subject_of(visit: Visit) -> Subject:
    schema, given, drafting = schema_of(visit), visit.request.path_params, visit.site.drafting
    kind, key = given.get("kind", SET), given.get("id", "")
    opened = _opened(visit, kind, key)
    draft = drafting.drafts.get(kind, opened.id if opened and key else key)
    passed = {key}
    # A page may still be open on the name that a save, or the undoing of one, has changed.
    while not (opened or draft) and (key := drafting.moved.get((kind, key), key)) not in passed:
        passed.add(key)
        opened, draft = _opened(visit, kind, key), drafting.drafts.get(kind, key)
    is_lost = not opened.value if opened else not key.startswith(".")
    if is_lost and (gap := visit.site.desk.gap):  # It has not gone: its file cannot be read.
        raise UsageError(gap + " Your draft is kept." * bool(draft))
    if opened and draft and is_same(opened.value, draft.value):
        drafting.forget(draft)  # as when its cells have been typed into a workbook
        draft = None
    if opened and draft is None:
        key = "" if kind == SET else opened.id
        draft = Draft(kind, key, opened.value, opened.value, opened.stamp)
    if draft is None:
        singular = schema.kinds[kind].replace("_", " ")
        raise HTTPException(404, f"The set has no such {singular} now.")
    return Subject(schema, draft, opened)


def draft_as_saved(visit: Visit, draft: Draft) -> Value:
    return Subject(schema_of(visit), draft, _opened(visit, draft.kind, draft.key)).as_saved(visit)


def _opened(visit: Visit, kind: str, key: str) -> Opened | None:
    if key.startswith("."):
        return None
    try:
        return visit.site.desk.open(kind, key)
    except Unknown:
        return None


def go_to(address: str) -> Response:
    return RedirectResponse(address, 303)
