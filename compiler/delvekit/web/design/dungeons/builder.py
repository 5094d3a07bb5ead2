"""One dungeon's page, what is done on it, and its picker of pieces."""

from random import Random
from threading import Lock
from urllib.parse import parse_qsl

from starlette.responses import RedirectResponse, Response

from delvekit.checks.run import without_collection
from delvekit.diagnostics import UsageError
from delvekit.pack import Piece
from delvekit.web.design.dungeons import measures
from delvekit.web.design.dungeons.subject import (
    KIND,
    Subject,
    address_of,
    afresh,
    refusal_of,
    sound_pack,
)
from delvekit.web.live.search import folded
from delvekit.web.pages import Visit
from delvekit.workshop.arranging.acts import Act, done
from delvekit.workshop.arranging.board import MOVED_ON, Board
from delvekit.workshop.arranging.guidance import guidance
from delvekit.workshop.arranging.offers import offers
from delvekit.workshop.arranging.rewriting import rewritten

_WRITING = Lock()
_UNFINISHED = "This dungeon cannot be arranged until the errors are mended."


def page(visit: Visit) -> Response:
    id, version = visit.request.path_params["id"], visit.version
    is_gone = (pack := sound_pack(version)) and id not in pack.names.get(KIND, ())
    if is_gone and id in visit.former:  # It was renamed or undone while its page was open.
        heir = visit.former[id][1]
        return RedirectResponse(address_of(heir) if heir else "/arrange", 303)
    return _shown(visit)


def _shown(visit: Visit, did: str = "", focus: str = "", notice: str = "") -> Response:
    subject, version = Subject.of(visit), visit.version
    about = version.by_piece().get((KIND, subject.id), [])
    remarks = guidance(subject.board, subject.entry, about) if subject.entry else []
    return visit.page(
        "design/arrange/builder.html",
        400 if notice else 200,
        **subject.values(),
        **measures.values(visit, subject),
        remarks=remarks,
        marked={each.key: each for each in reversed(remarks)},
        is_broken_elsewhere=any(
            each.severity == "error" and each not in about for each in version.diagnostics
        ),
        refusal=_refusal(visit, subject),
        did=did,
        focus=focus,
        notice=notice,
    )


def _refusal(visit: Visit, subject: Subject) -> str:
    return refusal_of(visit) or _UNFINISHED * (not subject.is_open)


def act(visit: Visit) -> Response:
    said = dict(parse_qsl(visit.form.get("act", "")))
    asked = Act(*(said.get(name, "") for name in Act._fields))
    # In a large set, collecting between the steps would take longer than they do.
    with _WRITING, without_collection():
        try:
            words, focus = _write(visit, Subject.of(visit), asked)
        except UsageError as error:
            return _shown(afresh(visit), notice=str(error))
        return _shown(afresh(visit), words, focus)


def _write(visit: Visit, subject: Subject, asked: Act) -> tuple[str, str]:
    desk = visit.site.desk
    if why := _refusal(visit, subject):
        raise UsageError(why)
    opened = desk.open(KIND, subject.id)
    # The files may be ahead of the version that is shown.
    entry = next((e for e in desk.resolved.entries if (e.kind, e.id) == (KIND, subject.id)), None)
    if not (entry and entry.data and not entry.broken):
        raise UsageError(_UNFINISHED)
    board = Board(subject.pack, entry.data)
    if board.stamp != visit.text("stamp"):
        raise UsageError(MOVED_ON)
    new, words, focus = done(board, asked, Random())
    plan = desk.plan(KIND, subject.id, rewritten(opened.value, entry.data, new), opened.stamp)
    if plan.conflict:
        raise UsageError(MOVED_ON)
    if plan.resolved and not any(
        (each.kind, each.id) == (KIND, subject.id) and each.data and not each.broken
        for each in plan.resolved.entries
    ):
        why = " ".join(each.message for each in plan.errors[:1])
        raise UsageError(f"That would leave the dungeon unfinished, so nothing was done. {why}")
    if not plan.is_empty or not plan.is_ready:
        plan.label = words
        desk.write(plan)
    return words, focus


def tune(visit: Visit) -> Response:
    try:
        visit, words = measures.steer(visit, Subject.of(visit))
    except UsageError as error:
        return _shown(visit, notice=str(error))
    return _shown(visit, words, "tuning")


def picker(visit: Visit) -> Response:
    subject, words = Subject.of(visit), folded(visit.text("q")).split()
    part = subject.board.place_for_pieces(visit.text("at"))
    cards = visit.version.good.cards if visit.version.good else None

    def is_sought(piece: Piece) -> bool:
        told = cards.words(part.kind, piece) if cards and words else ""
        return not words or all(word in folded(f"{piece['name']} {told}") for word in words)

    number = visit.number("page", "A page", 1, 10**6) or 1
    found = offers(subject.board, part, is_sought, bool(visit.text("all")), number)
    return visit.page("design/arrange/picker.html", **subject.values(), part=part, offers=found)
