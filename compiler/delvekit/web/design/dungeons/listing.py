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
    sound_pack,
    standing_pack,
)
from delvekit.web.pages import Visit
from delvekit.workshop.arranging import offers
from delvekit.workshop.measuring.figures import glance

_PAGE = 12


def overview(visit: Visit, notice: str = "") -> Response:
    values = _listed(visit)
    if pack := values["pack"]:
        values |= {"sorts": offers.sorts_of(pack), "difficulties": offers.difficulties_of(pack)}
    return visit.page("design/arrange/list.html", 400 if notice else 200, **values, notice=notice)


def rates(visit: Visit) -> Response:
    return visit.page("design/arrange/list-update.html", **_listed(visit))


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
