"""Writing a draft, with a question first wherever there is something to decide; undo and redo."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from starlette.responses import Response

from delvekit.diagnostics import FieldPath, UsageError
from delvekit.web.addresses import design_address
from delvekit.web.design.pieces.editing import show
from delvekit.web.design.pieces.subject import Subject, go_to, subject_of
from delvekit.web.live.drafting import Saved, readable
from delvekit.web.pages import Visit
from delvekit.workshop.desk import Plan
from delvekit.workshop.translations import left_behind
from delvekit.workshop.values import differing, in_words, joined


def save(visit: Visit) -> Response:
    """With `stay`, it answers with the piece's page at once, and the set is checked afterwards."""
    drafting = visit.site.drafting
    with drafting.lock:
        subject = _settled(visit, subject_of(visit))
        if not subject.is_unsaved:
            return go_to(subject.address)
        plan, question = _planned(visit, subject)
        if question:
            chosen = urlencode({"shared": visit.text("shared")})
            return go_to(f"{subject.address}/save?{chosen}")
        written, draft = visit.site.desk.write(plan), subject.draft
        drafting.saved = Saved(
            next(reversed(visit.site.desk.history.done), None),
            written.references,
            left_behind(written.before.resolved, written.resolved) if written.resolved else [],
        )
        if draft.key not in ("", written.id):
            drafting.moved[draft.kind, draft.key] = written.id
            drafting.moved[draft.kind, written.id] = draft.key
        drafting.forget(draft)
        drafting.discarded = None
    with visit.site.live.reloading_after():
        if not (visit.text("stay") and written.resolved):
            return go_to(design_address(draft.kind, written.id))
        checked = replace(readable(visit.version), resolved=written.resolved)
        return show(replace(visit, version=replace(visit.version, checked=checked)))


def _settled(visit: Visit, subject: Subject) -> Subject:
    """With the choice between two versions made, if the file's is still the one that was shown."""
    draft, opened, keep = subject.draft, subject.opened, visit.text("keep")
    if not (keep and subject.is_overtaken and visit.text("seen") == _seen(subject)):
        return subject
    drafts = visit.site.drafting.drafts
    if opened is None:
        drafts.drop(draft)
        draft = replace(draft, key=f".{draft.key}", stamp="")
        visit.site.drafting.moved[draft.kind, subject.draft.key] = draft.key
    else:
        both = joined(draft.began, draft.value, opened.value) if keep == "both" else None
        draft = replace(draft, value=both or draft.value, began=opened.value, stamp=opened.stamp)
    drafts.keep(draft)
    return replace(subject, draft=draft)


def _seen(subject: Subject) -> str:
    return subject.opened.stamp if subject.opened else "gone"


def _planned(visit: Visit, subject: Subject) -> tuple[Plan, str]:
    """The plan, and the name of any question that stands in its way."""
    draft, is_shared = subject.draft, visit.text("shared") == "all"
    plan = visit.site.desk.plan(
        draft.kind, draft.id, draft.value, draft.stamp, shared=is_shared, beside=draft.beside
    )
    questions = {
        "conflict": plan.conflict,
        "refusal": plan.refusal,
        "by_hand": plan.by_hand,
        "shared": plan.sharers and not visit.text("shared"),
    }
    question = next((name for name, stands in questions.items() if stands), "")
    if not (question or visit.text("anyway")) and _new_errors(visit, subject, plan):
        question = "errors"
    return plan, question


def _new_errors(visit: Visit, subject: Subject, plan: Plan) -> list[tuple[FieldPath, str]]:
    """Mending one of a piece's two errors needs no question."""
    found = subject.proof(visit).preview
    errors = found.errors
    if errors and (before := subject.proof_of_file(visit)):
        errors = [each for each in errors if each not in before.preview.errors]
    others = [((), each.message) for each in found.elsewhere if each.severity == "error"]
    # A preview does not follow the draft into the pieces that extend it, nor through a large set.
    shown = [*((each.path, each.message) for each in errors), *others]
    return shown or [((), each.message) for each in plan.errors]


def ask(visit: Visit) -> Response:
    subject = subject_of(visit)
    plan, question = _planned(visit, subject) if subject.is_unsaved else (None, "")
    if not question:
        return go_to(subject.address)
    more = _both_versions(visit, subject) if question == "conflict" else {}
    errors = _new_errors(visit, subject, plan) if plan and question == "errors" else []
    return visit.page(
        "design/question.html", subject=subject, plan=plan, question=question, errors=errors, **more
    )


def _both_versions(visit: Visit, subject: Subject) -> dict[str, Any]:
    draft, opened, mine = subject.draft, subject.opened, subject.proof(visit)
    if opened is None:
        return {"mine": mine, "theirs": None, "seen": _seen(subject)}
    rows = []
    for key in differing(draft.value, opened.value):
        cells = [in_words(each.get(key)) for each in (draft.value, opened.value)]
        rows.append((key, *cells))
    both = joined(draft.began, draft.value, opened.value)
    can_join = both is not None and all(differing(both, v) for v in (draft.value, opened.value))
    return {
        "mine": mine,
        "theirs": subject.proof_of_file(visit),
        "rows": rows,
        "can_join": can_join,
        "seen": _seen(subject),
    }


def discard(visit: Visit) -> Response:
    with visit.site.drafting.lock:
        subject = subject_of(visit)
        visit.site.drafting.forget(subject.draft)
        visit.site.drafting.discarded = subject.draft if subject.draft.is_changed else None
    return go_to(subject.address if subject.opened else "/design")


def restore(visit: Visit) -> Response:
    with visit.site.drafting.lock:
        if (draft := visit.site.drafting.discarded) is None:
            raise UsageError("There is no discarded draft to bring back.")
        visit.site.drafting.keep(draft)
    return go_to(design_address(draft.kind, draft.key))


def undo(visit: Visit) -> Response:
    desk = visit.site.desk
    return _step(visit, len(desk.history.done), desk.undo)


def redo(visit: Visit) -> Response:
    desk = visit.site.desk
    return _step(visit, len(desk.history.undone), desk.redo)


def _step(visit: Visit, steps: int, take: Callable[[], Any]) -> Response:
    if visit.text("steps") not in ("", str(steps)):
        raise UsageError("The set has been edited from another page, so nothing was done.")
    step = take()
    visit.site.live.reload()
    for old, new in ((step.id, step.former_id), (step.former_id, step.id)):
        if old and new and old != new:
            visit.site.drafting.moved[step.kind, old] = new
    return go_to("/design")
