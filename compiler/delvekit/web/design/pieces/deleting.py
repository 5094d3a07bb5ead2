"""Deleting a piece, after seeing what refers to it."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from delvekit.web.design.pieces.subject import Subject, go_to, subject_of
from delvekit.web.pages import Visit
from delvekit.workshop.desk import Opened


def ask(visit: Visit, notice: str = "") -> Response:
    subject, desk = subject_of(visit), visit.site.desk
    opened = _saved(subject)
    plan = desk.plan_delete(opened.kind, opened.id)
    mending = desk.plan_delete(opened.kind, opened.id, mend=True) if plan.references else None
    if mending and not (mending.is_ready and mending.diff != plan.diff):
        mending = None
    return visit.page(
        "design/delete.html",
        subject=subject,
        opened=opened,
        card=subject.proof(visit).card,
        plan=plan,
        mending=mending,
        notice=notice,
    )


def delete(visit: Visit) -> Response:
    subject, desk = subject_of(visit), visit.site.desk
    opened = _saved(subject)
    mend = bool(visit.text("mend"))
    plan = desk.plan_delete(opened.kind, opened.id, visit.text("seen"), mend=mend)
    if plan.conflict:
        return ask(visit, "It has just been changed in its file. Look again before you delete it.")
    if not plan.is_ready:
        return ask(visit)
    desk.write(plan)
    visit.site.drafting.forget(subject.draft)
    visit.site.live.reload()
    return go_to(subject.address if opened.replaces else "/design")


def _saved(subject: Subject) -> Opened:
    if subject.opened is None:
        raise HTTPException(404, "This piece is in no file, so there is nothing to delete.")
    return subject.opened
