"""The set's dungeons with their figures, and beginning another."""

from random import Random
from typing import Any

from starlette.responses import RedirectResponse, Response

from delvekit.diagnostics import UsageError
from delvekit.games import get_game
from delvekit.web.design.dungeons.subject import (
    KIND,
    TOOLS,
    address_of,
    refusal_of,
    sound_pack,
    standing_pack,
)
from delvekit.web.design.pieces.subject import draft_as_saved
from delvekit.web.pages import Visit
from delvekit.workshop.arranging import offers
from delvekit.workshop.measuring.figures import BROKEN, glance
from delvekit.workshop.measuring.pieces import dungeons_with, is_in_no_dungeon, with_draft

_PAGE = 12
_LARGE = 500
"""Among more pieces, finding the dungeons of each new draft would hold up the next keystroke."""


def overview(visit: Visit, notice: str = "") -> Response:
    values: dict[str, Any] = _listed(visit) | {"refusal": refusal_of(visit)}
    if pack := values["pack"]:
        values |= {"sorts": offers.sorts_of(pack), "difficulties": offers.difficulties_of(pack)}
    return visit.page("design/arrange/list.html", 400 if notice else 200, **values, notice=notice)


def rates(visit: Visit) -> Response:
    return visit.page("design/arrange/list-update.html", **_listed(visit))


def of_piece(visit: Visit) -> Response:
    """Those of the dungeons that a piece comes up in, as they would be with its draft."""
    kind, key, gauge = visit.text("kind"), visit.form.get("key", ""), visit.site.gauge
    saved, draft = standing_pack(visit.version), visit.site.drafting.drafts.get(kind, key)
    pack, id, why = sound_pack(visit.version), key, BROKEN
    is_draft = bool(draft and (draft.is_new or draft.is_changed))
    if pack and draft and is_draft and kind in pack.pieces:
        drafted = with_draft(visit.version.checked, kind, draft.id, draft_as_saved(visit, draft))
        (pack, id), why = drafted or (None, key), "The games wait until this piece is finished."
    known = pack or (visit.version.pack if visit.version.good else None)
    if saved and kind != KIND and sum(map(len, saved.pieces.values())) > _LARGE:
        known = saved
    is_shown = saved and known and kind in known.pieces and get_game(known.game).play
    dungeons = dungeons_with(known, kind, id) if known and is_shown else []
    return visit.page(
        "design/arrange/piece-update.html",
        **TOOLS,
        rates=[(each, glance(gauge, pack, each["id"], (kind, key), why)) for each in dungeons],
        saved=saved.names.get(KIND, ()) if saved else (),
        is_draft=is_draft,
        is_unplaced=bool(pack and is_shown and not is_draft and is_in_no_dungeon(pack, kind, id)),
    )


def _listed(visit: Visit) -> dict[str, Any]:
    """Only the set's own are played, and only those on this page."""
    pack, sound = standing_pack(visit.version), sound_pack(visit.version)
    dungeons = pack.of(KIND) if pack else []
    pages = max(1, -(-len(dungeons) // _PAGE))
    page = min(pages, visit.number("page", "A page", 1, 10**6) or 1)
    shown = dungeons[(page - 1) * _PAGE : page * _PAGE]
    own = [each for each in shown if pack and pack.is_own(each)]
    is_played = pack and get_game(pack.game).play
    return TOOLS | {
        "pack": pack if pack and KIND in pack.pieces else None,
        "cards": visit.version.good.cards if visit.version.good else None,
        "own": own,
        "used": [each for each in shown if each not in own],
        "glances": {d["id"]: glance(visit.site.gauge, sound, d["id"]) for d in own if is_played},
        "page": page,
        "pages": pages,
    }


def begin(visit: Visit) -> Response:
    try:
        if (pack := standing_pack(visit.version)) is None:
            raise UsageError("Mend the set's errors first.")
        if not (name := visit.text("name")):
            raise UsageError("Give the dungeon a name.")
        if "generate" in visit.form:
            if visit.version.is_broken:
                raise UsageError("Mend the set's errors first.")
            picked = bool(visit.text("picked"))
            fields = offers.generated(pack, visit.text("difficulty"), picked, Random())
        else:
            fields = offers.empty(pack, visit.text("sort"))
        plan = visit.site.desk.write(visit.site.desk.plan(KIND, None, {"name": name} | fields))
    except UsageError as error:
        return overview(visit, str(error))
    visit.site.live.reload()
    return RedirectResponse(address_of(plan.id), 303)
