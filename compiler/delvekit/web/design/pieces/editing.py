"""The page of one piece: its form, and its faces as the draft would print."""

import secrets
from contextlib import suppress
from dataclasses import replace

from starlette.responses import Response

from delvekit.diagnostics import UsageError
from delvekit.keyword_names import KEYWORDS
from delvekit.pack.markup import parse
from delvekit.source.sets.pieces import NOT_INHERITED
from delvekit.source.sets.written import SETTINGS
from delvekit.table.glossary import sign_of
from delvekit.web.addresses import design_address
from delvekit.web.design.pieces.subject import Subject, go_to, schema_of, subject_of
from delvekit.web.design.pieces.wording import worded
from delvekit.web.live.alt_text import without_echoes
from delvekit.web.live.drafting import readable
from delvekit.web.pages import Visit
from delvekit.workshop.desk import SET, Value
from delvekit.workshop.drafts import Draft
from delvekit.workshop.forms import BadAction, Form, Note
from delvekit.workshop.fresh import fresh
from delvekit.workshop.values import rebased


def begin(visit: Visit) -> Response:
    schema_of(visit)
    kind, desk = visit.request.path_params["kind"], visit.site.desk
    original = visit.text("copy")
    value = desk.copy_of(kind, original) if original else fresh(readable(visit.version), kind)
    draft = Draft(kind, f".{secrets.token_hex(4)}", value, value, beside=original or None)
    visit.site.drafting.keep(draft)
    return go_to(design_address(kind, draft.key))


def show(visit: Visit) -> Response:
    subject = subject_of(visit)
    return _editor(visit, subject, _form(visit, subject))


def act(visit: Visit) -> Response:
    sent = visit.json()
    actions = sent.get("actions") if isinstance(sent, dict) else None
    if not (isinstance(actions, list) and all(isinstance(each, dict) for each in actions)):
        raise UsageError("The page sent no changes to make. Load it again.")
    with visit.site.drafting.lock:
        subject = subject_of(visit)
        form, value = _form(visit, subject), subject.draft.value
        for action in actions:
            with suppress(BadAction):  # It was sent from a form that has changed since.
                value = form.apply(value, action)
        is_changed = value is not subject.draft.value
        subject = _with_value(visit, subject, value)
        if is_changed:
            visit.site.drafting.keep(subject.draft)
    return _editor(visit, subject, form)


def _with_value(visit: Visit, subject: Subject, value: Value) -> Subject:
    draft = subject.draft
    changed = replace(subject, draft=replace(draft, value=value))
    if value.get("extends") == draft.value.get("extends"):
        return changed
    untouched = {key: each for key, each in draft.began.items() if key not in NOT_INHERITED}
    taken = subject.inherited(visit) or (untouched if draft.is_new and not draft.beside else {})
    value = rebased(value, taken, changed.inherited(visit))
    return replace(subject, draft=replace(draft, value=value))


def _editor(visit: Visit, subject: Subject, form: Form) -> Response:
    proof, drafting = subject.proof(visit), visit.site.drafting
    key = subject.draft.kind, subject.draft.key
    step = next(reversed(visit.site.desk.history.done), None)
    is_saved = step is not None and (step.kind, step.id) == key and not subject.is_unsaved
    discarded = drafting.discarded
    found, game = proof.preview, subject.schema.name
    notes = [
        Note(each.path, each.severity, worded(each.message, game), worded(each.hint, game))
        for each in found.findings
    ]
    if key[0] == KEYWORDS and subject.draft.is_new and not subject.draft.is_changed:
        notes = []  # It starts empty, which is nobody's mistake.
    rules = [
        [span._replace(text=sign_of(span.text)) if span.icon else span for span in parse(rule)]
        for rule in map(without_echoes, found.rules)
    ]
    return visit.page(
        "design/piece.html",
        subject=subject,
        draft=subject.draft,
        opened=subject.opened,
        proof=proof,
        notes=notes,
        rules=rules,
        fields=form.render(
            subject.draft.value, notes, address=subject.address, only=_shown(subject)
        ),
        is_saved=is_saved,
        saved=drafting.saved
        if is_saved and drafting.saved and drafting.saved.step is step
        else None,
        discarded=discarded if discarded and (discarded.kind, discarded.key) == key else None,
        refusal=visit.site.desk.refusal,
    )


def _form(visit: Visit, subject: Subject) -> Form:
    """A set with errors offers the pieces that it has now, and not those of its last good day."""
    pack = readable(visit.version).compiled
    return Form(subject.schema.name, subject.draft.kind, pack, subject.inherited(visit))


def _shown(subject: Subject) -> list[str] | None:
    """A set's game and format are no choice, once it has pieces."""
    if subject.draft.kind != SET:
        return None
    schema = subject.schema
    own = schema.flat(schema.borrow("common", "set"))["properties"]
    return [key for key in (*own, *schema.words, *SETTINGS) if key not in ("game", "format")]
